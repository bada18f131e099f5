#include "core/labs/disc/disc.h"

#include "core/labs/rigid/checks.h"
#include "support/reference.h"

static const StnLab *const lab = &stn_disc_lab;

/* Gentle enough for most to stay up. */
static StnModel random_disc(int seed) {
    StnModel model = stn_test_slider_model(lab, seed);
    model.values[STN_DISC_RADIUS] = 0.05 + 0.2 * model.values[STN_DISC_RADIUS];
    model.values[STN_DISC_SPEED] *= seed % 2 ? 1 : -1;
    model.values[STN_DISC_LEAN] *= 0.5;
    model.values[STN_DISC_LEAN_RATE] *= seed % 3 == 0 ? 0 : 0.3;
    model.values[STN_DISC_TURN_RATE] *= 0.2;
    model.values[STN_DISC_DURATION] = 4;
    return model;
}

START_TEST(test_energy_is_kept) {
    const StnModel model = _i % 2 ? random_disc(_i / 2) : stn_test_slider_model(lab, _i);
    g_autoptr(StnRun) run = stn_test_solve_model(&model);
    stn_test_assert_constant(run, STN_BIT(STN_DISC_KINETIC) | STN_BIT(STN_DISC_POTENTIAL), 1e-10);
}
END_TEST

enum { LEAN, HEADING, LEAN_RATE, TURN_RATE, SPEED, ROLLED, X, Y };

static void rolling(const double *values, const double *y, double *rate) {
    const double k = values[STN_DISC_INERTIA], r = values[STN_DISC_RADIUS], s = sin(y[LEAN]), c = cos(y[LEAN]);
    const double w = y[SPEED] + r * y[TURN_RATE] * s;
    rate[LEAN] = y[LEAN_RATE];
    rate[HEADING] = y[TURN_RATE];
    rate[LEAN_RATE] = (values[STN_DISC_GRAVITY] * s - (1 + k) * y[SPEED] * y[TURN_RATE] * c -
                       k / 2 * r * y[TURN_RATE] * y[TURN_RATE] * s * c) /
                      ((1 + k / 2) * r);
    rate[TURN_RATE] = 2 * y[LEAN_RATE] * w / (r * c);
    rate[SPEED] = r * y[LEAN_RATE] * y[TURN_RATE] * c / (1 + k);
    rate[ROLLED] = w / r;
    rate[X] = w * cos(y[HEADING]);
    rate[Y] = w * sin(y[HEADING]);
}

START_TEST(test_every_swing_obeys_the_equations) {
    const StnModel model = random_disc(_i);
    const double *values = model.values;
    double y[STN_TEST_MOST_STATES] = {values[STN_DISC_LEAN] * STN_DEGREE, 0, values[STN_DISC_LEAN_RATE],
                                      values[STN_DISC_TURN_RATE], values[STN_DISC_SPEED]};
    g_autoptr(StnRun) run = stn_test_solve_model(&model);
    for (int n = 1; n <= 20; n++) {
        stn_test_integrate(rolling, values, y, run->end_time / 20, 4000);
        for (int i = LEAN; i <= Y; i++)
            stn_assert_near(stn_test_series(run, STN_DISC_THETA + i, run->end_time * n / 20),
                            i <= HEADING || i == ROLLED ? y[i] / STN_DEGREE : y[i], 1e-5);
    }
}
END_TEST

/* ((1 − s²) v_s)_s = 2 v/(1 + κ) with s = sin θ, as a power series about s = 0. */
static double legendre(double kappa, double v, double slope, double s) {
    double terms[2] = {v, slope * s}, sum = 0;
    for (int n = 0; n < 20000; n++) {
        sum += terms[n % 2];
        terms[n % 2] *= s * s * (n * (n + 1.0) + 2 / (1 + kappa)) / ((n + 1.0) * (n + 2));
    }
    return sum;
}

START_TEST(test_speed_obeys_legendre) {
    StnModel model = random_disc(_i);
    const double *values = model.values, kappa = values[STN_DISC_INERTIA];
    model.values[STN_DISC_LEAN] = 0;
    g_autoptr(StnRun) run = stn_test_solve_model(&model);
    for (int n = 0; n <= 20; n++) {
        const double t = run->end_time * n / 20, s = sin(stn_test_series(run, STN_DISC_THETA, t) * STN_DEGREE);
        const double slope = values[STN_DISC_RADIUS] * values[STN_DISC_TURN_RATE] / (1 + kappa);
        stn_assert_near(stn_test_series(run, STN_DISC_V, t), legendre(kappa, values[STN_DISC_SPEED], slope, s), 1e-9);
    }
}
END_TEST

