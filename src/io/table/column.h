/* A column while its cells come in. */
#pragma once

#include "io/table/cell.h"
#include "io/table/report.h"
#include "io/table/times.h"

typedef struct {
    StnColumn column;
    size_t length, room; /* of its values */
    StnSlice unit;       /* the last that was accepted beside a number */
    StnTimes times;
    StnWarningTally unread;
} StnColumnBuilder;

/* Rows must not fall. Those that are passed over have no number. */
void stn_column_builder_put(StnColumnBuilder *self, size_t row, const StnCell *cell, StnSlice text, size_t line);
void stn_column_builder_clear(StnColumnBuilder *self);

/* Moves an array's columns, with their warnings, into a table that knows its row count. They have no labels yet. */
void stn_columns_finish(GArray *builders, StnTable *table);
void stn_columns_label(StnTable *table);
