/* The two blocks with their level forces to scale. Lengths along the floor are true. The frame's x is the part of the
 * floor in view at first, and the view moves on when the upper block would leave it. */
#include "figures/emblem.h"
#include "figures/labs/stack/figure.h"
#include "figures/live.h"
#include "figures/series.h"
#include "plot/canvas/polyline.h"

/* In lengths of the lower block. */
#define BESIDE 0.7 /* room for an arrow */
#define WIDEST_VIEW 3.1
#define UPPER_WIDTH 0.28

#define LONGEST_ARROW 0.18 /* of the drawing's width */

typedef struct {
    const double *values;
    double now[STN_MAX_SERIES];
    StnStackMode mode;
} Moment;

typedef struct {
    StnBox box;
    StnRange view; /* m */
    double floor, size, em;
    double force_scale; /* canvas units a newton */
} Layout;

static Moment moment_at(const StnRun *run, double t) {
    Moment self = {.values = stn_run_model_at(run, t)->values, .mode = stn_stack_mode_at(run, t)};
    stn_run_sample(run, t, STN_ALL, self.now);
    return self;
}

static double upper_place(const Moment *at) {
    return at->values[STN_STACK_OFFSET] + at->now[STN_STACK_X + STN_UPPER];
}

/* The lower block with room beside it, or after a fall the place where it would be if it had stayed under the upper. */
static StnRange must_show(const Moment *at) {
    const double length = at->values[STN_STACK_LENGTH], upper = upper_place(at);
    return stn_range_about(stn_clamp(at->now[STN_STACK_X + STN_LOWER], upper - length / 2, upper + length / 2),
                           (0.5 + BESIDE) * length);
}

/* Live, it also widens to keep the lower block within reach of the hand. */
static StnRange view_at(const Moment *at, StnRange first, bool live) {
    const StnRange needed = must_show(at);
    const double length = at->values[STN_STACK_LENGTH];
    if (live)
        first = stn_range_about(0.35 * length, WIDEST_VIEW * length / 2);
    const double shift = fmax(needed.max - first.max, 0) + fmin(needed.min - first.min, 0);
    const StnRange view = {first.min + shift, first.max + shift};
    return live ? stn_range_union(view, stn_range_about(at->now[STN_STACK_X + STN_LOWER], 0.6 * length)) : view;
}

static StnRange first_view(const StnSurvey *survey) {
    enum { SAMPLES = 24 };
    const StnRun *run = survey->run;
    const double length = run->model.values[STN_STACK_LENGTH], widest = WIDEST_VIEW * length;
    const Moment start = moment_at(run, run->live ? run->end_time : 0);
    if (run->live) { /* for the hand's reach alone */
        const StnRange view = view_at(&start, (StnRange){0}, true);
        return (StnRange){view.min + length / 2, view.max - length / 2};
    }
    const StnRange first = must_show(&start);
    StnRange whole = first;
    for (int i = 1; i <= SAMPLES && !survey->view->predicting; i++) {
        const Moment later = moment_at(run, run->end_time * i / SAMPLES);
        whole = stn_range_union(whole, must_show(&later));
    }
    if (stn_range_span(whole) <= widest)
        return whole;
    const double left = first.min - (widest - stn_range_span(first)) * (first.min - whole.min) /
                                        (stn_range_span(whole) - stn_range_span(first));
    return (StnRange){left, left + widest};
}

void stn_stack_measure_apparatus(const StnPlot *plot, StnSurvey *survey, StnAxes *axes) {
    const double *values = survey->run->model.values;
    double largest =
        fmax(fabs(values[STN_STACK_FORCE]), 0.1 * values[STN_STACK_UPPER_MASS] * values[STN_STACK_GRAVITY]);
    static const int forces[] = {STN_STACK_APPLIED, STN_STACK_FRICTION + STN_UPPER, STN_STACK_FRICTION + STN_LOWER};
    for (size_t i = 0; i < STN_COUNT(forces) && !survey->view->predicting; i++) {
        const StnCurve curve = stn_curve_over_time(survey->run, forces[i]);
        largest = fmax(largest, stn_range_reach(stn_curve_extent(&curve)));
    }
    axes->x = stn_axis("x", "m", first_view(survey));
    axes->y = stn_axis("F", "N", stn_range_about(0, largest));
}

