#include "figures/mechanics/forces.h"

#include "figures/mechanics/forces_table.h"
#include "plot/canvas/polyline.h"
#include "plot/canvas/shapes.h"

enum { EVEN_SAMPLES = 240, MOST_PIECES = 40 };
enum { FORCE_ACROSS, FORCE_UP, SUM_ACROSS, SUM_UP }; /* the scales of the axes */

/* As shares of the text's size. */
#define LABEL_WIDTH 2.2
#define LABEL_HEIGHT 1.5
#define NARROWEST 9.0 /* diagram that has room for its labels */
#define SHORTEST_PAIR 0.6
#define PAIR_GAP 1.3 /* between the arrows of the sum and of m a */

#define GROUND_REACH 2.1 /* in sizes of the body */
#define STEEP 28.0       /* ° */
#define LARGEST_TEXT 2.0 /* em */
#define BALANCED 1e-5    /* the largest sum that counts as 0, as a share of the largest force */

/* The largest sizes of vectors, across the page and up it, N. */
typedef struct {
    StnPoint force, sum;
} Reach;

typedef struct {
    StnBodyView view;
    double scale;  /* drawing units a newton */
    StnPoint pair; /* the middle between the arrows of the sum and of m a */
    bool pair_upright;
} Diagram;

void stn_free_body_add(StnFreeBody *self, StnForce force) {
    g_assert(self->count < STN_MAX_FORCES);
    self->forces[self->count++] = force;
}

StnVector stn_free_body_sum(const StnFreeBody *self) {
    StnVector sum = {0};
    for (int i = 0; i < self->count; i++)
        sum = stn_vector_step(sum, self->forces[i].value, 1);
    return sum;
}

/* Along the canvas's axes. */
static StnPoint turned(const StnFreeBody *body, double x, double y) {
    const double cosine = cos(body->slope * STN_DEGREE), sine = sin(body->slope * STN_DEGREE);
    return (StnPoint){x * cosine - y * sine, -x * sine - y * cosine};
}

StnPoint stn_body_view_point(const StnBodyView *self, StnPoint place) {
    const StnPoint step = turned(self->body, place.x, place.y);
    return stn_point_moved(self->centre, step.x * self->size, step.y * self->size);
}

void stn_body_view_outline(const StnBodyView *self, const StnPoint *places, size_t count) {
    StnCanvas *canvas = self->canvas;
    stn_path_clear(canvas);
    for (size_t i = 0; i < count; i++)
        stn_path_line(canvas, stn_body_view_point(self, places[i]));
    stn_path_close(canvas);
    stn_canvas_set_colour(canvas, stn_style_tint(&canvas->style, STN_INK_BLUE, 0.12));
    stn_canvas_fill_and_keep(canvas);
    stn_canvas_set_pen(canvas, (StnPen){.ink = STN_INK_BLUE, .weight = 0.6, .fade = 0.25});
    stn_canvas_stroke(canvas);
}

void stn_body_view_ellipse(const StnBodyView *self, StnPoint centre, StnPoint radii, double angle) {
    enum { STEPS = 96 };
    const double cosine = cos(angle * STN_DEGREE), sine = sin(angle * STN_DEGREE);
    StnPoint places[STEPS];
    for (int i = 0; i < STEPS; i++) {
        const double x = radii.x * cos(2 * G_PI * i / STEPS), y = radii.y * sin(2 * G_PI * i / STEPS);
        places[i] = stn_point_moved(centre, x * cosine - y * sine, x * sine + y * cosine);
    }
    stn_body_view_outline(self, places, STEPS);
}

/* At the first free one of some places around a point, beginning with that in the given direction. */
static void label_near(StnCanvas *canvas, const char *text, StnPoint at, StnPoint direction, StnFont font) {
    static const double turns[] = {0, 45, -45, 90, -90, 135, -135, 180};
    const StnBox box = stn_canvas_text_box(canvas, text, at, font);
    for (int ring = 0; ring < 3; ring++) {
        const double gap = (0.3 + 0.55 * ring) * font.size * canvas->style.em;
        for (size_t i = 0; i < STN_COUNT(turns); i++) {
            const double angle = atan2(direction.y, direction.x) + turns[i] * STN_DEGREE;
            const StnPoint place = stn_point_moved(at, cos(angle) * (stn_box_width(box) / 2 + gap),
                                                   sin(angle) * (stn_box_height(box) / 2 + gap));
            if (stn_canvas_note(canvas, text, place, font))
                return;
        }
    }
}

