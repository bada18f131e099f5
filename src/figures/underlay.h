/* Measured points that lie under the curve of one plot. They are part of the view, so lectures and figures keep them.
 */
#pragma once

#include "figures/figures.h"
#include "study/fit/analysis.h"

/* False if no lab can show this fit. Quick. */
bool stn_analysis_adopt(const StnAnalysis *self, StnAdoption *adoption);
/* The scene of a fit, with its data under the curve. False if no lab can show it. Of more points than a view holds,
 * the highest and the lowest of each stretch stay. */
bool stn_underlay_scene(const StnAnalysis *analysis, StnScene *scene);

/* Each of these does nothing unless the points belong to this plot. */
void stn_underlay_measure(const StnPlot *plot, const StnSurvey *survey, StnAxes *axes);
/* A dense curve would hide them, so many points are drawn after it and few before. */
void stn_underlay_draw_few(const StnPanel *panel);
void stn_underlay_draw_many(const StnPanel *panel);
