#include "core/labs/sphere/solve.h"

#define NO_SLIP 1e-12          /* m/s: a smaller component of the first slip is rounding */
#define NO_ACCELERATION 1e-100 /* m/s²: a smaller one shows in no run, and would make τ overflow */

/* Constant friction f: v' = a x̂ + f and κ R ω' = f × ẑ. */
static StnBallState after_steady_friction(const StnBallPhase *phase, const double *values, bool rolls, double t) {
    const double kappa = values[STN_SPHERE_INERTIA], lever = kappa * values[STN_SPHERE_RADIUS];
    const StnBallState *from = &phase->start;
    const double ax = phase->pull + from->fx, ay = from->fy;
    StnBallState state = *from;
    state.x += (from->vx + 0.5 * ax * t) * t;
    state.y += (from->vy + 0.5 * ay * t) * t;
    state.vx += ax * t;
    state.vy += ay * t;
    state.wx += from->fy / lever * t;
    state.wy -= from->fx / lever * t;
    if (!rolls) {
        state.ux += (ax + from->fx / kappa) * t;
        state.uy += (ay + from->fy / kappa) * t;
        state.slipped += 0.5 * (hypot(from->ux, from->uy) + hypot(state.ux, state.uy)) * t;
    }
    return state;
}

/* The impulse of friction is κ/(1 + κ) of what gravity has not changed of u. Such a phase starts the run. */
static StnBallState after_turning_slip(const StnBallPhase *phase, const double *values, double t) {
    const double kappa = values[STN_SPHERE_INERTIA], lever = kappa * values[STN_SPHERE_RADIUS];
    const double share = kappa / (1 + kappa), gained = phase->pull * t;
    const StnBallState *from = &phase->start;
    const StnSlipped slip = stn_turning_slip_at(&phase->slip, t);
    const double jx = t > 0.0 ? share * (slip.ux - from->ux - gained) : 0.0, jy = share * (slip.uy - from->uy);
    return (StnBallState){
        .x = (from->vx + 0.5 * gained) * t + share * (slip.x - (from->ux + 0.5 * gained) * t),
        .y = from->vy * t + share * (slip.y - from->uy * t),
        .vx = from->vx + gained + jx,
        .vy = from->vy + jy,
        .wx = from->wx + jy / lever,
        .wy = from->wy - jx / lever,
        .ux = slip.ux,
        .uy = slip.uy,
        .fx = -phase->friction * slip.along_x,
        .fy = -phase->friction * slip.along_y,
        .slipped = slip.length,
    };
}

StnBallState stn_sphere_state(const StnRun *run, size_t piece, double t) {
    const StnBallPhase *phase = stn_run_piece_details(run, piece);
    const StnPiece *span = &run->pieces[piece];
    return phase->turns ? after_turning_slip(phase, run->model.values, t)
                        : after_steady_friction(phase, run->model.values, span->stuck, t - span->start);
}

void stn_sphere_sample(const StnRun *run, size_t piece, double t, StnSet wanted, double *series) {
    const StnBallPhase *phase = stn_run_piece_details(run, piece);
    const StnBallState state = stn_sphere_state(run, piece, t);
    const double *values = run->model.values;
    const double mass = values[STN_SPHERE_MASS], radius = values[STN_SPHERE_RADIUS], wz = values[STN_SPHERE_WZ];
    const double square_spin = state.wx * state.wx + state.wy * state.wy + wz * wz;
    series[STN_BALL_X] = state.x;
    series[STN_BALL_Y] = state.y;
    series[STN_BALL_VX] = state.vx;
    series[STN_BALL_VY] = state.vy;
    series[STN_BALL_WX] = state.wx;
    series[STN_BALL_WY] = state.wy;
    series[STN_BALL_WZ] = wz;
    series[STN_BALL_RIM_X] = radius * state.wy;
    series[STN_BALL_RIM_Y] = -radius * state.wx;
    series[STN_BALL_UX] = state.ux;
    series[STN_BALL_UY] = state.uy;
    series[STN_BALL_SLIP] = hypot(state.ux, state.uy);
    series[STN_BALL_FRICTION_X] = mass * state.fx;
    series[STN_BALL_FRICTION_Y] = mass * state.fy;
    series[STN_BALL_TRANSLATION] = 0.5 * mass * (state.vx * state.vx + state.vy * state.vy);
    series[STN_BALL_KINETIC] =
        series[STN_BALL_TRANSLATION] + 0.5 * values[STN_SPHERE_INERTIA] * mass * radius * radius * square_spin;
    series[STN_BALL_POTENTIAL] = -mass * phase->pull * state.x;
    series[STN_BALL_HEAT] = mass * phase->friction * state.slipped;
    for (int i = 0; i < STN_BALL_SERIES_COUNT; i++)
        series[i] += 0.0; /* no negative zero */
}

static double without_dust(double slip) {
    return fabs(slip) <= NO_SLIP ? 0.0 : slip;
}

