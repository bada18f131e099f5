/* The results and the warnings below a sheet's plots. */
#pragma once

#include "plot/canvas/canvas.h"
#include "study/fit/analysis.h"

/* From the box's top left corner, at its width. Returns their height, and draws only if the canvas has a context. */
double stn_notes_draw(const StnAnalysis *analysis, StnCanvas *canvas, StnBox box);
