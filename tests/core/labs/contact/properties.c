/* What holds for any load. The loop index seeds each scene. */
#include "core/labs/contact/contact.h"
#include "support/models.h"
#include "support/suite.h"

enum { SCENES = 40, RINGS = 1000, INSTANTS = 20 };

/* Under displacement control, some of these slide. */
static StnModel random_model(GRand *random) {
    StnModel model = stn_model_default(&stn_contact_lab);
    double *values = model.values;
    values[STN_CONTACT_CONTROL] = g_rand_boolean(random);
    values[STN_CONTACT_WAVE] = g_rand_boolean(random);
    values[STN_CONTACT_PHASE] = g_rand_double_range(random, -360, 360);
    values[STN_CONTACT_FLUCTUATION] = g_rand_double_range(random, 0, 0.95);
    values[STN_CONTACT_MU] = g_rand_double_range(random, 0.05, 1);
    values[STN_CONTACT_RIG_COMPLIANCE] = g_rand_boolean(random) ? stn_test_log_uniform(random, 1e-5, 1e-3) : 0;
    values[STN_CONTACT_CYCLES] = 3;
    const double most = values[STN_CONTACT_CONTROL] == STN_CONTACT_BY_FORCE ? 1 : 3;
    values[stn_contact_amplitude_param(values)] =
        stn_contact_sliding_amplitude(values) * stn_test_log_uniform(random, 0.05, most);
    return model;
}

static StnRun *random_run(int seed) {
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    const StnModel model = random_model(random);
    return stn_test_solve_model(&model);
}

static double instant(const StnRun *run, int i) {
    return run->end_time * (i + 0.37) / INSTANTS;
}

static double loop_scale(const StnRun *run) {
    return stn_test_result(run, STN_CONTACT_RESULT_Q_MAX) * stn_test_result(run, STN_CONTACT_RESULT_DELTA_MAX);
}

START_TEST(test_tractions_obey_coulomb_and_carry_the_loads) {
    g_autoptr(StnRun) run = random_run(_i);
    const double mu = run->model.values[STN_CONTACT_MU];
    for (int i = 0; i < INSTANTS; i++) {
        double now[STN_MAX_SERIES], radii[RINGS], p[RINGS], tau[RINGS];
        stn_run_sample(run, instant(run, i), STN_ALL, now);
        const double a = now[STN_CONTACT_CONTACT_RADIUS];
        for (int j = 0; j < RINGS; j++) /* r = a sin θ takes the root out of the rim */
            radii[j] = a * sin(0.5 * STN_PI * (j + 0.5) / RINGS);
        stn_contact_profile(run, instant(run, i), radii, RINGS, p, tau);

        double normal = 0, tangential = 0;
        for (int j = 0; j < RINGS; j++) {
            if (radii[j] > now[STN_CONTACT_STICK_RADIUS])
                stn_assert_near(fabs(tau[j]), mu * p[j], 1e-10 * p[0]);
            else
                stn_assert_near(tau[j], 0, mu * p[j] + 1e-10 * p[0]);
            const double area = STN_PI * STN_PI * radii[j] * sqrt(a * a - radii[j] * radii[j]) / RINGS;
            normal += p[j] * area;
            tangential += tau[j] * area;
        }
        stn_assert_near(normal, now[STN_CONTACT_NORMAL], 1e-6 * normal);
        stn_assert_near(tangential, now[STN_CONTACT_TANGENTIAL], 1e-4 * mu * normal); /* roots remain inside */
    }
}
END_TEST

/* Heat comes from friction and slip, work from Q and δ, and the stored energy from the state. The steps are of second
 * order, and a tenth of the reference table's tolerance is asked. */
