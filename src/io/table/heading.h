/* The name, unit and run in a column's heading. */
#pragma once

#include "io/table/slice.h"
#include "io/table/table.h"

/* Sets the heading, name, unit and run of a column that has none, from "Time (s) Run #1", "Latest: x [m]", "t / s",
 * "time_ms" and the like. */
void stn_heading_read(StnSlice text, StnColumn *column);
/* A cell of a row of units, without its brackets. *sure says whether it can hardly be anything else. */
char *stn_heading_bare_unit(StnSlice text, bool *sure);
void stn_column_set_unit(StnColumn *column, const char *unit);
/* Frees the texts and the values. */
void stn_column_clear(StnColumn *column);
