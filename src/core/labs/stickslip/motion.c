/* The true motion: stops in closed form and integrated slides, one after the other.
 *
 * Every stop ends at w = 0 with P on the same static limit, so every slip that follows one is the same slide. It is
 * integrated once, and later pieces point to its steps. So is the cycle into which a slide with bristles settles. */
#include <math.h>
#include <stdlib.h>

#include "core/labs/stickslip/slide.h"
#include "core/rows.h"

/* A stop or a slide, by the state at its start. */
typedef struct {
    size_t first_piece;
    double t, x, applied;
    StnSlipTotals totals;
} Phase;

typedef struct {
    StnSlipRig rig;
    StnSlideSteps steps;
    Phase *phases;
    size_t phase_count, phase_capacity;
} Motion;

typedef struct {
    StnRun *run;
    const StnSlipRig *rig;
    StnWork *work;
    Motion *motion;
    Phase next;
    StnSlide slip; /* the slide after a stop; it has no steps until the first */
} Solver;

static void free_motion(void *data) {
    Motion *motion = data;
    free(motion->steps.rows);
    free(motion->phases);
    free(motion);
}

static double static_limit(const StnSlipRig *rig) {
    return rig->friction.limit * (1.0 + STN_TIE);
}

/* P' while stuck, N/s. */
static double loading_rate(const StnSlipRig *rig) {
    return rig->total_stiffness * rig->steady_speed;
}

/* The state some time into a stop that starts under P. Its x and totals count from there. */
static StnSlipState stuck_state(const StnSlipRig *rig, double applied, double time) {
    const double rise = loading_rate(rig) * time, mean = applied + 0.5 * rise;
    return (StnSlipState){
        .x = rig->belt_speed * time,
        .v = rig->belt_speed,
        .applied = applied + rise,
        .friction = applied + rise,
        .totals.drive_work = stn_slip_drive_power(rig, mean, mean) * time,
    };
}

/* Makes a state count from the start of the run, not that of its phase. */
static StnSlipState placed(const Phase *phase, StnSlipState state) {
    state.x += phase->x;
    state.totals.friction_work += phase->totals.friction_work;
    state.totals.square_speed += phase->totals.square_speed;
    state.totals.drive_work += phase->totals.drive_work;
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
    return solver->next.t > solver->rig->duration;
}

/* At the start of the next phase, if the run gets that far. */
static StnStatus add_event(Solver *solver, int kind) {
    return is_over(solver) ? STN_OK : stn_run_add_event(solver->run, solver->work, solver->next.t, kind);
}

static StnStatus add_stop(Solver *solver) {
    const StnSlipRig *rig = solver->rig;
    const double t = solver->next.t, applied = solver->next.applied, rate = loading_rate(rig);
    const double limit = copysign(static_limit(rig), rate);
    const double length = rate != 0.0 ? (limit - applied) / rate : (double)INFINITY;
    StnStatus status = begin_phase(solver);
    if (status == STN_OK)
        status = add_piece(solver, (StnPiece){.start = t, .stuck = true}, t + length, 0);
    end_phase(solver, length, stuck_state(rig, applied, fmin(length, rig->duration)));
    solver->next.applied = limit;
    return status == STN_OK ? add_event(solver, STN_BLOCK_BREAKAWAY) : status;
}

static StnStatus place_slide(Solver *solver, const StnSlide *slide) {
    const StnSlideStep *steps = solver->motion->steps.rows + slide->first_step;
    const double t = solver->next.t;
    StnStatus status = begin_phase(solver);
    for (size_t i = 0; status == STN_OK && i < slide->step_count && t + steps[i].start <= solver->rig->duration; i++) {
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
static StnStatus repeat_cycle(Solver *solver, const StnSlide *slide) {
    const StnSlipState *start = &slide->cycle.state;
    const double start_time = solver->motion->steps.rows[slide->cycle.step].start;
    StnSlide round = *slide;
    round.first_step = slide->cycle.step;
    round.step_count -= round.first_step - slide->first_step;
    StnStatus status = STN_OK;
    while (status == STN_OK && !is_over(solver)) {
        Phase *next = &solver->next;
        next->t -= start_time;
        next->x -= start->x;
        next->totals.friction_work -= start->totals.friction_work;
        next->totals.square_speed -= start->totals.square_speed;
        next->totals.drive_work -= start->totals.drive_work;
        if (next->t + start_time <= solver->rig->duration)
            status = stn_run_add_event(solver->run, solver->work, next->t + start_time, STN_BLOCK_REVERSAL);
        if (status == STN_OK)
            status = place_slide(solver, &round);
    }
    return status;
}

static bool can_stick(const Solver *solver) {
    const StnSlipRig *rig = solver->rig;
    return rig->sticks && fabs(solver->next.applied) <= static_limit(rig);
}

/* Integrates the slide from w unless it already has its steps. */
static StnStatus add_slide(Solver *solver, double w, StnSlide *slide) {
    StnStatus status = STN_OK;
    if (slide->step_count == 0)
        status = stn_slide_integrate(solver->rig, solver->next.t, solver->next.applied, w, &solver->motion->steps,
                                     solver->work, slide);
    if (status == STN_OK)
        status = place_slide(solver, slide);
    if (status == STN_OK && slide->repeats)
        return repeat_cycle(solver, slide);
    return status == STN_OK ? add_event(solver, can_stick(solver) ? STN_BLOCK_STOP : STN_BLOCK_REVERSAL) : status;
}

static StnStatus go_on_from_rest(Solver *solver) {
    if (!can_stick(solver))
        return add_slide(solver, 0.0, &(StnSlide){0});
    const StnStatus status = add_stop(solver);
    return status == STN_OK && !is_over(solver) ? add_slide(solver, 0.0, &solver->slip) : status;
}

StnStatus stn_slip_solve_motion(StnRun *run, const StnSlipRig *rig, StnWork *work) {
    Motion *motion = malloc(sizeof *motion);
    if (!motion)
        return STN_OUT_OF_MEMORY;
    *motion = (Motion){.rig = *rig};
    run->data = motion;
    run->free_data = free_motion;
    run->end_time = rig->duration;

    Solver solver = {run, rig, work, motion, .next = {.x = rig->x0, .applied = stn_slip_applied(rig, 0.0, rig->x0)}};
    StnStatus status = STN_OK;
    if (rig->v0 != rig->belt_speed)
        status = add_slide(&solver, rig->v0 - rig->belt_speed, &(StnSlide){0});
    else if (rig->sticks && !can_stick(&solver))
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

StnSlipState stn_slip_motion_state(const StnRun *run, size_t piece, double t) {
    const Motion *motion = run->data;
    const Phase *phase = phase_of(motion, piece);
    if (run->pieces[piece].stuck)
        return placed(phase, stuck_state(&motion->rig, phase->applied, t - phase->t));
    const StnSlipRow *step = stn_run_piece_details(run, piece);
    return placed(phase, stn_slide_state(&motion->rig, &motion->steps.rows[*step], t - phase->t));
}

StnSlipPath stn_slip_motion_path(const StnRun *run, size_t piece, double t) {
    const Motion *motion = run->data;
    const Phase *phase = phase_of(motion, piece);
    if (run->pieces[piece].stuck)
        return (StnSlipPath){phase->x + motion->rig.belt_speed * (t - phase->t), 0.0};
    const StnSlipRow *step = stn_run_piece_details(run, piece);
    const StnSlipPath path = stn_slide_path(&motion->rig, &motion->steps.rows[*step], t - phase->t);
    return (StnSlipPath){phase->x + path.x, path.w};
}
