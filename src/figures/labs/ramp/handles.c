/* The apparatus's handles: the plank's raised end, the far end of F, and the hanging weight. */
#include "figures/labs/ramp/plank.h"

#define SLOPE_STEP 0.5 /* degrees; a fifth of it while live */
#define LEVEL_PULL 5.0 /* degrees, within which F snaps to the surface */

static const StnPoint nowhere = {NAN, NAN};

typedef struct {
    StnPlank plank;
    const double *values;
    double series[STN_MAX_SERIES];
    StnSlab block;
    StnForceArrow force;
} Instant;

static Instant instant_at(const StnPanel *panel, double t) {
    Instant self = {.plank = stn_plank_at(panel, t), .values = panel->run->model.values};
    stn_run_sample(panel->run, t, STN_ALL, self.series);
    self.block = stn_plank_block(&self.plank, self.values, self.series[STN_RAMP_ALPHA], self.series[STN_BLOCK_X]);
    self.force = stn_plank_force_arrow(&self.plank, self.block, self.values, self.block.pose.angle,
                                       self.series[STN_RAMP_APPLIED]);
    return self;
}

/* Of the end that is raised if the slope has this sign. */
static StnPoint end_of(const StnPlank *plank, double slope, double sign) {
    return stn_pose_point(stn_plank_pose(plank, slope), sign > 0 ? plank->length : 0, 0);
}

static StnPoint end_position(const StnPanel *panel, double t, double sign) {
    const Instant self = instant_at(panel, t);
    const double slope = self.series[STN_RAMP_ALPHA];
    return (slope < 0) == (sign < 0) ? end_of(&self.plank, slope, sign) : nowhere;
}

/* The plank is fitted to the drawing anew at each slope, so this seeks the slope that brings its end nearest. */
static size_t drag_end(const StnDrag *drag, double sign, StnSetting *settings) {
    const StnPoint to = stn_frame_to_canvas(drag->panel->frame, drag->to);
    const double step = drag->panel->run->live ? SLOPE_STEP / 5 : SLOPE_STEP;
    double least = INFINITY, best = 0;
    for (int i = 0; i <= lround(90 / step); i++) {
        const double slope = stn_round_to_step(sign * i * step, step);
        const StnPlank plank = stn_plank_new(drag->panel, drag->model->values, slope);
        const double distance = stn_distance(end_of(&plank, slope, sign), to);
        best = distance < least ? slope : best;
        least = fmin(least, distance);
    }
    settings[0] = (StnSetting){STN_RAMP_SLOPE, best};
    return 1;
}

static StnPoint right_end(const StnPanel *panel, double t) {
    return end_position(panel, t, 1);
}
STN_DEFINE_KNOB(right_end)

static StnPoint left_end(const StnPanel *panel, double t) {
    return end_position(panel, t, -1);
}
STN_DEFINE_KNOB(left_end)

static size_t drag_right_end(const StnDrag *drag, StnSetting *settings) {
    return drag_end(drag, 1, settings);
}

static size_t drag_left_end(const StnDrag *drag, StnSetting *settings) {
    return drag_end(drag, -1, settings);
}

static StnPoint pull_tip(const StnPanel *panel, double t) {
    const StnForceArrow force = instant_at(panel, t).force;
    return force.pushes ? nowhere : force.to;
}
STN_DEFINE_KNOB(pull_tip)

static StnPoint push_tail(const StnPanel *panel, double t) {
    const StnForceArrow force = instant_at(panel, t).force;
    return force.pushes ? force.from : nowhere;
}
STN_DEFINE_KNOB(push_tail)

/* The arrow's far end stays above the surface. A force towards the left is written as a negative one. */
static size_t drag_force(const StnDrag *drag, bool pushes, StnSetting *settings) {
    const Instant self = instant_at(drag->panel, stn_knob_time(drag->panel->run));
    const StnPose origin = {stn_plank_force_point(self.block, self.values), self.block.pose.angle};
    const StnPoint to = stn_pose_local(origin, stn_frame_to_canvas(drag->panel->frame, drag->to));
    const double up = fmax(to.y, 0), elevation = round(atan2(up, fabs(to.x)) / STN_DEGREE);
    const double length = hypot(to.x, up) - stn_plank_way_out(self.block, self.values, atan2(up, to.x));
    const double side = to.x < 0 ? -1 : 1, size = stn_dragged_force(fmax(length, 0), self.plank.force_scale);
    settings[0] = (StnSetting){STN_RAMP_FORCE, (pushes ? -side : side) * size};
    settings[1] = (StnSetting){STN_RAMP_FORCE_ANGLE, size == 0 || elevation < LEVEL_PULL ? 0 : side * elevation};
    return 2;
}

static size_t drag_pull(const StnDrag *drag, StnSetting *settings) {
    return drag_force(drag, false, settings);
}

static size_t drag_push(const StnDrag *drag, StnSetting *settings) {
    return drag_force(drag, true, settings);
}

static StnPoint weight_centre(const Instant *self) {
    const StnSlab weight =
        stn_plank_weight(&self->plank, self->values, self->series[STN_RAMP_ALPHA], self->series[STN_BLOCK_X]);
    return stn_pose_point(weight.pose, 0, weight.height / 2);
}

static StnPoint weight_tip(const StnPanel *panel, double t) {
    const Instant self = instant_at(panel, t);
    const double length = self.values[STN_RAMP_COUNTERWEIGHT] * self.values[STN_RAMP_GRAVITY] * self.plank.force_scale;
    return length > 0 ? stn_point_moved(weight_centre(&self), 0, length) : nowhere;
}
STN_DEFINE_KNOB(weight_tip)

/* It stops short of 0, where the pulley would vanish from under the pointer. */
static size_t drag_weight(const StnDrag *drag, StnSetting *settings) {
    const Instant self = instant_at(drag->panel, stn_knob_time(drag->panel->run));
    const double length = stn_frame_to_canvas(drag->panel->frame, drag->to).y - weight_centre(&self).y;
    const double scale = self.plank.force_scale * self.values[STN_RAMP_GRAVITY];
    settings[0] = (StnSetting){STN_RAMP_COUNTERWEIGHT, stn_dragged_force(fmax(length, 3), scale)};
    return 1;
}

const StnHandle stn_ramp_handles[] = {
    {.position = right_end_start, .box = right_end_box, .drag = drag_right_end},
    {.position = left_end_start, .box = left_end_box, .drag = drag_left_end},
    {.position = pull_tip_start, .box = pull_tip_box, .drag = drag_pull},
    {.position = push_tail_start, .box = push_tail_box, .drag = drag_push},
    {.position = weight_tip_start, .box = weight_tip_box, .drag = drag_weight},
    {0},
};

void stn_ramp_draw_handles(const StnPanel *panel, double t) {
    static const StnInk inks[] = {STN_INK_TEXT, STN_INK_TEXT, STN_APPLIED_INK, STN_APPLIED_INK, STN_WEIGHT_INK};
    for (size_t i = 0; i < STN_COUNT(inks); i++)
        stn_draw_knob(panel->canvas, stn_box_centre(stn_ramp_handles[i].box(panel, t)), inks[i]);
}
