#include "figures/series.h"

#include "core/batch.h"
#include "core/live/stitch.h"
#include "plot/canvas/shapes.h"
#include "plot/curves/extremes.h"
#include "plot/curves/graph.h"
#include "study/pins.h"

#define MARGIN 0.06     /* of a range, at each end */
#define FEW_STRETCHES 8 /* more than a live run has in view if left alone */

StnCurve stn_curve_over_time(const StnRun *run, int series) {
    return (StnCurve){.run = run, .x = STN_SERIES_TIME, .y = STN_BIT(series), .y_factor = 1};
}

static StnArc curve_arc(const void *data, size_t piece) {
    const StnCurve *curve = data;
    const StnRun *run = curve->run;
    const bool straight = curve->straight_while_stuck && run->pieces[piece].stuck;
    return (StnArc){run->pieces[piece].start, stn_run_piece_end(run, piece), straight ? HUGE_VAL : run->period};
}

/* With the values that held at the time. */
static double combine(const StnCurve *curve, size_t piece, const double *series) {
    StnCurve then = *curve;
    if (curve->run->live)
        then.run = stn_run_stretch_of(curve->run, piece)->run;
    return curve->combine(&then, series);
}

static StnPoint curve_point(const void *data, size_t piece, double t) {
    const StnCurve *curve = data;
    const bool over_time = curve->x == STN_SERIES_TIME;
    double series[STN_MAX_SERIES];
    curve->run->model.lab->sample(curve->run, piece, t, curve->y | (over_time ? 0 : STN_BIT(curve->x)), series);

    double sum = 0;
    for (StnSet rest = curve->y, row = 0; rest != 0; rest >>= 1, row++)
        sum += rest & 1 ? series[row] : 0;
    return (StnPoint){over_time ? t : series[curve->x],
                      curve->combine ? combine(curve, piece, series) : sum * curve->y_factor};
}

/* Of a curve whose y is one series. */
static void curve_points(const void *data, size_t piece, const double *times, size_t count, StnPoint *points) {
    const StnCurve *curve = data;
    const bool over_time = curve->x == STN_SERIES_TIME;
    StnBatch batch;
    batch.count = count;
    for (size_t i = 0; i < count; i++) {
        batch.times[i] = times[i];
        batch.pieces[i] = piece;
    }
    stn_batch_sample(&batch, curve->run, curve->y | (over_time ? 0 : STN_BIT(curve->x)));
    const double *x = over_time ? times : batch.series[curve->x], *y = batch.series[__builtin_ctz(curve->y)];
    for (size_t i = 0; i < count; i++)
        points[i] = (StnPoint){x[i], y[i] * curve->y_factor};
}
_Static_assert(STN_TRACE_BATCH <= STN_BATCH_SIZE, "a trace's places must fit in a batch");

StnTrace stn_curve_trace(const StnCurve *curve) {
    const StnRun *run = curve->run;
    const bool dies_away = run->dies_away != 0 && !curve->combine && !(curve->y & ~run->dies_away);
    const bool chopped =
        run->live && stn_run_stretch_at(run, run->end_time) - stn_run_stretch_at(run, 0) > FEW_STRETCHES;
    const bool one_series = !curve->combine && __builtin_popcount(curve->y) == 1;
    return (StnTrace){curve,       run->piece_count, curve_arc,
                      curve_point, run->period,      run->transient,
                      dies_away,   chopped,          one_series ? curve_points : NULL};
}

StnRange stn_curve_extent(const StnCurve *curve) {
    const StnTrace trace = stn_curve_trace(curve);
    return stn_trace_extent(&trace);
}

StnPoint stn_curve_point(const StnCurve *curve, double t) {
    t = stn_clamp(t, stn_run_start_time(curve->run), curve->run->end_time);
    return curve_point(curve, stn_run_piece_at(curve->run, t), t);
}

StnRange stn_series_extent(const StnRun *run, int series) {
    const StnCurve curve = stn_curve_over_time(run, series);
    return stn_curve_extent(&curve);
}

StnRange stn_survey_extent(StnSurvey *survey, int series) {
    if (stn_set_has(survey->known, series))
        return survey->extents[series];
    StnRange extent = stn_series_extent(survey->run, series);
    if (survey->study->whole)
        extent = stn_range_union(extent, stn_series_extent(survey->study->whole, series));
    for (int i = 0; i < survey->study->companion_count; i++) {
        const StnCompanion *companion = &survey->study->companions[i];
        if (companion->overlaid && companion->run)
            extent = stn_range_union(extent, stn_series_extent(companion->run, series));
    }
    survey->known |= STN_BIT(series);
    survey->extents[series] = extent;
    return extent;
}

