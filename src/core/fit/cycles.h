/* Cuts a record into cycles, and measures them. Integrals are trapezoid sums. */
#pragma once

#include "core/fit/least_squares.h"

/* Rows, both ends included. */
typedef struct {
    size_t first, last;
} StnCycle;

/* Each of these writes the cycles unless `cycles` is NULL, and returns their number. */

/* From one crossing of the middle of the stroke to the next in the same direction, with a dead band against noise.
 * A record of just one loop that nearly closes is one cycle. x is the displacement, and y the force. */
size_t stn_cycles_by_stroke(StnSamples loop, StnCycle *cycles);
/* Whole periods from the first time. One may lack a step at its end. None if the times go back, or are so far apart
 * that a period has fewer than three samples. */
size_t stn_cycles_by_period(const double *times, size_t count, double period, StnCycle *cycles);

/* ∮ y dx, closed by a chord. */
double stn_cycle_area(StnSamples loop, StnCycle cycle);
/* How much of it the chords between the rows may cut off. */
double stn_cycle_area_error(StnSamples loop, StnCycle cycle);
/* Half of the peak-to-peak value. */
double stn_cycle_amplitude(const double *values, StnCycle cycle);
double stn_cycle_mean(const double *times, const double *values, StnCycle cycle);
/* arg of the leader's fundamental less that of the follower, in degrees in (−180, 180]. NaN if either is constant. */
double stn_cycle_lag(const double *times, const double *leader, const double *follower, StnCycle cycle, double period);
