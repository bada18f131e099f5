/* Lab tables, models and runs. The oscillator stands in for any lab. */
#include "core/labs/oscillator/oscillator.h"
#include "core/labs/registry.h"
#include "support/models.h"
#include "support/suite.h"

static const StnLab *const oscillator = &stn_oscillator_lab;

static void check_param(const StnLab *lab, int row) {
    const StnParam *param = &lab->params[row];
    ck_assert(param->name && param->label && param->help);
    ck_assert_int_eq(stn_lab_find_param(lab, param->name), row);
    ck_assert(param->group >= 0 && param->group < lab->group_count);
    if (param->kind == STN_CHOICE) {
        for (int i = 0; param->choices[i].name; i++)
            ck_assert_int_eq(stn_words_find(param->choices, param->choices[i].name), i);
        return;
    }
    const StnSlider *slider = &param->slider;
    ck_assert_msg(isfinite(param->min) && isfinite(param->max), "%s has no finite range", param->name);
    ck_assert_msg(param->min <= slider->min && slider->min < slider->max && slider->max <= param->max,
                  "the slider of %s leaves its valid range", param->name);
    ck_assert_msg(slider->min <= param->initial && param->initial <= slider->max, "%s starts off its slider",
                  param->name);
    ck_assert_msg(slider->logarithmic ? slider->min > 0.0 : slider->step > 0.0, "%s cannot be stepped", param->name);
}

START_TEST(test_parameters_are_sound) {
    const StnLab *lab = stn_lab_at(_i);
    ck_assert_ptr_eq(stn_lab_find(lab->name), lab);
    ck_assert_int_le(lab->param_count, STN_MAX_PARAMS);
    const StnModel model = stn_model_default(lab);
    ck_assert_int_eq(stn_model_check(&model).kind, STN_FAULT_NONE);
    for (int i = 0; i < lab->param_count; i++) {
        check_param(lab, i);
        stn_assert_near(stn_model_get(&model, i), lab->params[i].initial, 1e-14 * fabs(lab->params[i].initial));
    }
}
END_TEST

START_TEST(test_outputs_have_unique_names) {
    const StnLab *lab = stn_lab_at(_i);
    ck_assert_int_le(lab->result_count, STN_MAX_RESULTS);
    ck_assert_int_le(lab->series_count, STN_MAX_SERIES);
    for (int i = 0; i < lab->result_count; i++)
        ck_assert_int_eq(stn_lab_find_result(lab, lab->results[i].name), i);
    for (int i = 0; i < lab->series_count; i++)
        for (int k = 0; k < i; k++)
            ck_assert_str_ne(lab->series[i].name, lab->series[k].name);
    for (int i = 0; i < stn_words_count(lab->events); i++)
        ck_assert_int_eq(stn_words_find(lab->events, lab->events[i].name), i);
}
END_TEST

START_TEST(test_presets_are_valid_distinct_and_solvable) {
    const StnLab *lab = stn_lab_at(_i);
    ck_assert(lab->opening_preset >= 0 && lab->opening_preset < lab->preset_count);
    for (int i = 0; i < lab->preset_count; i++) {
        const StnPreset *preset = &lab->presets[i];
        ck_assert(preset->title && preset->shows);
        ck_assert_ptr_eq(stn_lab_find_preset(lab, preset->name), preset);
        StnModel model = stn_model_default(lab);
        ck_assert_int_eq(stn_model_apply(&model, preset->settings, preset->setting_count).kind, STN_FAULT_NONE);
        ck_assert_ptr_eq(stn_model_preset(&model), preset);
        g_autoptr(StnRun) run = stn_test_solve_model(&model);
        ck_assert_uint_gt(run->piece_count, 0);
        ck_assert_double_eq(run->pieces[0].start, 0.0);
    }
}
END_TEST

START_TEST(test_unknown_names_are_not_found) {
    ck_assert_ptr_null(stn_lab_find("pendulum"));
    ck_assert_ptr_null(stn_lab_find_preset(oscillator, "six"));
    ck_assert_int_eq(stn_lab_find_param(oscillator, "Beta"), -1);
    ck_assert_int_eq(stn_lab_find_result(oscillator, ""), -1);
    ck_assert_int_eq(stn_words_find(oscillator->events, "bounce"), -1);
}
END_TEST

