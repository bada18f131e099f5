/* F = σ0 z + σ1 z' + b w: Dahl's bristles with a damper, on Stribeck's curve (Canudas de Wit and others, 1995). With a
 * constant σ1 the law is not passive: the damper's force σ1 z' can point along the sliding. */
#include "core/labs/stickslip/laws/law.h"

const StnLaw stn_lugre_law = {
    .params = STN_DRY_PARAMS | STN_BIT(STN_SLIP_RATIO) | STN_HUMP_PARAMS | STN_BIT(STN_SLIP_BRISTLE_STIFFNESS) |
              STN_BIT(STN_SLIP_BRISTLE_DAMPING),
    .can_return_energy = true,
    .level = stn_stribeck_level,
    .level_slope = stn_stribeck_level_slope,
    .bristle_rate = stn_dahl_bristle_rate,
    .bristle_slopes = stn_dahl_bristle_slopes,
    .level_formula = stn_stribeck_level_formula,
    .relaxation_formula = "-\\frac{σ_0\\abs{w}z}{s}",
};
