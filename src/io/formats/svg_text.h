/* Labels as SVG text elements, which cairo cannot write: it gives only their outlines. */
#pragma once

#include <pango/pangocairo.h>

/* A canvas's `take_text`. Appends to a GString what pango_cairo_show_layout would draw, in device units. */
void stn_svg_text_append(void *elements, cairo_t *cr, PangoLayout *layout);
