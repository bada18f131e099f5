/* The block on its slope, with its forces to scale. All of it can move, so all of it is in the moving layer. */
#include "figures/emblem.h"
#include "figures/labs/ramp/plank.h"
#include "figures/live.h"
#include "figures/series.h"
#include "plot/canvas/polyline.h"

#define TIPPED (8 * STN_DEGREE) /* how far a block that tips is shown turned */

typedef struct {
    const StnPanel *panel;
    StnCanvas *canvas;
    StnPlank plank;
    const double *values;
    double now[STN_MAX_SERIES];
    bool hides; /* what the class is to predict */
    StnRampOutcome outcome;
    StnPose surface;
    StnSlab resting, block; /* on the plank, and as it has tipped or lifted */
    StnForceArrows arrows;
} Drawing;

/* A short way is not shown larger than the block is, so that it looks short. */
static StnRange travel_of(StnSurvey *survey) {
    const double least = survey->run->live ? 2 : 2.5 * survey->run->model.values[STN_RAMP_WIDTH];
    if (survey->view->predicting)
        return stn_range_about(0, least / 2);
    const StnCurve own = stn_curve_over_time(survey->run, STN_BLOCK_X);
    if (survey->run->live)
        return stn_range_union(stn_curve_extent(&own), stn_range_about(0, least / 2));
    const StnRange travel = stn_range_with(stn_survey_extent(survey, STN_BLOCK_X), 0);
    return stn_range_union(travel, stn_range_about(stn_range_centre(travel), least / 2));
}

/* How far a force at an angle reaches upwards, N. The plank always has room for one along it. */
static double force_rise(const StnSurvey *survey) {
    const double *values = survey->run->model.values;
    const StnCurve curve = stn_curve_over_time(survey->run, STN_RAMP_APPLIED);
    const double force =
        survey->view->predicting ? fabs(values[STN_RAMP_FORCE]) : stn_range_reach(stn_curve_extent(&curve));
    const double angle = values[STN_RAMP_FORCE_ANGLE];
    return angle == 0 ? 0 : force * fabs(sin((angle + values[STN_RAMP_SLOPE]) * STN_DEGREE));
}

void stn_ramp_measure_apparatus(const StnPlot *plot, StnSurvey *survey, StnAxes *axes) {
    const double *values = survey->run->model.values;
    double largest = fmax(values[STN_RAMP_MASS], values[STN_RAMP_COUNTERWEIGHT]) * values[STN_RAMP_GRAVITY];
    static const int forces[] = {STN_RAMP_APPLIED, STN_RAMP_NORMAL, STN_BLOCK_FRICTION, STN_RAMP_TENSION};
    for (size_t i = 0; i < STN_COUNT(forces) && !survey->view->predicting; i++) {
        const StnCurve curve = stn_curve_over_time(survey->run, forces[i]);
        largest = fmax(largest, stn_range_reach(stn_curve_extent(&curve)));
    }
    axes->x = stn_series_axis(survey->run, STN_BLOCK_X, travel_of(survey));
    axes->y = stn_axis("F", "N", (StnRange){-fmax(largest, fabs(values[STN_RAMP_FORCE])), force_rise(survey)});
}

static StnSlab block_at(const StnPlank *plank, const StnRun *run, double t) {
    double now[STN_MAX_SERIES];
    stn_run_sample(run, t, STN_ALL, now);
    return stn_plank_block(plank, stn_run_model_at(run, t)->values, now[STN_RAMP_ALPHA], now[STN_BLOCK_X]);
}

StnBox stn_ramp_block_box(const StnPanel *panel, double x) {
    const StnPlank plank = stn_plank_at(panel, panel->run->end_time);
    const double slope = block_at(&plank, panel->run, panel->run->end_time).pose.angle / STN_DEGREE;
    return stn_slab_bounds(stn_plank_block(&plank, panel->run->model.values, slope, x));
}

