/* Batches against single evaluations. Both do the same arithmetic, so they must agree to the last digit. */
#include <float.h>

#include "core/batch.h"
#include "core/labs/oscillator/oscillator.h"
#include "core/labs/registry.h"
#include "core/labs/stickslip/stickslip.h"
#include "core/phasor.h"
#include "support/models.h"
#include "support/suite.h"

enum { ANGLES = 1003, SCENES = 150 };

START_TEST(test_phasors_are_those_of_single_angles) {
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    double angles[ANGLES], cosines[ANGLES], sines[ANGLES];
    for (int i = 0; i < ANGLES; i++) {
        const double size = pow(10, g_rand_double_range(random, -9, 8));
        angles[i] = i % 5 == 0 ? (i - 500) * G_PI / 4 : g_rand_double_range(random, -size, size);
    }
    if (_i == 0)
        stn_phasors(angles, ANGLES, cosines, sines);
    else
        stn_phasors_portable(angles, ANGLES, cosines, sines);
    for (int i = 0; i < ANGLES; i++) {
        stn_assert_near(cosines[i], creal(stn_phasor(angles[i])), 0);
        stn_assert_near(sines[i], cimag(stn_phasor(angles[i])), 0);
        stn_assert_near(cosines[i], cos(angles[i]), 3 * DBL_EPSILON * fabs(cosines[i])); /* two units, and libm's one */
        stn_assert_near(sines[i], sin(angles[i]), 3 * DBL_EPSILON * fabs(sines[i]));
    }
}
END_TEST

/* Even times, the starts of pieces, or any times in and around the run. */
static double time_of(const StnRun *run, int kind, size_t index, GRand *random) {
    if (kind == 0)
        return run->end_time * (double)index / (STN_BATCH_SIZE - 1);
    if (kind == 1)
        return run->pieces[MIN(index, run->piece_count - 1)].start;
    return run->end_time * g_rand_double_range(random, -0.1, 1.1);
}

/* Returns whether the lab had a quicker way. */
static bool check_batch(const StnRun *run, StnSet wanted, int kind, GRand *random) {
    const StnLab *lab = run->model.lab;
    static StnBatch batch;
    double times[STN_BATCH_SIZE];
    batch.count = (size_t)g_rand_int_range(random, 1, STN_BATCH_SIZE + 1);
    for (size_t i = 0; i < batch.count; i++)
        times[i] = batch.times[i] = time_of(run, kind, i, random);
    stn_batch_locate_and_sample(&batch, run, wanted);
    for (size_t i = 0; i < batch.count; i++) {
        double series[STN_MAX_SERIES];
        stn_run_sample(run, times[i], STN_ALL, series);
        for (int row = 0; row < lab->series_count; row++)
            if (stn_set_has(wanted, row) && batch.series[row][i] != series[row])
                ck_abort_msg("%s: %s at %.17g is %.17g, not %.17g", stn_test_model_text(&run->model),
                             lab->series[row].name, times[i], batch.series[row][i], series[row]);
    }
    return lab->sample_batch && lab->sample_batch(run, wanted, &batch);
}

START_TEST(test_batch_is_its_single_samples) {
    const StnLab *lab = stn_lab_at(_i);
    const bool is_block = lab == &stn_oscillator_lab || lab == &stn_stickslip_lab;
    g_autoptr(GRand) random = g_rand_new_with_seed(_i);
    int quicker = 0;
    for (int scene = 0; scene < (is_block ? SCENES : SCENES / 4); scene++) {
        StnModel model = stn_test_random_model(lab, random, scene % 2);
        if (lab == &stn_oscillator_lab && scene % 3 == 0)
            model.values[STN_OSC_VISCOUS] = model.values[STN_OSC_DRIVE] = model.values[STN_OSC_FLUCTUATION] = 0;
        g_autoptr(StnRun) run = NULL;
        if (stn_run_solve(&model, (StnLimits){.max_events = 1000, .max_steps = 40000}, &run) != STN_OK)
            continue;
        /* Each series alone, since a lab may leave out what is not wanted; then the path, and then all. */
        for (int wish = 0; wish < lab->series_count + 2; wish++) {
            const StnSet wanted = wish < lab->series_count    ? STN_BIT(wish)
                                  : wish == lab->series_count ? STN_BIT(0) | STN_BIT(1)
                                                              : STN_ALL;
            quicker += check_batch(run, wanted, (scene / 6 + wish) % 3, random);
        }
    }
    ck_assert_int_ge(quicker, lab->sample_batch ? SCENES : 0);
}
END_TEST

Suite *stn_test_suite(void) {
    TCase *cases = tcase_create("batch");
    tcase_add_loop_test(cases, test_phasors_are_those_of_single_angles, 0, 2);
    tcase_add_loop_test(cases, test_batch_is_its_single_samples, 0, stn_lab_count());
    return stn_suite_of("batch", cases);
}