START_TEST(test_energy_balances) {
    g_autoptr(StnRun) run = random_run(_i);
    double heat = 0;
    for (int i = 0; i < INSTANTS; i++) {
        double now[STN_MAX_SERIES];
        stn_run_sample(run, instant(run, i), STN_ALL, now);
        stn_assert_near(now[STN_CONTACT_POTENTIAL] + now[STN_CONTACT_HEAT], now[STN_CONTACT_WORK],
                        1e-4 * now[STN_CONTACT_WORK]);
        ck_assert_double_ge(now[STN_CONTACT_HEAT], heat);
        heat = now[STN_CONTACT_HEAT];
    }
}
END_TEST

START_TEST(test_heat_is_the_area_of_the_loop_from_cycle_two) {
    enum { SAMPLES = 4000 };
    g_autoptr(StnRun) run = random_run(_i);
    double before[STN_MAX_SERIES], now[STN_MAX_SERIES], area = 0;
    stn_run_sample(run, 20, STN_ALL, before);
    const double stored = before[STN_CONTACT_POTENTIAL];
    for (int i = 1; i <= SAMPLES; i++) {
        stn_run_sample(run, 20 + 20.0 * i / SAMPLES, STN_ALL, now);
        area += 0.5 * (now[STN_CONTACT_TANGENTIAL] + before[STN_CONTACT_TANGENTIAL]) *
                (now[STN_CONTACT_DELTA] - before[STN_CONTACT_DELTA]);
        memcpy(before, now, sizeof now);
    }
    const double tolerance = 1e-4 * area + 1e-6 * loop_scale(run);
    stn_assert_near(stn_test_result(run, STN_CONTACT_RESULT_HEAT), area, tolerance);
    stn_assert_near(stn_test_result(run, STN_CONTACT_RESULT_DISSIPATION), area, tolerance);
    stn_assert_near(now[STN_CONTACT_POTENTIAL], stored, 1e-12 * loop_scale(run));
}
END_TEST

START_TEST(test_input_is_followed) {
    g_autoptr(StnRun) run = random_run(_i);
    const double *values = run->model.values, amplitude = values[stn_contact_amplitude_param(values)];
    const int input = values[STN_CONTACT_CONTROL] == STN_CONTACT_BY_FORCE ? STN_CONTACT_TANGENTIAL : STN_CONTACT_X;
    for (int i = 0; i < INSTANTS; i++) {
        const double t = instant(run, i), sine = sin(STN_PI * t / 10);
        const double wave = values[STN_CONTACT_WAVE] == STN_CONTACT_SINE ? sine : asin(sine) * 2 / STN_PI;
        stn_assert_near(stn_test_series(run, input, t), amplitude * wave, 1e-12 * amplitude);
    }
}
END_TEST

START_TEST(test_loss_repeats_every_half_turn_of_phase) {
    g_autoptr(StnRun) run = random_run(_i);
    StnModel model = run->model;
    model.values[STN_CONTACT_PHASE] += 180;
    g_autoptr(StnRun) opposite = stn_test_solve_model(&model);
    const double loss = stn_test_result(run, STN_CONTACT_RESULT_DISSIPATION);
    stn_assert_near(stn_test_result(opposite, STN_CONTACT_RESULT_DISSIPATION), loss, 1e-4 * loss);
}
END_TEST

/* Twice the lengths, four times the forces, at the same stresses. */
START_TEST(test_rescaling) {
    g_autoptr(StnRun) run = random_run(_i);
    StnModel model = run->model;
    model.values[STN_CONTACT_RADIUS] *= 2;
    model.values[STN_CONTACT_DISPLACEMENT_AMPLITUDE] *= 2;
    model.values[STN_CONTACT_PRELOAD] *= 4;
    model.values[STN_CONTACT_FORCE_AMPLITUDE] *= 4;
    model.values[STN_CONTACT_RIG_COMPLIANCE] /= 2;
    model.values[STN_CONTACT_PERIOD] *= 7;
    g_autoptr(StnRun) large = stn_test_solve_model(&model);
    static const int powers[][2] = {{STN_CONTACT_RESULT_DISSIPATION, 3}, {STN_CONTACT_RESULT_Q_MAX, 2},
                                    {STN_CONTACT_RESULT_DELTA_MAX, 1},   {STN_CONTACT_RESULT_STICK_RADIUS, 1},
                                    {STN_CONTACT_RESULT_PHASE_LAG, 0},   {STN_CONTACT_RESULT_TRACTION_END, 0}};
    for (size_t i = 0; i < STN_COUNT(powers); i++) {
        const double expected = ldexp(stn_test_result(run, powers[i][0]), powers[i][1]);
        stn_assert_near(stn_test_result(large, powers[i][0]), expected, 1e-9 * fabs(expected));
    }
}
END_TEST

