/* A rigid sphere pressed on an elastic half-space and pushed slowly to and fro, with Coulomb friction at every point:
 *
 *     P(t) = preload (1 + fluctuation wave(2πt/period + phase)),    Q(t) or x(t) = amplitude wave(2πt/period)
 *
 * where x = δ + rig_compliance Q. A piece of a run ends at a peak of either wave and wherever the stick radius jumps.
 * It is `stuck` if no part of the contact slips. Under force control the run ends at gross slip. */
#pragma once

#include "core/run.h"

extern const StnLab stn_contact_lab;

/* Pieces and events are listed for this many cycles. The rest of a longer run, which only repeats them, is one piece
 * that has kinks and no events. */
#define STN_CONTACT_LISTED_CYCLES 1000

enum {
    STN_CONTACT_PHASE,
    STN_CONTACT_MU,
    STN_CONTACT_FLUCTUATION,
    STN_CONTACT_FORCE_AMPLITUDE,
    STN_CONTACT_DISPLACEMENT_AMPLITUDE,
    STN_CONTACT_CONTROL,
    STN_CONTACT_WAVE,
    STN_CONTACT_PRELOAD,
    STN_CONTACT_RIG_COMPLIANCE,
    STN_CONTACT_PERIOD,
    STN_CONTACT_CYCLES,
    STN_CONTACT_RADIUS,
    STN_CONTACT_MODULUS,
    STN_CONTACT_POISSON,
    STN_CONTACT_PROBE,
    STN_CONTACT_SURFACE_ENERGY,
    STN_CONTACT_PULL_OFF,
    STN_CONTACT_PARAM_COUNT,
};

enum { STN_CONTACT_BY_FORCE, STN_CONTACT_BY_DISPLACEMENT };
enum { STN_CONTACT_TRIANGLE, STN_CONTACT_SINE };

enum {
    STN_CONTACT_RESULT_CONTACT_RADIUS,
    STN_CONTACT_RESULT_DEPTH,
    STN_CONTACT_RESULT_PEAK_PRESSURE,
    STN_CONTACT_RESULT_SLIP_DISPLACEMENT,
    STN_CONTACT_RESULT_DISSIPATION,
    STN_CONTACT_RESULT_HEAT,
    STN_CONTACT_RESULT_Q_MAX,
    STN_CONTACT_RESULT_DELTA_MAX,
    STN_CONTACT_RESULT_PHASE_LAG,
    STN_CONTACT_RESULT_MINDLIN_DISSIPATION,
    STN_CONTACT_RESULT_GROSS_SLIP, /* 1 for yes */
    STN_CONTACT_RESULT_GROSS_SLIP_TIME,
    STN_CONTACT_RESULT_STICK_RADIUS,
    STN_CONTACT_RESULT_TRACTION_END,
    STN_CONTACT_RESULT_EXPONENT,
    STN_CONTACT_RESULT_DUNDURS,
    STN_CONTACT_RESULT_COUPLING,
    STN_CONTACT_RESULT_JKR_PULL_OFF,
    STN_CONTACT_RESULT_JKR_SURFACE_ENERGY,
    STN_CONTACT_RESULT_COUNT,
};

/* Series. potential + heat − work is 0; the rig's spring is left out of all three. */
enum {
    STN_CONTACT_NORMAL,     /* P */
    STN_CONTACT_TANGENTIAL, /* Q */
    STN_CONTACT_DELTA,
    STN_CONTACT_X,
    STN_CONTACT_DEPTH,
    STN_CONTACT_CONTACT_RADIUS,
    STN_CONTACT_STICK_RADIUS, /* of the disc that is not slipping just now */
    STN_CONTACT_POTENTIAL,
    STN_CONTACT_HEAT,
    STN_CONTACT_WORK,
    STN_CONTACT_SERIES_COUNT,
};

/* Events. */
enum {
    STN_CONTACT_REVERSAL,   /* a peak of the tangential input */
    STN_CONTACT_GROSS_SLIP, /* the stick disc vanishes */
    STN_CONTACT_STICK,      /* and comes back */
    STN_CONTACT_EVENT_COUNT,
};

/* The contact under the preload alone. */
typedef struct {
    double radius;            /* a, m */
    double depth;             /* m */
    double peak_pressure;     /* p₀, Pa */
    double slip_force;        /* μ preload, N */
    double slip_displacement; /* δ*, m */
} StnContactHertz;

#define STN_CONTACT_FIT_POINTS 4

/* The line behind `exponent`: ln(dissipation / J) = intercept + slope ln(q_max / N). */
typedef struct {
    double q_max[STN_CONTACT_FIT_POINTS];       /* N, at rising amplitudes; the last is the run's own */
    double dissipation[STN_CONTACT_FIT_POINTS]; /* J */
    double slope, intercept;
} StnContactFit;

/* These take the values of all parameters, by row, and need no run. */

StnContactHertz stn_contact_hertz(const double *values);
/* Mindlin's loss in a cycle of amplitude q_max [N] under the steady preload, J. NaN above μ preload. */
double stn_contact_mindlin_loss(const double *values, double q_max);
/* The pull-off force over the surface energy, m. */
double stn_contact_jkr_length(const double *values);
/* The row of the amplitude that `control` names. */
int stn_contact_amplitude_param(const double *values);
/* The largest value of that amplitude without gross slip, N or m. */
double stn_contact_sliding_amplitude(const double *values);

/* Owned by the run; NULL where `exponent` is none. */
const StnContactFit *stn_contact_fit(const StnRun *run);
/* Writes p(r) and τ(r) [Pa] at time t, clamped to the run, for `count` radii [m] in any order and of either sign.
 * The three arrays must not overlap. Thread-safe. */
void stn_contact_profile(const StnRun *run, double t, const double *radii, size_t count, double *pressure,
                         double *traction);
