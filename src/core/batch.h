/* A run's series at many times at once. The numbers are those of single samples, but a lab may find them sooner. */
#pragma once

#include "core/run.h"

#define STN_BATCH_SIZE 64

/* Only `count` needs a first value. */
struct StnBatch {
    size_t count;
    double times[STN_BATCH_SIZE];
    size_t pieces[STN_BATCH_SIZE]; /* each time lies within its piece, the ends included */
    double series[STN_MAX_SERIES][STN_BATCH_SIZE];
};

/* Writes the wanted series at the batch's times. */
void stn_batch_sample(StnBatch *self, const StnRun *run, StnSet wanted);
/* The same where the pieces are still to be found, as by stn_run_sample. That is quickest if the times rise. */
void stn_batch_locate_and_sample(StnBatch *self, const StnRun *run, StnSet wanted);

/* For labs: where the times from `first` on leave its piece. */
static inline size_t stn_batch_piece_end(const StnBatch *self, size_t first) {
    size_t end = first + 1;
    while (end < self->count && self->pieces[end] == self->pieces[first])
        end++;
    return end;
}
