/* What the sphere's own files share. */
#pragma once

#include "core/labs/sphere/sphere.h"

/* A slip that turns as it goes: u' = a x̂ − b û with a, b > 0 and uy ≠ 0. */
typedef struct {
    double a, b;     /* m/s² */
    double plus;     /* |u| + ux at the start, m/s */
    double minus;    /* |u| − ux */
    double across;   /* uy */
    double lifetime; /* s; infinite if it never ends */
} StnTurningSlip;

typedef struct {
    double ux, uy;           /* m/s */
    double along_x, along_y; /* û */
    double x, y, length;     /* ∫u dt and ∫|u| dt, m */
} StnSlipped;

StnTurningSlip stn_turning_slip(double a, double b, double ux, double uy);
StnSlipped stn_turning_slip_at(const StnTurningSlip *slip, double t);

typedef struct {
    double x, y, vx, vy, wx, wy, ux, uy;
    double fx, fy;  /* friction for a unit of mass, m/s² */
    double slipped; /* ∫|u| dt, m */
} StnBallState;

/* The details of a piece. Unless its slip turns, friction is constant in it. */
typedef struct {
    StnBallState start;
    double pull;     /* a */
    double friction; /* μ g cos α */
    bool turns;
    StnTurningSlip slip;
} StnBallPhase;

StnBallState stn_sphere_state(const StnRun *run, size_t piece, double t);
/* Gives a run that has its pieces the data for stn_sphere_attitude. */
StnStatus stn_sphere_follow_attitude(StnRun *run, StnWork *work);

StnStatus stn_sphere_solve(StnRun *run, StnWork *work);
void stn_sphere_sample(const StnRun *run, size_t piece, double t, StnSet wanted, double *series);
