/* The fit of a decay, on motions from the oscillator lab's solver. */
#include "core/fit/decay.h"
#include "support/samples.h"
#include "support/suite.h"

static const StnFreeOscillator examples[STN_DECAY_MODELS] = {
    [STN_DECAY_DRY] = {.start = 1, .velocity = 2, .centre = 3, .omega = 6, .threshold = 0.04},
    [STN_DECAY_VISCOUS] = {.start = 1, .velocity = 2, .centre = 3, .omega = 6, .rate = 0.4},
    [STN_DECAY_BOTH] = {.start = 1, .velocity = 2, .centre = 3, .omega = 6, .rate = 0.25, .threshold = 0.015},
};

static const StnDecayView position = {STN_SIGNAL_POSITION, true, true};

static StnDecayFit fit_of(const StnTestData *data) {
    StnDecayFit fit;
    ck_assert_int_eq(stn_decay_fit(stn_test_samples(data), position, NULL, &fit), STN_OK);
    return fit;
}

/* Under-, critically and overdamped; thrown, released and stuck from the start. */
START_TEST(test_closed_form_is_the_labs_motion) {
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int i = 0; i < 300; i++) {
        const double omega = stn_test_log_uniform(random, 1, 20);
        const double rates[] = {0, 0.02, g_rand_double(random), 1, 1 + 3 * g_rand_double(random)};
        const StnFreeOscillator oscillator = {.start = g_rand_double_range(random, -1, 1),
                                              .velocity = i % 3 ? omega * g_rand_double_range(random, -3, 3) : 0,
                                              .centre = 2,
                                              .signal = (StnSignal)(i % 4 % 3),
                                              .omega = omega,
                                              .rate = omega * rates[i % 5],
                                              .threshold = i % 7 ? stn_test_log_uniform(random, 0.005, 1) : 0};
        g_auto(StnTestData) data = stn_test_decay(oscillator, 8, 60);
        const StnSwings swings = stn_swings(&oscillator);
        double worst = 0;
        for (size_t row = 0; row < data.count; row++) {
            double x = NAN;
            stn_swings_sample(&swings, &data.x[row], 1, &x);
            double stepped = NAN;
            stn_nonlinear_sample(&oscillator, &(StnSwingState){0}, 100000, &data.x[row], 1, &stepped);
            const double size = pow(omega, oscillator.signal), error = fabs(x - data.y[row]) / size;
            worst = error <= worst ? worst : error;
            ck_assert_msg(fabs(stepped - x) < 1e-7 * size, "the steps of motion %d are off by %g", i, stepped - x);
        }
        ck_assert_msg(worst < 1e-9, "motion %d is off by %g", i, worst);
    }
}
END_TEST

/* Without friction, a pendulum let go at 90° has the period 4 K(1/√2)/ω, and K(1/√2) = Γ(1/4)²/(4√π). With drag alone,
 * a spring's turns A and B have (1 + 2cA) exp(−2cA) = (1 − 2cB) exp(2cB). */
START_TEST(test_steps_follow_a_pendulum_and_quadratic_drag) {
    StnSwingState state = {0};
    const StnFreeOscillator pendulum = {.start = G_PI, .omega = 3, .softening = 0.25};
    for (int turn = 0; turn < 20; turn++)
        ck_assert(stn_nonlinear_next_turn(&pendulum, &state));
    stn_assert_near(state.t, 10 * pow(tgamma(0.25), 2) / sqrt(G_PI) / 3, 1e-5);
    stn_assert_near(state.x, G_PI, 1e-5);

    state = (StnSwingState){0};
    ck_assert(stn_nonlinear_next_turn(&(StnFreeOscillator){.start = 1, .omega = 3, .drag = 0.4}, &state));
    stn_assert_near((1 + 0.8 * state.x) * exp(-0.8 * state.x), 1.8 * exp(-0.8), 1e-7);
}
END_TEST

