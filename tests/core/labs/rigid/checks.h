/* What the tests of the rigid bodies share. */
#pragma once

#include "core/labs/rigid/rigid.h"
#include "support/models.h"
#include "support/suite.h"

#define STN_TEST_MOST_STATES 8

typedef void (*StnTestRate)(const double *values, const double *y, double *rate);

/* Carries y over a time in equal classical Runge–Kutta steps: a second route, which shares no code with the labs. */
void stn_test_integrate(StnTestRate rate, const double *values, double *y, double time, int steps);

/* The defaults, with each real parameter anywhere on its slider. They go together. The top stays plain, and the
 * floor of the disc ideal. */
StnModel stn_test_slider_model(const StnLab *lab, guint32 seed);

/* Fails unless the sum of these series stays within a share of the largest of them. */
void stn_test_assert_constant(const StnRun *run, StnSet series, double tolerance);
