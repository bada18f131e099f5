/* One stop: whether the block sticks, and when the loads free it. */
#pragma once

#include "core/labs/oscillator/slide.h"

typedef struct {
    double length;     /* s; infinite if nothing can free the block */
    StnOscSlide slide; /* the one that follows */
} StnOscStop;

/* Whether a block at rest at x is pulled loose in the given direction. */
bool stn_osc_slips(const StnOscSystem *system, double direction, double x, double complex turn);
/* The stop of a block that sticks at x. */
StnOscStop stn_osc_stop(const StnOscSystem *system, double x, double complex turn);
