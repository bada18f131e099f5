#include "figures/labs/block/apparatus.h"

#include "plot/canvas/polyline.h"
#include "plot/canvas/shapes.h"

/* In the apparatus's units. */
#define BLOCK_WIDTH 4.2
#define BLOCK_HEIGHT 3.5
#define UNDER_FLOOR 1.9
#define ARROW_ROW 1.15
#define WHOLE_HEIGHT (UNDER_FLOOR + BLOCK_HEIGHT + 2.3 * ARROW_ROW)
#define HATCH 0.55

/* As shares of the drawing's width. */
#define LONGEST_ARROW 0.4
#define LONGEST_ARROW_ABOVE 0.24
#define LONGEST_ARROW_BESIDE 0.13

static const StnPen outline_pen = {.ink = STN_INK_TEXT, .weight = 0.7};
static const StnPen part_pen = {.ink = STN_INK_TEXT, .weight = 0.65, .fade = 0.15};
static const StnPen hatch_pen = {.ink = STN_INK_DIM, .weight = 0.4, .fade = 0.25};

StnAxis stn_apparatus_force_axis(double restoring, double above, double beside) {
    const double longest =
        fmax(restoring, LONGEST_ARROW * fmax(above / LONGEST_ARROW_ABOVE, beside / LONGEST_ARROW_BESIDE));
    return stn_axis("F", "N", stn_range_about(0, longest));
}

StnApparatus stn_apparatus_new(const StnPanel *panel) {
    return stn_apparatus_new_raised(panel, 0, 0);
}

StnApparatus stn_apparatus_new_raised(const StnPanel *panel, double gap, double depth) {
    StnApparatus self = {.canvas = panel->canvas, .frame = panel->frame, .box = panel->frame->box};
    const double width = stn_box_width(self.box), height = stn_box_height(self.box), em = panel->canvas->style.em;
    const double whole = WHOLE_HEIGHT + gap + depth;
    self.unit = fmin(height / whole, width / 30);
    self.lift = gap * self.unit;
    self.floor = stn_canvas_snap(panel->canvas, self.box.bottom - (UNDER_FLOOR + depth) * self.unit -
                                                    (height - whole * self.unit) / 2);
    const double beside = LONGEST_ARROW_BESIDE * width + BLOCK_WIDTH / 2 * self.unit + 2.5 * em; /* and a label */
    self.travel = (StnRange){self.box.left + fmax(beside, 0.33 * width), self.box.right - beside};
    self.travel.max = fmax(self.travel.max, self.travel.min + 0.05 * width);
    self.force_scale = LONGEST_ARROW * width / panel->frame->y.range.max;
    return self;
}

double stn_apparatus_x(const StnApparatus *self, double x) {
    return stn_mix(self->travel.min, self->travel.max, stn_axis_share(&self->frame->x, x));
}

double stn_apparatus_height(const StnApparatus *self, double share) {
    return self->floor - self->lift - share * BLOCK_HEIGHT * self->unit;
}

StnBox stn_apparatus_block(const StnApparatus *self, double x) {
    const double centre = stn_apparatus_x(self, x), half = BLOCK_WIDTH / 2 * self->unit;
    return (StnBox){centre - half, stn_apparatus_height(self, 1), centre + half, stn_apparatus_height(self, 0)};
}

/* In a very small drawing the labels would cover the parts. */
static bool label_part(const StnApparatus *self, const char *text, StnPoint at, StnFont font) {
    return self->unit >= 0.62 * self->canvas->style.em && stn_canvas_note(self->canvas, text, at, font);
}

static void draw_edge(const StnApparatus *self, StnPoint from, StnPoint to) {
    stn_draw_rule(self->canvas, from, to, 0.8, stn_style_colour(&self->canvas->style, STN_INK_TEXT));
}

void stn_apparatus_draw_wall(const StnApparatus *self) {
    const double x = self->box.left + stn_style_line_width(&self->canvas->style, 0.5);
    draw_edge(self, (StnPoint){x, stn_apparatus_height(self, 1.15)}, (StnPoint){x, self->floor});
}

