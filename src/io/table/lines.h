/* The lines of a table's text, and their cells. */
#pragma once

#include "io/table/slice.h"
#include "io/table/table.h"

typedef struct {
    StnSlice text;  /* without its end, its stamp, and brackets or quotes around the whole */
    StnSlice stamp; /* the time that a serial monitor puts first, as in "12:01:02.345 -> "; mostly empty */
    size_t number;  /* from 1 */
} StnTextLine;

typedef struct {
    StnSlice rest;
    size_t passed; /* lines */
} StnLineReader;

/* False at the end. A line goes on while a quoted cell does. */
bool stn_line_reader_next(StnLineReader *self, StnTextLine *line);

/* It has nothing, or only separators. */
bool stn_line_is_blank(StnSlice text);
/* A row of dashes or the like. */
bool stn_line_is_rule(StnSlice text);
/* Moves the start past the sign of a comment, if there is one. */
bool stn_line_take_comment_sign(StnSlice *text);

typedef struct {
    int count;                              /* stops at one more than a table may have */
    int filled;                             /* the count without empty cells at the end */
    StnSlice at[STN_MAX_TABLE_COLUMNS + 1]; /* trimmed, and without their quotes */
} StnCells;

void stn_cells_split(StnCells *self, StnSlice text, char separator);
void stn_cells_add(StnCells *self, StnSlice cell);

static inline StnSlice stn_cells_get(const StnCells *self, int index) {
    return index < self->count ? self->at[index] : (StnSlice){0};
}
