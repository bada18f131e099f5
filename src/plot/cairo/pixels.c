#include "plot/cairo/pixels.h"

#include <string.h>

#define FARTHEST 2000 /* px outside the clip. Shapes that reach farther are left to cairo, which cuts them first */

enum { LANES = 4, SHADED_AT_ONCE = 8 };

/* Pixels side by side, which the compiler maps onto whatever vectors the processor has. */
typedef guint32 Lanes __attribute__((vector_size(LANES * sizeof(guint32))));
typedef guint16 Halves __attribute__((vector_size(LANES * sizeof(guint32))));

static guint32 packed(double red, double green, double blue, double alpha) {
    const double most = 255 * alpha;
    return (guint32)(most + 0.5) << 24 | (guint32)(most * red + 0.5) << 16 | (guint32)(most * green + 0.5) << 8 |
           (guint32)(most * blue + 0.5);
}

typedef struct {
    double offset, red, green, blue, alpha;
} Stop;

static Stop stop_of(cairo_pattern_t *pattern, int index) {
    Stop stop = {0};
    cairo_pattern_get_color_stop_rgba(pattern, index, &stop.offset, &stop.red, &stop.green, &stop.blue, &stop.alpha);
    return stop;
}

/* Only a gradient from a point within its last circle. */
static bool read_shading(StnShading *self, cairo_pattern_t *pattern, double scale) {
    StnPoint first, last;
    double first_radius, last_radius;
    int count = 0;
    if (cairo_pattern_get_radial_circles(pattern, &first.x, &first.y, &first_radius, &last.x, &last.y, &last_radius) !=
            CAIRO_STATUS_SUCCESS ||
        cairo_pattern_get_color_stop_count(pattern, &count) != CAIRO_STATUS_SUCCESS || count < 2 || first_radius != 0 ||
        !(stn_distance(first, last) < 0.9 * last_radius))
        return false;
    self->centre = (StnPoint){scale * first.x, scale * first.y};
    self->step = (StnPoint){scale * (last.x - first.x), scale * (last.y - first.y)};
    self->a = self->step.x * self->step.x + self->step.y * self->step.y - scale * last_radius * scale * last_radius;
    Stop from = stop_of(pattern, 0), to = stop_of(pattern, 1);
    for (int i = 0, next = 2; i < STN_SHADES; i++) {
        const double t = i / (STN_SHADES - 1.0);
        while (t > to.offset && next < count) {
            from = to;
            to = stop_of(pattern, next++);
        }
        const double share = t >= to.offset ? 1 : t <= from.offset ? 0 : (t - from.offset) / (to.offset - from.offset);
        self->colours[i] = packed(stn_mix(from.red, to.red, share), stn_mix(from.green, to.green, share),
                                  stn_mix(from.blue, to.blue, share), stn_mix(from.alpha, to.alpha, share));
    }
    return true;
}

static bool read_source(StnPixels *self, cairo_pattern_t *pattern) {
    double red, green, blue, alpha;
    self->shaded = cairo_pattern_get_rgba(pattern, &red, &green, &blue, &alpha) != CAIRO_STATUS_SUCCESS;
    self->colour = self->shaded ? 0 : packed(red, green, blue, alpha);
    return !self->shaded || read_shading(&self->shading, pattern, self->scale);
}

/* Cuts a box of whole pixels to the clip. False if an edge of the clip may pass through one of its pixels. */
static bool cut_to_clip(cairo_t *cr, double scale, StnBox *box) {
    cairo_rectangle_list_t *list = cairo_copy_clip_rectangle_list(cr);
    const bool is_box = list->status == CAIRO_STATUS_SUCCESS && list->num_rectangles == 1;
    const cairo_rectangle_t only = is_box ? list->rectangles[0] : (cairo_rectangle_t){0};
    const bool is_uneven = list->status == CAIRO_STATUS_CLIP_NOT_REPRESENTABLE;
    cairo_rectangle_list_destroy(list);
    if (!is_box) { /* the corners tell: hatching, the one thing in a clip that is not convex, reaches past it */
        const StnBox corners = stn_box_scaled(*box, 1 / scale);
        return is_uneven && cairo_in_clip(cr, corners.left, corners.top) &&
               cairo_in_clip(cr, corners.right, corners.top) && cairo_in_clip(cr, corners.left, corners.bottom) &&
               cairo_in_clip(cr, corners.right, corners.bottom);
    }
    const StnBox clip = {round(scale * only.x), round(scale * only.y), round(scale * (only.x + only.width)),
                         round(scale * (only.y + only.height))};
    if (!stn_box_holds(stn_box_grown(clip, FARTHEST), *box))
        return false;
    *box = (StnBox){MAX(box->left, clip.left), MAX(box->top, clip.top), MIN(box->right, clip.right),
                    MIN(box->bottom, clip.bottom)};
    return true;
}