/* Turned about the edge that N has reached, or raised. */
static StnSlab upset(StnSlab block, const StnRun *run, double t) {
    const StnRampOutcome outcome = stn_ramp_outcome_at(run, t);
    double now[STN_MAX_SERIES];
    stn_run_sample(run, t, STN_ALL, now);
    if (outcome == STN_RAMP_LIFTED)
        block.pose = stn_pose_moved(block.pose, 0, 0.3 * sqrt(block.width * block.height));
    if (outcome == STN_RAMP_TIPS) {
        const double side = copysign(1, now[STN_RAMP_OFFSET]);
        block.pose = stn_pose_moved(block.pose, side * block.width / 2, 0);
        block.pose.angle -= side * TIPPED;
        block.pose = stn_pose_moved(block.pose, -side * block.width / 2, 0);
    }
    return block;
}

/* Anticlockwise from the pose's first axis. */
static void draw_arc(StnCanvas *canvas, StnPose centre, double radius, double sweep, StnPen pen) {
    enum { STEPS = 32 };
    StnPoint points[STEPS + 1];
    for (int i = 0; i <= STEPS; i++)
        points[i] = stn_pose_point((StnPose){centre.origin, centre.angle + sweep * i / STEPS}, radius, 0);
    stn_canvas_polyline(canvas, points, STEPS + 1, pen);
}

static void draw_slope(const Drawing *self) {
    StnCanvas *canvas = self->canvas;
    const StnPlank *plank = &self->plank;
    const StnPoint left = self->surface.origin, right = stn_pose_point(self->surface, plank->length, 0);
    const StnBox box = plank->frame->box;
    const StnPoint wedge[] = {left, right, {right.x, plank->floor}, {left.x, plank->floor}, left};
    const double end = plank->pulley > 0 ? right.x : box.right;
    if (self->surface.angle != 0) {
        stn_canvas_polygon(canvas, wedge, 4, stn_style_tint(&canvas->style, STN_INK_TEXT, 0.06));
        stn_canvas_polyline(canvas, wedge, STN_COUNT(wedge), STN_OUTLINE_PEN);
    }
    stn_draw_ground(canvas, (StnPose){{box.left, plank->floor}, 0}, end - box.left, 0);
    if (plank->pulley > 0)
        stn_draw_line(canvas, (StnPoint){end, plank->floor}, (StnPoint){end, box.bottom}, STN_OUTLINE_PEN);
}

/* In the corner of the wedge if it fits, or else under the ground. */
static void mark_slope(const Drawing *self) {
    const double angle = self->surface.angle, em = self->canvas->style.em,
                 radius = fmin(2.4 * em, self->plank.length / 4);
    if (angle == 0)
        return;
    const StnPose foot = angle > 0 ? (StnPose){self->surface.origin, 0}
                                   : (StnPose){stn_pose_point(self->surface, self->plank.length, 0), G_PI};
    const double side = angle > 0 ? 1 : -1;
    const StnLabel label = stn_format_equation("α", self->now[STN_RAMP_ALPHA], "°", 3);
    const StnFont font = {.align_x = angle > 0 ? STN_LEFT : STN_RIGHT};
    draw_arc(self->canvas, foot, radius, angle, (StnPen){.ink = STN_INK_TEXT, .weight = STN_THIN});
    for (int i = 1; i < 10; i++) {
        const StnPoint at = stn_point_moved(foot.origin, side * (radius + 0.5 * i * em), -0.8 * em);
        if (stn_canvas_note(self->canvas, label.text, at, font)) { /* the ruler's numbers keep their distance */
            stn_occupancy_add_box(self->canvas->occupancy,
                                  stn_box_grown(stn_canvas_text_box(self->canvas, label.text, at, font), em));
            return;
        }
    }
    for (int i = 0; i < 8; i++)
        if (stn_canvas_note(self->canvas, label.text, stn_point_moved(foot.origin, side * i * em, 1.4 * em), font))
            return;
}

