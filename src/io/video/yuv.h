/* Turns frames into YUV 4:2:0, with the colours of BT.709 in the range from 16 to 235. Little changes from one frame
 * to the next, and only that is converted. FFmpeg would convert it all, which takes as long as the encoding. */
#pragma once

#include <cairo.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    int width, height; /* both even */
    uint8_t *planes;   /* Y, U and V, one after another */
    size_t size;       /* bytes of all three */
    uint32_t *pixels;  /* those that the planes stand for */
} StnYuv;

StnYuv *stn_yuv_new(int width, int height);
void stn_yuv_free(StnYuv *self);
/* The image is of that size, in RGB24. */
void stn_yuv_update(StnYuv *self, cairo_surface_t *image);
