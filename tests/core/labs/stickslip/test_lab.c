/* The lab's table: presets show what they say, controls act, and limits hold. */
#include "core/labs/registry.h"
#include "core/labs/stickslip/stickslip.h"
#include "support/models.h"
#include "support/suite.h"

static const StnLab *const lab = &stn_stickslip_lab;

static StnRun *solve_preset(const char *name) {
    const StnPreset *preset = stn_lab_find_preset(lab, name);
    ck_assert_ptr_nonnull(preset);
    const StnModel model = stn_model_from_preset(lab, preset);
    ck_assert_ptr_eq(stn_model_preset(&model), preset);
    return stn_test_solve_model(&model);
}

static double preset_result(const char *name, int result) {
    g_autoptr(StnRun) run = solve_preset(name);
    return stn_test_result(run, result);
}

/* Each to the digits that its description gives. */
static const struct {
    const char *preset;
    int result;
    double value, tolerance;
} claims[] = {
    {"belt", STN_SLIP_RESULT_PERIOD, 1.741, 5e-4},
    {"steady", STN_SLIP_RESULT_STUCK_TIME, 0, 0},
    {"not-steady", STN_SLIP_RESULT_SLIPS, 11, 0},
    {"held", STN_SLIP_RESULT_X_END, 0, 0},
    {"false-creep-euler", STN_SLIP_RESULT_X_END, 3.5e-3, 5e-5},
    {"false-creep-smooth", STN_SLIP_RESULT_X_END, 6.4e-3, 5e-5},
    {"no-static-peak", STN_SLIP_RESULT_X_END, 75.8e-3, 5e-5},
    {"no-static-peak", STN_SLIP_RESULT_SLIPS, 1, 0},
    {"where-it-stops", STN_SLIP_RESULT_X_END, 0.16, 1e-9},
    {"where-it-stops-damped", STN_SLIP_RESULT_X_END, 0.08, 1e-4},
    {"where-it-stops-damped", STN_SLIP_RESULT_STUCK_TIME, 0, 0},
    {"pulled-spring", STN_SLIP_RESULT_BREAKAWAY_TIME, 4, 1e-9},
    {"single-force", STN_SLIP_RESULT_X_END, 0.5, 1e-12},
    {"twice-the-force", STN_SLIP_RESULT_X_END, 3.5, 1e-12},
    {"one-period", STN_SLIP_RESULT_DRIVE_CYCLES, 1, 0},
    {"one-period", STN_SLIP_RESULT_CYCLE_PERIOD, 2 * G_PI / 21, 1e-12},
    {"doubled-period", STN_SLIP_RESULT_DRIVE_CYCLES, 2, 0},
    {"doubled-period", STN_SLIP_RESULT_CYCLE_PERIOD, 2 * G_PI / 18.3, 1e-12},
    {"chaos", STN_SLIP_RESULT_CHAOS, 1, 0},
    {"leine", STN_SLIP_RESULT_CYCLE_PERIOD, 12.001, 5e-4},
    {"popp-stelter", STN_SLIP_RESULT_X_END, 2.0390344428, 2e-5}, /* from reference/stickslip-forced.tsv */
};

START_TEST(test_preset_gives_its_number) {
    stn_assert_near(preset_result(claims[_i].preset, claims[_i].result), claims[_i].value, claims[_i].tolerance);
}
END_TEST

START_TEST(test_bristles_creep_before_they_slip) {
    g_autoptr(StnRun) run = solve_preset("bristles");
    const double early = -stn_test_series(run, STN_SLIP_W, 0.5), late = -stn_test_series(run, STN_SLIP_W, 1.5);
    ck_assert(0 < early && early < late && late < 0.01 * 0.1);
    ck_assert_double_lt(stn_test_series(run, STN_BLOCK_V, 1.9), -0.1);
}
END_TEST

/* About the steady x = F(0.8)/k, as an amplitude. */
static double swing(const StnRun *run, double t) {
    const double centre = (5.4 + 3 * exp(-8)) / 50;
    return hypot(stn_test_series(run, STN_BLOCK_X, t) - centre, stn_test_series(run, STN_BLOCK_V, t) / sqrt(50.0));
}

START_TEST(test_steady_swing_dies_away) {
    g_autoptr(StnRun) run = solve_preset("steady");
    ck_assert_double_lt(swing(run, 10), 0.2 * swing(run, 0));
}
END_TEST

static double energy(const StnRun *run, double t) {
    return stn_test_series(run, STN_BLOCK_KINETIC, t) + stn_test_series(run, STN_BLOCK_POTENTIAL, t);
}

START_TEST(test_viscous_energy_falls_as_b_v_squared) {
    g_autoptr(StnRun) run = solve_preset("viscous-decay");
    for (int t = 1; t < 10; t++) {
        const double v = stn_test_series(run, STN_BLOCK_V, t);
        stn_assert_near((energy(run, t + 1e-5) - energy(run, t - 1e-5)) / 2e-5, -0.5 * v * v, 1e-7);
    }
}
END_TEST

START_TEST(test_no_line_fits_dry_friction) {
    ck_assert_double_gt(preset_result("no-linear-fit-slow", STN_SLIP_RESULT_EQUIVALENT_VISCOUS),
                        10 * preset_result("no-linear-fit", STN_SLIP_RESULT_EQUIVALENT_VISCOUS));
}
END_TEST