static Layout layout_at(const StnPanel *panel, const Moment *at) {
    const StnBox box = panel->frame->box;
    const double em = panel->canvas->style.em, width = stn_box_width(box), height = stn_box_height(box);
    Layout self = {box, view_at(at, panel->frame->x.range, panel->run->live), .size = fmin(0.25 * height, 0.1 * width)};
    self.em = em;
    self.floor = fmin(stn_box_centre(box).y + self.size + 0.3 * em, box.bottom - fmin(2.4 * em, 0.25 * height));
    self.force_scale = LONGEST_ARROW * width / stn_range_reach(panel->frame->y.range);
    return self;
}

static double scale_of(const Layout *layout) {
    return stn_box_width(layout->box) / stn_range_span(layout->view);
}

static double canvas_x(const Layout *layout, double x) {
    const double share = (x - layout->view.min) / stn_range_span(layout->view);
    return stn_mix(layout->box.left, layout->box.right, isnan(share) ? 0.5 : stn_clamp(share, -100, 100));
}

static StnSlab lower_slab(const Layout *layout, const double *values, double x) {
    const double half = values[STN_STACK_LENGTH] / 2, left = canvas_x(layout, x - half),
                 right = canvas_x(layout, x + half);
    return (StnSlab){
        {{(left + right) / 2, layout->floor}, 0}, right - left, layout->size * (stn_stack_is_cloth(values) ? 0.14 : 1)};
}

/* One that has just fallen from a thick block is shown against its end, and not half within it. */
static StnSlab upper_slab(const Layout *layout, const Moment *at) {
    const StnSlab lower = lower_slab(layout, at->values, at->now[STN_STACK_X + STN_LOWER]);
    const double width = stn_clamp(UPPER_WIDTH * at->values[STN_STACK_LENGTH] * scale_of(layout), 0.5 * layout->size,
                                   1.6 * layout->size);
    StnSlab upper = {{{canvas_x(layout, upper_place(at)), layout->floor - (at->mode.fallen ? 0 : lower.height)}, 0},
                     width,
                     0.85 * layout->size};
    const double apart = upper.pose.origin.x - lower.pose.origin.x, gap = fabs(apart) - lower.width / 2;
    if (at->mode.fallen && !stn_stack_is_cloth(at->values) && gap > -1 && gap < width / 2)
        upper.pose.origin.x += copysign(width / 2 - gap, apart);
    return upper;
}

static void find_slabs(const Layout *layout, const Moment *at, StnSlab *slabs) {
    slabs[STN_UPPER] = upper_slab(layout, at);
    slabs[STN_LOWER] = lower_slab(layout, at->values, at->now[STN_STACK_X + STN_LOWER]);
}

StnBox stn_stack_block_box(const StnPanel *panel, double x) {
    const Moment at = moment_at(panel->run, panel->run->end_time);
    const Layout layout = layout_at(panel, &at);
    return stn_slab_bounds(lower_slab(&layout, at.values, x));
}

static void draw_upper(StnCanvas *canvas, StnSlab slab, bool dish, StnPen pen) {
    enum { HALF = 14, ALL = 2 * HALF };
    if (!dish) {
        stn_draw_slab(canvas, slab, pen);
        return;
    }
    StnPoint outline[ALL + 1];
    for (int i = 0; i < HALF; i++) {
        const double angle = stn_mix(0.5, G_PI_2, (i - 1.0) / (HALF - 2)); /* a foot, and then part of an ellipse */
        const StnPoint at = i == 0 ? (StnPoint){0.34, 0} : (StnPoint){0.62 * sin(angle), 0.9 - 0.88 * cos(angle)};
        outline[i] = stn_pose_point(slab.pose, at.x * slab.width, at.y * slab.height);
        outline[ALL - 1 - i] = stn_pose_point(slab.pose, -at.x * slab.width, at.y * slab.height);
    }
    outline[ALL] = outline[0];
    stn_canvas_polygon(canvas, outline, ALL, stn_style_tint(&canvas->style, pen.ink, 0.13));
    stn_canvas_polyline(canvas, outline, ALL + 1, pen);
}

