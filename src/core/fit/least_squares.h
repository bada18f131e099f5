/* Fits a curve to samples by the method of Levenberg and Marquardt. */
#pragma once

#include "core/fit/monitor.h"
#include "core/fit/nonlinear.h"

#define STN_FORMULA_PARAMS 9

typedef struct {
    const double *x, *y;
    size_t count;
} StnSamples;

/* A value, and one standard deviation of it. Either is NaN if there is none. */
typedef struct {
    double value, uncertainty;
} StnEstimate;

/* A curve is evaluated in batches of samples, in their order, and each batch gets the same one of these. */
typedef struct {
    const void *context;
    const double *params;
    StnSwingState reached; /* for a curve that is integrated */
} StnEvaluation;

/* Derivatives are differences, so each parameter is scaled to make a change of 1 a large one. */
typedef struct {
    void (*evaluate)(StnEvaluation *call, const double *x, size_t count, double *y);
    StnSet free, never_negative;
    const void *context; /* optional */
} StnFormula;

typedef struct {
    double params[STN_FORMULA_PARAMS];
    double squares; /* the sum of the squared residuals; infinite where the curve is not finite */
} StnSolution;

/* A monitor, with how far the work has come. Once cancelled, the functions below return at once. */
typedef struct {
    const StnMonitor *monitor;
    double share;
    bool cancelled;
} StnFitProgress;

double stn_formula_squares(const StnFormula *formula, const double *params, StnSamples samples);
/* Goes downhill from `params`, for at most so many steps. */
StnSolution stn_formula_fit(const StnFormula *formula, const double *params, StnSamples samples, int steps,
                            StnFitProgress *progress);

/* Two estimates of the parameters' covariance. */
typedef struct {
    double plain[STN_FORMULA_PARAMS][STN_FORMULA_PARAMS];  /* for independent errors of one size */
    double robust[STN_FORMULA_PARAMS][STN_FORMULA_PARAMS]; /* from the scatter between stretches of the samples */
} StnCovariance;

/* NaN if the samples do not determine the parameters. */
StnCovariance stn_formula_covariance(const StnFormula *formula, const StnSolution *solution, StnSamples samples,
                                     StnFitProgress *progress);
/* The uncertainty of a quantity with these derivatives by the parameters: the larger of the two estimates. */
double stn_covariance_spread(const StnCovariance *self, const double *derivatives);

/* Solves a x = b in place of b, for the first `size` rows of a symmetric matrix. False unless it is positive. */
bool stn_solve_symmetric(double a[STN_FORMULA_PARAMS][STN_FORMULA_PARAMS], double *b, int size);
