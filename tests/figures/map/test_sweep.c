/* Sweeps, against closed forms and against single solves. */
#include "core/labs/oscillator/hartog.h"
#include "core/labs/oscillator/oscillator.h"
#include "core/labs/registry.h"
#include "study/map/sweep.h"
#include "support/models.h"
#include "support/suite.h"

#define BETA STN_OSC_BETA

static StnGrid oscillator_grid(const char *settings, StnGridAxis first, StnGridAxis second) {
    const StnModel model = stn_test_model(&stn_oscillator_lab, settings);
    return stn_grid(&model, (StnGridAxis[]){first, second});
}

static StnSweep *swept(const StnGrid *grid, StnSet wanted, int threads) {
    StnSweep *sweep = stn_sweep_new(grid, wanted, threads);
    ck_assert_int_eq(stn_sweep_finish(sweep, STN_FULL_LIMITS), STN_OK);
    return sweep;
}

START_TEST(test_values_are_the_decimals_that_one_would_type) {
    const double tenths[] = {-0.1, 0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7}, decades[] = {100, 10, 1, 0.1, 0.01, 0.001};
    for (int i = 0; i < 9; i++)
        stn_assert_near(stn_grid_axis_value(&(StnGridAxis){0, -0.1, 0.7, 9, false}, i), tenths[i], 0);
    for (int i = 0; i < 6; i++)
        stn_assert_near(stn_grid_axis_value(&(StnGridAxis){0, 100, 0.001, 6, true}, i), decades[i], 0);
}
END_TEST

/* Each half-cycle takes 2β x0 off the amplitude, and the block stays at the first turning point within ratio·β x0. */
START_TEST(test_staircase_and_sawtooth) {
    const StnGrid grid = oscillator_grid("duration=30", (StnGridAxis){BETA, 0.0101, 1.2, 83, false},
                                         (StnGridAxis){STN_OSC_RATIO, 1, 4.9, 17, false});
    g_autoptr(StnSweep) sweep =
        swept(&grid, STN_BIT(STN_OSC_RESULT_HALF_CYCLES) | STN_BIT(STN_OSC_RESULT_REST_POSITION), 0);
    for (size_t point = 0; point < stn_grid_size(&grid); point++) {
        const double beta = stn_grid_value(&grid, point, 0), ratio = stn_grid_value(&grid, point, 1);
        const double swings = fmax(ceil((1 - ratio * beta) / (2 * beta)), 0);
        stn_assert_near(stn_sweep_results(sweep, point)[0], swings, 0);
        stn_assert_near(stn_sweep_results(sweep, point)[1], 0.4 * pow(-1, swings) * (1 - 2 * beta * swings), 1e-14);
    }
}
END_TEST

static void assert_point_is_its_solve(const StnSweep *sweep, size_t point, const StnModel *model) {
    StnRun *run = NULL;
    ck_assert_int_eq(stn_sweep_status(sweep, point), stn_run_solve(model, STN_FULL_LIMITS, &run));
    for (int i = 0; run && i < model->lab->result_count; i++) {
        const double value = stn_sweep_results(sweep, point)[i];
        ck_assert(run->results[i].exists ? value == run->results[i].value : isnan(value));
    }
    stn_run_unref(run);
}

START_TEST(test_each_point_is_its_own_solve_on_any_number_of_threads) {
    const StnLab *lab = stn_lab_at(_i);
    const StnModel base = stn_model_default(lab);
    StnGridAxis axes[2];
    for (int i = 0; i < 2; i++) {
        const int param = 2 + i;
        axes[i] =
            (StnGridAxis){param, lab->params[param].slider.min, lab->params[param].slider.max, i == 0 ? 14 : 3, false};
    }
    const StnGrid grid = stn_grid(&base, axes);
    g_autoptr(StnSweep) one = swept(&grid, STN_ALL, 1), many = swept(&grid, STN_ALL, 7);
    for (int point = 0; point < 14 * 3; point++) {
        StnModel model = base;
        model.values[2] = stn_grid_axis_value(&axes[0], point / 3);
        model.values[3] = stn_grid_axis_value(&axes[1], point % 3);
        assert_point_is_its_solve(one, point, &model);
        assert_point_is_its_solve(many, point, &model);
    }
}
END_TEST

START_TEST(test_a_linked_parameter_is_set_last_and_may_have_no_meaning) {
    const StnGrid grid =
        oscillator_grid("mu=1", (StnGridAxis){BETA, 0.1, 0.2, 2, false}, (StnGridAxis){STN_OSC_X0, -1, 1, 3, false});
    g_autoptr(StnSweep) sweep = swept(&grid, STN_BIT(STN_OSC_RESULT_MU), 0);
    ck_assert_int_eq(stn_sweep_status(sweep, 4), STN_INVALID);
    stn_assert_near(*stn_sweep_results(sweep, 5), 0.2 * 20 / (0.5 * STN_GRAVITY), 1e-15);
}
END_TEST

