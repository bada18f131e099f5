#include "core/labs/stickslip/friction.h"

#include <math.h>

/* In v_s. Closer to 0, the slope of a cusp could overflow. */
static const double CUSP_TIP = 1e-100;

StnFriction stn_stickslip_friction(const StnModel *model) {
    const double *values = model->values;
    const StnLaw law = (StnLaw)values[STN_SLIP_LAW];
    const double kinetic = law == STN_LAW_VISCOUS ? 0.0 : stn_model_get(model, STN_SLIP_FC);
    const double limit = law == STN_LAW_DAHL ? kinetic : values[STN_SLIP_RATIO] * kinetic;
    return (StnFriction){
        .law = law,
        .kinetic = kinetic,
        .limit = limit,
        .viscous = values[STN_SLIP_VISCOUS],
        .hump = stn_law_has_hump(law) ? limit - kinetic : 0.0,
        .stribeck_velocity = values[STN_SLIP_STRIBECK_VELOCITY],
        .stribeck_exponent = values[STN_SLIP_STRIBECK_EXPONENT],
        .bristle_stiffness = stn_law_has_bristles(law) ? values[STN_SLIP_BRISTLE_STIFFNESS] : 0.0,
        .bristle_damping = law == STN_LAW_LUGRE ? values[STN_SLIP_BRISTLE_DAMPING] : 0.0,
    };
}

/* |u|^α; the Gaussian hump is common enough to spare it pow(). */
static double hump_power(const StnFriction *friction, double u) {
    return friction->stribeck_exponent == 2.0 ? u * u : pow(fabs(u), friction->stribeck_exponent);
}

double stn_friction_level(const StnFriction *friction, double speed) {
    if (friction->hump == 0.0)
        return friction->kinetic;
    const double u = speed / friction->stribeck_velocity;
    if (friction->stribeck_exponent == 1.0)
        return friction->kinetic + friction->hump * exp(-u);
    const double shape = exp(-hump_power(friction, u));
    return friction->kinetic + friction->hump * (u < 0.0 ? 2.0 - shape : shape);
}

double stn_friction_level_slope(const StnFriction *friction, double speed) {
    if (friction->hump == 0.0)
        return 0.0;
    const double u = speed / friction->stribeck_velocity, steepness = friction->hump / friction->stribeck_velocity;
    if (friction->stribeck_exponent == 1.0)
        return -steepness * exp(-u);
    const double power = hump_power(friction, u);
    if (fabs(u) < CUSP_TIP || isinf(power))
        return 0.0;
    return -steepness * friction->stribeck_exponent * (power * exp(-power)) / fabs(u);
}

double stn_friction_curve(const StnFriction *friction, double w) {
    return stn_friction_of_sliding(friction, w, fabs(w), (w > 0.0) - (w < 0.0));
}

double stn_friction_smoothed_curve(const StnFriction *friction, double w, double smoothing) {
    return stn_friction_of_sliding(friction, w, fabs(w), tanh(w / smoothing));
}

double stn_friction_curve_slope(const StnFriction *friction, double w) {
    return stn_friction_level_slope(friction, fabs(w)) + friction->viscous;
}
