/* Parts for a lab's emblem, the small picture in the list of labs. It is laid out on a sheet 3 wide and 2 high, with y
 * upwards. */
#pragma once

#include "plot/canvas/shapes.h"

#define STN_EMBLEM_PEN ((StnPen){.ink = STN_INK_TEXT, .weight = 0.75})

/* Drawing units in one of the sheet's. */
double stn_emblem_scale(const StnCanvas *canvas);
StnPoint stn_emblem_point(const StnCanvas *canvas, double x, double y);
StnBox stn_emblem_box(const StnCanvas *canvas, double left, double bottom, double right, double top);

void stn_emblem_draw_floor(StnCanvas *canvas, double height);
/* With its wall and its spring. */
void stn_emblem_draw_block(StnCanvas *canvas, double left, double bottom);
