/* An audit holds the samples of one run after another against rules, and keeps each rule's worst case. */
#pragma once

#include <float.h>
#include <math.h>

#include "support/models.h"

/* The relative error of a closed form: some thirty operations, which may each lose three bits to a difference. */
#define STN_ROUNDING (256 * DBL_EPSILON)
/* Below this, a product of two values within the valid ranges may have lost digits to underflow. */
#define STN_UNDERFLOW 1e-140

typedef struct {
    double t;
    bool stuck;
    double series[STN_MAX_SERIES];
} StnSample;

typedef struct {
    const StnRun *run;
    const double *values;
    GArray *samples;              /* StnSample, in order of time: both ends of a piece, and some points within */
    double peaks[STN_MAX_SERIES]; /* the largest size of each series among them */
    GArray *rules;
} StnAudit;

StnAudit stn_audit_new(void);
/* Prints each rule's worst case if `verbose`, and fails the test if a rule was broken. */
void stn_audit_finish(StnAudit *audit, bool verbose);

/* Takes the samples of a run, to which the next rules apply. */
void stn_audit_take(StnAudit *audit, const StnRun *run);

#define STN_EACH_SAMPLE(audit, sample)                                                                                 \
    for (const StnSample *(sample) = stn_audit_first(audit); (sample) <= stn_audit_last(audit); (sample)++)

static inline const StnSample *stn_audit_first(const StnAudit *audit) {
    return &g_array_index(audit->samples, StnSample, 0);
}

static inline const StnSample *stn_audit_last(const StnAudit *audit) {
    return &g_array_index(audit->samples, StnSample, audit->samples->len - 1);
}

/* A rule is named by a string literal. NaN breaks any. */
void stn_audit_at_most(StnAudit *audit, const char *name, double excess, double allowed);
void stn_audit_near(StnAudit *audit, const char *name, double actual, double expected, double allowed);
void stn_audit_that(StnAudit *audit, const char *name, bool holds);

/* The rules of each lab. */
void stn_audit_ramp(StnAudit *audit);
void stn_audit_stack(StnAudit *audit);
void stn_audit_oscillator(StnAudit *audit);
void stn_audit_stickslip(StnAudit *audit);
void stn_audit_contact(StnAudit *audit);
void stn_audit_sphere(StnAudit *audit);
void stn_audit_top(StnAudit *audit);
void stn_audit_cylinder(StnAudit *audit);
void stn_audit_disc(StnAudit *audit);
