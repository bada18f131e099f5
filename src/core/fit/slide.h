/* Finds the stretch of a record in which a block slides freely, and fits its constant acceleration. A rest, a push and
 * a bump at the end are left out. Any consistent units will do. */
#pragma once

#include "core/fit/least_squares.h"

#define STN_SLIDE_FEWEST_ROWS 4

typedef enum {
    STN_SLIDE_SLOWS,
    STN_SLIDE_SPEEDS_UP,
    STN_SLIDE_RETURNS, /* it slows, turns and speeds up */
    STN_SLIDE_STEADY,  /* it has no acceleration to speak of */
    STN_SLIDE_UNKNOWN, /* an accelerometer does not show which way it moves */
} StnSlideCourse;

/* The position is x₀ + v₀ τ + a τ²/2 with τ = t − t₀. If it returns, t₀ is the turn, after which `later` takes the
 * place of a. Signs are those of the samples. */
typedef struct {
    StnSlideCourse course;
    StnSignal signal;
    size_t first, last;              /* the rows of the slide, both included */
    double time, position, velocity; /* t₀, x₀ and v₀; those that the signal does not show are 0 */
    double bias;                     /* what an accelerometer shows at rest */
    StnEstimate acceleration, later;
    StnEstimate sum, difference; /* of the sizes of those two */
    double direction;            /* ±1: of the motion, before any turn */
    double rms;
    double signal_spread; /* the standard deviation of the slide's samples */
} StnSlideFit;

/* The times are sorted. On the `level` a block that slows is preferred to the push before it. STN_INVALID if nothing
 * moves. */
StnStatus stn_slide_fit(StnSamples samples, StnSignal signal, bool level, StnSlideFit *fit);
double stn_slide_signal(const StnSlideFit *fit, double t);
