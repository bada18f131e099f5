/* The motion of a free oscillator with quadratic drag or a pendulum's restoring force, which has no closed form. */
#pragma once

#include "core/fit/swings.h"

/* How far the integration has come. All zero stands for the start. */
typedef struct {
    double t, x, v;
    double direction; /* ±1, or 0 at rest */
    size_t steps;
} StnSwingState;

/* The observed signal at times that rise from 0, also from one call to the next. The two arrays may be one. Past
 * `most_steps`, of which a period takes about 12, the signal is NaN. */
void stn_nonlinear_sample(const StnFreeOscillator *oscillator, StnSwingState *state, size_t most_steps,
                          const double *times, size_t count, double *signal);
/* Goes on to the next turning point. False if it has come to rest, or does not turn within a few periods. */
bool stn_nonlinear_next_turn(const StnFreeOscillator *oscillator, StnSwingState *state);
