/* What holds in every run. The index of a test is its seed. */
#include "core/labs/stickslip/stickslip.h"
#include "support/models.h"
#include "support/slip_models.h"
#include "support/suite.h"

enum { SCENES = 60, SAMPLES = 200 };

static const StnLab *const lab = &stn_stickslip_lab;

static double time_of(const StnRun *run, int sample) {
    return run->end_time * ((double)sample / SAMPLES);
}

static double largest(const StnRun *run, int series) {
    double most = 0.0;
    for (int i = 0; i <= SAMPLES; i++)
        most = fmax(most, fabs(stn_test_series(run, series, time_of(run, i))));
    return most;
}

static double balance(const StnRun *run, double t) {
    double series[STN_MAX_SERIES];
    stn_run_sample(run, t, STN_ALL, series);
    return series[STN_BLOCK_KINETIC] + series[STN_BLOCK_POTENTIAL] + series[STN_BLOCK_HEAT] - series[STN_BLOCK_WORK];
}

static void assert_energy_balances(const StnRun *run) {
    const double scale =
        largest(run, STN_BLOCK_KINETIC) + largest(run, STN_BLOCK_POTENTIAL) + largest(run, STN_BLOCK_HEAT);
    for (int i = 1; i <= SAMPLES; i++)
        stn_assert_near(balance(run, time_of(run, i)), balance(run, 0), 1e-7 * scale);
}

START_TEST(test_energy_balances) {
    const StnModel model = stn_test_slip_model(_i);
    g_autoptr(StnRun) run = stn_test_solve_model(&model);
    assert_energy_balances(run);
}
END_TEST

/* The first instant's σ1·w is 10¹⁰ times the friction that follows, and must not set the scale of the errors. */
START_TEST(test_energy_balances_after_a_spike) {
    g_autoptr(StnRun) run = stn_test_solve(lab, "law=lugre mu=2.6e-7 viscous=0 stribeck_velocity=1675 "
                                                "stribeck_exponent=1.4 bristle_damping=2e5 stiffness=0 duration=7000");
    assert_energy_balances(run);
}
END_TEST

/* The drive is 10⁵ times the friction, so that a step can end far beyond a reversal. */
START_TEST(test_energy_balances_under_a_violent_drive) {
    g_autoptr(StnRun) run = stn_test_solve(lab, "ratio=1.0003327500246206 belt_speed=0 viscous=0 stiffness=0 "
                                                "drive=-483504.01870150759 v0=0.1");
    assert_energy_balances(run);
}
END_TEST

START_TEST(test_pieces_join_and_obey_the_equation_of_motion) {
    const StnModel model = stn_test_slip_model(_i);
    const double *values = model.values;
    g_autoptr(StnRun) run = stn_test_solve_model(&model);
    for (size_t piece = 0; piece < run->piece_count; piece += 1 + run->piece_count / SAMPLES) {
        const double start = run->pieces[piece].start, end = stn_run_piece_end(run, piece), t = (start + end) / 2;
        ck_assert_double_lt(start, end);
        double series[STN_MAX_SERIES];
        lab->sample(run, piece, end, STN_ALL, series);
        stn_assert_near(series[STN_BLOCK_X], stn_test_series(run, STN_BLOCK_X, end), 1e-10);
        stn_assert_near(series[STN_BLOCK_V], stn_test_series(run, STN_BLOCK_V, end), 1e-8);

        lab->sample(run, piece, t, STN_ALL, series);
        const double x = series[STN_BLOCK_X], dt = 1e-3 * (end - start);
        const double pull = values[STN_SLIP_PULL_STIFFNESS] * (values[STN_SLIP_PULL_SPEED] * t - x);
        const double drive = values[STN_SLIP_DRIVE] * sin(values[STN_SLIP_DRIVE_FREQUENCY] * t);
        stn_assert_near(series[STN_SLIP_DRIVE_FORCE], drive, 1e-12);
        /* Without a drive P and x are tied exactly. A drive is integrated into P, so there the steps' errors add up. */
        stn_assert_near(series[STN_SLIP_APPLIED],
                        values[STN_SLIP_FORCE] + drive + pull - values[STN_SLIP_STIFFNESS] * x,
                        1e-9 + 1e-7 * fabs(values[STN_SLIP_DRIVE]));
        const double gain = stn_test_series(run, STN_BLOCK_V, t + dt) - stn_test_series(run, STN_BLOCK_V, t - dt);
        if (dt > 1e-9) /* else the difference is rounding */
            stn_assert_near(series[STN_BLOCK_A], gain / (2 * dt), 1e-4 * (1 + fabs(series[STN_BLOCK_A])));
    }
}
END_TEST

