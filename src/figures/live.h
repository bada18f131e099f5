/* What plots need for a run whose values changed on the way. */
#pragma once

#include "core/live/stitch.h"
#include "figures/figures.h"
#include "study/live.h"

#define STN_HAND_INK STN_INK_PURPLE
#define STN_HOLD_SHADE 0.15 /* its strength */

/* The line that `level` gives at each time of a live run. It goes on beyond now, as the present values would take it.
 * Its `since` counts from the stretch's start, and it must be straight in that. A level of 0 is left out. */
void stn_live_draw_level(const StnPanel *panel, double (*level)(const StnCheckpoint *from, double since), double sign,
                         StnPen pen);

/* Shades the times at which the hand holds the block, for any run. */
void stn_live_shade_holds(const StnPanel *panel);
