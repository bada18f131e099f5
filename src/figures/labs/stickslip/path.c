/* Paths through a plane. A run's pieces are integrator steps, not swings, so each is simply followed. */
#include "figures/labs/stickslip/figure.h"

enum { POINTS_AT_ONCE = 60000 };

static StnArc path_arc(const void *data, size_t piece) {
    const StnRun *run = ((const StnPath *)data)->run;
    return (StnArc){run->pieces[piece].start, stn_run_piece_end(run, piece),
                    run->pieces[piece].stuck ? HUGE_VAL : run->period};
}

static StnPoint path_point(const void *data, size_t piece, double t) {
    const StnPath *path = data;
    double series[STN_MAX_SERIES];
    path->run->model.lab->sample(path->run, piece, t, STN_ALL, series);
    return path->place(&path->run->model, series);
}

StnPoint stn_slip_path_point(const StnPath *path, double t) {
    return path_point(path, stn_run_piece_at(path->run, t), t);
}

void stn_slip_draw_path(const StnPanel *panel, const StnPath *path, StnRange span, StnPen pen) {
    const StnRun *run = path->run;
    const StnTrace trace = {path, run->piece_count, path_arc, path_point, .period = run->period};
    const double line_width = stn_style_line_width(&panel->canvas->style, pen.weight);
    const size_t last = stn_run_piece_at(run, span.max);
    g_auto(StnPolyline) line = stn_polyline_new(panel->canvas);
    StnPoint reached = stn_frame_to_canvas(panel->frame, stn_slip_path_point(path, span.min));
    stn_polyline_add(&line, reached);
    for (size_t piece = stn_run_piece_at(run, span.min); piece <= last; piece++) {
        if (piece % 1024 == 0 && stn_canvas_is_cancelled(panel->canvas))
            break;
        const bool stepped = stn_slip_method(stn_run_model_at(run, run->pieces[piece].start)) == STN_METHOD_EULER;
        const StnPoint end = stepped && piece < last
                                 ? path_point(path, piece + 1, run->pieces[piece + 1].start)
                                 : path_point(path, piece, fmin(stn_run_piece_end(run, piece), span.max));
        const StnPoint next = stn_frame_to_canvas(panel->frame, end);
        if (!stepped)
            stn_trace_follow(&trace, piece, span, panel->frame, &line);
        else if (piece == last || stn_distance(reached, next) > line_width) /* Euler steps are straight */
            stn_polyline_add(&line, next);
        else
            continue;
        reached = next;
        if (line.points->len > POINTS_AT_ONCE) {
            stn_polyline_stroke(&line, panel->canvas, pen);
            stn_polyline_empty(&line);
            stn_polyline_add(&line, reached);
        }
    }
    stn_polyline_stroke(&line, panel->canvas, pen);
}
