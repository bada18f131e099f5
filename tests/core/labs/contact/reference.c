/* The reference table, and the closed forms of Hertz, Cattaneo and Mindlin. */
#include "support/reference.h"
#include "core/labs/contact/contact.h"
#include "support/models.h"
#include "support/suite.h"

enum { RINGS = 2000 };

static double hertz_shape(double z, double r) {
    return sqrt(fmax(z * z - r * r, 0.0));
}

/* A uniform shift of a disc of radius a meets the stiffness 2E*a normally, and 8Ga/(2 − ν) tangentially. */
START_TEST(test_first_stiffnesses_are_those_of_a_flat_punch) {
    g_autoptr(StnRun) run = stn_test_solve(&stn_contact_lab, "phase=0 modulus=7e10 poisson=0.25");
    const double a = stn_test_result(run, STN_CONTACT_RESULT_CONTACT_RADIUS), t = 1e-6;
    const double normal = (stn_test_series(run, STN_CONTACT_NORMAL, t) - 1e-3) /
                          (stn_test_series(run, STN_CONTACT_DEPTH, t) - stn_test_series(run, STN_CONTACT_DEPTH, 0));
    const double tangential =
        stn_test_series(run, STN_CONTACT_TANGENTIAL, t) / stn_test_series(run, STN_CONTACT_DELTA, t);
    stn_assert_near(normal / (2 * a * 7e10 / (1 - 0.25 * 0.25)), 1, 1e-6);
    stn_assert_near(tangential / (8 * a * 7e10 / (2 * 1.25) / (2 - 0.25)), 1, 1e-6);
}
END_TEST

/* After a reversal at q₀ the stick radius is b, with b³ = 1 − (q₀ − q)/2; before it, b = 1 and c³ = 1 − q. Then
 * δ = δ*(2b² − c² − 1) and τ = μp₀(2D(b) − D(c) − D(1)), where D is Hertz's profile. */
START_TEST(test_steady_load_follows_cattaneo_and_mindlin) {
    g_autoptr(StnRun) run = stn_test_solve(&stn_contact_lab, "fluctuation=0 force_amplitude=180e-6");
    const StnContactHertz hertz = stn_contact_hertz(run->model.values);
    const double t = 0.3 + 0.7 * _i, peak = 0.9 * fmin(t / 5, 1), q = t < 5 ? peak : 0.9 * (2 - t / 5);
    const double c = cbrt(1 - peak), b = cbrt(1 - (peak - q) / 2);
    stn_assert_near(stn_test_series(run, STN_CONTACT_TANGENTIAL, t) / 200e-6, q, 1e-13);
    stn_assert_near(stn_test_series(run, STN_CONTACT_DELTA, t) / hertz.slip_displacement, 2 * b * b - c * c - 1, 1e-13);
    stn_assert_near(stn_test_series(run, STN_CONTACT_STICK_RADIUS, t) / hertz.radius, t < 5 ? c : b, 1e-13);
    for (int i = -10; i <= 10; i++) {
        const double r = 0.11 * i, radius = r * hertz.radius;
        double p = 0, tau = 0;
        stn_contact_profile(run, t, &radius, 1, &p, &tau);
        stn_assert_near(p / hertz.peak_pressure, hertz_shape(1, r), 1e-13);
        stn_assert_near(tau / (0.2 * hertz.peak_pressure),
                        2 * hertz_shape(b, r) - hertz_shape(c, r) - hertz_shape(1, r), 1e-12);
    }
}
END_TEST

START_TEST(test_mindlin_loss_agrees_with_its_textbook_form) {
    const StnModel model = stn_model_default(&stn_contact_lab);
    const double a = stn_contact_hertz(model.values).radius, shear_modulus = 2.4e9 / (2 * 1.34);
    const double q = 0.2 * _i, c = cbrt(1 - q);
    const double loss =
        9 * (2 - 0.34) * 200e-6 * 200e-6 / (10 * shear_modulus * a) * (1 - pow(c, 5) - 5 * q / 6 * (1 + c * c));
    stn_assert_near(stn_contact_mindlin_loss(model.values, q * 200e-6), loss, 1e-9 * loss);
    ck_assert(isnan(stn_contact_mindlin_loss(model.values, 200.001e-6)));
}
END_TEST

START_TEST(test_small_loops_keep_their_digits) {
    StnModel model = stn_test_model(&stn_contact_lab, "fluctuation=0 wave=sine");
    const double q = pow(1e-3, _i);
    model.values[STN_CONTACT_FORCE_AMPLITUDE] = q * 200e-6;
    g_autoptr(StnRun) run = stn_test_solve_model(&model);
    const double mindlin = stn_contact_mindlin_loss(model.values, q * 200e-6);
    stn_assert_near(stn_test_result(run, STN_CONTACT_RESULT_DISSIPATION) / mindlin, 1, 1e-9);
    const double delta = -expm1(log1p(-q) * 2 / 3) * stn_contact_hertz(model.values).slip_displacement;
    stn_assert_near(stn_test_result(run, STN_CONTACT_RESULT_DELTA_MAX) / delta, 1, 1e-12);
}
END_TEST

