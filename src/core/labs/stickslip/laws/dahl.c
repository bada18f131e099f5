/* F = σ0 z + b w, with z' = w − σ0 |w| z/s(w) and s = F_c. */
#include "core/labs/stickslip/laws/law.h"

double stn_dahl_bristle_rate(const StnFriction *friction, double w, double speed, double z) {
    return w - friction->bristle_stiffness * speed * z / friction->law->level(friction, speed);
}

StnBristleSlopes stn_dahl_bristle_slopes(const StnFriction *friction, double direction, double w, double z) {
    const double speed = direction * w, level = friction->law->level(friction, speed);
    const double per_length = friction->bristle_stiffness / level, by_z = -per_length * speed;
    return (StnBristleSlopes){
        .rate = w + by_z * z,
        .by_w = 1.0 - per_length * z * (direction - w * friction->law->level_slope(friction, speed) / level),
        .by_z = by_z,
    };
}

const StnLaw stn_dahl_law = {
    .params = STN_DRY_PARAMS | STN_BIT(STN_SLIP_BRISTLE_STIFFNESS),
    .level = stn_coulomb_level,
    .level_slope = stn_coulomb_level_slope,
    .bristle_rate = stn_dahl_bristle_rate,
    .bristle_slopes = stn_dahl_bristle_slopes,
    .relaxation_formula = "-\\frac{σ_0\\abs{w}z}{F_c}",
};
