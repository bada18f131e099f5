/* One stop: whether the block sticks, and when the loads free it. */
#pragma once

#include "core/labs/oscillator/slide.h"

typedef struct {
    double length;     /* s; infinite if nothing can free the block */
    StnOscSlide slide; /* the one that follows */
} StnOscStop;

/* By how much the applied force exceeds the static limit, N. */
static inline double stn_osc_excess(const StnOscSystem *system, double direction, double x, double complex turn) {
    return direction * stn_osc_applied(system, x, turn) -
           stn_osc_breakaway_force(system) * stn_osc_relative_normal(system, turn);
}

/* Whether a block at rest at x is pulled loose in the given direction. */
static inline bool stn_osc_slips(const StnOscSystem *system, double direction, double x, double complex turn) {
    return stn_osc_excess(system, direction, x, turn) > 0.0;
}

/* The stop of a block that sticks at x. */
StnOscStop stn_osc_stop(const StnOscSystem *system, double x, double complex turn);
