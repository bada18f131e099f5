/* Simulated classroom experiments, each with random values and noise. The motions come from the labs' solvers, or from
 * small Runge–Kutta steps, and so share no code with the fits. */
#pragma once

#include "records.h"

enum { STN_TEST_MOST_TRUTHS = 4 };

typedef struct {
    StnRecord *record;
    StnLabel options;    /* as stn_test_request takes them */
    const char *verdict; /* NULL for a kind that has none */
    struct {
        const char *name;
        double value;
    } truths[STN_TEST_MOST_TRUTHS];
} StnTestExperiment;

typedef struct {
    const char *name, *kind;
    StnTestExperiment (*simulate)(GRand *random);
    bool unlike_lab;  /* it has something that no lab has */
    bool may_decline; /* some records leave it in doubt, so up to a tenth may be unclear or lack a result */
} StnTestApparatus;

extern const StnTestApparatus stn_test_apparatuses[];
extern const int stn_test_apparatus_count;

/* With the options of the experiment, and the automatic start. Fails the test if it is refused. */
StnAnalysis *stn_test_fit_experiment(const StnTestApparatus *apparatus, const StnTestExperiment *experiment);
