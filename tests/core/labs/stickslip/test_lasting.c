/* The results about the lasting motion, against closed forms and against long runs. */
#include "core/grid.h"
#include "core/labs/stickslip/slips.h"
#include "support/models.h"
#include "support/slip_models.h"
#include "support/suite.h"

static const StnLab *const lab = &stn_stickslip_lab;

/* Under Coulomb's law without damping, the stop lasts 2a/v_b and the slip (2π − 2 atan(aω/v_b))/ω, where
 * a = (F_s − F_c)/k. On the slowest belt the first slip comes after 16,000 s. */
START_TEST(test_the_period_of_a_slow_belt_needs_no_long_run) {
    const double belt = pow(10, -1 - _i), omega = sqrt(5), a = 3.0 / 5;
    StnModel model = stn_test_model(lab, "law=coulomb viscous=0 stiffness=5 duration=1");
    model.values[STN_SLIP_BELT_SPEED] = belt;
    g_autoptr(StnRun) run = stn_test_solve_model(&model);
    const double period = 2 * a / belt + (2 * G_PI - 2 * atan(a * omega / belt)) / omega;
    ck_assert(!run->results[STN_SLIP_RESULT_PERIOD].exists);
    stn_assert_near(stn_test_result(run, STN_SLIP_RESULT_CYCLE_PERIOD), period, 1e-8 * period);
}
END_TEST

/* The second route: the motion of a long run comes back after just that time, and not half-way. */
START_TEST(test_bristles_repeat_after_their_period) {
    static const char *const scenes[] = {"law=lugre", "law=lugre stiffness=5",
                                         "law=lugre belt_speed=0.8 ratio=1.35 v0=0.8", "law=lugre ratio=6",
                                         "method=smooth"};
    StnModel model = stn_test_model(lab, scenes[_i]);
    model.values[STN_SLIP_DURATION] = 0.5;
    g_autoptr(StnRun) run = stn_test_solve_model(&model);
    const double period = stn_test_result(run, STN_SLIP_RESULT_CYCLE_PERIOD);
    model.values[STN_SLIP_DURATION] = 30 * period;
    g_autoptr(StnRun) longer = stn_test_solve_model(&model);
    double halfway = 0;
    for (int i = 0; i < 10; i++) {
        const double t = (28 + 0.1 * i) * period, x = stn_test_series(longer, STN_BLOCK_X, t);
        stn_assert_near(stn_test_series(longer, STN_BLOCK_X, t + period), x, 1e-4);
        halfway = fmax(halfway, fabs(stn_test_series(longer, STN_BLOCK_X, t + period / 2) - x));
    }
    ck_assert_double_gt(halfway, 0.01);
}
END_TEST

/* As the bristles stiffen, creeps become the stops of the law without them: on a slow belt, and on a fast one, where
 * those stops are brief. */
START_TEST(test_creeps_tend_to_stops) {
    StnModel model = stn_test_model(lab, _i == 0 ? "" : "belt_speed=0.8 ratio=1.35 v0=0.8 duration=9.5");
    g_autoptr(StnRun) stuck = stn_test_solve_model(&model);
    model.values[STN_SLIP_LAW] = STN_LAW_LUGRE;
    model.values[STN_SLIP_BRISTLE_STIFFNESS] = 1e9;
    model.values[STN_SLIP_BRISTLE_DAMPING] = 31600;
    g_autoptr(StnRun) stiff = stn_test_solve_model(&model);
    ck_assert_int_eq(stn_stickslip_slips(stiff).count, (int)stn_test_result(stuck, STN_SLIP_RESULT_SLIPS));
    stn_assert_near(stn_test_result(stiff, STN_SLIP_RESULT_CYCLE_PERIOD),
                    stn_test_result(stuck, STN_SLIP_RESULT_PERIOD), 0.003);
}
END_TEST

START_TEST(test_a_swing_that_brushes_zero_has_no_slips) {
    g_autoptr(StnRun) run = stn_test_solve(lab, "law=coulomb viscous=0 method=smooth smoothing=1e-5 x0=0.1 v0=0.099");
    ck_assert_int_eq(stn_stickslip_slips(run).count, 0);
    stn_assert_near(stn_test_result(run, STN_SLIP_RESULT_MOTION), STN_MOTION_SWINGING, 0);
}
END_TEST

/* Bristles that ring can make each cycle a little different, and the period is then a mean over those seen. */
START_TEST(test_the_duration_does_not_change_the_lasting_motion) {
    int cycles = 0;
    for (int seed = 0; seed < 150; seed++) {
        StnModel model = stn_test_slip_model(seed);
        model.values[STN_SLIP_DRIVE] = 0;
        g_autoptr(StnRun) run = stn_test_solve_model(&model);
        model.values[STN_SLIP_DURATION] = 300;
        g_autoptr(StnRun) longer = stn_test_solve_model(&model);
        const StnResult period = run->results[STN_SLIP_RESULT_CYCLE_PERIOD];
        const StnResult later = longer->results[STN_SLIP_RESULT_CYCLE_PERIOD];
        g_autofree char *what = stn_test_model_text(&model);
        ck_assert_msg(period.exists == later.exists && fabs(period.value - later.value) <= 1e-3 * later.value, "%s",
                      what);
        cycles += period.exists;
    }
    ck_assert_int_ge(cycles, 15);
}
END_TEST

