#include "core/labs/cylinder/cylinder.h"

#include "core/labs/rigid/checks.h"
#include "support/reference.h"

static const StnLab *const lab = &stn_cylinder_lab;

/* Slow enough for most to stay on the floor. */
static StnModel random_cylinder(int seed) {
    StnModel model = stn_test_slider_model(lab, seed);
    model.values[STN_CYLINDER_ROLL_RATE] *= seed % 3 == 0 ? 0 : 0.3;
    model.values[STN_CYLINDER_TURN_RATE] *= 0.1;
    model.values[STN_CYLINDER_DURATION] = 3;
    return model;
}

static double height(const double *values, double roll) {
    return hypot(values[STN_CYLINDER_SEMI_AXIS_A] * sin(roll), values[STN_CYLINDER_SEMI_AXIS_B] * cos(roll)) -
           values[STN_CYLINDER_OFFSET] * cos(roll);
}

static double upright_inertia(const double *values, double roll) {
    const double a = values[STN_CYLINDER_SEMI_AXIS_A] * cos(roll), b = values[STN_CYLINDER_SEMI_AXIS_B] * sin(roll);
    return (a * a + b * b) / 4 + pow(values[STN_CYLINDER_LENGTH], 2) / 12;
}

START_TEST(test_energy_and_vertical_momentum_are_kept) {
    const StnModel model = _i % 2 ? random_cylinder(_i) : stn_test_slider_model(lab, _i);
    const double *values = model.values;
    const double momentum =
        upright_inertia(values, values[STN_CYLINDER_ROLL] * STN_DEGREE) * values[STN_CYLINDER_TURN_RATE];
    g_autoptr(StnRun) run = stn_test_solve_model(&model);
    stn_test_assert_constant(run, STN_BIT(STN_CYLINDER_KINETIC) | STN_BIT(STN_CYLINDER_POTENTIAL), 1e-10);
    for (int n = 0; n <= 50; n++) {
        double now[STN_MAX_SERIES];
        stn_run_sample(run, run->end_time * n / 50, STN_ALL, now);
        const StnRocking rocking = stn_cylinder_rocking(run, now[STN_CYLINDER_THETA]);
        stn_assert_near(upright_inertia(values, now[STN_CYLINDER_THETA] * STN_DEGREE) * now[STN_CYLINDER_PSI_RATE],
                        momentum, 1e-11 * momentum);
        stn_assert_near(rocking.potential + 0.5 * rocking.inertia * pow(now[STN_CYLINDER_THETA_RATE], 2),
                        stn_cylinder_level(run), 1e-10 * stn_cylinder_level(run));
    }
}
END_TEST

enum { ROLL, TURN, ROLL_RATE, TURN_RATE };

/* With h² = (f + offset cos θ)², and (A ψ')' = 0. */
static void lagrange(const double *values, const double *y, double *rate) {
    const double a = values[STN_CYLINDER_SEMI_AXIS_A], b = values[STN_CYLINDER_SEMI_AXIS_B];
    const double offset = values[STN_CYLINDER_OFFSET], s = sin(y[ROLL]), c = cos(y[ROLL]);
    const double h = hypot(a * s, b * c), skew = (b * b - a * a) / 4 * s * c;
    const double slope = (a * a - b * b) * s * c / h + offset * s, bend = a * a * b * b / (h * h * h) - h + offset * c;
    rate[ROLL] = y[ROLL_RATE];
    rate[TURN] = y[TURN_RATE];
    rate[ROLL_RATE] = (skew * y[TURN_RATE] * y[TURN_RATE] -
                       slope * (values[STN_CYLINDER_GRAVITY] + bend * y[ROLL_RATE] * y[ROLL_RATE])) /
                      ((a * a + b * b) / 4 + slope * slope);
    rate[TURN_RATE] = -2 * skew * y[ROLL_RATE] * y[TURN_RATE] / upright_inertia(values, y[ROLL]);
}

