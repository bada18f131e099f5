/* A ball with the inertia κ M R² on a rough plane that slopes down along x by α. Its contact point slips at
 * u = (vx − R ωy, vy + R ωx). With a = g sin α and b = μ g cos α (1 + 1/κ):
 *
 *     sliding    v' = a x̂ − μ g cos α û,    u' = a x̂ − b û
 *     rolling    v' = a x̂/(1 + κ),    for good once u = 0, if a ≤ ratio·b
 *
 * All of it is in closed form. A run has one or two pieces, and one that is `stuck` rolls. */
#pragma once

#include "core/labs/rigid/rigid.h"

extern const StnLab stn_sphere_lab;

enum {
    STN_SPHERE_MU,
    STN_SPHERE_VX,
    STN_SPHERE_WY,
    STN_SPHERE_INCLINE,
    STN_SPHERE_RATIO,
    STN_SPHERE_VY,
    STN_SPHERE_WX,
    STN_SPHERE_WZ,
    STN_SPHERE_INERTIA,
    STN_SPHERE_RADIUS,
    STN_SPHERE_MASS,
    STN_SPHERE_GRAVITY,
    STN_SPHERE_DURATION,
    STN_SPHERE_PARAM_COUNT,
};

enum {
    STN_SPHERE_RESULT_ROLL_TIME,
    STN_SPHERE_RESULT_ROLL_X,
    STN_SPHERE_RESULT_ROLL_Y,
    STN_SPHERE_RESULT_ROLL_VX,
    STN_SPHERE_RESULT_ROLL_VY,
    STN_SPHERE_RESULT_X_END,
    STN_SPHERE_RESULT_Y_END,
    STN_SPHERE_RESULT_VX_END,
    STN_SPHERE_RESULT_VY_END,
    STN_SPHERE_RESULT_WX_END,
    STN_SPHERE_RESULT_WY_END,
    STN_SPHERE_RESULT_WZ_END,
    STN_SPHERE_RESULT_DISSIPATED,
    STN_SPHERE_RESULT_CRITICAL_INCLINE,
    STN_SPHERE_RESULT_MOTION,
    STN_SPHERE_RESULT_COUNT,
};

enum { STN_SPHERE_ROLLING, STN_SPHERE_SLIPPING };

/* kinetic + potential + heat is constant. */
enum {
    STN_BALL_X,
    STN_BALL_Y,
    STN_BALL_VX,
    STN_BALL_VY,
    STN_BALL_WX,
    STN_BALL_WY,
    STN_BALL_WZ,
    STN_BALL_RIM_X, /* the velocity with which this spin would roll */
    STN_BALL_RIM_Y,
    STN_BALL_UX,
    STN_BALL_UY,
    STN_BALL_SLIP,
    STN_BALL_FRICTION_X,
    STN_BALL_FRICTION_Y,
    STN_BALL_TRANSLATION, /* its part of the kinetic energy */
    STN_BALL_KINETIC,
    STN_BALL_POTENTIAL,
    STN_BALL_HEAT,
    STN_BALL_SERIES_COUNT,
};

enum { STN_SPHERE_ROLL, STN_SPHERE_REVERSAL, STN_SPHERE_EVENT_COUNT };

/* The steepest slope on which it can roll, °. */
double stn_sphere_critical_incline(const double *values);

/* A unit quaternion. */
typedef struct {
    double w, x, y, z;
} StnAttitude;

/* How the ball has turned since the start. It has no closed form, and is only as exact as a drawing needs. */
StnAttitude stn_sphere_attitude(const StnRun *run, double t);
