/* A piece of the floor about the origin, on a level base: a round plate, or a table with round corners. On a slope the
 * floor and the base make a wedge. */
#pragma once

#include "plot/canvas/canvas.h"
#include "plot/space/projection.h"

#define STN_FLOOR_RIM 96
#define STN_FLOOR_CORNERS (2 * STN_FLOOR_RIM)

typedef struct {
    double radius;
    double slope;      /* rad */
    StnPoint straight; /* half the lengths of the straight edges along x and y; 0 for a plate */
} StnFloor;

/* Writes STN_FLOOR_CORNERS: the rim, and then the base. */
void stn_floor_corners(const StnFloor *self, StnVector *corners);
void stn_floor_draw(const StnFloor *self, StnCanvas *canvas, const StnProjection *view);
/* Lines a step apart, which cross at `crossing`. */
void stn_floor_draw_grid(const StnFloor *self, StnCanvas *canvas, const StnProjection *view, StnPoint crossing,
                         double step);
/* Cuts a segment on a plate to its rim. False if nothing is left. */
bool stn_floor_cut(const StnFloor *self, StnPoint *from, StnPoint *to);
