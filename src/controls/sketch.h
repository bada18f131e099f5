/* The strokes with which a class sketches its prediction. They are kept in the plots' units, and follow their axes. */
#pragma once

#include "figures/picture/picture.h"

/* All zero is an empty one. */
typedef struct {
    GArray *points; /* NULL if there are none */
    StnPoint last;  /* on the canvas */
} StnStrokes;

void stn_strokes_clear(StnStrokes *self);
/* False, and no stroke, unless the point lies in a plot with axes. */
bool stn_strokes_begin(StnStrokes *self, const StnPicture *picture, StnPoint at);
/* False if the last stroke stays as it is. */
bool stn_strokes_extend(StnStrokes *self, const StnPicture *picture, StnPoint to);
void stn_strokes_draw(const StnStrokes *self, const StnPicture *picture, StnCanvas *canvas, StnTarget *target);
