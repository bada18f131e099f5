/* Fills and strokes a context's path straight onto its pixels. Each leaves the path as it is, and returns false if
 * cairo has to draw it. `extents` are the path's. */
#pragma once

#include <cairo.h>

#include "plot/canvas/mask.h"

bool stn_raster_fill(cairo_t *cr, StnBox extents);
/* Joins are round. The mask is overwritten. */
bool stn_raster_stroke(cairo_t *cr, StnBox extents, StnMask *mask);