START_TEST(test_contact_force_accelerates_the_centre) {
    const StnModel model = random_disc(_i);
    const double *values = model.values, r = values[STN_DISC_RADIUS], mass = values[STN_DISC_MASS], h = 1e-4;
    g_autoptr(StnRun) run = stn_test_solve_model(&model);
    if (run->end_time < 0.01)
        return;
    double now[STN_MAX_SERIES], x = 0, y = 0, z = 0;
    for (int i = 0; i < 3; i++) { /* before, after and at the time */
        stn_run_sample(run, 0.7 * run->end_time + (i == 2 ? 0 : i ? h : -h), STN_ALL, now);
        const double lean = now[STN_DISC_THETA] * STN_DEGREE, heading = now[STN_DISC_PSI] * STN_DEGREE;
        const double weight = (i == 2 ? -2 : 1) * mass / (h * h);
        x += weight * (now[STN_DISC_X] - r * sin(lean) * sin(heading));
        y += weight * (now[STN_DISC_Y] + r * sin(lean) * cos(heading));
        z += weight * r * cos(lean);
    }
    const double heading = now[STN_DISC_PSI] * STN_DEGREE;
    stn_assert_near(now[STN_DISC_FORWARD], x * cos(heading) + y * sin(heading), 1e-3 * mass);
    stn_assert_near(now[STN_DISC_LEFT], y * cos(heading) - x * sin(heading), 1e-3 * mass);
    stn_assert_near(now[STN_DISC_NORMAL], z + mass * values[STN_DISC_GRAVITY], 1e-3 * mass);
}
END_TEST

START_TEST(test_upright_motion_is_stable_above_the_critical_values) {
    StnModel model = random_disc(_i / 4);
    double *values = model.values;
    const double factor = _i % 2 ? 1.02 : 0.98;
    values[STN_DISC_LEAN] = 1e-12;
    values[STN_DISC_LEAN_RATE] = 0;
    values[STN_DISC_DURATION] = 300;
    values[STN_DISC_SPEED] = _i % 4 < 2 ? factor * stn_disc_critical_speed(values) : 0;
    values[STN_DISC_TURN_RATE] = _i % 4 < 2 ? 0 : factor * stn_disc_critical_turn_rate(values);
    g_autoptr(StnRun) run = stn_test_solve_model(&model);
    const double most = stn_test_result(run, STN_DISC_RESULT_LEAN_MAX);
    ck_assert_msg(_i % 2 ? most < 1e-9 : most > 1, "it leans by %g°", most);
}
END_TEST

START_TEST(test_steady_rolling_is_a_circle) {
    StnModel model = stn_test_model(lab, "turn_rate=3 duration=50");
    const double lean = (model.values[STN_DISC_LEAN] = 10.0 * _i) * STN_DEGREE;
    const double v = model.values[STN_DISC_SPEED] = (STN_GRAVITY * tan(lean) - 0.025 * 9 * sin(lean)) / 4.5;
    const double radius = v / 3 + 0.1 * sin(lean);
    g_autoptr(StnRun) run = stn_test_solve_model(&model);
    stn_assert_near(stn_test_result(run, STN_DISC_RESULT_X_END), radius * sin(150), 1e-8);
    stn_assert_near(stn_test_result(run, STN_DISC_RESULT_Y_END), radius * (1 - cos(150)), 1e-8);
    stn_assert_near(stn_test_result(run, STN_DISC_RESULT_MU_NEEDED), 3 * v / STN_GRAVITY, 1e-9);
}
END_TEST

START_TEST(test_a_disc_let_go_lifts_below_thirty_degrees) {
    g_autoptr(StnRun) below = stn_test_solve(lab, "speed=0 lean=29");
    g_autoptr(StnRun) above = stn_test_solve(lab, "speed=0 lean=-31");
    ck_assert_double_eq(stn_test_result(below, STN_DISC_RESULT_OUTCOME), STN_LIFTED);
    ck_assert_double_eq(stn_test_result(above, STN_DISC_RESULT_OUTCOME), STN_FELL);
    ck_assert_double_eq(stn_test_result(above, STN_DISC_RESULT_LEAN_END), -85);
    ck_assert_int_eq(above->events[above->event_count - 1].kind, STN_RIGID_FALL);
}
END_TEST

START_TEST(test_a_disc_at_the_limit_falls_at_once_unless_it_rises) {
    g_autoptr(StnRun) resting = stn_test_solve(lab, "speed=0 lean=85");
    g_autoptr(StnRun) rising = stn_test_solve(lab, "speed=0 lean=85 lean_rate=-0.01");
    const double fall = STN_GRAVITY * sin(85 * STN_DEGREE) / 0.125; /* θ'' */
    ck_assert_double_eq(stn_test_result(resting, STN_DISC_RESULT_OUTCOME), STN_FELL);
    ck_assert_double_eq(resting->end_time, 0);
    stn_assert_near(rising->end_time, 0.02 / fall, 1e-9);
}
END_TEST

Suite *stn_test_suite(void) {
    TCase *cases = tcase_create("properties");
    tcase_add_loop_test(cases, test_energy_is_kept, 0, 200);
    tcase_add_loop_test(cases, test_every_swing_obeys_the_equations, 0, 60);
    tcase_add_loop_test(cases, test_speed_obeys_legendre, 0, 60);
    tcase_add_loop_test(cases, test_contact_force_accelerates_the_centre, 0, 60);
    tcase_add_loop_test(cases, test_upright_motion_is_stable_above_the_critical_values, 0, 40);
    tcase_add_loop_test(cases, test_steady_rolling_is_a_circle, 2, 7); /* the circle at 10° is unstable */
    tcase_add_test(cases, test_a_disc_let_go_lifts_below_thirty_degrees);
    tcase_add_test(cases, test_a_disc_at_the_limit_falls_at_once_unless_it_rises);
    Suite *suite = stn_suite_of("disc", cases);
    suite_add_tcase(suite, stn_test_reference_case(lab));
    return suite;
}
