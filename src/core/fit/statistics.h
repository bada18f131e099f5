/* Summaries of samples. */
#pragma once

#include "core/fit/least_squares.h"

typedef struct {
    double min, max;
} StnExtent;

/* These take at least one value. */
StnExtent stn_extent(const double *values, size_t count);
/* The same without the outermost hundredth on each side, so that a stray value does not count. */
StnExtent stn_usual_extent(const double *values, size_t count);
double stn_median(const double *values, size_t count);
/* The standard deviation of normal noise that has the same median distance from `centre`. */
double stn_median_spread(const double *values, size_t count, double centre);
/* With its standard error. */
StnEstimate stn_mean(const double *values, size_t count);
/* The same value, in half the time. */
double stn_mean_value(const double *values, size_t count);
/* The same for values in order of time. Their error is no less than the scatter between stretches of them gives. */
StnEstimate stn_series_mean(const double *values, size_t count);
/* The standard deviation of independent noise on a smooth signal; 0 if there are too few values to tell. */
double stn_noise(const double *values, size_t count);

/* The chance that Student's t with so many degrees of freedom, at least 1, is farther from 0 than this. */
double stn_student_tail(double t, size_t freedom);

/* y = intercept + slope x, by least squares. The slope is NaN if every x is the same. */
typedef struct {
    StnEstimate slope;
    StnEstimate intercept;
    double rms;
} StnLineFit;

StnLineFit stn_fit_line(StnSamples samples);

/* Copies `count` of the samples, which must have that many, into x and y: one from each of as many equal stretches,
 * at uneven places so that no frequency is aliased. */
StnSamples stn_thin(StnSamples samples, size_t count, double *x, double *y);
/* The same even spread of numbers from 0 to 1 on every machine. */
double stn_scatter(uint64_t index);