void stn_body_view_angle(const StnBodyView *self, StnPoint place, double radius, double from, double to,
                         const char *label) {
    enum { STEPS = 24 };
    StnPoint arc[STEPS + 1];
    for (int i = 0; i <= STEPS; i++) {
        const double angle = stn_mix(from, to, (double)i / STEPS) * STN_DEGREE;
        arc[i] = stn_body_view_point(self, stn_point_moved(place, radius * cos(angle), radius * sin(angle)));
    }
    stn_canvas_polyline(self->canvas, arc, STN_COUNT(arc), (StnPen){.ink = STN_INK_TEXT, .weight = STN_THIN});
    const double middle = (from + to) / 2 * STN_DEGREE;
    if (label)
        label_near(self->canvas, label, arc[STEPS / 2], turned(self->body, cos(middle), sin(middle)),
                   (StnFont){.size = self->text_size});
}

static void draw_block(const StnBodyView *view) {
    const double half = STN_BLOCK_HALF_HEIGHT;
    stn_body_view_outline(view, (StnPoint[]){{-1, -half}, {1, -half}, {1, half}, {-1, half}}, 4);
}

void stn_free_body_set_block(StnFreeBody *self, double slope, double weight, double normal) {
    const StnVector down = {-sin(slope * STN_DEGREE), -cos(slope * STN_DEGREE), 0};
    self->inertia_symbol = "$ma$";
    self->axes[0] = "$x$";
    self->axes[1] = "$y$";
    self->slope = slope;
    self->height = STN_BLOCK_HALF_HEIGHT;
    self->draw = draw_block;
    stn_free_body_add(self, (StnForce){"$mg$", stn_vector_scaled(down, weight), {0, 0}, STN_INK_DIM, true});
    stn_free_body_add(self, (StnForce){"$N$", {0, normal, 0}, {0, 0}, STN_INK_PURPLE, true});
}

static StnPoint widened(StnPoint reach, const StnFreeBody *body, StnVector vector) {
    const StnPoint step = turned(body, vector.x, vector.y);
    return (StnPoint){fmax(reach.x, fmax(fabs(step.x), fabs(vector.z))), fmax(reach.y, fabs(step.y))};
}

static void widen(Reach *reach, const StnFreeBody *body, bool predicting) {
    for (int i = 0; i < body->count; i++)
        if (!predicting || body->forces[i].given)
            reach->force = widened(reach->force, body, body->forces[i].value);
    if (!predicting)
        reach->sum = widened(reach->sum, body, body->inertia);
}

static void widen_at(Reach *reach, const StnPlot *plot, const StnRun *run, double t, bool predicting) {
    StnFreeBody body = {0};
    plot->write_forces(run, t, &body);
    widen(reach, &body, predicting);
}

/* The scales carry the reach, so that it holds still while a slider moves. A live run is measured by the whole run of
 * its present values. */
void stn_forces_measure(const StnPlot *plot, StnSurvey *survey, StnAxes *axes) {
    const StnRun *run = survey->study->whole ? survey->study->whole : survey->run;
    const bool predicting = survey->view->predicting;
    Reach reach = {0};
    widen_at(&reach, plot, run, 0, predicting);
    for (int i = 1; i <= EVEN_SAMPLES && !predicting; i++) /* ever further apart, so as not to keep step with a swing */
        widen_at(&reach, plot, run, run->end_time * pow((double)i / EVEN_SAMPLES, 1.7), false);
    for (size_t i = 0; i < MIN(run->piece_count, MOST_PIECES) && !predicting; i++)
        widen_at(&reach, plot, run, nextafter(stn_run_piece_end(run, i), 0), false);
    axes->x = axes->y = stn_axis("", NULL, (StnRange){0, 1});
    axes->scales[FORCE_ACROSS] = reach.force.x;
    axes->scales[FORCE_UP] = reach.force.y;
    axes->scales[SUM_ACROSS] = reach.sum.x;
    axes->scales[SUM_UP] = reach.sum.y;
}