START_TEST(test_more_cycles_leave_the_past_unchanged) {
    g_autoptr(StnRun) longer = random_run(_i);
    StnModel model = longer->model;
    model.values[STN_CONTACT_CYCLES] = 1 + _i % 2;
    g_autoptr(StnRun) run = stn_test_solve_model(&model);
    for (int i = 0; i < INSTANTS; i++)
        for (int series = 0; series < STN_CONTACT_SERIES_COUNT; series++)
            stn_assert_near(stn_test_series(longer, series, instant(run, i)),
                            stn_test_series(run, series, instant(run, i)), 0);
}
END_TEST

/* The fit takes a short cut through the first cycle of its runs. */
START_TEST(test_fit_is_that_of_fresh_runs) {
    g_autoptr(GRand) random = g_rand_new_with_seed(_i);
    StnModel model = random_model(random);
    model.values[STN_CONTACT_CYCLES] = _i % 4 == 0 ? 1 : 8;
    g_autoptr(StnRun) run = stn_test_solve_model(&model);
    const StnContactFit *fit = stn_contact_fit(run);
    const int amplitude = stn_contact_amplitude_param(model.values);
    bool fits = true;
    double residuals = 0, moment = 0;
    for (int i = 0; i < STN_CONTACT_FIT_POINTS; i++) {
        model.values[amplitude] = run->model.values[amplitude] * (9 + 2 * i) / 15;
        g_autoptr(StnRun) fresh = stn_test_solve_model(&model);
        const double q_max = stn_test_result(fresh, STN_CONTACT_RESULT_Q_MAX);
        const double loss = stn_test_result(fresh, STN_CONTACT_RESULT_DISSIPATION);
        fits = fits && stn_test_result(fresh, STN_CONTACT_RESULT_GROSS_SLIP) == 0 && loss > 1e-5 * loop_scale(fresh);
        if (fit) {
            stn_assert_near(fit->q_max[i], q_max, 1e-9 * q_max);
            stn_assert_near(fit->dissipation[i], loss, 1e-6 * loss); /* Gauss's rule meets other links */
            const double residual = log(fit->dissipation[i]) - fit->intercept - fit->slope * log(fit->q_max[i]);
            residuals += residual;
            moment += residual * log(fit->q_max[i]);
        }
    }
    ck_assert_int_eq(fit != NULL, fits);
    stn_assert_near(residuals, 0, 1e-11); /* the normal equations */
    stn_assert_near(moment, 0, 1e-10);
}
END_TEST

Suite *stn_test_suite(void) {
    TCase *properties = tcase_create("properties");
    tcase_add_loop_test(properties, test_tractions_obey_coulomb_and_carry_the_loads, 0, SCENES);
    tcase_add_loop_test(properties, test_energy_balances, 0, SCENES);
    tcase_add_loop_test(properties, test_heat_is_the_area_of_the_loop_from_cycle_two, 0, SCENES);
    tcase_add_loop_test(properties, test_input_is_followed, 0, SCENES);
    tcase_add_loop_test(properties, test_loss_repeats_every_half_turn_of_phase, 0, SCENES);
    tcase_add_loop_test(properties, test_rescaling, 0, SCENES);
    tcase_add_loop_test(properties, test_more_cycles_leave_the_past_unchanged, 0, SCENES);
    tcase_add_loop_test(properties, test_fit_is_that_of_fresh_runs, 0, SCENES);

    Suite *suite = suite_create("contact properties");
    suite_add_tcase(suite, properties);
    return suite;
}
