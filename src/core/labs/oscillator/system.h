/* The constants of the equation of motion, and the forces on the block.
 *
 * The phase of the drive is kept as `turn` = exp(iΩt), so that a sinusoid is the imaginary part of amplitude × turn. */
#pragma once

#include "core/labs/block.h"
#include "core/labs/oscillator/response.h"

typedef struct {
    double mass, stiffness, viscous, force, drive, ratio;
    double weight;              /* m g, N */
    double friction;            /* μ m g, N */
    double complex fluctuation; /* fluctuation × exp(i phase) */
    bool periodic;              /* the drive or the normal load changes with time */
    StnOscLinear linear;
    StnGrip grip; /* already counted in the stiffness, the viscous damping and the force */
} StnOscSystem;

StnOscSystem stn_osc_system(const double *values);
StnOscSystem stn_osc_held_system(const double *values, StnHand hand);

/* N(t)/(m g) */
static inline double stn_osc_relative_normal(const StnOscSystem *system, double complex turn) {
    const double relative = 1.0 + cimag(system->fluctuation * turn);
    return relative > 0.0 ? relative : 0.0;
}

static inline double stn_osc_load(const StnOscSystem *system, double complex turn) {
    return system->force + system->drive * cimag(turn);
}

/* What friction must hold for the block to stay at x, N. */
static inline double stn_osc_applied(const StnOscSystem *system, double x, double complex turn) {
    return stn_osc_load(system, turn) - system->stiffness * x;
}

/* The most that it can hold under the mean normal load, a tie included, N. */
static inline double stn_osc_breakaway_force(const StnOscSystem *system) {
    return system->ratio * system->friction * (1.0 + STN_TIE);
}
