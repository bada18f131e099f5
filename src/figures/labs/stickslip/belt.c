/* The belt on its two rollers. Its marks move on the scale of the block's travel, so a stuck block keeps to them. */
#include "figures/labs/stickslip/figure.h"

#include "plot/canvas/shapes.h"

/* In the apparatus's units. */
#define RADIUS 1.1
#define MARK_SPACING 2.0
#define MARK_DEPTH 0.3
#define WALL_GAP 1.2

typedef struct {
    double radius;
    StnPoint left, right; /* the rollers' centres */
} Belt;

static Belt belt_of(const StnApparatus *apparatus) {
    const double radius = RADIUS * apparatus->unit, y = apparatus->floor + radius;
    return (Belt){radius,
                  {apparatus->box.left + WALL_GAP * apparatus->unit + radius, y},
                  {apparatus->box.right - radius - stn_style_line_width(&apparatus->canvas->style, 1), y}};
}

static void draw_roller(const StnApparatus *apparatus, StnPoint centre, double radius) {
    StnCanvas *canvas = apparatus->canvas;
    stn_path_circle(canvas, centre, radius);
    stn_canvas_set_colour(canvas, stn_style_tint(&canvas->style, STN_INK_TEXT, 0.1));
    stn_canvas_fill_and_keep(canvas);
    stn_canvas_set_pen(canvas, (StnPen){.ink = STN_INK_DIM, .weight = STN_THIN});
    stn_canvas_stroke(canvas);
}

void stn_slip_draw_belt(const StnApparatus *apparatus, double speed) {
    StnCanvas *canvas = apparatus->canvas;
    const Belt belt = belt_of(apparatus);
    draw_roller(apparatus, belt.left, belt.radius);
    draw_roller(apparatus, belt.right, belt.radius);
    stn_path_clear(canvas);
    stn_path_arc(canvas, belt.right, belt.radius, -G_PI_2, G_PI_2);
    stn_path_arc(canvas, belt.left, belt.radius, G_PI_2, 3 * G_PI_2);
    stn_path_close(canvas);
    stn_canvas_set_pen(canvas, (StnPen){.ink = STN_INK_TEXT, .weight = 0.8});
    stn_canvas_stroke(canvas);

    const StnPoint middle = stn_point_mix(belt.left, belt.right, 0.5);
    const double half = copysign(1.3 * apparatus->unit, speed);
    stn_draw_arrow(canvas, stn_point_moved(middle, -half, 0), stn_point_moved(middle, half, 0),
                   (StnPen){.ink = STN_INK_DIM, .weight = 0.7});
    if (belt.radius > 0.7 * canvas->style.em)
        stn_canvas_text(canvas, "$v_b$", stn_point_moved(middle, 1.7 * apparatus->unit, -0.15 * canvas->style.em),
                        (StnFont){.ink = STN_INK_DIM, .align_x = STN_LEFT, .size = STN_SMALL});
}

static void add_stroke(StnPolyline *lines, StnPoint from, double dx, double dy) {
    stn_polyline_add(lines, from);
    stn_polyline_add(lines, stn_point_moved(from, dx, dy));
    stn_polyline_break(lines);
}

void stn_slip_draw_belt_marks(const StnApparatus *apparatus, double distance) {
    const Belt belt = belt_of(apparatus);
    const double run = distance * stn_range_span(apparatus->travel) / stn_range_span(apparatus->frame->x.range);
    const double spacing = MARK_SPACING * apparatus->unit, depth = MARK_DEPTH * apparatus->unit;
    const double shift = stn_clamp(run - spacing * floor(run / spacing), 0, spacing);
    g_auto(StnPolyline) lines = stn_polyline_new(apparatus->canvas);
    for (int i = 0; shift + i * spacing < belt.right.x - belt.left.x; i++) {
        const double along = shift + i * spacing;
        add_stroke(&lines, stn_point_moved(belt.left, along, -belt.radius), 0, depth);
        add_stroke(&lines, stn_point_moved(belt.right, -along, belt.radius), 0, -depth);
    }
    for (int spoke = 0; spoke < 3; spoke++) {
        const double angle = run / belt.radius + spoke * 2 * G_PI / 3, length = 0.65 * belt.radius;
        add_stroke(&lines, belt.left, length * cos(angle), length * sin(angle));
        add_stroke(&lines, belt.right, length * cos(angle), length * sin(angle));
    }
    stn_polyline_stroke(&lines, apparatus->canvas, (StnPen){.ink = STN_INK_DIM, .weight = 0.55});
}
