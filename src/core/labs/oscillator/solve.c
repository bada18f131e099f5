/* Goes from event to event. No piece depends on the duration, which only says where to leave off. */
#include "core/labs/oscillator/solve.h"

#include <stdlib.h>

#include "core/labs/oscillator/oscillator.h"
#include "core/labs/oscillator/stop.h"

enum { STEPS_PER_PIECE = 4 }; /* for its memory and the closed forms at its ends */

/* A sum that keeps its rounding error, so that a million terms are as good as one. */
typedef struct {
    double value, error;
} Sum;

typedef struct {
    Sum time, x;
    double v;
    double complex turn; /* of the drive */
    Sum heat, work;
} State;

typedef struct {
    StnRun *run;
    StnWork *work;
    const StnOscSystem *system;
    double swing_decay;  /* what a free half-cycle leaves of the amplitude */
    double swing_length; /* s, of one; 0 if slides from rest differ */

    State state;       /* at the start of the next piece */
    bool stuck;        /* the next piece is a stop */
    StnOscSlide slide; /* or else this slide */
    bool finished;

    size_t half_cycles;
    Sum stuck_time;
} Solver;

static Sum plus(Sum sum, double term) {
    const double rough = sum.value + term, taken = rough - sum.value;
    const double error = (sum.value - (rough - taken)) + (term - taken) + sum.error;
    const double value = rough + error;
    return (Sum){value, error - (value - rough)};
}

static bool ends_in_run(const Solver *solver, double length) {
    return isfinite(length) && plus(solver->state.time, length).value <= solver->run->end_time;
}

static StnStatus add_piece(Solver *solver, const StnOscSlide *slide) {
    const State *state = &solver->state;
    const StnStatus status = stn_work_spend(solver->work, STEPS_PER_PIECE);
    if (status != STN_OK)
        return status;
    const StnOscPiece details = {*slide, {state->heat.value, state->work.value}};
    return stn_run_add_piece(solver->run, (StnPiece){state->time.value, solver->stuck}, &details);
}

static StnStatus add_event(Solver *solver, int kind) {
    return stn_run_add_event(solver->run, solver->work, solver->state.time.value, kind);
}

static void begin_slide(Solver *solver, double direction) {
    const State *state = &solver->state;
    solver->stuck = false;
    solver->slide = stn_osc_slide(solver->system, direction, state->x.value, state->v, state->turn);
}

/* Finds the first piece from any state. */
static StnStatus begin(Solver *solver) {
    const State *state = &solver->state;
    if (state->v != 0.0) {
        begin_slide(solver, copysign(1.0, state->v));
        return STN_OK;
    }
    const double direction = copysign(1.0, stn_osc_applied(solver->system, state->x.value, state->turn));
    solver->stuck = !stn_osc_slips(solver->system, direction, state->x.value, state->turn);
    if (solver->stuck)
        return STN_OK;
    begin_slide(solver, direction);
    return add_event(solver, STN_BLOCK_BREAKAWAY);
}

static StnStatus pass_stop(Solver *solver) {
    State *state = &solver->state;
    const StnOscStop stop = stn_osc_stop(solver->system, state->x.value, state->turn);
    if (stop.length > 0.0) {
        const StnStatus status = add_piece(solver, &(StnOscSlide){.x = state->x.value, .turn = state->turn});
        if (status != STN_OK)
            return status;
    }
    if (isinf(stop.length)) {
        stn_run_set_result(solver->run, STN_OSC_RESULT_REST_TIME, state->time.value);
        stn_run_set_result(solver->run, STN_OSC_RESULT_REST_POSITION, state->x.value);
    }
    solver->finished = !ends_in_run(solver, stop.length);
    solver->stuck_time =
        plus(solver->stuck_time, solver->finished ? solver->run->end_time - state->time.value : stop.length);
    if (solver->finished)
        return STN_OK;

    state->time = plus(state->time, stop.length);
    state->turn = stop.slide.turn;
    solver->stuck = false;
    solver->slide = stop.slide;
    return add_event(solver, STN_BLOCK_BREAKAWAY);
}

