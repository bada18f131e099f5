/* How a table is written, as a sample of its lines shows: their start, and some from all through the rest. */
#pragma once

#include "io/table/labels.h"

typedef struct {
    char separator;
    StnLabels labels;              /* if there are any, they part the cells and the separator does not */
    bool stamped;                  /* lines start with a serial monitor's time, which becomes the first column */
    int usual_count, usual_filled; /* of the cells of a row; see StnCells */
    int widest;                    /* count that is not rare */
    int first_value_cell;          /* the first that mostly has a number, a time or a date */
    bool starts_with_date;         /* that cell often has a date or a time */
    char decimal_mark;
    char marks[STN_MAX_TABLE_COLUMNS + 1]; /* the decimal mark of each cell, for the few files that mix them */
    bool only_whole_numbers;
} StnDialect;

/* After an error, *error_place is the place in the text that it is about, or NULL. */
bool stn_dialect_find(StnDialect *self, StnSlice text, const StnTableOptions *options, const char **error_place,
                      GError **error);
void stn_dialect_split(const StnDialect *self, StnSlice text, StnCells *cells);
