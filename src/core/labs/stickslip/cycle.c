#include "core/labs/stickslip/cycle.h"

#include <math.h>

/* How closely P and z must come back, which is less than a single step may err. It is relative to their swing within
 * the cycle, so that a ringing which dies away is no cycle however faint it gets. */
static const double GAP = 2e-10;

const StnReversal *stn_reversals_recall(StnReversals *self, const StnReversal *reversal) {
    double swing = 0.0, bending = 0.0;
    for (size_t back = 1; back <= self->count && back <= STN_MOST_REVERSALS_A_CYCLE; back++) {
        const StnReversal *earlier = &self->rows[(self->count - back) % STN_MOST_REVERSALS_A_CYCLE];
        const double loaded = fabs(earlier->state.applied - reversal->state.applied);
        const double bent = fabs(earlier->state.z - reversal->state.z);
        if (back % 2 == 0 && loaded < GAP * swing && bent < GAP * bending)
            return earlier;
        swing = fmax(swing, loaded);
        bending = fmax(bending, bent);
    }
    self->rows[self->count++ % STN_MOST_REVERSALS_A_CYCLE] = *reversal;
    return NULL;
}