/* Mindlin's loop at q = 1 has the area (4/5) μP δ*; sliding adds a rectangle 2μP high and 2(x₀ − δ*) wide. */
START_TEST(test_sliding_adds_a_rectangle) {
    StnModel model = stn_test_model(&stn_contact_lab, "fluctuation=0 control=displacement wave=sine");
    const StnContactHertz hertz = stn_contact_hertz(model.values);
    const double reach = pow(10, 0.1 + _i);
    model.values[STN_CONTACT_DISPLACEMENT_AMPLITUDE] = reach * hertz.slip_displacement;
    g_autoptr(StnRun) run = stn_test_solve_model(&model);
    const double area = (0.8 + 4 * (reach - 1)) * hertz.slip_force * hertz.slip_displacement;
    stn_assert_near(stn_test_result(run, STN_CONTACT_RESULT_DISSIPATION) / area, 1, 1e-6);
    stn_assert_near(stn_test_result(run, STN_CONTACT_RESULT_GROSS_SLIP_TIME) / (asin(1 / reach) * 10 / STN_PI), 1,
                    1e-9);
}
END_TEST

/* A very soft rig is force control that survives gross slip: the sphere slides by C(y − P), in the diagram's units.
 * Here y − P = r sin θ − 1 and P = 1 + ε cos(θ + α), so that the heat is C ∫ P r cos θ dθ from sin θ = 1/r to 1. */
START_TEST(test_brief_slide_through_a_soft_rig) {
    StnModel model =
        stn_test_model(&stn_contact_lab, "control=displacement wave=sine fluctuation=0.8 rig_compliance=1000 "
                                         "modulus=1e16 radius=1 cycles=1");
    const double force = stn_contact_hertz(model.values).slip_force;
    const double amplitude = 0.6 + ldexp(1e-4, _i), r = hypot(amplitude, 0.8), alpha = atan2(0.8, amplitude);
    model.values[STN_CONTACT_DISPLACEMENT_AMPLITUDE] = amplitude * force * 1000;
    g_autoptr(StnRun) run = stn_test_solve_model(&model);
    const double from = asin(1 / r), to = STN_PI / 2;
    const double swing = (to - from) * cos(alpha) / 2 + (sin(2 * to + alpha) - sin(2 * from + alpha)) / 4;
    const double heat = 1000 * force * force * (r - 1 + 0.8 * r * swing);
    stn_assert_near(stn_test_series(run, STN_CONTACT_HEAT, 10) / heat, 1, 1e-4);
}
END_TEST

/* Under sines, the least of μP − |Q| is μ preload less the length of the sum of two phasors. */
START_TEST(test_core_and_sliding_amplitude_under_sines) {
    StnModel model = stn_test_model(&stn_contact_lab, "wave=sine fluctuation=0.6 force_amplitude=60e-6");
    model.values[STN_CONTACT_PHASE] = 37.0 * _i;
    const double along = fabs(0.6 * cos(37.0 * _i * STN_DEGREE)), across = 0.6 * sin(37.0 * _i * STN_DEGREE);
    g_autoptr(StnRun) run = stn_test_solve_model(&model);
    stn_assert_near(stn_test_result(run, STN_CONTACT_RESULT_STICK_RADIUS) / stn_contact_hertz(model.values).radius,
                    cbrt(1 - hypot(along + 0.3, across)), 1e-13);
    stn_assert_near(stn_contact_sliding_amplitude(model.values) / 200e-6, sqrt(1 - across * across) - along, 1e-13);
}
END_TEST

/* 0.9 sin θ = 1 + 0.5 cos θ */
START_TEST(test_force_control_ends_at_gross_slip) {
    g_autoptr(StnRun) run = stn_test_solve(&stn_contact_lab, "wave=sine fluctuation=0.5 force_amplitude=180e-6");
    const double angle = atan2(0.5, 0.9) + asin(1 / hypot(0.9, 0.5));
    stn_assert_near(run->end_time, angle * 10 / STN_PI, 1e-10); /* the tie moves it by 1e-11 */
    stn_assert_near(stn_test_result(run, STN_CONTACT_RESULT_GROSS_SLIP_TIME), run->end_time, 0);
    stn_assert_near(stn_test_series(run, STN_CONTACT_STICK_RADIUS, run->end_time), 0, 0);

    double radii[RINGS], p[RINGS], tau[RINGS];
    for (int i = 0; i < RINGS; i++)
        radii[i] = 3e-6 * i / RINGS;
    stn_contact_profile(run, INFINITY, radii, RINGS, p, tau);
    for (int i = 0; i < RINGS; i++)
        stn_assert_near(tau[i], 0.2 * p[i], 1e-14 * p[0]);
}
END_TEST

Suite *stn_test_suite(void) {
    TCase *forms = tcase_create("closed forms");
    tcase_add_test(forms, test_first_stiffnesses_are_those_of_a_flat_punch);
    tcase_add_loop_test(forms, test_steady_load_follows_cattaneo_and_mindlin, 0, 21);
    tcase_add_loop_test(forms, test_mindlin_loss_agrees_with_its_textbook_form, 1, 6);
    tcase_add_loop_test(forms, test_small_loops_keep_their_digits, 1, 9);
    tcase_add_loop_test(forms, test_sliding_adds_a_rectangle, 0, 7);
    tcase_add_loop_test(forms, test_brief_slide_through_a_soft_rig, 0, 8);
    tcase_add_loop_test(forms, test_core_and_sliding_amplitude_under_sines, 0, 10);
    tcase_add_test(forms, test_force_control_ends_at_gross_slip);

    Suite *suite = suite_create("contact reference");
    suite_add_tcase(suite, stn_test_reference_case(&stn_contact_lab));
    suite_add_tcase(suite, forms);
    return suite;
}
