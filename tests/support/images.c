#include "support/images.h"

#include <stdlib.h>

#include "plot/cairo/target.h"
#include "support/suite.h"

StnCanvas *stn_test_canvas(void) {
    static StnCanvas *canvas;
    if (!canvas)
        canvas = stn_canvas_new();
    return canvas;
}

StnImage *stn_image_new(double width, double height, const StnStyle *style) {
    StnImage *self = g_new(StnImage, 1);
    self->width = (int)lround(width * style->density);
    self->height = (int)lround(height * style->density);
    self->surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, self->width, self->height);
    self->cr = cairo_create(self->surface);
    self->canvas = stn_test_canvas();
    cairo_scale(self->cr, style->density, style->density);
    stn_canvas_begin(self->canvas, stn_cairo_target(self->cr), style);
    stn_canvas_set_area(self->canvas, (StnBox){0, 0, width, height});
    stn_canvas_set_colour(self->canvas, stn_style_colour(style, STN_INK_PAPER));
    cairo_paint(self->cr);
    return self;
}

void stn_image_free(StnImage *self) {
    cairo_destroy(self->cr);
    cairo_surface_destroy(self->surface);
    g_free(self);
}

static const guint32 *row_of(const StnImage *self, int y) {
    const ptrdiff_t stride = cairo_image_surface_get_stride(self->surface);
    return (const guint32 *)(cairo_image_surface_get_data(self->surface) + y * stride);
}

guint32 stn_image_pixel(const StnImage *self, int x, int y) {
    g_assert(x >= 0 && x < self->width && y >= 0 && y < self->height);
    return row_of(self, y)[x] & 0xffffff;
}

int stn_pixel_difference(guint32 a, guint32 b) {
    int most = 0;
    for (int shift = 0; shift < 24 && a != b; shift += 8)
        most = MAX(most, abs((int)(a >> shift & 0xff) - (int)(b >> shift & 0xff)));
    return most;
}

static int compare(const StnImage *a, const StnImage *b, int tolerance, StnBox *box) {
    ck_assert(a->width == b->width && a->height == b->height);
    int count = 0;
    *box = (StnBox){INFINITY, INFINITY, -INFINITY, -INFINITY};
    for (int y = 0; y < a->height; y++) {
        const guint32 *first = row_of(a, y), *second = row_of(b, y);
        for (int x = 0; x < a->width; x++) {
            if (stn_pixel_difference(first[x], second[x]) <= tolerance)
                continue;
            count++;
            *box = (StnBox){MIN(box->left, x), MIN(box->top, y), MAX(box->right, x + 1), y + 1};
        }
    }
    return count;
}

int stn_image_differences(const StnImage *a, const StnImage *b, int tolerance) {
    StnBox box;
    return compare(a, b, tolerance, &box);
}

StnBox stn_image_changed_box(const StnImage *a, const StnImage *b) {
    StnBox box;
    compare(a, b, 0, &box);
    return box;
}