static StnForceArrow level_arrow(const Layout *layout, StnPoint from, double force, const char *label, StnInk ink) {
    return (StnForceArrow){from, stn_point_moved(from, force * layout->force_scale, 0), label, .ink = ink};
}

/* From the face that it points away from. On a block that is leaving the view, it slides back to keep its head in. */
static StnForceArrow applied_arrow(const Layout *layout, const Moment *at, const StnSlab *slabs, double force) {
    const StnSlab slab = slabs[stn_stack_pulled(at->values)];
    const StnPoint face = stn_pose_point(slab.pose, (force < 0 ? -0.5 : 0.5) * slab.width, 0.62 * slab.height);
    const double way = force < 0 ? -1 : 1, edge = force < 0 ? layout->box.left : layout->box.right;
    const double outside = way * (face.x - edge), excess = outside + fabs(force) * layout->force_scale + layout->em;
    const double back = at->mode.fallen && outside < slab.width ? fmax(excess, 0) : 0;
    return level_arrow(layout, stn_point_moved(face, -way * back, 0), force, "$F$", STN_APPLIED_INK);
}

static void add_frictions(const Layout *layout, const Moment *at, const StnSlab *slabs, StnForceArrows *arrows) {
    static const char *const labels[] = {"$f_1$", "$f_2$"};
    const double rise = 0.16 * layout->size, upper = at->now[STN_STACK_FRICTION + STN_UPPER];
    const bool cloth = stn_stack_is_cloth(at->values);
    for (int i = 0; i < STN_STACK_BLOCKS; i++) {
        const double friction = at->now[STN_STACK_FRICTION + i],
                     half = (cloth && i == STN_UPPER ? 0.4 : 0.5) * slabs[i].width;
        const StnPoint heel = stn_pose_point(slabs[i].pose, copysign(half, friction), rise);
        stn_force_arrows_add(arrows, level_arrow(layout, heel, friction, labels[i], STN_FRICTION_INK));
    }
    if (!cloth && !at->mode.fallen)
        stn_force_arrows_add(arrows, level_arrow(layout, stn_pose_point(slabs[STN_UPPER].pose, 0, -1.4 * rise), -upper,
                                                 "$-f_1$", STN_FRICTION_INK));
}

/* Handles. */

static StnPoint force_tip(const StnPanel *panel, double t) {
    const Moment at = moment_at(panel->run, t);
    const Layout layout = layout_at(panel, &at);
    StnSlab slabs[STN_STACK_BLOCKS];
    find_slabs(&layout, &at, slabs);
    if (panel->run->live && at.now[STN_STACK_APPLIED] == 0) /* the hand takes the block there */
        return (StnPoint){NAN, NAN};
    return applied_arrow(&layout, &at, slabs, at.now[STN_STACK_APPLIED]).to;
}
STN_DEFINE_KNOB(force_tip)

static size_t drag_force(const StnDrag *drag, StnSetting *settings) {
    const Moment at = moment_at(drag->panel->run, stn_knob_time(drag->panel->run));
    const Layout layout = layout_at(drag->panel, &at);
    StnSlab slabs[STN_STACK_BLOCKS];
    find_slabs(&layout, &at, slabs);
    const StnSlab slab = slabs[stn_stack_pulled(at.values)];
    const double away = stn_frame_to_canvas(drag->panel->frame, drag->to).x - slab.pose.origin.x;
    settings[0] = (StnSetting){
        STN_STACK_FORCE, stn_dragged_force(copysign(fmax(fabs(away) - slab.width / 2, 0), away), layout.force_scale)};
    return 1;
}

