#include "core/live/stitch.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "core/rows.h"

enum { STEPS_PER_STRETCH = 200 }; /* for its memory, and for setting up its solver */

typedef struct {
    StnStretch *rows;
    size_t count, capacity;
} Stretches;

typedef struct {
    const StnLive *live;
    const StnModel *present;
    const StnRun *earlier;
    StnWork work;
    StnRun *run;
    double start; /* s, of the joined run */
} Stitcher;

static void free_stretches(void *data) {
    Stretches *stretches = data;
    for (size_t i = 0; i < stretches->count; i++)
        stn_run_unref(stretches->rows[i].run);
    free(stretches->rows);
    free(stretches);
}

/* Reading. */

const StnStretch *stn_run_stretch_at(const StnRun *run, double t) {
    const Stretches *stretches = run->data;
    return &stretches->rows[stn_rows_at(&stretches->rows->from.time, stretches->count, sizeof *stretches->rows, t)];
}

const StnStretch *stn_run_stretch_of(const StnRun *run, size_t piece) {
    const Stretches *stretches = run->data;
    return &stretches->rows[*(const size_t *)stn_run_piece_details(run, piece)];
}

void stn_live_sample(const StnRun *run, size_t piece, double t, StnSet wanted, double *series) {
    const StnStretch *stretch = stn_run_stretch_of(run, piece);
    const StnRun *own = stretch->run;
    piece = stretch->own_piece + (piece - stretch->first_piece);
    t = fmin(fmax(t - stretch->from.time, own->pieces[piece].start), stn_run_piece_end(own, piece)); /* rounding */
    const StnLiveRules *rules = own->model.lab->live;
    own->model.lab->sample(own, piece, t, wanted, series);
    if (stn_set_has(wanted, rules->heat))
        series[rules->heat] += stretch->heat;
    if (stn_set_has(wanted, rules->work))
        series[rules->work] += stretch->work;
}

const StnModel *stn_run_model_at(const StnRun *run, double t) {
    return run->live ? &stn_run_stretch_at(run, t)->from.model : &run->model;
}

StnHand stn_run_hand_at(const StnRun *run, double t) {
    return run->live ? stn_run_stretch_at(run, t)->from.hand : run->start.hand;
}

void stn_run_state_at(const StnRun *run, double t, double *state) {
    const StnStretch *stretch = run->live ? stn_run_stretch_at(run, t) : NULL;
    run->model.lab->live->read(stretch ? stretch->run : run, stretch ? t - stretch->from.time : t, state);
}

/* Solving. */

/* Even without a change a stretch ends, so that the checkpoint can follow. */
static double longest_stretch(const StnModel *model) {
    return fmax(0.25 * stn_live_span(model), 1.0);
}

static StnStatus solve_stretch(Stitcher *self, StnStretch *stretch, double length) {
    const StnStretch *known =
        self->earlier && self->earlier->live ? stn_run_stretch_at(self->earlier, stretch->from.time) : NULL;
    if (known && known->run->start.length == length && stn_checkpoint_equal(&known->from, &stretch->from)) {
        stretch->run = stn_run_ref(known->run);
        return STN_OK;
    }
    StnStart start = {.hand = stretch->from.hand, .length = length};
    memcpy(start.state, stretch->from.state, sizeof start.state);
    StnRun *run = NULL;
    StnStatus status = stn_work_spend(&self->work, STEPS_PER_STRETCH);
    if (status == STN_OK)
        status = stn_run_solve_from(&stretch->from.model, &start, &self->work, &run);
    stretch->run = run;
    return status;
}

/* Heat goes on from where it was, and work makes up for the energy that the change gave or took. */
static void join_energies(const StnStretch *before, StnStretch *stretch, double since) {
    const StnLiveRules *rules = stretch->from.model.lab->live;
    double was[STN_MAX_SERIES], is[STN_MAX_SERIES];
    stn_run_sample(stretch->run, since, STN_ALL, is);
    stretch->heat = -is[rules->heat];
    stretch->work = -is[rules->work];
    if (!before)
        return;
    stn_run_sample(before->run, before->end - before->from.time, STN_ALL, was);
    double given = 0.0;
    for (int i = 0; i < STN_MAX_SERIES; i++)
        if (stn_set_has(rules->energies, i))
            given += is[i] - was[i];
    stretch->heat += before->heat + was[rules->heat];
    stretch->work += before->work + was[rules->work] + given;
}

