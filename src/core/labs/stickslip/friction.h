/* The friction laws, in the forms that the solvers need. */
#pragma once

#include "core/labs/stickslip/stickslip.h"

/* s(speed), N, which is F_c for a law without a hump. A step may reach a little past the end of a slide, so it goes on
 * to negative speeds. It keeps rising there: a step across a narrow hump must not find the same value on both sides. */
double stn_friction_level(const StnFriction *friction, double speed);
/* ds/d(speed), N s/m; 0 at the tip of a cusp. */
double stn_friction_level_slope(const StnFriction *friction, double speed);

/* z', m/s, where `speed` stands for |w|. */
static inline double stn_friction_bristle_rate(const StnFriction *friction, double w, double speed, double z) {
    return w - friction->bristle_stiffness * speed * z / stn_friction_level(friction, speed);
}

/* F of a law with bristles. */
static inline double stn_friction_of_bristles(const StnFriction *friction, double w, double z, double z_rate) {
    return friction->bristle_stiffness * z + friction->bristle_damping * z_rate + friction->viscous * w;
}

/* F of a law without, where `speed` stands for |w| and `sign` for sign w. */
static inline double stn_friction_of_sliding(const StnFriction *friction, double w, double speed, double sign) {
    return stn_friction_level(friction, speed) * sign + friction->viscous * w;
}
