#include "core/model.h"

#include <float.h>
#include <math.h>

static bool is_valid(const StnParam *param, double value) {
    if (param->kind != STN_REAL && value != floor(value))
        return false;
    if (param->kind == STN_CHOICE)
        return value >= 0 && value < stn_words_count(param->choices);
    return value >= param->min && value <= param->max; /* NaN fails too */
}

StnModel stn_model_default(const StnLab *lab) {
    StnModel model = {.lab = lab};
    for (int i = 0; i < lab->param_count; i++)
        if (!stn_model_is_derived(&model, i))
            model.values[i] = lab->params[i].initial;
    return model;
}

StnModel stn_model_from_preset(const StnLab *lab, const StnPreset *preset) {
    StnModel model = stn_model_default(lab);
    stn_model_apply(&model, preset->settings, preset->setting_count);
    return model;
}

static bool agree(const StnModel *a, const StnModel *b, double relative_tolerance) {
    if (a->lab != b->lab)
        return false;
    for (int i = 0; i < a->lab->param_count; i++)
        if (fabs(a->values[i] - b->values[i]) > relative_tolerance * fabs(a->values[i]))
            return false;
    return true;
}

bool stn_model_equal(const StnModel *a, const StnModel *b) {
    return agree(a, b, 0.0);
}

const StnPreset *stn_model_preset(const StnModel *model) {
    const StnLab *lab = model->lab;
    for (int i = 0; i < lab->preset_count; i++) {
        const StnModel preset = stn_model_from_preset(lab, &lab->presets[i]);
        if (agree(model, &preset, 1e-14)) /* a value set through its link is off by rounding */
            return &lab->presets[i];
    }
    return NULL;
}

bool stn_model_is_derived(const StnModel *model, int param) {
    return model->lab->link && model->lab->link->derived == param;
}

double stn_nearest_short_decimal(double value) {
    const double decimals = 11 - floor(log10(fabs(value)));
    if (!(decimals >= 0 && decimals <= 22)) /* the exact powers of ten */
        return value;
    const double scale = pow(10, decimals), decimal = round(value * scale) / scale;
    return fabs(decimal - value) <= 2 * DBL_EPSILON * fabs(value) ? decimal : value;
}

double stn_model_get(const StnModel *model, int param) {
    if (!stn_model_is_derived(model, param))
        return model->values[param];
    const StnLink *link = model->lab->link;
    const double value = model->values[link->stored] * link->factor(model->values);
    return isfinite(value) ? stn_nearest_short_decimal(value) : (double)NAN;
}

StnIdleness stn_model_idleness(const StnModel *model, int param) {
    const StnLab *lab = model->lab;
    return lab->idleness ? lab->idleness(model->values, param) : (StnIdleness){0};
}

bool stn_model_uses(const StnModel *model, int param) {
    const StnIdleness idleness = stn_model_idleness(model, param);
    return !idleness.hidden && !idleness.reason;
}

bool stn_model_differs_from_default(const StnModel *model, int param) {
    const double initial = model->lab->params[param].initial;
    return fabs(stn_model_get(model, param) - initial) > 1e-12 * fabs(initial);
}

double stn_model_duration(const StnModel *model) {
    const int row = stn_lab_duration(model->lab);
    return row >= 0 ? model->values[row] : 0.0;
}

static StnFault set_through_link(StnModel *model, double derived) {
    const StnLink *link = model->lab->link;
    const double factor = link->factor(model->values);
    if (factor == 0.0 && derived == 0.0) /* true of any stored value */
        return (StnFault){0};
    if (!isfinite(factor) || factor == 0.0)
        return (StnFault){.kind = STN_FAULT_CONFLICT, .param = link->derived, .reason = link->undefined};
    const double stored = derived / factor;
    model->values[link->stored] = stored;
    if (is_valid(&model->lab->params[link->stored], stored))
        return (StnFault){0};
    const char *reason = model->lab->conflict ? model->lab->conflict(model->values) : NULL; /* in the lab's own words */
    if (reason)
        return (StnFault){.kind = STN_FAULT_CONFLICT, .param = link->derived, .reason = reason};
    return (StnFault){.kind = STN_FAULT_LINKED_RANGE, .param = link->stored, .value = stored};
}

static StnFault apply(StnModel *model, const StnSetting *settings, size_t count, bool needs_theory) {
    const StnLab *lab = model->lab;
    StnModel changed = *model;
    StnSet given = 0;
    double derived = 0.0;
    for (size_t i = 0; i < count; i++) {
        const int param = settings[i].param;
        const double value = settings[i].value + 0.0; /* no negative zero */
        if (!is_valid(&lab->params[param], value))
            return (StnFault){.kind = STN_FAULT_RANGE, .param = param, .value = value};
        given |= STN_BIT(param);
        if (stn_model_is_derived(model, param))
            derived = value;
        else
            changed.values[param] = value;
    }

    StnFault fault = {0};
    if (lab->link && stn_set_has(given, lab->link->derived)) {
        if (stn_set_has(given, lab->link->stored))
            return (StnFault){.kind = STN_FAULT_BOTH_LINKED, .param = lab->link->derived};
        fault = set_through_link(&changed, derived);
    }
    if (fault.kind == STN_FAULT_NONE)
        fault = stn_model_check(&changed);
    if (fault.kind == STN_FAULT_THEORY && !needs_theory)
        fault = (StnFault){0};
    if (fault.kind == STN_FAULT_NONE)
        *model = changed;
    return fault;
}

StnFault stn_model_apply(StnModel *model, const StnSetting *settings, size_t count) {
    return apply(model, settings, count, true);
}

StnFault stn_model_restore(StnModel *model, const StnSetting *settings, size_t count) {
    return apply(model, settings, count, false);
}

StnFault stn_model_set(StnModel *model, int param, double value) {
    const StnLink *link = model->lab->link;
    StnSetting settings[2] = {{param, value}};
    const bool linked = link && link->edit && is_valid(&model->lab->params[param], value);
    return stn_model_apply(model, settings, linked ? link->edit(model->values, settings) : 1);
}

StnFault stn_model_edit(StnModel *model, int param, double value) {
    const StnFault fault = stn_model_set(model, param, value);
    if (fault.kind != STN_FAULT_NONE || !model->lab->follow_edit)
        return fault;
    StnModel followed = *model;
    model->lab->follow_edit(followed.values, param);
    if (stn_model_check(&followed).kind == STN_FAULT_NONE)
        *model = followed;
    return fault;
}

StnFault stn_model_check(const StnModel *model) {
    const StnLab *lab = model->lab;
    for (int i = 0; i < lab->param_count; i++)
        if (!stn_model_is_derived(model, i) && !is_valid(&lab->params[i], model->values[i]))
            return (StnFault){.kind = STN_FAULT_RANGE, .param = i, .value = model->values[i]};
    const char *reason = lab->conflict ? lab->conflict(model->values) : NULL;
    if (reason)
        return (StnFault){.kind = STN_FAULT_CONFLICT, .reason = reason};
    reason = lab->outside_theory ? lab->outside_theory(model->values) : NULL;
    return (StnFault){.kind = reason ? STN_FAULT_THEORY : STN_FAULT_NONE, .reason = reason};
}
