/* F = F_c sign w + b w, and at rest any force up to F_s. */
#include "core/labs/stickslip/laws/law.h"

double stn_coulomb_level(const StnFriction *friction, double speed) {
    return friction->kinetic;
}

double stn_coulomb_level_slope(const StnFriction *friction, double speed) {
    return 0.0;
}

const StnLaw stn_coulomb_law = {
    .params = STN_DRY_PARAMS | STN_BIT(STN_SLIP_RATIO),
    .sticks = true,
    .level = stn_coulomb_level,
    .level_slope = stn_coulomb_level_slope,
};
