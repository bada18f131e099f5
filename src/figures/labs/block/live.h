/* What the labs with a sliding block show in live mode. */
#pragma once

#include "figures/labs/block/apparatus.h"
#include "figures/live.h"

/* What dry friction can do under the present values. */
typedef enum { STN_DRY_NONE, STN_DRY_CREEPS, STN_DRY_STICKS } StnDryness;

/* It speaks only of what the block has done in view since the last change. */
void stn_live_write_headline(const StnRun *run, StnDryness dryness, StnHeadline *headline);
/* The hand on the block, and its badge. False if it does not hold at that time. A live block on screen then shows that
 * it can be taken hold of. */
bool stn_live_draw_hand(const StnApparatus *apparatus, const StnRun *run, StnBox block, double t);
