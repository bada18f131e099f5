/* A free decay: dry friction, viscous damping or both? */
#pragma once

#include "core/fit/decay.h"
#include "study/fit/kind.h"

extern const StnFitKind stn_decay_kind;

/* In the file's units. */
typedef struct {
    StnRows rows; /* in order of time */
    StnDecayFit fit;
    double *residuals[STN_DECAY_MODELS];
} StnDecayAnalysis;

/* By StnDecayVerdict. */
extern const StnWord stn_decay_verdicts[];
