/* Each piece is a polynomial in t. It ends when a slip stops, a stuck contact reaches its limit or the upper block
 * reaches an end of the lower. */
#include "core/labs/stack/solve.h"

#include "core/bisect.h"

enum { STEPS_A_PIECE = 20 };

typedef struct {
    StnRun *run;
    StnWork *work;
    const double *values;
    double t, end;
    StnStackPiece piece;
    StnLead lead; /* if the piece is led */
} Solver;

typedef struct {
    enum { RUNS_OUT, STOPS, GIVES_WAY, FALLS, HAND_TURNS } cause;
    double after; /* s */
    int contact;
    double direction; /* in which it gives way */
} Ending;

static void consider(Ending *first, Ending other) {
    if (other.after < first->after || (other.after == first->after && other.cause == STOPS))
        *first = other;
}

/* How far the upper block's centre is beyond the end that it slides towards. */
static StnCubic overhang(const Solver *self) {
    const StnCubic slip = stn_stack_slip(&self->piece, STN_UPPER);
    const double side = self->piece.mode.directions[STN_UPPER];
    return (StnCubic){side * (self->values[STN_STACK_OFFSET] + slip.x) - self->values[STN_STACK_LENGTH] / 2.0,
                      side * slip.v, side * slip.a, side * slip.jerk};
}

static bool is_past_end(const void *data, double t) {
    return stn_cubic_after(*(const StnCubic *)data, t).x > 0.0;
}

/* A limit is sought a little beyond a tie, so that the contacts are then decided without doubt. */
static void consider_contact(const Solver *self, int contact, Ending *first) {
    const StnStackPiece *piece = &self->piece;
    const double direction = piece->mode.directions[contact];
    if (direction != 0.0) {
        consider(first, (Ending){STOPS, stn_cubic_stop(stn_stack_slip(piece, contact), direction), contact, 0.0});
        return;
    }
    const double limit =
        self->values[STN_COURSE_RATIO] * stn_stack_sliding_friction(self->values, piece->mode.fallen, contact);
    for (int side = -1; side <= 1; side += 2) {
        StnLinear margin = stn_linear_times(piece->frictions[contact], -side);
        margin.value -= limit * (1.0 + 2.0 * STN_TIE);
        consider(first, (Ending){GIVES_WAY, stn_linear_rise(margin), contact, side});
    }
}

static Ending find_ending(const Solver *self) {
    Ending first = {.cause = RUNS_OUT, .after = self->end - self->t};
    consider_contact(self, STN_UPPER, &first);
    if (self->piece.led)
        consider(&first, (Ending){.cause = HAND_TURNS, .after = stn_lead_next(&self->lead)});
    else
        consider_contact(self, STN_LOWER, &first);
    const StnCubic beyond = overhang(self);
    if (!self->piece.mode.fallen && is_past_end(&beyond, first.after)) { /* the slip has not turned by then */
        const double after =
            beyond.x < 0.0 ? stn_bisect(is_past_end, &beyond, (StnBracket){0.0, first.after}, 0.0).high : 0.0;
        first = (Ending){.cause = FALLS, .after = after};
    }
    return first;
}

/* The velocity of a light block is the less exact, so where the two meet it takes that of the heavy one. */
static bool upper_sets_velocity(const Solver *self, Ending ending) {
    const StnStackPiece *piece = &self->piece;
    return ending.cause == STOPS && ending.contact == STN_UPPER && !piece->mode.fallen && !piece->led &&
           piece->mode.directions[STN_LOWER] != 0.0 &&
           self->values[STN_STACK_UPPER_MASS] > self->values[STN_STACK_LOWER_MASS];
}

