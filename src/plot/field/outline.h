/* The outlines of regions in a field of samples. */
#pragma once

#include <glib.h>

#include "plot/geometry.h"

typedef struct StnCanvas StnCanvas;

/* Samples in columns, from the bottom left. Their places run from 0 to 1 and never fall. */
typedef struct {
    int columns, rows;
    const double *across, *up;
    const double *heights; /* column after column; outlines reach right up to a NaN */
    bool stepped;          /* it jumps between any two samples that differ */
} StnRelief;

/* The closed rings around the samples at or above a level: StnPoints from 0 to 1, with one that is not finite after
 * each ring. Where the field is smooth they are interpolated. Where it jumps, by more than 1, they are drawn taut
 * between the samples on either side, so they show no stairs and still leave each sample in its region. */
GArray *stn_relief_outline(const StnRelief *relief, double level);

/* Leaves an outline, stretched over the canvas's area, as the path. */
void stn_path_outline(StnCanvas *canvas, const GArray *outline);
