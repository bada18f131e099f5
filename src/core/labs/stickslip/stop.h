/* One stop, in closed form. The block has the belt's velocity, so from the stop's start
 *
 *     P(τ) = P(0) + K·steady_speed·τ + drive·(sin(θ + Ωτ) − sin θ)
 *
 * where θ is the angle of the drive at that start. */
#pragma once

#include "core/labs/stickslip/solve.h"

typedef struct {
    double length;  /* s; infinite if nothing frees the block */
    double applied; /* P at the breakaway: the static limit, with a sign */
} StnSlipStop;

/* The most that friction holds, a tie included, N. */
static inline double stn_slip_static_limit(const StnSlipSystem *system) {
    return system->friction.limit * (1.0 + STN_TIE);
}

/* The stop that starts at time t of the run, under a P within that limit. */
StnSlipStop stn_slip_stop(const StnSlipSystem *system, double t, double applied);
/* The state some time into it. Its x and totals count from the stop's start. */
StnSlipState stn_slip_stuck_state(const StnSlipSystem *system, double t, double applied, double time);
