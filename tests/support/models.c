#include "support/models.h"

#include <float.h>

#include "core/labs/registry.h"
#include "support/suite.h"

static StnSetting parse_setting(const StnLab *lab, const char *text) {
    g_auto(GStrv) sides = g_strsplit(text, "=", 2);
    const int param = stn_lab_find_param(lab, sides[0]);
    ck_assert_msg(param >= 0 && sides[1], "%s is no setting of %s", text, lab->name);
    const StnWord *choices = lab->params[param].choices;
    return (StnSetting){param, choices ? stn_words_find(choices, sides[1]) : g_ascii_strtod(sides[1], NULL)};
}

StnModel stn_test_model(const StnLab *lab, const char *settings) {
    g_auto(GStrv) words = g_strsplit(settings, " ", STN_MAX_PARAMS);
    StnSetting parsed[STN_MAX_PARAMS];
    size_t count = 0;
    for (; words[count]; count++)
        parsed[count] = parse_setting(lab, words[count]);
    StnModel model = stn_model_default(lab);
    ck_assert_msg(stn_model_apply(&model, parsed, count).kind == STN_FAULT_NONE, "%s is refused", settings);
    return model;
}

StnRun *stn_test_solve_model(const StnModel *model) {
    StnRun *run = NULL;
    ck_assert_int_eq(stn_run_solve(model, STN_FULL_LIMITS, &run), STN_OK);
    return run;
}

StnRun *stn_test_solve(const StnLab *lab, const char *settings) {
    const StnModel model = stn_test_model(lab, settings);
    return stn_test_solve_model(&model);
}

double stn_test_result(const StnRun *run, int result) {
    ck_assert_msg(run->results[result].exists, "%s is none", run->model.lab->results[result].name);
    return run->results[result].value;
}

double stn_test_series(const StnRun *run, int series, double t) {
    double values[STN_MAX_SERIES];
    stn_run_sample(run, t, STN_BIT(series), values);
    return values[series];
}

double stn_test_log_uniform(GRand *random, double low, double high) {
    return exp(g_rand_double_range(random, log(low), log(high)));
}

static double random_on_slider(const StnSlider *slider, GRand *random) {
    return slider->logarithmic ? stn_test_log_uniform(random, slider->min, slider->max)
                               : g_rand_double_range(random, slider->min, slider->max);
}

/* The value of any parameter that has the same unit, which makes ties: a block as fast as its belt, a round ellipse. */
static double random_peer(const StnModel *model, const StnParam *param, GRand *random) {
    const int count = model->lab->param_count, first = g_rand_int_range(random, 0, count);
    for (int i = first; i < first + count; i++) {
        const StnParam *peer = &model->lab->params[i % count];
        if (peer != param && g_strcmp0(peer->unit, param->unit) == 0)
            return model->values[i % count];
    }
    return param->initial;
}

static double random_extreme(const StnModel *model, const StnParam *param, GRand *random) {
    const double sign = param->min < 0 && g_rand_boolean(random) ? -1 : 1, least = fmax(param->min, 0);
    switch (g_rand_int_range(random, 0, 12)) {
    case 0:
        return least;
    case 1:
        return sign * param->max;
    case 2:
        return sign * (g_rand_boolean(random) ? nextafter(least, INFINITY) : nextafter(param->max, 0));
    case 3:
        return sign * (least + stn_test_log_uniform(random, DBL_TRUE_MIN, 1e-12));
    case 4:
        return sign * random_peer(model, param, random);
    case 5:
    case 6:
        return random_on_slider(&param->slider, random);
    default:
        return sign * (least + stn_test_log_uniform(random, least > 0 ? fmin(least, 1e-6) : 1e-12, param->max));
    }
}

StnModel stn_test_random_model(const StnLab *lab, GRand *random, bool extreme) {
    StnModel model = stn_model_from_preset(lab, &lab->presets[g_rand_int_range(random, 0, lab->preset_count)]);
    const double moved = extreme ? stn_test_log_uniform(random, 0.1, 1) : 0.25;
    for (int i = 0; i < lab->param_count; i++) {
        const StnParam *param = &lab->params[i];
        if (g_rand_double(random) > moved)
            continue;
        const double value = param->choices ? g_rand_int_range(random, 0, stn_words_count(param->choices))
                             : extreme      ? random_extreme(&model, param, random)
                                            : random_on_slider(&param->slider, random);
        /* A refusal leaves the model as it was. */
        stn_model_apply(&model, &(StnSetting){i, param->kind == STN_WHOLE ? round(value) : value}, 1);
    }
    return model;
}

char *stn_test_model_text(const StnModel *model) {
    GString *text = g_string_new(model->lab->name);
    for (int i = 0; i < model->lab->param_count; i++) {
        const StnParam *param = &model->lab->params[i];
        char number[G_ASCII_DTOSTR_BUF_SIZE];
        g_ascii_dtostr(number, sizeof number, model->values[i]);
        if (!stn_model_is_derived(model, i) && model->values[i] != param->initial)
            g_string_append_printf(text, " %s=%s", param->name,
                                   param->choices ? param->choices[(int)model->values[i]].name : number);
    }
    return g_string_free(text, FALSE);
}

int stn_test_scene_count(int usual) {
    const char *asked = g_getenv("STN_SCENES");
    return asked ? (int)g_ascii_strtoll(asked, NULL, 10) : usual;
}
