/* From a model to a solver, and from the solver's states to series and results. */
#include "core/labs/stickslip/solve.h"

#include <float.h>
#include <math.h>

#include "core/live/stitch.h"

static const StnSet PATH_SERIES = STN_BIT(STN_BLOCK_X) | STN_BIT(STN_BLOCK_V) | STN_BIT(STN_SLIP_W);

static StnSlipSystem read_system(const StnModel *model, const StnStart *start) {
    const double *values = model->values;
    StnSlipSystem system = {
        .friction = stn_stickslip_friction(model),
        .method = (StnSlipMethod)values[STN_SLIP_METHOD],
        .mass = values[STN_SLIP_MASS],
        .stiffness = values[STN_SLIP_STIFFNESS],
        .force = values[STN_SLIP_FORCE],
        .belt_speed = values[STN_SLIP_BELT_SPEED],
        .pull_stiffness = values[STN_SLIP_PULL_STIFFNESS],
        .pull_speed = values[STN_SLIP_PULL_SPEED],
        .drive = values[STN_SLIP_DRIVE],
        .drive_frequency = values[STN_SLIP_DRIVE_FREQUENCY],
        .first_angle = start->state[STN_SLIP_STATE_ANGLE],
        .x0 = start->state[STN_SLIP_STATE_X],
        .v0 = start->state[STN_SLIP_STATE_V],
        .far_end = start->state[STN_SLIP_STATE_FAR_END],
        .duration = values[STN_SLIP_DURATION],
        .step = values[STN_SLIP_STEP],
        .smoothing = values[STN_SLIP_SMOOTHING],
    };
    if (stn_law_has_bristles(system.friction.law))
        system.z0 = start->state[STN_SLIP_STATE_Z];
    if (start->length > 0.0) /* Euler's last whole step must not fall short of it */
        system.duration = start->length + (system.method == STN_METHOD_EULER ? 2.0 * system.step : 0.0);
    /* The hand's damper acts on v = w + belt_speed. */
    system.grip = stn_grip(start->hand, system.mass, system.stiffness + system.pull_stiffness);
    system.force += system.pull_stiffness * system.far_end + system.grip.stiffness * system.grip.place -
                    system.grip.damping * system.belt_speed;
    system.stiffness += system.grip.stiffness;
    system.friction.viscous += system.grip.damping;
    system.sticks = system.friction.law->sticks && system.method == STN_METHOD_EVENTS;
    system.total_stiffness = system.stiffness + system.pull_stiffness;
    if (system.total_stiffness > 0.0) {
        system.steady_velocity = system.pull_stiffness / system.total_stiffness * system.pull_speed;
        const double speed = system.steady_velocity - system.belt_speed;
        /* A difference that is mere rounding counts as none. */
        system.steady_speed = fabs(speed) > 4 * DBL_EPSILON * fabs(system.belt_speed) ? speed : 0.0;
    }
    return system;
}

double stn_stickslip_steady_speed(const StnModel *model) {
    return read_system(model, &(StnStart){0}).steady_speed;
}

static StnSlipState state_at(const StnRun *run, size_t piece, double t) {
    const StnSlipSystem *system = run->data;
    return system->method == STN_METHOD_EULER ? stn_slip_euler_state(run, piece, t)
                                              : stn_slip_motion_state(run, piece, t);
}

/* The load, the drive D, the far end of the loading spring and the belt put in the power
 *
 *     (force + D) v + k_l (u t − x) u − belt_speed·F  =  force·(v − V) + k V u t + [V P − belt_speed·F + D (v − V)]
 *
 * with u = pull_speed. The solvers integrate the part in brackets. */
static double work_put_in(const StnSlipSystem *system, double t, const StnSlipState *state) {
    const double travel = system->steady_velocity * t;
    return system->force * (state->x - system->x0 - travel) +
           0.5 * system->stiffness * travel * system->pull_speed * t + state->totals.input_work;
}

static void write_series(const StnSlipSystem *system, double t, const StnSlipState *state, double *series) {
    const double stretch = system->pull_speed * t - state->x;
    const double in_springs =
        0.5 * (system->stiffness * state->x * state->x + system->pull_stiffness * stretch * stretch);
    const double in_bristles = 0.5 * system->friction.bristle_stiffness * state->z * state->z;
    series[STN_BLOCK_X] = state->x;
    series[STN_BLOCK_V] = state->v;
    series[STN_BLOCK_A] = (state->applied - state->friction) / system->mass;
    series[STN_BLOCK_FRICTION] = 0.0 - state->friction; /* no negative zero */
    series[STN_BLOCK_KINETIC] = 0.5 * system->mass * state->v * state->v;
    series[STN_BLOCK_POTENTIAL] = in_springs + in_bristles;
    series[STN_BLOCK_HEAT] = state->totals.friction_work - in_bristles;
    series[STN_BLOCK_WORK] = work_put_in(system, t, state);
    series[STN_SLIP_W] = state->w;
    series[STN_SLIP_Z] = state->z;
    series[STN_SLIP_APPLIED] = state->applied;
    series[STN_SLIP_RESISTANCE] = state->friction;
    series[STN_SLIP_DRIVE_FORCE] = stn_slip_drive(system, t) + 0.0;
}

