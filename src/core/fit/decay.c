#include "core/fit/decay.h"

#include <math.h>
#include <stdlib.h>

#include "core/fit/decay_search.h"
#include "core/fit/statistics.h"

/* The search sees a few rows. Its results are polished on more, and then on all. */
enum { SEARCH_ROWS = 3000, POLISH_ROWS = 40000, POLISH_STEPS = 60, LAST_STEPS = 6, BATCH = 256 };

/* What a sample's time and value are in the search's units. */
typedef struct {
    double duration, mean, deviation;
} Scales;

static void polish(StnSamples samples, int steps, StnSolution *best, StnFitProgress *progress, double share) {
    for (int model = 0; model < STN_DECAY_MODELS; model++) {
        const StnFormula formula = stn_decay_formula((StnDecayVerdict)model);
        best[model] = stn_formula_fit(&formula, best[model].params, samples, steps, progress);
        const int simple =
            best[STN_DECAY_DRY].squares < best[STN_DECAY_VISCOUS].squares ? STN_DECAY_DRY : STN_DECAY_VISCOUS;
        if (model == STN_DECAY_BOTH && best[simple].squares < best[model].squares)
            best[model] = stn_formula_fit(&formula, best[simple].params, samples, steps, progress);
        progress->share += share / STN_DECAY_MODELS;
    }
}

static double spread_of(const StnCovariance *covariance, int param) {
    double derivatives[STN_FORMULA_PARAMS] = {0};
    derivatives[param] = 1;
    return stn_covariance_spread(covariance, derivatives);
}

static StnDecayModel describe(StnDecayVerdict which, const StnSolution *best, StnSamples samples, Scales scales,
                              StnFitProgress *progress) {
    const StnFormula formula = stn_decay_formula(which);
    const StnCovariance covariance = stn_formula_covariance(&formula, best, samples, progress);
    const StnFreeOscillator unit = stn_decay_oscillator(best->params);
    const double time = scales.duration, size = scales.deviation;
    const StnFreeOscillator oscillator = {.start = unit.start * size,
                                          .velocity = unit.velocity * size / time,
                                          .centre = unit.centre * size + scales.mean,
                                          .omega = unit.omega / time,
                                          .rate = unit.rate / time,
                                          .threshold = unit.threshold * size};
    const double of_product[STN_FORMULA_PARAMS] = {
        [STN_DECAY_OMEGA] = best->params[STN_DECAY_LOSS], [STN_DECAY_LOSS] = unit.omega}; /* F_c/m = (π/2) ω loss */
    const double dry_spread = STN_PI / 2 * stn_covariance_spread(&covariance, of_product) * size / (time * time);
    return (StnDecayModel){
        .oscillator = oscillator,
        .rms = size * sqrt(best->squares / (double)samples.count),
        .omega = {oscillator.omega, spread_of(&covariance, STN_DECAY_OMEGA) / time},
        .rate = {oscillator.rate, which == STN_DECAY_DRY ? (double)NAN : spread_of(&covariance, STN_DECAY_RATE) / time},
        .centre = {oscillator.centre, spread_of(&covariance, STN_DECAY_CENTRE) * size},
        .deceleration = {oscillator.omega * oscillator.omega * oscillator.threshold,
                         which == STN_DECAY_VISCOUS ? (double)NAN : dry_spread}};
}

static double measure_pattern(const StnSolution *combined, StnSamples samples) {
    const StnFormula formula = stn_decay_formula(STN_DECAY_BOTH);
    double products = 0, last = 0, fitted[BATCH];
    for (size_t first = 0; first < samples.count; first += BATCH) {
        const size_t count = samples.count - first < BATCH ? samples.count - first : BATCH;
        formula.evaluate(combined->params, samples.x + first, count, fitted);
        for (size_t i = 0; i < count; i++) {
            const double residual = samples.y[first + i] - fitted[i];
            products += last * residual;
            last = residual;
        }
    }
    return combined->squares > 0 ? products / combined->squares : 0;
}

