/* Presets, and how the sliders act on each other. */
#include "core/labs/oscillator/oscillator.h"
#include "core/labs/registry.h"
#include "support/models.h"
#include "support/suite.h"

static const StnLab *const lab = &stn_oscillator_lab;

static StnRun *solve_preset(const char *name) {
    const StnPreset *preset = stn_lab_find_preset(lab, name);
    ck_assert_ptr_nonnull(preset);
    const StnModel model = stn_model_from_preset(lab, preset);
    return stn_test_solve_model(&model);
}

static double half_cycles(StnModel model) {
    g_autoptr(StnRun) run = stn_test_solve_model(&model);
    return stn_test_result(run, STN_OSC_RESULT_HALF_CYCLES);
}

static const struct {
    const char *name;
    int half_cycles;
    double rest; /* over x0 */
} decays[] = {
    {"six-swings", 6, 0.04}, {"one-swing", 1, 0.3},       {"never-moves", 0, 1.0},  {"farthest-stop", 1, -1.0 / 3.0},
    {"dead-centre", 1, 0.0}, {"no-static-grip", 2, -0.2}, {"static-grip", 1, -0.4},
};

START_TEST(test_decay_presets_rest_where_they_should) {
    g_autoptr(StnRun) run = solve_preset(decays[_i].name);
    ck_assert_double_eq(stn_test_result(run, STN_OSC_RESULT_HALF_CYCLES), decays[_i].half_cycles);
    stn_assert_near(stn_test_result(run, STN_OSC_RESULT_REST_POSITION), 0.4 * decays[_i].rest, 1e-15);
}
END_TEST

START_TEST(test_presets_without_dry_friction_never_stop) {
    const double gamma = 0.5 * _i; /* b/2m */
    g_autoptr(StnRun) run = solve_preset(_i == 0 ? "frictionless" : "viscous-only");
    ck_assert_uint_eq(run->event_count, _i == 0 ? 15 : 11);
    for (size_t i = 0; i < run->event_count; i++) {
        const double t = run->events[i].time;
        stn_assert_near(fabs(stn_test_series(run, STN_BLOCK_X, t)), 0.4 * exp(-gamma * t), 1e-15);
    }
    ck_assert_double_eq(stn_test_result(run, STN_OSC_RESULT_STUCK_TIME), 0.0);
}
END_TEST

START_TEST(test_load_phase_presets) {
    g_autoptr(StnRun) light = solve_preset("light-when-fast");
    g_autoptr(StnRun) heavy = solve_preset("heavy-when-fast");
    ck_assert_double_eq(stn_test_result(light, STN_OSC_RESULT_HALF_CYCLES), 8);
    ck_assert_double_eq(stn_test_result(heavy, STN_OSC_RESULT_HALF_CYCLES), 5);
    const double fastest = 0.5 * STN_PI / sqrt(40.0), weight = 0.5 * 9.81;
    stn_assert_near(stn_test_series(light, STN_OSC_NORMAL, fastest), 0.3 * weight, 1e-6);
    stn_assert_near(stn_test_series(heavy, STN_OSC_NORMAL, fastest), 1.7 * weight, 1e-6);
}
END_TEST

START_TEST(test_stop_and_go_stops_in_every_half_cycle) {
    g_autoptr(StnRun) run = solve_preset("stop-and-go");
    ck_assert_uint_eq(run->event_count, 12);
    for (size_t i = 0; i < run->event_count; i++)
        ck_assert_int_eq(run->events[i].kind, i % 2 == 0 ? STN_BLOCK_BREAKAWAY : STN_BLOCK_STOP);
}
END_TEST

static double growth_of_amplitude(const char *preset) {
    g_autoptr(StnRun) run = solve_preset(preset);
    StnModel model = run->model;
    model.values[STN_OSC_DURATION] *= 2.0;
    g_autoptr(StnRun) longer = stn_test_solve_model(&model);
    return stn_test_result(longer, STN_OSC_RESULT_AMPLITUDE) / stn_test_result(run, STN_OSC_RESULT_AMPLITUDE);
}

START_TEST(test_resonance_presets_lie_either_side_of_the_threshold) {
    stn_assert_near(growth_of_amplitude("resonance-wins"), 2.0, 0.1);
    stn_assert_near(growth_of_amplitude("friction-wins"), 1.0, 1e-6);
}
END_TEST

START_TEST(test_opens_on_six_swings) {
    const StnModel model = stn_model_default(lab);
    ck_assert_str_eq(lab->presets[lab->opening_preset].name, "six-swings");
    ck_assert_ptr_eq(stn_model_preset(&model), &lab->presets[lab->opening_preset]);
}
END_TEST

START_TEST(test_phase_wakes_a_steady_load) {
    StnModel model = stn_model_default(lab);
    stn_model_edit(&model, STN_OSC_PHASE, 90.0);
    ck_assert_double_eq(model.values[STN_OSC_FLUCTUATION], 0.7);
    stn_assert_near(model.values[STN_OSC_DRIVE_FREQUENCY], 2.0 * sqrt(40.0), 1e-14);
    ck_assert_double_eq(half_cycles(model), 8);
    stn_model_edit(&model, STN_OSC_PHASE, 270.0);
    ck_assert_double_eq(half_cycles(model), 5);
}
END_TEST

static const struct {
    const char *settings;
    int param;
    double fluctuation; /* after the edit */
} edits[] = {
    {"drive=1", STN_OSC_PHASE, 0.7},
    {"stiffness=0", STN_OSC_PHASE, 0.7},
    {"fluctuation=0.2", STN_OSC_PHASE, 0.2},
    {"", STN_OSC_RATIO, 0.0},
};

