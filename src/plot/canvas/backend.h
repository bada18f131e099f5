/* The operations from which everything is drawn. A back end supplies these and text/typesetter.h: there is one for the
 * screen and files, and one for a browser. Lengths are in drawing units, and angles in radians, clockwise. */
#pragma once

#include "plot/canvas/mask.h"
#include "plot/style.h"

typedef struct StnCanvas StnCanvas;
/* What a canvas draws on. Only the back end knows what it is. */
typedef struct StnTarget StnTarget;

/* The path. A line or an arc that has no point to start from begins a new part. */
void stn_path_clear(StnCanvas *canvas);
void stn_path_break(StnCanvas *canvas);
void stn_path_move(StnCanvas *canvas, StnPoint to);
void stn_path_line(StnCanvas *canvas, StnPoint to);
void stn_path_arc(StnCanvas *canvas, StnPoint centre, double radius, double from, double to);
void stn_path_box(StnCanvas *canvas, StnBox box);
void stn_path_close(StnCanvas *canvas);

/* Colours that run from one circle to another. */
typedef struct {
    StnPoint first_centre, last_centre;
    double first_radius, last_radius;
    int count;
    double offsets[4]; /* from 0 to 1 */
    StnColour colours[4];
} StnGradient;

/* Joins are always round. */
typedef struct {
    double width;
    bool flat_ends;
    int dash_count;
    double dashes[STN_MAX_DASHES];
} StnStroke;

void stn_canvas_set_colour(StnCanvas *canvas, StnColour colour);
/* In place of the colour. */
void stn_canvas_set_gradient(StnCanvas *canvas, const StnGradient *gradient);
void stn_canvas_set_stroke(StnCanvas *canvas, const StnStroke *stroke);

/* These clear the path, but for the one that says so. */
void stn_canvas_fill(StnCanvas *canvas);
void stn_canvas_fill_and_keep(StnCanvas *canvas);
void stn_canvas_stroke(StnCanvas *canvas);
void stn_canvas_clip_to_path(StnCanvas *canvas); /* which must be convex */
/* Ends the last clip. The colour and the stroke become what they were before it. */
void stn_canvas_unclip(StnCanvas *canvas);
/* The whole target. */
void stn_canvas_fill_all(StnCanvas *canvas);

/* What is drawn between these two is faded as one piece, so that its parts do not show through each other. */
void stn_canvas_begin_group(StnCanvas *canvas);
void stn_canvas_end_group(StnCanvas *canvas, double opacity);

/* Whether the target is pixels that can be painted through the canvas's mask. */
bool stn_canvas_takes_masks(const StnCanvas *canvas);
void stn_canvas_paint_mask(StnCanvas *canvas);
