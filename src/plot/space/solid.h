/* Shaded bodies, convex but for a bore. Only the faces that look at the viewer are drawn, so one hides its own far
 * side, and whatever was drawn before it. */
#pragma once

#include "plot/canvas/canvas.h"
#include "plot/space/projection.h"

#define STN_MAX_RINGS 13
#define STN_SECTORS 64

/* White, with a share of an ink. */
typedef struct {
    StnInk ink;
    double strength;
} StnPaint;

typedef struct {
    double along, radius;
    bool edge;      /* a crease, drawn as a line */
    guint64 marked; /* the sectors of the band that ends here which have the mark's paint */
} StnRing;

/* Rings along an axis, the first and last of radius 0. A point of one is origin + along·axis + radius·(first·cos φ +
 * second·sin φ). Those three are right-handed, and `first` and `second` may differ in length. */
typedef struct {
    StnVector origin, axis, first, second;
    StnRing rings[STN_MAX_RINGS];
    int ring_count;
    bool hollow; /* like a hoop: the first two rings bound the bore, and the last is the first again */
    StnPaint paint, mark;
} StnSolid;

void stn_solid_draw(const StnSolid *self, StnCanvas *canvas, const StnProjection *view);
/* Of several that make one body. */
void stn_solids_draw_shadow(const StnSolid *solids, int count, StnCanvas *canvas, const StnProjection *view);

/* A ball whose octants, between these axes of its own, have the paint and the mark by turns. If it is loaded, the
 * half opposite its last axis is dark, and the other half pale. */
typedef struct {
    StnVector centre, axes[3];
    double radius;
    StnPaint paint, mark;
    bool loaded;
} StnBall;

void stn_ball_draw(const StnBall *self, StnCanvas *canvas, const StnProjection *view);
void stn_ball_draw_shadow(const StnBall *self, StnCanvas *canvas, const StnProjection *view);

/* A paint under a light of this brightness, from 0 to 1. */
StnColour stn_paint_colour(const StnStyle *style, StnPaint paint, double brightness);
/* Makes the colour the shading of a sphere whose outline is this circle. */
void stn_paint_sphere(StnCanvas *canvas, StnPaint paint, StnPoint centre, double radius);
StnColour stn_shadow_colour(const StnStyle *style);
/* Strokes the path as the outline of a body. */
void stn_stroke_outline(StnCanvas *canvas);
/* Adds a closed outline to the path. */
void stn_path_polygon(StnCanvas *canvas, const StnPoint *points, int count);
