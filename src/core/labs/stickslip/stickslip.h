/* A block on a belt, held by one spring and pulled through another, under one of five friction laws:
 *
 *     m x'' = P − F,    P = force + k_l (pull_speed·t − x) − k x,    w = x' − belt_speed
 *
 *     viscous    F = b w
 *     coulomb    F = F_c sign w + b w          these two stick while |P| ≤ F_s
 *     stribeck   F = s(w) sign w + b w         s(w) = F_c + (F_s − F_c) exp(−(|w|/v_s)^α)
 *     dahl       F = σ0 z + b w                z' = w − σ0 |w| z/F_c
 *     lugre      F = σ0 z + σ1 z' + b w        z' = w − σ0 |w| z/s(w)
 *
 * Each piece of a run is one step of the integrator, or one whole stop. Under `euler` there are no events, the run ends
 * after a whole number of steps, and beyond half a million of them a piece holds several. */
#pragma once

#include "core/labs/block.h"
#include "core/model.h"

extern const StnLab stn_stickslip_lab;

enum {
    STN_SLIP_LAW,
    STN_SLIP_FC,
    STN_SLIP_RATIO,
    STN_SLIP_BELT_SPEED,
    STN_SLIP_MU,
    STN_SLIP_VISCOUS,
    STN_SLIP_STRIBECK_VELOCITY,
    STN_SLIP_STRIBECK_EXPONENT,
    STN_SLIP_BRISTLE_STIFFNESS,
    STN_SLIP_BRISTLE_DAMPING,
    STN_SLIP_MASS,
    STN_SLIP_STIFFNESS,
    STN_SLIP_GRAVITY,
    STN_SLIP_FORCE,
    STN_SLIP_PULL_STIFFNESS,
    STN_SLIP_PULL_SPEED,
    STN_SLIP_X0,
    STN_SLIP_V0,
    STN_SLIP_DURATION,
    STN_SLIP_METHOD,
    STN_SLIP_STEP,
    STN_SLIP_SMOOTHING,
    STN_SLIP_PARAM_COUNT,
};

typedef enum {
    STN_LAW_VISCOUS,
    STN_LAW_COULOMB,
    STN_LAW_STRIBECK,
    STN_LAW_DAHL,
    STN_LAW_LUGRE,
    STN_LAW_COUNT,
} StnLaw;

typedef enum { STN_METHOD_EVENTS, STN_METHOD_EULER, STN_METHOD_SMOOTH, STN_METHOD_COUNT } StnSlipMethod;

enum {
    STN_SLIP_RESULT_MU,
    STN_SLIP_RESULT_FC,
    STN_SLIP_RESULT_X_END,
    STN_SLIP_RESULT_V_END,
    STN_SLIP_RESULT_BREAKAWAY_TIME,
    STN_SLIP_RESULT_SLIPS,
    STN_SLIP_RESULT_PERIOD,
    STN_SLIP_RESULT_STUCK_TIME,
    STN_SLIP_RESULT_FRICTION_WORK,
    STN_SLIP_RESULT_DISSIPATED,
    STN_SLIP_RESULT_EQUIVALENT_VISCOUS,
    STN_SLIP_RESULT_STEADY_SLOPE,
    STN_SLIP_RESULT_COUNT,
};

/* After the block's series, whose `friction` is −F here, with its viscous part. */
enum {
    STN_SLIP_W = STN_BLOCK_SERIES_COUNT,
    STN_SLIP_Z,          /* 0 without bristles */
    STN_SLIP_APPLIED,    /* P */
    STN_SLIP_RESISTANCE, /* F */
    STN_SLIP_SERIES_COUNT,
};

/* The state that a live run hands on. */
enum {
    STN_SLIP_STATE_X,
    STN_SLIP_STATE_V,
    STN_SLIP_STATE_Z,
    STN_SLIP_STATE_FAR_END, /* of the loading spring: pull_speed·t in a whole run, m */
    STN_SLIP_STATE_BELT,    /* how far it has run, m */
    STN_SLIP_STATE_COUNT,
};

/* Whether the law has a true stuck state, which only the `events` method honours. */
static inline bool stn_law_sticks(StnLaw law) {
    return law == STN_LAW_COULOMB || law == STN_LAW_STRIBECK;
}

static inline bool stn_law_has_bristles(StnLaw law) {
    return law == STN_LAW_DAHL || law == STN_LAW_LUGRE;
}

/* Whether its curve falls from F_s to F_c as s(w). */
static inline bool stn_law_has_hump(StnLaw law) {
    return law == STN_LAW_STRIBECK || law == STN_LAW_LUGRE;
}

/* A model's friction. What its law does not use is neutral: `viscous` has F_c = 0, `dahl` has F_s = F_c and σ1 = 0. */
typedef struct {
    StnLaw law;
    double kinetic, limit;                       /* F_c and F_s, N */
    double viscous;                              /* b, N s/m */
    double hump;                                 /* s(0) − F_c, N */
    double stribeck_velocity, stribeck_exponent; /* v_s, m/s, and α */
    double bristle_stiffness, bristle_damping;   /* σ0, N/m, and σ1, N s/m */
} StnFriction;

StnFriction stn_stickslip_friction(const StnModel *model);
/* The w at which the block can slide steadily, m/s. 0 if there is no spring. */
double stn_stickslip_steady_speed(const StnModel *model);

/* The friction curve: F at a steady w, N. It is odd, and 0 at w = 0. */
double stn_friction_curve(const StnFriction *friction, double w);
/* The same with tanh(w/smoothing) in place of sign w. */
double stn_friction_smoothed_curve(const StnFriction *friction, double w, double smoothing);
/* dF/dw at w ≠ 0, N s/m. */
double stn_friction_curve_slope(const StnFriction *friction, double w);
