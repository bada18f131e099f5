/* How a figure looks: colours, text size and line widths. */
#pragma once

#include <stdbool.h>

typedef enum {
    STN_THEME_LIGHT,
    STN_THEME_DARK,
    STN_THEME_PRINT, /* greys, with dashes to tell curves apart */
} StnTheme;

/* The hues are Okabe and Ito's, which colour-blind viewers can tell apart. */
typedef enum {
    STN_INK_TEXT,
    STN_INK_DIM,
    STN_INK_PAPER,
    STN_INK_BLUE,
    STN_INK_ORANGE,
    STN_INK_GREEN,
    STN_INK_PURPLE,
    STN_INK_AMBER,
    STN_INK_SKY,
    STN_INK_COUNT,
} StnInk;

typedef struct {
    double red, green, blue, alpha;
} StnColour;

/* Each has a rhythm of its own. The first five are for a lab's own curves. */
typedef enum {
    STN_SOLID,
    STN_DASHED,
    STN_DOTTED,
    STN_DASH_DOT,
    STN_LONG_DASH,
    /* For the runs that a lab lays over its main one. */
    STN_DOT_TRIPLES,
    STN_DASH_DASH_DOT,
    STN_LONG_AND_DOTS,
    STN_DASH_TRIPLES,
    /* For pins. */
    STN_DASH_DOT_DOT,
    STN_DOT_PAIRS,
    STN_SPACED_DASHES,
    STN_LONG_AND_SHORT,
    STN_SPACED_DOTS,
    STN_DASH_PAIRS,
    STN_DASH_COUNT,
} StnDash;

#define STN_MAX_DASHES 8 /* lengths in a pattern */

typedef struct {
    StnInk ink;
    double weight; /* 1 for a main curve */
    StnDash dash;
    StnDash print_dash; /* replaces that in the print theme, unless it is solid */
    double fade;        /* 0 to 1: how far the ink is mixed with the paper */
} StnPen;

#define STN_THIN 0.5 /* the weight of axes and constructions */

typedef struct {
    StnTheme theme;
    bool high_contrast;
    double em;      /* the text size in drawing units; every other length follows from it */
    double density; /* pixels a unit, or 0 for vector output */
    bool on_screen; /* text is hinted, and margins leave room for the numbers to change */
    char font[64];  /* family; empty for the default */
} StnStyle;

StnColour stn_style_colour(const StnStyle *style, StnInk ink);
/* The ink at a strength from 0 to 1: opaque and mixed with the paper, or translucent. */
StnColour stn_style_tint(const StnStyle *style, StnInk ink, double strength);
StnColour stn_style_wash(const StnStyle *style, StnInk ink, double strength);

double stn_style_line_width(const StnStyle *style, double weight);
/* Writes the pen's on and off lengths, for round caps, and returns their number: 0 for a solid line. */
int stn_style_dashes(const StnStyle *style, StnPen pen, double dashes[STN_MAX_DASHES]);
/* How far one simplification may move a curve. */
double stn_style_tolerance(const StnStyle *style);