static void draw_pulley(Drawing *self) {
    StnCanvas *canvas = self->canvas;
    const StnPlank *plank = &self->plank;
    const double slope = self->now[STN_RAMP_ALPHA], radius = plank->pulley;
    const StnPose wheel = {stn_plank_pulley(plank, self->resting, slope), self->surface.angle};
    const StnSlab weight = stn_plank_weight(plank, self->values, slope, self->now[STN_BLOCK_X]);
    const StnPoint hook = stn_pose_point(self->block.pose, self->block.width / 2, self->block.height / 2);
    const StnPoint top = stn_pose_point(wheel, 0, radius);
    enum { STEPS = 12 };
    StnPoint rope[STEPS + 1];
    for (int i = 0; i <= STEPS; i++) {
        const double share = (double)i / STEPS, sag = self->outcome == STN_RAMP_SLACK ? 1.6 * share * (1 - share) : 0;
        rope[i] = stn_point_moved(stn_point_mix(hook, top, share), 0, sag * self->block.height);
    }
    stn_canvas_polyline(canvas, rope, STEPS + 1, STN_OUTLINE_PEN);
    stn_draw_line(canvas, stn_point_moved(wheel.origin, radius, 0), stn_pose_point(weight.pose, 0, weight.height),
                  STN_OUTLINE_PEN);
    if (stn_box_holds(canvas->area, stn_box_around(wheel.origin, radius + 1))) {
        stn_path_circle(canvas, wheel.origin, radius);
        stn_canvas_set_colour(canvas, stn_style_tint(&canvas->style, STN_INK_TEXT, 0.14));
        stn_canvas_fill(canvas);
    }
    draw_arc(canvas, wheel, radius, 2 * G_PI, STN_OUTLINE_PEN);
    stn_draw_line(canvas, stn_pose_point(self->surface, plank->length - radius, -0.1 * radius), wheel.origin,
                  (StnPen){.ink = STN_INK_DIM, .weight = radius / canvas->style.em * 1.8});
    stn_draw_slab(canvas, weight, STN_OUTLINE_PEN);

    const StnPoint centre = stn_pose_point(weight.pose, 0, weight.height / 2);
    const double pull = self->values[STN_RAMP_COUNTERWEIGHT] * self->values[STN_RAMP_GRAVITY] * plank->force_scale;
    const StnPoint taut =
        stn_pose_point((StnPose){hook, wheel.angle}, self->now[STN_RAMP_TENSION] * plank->force_scale, 0);
    stn_force_arrows_add(&self->arrows,
                         (StnForceArrow){centre, stn_point_moved(centre, 0, pull), "$Mg$", .ink = STN_WEIGHT_INK});
    if (!self->hides)
        stn_force_arrows_add(&self->arrows, (StnForceArrow){hook, taut, "$T$", .ink = STN_TENSION_INK});
}

static void draw_ghosts(const Drawing *self, double t) {
    const StnStudy *study = self->panel->study;
    for (int i = 0; i < study->companion_count; i++) {
        const StnRun *pin = study->companions[i].run;
        if (!pin || !study->companions[i].overlaid)
            continue;
        const StnSlab ghost = block_at(&self->plank, pin, t);
        const StnPose surface = stn_plank_pose(&self->plank, ghost.pose.angle / STN_DEGREE);
        StnPen pen = study->companions[i].pen;
        stn_draw_slab(self->canvas, upset(ghost, pin, t), pen);
        pen.weight = STN_THIN;
        if (fabs(surface.angle - self->surface.angle) > 1e-9)
            stn_draw_line(self->canvas, surface.origin, stn_pose_point(surface, self->plank.length, 0), pen);
    }
}

/* Where the block started, and where it stood before it tipped or lifted. */
static void draw_outlines(const Drawing *self) {
    const StnRun *run = self->panel->run;
    const StnPen pen = STN_FORMER_PEN;
    if (self->outcome == STN_RAMP_TIPS || self->outcome == STN_RAMP_LIFTED)
        stn_draw_slab_outline(self->canvas, self->resting, pen);
    if (run->live || self->now[STN_BLOCK_X] == 0)
        return;
    /* Labels may cover the outline of the start. */
    const StnBox area = self->canvas->area;
    stn_draw_slab_outline(self->canvas, stn_plank_block(&self->plank, self->values, self->now[STN_RAMP_ALPHA], 0), pen);
    stn_canvas_set_area(self->canvas, area);
}

