#include "core/run.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "core/rows.h"

static bool results_are_finite(const StnRun *run) {
    for (int i = 0; i < run->model.lab->result_count; i++)
        if (run->results[i].exists && !isfinite(run->results[i].value))
            return false;
    return true;
}

StnRun *stn_run_new(const StnModel *model) {
    StnRun *run = calloc(1, sizeof *run);
    if (!run)
        return NULL;
    run->model = *model;
    run->period = INFINITY;
    atomic_init(&run->references, 1);
    return run;
}

static StnStatus solve_whole(const StnModel *model, StnLimits limits, StnRun **run) {
    StnStart start = {0};
    if (model->lab->live)
        model->lab->live->begin(model->values, start.state);
    return stn_run_solve_from(model, &start, &(StnWork){.limits = limits}, run);
}

static bool is_past_limit(StnStatus status) {
    return status == STN_TOO_MANY_EVENTS || status == STN_TOO_MANY_STEPS;
}

/* Of a model that has passed a limit: whether the advice to shorten it would be of no use. */
static bool is_too_fast(StnModel model, StnLimits limits) {
    const int duration = stn_lab_duration(model.lab);
    if (duration < 0)
        return false;
    if (model.values[duration] == model.lab->params[duration].min)
        return true;
    model.values[duration] = model.lab->params[duration].min;
    StnRun *run = NULL;
    const StnStatus status = solve_whole(&model, limits, &run);
    stn_run_unref(run);
    return is_past_limit(status);
}

StnStatus stn_run_solve(const StnModel *model, StnLimits limits, StnRun **run) {
    const StnStatus status = solve_whole(model, limits, run);
    return is_past_limit(status) && is_too_fast(*model, limits) ? STN_TOO_FAST : status;
}

StnStatus stn_run_solve_from(const StnModel *model, const StnStart *start, StnWork *work, StnRun **run) {
    *run = NULL;
    if (stn_model_check(model).kind != STN_FAULT_NONE)
        return STN_INVALID;
    StnRun *solved = stn_run_new(model);
    if (!solved)
        return STN_OUT_OF_MEMORY;
    solved->start = *start;
    StnStatus status = model->lab->solve(solved, work);
    if (status == STN_OK && !results_are_finite(solved))
        status = STN_OVERFLOW;
    if (status == STN_OK)
        *run = solved;
    else
        stn_run_unref(solved);
    return status;
}

StnRun *stn_run_ref(StnRun *run) {
    atomic_fetch_add(&run->references, 1);
    return run;
}

void stn_run_unref(StnRun *run) {
    if (!run || atomic_fetch_sub(&run->references, 1) > 1)
        return;
    if (run->free_data)
        run->free_data(run->data);
    free(run->pieces);
    free(run->piece_details);
    free(run->events);
    free(run);
}

size_t stn_run_piece_at(const StnRun *run, double t) {
    return stn_rows_at(&run->pieces->start, run->piece_count, sizeof *run->pieces, t);
}

double stn_run_piece_end(const StnRun *run, size_t piece) {
    return piece + 1 < run->piece_count ? run->pieces[piece + 1].start : run->end_time;
}

size_t stn_run_events_until(const StnRun *run, double t) {
    return run->event_count > 0 ? stn_rows_until(&run->events->time, run->event_count, sizeof *run->events, t) : 0;
}

void stn_run_sample(const StnRun *run, double t, StnSet wanted, double *series) {
    t = fmin(fmax(t, stn_run_start_time(run)), run->end_time);
    run->model.lab->sample(run, stn_run_piece_at(run, t), t, wanted, series);
}

double stn_run_value(const StnRun *run, int series, double t) {
    double values[STN_MAX_SERIES];
    stn_run_sample(run, t, STN_BIT(series), values);
    return values[series];
}

static StnStatus grow_pieces(StnRun *run) {
    const size_t detail_size = stn_run_detail_size(run);
    size_t capacity = run->piece_capacity;
    StnPiece *pieces = stn_rows_make_room(run->pieces, run->piece_count, &capacity, sizeof *pieces);
    if (!pieces)
        return STN_OUT_OF_MEMORY;
    run->pieces = pieces;
    if (detail_size > 0) {
        unsigned char *details = realloc(run->piece_details, capacity * detail_size);
        if (!details)
            return STN_OUT_OF_MEMORY;
        run->piece_details = details;
    }
    run->piece_capacity = capacity;
    return STN_OK;
}

StnStatus stn_run_add_piece(StnRun *run, StnPiece piece, const void *details) {
    if (run->piece_count == run->piece_capacity && grow_pieces(run) != STN_OK)
        return STN_OUT_OF_MEMORY;
    const size_t detail_size = stn_run_detail_size(run);
    if (detail_size > 0)
        memcpy(run->piece_details + run->piece_count * detail_size, details, detail_size);
    run->pieces[run->piece_count++] = piece;
    return STN_OK;
}

StnStatus stn_run_add_event(StnRun *run, const StnWork *work, double time, int kind) {
    if (run->event_count >= work->limits.max_events)
        return STN_TOO_MANY_EVENTS;
    StnEvent *events = stn_rows_make_room(run->events, run->event_count, &run->event_capacity, sizeof *events);
    if (!events)
        return STN_OUT_OF_MEMORY;
    run->events = events;
    run->events[run->event_count++] = (StnEvent){time, kind};
    return STN_OK;
}

void stn_run_set_result(StnRun *run, int result, double value) {
    run->results[result] = (StnResult){.exists = true, .value = value + 0.0}; /* no negative zero */
}

void stn_run_set_result_once(StnRun *run, int result, double value) {
    if (!run->results[result].exists)
        stn_run_set_result(run, result, value);
}
