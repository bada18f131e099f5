/* Fits a free decay with dry friction, with viscous damping and with both, and says which the data support. */
#pragma once

#include "core/fit/least_squares.h"
#include "core/fit/swings.h"

#define STN_DECAY_FEWEST_ROWS 12

/* The first three are the models. */
typedef enum { STN_DECAY_DRY, STN_DECAY_VISCOUS, STN_DECAY_BOTH, STN_DECAY_UNCLEAR } StnDecayVerdict;
enum { STN_DECAY_MODELS = STN_DECAY_UNCLEAR };

/* Why a verdict is unclear. */
typedef enum {
    STN_CLEAR,
    STN_UNCLEAR_TIMES,      /* most repeat, and the steps between the others are coarse */
    STN_UNCLEAR_MISFIT,     /* even the best fit leaves a large part of the signal */
    STN_UNCLEAR_FEW_SWINGS, /* without a reversal, dry friction looks like a shifted centre */
    STN_UNCLEAR_ALIKE,      /* the models fit about equally well */
    STN_UNCLEAR_FEW_ROWS,   /* they differ, but by no more than chance allows */
    STN_UNCLEAR_DRIFT,      /* a changing frequency explains more than the choice of friction does */
} StnUnclearReason;

/* In the units of the samples. Time counts from the first. */
typedef struct {
    StnFreeOscillator oscillator;
    double rms;
    StnEstimate omega, rate, centre;
    StnEstimate deceleration; /* F_c/m = ω² threshold */
} StnDecayModel;

typedef struct {
    StnDecayModel models[STN_DECAY_MODELS];
    StnDecayVerdict verdict;
    StnUnclearReason reason;

    double signal;    /* the standard deviation of the samples */
    double pattern;   /* the correlation of the combined fit's neighbouring residuals: 0 for noise, near 1 for misfit */
    double repeated;  /* the share of the time steps that are 0 */
    double drift;     /* the relative change of the frequency over the samples, if it is let change evenly */
    double drift_rms; /* what the combined fit then leaves */
} StnDecayFit;

/* The times are sorted. STN_INVALID for too few rows, if every time or every value is the same, or if their squares
 * overflow. */
StnStatus stn_decay_fit(StnSamples samples, const StnMonitor *monitor, StnDecayFit *fit);

/* That of the verdict, or the combined one if it is unclear. */
static inline const StnDecayModel *stn_decay_chosen(const StnDecayFit *fit) {
    return &fit->models[fit->verdict == STN_DECAY_UNCLEAR ? STN_DECAY_BOTH : fit->verdict];
}

/* Sets the verdict and its reason from the rest, for so many rows over this time. */
void stn_decay_judge(StnDecayFit *fit, size_t rows, double duration);
/* Whether the residuals are misfit more than noise; whether a changing frequency removes much of them; and whether
 * the combined fit is better than the verdict's by more than chance. */
bool stn_decay_has_pattern(const StnDecayFit *fit);
bool stn_decay_has_drift(const StnDecayFit *fit, size_t rows);
bool stn_decay_has_trace_of_other(const StnDecayFit *fit, size_t rows);

/* The row at which the free decay seems to begin, after a rest, a hold or a drive. The times rise, by and large. */
size_t stn_decay_release(StnSamples samples);
