/* Small things to draw, in canvas units. */
#pragma once

#include "plot/canvas/canvas.h"

typedef enum { STN_MARKER_DOT, STN_MARKER_RING, STN_MARKER_CROSS } StnMarker;

/* Both are cut to the area. A level or upright rule is solid, and sits sharply on the pixels. */
void stn_draw_line(StnCanvas *canvas, StnPoint from, StnPoint to, StnPen pen);
void stn_draw_box(StnCanvas *canvas, StnBox box, StnColour colour);
void stn_draw_rule(StnCanvas *canvas, StnPoint from, StnPoint to, double weight, StnColour colour);

/* In place of the path. */
void stn_path_circle(StnCanvas *canvas, StnPoint centre, double radius);
/* Added to the path. */
void stn_path_rounded_box(StnCanvas *canvas, StnBox box, double radius);
/* Covers the path, which lies within the box, with paper and slanting lines. */
void stn_fill_hatched(StnCanvas *canvas, StnBox box, bool crossed);

/* Left out if its centre is outside the area. The radius is in em. */
void stn_draw_marker(StnCanvas *canvas, StnPoint at, StnMarker marker, double radius, StnInk ink);
/* The tip is at `to`. A short arrow gets a smaller head, so that its length stays true. */
void stn_draw_arrow(StnCanvas *canvas, StnPoint from, StnPoint to, StnPen pen);
/* A word on a rounded, tinted ground. */
void stn_draw_badge(StnCanvas *canvas, const char *text, StnPoint at, StnFont font);
/* Lines of text on a card beside a point, kept within `bounds`. */
void stn_draw_card(StnCanvas *canvas, const char *text, StnPoint beside, StnBox bounds);
