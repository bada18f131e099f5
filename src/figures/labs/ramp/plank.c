#include "figures/labs/ramp/plank.h"

#include "core/live/stitch.h"

#define ROOM_TO_TILT 32.0     /* degrees, up to which a plank that is raised live keeps its length */
#define MOST_OBLONG 8.0       /* a block's one side over the other */
#define LEAST_TRAVEL 0.2      /* of the usual, where a steep force needs the room */
#define WEIGHT_CLEARANCE 0.47 /* of a block's size, from the plank's end to the hanging rope */
#define HIGHEST_POST 1.5      /* of the block's height, for a force that acts above it */

static double slope_at(const StnRun *run, double t) {
    return stn_run_value(run, STN_RAMP_ALPHA, t);
}

/* All the slopes that the drawing must hold. */
static StnRange slopes_of(const StnPanel *panel, const double *values, double slope) {
    const StnRun *run = panel->run;
    StnRange slopes = {slope, slope};
    if (run->live)
        return stn_range_union(slopes, (StnRange){0, ROOM_TO_TILT});
    if (values[STN_RAMP_TILT_RATE] != 0)
        slopes = stn_range_with(slopes, panel->view->predicting ? copysign(ROOM_TO_TILT, values[STN_RAMP_TILT_RATE])
                                                                : slope_at(run, run->end_time));
    for (int i = 0; i < panel->study->companion_count && !panel->view->predicting; i++) {
        const StnRun *pin = panel->study->companions[i].run;
        if (pin)
            slopes = stn_range_with(stn_range_with(slopes, slope_at(pin, 0)), slope_at(pin, pin->end_time));
    }
    return slopes;
}

static StnSlab shape_of(const StnPlank *self, const double *values) {
    const double aspect = stn_clamp(values[STN_RAMP_WIDTH] / values[STN_RAMP_HEIGHT], 1 / MOST_OBLONG, MOST_OBLONG);
    const double height = self->size * pow(aspect, aspect < 1 ? -0.8 : -0.5), width = aspect * height;
    const double shrink = fmin(1, fmin(1.8 * self->size / width, 2.8 * self->size / height));
    return (StnSlab){.width = shrink * width, .height = shrink * height};
}

/* Over a steep plank only a larger wheel keeps the weight clear of it. The angle is in rad. */
static double pulley_radius(const StnPlank *self, StnSlab block, double angle) {
    const double across = (WEIGHT_CLEARANCE - 0.5 * cos(angle)) * self->size + block.height / 2 * sin(angle);
    return stn_clamp(across / (1 + sin(angle)), 0.24 * self->size, 0.5 * self->size);
}

/* A bound on how far the pulley reaches above the plank's end, which it does most at a steep angle, rad. */
static double pulley_rise(const StnPlank *self, double angle) {
    return self->size * (0.4 + 0.95 * pow(sin(angle), 3));
}

/* The weight hangs beside the table, so the pulley must be high enough for it to sink. */
static void raise_table(StnPlank *self, StnRange slopes, double longest) {
    const StnBox box = self->frame->box;
    const double rise = self->length * sin(fmax(slopes.min, 0) * STN_DEGREE);
    const double fall = self->length * sin(fmax(-slopes.min, slopes.max) * STN_DEGREE);
    self->floor = fmin(
        self->floor, box.top + fmax(longest + 1.8 * self->em + rise,
                                    fall + fmax(self->size, pulley_rise(self, stn_range_reach(slopes) * STN_DEGREE))));
    const double below = box.bottom - (self->floor - rise) - longest - 2 * self->pulley - 1.5 * self->em;
    const double span = stn_clamp(below, 0.1 * stn_range_span(self->travel), stn_range_span(self->travel));
    self->travel = stn_range_about(stn_range_centre(self->travel), span / 2);
}

/* The block keeps low enough on the plank for the arrow of a steep force, and its label, even when it lifts off. */
static void make_room_for_force(StnPlank *self, StnSlab block, StnRange slopes) {
    const double rise = self->frame->y.range.max * self->force_scale, sine = sin(stn_range_reach(slopes) * STN_DEGREE);
    if (rise == 0 || sine == 0)
        return;
    const double above = block.height + block.width / 2 * sine + 0.3 * self->size + rise + 1.2 * self->em;
    const double highest = (self->floor - self->frame->box.top - above) / sine;
    const double least = LEAST_TRAVEL * stn_range_span(self->travel);
    if (slopes.min < 0)
        self->travel.min = stn_clamp(self->length - highest, self->travel.min, self->travel.max - least);
    else
        self->travel.max = stn_clamp(highest, self->travel.min + least, self->travel.max);
}

