/* A run is a solved model: smooth pieces that can be evaluated at any time, the events between them, and the
 * results. It never changes once solved, so threads may share it. */
#pragma once

#include <stdatomic.h>

#include "core/model.h"

/* A series may jump or kink only where a piece starts. Within one it is smooth, and has no feature briefer than the
 * piece itself or a quarter of the run's `period`, but for a decay from the piece's start. */
typedef struct {
    double start; /* s; the piece ends where the next starts */
    bool stuck;
} StnPiece;

typedef struct {
    double time; /* s */
    int kind;    /* row of the lab's events */
} StnEvent;

typedef struct {
    bool exists; /* if not, it reads `none` */
    double value;
} StnResult;

#define STN_MAX_SCATTER 64

/* The several values of one result, such as the positions that a motion takes turns in. A map draws them as dots. */
typedef struct {
    int count;
    double values[STN_MAX_SCATTER];
} StnScatter;

typedef struct {
    bool holds;
    double place; /* m */
} StnHand;

/* Where a lab that can run live starts a solve. */
typedef struct {
    double state[STN_MAX_STATE];
    StnHand hand;
    double length; /* s, to cover at least; 0 for the model's duration */
} StnStart;

struct StnRun {
    StnModel model;
    StnStart start;
    bool live;        /* joined from other runs: see core/live/stitch.h */
    double end_time;  /* s: the duration, unless the run ended early */
    double period;    /* s, of the fastest oscillation that shows in the series; infinite if there is none */
    double transient; /* s: the time constant of the quickest decay from a piece's start; 0 for none */
    StnSet dies_away; /* the series in which each swing lies within the last, by a step that never grows */
    StnResult results[STN_MAX_RESULTS];
    StnSet undecided; /* results that read `none` only because finding them would take too many steps */
    StnScatter scatter;

    StnPiece *pieces; /* at least one, the first at time 0 unless the run is live */
    size_t piece_count;
    StnEvent *events; /* in order of time */
    size_t event_count;

    /* Whatever else the lab's `sample` needs. */
    void *data;
    void (*free_data)(void *data);

    /* Private. */
    unsigned char *piece_details;
    size_t piece_capacity, event_capacity;
    atomic_int references;
};

/* On STN_OK the caller owns a reference to *run; otherwise *run is NULL. */
StnStatus stn_run_solve(const StnModel *model, StnLimits limits, StnRun **run);
/* The same from any state, within a budget that several solves may share. */
StnStatus stn_run_solve_from(const StnModel *model, const StnStart *start, StnWork *work, StnRun **run);
StnRun *stn_run_ref(StnRun *run);
void stn_run_unref(StnRun *run); /* NULL is fine */

static inline double stn_run_start_time(const StnRun *run) {
    return run->pieces[0].start;
}

/* The last piece that starts at or before t. */
size_t stn_run_piece_at(const StnRun *run, double t);
double stn_run_piece_end(const StnRun *run, size_t piece);
/* The number of events at or before t, which is also the index of the next one. */
size_t stn_run_events_until(const StnRun *run, double t);
/* Writes the wanted series at t, clamped to the run, into an array of STN_MAX_SERIES. At an event: just after it. */
void stn_run_sample(const StnRun *run, double t, StnSet wanted, double *series);
/* One series at a time, in the same way. */
double stn_run_value(const StnRun *run, int series, double t);

/* For solvers. */

/* An empty run, or NULL if there is no memory. */
StnRun *stn_run_new(const StnModel *model);
/* Appends a piece, with a copy of the lab's `piece_size` bytes at `details`. */
StnStatus stn_run_add_piece(StnRun *run, StnPiece piece, const void *details);
StnStatus stn_run_add_event(StnRun *run, const StnWork *work, double time, int kind);
void stn_run_set_result(StnRun *run, int result, double value);
/* The same, unless the result has a value already. */
void stn_run_set_result_once(StnRun *run, int result, double value);

/* A live run keeps only the row of each piece's stretch. */
static inline size_t stn_run_detail_size(const StnRun *run) {
    return run->live ? sizeof(size_t) : run->model.lab->piece_size;
}

static inline const void *stn_run_piece_details(const StnRun *run, size_t piece) {
    return run->piece_details + piece * stn_run_detail_size(run);
}
