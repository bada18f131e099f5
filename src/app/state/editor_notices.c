/* What the editor tells the user. */
#include "app/state/editor.h"
#include "controls/notices.h"
#include "controls/shown_names.h"
#include "io/errors.h"
#include "study/summary.h"

void stn_editor_notify(StnEditor *self, const char *sentence) {
    g_autofree char *text = stn_summary_escape(sentence);
    g_signal_emit_by_name(self, "notice", text);
}

void stn_editor_notify_fault(StnEditor *self, StnFault fault) {
    g_autoptr(GError) error = NULL;
    StnShownLab room;
    stn_error_from_fault(&error, stn_lab_as_shown(stn_editor_scene(self)->model.lab, &room), fault);
    stn_editor_notify(self, error->message);
}

void stn_editor_notify_side_effects(StnEditor *self, const StnModel *asked, const StnModel *made) {
    g_autofree char *sentence = stn_side_effects_notice(asked, made);
    if (sentence)
        g_signal_emit_by_name(self, "notice", sentence);
}