/* What the pair takes besides the length of its arrows. It stands under the body, or beside it if it is upright. */
static StnPoint pair_extent(double text, bool upright) {
    return upright ? (StnPoint){(2 * LABEL_WIDTH + PAIR_GAP) * text, 2 * LABEL_HEIGHT * text}
                   : (StnPoint){2 * LABEL_WIDTH * text, (PAIR_GAP + LABEL_HEIGHT) * text};
}

/* What the pair leaves of a box. */
static StnPoint room_for_body(StnBox box, double text, bool upright) {
    const StnPoint pair = pair_extent(text, upright);
    return (StnPoint){stn_box_width(box) - (upright ? pair.x : 0), stn_box_height(box) - (upright ? 0 : pair.y)};
}

static double body_size(StnPoint room, Reach reach) {
    const double sideways = fmin(reach.force.x / reach.force.y, 1); /* such forces need room beside the body */
    return fmax(fmin(room.y / 5.6, room.x / (5 + 5 * sideways)), 0);
}

static void lay_out(Diagram *self, StnBox box, Reach reach) {
    const double text = self->view.text_size * self->view.canvas->style.em;
    const double width = stn_box_width(box), height = stn_box_height(box);
    const StnPoint label = {LABEL_WIDTH * text, LABEL_HEIGHT * text};
    const StnPoint pair = pair_extent(text, self->pair_upright), spare = room_for_body(box, text, self->pair_upright);
    const double size = self->view.size = body_size(spare, reach);
    const double across = 2 * reach.force.x + (self->pair_upright ? reach.sum.x : 0);
    const double up = 2 * reach.force.y + (self->pair_upright ? 0 : reach.sum.y);
    const double own = self->pair_upright ? (height - pair.y) / reach.sum.y : (width - pair.x) / reach.sum.x;
    const StnPoint room = {fmax(spare.x - 2 * (label.x + size), spare.x / 3), fmax(spare.y - 2 * label.y, spare.y / 3)};
    const double largest = fmin(fmin(room.x / across, room.y / up), own);
    self->scale = isfinite(largest) ? fmax(largest, 0) : 0; /* without any force, every scale would do */

    self->view.centre = self->pair = stn_box_centre(box);
    if (self->pair_upright) {
        const double body = 2 * fmax(reach.force.x * self->scale + label.x + size, 2.4 * size);
        const double sum = pair.x + reach.sum.x * self->scale;
        self->view.centre.x -= sum / 2;
        self->pair.x += fmin(body, width - sum) / 2;
    } else {
        const double body = 2 * fmax(reach.force.y * self->scale + label.y, 2 * size);
        const double sum = pair.y + reach.sum.y * self->scale;
        self->view.centre.y -= sum / 2;
        self->pair.y += fmin(body, height - sum) / 2;
    }
}

static void draw_ground(const StnBodyView *view) {
    enum { STROKES = 15 };
    const double y = -view->body->height, half = GROUND_REACH, depth = 0.2;
    stn_canvas_set_pen(view->canvas, (StnPen){.ink = STN_INK_DIM, .weight = 0.4, .fade = 0.5});
    for (int i = 0; i < STROKES; i++) {
        const double x = stn_mix(-half, half - depth, i / (STROKES - 1.0));
        stn_path_move(view->canvas, stn_body_view_point(view, (StnPoint){x, y - depth}));
        stn_path_line(view->canvas, stn_body_view_point(view, (StnPoint){x + depth, y}));
    }
    stn_canvas_stroke(view->canvas);
    stn_draw_line(view->canvas, stn_body_view_point(view, (StnPoint){-half, y}),
                  stn_body_view_point(view, (StnPoint){half, y}), (StnPen){.ink = STN_INK_DIM, .weight = STN_THIN});
}

/* Against a level line: at the foot of the slope, or at the head of a steep one, whose foot lies under the body. */
static void mark_slope(const StnBodyView *view) {
    const double slope = view->body->slope, length = 1.1;
    const bool at_left = (slope > 0) == (fabs(slope) <= STEEP);
    const StnPoint end = {at_left ? -GROUND_REACH : GROUND_REACH, -view->body->height};
    const StnPoint start = stn_body_view_point(view, end);
    const double along = at_left ? 0 : 180;
    stn_draw_line(view->canvas, start, stn_point_moved(start, (at_left ? length : -length) * view->size, 0),
                  (StnPen){.ink = STN_INK_DIM, .weight = STN_THIN});
    stn_body_view_angle(view, end, 0.7 * length, along, along - slope, "$α$");
}

