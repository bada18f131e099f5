/* What holds for every scene, tried on seeded random ones. */
#include "core/labs/oscillator/oscillator.h"
#include "support/models.h"
#include "support/suite.h"

enum { SCENES = 300, TIMES = 40 };

static const StnLab *const lab = &stn_oscillator_lab;

static double maybe(GRand *random, double low, double high) {
    return g_rand_boolean(random) ? g_rand_double_range(random, low, high) : 0.0;
}

/* 1, or within a random number of digits of it. */
static double near_one(GRand *random) {
    const double distance = stn_test_log_uniform(random, 1e-15, 0.1);
    return 1.0 + distance * maybe(random, -1.0, 1.0);
}

/* A scene from the sliders' ranges, often at or near resonance or critical damping. */
static StnModel ordinary_model(GRand *random) {
    StnModel model = stn_model_default(lab);
    double *values = model.values;
    values[STN_OSC_MU] = g_rand_int_range(random, 0, 8) ? g_rand_double_range(random, 0.0, 0.5) : 0.0;
    values[STN_OSC_RATIO] += maybe(random, 0.0, 1.0);
    values[STN_OSC_PHASE] = g_rand_double_range(random, -720.0, 720.0);
    values[STN_OSC_MASS] = stn_test_log_uniform(random, 0.2, 2.0);
    values[STN_OSC_STIFFNESS] = g_rand_int_range(random, 0, 8) ? g_rand_double_range(random, 1.0, 50.0) : 0.0;
    values[STN_OSC_VISCOUS] = g_rand_boolean(random) ? stn_test_log_uniform(random, 0.01, 100.0) : 0.0;
    values[STN_OSC_X0] = maybe(random, -1.0, 1.0);
    values[STN_OSC_V0] = maybe(random, -3.0, 3.0);
    values[STN_OSC_FORCE] = maybe(random, -3.0, 3.0);
    values[STN_OSC_DRIVE] = maybe(random, -8.0, 8.0);
    values[STN_OSC_DRIVE_FREQUENCY] = stn_test_log_uniform(random, 0.2, 50.0);
    values[STN_OSC_FLUCTUATION] = fmin(maybe(random, 0.0, 1.2), 1.0);

    const double omega = sqrt(values[STN_OSC_STIFFNESS] / values[STN_OSC_MASS]);
    if (omega > 0.0 && g_rand_int_range(random, 0, 5) == 0)
        values[STN_OSC_DRIVE_FREQUENCY] = omega * near_one(random);
    if (g_rand_int_range(random, 0, 8) == 0)
        values[STN_OSC_VISCOUS] = 2.0 * values[STN_OSC_MASS] * omega * near_one(random);
    return model;
}

static void for_ordinary_runs(guint32 seed, void (*check)(const StnRun *run)) {
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    for (int i = 0; i < SCENES; i++) {
        const StnModel model = ordinary_model(random);
        g_autoptr(StnRun) run = stn_test_solve_model(&model);
        check(run);
    }
}

/* All series at time number i of TIMES + 1. */
static double sample_at(const StnRun *run, int i, double *series) {
    const double t = run->end_time * i / TIMES;
    stn_run_sample(run, t, STN_ALL, series);
    return t;
}

static void check_energy_balance(const StnRun *run) {
    double s[STN_MAX_SERIES];
    sample_at(run, 0, s);
    const double initial = s[STN_BLOCK_KINETIC] + s[STN_BLOCK_POTENTIAL];
    double largest = initial, heat = 0.0;
    for (int i = 0; i <= TIMES; i++) {
        sample_at(run, i, s);
        const double total = s[STN_BLOCK_KINETIC] + s[STN_BLOCK_POTENTIAL] + s[STN_BLOCK_HEAT];
        largest = fmax(largest, total);
        stn_assert_near(total - s[STN_BLOCK_WORK], initial, 1e-11 * largest);
        ck_assert_double_ge(s[STN_BLOCK_HEAT], heat - 1e-13 * largest);
        heat = s[STN_BLOCK_HEAT];
    }
}

