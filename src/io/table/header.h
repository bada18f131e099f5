/* Which of the lines above some rows name their columns. */
#pragma once

#include "io/table/lines.h"

/* The header is sought in so many lines of text above the rows. */
#define STN_HEADER_REACH 12

typedef struct {
    GArray *columns;              /* of StnColumn, with their texts but for the label; empty if there is no header */
    int filled;                   /* the count of them without nameless ones at the end */
    StnTextLine names;            /* its number is 0 if there is no header */
    size_t units_line, runs_line; /* 0 for none */
    bool convincing;              /* it names a time or a known unit, which stray text would not */
} StnHeader;

/* `above` has the nearest line last, and `row` is the first row. */
StnHeader stn_header_find(const StnTextLine *above, int count, const StnCells *row, char separator);
void stn_header_clear(StnHeader *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(StnHeader, stn_header_clear)
