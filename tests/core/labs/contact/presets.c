/* What each preset claims, and what the theory gives for the experiment of Usta, Shinde and Eriten. Tolerances are
 * half a unit of the last digit quoted. */
#include "core/labs/contact/contact.h"
#include "core/labs/registry.h"
#include "support/models.h"
#include "support/suite.h"

static StnModel preset_model(const char *name) {
    const StnPreset *preset = stn_lab_find_preset(&stn_contact_lab, name);
    ck_assert_ptr_nonnull(preset);
    return stn_model_from_preset(&stn_contact_lab, preset);
}

static StnRun *solve_preset(const char *name) {
    const StnModel model = preset_model(name);
    return stn_test_solve_model(&model);
}

static double over_mindlin(const StnRun *run) {
    return stn_test_result(run, STN_CONTACT_RESULT_DISSIPATION) /
           stn_test_result(run, STN_CONTACT_RESULT_MINDLIN_DISSIPATION);
}

START_TEST(test_mindlin) {
    g_autoptr(StnRun) run = solve_preset("mindlin");
    stn_assert_near(stn_test_result(run, STN_CONTACT_RESULT_DISSIPATION), 0.772e-12, 0.0005e-12);
    stn_assert_near(stn_test_result(run, STN_CONTACT_RESULT_GROSS_SLIP), 0, 0);
    stn_assert_near(stn_test_series(run, STN_CONTACT_STICK_RADIUS, 5 - 1e-9) /
                        stn_test_series(run, STN_CONTACT_CONTACT_RADIUS, 5),
                    cbrt(0.25), 1e-9);
}
END_TEST

START_TEST(test_cube_law) {
    g_autoptr(StnRun) run = solve_preset("cube-law");
    stn_assert_near(stn_test_result(run, STN_CONTACT_RESULT_EXPONENT), 3.03, 0.005);
}
END_TEST

START_TEST(test_no_loss) {
    g_autoptr(StnRun) run = solve_preset("no-loss");
    const double first = stn_test_series(run, STN_CONTACT_HEAT, 20);
    ck_assert_double_gt(first, 1e-15);
    stn_assert_near(stn_test_series(run, STN_CONTACT_HEAT, 160), first, 1e-12 * first);
    ck_assert(!run->pieces[stn_run_piece_at(run, 10)].stuck);
    for (size_t i = stn_run_piece_at(run, 20); i < run->piece_count; i++)
        ck_assert(run->pieces[i].stuck);
    stn_assert_near(stn_test_result(run, STN_CONTACT_RESULT_DISSIPATION), 0, 0);
    stn_assert_near(stn_test_result(run, STN_CONTACT_RESULT_HEAT), 0, 0);
}
END_TEST

START_TEST(test_phase) {
    ck_assert_str_eq(stn_contact_lab.presets[stn_contact_lab.opening_preset].name, "phase");
    g_autoptr(StnRun) run = solve_preset("phase");
    stn_assert_near(over_mindlin(run), 1.51, 0.005);
    stn_assert_near(stn_test_result(run, STN_CONTACT_RESULT_EXPONENT), 2.66, 0.005);

    StnModel model = run->model;
    model.values[STN_CONTACT_PHASE] = 0;
    g_autoptr(StnRun) in_phase = stn_test_solve_model(&model);
    stn_assert_near(over_mindlin(in_phase), 0.80, 0.005);
    model.values[STN_CONTACT_PHASE] = 90;
    g_autoptr(StnRun) in_quadrature = stn_test_solve_model(&model);
    stn_assert_near(over_mindlin(in_quadrature), 1.45, 0.005);
}
END_TEST

START_TEST(test_relaxation) {
    g_autoptr(StnRun) run = solve_preset("relaxation");
    stn_assert_near(stn_test_result(run, STN_CONTACT_RESULT_EXPONENT), 2.01, 0.005);
    stn_assert_near(over_mindlin(run), 43, 0.5);
}
END_TEST

START_TEST(test_nanoindenter) {
    g_autoptr(StnRun) run = solve_preset("nanoindenter");
    stn_assert_near(stn_test_result(run, STN_CONTACT_RESULT_Q_MAX), 151e-6, 0.5e-6);
}
END_TEST