void stn_apparatus_draw_floor(const StnApparatus *self) {
    const double depth = HATCH * self->unit, spacing = 1.5 * depth;
    g_auto(StnPolyline) hatching = stn_polyline_new(self->canvas);
    for (int i = 0; self->box.left + i * spacing + depth < self->box.right; i++) {
        const double x = self->box.left + i * spacing;
        stn_polyline_add(&hatching, (StnPoint){x, self->floor + depth});
        stn_polyline_add(&hatching, (StnPoint){x + depth, self->floor});
        stn_polyline_break(&hatching);
    }
    stn_polyline_stroke(&hatching, self->canvas, hatch_pen);
    draw_edge(self, (StnPoint){self->box.left, self->floor}, (StnPoint){self->box.right, self->floor});
}

void stn_apparatus_draw_place(const StnApparatus *self, double x, const char *label) {
    const StnPoint foot = {stn_apparatus_x(self, x), self->floor + 1.3 * HATCH * self->unit};
    stn_draw_rule(self->canvas, (StnPoint){foot.x, self->floor}, foot, STN_THIN,
                  stn_style_colour(&self->canvas->style, STN_INK_TEXT));
    const double room = self->box.bottom - foot.y;
    if (room >= 0.9 * self->canvas->style.em)
        stn_canvas_text(self->canvas, label, (StnPoint){foot.x, foot.y + fmin(room / 2, 0.7 * self->canvas->style.em)},
                        (StnFont){.ink = STN_INK_DIM, .size = STN_SMALL});
}

/* A helix seen a little from the front. */
void stn_apparatus_draw_spring(const StnApparatus *self, double from, double to, double share, double size) {
    enum { COILS = 11, STEPS_A_COIL = 24 };
    const double y = stn_apparatus_height(self, share), radius = 0.62 * size * self->unit;
    const double lead = fmin(0.9 * self->unit, (to - from) / 6),
                 depth = fmin((to - from) / (3.2 * COILS), 0.8 * radius);
    const int steps = STEPS_A_COIL * COILS + STEPS_A_COIL / 2;
    g_auto(StnPolyline) wire = stn_polyline_new(self->canvas);
    stn_polyline_add(&wire, (StnPoint){from, y});
    for (int i = 0; i <= steps; i++) {
        const double angle = 2 * G_PI * i / STEPS_A_COIL;
        const double axis = stn_mix(from + lead + depth, to - lead - depth, (double)i / steps);
        stn_polyline_add(&wire, (StnPoint){axis - depth * cos(angle), y - radius * sin(angle)});
    }
    stn_polyline_add(&wire, (StnPoint){to, y});
    stn_polyline_stroke(&wire, self->canvas, part_pen);
}

void stn_apparatus_draw_damper(const StnApparatus *self, double from, double to, double share, double size) {
    const double y = stn_apparatus_height(self, share), radius = 0.55 * size * self->unit;
    const double middle = (from + to) / 2, half = fmin(1.3 * self->unit, (to - from) / 4);
    const double piston =
        middle + half * 1.4 * (stn_clamp((to - self->travel.min) / stn_range_span(self->travel), 0, 1) - 0.4);
    const StnPoint gap = {NAN, NAN};
    const StnPoint points[] = {{from, y},
                               {middle - half, y},
                               gap,
                               {middle + half, y - radius},
                               {middle - half, y - radius},
                               {middle - half, y + radius},
                               {middle + half, y + radius},
                               gap,
                               {piston, y - 0.65 * radius},
                               {piston, y + 0.65 * radius},
                               gap,
                               {piston, y},
                               {to, y}};
    stn_canvas_polyline(self->canvas, points, STN_COUNT(points), part_pen);
}

void stn_apparatus_draw_block(const StnApparatus *self, StnBox block) {
    StnCanvas *canvas = self->canvas;
    block.bottom -= stn_style_line_width(&canvas->style, 0.6);
    stn_path_rounded_box(canvas, block, 0.22 * self->unit);
    stn_canvas_set_colour(canvas, stn_style_tint(&canvas->style, STN_INK_BLUE, 0.15));
    stn_canvas_fill_and_keep(canvas);
    stn_canvas_set_pen(canvas, (StnPen){.ink = STN_INK_BLUE, .weight = outline_pen.weight});
    stn_canvas_stroke(canvas);

    /* The pointer whose place is x. */
    const StnPoint tip = {stn_box_centre(block).x, block.bottom};
    const double side = 0.3 * self->unit;
    const StnPoint pointer[] = {tip, stn_point_moved(tip, -side, -1.5 * side), stn_point_moved(tip, side, -1.5 * side)};
    stn_canvas_polygon(canvas, pointer, STN_COUNT(pointer), stn_style_colour(&canvas->style, STN_INK_BLUE));
    stn_canvas_text(canvas, "$m$", stn_point_moved(stn_box_centre(block), 0, -0.2 * self->unit),
                    (StnFont){.size = stn_clamp(1.3 * self->unit / canvas->style.em, 1, 3)});
    stn_occupancy_add_box(canvas->occupancy, block);
}