START_TEST(test_derived_parameter_is_applied_last) {
    const StnModel model = stn_test_model(oscillator, "beta=0.5 stiffness=40 x0=-1 mass=2 gravity=10");
    stn_assert_near(model.values[STN_OSC_MU], 1.0, 1e-15);
    ck_assert_double_eq(model.values[STN_OSC_BETA], 0.0);
}
END_TEST

START_TEST(test_other_edits_keep_the_stored_parameter) {
    StnModel model = stn_model_default(oscillator);
    stn_model_edit(&model, STN_OSC_STIFFNESS, 40.0);
    stn_assert_near(stn_model_get(&model, STN_OSC_BETA), 0.04, 1e-16);
    stn_model_edit(&model, STN_OSC_X0, 0.0);
    ck_assert_double_nan(stn_model_get(&model, STN_OSC_BETA));
    ck_assert_double_eq(stn_model_get(&model, STN_OSC_MU), oscillator->params[STN_OSC_MU].initial);
    ck_assert_ptr_null(stn_model_preset(&model));
}
END_TEST

static const struct {
    StnSetting settings[2];
    int kind, param;
} faults[] = {
    {{{STN_OSC_X0, 1.0}, {STN_OSC_MASS, 0.0}}, STN_FAULT_RANGE, STN_OSC_MASS},
    {{{STN_OSC_X0, 1.0}, {STN_OSC_FLUCTUATION, 1.01}}, STN_FAULT_RANGE, STN_OSC_FLUCTUATION},
    {{{STN_OSC_X0, 1.0}, {STN_OSC_V0, NAN}}, STN_FAULT_RANGE, STN_OSC_V0},
    {{{STN_OSC_X0, 1.0}, {STN_OSC_DURATION, INFINITY}}, STN_FAULT_RANGE, STN_OSC_DURATION},
    {{{STN_OSC_BETA, 0.1}, {STN_OSC_MU, 0.1}}, STN_FAULT_BOTH_LINKED, STN_OSC_BETA},
    {{{STN_OSC_BETA, 0.1}, {STN_OSC_X0, 0.0}}, STN_FAULT_CONFLICT, STN_OSC_BETA},
    {{{STN_OSC_BETA, 1e3}, {STN_OSC_X0, 1e6}}, STN_FAULT_LINKED_RANGE, STN_OSC_MU},
};

START_TEST(test_a_fault_is_named_and_changes_nothing) {
    const StnModel before = stn_model_default(oscillator);
    StnModel model = before;
    const StnFault fault = stn_model_apply(&model, faults[_i].settings, 2);
    ck_assert_int_eq(fault.kind, faults[_i].kind);
    ck_assert_int_eq(fault.param, faults[_i].param);
    ck_assert(stn_model_equal(&model, &before));
}
END_TEST

START_TEST(test_only_an_edit_is_followed) {
    StnModel applied = stn_model_default(oscillator), edited = applied;
    stn_model_apply(&applied, &(StnSetting){STN_OSC_PHASE, 90.0}, 1);
    stn_model_edit(&edited, STN_OSC_PHASE, 90.0);
    ck_assert_double_eq(applied.values[STN_OSC_FLUCTUATION], 0.0);
    ck_assert(!stn_model_equal(&applied, &edited));
}
END_TEST

START_TEST(test_negative_zero_is_not_kept) {
    const StnModel model = stn_test_model(oscillator, "x0=-0");
    ck_assert(!signbit(model.values[STN_OSC_X0]));
}
END_TEST

START_TEST(test_an_event_belongs_to_what_follows) {
    g_autoptr(StnRun) run = stn_test_solve(oscillator, "");
    for (size_t i = 1; i < run->piece_count; i++) {
        const double start = run->pieces[i].start, before = nextafter(start, 0.0);
        ck_assert_uint_eq(stn_run_piece_at(run, start), i);
        ck_assert_uint_eq(stn_run_piece_at(run, before), i - 1);
        ck_assert_uint_eq(stn_run_events_until(run, start), i + 1);
        ck_assert_uint_eq(stn_run_events_until(run, before), i);
        ck_assert_double_eq(stn_run_piece_end(run, i - 1), start);
    }
    ck_assert_double_eq(stn_run_piece_end(run, run->piece_count - 1), 5.0);
}
END_TEST

