/* Motions that can be worked out by hand, most of them where a plain formula would cancel or miss an event. */
#include <float.h>

#include "core/labs/oscillator/oscillator.h"
#include "core/phasor.h"
#include "support/models.h"
#include "support/suite.h"

#define OMEGA sqrt(40.0) /* of the defaults */

static StnRun *solve(const char *settings) {
    return stn_test_solve(&stn_oscillator_lab, settings);
}

static StnRun *solve_with(const char *settings, int param, double value) {
    StnModel model = stn_test_model(&stn_oscillator_lab, settings);
    ck_assert_int_eq(stn_model_apply(&model, &(StnSetting){param, value}, 1).kind, STN_FAULT_NONE);
    return stn_test_solve_model(&model);
}

static double half_cycles(const StnRun *run) {
    return stn_test_result(run, STN_OSC_RESULT_HALF_CYCLES);
}

START_TEST(test_textbook_decay) {
    const double beta = 0.013 + 0.047 * _i;
    g_autoptr(StnRun) run = solve_with("duration=30", STN_OSC_BETA, beta);
    const int count = (int)ceil((1.0 - beta) / (2.0 * beta));
    ck_assert_double_eq(half_cycles(run), count);
    ck_assert_uint_eq(run->piece_count, count + 1);
    ck_assert_int_eq(run->events[0].kind, STN_BLOCK_BREAKAWAY);
    ck_assert_double_eq(run->events[0].time, 0.0);
    for (int n = 0; n < count; n++) {
        const double t = (n + 0.3) * STN_PI / OMEGA, size = 0.4 * (1.0 - (2 * n + 1) * beta);
        stn_assert_near(stn_test_series(run, STN_BLOCK_X, t), size * cos(OMEGA * t) + pow(-1, n) * 0.4 * beta, 1e-14);
        stn_assert_near(stn_test_series(run, STN_BLOCK_V, t), -size * OMEGA * sin(OMEGA * t), 1e-13);
        stn_assert_near(run->events[n + 1].time, (n + 1) * STN_PI / OMEGA, 1e-14);
        ck_assert_int_eq(run->events[n + 1].kind, n + 1 < count ? STN_BLOCK_REVERSAL : STN_BLOCK_STOP);
    }
    const double rest = pow(-1, count - 1) * 0.4 * (2.0 * beta * count - 1.0);
    stn_assert_near(stn_test_result(run, STN_OSC_RESULT_REST_POSITION), rest, 1e-15);
}
END_TEST

/* At β = 1/(2n + 1), swing n ends just on the edge of the stick band. */
START_TEST(test_tie_sticks_after_many_swings) {
    const int swings = 1 + 61 * _i;
    g_autoptr(StnRun) tied = solve_with("duration=1000", STN_OSC_BETA, 1.0 / (2 * swings + 1));
    g_autoptr(StnRun) loose = solve_with("duration=1000", STN_OSC_BETA, (1.0 - 1e-11) / (2 * swings + 1));
    ck_assert_double_eq(half_cycles(tied), swings);
    ck_assert_double_eq(half_cycles(loose), swings + 1);
}
END_TEST

START_TEST(test_den_hartog_amplitude) {
    const double r = (const double[]){0.7, 0.85, 1.2, 1.5}[_i], friction = 0.2 * 0.5 * 9.81;
    g_autoptr(StnRun) run = solve_with("x0=0 mu=0.2 drive=4 duration=2000", STN_OSC_DRIVE_FREQUENCY, r * OMEGA);
    const double driven = 4.0 / (1.0 - r * r), lost = friction * tan(STN_PI / (2.0 * r)) / r;
    stn_assert_near(stn_test_result(run, STN_OSC_RESULT_AMPLITUDE), sqrt(driven * driven - lost * lost) / 20.0, 1e-11);
}
END_TEST