START_TEST(test_exact_data_give_their_model_back) {
    const StnFreeOscillator truth = examples[_i];
    g_auto(StnTestData) data = stn_test_decay(truth, 10, 200);
    const StnDecayFit fit = fit_of(&data);
    ck_assert_int_eq(fit.verdict, _i);
    const StnDecayModel *model = &fit.best;
    stn_assert_near(model->omega.value, truth.omega, 1e-7);
    stn_assert_near(model->rate.value, truth.rate, 1e-7);
    stn_assert_near(model->deceleration.value, 36 * truth.threshold, 1e-7);
    stn_assert_near(model->centre.value, truth.centre, 1e-7);
    stn_assert_near(model->oscillator.velocity, truth.velocity, 1e-6);
}
END_TEST

/* The least squares can be no more than those of the true parameters. Times are whole numbers on a late clock. */
START_TEST(test_search_finds_the_least_squares_at_any_scale) {
    g_autoptr(GRand) random = g_rand_new_with_seed(_i);
    const int kind = _i % STN_DECAY_MODELS;
    const double swings = stn_test_log_uniform(random, 4, 30), phase = g_rand_double_range(random, 0, 2 * G_PI);
    const StnFreeOscillator truth = {
        .start = cos(phase),
        .velocity = G_PI * sin(phase),
        .omega = G_PI,
        .rate = kind == STN_DECAY_DRY ? 0 : (kind == STN_DECAY_BOTH ? 1.5 : 3) / swings,
        .threshold = kind == STN_DECAY_VISCOUS ? 0 : (kind == STN_DECAY_BOTH ? 0.22 : 0.5) / swings};
    g_auto(StnTestData) data = stn_test_decay(truth, swings * stn_test_log_uniform(random, 1, 3), 300);
    const double noise = stn_test_add_noise(&data, 0.004, _i), size = stn_test_log_uniform(random, 1e-9, 1e9);
    const double tick = data.x[1] / 7;
    for (size_t i = 0; i < data.count; i++) {
        data.x[i] = 1.7e12 + round(data.x[i] / tick);
        data.y[i] = size * (data.y[i] + 50);
    }
    const StnDecayFit fit = fit_of(&data);
    ck_assert_double_le(fit.springs[kind].rms, size * noise);
    ck_assert_double_le(fit.springs[STN_DECAY_BOTH].rms,
                        fmin(fit.springs[STN_DECAY_DRY].rms, fit.springs[STN_DECAY_VISCOUS].rms));
    ck_assert_int_eq(fit.verdict, kind);
    stn_assert_near(fit.springs[kind].omega.value / tick, G_PI, 0.02);
}
END_TEST

/* After hundreds of swings, one more or less hardly shows but in the side on which it rests. */
START_TEST(test_long_rest_is_fitted_on_its_own_side) {
    const StnFreeOscillator truth = {.start = 1, .omega = G_PI, .threshold = 0.5 / (90.3 + 23.37 * _i)};
    g_auto(StnTestData) data = stn_test_decay(truth, 400, 900);
    const double noise = stn_test_add_noise(&data, 0.001, _i);
    ck_assert_double_le(fit_of(&data).springs[STN_DECAY_DRY].rms, noise);
}
END_TEST

/* Errors over their uncertainties have an rms of 1. That of 120 of them scatters by 0.07 if they are independent, and
 * taking the larger of two estimates lowers it a little. */
START_TEST(test_uncertainties_match_the_scatter) {
    const StnFreeOscillator truth = examples[STN_DECAY_BOTH];
    enum { TRIALS = 30 };
    double squares = 0;
    for (int seed = 0; seed < TRIALS; seed++) {
        g_auto(StnTestData) data = stn_test_decay(truth, 6, 80);
        stn_test_add_noise(&data, 0.01, seed);
        const StnDecayModel model = fit_of(&data).springs[STN_DECAY_BOTH];
        const StnEstimate found[] = {model.omega, model.rate, model.centre, model.deceleration};
        const double expected[] = {truth.omega, truth.rate, truth.centre, 36 * truth.threshold};
        for (size_t i = 0; i < STN_COUNT(found); i++)
            squares += pow((found[i].value - expected[i]) / found[i].uncertainty, 2);
    }
    stn_assert_near(sqrt(squares / (4 * TRIALS)), 1, 0.25);
}
END_TEST

