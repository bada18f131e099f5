/* Records and analyses for tests. */
#pragma once

#include "study/fit/analysis.h"
#include "study/fit/kinds/registry.h"
#include "support/samples.h"

/* Copies values that are in SI units into a role, in a unit of `factor` times `si_unit`, which may be NULL. */
void stn_test_fill(StnRecord *record, int role, const double *values, const char *unit, const char *si_unit,
                   double factor);
/* Times in ms and positions in cm. */
StnRecord *stn_test_decay_record(const StnTestData *data);
/* A run of the contact lab at 400 rows a period, for a kind of fit, in nm, µN and s. */
StnRecord *stn_test_contact_record(const char *kind, const char *settings);
/* The example of a kind that the window offers, with its columns guessed. */
StnRecord *stn_test_example_record(const StnFitKind *kind);

/* With options such as "radius=50e-6 poisson=0.34", which may be empty. */
StnFitRequest stn_test_request(const char *kind, StnRecord *record, const char *options);
/* Fails the test if it is refused. */
StnAnalysis *stn_test_analyse(StnFitRequest request);
double stn_test_fit_result(const StnAnalysis *analysis, const char *name);
