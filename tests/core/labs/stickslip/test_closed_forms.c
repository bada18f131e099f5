/* Unless a test says otherwise, m = 1 kg, k = 50 N/m, F_c = 5 N, F_s = 8 N and the belt moves at 0.1 m/s. */
#include "core/labs/stickslip/stickslip.h"
#include "support/models.h"
#include "support/suite.h"

static G_GNUC_PRINTF(1, 2) StnRun *solve(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *settings = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return stn_test_solve(&stn_stickslip_lab, settings);
}

/* A slip is an arc about x = F_c/k, of 2π − 2 atan(ΔF/(m ω v_b)), and the stop loads the spring by 2ΔF. */
static double coulomb_period(double drop, double belt_speed) {
    const double omega = sqrt(50.0);
    return (2 * STN_PI - 2 * atan(drop / (omega * belt_speed))) / omega + 2 * drop / (50 * belt_speed);
}

START_TEST(test_coulomb_period) {
    const double belt_speed = pow(10, -_i), period = coulomb_period(3, belt_speed);
    g_autoptr(StnRun) run =
        solve("law=coulomb viscous=0 belt_speed=%.17g v0=%.17g duration=%g", belt_speed, belt_speed, 4 * period);
    stn_assert_near(stn_test_result(run, STN_SLIP_RESULT_BREAKAWAY_TIME), 8 / (50 * belt_speed), 1e-11 / belt_speed);
    stn_assert_near(stn_test_result(run, STN_SLIP_RESULT_PERIOD), period, 1e-9 * period);
    stn_assert_near(run->period, 2 * STN_PI / sqrt(50.0), 1e-15);
}
END_TEST

START_TEST(test_a_million_events) {
    const double period = coulomb_period(3, 0.1);
    g_autoptr(StnRun) run = solve("law=coulomb viscous=0 v0=0.1 duration=%.17g", 1.6 + 500000.5 * period);
    ck_assert_uint_gt(run->event_count, 1000000);
    stn_assert_near(stn_test_result(run, STN_SLIP_RESULT_SLIPS), 500001, 0);
}
END_TEST

/* From x = F_c/k, v = v0 cos ωt reaches the belt's speed only if |v0| does. */
START_TEST(test_a_graze_sticks_and_a_near_miss_does_not) {
    const double margin = pow(10, -_i), omega = sqrt(50.0);
    g_autoptr(StnRun) graze = solve("law=coulomb viscous=0 x0=0.1 v0=%.17g duration=0.6", -0.1 * (1 + margin));
    ck_assert_uint_eq(graze->event_count, 1);
    ck_assert_int_eq(graze->events[0].kind, STN_BLOCK_STOP);
    const double early = acos(1 / (1 + margin)) / omega;
    stn_assert_near(graze->events[0].time, STN_PI / omega - early, 1e-9 * early / margin);

    g_autoptr(StnRun) miss = solve("law=coulomb viscous=0 x0=0.1 v0=%.17g duration=0.6", -0.1 * (1 - margin));
    ck_assert_uint_eq(miss->event_count, 0);
}
END_TEST

/* Under friction alone, the slide takes m ∫ dw/s(w). Simpson's rule in w = v0 qⁿ, which flattens the cusp. */
static double time_to_stop(double v0, double stribeck_velocity, double exponent) {
    const int intervals = 20000, n = 10;
    double sum = 0.0;
    for (int i = 0; i <= intervals; i++) {
        const double q = (double)i / intervals, weight = i == 0 || i == intervals ? 1 : 2 + 2 * (i % 2);
        sum += weight * n * v0 * pow(q, n - 1) / (5 + 3 * exp(-pow(v0 * pow(q, n) / stribeck_velocity, exponent)));
    }
    return sum / (3 * intervals);
}

