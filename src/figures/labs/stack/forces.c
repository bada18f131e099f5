/* The free-body diagrams of both blocks, side by side and at one scale, so that action and reaction are equally long.
 */
#include "figures/labs/stack/figure.h"
#include "figures/live.h"
#include "figures/series.h"

/* The friction and the normal force between the blocks come first in both lists of forces. */
enum { PAIRS = 2 };

#define HALF_HEIGHT 0.55     /* of a block that reaches 1 to each side */
#define LOWEST_WITH_KEY 12.0 /* em; a lower plot does not explain its shading */

/* Where each block's diagram stands, in shares of the plot's width. The lower one has more labels at its left. */
static const struct {
    double left, middle, right;
    StnInk ink;
} shares[] = {[STN_UPPER] = {0, 0.225, 0.45, STN_UPPER_INK}, [STN_LOWER] = {0.45, 0.745, 1, STN_LOWER_INK}};

static void add_level(StnFreeBody *body, const char *symbol, double force, double height, StnInk ink, bool given) {
    stn_free_body_add(body, (StnForce){symbol, {force, 0, 0}, {force < 0 ? -1 : 1, height * HALF_HEIGHT}, ink, given});
}

static void write_forces(const StnRun *run, double t, int block, StnFreeBody *body) {
    const double *values = stn_run_model_at(run, t)->values, mass = values[STN_STACK_UPPER_MASS + block];
    const double weight = mass * values[STN_STACK_GRAVITY];
    const double load = block == STN_LOWER && !stn_stack_mode_at(run, t).fallen
                            ? values[STN_STACK_UPPER_MASS] * values[STN_STACK_GRAVITY]
                            : 0;
    const bool upper = block == STN_UPPER;
    double now[STN_MAX_SERIES];
    stn_run_sample(run, t, STN_ALL, now);
    *body = (StnFreeBody){.inertia_symbol = upper ? "$m_1a_1$" : "$m_2a_2$",
                          .inertia.x = mass * now[STN_STACK_A + block],
                          .axes = {"$x$", "$y$"}};

    if (load > 0) {
        add_level(body, "$-f_1$", -now[STN_STACK_FRICTION + STN_UPPER], 0.85, STN_FRICTION_INK, false);
        stn_free_body_add(body, (StnForce){"$-N_1$", {0, -load, 0}, {0.55, HALF_HEIGHT}, STN_NORMAL_INK, true});
    }
    add_level(body, upper ? "$f_1$" : "$f_2$", now[STN_STACK_FRICTION + block], -0.85, STN_FRICTION_INK, false);
    stn_free_body_add(body, (StnForce){upper ? "$N_1$" : "$N_2$", {0, weight + load, 0}, {0, 0}, STN_NORMAL_INK, true});
    stn_free_body_add(body, (StnForce){upper ? "$m_1g$" : "$m_2g$", {0, -weight, 0}, {0, 0}, STN_WEIGHT_INK, true});
    if (stn_stack_pulled(values) == block && (stn_stack_has_force(values) || now[STN_STACK_APPLIED] != 0))
        add_level(body, "$F$", now[STN_STACK_APPLIED], upper ? 0.5 : 0, STN_APPLIED_INK, true);
    if (!upper && stn_run_hand_at(run, t).holds)
        add_level(body, "$F_h$", body->inertia.x - stn_free_body_sum(body).x, 0.4, STN_HAND_FORCE_INK, false);
}

void stn_stack_write_upper_forces(const StnRun *run, double t, StnFreeBody *body) {
    write_forces(run, t, STN_UPPER, body);
}

void stn_stack_write_lower_forces(const StnRun *run, double t, StnFreeBody *body) {
    write_forces(run, t, STN_LOWER, body);
}

