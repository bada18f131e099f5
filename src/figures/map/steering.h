/* Moves a map's marker, and with it the model. After a fault the model is unchanged. */
#pragma once

#include "plot/axes/frame.h"
#include "study/map/data.h"

/* To round values at a point of the plot, or onto the nearest of several curves. */
StnFault stn_map_pick(const StnMapData *found, const StnFrame *frame, StnPoint at, StnModel *model);
/* By one press of a key along the first or the second parameter; `direction` is 1 or −1. */
StnFault stn_map_step(const StnMapData *found, int axis, int direction, StnModel *model);