START_TEST(test_energy_balance_closes) {
    for_ordinary_runs(1, check_energy_balance);
}
END_TEST

/* The forces are worked out afresh from the parameters. None is above a few hundred newtons. */
static void check_forces(const StnRun *run) {
    const double *p = run->model.values;
    for (int i = 0; i <= TIMES; i++) {
        double s[STN_MAX_SERIES];
        const double t = sample_at(run, i, s), angle = p[STN_OSC_DRIVE_FREQUENCY] * t, v = s[STN_BLOCK_V];
        const double load = p[STN_OSC_FORCE] + p[STN_OSC_DRIVE] * sin(angle);
        const double normal = p[STN_OSC_MASS] * p[STN_OSC_GRAVITY] *
                              (1.0 + p[STN_OSC_FLUCTUATION] * sin(angle + p[STN_OSC_PHASE] * STN_DEGREE));
        const double applied = load - p[STN_OSC_STIFFNESS] * s[STN_BLOCK_X] - p[STN_OSC_VISCOUS] * v;
        stn_assert_near(s[STN_OSC_LOAD], load, 1e-11);
        stn_assert_near(s[STN_OSC_NORMAL], normal, 1e-11);
        stn_assert_near(p[STN_OSC_MASS] * s[STN_BLOCK_A], applied + s[STN_BLOCK_FRICTION], 1e-11);
        if (run->pieces[stn_run_piece_at(run, t)].stuck)
            ck_assert_double_le(fabs(applied), p[STN_OSC_RATIO] * p[STN_OSC_MU] * normal + 1e-10);
        else if (v != 0.0)
            stn_assert_near(s[STN_BLOCK_FRICTION], -copysign(p[STN_OSC_MU] * normal, v), 1e-11);
    }
}

/* A five-point difference over 1e-5 s is good to about 1e-9 here. */
static void check_derivative(const StnRun *run, double t, int series, int derivative) {
    const double h = 1e-5;
    const double near = stn_test_series(run, series, t + h) - stn_test_series(run, series, t - h);
    const double far = stn_test_series(run, series, t + 2.0 * h) - stn_test_series(run, series, t - 2.0 * h);
    stn_assert_near((8.0 * near - far) / (12.0 * h), stn_test_series(run, derivative, t), 1e-7);
}

static void check_derivatives(const StnRun *run) {
    for (size_t i = 0; i < run->piece_count; i++) {
        const double start = run->pieces[i].start, length = stn_run_piece_end(run, i) - start;
        if (length > 1e-3) {
            check_derivative(run, start + 0.37 * length, STN_BLOCK_X, STN_BLOCK_V);
            check_derivative(run, start + 0.37 * length, STN_BLOCK_V, STN_BLOCK_A);
        }
    }
}

START_TEST(test_series_satisfy_the_equation_of_motion) {
    for_ordinary_runs(2, check_forces);
    for_ordinary_runs(3, check_derivatives);
}
END_TEST

static void check_pieces(const StnRun *run) {
    for (size_t i = 0; i < run->piece_count; i++) {
        const double start = run->pieces[i].start, end = stn_run_piece_end(run, i);
        double first[STN_MAX_SERIES], last[STN_MAX_SERIES];
        lab->sample(run, i, start, STN_ALL, first);
        lab->sample(run, i, end, STN_ALL, last);
        ck_assert_double_eq(first[STN_BLOCK_V], i == 0 ? run->model.values[STN_OSC_V0] : 0.0);
        if (run->pieces[i].stuck) {
            ck_assert_double_eq(stn_test_series(run, STN_BLOCK_V, 0.5 * (start + end)), 0.0);
            ck_assert_double_eq(last[STN_BLOCK_X], first[STN_BLOCK_X]);
        }
        if (i + 1 == run->piece_count)
            break;
        const int kind = run->pieces[i].stuck       ? STN_BLOCK_BREAKAWAY
                         : run->pieces[i + 1].stuck ? STN_BLOCK_STOP
                                                    : STN_BLOCK_REVERSAL;
        ck_assert_int_eq(run->events[stn_run_events_until(run, end) - 1].kind, kind);
        stn_assert_near(last[STN_BLOCK_V], 0.0, 1e-12);
        stn_assert_near(last[STN_BLOCK_X], stn_test_series(run, STN_BLOCK_X, end), 1e-13);
    }
}