static void advance(Solver *self, Ending ending) {
    StnStackPiece *piece = &self->piece;
    double series[STN_MAX_SERIES];
    stn_stack_evaluate(self->values, piece, ending.after, series);
    if (upper_sets_velocity(self, ending))
        series[STN_STACK_V + STN_LOWER] = stn_cubic_after(piece->motions[STN_UPPER], ending.after).v;
    for (int i = 0; i < STN_STACK_BLOCKS; i++)
        piece->motions[i] = (StnCubic){.x = series[STN_STACK_X + i], .v = series[STN_STACK_V + i]};
    piece->force.value = series[STN_STACK_APPLIED];
    piece->heat = series[STN_STACK_HEAT];
    piece->work = series[STN_STACK_WORK];
    self->t = fmin(self->t + ending.after, self->end);

    const bool joined = !piece->mode.fallen && (stn_stack_slip(piece, STN_UPPER).v == 0.0 ||
                                                (ending.cause == STOPS && ending.contact == STN_UPPER));
    if (piece->led) {
        stn_lead_advance(&self->lead, ending.after);
        piece->motions[STN_LOWER] = self->lead.motion;
    }
    if (ending.cause == STOPS)
        piece->motions[ending.contact].v = 0.0;
    if (joined)
        piece->motions[STN_UPPER].v = piece->motions[STN_LOWER].v;
    piece->mode.fallen = piece->mode.fallen || ending.cause == FALLS;
}

static void read_slips(StnStackPiece *piece) {
    for (int i = 0; i < STN_STACK_BLOCKS; i++)
        piece->mode.directions[i] = stn_sign(stn_stack_slip(piece, i).v);
    if (piece->led)
        piece->mode.directions[STN_LOWER] = stn_cubic_direction(piece->motions[STN_LOWER]);
}

/* A slip that begins with no acceleration may be given a little of the wrong sign by rounding. */
static void mend_starts(StnStackPiece *piece) {
    for (int i = piece->led ? STN_UPPER : STN_LOWER; i >= STN_UPPER; i--) {
        const StnCubic slip = stn_stack_slip(piece, i);
        if (slip.v == 0.0 && slip.a * piece->mode.directions[i] < 0.0)
            piece->motions[i].a = i == STN_LOWER || piece->mode.fallen ? 0.0 : piece->motions[STN_LOWER].a;
    }
}

/* A contact without any friction gives way as soon as its need begins to grow, which its need alone does not show. So
 * if the mode comes out as it was, those that have given way at this instant are told to. */
static void decide(Solver *self, Ending ending) {
    StnStackPiece *piece = &self->piece;
    const StnStackMode before = piece->mode;
    read_slips(piece);
    stn_stack_decide(self->values, piece);
    if (ending.cause == GIVES_WAY && piece->mode.directions[ending.contact] == 0.0) {
        const int other = STN_LOWER - ending.contact;
        if (piece->mode.directions[other] == before.directions[other] || piece->mode.directions[other] == 0.0) {
            piece->mode = before;
            piece->mode.directions[ending.contact] = ending.direction;
            stn_stack_find_forces(self->values, piece);
        }
    }
    mend_starts(piece);
}

static StnStatus note_change(Solver *self, StnStackMode before) {
    const StnStackMode *now = &self->piece.mode;
    StnStatus status = STN_OK;
    if (now->fallen && !before.fallen) {
        stn_run_set_result_once(self->run, STN_STACK_RESULT_FALL_TIME, self->t);
        status = stn_run_add_event(self->run, self->work, self->t, STN_STACK_FALLS);
    }
    for (int i = STN_LOWER; i >= STN_UPPER && status == STN_OK; i--) {
        const double was = before.directions[i], is = now->directions[i];
        const bool on_lower = i == STN_UPPER && !now->fallen;
        if (is != 0.0 && (i == STN_LOWER || on_lower))
            stn_run_set_result_once(self->run, STN_STACK_RESULT_UPPER_SLIP_TIME + i, self->t);
        if (is == 0.0 && was != 0.0 && on_lower)
            stn_run_set_result_once(self->run, STN_STACK_RESULT_TOGETHER_TIME, self->t);
        const int kind = was == 0.0 ? STN_STACK_SLIPS : is == 0.0 ? STN_STACK_STICKS : STN_STACK_TURNS;
        if (is != was && (i == STN_LOWER || now->fallen == before.fallen))
            status = stn_run_add_event(self->run, self->work, self->t, kind + i);
    }
    return status;
}

