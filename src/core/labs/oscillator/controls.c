#include "core/labs/oscillator/controls.h"

#include "core/labs/oscillator/oscillator.h"
#include "core/labs/oscillator/slide.h"

#define WOKEN_FLUCTUATION 0.7

double stn_osc_beta_per_mu(const double *values) {
    return values[STN_OSC_MASS] * values[STN_OSC_GRAVITY] / (values[STN_OSC_STIFFNESS] * fabs(values[STN_OSC_X0]));
}

StnIdleness stn_osc_idleness(const double *values, int param) {
    StnIdleness idleness = {0};
    switch (param) {
    case STN_OSC_BETA:
        if (!isfinite(stn_osc_beta_per_mu(values)))
            idleness.reason = N_("The spring exerts no force at the start");
        break;
    case STN_OSC_RATIO:
    case STN_OSC_PHASE:
    case STN_OSC_FLUCTUATION:
    case STN_OSC_GRAVITY:
        if (values[STN_OSC_MU] == 0.0)
            idleness.reason = N_("There is no dry friction");
        break;
    case STN_OSC_DRIVE_FREQUENCY:
        if (values[STN_OSC_DRIVE] == 0.0 && values[STN_OSC_FLUCTUATION] == 0.0)
            idleness.reason = N_("There is no drive, and the load is steady");
        break;
    default:
        break;
    }
    return idleness;
}

/* At 2ω the load changes once in each half-cycle, so its phase acts on every swing alike. */
void stn_osc_follow_edit(double *values, int param) {
    if (param != STN_OSC_PHASE || values[STN_OSC_FLUCTUATION] != 0.0)
        return;
    values[STN_OSC_FLUCTUATION] = WOKEN_FLUCTUATION;
    const StnParam *frequency = &stn_oscillator_lab.params[STN_OSC_DRIVE_FREQUENCY];
    const double twice_omega = 2.0 * stn_osc_system(values).linear.omega;
    if (values[STN_OSC_DRIVE] == 0.0 && twice_omega >= frequency->min && twice_omega <= frequency->max)
        values[STN_OSC_DRIVE_FREQUENCY] = twice_omega;
}

/* The pull p on the block, in units of the kinetic friction, n turning points after it was `first`. Each swing takes
 * p to q (p − 1) − 1, with q = exp(−decrement). */
static double pull_after(double first, double decrement, double n) {
    if (n == 0.0)
        return first;
    const double powers = decrement > 1e-100 ? expm1(-n * decrement) / expm1(-decrement) : n; /* 1 + … + qⁿ⁻¹ */
    return first * exp(-n * decrement) - (1.0 + exp(-decrement)) * powers;
}

/* The first of `count` turning points whose pull is at most `most`, or else `count`. */
static int64_t first_turn_within(double first, double decrement, int64_t count, double most) {
    int64_t low = 0, high = count;
    while (low < high) {
        const int64_t middle = low + (high - low) / 2;
        if (pull_after(first, decrement, (double)middle) <= most)
            high = middle;
        else
            low = middle + 1;
    }
    return low;
}

/* In a free decay a swing is lost when F_s/F_c reaches the pull at the turning point where it would begin. */
static int mark_lost_swings(const double *values, StnMark *marks) {
    const StnOscSystem system = stn_osc_system(values);
    if (system.periodic || system.friction == 0.0)
        return 0;
    const double x0 = values[STN_OSC_X0], v0 = values[STN_OSC_V0];
    double time_left = values[STN_OSC_DURATION], pull = fabs(stn_osc_applied(&system, x0, 1.0));
    if (v0 != 0.0) {
        const StnOscSlide thrown = stn_osc_slide(&system, copysign(1.0, v0), x0, v0, 1.0);
        const double length = stn_osc_steady_slide_length(&system, &thrown);
        if (length > time_left)
            return 0;
        time_left -= length;
        pull = -thrown.direction * stn_osc_applied(&system, stn_osc_slide_motion(&system, &thrown, length).x, 1.0);
    }

    const StnSlider *slider = &stn_oscillator_lab.params[STN_OSC_RATIO].slider;
    const double first = pull / system.friction, decrement = stn_osc_swing_decrement(&system.linear);
    const int64_t turns = 1 + (int64_t)(time_left * system.linear.damped / STN_PI);
    const int64_t from = first_turn_within(first, decrement, turns, slider->max * (1.0 + STN_TIE));
    const int64_t to = first_turn_within(first, decrement, turns, slider->min * (1.0 + STN_TIE));
    int count = 0;
    for (int64_t n = to - 1; n >= from && count < STN_MAX_MARKS; n--)
        marks[count++] = (StnMark){.value = fmin(pull_after(first, decrement, (double)n), slider->max)};
    return count;
}

int stn_osc_marks(const double *values, int param, StnMark *marks) {
    const double mass = values[STN_OSC_MASS], stiffness = values[STN_OSC_STIFFNESS];
    switch (param) {
    case STN_OSC_BETA:
        marks[0] = (StnMark){1.0 / 3.0, "1/3"};
        marks[1] = (StnMark){0.5, "1/2"};
        marks[2] = (StnMark){1.0, "1"};
        return 3;
    case STN_OSC_RATIO:
        return mark_lost_swings(values, marks);
    case STN_OSC_DRIVE_FREQUENCY:
        marks[0] = (StnMark){sqrt(stiffness / mass), "ω"};
        return stiffness > 0.0 ? 1 : 0;
    case STN_OSC_VISCOUS:
        marks[0] = (StnMark){2.0 * sqrt(stiffness * mass), "2mω"};
        return stiffness > 0.0 ? 1 : 0;
    default:
        return 0;
    }
}
