/* The disc on a rough floor, as a body of revolution. Its axle points to the left of its heading, and dips by the
 * lean. */
#include "core/labs/disc/disc.h"

static double within_fall(double lean) {
    return fmin(fmax(lean, -STN_DISC_FALLEN), STN_DISC_FALLEN);
}

void stn_disc_sample_rough(const StnRun *run, size_t piece, double t, double *series) {
    const double *values = run->model.values;
    const StnRoughState state = stn_rough_state(run, piece, t);
    const StnVec3 axle = state.rotation.axis, force = state.force;
    const double cosine = hypot(axle.x, axle.y), heading = state.azimuth - STN_PI / 2;
    const StnVec3 left = {axle.x / cosine, axle.y / cosine, 0.0}, forward = {left.y, -left.x, 0.0};

    series[STN_DISC_THETA] = within_fall(atan2(-axle.z, cosine) / STN_DEGREE);
    series[STN_DISC_PSI] = heading / STN_DEGREE;
    series[STN_DISC_THETA_RATE] = -stn_vec3_dot(state.rotation.tipping, forward);
    series[STN_DISC_PSI_RATE] = -stn_vec3_dot(state.axis_rate, forward) / cosine;
    series[STN_DISC_V] = stn_vec3_dot(state.velocity, forward);
    series[STN_DISC_ROLLED] = (state.twist - heading) / STN_DEGREE;
    series[STN_DISC_X] = state.contact.x;
    series[STN_DISC_Y] = state.contact.y;
    series[STN_DISC_FORWARD] = stn_vec3_dot(force, forward);
    series[STN_DISC_LEFT] = stn_vec3_dot(force, left);
    series[STN_DISC_NORMAL] = force.z;
    series[STN_DISC_MU] =
        run->pieces[piece].stuck && force.z > 0.0 ? hypot(force.x, force.y) / force.z : values[STN_DISC_FLOOR_MU];
    series[STN_DISC_KINETIC] = state.kinetic;
    series[STN_DISC_POTENTIAL] = values[STN_DISC_MASS] * values[STN_DISC_GRAVITY] * state.centre.z;
    series[STN_DISC_OMEGA] = state.rotation.spin;
    stn_rough_write_series(&state, values[STN_DISC_FLOOR_MU], series + STN_DISC_FLOOR);
    for (int i = 0; i < STN_DISC_SERIES_COUNT; i++)
        series[i] += 0.0; /* no negative zero */
}

static StnRoughStart start_of(const double *values) {
    const StnAngle lean = stn_angle_of(values[STN_DISC_LEAN]);
    const double r = values[STN_DISC_RADIUS], axial = values[STN_DISC_INERTIA] * r * r;
    const double turning = values[STN_DISC_TURN_RATE] * lean.cosine, fallen = stn_angle_of(STN_DISC_FALLEN).sine;
    return (StnRoughStart){
        .body = {.on_rim = true,
                 .radius = r,
                 .axial = axial,
                 .transverse = axial / 2,
                 .gravity = values[STN_DISC_GRAVITY],
                 .mu = values[STN_DISC_FLOOR_MU]},
        .mass = values[STN_DISC_MASS],
        .rotation = {.axis = {0.0, lean.cosine, -lean.sine},
                     .tipping = {-values[STN_DISC_LEAN_RATE], turning * lean.sine, turning * lean.cosine},
                     .spin = values[STN_DISC_SPEED] / r},
        .slip = {values[STN_DISC_SKID], 0.0, 0.0},
        .centre = {0.0, r * lean.sine, 0.0},
        .azimuth = STN_PI / 2,
        .lowest = -fallen,
        .highest = fallen,
        .duration = values[STN_DISC_DURATION],
    };
}

StnStatus stn_disc_solve_rough(StnRun *run, StnWork *work) {
    const StnRoughStart start = start_of(run->model.values);
    const StnStatus status = stn_rough_solve(&start, run, work);
    if (status != STN_OK)
        return status;
    const StnRoughSummary *summary = stn_rough_summary(run);
    stn_disc_set_results(run, summary->outcome, within_fall(summary->least_tilt - 90),
                         within_fall(summary->greatest_tilt - 90));
    if (summary->outcome != STN_LIFTED && summary->outcome != STN_JAMMED)
        stn_run_set_result(run, STN_DISC_RESULT_MU_NEEDED, stn_rough_most_friction(run));
    run->results[STN_DISC_RESULT_PERIOD] = summary->period;
    run->results[STN_DISC_RESULT_SLIP_TIME] = summary->slip_time;
    run->results[STN_DISC_RESULT_ROLL_TIME] = summary->roll_time;
    return STN_OK;
}
