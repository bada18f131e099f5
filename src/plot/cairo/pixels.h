/* Paints straight onto the pixels of a cairo image. For the many small shapes of a frame that takes a fraction of the
 * time of cairo's general routes, which still get every case that is not plain. */
#pragma once

#include <cairo.h>
#include <glib.h>

#include "plot/canvas/mask.h"

#define STN_SHADES 256

/* A radial gradient, which is at t where a t² − 2 (p · step) t + p · p = 0, with p counted from `centre`. */
typedef struct {
    StnPoint centre, step;
    double a;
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
    StnShading shading;
} StnPixels;

/* Gets ready to paint the context's source, within a box in drawing units. False if cairo has to do it. */
bool stn_pixels_begin(StnPixels *self, cairo_t *cr, StnBox box);
void stn_pixels_end(StnPixels *self);

/* Paints the part of a row from `from` up to `to`, with a coverage from 0 to 255. It is cut to the box. */
void stn_pixels_paint_span(const StnPixels *self, int y, int from, int to, int coverage);
/* Only for a plain colour. */
void stn_pixels_paint_mask(const StnPixels *self, const StnMask *mask);

static inline guint32 *stn_pixels_at(const StnPixels *self, int x, int y) {
    return (guint32 *)(self->data + (ptrdiff_t)(y - self->top) * self->stride) + (x - self->left);
}

/* Each of a pixel's four bytes, times share/255. */
static inline guint32 stn_pixel_scaled(guint32 pixel, guint32 share) {
    const guint64 low_bytes = 0x00ff00ff00ff00ffU;
    const guint64 parts = ((pixel | (guint64)pixel << 24) & low_bytes) * share + 0x0080008000800080U;
    const guint64 scaled = (parts + (parts >> 8 & low_bytes)) >> 8 & low_bytes;
    return (guint32)(scaled | scaled >> 24);
}

static inline guint32 stn_pixel_over(guint32 colour, guint32 coverage, guint32 under) {
    const guint32 ink = stn_pixel_scaled(colour, coverage);
    return ink + stn_pixel_scaled(under, 255 - (ink >> 24));
}
