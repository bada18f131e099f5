/* F = s(w) sign w + b w, where s falls from F_s to F_c. With p = (|w|/v_s)^α,
 *
 *     s = F_c + (F_s − F_c) exp(−p)    or, in the rational shape,    s = F_c + (F_s − F_c)/(1 + p)
 *
 * At negative speeds s keeps rising: a step across a narrow hump must not find the same value on both sides. */
#include <math.h>

#include "core/labs/stickslip/laws/law.h"

/* In v_s. Closer to 0, the slope of a cusp could overflow. */
static const double CUSP_TIP = 1e-100;
/* In v_s. At α = 1 the rational shape goes on without a kink down to here, which keeps it clear of its pole at −1. */
static const double RATIONAL_REACH = -0.5;

static bool is_rational(const StnFriction *friction) {
    return friction->stribeck_shape == STN_SHAPE_RATIONAL;
}

/* |u|^α; the Gaussian hump is common enough to spare it pow(). */
static double hump_power(const StnFriction *friction, double u) {
    return friction->stribeck_exponent == 2.0 ? u * u : pow(fabs(u), friction->stribeck_exponent);
}

/* 1/(1 + u), and beyond its reach the tangent there. */
static double hyperbola(double u) {
    const double within = fmax(u, RATIONAL_REACH), height = 1.0 / (1.0 + within);
    return height + height * height * (within - u);
}

double stn_stribeck_level(const StnFriction *friction, double speed) {
    if (friction->hump == 0.0)
        return friction->kinetic;
    const double u = speed * friction->per_stribeck_velocity;
    if (friction->stribeck_exponent == 1.0)
        return friction->kinetic + friction->hump * (is_rational(friction) ? hyperbola(u) : exp(-u));
    const double power = hump_power(friction, u), shape = is_rational(friction) ? 1.0 / (1.0 + power) : exp(-power);
    return friction->kinetic + friction->hump * (u < 0.0 ? 2.0 - shape : shape);
}

double stn_stribeck_level_slope(const StnFriction *friction, double speed) {
    if (friction->hump == 0.0)
        return 0.0;
    const double u = speed * friction->per_stribeck_velocity, steepness = friction->hump / friction->stribeck_velocity;
    if (friction->stribeck_exponent == 1.0) {
        const double height = 1.0 / (1.0 + fmax(u, RATIONAL_REACH));
        return -steepness * (is_rational(friction) ? height * height : exp(-u));
    }
    const double power = hump_power(friction, u);
    if (fabs(u) < CUSP_TIP || isinf(power))
        return 0.0;
    const double fall = is_rational(friction) ? power / (1.0 + power) / (1.0 + power) : power * exp(-power);
    return -steepness * friction->stribeck_exponent * fall / fabs(u);
}

const char *stn_stribeck_level_formula(const StnFriction *friction) {
    return is_rational(friction) ? "F_c + \\frac{F_s - F_c}{1 + (\\abs{w}/v_s)^α}"
                                 : "F_c + (F_s - F_c)\\exp(-(\\abs{w}/v_s)^α)";
}

const StnLaw stn_stribeck_law = {
    .params = STN_DRY_PARAMS | STN_BIT(STN_SLIP_RATIO) | STN_HUMP_PARAMS,
    .sticks = true,
    .level = stn_stribeck_level,
    .level_slope = stn_stribeck_level_slope,
    .level_formula = stn_stribeck_level_formula,
};