START_TEST(test_pieces_meet_at_rest_and_stops_are_exact) {
    for_ordinary_runs(4, check_pieces);
}
END_TEST

/* Factors that are powers of 2 change no rounding, so the runs agree to the last bit. */
static void check_in_units(const StnRun *run, double length, double time, double mass) {
    const double speed = length / time, force = mass * speed / time;
    StnModel model = run->model;
    model.values[STN_OSC_MASS] *= mass;
    model.values[STN_OSC_STIFFNESS] *= force / length;
    model.values[STN_OSC_VISCOUS] *= force / speed;
    model.values[STN_OSC_X0] *= length;
    model.values[STN_OSC_V0] *= speed;
    model.values[STN_OSC_FORCE] *= force;
    model.values[STN_OSC_DRIVE] *= force;
    model.values[STN_OSC_DRIVE_FREQUENCY] /= time;
    model.values[STN_OSC_GRAVITY] *= fabs(speed / time);
    model.values[STN_OSC_DURATION] *= time;
    g_autoptr(StnRun) other = stn_test_solve_model(&model);

    ck_assert_uint_eq(other->event_count, run->event_count);
    for (size_t i = 0; i < run->event_count; i++) {
        stn_assert_near(other->events[i].time, time * run->events[i].time, 0.0);
        ck_assert_int_eq(other->events[i].kind, run->events[i].kind);
    }
    for (int i = 0; i <= TIMES; i++) {
        double ours[STN_MAX_SERIES], theirs[STN_MAX_SERIES];
        sample_at(run, i, ours);
        sample_at(other, i, theirs);
        stn_assert_near(theirs[STN_BLOCK_X], length * ours[STN_BLOCK_X], 0.0);
        stn_assert_near(theirs[STN_BLOCK_V], speed * ours[STN_BLOCK_V], 0.0);
        stn_assert_near(theirs[STN_BLOCK_FRICTION], force * ours[STN_BLOCK_FRICTION], 0.0);
        stn_assert_near(theirs[STN_BLOCK_HEAT], force * length * ours[STN_BLOCK_HEAT], 0.0);
        stn_assert_near(theirs[STN_BLOCK_WORK], force * length * ours[STN_BLOCK_WORK], 0.0);
    }
}

static void check_mirrored(const StnRun *run) {
    check_in_units(run, -1.0, 1.0, 1.0);
}

START_TEST(test_mirrored_scene_gives_the_mirrored_run) {
    for_ordinary_runs(5, check_mirrored);
}
END_TEST

static void check_rescaled(const StnRun *run) {
    check_in_units(run, 0x1p-20, 0x1p-12, 0x1p-16);
    check_in_units(run, 0x1p10, 0x1p16, 0x1p20);
}

START_TEST(test_rescaled_units_give_the_rescaled_run) {
    for_ordinary_runs(6, check_rescaled);
}
END_TEST

static void check_longer_run(const StnRun *run) {
    StnModel model = run->model;
    model.values[STN_OSC_DURATION] *= 2.7;
    g_autoptr(StnRun) longer = stn_test_solve_model(&model);
    ck_assert_uint_eq(stn_run_events_until(longer, run->end_time), run->event_count);
    for (int i = 0; i <= TIMES; i++) {
        double ours[STN_MAX_SERIES], theirs[STN_MAX_SERIES];
        stn_run_sample(longer, sample_at(run, i, ours), STN_ALL, theirs);
        ck_assert_mem_eq(ours, theirs, STN_OSC_SERIES_COUNT * sizeof ours[0]);
    }
}