StnRange stn_range_padded(StnRange range, bool from_zero) {
    const double margin = MARGIN * stn_range_span(range);
    return (StnRange){from_zero && range.min == 0 ? 0 : range.min - margin, range.max + margin};
}

StnAxis stn_series_axis(const StnRun *run, int series, StnRange range) {
    const StnQuantity *quantity = &run->model.lab->series[series];
    StnAxis axis = stn_axis(quantity->symbol, quantity->unit, range);
    axis.never_negative = quantity->never_negative;
    return axis;
}

StnPen stn_main_pen(const StnStudy *study, const StnPlot *plot) {
    bool compared = false;
    for (int i = 0; i < study->companion_count; i++)
        compared = compared || study->companions[i].overlaid;
    return (StnPen){.ink = compared ? STN_INK_BLUE : plot->ink, .weight = 1};
}

void stn_panel_for_each_run(const StnPanel *panel, void (*draw)(const StnPanel *panel, const StnRun *run, StnPen pen)) {
    for (int i = 0; i < panel->study->companion_count; i++) {
        const StnCompanion *companion = &panel->study->companions[i];
        if (companion->overlaid && companion->run)
            draw(panel, companion->run, companion->pen);
    }
    draw(panel, panel->run, stn_main_pen(panel->study, panel->plot));
}

void stn_panel_for_each_pin(const StnPanel *panel, void (*draw)(const StnPanel *panel, const StnRun *run, StnPen pen)) {
    for (int i = 0; i < panel->study->companion_count; i++) {
        const StnCompanion *companion = &panel->study->companions[i];
        if (stn_is_solved_pin(companion))
            draw(panel, companion->run, companion->pen);
    }
}

void stn_panel_graph(const StnPanel *panel, const StnCurve *curve, StnPen pen) {
    const StnTrace trace = stn_curve_trace(curve);
    stn_graph_draw(panel->canvas, panel->frame, &trace, pen);
}

void stn_panel_fill_between(const StnPanel *panel, const StnCurve *lower, const StnCurve *upper, StnColour colour) {
    const StnTrace below = stn_curve_trace(lower), above = stn_curve_trace(upper);
    stn_graph_fill_between(panel->canvas, panel->frame, &below, &above, colour);
}

void stn_panel_ride(const StnPanel *panel, const StnCurve *curve, double t, StnInk ink) {
    stn_draw_marker(panel->canvas, stn_frame_to_canvas(panel->frame, stn_curve_point(curve, t)), STN_MARKER_DOT, 0.36,
                    ink);
}

void stn_panel_draw_handles(const StnPanel *panel) {
    StnCanvas *canvas = panel->canvas;
    for (const StnHandle *handle = panel->plot->handles; handle && handle->position; handle++) {
        const StnPoint at = stn_frame_to_canvas(panel->frame, handle->position(panel));
        if (canvas->style.on_screen && stn_box_has(panel->frame->box, at)) {
            stn_path_circle(canvas, at, 0.65 * canvas->style.em);
            stn_canvas_set_colour(canvas, stn_style_wash(&canvas->style, panel->plot->ink, 0.2));
            stn_canvas_fill(canvas);
        }
        stn_draw_marker(canvas, at, STN_MARKER_RING, 0.3, panel->plot->ink);
    }
}

void stn_series_measure(const StnPlot *plot, StnSurvey *survey, StnAxes *axes) {
    const StnRange extent = stn_range_with(stn_survey_extent(survey, plot->series), 0);
    axes->y = stn_series_axis(survey->run, plot->series, stn_range_padded(extent, false));
    axes->shows_overlays = true;
}

void stn_series_draw_run(const StnPanel *panel, const StnRun *run, StnPen pen) {
    const StnCurve curve = stn_curve_over_time(run, panel->plot->series);
    stn_panel_graph(panel, &curve, pen);
}

void stn_series_draw_still(const StnPanel *panel) {
    stn_panel_for_each_run(panel, stn_series_draw_run);
}

void stn_series_draw_moving(const StnPanel *panel, double t) {
    const StnCurve curve = stn_curve_over_time(panel->run, panel->plot->series);
    stn_panel_ride(panel, &curve, t, stn_main_pen(panel->study, panel->plot).ink);
}
