#include "core/labs/sphere/sphere.h"

#include "core/labs/rigid/checks.h"
#include "support/reference.h"

static const StnLab *const lab = &stn_sphere_lab;

START_TEST(test_energy_goes_into_heat) {
    const StnModel model = stn_test_slider_model(lab, _i);
    g_autoptr(StnRun) run = stn_test_solve_model(&model);
    stn_test_assert_constant(run, STN_BIT(STN_BALL_KINETIC) | STN_BIT(STN_BALL_POTENTIAL) | STN_BIT(STN_BALL_HEAT),
                             1e-11);
}
END_TEST

enum { X, Y, VX, VY, WX, WY };

static void sliding(const double *values, const double *y, double *rate) {
    const double radius = values[STN_SPHERE_RADIUS], slope = values[STN_SPHERE_INCLINE] * STN_DEGREE;
    const double ux = y[VX] - radius * y[WY], uy = y[VY] + radius * y[WX], g = values[STN_SPHERE_GRAVITY];
    const double drag = values[STN_SPHERE_MU] * g * cos(slope) / hypot(ux, uy);
    rate[X] = y[VX];
    rate[Y] = y[VY];
    rate[VX] = g * sin(slope) - drag * ux;
    rate[VY] = -drag * uy;
    rate[WX] = -drag * uy / (values[STN_SPHERE_INERTIA] * radius);
    rate[WY] = drag * ux / (values[STN_SPHERE_INERTIA] * radius);
}

START_TEST(test_sliding_obeys_newton) {
    const StnModel model = stn_test_slider_model(lab, _i);
    const double *values = model.values;
    g_autoptr(StnRun) run = stn_test_solve_model(&model);
    const double t = 0.9 * stn_run_piece_end(run, 0);
    double y[STN_TEST_MOST_STATES] = {
        0, 0, values[STN_SPHERE_VX], values[STN_SPHERE_VY], values[STN_SPHERE_WX], values[STN_SPHERE_WY]};
    stn_test_integrate(sliding, values, y, t, 40000);
    for (int i = X; i <= WY; i++)
        stn_assert_near(stn_test_series(run, STN_BALL_X + i, t), y[i], 1e-7 * (1 + fabs(y[i])));
}
END_TEST

START_TEST(test_coriolis_point_feels_only_the_slope) {
    const StnModel model = stn_test_slider_model(lab, _i);
    const double *values = model.values, lever = values[STN_SPHERE_INERTIA] * values[STN_SPHERE_RADIUS];
    const double pull = values[STN_SPHERE_GRAVITY] * sin(values[STN_SPHERE_INCLINE] * STN_DEGREE);
    g_autoptr(StnRun) run = stn_test_solve_model(&model);
    for (int n = 0; n <= 20; n++) {
        const double t = run->end_time * n / 20;
        double now[STN_MAX_SERIES];
        stn_run_sample(run, t, STN_ALL, now);
        stn_assert_near(now[STN_BALL_VX] + lever * now[STN_BALL_WY],
                        values[STN_SPHERE_VX] + lever * values[STN_SPHERE_WY] + pull * t, 1e-10);
        stn_assert_near(now[STN_BALL_VY] - lever * now[STN_BALL_WX],
                        values[STN_SPHERE_VY] - lever * values[STN_SPHERE_WX], 1e-10);
        stn_assert_near(now[STN_BALL_UX], now[STN_BALL_VX] - now[STN_BALL_RIM_X], 1e-10);
        stn_assert_near(now[STN_BALL_UY], now[STN_BALL_VY] - now[STN_BALL_RIM_Y], 1e-10);
        ck_assert_double_eq(now[STN_BALL_WZ], values[STN_SPHERE_WZ]);
    }
}
END_TEST