/* Takes out of the series what the system counts among its springs, force and friction, but the model does not. */
static void take_out_hand_and_far_end(const StnRun *run, double t, const StnSlipState *state, double *series) {
    const StnSlipSystem *system = run->data;
    const StnGrip *grip = &system->grip;
    const double x = state->x, moved = x - system->x0, stretch = system->far_end + system->pull_speed * t - x;
    const double damped = grip->damping * state->totals.square_speed;
    series[STN_SLIP_APPLIED] -= grip->stiffness * (grip->place - x) - grip->damping * system->belt_speed;
    series[STN_SLIP_RESISTANCE] -= grip->damping * state->w;
    series[STN_BLOCK_FRICTION] += grip->damping * state->w;
    series[STN_BLOCK_POTENTIAL] =
        0.5 * (run->model.values[STN_SLIP_STIFFNESS] * x * x + system->pull_stiffness * stretch * stretch +
               system->friction.bristle_stiffness * state->z * state->z);
    series[STN_BLOCK_HEAT] -= damped;
    series[STN_BLOCK_WORK] += system->pull_stiffness * system->far_end * (system->pull_speed * t - moved) -
                              grip->stiffness * (system->x0 + 0.5 * moved) * moved - damped;
}

void stn_stickslip_sample(const StnRun *run, size_t piece, double t, StnSet wanted, double *series) {
    if (run->live) {
        stn_live_sample(run, piece, t, wanted, series);
        return;
    }
    const StnSlipSystem *system = run->data;
    if (system->method != STN_METHOD_EULER && !(wanted & ~PATH_SERIES)) {
        const StnSlipPath path = stn_slip_motion_path(run, piece, t);
        series[STN_BLOCK_X] = path.x;
        series[STN_BLOCK_V] = path.w + system->belt_speed;
        series[STN_SLIP_W] = path.w;
        return;
    }
    const StnSlipState state = state_at(run, piece, t);
    write_series(system, t, &state, series);
    if (run->start.hand.holds || system->far_end != 0.0)
        take_out_hand_and_far_end(run, t, &state, series);
}

bool stn_stickslip_sample_batch(const StnRun *run, StnSet wanted, StnBatch *batch) {
    const StnSlipSystem *system = run->data;
    if (system->method == STN_METHOD_EULER || (wanted & ~PATH_SERIES))
        return false;
    stn_slip_motion_paths(run, wanted != STN_BIT(STN_BLOCK_X), batch);
    return true;
}

static void set_sticking_results(StnRun *run) {
    double slips = 0.0, last_breakaway = 0.0, stuck_time = 0.0;
    for (size_t i = 0; i < run->event_count; i++) {
        const StnEvent event = run->events[i];
        if (event.kind != STN_BLOCK_BREAKAWAY)
            continue;
        if (slips == 0.0)
            stn_run_set_result(run, STN_SLIP_RESULT_BREAKAWAY_TIME, event.time);
        else
            stn_run_set_result(run, STN_SLIP_RESULT_PERIOD, event.time - last_breakaway);
        last_breakaway = event.time;
        slips++;
    }
    for (size_t i = 0; i < run->piece_count; i++)
        if (run->pieces[i].stuck)
            stuck_time += stn_run_piece_end(run, i) - run->pieces[i].start;
    stn_run_set_result(run, STN_SLIP_RESULT_SLIPS, slips);
    stn_run_set_result(run, STN_SLIP_RESULT_STUCK_TIME, stuck_time);
}

static StnStatus set_results(StnRun *run, const StnSlipSystem *system) {
    const StnSlipState end = state_at(run, run->piece_count - 1, run->end_time);
    double series[STN_SLIP_SERIES_COUNT];
    write_series(system, run->end_time, &end, series);
    for (int i = 0; i < STN_SLIP_SERIES_COUNT; i++)
        if (!isfinite(series[i]))
            return STN_OVERFLOW;

    stn_run_set_result(run, STN_SLIP_RESULT_MU, run->model.values[STN_SLIP_MU]);
    stn_run_set_result(run, STN_SLIP_RESULT_FC, stn_model_get(&run->model, STN_SLIP_FC));
    stn_run_set_result(run, STN_SLIP_RESULT_X_END, end.x);
    stn_run_set_result(run, STN_SLIP_RESULT_V_END, end.v);
    stn_run_set_result(run, STN_SLIP_RESULT_FRICTION_WORK, end.totals.friction_work);
    stn_run_set_result(run, STN_SLIP_RESULT_DISSIPATED, series[STN_BLOCK_HEAT]);
    if (end.totals.square_speed > 0.0)
        stn_run_set_result(run, STN_SLIP_RESULT_EQUIVALENT_VISCOUS, end.totals.friction_work / end.totals.square_speed);
    if (system->steady_speed != 0.0)
        stn_run_set_result(run, STN_SLIP_RESULT_STEADY_SLOPE,
                           stn_friction_curve_slope(&system->friction, system->steady_speed));
    if (system->sticks)
        set_sticking_results(run);
    return STN_OK;
}

StnStatus stn_stickslip_solve(StnRun *run, StnWork *work) {
    const StnSlipSystem system = read_system(&run->model, &run->start);
    if (system.total_stiffness > 0.0 && !run->start.hand.holds) /* the hand lets nothing swing */
        run->period = 2 * STN_PI * sqrt(system.mass / system.total_stiffness);
    if (system.drive != 0.0)
        run->period = fmin(run->period, 2 * STN_PI / system.drive_frequency);
    StnStatus status = system.method == STN_METHOD_EULER ? stn_slip_solve_euler(run, &system, work)
                                                         : stn_slip_solve_motion(run, &system, work);
    if (status == STN_OK)
        status = set_results(run, &system);
    return status == STN_OK && run->start.length == 0.0 ? stn_slip_set_lasting_results(run, work) : status;
}