static bool is_plain_image(cairo_surface_t *surface) {
    if (cairo_surface_get_type(surface) != CAIRO_SURFACE_TYPE_IMAGE)
        return false;
    const cairo_format_t format = cairo_image_surface_get_format(surface);
    StnPoint scale, offset;
    cairo_surface_get_device_scale(surface, &scale.x, &scale.y);
    cairo_surface_get_device_offset(surface, &offset.x, &offset.y);
    return (format == CAIRO_FORMAT_ARGB32 || format == CAIRO_FORMAT_RGB24) && scale.x == 1 && scale.y == 1 &&
           offset.x == floor(offset.x) && offset.y == floor(offset.y);
}

bool stn_pixels_begin(StnPixels *self, cairo_t *cr, StnBox box) {
    cairo_surface_t *surface = self->surface = cairo_get_group_target(cr);
    cairo_matrix_t matrix;
    cairo_get_matrix(cr, &matrix);
    self->scale = matrix.xx;
    if (cairo_status(cr) != CAIRO_STATUS_SUCCESS || !is_plain_image(surface) || matrix.xx != matrix.yy ||
        !(matrix.xx > 0) || matrix.xy != 0 || matrix.yx != 0 || matrix.x0 != 0 || matrix.y0 != 0 ||
        cairo_get_operator(cr) != CAIRO_OPERATOR_OVER)
        return false;
    box = stn_box_scaled(box, self->scale);
    box = (StnBox){floor(box.left), floor(box.top), ceil(box.right), ceil(box.bottom)};
    if (!cut_to_clip(cr, self->scale, &box) || !read_source(self, cairo_get_source(cr)))
        return false;

    StnPoint offset;
    cairo_surface_get_device_offset(surface, &offset.x, &offset.y);
    self->left = (int)-offset.x;
    self->top = (int)-offset.y;
    const int left = (int)MAX(box.left, self->left), top = (int)MAX(box.top, self->top);
    const int right = (int)MIN(box.right, self->left + cairo_image_surface_get_width(surface));
    const int bottom = (int)MIN(box.bottom, self->top + cairo_image_surface_get_height(surface));
    self->box = left < right && top < bottom ? (StnPixelBox){left, top, right - left, bottom - top} : (StnPixelBox){0};
    cairo_surface_flush(surface);
    self->data = cairo_image_surface_get_data(surface);
    self->stride = cairo_image_surface_get_stride(surface);
    return true;
}

void stn_pixels_end(StnPixels *self) {
    cairo_surface_mark_dirty(self->surface);
}

/* As stn_pixel_scaled. */
static inline Lanes scaled(Lanes pixels, Lanes shares) {
    const Halves share = (Halves)(shares | shares << 16);
    const Halves low = ((Halves)pixels & 0xff) * share + 0x80, high = ((Halves)pixels >> 8) * share + 0x80;
    return (Lanes)((low + (low >> 8)) >> 8 | ((high + (high >> 8)) & 0xff00));
}

static inline void paint_lanes(guint32 *pixels, Lanes ink) {
    Lanes under;
    memcpy(&under, pixels, sizeof under);
    under = ink + scaled(under, 255 - (ink >> 24));
    memcpy(pixels, &under, sizeof under);
}

