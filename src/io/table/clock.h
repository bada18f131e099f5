/* Dates and times of day, as they stand in a cell. */
#pragma once

#include "io/table/slice.h"

/* The orders in which 01/02/03 may be meant. */
typedef enum { STN_DAY_FIRST, STN_MONTH_FIRST, STN_YEAR_FIRST, STN_DATE_ORDER_COUNT } StnDateOrder;

/* GLib's number of the day under each order, or 0 where that order gives no date. If the spelling leaves no doubt, the
 * three are equal. */
typedef struct {
    guint32 days[STN_DATE_ORDER_COUNT];
} StnDate;

typedef enum {
    STN_TIME_NONE,       /* a date alone */
    STN_TIME_WITH_HOURS, /* 16:15:58, 4:15 PM */
    STN_TIME_NO_HOURS,   /* 15:58.1 */
    STN_TIME_TWO_FIELDS, /* 15:58, which is counted as minutes and seconds until its column shows otherwise */
} StnTimeForm;

typedef struct {
    StnDate date; /* all 0 if there is none */
    StnTimeForm form;
    double nanoseconds; /* since midnight, in UTC if a zone is given; a whole number, so that differences are exact */
} StnClock;

/* `text` is trimmed. False if it is neither a date nor a time. */
bool stn_clock_read(StnSlice text, StnClock *clock);

static inline bool stn_date_is_set(StnDate date) {
    return date.days[STN_DAY_FIRST] > 0 || date.days[STN_MONTH_FIRST] > 0 || date.days[STN_YEAR_FIRST] > 0;
}
