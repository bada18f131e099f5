/* How a table is written, as a sample of its lines shows: their start, and some from all through the rest. */
#pragma once

#include "io/table/labels.h"

typedef struct {
    char separator;
    StnLabels labels;              /* if there are any, they part the cells and the separator does not */
    bool stamped;                  /* lines start with a serial monitor's time, which becomes the first column */
    int usual_count, usual_filled; /* of the cells of a row; see StnCells */
    int widest;                    /* count that is not rare */
    int lead;                      /* the first cell that mostly has a number */
    char decimal_mark;
    char marks[STN_MAX_TABLE_COLUMNS + 1]; /* the decimal mark of each cell, for the few files that mix them */
    bool only_whole_numbers;
    StnSlice doubtful; /* a number such as 1.234, if nothing but custom says what its mark means */
} StnDialect;

/* After an error, *blamed is the place in the text that it is about, or NULL. */
bool stn_dialect_find(StnDialect *self, StnSlice text, const StnTableOptions *options, const char **blamed,
                      GError **error);
void stn_dialect_split(const StnDialect *self, StnSlice text, StnCells *cells);
