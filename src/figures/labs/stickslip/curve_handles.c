/* The points by which the friction curve is dragged: its peak, its far end and its shoulder. */
#include "figures/labs/stickslip/figure.h"

#define FAR_END 0.85   /* of the way from w = 0 to the plot's edge */
#define MOST_SHAPE 0.9 /* the share of the hump left at the far end, beyond which it says little about F_c */

static const StnPoint nowhere = {NAN, NAN};

static double rounded(double value, double pixel) {
    return stn_round_to_step(value, stn_round_step(pixel));
}

static StnSetting ratio_setting(double ratio) {
    const StnParam *param = &stn_stickslip_lab.params[STN_SLIP_RATIO];
    return (StnSetting){STN_SLIP_RATIO, stn_clamp(ratio, param->min, param->max)};
}

static StnPoint peak_position(const StnPanel *panel) {
    const StnFriction friction = stn_stickslip_friction(&panel->run->model);
    const bool shows = stn_stickslip_can_stick(&panel->run->model) || stn_law_has_hump(friction.law);
    return shows && friction.kinetic > 0 && stn_law_uses(friction.law, STN_SLIP_RATIO) ? (StnPoint){0, friction.limit}
                                                                                       : nowhere;
}

static size_t drag_peak(const StnDrag *drag, StnSetting *settings) {
    const double kinetic = stn_model_get(drag->model, STN_SLIP_FC);
    settings[0] = ratio_setting(stn_round_to_step(drag->to.y / kinetic, 0.01));
    return kinetic > 0 ? 1 : 0;
}

static double far_speed(const StnPanel *panel) {
    return FAR_END * panel->frame->x.range.max;
}

static StnPoint far_position(const StnPanel *panel) {
    const StnFriction friction = stn_stickslip_friction(&panel->run->model);
    const double w = far_speed(panel);
    return stn_law_uses(friction.law, STN_SLIP_FC) && w > 0 ? (StnPoint){w, stn_friction_curve(&friction, w)} : nowhere;
}

/* F = F_c + (F_s − F_c)·shape + b w there. F_s stays as it is, unless F_c passes it. */
static size_t drag_far_end(const StnDrag *drag, StnSetting *settings) {
    const StnFriction before = stn_stickslip_friction(drag->model);
    const double w = far_speed(drag->panel), dry = drag->to.y - before.viscous * w;
    const double left = before.hump > 0 ? (before.law->level(&before, w) - before.kinetic) / before.hump : 0;
    const double shape = fmin(left, MOST_SHAPE), step = stn_round_step(drag->pixel.y);
    const double kinetic = fmax(rounded(fmin((dry - before.limit * shape) / (1 - shape), dry), step), step);
    settings[0] = (StnSetting){STN_SLIP_FC, kinetic};
    settings[1] = ratio_setting(before.limit / kinetic);
    return stn_law_uses(before.law, STN_SLIP_RATIO) && before.limit > 0 ? 2 : 1;
}

static StnPoint shoulder_position(const StnPanel *panel) {
    const StnFriction friction = stn_stickslip_friction(&panel->run->model);
    const double w = friction.stribeck_velocity;
    return friction.hump > 0 ? (StnPoint){w, stn_friction_curve(&friction, w)} : nowhere;
}

static size_t drag_shoulder(const StnDrag *drag, StnSetting *settings) {
    const StnParam *width = &stn_stickslip_lab.params[STN_SLIP_STRIBECK_VELOCITY];
    const double step = stn_round_step(drag->pixel.x);
    settings[0] = (StnSetting){STN_SLIP_STRIBECK_VELOCITY,
                               stn_clamp(fmax(rounded(drag->to.x, step), step), width->min, width->max)};
    return 1;
}

const StnHandle stn_slip_curve_handles[] = {
    {.position = peak_position, .drag = drag_peak},
    {.position = far_position, .drag = drag_far_end},
    {.position = shoulder_position, .drag = drag_shoulder},
    {0},
};
