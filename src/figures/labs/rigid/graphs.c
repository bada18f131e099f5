#include "figures/labs/rigid/graphs.h"

#include "figures/labs/rigid/story.h"
#include "plot/canvas/shapes.h"
#include "plot/curves/orbit.h"

#define JAM_SHOWN 10.0 /* weights */

StnRange stn_range_at_least(StnRange range, double span) {
    return stn_range_span(range) < span ? stn_range_about(stn_range_centre(range), span / 2) : range;
}

static void name_early_end(const StnPanel *panel) {
    const StnOutcome outcome = stn_rigid_outcome(panel->run);
    if (outcome == STN_RUNNING)
        return;
    const StnCurve curve = stn_curve_over_time(panel->run, panel->plot->series);
    const StnPoint end = stn_frame_to_canvas(panel->frame, stn_curve_point(&curve, panel->run->end_time));
    const double em = panel->canvas->style.em;
    const StnBox box = panel->frame->box;
    if (end.x > box.right + 1)
        return;
    const double y = stn_clamp(end.y, box.top + 0.7 * em, box.bottom - 0.7 * em);
    const StnFont font = {.ink = STN_INK_DIM, .align_x = STN_RIGHT, .size = STN_SMALL};
    for (int i = 0; i < 15; i++) {
        const int column = i / 3;
        const StnPoint at = {end.x - (0.6 + 0.8 * column) * em, y + (i % 3 == 2 ? 1 : -(i % 3)) * em};
        if (stn_canvas_note(panel->canvas,
                            outcome == STN_FELL     ? _("falls")
                            : outcome == STN_JAMMED ? _("jams")
                                                    : _("lifts off"),
                            at, font))
            return;
    }
}

void stn_rigid_draw_graph(const StnPanel *panel) {
    stn_series_draw_still(panel);
    name_early_end(panel);
}

void stn_rigid_draw_level(const StnPanel *panel, double y) {
    const StnRange across = panel->frame->x.range;
    stn_draw_line(panel->canvas, stn_panel_point(panel, across.min, y), stn_panel_point(panel, across.max, y),
                  STN_GUIDE_PEN);
}

void stn_rigid_label_level(const StnPanel *panel, double y, const char *label) {
    enum { PLACES = 40 };
    const StnFont font = {.ink = STN_INK_DIM, .size = STN_SMALL};
    for (int side = -1; side <= 1; side += 2) {
        for (int i = PLACES - 1; i > 0; i--) {
            const StnPoint on_line = stn_panel_point(panel, stn_axis_value(&panel->frame->x, (double)i / PLACES), y);
            if (stn_box_has(panel->frame->box, on_line) &&
                stn_canvas_note(panel->canvas, label, stn_point_moved(on_line, 0, side * 0.8 * panel->canvas->style.em),
                                font))
                return;
        }
    }
}

double stn_rigid_weight(const StnModel *model) {
    return model->values[stn_lab_find_param(model->lab, "mass")] *
           model->values[stn_lab_find_param(model->lab, "gravity")];
}

double stn_rigid_force_shown(const StnRun *run, double peak) {
    return stn_rigid_outcome(run) == STN_JAMMED ? fmin(peak, JAM_SHOWN * stn_rigid_weight(&run->model)) : peak;
}

void stn_rigid_measure_normal(const StnPlot *plot, StnSurvey *survey, StnAxes *axes) {
    const double top = fmax(stn_rigid_force_shown(survey->run, stn_survey_extent(survey, plot->series).max),
                            1.2 * stn_rigid_weight(&survey->run->model));
    axes->y = stn_series_axis(survey->run, plot->series, stn_range_padded((StnRange){0, top}, true));
    axes->shows_overlays = true;
    stn_legend_add(&axes->legend, _("weight $Mg$"), STN_KEY_LINE, STN_GUIDE_PEN);
}

void stn_rigid_draw_normal(const StnPanel *panel) {
    stn_rigid_draw_level(panel, stn_rigid_weight(&panel->run->model));
    stn_rigid_draw_graph(panel);
}

static StnAxis axis_with_margin(StnSurvey *survey, int series, double margin) {
    const StnRange extent = stn_range_padded(stn_survey_extent(survey, series), false);
    return stn_series_axis(survey->run, series, (StnRange){extent.min - margin, extent.max + margin});
}

void stn_rigid_measure_plan(const StnPlot *plot, StnSurvey *survey, StnAxes *axes, double margin) {
    axes->x = axis_with_margin(survey, plot->series, margin);
    axes->y = axis_with_margin(survey, plot->series + 1, margin);
    /* A track along x needs no room for its width. */
    axes->equal_scales = stn_range_span(stn_survey_extent(survey, plot->series + 1)) > 0;
    if (!axes->equal_scales)
        axes->y.range = stn_range_about(0, stn_range_span(axes->x.range) / 10);
    axes->shows_overlays = true;
}

StnCurve stn_rigid_plane_curve(const StnRun *run, int x, int y) {
    return (StnCurve){.run = run, .x = x, .y = STN_BIT(y), .y_factor = 1};
}

void stn_rigid_draw_orbit(const StnPanel *panel, const StnCurve *curve, StnRange span, StnPen pen) {
    const StnTrace trace = stn_curve_trace(curve);
    stn_orbit_draw(panel->canvas, panel->frame, &trace, span, pen);
}

StnRange stn_rigid_first_cycle(const StnRun *run) {
    return (StnRange){0, fmin(run->period, run->end_time)};
}

double stn_rigid_dragged_rate(StnPoint to, StnPoint pixel) {
    return fabs(to.y) < 5 * pixel.y ? 0 : stn_round_to_step(to.y, stn_round_step(pixel.y));
}
