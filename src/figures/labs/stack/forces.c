/* The free-body diagrams of both blocks, side by side and at one scale, so that action and reaction are equally long.
 */
#include "figures/labs/stack/figure.h"
#include "figures/live.h"
#include "figures/series.h"

/* The friction and the normal force between the blocks come first in both lists of forces. */
enum { PAIRS = 2 };

#define HALF_HEIGHT 0.55 /* of a block that reaches 1 to each side */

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

/* The reaction −N₁ presses on the top face, so its arrow ends there. */
static void draw_body(const StnPanel *panel, const StnFreeBody *body, Place place, StnInk ink, bool paired) {
    StnCanvas *canvas = panel->canvas;
    const StnPose centre = {place.centre, 0};
    stn_draw_slab(
        canvas,
        (StnSlab){stn_pose_moved(centre, 0, -HALF_HEIGHT * place.size), 2 * place.size, 2 * HALF_HEIGHT * place.size},
        (StnPen){.ink = ink, .weight = 0.6});
    StnForceArrows arrows = {0};
    StnLabel labels[STN_MAX_FORCES];
    for (int i = 0; i < body->count; i++) {
        const StnForce *force = &body->forces[i];
        const double scale = panel->view->predicting && !force->given ? 0 : place.scale;
        const bool presses = force->at.y > 0 && force->value.y < 0;
        const StnPoint at = stn_pose_point(centre, force->at.x * place.size, force->at.y * place.size);
        const StnPoint step = {force->value.x * scale, -force->value.y * scale};
        const StnPoint from = presses ? stn_point_moved(at, 0, -step.y) : at;
        labels[i] = stn_label("%s\u2002%s", force->symbol,
                              stn_course_quantity(hypot(force->value.x, force->value.y), "N").text);
        stn_force_arrows_add(&arrows, (StnForceArrow){from, stn_point_moved(from, step.x, step.y), labels[i].text,
                                                      force->ink, .pushes = presses, .short_label = force->symbol});
    }
    for (int i = 0; i < PAIRS && paired; i++)
        mark_pair(canvas, &arrows.rows[i]);
    stn_force_arrows_draw(&arrows, canvas);
}

void stn_stack_draw_forces(const StnPanel *panel, double t) {
    StnCanvas *canvas = panel->canvas;
    const StnBox box = panel->frame->box;
    const double em = canvas->style.em, half = stn_box_width(box) / 2, feet = fmin(3 * em, stn_box_height(box) / 3);
    const double head = fmin(em, stn_box_height(box) / 12); /* keeps the top label clear of a ruler above */
    const double height = fmax(stn_box_height(box) - head - feet - 3.2 * em, stn_box_height(box) / 4);
    const double size = fmin(0.13 * half, 0.22 * height), upright = stn_range_reach(panel->frame->y.range);
    const double *values = stn_run_model_at(panel->run, t)->values;
    const double heaviest =
        fmax(values[STN_STACK_UPPER_MASS], values[STN_STACK_LOWER_MASS]) * values[STN_STACK_GRAVITY];
    const double scale = fmin(height / (upright + heaviest), 0.3 * half / stn_range_reach(panel->frame->x.range));
    const double y = box.top + (stn_box_height(box) + head - feet + (upright - heaviest) * scale) / 2;
    const bool paired = !stn_stack_mode_at(panel->run, t).fallen;
    stn_canvas_clip(canvas);
    if (paired)
        stn_canvas_note(canvas, _("Shaded arrows of one colour are action and reaction"),
                        (StnPoint){box.left + half, box.bottom - 0.1 * em},
                        (StnFont){.ink = STN_INK_DIM, .align_y = STN_BOTTOM, .size = STN_SMALL});
    for (int i = 0; i < STN_STACK_BLOCKS; i++) {
        StnFreeBody body;
        write_forces(panel->run, t, i, &body);
        const StnInk ink = i == STN_UPPER ? STN_UPPER_INK : STN_LOWER_INK;
        const StnPoint centre = {box.left + (0.5 + 0.95 * i) * half, y};
        const StnLabel sum =
            stn_label("Σ$F$ = %s = %s", body.inertia_symbol, stn_course_quantity(body.inertia.x, "N").text);
        if (!panel->view->predicting)
            stn_canvas_note(canvas, sum.text, (StnPoint){centre.x, box.bottom - 0.72 * feet},
                            (StnFont){.ink = ink, .size = 1.1});
        draw_body(panel, &body, (Place){centre, size, scale}, ink, paired);
    }
    stn_canvas_unclip(canvas);
}
