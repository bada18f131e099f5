#include "core/labs/stack/solve.h"
#include "core/live/stitch.h"

/* By F, and by a hand. */
static double work_done(const double *values, const StnStackPiece *piece, double since) {
    const int pulled = stn_stack_pulled(values);
    const StnCubic lower = piece->motions[STN_LOWER];
    if (!piece->led)
        return stn_cubic_work(piece->motions[pulled], piece->force, since);
    StnLinear driving = stn_linear_times(stn_cubic_acceleration(lower), values[STN_STACK_LOWER_MASS]);
    driving = stn_linear_plus(driving, -1.0, piece->frictions[STN_LOWER]);
    driving = stn_linear_plus(driving, piece->mode.fallen ? 0.0 : 1.0, piece->frictions[STN_UPPER]);
    return stn_cubic_work(lower, driving, since) +
           (pulled == STN_UPPER ? stn_cubic_work(piece->motions[STN_UPPER], piece->force, since) : 0.0);
}

void stn_stack_evaluate(const double *values, const StnStackPiece *piece, double since, double *series) {
    series[STN_STACK_KINETIC] = 0.0;
    series[STN_STACK_HEAT] = piece->heat;
    for (int i = STN_LOWER; i >= STN_UPPER; i--) {
        const StnCubic now = stn_cubic_after(piece->motions[i], since);
        const double under = i == STN_LOWER || piece->mode.fallen ? 0.0 : series[STN_STACK_V + STN_LOWER];
        const double v = (now.v - under) * piece->mode.directions[i] > 0.0 ? now.v : under; /* never past a stop */
        series[STN_STACK_X + i] = now.x;
        series[STN_STACK_V + i] = v;
        series[STN_STACK_A + i] = now.a;
        series[STN_STACK_FRICTION + i] = stn_linear_at(piece->frictions[i], since) + 0.0;
        series[STN_STACK_LIMIT + i] =
            values[STN_COURSE_RATIO] * stn_stack_sliding_friction(values, piece->mode.fallen, i);
        series[STN_STACK_KINETIC] += values[STN_STACK_UPPER_MASS + i] * v * v / 2.0;
        series[STN_STACK_HEAT] -= stn_cubic_work(stn_stack_slip(piece, i), piece->frictions[i], since);
    }
    series[STN_STACK_APPLIED] = stn_linear_at(piece->force, since);
    series[STN_STACK_WORK] = piece->work + work_done(values, piece, since);
}

void stn_stack_sample(const StnRun *run, size_t piece, double t, StnSet wanted, double *series) {
    if (run->live)
        stn_live_sample(run, piece, t, wanted, series);
    else
        stn_stack_evaluate(run->model.values, stn_run_piece_details(run, piece), t - run->pieces[piece].start, series);
}

StnStackMode stn_stack_mode_at(const StnRun *run, double t) {
    if (run->live) {
        const StnStretch *stretch = stn_run_stretch_at(run, t);
        t -= stretch->from.time;
        run = stretch->run;
    }
    return ((const StnStackPiece *)stn_run_piece_details(run, stn_run_piece_at(run, t)))->mode;
}
