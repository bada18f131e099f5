#include "controls/notices.h"

#include "study/summary.h"

char *stn_side_effects_notice(const StnModel *asked, const StnModel *made) {
    StnSet changed = 0;
    for (int i = 0; i < made->lab->param_count; i++)
        changed |= asked->values[i] != made->values[i] ? STN_BIT(i) : 0;
    if (changed == 0)
        return NULL;
    g_autofree char *values = stn_summary_of_values(made, changed, STN_MAX_PARAMS);
    /* Translators: %s is a list such as “ε = 0.7, Ω = 12.6 rad/s”. */
    return g_strdup_printf(_("Also set, so that this has an effect: %s"), values);
}

StnLabel stn_pin_refusal(StnPinState state) {
    if (state == STN_PIN_TAKEN)
        return stn_label("%s", _("This run is pinned already; move a slider to compare another with it."));
    return stn_label(_("There is room for %d pins; remove one first."), STN_MAX_PINS);
}
