/* What the lab's two solvers share: motion.c for `events` and `smooth`, and euler.c. */
#pragma once

#include <math.h>

#include "core/labs/stickslip/friction.h"
#include "core/run.h"

/* A model as the solvers read it, in SI units. */
typedef struct {
    StnFriction friction;
    StnSlipMethod method;
    bool sticks; /* both the law and the method allow it */
    double mass, stiffness, force, belt_speed, pull_stiffness, pull_speed;
    double drive, drive_frequency, first_angle; /* the drive is drive·sin(first_angle + drive_frequency·t) */
    double x0, v0, z0, duration, step, smoothing;
    double total_stiffness; /* K = k + k_l */
    double steady_velocity; /* V = k_l·pull_speed/K, at which P stays the same */
    double steady_speed;    /* V − belt_speed, so that the springs add K (steady_speed − w) to P' */
    /* These two are already counted in the force, the stiffness and the viscous friction. */
    double far_end; /* of the loading spring at the start */
    StnGrip grip;
} StnSlipSystem;

/* Integrals over time. */
typedef struct {
    double friction_work; /* of F w, J */
    double square_speed;  /* of w², m²/s */
    double input_work;    /* J: the part of the work put in that has no closed form */
} StnSlipTotals;

/* The block at one time. */
typedef struct {
    double x, v, w, z;
    double applied, friction; /* P and F */
    StnSlipTotals totals;
} StnSlipState;

/* The part of it that most plots need. */
typedef struct {
    double x, w;
} StnSlipPath;

/* With each piece a solver keeps a row of its own table, which is in run->data, after the system. */
typedef uint32_t StnSlipRow;

extern const StnLiveRules stn_slip_live_rules;

/* The lab's `solve`, `sample` and `sample_batch`. */
StnStatus stn_stickslip_solve(StnRun *run, StnWork *work);
void stn_stickslip_sample(const StnRun *run, size_t piece, double t, StnSet wanted, double *series);
bool stn_stickslip_sample_batch(const StnRun *run, StnSet wanted, StnBatch *batch);
/* Of a whole run that has its other results. */
StnStatus stn_slip_set_lasting_results(StnRun *run, const StnWork *work);

/* Each solver sets the run's pieces, events, data and end time. */
StnStatus stn_slip_solve_motion(StnRun *run, const StnSlipSystem *system, StnWork *work);
StnSlipState stn_slip_motion_state(const StnRun *run, size_t piece, double t);
StnSlipPath stn_slip_motion_path(const StnRun *run, size_t piece, double t);
void stn_slip_motion_paths(const StnRun *run, bool with_speeds, StnBatch *batch);
StnStatus stn_slip_solve_euler(StnRun *run, const StnSlipSystem *system, StnWork *work);
StnSlipState stn_slip_euler_state(const StnRun *run, size_t piece, double t);

/* From −π to π. */
static inline double stn_slip_drive_angle(const StnSlipSystem *system, double t) {
    return remainder(system->first_angle + system->drive_frequency * t, 2 * STN_PI);
}

/* N. */
static inline double stn_slip_drive(const StnSlipSystem *system, double t) {
    return system->drive != 0.0 ? system->drive * sin(stn_slip_drive_angle(system, t)) : 0.0;
}

/* P, N. */
static inline double stn_slip_applied(const StnSlipSystem *system, double t, double x) {
    return system->force + system->pull_stiffness * (system->pull_speed * t - x) - system->stiffness * x +
           stn_slip_drive(system, t);
}

/* The rate of `input_work`, W, where `drive` is the drive's part of P. */
static inline double stn_slip_input_power(const StnSlipSystem *system, double applied, double friction, double drive,
                                          double w) {
    return system->steady_velocity * applied - system->belt_speed * friction +
           drive * (w + system->belt_speed - system->steady_velocity);
}

/* Charges memory that the run keeps, so that the whole budget buys 600 MB. */
static inline StnStatus stn_slip_spend_bytes(StnWork *work, size_t bytes) {
    return stn_work_spend(work, (bytes + 9) / 10);
}