/* An arrow of the diagram, on the canvas. */
typedef struct {
    const char *symbol;
    StnInk ink;
    StnPoint from, to;
    double towards; /* the length of its part that points at the viewer */
    bool is_force;
} Arrow;

static Arrow arrow_of(const Diagram *self, const char *symbol, StnInk ink, StnPoint from, StnVector lengths) {
    const StnPoint step = turned(self->view.body, lengths.x, lengths.y);
    Arrow arrow = {symbol, ink, from, stn_point_moved(from, step.x, step.y), lengths.z, true};
    stn_cut_segment(stn_box_grown(self->view.canvas->area, -1), &arrow.from, &arrow.to);
    return arrow;
}

static double ring_radius(const Diagram *self) {
    return 0.4 * self->view.text_size * self->view.canvas->style.em;
}

static bool leaves_page(const Arrow *arrow) {
    return fabs(arrow->towards) > (arrow->is_force ? 1 : 1 + stn_distance(arrow->from, arrow->to));
}

/* A ring with a dot points at the viewer, and one with a cross away. */
static void draw_ring(const Diagram *self, const Arrow *arrow) {
    StnCanvas *canvas = self->view.canvas;
    const double radius = ring_radius(self), arm = radius * G_SQRT2 / 2;
    stn_path_circle(canvas, arrow->from, radius);
    stn_canvas_set_colour(canvas, stn_style_colour(&canvas->style, STN_INK_PAPER));
    stn_canvas_fill_and_keep(canvas);
    for (int side = -1; side <= 1 && arrow->towards < 0; side += 2) {
        stn_path_move(canvas, stn_point_moved(arrow->from, -arm, side * arm));
        stn_path_line(canvas, stn_point_moved(arrow->from, arm, -side * arm));
    }
    stn_canvas_set_pen(canvas, (StnPen){.ink = arrow->ink, .weight = 0.7 * self->view.text_size});
    stn_canvas_stroke(canvas);
    if (arrow->towards > 0) {
        stn_path_circle(canvas, arrow->from, 0.35 * radius);
        stn_canvas_fill(canvas);
    }
    stn_occupancy_add_box(canvas->occupancy, stn_box_around(arrow->from, radius));
}

static void draw_arrow(const Diagram *self, const Arrow *arrow) {
    StnCanvas *canvas = self->view.canvas;
    const StnPen pen = {.ink = arrow->ink, .weight = (arrow->is_force ? 1.15 : 0.75) * self->view.text_size};
    stn_draw_arrow(canvas, arrow->from, arrow->to, pen);
    stn_occupancy_add_segment(canvas->occupancy, arrow->from, arrow->to);
    if (leaves_page(arrow))
        draw_ring(self, arrow);
}

static void label_arrow(const Diagram *self, const Arrow *arrow) {
    const StnPoint step = {arrow->to.x - arrow->from.x, arrow->to.y - arrow->from.y};
    const StnFont font = {.ink = arrow->ink, .size = self->view.text_size};
    if (stn_distance(arrow->from, arrow->to) > (leaves_page(arrow) ? ring_radius(self) : 0.5))
        label_near(self->view.canvas, arrow->symbol, arrow->to, step, font);
    else if (leaves_page(arrow))
        label_near(self->view.canvas, arrow->symbol, stn_point_moved(arrow->from, ring_radius(self), 0),
                   (StnPoint){1, 0}, font);
}

