/* The switches, and the runs that they lay over the main one. */
#include "figures/labs/stickslip/figure.h"

#include "study/pins.h"

/* Beyond these the picture does not wait for an overlay. */
#define MOST_PROMPT_PERIODS 60
#define MOST_PROMPT_STEPS 2e5

#define HAIR 5e-4 /* of the stretch at which the springs free the block */

static const char *why_no_steady_sliding(const StnModel *model) {
    if (stn_slip_is_driven(model))
        return N_("A drive allows no steady sliding");
    return stn_stickslip_steady_speed(model) == 0 ? N_("Needs a spring, and a belt or a pull") : NULL;
}

static const char *why_no_cycles(const StnModel *model) {
    return stn_slip_is_driven(model) ? NULL : N_("Needs a drive");
}

static const char *why_no_hair(const StnModel *model) {
    const bool has_scale = stn_slip_total_stiffness(model) > 0 && stn_stickslip_friction(model).limit > 0;
    return has_scale ? NULL : N_("Needs a spring and dry friction");
}

const StnConstruction stn_slip_constructions[] = {
    [STN_SLIP_LAWS] = {"laws", N_("All friction laws"), true, NULL},
    [STN_SLIP_SHORTCUTS] = {"shortcuts", N_("Shortcuts and true solution"), true, NULL},
    [STN_SLIP_EQUIVALENT] = {"equivalent-viscous", N_("Equivalent viscous line"), false, NULL},
    [STN_SLIP_STEADY] = {"steady", N_("Point of steady sliding"), false, why_no_steady_sliding, .holds_live = true},
    [STN_SLIP_ONCE_A_CYCLE] = {"once-a-cycle", N_("A mark in each cycle of the drive"), false, why_no_cycles},
    [STN_SLIP_NEARBY] = {"nearby-start", N_("A start a hair away"), true, why_no_hair},
};

/* The laws take these in turn. The later ones are broken, so that a law shows on an earlier one with the same curve. */
static const StnPen law_pens[] = {
    {.ink = STN_INK_GREEN, .weight = 0.6},
    {.ink = STN_INK_AMBER, .weight = 0.6},
    {.ink = STN_INK_SKY, .weight = 0.6},
    {.ink = STN_INK_PURPLE, .weight = 0.6, .dash = STN_DASHED},
    {.ink = STN_INK_TEXT, .weight = 0.8, .dash = STN_DOTTED},
    {.ink = STN_INK_DIM, .weight = 0.8, .dash = STN_LONG_DASH},
    {.ink = STN_INK_GREEN, .weight = 0.8, .dash = STN_DOTTED},
    {.ink = STN_INK_AMBER, .weight = 0.8, .dash = STN_DASH_DOT},
};

static const StnPen method_pens[STN_METHOD_COUNT] = {
    [STN_METHOD_EVENTS] = {.ink = STN_INK_TEXT, .weight = 0.7},
    [STN_METHOD_EULER] = {.ink = STN_INK_PURPLE, .weight = 0.8},
    [STN_METHOD_SMOOTH] = {.ink = STN_INK_GREEN, .weight = 0.8, .dash = STN_LONG_DASH},
};

/* In print, the overlays take these in turn. Short dashes are left to the guides. */
static const StnDash print_dashes[] = {STN_DOTTED,      STN_LONG_DASH,     STN_DASH_DOT,
                                       STN_DOT_TRIPLES, STN_LONG_AND_DOTS, STN_DASH_DASH_DOT};

static const char *choice_label(const StnModel *model, int param) {
    return _(model->lab->params[param].choices[(int)model->values[param]].label);
}