START_TEST(test_stopping_through_a_cusp_or_a_narrow_hump) {
    const double exponents[] = {0.1, 0.5, 0.9, 1, 2, 3.5}, exponent = exponents[_i];
    for (int digits = 1; digits <= 7; digits += 2) {
        const double speed = pow(10, -digits);
        g_autoptr(StnRun) run = solve(
            "belt_speed=0 stiffness=0 viscous=0 v0=1 stribeck_velocity=%.17g stribeck_exponent=%g", speed, exponent);
        stn_assert_near(run->events[0].time, time_to_stop(1, speed, exponent), 1e-9);
        stn_assert_near(stn_test_result(run, STN_SLIP_RESULT_DISSIPATED), 0.5, 1e-9);
    }
}
END_TEST

/* Pushed by just F_s, the block leaves a cusp of α = ½ as m w' = ΔF (1 − exp(−u)), u = √(w/v_s). That takes
 * t = (2 m v_s/ΔF) ∫ u du/(1 − exp(−u)), and from 0 to 1 the integral is ½ + π²/6 + ln(1 − 1/e) − Li₂(1/e). */
START_TEST(test_breaking_away_from_a_cusp) {
    double dilogarithm = 0.0;
    for (int n = 1; n < 40; n++)
        dilogarithm += exp(-n) / (n * n);
    const double integral = 0.5 + STN_PI * STN_PI / 6 + log(1 - exp(-1)) - dilogarithm;
    g_autoptr(StnRun) run = solve("belt_speed=0 stiffness=0 viscous=0 stribeck_exponent=0.5 force=8.00000000002");
    stn_assert_near(stn_test_series(run, STN_BLOCK_V, 2 * 0.1 / 3 * integral), 0.1, 1e-8);
}
END_TEST

/* x = 0.08 (1 − (f exp(−s t) − s exp(−f t))/(f − s)), with the fast and slow roots of r² − b r + 50. */
START_TEST(test_heavy_damping) {
    const double b = pow(10, _i), fast = (b + sqrt(b * b - 200)) / 2, slow = 50 / fast, t = 0.1 * b;
    const double x = 0.08 * (1 - (fast * exp(-slow * t) - slow * exp(-fast * t)) / (fast - slow));
    const double v = 4 * (exp(-slow * t) - exp(-fast * t)) / (fast - slow);
    g_autoptr(StnRun) run = solve("law=coulomb belt_speed=0 force=9 viscous=%g duration=%g", b, t);
    stn_assert_near(stn_test_result(run, STN_SLIP_RESULT_X_END), x, 1e-8 * x);
    stn_assert_near(stn_test_result(run, STN_SLIP_RESULT_V_END), v, 1e-6 * v);
    stn_assert_near(stn_test_result(run, STN_SLIP_RESULT_DISSIPATED), 9 * x - 25 * x * x - 0.5 * v * v, 1e-8);
    stn_assert_near(stn_test_result(run, STN_SLIP_RESULT_STUCK_TIME), 0, 0);
    ck_assert_uint_lt(run->piece_count, 300);
}
END_TEST

/* Without inertia, P − F_c = b w = (4 + b v_b) exp(−k t/b) − b v_b. So w reaches 0 just as P reaches the limit. */
START_TEST(test_a_heavily_damped_stop_on_the_limit) {
    const double b = pow(10, _i), belt_speed = 1 / b, t = b / 50 * log(5.0);
    g_autoptr(StnRun) run = solve("law=coulomb ratio=1 force=9 viscous=%g belt_speed=%g v0=%g duration=%g", b,
                                  belt_speed, belt_speed, 2 * t);
    ck_assert_uint_eq(run->event_count, 2);
    ck_assert_int_eq(run->events[1].kind, STN_BLOCK_STOP);
    stn_assert_near(run->events[1].time, t, 1e-7 * t);
}
END_TEST

/* A block too heavy to move slides at w = −v_b, and z = −(s/σ0)(1 − exp(−σ0 v_b t/s)). */
START_TEST(test_bristles_bend_towards_the_friction_curve) {
    const bool lugre = _i == 1;
    const double level = lugre ? 5 + 3 * exp(-1) : 5, rate = 1e5 * 0.1 / level;
    g_autoptr(StnRun) run = solve("law=%s mass=1e9 fc=5 duration=0.01", lugre ? "lugre" : "dahl");
    for (int i = 0; i <= 20; i++) {
        const double t = 0.0005 * i, left = exp(-rate * t);
        stn_assert_near(stn_test_series(run, STN_SLIP_Z, t), -level / 1e5 * (1 - left), 1e-12);
        stn_assert_near(stn_test_series(run, STN_BLOCK_FRICTION, t),
                        level * (1 - left) + (lugre ? 316 * 0.1 * left : 0) + 0.05, 1e-5);
    }
}
END_TEST