static StnPoint upper_top(const StnPanel *panel, double t) {
    const Moment at = moment_at(panel->run, t);
    const Layout layout = layout_at(panel, &at);
    const StnSlab upper = upper_slab(&layout, &at);
    return panel->run->live ? (StnPoint){NAN, NAN} : stn_pose_point(upper.pose, 0, upper.height);
}
STN_DEFINE_KNOB(upper_top)

static size_t drag_upper(const StnDrag *drag, StnSetting *settings) {
    const double half = drag->model->values[STN_STACK_LENGTH] / 2;
    settings[0] = (StnSetting){STN_STACK_OFFSET,
                               stn_clamp(stn_round_to_step(drag->to.x, stn_round_step(drag->pixel.x)), -half, half)};
    return 1;
}

const StnHandle stn_stack_handles[] = {{.position = force_tip_start, .box = force_tip_box, .drag = drag_force},
                                       {.position = upper_top_start, .box = upper_top_box, .drag = drag_upper},
                                       {0}};

/* The drawing. */

static void draw_start(const StnPanel *panel, const Layout *layout) {
    const Moment start = moment_at(panel->run, 0);
    StnSlab slabs[STN_STACK_BLOCKS];
    find_slabs(layout, &start, slabs);
    for (int i = stn_stack_is_cloth(start.values) ? STN_LOWER : STN_UPPER; i < STN_STACK_BLOCKS; i++)
        stn_draw_slab_outline(panel->canvas, slabs[i], STN_FORMER_PEN);
    stn_canvas_set_area(panel->canvas, panel->canvas->area); /* labels may cover it */
}

static void draw_ghosts(const StnPanel *panel, const Layout *layout, double t) {
    for (int i = 0; i < panel->study->companion_count; i++) {
        const StnCompanion *pin = &panel->study->companions[i];
        if (!pin->run || !pin->overlaid)
            continue;
        const Moment at = moment_at(pin->run, t);
        StnSlab slabs[STN_STACK_BLOCKS];
        find_slabs(layout, &at, slabs);
        stn_draw_slab(panel->canvas, slabs[STN_LOWER], pin->pen);
        draw_upper(panel->canvas, slabs[STN_UPPER], stn_stack_is_cloth(at.values), pin->pen);
    }
}

static void draw_blocks(const StnPanel *panel, const Moment *at, const StnSlab *slabs, bool held) {
    const StnSlab lower = slabs[STN_LOWER];
    const bool cloth = stn_stack_is_cloth(at->values);
    const double em = panel->canvas->style.em;
    stn_draw_slab(panel->canvas, lower,
                  (StnPen){.ink = held ? STN_HAND_INK : STN_LOWER_INK, .weight = held ? 1.4 : 0.7});
    draw_upper(panel->canvas, slabs[STN_UPPER], cloth, (StnPen){.ink = STN_UPPER_INK, .weight = 0.7});
    if (panel->run->live)
        stn_draw_ribs(panel->canvas, stn_pose_moved(lower.pose, lower.width / 2 - 0.7 * em, lower.height / 2),
                      fmax(0.45 * lower.height, 0.8 * em));
}

static void label_blocks(StnCanvas *canvas, const StnSlab *slabs) {
    static const char *const labels[] = {"$m_1$", "$m_2$"};
    static const double places[] = {0, 0.3, -0.3};
    for (int i = 0; i < STN_STACK_BLOCKS; i++) {
        const StnFont font = {.size = stn_clamp(0.45 * slabs[i].height / canvas->style.em, 1, 1.8)};
        bool drawn = slabs[i].height < canvas->style.em;
        for (size_t j = 0; j < STN_COUNT(places) && !drawn; j++)
            drawn = stn_canvas_note(canvas, labels[i],
                                    stn_pose_point(slabs[i].pose, places[j] * slabs[i].width,
                                                   (i == STN_UPPER ? 0.55 : 0.4) * slabs[i].height),
                                    font);
    }
}