START_TEST(test_other_edits_keep_the_frequency) {
    StnModel model = stn_test_model(lab, edits[_i].settings);
    stn_model_edit(&model, edits[_i].param, 2.0);
    ck_assert_double_eq(model.values[STN_OSC_FLUCTUATION], edits[_i].fluctuation);
    ck_assert_double_eq(model.values[STN_OSC_DRIVE_FREQUENCY], 5.0);
}
END_TEST

static const struct {
    const char *settings;
    StnSet dimmed;
} dimmings[] = {
    {"", STN_BIT(STN_OSC_DRIVE_FREQUENCY)},
    {"fluctuation=0.5", 0},
    {"drive=1 x0=0", STN_BIT(STN_OSC_BETA)},
    {"drive=1 stiffness=0", STN_BIT(STN_OSC_BETA)},
    {"drive=1 mu=0",
     STN_BIT(STN_OSC_RATIO) | STN_BIT(STN_OSC_PHASE) | STN_BIT(STN_OSC_FLUCTUATION) | STN_BIT(STN_OSC_GRAVITY)},
};

START_TEST(test_idle_sliders_are_dimmed) {
    const StnModel model = stn_test_model(lab, dimmings[_i].settings);
    for (int param = 0; param < lab->param_count; param++) {
        const StnIdleness idleness = stn_model_idleness(&model, param);
        ck_assert(!idleness.hidden);
        ck_assert_int_eq(idleness.reason != NULL, stn_set_has(dimmings[_i].dimmed, param));
    }
}
END_TEST

START_TEST(test_marks_of_the_defaults) {
    const StnModel model = stn_model_default(lab);
    StnMark marks[STN_MAX_MARKS];
    ck_assert_int_eq(lab->marks(model.values, STN_OSC_BETA, marks), 3);
    ck_assert_str_eq(marks[0].label, "1/3");
    ck_assert_int_eq(lab->marks(model.values, STN_OSC_RATIO, marks), 2);
    stn_assert_near(marks[0].value, 2.5, 1e-14);
    stn_assert_near(marks[1].value, 4.5, 1e-14);
    ck_assert_int_eq(lab->marks(model.values, STN_OSC_DRIVE_FREQUENCY, marks), 1);
    stn_assert_near(marks[0].value, sqrt(40.0), 1e-15);
    ck_assert_int_eq(lab->marks(model.values, STN_OSC_VISCOUS, marks), 1);
    stn_assert_near(marks[0].value, sqrt(40.0), 1e-15);
    ck_assert_int_eq(lab->marks(model.values, STN_OSC_MASS, marks), 0);
}
END_TEST

static const char *const free_decays[] = {
    "beta=0.3", "beta=0.2", "beta=0.007 duration=50", "v0=1.5", "viscous=0.4 force=1 v0=-1", "x0=0 v0=-2 mu=0.2",
};

static double half_cycles_at(StnModel model, double ratio) {
    model.values[STN_OSC_RATIO] = ratio;
    return half_cycles(model);
}

START_TEST(test_a_swing_is_lost_at_each_mark_and_nowhere_else) {
    const StnModel model = stn_test_model(lab, free_decays[_i]);
    StnMark marks[STN_MAX_MARKS];
    const int count = lab->marks(model.values, STN_OSC_RATIO, marks);
    ck_assert_int_gt(count, 0);
    ck_assert_double_eq(half_cycles_at(model, 1.0) - half_cycles_at(model, 5.0), count);
    for (int i = 0; i < count; i++)
        ck_assert_double_eq(half_cycles_at(model, marks[i].value - 1e-9) - half_cycles_at(model, marks[i].value), 1);
}
END_TEST

START_TEST(test_no_marks_where_no_swing_is_known_to_be_lost) {
    const char *const settings[] = {"drive=1", "fluctuation=0.5", "mu=0", "beta=1.1", "duration=1"};
    const StnModel model = stn_test_model(lab, settings[_i]);
    StnMark marks[STN_MAX_MARKS];
    ck_assert_int_eq(lab->marks(model.values, STN_OSC_RATIO, marks), 0);
}
END_TEST

Suite *stn_test_suite(void) {
    TCase *cases = tcase_create("controls");
    tcase_add_loop_test(cases, test_decay_presets_rest_where_they_should, 0, STN_COUNT(decays));
    tcase_add_loop_test(cases, test_presets_without_dry_friction_never_stop, 0, 2);
    tcase_add_test(cases, test_load_phase_presets);
    tcase_add_test(cases, test_stop_and_go_stops_in_every_half_cycle);
    tcase_add_test(cases, test_resonance_presets_lie_either_side_of_the_threshold);
    tcase_add_test(cases, test_opens_on_six_swings);
    tcase_add_test(cases, test_phase_wakes_a_steady_load);
    tcase_add_loop_test(cases, test_other_edits_keep_the_frequency, 0, STN_COUNT(edits));
    tcase_add_loop_test(cases, test_idle_sliders_are_dimmed, 0, STN_COUNT(dimmings));
    tcase_add_test(cases, test_marks_of_the_defaults);
    tcase_add_loop_test(cases, test_a_swing_is_lost_at_each_mark_and_nowhere_else, 0, STN_COUNT(free_decays));
    tcase_add_loop_test(cases, test_no_marks_where_no_swing_is_known_to_be_lost, 0, 5);
    Suite *suite = suite_create("oscillator controls");
    suite_add_tcase(suite, cases);
    return suite;
}
