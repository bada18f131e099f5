/* The `euler` shortcut: fixed semi-implicit steps that cannot stick. The run keeps the state at the start of each
 * piece, and sampling takes the same steps again from there. */
#include <math.h>
#include <stdlib.h>

#include "core/labs/stickslip/solve.h"

enum { MOST_PIECES = 1 << 19 };       /* 39 MB, and about a hundred steps a piece when the budget is used up */
static const double DEAD_BAND = 1e-6; /* m/s: sign w is 0 within it */

typedef struct {
    double x, v, z;
    StnSlipTotals totals;
    double friction; /* F in the step that led here */
} Checkpoint;

typedef struct {
    StnSlipSystem system;
    size_t step_count, steps_a_piece;
    Checkpoint checkpoints[]; /* one for each piece, and the end */
} Record;

static void take_step(const StnSlipSystem *system, size_t i, Checkpoint *state) {
    const StnFriction *contact = &system->friction;
    const double h = system->step, w = state->v - system->belt_speed;
    const double applied = stn_slip_applied(system, (double)i * h, state->x);
    double friction;
    if (stn_law_has_bristles(contact->law)) {
        const double z_rate = contact->law->bristle_rate(contact, w, fabs(w), state->z);
        friction = stn_friction_of_bristles(contact, w, state->z, z_rate);
        state->z += h * z_rate;
    } else {
        friction = stn_friction_of_sliding(contact, w, fabs(w), (w > DEAD_BAND) - (w < -DEAD_BAND));
    }
    state->v += h * (applied - friction) / system->mass;
    state->x += h * state->v;
    state->totals.friction_work += h * friction * w;
    state->totals.square_speed += h * w * w;
    state->totals.input_work +=
        h * stn_slip_input_power(system, applied, friction, stn_slip_drive(system, (double)i * h), w);
    state->friction = friction;
}

static size_t step_after_piece(const Record *record, size_t piece) {
    const size_t step = (piece + 1) * record->steps_a_piece;
    return step < record->step_count ? step : record->step_count;
}

static StnStatus take_all_steps(StnRun *run, Record *record, size_t piece_count, StnWork *work) {
    const StnSlipSystem *system = &record->system;
    Checkpoint state = {.x = system->x0, .v = system->v0, .z = system->z0};
    for (StnSlipRow piece = 0; piece < piece_count; piece++) {
        const size_t first = piece * record->steps_a_piece, after = step_after_piece(record, piece);
        record->checkpoints[piece] = state;
        StnStatus status = stn_work_spend(work, after - first);
        if (status == STN_OK)
            status = stn_run_add_piece(run, (StnPiece){.start = (double)first * system->step}, &piece);
        if (status != STN_OK)
            return status;
        for (size_t i = first; i < after; i++)
            take_step(system, i, &state);
        if (!isfinite(state.x + state.z + state.totals.friction_work + state.totals.square_speed))
            return STN_OVERFLOW;
    }
    record->checkpoints[piece_count] = state;
    return STN_OK;
}

StnStatus stn_slip_solve_euler(StnRun *run, const StnSlipSystem *system, StnWork *work) {
    const double steps = round(system->duration / system->step);
    if (steps > (double)work->limits.max_steps)
        return STN_TOO_MANY_STEPS;
    const size_t step_count = (size_t)steps, steps_a_piece = step_count / MOST_PIECES + 1;
    const size_t piece_count = step_count == 0 ? 1 : (step_count - 1) / steps_a_piece + 1;
    Record *record = malloc(sizeof *record + (piece_count + 1) * sizeof(Checkpoint));
    if (!record)
        return STN_OUT_OF_MEMORY;
    *record = (Record){.system = *system, .step_count = step_count, .steps_a_piece = steps_a_piece};
    run->data = record;
    run->free_data = free;

    const double end = steps * system->step;
    run->end_time = step_count == 0 || fabs(end - system->duration) <= STN_TIE * end ? system->duration : end;
    return take_all_steps(run, record, piece_count, work);
}

static double between(double from, double to, double part) {
    return (1.0 - part) * from + part * to;
}

/* Straight lines join the states, and the forces are those that the step used. */
StnSlipState stn_slip_euler_state(const StnRun *run, size_t piece, double t) {
    const Record *record = run->data;
    const StnSlipSystem *system = &record->system;
    const size_t after = step_after_piece(record, piece);
    size_t i = piece * record->steps_a_piece;
    const Checkpoint *from = &record->checkpoints[*(const StnSlipRow *)stn_run_piece_details(run, piece)],
                     *to = from + 1;
    Checkpoint earlier, later;
    if (after != i + 1) { /* the step's ends were not kept */
        earlier = *from;
        for (; i + 1 < after && (double)(i + 1) * system->step <= t; i++)
            take_step(system, i, &earlier);
        later = earlier;
        take_step(system, i, &later);
        from = &earlier;
        to = &later;
    }
    const double friction = to->friction, start = (double)i * system->step;
    if (record->step_count == 0)
        to = from;
    const double share = (t - start) / system->step, part = share < 1.0 ? share : 1.0;
    const double v = between(from->v, to->v, part);
    return (StnSlipState){
        .x = between(from->x, to->x, part),
        .v = v,
        .w = v - system->belt_speed,
        .z = between(from->z, to->z, part),
        .applied = stn_slip_applied(system, start, from->x),
        .friction = friction,
        .totals = {between(from->totals.friction_work, to->totals.friction_work, part),
                   between(from->totals.square_speed, to->totals.square_speed, part),
                   between(from->totals.input_work, to->totals.input_work, part)},
    };
}
