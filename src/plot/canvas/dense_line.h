/* A line that may run over itself a great many times. It knows where it has laid ink, and leaves out the segments that
 * add none, so that as SVG or PDF its size is bounded by its area. No other line may be drawn until it is finished. */
#pragma once

#include "plot/canvas/polyline.h"

typedef struct StnDenseLine StnDenseLine;

/* NULL if the pen is dashed, or if there is no memory. */
StnDenseLine *stn_dense_line_new(StnCanvas *canvas, StnPen pen);
/* Whether that moves an edge of the ink by more than a quarter of a pixel. */
bool stn_dense_line_add(StnDenseLine *self, const StnPolyline *line);
/* Whether the pen would add none at this point. */
bool stn_dense_line_covers(const StnDenseLine *self, StnPoint at);
/* Draws what is still to be drawn, and frees it. */
void stn_dense_line_finish(StnDenseLine *self);
