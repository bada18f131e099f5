/* What the reader tells about a table's lines: which it skipped, and what it doubts. */
#pragma once

#include "io/table/slice.h"
#include "io/table/table.h"

typedef enum { STN_SKIP_PREAMBLE, STN_SKIP_COMMENT, STN_SKIP_RULE, STN_SKIP_TEXT, STN_SKIP_MISFIT } StnSkipReason;

typedef enum {
    STN_DOUBT_TEXT,   /* a line of text among the rows */
    STN_DOUBT_NO_ROW, /* a line with numbers, which is not like the rows */
    STN_DOUBT_LONG_ROW,
    STN_DOUBT_SHORT_ROW,
    STN_DOUBT_EXTRA_CELL,
    STN_DOUBT_CELL,   /* no number, in a column that has some */
    STN_DOUBT_HEADER, /* it is narrower than the rows */
    STN_DOUBT_MARK,
    STN_DOUBT_NO_HOURS,
    STN_DOUBT_DATE,
    STN_DOUBT_NEXT_TABLE,
    STN_DOUBT_RESTART,
    STN_DOUBT_COUNT,
} StnDoubtKind;

/* The first case of a kind, and how many there are. */
typedef struct {
    size_t line, count;
    StnSlice example;
} StnDoubt;

static inline void stn_doubt_note(StnDoubt *self, size_t line, StnSlice example) {
    if (self->count++ == 0)
        *self = (StnDoubt){line, 1, example};
}

/* Lines may come in any order. */
void stn_account_skip(StnTable *table, size_t line, StnSkipReason reason);
/* Does nothing if there was no case. */
void stn_account_warn(StnTable *table, StnDoubtKind kind, const StnDoubt *doubt);
/* A sentence with the excerpt in place of its %s. The caller frees it. */
char *stn_account_sentence(const char *sentence, StnSlice example);
