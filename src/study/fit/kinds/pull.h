/* A force sensor drags a block, or a tribometer slides one way: the static and the kinetic friction. */
#pragma once

#include "core/fit/pull.h"
#include "study/fit/kind.h"

extern const StnFitKind stn_pull_kind;

typedef struct {
    StnRows rows;   /* in order of time */
    StnPullFit fit; /* in the file's units */
    double seconds; /* in the unit of the times; NaN if that is not known */
    double load;    /* N; NaN if it is not known */
} StnPullAnalysis;
