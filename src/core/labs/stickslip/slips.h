/* The slips of a run. A slip is a slide that follows a pause. A pause is a true stop or, where the law or the method
 * cannot stick, a creep. */
#pragma once

#include "core/labs/stickslip/stickslip.h"

/* Times are in seconds. Those of slips that did not happen are 0. */
typedef struct {
    int count;
    double first_pause;                /* when the pause before the first slip began */
    double first, second;              /* when the first two began */
    double last, before_last, earlier; /* and the last three, latest first */
    double longest_gap;                /* between two in a row */
} StnSlips;

/* Those that begin after one time, and no later than another. A live run has none, since changes break any rhythm. */
StnSlips stn_stickslip_slips_between(const StnRun *run, double from, double to);
StnSlips stn_stickslip_slips(const StnRun *run);

/* The |w| below which a contact that cannot stick is said to creep, m/s. */
double stn_stickslip_creep_speed(const StnModel *model);