StnPlank stn_plank_new(const StnPanel *panel, const double *values, double slope) {
    const StnBox box = panel->frame->box;
    const double width = stn_box_width(box), height = fmin(stn_box_height(box), 0.8 * width);
    const double top = box.top + (stn_box_height(box) - height) / 2, longest = fmin(0.31 * height, 0.22 * width);
    const bool hangs = values[STN_RAMP_COUNTERWEIGHT] > 0;
    StnPlank self = {.frame = panel->frame, .em = fmin(panel->canvas->style.em, height / 12)};
    self.size = fmin(0.21 * height, 0.13 * width);
    self.force_scale = longest / stn_range_reach(panel->frame->y.range);

    const StnRange slopes = slopes_of(panel, values, slope);
    const double steepest = stn_range_reach(slopes) * STN_DEGREE;
    const double flattest = stn_clamp(0, slopes.min, slopes.max) * STN_DEGREE;
    const StnSlab block = shape_of(&self, values);
    self.pulley = hangs ? pulley_radius(&self, block, fmax(slopes.max, 0) * STN_DEGREE) : 0;
    const double beside = hangs ? 1.1 * self.size : 0;
    const double headroom = fmax(0.12 * height, hangs ? pulley_rise(&self, steepest) : 0);
    self.floor = top + height - fmax(longest - block.height / 2, 0.4 * longest) - 2.5 * self.em;
    self.length = fmin(width - 2 * self.em - beside, (self.floor - top - headroom) / sin(steepest));
    self.left = box.left + (width - beside - self.length * cos(flattest)) / 2;

    /* Room at each end for an arrow beside the block, or above it. */
    const double margin = fmin(block.width / 2 + 0.85 * longest, 0.3 * self.length);
    const double foot = stn_mix(margin, fmin(block.width / 2 + 0.3 * longest, margin), fmin(2 * sin(steepest), 1));
    self.travel = slopes.min < 0 ? (StnRange){margin, self.length - foot} : (StnRange){foot, self.length - margin};
    if (hangs)
        raise_table(&self, slopes, longest);
    make_room_for_force(&self, block, slopes);
    return self;
}

StnPlank stn_plank_at(const StnPanel *panel, double t) {
    return stn_plank_new(panel, stn_run_model_at(panel->run, t)->values,
                         slope_at(panel->run, panel->run->live ? t : 0));
}

StnPose stn_plank_pose(const StnPlank *self, double slope) {
    const double angle = slope * STN_DEGREE;
    return (StnPose){{self->left, self->floor + self->length * fmin(sin(angle), 0)}, angle};
}

static double along_plank(const StnPlank *self, double x) {
    return stn_mix(self->travel.min, self->travel.max, stn_clamp(stn_axis_share(&self->frame->x, x), -10, 10));
}

StnSlab stn_plank_block(const StnPlank *self, const double *values, double slope, double x) {
    StnSlab block = shape_of(self, values);
    block.pose = stn_pose_moved(stn_plank_pose(self, slope), along_plank(self, x), 0);
    return block;
}

static double weight_side(const StnPlank *self, const double *values) {
    return self->size * stn_clamp(0.6 * cbrt(values[STN_RAMP_COUNTERWEIGHT] / values[STN_RAMP_MASS]), 0.3, 0.75);
}

/* Its top is level with the block's centre, and it stands out far enough for the weight to clear the table. */
StnPoint stn_plank_pulley(const StnPlank *self, StnSlab block, double slope) {
    const StnPose pose = stn_plank_pose(self, slope);
    const double up = block.height / 2 - self->pulley;
    const double out =
        (WEIGHT_CLEARANCE * self->size - self->pulley + up * sin(pose.angle)) / fmax(cos(pose.angle), 1e-3);
    return stn_pose_point(pose, self->length + stn_clamp(out, self->pulley, self->size), up);
}

StnSlab stn_plank_weight(const StnPlank *self, const double *values, double slope, double x) {
    const StnPoint pulley = stn_plank_pulley(self, shape_of(self, values), slope);
    const double side = weight_side(self, values), rope = 2 * self->pulley + along_plank(self, x) - self->travel.min;
    return (StnSlab){{stn_point_moved(pulley, self->pulley, rope + side), 0}, side, side};
}

static double force_height(StnSlab block, const double *values) {
    return block.height * fmin(values[STN_RAMP_FORCE_HEIGHT] / values[STN_RAMP_HEIGHT], HIGHEST_POST);
}

StnPoint stn_plank_force_point(StnSlab block, const double *values) {
    return stn_pose_point(block.pose, 0, force_height(block, values));
}

double stn_plank_way_out(StnSlab block, const double *values, double direction) {
    const double above = block.height - force_height(block, values), sine = sin(direction);
    if (above < 0)
        return 0;
    return fmin(block.width / 2 / fabs(cos(direction)), sine > 1e-9 ? above / sine : HUGE_VAL);
}

StnForceArrow stn_plank_force_arrow(const StnPlank *self, StnSlab block, const double *values, double surface,
                                    double force) {
    const double sense = force != 0 ? force : values[STN_RAMP_FORCE_RATE];
    const double direction = (values[STN_RAMP_FORCE_ANGLE] + (sense < 0 ? 180 : 0)) * STN_DEGREE;
    const bool pushes = sin(direction) < -1e-9;
    const StnPose line = {stn_plank_force_point(block, values), surface + direction + (pushes ? G_PI : 0)};
    const double out = stn_plank_way_out(block, values, line.angle - block.pose.angle);
    const StnPoint near = stn_pose_point(line, out, 0),
                   far = stn_pose_point(line, out + fabs(force) * self->force_scale, 0);
    return (StnForceArrow){pushes ? far : near, pushes ? near : far, "$F$", STN_APPLIED_INK, .pushes = pushes};
}
