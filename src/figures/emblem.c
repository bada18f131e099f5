#include "figures/emblem.h"

double stn_emblem_scale(const StnCanvas *canvas) {
    return fmin(stn_box_width(canvas->area) / 3, stn_box_height(canvas->area) / 2);
}

StnPoint stn_emblem_point(const StnCanvas *canvas, double x, double y) {
    return stn_point_moved(stn_box_centre(canvas->area), stn_emblem_scale(canvas) * (x - 1.5),
                           stn_emblem_scale(canvas) * (1 - y));
}

StnBox stn_emblem_box(const StnCanvas *canvas, double left, double bottom, double right, double top) {
    const StnPoint first = stn_emblem_point(canvas, left, top), last = stn_emblem_point(canvas, right, bottom);
    return (StnBox){first.x, first.y, last.x, last.y};
}

void stn_emblem_draw_floor(StnCanvas *canvas, double height) {
    stn_draw_box(canvas, stn_emblem_box(canvas, 0.1, height - 0.22, 2.9, height),
                 stn_style_tint(&canvas->style, STN_INK_TEXT, 0.15));
    stn_draw_line(canvas, stn_emblem_point(canvas, 0.1, height), stn_emblem_point(canvas, 2.9, height), STN_EMBLEM_PEN);
}

void stn_emblem_draw_block(StnCanvas *canvas, double left, double bottom) {
    enum { COILS = 4, POINTS = 16 * COILS + 8 };
    const double height = bottom + 0.4;
    stn_canvas_set_pen(canvas, (StnPen){.ink = STN_INK_DIM, .weight = 0.7});
    stn_path_clear(canvas);
    for (int i = 0; i <= POINTS; i++) {
        const double angle = 2 * G_PI * i / 16, along = stn_mix(0.25, left - 0.15, (double)i / POINTS);
        const StnPoint point = stn_emblem_point(canvas, along - 0.15 * cos(angle), height + 0.2 * sin(angle));
        stn_path_line(canvas, point);
    }
    stn_canvas_stroke(canvas);
    stn_draw_line(canvas, stn_emblem_point(canvas, 0.1, bottom), stn_emblem_point(canvas, 0.1, bottom + 1),
                  STN_EMBLEM_PEN);

    stn_path_rounded_box(canvas, stn_emblem_box(canvas, left, bottom + 0.03, left + 0.9, bottom + 0.8),
                         0.06 * stn_emblem_scale(canvas));
    stn_canvas_set_colour(canvas, stn_style_tint(&canvas->style, STN_INK_BLUE, 0.25));
    stn_canvas_fill_and_keep(canvas);
    stn_canvas_set_pen(canvas, (StnPen){.ink = STN_INK_BLUE, .weight = 0.75});
    stn_canvas_stroke(canvas);
}
