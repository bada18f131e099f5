/* The true motion: stops in closed form and integrated slides, one after the other.
 *
 * Without a drive, every stop ends at w = 0 with P on the same static limit, so every slip that follows one is the same
 * slide. It is integrated once, and later pieces point to its steps. So is the cycle into which a slide with bristles
 * settles. */
#include <math.h>
#include <stdlib.h>

#include "core/batch.h"
#include "core/labs/stickslip/slide.h"
#include "core/labs/stickslip/stop.h"
#include "core/rows.h"

/* A stop or a slide, by the state at its start. */
typedef struct {
    size_t first_piece;
    double t, x, applied;
    StnSlipTotals totals;
} Phase;

typedef struct {
    StnSlipSystem system;
    StnSlideSteps steps;
    Phase *phases;
    size_t phase_count, phase_capacity;
} Motion;

typedef struct {
    StnRun *run;
    const StnSlipSystem *system;
    StnWork *work;
    Motion *motion;
    Phase next;
    StnSliding slip; /* the slide after a stop; it has no steps until the first */
} Solver;

static void free_motion(void *data) {
    Motion *motion = data;
    free(motion->steps.rows);
    free(motion->phases);
    free(motion);
}

/* Makes a state count from the start of the run, not that of its phase. */
static StnSlipState placed(const Phase *phase, StnSlipState state) {
    state.x += phase->x;
    state.totals.friction_work += phase->totals.friction_work;
    state.totals.square_speed += phase->totals.square_speed;
    state.totals.input_work += phase->totals.input_work;
    return state;
}

static StnStatus begin_phase(Solver *solver) {
    Motion *motion = solver->motion;
    Phase *phases = stn_rows_make_room(motion->phases, motion->phase_count, &motion->phase_capacity, sizeof *phases);
    if (!phases)
        return STN_OUT_OF_MEMORY;
    motion->phases = phases;
    solver->next.first_piece = solver->run->piece_count;
    motion->phases[motion->phase_count++] = solver->next;
    return stn_slip_spend_bytes(solver->work, sizeof(Phase) + sizeof(StnEvent));
}

static void end_phase(Solver *solver, double length, StnSlipState end) {
    end = placed(&solver->next, end);
    solver->next = (Phase){.t = solver->next.t + length, .x = end.x, .applied = end.applied, .totals = end.totals};
}

/* Leaves out a piece that is too brief for the run's clock. */
static StnStatus add_piece(Solver *solver, StnPiece piece, double end, StnSlipRow step) {
    const StnStatus status = stn_slip_spend_bytes(solver->work, sizeof piece + sizeof step);
    return status == STN_OK && end > piece.start ? stn_run_add_piece(solver->run, piece, &step) : status;
}

static bool is_over(const Solver *solver) {
    return solver->next.t > solver->system->duration;
}

/* At the start of the next phase, if the run gets that far. */
static StnStatus add_event(Solver *solver, int kind) {
    return is_over(solver) ? STN_OK : stn_run_add_event(solver->run, solver->work, solver->next.t, kind);
}

static StnStatus add_stop(Solver *solver) {
    const StnSlipSystem *system = solver->system;
    const double t = solver->next.t, applied = solver->next.applied;
    const StnSlipStop stop = stn_slip_stop(system, t, applied);
    StnStatus status = begin_phase(solver);
    if (status == STN_OK)
        status = add_piece(solver, (StnPiece){.start = t, .stuck = true}, t + stop.length, 0);
    end_phase(solver, stop.length, stn_slip_stuck_state(system, t, applied, fmin(stop.length, system->duration)));
    solver->next.applied = stop.applied;
    return status == STN_OK ? add_event(solver, STN_BLOCK_BREAKAWAY) : status;
}

static StnStatus place_slide(Solver *solver, const StnSliding *slide) {
    const StnSlideStep *steps = solver->motion->steps.rows + slide->first_step;
    const double t = solver->next.t;
    StnStatus status = begin_phase(solver);
    for (size_t i = 0; status == STN_OK && i < slide->step_count && t + steps[i].start <= solver->system->duration;
         i++) {
        const double start = t + steps[i].start;
        const double end = t + (i + 1 < slide->step_count ? steps[i + 1].start : slide->length);
        status = add_piece(solver, (StnPiece){.start = start}, end, (StnSlipRow)(slide->first_step + i));
        if (status == STN_OK && i > 0 && steps[i].direction != steps[i - 1].direction)
            status = stn_run_add_event(solver->run, solver->work, start, STN_BLOCK_REVERSAL);
    }
    end_phase(solver, slide->length, slide->end);
    return status;
}

/* Each round is a phase that counts from as far back as the slide's start lay before the first. */
static StnStatus repeat_cycle(Solver *solver, const StnSliding *slide) {
    const StnSlipState *start = &slide->cycle.state;
    const double start_time = solver->motion->steps.rows[slide->cycle.step].start;
    StnSliding round = *slide;
    round.first_step = slide->cycle.step;
    round.step_count -= round.first_step - slide->first_step;
    StnStatus status = STN_OK;
    while (status == STN_OK && !is_over(solver)) {
        Phase *next = &solver->next;
        next->t -= start_time;
        next->x -= start->x;
        next->totals.friction_work -= start->totals.friction_work;
        next->totals.square_speed -= start->totals.square_speed;
        next->totals.input_work -= start->totals.input_work;
        if (next->t + start_time <= solver->system->duration)
            status = stn_run_add_event(solver->run, solver->work, next->t + start_time, STN_BLOCK_REVERSAL);
        if (status == STN_OK)
            status = place_slide(solver, &round);
    }
    return status;
}

