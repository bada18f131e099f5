/* Logs that name each value where it stands: "t=1.2, x=3", "Time: 12 ms  Angle: 4.5 deg", {"t": 1.2, "x": 3}. */
#pragma once

#include "io/table/lines.h"

#define STN_MAX_LABELS 64

typedef struct {
    StnSlice text; /* empty for a value that has no label */
    int repeat;    /* how often the same text came earlier in its line */
    size_t lines;  /* that have it */
} StnValueLabel;

typedef struct {
    StnValueLabel at[STN_MAX_LABELS];
    int count;
} StnLabels;

/* The labels that are common in some lines, in order. Each is then a column. */
void stn_labels_gather(StnLabels *self, const StnTextLine *lines, size_t count);
/* A cell for each label. Values under other labels come after those. */
void stn_labels_split(const StnLabels *self, StnSlice text, StnCells *cells);
