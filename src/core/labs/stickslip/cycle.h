/* Finds where a slide with bristles has settled into a cycle, so that the cycle is integrated only once. */
#pragma once

#include "core/labs/stickslip/solve.h"

enum { STN_MOST_REVERSALS_A_CYCLE = 32 };

typedef struct {
    size_t step; /* the first after it */
    StnSlipState state;
} StnReversal;

/* The latest ones. Start with a count of 0. */
typedef struct {
    StnReversal rows[STN_MOST_REVERSALS_A_CYCLE];
    size_t count;
} StnReversals;

/* The earlier reversal that this one repeats; or else NULL, and this one is noted. */
const StnReversal *stn_reversals_recall(StnReversals *self, const StnReversal *reversal);
