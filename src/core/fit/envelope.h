/* The friction of a decay from its amplitudes alone, which owe nothing to the phase of the swings:
 *
 *     dA/dt = −(loss + rate A + drag A²)
 *
 * The units and the parameters are those of the search, with the first amplitude as the start. */
#pragma once

#include "core/fit/decay_search.h"
#include "core/fit/walk.h"

/* The terms of a fit to the turns. The first three are in the order of the bits of the kinds of friction. */
enum { STN_TURNS_LOSS, STN_TURNS_RATE, STN_TURNS_DRAG, STN_TURNS_CENTRE };

typedef struct {
    size_t periods;                          /* that gave an amplitude; 0 if they are too few for what follows */
    StnSolution solutions[STN_WITH_ALL + 1]; /* by the kinds of friction */
    StnCovariance covariances[STN_WITH_ALL + 1];
    double rms[STN_WITH_ALL + 1];        /* as a share of the amplitudes */
    double waveform_rms;                 /* the same with the friction that the waveform gave */
    StnWalkFit uneven[STN_WITH_ALL + 1]; /* to the turns, with friction that varies from swing to swing */
} StnEnvelopeFit;

/* `waveform` is a fit of this form to the samples. False for want of memory. */
bool stn_envelope_fit(StnSamples samples, const StnDecayForm *form, const StnSolution *waveform,
                      StnFitProgress *progress, StnEnvelopeFit *fit);
