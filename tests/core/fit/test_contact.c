/* Cycles, Mindlin's loop and Hertz's fit, against closed forms and the contact lab. */
#include "core/fit/cycles.h"
#include "core/fit/indentation.h"
#include "core/fit/mindlin.h"
#include "core/labs/contact/contact.h"
#include "support/samples.h"
#include "support/suite.h"

enum { STEPS = 200 }; /* a cycle */

/* x = 100 + 2 sin θ and y = 5 + 3 sin(θ + lead), after a rest. */
static StnTestData ellipse(size_t rest, size_t rows, double lead) {
    StnTestData data = stn_test_data_new(rest + rows);
    for (size_t i = 0; i < data.count; i++) {
        const double angle = i < rest ? 0 : 2 * G_PI * (double)(i - rest) / STEPS;
        data.x[i] = 100 + 2 * sin(angle);
        data.y[i] = 5 + 3 * sin(angle + lead);
    }
    return data;
}

/* That of the inscribed polygon. */
static double ellipse_area(double lead) {
    return 6 * sin(lead) * STEPS / 2 * sin(2 * G_PI / STEPS);
}

START_TEST(test_noise_at_the_middle_makes_no_cycles) {
    g_auto(StnTestData) data = ellipse(500, 6 * STEPS + 1, 0.4);
    StnTestData stroke = {.y = data.x, .count = 500};
    stn_test_add_noise(&stroke, 0.05, 0);
    StnCycle cycles[5];
    ck_assert_uint_eq(stn_cycles_by_stroke(stn_test_samples(&data), NULL), 5);
    stn_cycles_by_stroke(stn_test_samples(&data), cycles);
    for (int i = 0; i < 5; i++) {
        stn_assert_near(stn_cycle_area(stn_test_samples(&data), cycles[i]), ellipse_area(0.4),
                        1e-5); /* a row's chord */
        stn_assert_near(stn_cycle_amplitude(data.x, cycles[i]), 2, 1e-12);
    }
}
END_TEST

START_TEST(test_one_loop_counts_only_if_it_closes) {
    g_auto(StnTestData) data = ellipse(0, STEPS, -0.4);
    StnCycle cycle;
    ck_assert_uint_eq(stn_cycles_by_stroke(stn_test_samples(&data), &cycle), 1);
    stn_assert_near(stn_cycle_area(stn_test_samples(&data), cycle), ellipse_area(-0.4), 1e-12);
    ck_assert_uint_eq(stn_cycles_by_stroke((StnSamples){data.x, data.y, 3 * STEPS / 4}, NULL), 0);
}
END_TEST

/* With the last period's closing row, without it, and with half a period more. */
START_TEST(test_periods_give_the_lag_and_the_mean) {
    static const size_t rows[] = {3 * STEPS + 1, (size_t)3 * STEPS, 3 * STEPS + STEPS / 2};
    static const double leads[] = {12, -170, 179};
    g_auto(StnTestData) data = ellipse(0, rows[_i], leads[_i] * STN_DEGREE);
    double times[4 * STEPS];
    for (size_t i = 0; i < data.count; i++)
        times[i] = 18 + 0.1 * (double)i;
    StnCycle cycles[3];
    ck_assert_uint_eq(stn_cycles_by_period(times, data.count, 20, NULL), 3);
    stn_cycles_by_period(times, data.count, 20, cycles);
    ck_assert_uint_eq(cycles[2].first, (size_t)2 * STEPS);
    stn_assert_near(stn_cycle_lag(times, data.y, data.x, cycles[2], 20), leads[_i], 1e-9);
    stn_assert_near(stn_cycle_mean(times, data.y, cycles[1]), 5, 1e-12);
    ck_assert_uint_eq(stn_cycles_by_period(times, data.count, 1e-9, NULL), 0);
    ck_assert_uint_eq(stn_cycles_by_period(times, data.count, 100, NULL), 0);
}
END_TEST

/* The lab's loss is good to 1e-3 at its 512 steps a cycle. */
START_TEST(test_matched_loop_is_the_labs_contact) {
    static const char *const scenes[] = {"fluctuation=0 force_amplitude=150e-6", "fluctuation=0 force_amplitude=40e-6",
                                         "fluctuation=0 control=displacement displacement_amplitude=45e-9"};
    g_autoptr(StnRun) run = stn_test_solve(&stn_contact_lab, scenes[_i]);
    const StnContactHertz hertz = stn_contact_hertz(run->model.values);
    const double force = stn_test_result(run, STN_CONTACT_RESULT_Q_MAX);
    const double reach = stn_test_result(run, STN_CONTACT_RESULT_DELTA_MAX);
    const StnMindlin match = stn_mindlin_match(force, reach, stn_test_result(run, STN_CONTACT_RESULT_DISSIPATION));
    stn_assert_near(match.slip_force / hertz.slip_force, 1, 1e-3);
    stn_assert_near(match.slip_displacement / hertz.slip_displacement, 1, 1e-3);
    for (int t = 36; t < 45; t++) /* the second cycle's way up */
        stn_assert_near(stn_mindlin_force(match, reach, stn_test_series(run, STN_CONTACT_DELTA, t)),
                        stn_test_series(run, STN_CONTACT_TANGENTIAL, t), 1e-3 * force);
}
END_TEST

