/* The worker that makes records of the chosen columns, and fits them. */
#pragma once

#include "app/state/importer.h"
#include "io/fit/guess.h"

/* A job, which comes back as its results. Each has all that is known so far. */
typedef struct {
    unsigned job_number;
    GPtrArray *sources; /* with their tables; NULL asks for nothing, and so only cancels */
    StnFitChoice choice;

    StnRecord *record; /* of the first source; the choice then has its span */
    double share;
    StnAnalysis *analysis; /* the last result has this or the error */
    GError *error;
} StnFitting;

extern const StnWorkerKind stn_fitter_kind;

void stn_fitting_free(StnFitting *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StnFitting, stn_fitting_free)
