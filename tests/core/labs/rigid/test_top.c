#include "core/labs/top/top.h"

#include "core/labs/rigid/checks.h"
#include "support/reference.h"

static const StnLab *const lab = &stn_top_lab;

/* Near the defaults, where most tops stay on the floor for many nods. Every fourth starts upright. */
static StnModel random_top(int seed) {
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    StnModel model = stn_test_model(lab, "duration=0.7 vx=0.1 vy=-0.2");
    for (int i = STN_TOP_MASS; i <= STN_TOP_GRAVITY; i++)
        model.values[i] *= stn_test_log_uniform(random, 0.6, 1.6);
    model.values[STN_TOP_SPIN] = g_rand_double_range(random, -130, 130);
    model.values[STN_TOP_TILT] = seed % 4 == 0 ? 0 : g_rand_double_range(random, 0, 70);
    model.values[STN_TOP_NUTATION_RATE] = seed % 3 == 1 ? 0 : g_rand_double_range(random, -5, 5);
    model.values[STN_TOP_PRECESSION_RATE] = seed % 5 == 1 ? 0 : g_rand_double_range(random, -5, 5);
    return model;
}

START_TEST(test_energy_and_vertical_momentum_are_kept) {
    const StnModel model = _i % 2 ? random_top(_i / 2) : stn_test_slider_model(lab, _i);
    const double *values = model.values, axial = values[STN_TOP_AXIAL_INERTIA] * values[STN_TOP_SPIN];
    g_autoptr(StnRun) run = stn_test_solve_model(&model);
    stn_test_assert_constant(run, STN_BIT(STN_TOP_KINETIC) | STN_BIT(STN_TOP_POTENTIAL), 1e-10);
    double first = 0;
    for (int n = 0; n <= 50; n++) {
        const double t = run->end_time * n / 50, inertia = values[STN_TOP_TRANSVERSE_INERTIA];
        double now[STN_MAX_SERIES];
        stn_run_sample(run, t, STN_ALL, now);
        const double tilt = now[STN_TOP_THETA] * STN_DEGREE;
        const double momentum = inertia * sin(tilt) * sin(tilt) * now[STN_TOP_PSI_RATE] + axial * cos(tilt);
        first = n == 0 ? momentum : first;
        stn_assert_near(momentum, first, 1e-10 * (fabs(axial) + 30 * inertia));
        stn_assert_near(now[STN_TOP_X] + values[STN_TOP_LENGTH] * now[STN_TOP_EX], values[STN_TOP_VX] * t, 1e-14);
    }
}
END_TEST

enum { EX, EY, EZ, HX, HY, HZ };

static double normal_force(const double *values, const double *y) {
    const double mass = values[STN_TOP_MASS], l = values[STN_TOP_LENGTH], j = values[STN_TOP_TRANSVERSE_INERTIA];
    const double axial = values[STN_TOP_AXIAL_INERTIA] * values[STN_TOP_SPIN];
    const double square = y[HX] * y[HX] + y[HY] * y[HY] + y[HZ] * y[HZ];
    return mass * (j * values[STN_TOP_GRAVITY] + l * (y[HZ] * axial - y[EZ] * square) / j) /
           (j + mass * l * l * (y[EX] * y[EX] + y[EY] * y[EY]));
}

/* e' = H × e/J and H' = N l ẑ × e. */
static void euler(const double *values, const double *y, double *rate) {
    const double j = values[STN_TOP_TRANSVERSE_INERTIA], torque = normal_force(values, y) * values[STN_TOP_LENGTH];
    rate[EX] = (y[HY] * y[EZ] - y[HZ] * y[EY]) / j;
    rate[EY] = (y[HZ] * y[EX] - y[HX] * y[EZ]) / j;
    rate[EZ] = (y[HX] * y[EY] - y[HY] * y[EX]) / j;
    rate[HX] = -torque * y[EY];
    rate[HY] = torque * y[EX];
}

