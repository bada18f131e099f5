/* Words within a plot. Each finds a place clear of the curves, or is left out. */
#pragma once

#include "figures/figures.h"

typedef enum { STN_TOP_LEFT, STN_BOTTOM_RIGHT, STN_BOTTOM_LEFT, STN_TOP_RIGHT, STN_CORNER_COUNT } StnCorner;

/* In the corner that is asked for, or else in another, as near to it as there is room. */
bool stn_contact_note_corner(const StnPanel *panel, StnCorner corner, const char *text, StnInk ink);
/* The same beside a sample of a line. */
bool stn_contact_note_key(const StnPanel *panel, StnCorner corner, const char *text, StnPen pen);
/* On any side of a point of the canvas. */
bool stn_contact_note_near(const StnPanel *panel, StnPoint at, const char *text, StnInk ink);