static StnBallPhase first_phase(const double *values) {
    const StnAngle slope = stn_angle_of(values[STN_SPHERE_INCLINE]);
    const double gravity = values[STN_SPHERE_GRAVITY], radius = values[STN_SPHERE_RADIUS];
    StnBallState start = {.vx = values[STN_SPHERE_VX],
                          .vy = values[STN_SPHERE_VY],
                          .wx = values[STN_SPHERE_WX],
                          .wy = values[STN_SPHERE_WY]};
    start.ux = without_dust(start.vx - radius * start.wy);
    start.uy = without_dust(start.vy + radius * start.wx);
    return (StnBallPhase){
        .start = start, .pull = gravity * slope.sine, .friction = values[STN_SPHERE_MU] * gravity * slope.cosine};
}

static double braking(const StnBallPhase *phase, const double *values) {
    return phase->friction * (1 + 1 / values[STN_SPHERE_INERTIA]);
}

/* Sets the friction of a phase that starts with a slip, and returns how long that lasts. */
static double start_sliding(StnBallPhase *phase, const double *values) {
    StnBallState *start = &phase->start;
    const double a = phase->pull, b = braking(phase, values), speed = hypot(start->ux, start->uy);
    const bool oblique = a > 0.0 && start->uy != 0.0;
    start->fx = -phase->friction * (start->ux / speed);
    start->fy = -phase->friction * (start->uy / speed);
    phase->turns = oblique && fmin(a, b) > NO_ACCELERATION;
    if (phase->turns) {
        phase->slip = stn_turning_slip(a, b, start->ux, start->uy);
        return phase->slip.lifetime;
    }
    const double slowing = b - a * (start->ux / speed);
    return slowing > 0.0 && !(oblique && b <= a) ? speed / slowing : (double)INFINITY;
}

/* From no slip it rolls, if static friction can supply −κ a/(1 + κ). If not, it slips down the slope. */
static StnStatus grip(StnRun *run, StnWork *work, StnBallPhase phase, double t) {
    const double *values = run->model.values, kappa = values[STN_SPHERE_INERTIA];
    const bool rolls = phase.pull <= values[STN_SPHERE_RATIO] * braking(&phase, values) * (1 + STN_TIE);
    StnBallState *start = &phase.start;
    phase.turns = false;
    start->ux = start->uy = start->fy = 0.0;
    start->fx = rolls ? -phase.pull * kappa / (1 + kappa) : -phase.friction;
    if (rolls) {
        stn_run_set_result(run, STN_SPHERE_RESULT_ROLL_TIME, t);
        stn_run_set_result(run, STN_SPHERE_RESULT_ROLL_X, start->x);
        stn_run_set_result(run, STN_SPHERE_RESULT_ROLL_Y, start->y);
        stn_run_set_result(run, STN_SPHERE_RESULT_ROLL_VX, start->vx);
        stn_run_set_result(run, STN_SPHERE_RESULT_ROLL_VY, start->vy);
    }
    const StnStatus status = stn_run_add_piece(run, (StnPiece){t, rolls}, &phase);
    if (status != STN_OK || (!rolls && t == 0.0))
        return status;
    return stn_run_add_event(run, work, t, rolls ? STN_SPHERE_ROLL : STN_SPHERE_REVERSAL);
}

static StnStatus add_phases(StnRun *run, StnWork *work) {
    StnBallPhase phase = first_phase(run->model.values);
    if (phase.start.ux == 0.0 && phase.start.uy == 0.0)
        return grip(run, work, phase, 0.0);
    const double lifetime = start_sliding(&phase, run->model.values);
    const StnStatus status = stn_run_add_piece(run, (StnPiece){0}, &phase);
    if (status != STN_OK || lifetime > run->end_time)
        return status;
    phase.start = stn_sphere_state(run, 0, lifetime);
    return grip(run, work, phase, lifetime);
}

double stn_sphere_critical_incline(const double *values) {
    return atan(values[STN_SPHERE_RATIO] * values[STN_SPHERE_MU] * (1 + 1 / values[STN_SPHERE_INERTIA])) / STN_DEGREE;
}

StnStatus stn_sphere_solve(StnRun *run, StnWork *work) {
    run->end_time = run->model.values[STN_SPHERE_DURATION];
    const StnStatus status = add_phases(run, work);
    if (status != STN_OK)
        return status;
    double end[STN_BALL_SERIES_COUNT];
    stn_sphere_sample(run, run->piece_count - 1, run->end_time, STN_ALL, end);
    for (int i = STN_BALL_X; i <= STN_BALL_WZ; i++) /* in the same order */
        stn_run_set_result(run, STN_SPHERE_RESULT_X_END + i, end[i]);
    stn_run_set_result(run, STN_SPHERE_RESULT_DISSIPATED, end[STN_BALL_HEAT]);
    stn_run_set_result(run, STN_SPHERE_RESULT_CRITICAL_INCLINE, stn_sphere_critical_incline(run->model.values));
    stn_run_set_result(run, STN_SPHERE_RESULT_MOTION,
                       run->pieces[run->piece_count - 1].stuck ? STN_SPHERE_ROLLING : STN_SPHERE_SLIPPING);
    return stn_sphere_follow_attitude(run, work);
}