/* The axes carry the largest level and upright forces. */
void stn_stack_measure_forces(const StnPlot *plot, StnSurvey *survey, StnAxes *axes) {
    const double *values = survey->run->model.values;
    const double weight = (values[STN_STACK_UPPER_MASS] + values[STN_STACK_LOWER_MASS]) * values[STN_STACK_GRAVITY];
    double level = fmax(fabs(values[STN_STACK_FORCE]), 0.1 * weight);
    static const int forces[] = {STN_STACK_APPLIED, STN_STACK_FRICTION + STN_UPPER, STN_STACK_FRICTION + STN_LOWER};
    for (size_t i = 0; i < STN_COUNT(forces) && !survey->view->predicting; i++) {
        const StnCurve curve = stn_curve_over_time(survey->run, forces[i]);
        level = fmax(level, stn_range_reach(stn_curve_extent(&curve)));
    }
    axes->x = stn_axis("F", "N", stn_range_about(0, level));
    axes->y = stn_axis("F", "N", stn_range_about(0, weight));
}

/* A pale band under the arrow, which its label keeps clear of. */
static void mark_pair(StnCanvas *canvas, StnForceArrow *arrow) {
    if (stn_distance(arrow->from, arrow->to) == 0)
        return;
    const StnPen pen = {.ink = arrow->ink, .weight = 6.5, .fade = 0.75};
    arrow->margin = stn_style_line_width(&canvas->style, pen.weight) / 2;
    stn_canvas_set_pen(canvas, pen);
    stn_path_move(canvas, arrow->from);
    stn_path_line(canvas, arrow->to);
    stn_canvas_stroke(canvas);
}

typedef struct {
    StnPoint centre;
    double size, scale; /* half the block's width, and canvas units a newton */
} Place;

/* Whether a label fits between a level arrow's tip and the side of the area. */
static bool fits_beyond(StnCanvas *canvas, const char *text, StnPoint from, StnPoint to) {
    const double room = to.x < from.x ? to.x - canvas->area.left : canvas->area.right - to.x;
    const StnFont font = {.size = stn_force_label_size(canvas)};
    return stn_canvas_text_width(canvas, text, font) + 0.7 * canvas->style.em < room;
}

/* The reaction −N₁ presses on the top face, so its arrow ends there. */
static void draw_body(const StnPanel *panel, const StnFreeBody *body, Place place, StnInk ink, bool paired) {
    StnCanvas *canvas = panel->canvas;
    const StnPose centre = {place.centre, 0};
    stn_draw_slab(
        canvas,
        (StnSlab){stn_pose_moved(centre, 0, -HALF_HEIGHT * place.size), 2 * place.size, 2 * HALF_HEIGHT * place.size},
        (StnPen){.ink = ink, .weight = 0.6});
    StnForceArrows arrows = {0};
    StnLabel lines[STN_MAX_FORCES], stacked[STN_MAX_FORCES]; /* the value after the symbol, or under it */
    for (int i = 0; i < body->count; i++) {
        const StnForce *force = &body->forces[i];
        const double scale = panel->view->predicting && !force->given ? 0 : place.scale;
        const bool presses = force->at.y > 0 && force->value.y < 0;
        const StnPoint at = stn_pose_point(centre, force->at.x * place.size, force->at.y * place.size);
        const StnPoint step = {force->value.x * scale, -force->value.y * scale};
        const StnPoint from = presses ? stn_point_moved(at, 0, -step.y) : at;
        const StnPoint to = stn_point_moved(from, step.x, step.y);
        const StnLabel value = stn_course_quantity(hypot(force->value.x, force->value.y), "N");
        lines[i] = stn_label("%s\u2002%s", force->symbol, value.text);
        stacked[i] = stn_label("%s\n%s", force->symbol, value.text);
        /* Friction's arrow is short, so a line that cannot follow it would lie against the block. */
        const bool stacks = force->ink == STN_FRICTION_INK && !fits_beyond(canvas, lines[i].text, from, to);
        stn_force_arrows_add(&arrows, (StnForceArrow){from, to, stacks ? stacked[i].text : lines[i].text, force->ink,
                                                      .pushes = presses, .narrower = {stacked[i].text, force->symbol}});
    }
    for (int i = 0; i < PAIRS && paired; i++)
        mark_pair(canvas, &arrows.rows[i]);
    stn_force_arrows_draw(&arrows, canvas);
}

