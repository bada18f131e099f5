#include "plot/cairo/pixels.h"

#define FARTHEST 2000 /* px outside the clip. Shapes that reach farther are left to cairo, which cuts them first */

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

/* Only a gradient whose first circle lies well within its last. */
static bool read_shading(StnShading *self, cairo_pattern_t *pattern, double scale) {
    StnPoint first, last;
    double first_radius, last_radius;
    int count = 0;
    if (cairo_pattern_get_radial_circles(pattern, &first.x, &first.y, &first_radius, &last.x, &last.y, &last_radius) !=
            CAIRO_STATUS_SUCCESS ||
        cairo_pattern_get_color_stop_count(pattern, &count) != CAIRO_STATUS_SUCCESS || count < 2 ||
        !(stn_distance(first, last) < 0.9 * (last_radius - first_radius)))
        return false;
    self->centre_x = (float)(scale * first.x);
    self->centre_y = (float)(scale * first.y);
    self->step_x = (float)(scale * (last.x - first.x));
    self->step_y = (float)(scale * (last.y - first.y));
    self->radius = (float)(scale * first_radius);
    self->growth = (float)(scale * (last_radius - first_radius));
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
    if (self->shaded && !read_shading(&self->shading, pattern, self->scale))
        return false;
    guint32 all = self->shaded ? G_MAXUINT32 : self->colour;
    for (int i = 0; self->shaded && i < STN_SHADES; i++)
        all &= self->shading.colours[i];
    self->opaque = all >> 24 == 255;
    return true;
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

/* A pixel lies on the circle t where a t² − 2 b t + c = 0. */
static inline StnLanes shades_at(const StnShading *self, int x, int y) {
    const float first = (float)x + 0.5F - self->centre_x, down = (float)y + 0.5F - self->centre_y;
    const float a = self->step_x * self->step_x + self->step_y * self->step_y - self->growth * self->growth;
    const float most = STN_SHADES - 1, per_a = most / a, step = self->step_x;
    const float row_b = down * self->step_y + self->radius * self->growth,
                row_c = down * down - self->radius * self->radius;
    float shades[STN_LANES];
#pragma GCC unroll 1 /* which leaves it to be turned into vectors */
    for (int i = 0; i < STN_LANES; i++) {
        const float across = first + (float)i, b = across * step + row_b, c = across * across + row_c;
        const float shade = (b - sqrtf(fabsf(b * b - a * c))) * per_a + 0.5F, high = shade > 0 ? shade : 0;
        shades[i] = high < most ? high : most;
    }
    const guint32 *colours = self->colours;
    return (StnLanes){colours[(int)shades[0]], colours[(int)shades[1]], colours[(int)shades[2]],
                      colours[(int)shades[3]]};
}

static inline StnLanes colours_at(const StnPixels *self, int x, int y) {
    return self->shaded ? shades_at(&self->shading, x, y) : (StnLanes){0} + self->colour;
}

void stn_pixels_paint_lanes(const StnPixels *self, int x, int y, StnLanes coverages) {
    const int from = MAX(self->box.x - x, 0), to = MIN(self->box.x + self->box.width - x, STN_LANES);
    if (from >= to)
        return;
    guint32 *pixels = stn_pixels_at(self, x + from, y), copies[STN_LANES] = {0};
    if (to - from == STN_LANES) {
        stn_lanes_blend(pixels, colours_at(self, x, y), coverages);
        return;
    }
    for (int i = 0; i < STN_LANES; i++)
        copies[i] = i >= from && i < to ? pixels[i - from] : 0;
    stn_lanes_blend(copies, colours_at(self, x, y), coverages);
    for (int i = 0; i < STN_LANES; i++)
        if (i >= from && i < to)
            pixels[i - from] = copies[i];
}

/* With no coverages they hide what was there. */
static void paint_shades(const StnShading *restrict shading, guint32 *restrict pixels, int x, int y, int count,
                         const StnLanes *coverages) {
    for (int i = 0; i < count; i += STN_LANES) {
        const StnLanes shades = shades_at(shading, x + i, y);
        if (coverages)
            stn_lanes_blend(pixels + i, shades, *coverages);
        else
            memcpy(pixels + i, &shades, sizeof shades);
    }
}

void stn_pixels_paint_span(const StnPixels *self, int y, int from, int to, guint32 coverage) {
    from = MAX(from, self->box.x);
    to = MIN(to, self->box.x + self->box.width);
    if (from >= to)
        return;
    const StnLanes colours = (StnLanes){0} + self->colour, coverages = (StnLanes){0} + coverage;
    guint32 *pixels = stn_pixels_at(self, from, y);
    const int count = (to - from) / STN_LANES * STN_LANES;
    const bool hides = self->opaque && coverage == 255;
    if (self->shaded) {
        paint_shades(&self->shading, pixels, from, y, count, hides ? NULL : &coverages);
    } else if (hides) {
        for (int i = 0; i < count; i += STN_LANES)
            memcpy(pixels + i, &colours, sizeof colours);
    } else {
        for (int i = 0; i < count; i += STN_LANES)
            stn_lanes_blend(pixels + i, colours, coverages);
    }
    if (from + count < to)
        stn_pixels_paint_lanes(self, from + count, y,
                               coverages & (StnLanes)((StnLanes){0, 1, 2, 3} < (guint32)(to - from - count)));
}

static inline StnLanes widened(const unsigned char *bytes) {
    return (StnLanes){bytes[0], bytes[1], bytes[2], bytes[3]};
}

/* The mask has bytes to spare after each row. */
static inline void paint_covered_row(const StnPixels *self, int left, int right, int y, const unsigned char *coverage) {
    typedef unsigned char Bytes __attribute__((vector_size(2 * STN_LANES)));
    typedef guint32 Both __attribute__((vector_size(2 * sizeof(StnLanes))));
    const StnLanes colours = (StnLanes){0} + self->colour;
    guint32 *pixels = stn_pixels_at(self, left, y);
    int x = 0;
    for (; x + 2 * STN_LANES <= right - left; x += 2 * STN_LANES) {
        guint64 word;
        memcpy(&word, coverage + x, sizeof word);
        if (word == 0)
            continue;
        if (~word == 0 && self->opaque) {
            memcpy(pixels + x, &colours, sizeof colours);
            memcpy(pixels + x + STN_LANES, &colours, sizeof colours);
            continue;
        }
        const Both both = __builtin_convertvector(__builtin_convertvector((Bytes)word, StnHalves), Both);
        StnLanes coverages[2];
        memcpy(coverages, &both, sizeof coverages);
        stn_lanes_blend(pixels + x, colours, coverages[0]);
        stn_lanes_blend(pixels + x + STN_LANES, colours, coverages[1]);
    }
    for (; x < right - left; x += STN_LANES) {
        const StnLanes coverages =
            widened(coverage + x) & (StnLanes)((StnLanes){0, 1, 2, 3} < (guint32)(right - left - x));
        if ((coverages[0] | coverages[1] | coverages[2] | coverages[3]) != 0)
            stn_pixels_paint_lanes(self, left + x, y, coverages);
    }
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
            paint_covered_row(self, left, right, y,
                              coverage.pixels + (ptrdiff_t)(y - origin.y) * coverage.stride + (left - origin.x));
    }
}
