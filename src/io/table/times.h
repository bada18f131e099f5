/* Turns a column of dates and times into seconds. What one cell leaves open, the whole column mostly settles. */
#pragma once

#include "io/table/clock.h"
#include "io/table/table.h"

/* What is noted of a column's cells beside their values, which are each StnClock's nanoseconds until the end. */
typedef struct {
    GArray *dates;    /* the date wherever it changes, with the row; NULL if there is none */
    unsigned forms;   /* a bit for each StnTimeForm that occurs */
    StnSlice example; /* the first cell with a new date, or else the very first */
    size_t line;      /* of the example */
} StnTimes;

void stn_times_add(StnTimes *self, size_t row, const StnClock *clock, StnSlice text, size_t line);
/* Where `other` has dates alone and `self` has times alone, moves the dates over and gives true. */
bool stn_times_take_dates(StnTimes *self, StnTimes *other);
/* Whether all cells have one and the same date, and no time. */
bool stn_times_is_one_date(const StnTimes *self);
/* Makes the values seconds since the first. Sets the column's unit, and its ambiguity if it has one. */
void stn_times_convert(const StnTimes *self, StnColumn *column, size_t row_count);
/* Where a converted clock is too coarse for its rows, but they come at a steady rate, gives each row its own time.
 * False if nothing was changed. */
bool stn_times_spread_rows(StnColumn *column);
void stn_times_clear(StnTimes *self);

/* Gives the unit "d" to a column of plain numbers that are a spreadsheet's day numbers, such as 45747.5, or an
 * ambiguity if they may be. */
void stn_times_find_day_numbers(StnColumn *column, size_t row_count);
