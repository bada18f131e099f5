/* A fast way to stroke long polylines on pixels. Each pixel keeps the largest coverage that any segment gives it,
 * half_width + 0.5 − distance, and the whole is painted in one go. A general stroker slows down badly when a
 * path has many crossings. */
#pragma once

#include "plot/geometry.h"
#include "plot/style.h"

typedef struct StnMask StnMask;

StnMask *stn_mask_new(void);
void stn_mask_free(StnMask *self);

/* They all give the same pixels. A new mask uses the last that the processor has. */
typedef enum { STN_MASK_PORTABLE, STN_MASK_SSE2, STN_MASK_AVX2, STN_MASK_INSTRUCTION_SETS } StnMaskInstructions;

/* False if the processor lacks them. */
bool stn_mask_use(StnMask *self, StnMaskInstructions instructions);

/* A place in a pattern of dashes, which may have none. */
typedef struct {
    double lengths[STN_MAX_DASHES];
    int count, index;
    double used;
} StnDashes;

/* All in pixels. `area` bounds what will be drawn; false if there is no memory for it. */
bool stn_mask_begin(StnMask *self, StnBox area, double line_width);
void stn_mask_add_segment(StnMask *self, StnPoint from, StnPoint to);
void stn_mask_add_flat_segment(StnMask *self, StnPoint from, StnPoint to); /* with no round ends */
void stn_mask_add_dashed(StnMask *self, StnDashes *dashes, StnPoint from, StnPoint to);
/* Adds a segment, and returns the most that a pixel's coverage gained, from 0 to 1. */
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
/* On the target. It has no width if nothing was added. */
StnBox stn_mask_touched_box(const StnMask *self);
/* Finds the next stretch that a line has touched, within the mask. *next starts at 0. False after the last. */
bool stn_mask_next_strip(const StnMask *self, int *next, StnPixelBox *strip);
