/* The camera that stands still, and shows the whole of the floor that a body visits. */
#pragma once

#include "figures/labs/rigid/scenery.h"

/* Turns the plate of a plot into a table for a body that stays within these ranges, m. Where the body would be too
 * small there for its marks and arrows, it returns the box for a close-up; otherwise that box has no width. */
StnBox stn_table_fit(StnScenery *scenery, StnBulk bulk, StnCamera camera, StnRange x, StnRange y);