/* x = drive (sin ωt − ωt cos ωt)/2k, which a detuning or damping of 1e-15 cannot change by 1e-12. */
START_TEST(test_resonance_and_its_neighbours) {
    const char *const neighbours[] = {"", " drive_frequency=5.000000000000005", " viscous=1e-15", " viscous=1e-300"};
    g_autofree char *settings = g_strconcat("stiffness=12.5 x0=0 mu=0 drive=2", neighbours[_i], NULL);
    g_autoptr(StnRun) run = solve(settings);
    stn_assert_near(stn_test_result(run, STN_OSC_RESULT_X_END), (sin(25.0) - 25.0 * cos(25.0)) / 12.5, 1e-12);
    ck_assert_double_eq(half_cycles(run), floor(25.0 / STN_PI));
}
END_TEST

/* x = x0 (1 + ωt) exp(−ωt), with ω = 4. */
START_TEST(test_critical_damping_and_its_neighbours) {
    g_autoptr(StnRun) run = solve_with("stiffness=8 mu=0 duration=1", STN_OSC_VISCOUS, 4.0 + (_i - 1) * 4e-15);
    const double x = 0.4 * 5.0 * exp(-4.0), v = -0.4 * 16.0 * exp(-4.0);
    stn_assert_near(stn_test_result(run, STN_OSC_RESULT_X_END), x, 1e-15);
    stn_assert_near(stn_test_result(run, STN_OSC_RESULT_V_END), v, 1e-14);
    stn_assert_near(stn_test_result(run, STN_OSC_RESULT_DISSIPATED), 0.64 - 4.0 * x * x - 0.25 * v * v, 1e-14);
}
END_TEST

/* Thrown from 0 at critical damping, the block turns at t = 1/ω, long before a cycle of the drive is over. */
START_TEST(test_faint_drive_hides_no_reversal) {
    const double drive = (const double[]){5e-324, 1e-310, 1e-270, 1e-30}[_i];
    g_autoptr(StnRun) run = solve_with("mass=1 stiffness=1e8 viscous=2e4 mu=0 x0=0 v0=1", STN_OSC_DRIVE, drive);
    ck_assert_uint_gt(run->event_count, 0);
    stn_assert_near(run->events[0].time, 1e-4, 1e-18);
}
END_TEST

START_TEST(test_faint_spring_is_like_none) {
    const double stiffness = (const double[]){0.0, 5e-324, 1e-200, 1e-20}[_i];
    g_autoptr(StnRun) run = solve_with("x0=0 v0=3 mu=0.25 gravity=8", STN_OSC_STIFFNESS, stiffness);
    stn_assert_near(stn_test_result(run, STN_OSC_RESULT_REST_TIME), 1.5, 1e-15);
    stn_assert_near(stn_test_result(run, STN_OSC_RESULT_REST_POSITION), 2.25, 1e-14);
}
END_TEST

/* Inertia is 1e-17 of the drag, so x − F/k falls as exp(−kt/b). */
START_TEST(test_heavy_damping_creeps) {
    g_autoptr(StnRun) run = solve("viscous=1e9 duration=1e7");
    const double v = -2e-8 * 0.368 * exp(-0.2);
    stn_assert_near(stn_test_result(run, STN_OSC_RESULT_X_END), 0.032 + 0.368 * exp(-0.2), 1e-15);
    stn_assert_near(stn_test_result(run, STN_OSC_RESULT_V_END), v, 1e-14 * fabs(v));
}
END_TEST

START_TEST(test_endless_approach_never_sticks) {
    g_autoptr(StnRun) run = solve("viscous=12 duration=1e6");
    ck_assert_double_eq(half_cycles(run), 0.0);
    ck_assert_double_eq(stn_test_result(run, STN_OSC_RESULT_STUCK_TIME), 0.0);
    ck_assert(!run->results[STN_OSC_RESULT_REST_TIME].exists);
    stn_assert_near(stn_test_result(run, STN_OSC_RESULT_X_END), 0.032, 1e-16);
}
END_TEST

START_TEST(test_viscous_swings_outlast_rounding) {
    g_autoptr(StnRun) run = solve_with("mu=0 viscous=0.5 duration=3000", STN_OSC_FORCE, _i);
    ck_assert_double_eq(half_cycles(run), floor(3000.0 * sqrt(40.0 - 0.25) / STN_PI));
    ck_assert_double_eq(stn_test_result(run, STN_OSC_RESULT_STUCK_TIME), 0.0);
}
END_TEST

