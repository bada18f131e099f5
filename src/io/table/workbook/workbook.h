/* The tables in a zip file: the sheets of an .xlsx or .ods workbook, or the text files that a phone exports. */
#pragma once

#include "io/table/table.h"

/* A sheet becomes the text that saving it with tabs would give, with a line for each row. So one reader finds the
 * header and the runs of both, and its line numbers are the sheet's row numbers. */
typedef struct {
    char *name; /* plain UTF-8 on one line */
    GBytes *text;
    bool from_cells;    /* it is a sheet, in UTF-8, and not a text file */
    char separator;     /* a tab if the sheet has several columns, or else 0 */
    bool lacks_results; /* it has formulas that were saved without their results */
} StnWorksheet;

/* Gives the StnWorksheet of all that are not empty, in the file's order. There is at least one. Errors call the file
 * `name`. Of the options, only the progress counts. */
GPtrArray *stn_workbook_read(GBytes *zip, const char *name, const StnTableOptions *options, GError **error);
