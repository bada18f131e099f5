/* What the editor tells the user. */
#include <glib/gi18n.h>

#include "app/state/editor.h"
#include "io/errors.h"
#include "study/summary.h"

void stn_editor_notify(StnEditor *self, const char *sentence) {
    g_autofree char *text = stn_summary_escape(sentence);
    g_signal_emit_by_name(self, "notice", text);
}

void stn_editor_notify_fault(StnEditor *self, StnFault fault) {
    g_autoptr(GError) error = NULL;
    stn_error_from_fault(&error, stn_editor_scene(self)->model.lab, fault);
    stn_editor_notify(self, error->message);
}

void stn_editor_notify_side_effects(StnEditor *self, const StnModel *asked, const StnModel *made) {
    StnSet changed = 0;
    for (int i = 0; i < made->lab->param_count; i++)
        changed |= asked->values[i] != made->values[i] ? STN_BIT(i) : 0;
    if (changed == 0)
        return;
    g_autofree char *values = stn_summary_of_values(made, changed, STN_MAX_PARAMS);
    /* Translators: %s is a list such as “ε = 0.7, Ω = 12.6 rad/s”. */
    g_autofree char *sentence = g_strdup_printf(_("Also set, so that this has an effect: %s"), values);
    g_signal_emit_by_name(self, "notice", sentence);
}
