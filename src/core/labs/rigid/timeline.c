/* The pieces and events of a swinging run. Nothing jumps in one, so its pieces only tell a plot where to look closely:
 * they follow the integrator's steps, swing after swing. */
#include "core/labs/rigid/swing.h"

enum { STEPS_PER_PIECE = 4, MOST_REPEATED_PIECES = 16384 /* the last one then takes the rest of the run */ };

const StnWord stn_outcomes[STN_OUTCOME_COUNT + 1] = {
    [STN_RUNNING] = {"running", N_("Still running")},
    [STN_FELL] = {"fell", N_("Fell")},
    [STN_LIFTED] = {"lifted", N_("Lifted off")},
    [STN_JAMMED] = {"jammed", N_("Jammed")},
};

const StnWord stn_rigid_events[STN_RIGID_EVENT_COUNT + 1] = {
    [STN_RIGID_TURN] = {"turn", N_("Turning point")}, [STN_RIGID_LAP] = {"lap", N_("Whole turn")},
    [STN_RIGID_FALL] = {"fell", N_("Fall")},          [STN_RIGID_LIFT] = {"lifted", N_("Lift-off")},
    [STN_RIGID_JAM] = {"jammed", N_("Jam")},          [STN_RIGID_SLIP] = {"slip", N_("Starts to slide")},
    [STN_RIGID_ROLL] = {"roll", N_("Grips")},
};

StnStatus stn_rigid_add_end(StnRun *run, const StnWork *work, StnOutcome outcome) {
    static const int events[] = {
        [STN_FELL] = STN_RIGID_FALL, [STN_LIFTED] = STN_RIGID_LIFT, [STN_JAMMED] = STN_RIGID_JAM};
    return outcome == STN_RUNNING ? STN_OK : stn_run_add_event(run, work, run->end_time, events[outcome]);
}

static StnStatus add_piece(StnRun *run, double start) {
    if (run->piece_count > 0 && (start <= run->pieces[run->piece_count - 1].start || start >= run->end_time))
        return STN_OK;
    return stn_run_add_piece(run, (StnPiece){.start = start}, NULL);
}

static StnStatus repeat_pieces(const StnSwing *self, StnRun *run) {
    const double span = self->reach - self->first;
    const size_t count = self->step_count;
    StnStatus status = STN_OK;
    for (int n = 1; n < MOST_REPEATED_PIECES && status == STN_OK; n++) {
        const double start = self->first + n * span;
        const bool mirrored = self->kind == STN_SWING_TURNS && n % 2 == 1;
        if (start >= run->end_time || run->piece_count >= MOST_REPEATED_PIECES)
            break;
        status = add_piece(run, start);
        for (size_t i = STEPS_PER_PIECE; i < count && status == STN_OK; i += STEPS_PER_PIECE) {
            const double t = self->steps[mirrored ? count - i : i].start;
            if (t > self->first)
                status = add_piece(run, start + (mirrored ? self->reach - t : t - self->first));
        }
    }
    return status;
}

static StnStatus add_pieces(const StnSwing *self, StnRun *run) {
    StnStatus status = STN_OK;
    for (size_t i = 0; i < self->step_count && status == STN_OK; i++)
        if (i % STEPS_PER_PIECE == 0 || self->steps[i].start == self->first)
            status = add_piece(run, self->steps[i].start);
    return status == STN_OK && self->kind != STN_SWING_UNFINISHED ? repeat_pieces(self, run) : status;
}

static StnStatus add_turns(const StnSwing *self, StnRun *run, StnWork *work) {
    const int kind = self->kind == STN_SWING_LAPS ? STN_RIGID_LAP : STN_RIGID_TURN;
    StnStatus status = STN_OK;
    if (self->first > 0.0 && isfinite(self->first))
        status = stn_run_add_event(run, work, self->first, kind);
    if (self->kind == STN_SWING_UNFINISHED)
        return status;
    const double span = self->reach - self->first;
    if ((run->end_time - self->reach) / span > (double)work->limits.max_events)
        return STN_TOO_MANY_EVENTS;
    for (size_t n = 0; self->reach + (double)n * span <= run->end_time && status == STN_OK; n++) {
        status = stn_work_spend(work, 1);
        if (status == STN_OK)
            status = stn_run_add_event(run, work, self->reach + (double)n * span, kind);
    }
    return status;
}

StnStatus stn_swing_write_timeline(const StnSwing *self, StnRun *run, StnWork *work) {
    run->end_time = self->end_time;
    if (self->kind != STN_SWING_UNFINISHED)
        run->period = (self->kind == STN_SWING_LAPS ? 1 : 2) * (self->reach - self->first);
    StnStatus status = add_pieces(self, run);
    if (status == STN_OK && self->greatest_angle - self->least_angle >= STN_LEAST_SWING)
        status = add_turns(self, run, work);
    return status == STN_OK ? stn_rigid_add_end(run, work, self->outcome) : status;
}
