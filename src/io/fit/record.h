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

/* All that the user chooses about a fit. */
typedef struct {
    const StnFitKind *kind;
    StnColumnChoice columns; /* of the first table, and of those that have its headings */
    StnRange span;
    bool span_is_own; /* or else it starts where the record suggests */
    double options[STN_MAX_FIT_OPTIONS];
} StnFitChoice;

/* With no record yet. */
StnFitRequest stn_fit_request_of_choice(const StnFitChoice *choice);
/* Whether the choice has its first two roles, and no column beyond the table's. */
bool stn_table_has_columns(const StnTable *table, const StnColumnChoice *choice);

bool stn_role_takes(const StnRole *role, const StnUnit *unit);
/* The unit that the file gives a column, or NULL. `role` is the one that it is to play, and may be NULL. */
const StnUnit *stn_column_unit(const StnColumn *column, const StnRole *role);
/* Those of its name, and of a text that stands in place of its unit. */
StnSet stn_column_meanings(const StnColumn *column);

/* Copies the rows that have numbers in the first two columns, and refuses a choice that has none. The record and its
 * errors call the table `shown_name`. */
StnRecord *stn_record_from_table(const StnFitKind *kind, const StnTable *table, const StnColumnChoice *choice,
                                 const char *shown_name, GError **error);
