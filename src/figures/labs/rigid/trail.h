/* The way that a point of a body has come, sampled for drawing in space. */
#pragma once

#include "core/run.h"
#include "plot/canvas/polyline.h"
#include "plot/space/vector.h"

/* The end of a span, or its beginning, cut to about so many of the run's pieces. */
StnRange stn_trail_recent(const StnRun *run, StnRange span, size_t pieces);
StnRange stn_trail_earliest(const StnRun *run, StnRange span, size_t pieces);

/* StnVector, of two or three series from `first` on. */
GArray *stn_trail(const StnRun *run, int first, int dimensions, StnRange span);
/* Unlike stn_polyline_stroke it lets labels lie over the line, which must be near the canvas's area. */
void stn_trail_stroke(const StnPolyline *line, StnCanvas *canvas, StnPen pen);
