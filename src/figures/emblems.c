/* Each is laid out on a sheet 3 wide and 2 high, with y upwards. */
#include "figures/emblems.h"

#include "plot/canvas/shapes.h"
#include "plot/space/solid.h"

static const StnPen line_pen = {.ink = STN_INK_TEXT, .weight = 0.75};

static double scale_of(const StnCanvas *canvas) {
    return fmin(stn_box_width(canvas->area) / 3, stn_box_height(canvas->area) / 2);
}

static StnPoint place(const StnCanvas *canvas, double x, double y) {
    return stn_point_moved(stn_box_centre(canvas->area), scale_of(canvas) * (x - 1.5), scale_of(canvas) * (1 - y));
}

static StnBox box_at(const StnCanvas *canvas, double left, double bottom, double right, double top) {
    const StnPoint first = place(canvas, left, top), last = place(canvas, right, bottom);
    return (StnBox){first.x, first.y, last.x, last.y};
}

static void draw_floor(StnCanvas *canvas, double height) {
    stn_draw_box(canvas, box_at(canvas, 0.1, height - 0.22, 2.9, height),
                 stn_style_tint(&canvas->style, STN_INK_TEXT, 0.15));
    stn_draw_line(canvas, place(canvas, 0.1, height), place(canvas, 2.9, height), line_pen);
}

/* With its wall and its spring. */
static void draw_block(StnCanvas *canvas, double left, double bottom) {
    enum { COILS = 4, POINTS = 16 * COILS + 8 };
    const double height = bottom + 0.4;
    stn_canvas_set_pen(canvas, (StnPen){.ink = STN_INK_DIM, .weight = 0.7});
    stn_path_clear(canvas);
    for (int i = 0; i <= POINTS; i++) {
        const double angle = 2 * G_PI * i / 16, along = stn_mix(0.25, left - 0.15, (double)i / POINTS);
        const StnPoint point = place(canvas, along - 0.15 * cos(angle), height + 0.2 * sin(angle));
        stn_path_line(canvas, point);
    }
    stn_canvas_stroke(canvas);
    stn_draw_line(canvas, place(canvas, 0.1, bottom), place(canvas, 0.1, bottom + 1), line_pen);

    stn_path_rounded_box(canvas, box_at(canvas, left, bottom + 0.03, left + 0.9, bottom + 0.8),
                         0.06 * scale_of(canvas));
    stn_canvas_set_colour(canvas, stn_style_tint(&canvas->style, STN_INK_BLUE, 0.25));
    stn_canvas_fill_and_keep(canvas);
    stn_canvas_set_pen(canvas, (StnPen){.ink = STN_INK_BLUE, .weight = 0.75});
    stn_canvas_stroke(canvas);
}

void stn_oscillator_draw_emblem(StnCanvas *canvas) {
    draw_floor(canvas, 0.55);
    draw_block(canvas, 1.75, 0.55);
}

void stn_stickslip_draw_emblem(StnCanvas *canvas) {
    const StnBox belt = box_at(canvas, 0.6, 0.2, 2.9, 0.8);
    stn_path_clear(canvas);
    stn_path_rounded_box(canvas, belt, stn_box_height(belt) / 2);
    stn_canvas_set_colour(canvas, stn_style_tint(&canvas->style, STN_INK_TEXT, 0.1));
    stn_canvas_fill_and_keep(canvas);
    stn_canvas_set_pen(canvas, line_pen);
    stn_canvas_stroke(canvas);
    for (int i = 0; i < 2; i++)
        stn_draw_marker(canvas, place(canvas, i ? 2.6 : 0.9, 0.5), STN_MARKER_RING,
                        0.14 * scale_of(canvas) / canvas->style.em, STN_INK_DIM);
    stn_draw_arrow(canvas, place(canvas, 1.3, 0.5), place(canvas, 2.25, 0.5),
                   (StnPen){.ink = STN_INK_ORANGE, .weight = 1});
    draw_block(canvas, 1.5, 0.8);
}

/* A ball, flattened where it is pressed on, and pushed sideways. */
void stn_contact_draw_emblem(StnCanvas *canvas) {
    const double radius = 0.8, floor = 0.35, sunk = 0.1, half_angle = acos(1 - sunk / radius);
    const StnPoint centre = place(canvas, 1.35, floor + radius - sunk);
    draw_floor(canvas, floor);
    stn_path_clear(canvas);
    stn_path_arc(canvas, centre, radius * scale_of(canvas), G_PI_2 + half_angle, G_PI_2 - half_angle);
    stn_path_close(canvas);
    stn_paint_sphere(canvas, (StnPaint){STN_INK_BLUE, 0.14}, centre, radius * scale_of(canvas));
    stn_canvas_fill_and_keep(canvas);
    stn_stroke_outline(canvas);
    stn_draw_line(canvas, place(canvas, 1.35 - radius * sin(half_angle), floor),
                  place(canvas, 1.35 + radius * sin(half_angle), floor),
                  (StnPen){.ink = STN_INK_ORANGE, .weight = 1.7});
    stn_draw_arrow(canvas, centre, place(canvas, 2.85, floor + radius - sunk),
                   (StnPen){.ink = STN_INK_GREEN, .weight = 1.1});
}