const char *stn_stack_state_at(const StnRun *run, double t, StnInk *ink) {
    const StnStackMode mode = stn_stack_mode_at(run, t);
    const bool slips = mode.directions[STN_UPPER] != 0, moves = mode.directions[STN_LOWER] != 0;
    *ink = mode.fallen ? STN_INK_TEXT : slips ? STN_INK_BLUE : STN_INK_ORANGE;
    if (mode.fallen)
        return stn_stack_is_cloth(stn_run_model_at(run, t)->values) ? _("The cloth is out") : _("Fallen off");
    return slips ? _("Slipping") : moves ? _("Moving together") : _("At rest");
}

void stn_stack_draw_apparatus(const StnPanel *panel, double t) {
    StnCanvas *canvas = panel->canvas;
    const bool hides = panel->view->predicting;
    Moment at = moment_at(panel->run, t);
    at.mode.fallen = at.mode.fallen && !hides;
    const Layout layout = layout_at(panel, &at);
    const StnPose floor = {{layout.box.left, layout.floor}, 0};
    const StnRange span = {0, stn_box_width(layout.box)};
    StnSlab slabs[STN_STACK_BLOCKS];
    find_slabs(&layout, &at, slabs);

    stn_canvas_clip(canvas);
    if (!hides && !panel->run->live && t > 0)
        draw_start(panel, &layout);
    stn_draw_ground(canvas, floor, span.max, -layout.view.min * scale_of(&layout));
    StnForceArrows arrows = {0};
    if (!hides) {
        StnInk ink = STN_INK_TEXT;
        const char *state = stn_stack_state_at(panel->run, t, &ink);
        stn_draw_state_badge(canvas, state, ink);
        draw_ghosts(panel, &layout, t);
        add_frictions(&layout, &at, slabs, &arrows);
    }
    draw_blocks(panel, &at, slabs, stn_run_hand_at(panel->run, t).holds);

    /* While the class predicts, a force that has yet to rise is shown by a pale arrow. */
    const double rate = at.values[STN_STACK_FORCE_RATE];
    const bool to_come = hides && at.now[STN_STACK_APPLIED] == 0 && rate != 0;
    StnForceArrow applied = applied_arrow(
        &layout, &at, slabs, to_come ? copysign(layout.size / layout.force_scale, rate) : at.now[STN_STACK_APPLIED]);
    applied.component = to_come;
    stn_force_arrows_add(&arrows, applied);
    stn_draw_knob(canvas, force_tip(panel, t), STN_APPLIED_INK);
    if (!hides)
        stn_draw_knob(canvas, upper_top(panel, t), STN_UPPER_INK);
    stn_force_arrows_draw(&arrows, canvas);
    label_blocks(canvas, slabs);
    stn_draw_ruler(canvas, floor, layout.view, span, span);
    stn_canvas_unclip(canvas);
}

void stn_stack_draw_emblem(StnCanvas *canvas) {
    const double scale = stn_emblem_scale(canvas);
    stn_emblem_draw_floor(canvas, 0.4);
    stn_draw_slab(canvas, (StnSlab){{stn_emblem_point(canvas, 1.25, 0.44), 0}, 1.9 * scale, 0.55 * scale},
                  (StnPen){.ink = STN_LOWER_INK, .weight = 0.75});
    stn_draw_slab(canvas, (StnSlab){{stn_emblem_point(canvas, 1.05, 1.04), 0}, 0.85 * scale, 0.6 * scale},
                  (StnPen){.ink = STN_UPPER_INK, .weight = 0.75});
    stn_draw_arrow(canvas, stn_emblem_point(canvas, 2.2, 0.72), stn_emblem_point(canvas, 2.9, 0.72), STN_EMBLEM_PEN);
}