START_TEST(test_slip_ends_when_the_formula_says) {
    const StnModel model = stn_test_slider_model(lab, _i);
    const double *values = model.values, slope = values[STN_SPHERE_INCLINE] * STN_DEGREE;
    const double g = values[STN_SPHERE_GRAVITY], a = g * sin(slope);
    const double b = values[STN_SPHERE_MU] * g * cos(slope) * (1 + 1 / values[STN_SPHERE_INERTIA]);
    const double ux = values[STN_SPHERE_VX] - values[STN_SPHERE_RADIUS] * values[STN_SPHERE_WY];
    const double uy = values[STN_SPHERE_VY] + values[STN_SPHERE_RADIUS] * values[STN_SPHERE_WX];
    const double end = (b * hypot(ux, uy) + a * ux) / (b * b - a * a);
    g_autoptr(StnRun) run = stn_test_solve_model(&model);
    ck_assert_int_eq(run->results[STN_SPHERE_RESULT_ROLL_TIME].exists, b > a && end <= run->end_time);
    if (run->results[STN_SPHERE_RESULT_ROLL_TIME].exists)
        stn_assert_near(stn_test_result(run, STN_SPHERE_RESULT_ROLL_TIME), end, 1e-11 * end);
}
END_TEST

START_TEST(test_stun_leaves_five_sevenths) {
    StnModel model = stn_test_model(lab, "duration=1000");
    model.values[STN_SPHERE_MU] = pow(10, _i);
    g_autoptr(StnRun) run = stn_test_solve_model(&model);
    stn_assert_near(stn_test_result(run, STN_SPHERE_RESULT_VX_END), 2 * 5.0 / 7, 1e-14);
}
END_TEST

/* A slip straight up the slope passes through 0, where static friction can catch it. One that misses cannot be. */
START_TEST(test_static_friction_catches_only_a_straight_slip) {
    g_autoptr(StnRun) straight = stn_test_solve(lab, "incline=40 ratio=1.5 vx=-1 vy=1e-12");
    g_autoptr(StnRun) askew = stn_test_solve(lab, "incline=40 ratio=1.5 vx=-1 vy=1e-11");
    g_autoptr(StnRun) weak = stn_test_solve(lab, "incline=40 vx=-1");
    const double slope = 40 * STN_DEGREE, turn = 1 / (STN_GRAVITY * (sin(slope) + 0.7 * cos(slope)));
    stn_assert_near(stn_test_result(straight, STN_SPHERE_RESULT_ROLL_TIME), turn, 1e-15);
    ck_assert(!askew->results[STN_SPHERE_RESULT_ROLL_TIME].exists);
    ck_assert_int_eq(weak->events[0].kind, STN_SPHERE_REVERSAL);
    for (int i = STN_SPHERE_RESULT_X_END; i <= STN_SPHERE_RESULT_DISSIPATED; i++)
        stn_assert_near(stn_test_result(askew, i), stn_test_result(weak, i), 1e-8);
}
END_TEST

/* q' = ½ ω q */
START_TEST(test_attitude_turns_with_the_spin) {
    const StnModel model = stn_model_from_preset(lab, &lab->presets[_i]);
    g_autoptr(StnRun) run = stn_test_solve_model(&model);
    for (int n = 1; n < 20; n++) {
        const double t = run->end_time * n / 20, h = 1e-7;
        const StnAttitude p = stn_sphere_attitude(run, t + h), q = stn_sphere_attitude(run, t);
        const double turned[] = {p.x * q.w - p.w * q.x - p.y * q.z + p.z * q.y,
                                 p.y * q.w - p.w * q.y - p.z * q.x + p.x * q.z,
                                 p.z * q.w - p.w * q.z - p.x * q.y + p.y * q.x};
        for (int i = 0; i < 3; i++)
            stn_assert_near(2 * turned[i] / h, stn_test_series(run, STN_BALL_WX + i, t), 0.1);
    }
}
END_TEST

Suite *stn_test_suite(void) {
    TCase *cases = tcase_create("properties");
    tcase_add_loop_test(cases, test_energy_goes_into_heat, 0, 200);
    tcase_add_loop_test(cases, test_sliding_obeys_newton, 0, 60);
    tcase_add_loop_test(cases, test_coriolis_point_feels_only_the_slope, 0, 200);
    tcase_add_loop_test(cases, test_slip_ends_when_the_formula_says, 0, 200);
    tcase_add_loop_test(cases, test_stun_leaves_five_sevenths, -3, 7);
    tcase_add_test(cases, test_static_friction_catches_only_a_straight_slip);
    tcase_add_loop_test(cases, test_attitude_turns_with_the_spin, 0, lab->preset_count);
    Suite *suite = stn_suite_of("sphere", cases);
    suite_add_tcase(suite, stn_test_reference_case(lab));
    return suite;
}
