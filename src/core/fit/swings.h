/* A free oscillator with dry and viscous friction, in closed form:
 *
 *     x'' + 2 rate x' + ω² (x − centre + threshold sign x') = 0
 *
 * It stays where it stops within `threshold` of the centre. Any consistent units will do. */
#pragma once

#include "core/base.h"

typedef struct {
    double start, velocity; /* x − centre and x' at t = 0 */
    double centre, omega, rate, threshold;
} StnFreeOscillator;

/* Its motion. After the first turn each swing takes the same time, so any of them can be had at once. */
typedef struct {
    StnFreeOscillator oscillator;
    double direction;  /* ±1, until the first turn */
    bool oscillates;   /* rate < ω */
    double frequency;  /* √|ω² − rate²| */
    double first_turn; /* its time; infinite if there is none */
    double reach;      /* direction × (x − centre) there */
    double half;       /* the time of a swing; infinite unless it oscillates */
    double count;      /* of the swings from the first turn to the stop; may be infinite */
} StnSwings;

StnSwings stn_swings(const StnFreeOscillator *oscillator);
/* x at times from 0 on, in any order, though sorted ones are quicker. The two arrays may be one. */
void stn_swings_sample(const StnSwings *self, const double *times, size_t count, double *x);
/* The distance from the centre at a turn, which counts from 0 up to `count`; negative if it stops short of it. */
double stn_swings_reach(const StnSwings *self, double turn);
/* Infinite if it never stops. */
double stn_swings_stop_time(const StnSwings *self);
