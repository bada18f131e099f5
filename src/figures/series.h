/* A run's series as curves, and the plot of one over time. */
#pragma once

#include "figures/figures.h"
#include "plot/curves/trace.h"

#define STN_SERIES_TIME (-1)

/* Two coordinates made from a run's series. */
typedef struct StnCurve StnCurve;
struct StnCurve {
    const StnRun *run;
    int x;           /* a series, or STN_SERIES_TIME */
    StnSet y;        /* the sum of these series, */
    double y_factor; /* times this */
    /* Or, if given, whatever this makes of the series in `y`. */
    double (*combine)(const StnCurve *curve, const double *series);
    bool straight_while_stuck; /* however the loads vary */
};

StnCurve stn_curve_over_time(const StnRun *run, int series);
/* The trace points to the curve. */
StnTrace stn_curve_trace(const StnCurve *curve);
StnRange stn_curve_extent(const StnCurve *curve);
StnPoint stn_curve_point(const StnCurve *curve, double t);

/* Over one run. */
StnRange stn_series_extent(const StnRun *run, int series);
/* Over the main run and the overlaid ones. */
StnRange stn_survey_extent(StnSurvey *survey, int series);
/* With a margin, so that the curve does not touch the plot's edge. An end at 0 stays there if `from_zero`. */
StnRange stn_range_padded(StnRange range, bool from_zero);
StnAxis stn_series_axis(const StnRun *run, int series, StnRange range);

/* The main run has the plot's ink. Beside overlaid runs it has the same one in every plot, as they share a legend. */
StnPen stn_main_pen(const StnStudy *study, const StnPlot *plot);
/* Calls `draw` for the overlaid runs and then for the main one. */
void stn_panel_for_each_run(const StnPanel *panel, void (*draw)(const StnPanel *panel, const StnRun *run, StnPen pen));
void stn_panel_for_each_pin(const StnPanel *panel, void (*draw)(const StnPanel *panel, const StnRun *run, StnPen pen));
void stn_panel_graph(const StnPanel *panel, const StnCurve *curve, StnPen pen);
void stn_panel_fill_between(const StnPanel *panel, const StnCurve *lower, const StnCurve *upper, StnColour colour);
/* The dot that the cursor carries along a curve. */
void stn_panel_ride(const StnPanel *panel, const StnCurve *curve, double t, StnInk ink);
/* Marks the plot's handles. On screen each looks like something to take hold of. */
void stn_panel_draw_handles(const StnPanel *panel);

/* A plot's functions for its `series` over time. The range includes 0. */
void stn_series_measure(const StnPlot *plot, StnSurvey *survey, StnAxes *axes);
void stn_series_draw_run(const StnPanel *panel, const StnRun *run, StnPen pen);
void stn_series_draw_still(const StnPanel *panel);
void stn_series_draw_moving(const StnPanel *panel, double t);