/* With ratio = 1 the block starts with the push of the tie and the drive's rate of change. */
START_TEST(test_speed_just_after_breakaway) {
    g_autoptr(StnRun) run = solve("mass=1 gravity=10 x0=0 mu=0.1 drive=2");
    const double start = run->events[0].time;
    stn_assert_near(start, asin(0.5 * (1.0 + STN_TIE)) / 5.0, 1e-16);
    const double t = start + pow(10.0, -8 - _i), s = t - start;
    const double v = STN_TIE * s + 10.0 * cos(5.0 * start) * s * s / 2.0 - 25.0 * s * s * s / 6.0;
    stn_assert_near(stn_test_series(run, STN_BLOCK_V, t), v, 1e-13 * v);
}
END_TEST

/* A drive that barely tops the limit does so from `angle` before its peak. Then v ∝ tie s + angle s²/2 − s³/6. */
START_TEST(test_briefest_breakaway_is_found) {
    const double excess = pow(10.0, -7 - _i), angle = sqrt(2.0 * (excess - STN_TIE));
    g_autoptr(StnRun) run = solve_with("mass=1 gravity=10 x0=0 mu=0.1 duration=0.5", STN_OSC_DRIVE, 1.0 + excess);
    ck_assert_uint_eq(run->event_count, 2);
    stn_assert_near(5.0 * run->events[0].time, STN_PI / 2.0 - angle, 1e-4 * angle);
    const double length = 1.5 * angle + sqrt(2.25 * angle * angle + 6.0 * STN_TIE);
    stn_assert_near(5.0 * (run->events[1].time - run->events[0].time), length, 1e-4 * angle);
}
END_TEST

START_TEST(test_touching_the_limit_sticks) {
    g_autoptr(StnRun) run = solve(_i == 0 ? "x0=0 mu=0.2 drive=0.981" : "x0=0 fluctuation=1 phase=37");
    ck_assert_uint_eq(run->event_count, 0);
    ck_assert_double_eq(stn_test_result(run, STN_OSC_RESULT_REST_TIME), 0.0);
}
END_TEST

/* The force cancels sliding friction, so v = v0 − (1 − cos 5t)/5, which is least at t = π/5. */
START_TEST(test_briefest_dip_stops_the_block) {
    const char *settings = "mass=1 stiffness=0 gravity=10 mu=0.2 ratio=1.6 force=2 drive=-1 x0=0";
    const double depth = pow(10.0, -4 - 2 * _i);
    g_autoptr(StnRun) dips = solve_with(settings, STN_OSC_V0, 0.4 - depth);
    g_autoptr(StnRun) clears = solve_with(settings, STN_OSC_V0, 0.4 + depth);
    const double early = 2.0 * asin(sqrt(2.5 * depth)) / 5.0;
    stn_assert_near(stn_test_result(dips, STN_OSC_RESULT_REST_TIME), STN_PI / 5.0 - early, 1e-15 / early);
    ck_assert_uint_eq(clears->event_count, 0);
}
END_TEST

/* v = (1 − cos Ωt) drive/mΩ touches 0 a billion times and never turns. */
START_TEST(test_touching_rest_is_no_reversal) {
    g_autoptr(StnRun) run = solve("mu=0 stiffness=0 x0=0 drive=1 drive_frequency=1000 duration=1e7");
    ck_assert_double_eq(half_cycles(run), 0.0);
    stn_assert_near(stn_test_result(run, STN_OSC_RESULT_X_END), 2e4 - 2e-6 * sin(1e10), 1e-9);
}
END_TEST

/* v = 10 − t + (1 − cos Ωt)/1000 first reaches 0 within a period of t = 10, after 1.6 million of them. */
START_TEST(test_long_slide_under_a_fast_drive) {
    g_autoptr(StnRun) run =
        solve("mass=1 stiffness=0 gravity=10 mu=0.1 ratio=1e4 v0=10 drive=1e3 drive_frequency=1e6 duration=20");
    const double t = stn_test_result(run, STN_OSC_RESULT_REST_TIME);
    stn_assert_near(t, 10.0 + STN_PI * 1e-6, STN_PI * 1e-6);
    stn_assert_near(10.0 - t + (1.0 - cos(1e6 * t)) / 1000.0, 0.0, 1e-11);
}
END_TEST

