#include "study/pins.h"

#include "study/summary.h"

enum { MOST_VALUES = 3 }; /* in a label */

static const StnPen pens[STN_MAX_PINS] = {
    {.ink = STN_INK_PURPLE, .weight = 0.7, .fade = 0.25, .print_dash = STN_DASH_DOT_DOT},
    {.ink = STN_INK_GREEN, .weight = 0.7, .fade = 0.25, .print_dash = STN_DOT_PAIRS},
    {.ink = STN_INK_ORANGE, .weight = 0.7, .fade = 0.25, .print_dash = STN_SPACED_DASHES},
    {.ink = STN_INK_DIM, .weight = 0.7, .fade = 0.35, .print_dash = STN_LONG_AND_SHORT},
    {.ink = STN_INK_AMBER, .weight = 0.7, .fade = 0.15, .dash = STN_DASH_DOT, .print_dash = STN_SPACED_DOTS},
    {.ink = STN_INK_TEXT, .weight = 0.45, .dash = STN_DASHED, .print_dash = STN_DASH_PAIRS},
};

StnPinState stn_pin_state(const StnScene *scene) {
    for (int i = 0; i < scene->view.pin_count; i++)
        if (stn_model_equal(&scene->view.pins[i], &scene->model))
            return STN_PIN_TAKEN;
    return scene->view.pin_count < STN_MAX_PINS ? STN_PIN_FREE : STN_PIN_NO_ROOM;
}

int stn_pin_place(const StnView *view, int pin) {
    for (int place = 0; place <= pin; place++)
        pin += stn_set_has(view->pin_gaps, place);
    return pin;
}

/* In the first free place. */
void stn_pin_add(StnScene *scene) {
    if (stn_pin_state(scene) != STN_PIN_FREE)
        return;
    StnView *view = &scene->view;
    int pin = view->pin_count++;
    for (; pin > 0 && stn_pin_place(view, pin - 1) >= pin; pin--)
        view->pins[pin] = view->pins[pin - 1];
    view->pins[pin] = scene->model;
    view->pin_gaps &= ~STN_BIT(pin);
}

void stn_pin_remove(StnView *view, int pin) {
    view->pin_gaps |= STN_BIT(stn_pin_place(view, pin));
    for (int i = pin; i + 1 < view->pin_count; i++)
        view->pins[i] = view->pins[i + 1];
    view->pins[--view->pin_count] = (StnModel){0};
    view->pin_gaps &= view->pin_count > 0 ? STN_BIT(stn_pin_place(view, view->pin_count - 1)) - 1 : 0;
}

static bool differs(const StnModel *a, const StnModel *b, int param) {
    return a->values[param] != b->values[param] && !stn_model_idleness(a, param).hidden &&
           !stn_model_idleness(b, param).hidden;
}

/* Of a linked pair, the one that comes first in the lab's table speaks for both, if they change in step. */
static StnSet prefer_first_of_link(const StnScene *scene, StnSet params) {
    const StnLink *link = scene->model.lab->link;
    if (!link || !stn_set_has(params, link->stored) || link->stored < link->derived)
        return params;
    const double factor = link->factor(scene->model.values);
    for (int i = 0; i < scene->view.pin_count; i++)
        if (!isfinite(factor) || link->factor(scene->view.pins[i].values) != factor)
            return params;
    return (params & ~STN_BIT(link->stored)) | STN_BIT(link->derived);
}

/* The same parameters for every curve of the scene, so that the labels can be compared. Where those are too many for
 * a label, a pin names only its own differences. */
static StnSet telling_params(const StnScene *scene, const StnModel *model) {
    StnSet all = 0, own = 0;
    int count = 0;
    for (int param = 0; param < model->lab->param_count; param++) {
        for (int i = 0; i < scene->view.pin_count && !stn_model_idleness(model, param).hidden; i++)
            all |= differs(&scene->model, &scene->view.pins[i], param) ? STN_BIT(param) : 0;
        own |= differs(&scene->model, model, param) ? STN_BIT(param) : 0;
        count += stn_set_has(all, param);
    }
    return prefer_first_of_link(scene, count > MOST_VALUES && own != 0 ? own : all);
}

StnLabel stn_pin_label(const StnScene *scene, const StnModel *model) {
    const StnSet params = telling_params(scene, model);
    for (int most = MOST_VALUES; most > 0 && params != 0; most--) {
        g_autofree char *values = stn_summary_of_values(model, params, most);
        if (strlen(values) < sizeof(StnLabel))
            return stn_label("%s", values);
    }
    return stn_label("%s", model == &scene->model ? C_("curve", "now") : C_("curve", "pinned"));
}

void stn_pins_ask(StnStudy *study, const StnScene *scene) {
    for (int i = 0; i < scene->view.pin_count; i++) {
        StnCompanion *companion = stn_study_add(study, &scene->view.pins[i], STN_ROLE_PIN);
        companion->overlaid = true;
        companion->label = stn_pin_label(scene, &scene->view.pins[i]);
        companion->pen = pens[stn_pin_place(&scene->view, i)];
    }
    if (scene->view.pin_count > 0)
        study->label = stn_pin_label(scene, &scene->model);
}

bool stn_is_solved_pin(const StnCompanion *companion) {
    return companion->role == STN_ROLE_PIN && companion->run;
}
