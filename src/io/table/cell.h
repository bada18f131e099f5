/* What one cell of a table holds. */
#pragma once

#include "io/table/slice.h"

typedef enum {
    STN_CELL_EMPTY, /* or a sign for a missing value, such as NaN or a dash */
    STN_CELL_NUMBER,
    STN_CELL_CLOCK,
    STN_CELL_TEXT,
} StnCellKind;

typedef struct {
    gint64 nanoseconds; /* since midnight */
    StnSlice date;      /* as typed; may be empty */
    enum { STN_CLOCK_WHOLE, STN_CLOCK_NO_HOURS, STN_CLOCK_UNSURE /* "12:30", taken to have no hours */ } form;
} StnClock;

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