START_TEST(test_lugre_1995_moves_in_steps) {
    g_autoptr(StnRun) run = solve_preset("lugre-1995");
    const double first = stn_test_series(run, STN_BLOCK_X, 12), second = stn_test_series(run, STN_BLOCK_X, 18.5);
    stn_assert_near(first, 0.64, 5e-3);
    stn_assert_near(second - first, 0.64, 5e-3);
}
END_TEST

static double fingerprint(const StnModel *model) {
    g_autoptr(StnRun) run = stn_test_solve_model(model);
    return stn_test_result(run, STN_SLIP_RESULT_X_END) + stn_test_result(run, STN_SLIP_RESULT_FRICTION_WORK);
}

/* For each law and method, with and without a static peak. */
START_TEST(test_a_control_acts_just_when_it_is_offered) {
    StnModel model = stn_test_model(lab, "duration=2 bristle_stiffness=2000 bristle_damping=20");
    model.values[STN_SLIP_LAW] = _i % STN_LAW_COUNT;
    model.values[STN_SLIP_METHOD] = _i / STN_LAW_COUNT % STN_METHOD_COUNT;
    if (_i >= STN_LAW_COUNT * STN_METHOD_COUNT)
        model.values[STN_SLIP_RATIO] = 1;
    const double before = fingerprint(&model);
    for (int param = 0; param < lab->param_count; param++) {
        if (lab->params[param].kind == STN_CHOICE)
            continue;
        const double value = stn_model_get(&model, param);
        StnModel edited = model;
        ck_assert_int_eq(stn_model_edit(&edited, param, value != 0 ? 1.1 * value : 0.05).kind, STN_FAULT_NONE);
        const StnIdleness idleness = stn_model_idleness(&model, param);
        ck_assert_msg((fingerprint(&edited) == before) == (idleness.hidden || idleness.reason), "%s",
                      lab->params[param].name);
    }
}
END_TEST

START_TEST(test_sliders_hold_their_defaults_and_stay_valid) {
    const StnModel model = stn_model_default(lab);
    const StnParam *param = &lab->params[_i];
    stn_assert_near(stn_model_get(&model, _i), param->initial, 1e-14);
    if (param->kind != STN_CHOICE) {
        ck_assert(param->min <= param->slider.min && param->slider.min <= param->initial);
        ck_assert(param->initial <= param->slider.max && param->slider.max <= param->max);
    }
}
END_TEST

START_TEST(test_bristles_need_friction) {
    StnModel model = stn_test_model(lab, "fc=0");
    for (int law = 0; law < STN_LAW_COUNT; law++)
        ck_assert_int_eq(stn_model_edit(&model, STN_SLIP_LAW, law).kind,
                         stn_law_has_bristles(stn_laws[law]) ? STN_FAULT_CONFLICT : STN_FAULT_NONE);
}
END_TEST

static StnStatus status_of(const char *settings, StnLimits limits) {
    const StnModel model = stn_test_model(lab, settings);
    g_autoptr(StnRun) run = NULL;
    return stn_run_solve(&model, limits, &run);
}

static bool at_the_third_poll(void *polls) {
    return ++*(int *)polls == 3;
}

START_TEST(test_long_solves_are_cancelled_or_refused) {
    const char *scenes[] = {"duration=1e5", "law=lugre duration=1e3", "method=smooth duration=1e3",
                            "method=euler duration=100"};
    int polls = 0;
    ck_assert_int_eq(
        status_of(scenes[_i], (StnLimits){STN_MAX_EVENTS, STN_MAX_STEPS, at_the_third_poll, .data = &polls}),
        STN_CANCELLED);
    ck_assert_int_eq(status_of(scenes[_i], (StnLimits){.max_events = STN_MAX_EVENTS, .max_steps = 100000}),
                     STN_TOO_MANY_STEPS);
}
END_TEST

START_TEST(test_other_refusals) {
    ck_assert_int_eq(status_of("duration=100", (StnLimits){.max_events = 10, .max_steps = STN_MAX_STEPS}),
                     STN_TOO_MANY_EVENTS);
    ck_assert_int_eq(status_of("method=euler step=1 duration=1000", STN_FULL_LIMITS), STN_OVERFLOW);
}
END_TEST

Suite *stn_test_suite(void) {
    TCase *tests = tcase_create("lab");
    tcase_add_loop_test(tests, test_preset_gives_its_number, 0, STN_COUNT(claims));
    tcase_add_test(tests, test_bristles_creep_before_they_slip);
    tcase_add_test(tests, test_steady_swing_dies_away);
    tcase_add_test(tests, test_viscous_energy_falls_as_b_v_squared);
    tcase_add_test(tests, test_no_line_fits_dry_friction);
    tcase_add_test(tests, test_lugre_1995_moves_in_steps);
    tcase_add_loop_test(tests, test_a_control_acts_just_when_it_is_offered, 0, 2 * STN_LAW_COUNT * STN_METHOD_COUNT);
    tcase_add_loop_test(tests, test_sliders_hold_their_defaults_and_stay_valid, 0, STN_SLIP_PARAM_COUNT);
    tcase_add_test(tests, test_bristles_need_friction);
    tcase_add_loop_test(tests, test_long_solves_are_cancelled_or_refused, 0, 4);
    tcase_add_test(tests, test_other_refusals);
    Suite *suite = suite_create("stickslip lab");
    suite_add_tcase(suite, tests);
    return suite;
}