START_TEST(test_angles_obey_lagrange) {
    const StnModel model = random_cylinder(_i);
    const double *values = model.values;
    double y[STN_TEST_MOST_STATES] = {values[STN_CYLINDER_ROLL] * STN_DEGREE, 0, values[STN_CYLINDER_ROLL_RATE],
                                      values[STN_CYLINDER_TURN_RATE]};
    g_autoptr(StnRun) run = stn_test_solve_model(&model);
    for (int n = 1; n <= 20; n++) {
        stn_test_integrate(lagrange, values, y, run->end_time / 20, 3000);
        for (int i = ROLL; i <= TURN_RATE; i++)
            stn_assert_near(stn_test_series(run, STN_CYLINDER_THETA + i, run->end_time * n / 20),
                            i <= TURN ? y[i] / STN_DEGREE : y[i], 1e-5);
    }
}
END_TEST

/* The level angular momentum across the cylinder and along it. */
static void level_momentum(const StnRun *run, double t, double *x, double *y) {
    const double *values = run->model.values, a = values[STN_CYLINDER_SEMI_AXIS_A],
                 b = values[STN_CYLINDER_SEMI_AXIS_B];
    double now[STN_MAX_SERIES];
    stn_run_sample(run, t, STN_ALL, now);
    const double roll = now[STN_CYLINDER_THETA] * STN_DEGREE, turn = now[STN_CYLINDER_PSI] * STN_DEGREE;
    const double along = (a * a + b * b) / 4 * now[STN_CYLINDER_THETA_RATE];
    const double across = (b * b - a * a) / 4 * sin(roll) * cos(roll) * now[STN_CYLINDER_PSI_RATE];
    *x = values[STN_CYLINDER_MASS] * (along * cos(turn) - across * sin(turn));
    *y = values[STN_CYLINDER_MASS] * (along * sin(turn) + across * cos(turn));
}

START_TEST(test_end_forces_give_the_force_and_torque) {
    const StnModel model = random_cylinder(_i);
    const double *values = model.values, h = 1e-5;
    g_autoptr(StnRun) run = stn_test_solve_model(&model);
    if (run->end_time < 1e-3)
        return;
    const double t = 0.77 * run->end_time, weight = values[STN_CYLINDER_MASS] * values[STN_CYLINDER_GRAVITY];
    double now[STN_MAX_SERIES], x[2], y[2], rise = 0;
    stn_run_sample(run, t, STN_ALL, now);
    level_momentum(run, t - h / 10, &x[0], &y[0]);
    level_momentum(run, t + h / 10, &x[1], &y[1]);
    for (int i = -1; i <= 1; i++)
        rise += (i == 0 ? -2 : 1) * height(values, stn_test_series(run, STN_CYLINDER_THETA, t + i * h) * STN_DEGREE);
    const double front = now[STN_CYLINDER_NORMAL_FRONT], back = now[STN_CYLINDER_NORMAL_BACK];
    const double turn = now[STN_CYLINDER_PSI] * STN_DEGREE, couple = (front - back) * values[STN_CYLINDER_LENGTH] / 2;
    stn_assert_near(front + back, weight + values[STN_CYLINDER_MASS] * rise / (h * h), 1e-4 * weight);
    stn_assert_near((x[1] - x[0]) / (0.2 * h),
                    (now[STN_CYLINDER_Y] - values[STN_CYLINDER_VY] * t) * (front + back) + couple * sin(turn),
                    1e-6 * weight);
    stn_assert_near((y[1] - y[0]) / (0.2 * h),
                    (values[STN_CYLINDER_VX] * t - now[STN_CYLINDER_X]) * (front + back) - couple * cos(turn),
                    1e-6 * weight);
}
END_TEST

