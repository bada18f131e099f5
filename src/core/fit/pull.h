/* Reads the static and the kinetic friction off the force with which a block is pulled, in any consistent units. */
#pragma once

#include "core/fit/least_squares.h"

#define STN_PULL_FEWEST_ROWS 8

typedef enum { STN_PULL_STEADY, STN_PULL_STICK_SLIP, STN_PULL_UNCLEAR } StnPullVerdict;

typedef enum {
    STN_ZERO_KNOWN,   /* given, or read from a rest that is near 0 or comes at both ends */
    STN_ZERO_DISTANT, /* read from a rest far from 0, in which the string might have been taut */
    STN_ZERO_ASSUMED, /* 0, for want of a rest */
} StnPullZero;

typedef enum {
    STN_PEAK_SEEN,    /* or there is none to see */
    STN_PEAK_MISSED,  /* it may lie well above the rows on either side of it */
    STN_PEAK_CLIPPED, /* the sensor reached the end of its range */
} StnPullPeak;

/* Forces count from `zero`, and are positive. Rows include both ends. */
typedef struct {
    StnPullVerdict verdict;
    StnEstimate zero; /* what the sensor shows at rest; 0 if the record has no rest */
    StnPullZero zero_source;
    double sense;                   /* ±1: the sign of the pull in the record */
    int pulls;                      /* in the record. The rest is of the longest */
    size_t first, last;             /* its rows */
    size_t peak;                    /* the row at which it first breaks away */
    size_t slide_first, slide_last; /* the rows of which the kinetic force is the mean */
    /* Both forces are NaN if the verdict is unclear. */
    StnEstimate static_force; /* NaN if the block already slides in the first row, or the peak is not seen */
    StnPullPeak peak_state;
    StnEstimate kinetic_force;
    StnEstimate period; /* of stick–slip */
    StnEstimate trough; /* the mean force after a slip */
    size_t slips;
    double rise_rate; /* of the force while the block sticks; NaN if it never does */
    double scatter;   /* the standard deviation of the force while it slides */
} StnPullFit;

/* The times are sorted. The value of `zero` is NaN unless it is known. STN_INVALID if the force never stands out of its
 * noise. */
StnStatus stn_pull_fit(StnSamples samples, StnEstimate zero, StnPullFit *fit);
