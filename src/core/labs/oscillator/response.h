/* The responses of  y'' + 2γ y' + ω² y = f(t),  of which every slide is a sum.
 *
 * With the roots λ₁, λ₂ of z² + 2γz + ω², each is a divided difference E[…] of z ↦ exp(zt). Resonance, critical
 * damping, a missing spring and a brief time are then one and the same case: nodes that lie close together. Those
 * are summed as a series, and only nodes that lie apart are divided by their distance. */
#pragma once

#include <float.h>

#include "core/base.h"
#include "core/phasor.h"

/* λ₁ is the root nearer to iΩ: the slow one, or the one above the real axis. Rates are in 1/s. */
typedef struct {
    double gamma, omega;
    double frequency;           /* Ω, of the forcing */
    double damped;              /* Im λ₁, which is 0 unless the motion oscillates */
    double slow, gap;           /* −Re λ₁ and Re(λ₁ − λ₂) */
    double quickest;            /* |λ₂| */
    double detuning, far_reach; /* |iΩ − λ₁| and |iΩ − λ₂| */
    double complex far_inverse; /* 1/(iΩ − λ₂) */
    double complex gain;        /* 1/((iΩ − λ₁)(iΩ − λ₂)); use it only where stn_osc_is_detuned */
} StnOscLinear;

typedef struct {
    double impulse;      /* h = E[λ₁, λ₂], from y' = 1 */
    double impulse_rate; /* h' */
    double release;      /* h' + 2γh, from y = 1 */
    double step;         /* ∫h = E[λ₁, λ₂, 0], to f = 1 */
} StnOscFree;

typedef struct {
    double complex turn;     /* exp(iΩt) */
    double complex harmonic; /* E[λ₁, λ₂, iΩ], to f = exp(iΩt) */
    double complex change;   /* iΩ E[λ₁, λ₂, iΩ, 0], to f = exp(iΩt) − 1 */
} StnOscForced;

StnOscLinear stn_osc_linear(double gamma, double omega, double frequency);
StnOscFree stn_osc_free(const StnOscLinear *linear, double t);
/* `unforced` is stn_osc_free at the same t. */
StnOscForced stn_osc_forced(const StnOscLinear *linear, const StnOscFree *unforced, double t);
/* E[λ₁, λ₂, iΩ, iΩ], the response to f = t exp(iΩt), for a time that is not detuned. */
double complex stn_osc_ramp(const StnOscLinear *linear, const StnOscForced *forced, double t);
/* ∫h² from 0 to t. */
double stn_osc_impulse_square(const StnOscLinear *linear, const StnOscFree *unforced, double t);

static inline bool stn_osc_is_undamped(const StnOscLinear *linear, double t) {
    return linear->gamma == 0.0 && linear->omega * t > DBL_MIN;
}

/* stn_osc_free in that case, from exp(iωt/2). Half angles leave nothing to cancel. */
static inline StnOscFree stn_osc_free_of_half_turn(const StnOscLinear *linear, double complex half_turn) {
    const double reach = cimag(half_turn) * (1.0 / linear->omega),
                 release = 1.0 - 2.0 * cimag(half_turn) * cimag(half_turn);
    return (StnOscFree){2.0 * reach * creal(half_turn), release, release, 2.0 * reach * reach};
}

static inline StnOscFree stn_osc_free_undamped(const StnOscLinear *linear, double t) {
    return stn_osc_free_of_half_turn(linear, stn_phasor(0.5 * linear->omega * t));
}

/* exp(iΩt) − 1 */
static inline double complex stn_osc_chord(const StnOscLinear *linear, double t) {
    const double complex half_turn = stn_phasor(0.5 * (linear->frequency * t));
    return 2.0 * cimag(half_turn) * stn_complex(-cimag(half_turn), creal(half_turn));
}

/* Whether by time t the steady oscillation and the transient can be told apart without cancellation. */
static inline bool stn_osc_is_detuned(const StnOscLinear *linear, double t) {
    return linear->detuning * t >= 0.5;
}

/* A free half-cycle shrinks the amplitude by exp(−this). */
static inline double stn_osc_swing_decrement(const StnOscLinear *linear) {
    return linear->damped > 0.0 ? STN_PI * linear->gamma / linear->damped : (double)INFINITY;
}

/* h'' */
static inline double stn_osc_impulse_curvature(const StnOscLinear *linear, const StnOscFree *unforced) {
    return -2.0 * linear->gamma * unforced->impulse_rate - linear->omega * linear->omega * unforced->impulse;
}