START_TEST(test_a_hard_point_of_a_large_grid_is_refused_and_the_rest_go_on) {
    const StnGrid grid = oscillator_grid("duration=200000", (StnGridAxis){BETA, 0, 1, 2001, false}, (StnGridAxis){0});
    g_autoptr(StnSweep) sweep = swept(&grid, STN_BIT(STN_OSC_RESULT_HALF_CYCLES), 0);
    ck_assert_int_eq(stn_sweep_status(sweep, 0), STN_TOO_MANY_STEPS); /* 400 000 half-cycles */
    for (size_t point = 1; point < 2001; point++)
        ck_assert_int_eq(stn_sweep_status(sweep, point), STN_OK);
    const StnGrid small = oscillator_grid("", (StnGridAxis){BETA, 0, 1, 20, false}, (StnGridAxis){0});
    ck_assert_uint_eq(stn_grid_limits(&small).max_steps, STN_MAX_STEPS);
}
END_TEST

static bool at_once(void *data) {
    return true;
}

/* The whole of this sweep would take hours. */
START_TEST(test_the_first_pass_spans_the_grid_and_the_rest_can_be_cancelled) {
    const StnGrid grid = oscillator_grid("mu=0 duration=5000", (StnGridAxis){STN_OSC_X0, 1, 2, 1000, false},
                                         (StnGridAxis){STN_OSC_STIFFNESS, 10, 20, 1000, false});
    g_autoptr(StnSweep) sweep = stn_sweep_new(&grid, STN_BIT(STN_OSC_RESULT_OMEGA), 0);
    stn_sweep_set_paused(sweep, true);
    while (stn_sweep_progress(sweep).passes == 0)
        ck_assert(!stn_sweep_wait(sweep, 5));
    const size_t stride = stn_sweep_stride(sweep, 1, 0);
    ck_assert_uint_ge(stride, 64);
    stn_assert_near(*stn_sweep_results(sweep, stride * 1000), sqrt(20), 1e-15);
    stn_assert_near(*stn_sweep_results(sweep, 999999), sqrt(40), 1e-15);
    ck_assert_int_eq(stn_sweep_finish(sweep, (StnLimits){.cancelled = at_once}), STN_CANCELLED);
    const StnSweepProgress progress = stn_sweep_progress(sweep);
    ck_assert(progress.paused && !progress.complete && progress.share > 0);
}
END_TEST

/* The formula must hold just where the solved motion ends up with no stops, and there give its amplitude. What is left
 * of the start after 150 s sets the tolerance. Resonance itself, where that dies slowest, is not on the grid. */
START_TEST(test_den_hartog_agrees_where_the_block_never_stops) {
    const StnGrid grid = oscillator_grid(
        _i == 0 ? "x0=0 drive=2 duration=150" : "x0=0.5 drive=2 ratio=1.5 duration=150",
        (StnGridAxis){STN_OSC_DRIVE_FREQUENCY, 1, 11.5, 8, false}, (StnGridAxis){STN_OSC_MU, 0.08, 0.26, 3, false});
    g_autoptr(StnSweep) sweep = swept(&grid, STN_BIT(STN_OSC_RESULT_AMPLITUDE), 0);
    int held = 0;
    for (size_t point = 0; point < stn_grid_size(&grid); point++) {
        StnModel model;
        stn_grid_model(&grid, point, &model);
        g_autoptr(StnRun) run = stn_test_solve_model(&model);
        bool stops = false;
        for (size_t i = stn_run_piece_at(run, 135); i < run->piece_count; i++)
            stops = stops || run->pieces[i].stuck;
        const double amplitude = stn_osc_hartog_amplitude(model.values);
        ck_assert_msg(stops == (isnan(amplitude) != 0), "at point %zu", point);
        if (!stops)
            stn_assert_near(*stn_sweep_results(sweep, point), amplitude, 1e-3 * amplitude);
        held += !stops;
    }
    ck_assert(held >= 8 && held <= 20);
}
END_TEST

Suite *stn_test_suite(void) {
    TCase *cases = tcase_create("sweep");
    tcase_add_test(cases, test_values_are_the_decimals_that_one_would_type);
    tcase_add_test(cases, test_staircase_and_sawtooth);
    tcase_add_loop_test(cases, test_each_point_is_its_own_solve_on_any_number_of_threads, 0, stn_lab_count());
    tcase_add_test(cases, test_a_linked_parameter_is_set_last_and_may_have_no_meaning);
    tcase_add_test(cases, test_a_hard_point_of_a_large_grid_is_refused_and_the_rest_go_on);
    tcase_add_test(cases, test_the_first_pass_spans_the_grid_and_the_rest_can_be_cancelled);
    tcase_add_loop_test(cases, test_den_hartog_agrees_where_the_block_never_stops, 0, 2);
    return stn_suite_of("sweep", cases);
}
