/* A free oscillator with dry friction, viscous damping and quadratic drag, in any consistent units:
 *
 *     x'' + 2 rate x' + drag x' |x'| + ω² (sin(√κ x)/√κ + threshold sign x') = 0
 *
 * A spring has κ = 0, and for a pendulum 1/√κ is the x of one radian. It stays where it stops with a restoring force
 * of no more than ω² threshold. The functions here are the closed form, which takes the drag and κ as 0. */
#pragma once

#include "core/base.h"

/* What is recorded of a motion. The value is the order of the derivative. */
typedef enum { STN_SIGNAL_POSITION, STN_SIGNAL_VELOCITY, STN_SIGNAL_ACCELERATION } StnSignal;

typedef struct {
    double start, velocity; /* x and x' at t = 0 */
    double centre;          /* what is added to the signal */
    double omega, rate, threshold, drag;
    double softening;       /* κ */
    double chirp, duration; /* the model's time is t (1 + chirp (t − duration)); only stn_decay_sample heeds this */
    StnSignal signal;
    bool projected; /* the position is recorded as sin(√κ x)/√κ, as a camera sees a pendulum */
} StnFreeOscillator;

/* Its motion. After the first turn each swing takes the same time, so any of them can be had at once. */
typedef struct {
    StnFreeOscillator oscillator;
    double direction;  /* ±1, until the first turn */
    bool oscillates;   /* rate < ω */
    double frequency;  /* √|ω² − rate²| */
    double first_turn; /* its time; infinite if there is none */
    double reach;      /* direction × x there */
    double half;       /* the time of a swing; infinite unless it oscillates */
    double count;      /* of the swings from the first turn to the stop; may be infinite */
} StnSwings;

StnSwings stn_swings(const StnFreeOscillator *oscillator);
/* The signal at times from 0 on, in any order, though sorted ones are quicker. The two arrays may be one. */
void stn_swings_sample(const StnSwings *self, const double *times, size_t count, double *x);
/* The distance from the centre at a turn, which counts from 0 up to `count`; negative if it stops short of it. */
double stn_swings_reach(const StnSwings *self, double turn);
/* Infinite if it never stops. */
double stn_swings_stop_time(const StnSwings *self);