static StnStatus move(Solver *self) {
    StnStackPiece *piece = &self->piece;
    read_slips(piece);
    StnStackMode before = piece->mode;
    if (!before.fallen && before.directions[STN_UPPER] != 0.0)
        stn_run_set_result_once(self->run, STN_STACK_RESULT_UPPER_SLIP_TIME, 0.0);
    piece->mode.fallen = before.fallen || fabs(self->values[STN_STACK_OFFSET] + stn_stack_slip(piece, STN_UPPER).x) >
                                              self->values[STN_STACK_LENGTH] / 2.0;
    for (Ending ending = {.cause = RUNS_OUT};;) {
        decide(self, ending);
        ending = find_ending(self);
        StnStatus status = stn_work_spend(self->work, STEPS_A_PIECE);
        if (status == STN_OK)
            status = note_change(self, before);
        if (status == STN_OK && (ending.after > 0.0 || ending.cause == RUNS_OUT)) {
            const bool stuck = piece->mode.directions[STN_UPPER] == 0.0 && !piece->mode.fallen;
            status = stn_run_add_piece(self->run, (StnPiece){self->t, stuck}, piece);
        }
        if (status != STN_OK || ending.cause == RUNS_OUT)
            return status;
        before = piece->mode;
        advance(self, ending);
    }
}

static void set_results(StnRun *run) {
    double series[STN_MAX_SERIES];
    stn_run_sample(run, run->end_time, STN_ALL, series);
    for (int i = 0; i < STN_STACK_BLOCKS; i++) {
        stn_run_set_result(run, STN_STACK_RESULT_UPPER_X_END + i, series[STN_STACK_X + i]);
        stn_run_set_result(run, STN_STACK_RESULT_UPPER_V_END + i, series[STN_STACK_V + i]);
        stn_run_set_result(run, STN_STACK_RESULT_UPPER_ACCELERATION_END + i, series[STN_STACK_A + i]);
        stn_run_set_result(run, STN_STACK_RESULT_UPPER_FRICTION_END + i, series[STN_STACK_FRICTION + i]);
    }
    stn_run_set_result(run, STN_STACK_RESULT_DISSIPATED, series[STN_STACK_HEAT]);
    stn_run_set_result(run, STN_STACK_RESULT_VERDICT,
                       run->results[STN_STACK_RESULT_FALL_TIME].exists ||
                               run->results[STN_STACK_RESULT_UPPER_SLIP_TIME].exists
                           ? STN_STACK_APART
                       : run->results[STN_STACK_RESULT_LOWER_SLIP_TIME].exists ? STN_STACK_TOGETHER
                                                                               : STN_STACK_AT_REST);
}

/* The force waits while the hand holds the lower block. */
static void begin(Solver *self) {
    const StnStart *start = &self->run->start;
    const double *values = self->values, *state = start->state;
    StnStackPiece *piece = &self->piece;
    for (int i = 0; i < STN_STACK_BLOCKS; i++)
        piece->motions[i] = (StnCubic){.x = state[STN_STACK_STATE_X + i], .v = state[STN_STACK_STATE_V + i]};
    piece->force = (StnLinear){values[STN_STACK_FORCE] + state[STN_STACK_STATE_RISEN], values[STN_STACK_FORCE_RATE]};
    piece->mode.fallen = state[STN_STACK_STATE_FALLEN] != STN_STACK_ON_TOP;
    piece->led = start->hand.holds;
    if (!piece->led)
        return;
    if (state[STN_STACK_STATE_FALLEN] == STN_STACK_LEFT_FALLEN) {
        piece->mode.fallen = false;
        piece->motions[STN_UPPER] = piece->motions[STN_LOWER];
    }
    piece->force.rate = 0.0;
    self->lead = stn_lead_new(piece->motions[STN_LOWER].x, piece->motions[STN_LOWER].v, start->hand.place);
    piece->motions[STN_LOWER] = self->lead.motion;
}

StnStatus stn_stack_solve(StnRun *run, StnWork *work) {
    run->end_time = run->start.length > 0.0 ? run->start.length : run->model.values[STN_STACK_DURATION];
    Solver self = {run, work, run->model.values, .end = run->end_time};
    begin(&self);
    const StnStatus status = move(&self);
    if (status == STN_OK)
        set_results(run);
    return status;
}