static void paint_shaded_span(const StnPixels *self, int y, int from, int to, guint32 coverage) {
    const StnShading *shading = &self->shading;
    const float down = (float)(y + 0.5 - shading->centre.y), a = (float)shading->a, most = STN_SHADES - 1;
    const float step_x = (float)shading->step.x, down_step = down * (float)shading->step.y, per_a = most / a;
    guint32 *pixels = stn_pixels_at(self, from, y);
    for (int x = from; x < to; x += SHADED_AT_ONCE, pixels += SHADED_AT_ONCE) {
        const float first = (float)(x + 0.5 - shading->centre.x);
        int shades[SHADED_AT_ONCE];
        for (int i = 0; i < SHADED_AT_ONCE; i++) {
            const float across = first + (float)i, b = across * step_x + down_step;
            const float shade = (b - sqrtf(b * b - a * (across * across + down * down))) * per_a + 0.5F;
            shades[i] = (int)(shade < most ? shade : most);
        }
        for (int i = 0; i < MIN(to - x, SHADED_AT_ONCE); i++) {
            const guint32 colour = shading->colours[MAX(shades[i], 0)];
            pixels[i] = (coverage & colour >> 24) == 255 ? colour : stn_pixel_over(colour, coverage, pixels[i]);
        }
    }
}

void stn_pixels_paint_span(const StnPixels *self, int y, int from, int to, int coverage) {
    from = MAX(from, self->box.x);
    to = MIN(to, self->box.x + self->box.width);
    if (from >= to)
        return;
    if (self->shaded) {
        paint_shaded_span(self, y, from, to, (guint32)coverage);
        return;
    }
    const guint32 colour = stn_pixel_scaled(self->colour, (guint32)coverage);
    const Lanes ink = (Lanes){0} + colour;
    guint32 *pixels = stn_pixels_at(self, from, y);
    const guint32 *end = pixels + (to - from);
    for (; colour >> 24 == 255 && end - pixels >= LANES; pixels += LANES)
        memcpy(pixels, &ink, sizeof ink);
    for (; end - pixels >= LANES; pixels += LANES)
        paint_lanes(pixels, ink);
    for (; pixels < end; pixels++)
        *pixels = colour + stn_pixel_scaled(*pixels, 255 - (colour >> 24));
}

static inline void paint_covered_row(guint32 *pixels, const unsigned char *coverage, int count, guint32 colour) {
    typedef unsigned char Bytes __attribute__((vector_size(2 * LANES)));
    typedef guint32 Both __attribute__((vector_size(2 * sizeof(Lanes))));
    const Lanes ink = (Lanes){0} + colour;
    int x = 0;
    for (; x + 2 * LANES <= count; x += 2 * LANES) {
        guint64 word;
        memcpy(&word, coverage + x, sizeof word);
        if (word == 0)
            continue;
        const Both both = __builtin_convertvector(__builtin_convertvector((Bytes)word, Halves), Both);
        Lanes shares[2];
        memcpy(shares, &both, sizeof shares);
        paint_lanes(pixels + x, scaled(ink, shares[0]));
        paint_lanes(pixels + x + LANES, scaled(ink, shares[1]));
    }
    for (; x < count; x++)
        if (coverage[x] > 0)
            pixels[x] = stn_pixel_over(colour, coverage[x], pixels[x]);
}

void stn_pixels_paint_mask(const StnPixels *self, const StnMask *mask) {
    const StnCoverage coverage = stn_mask_coverage(mask);
    const StnPixelBox box = self->box, origin = coverage.box;
    StnPixelBox strip;
    for (int next = 0; stn_mask_next_strip(mask, &next, &strip);) {
        const int left = MAX(origin.x + strip.x, box.x);
        const int right = MIN(origin.x + strip.x + strip.width, box.x + box.width);
        const int bottom = MIN(origin.y + strip.y + strip.height, box.y + box.height);
        for (int y = MAX(origin.y + strip.y, box.y); y < bottom && left < right; y++)
            paint_covered_row(stn_pixels_at(self, left, y),
                              coverage.pixels + (ptrdiff_t)(y - origin.y) * coverage.stride + (left - origin.x),
                              right - left, self->colour);
    }
}