/* A curved arrow over a block that tips. */
static void draw_turn(const Drawing *self) {
    const double side = copysign(1, self->now[STN_RAMP_OFFSET]),
                 sweep = -side * fmin(1.1 * self->plank.size / self->block.height, 0.7);
    const StnPose pivot = stn_pose_moved(self->resting.pose, side * self->resting.width / 2, 0);
    const StnPose from = {pivot.origin, pivot.angle + G_PI_2 - side * 2.2 * TIPPED};
    const double radius = self->block.height + 0.15 * self->plank.size;
    const StnPen pen = {.ink = STN_INK_TEXT, .weight = 0.9};
    draw_arc(self->canvas, from, radius, 0.85 * sweep, pen);
    stn_draw_arrow(self->canvas, stn_pose_point((StnPose){from.origin, from.angle + 0.75 * sweep}, radius, 0),
                   stn_pose_point((StnPose){from.origin, from.angle + sweep}, radius, 0), pen);
}

static void draw_block(const Drawing *self, bool held) {
    const StnSlab *block = &self->block;
    stn_draw_slab(self->canvas, *block,
                  (StnPen){.ink = held ? STN_HAND_INK : STN_INK_BLUE, .weight = held ? 1.4 : 0.7});
    if (self->panel->run->live)
        stn_draw_ribs(self->canvas, stn_pose_moved(block->pose, -0.28 * block->width, block->height / 2),
                      fmin(0.4 * block->height, self->plank.em));
}

/* The block holds while the surface's whole force, N and f together, lies within it. */
static void draw_cone(const Drawing *self, StnPose contact) {
    enum { STEPS = 12 };
    const double half = atan(stn_course_mu_static(self->values)), scale = self->plank.force_scale;
    const double reach = 1.05 * scale * stn_range_reach(self->plank.frame->y.range) / cos(fmin(half, 0.5));
    StnPoint fan[STEPS + 2] = {contact.origin};
    for (int i = 0; i <= STEPS; i++)
        fan[i + 1] = stn_pose_point((StnPose){contact.origin, contact.angle + half * (2.0 * i / STEPS - 1)}, 0, reach);
    stn_canvas_polygon(self->canvas, fan, STEPS + 2, stn_style_wash(&self->canvas->style, STN_FRICTION_INK, 0.16));
    if (!self->hides)
        stn_draw_line(
            self->canvas, contact.origin,
            stn_pose_point(contact, self->now[STN_BLOCK_FRICTION] * scale, self->now[STN_RAMP_NORMAL] * scale),
            (StnPen){.ink = STN_FRICTION_INK, .weight = 0.7, .dash = STN_DASHED});
}

/* Friction lies along the surface, on a track as long as the static limit. */
static void add_contact(Drawing *self) {
    const double scale = self->plank.force_scale, friction = self->now[STN_BLOCK_FRICTION],
                 half = self->resting.width / 2;
    const double offset = self->hides ? 0 : self->now[STN_RAMP_OFFSET] / self->values[STN_RAMP_WIDTH] * 2 * half;
    const StnPose contact = stn_pose_moved(self->resting.pose, offset, 0);
    if (stn_panel_shows(self->panel, STN_RAMP_CONE) && self->outcome != STN_RAMP_LIFTED)
        draw_cone(self, contact);
    if (self->hides)
        return;
    const double side = copysign(1, friction), thickness = 0.16 * self->plank.size;
    const double limit = fmin(self->now[STN_RAMP_LIMIT] * scale, 2 * self->plank.length);
    const StnPose heel = stn_pose_moved(self->resting.pose, side * half, thickness * 0.6);
    const StnPoint track[] = {
        stn_pose_point(heel, 0, -thickness / 2), stn_pose_point(heel, side * limit, -thickness / 2),
        stn_pose_point(heel, side * limit, thickness / 2), stn_pose_point(heel, 0, thickness / 2)};
    if (friction != 0) {
        stn_canvas_polygon(self->canvas, track, 4, stn_style_wash(&self->canvas->style, STN_FRICTION_INK, 0.2));
        stn_draw_line(self->canvas, track[1], track[2], (StnPen){.ink = STN_FRICTION_INK, .weight = STN_THIN});
    }
    stn_force_arrows_add(&self->arrows, (StnForceArrow){heel.origin, stn_pose_point(heel, friction * scale, 0), "$f$",
                                                        .ink = STN_FRICTION_INK});
    stn_force_arrows_add(&self->arrows,
                         (StnForceArrow){contact.origin, stn_pose_point(contact, 0, self->now[STN_RAMP_NORMAL] * scale),
                                         "$N$", .ink = STN_NORMAL_INK});
}

