/* A symmetric top with its tip on a plane. Its axis e runs from the tip to the mass centre, a distance l, and has the
 * tilt θ and the precession angle ψ. J and I are the transverse and axial inertias about that centre. With a sharp tip
 * and no friction,
 *
 *     H = J e × e' + I ω3 e,    H' = N l ẑ × e,    N = M (g + l ez''),    ω3 constant
 *
 * The solver follows e itself, so the vertical is a direction like any other. With friction or a round tip, it is a
 * body of revolution (core/labs/rigid/rough.h). The tip is a sphere of the radius ρ, and l is measured from its lowest
 * point in the upright top. */
#pragma once

#include "core/labs/rigid/rough.h"

extern const StnLab stn_top_lab;

enum {
    STN_TOP_SPIN,
    STN_TOP_TILT,
    STN_TOP_PRECESSION_RATE,
    STN_TOP_NUTATION_RATE,
    STN_TOP_MU,
    STN_TOP_TIP_RADIUS,
    STN_TOP_SPUN_ABOUT,
    STN_TOP_MASS,
    STN_TOP_LENGTH,
    STN_TOP_AXIAL_INERTIA,
    STN_TOP_TRANSVERSE_INERTIA,
    STN_TOP_GRAVITY,
    STN_TOP_VX,
    STN_TOP_VY,
    STN_TOP_DURATION,
    STN_TOP_PARAM_COUNT,
};

enum { STN_TOP_STAYED, STN_TOP_TURNED, STN_TOP_UNDECIDED, STN_TOP_ENDED_EARLY };
enum { STN_TOP_ABOUT_AXIS, STN_TOP_ABOUT_VERTICAL };

enum {
    STN_TOP_RESULT_TILT_END,
    STN_TOP_RESULT_PRECESSION_END,
    STN_TOP_RESULT_TILT_MIN,
    STN_TOP_RESULT_TILT_MAX,
    STN_TOP_RESULT_NUTATION_PERIOD,
    STN_TOP_RESULT_X_END,
    STN_TOP_RESULT_Y_END,
    STN_TOP_RESULT_NORMAL_MIN,
    STN_TOP_RESULT_END_TIME,
    STN_TOP_RESULT_OUTCOME,
    STN_TOP_RESULT_CRITICAL_SPIN,
    STN_TOP_RESULT_FAST_NOD,
    STN_TOP_RESULT_FAST_PERIOD,
    STN_TOP_RESULT_FAST_PRECESSION,
    STN_TOP_RESULT_SPIN_END,
    STN_TOP_RESULT_DISSIPATED,
    STN_TOP_RESULT_SLIP_TIME,
    STN_TOP_RESULT_ROLL_TIME,
    STN_TOP_RESULT_TURNED_OVER,
    STN_TOP_RESULT_COUNT,
};

enum {
    STN_TOP_THETA,
    STN_TOP_PSI, /* leaps by half a turn where the axis passes through the vertical */
    STN_TOP_THETA_RATE,
    STN_TOP_PSI_RATE,
    STN_TOP_TWIST, /* about e, from a frame that is tipped straight from the vertical to e */
    STN_TOP_EX,
    STN_TOP_EY,
    STN_TOP_EZ,
    STN_TOP_X, /* of the contact point */
    STN_TOP_Y,
    STN_TOP_NORMAL,
    STN_TOP_KINETIC,
    STN_TOP_POTENTIAL,
    STN_TOP_OMEGA,    /* ω·e */
    STN_TOP_OUTWARDS, /* the friction, along (cos ψ, sin ψ) and to the left of that */
    STN_TOP_AROUND,
    STN_TOP_FLOOR, /* and the rest of STN_FLOOR_SERIES */
    STN_TOP_SERIES_COUNT = STN_TOP_FLOOR + STN_FLOOR_SERIES_COUNT,
};

/* With neither friction nor a round tip. */
static inline bool stn_top_is_plain(const double *values) {
    return values[STN_TOP_MU] == 0.0 && values[STN_TOP_TIP_RADIUS] == 0.0;
}

/* The mass centre lies below the tip's centre, so the body is a whole loaded ball: a tippe top. */
static inline bool stn_top_is_ball(const double *values) {
    return values[STN_TOP_TIP_RADIUS] > values[STN_TOP_LENGTH];
}

/* ψ' at the start, rad/s. */
double stn_top_first_precession(const double *values);
/* Without friction an upright top sleeps stably above this spin, 2√(J M g (l − ρ))/I, rad/s. */
double stn_top_critical_spin(const double *values);
/* Why the fast-top formulas do not apply, in a short line, or NULL. */
const char *stn_top_why_not_fast(const double *values);

/* Writes the angles, their rates, the axis and the spin, from e and e'. The azimuth and the twist are in rad. */
void stn_top_write_axis(StnVec3 axis, StnVec3 rate, double azimuth, double twist, double spin, double *series);

/* The top as a body of revolution, at its start. */
StnRoughStart stn_top_rough_start(const double *values);

/* For the lab's table: the plain top, and any other. */
StnStatus stn_top_solve_plain(StnRun *run, StnWork *work);
void stn_top_sample_plain(const StnRun *run, size_t piece, double t, StnSet wanted, double *series);
StnStatus stn_top_solve_rough(StnRun *run, StnWork *work);
void stn_top_sample_rough(const StnRun *run, size_t piece, double t, StnSet wanted, double *series);