/* It creeps where F_c tanh(w/ε) carries the load. */
START_TEST(test_smoothing_creeps) {
    const double smoothing = pow(10, -_i), creep = smoothing * atanh(0.6);
    g_autoptr(StnRun) run =
        solve("law=coulomb method=smooth smoothing=%g belt_speed=0 stiffness=0 viscous=0 force=3", smoothing);
    stn_assert_near(stn_test_result(run, STN_SLIP_RESULT_V_END), creep, 1e-7 * creep);
    stn_assert_near(stn_test_series(run, STN_BLOCK_FRICTION, 5.0), -3, 1e-6);
}
END_TEST

/* The first step meets no friction, so after n steps v = h (12 + 7 (n − 1)) and x = h² (5 n + 7 n (n + 1)/2). */
START_TEST(test_euler_steps_under_a_constant_force) {
    const double h = pow(10, -_i);
    g_autoptr(StnRun) run =
        solve("law=coulomb method=euler step=%g belt_speed=0 stiffness=0 viscous=0 force=12 duration=2", h);
    ck_assert_uint_le(run->piece_count, 600000);
    for (int tenths = 1; tenths <= 20; tenths++) {
        const double n = round(0.1 * tenths / h);
        stn_assert_near(stn_test_series(run, STN_BLOCK_V, n * h), h * (5 + 7 * n), 1e-9);
        stn_assert_near(stn_test_series(run, STN_BLOCK_X, n * h), h * h * (5 * n + 3.5 * n * (n + 1)), 1e-9);
    }
}
END_TEST

START_TEST(test_euler_rounds_its_number_of_steps) {
    const char *scene = "law=viscous method=euler viscous=0 stiffness=0 v0=1 step=1";
    g_autoptr(StnRun) three = solve("%s duration=2.6", scene);
    stn_assert_near(stn_test_result(three, STN_SLIP_RESULT_X_END), 3, 0);
    stn_assert_near(three->end_time, 3, 0);
    g_autoptr(StnRun) none = solve("%s duration=0.4", scene);
    stn_assert_near(stn_test_result(none, STN_SLIP_RESULT_X_END), 0, 0);
    ck_assert(!none->results[STN_SLIP_RESULT_EQUIVALENT_VISCOUS].exists);
}
END_TEST

/* At w = −0.2 m/s, which is twice the Stribeck speed. */
static const struct {
    const char *settings;
    double limit, dry;
} curves[] = {
    {"law=viscous", 0, 0},
    {"law=coulomb", 8, 5},
    {"law=dahl", 5, 5},
    {"law=stribeck stribeck_exponent=2", 8, 5 + 3 * 0.01831563888873418}, /* exp(−4) */
    {"law=lugre stribeck_exponent=2", 8, 5 + 3 * 0.01831563888873418},
    {"law=stribeck stribeck_shape=rational", 8, 5 + 3.0 / 3},
    {"law=lugre stribeck_shape=rational stribeck_exponent=2", 8, 5 + 3.0 / 5},
};

START_TEST(test_friction_curve) {
    const StnModel model = stn_test_model(&stn_stickslip_lab, curves[_i].settings);
    const StnFriction friction = stn_stickslip_friction(&model);
    stn_assert_near(friction.limit, curves[_i].limit, 1e-14);
    stn_assert_near(stn_friction_curve(&friction, -0.2), -curves[_i].dry - 0.1, 1e-14);
    stn_assert_near(stn_friction_curve(&friction, 0.0), 0, 0);
    const double rise = stn_friction_curve(&friction, -0.2 + 1e-6) - stn_friction_curve(&friction, -0.2 - 1e-6);
    stn_assert_near(stn_friction_curve_slope(&friction, -0.2), rise / 2e-6, 1e-8);
}
END_TEST

