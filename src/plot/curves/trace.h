/* A curve that can be evaluated anywhere, so that it is drawn as finely as the picture needs. */
#pragma once

#include "plot/axes/frame.h"
#include "plot/canvas/polyline.h"

#define STN_TRACE_BATCH 16

/* A smooth stretch of a trace. The next one starts where it ends, perhaps with a jump. */
typedef struct {
    double start, end; /* of the parameter t */
    double period;     /* of its fastest wiggle; infinite if it has none */
} StnArc;

typedef struct {
    const void *data;
    size_t arc_count; /* at least one */
    StnArc (*arc)(const void *data, size_t arc);
    StnPoint (*point)(const void *data, size_t arc, double t); /* in data coordinates */
    double period;                                             /* the shortest of any arc */
    double transient; /* of t, in which a decay from an arc's start may be over; 0 for none */
    bool dies_away;   /* each swing lies within the one before, by a step that never grows */
    bool chopped;     /* its arcs are small parts of swings, so neighbours must not be merged */
    /* Optional. The same as `point`, for up to STN_TRACE_BATCH places at once. */
    void (*points)(const void *data, size_t arc, const double *t, size_t count, StnPoint *points);
} StnTrace;

/* y as a function of x, and the trace of it over a range. The trace points to the function. */
typedef struct {
    double (*value)(const void *data, double x);
    const void *data;
    StnRange domain;
    double period; /* an eighth of the domain is plenty for a curve that does not wiggle */
} StnFunction;

StnTrace stn_trace_of_function(const StnFunction *function);

StnRange stn_trace_domain(const StnTrace *trace);
/* The last arc that starts at or before t. */
size_t stn_trace_arc_at(const StnTrace *trace, double t);
/* Where to look after t, on the way to `next`, so as not to step over a decay from the arc's start. */
double stn_trace_next_place(const StnTrace *trace, double arc_start, double t, double next);
/* Adds the part of an arc that lies in `span` to a line, in canvas units, true to a quarter of a pixel. */
void stn_trace_follow(const StnTrace *trace, size_t arc, StnRange span, const StnFrame *frame, StnPolyline *line);
