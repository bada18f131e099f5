/* The closed forms of Hertz, of Mindlin, and of Johnson, Kendall and Roberts. */
#include <math.h>

#include "core/labs/contact/contact.h"

/* a³ = 3PR/(4E*),  depth = a²/R,  p₀ = 3P/(2πa²),  δ* = 3μP(2 − ν)/(16Ga) */
StnContactHertz stn_contact_hertz(const double *values) {
    const double load = values[STN_CONTACT_PRELOAD], sphere = values[STN_CONTACT_RADIUS];
    const double nu = values[STN_CONTACT_POISSON];
    const double plane_modulus = values[STN_CONTACT_MODULUS] / (1.0 - nu * nu);
    const double shear_modulus = values[STN_CONTACT_MODULUS] / (2.0 * (1.0 + nu));
    const double a = cbrt(3.0 * load * sphere / (4.0 * plane_modulus));
    const double slip_force = values[STN_CONTACT_MU] * load;
    return (StnContactHertz){
        .radius = a,
        .depth = a * a / sphere,
        .peak_pressure = 3.0 * load / (2.0 * STN_PI * a * a),
        .slip_force = slip_force,
        .slip_displacement = 3.0 * slip_force * (2.0 - nu) / (16.0 * shear_modulus * a),
    };
}

/* ΔW = (4/5) μP δ* (1 − c)³ (1 + 3c + c²), with q = Q/(μP) and c³ = 1 − q. */
double stn_contact_mindlin_loss(const double *values, double q_max) {
    const StnContactHertz hertz = stn_contact_hertz(values);
    if (q_max > hertz.slip_force * (1.0 + STN_TIE))
        return NAN;
    const double q = fmin(q_max / hertz.slip_force, 1.0);
    const double c = cbrt(1.0 - q);
    const double annulus = q / (1.0 + c + c * c); /* 1 − c, with all its digits at small q */
    return 0.8 * hertz.slip_force * hertz.slip_displacement * annulus * annulus * annulus * (1.0 + 3.0 * c + c * c);
}

/* P_c = (3π/2) R Δγ */
double stn_contact_jkr_length(const double *values) {
    return 1.5 * STN_PI * values[STN_CONTACT_RADIUS];
}
