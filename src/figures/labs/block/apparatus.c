#include "figures/labs/block/apparatus.h"

#include "core/labs/block.h"
#include "figures/series.h"
#include "plot/canvas/polyline.h"
#include "plot/canvas/shapes.h"
#include "study/pins.h"

/* In the apparatus's units. */
#define BLOCK_WIDTH 4.2
#define BLOCK_HEIGHT 3.5
#define UNDER_FLOOR 1.9
#define ARROW_ROW 1.15
#define WHOLE_HEIGHT (UNDER_FLOOR + BLOCK_HEIGHT + 2.3 * ARROW_ROW)
#define HATCH 0.55
#define LABEL_WIDTH 2.2 /* em, of a force's symbol and its gap */
#define NUDGE 0.25      /* em, by which a label that finds no room moves on */
#define LIMIT_HEIGHT 0.3

#define WIDEST_PITCH 3.0 /* of a spring, in radii of its coils */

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

StnRange stn_apparatus_starts(const StnSurvey *survey, int start) {
    double reach = fabs(survey->run->model.values[start]);
    for (int i = 0; i < survey->view->pin_count; i++)
        reach = fmax(reach, fabs(survey->view->pins[i].values[start]));
    return stn_range_about(0, reach > 0 ? reach : 1);
}

bool stn_apparatus_needs_legend(const StnSurvey *survey) {
    const StnLabFigure *figure = stn_figure_of(survey->run->model.lab);
    for (int i = 0; i < figure->plot_count; i++)
        if (stn_set_has(stn_view_visible_plots(survey->view), i) && figure->plots[i].draw_run)
            return false;
    return survey->view->pin_count > 0;
}

StnApparatus stn_apparatus_new(const StnPanel *panel) {
    return stn_apparatus_new_raised(panel, 0, 0);
}

StnApparatus stn_apparatus_new_raised(const StnPanel *panel, double gap, double depth) {
    StnApparatus self = {.canvas = panel->canvas, .frame = panel->frame, .box = panel->frame->box};
    const double width = stn_box_width(self.box), height = stn_box_height(self.box), em = panel->canvas->style.em;
    const double whole = WHOLE_HEIGHT + gap + depth;
    self.unit = fmin(height / whole, width / 30);
    self.depth = depth;
    self.predicting = panel->view->predicting;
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
    if (room >= 0.9 * self->canvas->style.em && foot.x + 0.4 * self->canvas->style.em <= self->box.right)
        stn_canvas_text(self->canvas, label, (StnPoint){foot.x, foot.y + fmin(room / 2, 0.7 * self->canvas->style.em)},
                        (StnFont){.ink = STN_INK_DIM, .size = STN_SMALL});
}