static void add_weight(Drawing *self) {
    const double weight = self->values[STN_RAMP_MASS] * self->values[STN_RAMP_GRAVITY] * self->plank.force_scale;
    const StnPose centre = {stn_pose_point(self->block.pose, 0, self->block.height / 2), self->surface.angle};
    const StnPoint tip = stn_point_moved(centre.origin, 0, weight);
    stn_force_arrows_add(&self->arrows, (StnForceArrow){centre.origin, tip, "$mg$", .ink = STN_WEIGHT_INK});
    if (!stn_panel_shows(self->panel, STN_RAMP_COMPONENTS) || fabs(centre.angle) < 2 * STN_DEGREE)
        return;
    const StnPoint along = stn_pose_point(centre, -weight * sin(centre.angle), 0);
    const StnPoint across = stn_pose_point(centre, 0, -weight * cos(centre.angle));
    stn_canvas_polyline(self->canvas, (StnPoint[]){along, tip, across}, 3,
                        (StnPen){.ink = STN_WEIGHT_INK, .weight = 0.4, .dash = STN_DASHED, .fade = 0.3});
    stn_force_arrows_add(&self->arrows,
                         (StnForceArrow){centre.origin, along, "$mg$ sin $α$", STN_WEIGHT_INK, .component = true});
    stn_force_arrows_add(&self->arrows,
                         (StnForceArrow){centre.origin, across, "$mg$ cos $α$", STN_WEIGHT_INK, .component = true});
}

/* While the class predicts, a force that has yet to rise is shown by a pale arrow. */
static void add_applied_force(Drawing *self) {
    const double *values = self->values;
    const bool to_come = self->hides && self->now[STN_RAMP_APPLIED] == 0 && values[STN_RAMP_FORCE_RATE] != 0;
    const double force = to_come ? copysign(self->plank.size / self->plank.force_scale, values[STN_RAMP_FORCE_RATE])
                                 : self->now[STN_RAMP_APPLIED];
    if (force == 0)
        return;
    StnForceArrow arrow = stn_plank_force_arrow(&self->plank, self->block, values, self->surface.angle, force);
    arrow.component = to_come;
    stn_force_arrows_add(&self->arrows, arrow);
    const StnPoint point = stn_plank_force_point(self->block, values);
    if (values[STN_RAMP_FORCE_HEIGHT] > values[STN_RAMP_HEIGHT])
        stn_draw_line(self->canvas, stn_pose_point(self->block.pose, 0, self->block.height), point, STN_OUTLINE_PEN);
    stn_draw_line(self->canvas, point, arrow.pushes ? arrow.to : arrow.from,
                  (StnPen){.ink = STN_APPLIED_INK, .weight = STN_THIN, .dash = STN_DOTTED});
}

/* Between the arrow and a line parallel to the surface. */
static void mark_force_angle(const Drawing *self) {
    const StnForceArrow arrow = stn_plank_force_arrow(&self->plank, self->block, self->values, self->surface.angle,
                                                      self->now[STN_RAMP_APPLIED]);
    const StnPose corner = {arrow.pushes ? arrow.to : arrow.from, self->surface.angle};
    const StnPoint far = stn_pose_local(corner, arrow.pushes ? arrow.from : arrow.to);
    const double radius = fmin(0.75 * hypot(far.x, far.y), 0.55 * self->plank.size), sweep = atan(far.y / far.x);
    if (radius < 0.8 * self->plank.em || !(fabs(sweep) > STN_DEGREE))
        return;
    const StnPose level = {corner.origin, corner.angle + (far.x < 0 ? G_PI : 0)};
    const StnPen pen = {.ink = STN_APPLIED_INK, .weight = 0.4};
    stn_draw_line(self->canvas, level.origin, stn_pose_point(level, 1.3 * radius, 0), pen);
    draw_arc(self->canvas, level, radius, sweep, pen);
    stn_canvas_note(
        self->canvas, "$γ$",
        stn_pose_point((StnPose){level.origin, level.angle + 0.4 * sweep}, radius + 0.9 * self->canvas->style.em, 0),
        (StnFont){.ink = STN_APPLIED_INK});
}