static void draw_body_and_forces(const Diagram *self, bool predicting) {
    const StnBodyView *view = &self->view;
    const StnFreeBody *body = view->body;
    Arrow arrows[STN_MAX_FORCES + STN_MAX_MOMENTS];
    int count = 0;
    for (const StnMoment *moment = body->moments; moment < body->moments + body->moment_count && !predicting;
         moment++) {
        const double size = fmax(moment->usual, stn_vector_length(moment->value) / 1.3);
        arrows[count] =
            arrow_of(self, moment->symbol, moment->ink, stn_body_view_point(view, moment->at),
                     stn_vector_scaled(moment->value, size > 0 ? STN_MOMENT_LENGTH * view->size / size : 0));
        arrows[count++].is_force = false;
    }
    for (const StnForce *force = body->forces; force < body->forces + body->count; force++)
        if (!predicting || force->given)
            arrows[count++] = arrow_of(self, force->symbol, force->ink, stn_body_view_point(view, force->at),
                                       stn_vector_scaled(force->value, self->scale));

    for (int i = 0; i < count; i++) /* so that the body's own labels keep clear of them */
        stn_occupancy_add_segment(view->canvas->occupancy, arrows[i].from, arrows[i].to);
    draw_ground(view);
    if (body->slope != 0)
        mark_slope(view);
    body->draw(view);
    for (int i = 0; i < count; i++)
        draw_arrow(self, &arrows[i]);
    stn_draw_marker(view->canvas, view->centre, STN_MARKER_DOT, 0.16 * self->view.text_size, STN_INK_TEXT);
    for (int i = 0; i < count; i++)
        label_arrow(self, &arrows[i]);
}

static bool is_balanced(const StnFreeBody *body) {
    double largest = 0;
    for (int i = 0; i < body->count; i++)
        largest = fmax(largest, stn_vector_length(body->forces[i].value));
    return stn_vector_length(body->inertia) <= BALANCED * largest;
}

/* In place of two arrows that have no length, or are too short to see throughout the run. False if they are needed. */
static bool note_sum(const Diagram *self, Reach reach) {
    const StnFreeBody *body = self->view.body;
    const double text = self->view.text_size * self->view.canvas->style.em;
    if (!is_balanced(body) && fmax(reach.sum.x, reach.sum.y) * self->scale >= SHORTEST_PAIR * text)
        return false;
    const StnLabel size =
        is_balanced(body) ? stn_label("0") : stn_format_quantity(stn_vector_length(body->inertia), "N", 3);
    return stn_canvas_note(self->view.canvas,
                           stn_label("%s = %s = %s", STN_SUM_SYMBOL, body->inertia_symbol, size.text).text, self->pair,
                           (StnFont){.size = self->view.text_size});
}

/* The two arrows grow from their middles, and their labels stay where they are. */
static void draw_pair(const Diagram *self, Reach reach) {
    const StnFreeBody *body = self->view.body;
    StnCanvas *canvas = self->view.canvas;
    const double text = self->view.text_size * canvas->style.em;
    for (int side = -1; side <= 1; side += 2) {
        const StnVector lengths = stn_vector_scaled(side < 0 ? stn_free_body_sum(body) : body->inertia, self->scale);
        const StnPoint step = turned(body, lengths.x, lengths.y);
        const double shift = side * PAIR_GAP / 2 * text;
        const StnPoint middle =
            stn_point_moved(self->pair, self->pair_upright ? shift : 0, self->pair_upright ? 0 : shift);
        const Arrow arrow =
            arrow_of(self, side < 0 ? STN_SUM_SYMBOL : body->inertia_symbol, side < 0 ? STN_INK_TEXT : STN_INERTIA_INK,
                     stn_point_moved(middle, -step.x / 2, -step.y / 2), lengths);
        draw_arrow(self, &arrow);
        if (stn_distance(arrow.from, arrow.to) <= 1 && !leaves_page(&arrow))
            stn_draw_marker(canvas, middle, STN_MARKER_DOT, 0.1 * self->view.text_size, arrow.ink);
        const double way = self->pair_upright ? side : -1;
        const StnPoint place = stn_point_moved(middle, way * (reach.sum.x * self->scale / 2 + 0.6 * text), 0);
        stn_canvas_note(
            canvas, arrow.symbol, place,
            (StnFont){.ink = arrow.ink, .align_x = way < 0 ? STN_RIGHT : STN_LEFT, .size = self->view.text_size});
    }
}

/* In em, with the table beside the diagram or under it, whichever allows more. */
static double text_size_in(StnBox box, StnPoint extent, double em) {
    const double width = stn_box_width(box), height = stn_box_height(box);
    const double beside = fmin(height / extent.y, width / (extent.x + 13));
    const double under = fmin(width / extent.x, height / (extent.y + 9));
    const double fitting = fmax(beside, under) / em;
    return floor(20 * fmin(fitting <= 1 ? fitting : fmax(0.64 * fitting, 1), LARGEST_TEXT)) / 20;
}

