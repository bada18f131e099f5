/* A piece of floor seen through the camera, and what is drawn on it. Places are in the scenery's unit, from the point
 * of the floor that is being followed. Where that point moves, the grid and the track slide under the body. */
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
    StnPoint note_place;  /* the top right of the words on the grid */
    double caption_width; /* em */
    bool predicting;      /* the shape of a body must not depend on its motion */
    const StnPen *ghost;  /* the pen of the pin whose body is being drawn, or NULL */
} StnScenery;

#define STN_BODY_PAINT ((StnPaint){STN_INK_BLUE, 0.1})
#define STN_BODY_MARK ((StnPaint){STN_INK_BLUE, 0.55})

/* A round plate that fills a plot, with room for captions of up to this width, in em. */
StnScenery stn_scenery_new(const StnPanel *panel, StnBulk bulk, double caption_width);
/* The same in any room. */
void stn_scenery_fit_plate(StnScenery *self, StnBulk bulk, StnCamera camera, StnBox room);
/* The plot without its margin and its caption. */
StnBox stn_scenery_room(const StnScenery *self);
/* Whether there is room for words. */
bool stn_scenery_is_roomy(const StnScenery *self);
/* Fills the canvas's area, and draws the floor. */
StnScenery stn_scenery_for_emblem(StnCanvas *canvas, StnBulk bulk);
/* The still layer. */
void stn_scenery_draw_floor(const StnScenery *self);

/* The grid alone, about the point that is being followed. */
void stn_scenery_draw_grid(const StnScenery *self);

/* What is drawn on the floor is clipped, until it ends with a line of text, which may be NULL. */
void stn_scenery_begin(StnScenery *self, StnPoint followed);
void stn_scenery_end(const StnScenery *self, const char *caption);

static inline StnVector stn_scenery_place(const StnScenery *self, double x, double y) {
    return (StnVector){(x - self->followed.x) / self->unit, (y - self->followed.y) / self->unit, 0};
}

/* A ghost has its pin's colour throughout. */
static inline StnPaint stn_scenery_paint(const StnScenery *self, StnPaint paint) {
    return self->ghost ? (StnPaint){self->ghost->ink, 0.3 + 0.7 * paint.strength} : paint;
}

/* With its shadow, in the scenery's colours. */
void stn_scenery_draw_ball(const StnScenery *self, StnBall ball);
void stn_scenery_draw_solid(const StnScenery *self, StnSolid solid);

/* The track of the series x and x + 1 over a span of time, which stn_trail_recent keeps brief enough. */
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
