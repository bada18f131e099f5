#include "controls/sketch.h"

#include "plot/canvas/polyline.h"
#include "plot/canvas/shapes.h"

#define LEAST_STEP 2.0 /* px between the points of a stroke */

/* Dashed, since a true curve may have the same colour. */
static const StnPen pen = {.ink = STN_INK_AMBER, .weight = 1.5, .dash = STN_DASHED, .fade = 0.15};

typedef struct {
    const StnPlot *plot;
    bool begins; /* a stroke */
    StnPoint data;
    bool unnumbered_x, unnumbered_y; /* it was drawn on such an axis */
} Point;

static const StnFrame *frame_of(const StnPicture *picture, const StnPlot *plot) {
    for (int i = 0; i < picture->slot_count; i++)
        if (stn_picture_plot(picture, i) == plot)
            return &picture->slots[i].frame;
    return NULL;
}

void stn_strokes_clear(StnStrokes *self) {
    g_clear_pointer(&self->points, g_array_unref);
}

static void add(StnStrokes *self, const StnPlot *plot, const StnFrame *frame, bool begins, StnPoint at) {
    const Point point = {plot, begins, stn_frame_to_data(frame, at), frame->x.unnumbered, frame->y.unnumbered};
    g_array_append_val(self->points, point);
    self->last = at;
}

bool stn_strokes_begin(StnStrokes *self, const StnPicture *picture, StnPoint at) {
    const int slot = stn_picture_slot_at(picture, at);
    if (slot < 0 || stn_picture_plot(picture, slot)->kind == STN_PLOT_DRAWING)
        return false;
    if (!self->points)
        self->points = g_array_new(FALSE, FALSE, sizeof(Point));
    add(self, stn_picture_plot(picture, slot), &picture->slots[slot].frame, true, at);
    return true;
}

bool stn_strokes_extend(StnStrokes *self, const StnPicture *picture, StnPoint to) {
    const StnPlot *plot = self->points ? g_array_index(self->points, Point, self->points->len - 1).plot : NULL;
    const StnFrame *frame = frame_of(picture, plot);
    if (!frame || stn_distance(to, self->last) < LEAST_STEP)
        return false;
    add(self, plot, frame, false, to);
    return true;
}

/* A sketch on an axis without numbers is a shape, which takes the size of whatever axis it is shown on. If
 * that axis lies to one side of 0, that side of the sketch fills it. */
static double value_on(const StnAxis *axis, double value, bool unnumbered) {
    if (!unnumbered)
        return value;
    if (axis->logarithmic || axis->range.min > 0)
        return stn_axis_value(axis, value);
    return axis->range.max < 0 ? stn_axis_value(axis, 1 + value) : value * stn_range_reach(axis->range);
}

static void draw_stroke(StnCanvas *canvas, const StnFrame *frame, const Point *points, size_t count) {
    g_autofree StnPoint *line = g_new(StnPoint, count);
    for (size_t i = 0; i < count; i++)
        line[i] = stn_frame_to_canvas(frame, (StnPoint){value_on(&frame->x, points[i].data.x, points[i].unnumbered_x),
                                                        value_on(&frame->y, points[i].data.y, points[i].unnumbered_y)});
    stn_canvas_set_area(canvas, frame->box);
    stn_canvas_clip(canvas);
    if (count == 1)
        stn_draw_marker(canvas, line[0], STN_MARKER_DOT, 0.3, pen.ink);
    else
        stn_canvas_polyline(canvas, line, count, pen);
    stn_canvas_unclip(canvas);
}

void stn_strokes_draw(const StnStrokes *self, const StnPicture *picture, StnCanvas *canvas, StnTarget *target) {
    stn_canvas_begin(canvas, target, &picture->page.style);
    for (guint first = 0, end = 1; self->points && first < self->points->len; first = end++) {
        const Point *points = &g_array_index(self->points, Point, 0);
        while (end < self->points->len && !points[end].begins)
            end++;
        const StnFrame *frame = frame_of(picture, points[first].plot);
        if (frame)
            draw_stroke(canvas, frame, points + first, end - first);
    }
}
