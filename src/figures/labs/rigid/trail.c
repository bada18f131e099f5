#include "figures/labs/rigid/trail.h"

enum {
    PER_PIECE = 6,
    PER_PERIOD = 64,
    FEWEST = 160, /* in a whole trail */
    SEGMENTS_AT_ONCE = 48,
};

/* The last piece of a long run holds many periods. */
static double longest_span(const StnRun *run, size_t pieces) {
    return run->period * (double)pieces * PER_PIECE / PER_PERIOD;
}

StnRange stn_trail_recent(const StnRun *run, StnRange span, size_t pieces) {
    const size_t last = stn_run_piece_at(run, span.max);
    const double start = last > pieces ? run->pieces[last - pieces].start : 0;
    return (StnRange){fmax(fmax(span.min, start), span.max - longest_span(run, pieces)), span.max};
}

StnRange stn_trail_earliest(const StnRun *run, StnRange span, size_t pieces) {
    const double end = stn_run_piece_end(run, stn_run_piece_at(run, span.min) + pieces);
    return (StnRange){span.min, fmin(fmin(span.max, end), span.min + longest_span(run, pieces))};
}

GArray *stn_trail(const StnRun *run, int first, int dimensions, StnRange span) {
    GArray *trail = g_array_sized_new(FALSE, FALSE, sizeof(StnVector), 4 * FEWEST);
    const size_t from = stn_run_piece_at(run, span.min), to = stn_run_piece_at(run, span.max);
    const StnSet wanted = (STN_BIT(dimensions) - 1) << first;
    for (size_t piece = from; piece <= to; piece++) {
        const double start = fmax(run->pieces[piece].start, span.min),
                     end = fmin(stn_run_piece_end(run, piece), span.max);
        const double needed = fmax(PER_PERIOD * (end - start) / run->period, FEWEST / (double)(to - from + 1));
        const int count = (int)fmax(needed, PER_PIECE);
        for (int i = piece == from ? 0 : 1; i <= count; i++) {
            /* Of a path that never swings, a camera that follows sees only the last of what may be a long way. */
            const double rest = 1 - (double)i / count,
                         share = run->piece_count <= 2 && isinf(run->period) ? rest * rest * rest : rest;
            double series[STN_MAX_SERIES];
            run->model.lab->sample(run, piece, stn_mix(end, start, share), wanted, series);
            const StnVector point = {series[first], series[first + 1], dimensions > 2 ? series[first + 2] : 0};
            g_array_append_val(trail, point);
        }
    }
    return trail;
}

/* A long path that crosses itself is slow to stroke. */
void stn_trail_stroke(const StnPolyline *line, StnCanvas *canvas, StnPen pen) {
    stn_canvas_set_pen(canvas, pen);
    stn_path_clear(canvas);
    for (guint i = 0; i < line->points->len; i++) {
        const StnPoint point = g_array_index(line->points, StnPoint, i);
        if (!stn_point_is_finite(point)) {
            stn_path_break(canvas);
            continue;
        }
        stn_path_line(canvas, point);
        if (i % SEGMENTS_AT_ONCE == SEGMENTS_AT_ONCE - 1 && pen.dash == STN_SOLID) {
            stn_canvas_stroke(canvas);
            stn_path_move(canvas, point);
        }
    }
    stn_canvas_stroke(canvas);
}