START_TEST(test_sticking_is_exact) {
    StnModel model = stn_test_slip_model(_i);
    while (!stn_law_of(model.values)->sticks)
        model.values[STN_SLIP_LAW] = ((int)model.values[STN_SLIP_LAW] + 1) % STN_LAW_COUNT;
    model.values[STN_SLIP_METHOD] = STN_METHOD_EVENTS;
    model.values[STN_SLIP_V0] = model.values[STN_SLIP_BELT_SPEED];
    model.values[STN_SLIP_X0] = model.values[STN_SLIP_FORCE] = 0; /* so it starts stuck */
    const StnFriction friction = stn_stickslip_friction(&model);
    g_autoptr(StnRun) run = stn_test_solve_model(&model);
    ck_assert(run->pieces[0].stuck);
    for (int i = 0; i <= SAMPLES; i++) {
        const double t = time_of(run, i);
        double series[STN_MAX_SERIES];
        stn_run_sample(run, t, STN_ALL, series);
        if (run->pieces[stn_run_piece_at(run, t)].stuck) {
            stn_assert_near(series[STN_BLOCK_V], model.values[STN_SLIP_BELT_SPEED], 0);
            stn_assert_near(series[STN_BLOCK_FRICTION], -series[STN_SLIP_APPLIED], 0);
            ck_assert_double_le(fabs(series[STN_SLIP_APPLIED]), friction.limit * (1 + 2 * STN_TIE));
        } else {
            stn_assert_near(series[STN_BLOCK_FRICTION], -stn_friction_curve(&friction, series[STN_SLIP_W]), 0);
        }
    }
    for (size_t i = 0; i < run->event_count; i++)
        if (run->events[i].kind == STN_BLOCK_BREAKAWAY)
            stn_assert_near(fabs(stn_test_series(run, STN_SLIP_APPLIED, run->events[i].time)), friction.limit, 1e-9);
}
END_TEST

static void assert_scaled(const StnRun *run, const StnRun *other, double time, int series, double factor,
                          double tolerance) {
    const double allowed = tolerance * largest(run, series);
    for (int i = 0; i <= SAMPLES; i++) {
        const double t = time_of(run, i);
        stn_assert_near(stn_test_series(other, series, time * t) / factor, stn_test_series(run, series, t), allowed);
    }
}

START_TEST(test_mirror_image) {
    StnModel model = stn_test_slip_model(_i);
    if (_i % 4 == 0 && !stn_law_has_bristles(stn_law_of(model.values)))
        model.values[STN_SLIP_METHOD] = STN_METHOD_EULER;
    g_autoptr(StnRun) run = stn_test_solve_model(&model);
    const int odd[] = {STN_SLIP_X0,    STN_SLIP_V0,         STN_SLIP_FORCE,
                       STN_SLIP_DRIVE, STN_SLIP_BELT_SPEED, STN_SLIP_PULL_SPEED};
    for (size_t i = 0; i < STN_COUNT(odd); i++)
        model.values[odd[i]] *= -1;
    g_autoptr(StnRun) mirrored = stn_test_solve_model(&model);
    assert_scaled(run, mirrored, 1, STN_BLOCK_X, -1, 0);
    assert_scaled(run, mirrored, 1, STN_BLOCK_FRICTION, -1, 0);
    assert_scaled(run, mirrored, 1, STN_BLOCK_HEAT, 1, 0);
}
END_TEST

START_TEST(test_other_units_give_the_same_run) {
    static const struct {
        int param, kg, m, s;
    } units[] = {
        {STN_SLIP_MASS, 1, 0, 0},
        {STN_SLIP_STIFFNESS, 1, 0, -2},
        {STN_SLIP_PULL_STIFFNESS, 1, 0, -2},
        {STN_SLIP_BRISTLE_STIFFNESS, 1, 0, -2},
        {STN_SLIP_VISCOUS, 1, 0, -1},
        {STN_SLIP_BRISTLE_DAMPING, 1, 0, -1},
        {STN_SLIP_FORCE, 1, 1, -2},
        {STN_SLIP_DRIVE, 1, 1, -2},
        {STN_SLIP_DRIVE_FREQUENCY, 0, 0, -1},
        {STN_SLIP_GRAVITY, 0, 1, -2},
        {STN_SLIP_STRIBECK_VELOCITY, 0, 1, -1},
        {STN_SLIP_BELT_SPEED, 0, 1, -1},
        {STN_SLIP_PULL_SPEED, 0, 1, -1},
        {STN_SLIP_SMOOTHING, 0, 1, -1},
        {STN_SLIP_V0, 0, 1, -1},
        {STN_SLIP_X0, 0, 1, 0},
        {STN_SLIP_DURATION, 0, 0, 1},
    };
    StnModel model = stn_test_slip_model(_i);
    g_autoptr(StnRun) run = stn_test_solve_model(&model);
    const double kg = _i % 2 ? 3e-6 : 7e4, m = _i % 2 ? 2e-7 : 5e4, s = _i % 2 ? 3e-4 : 6e2;
    for (size_t i = 0; i < STN_COUNT(units); i++)
        model.values[units[i].param] *= pow(kg, units[i].kg) * pow(m, units[i].m) * pow(s, units[i].s);
    g_autoptr(StnRun) scaled = stn_test_solve_model(&model);
    assert_scaled(run, scaled, s, STN_BLOCK_X, m, 1e-7);
    assert_scaled(run, scaled, s, STN_BLOCK_HEAT, kg * m * m / (s * s), 1e-7);
    stn_assert_near(scaled->results[STN_SLIP_RESULT_SLIPS].value, run->results[STN_SLIP_RESULT_SLIPS].value, 0);
}
END_TEST

