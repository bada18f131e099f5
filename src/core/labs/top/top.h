/* A symmetric top with its tip on a frictionless plane. Its axis e runs from the tip to the mass centre, a distance l,
 * and has the tilt θ and the precession angle ψ. J and I are the transverse and axial inertias about that centre.
 *
 *     H = J e × e' + I ω3 e,    H' = N l ẑ × e,    N = M (g + l ez''),    ω3 constant
 *
 * The solver follows e itself, so the vertical is a direction like any other. */
#pragma once

#include "core/labs/rigid/rigid.h"

extern const StnLab stn_top_lab;

enum {
    STN_TOP_SPIN,
    STN_TOP_TILT,
    STN_TOP_PRECESSION_RATE,
    STN_TOP_NUTATION_RATE,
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
    STN_TOP_X, /* of the tip */
    STN_TOP_Y,
    STN_TOP_NORMAL,
    STN_TOP_KINETIC,
    STN_TOP_POTENTIAL,
    STN_TOP_SERIES_COUNT,
};

/* An upright top sleeps stably above this spin, 2√(J M g l)/I, rad/s. */
double stn_top_critical_spin(const double *values);
/* Why the fast-top formulas do not apply, in a short line, or NULL. */
const char *stn_top_why_not_fast(const double *values);

/* For the lab's table. */
StnStatus stn_top_solve(StnRun *run, StnWork *work);
void stn_top_sample(const StnRun *run, size_t piece, double t, StnSet wanted, double *series);
