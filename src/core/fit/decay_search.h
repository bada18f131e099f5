/* The search for each model's best fit. Times run from 0 to 1, and the values have mean 0 and variance 1. */
#pragma once

#include "core/fit/decay.h"

enum {
    STN_DECAY_START,
    STN_DECAY_SWEEP, /* velocity/ω */
    STN_DECAY_CENTRE,
    STN_DECAY_OMEGA,
    STN_DECAY_RATE,
    STN_DECAY_LOSS,  /* the amplitude that dry friction takes in unit time: 2 ω threshold/π */
    STN_DECAY_CHIRP, /* the phase that a changing frequency has added at time 1; no model has it free */
};

StnFreeOscillator stn_decay_oscillator(const double *params);
StnFormula stn_decay_formula(StnDecayVerdict model);

/* `few` is a thinned copy of `all`, or the same. Writes an estimate for each model. False for want of memory. */
bool stn_decay_search(StnSamples all, StnSamples few, StnSolution *best, StnFitProgress *progress);
/* Improves a model's estimate among `best`. Where the body rests is a sawtooth in the parameters, so that a long rest
 * on the wrong side of the centre is a minimum of its own. */
void stn_decay_settle(StnSamples samples, StnDecayVerdict model, StnSolution *best, StnFitProgress *progress);
