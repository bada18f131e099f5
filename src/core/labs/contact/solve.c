/* A run and its results. */
#include <math.h>
#include <stdlib.h>

#include "core/labs/contact/solution.h"

#define LEAST_FITTED_LOSS 1e-5 /* as a part of q_max delta_max */

/* Of the last cycle, in the units of the diagram. */
typedef struct {
    double dissipation, heat, q_max, delta_max;
} Loop;

static StnContactCycle last_cycle(const StnContactHistory *history) {
    return history->cycles[history->cycle_count - 1];
}

static Loop measure_loop(const StnContactHistory *history) {
    const StnContactStep *first = &history->steps[last_cycle(history).first];
    const StnContactStep *last = &history->steps[last_cycle(history).last];
    double q_low = last->q, q_high = last->q, delta_low = last->delta, delta_high = last->delta;
    for (const StnContactStep *step = first; step < last; step++) {
        q_low = step->q < q_low ? step->q : q_low;
        q_high = step->q > q_high ? step->q : q_high;
        delta_low = step->delta < delta_low ? step->delta : delta_low;
        delta_high = step->delta > delta_high ? step->delta : delta_high;
    }
    /* ∫ Q dδ is the heat and the rise in stored energy, which only the first cycle has. Taken so, it keeps its digits
     * however thin the loop. The `work` series integrates it directly, as a check. */
    const double stored = history->repeats ? 0.0 : fmax(history->diagram.nodes[last->chain.tip].energy, 0.0);
    return (Loop){last->heat + stored, last->heat, 0.5 * (q_high - q_low), 0.5 * (delta_high - delta_low)};
}

/* arg Q̂ − arg x̂ in degrees, with f̂ = ∫ f exp(−2πi turn) over the last cycle by Simpson's rule. */
static double phase_lag(const StnContactHistory *history) {
    const StnContactCycle cycle = last_cycle(history);
    const StnContactStep *steps = history->steps;
    double q_real = 0.0, q_imaginary = 0.0, x_real = 0.0, x_imaginary = 0.0;
    for (int i = cycle.first; i <= cycle.last; i++) {
        const double around = steps[i < cycle.last ? i + 1 : i].turn - steps[i > cycle.first ? i - 1 : i].turn;
        const double weight = (i - cycle.first) % 2 == 1 ? 2.0 * around : around;
        const double real = weight * cos(2.0 * STN_PI * steps[i].turn);
        const double imaginary = -weight * sin(2.0 * STN_PI * steps[i].turn);
        const double x = steps[i].delta + history->loading.compliance * steps[i].q;
        q_real += steps[i].q * real;
        q_imaginary += steps[i].q * imaginary;
        x_real += x * real;
        x_imaginary += x * imaginary;
    }
    const double lag = remainder((atan2(q_imaginary, q_real) - atan2(x_imaginary, x_real)) / STN_DEGREE, 360.0);
    return lag > -180.0 ? lag : 180.0;
}

static bool can_be_fitted(const StnContactHistory *history, Loop loop) {
    return !history->scan.slides && isnormal(loop.dissipation) &&
           loop.dissipation > LEAST_FITTED_LOSS * loop.q_max * loop.delta_max;
}

static StnContactFit fit_line(const StnContactHertz *hertz, const Loop *loops) {
    const double joules = hertz->slip_force * hertz->slip_displacement;
    StnContactFit fit = {0};
    double x[STN_CONTACT_FIT_POINTS], y[STN_CONTACT_FIT_POINTS], x_mean = 0.0, y_mean = 0.0;
    for (int i = 0; i < STN_CONTACT_FIT_POINTS; i++) {
        fit.q_max[i] = hertz->slip_force * loops[i].q_max;
        fit.dissipation[i] = joules * loops[i].dissipation;
        x[i] = log(hertz->slip_force) + log(loops[i].q_max); /* the products may underflow */
        y[i] = log(joules) + log(loops[i].dissipation);
        x_mean += x[i] / STN_CONTACT_FIT_POINTS;
        y_mean += y[i] / STN_CONTACT_FIT_POINTS;
    }
    double covariance = 0.0, variance = 0.0;
    for (int i = 0; i < STN_CONTACT_FIT_POINTS; i++) {
        covariance += (x[i] - x_mean) * (y[i] - y_mean);
        variance += (x[i] - x_mean) * (x[i] - x_mean);
    }
    fit.slope = covariance / variance;
    fit.intercept = y_mean - fit.slope * x_mean;
    return fit;
}

/* Traces the smaller amplitudes of the fit. Clears *fits if one of them loses too little. */
static StnStatus measure_smaller_loops(const StnContactLoading *own, double cycles, Loop *loops, bool *fits,
                                       StnWork *work) {
    static const double scales[STN_CONTACT_FIT_POINTS - 1] = {0.6, 11.0 / 15.0, 13.0 / 15.0};
    StnContactHistory history = {0};
    StnStatus status = STN_OK;
    for (size_t i = 0; i < STN_COUNT(scales) && *fits; i++) {
        StnContactLoading loading = *own;
        loading.amplitude *= scales[i];
        status = cycles > 1.0 ? stn_contact_history_trace_steady(&history, &loading, work)
                              : stn_contact_history_trace(&history, &loading, cycles, work);
        if (status != STN_OK)
            break;
        loops[i] = measure_loop(&history);
        *fits = can_be_fitted(&history, loops[i]);
    }
    stn_contact_history_clear(&history);
    return status;
}