/* The block follows a slow drive at kx = drive sin Ωt − F, and stops at its peak, a million periods of the spring on.
 */
START_TEST(test_long_slide_under_a_slow_drive) {
    g_autoptr(StnRun) run = solve("x0=0 mu=0.2 viscous=1 drive=2 drive_frequency=1e-6 duration=2e6");
    ck_assert_uint_eq(run->event_count, 2);
    stn_assert_near(run->events[1].time, 0.5e6 * STN_PI + 1.0 / 20.0, 1e-8); /* it lags by b/k */
    stn_assert_near(stn_test_result(run, STN_OSC_RESULT_X_END), (2.0 - 0.981) / 20.0, 1e-13);
}
END_TEST

START_TEST(test_period_is_that_of_the_fastest_oscillation) {
    g_autoptr(StnRun) undriven = solve("drive_frequency=50");
    g_autoptr(StnRun) fast = solve("drive_frequency=50 fluctuation=0.1");
    g_autoptr(StnRun) slow = solve("drive_frequency=1 drive=1");
    g_autoptr(StnRun) creeping = solve("viscous=12");
    stn_assert_near(undriven->period, 2.0 * STN_PI / OMEGA, 1e-15);
    stn_assert_near(fast->period, 2.0 * STN_PI / 50.0, 1e-15);
    stn_assert_near(slow->period, 2.0 * STN_PI / OMEGA, 1e-15);
    ck_assert_double_infinite(creeping->period);
}
END_TEST

/* Against the C library, at any angle and next to the zeros of either part. */
START_TEST(test_phasor_keeps_its_digits) {
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    double worst = 0.0;
    for (int i = 0; i < 100000; i++) {
        const double any = stn_test_log_uniform(random, 1e-3, 2e5);
        const double angle = i % 2 ? any : ceil(any) * (STN_PI / 2);
        worst = fmax(worst, fabs(creal(stn_phasor(angle)) / cos(angle) - 1));
        worst = fmax(worst, fabs(cimag(stn_phasor(angle)) / sin(angle) - 1));
    }
    ck_assert_double_le(worst, 2 * DBL_EPSILON);
}
END_TEST

Suite *stn_test_suite(void) {
    TCase *cases = tcase_create("closed forms");
    tcase_add_loop_test(cases, test_textbook_decay, 0, 21);
    tcase_add_loop_test(cases, test_tie_sticks_after_many_swings, 0, 12);
    tcase_add_loop_test(cases, test_den_hartog_amplitude, 0, 4);
    tcase_add_loop_test(cases, test_resonance_and_its_neighbours, 0, 4);
    tcase_add_loop_test(cases, test_critical_damping_and_its_neighbours, 0, 3);
    tcase_add_loop_test(cases, test_faint_drive_hides_no_reversal, 0, 4);
    tcase_add_loop_test(cases, test_faint_spring_is_like_none, 0, 4);
    tcase_add_test(cases, test_heavy_damping_creeps);
    tcase_add_test(cases, test_endless_approach_never_sticks);
    tcase_add_loop_test(cases, test_viscous_swings_outlast_rounding, 0, 2);
    tcase_add_loop_test(cases, test_speed_just_after_breakaway, 0, 7);
    tcase_add_loop_test(cases, test_briefest_breakaway_is_found, 0, 4);
    tcase_add_loop_test(cases, test_touching_the_limit_sticks, 0, 2);
    tcase_add_loop_test(cases, test_briefest_dip_stops_the_block, 0, 5);
    tcase_add_test(cases, test_touching_rest_is_no_reversal);
    tcase_add_test(cases, test_long_slide_under_a_fast_drive);
    tcase_add_test(cases, test_long_slide_under_a_slow_drive);
    tcase_add_test(cases, test_period_is_that_of_the_fastest_oscillation);
    tcase_add_test(cases, test_phasor_keeps_its_digits);
    Suite *suite = suite_create("oscillator closed forms");
    suite_add_tcase(suite, cases);
    return suite;
}
