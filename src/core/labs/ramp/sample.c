#include "core/angle.h"
#include "core/labs/ramp/solve.h"
#include "core/live/stitch.h"

StnRampLoad stn_ramp_load(const double *values, double force, double slope) {
    const StnAngle alpha = stn_angle_of(slope), gamma = stn_angle_of(values[STN_RAMP_FORCE_ANGLE]);
    const double gravity = values[STN_RAMP_GRAVITY], weight = values[STN_RAMP_MASS] * gravity;
    return (StnRampLoad){weight * alpha.cosine - force * gamma.sine,
                         force * gamma.cosine + values[STN_RAMP_COUNTERWEIGHT] * gravity - weight * alpha.sine};
}

double stn_ramp_moment(const double *values, const double *series) {
    const double half = values[STN_RAMP_HEIGHT] / 2.0;
    const double along = series[STN_RAMP_APPLIED] * stn_angle_of(values[STN_RAMP_FORCE_ANGLE]).cosine;
    return (values[STN_RAMP_FORCE_HEIGHT] - half) * along - half * series[STN_BLOCK_FRICTION];
}

static double potential(const double *values, double slope, double x) {
    return (values[STN_RAMP_MASS] * stn_angle_of(slope).sine - values[STN_RAMP_COUNTERWEIGHT]) *
           values[STN_RAMP_GRAVITY] * x;
}

/* Heat and work since the piece's start. */
static void add_energies(const StnRun *run, const StnRampPiece *piece, double since, double *series) {
    const double *values = run->model.values, slope = piece->slope.value;
    if (piece->direction == 0.0) { /* whoever raises the plank lifts the block */
        series[STN_BLOCK_WORK] += series[STN_BLOCK_POTENTIAL] - potential(values, slope, piece->motion.x);
        return;
    }
    const StnAngle gamma = stn_angle_of(values[STN_RAMP_FORCE_ANGLE]);
    const StnLinear normal = {fmax(stn_ramp_load(values, piece->force.value, slope).normal, 0.0),
                              -piece->force.rate * gamma.sine};
    const StnLinear resistance = stn_linear_times(normal, piece->direction * values[STN_COURSE_MU]);
    StnLinear driving = stn_linear_times(piece->force, gamma.cosine);
    if (run->start.hand.holds) { /* F and the hand together supply (m + M) a against friction and gravity */
        driving = stn_linear_plus(resistance, values[STN_RAMP_MASS] + values[STN_RAMP_COUNTERWEIGHT],
                                  stn_cubic_acceleration(piece->motion));
        driving.value += potential(values, slope, 1.0);
    }
    series[STN_BLOCK_HEAT] += stn_cubic_work(piece->motion, resistance, since);
    series[STN_BLOCK_WORK] += stn_cubic_work(piece->motion, driving, since);
}

void stn_ramp_evaluate(const StnRun *run, const StnRampPiece *piece, double since, double *series) {
    const double *values = run->model.values, hanging = values[STN_RAMP_COUNTERWEIGHT];
    if (piece->outcome != STN_RAMP_RUNNING)
        since = 0.0;
    const StnCubic now = stn_cubic_after(piece->motion, since);
    const double v = now.v * piece->direction > 0.0 ? now.v : 0.0; /* rounding must not carry it past a stop */
    const double force = stn_linear_at(piece->force, since);
    const double slope = fmin(fmax(stn_linear_at(piece->slope, since), -90.0), 90.0);
    const StnRampLoad load = stn_ramp_load(values, force, slope);
    const double normal = piece->outcome == STN_RAMP_LIFTED ? 0.0 : fmax(load.normal, 0.0);
    const double limit = stn_course_mu_static(values) * normal;

    double friction = -load.pull;
    if (piece->direction != 0.0)
        friction = -piece->direction * values[STN_COURSE_MU] * normal;
    else if (run->start.hand.holds || piece->outcome == STN_RAMP_LIFTED)
        friction = fmin(fmax(friction, -limit), limit);

    series[STN_BLOCK_X] = now.x;
    series[STN_BLOCK_V] = v;
    series[STN_BLOCK_A] = now.a;
    series[STN_BLOCK_FRICTION] = friction + 0.0;
    series[STN_BLOCK_KINETIC] = (values[STN_RAMP_MASS] + hanging) * v * v / 2.0;
    series[STN_BLOCK_POTENTIAL] = potential(values, slope, now.x) + 0.0;
    series[STN_BLOCK_HEAT] = piece->heat;
    series[STN_BLOCK_WORK] = piece->work;
    series[STN_RAMP_APPLIED] = force;
    series[STN_RAMP_ALPHA] = slope;
    series[STN_RAMP_NORMAL] = normal;
    series[STN_RAMP_PULL] = load.pull;
    series[STN_RAMP_LIMIT] = limit;
    series[STN_RAMP_TENSION] = hanging * fmax(values[STN_RAMP_GRAVITY] - now.a, 0.0);
    const double edge = values[STN_RAMP_WIDTH] / 2.0, moment = stn_ramp_moment(values, series);
    series[STN_RAMP_OFFSET] = fabs(moment) < edge * normal ? moment / normal : stn_sign(moment) * edge;
    add_energies(run, piece, since, series);
}

void stn_ramp_sample(const StnRun *run, size_t piece, double t, StnSet wanted, double *series) {
    if (run->live)
        stn_live_sample(run, piece, t, wanted, series);
    else
        stn_ramp_evaluate(run, stn_run_piece_details(run, piece), t - run->pieces[piece].start, series);
}

StnRampOutcome stn_ramp_outcome_at(const StnRun *run, double t) {
    double state[STN_MAX_STATE];
    stn_run_state_at(run, t, state);
    return (StnRampOutcome)state[STN_RAMP_STATE_OUTCOME];
}
