/* What one cell of a table holds. */
#pragma once

#include "io/table/clock.h"

typedef enum {
    STN_CELL_EMPTY, /* or a sign for a missing value, such as NaN or a dash */
    STN_CELL_NUMBER,
    STN_CELL_CLOCK, /* a time, perhaps with its date */
    STN_CELL_DATE,  /* with no time; it makes no row by itself, since titles have dates too */
    STN_CELL_TEXT,
} StnCellKind;

typedef struct {
    StnCellKind kind;
    double number; /* finite, and correctly rounded */
    StnSlice unit; /* typed after the number; mostly empty */
    StnClock clock;
} StnCell;

/* `text` is trimmed. The other one of point and comma may group thousands, as may a blank or an apostrophe. */
StnCell stn_cell_read(StnSlice text, char decimal_mark);
/* With whichever mark gives a number. */
StnCellKind stn_cell_kind(StnSlice text);

static inline bool stn_cell_is_value(StnCellKind kind) {
    return kind == STN_CELL_NUMBER || kind == STN_CELL_CLOCK;
}
