/* The memory diagram stepped along the load's path. Each of its points follows the load as through a backlash, which
 * forgets its start within one cycle: the second cycle repeats for ever, and no more are computed. */
#pragma once

#include "core/labs/contact/loading.h"
#include "core/work.h"

/* The state at the end of a step. */
typedef struct {
    double turn;
    StnContactChain chain;
    double q, delta;
    double heat, work; /* since the cycle began */
    int slide;         /* the direction of gross slip, or 0 */
    bool rejoined;     /* as in StnContactMove */
} StnContactStep;

/* Rows of the steps. The first is the cycle's start, and equal steps follow in pairs, for Simpson's rule. */
typedef struct {
    int first, last;
} StnContactCycle;

typedef struct {
    StnContactLoading loading;
    StnContactPathScan scan;
    StnContactDiagram diagram;
    StnContactStep *steps;
    int step_count, step_capacity;
    StnContactCycle cycles[2];
    int cycle_count;
    bool repeats; /* the last cycle ends in the state that it began with */
} StnContactHistory;

/* Replaces what a history holds, which at first must be all zero, with the start of a run of some cycles. */
StnStatus stn_contact_history_trace(StnContactHistory *history, const StnContactLoading *loading, double cycles,
                                    StnWork *work);
/* The same for the repeating cycle alone, in half the time. It runs from one trough of the load to the next, so it can
 * be measured but not searched. Not for gross slip. */
StnStatus stn_contact_history_trace_steady(StnContactHistory *history, const StnContactLoading *loading, StnWork *work);
void stn_contact_history_clear(StnContactHistory *history);

/* The last step of a cycle that ends at or before a turn, but never its final one. */
const StnContactStep *stn_contact_history_find(const StnContactHistory *history, int cycle, double turn);
/* Moves on from a step to a turn no later than the next. Returns the load there. */
StnContactPoint stn_contact_history_probe(const StnContactHistory *history, const StnContactStep *step, double turn,
                                          StnContactMove *move);
