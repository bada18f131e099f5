#include "core/labs/stickslip/friction.h"

#include <math.h>

StnFriction stn_stickslip_friction(const StnModel *model) {
    const double *values = model->values;
    const StnLaw *law = stn_law_of(values);
    const double kinetic = stn_law_uses(law, STN_SLIP_FC) ? stn_model_get(model, STN_SLIP_FC) : 0.0;
    const double limit = stn_law_uses(law, STN_SLIP_RATIO) ? values[STN_SLIP_RATIO] * kinetic : kinetic;
    return (StnFriction){
        .law = law,
        .kinetic = kinetic,
        .limit = limit,
        .viscous = values[STN_SLIP_VISCOUS],
        .hump = stn_law_has_hump(law) ? limit - kinetic : 0.0,
        .stribeck_velocity = values[STN_SLIP_STRIBECK_VELOCITY],
        .per_stribeck_velocity = 1.0 / values[STN_SLIP_STRIBECK_VELOCITY],
        .stribeck_exponent = stn_law_uses(law, STN_SLIP_STRIBECK_EXPONENT) ? values[STN_SLIP_STRIBECK_EXPONENT] : 1.0,
        .stribeck_shape = (int)values[STN_SLIP_STRIBECK_SHAPE],
        .bristle_stiffness = stn_law_has_bristles(law) ? values[STN_SLIP_BRISTLE_STIFFNESS] : 0.0,
        .bristle_damping = stn_law_uses(law, STN_SLIP_BRISTLE_DAMPING) ? values[STN_SLIP_BRISTLE_DAMPING] : 0.0,
    };
}

double stn_friction_curve(const StnFriction *friction, double w) {
    return stn_friction_of_sliding(friction, w, fabs(w), (w > 0.0) - (w < 0.0));
}

double stn_friction_smoothed_curve(const StnFriction *friction, double w, double smoothing) {
    return stn_friction_of_sliding(friction, w, fabs(w), tanh(w / smoothing));
}

double stn_friction_curve_slope(const StnFriction *friction, double w) {
    return friction->law->level_slope(friction, fabs(w)) + friction->viscous;
}
