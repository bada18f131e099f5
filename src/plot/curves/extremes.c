#include "plot/curves/extremes.h"

#define WINDOW 1.25 /* periods */

enum {
    STEPS_PER_PERIOD = 8,
    SPAN_WINDOWS = 16,
    EXTENT_WINDOWS = 256,
    EXTENT_PARTS = 96,
};

/* The best sample so far of sign·y, and the steps around it. */
typedef struct {
    double sign;
    StnPoint point;
    size_t arc;
    double t;
    StnRange around;
} Peak;

static void scan_arc(const StnTrace *trace, size_t index, StnArc arc, StnRange span, Peak peaks[2]) {
    const double periods = stn_range_span(span) / arc.period;
    const int steps = periods > 0 ? (int)stn_clamp(ceil(STEPS_PER_PERIOD * periods - 0.01), 2, 10000) : 2;
    const double step = stn_range_span(span) / steps;
    double before = span.min, t = span.min;
    for (int i = 1; i <= steps + 1;) {
        const double goal = i >= steps ? span.max : span.min + i * step;
        const double after = stn_trace_next_place(trace, arc.start, t, goal);
        const StnPoint point = trace->point(trace->data, index, t);
        for (Peak *peak = peaks; peak < peaks + 2; peak++)
            if (peak->sign * point.y > peak->sign * peak->point.y)
                *peak = (Peak){peak->sign, point, index, t, {before, after}};
        i += after == goal;
        before = t;
        t = after;
    }
}

static void scan(const StnTrace *trace, StnRange span, Peak peaks[2]) {
    for (size_t i = stn_trace_arc_at(trace, span.min); i < trace->arc_count; i++) {
        const StnArc arc = trace->arc(trace->data, i);
        if (arc.start > span.max)
            break;
        scan_arc(trace, i, arc, (StnRange){MAX(arc.start, span.min), MIN(arc.end, span.max)}, peaks);
    }
}

/* Moves to the vertex of a parabola through the neighbourhood, if that is better. */
static StnPoint refine(const StnTrace *trace, const Peak *peak) {
    const double middle = stn_range_centre(peak->around), half = stn_range_span(peak->around) / 2;
    if (!(half > 0))
        return peak->point;
    const double before = trace->point(trace->data, peak->arc, peak->around.min).y;
    const double after = trace->point(trace->data, peak->arc, peak->around.max).y;
    const double shift = (before - after) / (2 * (before + after - 2 * trace->point(trace->data, peak->arc, middle).y));
    if (!(fabs(shift) < 1))
        return peak->point;
    const StnPoint vertex = trace->point(trace->data, peak->arc, middle + shift * half);
    return peak->sign * vertex.y > peak->sign * peak->point.y ? vertex : peak->point;
}

/* False in the last arc, where a decay has come to rest and a force may have jumped. */
static bool ends_in_full_swing(const StnTrace *trace, StnRange span) {
    return span.max < trace->arc(trace->data, trace->arc_count - 1).start;
}

/* Reads a long span in windows, the first and last at its ends. Golden-ratio offsets keep them from locking on to a
 * slower beat. Every other one starts with an arc, so that brief arcs between long ones are not passed over. */
static void survey(const StnTrace *trace, StnRange span, int windows, Peak peaks[2]) {
    const double window = WINDOW * trace->period;
    if (trace->dies_away && stn_range_span(span) > window && ends_in_full_swing(trace, span)) {
        scan(trace, (StnRange){span.min, span.min + window}, peaks); /* no later swing passes the first */
        return;
    }
    if (stn_range_span(span) <= 1.2 * windows * window) {
        scan(trace, span, peaks);
        return;
    }
    const size_t first = stn_trace_arc_at(trace, span.min), arcs = stn_trace_arc_at(trace, span.max) - first;
    for (int i = 0; i < windows; i++) {
        const double share = i == 1 ? 1 : fmod(i * 0.6180339887498949, 1);
        double start = stn_mix(span.min, span.max - window, share);
        if (i > 1 && i % 2 == 0 && arcs > 0)
            start = trace->arc(trace->data, first + 1 + (size_t)(share * (double)arcs)).start;
        scan(trace, (StnRange){MAX(start, span.min), MIN(start + window, span.max)}, peaks);
    }
}

StnExtremes stn_trace_extremes(const StnTrace *trace, StnRange span) {
    Peak peaks[2] = {{.sign = -1, .point = {span.min, INFINITY}}, {.sign = 1, .point = {span.min, -INFINITY}}};
    survey(trace, span, SPAN_WINDOWS, peaks);
    return (StnExtremes){refine(trace, &peaks[0]), refine(trace, &peaks[1])};
}

/* First the whole, and then more closely around the best places found. */
StnRange stn_trace_extent(const StnTrace *trace) {
    const StnRange domain = stn_trace_domain(trace);
    Peak peaks[2] = {{.sign = -1, .point = {domain.min, INFINITY}}, {.sign = 1, .point = {domain.min, -INFINITY}}};
    const bool is_long = stn_range_span(domain) > EXTENT_WINDOWS * WINDOW * trace->period;
    const int parts = is_long ? 1 : EXTENT_PARTS; /* a trace that has no period may still bend */
    for (int i = 0; i < parts; i++) {
        const StnRange part = {stn_mix(domain.min, domain.max, (double)i / parts),
                               MIN(stn_mix(domain.min, domain.max, (i + 1.0) / parts), domain.max)};
        survey(trace, part, EXTENT_WINDOWS, peaks);
    }
    StnRange extent = {refine(trace, &peaks[0]).y, refine(trace, &peaks[1]).y};
    for (int i = 0; i < 2; i++) {
        const StnRange near = stn_range_about(peaks[i].t, stn_range_span(domain) / EXTENT_PARTS);
        /* The steps on either side too: a brief arc has only two, and its peak may be lopsided. */
        const StnRange spans[] = {{MAX(near.min, domain.min), MIN(near.max, domain.max)},
                                  {peaks[i].around.min, peaks[i].t},
                                  {peaks[i].t, peaks[i].around.max}};
        for (size_t k = 0; k < G_N_ELEMENTS(spans); k++) {
            const StnExtremes closer = stn_trace_extremes(trace, spans[k]);
            extent = stn_range_union(extent, (StnRange){closer.lowest.y, closer.highest.y});
        }
    }
    return extent;
}
