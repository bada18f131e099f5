/* A free decay: which friction damps it? */
#pragma once

#include "core/fit/decay.h"
#include "study/fit/kind.h"

extern const StnFitKind stn_decay_kind;

/* The spring models, and then the best of all. */
enum { STN_DECAY_BEST = STN_DECAY_MODELS, STN_DECAY_CURVES };

/* In the file's units. */
typedef struct {
    StnRows rows; /* in order of time */
    StnDecayFit fit;
    double *fitted[STN_DECAY_CURVES]; /* at each row */
    double seconds;                   /* in the unit of the times; NaN if that is not known */
} StnDecayAnalysis;