START_TEST(test_axis_obeys_euler) {
    enum { STAGES = 4000 };
    const StnModel model = random_top(_i);
    const double *values = model.values, j = values[STN_TOP_TRANSVERSE_INERTIA];
    const double s = sin(values[STN_TOP_TILT] * STN_DEGREE), c = cos(values[STN_TOP_TILT] * STN_DEGREE);
    const double axial = values[STN_TOP_AXIAL_INERTIA] * values[STN_TOP_SPIN];
    const double sideways = j * s * values[STN_TOP_PRECESSION_RATE];
    double y[STN_TEST_MOST_STATES] = {
        s, 0, c, axial * s - sideways * c, j * values[STN_TOP_NUTATION_RATE], axial * c + sideways * s};
    g_autoptr(StnRun) run = stn_test_solve_model(&model);

    double precession = 0, least = fmax(normal_force(values, y), 0);
    for (int n = 1; n <= STAGES; n++) {
        stn_test_integrate(euler, values, y, run->end_time / STAGES, 8);
        precession += remainder(atan2(y[EY], y[EX]) - precession, 2 * STN_PI);
        least = fmin(least, fmax(normal_force(values, y), 0));
        for (int i = EX; i <= EZ && n % 100 == 0; i++)
            stn_assert_near(stn_test_series(run, STN_TOP_EX + i, run->end_time * n / STAGES), y[i], 1e-7);
    }
    if (stn_test_result(run, STN_TOP_RESULT_TILT_MIN) > 0.01)
        stn_assert_near(stn_test_result(run, STN_TOP_RESULT_PRECESSION_END), precession / STN_DEGREE, 1e-3);
    stn_assert_near(stn_test_result(run, STN_TOP_RESULT_NORMAL_MIN), least, 1e-4);
}
END_TEST

/* The formulas err by a share of the order (critical spin/spin)². */
START_TEST(test_fast_top_formulas_are_the_limit) {
    StnModel model = stn_test_model(lab, "duration=0.1");
    const double spin = model.values[STN_TOP_SPIN] = 300 * pow(2, _i), momentum = 4.5e-5 * spin;
    const double torque = 0.1 * STN_GRAVITY * 0.03, error = pow(41.8 / spin, 2);
    const double nod = 2 * torque * 3e-5 * 0.5 / (momentum * momentum) / STN_DEGREE;
    const double period = 2 * STN_PI * sqrt(3e-5 * (3e-5 + 0.1 * 0.03 * 0.03 * 0.25)) / momentum;
    g_autoptr(StnRun) run = stn_test_solve_model(&model);
    stn_assert_near(stn_test_result(run, STN_TOP_RESULT_FAST_NOD), nod, 1e-14 * nod);
    stn_assert_near(stn_test_result(run, STN_TOP_RESULT_FAST_PERIOD), period, 1e-14 * period);
    stn_assert_near(stn_test_result(run, STN_TOP_RESULT_TILT_MAX) - 30, nod, error * nod);
    stn_assert_near(stn_test_result(run, STN_TOP_RESULT_NUTATION_PERIOD), period, error * period);
    stn_assert_near(stn_test_series(run, STN_TOP_PSI_RATE, period / 2), 2 * torque / momentum,
                    2 * error * torque / momentum);
}
END_TEST

START_TEST(test_the_marked_rate_precesses_steadily) {
    StnModel model = random_top(4 * _i + 1);
    StnMark marks[STN_MAX_MARKS];
    model.values[STN_TOP_NUTATION_RATE] = 0;
    model.values[STN_TOP_SPIN] = (_i % 2 ? 1.3 : -2) * stn_top_critical_spin(model.values);
    ck_assert_int_eq(lab->marks(model.values, STN_TOP_PRECESSION_RATE, marks), 1);
    model.values[STN_TOP_PRECESSION_RATE] = marks[0].value;
    g_autoptr(StnRun) run = stn_test_solve_model(&model);
    stn_assert_near(stn_test_result(run, STN_TOP_RESULT_TILT_MAX), stn_test_result(run, STN_TOP_RESULT_TILT_MIN), 1e-8);
    stn_assert_near(stn_test_result(run, STN_TOP_RESULT_PRECESSION_END), marks[0].value * 0.7 / STN_DEGREE, 1e-7);
    ck_assert(!run->results[STN_TOP_RESULT_NUTATION_PERIOD].exists);
    ck_assert_uint_eq(run->event_count, 0);
}
END_TEST