START_TEST(test_samples_are_clamped_to_the_run) {
    g_autoptr(StnRun) run = stn_test_solve(oscillator, "duration=1.2");
    ck_assert_double_eq(stn_test_series(run, STN_BLOCK_X, -1.0), 0.4);
    ck_assert_double_eq(stn_test_series(run, STN_BLOCK_X, 9.0), stn_test_result(run, STN_OSC_RESULT_X_END));
}
END_TEST

START_TEST(test_a_reference_keeps_the_run) {
    StnRun *first = stn_test_solve(oscillator, "");
    g_autoptr(StnRun) second = stn_run_ref(first);
    stn_run_unref(first);
    ck_assert_double_eq(stn_test_series(second, STN_BLOCK_X, 0.0), 0.4);
}
END_TEST

static StnStatus status_of(StnModel model, StnLimits limits) {
    g_autoptr(StnRun) run = NULL;
    const StnStatus status = stn_run_solve(&model, limits, &run);
    ck_assert_int_eq(run != NULL, status == STN_OK);
    return status;
}

START_TEST(test_limits_and_bad_values_are_refused) {
    StnModel model = stn_model_default(oscillator); /* seven events */
    ck_assert_int_eq(status_of(model, (StnLimits){.max_events = 7, .max_steps = STN_MAX_STEPS}), STN_OK);
    ck_assert_int_eq(status_of(model, (StnLimits){.max_events = 6, .max_steps = STN_MAX_STEPS}), STN_TOO_MANY_EVENTS);
    ck_assert_int_eq(status_of(model, (StnLimits){.max_events = 7, .max_steps = 6}), STN_TOO_MANY_STEPS);
    model.values[STN_OSC_MASS] = -1.0;
    ck_assert_int_eq(status_of(model, STN_FULL_LIMITS), STN_INVALID);
}
END_TEST

static bool count_down(void *data) {
    int *polls_left = data;
    return --*polls_left <= 0;
}

START_TEST(test_a_solve_ends_when_cancelled) {
    int polls_left = 3;
    StnLimits limits = STN_FULL_LIMITS;
    limits.cancelled = count_down;
    limits.data = &polls_left;
    const StnModel model = stn_test_model(oscillator, _i == 0 ? "mu=0 duration=1e7" : "drive=3 duration=1e7");
    ck_assert_int_eq(status_of(model, limits), STN_CANCELLED);
    ck_assert_int_eq(polls_left, 0);
}
END_TEST

Suite *stn_test_suite(void) {
    TCase *cases = tcase_create("model");
    tcase_add_loop_test(cases, test_parameters_are_sound, 0, stn_lab_count());
    tcase_add_loop_test(cases, test_outputs_have_unique_names, 0, stn_lab_count());
    tcase_add_loop_test(cases, test_presets_are_valid_distinct_and_solvable, 0, stn_lab_count());
    tcase_add_test(cases, test_unknown_names_are_not_found);
    tcase_add_test(cases, test_derived_parameter_is_applied_last);
    tcase_add_test(cases, test_other_edits_keep_the_stored_parameter);
    tcase_add_loop_test(cases, test_a_fault_is_named_and_changes_nothing, 0, STN_COUNT(faults));
    tcase_add_test(cases, test_only_an_edit_is_followed);
    tcase_add_test(cases, test_negative_zero_is_not_kept);
    tcase_add_test(cases, test_an_event_belongs_to_what_follows);
    tcase_add_test(cases, test_samples_are_clamped_to_the_run);
    tcase_add_test(cases, test_a_reference_keeps_the_run);
    tcase_add_test(cases, test_limits_and_bad_values_are_refused);
    tcase_add_loop_test(cases, test_a_solve_ends_when_cancelled, 0, 2);
    Suite *suite = suite_create("model");
    suite_add_tcase(suite, cases);
    return suite;
}
