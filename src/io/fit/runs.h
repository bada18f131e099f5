/* Finds the runs of a table: the same experiment, repeated in further columns. */
#pragma once

#include "io/fit/record.h"

typedef struct {
    StnColumnChoice columns[STN_MAX_RUNS]; /* from left to right */
    int count;
    int chosen; /* the one that they were found from */
} StnTableRuns;

/* The runs whose columns correspond to the chosen ones. There is always at least that one. */
void stn_runs_find(const StnTable *table, const StnColumnChoice *choice, StnTableRuns *runs);

/* Appends a table's record to a request, which then owns it. The first also brings the table's other runs. */
bool stn_fit_request_add(StnFitRequest *request, const StnTable *table, const StnColumnChoice *choice,
                         const char *shown_name, GError **error);
