#include "plot/canvas/polyline.h"

StnPolyline stn_polyline_new(const StnCanvas *canvas) {
    return (StnPolyline){.points = g_array_sized_new(FALSE, FALSE, sizeof(StnPoint), 256),
                         .tolerance = stn_style_tolerance(&canvas->style) / 2};
}

void stn_polyline_clear(StnPolyline *self) {
    g_clear_pointer(&self->points, g_array_unref);
}

void stn_polyline_empty(StnPolyline *self) {
    g_array_set_size(self->points, 0);
    self->provisional = false;
}

void stn_polyline_break(StnPolyline *self) {
    stn_polyline_add(self, (StnPoint){NAN, NAN});
}

/* Moves the provisional point on to `point`, if the line then still passes all the earlier ones. */
static bool extend(StnPolyline *self, StnPoint point) {
    StnPoint *last = &g_array_index(self->points, StnPoint, self->points->len - 1);
    const double dx = point.x - last[-1].x, dy = point.y - last[-1].y;
    const double along = dx * self->direction.x + dy * self->direction.y;
    const double across = dy * self->direction.x - dx * self->direction.y;
    if (!(along >= self->reached && across >= self->least_slope * along && across <= self->greatest_slope * along))
        return false;
    self->least_slope = MAX(self->least_slope, (across - self->tolerance) / along);
    self->greatest_slope = MIN(self->greatest_slope, (across + self->tolerance) / along);
    self->reached = along;
    *last = point;
    return true;
}

void stn_polyline_add(StnPolyline *self, StnPoint point) {
    const guint count = self->points->len;
    const StnPoint last = count > 0 ? g_array_index(self->points, StnPoint, count - 1) : (StnPoint){NAN, NAN};
    const double length = stn_distance(last, point);
    if (length <= self->tolerance || (self->provisional && extend(self, point)))
        return;
    g_array_append_val(self->points, point);
    self->provisional = isfinite(length);
    self->direction = (StnPoint){(point.x - last.x) / length, (point.y - last.y) / length};
    self->greatest_slope = self->tolerance / length;
    self->least_slope = -self->greatest_slope;
    self->reached = length;
}

/* How far inside one of its four edges a point is. */
static double depth_in(StnBox box, int edge, StnPoint point) {
    return edge == 0   ? point.x - box.left
           : edge == 1 ? box.right - point.x
           : edge == 2 ? point.y - box.top
                       : box.bottom - point.y;
}

bool stn_cut_segment(StnBox box, StnPoint *from, StnPoint *to) {
    if (stn_box_has(box, *from) && stn_box_has(box, *to))
        return true;
    if (!stn_point_is_finite(*from) || !stn_point_is_finite(*to))
        return false;
    for (int edge = 0; edge < 4; edge++) {
        const double first = depth_in(box, edge, *from), second = depth_in(box, edge, *to);
        if (first < 0 && second < 0)
            return false;
        if (first < 0)
            *from = stn_point_mix(*to, *from, second / (second - first));
        else if (second < 0)
            *to = stn_point_mix(*from, *to, first / (first - second));
    }
    /* Rounding can leave a cut point outside if the segment was enormous. */
    const StnBox near = stn_box_grown(box, 1);
    return stn_box_has(near, *from) && stn_box_has(near, *to);
}

/* False unless the canvas is of pixels. */
static bool begin_mask(StnCanvas *canvas, double line_width) {
    const double density = canvas->style.density;
    return stn_canvas_takes_masks(canvas) &&
           stn_mask_begin(canvas->mask, stn_box_scaled(canvas->area, density), line_width * density);
}