static void add_overlay(StnStudy *study, int law, StnSlipMethod method, int named_by, StnPen pen) {
    StnModel model = study->run->model;
    const StnSetting settings[] = {{STN_SLIP_LAW, law}, {STN_SLIP_METHOD, method}};
    if (stn_model_apply(&model, settings, STN_COUNT(settings)).kind != STN_FAULT_NONE)
        return; /* bristles need dry friction */
    const double duration = model.values[STN_SLIP_DURATION];
    size_t earlier = 0;
    for (int i = 0; i < study->companion_count; i++)
        earlier += study->companions[i].role != STN_ROLE_PIN;
    pen.print_dash = print_dashes[earlier % STN_COUNT(print_dashes)];
    StnCompanion *companion = stn_study_add(study, &model, law * STN_METHOD_COUNT + (int)method);
    companion->overlaid = true;
    companion->late = duration > MOST_PROMPT_PERIODS * fmin(study->run->period, 1) ||
                      (method == STN_METHOD_EULER && duration > MOST_PROMPT_STEPS * model.values[STN_SLIP_STEP]);
    companion->label = stn_label("%s", choice_label(&model, named_by));
    companion->pen = pen;
}

/* Like a pin, but it follows the sliders. */
static void add_nearby_start(StnStudy *study) {
    StnModel model = study->run->model;
    const double hair = stn_round_step(HAIR * stn_stickslip_friction(&model).limit / stn_slip_total_stiffness(&model));
    if (stn_model_edit(&model, STN_SLIP_X0, model.values[STN_SLIP_X0] + hair).kind != STN_FAULT_NONE)
        return;
    StnCompanion *companion = stn_study_add(study, &model, STN_LAW_COUNT * STN_METHOD_COUNT);
    companion->overlaid = true;
    companion->late = model.values[STN_SLIP_DURATION] > 2 * MOST_PROMPT_PERIODS * study->run->period;
    /* Translators: %s is a length. */
    companion->label = stn_label(_("starts %s away"), stn_format_quantity(hair, "m", 1).text);
    companion->pen = (StnPen){.ink = STN_INK_PURPLE, .weight = 0.6, .print_dash = STN_DASH_TRIPLES};
}

/* The other laws are always solved truly. Smoothing changes only a law that has a jump. */
void stn_slip_ask_for_overlays(StnStudy *study, const StnView *view) {
    const StnModel *model = &study->run->model;
    const int own_law = (int)model->values[STN_SLIP_LAW];
    const StnSlipMethod own_method = stn_slip_method(model);
    const bool laws = stn_construction_is_drawn(model, view, STN_SLIP_LAWS);
    const bool shortcuts = stn_construction_is_drawn(model, view, STN_SLIP_SHORTCUTS);
    for (int law = 0; law < STN_LAW_COUNT && laws; law++)
        if (law != own_law)
            add_overlay(study, law, STN_METHOD_EVENTS, STN_SLIP_LAW, law_pens[law % STN_COUNT(law_pens)]);
    for (StnSlipMethod method = 0; method < STN_METHOD_COUNT && shortcuts; method++)
        if (method != own_method && (method != STN_METHOD_SMOOTH || stn_laws[own_law]->sticks))
            add_overlay(study, own_law, method, STN_SLIP_METHOD, method_pens[method]);
    if (stn_construction_is_drawn(model, view, STN_SLIP_NEARBY))
        add_nearby_start(study);

    const char *law = choice_label(model, STN_SLIP_LAW), *method = choice_label(model, STN_SLIP_METHOD);
    if (laws && own_method != STN_METHOD_EVENTS)
        study->label = stn_label("%s (%s)", law, method);
    else if (laws || shortcuts || !stn_construction_is_drawn(model, view, STN_SLIP_NEARBY))
        study->label = stn_label("%s", laws ? law : method);
    else
        study->label = stn_label("%s", _("this run"));
}

void stn_slip_for_each_run(const StnPanel *panel, void (*draw)(const StnPanel *panel, const StnRun *run, StnPen pen)) {
    draw(panel, panel->run, stn_main_pen(panel->study, panel->plot));
    for (int i = 0; i < panel->study->companion_count; i++) {
        const StnCompanion *companion = &panel->study->companions[i];
        if (companion->run)
            draw(panel, companion->run, companion->pen);
    }
}
