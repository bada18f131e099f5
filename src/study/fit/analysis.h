/* Fits of measured data. A kind of fit is a table, and an analysis is what it makes of some records. An analysis never
 * changes once made, so threads may share it. */
#pragma once

#include "core/fit/monitor.h"
#include "study/fit/record.h"
#include "study/fit/traits.h"
#include "study/study.h"

#define STN_MAX_RECORDS 128
#define STN_MAX_RUNS 1000 /* as many as a table may have columns */
#define STN_MAX_FIT_OPTIONS 8
#define STN_MAX_FIT_RESULTS 32
#define STN_WHOLE_SPAN ((StnRange){-INFINITY, INFINITY})

typedef struct StnAnalysis StnAnalysis;
typedef struct StnSheet StnSheet;
typedef void (*StnRowTaker)(void *data, const double *row, int count);

/* What a column stands for. */
typedef struct {
    const char *name; /* public */
    const char *title;
    const char *si_unit; /* that its own unit must convert to; NULL if any will do */
    bool apart;          /* its rows are not those of the first two roles */
    const char *symbol;  /* for an axis whose column has no name */
    StnSet never;        /* the quantities, of stn_column_quantity, that cannot stand for it */
    /* How well a column suits it. An optional role stays empty unless that is above 0. */
    int (*rate)(const StnColumnTraits *column);
    /* Optional. Whether a column is to be preferred to an earlier one that rates the same. */
    bool (*beats)(const StnColumnTraits *rival, const StnColumnTraits *holder);
    /* Optional, for the ordinate. Whether a column only says again what this abscissa does. */
    bool (*repeats)(const StnColumnTraits *column, const StnColumnTraits *abscissa);
    /* Optional, for an optional role. Whether a column may be taken beside this ordinate. */
    bool (*goes_with)(const StnColumnTraits *column, const StnColumnTraits *ordinate);
} StnRole;

/* Texts are marked with N_(), and translated by whoever shows them. */
typedef struct {
    const char *name; /* public */
    const char *title;
    const char *summary;  /* one line */
    const StnRole *roles; /* those after STN_ORDINATE are optional */
    int role_count;
    int span_role;           /* the span is along this role, or counts rows from 1 in a record that lacks it */
    const StnParam *options; /* in SI units. One whose `initial` is NaN may be left out, and is then NaN */
    int option_count;
    bool takes_several;          /* records */
    const char *const *averaged; /* the results that are averaged over runs, the main one first; ends with NULL */
    /* How likely a table is of this kind, given the columns that its first two roles would take. 0 for not at all. */
    int (*rate)(const StnColumnTraits *abscissa, const StnColumnTraits *ordinate);

    /* For analysis.c and sheet.c. */
    StnStatus (*analyse)(StnAnalysis *analysis, const StnMonitor *monitor);
    void (*free_fit)(void *fit);
    void (*plan_sheet)(const StnAnalysis *analysis, StnSheet *sheet);
    void (*list)(const StnAnalysis *analysis, StnRowTaker take_row, void *data); /* the first two roles, and more */
    const char *listed; /* the public names of those further columns, with commas between */
    double (*suggest_start)(const StnRecord *record); /* optional */
} StnFitKind;

/* A plain value, which borrows its records. */
typedef struct {
    const StnFitKind *kind;
    StnRecord *records[STN_MAX_RECORDS]; /* the first is the one that is drawn and reported in full */
    int record_count;
    StnRange span;        /* the rows to use of each record, in the file's unit, both ends included */
    bool automatic_start; /* each run's span starts where stn_fit_span suggests */
    double options[STN_MAX_FIT_OPTIONS];
    StnRecord *runs[STN_MAX_RUNS]; /* all of the first record's table, itself among them; none if it is the only one */
    int run_count;
} StnFitRequest;

/* With no record yet, the whole span and the options' defaults. */
StnFitRequest stn_fit_request(const StnFitKind *kind);
/* The least and the greatest value that a span can hold of this record. */
StnRange stn_fit_whole_span(const StnFitKind *kind, const StnRecord *record);
/* The span to fit of its first record. An automatic start leaves out a pull, a hold or a drive before a decay, and
 * takes some 10 ms for a million rows. */
StnRange stn_fit_span(const StnFitRequest *request);
/* Drops the references of a request that owns its records and runs. */
void stn_fit_request_clear(StnFitRequest *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(StnFitRequest, stn_fit_request_clear)

/* Translated mathtext: the ordinate's value farthest from 0 within a span, and its mean there. Empty without rows. */
StnLabel stn_fit_span_summary(const StnFitKind *kind, const StnRecord *record, StnRange span);

/* A result. */
typedef struct {
    char name[32];       /* public */
    const char *title;   /* N_() */
    const char *symbol;  /* optional */
    double value;        /* NaN if there is none */
    double uncertainty;  /* one standard deviation; NaN if there is none */
    double compared_to;  /* if not 0, it is shown with the prefix that suits this value */
    const StnWord *word; /* if the result is a word */
    StnLabel unit;       /* mathtext; empty for a pure number, and where the file names no unit */
    bool in_file_units;  /* otherwise in SI units */
    bool minor;          /* left out of the sheet */
} StnFitResult;

/* Translated mathtext, with its uncertainty and unit: "(3.333 ± 0.002) rad/s". */
StnLabel stn_fit_result_text(const StnFitResult *result);

struct StnAnalysis {
    StnFitRequest request; /* holds a reference to each record and run. Its span is the one that was used */
    char *refusal;         /* one translated sentence of plain text if there is no fit, and then nothing below is set */
    StnHeadline headline;
    StnFitResult results[STN_MAX_FIT_RESULTS];
    int result_count;
    GPtrArray *warnings; /* translated sentences of plain text; never NULL */
    StnSet unitless;     /* the roles whose unit a warning asks for */
    void *fit;           /* the kind's own */
};

/* Takes up to seconds, so not for the main thread. `monitor` may be NULL. Gives NULL only if it was cancelled. */
StnAnalysis *stn_analysis_new(const StnFitRequest *request, const StnMonitor *monitor);
StnAnalysis *stn_analysis_ref(StnAnalysis *self);
void stn_analysis_unref(StnAnalysis *self); /* NULL is fine */
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StnAnalysis, stn_analysis_unref)

/* For the kinds. Both take a translated sentence of plain text. */
void stn_analysis_warn(StnAnalysis *self, const char *format, ...) G_GNUC_PRINTF(2, 3);
void stn_analysis_ask_for_unit(StnAnalysis *self, int role, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* NULL if it has no result of that name. */
const StnFitResult *stn_analysis_find(const StnAnalysis *self, const char *name);

/* A fit as a model of a lab, and how the first record's abscissa and ordinate lie under that lab's curve:
 * lab's value = (file's value − shift) × scale. */
typedef struct {
    StnModel model;
    int x_series, y_series; /* rows of the lab's series; x is −1 for time */
    StnPoint shift, scale;
    bool integrated; /* the ordinate is then the slope in time of the lab's series, */
    double initial;  /* which has this value at 0 */
    double end;      /* s: over time, the rows from 0 until then are kept */
} StnAdoption;