static bool can_stick(const Solver *solver) {
    const StnSlipSystem *system = solver->system;
    return system->sticks && fabs(solver->next.applied) <= stn_slip_static_limit(system);
}

/* Integrates the slide from w unless it already has its steps. */
static StnStatus add_slide(Solver *solver, double w, StnSliding *slide) {
    StnStatus status = STN_OK;
    if (slide->step_count == 0)
        status = stn_slide_integrate(solver->system, solver->next.t, solver->next.applied, w, &solver->motion->steps,
                                     solver->work, slide);
    if (status == STN_OK)
        status = place_slide(solver, slide);
    if (status == STN_OK && slide->repeats)
        return repeat_cycle(solver, slide);
    return status == STN_OK ? add_event(solver, can_stick(solver) ? STN_BLOCK_STOP : STN_BLOCK_REVERSAL) : status;
}

static StnStatus go_on_from_rest(Solver *solver) {
    if (!can_stick(solver))
        return add_slide(solver, 0.0, &(StnSliding){0});
    const StnStatus status = add_stop(solver);
    if (solver->system->drive != 0.0)
        solver->slip = (StnSliding){0};
    return status == STN_OK && !is_over(solver) ? add_slide(solver, 0.0, &solver->slip) : status;
}

StnStatus stn_slip_solve_motion(StnRun *run, const StnSlipSystem *system, StnWork *work) {
    Motion *motion = malloc(sizeof *motion);
    if (!motion)
        return STN_OUT_OF_MEMORY;
    *motion = (Motion){.system = *system};
    run->data = motion;
    run->free_data = free_motion;
    run->end_time = system->duration;

    Solver solver = {run, system, work, motion,
                     .next = {.x = system->x0, .applied = stn_slip_applied(system, 0.0, system->x0)}};
    StnStatus status = STN_OK;
    if (system->v0 != system->belt_speed)
        status = add_slide(&solver, system->v0 - system->belt_speed, &(StnSliding){0});
    else if (system->sticks && !can_stick(&solver))
        status = add_event(&solver, STN_BLOCK_BREAKAWAY);
    while (status == STN_OK && !is_over(&solver))
        status = go_on_from_rest(&solver);
    return status;
}

static const Phase *phase_of(const Motion *motion, size_t piece) {
    size_t low = 0, high = motion->phase_count;
    while (high - low > 1) {
        const size_t middle = low + (high - low) / 2;
        if (motion->phases[middle].first_piece <= piece)
            low = middle;
        else
            high = middle;
    }
    return &motion->phases[low];
}

double stn_stickslip_next_breakaway(const StnRun *run) {
    const Motion *motion = run->data;
    const Phase *phase = phase_of(motion, run->piece_count - 1);
    return phase->t + stn_slip_stop(&motion->system, phase->t, phase->applied).length;
}

StnSlipState stn_slip_motion_state(const StnRun *run, size_t piece, double t) {
    const Motion *motion = run->data;
    const Phase *phase = phase_of(motion, piece);
    if (run->pieces[piece].stuck)
        return placed(phase, stn_slip_stuck_state(&motion->system, phase->t, phase->applied, t - phase->t));
    const StnSlipRow *step = stn_run_piece_details(run, piece);
    return placed(phase, stn_slide_state(&motion->system, &motion->steps.rows[*step], t - phase->t));
}

StnSlipPath stn_slip_motion_path(const StnRun *run, size_t piece, double t) {
    const Motion *motion = run->data;
    const Phase *phase = phase_of(motion, piece);
    if (run->pieces[piece].stuck)
        return (StnSlipPath){phase->x + motion->system.belt_speed * (t - phase->t), 0.0};
    const StnSlipRow *step = stn_run_piece_details(run, piece);
    const StnSlipPath path = stn_slide_path(&motion->system, &motion->steps.rows[*step], t - phase->t);
    return (StnSlipPath){phase->x + path.x, path.w};
}

void stn_slip_motion_paths(const StnRun *run, bool with_speeds, StnBatch *batch) {
    const Motion *motion = run->data;
    const double belt_speed = motion->system.belt_speed;
    double *x = batch->series[STN_BLOCK_X], *v = batch->series[STN_BLOCK_V], *w = batch->series[STN_SLIP_W];
    for (size_t first = 0, end; first < batch->count; first = end) {
        end = stn_batch_piece_end(batch, first);
        const size_t piece = batch->pieces[first];
        const Phase phase = *phase_of(motion, piece);
        const StnSlipRow *row = stn_run_piece_details(run, piece);
        if (run->pieces[piece].stuck) {
            for (size_t i = first; i < end; i++) {
                x[i] = phase.x + belt_speed * (batch->times[i] - phase.t);
                w[i] = 0.0;
            }
        } else {
            stn_slide_paths(&motion->system, &motion->steps.rows[*row], phase.t, batch->times + first, end - first,
                            x + first, with_speeds ? w + first : NULL);
            for (size_t i = first; i < end; i++)
                x[i] += phase.x;
        }
    }
    for (size_t i = 0; with_speeds && i < batch->count; i++)
        v[i] = w[i] + belt_speed;
}