/* A whole free half-cycle takes x to centre − decay (x − centre). Summed with care, so that a tie is still seen as
 * one after thousands of them. Returns the displacement. */
static double swing_over(Solver *solver) {
    const StnOscSystem *system = solver->system;
    const double decay = solver->swing_decay;
    const double centre = (system->force - solver->slide.direction * system->friction) / system->stiffness;
    const Sum x = solver->state.x;
    solver->state.x = plus((Sum){-decay * x.value, -decay * x.error}, (1.0 + decay) * centre);
    return (1.0 + decay) * (centre - x.value);
}

static double glide_over(Solver *solver, double length) {
    const StnOscMotion end = stn_osc_slide_motion(solver->system, &solver->slide, length);
    const double norm = creal(end.turn) * creal(end.turn) + cimag(end.turn) * cimag(end.turn);
    solver->state.x = (Sum){.value = end.x};
    solver->state.turn = end.turn * (1.5 - 0.5 * norm); /* back onto the unit circle */
    return end.displacement;
}

static StnStatus end_slide(Solver *solver, double length) {
    const StnOscSystem *system = solver->system;
    State *state = &solver->state;
    const bool whole_swing = !system->periodic && solver->slide.v == 0.0;
    const double displacement = whole_swing ? swing_over(solver) : glide_over(solver, length);
    const StnOscEnergy energy = stn_osc_slide_energy(system, &solver->slide, length, displacement);
    state->time = plus(state->time, length);
    state->v = 0.0;
    state->heat = plus(state->heat, energy.heat);
    state->work = plus(state->work, energy.work);
    solver->half_cycles++;

    /* Without dry friction nothing holds the block, even once its swings have shrunk below rounding. */
    const double back = -solver->slide.direction;
    solver->stuck = system->friction > 0.0 && !stn_osc_slips(system, back, state->x.value, state->turn);
    if (!solver->stuck)
        begin_slide(solver, back);
    const StnStatus status = stn_work_spend(solver->work, stn_osc_slide_energy_cost(system, length));
    return status == STN_OK ? add_event(solver, solver->stuck ? STN_BLOCK_STOP : STN_BLOCK_REVERSAL) : status;
}

static StnStatus pass_slide(Solver *solver) {
    const double horizon = solver->run->end_time - solver->state.time.value;
    double length = solver->slide.v == 0.0 ? solver->swing_length : 0.0;
    StnStatus status = add_piece(solver, &solver->slide);
    if (status == STN_OK && length == 0.0)
        status = stn_osc_slide_length(solver->system, &solver->slide, horizon, solver->work, &length);
    solver->finished = !ends_in_run(solver, length);
    return status != STN_OK || solver->finished ? status : end_slide(solver, length);
}

static StnStatus solve_from(Solver *solver, State start) {
    solver->state = start;
    StnStatus status = begin(solver);
    while (status == STN_OK && !solver->finished)
        status = solver->stuck ? pass_stop(solver) : pass_slide(solver);
    return status;
}

/* Half the range of x since a time. Within a piece x is monotonic, so its extremes are where pieces meet. */
static double amplitude_since(const StnRun *run, double from, double x_end) {
    double series[STN_MAX_SERIES];
    stn_run_sample(run, from, STN_BIT(STN_BLOCK_X), series);
    double low = fmin(series[STN_BLOCK_X], x_end), high = fmax(series[STN_BLOCK_X], x_end);
    for (size_t i = stn_run_piece_at(run, from) + 1; i < run->piece_count; i++) {
        const StnOscPiece *piece = stn_run_piece_details(run, i);
        low = fmin(low, piece->slide.x);
        high = fmax(high, piece->slide.x);
    }
    return 0.5 * (high - low);
}

/* The regimes are named only for a block that is let go at rest, with no force but the spring and dry friction. */
static bool is_free_release(const double *values) {
    return values[STN_OSC_V0] == 0.0 && values[STN_OSC_VISCOUS] == 0.0 && values[STN_OSC_FORCE] == 0.0 &&
           values[STN_OSC_DRIVE] == 0.0 && values[STN_OSC_FLUCTUATION] == 0.0;
}

