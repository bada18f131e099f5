/* Plots that the labs of a first course have in common. */
#pragma once

#include "figures/labs/block/plots.h"

/* One of several curves in a plot. */
typedef struct {
    int series;
    const char *label;
    StnPen pen;
} StnKeyedCurve;

/* The range of all of them, with 0, and their legend. */
StnRange stn_keyed_curves_measure(const StnKeyedCurve *curves, int count, StnSurvey *survey, StnAxes *axes);
/* Adds the pins to the legend. */
void stn_keyed_curves_key_pins(const StnSurvey *survey, StnAxes *axes);
/* Against a series, or STN_SERIES_TIME. */
void stn_keyed_curves_draw(const StnKeyedCurve *curves, int count, const StnPanel *panel, int x);
/* The same for a pin, which has its own pen. */
void stn_keyed_curves_draw_run(const StnKeyedCurve *curves, int count, const StnPanel *panel, int x, const StnRun *run,
                               StnPen pen);
void stn_keyed_curves_ride(const StnKeyedCurve *curves, int count, const StnPanel *panel, int x, double t);

/* A static limit over time, on both sides of 0. */
void stn_course_draw_limits(const StnPanel *panel, int series, StnPen pen);
/* A curve in a plane, over the whole run. */
void stn_course_draw_orbit(const StnPanel *panel, const StnCurve *curve, StnPen pen);
/* A range of forces with room on both sides of a force that does not change. `usual` is one worth seeing. */
StnRange stn_course_force_range(StnRange extent, double usual);