static void assert_unclear(const StnTestData *data, StnUnclearReason reason) {
    const StnDecayFit fit = fit_of(data);
    ck_assert_int_eq(fit.verdict, STN_DECAY_UNCLEAR);
    ck_assert_int_eq(fit.reason, reason);
}

START_TEST(test_noise_alone_is_unclear) {
    g_auto(StnTestData) data = stn_test_decay((StnFreeOscillator){.omega = 1}, 10, 200);
    stn_test_add_noise(&data, 1, 0);
    assert_unclear(&data, STN_UNCLEAR_MISFIT);
}
END_TEST

START_TEST(test_slight_decay_is_unclear) {
    g_auto(StnTestData) data = stn_test_decay((StnFreeOscillator){.start = 1, .omega = 6, .threshold = 0.002}, 10, 200);
    stn_test_add_noise(&data, 0.01, 0);
    assert_unclear(&data, STN_UNCLEAR_ALIKE);
}
END_TEST

START_TEST(test_creep_without_a_swing_is_unclear) {
    g_auto(StnTestData) data =
        stn_test_decay((StnFreeOscillator){.start = 1, .omega = 6, .rate = 9, .threshold = 0.1}, 3, 200);
    stn_test_add_noise(&data, 0.002, 0);
    assert_unclear(&data, STN_UNCLEAR_FEW_SWINGS);
}
END_TEST

START_TEST(test_times_in_bursts_are_unclear) {
    g_auto(StnTestData) data = stn_test_decay(examples[STN_DECAY_DRY], 10, 401);
    for (size_t i = 0; i < data.count; i++)
        data.x[i] = data.x[i - i % 4];
    stn_assert_near(fit_of(&data).repeated, 0.75, 1e-12);
    assert_unclear(&data, STN_UNCLEAR_TIMES);
}
END_TEST

/* Viscous, with a frequency that falls by 4 %, as no pendulum's does. */
START_TEST(test_changing_frequency_is_found_and_never_called_dry) {
    g_auto(StnTestData) data = stn_test_data_new(300);
    for (size_t i = 0; i < data.count; i++) {
        const double t = data.x[i] = (double)i / 29.9;
        data.y[i] = exp(-0.15 * t) * cos(6 * t * (1 - 0.002 * t));
    }
    const StnDecayFit fit = fit_of(&data);
    ck_assert(stn_decay_has_drift(&fit, data.count));
    stn_assert_near(fit.drift, -0.04, 0.002);
    ck_assert_int_eq(fit.verdict, STN_DECAY_UNCLEAR);
}
END_TEST

/* A pendulum let go at 75°, whose restoring force is too weak by 2 % of θ⁴, so that its widest swings are up to 2 %
 * slow. By leapfrog steps. */
static StnTestData imperfect_pendulum(StnDecayView view, double rate, double deceleration) {
    enum { ROWS = 1200, STEPS = 100 };
    const double step = 0.05 / STEPS;
    StnTestData data = stn_test_data_new(ROWS);
    double angle = 75 * G_PI / 180, speed = 0;
    for (int row = 0; row < ROWS; row++) {
        data.x[row] = row * STEPS * step;
        data.y[row] = view.signal == STN_SIGNAL_VELOCITY ? speed / 6 : view.may_be_angle ? angle : sin(angle);
        for (int i = 0; i < STEPS; i++) {
            angle += step / 2 * speed;
            speed -= step *
                     (36 * sin(angle) * (1 - 0.02 * pow(angle, 4)) + 2 * rate * speed + copysign(deceleration, speed));
            angle += step / 2 * speed;
        }
    }
    stn_test_add_noise(&data, 0.002, 1);
    return data;
}

