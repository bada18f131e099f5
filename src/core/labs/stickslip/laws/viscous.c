/* F = b w. It uses no F_c, so Coulomb's level is 0. */
#include "core/labs/stickslip/laws/law.h"

const StnLaw stn_viscous_law = {
    .level = stn_coulomb_level,
    .level_slope = stn_coulomb_level_slope,
};