START_TEST(test_small_rocking_has_its_frequency) {
    StnModel model = stn_test_model(lab, "roll=0.001 offset=-0.01");
    const double turning = model.values[STN_CYLINDER_TURN_RATE] = 10.0 * _i, flat = 0.06 * 0.06 - 0.04 * 0.04;
    const double square = (STN_GRAVITY * (flat / 0.04 - 0.01) + flat / 4 * turning * turning) / 0.0013;
    g_autoptr(StnRun) run = stn_test_solve_model(&model);
    stn_assert_near(stn_test_result(run, STN_CYLINDER_RESULT_PERIOD), 2 * STN_PI / sqrt(square), 1e-9);
    model.values[STN_CYLINDER_ROLL] = 0; /* where the formula takes the turning rate */
    g_autoptr(StnRun) level = stn_test_solve_model(&model);
    stn_assert_near(stn_test_result(level, STN_CYLINDER_RESULT_SMALL_PERIOD), 2 * STN_PI / sqrt(square), 1e-14);
}
END_TEST

START_TEST(test_the_marked_turning_rate_holds_it_up) {
    StnModel model = stn_test_model(lab, "semi_axis_a=0.045 offset=-0.02 roll=0.001 duration=100");
    StnMark marks[STN_MAX_MARKS];
    ck_assert_int_eq(lab->marks(model.values, STN_CYLINDER_TURN_RATE, marks), 1);
    model.values[STN_CYLINDER_TURN_RATE] = marks[0].value * (_i ? 1.01 : 0.99);
    g_autoptr(StnRun) run = stn_test_solve_model(&model);
    ck_assert_int_eq(stn_test_result(run, STN_CYLINDER_RESULT_ROLL_MAX) < 0.0011, _i);
}
END_TEST

START_TEST(test_a_plain_circle_keeps_both_rates) {
    g_autoptr(StnRun) run = stn_test_solve(lab, "semi_axis_a=0.04 roll_rate=-5 duration=1000");
    stn_assert_near(stn_test_result(run, STN_CYLINDER_RESULT_ROLL_END), 30 - 5000 / STN_DEGREE, 1e-7);
    stn_assert_near(stn_test_result(run, STN_CYLINDER_RESULT_TURN_END), 2000 / STN_DEGREE, 1e-7);
    stn_assert_near(stn_test_result(run, STN_CYLINDER_RESULT_PERIOD), 2 * STN_PI / 5, 1e-13);
}
END_TEST

START_TEST(test_a_balanced_cylinder_stays) {
    StnModel model = stn_test_model(lab, "duration=1e6");
    model.values[STN_CYLINDER_ROLL] = 90.0 * _i;
    g_autoptr(StnRun) run = stn_test_solve_model(&model);
    ck_assert_double_eq(stn_test_result(run, STN_CYLINDER_RESULT_ROLL_END), 90.0 * _i);
}
END_TEST

/* N = M (g + offset θ'² cos θ) here, though θ' changes by next to nothing. */
START_TEST(test_a_fast_even_roll_still_lifts) {
    g_autoptr(StnRun) run = stn_test_solve(lab, "semi_axis_a=0.04 offset=1e-9 roll=0 roll_rate=1e6 turn_rate=0");
    stn_assert_near(stn_test_result(run, STN_CYLINDER_RESULT_ROLL_END), acos(-STN_GRAVITY / 1000) / STN_DEGREE, 1e-6);
}
END_TEST

Suite *stn_test_suite(void) {
    TCase *cases = tcase_create("properties");
    tcase_add_loop_test(cases, test_energy_and_vertical_momentum_are_kept, 0, 200);
    tcase_add_loop_test(cases, test_angles_obey_lagrange, 0, 60);
    tcase_add_loop_test(cases, test_end_forces_give_the_force_and_torque, 0, 60);
    tcase_add_loop_test(cases, test_small_rocking_has_its_frequency, 0, 5);
    tcase_add_loop_test(cases, test_the_marked_turning_rate_holds_it_up, 0, 2);
    tcase_add_test(cases, test_a_plain_circle_keeps_both_rates);
    tcase_add_loop_test(cases, test_a_balanced_cylinder_stays, -5, 6);
    tcase_add_test(cases, test_a_fast_even_roll_still_lifts);
    Suite *suite = stn_suite_of("cylinder", cases);
    suite_add_tcase(suite, stn_test_reference_case(lab));
    return suite;
}