START_TEST(test_sliding) {
    g_autoptr(StnRun) run = solve_preset("sliding");
    stn_assert_near(stn_test_result(run, STN_CONTACT_RESULT_GROSS_SLIP), 1, 0);
    stn_assert_near(stn_test_series(run, STN_CONTACT_TANGENTIAL, 142), 200e-6, 1e-18);
    stn_assert_near(stn_test_series(run, STN_CONTACT_TANGENTIAL, 144), 200e-6, 1e-18);
    stn_assert_near(stn_test_series(run, STN_CONTACT_TANGENTIAL, 153), -200e-6, 1e-18);
}
END_TEST

START_TEST(test_steel_ball) {
    g_autoptr(StnRun) ball = solve_preset("steel-ball");
    stn_assert_near(2 * ball->model.values[STN_CONTACT_RADIUS], 10e-3, 0);
    StnModel model = stn_model_default(&stn_contact_lab);
    model.values[STN_CONTACT_FORCE_AMPLITUDE] = 200e-6 / 1.5; /* the ball's Q/(μP) */
    g_autoptr(StnRun) tip = stn_test_solve_model(&model);
    stn_assert_near(over_mindlin(ball), over_mindlin(tip), 1e-9);
}
END_TEST

static const struct {
    const char *settings;
    int result;
    double value, tolerance;
} theory[] = {
    {"preload=1340e-6", STN_CONTACT_RESULT_DEPTH, 140e-9, 0.5e-9},
    {"preload=893e-6 modulus=1.6e9", STN_CONTACT_RESULT_DEPTH, 140e-9, 0.5e-9},
    {"", STN_CONTACT_RESULT_DEPTH, 115e-9, 0.5e-9},
    {"", STN_CONTACT_RESULT_CONTACT_RADIUS, 2.40e-6, 0.005e-6},
    {"", STN_CONTACT_RESULT_SLIP_DISPLACEMENT, 29.0e-9, 0.05e-9},
    {"fluctuation=0 force_amplitude=90e-6", STN_CONTACT_RESULT_DELTA_MAX, 9.5e-9, 0.05e-9},
    {"fluctuation=0 force_amplitude=150e-6", STN_CONTACT_RESULT_DELTA_MAX, 17.5e-9, 0.05e-9},
    {"fluctuation=0 force_amplitude=90e-6", STN_CONTACT_RESULT_DISSIPATION, 0.113e-12, 0.0005e-12},
    {"fluctuation=0 force_amplitude=150e-6", STN_CONTACT_RESULT_DISSIPATION, 0.772e-12, 0.0005e-12},
    {"fluctuation=0 force_amplitude=90e-6 modulus=2.9e9", STN_CONTACT_RESULT_DISSIPATION, 0.100e-12, 0.0005e-12},
    {"fluctuation=0 force_amplitude=150e-6 modulus=1.6e9", STN_CONTACT_RESULT_DISSIPATION, 1.01e-12, 0.005e-12},
    {"fluctuation=0 force_amplitude=150e-6", STN_CONTACT_RESULT_EXPONENT, 3.75, 0.005},
    {"fluctuation=0.1 phase=93.6 force_amplitude=150e-6", STN_CONTACT_RESULT_EXPONENT, 3.74, 0.005},
    {"fluctuation=0.3 phase=93.6 force_amplitude=150e-6", STN_CONTACT_RESULT_EXPONENT, 3.61, 0.005},
    {"fluctuation=0.1 phase=5.8 force_amplitude=150e-6", STN_CONTACT_RESULT_EXPONENT, 3.80, 0.005},
    {"fluctuation=0.2 phase=5.8 force_amplitude=150e-6", STN_CONTACT_RESULT_EXPONENT, 3.94, 0.005},
    {"fluctuation=0.3 phase=5.8 force_amplitude=150e-6", STN_CONTACT_RESULT_GROSS_SLIP, 1, 0},
    {"fluctuation=0 force_amplitude=90e-6", STN_CONTACT_RESULT_PHASE_LAG, 3.6, 0.05},
    {"fluctuation=0 force_amplitude=150e-6", STN_CONTACT_RESULT_PHASE_LAG, 8.1, 0.05},
    {"fluctuation=0 force_amplitude=90e-6 rig_compliance=2.8e-4", STN_CONTACT_RESULT_PHASE_LAG, 1.0, 0.05},
    {"fluctuation=0 force_amplitude=150e-6 rig_compliance=2.8e-4", STN_CONTACT_RESULT_PHASE_LAG, 2.4, 0.05},
    {"", STN_CONTACT_RESULT_JKR_SURFACE_ENERGY, 4.24e-3, 0.005e-3},
    {"", STN_CONTACT_RESULT_JKR_PULL_OFF, 9.42e-6, 0.005e-6},
    {"", STN_CONTACT_RESULT_DUNDURS, 0.242, 0.0005},
    {"", STN_CONTACT_RESULT_COUPLING, 0.0485, 0.00005},
};

