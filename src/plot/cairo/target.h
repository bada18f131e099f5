/* The canvas's back end for the screen and for files: it draws with cairo, and sets text with Pango. */
#pragma once

#include <pango/pangocairo.h>

#include "plot/canvas/canvas.h"

/* The context may be scaled by the style's density, but not moved or turned. */
static inline StnTarget *stn_cairo_target(cairo_t *cr) {
    return (StnTarget *)cr;
}

static inline cairo_t *stn_target_context(StnTarget *target) {
    return (cairo_t *)target;
}

/* While one is set, it gets each text, placed at the current point, and the text is not drawn. */
typedef void (*StnTextTaker)(void *data, cairo_t *cr, PangoLayout *layout);
void stn_canvas_set_text_taker(StnCanvas *canvas, StnTextTaker take, void *data);
