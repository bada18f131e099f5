/* Makes a record from the chosen columns of a table. */
#pragma once

#include "io/table/table.h"
#include "io/table/units.h"
#include "study/fit/analysis.h"

/* By the roles of a kind of fit. */
typedef struct {
    int columns[STN_MAX_ROLES];          /* from 0; −1 leaves an optional role empty */
    const StnUnit *units[STN_MAX_ROLES]; /* what the numbers are in; NULL for what the file says */
} StnColumnChoice;

bool stn_role_takes(const StnRole *role, const StnUnit *unit);

/* Copies the rows that have numbers in the first two columns, and refuses a choice that has none. The record and its
 * errors call the table `shown_name`. */
StnRecord *stn_record_from_table(const StnFitKind *kind, const StnTable *table, const StnColumnChoice *choice,
                                 const char *shown_name, GError **error);
