/* A column while its cells come in. */
#pragma once

#include "io/table/account.h"
#include "io/table/cell.h"

typedef struct {
    StnColumn column;
    size_t length, room; /* of its values */
    StnSlice unit;       /* the last that was accepted beside a number */
    StnClock last;       /* of a column of clock times */
    gint64 origin;       /* the reading of the clock that stands for 0 s, in ns */
    StnDoubt unread, no_hours, new_date;
} StnGrowingColumn;

/* Rows must not fall. Those that are passed over have no number. */
void stn_column_put(StnGrowingColumn *self, size_t row, const StnCell *cell, StnSlice text, size_t line);
/* Adds it to a table that has room for it and knows its row count, with its label and its warnings. */
void stn_column_finish(StnGrowingColumn *self, StnTable *table);
