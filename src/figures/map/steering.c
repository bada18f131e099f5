#include "figures/map/steering.h"

#include "figures/map/plot.h"

#define KEY_STEP 0.01 /* of the axis, at least */

/* A swept parameter that has only its samples. */
static bool is_discrete(const StnMapData *found, int axis) {
    return !stn_map_can_zoom(found->lab, &found->map, axis);
}

/* The least round step that is no shorter than a share of the axis there. */
static double step_at(const StnAxis *axis, double share, double length) {
    return stn_round_step(stn_axis_value(axis, share + length) - stn_axis_value(axis, share));
}

static double value_at(const StnMapData *found, int axis, double share, double pixels) {
    const StnAxis *shown = &found->sides[axis].axis;
    const StnGridAxis *swept = &found->map.axes[axis];
    share = stn_clamp(share, 0, 1);
    const double step = shown->whole ? 1 : step_at(shown, share, 1 / pixels);
    return stn_clamp(stn_round_to_step(stn_axis_value(shown, share), step), swept->from, swept->to);
}

StnFault stn_map_pick(const StnMapData *found, const StnFrame *frame, StnPoint at, StnModel *model) {
    const StnPoint shares = stn_frame_shares(frame, at);
    const StnGridAxis *axes = found->map.axes;
    StnSetting settings[2] = {{axes[0].param, value_at(found, 0, shares.x, stn_box_width(frame->box))}};
    const int count = stn_grid_axis_count(axes);
    if (count == 2 && found->has_curves)
        settings[1] =
            (StnSetting){axes[1].param, stn_grid_axis_value(&axes[1], stn_map_nearest_curve(found, frame, at))};
    else if (count == 2)
        settings[1] = (StnSetting){axes[1].param, value_at(found, 1, shares.y, stn_box_height(frame->box))};
    return stn_model_apply(model, settings, (size_t)count);
}

static double next_sample(const StnGridAxis *swept, double value, int direction) {
    for (int i = 0; i < swept->count; i++) {
        const double sample = stn_grid_axis_value(swept, direction > 0 ? i : swept->count - 1 - i);
        if (direction * (sample - value) > 0)
            return sample;
    }
    return direction > 0 ? swept->to : swept->from;
}

static double next_value(const StnMapData *found, int axis, double value, int direction) {
    const StnGridAxis *swept = &found->map.axes[axis];
    const StnAxis *shown = &found->sides[axis].axis;
    if (is_discrete(found, axis))
        return next_sample(swept, value, direction);
    value = fmin(fmax(value, swept->from), swept->to);
    const double step = step_at(shown, stn_axis_share(shown, value), KEY_STEP);
    return stn_clamp(stn_round_to_step(value + direction * step, step), swept->from, swept->to);
}

/* The other swept parameter keeps its value, even if it is linked to this one. */
StnFault stn_map_step(const StnMapData *found, int axis, int direction, StnModel *model) {
    const int count = stn_grid_axis_count(found->map.axes);
    StnSetting settings[2];
    for (int i = 0; i < count; i++) {
        const int param = found->map.axes[i].param;
        const double value = stn_model_get(model, param);
        settings[i] = (StnSetting){param, i == axis ? next_value(found, i, value, direction) : value};
    }
    return axis < count ? stn_model_apply(model, settings, (size_t)count) : (StnFault){0};
}