/* P = baseline + 2 (d − contact)^exponent, for d up to 10. */
static StnTestData loading(double contact, double baseline, double exponent) {
    StnTestData data = stn_test_data_new(201);
    for (size_t i = 0; i < data.count; i++) {
        data.x[i] = 0.05 * (double)i;
        data.y[i] = baseline + 2 * pow(fmax(data.x[i] - contact, 0), exponent);
    }
    return data;
}

static StnHertzFit hertz_of(const StnTestData *data, StnOrigin origin) {
    StnHertzFit fit;
    ck_assert_int_eq(stn_hertz_fit(stn_test_samples(data), origin, NULL, &fit), STN_OK);
    return fit;
}

START_TEST(test_contact_point_and_baseline_are_found) {
    static const double contacts[] = {-3, 0.5, 6.02, 9.5};
    g_auto(StnTestData) data = loading(contacts[_i], -40, 1.5);
    const StnHertzFit fit = hertz_of(&data, STN_ORIGIN_AUTO);
    ck_assert(fit.shifted);
    stn_assert_near(fit.contact.value, contacts[_i], 1e-6);
    stn_assert_near(fit.baseline.value, -40, 1e-6);
    stn_assert_near(fit.stiffness.value, 2, 1e-6);
}
END_TEST

START_TEST(test_true_zeros_are_kept_unless_asked) {
    g_auto(StnTestData) data = loading(0, 0, 1.5);
    stn_test_add_noise(&data, 0.1 * _i, 0);
    const StnHertzFit fit = hertz_of(&data, STN_ORIGIN_AUTO);
    ck_assert(!fit.shifted && hertz_of(&data, STN_ORIGIN_FITTED).shifted);
    stn_assert_near(fit.stiffness.value, 2, 3 * fit.stiffness.uncertainty + 1e-12);
}
END_TEST

START_TEST(test_cone_shows_in_the_exponent) {
    g_auto(StnTestData) data = loading(4, 1, 2);
    stn_assert_near(hertz_of(&data, STN_ORIGIN_AUTO).exponent.value, 2, 1e-6);
}
END_TEST

/* As for a decay: the rms of 180 errors over their uncertainties. */
START_TEST(test_uncertainties_match_the_scatter) {
    enum { TRIALS = 60 };
    double squares = 0;
    for (int seed = 0; seed < TRIALS; seed++) {
        g_auto(StnTestData) data = loading(4, 1, 1.5);
        stn_test_add_noise(&data, 0.3, seed);
        const StnHertzFit fit = hertz_of(&data, STN_ORIGIN_AUTO);
        squares += pow((fit.stiffness.value - 2) / fit.stiffness.uncertainty, 2) +
                   pow((fit.contact.value - 4) / fit.contact.uncertainty, 2) +
                   pow((fit.baseline.value - 1) / fit.baseline.uncertainty, 2);
    }
    stn_assert_near(sqrt(squares / (3 * TRIALS)), 1, 0.25);
}
END_TEST

/* A ramp to row 50, a hold, and then a higher ramp after a dip. */
START_TEST(test_first_loading_ends_at_the_first_peak) {
    g_auto(StnTestData) data = stn_test_data_new(150);
    for (size_t i = 0; i < data.count; i++)
        data.y[i] = i < 80 ? fmin((double)i, 50) : (double)i - 70;
    ck_assert_uint_eq(stn_first_loading(stn_test_samples(&data)), 51);
}
END_TEST

/* The greatest tension is at a³ = 1/4, and the curve ends at 5/9 of it. */
START_TEST(test_adhesive_curve_has_its_landmarks) {
    const StnHertzFit fit = {.stiffness = {2}, .contact = {4}, .baseline = {1}};
    double depth = NAN, load = NAN;
    stn_jkr_point(&fit, 9, cbrt(0.25), &depth, &load);
    stn_assert_near(load, 1 - 9, 1e-12);
    stn_jkr_point(&fit, 9, STN_JKR_LAST_RADIUS, &depth, &load);
    stn_assert_near(load, 1 - 5, 1e-3);
    stn_jkr_point(&fit, 9, 1e4, &depth, &load);
    stn_assert_near(load / stn_hertz_load(&fit, depth), 1, 1e-9);
}
END_TEST

Suite *stn_test_suite(void) {
    TCase *cases = tcase_create("contact");
    tcase_add_test(cases, test_noise_at_the_middle_makes_no_cycles);
    tcase_add_test(cases, test_one_loop_counts_only_if_it_closes);
    tcase_add_loop_test(cases, test_periods_give_the_lag_and_the_mean, 0, 3);
    tcase_add_loop_test(cases, test_matched_loop_is_the_labs_contact, 0, 3);
    tcase_add_loop_test(cases, test_contact_point_and_baseline_are_found, 0, 4);
    tcase_add_loop_test(cases, test_true_zeros_are_kept_unless_asked, 0, 3);
    tcase_add_test(cases, test_cone_shows_in_the_exponent);
    tcase_add_test(cases, test_uncertainties_match_the_scatter);
    tcase_add_test(cases, test_first_loading_ends_at_the_first_peak);
    tcase_add_test(cases, test_adhesive_curve_has_its_landmarks);
    return stn_suite_of("fits of a contact", cases);
}