/* To keep its phase, the waveform alone takes 6 to 29 % off the rate, and makes up for it with other friction. */
START_TEST(test_wrong_law_of_frequency_does_not_bend_the_friction) {
    static const struct {
        StnDecayView view;
        double rate, deceleration;
        StnDecayVerdict verdict;
    } cases[] = {
        {{STN_SIGNAL_POSITION, .may_be_angle = true}, 0.04, 0, STN_DECAY_VISCOUS},
        {{STN_SIGNAL_POSITION, .may_be_projected = true}, 0.04, 0, STN_DECAY_VISCOUS},
        {{STN_SIGNAL_VELOCITY, .may_be_angle = true}, 0.04, 0, STN_DECAY_VISCOUS},
        {{STN_SIGNAL_POSITION, .may_be_angle = true}, 0.025, 0.05, STN_DECAY_BOTH},
    };
    g_auto(StnTestData) data = imperfect_pendulum(cases[_i].view, cases[_i].rate, cases[_i].deceleration);
    StnDecayFit fit;
    ck_assert_int_eq(stn_decay_fit(stn_test_samples(&data), cases[_i].view, NULL, &fit), STN_OK);
    ck_assert_int_eq(fit.verdict, cases[_i].verdict);
    stn_assert_near(fit.best.rate.value / cases[_i].rate, 1, 0.02);
    stn_assert_near(fit.best.deceleration.value, cases[_i].deceleration, 0.002);
    ck_assert_double_eq(fit.best.drag.value, 0);
}
END_TEST

START_TEST(test_what_cannot_be_fitted_is_refused) {
    g_auto(StnTestData) data = stn_test_decay(examples[0], 10, _i == 0 ? STN_DECAY_FEWEST_ROWS - 1 : 50);
    for (size_t i = 0; i < data.count; i++) {
        data.x[i] = _i == 1 ? 4 : data.x[i];
        data.y[i] = _i == 2 ? 0.1 : _i == 3 ? 1e300 * data.y[i] : data.y[i];
    }
    StnDecayFit fit;
    ck_assert_int_eq(stn_decay_fit(stn_test_samples(&data), position, NULL, &fit), STN_INVALID);
}
END_TEST

typedef struct {
    double share, cancel_at;
    int polls_after;
    bool went_back;
} Watcher;

static void note_share(void *data, double share) {
    Watcher *self = data;
    self->went_back = self->went_back || share < self->share;
    self->share = share;
}

static bool is_cancelled(void *data) {
    Watcher *self = data;
    self->polls_after += self->share >= self->cancel_at;
    return self->share >= self->cancel_at;
}

/* More rows than either thinned copy has. */
START_TEST(test_long_record_is_fitted_whole_with_progress) {
    g_auto(StnTestData) data = stn_test_decay(examples[STN_DECAY_BOTH], 10, 45000);
    const double noise = stn_test_add_noise(&data, 0.01, 0);
    Watcher watcher = {.cancel_at = 2};
    StnDecayFit fit;
    ck_assert_int_eq(
        stn_decay_fit(stn_test_samples(&data), position, &(StnMonitor){is_cancelled, note_share, &watcher}, &fit),
        STN_OK);
    ck_assert_double_le(fit.springs[STN_DECAY_BOTH].rms, noise);
    ck_assert(!watcher.went_back && watcher.share == 1);
}
END_TEST

START_TEST(test_cancelling_ends_the_work_at_once) {
    g_auto(StnTestData) data = stn_test_decay(examples[STN_DECAY_BOTH], 10, 200);
    Watcher watcher = {.cancel_at = 0.25 * _i};
    StnDecayFit fit;
    ck_assert_int_eq(
        stn_decay_fit(stn_test_samples(&data), position, &(StnMonitor){is_cancelled, note_share, &watcher}, &fit),
        STN_CANCELLED);
    ck_assert_int_eq(watcher.polls_after, 1);
}
END_TEST