const char *stn_ramp_state_at(const StnRun *run, double t, StnInk *ink) {
    const StnRampOutcome outcome = stn_ramp_outcome_at(run, t);
    const bool stuck = run->pieces[stn_run_piece_at(run, t)].stuck, held = stn_run_hand_at(run, t).holds;
    *ink = held ? STN_HAND_INK : outcome != STN_RAMP_RUNNING ? STN_INK_TEXT : stuck ? STN_INK_ORANGE : STN_INK_BLUE;
    if (outcome != STN_RAMP_RUNNING)
        return _(stn_ramp_lab.results[STN_RAMP_RESULT_OUTCOME].words[outcome].label);
    return held ? _("In the hand") : stuck ? _("Stuck") : _("Sliding");
}

void stn_ramp_draw_apparatus(const StnPanel *panel, double t) {
    const StnRun *run = panel->run;
    Drawing self = {panel, panel->canvas, stn_plank_at(panel, t), stn_run_model_at(run, t)->values,
                    .hides = panel->view->predicting};
    stn_run_sample(run, t, STN_ALL, self.now);
    self.outcome = self.hides ? STN_RAMP_RUNNING : stn_ramp_outcome_at(run, t);
    self.surface = stn_plank_pose(&self.plank, self.now[STN_RAMP_ALPHA]);
    self.resting = block_at(&self.plank, run, t);
    self.block = self.hides ? self.resting : upset(self.resting, run, t);

    stn_canvas_clip(self.canvas);
    if (!self.hides)
        draw_outlines(&self);
    draw_slope(&self);
    if (!self.hides) {
        StnInk ink = STN_INK_TEXT;
        const char *state = stn_ramp_state_at(run, t, &ink);
        stn_draw_state_badge(self.canvas, state, ink);
        draw_ghosts(&self, t);
    }
    draw_block(&self, stn_run_hand_at(run, t).holds);
    if (self.outcome == STN_RAMP_TIPS)
        draw_turn(&self);
    add_contact(&self);
    add_applied_force(&self);
    if (self.plank.pulley > 0)
        draw_pulley(&self);
    add_weight(&self);
    if (self.outcome == STN_RAMP_RUNNING || run->live)
        stn_ramp_draw_handles(panel, t);
    stn_force_arrows_draw(&self.arrows, self.canvas);
    mark_force_angle(&self);
    mark_slope(&self);
    if (!self.hides && (run->live || run->results[STN_RAMP_RESULT_DISSIPATED].value > 0 || self.now[STN_BLOCK_V] != 0))
        stn_draw_ruler(self.canvas, self.surface, panel->frame->x.range, self.plank.travel,
                       (StnRange){self.plank.travel.min - self.plank.em, self.plank.travel.max + self.plank.size});
    stn_canvas_unclip(self.canvas);
}

void stn_ramp_draw_emblem(StnCanvas *canvas) {
    const double scale = stn_emblem_scale(canvas);
    const StnPoint wedge[] = {stn_emblem_point(canvas, 0.1, 0.25), stn_emblem_point(canvas, 2.9, 0.25),
                              stn_emblem_point(canvas, 2.9, 1.45), stn_emblem_point(canvas, 0.1, 0.25)};
    const StnPose surface = {wedge[0], atan2(1.2, 2.8)};
    stn_canvas_polygon(canvas, wedge, 3, stn_style_tint(&canvas->style, STN_INK_TEXT, 0.15));
    stn_canvas_polyline(canvas, wedge, 4, STN_EMBLEM_PEN);
    stn_draw_slab(canvas, (StnSlab){stn_pose_moved(surface, 1.7 * scale, 0.04 * scale), scale, 0.65 * scale},
                  (StnPen){.ink = STN_INK_BLUE, .weight = 0.75});
}
