#include "figures/emblem.h"
#include "figures/labs/stickslip/figure.h"

void stn_stickslip_draw_emblem(StnCanvas *canvas) {
    const StnBox belt = stn_emblem_box(canvas, 0.6, 0.2, 2.9, 0.8);
    stn_path_clear(canvas);
    stn_path_rounded_box(canvas, belt, stn_box_height(belt) / 2);
    stn_canvas_set_colour(canvas, stn_style_tint(&canvas->style, STN_INK_TEXT, 0.1));
    stn_canvas_fill_and_keep(canvas);
    stn_canvas_set_pen(canvas, STN_EMBLEM_PEN);
    stn_canvas_stroke(canvas);
    for (int i = 0; i < 2; i++)
        stn_draw_marker(canvas, stn_emblem_point(canvas, i ? 2.6 : 0.9, 0.5), STN_MARKER_RING,
                        0.14 * stn_emblem_scale(canvas) / canvas->style.em, STN_INK_DIM);
    stn_draw_arrow(canvas, stn_emblem_point(canvas, 1.3, 0.5), stn_emblem_point(canvas, 2.25, 0.5),
                   (StnPen){.ink = STN_INK_ORANGE, .weight = 1});
    stn_emblem_draw_block(canvas, 1.5, 0.8);
}