/* Under the diagrams, at the foot of the box. Returns their top. */
static double draw_notes(const StnPanel *panel, const StnFreeBody *bodies, bool paired) {
    StnCanvas *canvas = panel->canvas;
    const StnBox box = panel->frame->box;
    const double em = canvas->style.em, width = stn_box_width(box);
    const bool explains = stn_box_height(box) >= LOWEST_WITH_KEY * em;
    const double y = box.bottom - (explains ? 2.15 : 0.8) * em;
    if (paired && explains)
        stn_canvas_note(canvas, _("Shaded arrows of one colour are action and reaction"),
                        (StnPoint){box.left + width / 2, box.bottom - 0.1 * em},
                        (StnFont){.ink = STN_INK_DIM, .align_y = STN_BOTTOM, .size = STN_SMALL});
    for (int i = 0; i < STN_STACK_BLOCKS && !panel->view->predicting; i++) {
        const StnLabel sum =
            stn_label("Σ$F$ = %s = %s", bodies[i].inertia_symbol, stn_course_quantity(bodies[i].inertia.x, "N").text);
        const StnFont font = {.ink = shares[i].ink, .size = 1.1};
        const double reach = stn_canvas_text_width(canvas, sum.text, font) / 2 + 0.2 * em;
        const double x = fmin(fmax(shares[i].middle * width, reach), width - reach);
        stn_canvas_note(canvas, sum.text, (StnPoint){box.left + x, y}, font);
    }
    return y - 0.7 * em;
}

static StnBox area_of(StnBox box, int block) {
    return (StnBox){stn_mix(box.left, box.right, shares[block].left), box.top,
                    stn_mix(box.left, box.right, shares[block].right), box.bottom};
}

/* Each block has an area of its own, so that its labels do not stray among those of the other. */
void stn_stack_draw_forces(const StnPanel *panel, double t) {
    StnCanvas *canvas = panel->canvas;
    const bool paired = !stn_stack_mode_at(panel->run, t).fallen;
    StnFreeBody bodies[STN_STACK_BLOCKS];
    for (int i = 0; i < STN_STACK_BLOCKS; i++)
        write_forces(panel->run, t, i, &bodies[i]);
    stn_canvas_clip(canvas);
    StnBox box = panel->frame->box;
    box.bottom = fmax(draw_notes(panel, bodies, paired), stn_box_centre(box).y);
    stn_canvas_set_area(canvas, area_of(box, STN_LOWER));

    const double em = canvas->style.em, width = stn_box_width(box);
    const double head = fmin(em, stn_box_height(box) / 16); /* keeps the top label clear of a ruler above */
    const double label = (1.25 * stn_force_label_size(canvas) + 0.4) * em;
    const double height = fmax(stn_box_height(box) - head - 2 * label, stn_box_height(box) / 3);
    const double size = fmin(0.065 * width, 0.22 * height), upright = stn_range_reach(panel->frame->y.range);
    const double *values = stn_run_model_at(panel->run, t)->values;
    const double heaviest =
        fmax(values[STN_STACK_UPPER_MASS], values[STN_STACK_LOWER_MASS]) * values[STN_STACK_GRAVITY];
    const double scale = fmin(height / (upright + heaviest), 0.15 * width / stn_range_reach(panel->frame->x.range));
    const double y = box.top + (stn_box_height(box) + head + (upright - heaviest) * scale) / 2;
    for (int i = 0; i < STN_STACK_BLOCKS; i++) {
        const StnPoint centre = {box.left + shares[i].middle * width, y};
        stn_canvas_set_area(canvas, area_of(box, i));
        draw_body(panel, &bodies[i], (Place){centre, size, scale}, shares[i].ink, paired);
    }
    stn_canvas_unclip(canvas);
}
