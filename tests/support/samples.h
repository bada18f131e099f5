/* Simulated measurements. They come from the labs' solvers, which share no code with the fits. */
#pragma once

#include "core/fit/least_squares.h"
#include "core/fit/swings.h"
#include "support/models.h"

typedef struct {
    double *x, *y;
    size_t count;
} StnTestData;

StnTestData stn_test_data_new(size_t count);
void stn_test_data_clear(StnTestData *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(StnTestData, stn_test_data_clear)

static inline StnSamples stn_test_samples(const StnTestData *self) {
    return (StnSamples){self->x, self->y, self->count};
}

/* The oscillator lab's signal at even times, both ends included. */
StnTestData stn_test_decay(StnFreeOscillator oscillator, double duration, size_t count);
/* Adds normal noise to y, and returns the rms of what it added. */
double stn_test_add_noise(StnTestData *self, double deviation, guint32 seed);