static void measure_drift(StnDecayFit *fit, const StnSolution *combined, StnSamples samples, StnFitProgress *progress) {
    StnFormula formula = stn_decay_formula(STN_DECAY_BOTH);
    formula.free |= STN_BIT(STN_DECAY_CHIRP);
    const double steady = stn_formula_squares(&formula, combined->params, samples);
    const StnSolution drifting = stn_formula_fit(&formula, combined->params, samples, POLISH_STEPS, progress);
    const StnFreeOscillator oscillator = stn_decay_oscillator(drifting.params);
    const StnSwings swings = stn_swings(&oscillator);
    fit->drift = 2 * drifting.params[STN_DECAY_CHIRP] / oscillator.omega * fmin(stn_swings_stop_time(&swings), 1);
    fit->drift_rms = fit->models[STN_DECAY_BOTH].rms * (steady > 0 ? sqrt(drifting.squares / steady) : 1);
}

/* `room` holds POLISH_ROWS samples. */
static StnStatus fit_scaled(StnSamples all, Scales scales, double *room, const StnMonitor *monitor, StnDecayFit *fit) {
    StnFitProgress progress = {.monitor = monitor};
    StnSolution best[STN_DECAY_MODELS];
    const StnSamples few = all.count > SEARCH_ROWS ? stn_thin(all, SEARCH_ROWS, room, room + POLISH_ROWS) : all;
    if (!stn_decay_search(all, few, best, &progress))
        return STN_OUT_OF_MEMORY;
    const StnSamples more = all.count > POLISH_ROWS ? stn_thin(all, POLISH_ROWS, room, room + POLISH_ROWS) : all;
    polish(more, POLISH_STEPS, best, &progress, 0.05);
    stn_decay_settle(more, STN_DECAY_DRY, best, &progress);
    stn_decay_settle(more, STN_DECAY_BOTH, best, &progress);
    polish(all, LAST_STEPS, best, &progress, 0.3);
    for (int model = 0; model < STN_DECAY_MODELS; model++)
        fit->models[model] = describe((StnDecayVerdict)model, &best[model], all, scales, &progress);
    measure_drift(fit, &best[STN_DECAY_BOTH], more, &progress);
    if (progress.cancelled || !stn_monitor_goes_on(monitor, 1))
        return STN_CANCELLED;
    fit->pattern = measure_pattern(&best[STN_DECAY_BOTH], all);
    stn_decay_judge(fit, all.count, scales.duration);
    return STN_OK;
}

StnStatus stn_decay_fit(StnSamples samples, const StnMonitor *monitor, StnDecayFit *fit) {
    const size_t count = samples.count;
    if (count < STN_DECAY_FEWEST_ROWS)
        return STN_INVALID;
    const StnEstimate mean = stn_mean(samples.y, count);
    const Scales scales = {samples.x[count - 1] - samples.x[0], mean.value, mean.uncertainty * sqrt((double)count - 1)};
    if (!isnormal(scales.duration * scales.duration) || !isnormal(scales.deviation))
        return STN_INVALID;
    double *times = malloc(2 * (count + POLISH_ROWS) * sizeof *times);
    if (!times)
        return STN_OUT_OF_MEMORY;
    double *values = times + count;
    size_t repeats = 0;
    for (size_t i = 0; i < count; i++) {
        times[i] = (samples.x[i] - samples.x[0]) / scales.duration;
        values[i] = (samples.y[i] - scales.mean) / scales.deviation;
        repeats += i > 0 && samples.x[i] == samples.x[i - 1];
    }
    *fit = (StnDecayFit){.signal = scales.deviation, .repeated = (double)repeats / ((double)count - 1)};
    const StnStatus status = fit_scaled((StnSamples){times, values, count}, scales, values + count, monitor, fit);
    free(times);
    return status;
}