/* On a floor, P = drive·sin Ωt passes F_s = 8 N at asin(8/drive)/Ω, and at each peak after that. */
START_TEST(test_the_briefest_excess_of_a_drive_frees_the_block) {
    const double excess = pow(10, -_i);
    g_autoptr(StnRun) run = solve("belt_speed=0 stiffness=0 drive=%.17g duration=1.2", 8 * (1 + excess));
    stn_assert_near(stn_test_result(run, STN_SLIP_RESULT_BREAKAWAY_TIME), asin((1 + STN_TIE) / (1 + excess)) / 5,
                    1e-10);
    stn_assert_near(stn_test_result(run, STN_SLIP_RESULT_SLIPS), 2, 0);
    g_autoptr(StnRun) tie = solve("belt_speed=0 stiffness=0 drive=8 duration=%d", _i);
    stn_assert_near(stn_test_result(tie, STN_SLIP_RESULT_SLIPS), 0, 0);
}
END_TEST

/* On a belt, P = −k v_b t + drive·sin Ωt. The second route scans that in steps of a thousandth of a cycle. */
START_TEST(test_a_drive_frees_a_block_that_a_belt_loads) {
    const double belt = 0.8 / (1 << _i), drive = _i % 2 ? 3 : -0.5, step = 2 * G_PI / 9 / 1000;
    double t = 0;
    while (fabs(-50 * belt * t + drive * sin(9 * t)) <= 8)
        t += step;
    g_autoptr(StnRun) run =
        solve("belt_speed=%g v0=%g drive=%g drive_frequency=9 duration=%g", belt, belt, drive, t + 1);
    stn_assert_near(stn_test_result(run, STN_SLIP_RESULT_BREAKAWAY_TIME), t - step / 2, step / 2);
}
END_TEST

START_TEST(test_springs_that_keep_pace_with_the_belt_never_load_the_block) {
    g_autoptr(StnRun) run = solve("pull_stiffness=100 pull_speed=0.15 v0=0.1");
    stn_assert_near(stn_stickslip_steady_speed(&run->model), 0, 0);
    stn_assert_near(stn_test_result(run, STN_SLIP_RESULT_STUCK_TIME), 10, 0);
    ck_assert(!run->results[STN_SLIP_RESULT_STEADY_SLOPE].exists);
}
END_TEST

Suite *stn_test_suite(void) {
    TCase *tests = tcase_create("closed forms");
    tcase_add_loop_test(tests, test_coulomb_period, 0, 7);
    tcase_add_test(tests, test_a_million_events);
    tcase_add_loop_test(tests, test_a_graze_sticks_and_a_near_miss_does_not, 2, 9);
    tcase_add_loop_test(tests, test_stopping_through_a_cusp_or_a_narrow_hump, 0, 6);
    tcase_add_test(tests, test_breaking_away_from_a_cusp);
    tcase_add_loop_test(tests, test_heavy_damping, 2, 9);
    tcase_add_loop_test(tests, test_a_heavily_damped_stop_on_the_limit, 5, 9);
    tcase_add_loop_test(tests, test_bristles_bend_towards_the_friction_curve, 0, 2);
    tcase_add_loop_test(tests, test_smoothing_creeps, 1, 10);
    tcase_add_loop_test(tests, test_euler_steps_under_a_constant_force, 1, 7);
    tcase_add_test(tests, test_euler_rounds_its_number_of_steps);
    tcase_add_loop_test(tests, test_friction_curve, 0, STN_COUNT(curves));
    tcase_add_loop_test(tests, test_the_briefest_excess_of_a_drive_frees_the_block, 2, 11);
    tcase_add_loop_test(tests, test_a_drive_frees_a_block_that_a_belt_loads, 0, 9);
    tcase_add_test(tests, test_springs_that_keep_pace_with_the_belt_never_load_the_block);
    Suite *suite = suite_create("stickslip closed forms");
    suite_add_tcase(suite, tests);
    return suite;
}
