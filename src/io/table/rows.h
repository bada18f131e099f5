/* The one pass through a table's lines, which sorts them into header, rows and the rest. */
#pragma once

#include "io/table/dialect.h"

/* Fills an empty table, which may be left with too few columns. After an error, *error_place is as for the dialect. */
bool stn_rows_read(StnTable *table, StnSlice text, const StnDialect *dialect, const StnTableOptions *options,
                   const char **error_place, GError **error);