START_TEST(test_a_longer_run_has_the_same_past) {
    StnModel model = stn_test_slip_model(_i);
    if (_i % 20 == 2) { /* the longer run has several steps to a piece */
        model.values[STN_SLIP_METHOD] = STN_METHOD_EULER;
        model.values[STN_SLIP_STEP] = 0x1p-17;
    }
    g_autoptr(StnRun) run = stn_test_solve_model(&model);
    model.values[STN_SLIP_DURATION] *= 2.7;
    g_autoptr(StnRun) longer = stn_test_solve_model(&model);
    assert_scaled(run, longer, 1, STN_BLOCK_X, 1, 0);
    assert_scaled(run, longer, 1, STN_BLOCK_WORK, 1, 0);
    ck_assert_uint_eq(stn_run_events_until(longer, run->end_time), run->event_count);
    for (size_t i = 0; i < run->event_count; i++)
        stn_assert_near(longer->events[i].time, run->events[i].time, 0);
}
END_TEST

/* The second route hands the state on in stretches too brief to hold a cycle. Each step errs by about 1e-9. */
START_TEST(test_a_repeated_cycle_is_the_true_motion) {
    const char *const scenes[] = {"law=lugre duration=60", "law=dahl viscous=0 belt_speed=0 x0=1e-9 duration=3",
                                  "law=lugre belt_speed=0 pull_stiffness=100 pull_speed=0.1 duration=30"};
    g_autoptr(StnRun) run = stn_test_solve(lab, scenes[_i]);
    StnStart start = run->start;
    start.length = run->end_time / SAMPLES;
    double heat = 0.0;
    for (int i = 1; i <= SAMPLES; i++) {
        g_autoptr(StnRun) stretch = NULL;
        ck_assert_int_eq(stn_run_solve_from(&run->model, &start, &(StnWork){.limits = STN_FULL_LIMITS}, &stretch),
                         STN_OK);
        lab->live->read(stretch, start.length, start.state);
        heat += stn_test_series(stretch, STN_BLOCK_HEAT, start.length) - stn_test_series(stretch, STN_BLOCK_HEAT, 0);
    }
    stn_assert_near(stn_test_series(run, STN_BLOCK_X, run->end_time), start.state[STN_SLIP_STATE_X],
                    1e-6 * largest(run, STN_BLOCK_X));
    stn_assert_near(stn_test_series(run, STN_BLOCK_HEAT, run->end_time), heat, 1e-6 * (heat + balance(run, 0)));
    assert_energy_balances(run);
}
END_TEST

START_TEST(test_a_cycle_is_integrated_once) {
    g_autoptr(StnRun) run = stn_test_solve(lab, "law=lugre duration=1000");
    StnWork work = {.limits = STN_FULL_LIMITS};
    g_autoptr(StnRun) again = NULL;
    ck_assert_int_eq(stn_run_solve_from(&run->model, &run->start, &work, &again), STN_OK);
    ck_assert_uint_lt(work.steps, 5 * run->piece_count); /* an integrated piece costs over 60 */
}
END_TEST

Suite *stn_test_suite(void) {
    TCase *tests = tcase_create("properties");
    tcase_add_test(tests, test_energy_balances_after_a_spike);
    tcase_add_test(tests, test_energy_balances_under_a_violent_drive);
    tcase_add_loop_test(tests, test_energy_balances, 0, SCENES);
    tcase_add_loop_test(tests, test_pieces_join_and_obey_the_equation_of_motion, 0, SCENES);
    tcase_add_loop_test(tests, test_sticking_is_exact, 0, SCENES);
    tcase_add_loop_test(tests, test_mirror_image, 0, SCENES);
    tcase_add_loop_test(tests, test_other_units_give_the_same_run, 0, SCENES);
    tcase_add_loop_test(tests, test_a_longer_run_has_the_same_past, 0, SCENES);
    tcase_add_loop_test(tests, test_a_repeated_cycle_is_the_true_motion, 0, 3);
    tcase_add_test(tests, test_a_cycle_is_integrated_once);
    Suite *suite = suite_create("stickslip properties");
    suite_add_tcase(suite, tests);
    return suite;
}