START_TEST(test_longer_duration_leaves_the_past_unchanged) {
    for_ordinary_runs(7, check_longer_run);
}
END_TEST

static void check_single_series(const StnRun *run) {
    double all[STN_MAX_SERIES];
    const double t = sample_at(run, 7, all);
    for (int series = 0; series < lab->series_count; series++)
        ck_assert_double_eq(stn_test_series(run, series, t), all[series]);
}

START_TEST(test_a_series_does_not_depend_on_which_others_are_wanted) {
    for_ordinary_runs(8, check_single_series);
}
END_TEST

START_TEST(test_a_run_holds_a_million_events) {
    g_autoptr(StnRun) run = stn_test_solve(lab, _i == 0 ? "mu=0 duration=5e5" : "x0=0 mu=0.2 drive=3 duration=6.3e5");
    ck_assert_uint_gt(run->event_count, 1000000);
    check_energy_balance(run);
}
END_TEST

/* Half of the scenes lie on a border between two regimes, where a tie sticks. */
START_TEST(test_the_regime_names_what_the_block_does) {
    g_autoptr(GRand) random = g_rand_new_with_seed(11);
    for (int i = 0; i < 400; i++) {
        const double ratio = g_rand_double_range(random, 1, 5);
        const double betas[] = {1 / ratio, 1 / (2 + ratio), g_rand_double(random), g_rand_double(random) / ratio};
        StnModel model = stn_model_default(&stn_oscillator_lab);
        stn_model_apply(&model, (StnSetting[]){{STN_OSC_RATIO, ratio}, {STN_OSC_BETA, betas[i % 4]}}, 2);
        g_autoptr(StnRun) run = stn_test_solve_model(&model);
        const double swings = stn_test_result(run, STN_OSC_RESULT_HALF_CYCLES);
        const int regime = swings == 0 ? STN_OSC_OVERDAMPED : swings == 1 ? STN_OSC_CRITICAL : STN_OSC_UNDERDAMPED;
        ck_assert_msg(stn_test_result(run, STN_OSC_RESULT_REGIME) == regime, "ratio %.17g, beta %.17g", ratio,
                      betas[i % 4]);
    }
    static const char *const others[] = {"viscous=20 mu=0", "v0=1", "force=1", "drive=1", "fluctuation=0.1", "x0=0"};
    for (size_t i = 0; i < STN_COUNT(others); i++) {
        g_autoptr(StnRun) run = stn_test_solve(&stn_oscillator_lab, others[i]);
        ck_assert_msg(!run->results[STN_OSC_RESULT_REGIME].exists, "%s", others[i]);
    }
}
END_TEST

Suite *stn_test_suite(void) {
    TCase *cases = tcase_create("properties");
    tcase_add_test(cases, test_the_regime_names_what_the_block_does);
    tcase_add_test(cases, test_energy_balance_closes);
    tcase_add_test(cases, test_series_satisfy_the_equation_of_motion);
    tcase_add_test(cases, test_pieces_meet_at_rest_and_stops_are_exact);
    tcase_add_test(cases, test_mirrored_scene_gives_the_mirrored_run);
    tcase_add_test(cases, test_rescaled_units_give_the_rescaled_run);
    tcase_add_test(cases, test_longer_duration_leaves_the_past_unchanged);
    tcase_add_test(cases, test_a_series_does_not_depend_on_which_others_are_wanted);
    tcase_add_loop_test(cases, test_a_run_holds_a_million_events, 0, 2);
    Suite *suite = suite_create("oscillator properties");
    suite_add_tcase(suite, cases);
    return suite;
}
