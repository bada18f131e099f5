/* Pixels to draw on and to look at. */
#pragma once

#include "plot/cairo/target.h"
#include "plot/canvas/canvas.h"

typedef struct {
    cairo_surface_t *surface;
    cairo_t *cr;
    StnCanvas *canvas; /* the shared one */
    int width, height; /* px */
} StnImage;

/* One canvas for a whole test, as a thread has. */
StnCanvas *stn_test_canvas(void);

/* Blank paper of a size in drawing units. The canvas is ready to draw on all of it. */
StnImage *stn_image_new(double width, double height, const StnStyle *style);
void stn_image_free(StnImage *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StnImage, stn_image_free)

/* 0xRRGGBB */
guint32 stn_image_pixel(const StnImage *self, int x, int y);
/* The largest difference of two pixels in any colour, from 0 to 255. */
int stn_pixel_difference(guint32 a, guint32 b);
/* The number of pixels that differ by more than `tolerance`. */
int stn_image_differences(const StnImage *a, const StnImage *b, int tolerance);
/* The box around the pixels that differ at all; its left is infinite if none do. */
StnBox stn_image_changed_box(const StnImage *a, const StnImage *b);
