/* Makes a table of a text: a file's, or that of a workbook's sheet. */
#pragma once

#include "io/table/table.h"

/* The text is UTF-8. `known_separator` is mostly 0, and counts only if the options have none. Errors call the table
 * `name`, which is fit to show. */
StnTable *stn_table_from_text(GBytes *bytes, const char *name, const StnTableOptions *options, char known_separator,
                              GError **error);