void stn_apparatus_draw_state(const StnApparatus *self, bool stuck) {
    stn_apparatus_draw_badge(self, stuck ? _("Stuck") : _("Sliding"), stuck ? STN_INK_ORANGE : STN_INK_BLUE);
}

void stn_apparatus_draw_badge(const StnApparatus *self, const char *text, StnInk ink) {
    const double em = self->canvas->style.em, top = stn_apparatus_height(self, 1.05) - 1.9 * em;
    if (top < self->box.top - 0.3 * em || stn_box_width(self->box) < 24 * em)
        return;
    stn_draw_badge(self->canvas, text, (StnPoint){self->box.left + 0.7 * em, fmax(top, self->box.top)},
                   (StnFont){.ink = ink, .align_x = STN_LEFT, .align_y = STN_TOP, .size = STN_SMALL, .bold = true});
}

static void draw_arrow(const StnApparatus *self, StnPoint from, double force, StnInk ink) {
    const double weight = stn_clamp(self->unit / self->canvas->style.em, 0.8, 2);
    stn_draw_arrow(self->canvas, from, stn_point_moved(from, force * self->force_scale, 0),
                   (StnPen){.ink = ink, .weight = weight});
}

/* Beyond a point, on the side to which `direction` points. */
static bool label_beyond(const StnApparatus *self, const char *text, StnPoint at, double direction, StnInk ink) {
    return label_part(self, text, stn_point_moved(at, copysign(0.4 * self->canvas->style.em, direction), 0),
                      (StnFont){.ink = ink, .align_x = direction < 0 ? STN_RIGHT : STN_LEFT});
}

void stn_apparatus_draw_force_above(const StnApparatus *self, StnBox block, int row, double force, const char *label,
                                    StnInk ink) {
    const StnPoint from = {stn_box_centre(block).x, block.top - (row + 0.7) * ARROW_ROW * self->unit};
    draw_arrow(self, from, force, ink);
    const bool visible = fabs(force) * self->force_scale > 0.2 * self->canvas->style.em;
    if (visible && !label_beyond(self, label, stn_point_moved(from, force * self->force_scale, 0), force, ink))
        label_beyond(self, label, from, -force, ink);
}

void stn_apparatus_draw_load(const StnApparatus *self, StnBox block, double force, const char *label) {
    const StnPoint face = {block.right, stn_apparatus_height(self, 0.72)};
    const StnPoint far = stn_point_moved(face, fabs(force) * self->force_scale, 0);
    draw_arrow(self, force < 0 ? far : face, force, STN_INK_PURPLE);
    label_beyond(self, label, far, 1, STN_INK_PURPLE);
}

void stn_apparatus_draw_friction(const StnApparatus *self, StnBox block, double force, double limit,
                                 const char *label) {
    StnCanvas *canvas = self->canvas;
    const double y = self->floor - 0.5 * self->unit, half = 0.3 * self->unit, reach = limit * self->force_scale;
    const double label_y = fmin(y, self->floor - 0.75 * canvas->style.em);
    for (int side = -1; side <= 1; side += 2) {
        const double face = side < 0 ? block.left : block.right, end = face + side * reach;
        if (limit > 0) {
            stn_draw_box(canvas, (StnBox){fmin(face, end), y - half, fmax(face, end), y + half},
                         stn_style_wash(&canvas->style, STN_INK_ORANGE, 0.2));
            stn_draw_line(canvas, (StnPoint){end, y - half}, (StnPoint){end, y + half},
                          (StnPen){.ink = STN_INK_ORANGE, .weight = STN_THIN});
        }
        /* The force is named on its own side, and the limit on the other. */
        const bool acts = force != 0 && (force < 0) == (side < 0);
        if (acts)
            draw_arrow(self, (StnPoint){face, y}, force, STN_INK_ORANGE);
        const double beyond = face + side * fmax(reach, acts ? fabs(force) * self->force_scale : 0);
        if (acts || (limit > 0 && (force != 0 || side > 0)))
            label_beyond(self, acts ? label : "$F_s$", (StnPoint){beyond, label_y}, side,
                         acts ? STN_INK_ORANGE : STN_INK_DIM);
    }
}