/* In units of |x0|, the block sticks within ratio·β, and its first half-cycle ends at 1 − 2β. A tie sticks. */
static int regime_of(double beta, double ratio) {
    const double band = ratio * beta * (1.0 + STN_TIE);
    if (beta == 0.0)
        return STN_OSC_UNDAMPED;
    if (band >= 1.0)
        return STN_OSC_OVERDAMPED;
    return band >= 1.0 - 2.0 * beta ? STN_OSC_CRITICAL : STN_OSC_UNDERDAMPED;
}

static void set_results(const Solver *solver) {
    StnRun *run = solver->run;
    const StnOscSystem *system = solver->system;
    const double beta = stn_model_get(&run->model, STN_OSC_BETA);
    if (!isnan(beta))
        stn_run_set_result(run, STN_OSC_RESULT_BETA, beta);
    if (!isnan(beta) && is_free_release(run->model.values))
        stn_run_set_result(run, STN_OSC_RESULT_REGIME, regime_of(beta, system->ratio));
    stn_run_set_result(run, STN_OSC_RESULT_MU, run->model.values[STN_OSC_MU]);
    stn_run_set_result(run, STN_OSC_RESULT_OMEGA, system->linear.omega);
    stn_run_set_result(run, STN_OSC_RESULT_HALF_CYCLES, (double)solver->half_cycles);
    stn_run_set_result(run, STN_OSC_RESULT_STUCK_TIME, solver->stuck_time.value);

    double end[STN_MAX_SERIES];
    stn_run_sample(run, run->end_time, STN_ALL, end);
    stn_run_set_result(run, STN_OSC_RESULT_X_END, end[STN_BLOCK_X]);
    stn_run_set_result(run, STN_OSC_RESULT_V_END, end[STN_BLOCK_V]);
    stn_run_set_result(run, STN_OSC_RESULT_DISSIPATED, end[STN_BLOCK_HEAT]);

    const double last_cycle = run->end_time - 2.0 * STN_PI / system->linear.frequency;
    if (system->drive != 0.0 && last_cycle >= 0.0)
        stn_run_set_result(run, STN_OSC_RESULT_AMPLITUDE, amplitude_since(run, last_cycle, end[STN_BLOCK_X]));
}

static double shortest_period(const StnOscSystem *system) {
    const StnOscLinear *linear = &system->linear;
    const double rate = fmax(linear->damped > 0.0 ? linear->omega : 0.0, system->periodic ? linear->frequency : 0.0);
    return rate > 0.0 ? 2.0 * STN_PI / rate : (double)INFINITY;
}

StnStatus stn_osc_solve(StnRun *run, StnWork *work) {
    const double *values = run->model.values;
    StnOscSystem *system = malloc(sizeof *system);
    if (!system)
        return STN_OUT_OF_MEMORY;
    *system = stn_osc_held_system(values, run->start.hand);
    run->data = system;
    run->free_data = free;
    run->end_time = run->start.length > 0.0 ? run->start.length : values[STN_OSC_DURATION];
    run->period = shortest_period(system);
    run->transient = system->linear.gamma > 0.0 ? 0.5 / system->linear.gamma : 0.0; /* m/b */
    if (!system->periodic && system->linear.gamma < 0.5 * system->linear.omega)     /* near its period */
        run->dies_away = STN_BLOCK_MOTION;

    Solver solver = {.run = run, .work = work, .system = system};
    solver.swing_decay = exp(-stn_osc_swing_decrement(&system->linear));
    if (!system->periodic && system->linear.damped > 0.0)
        solver.swing_length = stn_osc_steady_slide_length(system, &(StnOscSlide){0});
    const double *state = run->start.state;
    const State start = {.x = {.value = state[STN_OSC_STATE_X]},
                         .v = state[STN_OSC_STATE_V],
                         .turn = stn_phasor(state[STN_OSC_STATE_ANGLE])};
    const StnStatus status = solve_from(&solver, start);
    if (status == STN_OK)
        set_results(&solver);
    return status;
}
