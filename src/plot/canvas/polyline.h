/* Lines through many points. They are cut to the canvas's area in doubles, since back ends misdraw points far
 * outside their surface. */
#pragma once

#include "plot/canvas/canvas.h"

/* Collects points, and leaves out those that a straight line already passes. */
typedef struct {
    GArray *points; /* StnPoint; one that is not finite breaks the line */
    double tolerance;

    /* The last point is provisional while the line from the one before it can be swung, within these slopes of
     * `direction`, so as to pass all the points that it replaced. */
    bool provisional;
    StnPoint direction;
    double least_slope, greatest_slope, reached;
} StnPolyline;

StnPolyline stn_polyline_new(const StnCanvas *canvas);
void stn_polyline_clear(StnPolyline *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(StnPolyline, stn_polyline_clear)

void stn_polyline_add(StnPolyline *self, StnPoint point);
void stn_polyline_break(StnPolyline *self);
void stn_polyline_empty(StnPolyline *self);

void stn_polyline_stroke(const StnPolyline *self, StnCanvas *canvas, StnPen pen);
/* Fills the outline that runs along `there` and returns along `back`, in reverse. `back` may be NULL. */
void stn_polyline_fill(const StnPolyline *there, const StnPolyline *back, StnCanvas *canvas, StnColour colour);

/* The same for points that are at hand. */
void stn_canvas_polyline(StnCanvas *canvas, const StnPoint *points, size_t count, StnPen pen);
void stn_canvas_polygon(StnCanvas *canvas, const StnPoint *points, size_t count, StnColour colour);

/* Cuts a segment to a box. False if nothing of it is left. */
bool stn_cut_segment(StnBox box, StnPoint *from, StnPoint *to);
