/* The size of friction against the normal force: the two straight lines of Amontons's law, with the block's point. */
#include "figures/labs/ramp/figure.h"
#include "figures/series.h"
#include "plot/canvas/shapes.h"

#define BEYOND 1.15 /* how far the axes reach past the greatest normal force */

void stn_ramp_measure_load(const StnPlot *plot, StnSurvey *survey, StnAxes *axes) {
    const double *values = survey->run->model.values;
    const double weight = values[STN_RAMP_MASS] * values[STN_RAMP_GRAVITY];
    const double reach = BEYOND * fmax(stn_survey_extent(survey, STN_RAMP_NORMAL).max, weight);
    axes->x = stn_series_axis(survey->run, STN_RAMP_NORMAL, (StnRange){0, reach});
    axes->y = stn_axis("|f|", "N", (StnRange){0, fmax(stn_course_mu_static(values), 0.1) * reach});
    axes->y.never_negative = true;
    axes->given_legend = true;
    stn_legend_add(&axes->legend, "$μ_kN$", STN_KEY_LINE, (StnPen){.ink = plot->ink, .weight = 1});
    if (values[STN_COURSE_RATIO] > 1)
        stn_legend_add(&axes->legend, "$μ_sN$", STN_KEY_LINE, STN_GUIDE_PEN);
}

static void draw_slope(const StnPanel *panel, double mu, StnPen pen) {
    const StnRange loads = {fmax(panel->frame->x.range.min, 0), fmax(panel->frame->x.range.max, 0)};
    stn_draw_line(panel->canvas, stn_panel_point(panel, loads.min, mu * loads.min),
                  stn_panel_point(panel, loads.max, mu * loads.max), pen);
}

void stn_ramp_draw_load_of(const StnPanel *panel, const StnRun *run, StnPen pen) {
    draw_slope(panel, run->model.values[STN_COURSE_MU], pen);
}

void stn_ramp_draw_load(const StnPanel *panel) {
    if (panel->run->model.values[STN_COURSE_RATIO] > 1)
        draw_slope(panel, stn_course_mu_static(panel->run->model.values), STN_GUIDE_PEN);
    stn_panel_for_each_run(panel, stn_ramp_draw_load_of);
}

void stn_ramp_draw_load_moving(const StnPanel *panel, double t) {
    double series[STN_MAX_SERIES];
    stn_run_sample(panel->run, t, panel->plot->reads, series);
    const StnPoint at = stn_panel_point(panel, series[STN_RAMP_NORMAL], fabs(series[STN_BLOCK_FRICTION]));
    if (stn_box_has(panel->frame->box, at))
        stn_draw_marker(panel->canvas, at, STN_MARKER_DOT, 0.35, panel->plot->ink);
}