enum { HELD, PULLED_AND_HELD, PULLED_QUICKLY, DRIVEN, LEAD_INS };

/* A viscous decay is let go at t = 5. The release may be late by the 3 % that a hold can wobble: 0.04 s, or with the
 * noise twice that. A drive's last turn is known only to a swing. */
START_TEST(test_release_follows_a_hold_or_a_drive) {
    g_auto(StnTestData) data = stn_test_data_new(1500);
    for (size_t i = 0; i < data.count; i++) {
        const double t = data.x[i] = 0.01 * (double)i, since = t - 5;
        const double before[] = {[HELD] = 1,
                                 [PULLED_AND_HELD] = fmin(fmax(t - 2, 0), 1),
                                 [PULLED_QUICKLY] = fmax(1 + 2 * since, 0),
                                 [DRIVEN] = cos(6 * since)};
        data.y[i] = 7 - (since < 0 ? before[_i] : exp(-0.3 * since) * cos(6 * since));
    }
    stn_test_add_noise(&data, 0.004, 0);
    const size_t first =
        _i == PULLED_QUICKLY ? 450 : 0; /* that record starts with the pull, which takes about a swing */
    stn_assert_near(data.x[first + stn_decay_release((StnSamples){data.x + first, data.y + first, data.count - first})],
                    5, _i == DRIVEN ? 0.6 : 0.08);
}
END_TEST

START_TEST(test_free_record_is_kept_whole) {
    for (int step = 0; step < 24; step++) {
        StnFreeOscillator oscillator = examples[_i];
        oscillator.start = cos(G_PI * step / 12);
        oscillator.velocity = oscillator.omega * sin(G_PI * step / 12);
        g_auto(StnTestData) data = stn_test_decay(oscillator, 5, 300);
        stn_test_add_noise(&data, 0.005, step);
        ck_assert_msg(stn_decay_release(stn_test_samples(&data)) == 0, "phase %d", step);
    }
}
END_TEST

Suite *stn_test_suite(void) {
    TCase *cases = tcase_create("decay");
    tcase_add_test(cases, test_closed_form_is_the_labs_motion);
    tcase_add_test(cases, test_steps_follow_a_pendulum_and_quadratic_drag);
    tcase_add_loop_test(cases, test_exact_data_give_their_model_back, 0, STN_DECAY_MODELS);
    tcase_add_loop_test(cases, test_search_finds_the_least_squares_at_any_scale, 0, 12);
    tcase_add_loop_test(cases, test_long_rest_is_fitted_on_its_own_side, 0, 4);
    tcase_add_test(cases, test_uncertainties_match_the_scatter);
    tcase_add_test(cases, test_noise_alone_is_unclear);
    tcase_add_test(cases, test_slight_decay_is_unclear);
    tcase_add_test(cases, test_creep_without_a_swing_is_unclear);
    tcase_add_test(cases, test_times_in_bursts_are_unclear);
    tcase_add_test(cases, test_changing_frequency_is_found_and_never_called_dry);
    tcase_add_loop_test(cases, test_wrong_law_of_frequency_does_not_bend_the_friction, 0, 4);
    tcase_add_loop_test(cases, test_what_cannot_be_fitted_is_refused, 0, 4);
    tcase_add_test(cases, test_long_record_is_fitted_whole_with_progress);
    tcase_add_loop_test(cases, test_cancelling_ends_the_work_at_once, 0, 3);
    tcase_add_loop_test(cases, test_release_follows_a_hold_or_a_drive, 0, LEAD_INS);
    tcase_add_loop_test(cases, test_free_record_is_kept_whole, 0, STN_DECAY_MODELS);
    return stn_suite_of("fit of a decay", cases);
}
