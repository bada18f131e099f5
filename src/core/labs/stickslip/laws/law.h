/* A friction law is one row with its functions. In steady sliding at the velocity w, every law has
 *
 *     F = s(|w|) sign w + b w
 *
 * where s is its `level`. A law with bristles has a deflection z of its own, and then F = σ0 z + σ1 z' + b w. */
#pragma once

#include "core/lab.h"
#include "core/labs/stickslip/laws/registry.h"
#include "core/labs/stickslip/params.h"

/* A model's friction. What its law does not use is neutral: F_c, σ0 and σ1 are then 0, α is 1 and F_s is F_c. */
typedef struct {
    const StnLaw *law;
    double kinetic, limit;                       /* F_c and F_s, N */
    double viscous;                              /* b, N s/m */
    double hump;                                 /* s(0) − F_c, N */
    double stribeck_velocity, stribeck_exponent; /* v_s, m/s, and α */
    double per_stribeck_velocity;                /* 1/v_s, since every stage of a step would wait for the division */
    int stribeck_shape;
    double bristle_stiffness, bristle_damping; /* σ0, N/m, and σ1, N s/m */
} StnFriction;

/* z', m/s, and its derivatives by w and by z. */
typedef struct {
    double rate, by_w, by_z;
} StnBristleSlopes;

/* Parameters that go together. */
#define STN_DRY_PARAMS (STN_BIT(STN_SLIP_FC) | STN_BIT(STN_SLIP_MU) | STN_BIT(STN_SLIP_GRAVITY))
#define STN_HUMP_PARAMS                                                                                                \
    (STN_BIT(STN_SLIP_STRIBECK_VELOCITY) | STN_BIT(STN_SLIP_STRIBECK_EXPONENT) | STN_BIT(STN_SLIP_STRIBECK_SHAPE))

/* An integrator's step may reach a little past the end of a slide. So the functions get the `direction` of that slide,
 * ±1, or `speed` = direction·w, and must go on smoothly where that speed is below 0. */
struct StnLaw {
    StnSet params;          /* those that it uses, beside b. The window hides those that only other laws use */
    bool sticks;            /* at w = 0 it holds any force up to F_s */
    bool can_return_energy; /* its heat may fall, which no real friction does */

    double (*level)(const StnFriction *friction, double speed);       /* s, N */
    double (*level_slope)(const StnFriction *friction, double speed); /* N s/m; 0 at the tip of a cusp */

    /* Both NULL for a law without bristles. */
    double (*bristle_rate)(const StnFriction *friction, double w, double speed, double z);
    StnBristleSlopes (*bristle_slopes)(const StnFriction *friction, double direction, double w, double z);

    /* For the plot of the equations, as plot/text/formula.h says. The first is s, or NULL if that is F_c. The second
     * is z' − w, of a law with bristles. */
    const char *(*level_formula)(const StnFriction *friction);
    const char *relaxation_formula;
};

/* The choices of the parameter `law`. */
extern const StnWord stn_law_words[STN_LAW_COUNT + 1];

static inline const StnLaw *stn_law_of(const double *values) {
    return stn_laws[(int)values[STN_SLIP_LAW]];
}

static inline bool stn_law_uses(const StnLaw *law, int param) {
    return stn_set_has(law->params, param);
}

static inline bool stn_law_has_bristles(const StnLaw *law) {
    return law->bristle_rate != NULL;
}

/* Whether its curve falls from F_s to F_c. */
static inline bool stn_law_has_hump(const StnLaw *law) {
    return stn_law_uses(law, STN_SLIP_STRIBECK_VELOCITY);
}

/* Functions that one law may borrow from another. */

double stn_coulomb_level(const StnFriction *friction, double speed);
double stn_coulomb_level_slope(const StnFriction *friction, double speed);
double stn_stribeck_level(const StnFriction *friction, double speed);
double stn_stribeck_level_slope(const StnFriction *friction, double speed);
const char *stn_stribeck_level_formula(const StnFriction *friction);
double stn_dahl_bristle_rate(const StnFriction *friction, double w, double speed, double z);
StnBristleSlopes stn_dahl_bristle_slopes(const StnFriction *friction, double direction, double w, double z);