START_TEST(test_sleep_ends_at_the_critical_spin) {
    g_autoptr(StnRun) above = stn_test_solve(lab, "tilt=1e-9 spin=41.9 duration=60");
    g_autoptr(StnRun) below = stn_test_solve(lab, "tilt=1e-9 spin=41.6 duration=60");
    stn_assert_near(stn_test_result(above, STN_TOP_RESULT_CRITICAL_SPIN), 41.76, 0.005);
    ck_assert_double_lt(stn_test_result(above, STN_TOP_RESULT_TILT_MAX), 2e-8);
    ck_assert_double_gt(stn_test_result(below, STN_TOP_RESULT_TILT_MAX), 5);
}
END_TEST

START_TEST(test_a_near_miss_of_the_vertical_is_like_a_hit) {
    StnModel model = stn_test_model(lab, "tilt=0 nutation_rate=-5");
    g_autoptr(StnRun) hit = stn_test_solve_model(&model);
    model.values[STN_TOP_TILT] = pow(10, -_i);
    g_autoptr(StnRun) miss = stn_test_solve_model(&model);
    for (int i = STN_TOP_EX; i <= STN_TOP_EZ; i++)
        stn_assert_near(stn_test_series(miss, i, 2), stn_test_series(hit, i, 2), 1e-9 + pow(10, -_i));
}
END_TEST

START_TEST(test_a_period_needs_two_turning_points_after_the_start) {
    g_autoptr(StnRun) one = stn_test_solve(lab, "duration=0.125");
    g_autoptr(StnRun) two = stn_test_solve(lab, "duration=0.126");
    ck_assert(!one->results[STN_TOP_RESULT_NUTATION_PERIOD].exists);
    ck_assert_uint_eq(two->event_count, 2);
    ck_assert_double_eq(stn_test_result(two, STN_TOP_RESULT_NUTATION_PERIOD), two->events[1].time);
}
END_TEST

START_TEST(test_a_lifted_start_ends_at_once) {
    g_autoptr(StnRun) run = stn_test_solve(lab, "nutation_rate=20");
    ck_assert_double_eq(stn_test_result(run, STN_TOP_RESULT_END_TIME), 0);
    ck_assert_double_eq(stn_test_result(run, STN_TOP_RESULT_OUTCOME), STN_LIFTED);
    ck_assert_double_eq(stn_test_result(run, STN_TOP_RESULT_NORMAL_MIN), 0);
    stn_assert_near(stn_test_result(run, STN_TOP_RESULT_TILT_END), 30, 1e-13);
}
END_TEST

Suite *stn_test_suite(void) {
    TCase *cases = tcase_create("properties");
    tcase_add_loop_test(cases, test_energy_and_vertical_momentum_are_kept, 0, 200);
    tcase_add_loop_test(cases, test_axis_obeys_euler, 0, 80);
    tcase_add_loop_test(cases, test_fast_top_formulas_are_the_limit, 0, 5);
    tcase_add_loop_test(cases, test_the_marked_rate_precesses_steadily, 0, 20);
    tcase_add_test(cases, test_sleep_ends_at_the_critical_spin);
    tcase_add_loop_test(cases, test_a_near_miss_of_the_vertical_is_like_a_hit, 3, 24);
    tcase_add_test(cases, test_a_period_needs_two_turning_points_after_the_start);
    tcase_add_test(cases, test_a_lifted_start_ends_at_once);
    Suite *suite = stn_suite_of("top", cases);
    suite_add_tcase(suite, stn_test_reference_case(lab));
    return suite;
}
