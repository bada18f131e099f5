/* Linear least squares for values whose errors walk at random, beside their noise:
 *
 *     value = level + Σ coefficient × term + walk + noise
 *
 * The ratio of the walk to the noise is not known, so the results are means over it, weighed by its likelihood. */
#pragma once

#include "core/fit/least_squares.h"

#define STN_WALK_TERMS 4

typedef struct {
    double value, terms[STN_WALK_TERMS];
    double noise, step; /* the variances of the noise and of the walk since the row before, each up to a factor */
    bool midway;        /* the value is the mean of the walk before and after a step */
} StnWalkRow;

/* A term that is not used has the coefficient 0. */
typedef struct {
    StnEstimate coefficients[STN_WALK_TERMS];
    double chances[STN_WALK_TERMS]; /* that a coefficient of 0 would come out so far from it */
} StnWalkFit;

/* There are at least four more rows than terms. All is NaN if they do not determine the coefficients. */
StnWalkFit stn_walk_fit(const StnWalkRow *rows, size_t count, StnSet used);
