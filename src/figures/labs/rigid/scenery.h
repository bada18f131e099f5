/* The view of a body on its floor. The camera follows the body, so the floor's grid and the track slide under it.
 * Places are in body sizes, from the point of the floor that is being followed. */
#pragma once

#include "figures/series.h"
#include "plot/space/floor.h"
#include "plot/space/solid.h"

/* What has to fit in. */
typedef struct {
    double unit; /* m */
    StnFloor floor;
    double reach, height; /* of an upright cylinder that holds the body */
} StnBulk;

typedef struct {
    StnCanvas *canvas;
    StnBox box;
    StnProjection view;
    StnFloor floor;
    double unit;
    StnPoint followed;    /* m */
    double grid;          /* m */
    double caption_width; /* em */
} StnScenery;

#define STN_BODY_PAINT ((StnPaint){STN_INK_BLUE, 0.1})
#define STN_BODY_MARK ((StnPaint){STN_INK_BLUE, 0.55})

/* clang-format off */
#define STN_SCENERY_PLOT .name = "body", .kind = STN_PLOT_DRAWING, .spatial = true, .height = 15
/* clang-format on */

/* Of a plot, with room for captions of up to this width, in em. */
StnScenery stn_scenery_new(const StnPanel *panel, StnBulk bulk, double caption_width);
/* Fills the canvas's area, and draws the floor. */
StnScenery stn_scenery_for_emblem(StnCanvas *canvas, StnBulk bulk);
/* The still layer. */
void stn_scenery_draw_floor(const StnScenery *self);

/* The moving layer starts with the grid, and is clipped until it ends with a line of text, which may be NULL. */
void stn_scenery_begin(StnScenery *self, StnPoint followed);
void stn_scenery_end(const StnScenery *self, const char *caption);

static inline StnVector stn_scenery_place(const StnScenery *self, double x, double y) {
    return (StnVector){(x - self->followed.x) / self->unit, (y - self->followed.y) / self->unit, 0};
}

/* The track of the series x and x + 1 over a span of time. */
void stn_scenery_draw_track(const StnScenery *self, const StnRun *run, int x, StnRange span, StnPen pen);
void stn_scenery_draw_badge(const StnScenery *self, const char *text, StnInk ink);

/* Arrows lie over the body, as in a free-body diagram. Their labels come last, and keep clear of each other. */
typedef struct {
    StnPoint from, to;
    const char *label;
    StnInk ink;
} StnArrow;

StnArrow stn_scenery_arrow(const StnScenery *self, StnVector from, StnVector step, const char *label, StnInk ink);
void stn_draw_arrows(StnCanvas *canvas, const StnArrow *arrows, int count);
/* On a patch of paper beside a point, in the given direction if there is room. */
void stn_draw_tag(StnCanvas *canvas, const char *text, StnPoint at, StnPoint direction, StnInk ink);
