#include "core/labs/rigid/checks.h"

#include "core/labs/disc/disc.h"
#include "core/labs/top/top.h"

void stn_test_integrate(StnTestRate rate, const double *values, double *y, double time, int steps) {
    static const double nodes[] = {0, 0.5, 0.5, 1}, weights[] = {1, 2, 2, 1};
    const double h = time / steps;
    for (int step = 0; step < steps; step++) {
        double k[STN_TEST_MOST_STATES] = {0}, sum[STN_TEST_MOST_STATES] = {0}, at[STN_TEST_MOST_STATES];
        for (int stage = 0; stage < 4; stage++) {
            for (int i = 0; i < STN_TEST_MOST_STATES; i++)
                at[i] = y[i] + nodes[stage] * h * k[i];
            rate(values, at, k);
            for (int i = 0; i < STN_TEST_MOST_STATES; i++)
                sum[i] += weights[stage] * k[i];
        }
        for (int i = 0; i < STN_TEST_MOST_STATES; i++)
            y[i] += h * sum[i] / 6;
    }
}

static bool is_of_rough_floor(const StnLab *lab, int param) {
    return (lab == &stn_top_lab && lab->params[param].group == lab->params[STN_TOP_MU].group) ||
           (lab == &stn_disc_lab && lab->params[param].group == lab->params[STN_DISC_FLOOR_MU].group);
}

StnModel stn_test_slider_model(const StnLab *lab, guint32 seed) {
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    StnModel model = stn_model_default(lab);
    for (int i = 0; i < lab->param_count; i++) {
        if (is_of_rough_floor(lab, i))
            continue;
        const StnSlider *slider = &lab->params[i].slider;
        model.values[i] = slider->logarithmic ? stn_test_log_uniform(random, slider->min, slider->max)
                                              : g_rand_double_range(random, slider->min, slider->max);
    }
    ck_assert_int_eq(stn_model_check(&model).kind, STN_FAULT_NONE);
    return model;
}

void stn_test_assert_constant(const StnRun *run, StnSet series, double tolerance) {
    enum { SAMPLES = 97 };
    double first = 0, size = 0;
    for (int n = 0; n <= SAMPLES; n++) {
        double values[STN_MAX_SERIES], sum = 0;
        stn_run_sample(run, run->end_time * n / SAMPLES, series, values);
        for (int i = 0; i < run->model.lab->series_count; i++) {
            sum += stn_set_has(series, i) ? values[i] : 0;
            size = stn_set_has(series, i) ? fmax(size, fabs(values[i])) : size;
        }
        first = n == 0 ? sum : first;
        stn_assert_near(sum, first, tolerance * size);
    }
}
