/* Paints straight onto the pixels of a cairo image. For the many small shapes of a frame that takes a fraction of the
 * time of cairo's general routes, which still get every case that is not plain. */
#pragma once

#include <cairo.h>
#include <glib.h>
#include <string.h>

#include "plot/canvas/mask.h"

#define STN_SHADES 256
#define STN_LANES 4

/* Pixels side by side, or a number for each. The compiler maps them onto whatever vectors the processor has. */
typedef guint32 StnLanes __attribute__((vector_size(STN_LANES * sizeof(guint32))));
typedef guint16 StnHalves __attribute__((vector_size(sizeof(StnLanes))));

/* A radial gradient, whose circle t has its centre at centre + t step and the radius radius + t growth. */
typedef struct {
    float centre_x, centre_y, step_x, step_y, radius, growth;
    guint32 colours[STN_SHADES];
} StnShading;

/* Places are in pixels of the context, which are its drawing units times `scale`. */
typedef struct {
    cairo_surface_t *surface;
    unsigned char *data;
    int stride;
    int left, top; /* the place of the first pixel */
    double scale;
    StnPixelBox box; /* all of it may be painted, and nothing else; it may be empty */
    guint32 colour;  /* premultiplied */
    bool shaded;     /* in place of the colour */
    bool opaque;
    StnShading shading;
} StnPixels;

/* Gets ready to paint the context's source, within a box in drawing units. False if cairo has to do it. */
bool stn_pixels_begin(StnPixels *self, cairo_t *cr, StnBox box);
void stn_pixels_end(StnPixels *self);

/* Coverages are from 0 to 255. Both of these are cut to the box, in which row y must lie. */
void stn_pixels_paint_span(const StnPixels *self, int y, int from, int to, guint32 coverage);
void stn_pixels_paint_lanes(const StnPixels *self, int x, int y, StnLanes coverages);
/* Only for a plain colour. */
void stn_pixels_paint_mask(const StnPixels *self, const StnMask *mask);

static inline guint32 *stn_pixels_at(const StnPixels *self, int x, int y) {
    return (guint32 *)(self->data + (ptrdiff_t)(y - self->top) * self->stride) + (x - self->left);
}

/* Of products of two bytes, to the nearest. */
static inline StnHalves stn_over_255(StnHalves products) {
    products += 0x80;
    return (products + (products >> 8)) >> 8;
}

/* Lays premultiplied colours over the pixels. */
static inline void stn_lanes_blend(guint32 *pixels, StnLanes colours, StnLanes coverages) {
    StnHalves under;
    memcpy(&under, pixels, sizeof under);
    const StnHalves over = (StnHalves)colours, cover = (StnHalves)(coverages | coverages << 16);
    const StnHalves rest = 255 - stn_over_255((StnHalves)(colours >> 24 | colours >> 24 << 16) * cover);
    under = stn_over_255((over & 0xff) * cover + (under & 0xff) * rest) |
            stn_over_255((over >> 8) * cover + (under >> 8) * rest) << 8;
    memcpy(pixels, &under, sizeof under);
}
