/* A thin disc that rolls without slipping, with the axial inertia κ M r² and half of that about a diameter. Its heading
 * ψ and its lean θ are positive to the left, and v is the mass centre's velocity along the heading.
 *
 *     (1 + κ/2) r θ'' = g sin θ − (1 + κ) v ψ' cos θ − (κ/2) r ψ'² sin θ cos θ
 *     (1 + κ) v' = r θ' ψ' cos θ,    r cos θ ψ'' = 2 θ' w,    w = v + r ψ' sin θ
 *
 * The contact point moves at w along the heading. That is on the ideal floor. On a rough one it may slip, and is a body
 * of revolution (core/labs/rigid/rough.h). */
#pragma once

#include "core/labs/rigid/rough.h"

#define STN_DISC_FALLEN 85.0 /* ° of lean */

extern const StnLab stn_disc_lab;

enum {
    STN_DISC_SPEED,
    STN_DISC_LEAN,
    STN_DISC_TURN_RATE,
    STN_DISC_LEAN_RATE,
    STN_DISC_FLOOR_KIND,
    STN_DISC_FLOOR_MU,
    STN_DISC_SKID,
    STN_DISC_INERTIA,
    STN_DISC_RADIUS,
    STN_DISC_MASS,
    STN_DISC_GRAVITY,
    STN_DISC_DURATION,
    STN_DISC_PARAM_COUNT,
};

enum { STN_DISC_IDEAL, STN_DISC_ROUGH };

enum {
    STN_DISC_RESULT_LEAN_END,
    STN_DISC_RESULT_HEADING_END,
    STN_DISC_RESULT_X_END,
    STN_DISC_RESULT_Y_END,
    STN_DISC_RESULT_SPEED_END,
    STN_DISC_RESULT_LEAN_MAX,
    STN_DISC_RESULT_CRITICAL_SPEED,
    STN_DISC_RESULT_MU_NEEDED,
    STN_DISC_RESULT_END_TIME,
    STN_DISC_RESULT_OUTCOME,
    STN_DISC_RESULT_LEAN_LOW, /* these two keep their sign */
    STN_DISC_RESULT_LEAN_HIGH,
    STN_DISC_RESULT_PERIOD,
    STN_DISC_RESULT_DISSIPATED,
    STN_DISC_RESULT_SLIP_TIME,
    STN_DISC_RESULT_ROLL_TIME,
    STN_DISC_RESULT_COUNT,
};

enum {
    STN_DISC_THETA,
    STN_DISC_PSI,
    STN_DISC_THETA_RATE,
    STN_DISC_PSI_RATE,
    STN_DISC_V,
    STN_DISC_ROLLED, /* the length of rim that has touched the floor, as an angle */
    STN_DISC_X,      /* of the contact point */
    STN_DISC_Y,
    STN_DISC_FORWARD, /* the floor's force */
    STN_DISC_LEFT,
    STN_DISC_NORMAL,
    STN_DISC_MU, /* which has no bound at a lift-off, and is cut off at STN_DISC_MOST_MU */
    STN_DISC_KINETIC,
    STN_DISC_POTENTIAL,
    STN_DISC_OMEGA, /* ω·e */
    STN_DISC_FLOOR, /* and the rest of STN_FLOOR_SERIES */
    STN_DISC_SERIES_COUNT = STN_DISC_FLOOR + STN_FLOOR_SERIES_COUNT,
};

static inline bool stn_disc_is_rough(const double *values) {
    return values[STN_DISC_FLOOR_KIND] == STN_DISC_ROUGH;
}

#define STN_DISC_MOST_MU 1e12

/* Upright rolling is stable above this speed, m/s, and upright spinning on the spot above this rate, rad/s. */
double stn_disc_critical_speed(const double *values);
double stn_disc_critical_turn_rate(const double *values);

/* Sets the results that both floors have, from the series at the end and the range of the lean, °. */
void stn_disc_set_results(StnRun *run, StnOutcome outcome, double least_lean, double greatest_lean);

/* For the lab's table. */
StnStatus stn_disc_solve_ideal(StnRun *run, StnWork *work);
void stn_disc_sample_ideal(const StnRun *run, size_t piece, double t, StnSet wanted, double *series);
StnStatus stn_disc_solve_rough(StnRun *run, StnWork *work);
void stn_disc_sample_rough(const StnRun *run, size_t piece, double t, double *series);