/* A helix seen a little from the front. It has so many coils that they are still loops at its greatest length. */
void stn_apparatus_draw_spring(const StnApparatus *self, double from, double to, double share, double size) {
    enum { STEPS_A_COIL = 24 };
    const double y = stn_apparatus_height(self, share), radius = 0.62 * size * self->unit;
    const double longest =
        from <= self->box.left ? self->travel.max - from : 0.85 * (self->box.right - self->travel.min);
    const int coils = (int)stn_clamp(longest / (WIDEST_PITCH * radius), 8, 40);
    const double lead = fmin(0.9 * self->unit, (to - from) / 6),
                 depth = fmin((to - from) / (2.6 * coils), 0.95 * radius);
    const int steps = STEPS_A_COIL * coils + STEPS_A_COIL / 2;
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

/* The mark whose place is x. */
static void draw_pointer(const StnApparatus *self, StnBox block, StnColour colour) {
    const StnPoint tip = {stn_box_centre(block).x, block.bottom};
    const double side = 0.3 * self->unit;
    const StnPoint pointer[] = {tip, stn_point_moved(tip, -side, -1.5 * side), stn_point_moved(tip, side, -1.5 * side)};
    stn_canvas_polygon(self->canvas, pointer, STN_COUNT(pointer), colour);
}

void stn_apparatus_draw_block(const StnApparatus *self, StnBox block) {
    StnCanvas *canvas = self->canvas;
    block.bottom -= stn_style_line_width(&canvas->style, 0.6);
    stn_path_rounded_box(canvas, block, 0.22 * self->unit);
    stn_canvas_set_colour(canvas, stn_style_tint(&canvas->style, STN_INK_BLUE, 0.15));
    stn_canvas_fill_and_keep(canvas);
    stn_canvas_set_pen(canvas, (StnPen){.ink = STN_INK_BLUE, .weight = outline_pen.weight});
    stn_canvas_stroke(canvas);

    draw_pointer(self, block, stn_style_colour(&canvas->style, STN_INK_BLUE));
    stn_canvas_text(canvas, "$m$", stn_point_moved(stn_box_centre(block), 0, -0.2 * self->unit),
                    (StnFont){.size = stn_clamp(1.3 * self->unit / canvas->style.em, 1, 3)});
    stn_occupancy_add_box(canvas->occupancy, block);
}

/* Each is a little smaller than the last, so that those in one place all show. A run that has ended has none. */
void stn_apparatus_draw_ghosts(const StnApparatus *self, const StnPanel *panel, double t) {
    StnCanvas *canvas = self->canvas;
    int count = 0;
    for (int i = 0; i < panel->study->companion_count; i++) {
        const StnCompanion *pin = &panel->study->companions[i];
        if (!stn_is_solved_pin(pin))
            continue;
        const double inset = 0.13 * ++count * self->unit;
        if (t > pin->run->end_time)
            continue;
        const StnCurve curve = stn_curve_over_time(pin->run, STN_BLOCK_X);
        StnBox block = stn_apparatus_block(self, stn_curve_point(&curve, t).y);
        block = (StnBox){block.left + inset, block.top + inset, block.right - inset,
                         block.bottom - stn_style_line_width(&canvas->style, 0.6)};
        if (block.left < self->box.left || block.right > self->box.right)
            continue;
        stn_path_rounded_box(canvas, block, 0.22 * self->unit);
        stn_canvas_set_colour(canvas, stn_style_wash(&canvas->style, pin->pen.ink, 0.07));
        stn_canvas_fill_and_keep(canvas);
        stn_canvas_set_pen(canvas, pin->pen);
        stn_canvas_stroke(canvas);
        draw_pointer(self, block, stn_style_tint(&canvas->style, pin->pen.ink, 1 - pin->pen.fade));
    }
}

StnBox stn_apparatus_draw_footnote(const StnApparatus *self, const char *text, StnAlignX end, double indent,
                                   StnInk ink) {
    StnCanvas *canvas = self->canvas;
    const bool in_belt = self->depth > 0;
    const double em = canvas->style.em, inset = indent * em + (in_belt ? 4 * self->unit : 0);
    const StnFont font = {.ink = ink, .align_x = end, .size = STN_SMALL};
    const StnPoint at = {end == STN_LEFT ? self->box.left + inset : self->box.right - inset,
                         self->floor + (in_belt ? 1.1 * self->unit : HATCH * self->unit + 0.65 * em)};
    const StnBox box = stn_canvas_text_box(canvas, text, at, font);
    /* What stands there already: the belt's arrow with its label, or the label of x = 0. */
    const double taken = in_belt ? stn_box_centre(self->box).x + self->unit : stn_apparatus_x(self, 0);
    const double clearance = em + (in_belt ? 2.2 * self->unit : 0);
    const bool clear = box.right < taken - clearance || box.left > taken + clearance;
    return clear && self->unit >= 0.75 * em && stn_canvas_note(canvas, text, at, font) ? box : (StnBox){0};
}

void stn_apparatus_draw_state(const StnApparatus *self, bool stuck) {
    stn_apparatus_draw_badge(self, stuck ? _("Stuck") : _("Sliding"), stuck ? STN_INK_ORANGE : STN_INK_BLUE);
}

void stn_apparatus_draw_badge(const StnApparatus *self, const char *text, StnInk ink) {
    const double em = self->canvas->style.em, top = stn_apparatus_height(self, 1.05) - 1.9 * em;
    if (self->predicting || top < self->box.top - 0.3 * em || stn_box_width(self->box) < 24 * em)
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
    const double above =
        force < 0 ? -0.5 * (self->canvas->style.em + self->unit) : 0; /* the tip of a push touches the block */
    label_beyond(self, label, stn_point_moved(force < 0 ? face : far, 0, above), 1, STN_INK_PURPLE);
}

/* A strip on the floor from one x to another, where it has a stop. */
static void draw_limit(const StnApparatus *self, double from, double to, double floor) {
    StnCanvas *canvas = self->canvas;
    const double height = LIMIT_HEIGHT * self->unit;
    stn_draw_box(canvas, (StnBox){fmin(from, to), floor - height, fmax(from, to), floor},
                 stn_style_wash(&canvas->style, STN_INK_ORANGE, 0.25));
    stn_draw_line(canvas, (StnPoint){to, floor - 1.3 * height}, (StnPoint){to, floor},
                  (StnPen){.ink = STN_INK_ORANGE, .weight = STN_THIN});
}

/* The limit is named in a key, since a symbol beside the block would read as another force. */
void stn_apparatus_draw_friction(const StnApparatus *self, StnBox block, double force, double limit,
                                 const char *label) {
    const double em = self->canvas->style.em, sole = self->floor - stn_style_line_width(&self->canvas->style, 0.4);
    if (limit > 0) {
        draw_limit(self, block.left, block.left - limit * self->force_scale, sole);
        draw_limit(self, block.right, block.right + limit * self->force_scale, sole);
        const StnBox key = stn_apparatus_draw_footnote(self, _("static limit"), STN_LEFT, 1.6, STN_INK_DIM);
        if (stn_box_width(key) > 0)
            draw_limit(self, key.left - 1.6 * em, key.left - 0.45 * em,
                       stn_box_centre(key).y + LIMIT_HEIGHT / 2 * self->unit);
    }
    if (force == 0 || self->predicting)
        return;
    const StnPoint from = {force < 0 ? block.left : block.right, self->floor - 0.8 * self->unit};
    draw_arrow(self, from, force, STN_INK_ORANGE);
    /* The label clears the stop at the end of the strip. If a spring leaves it no room, it goes under the floor. */
    const double length = fabs(force) * self->force_scale, strip = limit * self->force_scale;
    const double reach = strip > length && strip < length + LABEL_WIDTH * em ? strip : length;
    const StnPoint tip = {from.x + copysign(reach, force), fmin(from.y, self->floor - 0.95 * em)};
    for (int step = 0; step < 4; step++)
        if (label_beyond(self, label, stn_point_moved(tip, copysign(step * NUDGE * em, force), -step * NUDGE * em / 2),
                         force, STN_INK_ORANGE))
            return;
    if (self->depth == 0)
        label_part(self, label,
                   (StnPoint){from.x + copysign(length, force), self->floor + HATCH * self->unit + 0.65 * em},
                   (StnFont){.ink = STN_INK_ORANGE});
}

StnBox stn_apparatus_handle_box(const StnPanel *panel, double t) {
    const StnCurve curve = stn_curve_over_time(panel->run, STN_BLOCK_X);
    return panel->plot->block_box(panel, panel->run->live ? (double)NAN : stn_curve_point(&curve, t).y);
}

double stn_apparatus_dragged_position(const StnDrag *drag) {
    const StnPanel *panel = drag->panel;
    const StnRange range = panel->frame->x.range;
    const double first = stn_box_centre(panel->plot->block_box(panel, range.min)).x;
    const double last = stn_box_centre(panel->plot->block_box(panel, range.max)).x;
    const double scale = stn_range_span(range) / (last - first);
    const double x = range.min + scale * (stn_frame_to_canvas(panel->frame, drag->to).x - first);
    return stn_round_to_step(x, stn_round_step(scale));
}