static StnStatus report_exponent(StnRun *run, Loop own, StnWork *work) {
    StnContactSolution *solution = run->data;
    Loop loops[STN_CONTACT_FIT_POINTS] = {[STN_CONTACT_FIT_POINTS - 1] = own};
    bool fits = can_be_fitted(&solution->history, own);
    const StnStatus status =
        measure_smaller_loops(&solution->history.loading, run->model.values[STN_CONTACT_CYCLES], loops, &fits, work);
    if (status == STN_OK && fits) {
        solution->fit = fit_line(&solution->hertz, loops);
        stn_run_set_result(run, STN_CONTACT_RESULT_EXPONENT, solution->fit.slope);
    }
    return status;
}

const StnContactFit *stn_contact_fit(const StnRun *run) {
    const StnContactSolution *solution = run->data;
    return run->results[STN_CONTACT_RESULT_EXPONENT].exists ? &solution->fit : NULL;
}

static void report_closed_forms(StnRun *run, const StnContactHertz *hertz) {
    const double *values = run->model.values;
    stn_run_set_result(run, STN_CONTACT_RESULT_CONTACT_RADIUS, hertz->radius);
    stn_run_set_result(run, STN_CONTACT_RESULT_DEPTH, hertz->depth);
    stn_run_set_result(run, STN_CONTACT_RESULT_PEAK_PRESSURE, hertz->peak_pressure);
    stn_run_set_result(run, STN_CONTACT_RESULT_SLIP_DISPLACEMENT, hertz->slip_displacement);

    const double nu = values[STN_CONTACT_POISSON], dundurs = (1.0 - 2.0 * nu) / (2.0 * (1.0 - nu));
    stn_run_set_result(run, STN_CONTACT_RESULT_DUNDURS, dundurs);
    stn_run_set_result(run, STN_CONTACT_RESULT_COUPLING, values[STN_CONTACT_MU] * dundurs);

    const double jkr_length = stn_contact_jkr_length(values);
    stn_run_set_result(run, STN_CONTACT_RESULT_JKR_PULL_OFF, jkr_length * values[STN_CONTACT_SURFACE_ENERGY]);
    stn_run_set_result(run, STN_CONTACT_RESULT_JKR_SURFACE_ENERGY, values[STN_CONTACT_PULL_OFF] / jkr_length);
}

static void report_slip(StnRun *run, const StnContactSolution *solution) {
    const StnContactPathScan *scan = &solution->history.scan;
    stn_run_set_result(run, STN_CONTACT_RESULT_GROSS_SLIP, scan->slides);
    if (scan->slides)
        stn_run_set_result(run, STN_CONTACT_RESULT_GROSS_SLIP_TIME, scan->slip_turn * run->period);
    const double core = stn_contact_gauge_solve(&solution->history.loading.scaling, scan->margin, 1.0);
    stn_run_set_result(run, STN_CONTACT_RESULT_STICK_RADIUS, solution->hertz.radius * core);

    const double radius = run->model.values[STN_CONTACT_PROBE] * solution->hertz.radius;
    double pressure = 0.0, traction = 0.0;
    stn_contact_profile(run, run->end_time, &radius, 1, &pressure, &traction);
    stn_run_set_result(run, STN_CONTACT_RESULT_TRACTION_END, traction);
}

static void report_loop(StnRun *run, const StnContactSolution *solution, Loop loop) {
    const StnContactHistory *history = &solution->history;
    const StnContactHertz *hertz = &solution->hertz;
    const double joules = hertz->slip_force * hertz->slip_displacement, q_max = hertz->slip_force * loop.q_max;
    stn_run_set_result(run, STN_CONTACT_RESULT_DISSIPATION, joules * loop.dissipation);
    stn_run_set_result(run, STN_CONTACT_RESULT_HEAT, joules * loop.heat);
    stn_run_set_result(run, STN_CONTACT_RESULT_Q_MAX, q_max);
    stn_run_set_result(run, STN_CONTACT_RESULT_DELTA_MAX, hertz->slip_displacement * loop.delta_max);
    if (history->loading.amplitude > 0.0)
        stn_run_set_result(run, STN_CONTACT_RESULT_PHASE_LAG, phase_lag(history));
    const double mindlin = stn_contact_mindlin_loss(run->model.values, q_max);
    if (!history->scan.slides && !isnan(mindlin))
        stn_run_set_result(run, STN_CONTACT_RESULT_MINDLIN_DISSIPATION, mindlin);
}

static bool sticks_throughout(const StnContactSpans *cycle) {
    for (int i = 0; i < cycle->count; i++)
        if (!cycle->spans[i].stuck)
            return false;
    return true;
}

static void free_solution(void *data) {
    StnContactSolution *solution = data;
    stn_contact_history_clear(&solution->history);
    free(solution);
}

StnStatus stn_contact_solve(StnRun *run, StnWork *work) {
    StnContactSolution *solution = calloc(1, sizeof *solution);
    if (!solution)
        return STN_OUT_OF_MEMORY;
    run->data = solution;
    run->free_data = free_solution;
    solution->hertz = stn_contact_hertz(run->model.values);

    const StnContactLoading loading = stn_contact_loading(run->model.values);
    StnStatus status =
        stn_contact_history_trace(&solution->history, &loading, run->model.values[STN_CONTACT_CYCLES], work);
    if (status == STN_OK)
        status = stn_contact_lay_timeline(run, work);
    if (status != STN_OK)
        return status;
    report_closed_forms(run, &solution->hertz);
    report_slip(run, solution);
    if (loading.by_force && solution->history.scan.slides)
        return STN_OK;
    Loop loop = measure_loop(&solution->history);
    if (solution->history.repeats && sticks_throughout(&solution->cycles[1]))
        loop.dissipation = loop.heat = 0.0; /* and not what rounding leaves */
    report_loop(run, solution, loop);
    return report_exponent(run, loop, work);
}
