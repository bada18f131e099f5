#include "plot/canvas/dense_line.h"

/* Of a pixel's coverage, which is also how many px an edge moves. */
#define FAINTEST_DOT 0.1
#define FAINTEST_LINE 0.25

/* The canvas's mask is the ink itself on pixels. Otherwise it only keeps count, at a scale of its own. */
enum { COUNTING_LINE_WIDTH = 4, COUNTING_SIDE = 4000 }; /* px; the latter at most */
enum { SEGMENTS_A_PATH = 2000 };                        /* viewers are slow on longer ones, or refuse them */

struct StnDenseLine {
    StnCanvas *canvas;
    StnPen pen;
    bool on_pixels;
    double scale; /* px of the mask in a unit of the canvas */
    StnBox reach;
    GArray *kept; /* StnPoint, with breaks; unless on pixels */
};

static StnPoint scaled(const StnDenseLine *self, StnPoint point) {
    return (StnPoint){point.x * self->scale, point.y * self->scale};
}

StnDenseLine *stn_dense_line_new(StnCanvas *canvas, StnPen pen) {
    const StnBox area = canvas->area;
    const double width = stn_style_line_width(&canvas->style, pen.weight);
    const bool on_pixels = stn_canvas_takes_masks(canvas);
    const double scale =
        on_pixels ? canvas->style.density
                  : fmin(COUNTING_LINE_WIDTH / width, COUNTING_SIDE / fmax(stn_box_width(area), stn_box_height(area)));
    double dashes[STN_MAX_DASHES];
    if (stn_style_dashes(&canvas->style, pen, dashes) > 0 ||
        !stn_mask_begin(canvas->mask, stn_box_scaled(area, scale), width * scale))
        return NULL;
    StnDenseLine *self = g_new(StnDenseLine, 1);
    *self = (StnDenseLine){
        canvas, pen, on_pixels, scale, stn_box_grown(area, width), g_array_new(FALSE, FALSE, sizeof(StnPoint))};
    return self;
}

static void stroke_kept(StnDenseLine *self) {
    stn_canvas_polyline(self->canvas, (const StnPoint *)self->kept->data, self->kept->len, self->pen);
    g_array_set_size(self->kept, 0);
}

static void keep(StnDenseLine *self, StnPoint from, StnPoint to) {
    if (self->kept->len >= SEGMENTS_A_PATH)
        stroke_kept(self);
    const StnPoint points[] = {{NAN, NAN}, from, to};
    const bool joins =
        self->kept->len > 0 && stn_distance(g_array_index(self->kept, StnPoint, self->kept->len - 1), from) == 0;
    g_array_append_vals(self->kept, joins ? &to : points, joins ? 1 : G_N_ELEMENTS(points));
}

bool stn_dense_line_add(StnDenseLine *self, const StnPolyline *line) {
    bool inked = false;
    for (guint i = 1; i < line->points->len; i++) {
        StnPoint from = g_array_index(line->points, StnPoint, i - 1), to = g_array_index(line->points, StnPoint, i);
        if (!stn_cut_segment(self->reach, &from, &to))
            continue;
        const double gain = stn_mask_add_and_weigh(self->canvas->mask, scaled(self, from), scaled(self, to));
        inked = inked || gain > FAINTEST_LINE;
        if (gain > 0 && self->on_pixels)
            stn_occupancy_add_segment(self->canvas->occupancy, from, to);
        else if (gain > 0)
            keep(self, from, to);
    }
    return inked;
}

bool stn_dense_line_covers(const StnDenseLine *self, StnPoint at) {
    return stn_mask_weigh_dot(self->canvas->mask, scaled(self, at)) <= FAINTEST_DOT;
}

void stn_dense_line_finish(StnDenseLine *self) {
    if (self->on_pixels) {
        stn_canvas_set_pen(self->canvas, self->pen);
        stn_canvas_paint_mask(self->canvas);
    } else {
        stroke_kept(self);
    }
    g_array_unref(self->kept);
    g_free(self);
}
