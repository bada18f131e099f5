/* A fast way to stroke long polylines on pixels. Each pixel keeps the largest coverage that any segment gives it,
 * half_width + 0.5 − distance, and the whole is painted in one go. A general stroker slows down badly when a
 * path has many crossings. */
#pragma once

#include "plot/geometry.h"

typedef struct StnMask StnMask;

StnMask *stn_mask_new(void);
void stn_mask_free(StnMask *self);

/* All in pixels. `area` bounds what will be drawn; false if there is no memory for it. */
bool stn_mask_begin(StnMask *self, StnBox area, double line_width);
void stn_mask_add_segment(StnMask *self, StnPoint from, StnPoint to);
/* The same, which also returns the most that a pixel's coverage gained, from 0 to 1. */
double stn_mask_add_and_weigh(StnMask *self, StnPoint from, StnPoint to);
/* What that would return for a segment of no length. Draws nothing. */
double stn_mask_weigh_dot(const StnMask *self, StnPoint at);

/* For the back end, which paints it. */

typedef struct {
    int x, y, width, height;
} StnPixelBox;

/* A byte a pixel. Rows are a multiple of 4 bytes apart. */
typedef struct {
    unsigned char *pixels;
    int stride;
    StnPixelBox box; /* on the target */
} StnCoverage;

StnCoverage stn_mask_coverage(const StnMask *self);
/* Finds the next stretch that a line has touched, within the mask. *next starts at 0. False after the last. */
bool stn_mask_next_strip(const StnMask *self, int *next, StnPixelBox *strip);
