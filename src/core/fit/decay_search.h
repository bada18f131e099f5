/* The search for each model's best fit. Times run from 0 to 1, and the values have mean 0 and variance 1.
 * Lengths among the parameters are scaled by ω for a velocity and by ω² for an acceleration, to the signal's size. */
#pragma once

#include "core/fit/decay.h"

enum {
    STN_DECAY_START,
    STN_DECAY_SWEEP, /* velocity/ω */
    STN_DECAY_CENTRE,
    STN_DECAY_OMEGA,
    STN_DECAY_RATE,
    STN_DECAY_LOSS,      /* the amplitude that dry friction takes in unit time: 2 ω threshold/π */
    STN_DECAY_DRAG,      /* the same for quadratic drag, at an amplitude of 1: 4 ω drag/3π */
    STN_DECAY_SOFTENING, /* the phase that a pendulum loses in unit time, at an amplitude of 1: ω κ/16 */
    STN_DECAY_CHIRP,     /* a frequency that changes evenly about ω adds this times t (t − 1) to the phase */
};

/* A model, but for its parameters. */
typedef struct {
    StnSignal signal;
    int frictions;
    bool pendulum, projected, drifts;
    size_t most_steps; /* of an integration */
} StnDecayForm;

StnFreeOscillator stn_decay_oscillator(const StnDecayForm *form, const double *params);
/* The parameters of these kinds of friction. */
StnSet stn_decay_friction_params(int frictions);
/* It borrows the form. */
StnFormula stn_decay_formula(const StnDecayForm *form);

/* Finds the three spring models, in `best` by their kinds of friction. `few` is a thinned copy of `all`, or the same.
 * False for want of memory. */
bool stn_decay_search(StnSamples all, StnSamples few, StnSignal signal, StnSolution *best, StnFitProgress *progress);
/* Goes downhill from `params`, and replaces `best` if that ends lower. */
void stn_decay_descend(const StnDecayForm *form, const double *params, StnSamples samples, StnSolution *best,
                       StnFitProgress *progress);
/* Improves a solution with dry friction. Where the body rests is a sawtooth in the parameters, so that a long rest on
 * the wrong side of the centre is a minimum of its own. */
void stn_decay_settle(const StnDecayForm *form, StnSamples samples, StnSolution *best, StnFitProgress *progress);
/* The same motion as nearly as may be, with its losses put down to these kinds of friction alone. */
StnSolution stn_decay_with_frictions(StnSolution solution, int frictions);
/* Fits the first swings, at about this ω, and then ever more of them. It follows a frequency that changes. */
void stn_decay_follow(const StnDecayForm *form, double omega, StnSamples samples, StnSolution *best,
                      StnFitProgress *progress);
