#include "core/fit/stribeck.h"

#include <math.h>
#include <stdlib.h>

#include "core/fit/statistics.h"

#define USUAL_EXPONENT 2.0
#define EXACT 1e-7 /* of the force: residuals below this are rounding */

/* The samples' x is ln of the speed over the highest, and their y the force over the greatest. */
enum { KINETIC, VISCOUS, HUMP, LOG_VELOCITY, LOG_EXPONENT };
enum { SCAN_ROWS = 400, SCAN_POINTS = 24, STEPS = 100 };

/* Samples with their speeds, which saves taking those back from the logarithms. */
typedef struct {
    StnSamples samples;
    const double *speeds;
} Rows;

static void evaluate(StnEvaluation *call, const double *logs, size_t count, double *forces) {
    const Rows *rows = call->context;
    const double *params = call->params, *speeds = rows->speeds + (logs - rows->samples.x);
    const double exponent = exp(params[LOG_EXPONENT]);
    for (size_t i = 0; i < count; i++) {
        const double power = exponent * (logs[i] - params[LOG_VELOCITY]);
        forces[i] = params[KINETIC] + params[VISCOUS] * speeds[i] + (power < 4 ? params[HUMP] * exp(-exp(power)) : 0);
    }
}

double stn_stribeck_force(const StnStribeckFit *fit, double speed) {
    const double hump = fit->stiction.value - fit->kinetic.value;
    return fit->kinetic.value + fit->viscous.value * speed +
           (fit->has_hump ? hump * exp(-pow(speed / fit->velocity.value, fit->exponent.value)) : 0);
}

static StnFormula formula_with(StnSet free, const Rows *rows) {
    return (StnFormula){evaluate, STN_BIT(KINETIC) | STN_BIT(VISCOUS) | STN_BIT(HUMP) | free, 0, rows};
}

/* For a given v_s and α the rest is linear, and one step finds it. */
static StnSolution scan(const Rows *rows, double exponent, StnFitProgress *progress) {
    const StnSamples few = rows->samples;
    const StnFormula linear = formula_with(0, rows), whole = formula_with(STN_BIT(LOG_VELOCITY), rows);
    const double lowest = stn_extent(few.x, few.count).min;
    StnSolution best = {.squares = HUGE_VAL};
    for (int point = 0; point < SCAN_POINTS; point++) {
        const double start[STN_FORMULA_PARAMS] = {
            [LOG_VELOCITY] = lowest * (point + 0.5) / SCAN_POINTS, [LOG_EXPONENT] = log(exponent)};
        const StnSolution next = stn_formula_fit(&linear, start, few, 1, progress);
        best = next.squares < best.squares ? next : best;
    }
    return stn_formula_fit(&whole, best.params, few, STEPS, progress);
}

/* Whether so many further parameters gain more than they would by a chance of 1 in 1000. For two of them that chance
 * is (squares/plain)^(freedom/2). */
static bool is_beyond_chance(double squares, double plain, size_t rows) {
    const double floor = EXACT * EXACT * (double)rows;
    return rows > 4 && ((double)rows - 4) / 2 * log((plain + floor) / (squares + floor)) > log(1000);
}

static StnEstimate estimate_of(const StnCovariance *covariance, double value, const double *slopes) {
    return (StnEstimate){value, stn_covariance_spread(covariance, slopes)};
}

