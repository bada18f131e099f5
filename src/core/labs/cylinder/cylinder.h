/* An elliptic cylinder on a frictionless plane. It lies along (cos ψ, sin ψ, 0) and has rolled by θ about that line.
 * Its mass centre is at the height f(θ) = √(a² sin²θ + b² cos²θ) − offset cos θ, and with f' = df/dθ
 *
 *     (I1 + M f'²) θ'' = (I2 − I3) sin θ cos θ ψ'² − M f' (g + f'' θ'²)
 *     A ψ' constant,    A = I2 sin²θ + I3 cos²θ,    N = M (g + f' θ'' + f'' θ'²)
 *
 * The inertias about the mass centre are taken as those of the uniform body. */
#pragma once

#include "core/labs/rigid/rigid.h"

extern const StnLab stn_cylinder_lab;

enum {
    STN_CYLINDER_ROLL,
    STN_CYLINDER_ROLL_RATE,
    STN_CYLINDER_TURN_RATE,
    STN_CYLINDER_OFFSET,
    STN_CYLINDER_SEMI_AXIS_A,
    STN_CYLINDER_SEMI_AXIS_B,
    STN_CYLINDER_LENGTH,
    STN_CYLINDER_MASS,
    STN_CYLINDER_GRAVITY,
    STN_CYLINDER_VX,
    STN_CYLINDER_VY,
    STN_CYLINDER_DURATION,
    STN_CYLINDER_PARAM_COUNT,
};

enum {
    STN_CYLINDER_RESULT_ROLL_END,
    STN_CYLINDER_RESULT_TURN_END,
    STN_CYLINDER_RESULT_PERIOD,
    STN_CYLINDER_RESULT_X_END,
    STN_CYLINDER_RESULT_Y_END,
    STN_CYLINDER_RESULT_NORMAL_MIN,
    STN_CYLINDER_RESULT_END_TIME,
    STN_CYLINDER_RESULT_OUTCOME,
    STN_CYLINDER_RESULT_ROLL_MIN,
    STN_CYLINDER_RESULT_ROLL_MAX,
    STN_CYLINDER_RESULT_SMALL_PERIOD,
    STN_CYLINDER_RESULT_COUNT,
};

enum {
    STN_CYLINDER_THETA,
    STN_CYLINDER_PSI,
    STN_CYLINDER_THETA_RATE,
    STN_CYLINDER_PSI_RATE,
    STN_CYLINDER_HEIGHT,
    STN_CYLINDER_X, /* of the middle of the contact line */
    STN_CYLINDER_Y,
    STN_CYLINDER_NORMAL,
    STN_CYLINDER_NORMAL_FRONT, /* on the end towards (cos ψ, sin ψ) */
    STN_CYLINDER_NORMAL_BACK,
    STN_CYLINDER_KINETIC,
    STN_CYLINDER_POTENTIAL,
    STN_CYLINDER_EFFECTIVE,
    STN_CYLINDER_SERIES_COUNT,
};

/* What the constant A ψ' leaves of the motion: one angle, with the energy ½ inertia θ'² + potential. */
typedef struct {
    double inertia;   /* I1 + M f'², kg m² */
    double potential; /* M g f + ½ A ψ'², J */
} StnRocking;

/* At a roll in degrees. */
StnRocking stn_cylinder_rocking(const StnRun *run, double roll);
/* That energy, J. */
double stn_cylinder_level(const StnRun *run);

/* For the lab's table. */
StnStatus stn_cylinder_solve(StnRun *run, StnWork *work);
void stn_cylinder_sample(const StnRun *run, size_t piece, double t, StnSet wanted, double *series);
