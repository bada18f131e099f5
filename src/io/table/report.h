/* What the reader tells about a table's lines: which it skipped, and what it warns of. */
#pragma once

#include "io/table/slice.h"
#include "io/table/table.h"

typedef enum { STN_SKIP_PREAMBLE, STN_SKIP_COMMENT, STN_SKIP_RULE, STN_SKIP_TEXT, STN_SKIP_MISFIT } StnSkipReason;

typedef enum {
    STN_WARNING_TEXT,   /* a line of text among the rows */
    STN_WARNING_NO_ROW, /* a line with numbers, which is not like the rows */
    STN_WARNING_LONG_ROW,
    STN_WARNING_SHORT_ROW,
    STN_WARNING_EXTRA_CELL,
    STN_WARNING_CELL,   /* no number, in a column that has some */
    STN_WARNING_HEADER, /* it is narrower than the rows */
    STN_WARNING_COARSE_CLOCK,
    STN_WARNING_NEXT_TABLE,
    STN_WARNING_RESTART,
    STN_WARNING_COUNT,
} StnWarningKind;

/* The first case of a kind, and how many there are. */
typedef struct {
    size_t line, count;
    StnSlice example;
} StnWarningTally;

static inline void stn_tally_add(StnWarningTally *self, size_t line, StnSlice example) {
    if (self->count++ == 0)
        *self = (StnWarningTally){line, 1, example};
}

/* Lines may come in any order. */
void stn_report_skip(StnTable *table, size_t line, StnSkipReason reason);
/* Does nothing if there was no case. */
void stn_report_warn(StnTable *table, StnWarningKind kind, const StnWarningTally *tally);
/* A sentence with the excerpt in place of its %s. The caller frees it. */
char *stn_report_sentence(const char *sentence, StnSlice example);
/* The same, after the number of its line. */
char *stn_report_line(size_t line, const char *sentence, StnSlice example);
