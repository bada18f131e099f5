/* The top with friction or a round tip, as a body of revolution. */
#include "core/labs/top/top.h"

#define NO_LIMIT 2.0 /* for ez */

void stn_top_sample_rough(const StnRun *run, size_t piece, double t, StnSet wanted, double *series) {
    const StnSet of_axis = STN_BIT(STN_TOP_THETA) | STN_BIT(STN_TOP_EX) | STN_BIT(STN_TOP_EY) | STN_BIT(STN_TOP_EZ);
    if ((wanted & ~of_axis) == 0) {
        const StnVec3 axis = stn_rough_axis(run, piece, t);
        series[STN_TOP_EX] = axis.x + 0.0;
        series[STN_TOP_EY] = axis.y + 0.0;
        series[STN_TOP_EZ] = axis.z + 0.0;
        if (stn_set_has(wanted, STN_TOP_THETA))
            series[STN_TOP_THETA] = atan2(hypot(axis.x, axis.y), axis.z) / STN_DEGREE;
        return;
    }
    const double *values = run->model.values;
    const StnRoughState state = stn_rough_state(run, piece, t);
    stn_top_write_axis(state.rotation.axis, state.axis_rate, state.azimuth, state.twist, state.rotation.spin, series);
    series[STN_TOP_X] = state.contact.x;
    series[STN_TOP_Y] = state.contact.y;
    series[STN_TOP_NORMAL] = state.force.z;
    const StnAngle towards = {sin(state.azimuth), cos(state.azimuth)};
    series[STN_TOP_OUTWARDS] = towards.cosine * state.force.x + towards.sine * state.force.y;
    series[STN_TOP_AROUND] = towards.cosine * state.force.y - towards.sine * state.force.x;
    series[STN_TOP_KINETIC] = state.kinetic;
    series[STN_TOP_POTENTIAL] = values[STN_TOP_MASS] * values[STN_TOP_GRAVITY] * state.centre.z;
    stn_rough_write_series(&state, values[STN_TOP_MU], series + STN_TOP_FLOOR);
    for (int i = 0; i < STN_TOP_SERIES_COUNT; i++)
        series[i] += 0.0; /* no negative zero */
}

StnRoughStart stn_top_rough_start(const double *values) {
    const StnAngle tilt = stn_angle_of(values[STN_TOP_TILT]);
    const double mass = values[STN_TOP_MASS], sideways = tilt.sine * stn_top_first_precession(values);
    StnRoughStart start = {
        .body = {.radius = values[STN_TOP_TIP_RADIUS],
                 .reach = values[STN_TOP_LENGTH] - values[STN_TOP_TIP_RADIUS],
                 .axial = values[STN_TOP_AXIAL_INERTIA] / mass,
                 .transverse = values[STN_TOP_TRANSVERSE_INERTIA] / mass,
                 .gravity = values[STN_TOP_GRAVITY],
                 .mu = values[STN_TOP_MU]},
        .mass = mass,
        .rotation = {.axis = {tilt.sine, 0.0, tilt.cosine},
                     .tipping = {-sideways * tilt.cosine, values[STN_TOP_NUTATION_RATE], sideways * tilt.sine},
                     .spin = values[STN_TOP_SPIN]},
        .lowest = stn_top_is_ball(values) ? -NO_LIMIT : 0.0,
        .highest = NO_LIMIT,
        .duration = values[STN_TOP_DURATION],
    };
    const StnVec3 carried = stn_revolution_touch(&start.body, &start.rotation).carried;
    start.slip = (StnVec3){values[STN_TOP_VX] + carried.x, values[STN_TOP_VY] + carried.y, 0.0};
    return start;
}

/* Only a ball with friction can turn over, and it may yet do so for as long as it slides. */
static int turning_of(const StnRun *run, double last_tilt) {
    const StnRoughSummary *summary = stn_rough_summary(run);
    if (!stn_top_is_ball(run->model.values) || run->model.values[STN_TOP_MU] == 0.0)
        return STN_TOP_STAYED;
    if (summary->outcome != STN_RUNNING)
        return STN_TOP_ENDED_EARLY;
    if (last_tilt > 90.0)
        return STN_TOP_TURNED;
    return summary->rolls_for_good.exists ? STN_TOP_STAYED : STN_TOP_UNDECIDED;
}

static void set_results(StnRun *run) {
    const StnRoughSummary *summary = stn_rough_summary(run);
    const bool fell = summary->outcome == STN_FELL;
    double end[STN_TOP_SERIES_COUNT];
    stn_top_sample_rough(run, run->piece_count - 1, run->end_time, STN_ALL, end);
    stn_run_set_result(run, STN_TOP_RESULT_TILT_END, fell ? 90.0 : end[STN_TOP_THETA]);
    if (summary->least_tilt >= STN_LEAST_SWING && summary->greatest_tilt <= 180 - STN_LEAST_SWING)
        stn_run_set_result(run, STN_TOP_RESULT_PRECESSION_END, end[STN_TOP_PSI]);
    stn_run_set_result(run, STN_TOP_RESULT_TILT_MIN, summary->least_tilt);
    stn_run_set_result(run, STN_TOP_RESULT_TILT_MAX, fell ? 90.0 : summary->greatest_tilt);
    run->results[STN_TOP_RESULT_NUTATION_PERIOD] = summary->period;
    stn_run_set_result(run, STN_TOP_RESULT_X_END, end[STN_TOP_X]);
    stn_run_set_result(run, STN_TOP_RESULT_Y_END, end[STN_TOP_Y]);
    stn_run_set_result(run, STN_TOP_RESULT_NORMAL_MIN, stn_rough_least_normal(run));
    stn_run_set_result(run, STN_TOP_RESULT_END_TIME, run->end_time);
    stn_run_set_result(run, STN_TOP_RESULT_OUTCOME, summary->outcome);
    if (run->model.values[STN_TOP_MU] == 0.0)
        stn_run_set_result(run, STN_TOP_RESULT_CRITICAL_SPIN, stn_top_critical_spin(run->model.values));
    stn_run_set_result(run, STN_TOP_RESULT_SPIN_END, end[STN_TOP_OMEGA]);
    stn_run_set_result(run, STN_TOP_RESULT_DISSIPATED, end[STN_TOP_FLOOR + STN_FLOOR_HEAT]);
    run->results[STN_TOP_RESULT_SLIP_TIME] = summary->slip_time;
    run->results[STN_TOP_RESULT_ROLL_TIME] = summary->roll_time;
    stn_run_set_result(run, STN_TOP_RESULT_TURNED_OVER, turning_of(run, end[STN_TOP_THETA]));
}

StnStatus stn_top_solve_rough(StnRun *run, StnWork *work) {
    const StnRoughStart start = stn_top_rough_start(run->model.values);
    const StnStatus status = stn_rough_solve(&start, run, work);
    if (status == STN_OK)
        set_results(run);
    return status;
}
