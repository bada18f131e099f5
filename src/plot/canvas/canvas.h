/* Something to draw on, with a style, and what drawing keeps from one picture to the next. One a thread. */
#pragma once

#include <glib.h>

#include "plot/canvas/backend.h"
#include "plot/canvas/occupancy.h"
#include "plot/text/typesetter.h"

struct StnCanvas {
    StnTarget *target; /* NULL while only measuring */
    StnStyle style;
    StnBox area; /* curves are cut to it, and notes stay in it */

    bool (*cancelled)(void *data); /* optional: long curves are then left unfinished */
    void *cancel_data;

    StnTypesetter *typesetter;
    StnMask *mask;
    StnOccupancy *occupancy;
};

/* Which point of a text's box is put at the given place. */
typedef enum { STN_CENTRE, STN_LEFT, STN_RIGHT } StnAlignX;
typedef enum { STN_MIDDLE, STN_TOP, STN_BOTTOM } StnAlignY;

/* All zero is plain, centred text. */
typedef struct {
    StnInk ink;
    StnAlignX align_x;
    StnAlignY align_y;
    double size; /* in em; 0 means 1. Off screen no text is smaller than 1 */
    bool bold;
    double angle; /* rad, clockwise */
    double wrap;  /* the width at which lines break; 0 for none */
} StnFont;

#define STN_SMALL 0.92 /* the size of tick labels and notes */

StnCanvas *stn_canvas_new(void);
void stn_canvas_free(StnCanvas *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StnCanvas, stn_canvas_free)

void stn_canvas_begin(StnCanvas *self, StnTarget *target, const StnStyle *style);
/* Sets the area, and forgets what is taken in it. */
void stn_canvas_set_area(StnCanvas *self, StnBox area);
/* Clips everything to the area, until stn_canvas_unclip. */
void stn_canvas_clip(StnCanvas *self);
bool stn_canvas_is_cancelled(const StnCanvas *self);

void stn_canvas_fill_with_paper(StnCanvas *self);
StnStroke stn_canvas_stroke_of(const StnCanvas *self, StnPen pen);
/* Sets the colour and the stroke. The ends of lines are round, or flat. */
void stn_canvas_set_pen(StnCanvas *self, StnPen pen);
void stn_canvas_set_flat_pen(StnCanvas *self, StnPen pen);
/* The nearest edge between pixels. */
double stn_canvas_snap(const StnCanvas *self, double coordinate);

/* Texts are mathtext. A box ignores the font's angle. */
StnBox stn_canvas_text_box(StnCanvas *self, const char *text, StnPoint at, StnFont font);
double stn_canvas_text_width(StnCanvas *self, const char *text, StnFont font);
void stn_canvas_text(StnCanvas *self, const char *text, StnPoint at, StnFont font);
/* Draws the text only if it lies in the area, clear of curves, markers and other notes. */
bool stn_canvas_note(StnCanvas *self, const char *text, StnPoint at, StnFont font);
