#include "support/samples.h"

#include <check.h>
#include <math.h>

#include "core/labs/oscillator/oscillator.h"

StnTestData stn_test_data_new(size_t count) {
    return (StnTestData){g_new0(double, count), g_new0(double, count), count};
}

void stn_test_data_clear(StnTestData *self) {
    g_free(self->x);
    g_free(self->y);
}

StnTestData stn_test_decay(StnFreeOscillator oscillator, double duration, size_t count) {
    const double stiffness = oscillator.omega * oscillator.omega;
    const StnSetting settings[] = {{STN_OSC_MASS, 1},
                                   {STN_OSC_STIFFNESS, stiffness},
                                   {STN_OSC_VISCOUS, 2 * oscillator.rate},
                                   {STN_OSC_MU, stiffness * oscillator.threshold / STN_GRAVITY},
                                   {STN_OSC_X0, oscillator.start},
                                   {STN_OSC_V0, oscillator.velocity},
                                   {STN_OSC_DURATION, duration}};
    StnModel model = stn_model_default(&stn_oscillator_lab);
    ck_assert_int_eq(stn_model_apply(&model, settings, STN_COUNT(settings)).kind, STN_FAULT_NONE);
    g_autoptr(StnRun) run = stn_test_solve_model(&model);
    const int row = (const int[]){STN_BLOCK_X, STN_BLOCK_V, STN_BLOCK_A}[oscillator.signal];
    StnTestData data = stn_test_data_new(count);
    for (size_t i = 0; i < count; i++) {
        double series[STN_MAX_SERIES];
        data.x[i] = duration * (double)i / (double)(count - 1);
        stn_run_sample(run, data.x[i], STN_BIT(row), series);
        data.y[i] = oscillator.centre + series[row];
    }
    return data;
}

/* By the method of Box and Muller. */
double stn_test_add_noise(StnTestData *self, double deviation, guint32 seed) {
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    double squares = 0;
    for (size_t i = 0; i < self->count; i++) {
        const double radius = sqrt(-2 * log(1 - g_rand_double(random)));
        const double noise = deviation * radius * cos(2 * G_PI * g_rand_double(random));
        self->y[i] += noise;
        squares += noise * noise;
    }
    return sqrt(squares / (double)self->count);
}
