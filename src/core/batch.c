#include "core/batch.h"

enum { NEARBY = 4 }; /* pieces that are stepped through, before a search is quicker */

void stn_batch_sample(StnBatch *self, const StnRun *run, StnSet wanted) {
    const StnLab *lab = run->model.lab;
    if (!run->live && lab->sample_batch && lab->sample_batch(run, wanted, self))
        return;
    for (size_t i = 0; i < self->count; i++) {
        double series[STN_MAX_SERIES];
        lab->sample(run, self->pieces[i], self->times[i], wanted, series);
        for (int row = 0; row < lab->series_count; row++)
            if (stn_set_has(wanted, row))
                self->series[row][i] = series[row];
    }
}

static size_t piece_near(const StnRun *run, size_t piece, double t) {
    if (t < run->pieces[piece].start || (piece + NEARBY < run->piece_count && run->pieces[piece + NEARBY].start <= t))
        return stn_run_piece_at(run, t);
    while (piece + 1 < run->piece_count && run->pieces[piece + 1].start <= t)
        piece++;
    return piece;
}

void stn_batch_locate_and_sample(StnBatch *self, const StnRun *run, StnSet wanted) {
    const double first = stn_run_start_time(run), last = run->end_time;
    size_t piece = 0;
    double from = last, to = first; /* of that piece; at first no time lies between them */
    for (size_t i = 0; i < self->count; i++) {
        double t = self->times[i];
        if (!(t >= from && t < to)) {
            t = self->times[i] = t > last ? last : t >= first ? t : first;
            piece = piece_near(run, piece, t);
            from = run->pieces[piece].start;
            to = piece + 1 < run->piece_count ? run->pieces[piece + 1].start : last;
        }
        self->pieces[i] = piece;
    }
    stn_batch_sample(self, run, wanted);
}