static void describe(const StnFormula *formula, const StnSolution *best, StnSamples scaled, double speed, double force,
                     StnFitProgress *progress, StnStribeckFit *fit) {
    typedef double Slopes[STN_FORMULA_PARAMS];
    const StnCovariance covariance = stn_formula_covariance(formula, best, scaled, progress);
    const double *params = best->params, velocity = speed * exp(params[LOG_VELOCITY]),
                 exponent = exp(params[LOG_EXPONENT]);
    fit->has_hump = true;
    fit->rms = force * sqrt(best->squares / (double)scaled.count);
    fit->kinetic = estimate_of(&covariance, force * params[KINETIC], (Slopes){[KINETIC] = force});
    fit->viscous = estimate_of(&covariance, force / speed * params[VISCOUS], (Slopes){[VISCOUS] = force / speed});
    fit->stiction =
        estimate_of(&covariance, force * (params[KINETIC] + params[HUMP]), (Slopes){[KINETIC] = force, [HUMP] = force});
    fit->velocity = estimate_of(&covariance, velocity, (Slopes){[LOG_VELOCITY] = velocity});
    fit->exponent = stn_set_has(formula->free, LOG_EXPONENT)
                        ? estimate_of(&covariance, exponent, (Slopes){[LOG_EXPONENT] = exponent})
                        : (StnEstimate){exponent, NAN};
}

/* `room` holds three values for each sample. */
static void fit_hump(StnSamples samples, double exponent, double *room, StnFitProgress *progress, StnStribeckFit *fit) {
    const size_t count = samples.count;
    const StnExtent forces = stn_extent(samples.y, count);
    const double speed = stn_extent(samples.x, count).max, force = fmax(fabs(forces.min), fabs(forces.max));
    for (size_t i = 0; i < count; i++) {
        room[2 * count + i] = samples.x[i] / speed;
        room[i] = log(room[2 * count + i]);
        room[count + i] = samples.y[i] / force;
    }
    double x[SCAN_ROWS], y[SCAN_ROWS], speeds[SCAN_ROWS];
    const StnSamples all = {room, room + count, count}, few = count > SCAN_ROWS ? stn_thin(all, SCAN_ROWS, x, y) : all;
    for (size_t i = 0; i < few.count; i++)
        speeds[i] = exp(few.x[i]);
    const Rows all_rows = {all, room + 2 * count}, few_rows = {few, speeds};
    const StnSolution start = scan(&few_rows, isnan(exponent) ? USUAL_EXPONENT : exponent, progress);
    const double plain = pow(fit->rms / force, 2) * (double)count;
    progress->share = 0.3;

    if (isnan(exponent) && count > 6) {
        const StnSet shape = STN_BIT(LOG_VELOCITY) | STN_BIT(LOG_EXPONENT);
        const StnFormula on_few = formula_with(shape, &few_rows), formula = formula_with(shape, &all_rows);
        const StnSolution rough = stn_formula_fit(&on_few, start.params, few, STEPS, progress);
        const StnSolution best = stn_formula_fit(&formula, rough.params, all, STEPS, progress);
        StnStribeckFit free = *fit;
        describe(&formula, &best, all, speed, force, progress, &free);
        if (is_beyond_chance(best.squares, plain, count - 1) && free.exponent.uncertainty < free.exponent.value / 2) {
            *fit = free;
            return;
        }
    }
    const StnFormula formula = formula_with(STN_BIT(LOG_VELOCITY), &all_rows);
    const StnSolution best = stn_formula_fit(&formula, start.params, all, STEPS, progress);
    if (is_beyond_chance(best.squares, plain, count))
        describe(&formula, &best, all, speed, force, progress, fit);
}

StnStatus stn_stribeck_fit(StnSamples samples, double exponent, const StnMonitor *monitor, StnStribeckFit *fit) {
    const StnLineFit line = stn_fit_line(samples);
    const StnEstimate none = {NAN, NAN};
    *fit = (StnStribeckFit){false, line.intercept, line.slope, none, none, none, line.rms};
    if (samples.count < STN_STRIBECK_FEWEST_ROWS || !isfinite(line.slope.value + line.rms))
        return STN_INVALID;
    double *room = malloc(3 * samples.count * sizeof *room);
    if (!room)
        return STN_OUT_OF_MEMORY;
    StnFitProgress progress = {.monitor = monitor};
    fit_hump(samples, exponent, room, &progress, fit);
    free(room);
    return progress.cancelled || !stn_monitor_goes_on(monitor, 1) ? STN_CANCELLED : STN_OK;
}
