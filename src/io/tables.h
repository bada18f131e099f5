/* A run as text for other programs: public names, and numbers with a point that read back exactly. */
#pragma once

#include <stdio.h>

#include "core/run.h"
#include "plot/text/format.h"

#define STN_MAX_SAMPLES 10000000

typedef struct {
    const StnRun *run;
    size_t samples;                 /* of a series: from 2 to STN_MAX_SAMPLES */
    void (*progress)(double share); /* optional */
} StnRunTable;

/* A number, a word or "none". */
StnLabel stn_result_text(const StnRun *run, int row);

/* These are StnWriters of an StnRunTable. */
void stn_table_write_results(FILE *stream, const void *table); /* name=value lines */
void stn_table_write_series(FILE *stream, const void *table);  /* CSV at even times, both ends included */
void stn_table_write_events(FILE *stream, const void *table);  /* CSV with the state just after each event */
