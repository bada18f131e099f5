#include "plot/curves/graph.h"

#include "plot/curves/extremes.h"

typedef enum { LOWER, UPPER, MIDDLE, EDGE_COUNT } Edge;

/* The lines that bound a graph. Unless it is dense, they are one and the same. */
typedef struct {
    bool dense;
    StnPolyline edges[EDGE_COUNT];
} Outline;

static void clear_outline(Outline *self) {
    for (int i = 0; i < EDGE_COUNT; i++)
        stn_polyline_clear(&self->edges[i]);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Outline, clear_outline)

static const StnPolyline *edge_of(const Outline *self, Edge edge) {
    return &self->edges[self->dense ? edge : MIDDLE];
}

static void add_extremes(Outline *self, const StnFrame *frame, const StnTrace *trace, StnRange span, double x) {
    const StnExtremes extremes = stn_trace_extremes(trace, span);
    const StnPoint points[EDGE_COUNT] = {
        [LOWER] = {isnan(x) ? extremes.lowest.x : x, extremes.lowest.y},
        [UPPER] = {isnan(x) ? extremes.highest.x : x, extremes.highest.y},
        [MIDDLE] = {isnan(x) ? stn_range_centre(span) : x, (extremes.lowest.y + extremes.highest.y) / 2},
    };
    for (int i = 0; i < EDGE_COUNT; i++)
        stn_polyline_add(&self->edges[i], stn_frame_to_canvas(frame, points[i]));
}

/* Columns are at least a period wide, so each holds both extremes. The first and last reach out to the ends. */
static void outline_columns(Outline *self, const StnFrame *frame, const StnTrace *trace, StnRange span, double width) {
    const int count = MAX((int)(stn_range_span(span) / width), 1);
    add_extremes(self, frame, trace, (StnRange){span.min, MIN(span.min + trace->period, span.max)}, span.min);
    for (int i = 0; i < count; i++) {
        const StnRange column = {stn_mix(span.min, span.max, (double)i / count),
                                 MIN(stn_mix(span.min, span.max, (i + 1.0) / count), span.max)};
        add_extremes(self, frame, trace, column, NAN);
    }
    add_extremes(self, frame, trace, (StnRange){MAX(span.max - trace->period, span.min), span.max}, span.max);
}

/* The graph is dense if a period is narrower than `finest`, in canvas units. */
static Outline outline_of(StnCanvas *canvas, const StnFrame *frame, const StnTrace *trace, double finest) {
    const StnRange domain = stn_trace_domain(trace);
    const StnRange span = {MAX(domain.min, frame->x.range.min), MIN(domain.max, frame->x.range.max)};
    const double column = finest * stn_range_span(frame->x.range) / stn_box_width(frame->box);
    Outline self = {.dense = trace->period < column && !frame->x.logarithmic};
    for (int i = 0; i < EDGE_COUNT; i++)
        self.edges[i] = stn_polyline_new(canvas);
    if (span.min > span.max)
        return self;

    if (self.dense) {
        outline_columns(&self, frame, trace, span, column);
        return self;
    }
    const size_t last = stn_trace_arc_at(trace, span.max);
    for (size_t arc = stn_trace_arc_at(trace, span.min); arc <= last; arc++) {
        if (arc % 4096 == 4095 && stn_canvas_is_cancelled(canvas))
            break;
        stn_trace_follow(trace, arc, span, frame, &self.edges[MIDDLE]);
    }
    return self;
}

/* Keeps notes off a filled outline. */
static void occupy(StnCanvas *canvas, const StnFrame *frame, const Outline *self) {
    const double zero = stn_clamp(stn_frame_to_canvas(frame, (StnPoint){0, 0}).y, frame->box.top, frame->box.bottom);
    for (Edge edge = LOWER; edge <= UPPER; edge++) {
        const GArray *points = self->edges[edge].points;
        for (guint i = 1; i < points->len; i++) {
            const StnPoint from = g_array_index(points, StnPoint, i - 1), to = g_array_index(points, StnPoint, i);
            if (stn_point_is_finite(from) && stn_point_is_finite(to))
                stn_occupancy_add_box(canvas->occupancy, (StnBox){from.x, fmin(fmin(from.y, to.y), zero), to.x,
                                                                  fmax(fmax(from.y, to.y), zero)});
        }
    }
}

void stn_graph_draw(StnCanvas *canvas, const StnFrame *frame, const StnTrace *trace, StnPen pen) {
    /* The ink closes up, even at the swings' tips, once a period is narrower than the line. */
    g_auto(Outline) outline = outline_of(canvas, frame, trace, stn_style_line_width(&canvas->style, pen.weight));
    if (outline.dense) {
        double dashes[STN_MAX_DASHES];
        const bool broken = stn_style_dashes(&canvas->style, pen, dashes) > 0;
        stn_polyline_fill(&outline.edges[UPPER], &outline.edges[LOWER], canvas,
                          stn_style_tint(&canvas->style, pen.ink, (1 - pen.fade) * (broken ? 0.5 : 1)));
        occupy(canvas, frame, &outline);
        stn_polyline_break(&outline.edges[UPPER]);
        const GArray *lower = outline.edges[LOWER].points;
        g_array_append_vals(outline.edges[UPPER].points, lower->data, lower->len);
    }
    stn_polyline_stroke(edge_of(&outline, UPPER), canvas, pen);
}

void stn_graph_fill_between(StnCanvas *canvas, const StnFrame *frame, const StnTrace *lower, const StnTrace *upper,
                            StnColour colour) {
    const double finest = canvas->style.em / 4;
    g_auto(Outline) below = outline_of(canvas, frame, lower, finest);
    g_auto(Outline) above = outline_of(canvas, frame, upper, finest);
    stn_polyline_fill(edge_of(&above, UPPER), edge_of(&below, LOWER), canvas, colour);
}

void stn_graph_fill_under(StnCanvas *canvas, const StnFrame *frame, const StnTrace *trace, StnColour colour) {
    g_auto(Outline) outline = outline_of(canvas, frame, trace, canvas->style.em / 2);
    g_auto(StnPolyline) ground = stn_polyline_new(canvas);
    const StnRange domain = stn_trace_domain(trace);
    stn_polyline_add(&ground, stn_frame_to_canvas(frame, (StnPoint){MAX(domain.min, frame->x.range.min), 0}));
    stn_polyline_add(&ground, stn_frame_to_canvas(frame, (StnPoint){MIN(domain.max, frame->x.range.max), 0}));
    stn_polyline_fill(edge_of(&outline, MIDDLE), &ground, canvas, colour);
}