void stn_canvas_polyline(StnCanvas *canvas, const StnPoint *points, size_t count, StnPen pen) {
    const double width = stn_style_line_width(&canvas->style, pen.weight);
    const StnBox reach = stn_box_grown(canvas->area, width);
    const double density = canvas->style.density;
    StnDashes dashes = {0};
    dashes.count = stn_style_dashes(&canvas->style, pen, dashes.lengths);
    for (int i = 0; i < dashes.count; i++)
        dashes.lengths[i] *= density;
    const bool masked = (count > 8 || dashes.count > 0) && begin_mask(canvas, width); /* where strokes are slow */
    stn_canvas_set_pen(canvas, pen);

    StnPoint reached = {NAN, NAN};
    for (size_t i = 1; i < count; i++) {
        StnPoint from = points[i - 1], to = points[i];
        if (!stn_cut_segment(reach, &from, &to))
            continue;
        stn_occupancy_add_segment(canvas->occupancy, from, to);
        if (masked) {
            stn_mask_add_dashed(canvas->mask, &dashes, (StnPoint){from.x * density, from.y * density},
                                (StnPoint){to.x * density, to.y * density});
            continue;
        }
        if (from.x != reached.x || from.y != reached.y)
            stn_path_move(canvas, from);
        stn_path_line(canvas, to);
        reached = to;
    }
    if (masked)
        stn_canvas_paint_mask(canvas);
    else
        stn_canvas_stroke(canvas);
}

void stn_polyline_stroke(const StnPolyline *self, StnCanvas *canvas, StnPen pen) {
    stn_canvas_polyline(canvas, (const StnPoint *)self->points->data, self->points->len, pen);
}

/* One pass of Sutherland and Hodgman's clipping. Takes the outline. */
static GArray *cut_outline(GArray *outline, StnBox box, int edge) {
    GArray *cut = g_array_sized_new(FALSE, FALSE, sizeof(StnPoint), outline->len + 4);
    for (guint i = 0; i < outline->len; i++) {
        const StnPoint from = g_array_index(outline, StnPoint, i > 0 ? i - 1 : outline->len - 1);
        const StnPoint to = g_array_index(outline, StnPoint, i);
        const double first = depth_in(box, edge, from), second = depth_in(box, edge, to);
        if ((first < 0) != (second < 0)) {
            StnPoint crossing = stn_point_mix(from, to, first / (first - second));
            const double edges[] = {box.left, box.right, box.top, box.bottom};
            crossing = edge < 2 ? (StnPoint){edges[edge], crossing.y} : (StnPoint){crossing.x, edges[edge]};
            g_array_append_val(cut, crossing);
        }
        if (second >= 0)
            g_array_append_val(cut, to);
    }
    g_array_unref(outline);
    return cut;
}

void stn_canvas_polygon(StnCanvas *canvas, const StnPoint *points, size_t count, StnColour colour) {
    const StnBox reach = stn_box_grown(canvas->area, 1);
    g_autoptr(GArray) outline = g_array_sized_new(FALSE, FALSE, sizeof(StnPoint), (guint)count);
    bool inside = true;
    for (size_t i = 0; i < count; i++) {
        if (stn_point_is_finite(points[i]))
            g_array_append_vals(outline, &points[i], 1);
        inside = inside && stn_box_has(reach, points[i]);
    }
    for (int edge = 0; edge < 4 && !inside; edge++)
        outline = cut_outline(outline, reach, edge);

    stn_path_clear(canvas);
    for (guint i = 0; i < outline->len; i++)
        stn_path_line(canvas, g_array_index(outline, StnPoint, i));
    stn_canvas_set_colour(canvas, colour);
    stn_canvas_fill(canvas);
}

void stn_polyline_fill(const StnPolyline *there, const StnPolyline *back, StnCanvas *canvas, StnColour colour) {
    g_autoptr(GArray) outline = g_array_copy(there->points);
    for (guint i = back ? back->points->len : 0; i > 0; i--)
        g_array_append_vals(outline, &g_array_index(back->points, StnPoint, i - 1), 1);
    stn_canvas_polygon(canvas, (const StnPoint *)outline->data, outline->len, colour);
}
