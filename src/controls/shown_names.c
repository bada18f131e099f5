#include "controls/shown_names.h"

#include <glib/gi18n-lib.h>

#include "plot/text/mathtext.h"

static StnParam renamed(StnParam param, StnLabel *name) {
    g_autofree char *plain = stn_mathtext_to_plain(param.symbol && !param.unit ? param.symbol : _(param.label));
    *name = stn_label("%s", plain);
    param.name = name->text;
    return param;
}

const StnParam *stn_param_as_shown(const StnParam *param, StnShownParam *room) {
    room->param = renamed(*param, &room->name);
    return &room->param;
}

const StnLab *stn_lab_as_shown(const StnLab *lab, StnShownLab *room) {
    for (int i = 0; i < lab->param_count; i++)
        room->params[i] = renamed(lab->params[i], &room->names[i]);
    room->lab = *lab;
    room->lab.params = room->params;
    return &room->lab;
}
