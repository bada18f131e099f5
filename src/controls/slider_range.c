#include "controls/slider_range.h"

#define MOST_DRAG_VALUES 2500.0
#define MOST_KEY_STEPS 1000.0
#define NEAR 1e-9 /* of a step: a value so close to a round one is that one */

StnSliderRange stn_slider_range(const StnParam *param) {
    const StnSlider *slider = &param->slider;
    return (StnSliderRange){param, {.range = {slider->min, slider->max}, .logarithmic = slider->logarithmic}};
}

/* A round number some way past the value, so that the slider can go on in both directions. */
static double beyond(double value, bool logarithmic, int direction) {
    if (logarithmic)
        return pow(10, direction * ceil(direction * log10(value) + 0.3));
    return value * direction > 0 ? direction * stn_round_step(1.25 * fabs(value)) : 0;
}

void stn_slider_range_fit(StnSliderRange *self, double value) {
    const StnRange usual = stn_slider_range(self->param).axis.range;
    if (!isfinite(value) || (self->axis.logarithmic && value <= 0))
        return;
    if (value >= usual.min && value <= usual.max)
        self->axis.range = usual;
    else if (value > self->axis.range.max)
        self->axis.range.max = fmin(beyond(value, self->axis.logarithmic, 1), self->param->max);
    else if (value < self->axis.range.min)
        self->axis.range.min = fmax(beyond(value, self->axis.logarithmic, -1), self->param->min);
}

double stn_slider_range_share(const StnSliderRange *self, double value) {
    return value > self->axis.range.min ? fmin(stn_axis_share(&self->axis, value), 1) : 0;
}

static double decade(double value) {
    return pow(10, floor(log10(value) + NEAR));
}

static double resolution(const StnParam *param, StnRange range) {
    const double fine = pow(10, ceil(log10(stn_range_span(range) / MOST_DRAG_VALUES)));
    return param->kind == STN_WHOLE ? fmax(fine, 1) : fine;
}

double stn_slider_range_resolution(const StnParam *param) {
    return resolution(param, stn_slider_range(param).axis.range);
}

static double keep_in_range(const StnSliderRange *self, double value) {
    return stn_clamp(self->param->kind == STN_WHOLE ? round(value) : value, self->axis.range.min, self->axis.range.max);
}

double stn_slider_range_value(const StnSliderRange *self, double share) {
    if (share <= 0 || share >= 1)
        return share <= 0 ? self->axis.range.min : self->axis.range.max;
    const double value = stn_axis_value(&self->axis, share);
    const double step = self->axis.logarithmic ? decade(value) / 100 : resolution(self->param, self->axis.range);
    return keep_in_range(self, stn_round_to_step(value, step));
}

double stn_slider_range_snap(const StnSliderRange *self, double share, double pixels, const StnMark *marks, int count) {
    for (int i = 0; i < count && share > 0 && share < 1; i++)
        if (fabs(stn_axis_share(&self->axis, marks[i].value) - share) * pixels <= 1)
            return marks[i].value;
    return stn_slider_range_value(self, share);
}

static double next_multiple(double value, double step, int direction) {
    const double count = direction > 0 ? floor(value / step + NEAR) + 1 : ceil(value / step - NEAR) - 1;
    return stn_round_to_step(count * step, decade(step) / 1000);
}

/* Tenths from 1 to 2, fifths to 4 and halves to 10: about 5 to 10 % each. */
static double logarithmic_step(double value, int direction) {
    const double ahead = value * (1 + direction * 1e-6), unit = decade(ahead);
    return unit * (ahead < 2 * unit ? 0.1 : ahead < 4 * unit ? 0.2 : 0.5);
}

double stn_slider_range_step(const StnSliderRange *self, double value, int steps) {
    const int direction = steps > 0 ? 1 : -1;
    if (self->axis.logarithmic && !(value > 0))
        return direction > 0 ? self->axis.range.min : value;
    const double linear_step =
        fmax(self->param->slider.step, stn_round_step(stn_range_span(self->axis.range) / MOST_KEY_STEPS));
    for (int i = 0; i != steps; i += direction) {
        const double step = self->axis.logarithmic ? logarithmic_step(value, direction) : linear_step;
        value = next_multiple(value, self->param->kind == STN_WHOLE ? ceil(step) : step, direction);
        value = keep_in_range(self, value);
    }
    return value;
}
