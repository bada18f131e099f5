/* Fits a free decay with each kind of friction, and says which the data support. */
#pragma once

#include "core/fit/least_squares.h"
#include "core/fit/swings.h"

#define STN_DECAY_FEWEST_ROWS 12

/* The first three are the spring models. */
typedef enum {
    STN_DECAY_DRY,
    STN_DECAY_VISCOUS,
    STN_DECAY_BOTH,
    STN_DECAY_QUADRATIC,
    STN_DECAY_UNCLEAR
} StnDecayVerdict;
enum { STN_DECAY_MODELS = STN_DECAY_QUADRATIC };

/* A model's kinds of friction are a sum of these. */
enum {
    STN_WITH_DRY = 1,
    STN_WITH_VISCOUS = 2,
    STN_WITH_DRAG = 4,
    STN_WITH_BOTH = STN_WITH_DRY | STN_WITH_VISCOUS,
    STN_WITH_ALL = STN_WITH_BOTH | STN_WITH_DRAG,
};

typedef enum {
    STN_CLEAR,
    STN_UNCLEAR_TIMES,      /* most repeat, and the steps between the others are coarse */
    STN_UNCLEAR_MISFIT,     /* even the best fit leaves a large part of the signal */
    STN_UNCLEAR_FEW_SWINGS, /* without a reversal, dry friction looks like a shifted centre */
    STN_UNCLEAR_ALIKE,      /* the models fit about equally well */
    STN_UNCLEAR_FEW_ROWS,   /* they differ, but by no more than chance allows */
    STN_UNCLEAR_DRIFT,      /* a changing frequency explains more than the choice of friction does */
    STN_UNCLEAR_DRAG,       /* viscous damping fits no better than quadratic drag */
    STN_UNCLEAR_UNEVEN,     /* the friction varies too much to tell dry from viscous */
} StnUnclearReason;

/* What the samples are. */
typedef struct {
    StnSignal signal;
    bool may_be_angle, may_be_projected; /* how a pendulum would be seen in them; at least one holds */
} StnDecayView;

/* In the units of the samples. Time counts from the first. */
typedef struct {
    StnFreeOscillator oscillator;
    double rms;
    StnEstimate omega, rate, centre, drag;
    StnEstimate deceleration; /* F_c/m = ω² threshold */
    StnEstimate period;       /* of small swings */
    StnEstimate decrement;    /* ln of the ratio of the first turn to the third */
    StnEstimate quality;      /* of the viscous oscillator that has this decrement */
} StnDecayModel;

typedef struct {
    StnDecayModel springs[STN_DECAY_MODELS];
    StnDecayModel best;           /* that of the verdict; if that is unclear, one with both dry and viscous friction */
    int frictions;                /* of the best model */
    bool pendulum;                /* its restoring force is a pendulum's */
    bool from_envelope;           /* its friction is that of the amplitudes, which contradict the waveform's */
    bool checked_by_turns;        /* they have settled which kinds of friction act, and how surely */
    double rms[STN_WITH_ALL + 1]; /* with that force, by the kinds of friction; infinite for one that was not tried */
    double dry_share, viscous_share, drag_share; /* of the energy that the best model loses */
    double equivalent_rate; /* of the viscous damping that would take as much over the same swings */
    StnDecayVerdict verdict;
    StnUnclearReason reason;

    double signal;   /* the standard deviation of the samples */
    double pattern;  /* the correlation of the fullest model's neighbouring residuals: 0 for noise, near 1 for misfit */
    double repeated; /* the share of the time steps that are 0 */
    double drift;    /* the relative change of the frequency over the samples, if it is let change evenly too */
    double drift_rms; /* what the fullest model then leaves */
} StnDecayFit;

/* The times are sorted. STN_INVALID for too few rows, if every time or every value is the same, or if their squares
 * overflow. */
StnStatus stn_decay_fit(StnSamples samples, StnDecayView view, const StnMonitor *monitor, StnDecayFit *fit);
/* The model's signal at sorted times. The two arrays may be one. */
void stn_decay_sample(const StnFreeOscillator *oscillator, const double *times, size_t count, double *signal);

/* Whether the residuals are misfit more than noise; whether a changing frequency removes much of them; and whether
 * further kinds of friction improve on the verdict's by more than chance. */
bool stn_decay_has_pattern(const StnDecayFit *fit);
bool stn_decay_has_drift(const StnDecayFit *fit, size_t rows);
bool stn_decay_has_trace_of_other(const StnDecayFit *fit, size_t rows);

/* The row at which the free decay seems to begin, after a rest, a pull, a hold or a drive. The times rise, by and
 * large. */
size_t stn_decay_release(StnSamples samples);

/* How many rows come before the body is caught, which ends its swings much faster than friction has been doing. */
size_t stn_decay_free_rows(StnSamples samples);

/* The time and the height of each turn of a signal about its centre, for as long as they stand out of the noise. Both
 * arrays have room for as many as there are samples. Returns their number. */
size_t stn_decay_amplitudes(StnSamples samples, double centre, double omega, double *times, double *heights);