START_TEST(test_theory_beside_the_experiment) {
    g_autoptr(StnRun) run = stn_test_solve(&stn_contact_lab, theory[_i].settings);
    stn_assert_near(stn_test_result(run, theory[_i].result), theory[_i].value, theory[_i].tolerance);
}
END_TEST

static StnRun *solve_condition(double fluctuation, double phase, double force) {
    StnModel model = stn_model_default(&stn_contact_lab);
    model.values[STN_CONTACT_FLUCTUATION] = fluctuation;
    model.values[STN_CONTACT_PHASE] = phase;
    model.values[STN_CONTACT_FORCE_AMPLITUDE] = force;
    return stn_test_solve_model(&model);
}

START_TEST(test_fluctuation_changes_the_loss_little) {
    static const double rows[][3] = {{93.6, 90e-6, 1.07}, {93.6, 150e-6, 0.99}, {5.8, 90e-6, 0.71}};
    g_autoptr(StnRun) run = solve_condition(0.3, rows[_i][0], rows[_i][1]);
    stn_assert_near(over_mindlin(run), rows[_i][2], 0.005);
}
END_TEST

START_TEST(test_no_condition_reaches_the_measured_loss) {
    static const double conditions[][2] = {{0.1, 5.8}, {0.2, 5.8}, {0.1, 93.6}, {0.2, 93.6}, {0.3, 93.6}};
    g_autoptr(StnRun) run = solve_condition(conditions[_i][0], conditions[_i][1], 150e-6);
    ck_assert_double_lt(stn_test_result(run, STN_CONTACT_RESULT_DISSIPATION), 0.78e-12);
}
END_TEST

START_TEST(test_steady_exponent_is_never_below_three) {
    g_autoptr(StnRun) run = solve_condition(0, 0, ldexp(200e-6, -_i));
    ck_assert_double_gt(stn_test_result(run, STN_CONTACT_RESULT_EXPONENT), 3);
}
END_TEST

Suite *stn_test_suite(void) {
    TCase *presets = tcase_create("presets");
    tcase_add_test(presets, test_mindlin);
    tcase_add_test(presets, test_cube_law);
    tcase_add_test(presets, test_no_loss);
    tcase_add_test(presets, test_phase);
    tcase_add_test(presets, test_relaxation);
    tcase_add_test(presets, test_nanoindenter);
    tcase_add_test(presets, test_sliding);
    tcase_add_test(presets, test_steel_ball);

    TCase *experiment = tcase_create("experiment");
    tcase_add_loop_test(experiment, test_theory_beside_the_experiment, 0, STN_COUNT(theory));
    tcase_add_loop_test(experiment, test_fluctuation_changes_the_loss_little, 0, 3);
    tcase_add_loop_test(experiment, test_no_condition_reaches_the_measured_loss, 0, 5);
    tcase_add_loop_test(experiment, test_steady_exponent_is_never_below_three, 0, 13);

    Suite *suite = suite_create("contact presets");
    suite_add_tcase(suite, presets);
    suite_add_tcase(suite, experiment);
    return suite;
}