static StnStatus join_pieces(Stitcher *self, StnStretch *stretch, double since) {
    const size_t row = ((const Stretches *)self->run->data)->count;
    const StnRun *own = stretch->run;
    const double origin = stretch->from.time, length = stretch->end - origin;
    StnStatus status = STN_OK;
    stretch->first_piece = self->run->piece_count;
    stretch->own_piece = stn_run_piece_at(own, since);
    const size_t last = stn_run_piece_at(own, length);
    for (size_t i = stretch->own_piece; status == STN_OK && i <= last; i++) {
        const double start =
            i == stretch->own_piece ? fmax(origin, self->start) : fmin(origin + own->pieces[i].start, stretch->end);
        status = stn_run_add_piece(self->run, (StnPiece){start, own->pieces[i].stuck}, &row);
    }
    const size_t end = stn_run_events_until(own, length);
    for (size_t i = stn_run_events_until(own, nextafter(since, -1.0)); status == STN_OK && i < end; i++)
        status = stn_run_add_event(self->run, &self->work, fmin(origin + own->events[i].time, stretch->end),
                                   own->events[i].kind);
    return status;
}

static StnStatus join(Stitcher *self, StnStretch stretch) {
    Stretches *stretches = self->run->data;
    StnStretch *rows = stn_rows_make_room(stretches->rows, stretches->count, &stretches->capacity, sizeof *rows);
    if (!rows)
        return STN_OUT_OF_MEMORY;
    stretches->rows = rows;
    const double since = fmax(self->start - stretch.from.time, 0.0);
    join_energies(stretches->count > 0 ? &stretches->rows[stretches->count - 1] : NULL, &stretch, since);
    const StnStatus status = join_pieces(self, &stretch, since);
    self->run->period = fmin(self->run->period, stretch.run->period);
    if (stretch.run->transient > 0.0 && (self->run->transient == 0.0 || stretch.run->transient < self->run->transient))
        self->run->transient = stretch.run->transient;
    stn_run_ref(stretch.run);
    stretches->rows[stretches->count++] = stretch;
    return status;
}

static void make_change(StnCheckpoint *at, const StnModel *model, StnHand hand) {
    const StnLiveRules *rules = model->lab->live;
    if (stn_model_equal(model, &at->model) && stn_hand_equal(hand, at->hand))
        return;
    bool starts_again = false;
    for (int i = 0; i < model->lab->param_count; i++)
        starts_again |= stn_set_has(rules->starting, i) && model->values[i] != at->model.values[i];
    if (starts_again)
        rules->begin(model->values, at->state);
    else if (rules->carry)
        rules->carry(at->model.values, model->values, at->state);
    at->model = *model;
    at->hand = hand;
    at->changed_at = at->time;
}

/* Whether the present differs from what all the changes leave. */
static bool changes_now(const Stitcher *self) {
    StnModel model = self->live->from.model;
    StnHand hand = self->live->from.hand;
    for (int row = 0; row < self->live->change_count;)
        row = stn_live_apply(self->live, row, &model, &hand);
    return !stn_model_equal(&model, self->present) || !stn_hand_equal(hand, self->live->hand);
}

static StnStatus stitch(Stitcher *self) {
    const StnLive *live = self->live;
    const double last_change = changes_now(self) ? live->now : (double)INFINITY;
    StnCheckpoint at = live->from;
    for (int row = 0;;) {
        StnModel model = at.model;
        StnHand hand = at.hand;
        if (row < live->change_count && live->changes[row].time == at.time)
            row = stn_live_apply(live, row, &model, &hand);
        const bool is_now = at.time == live->now;
        make_change(&at, is_now ? self->present : &model, is_now ? live->hand : hand);

        /* The last stretch is solved beyond now, and serves until something changes. */
        const double change = row < live->change_count ? live->changes[row].time : last_change;
        const double end = fmin(at.time + longest_stretch(&at.model), is_now ? (double)INFINITY : change);
        StnStretch stretch = {.from = at, .end = fmin(end, live->now)};
        StnStatus status = solve_stretch(self, &stretch, end - at.time);
        if (status == STN_OK && end > self->start)
            status = join(self, stretch);
        if (status == STN_OK)
            at.model.lab->live->read(stretch.run, end - at.time, at.state);
        stn_run_unref(stretch.run);
        if (status != STN_OK || end > live->now)
            return status;
        at.time = end;
    }
}

StnStatus stn_live_solve(const StnLive *live, const StnModel *present, const StnRun *earlier, StnLimits limits,
                         StnRun **run) {
    *run = NULL;
    if (stn_model_check(present).kind != STN_FAULT_NONE || live->from.model.lab != present->lab)
        return STN_INVALID;
    Stitcher self = {live, present, earlier, .work.limits = limits, .run = stn_run_new(present)};
    if (!self.run)
        return STN_OUT_OF_MEMORY;
    self.start = fmax(stn_live_horizon(present, live->now), live->from.time);
    self.run->live = true;
    self.run->end_time = live->now;
    self.run->data = calloc(1, sizeof(Stretches));
    self.run->free_data = self.run->data ? free_stretches : NULL;
    const StnStatus status = self.run->data ? stitch(&self) : STN_OUT_OF_MEMORY;
    if (status == STN_OK)
        *run = self.run;
    else
        stn_run_unref(self.run);
    return status;
}