/* A linear oscillator ends as x = Im(drive exp(iΩt)/(k − mΩ² + ibΩ)) + b v_b/k, here at Ωt = 0. */
START_TEST(test_a_driven_linear_block_is_in_step_with_the_drive) {
    g_autoptr(StnRun) run = stn_test_solve(lab, "law=viscous viscous=2 drive=3 drive_frequency=6 duration=1");
    stn_assert_near(stn_test_result(run, STN_SLIP_RESULT_DRIVE_CYCLES), 1, 0);
    stn_assert_near(stn_test_result(run, STN_SLIP_RESULT_CHAOS), 0, 0);
    stn_assert_near(stn_test_result(run, STN_SLIP_RESULT_CYCLE_POSITION), -3.0 * 12 / (14 * 14 + 12 * 12) + 0.004,
                    1e-7);
}
END_TEST

/* Two frequencies that never fit each other are no chaos. */
START_TEST(test_beats_neither_repeat_nor_are_chaotic) {
    g_autoptr(StnRun) run = stn_test_solve(lab, "law=viscous viscous=0 drive=3");
    ck_assert(!run->results[STN_SLIP_RESULT_DRIVE_CYCLES].exists);
    stn_assert_near(stn_test_result(run, STN_SLIP_RESULT_CHAOS), 0, 0);
}
END_TEST

/* The second route is a run that is long enough to need no look ahead. */
START_TEST(test_a_short_run_of_driven_bristles_tells_chaos_from_a_repeat) {
    static const double frequencies[] = {5, 9, 15, 18.3};
    StnModel model = stn_test_model(lab, "law=lugre drive=3");
    model.values[STN_SLIP_DRIVE_FREQUENCY] = frequencies[_i];
    g_autoptr(StnRun) run = stn_test_solve_model(&model);
    model.values[STN_SLIP_DURATION] = 256 * 2 * G_PI / frequencies[_i];
    g_autoptr(StnRun) longer = stn_test_solve_model(&model);
    const StnResult cycles = run->results[STN_SLIP_RESULT_DRIVE_CYCLES];
    const StnResult later = longer->results[STN_SLIP_RESULT_DRIVE_CYCLES];
    stn_assert_near(stn_test_result(run, STN_SLIP_RESULT_CHAOS), stn_test_result(longer, STN_SLIP_RESULT_CHAOS), 0);
    ck_assert(cycles.exists == later.exists && cycles.value == later.value);
}
END_TEST

/* With F_s = F_c and b = 0 the block breaks away once. It then swings at the belt's speed, so w only touches 0. */
START_TEST(test_a_touch_of_the_belts_speed_is_no_stop) {
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int i = 0; i < 100; i++) {
        StnModel model = stn_test_model(lab, "ratio=1 viscous=0");
        const double mass = pow(10, g_rand_double_range(random, -1, 1));
        const double belt = pow(10, g_rand_double_range(random, -2.5, 0));
        const double breakaway = 5 * mass / (50 * belt); /* F_c/(k v_b) */
        model.values[STN_SLIP_MASS] = mass;
        model.values[STN_SLIP_BELT_SPEED] = model.values[STN_SLIP_V0] = belt;
        model.values[STN_SLIP_DURATION] = breakaway + 100 * 2 * G_PI * sqrt(mass / 50);
        g_autoptr(StnRun) run = stn_test_solve_model(&model);
        g_autofree char *what = stn_test_model_text(&model);
        ck_assert_msg(stn_test_result(run, STN_SLIP_RESULT_SLIPS) == 1, "%s", what);
        stn_assert_near(stn_test_result(run, STN_SLIP_RESULT_STUCK_TIME), breakaway, 1e-9 * breakaway);
    }
}
END_TEST

/* Undamped bristles ring through every creep, and on so slow a belt that takes more steps than the look ahead has. */
START_TEST(test_a_map_refuses_a_point_that_cannot_be_decided) {
    const StnModel model = stn_test_model(lab, "law=lugre bristle_damping=0 stiffness=1 viscous=0 duration=1");
    const StnGrid grid = stn_grid(&model, (StnGridAxis[]){{STN_SLIP_BELT_SPEED, 1e-3, 1, 2, false}, {0}});
    double found = 0;
    ck_assert_int_eq(stn_grid_solve_point(&grid, 0, STN_FULL_LIMITS, STN_BIT(STN_SLIP_RESULT_CYCLE_PERIOD), &found),
                     STN_UNDECIDED);
    ck_assert_int_eq(stn_grid_solve_point(&grid, 0, STN_FULL_LIMITS, STN_BIT(STN_SLIP_RESULT_X_END), &found), STN_OK);
}
END_TEST

Suite *stn_test_suite(void) {
    TCase *tests = tcase_create("lasting");
    tcase_add_loop_test(tests, test_the_period_of_a_slow_belt_needs_no_long_run, 0, 4);
    tcase_add_loop_test(tests, test_bristles_repeat_after_their_period, 0, 5);
    tcase_add_loop_test(tests, test_creeps_tend_to_stops, 0, 2);
    tcase_add_test(tests, test_a_swing_that_brushes_zero_has_no_slips);
    tcase_add_test(tests, test_the_duration_does_not_change_the_lasting_motion);
    tcase_add_test(tests, test_a_driven_linear_block_is_in_step_with_the_drive);
    tcase_add_test(tests, test_beats_neither_repeat_nor_are_chaotic);
    tcase_add_loop_test(tests, test_a_short_run_of_driven_bristles_tells_chaos_from_a_repeat, 0, 4);
    tcase_add_test(tests, test_a_touch_of_the_belts_speed_is_no_stop);
    tcase_add_test(tests, test_a_map_refuses_a_point_that_cannot_be_decided);
    return stn_suite_of("stickslip lasting motion", tests);
}
