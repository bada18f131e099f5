/* The friction force, in the forms that the solvers need. */
#pragma once

#include "core/labs/stickslip/stickslip.h"

/* F of a law with bristles. */
static inline double stn_friction_of_bristles(const StnFriction *friction, double w, double z, double z_rate) {
    return friction->bristle_stiffness * z + friction->bristle_damping * z_rate + friction->viscous * w;
}

/* F of a law without, where `speed` stands for |w| and `sign` for sign w. */
static inline double stn_friction_of_sliding(const StnFriction *friction, double w, double speed, double sign) {
    return friction->law->level(friction, speed) * sign + friction->viscous * w;
}
