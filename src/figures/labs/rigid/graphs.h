/* What the plots of the rigid bodies share. */
#pragma once

#include "figures/series.h"

#define STN_GUIDE_PEN ((StnPen){.ink = STN_INK_DIM, .weight = STN_THIN, .dash = STN_DASHED})

/* clang-format off */
/* The fields of a plot of one series over time, in the second column. */
#define STN_RIGID_GRAPH(row, colour) \
    .kind = STN_PLOT_OVER_TIME, .aside = true, .series = (row), .ink = (colour), .reads = STN_BIT(row), \
    .draw_run = stn_series_draw_run, .draw_moving = stn_series_draw_moving
/* clang-format on */

/* Widened about its centre, so that rounding does not pass for motion. */
StnRange stn_range_at_least(StnRange range, double span);

/* The plot's series. If the run ends early, the end is named. */
void stn_rigid_draw_graph(const StnPanel *panel);
/* A dashed line across the plot, and its label, which comes after the curves and takes the first free place. */
void stn_rigid_draw_level(const StnPanel *panel, double y);
void stn_rigid_label_level(const StnPanel *panel, double y, const char *label);

/* A plot's functions for the normal force, beside the weight. */
void stn_rigid_measure_normal(const StnPlot *plot, StnSurvey *survey, StnAxes *axes);
void stn_rigid_draw_normal(const StnPanel *panel);
double stn_rigid_weight(const StnModel *model);
/* How much of a peak of the floor's force to make room for, N. In a jam it has no bound. */
double stn_rigid_force_shown(const StnRun *run, double peak);

/* The floor from above, for the series plot->series and the next, with this margin in m. */
void stn_rigid_measure_plan(const StnPlot *plot, StnSurvey *survey, StnAxes *axes, double margin);
StnCurve stn_rigid_plane_curve(const StnRun *run, int x, int y);
void stn_rigid_draw_orbit(const StnPanel *panel, const StnCurve *curve, StnRange span, StnPen pen);
/* From the start until the phase plane has been circled once. */
StnRange stn_rigid_first_cycle(const StnRun *run);
/* The rate at a point that is dragged in a phase plane: a round value, and 0 when near it. */
double stn_rigid_dragged_rate(StnPoint to, StnPoint pixel);
