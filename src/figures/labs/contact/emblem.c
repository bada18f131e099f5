#include "figures/emblem.h"
#include "figures/labs/contact/figure.h"
#include "plot/space/solid.h"

/* A ball, flattened where it is pressed on, and pushed sideways. */
void stn_contact_draw_emblem(StnCanvas *canvas) {
    const double radius = 0.8, floor = 0.35, sunk = 0.1, half_angle = acos(1 - sunk / radius);
    const StnPoint centre = stn_emblem_point(canvas, 1.35, floor + radius - sunk);
    stn_emblem_draw_floor(canvas, floor);
    stn_path_clear(canvas);
    stn_path_arc(canvas, centre, radius * stn_emblem_scale(canvas), G_PI_2 + half_angle, G_PI_2 - half_angle);
    stn_path_close(canvas);
    stn_paint_sphere(canvas, (StnPaint){STN_INK_BLUE, 0.14}, centre, radius * stn_emblem_scale(canvas));
    stn_canvas_fill_and_keep(canvas);
    stn_stroke_outline(canvas);
    stn_draw_line(canvas, stn_emblem_point(canvas, 1.35 - radius * sin(half_angle), floor),
                  stn_emblem_point(canvas, 1.35 + radius * sin(half_angle), floor),
                  (StnPen){.ink = STN_INK_ORANGE, .weight = 1.7});
    stn_draw_arrow(canvas, centre, stn_emblem_point(canvas, 2.85, floor + radius - sunk),
                   (StnPen){.ink = STN_INK_GREEN, .weight = 1.1});
}