/* How a box is divided between the table and the diagram. */
typedef struct {
    StnPoint corner; /* of the table */
    StnBox diagram;
    bool fits;
} Division;

static Division with_table_beside(StnBox box, StnPoint extent, double text) {
    const double spare = fmax(stn_box_width(box) - (extent.x + 1) * text - 2 * stn_box_height(box), 0) / 2;
    const StnPoint corner = {box.right - spare - extent.x * text, stn_box_centre(box).y - extent.y * text / 2};
    const StnBox diagram = {box.left + spare, box.top, corner.x - 0.6 * text, box.bottom};
    return (Division){corner, diagram,
                      extent.y * text <= stn_box_height(box) + 1e-6 && stn_box_width(diagram) >= NARROWEST * text};
}

static Division with_table_under(StnBox box, StnPoint extent, double text) {
    const double spare = fmax(stn_box_height(box) - (extent.y + 1) * text - 1.1 * stn_box_width(box), 0) / 2;
    const StnPoint corner = {stn_box_centre(box).x - extent.x * text / 2, box.bottom - spare - extent.y * text};
    return (Division){corner,
                      {box.left, box.top + spare, box.right, corner.y - 0.3 * text},
                      extent.x * text <= stn_box_width(box) + 1e-6};
}

static Reach measured_reach(const StnPanel *panel) {
    const double *scales = panel->scales;
    return (Reach){{scales[FORCE_ACROSS], scales[FORCE_UP]}, {scales[SUM_ACROSS], scales[SUM_UP]}};
}

static bool is_pair_upright(Reach reach) {
    return reach.sum.y > 1.5 * reach.sum.x;
}

/* The table goes where it leaves room for the larger body. */
static Division divide(StnBox box, StnPoint extent, double text, Reach reach) {
    const Division beside = with_table_beside(box, extent, text), under = with_table_under(box, extent, text);
    if (beside.fits != under.fits)
        return beside.fits ? beside : under;
    const bool upright = is_pair_upright(reach);
    return body_size(room_for_body(beside.diagram, text, upright), reach) >=
                   body_size(room_for_body(under.diagram, text, upright), reach)
               ? beside
               : under;
}

/* What the plot shows at a time, and where. */
typedef struct {
    StnFreeBody body;
    Reach reach;
    StnForcesTable table;
    Division division;
    double text_size; /* em */
} Plan;

static void make_plan(Plan *self, const StnPanel *panel, double t) {
    *self = (Plan){.reach = measured_reach(panel)};
    panel->plot->write_forces(panel->run, t, &self->body);
    widen(&self->reach, &self->body, panel->view->predicting);
    const StnPoint force = self->reach.force, sum = self->reach.sum;
    stn_forces_table_write(&self->table, &self->body, fmax(fmax(force.x, force.y), fmax(sum.x, sum.y)),
                           panel->view->predicting);
    const double em = panel->canvas->style.em;
    const StnPoint extent = stn_forces_table_extent(&self->table, panel->canvas);
    self->text_size = text_size_in(panel->frame->box, extent, em);
    self->division = divide(panel->frame->box, extent, self->text_size * em, measured_reach(panel));
}

bool stn_forces_keeps_text_size(const StnPanel *panel, double t) {
    Plan plan;
    make_plan(&plan, panel, t);
    return plan.text_size >= 1;
}

void stn_forces_draw(const StnPanel *panel, double t) {
    StnCanvas *canvas = panel->canvas;
    Plan plan;
    make_plan(&plan, panel, t);
    if (plan.text_size == 0)
        return;
    stn_forces_table_draw(&plan.table, canvas, plan.division.corner, plan.text_size * canvas->style.em);

    stn_canvas_set_area(canvas, plan.division.diagram);
    stn_canvas_clip(canvas);
    Diagram diagram = {
        .view = {.canvas = canvas, .body = &plan.body, .run = panel->run, .t = t, .text_size = plan.text_size},
        .pair_upright = is_pair_upright(measured_reach(panel))};
    lay_out(&diagram, plan.division.diagram, plan.reach);
    if (!panel->view->predicting && !note_sum(&diagram, plan.reach))
        draw_pair(&diagram, plan.reach);
    draw_body_and_forces(&diagram, panel->view->predicting);
    stn_canvas_unclip(canvas);
}
