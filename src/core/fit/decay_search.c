/* The number of swings before the stop is whole, so the fits with dry friction have many local minima. Each model
 * starts from the best of a scan over envelopes, at each strong frequency, and then hops about its best minimum. */
#include "core/fit/decay_search.h"

#include <math.h>

#include "core/fit/spectrum.h"
#include "core/fit/statistics.h"

#define SEARCH_SHARE 0.6 /* of the progress */

enum { PEAKS = 3, FREQUENCIES = PEAKS + 2, STEPS = 40, HOPS = 24 };

StnFreeOscillator stn_decay_oscillator(const double *params) {
    const double omega = params[STN_DECAY_OMEGA];
    return (StnFreeOscillator){.start = params[STN_DECAY_START],
                               .velocity = params[STN_DECAY_SWEEP] * omega,
                               .centre = params[STN_DECAY_CENTRE],
                               .omega = omega,
                               .rate = params[STN_DECAY_RATE],
                               .threshold = params[STN_DECAY_LOSS] * STN_PI / (2 * omega)};
}

static void evaluate(const double *params, const double *times, size_t count, double *x) {
    const StnFreeOscillator oscillator = stn_decay_oscillator(params);
    const StnSwings swings = stn_swings(&oscillator);
    for (size_t i = 0; i < count; i++)
        x[i] = times[i] * (1 + times[i] * params[STN_DECAY_CHIRP] / oscillator.omega);
    stn_swings_sample(&swings, x, count, x);
}

StnFormula stn_decay_formula(StnDecayVerdict model) {
    const StnSet always =
        STN_BIT(STN_DECAY_START) | STN_BIT(STN_DECAY_SWEEP) | STN_BIT(STN_DECAY_CENTRE) | STN_BIT(STN_DECAY_OMEGA);
    const StnSet friction = (model == STN_DECAY_DRY ? 0 : STN_BIT(STN_DECAY_RATE)) |
                            (model == STN_DECAY_VISCOUS ? 0 : STN_BIT(STN_DECAY_LOSS));
    return (StnFormula){evaluate, always | friction, friction | STN_BIT(STN_DECAY_OMEGA)};
}

typedef struct {
    StnSamples samples;
    StnSolution *best; /* by model */
    StnFitProgress *progress;
} Search;

static void descend(const Search *self, StnDecayVerdict model, const double *params) {
    const StnFormula formula = stn_decay_formula(model);
    const StnSolution found = stn_formula_fit(&formula, params, self->samples, STEPS, self->progress);
    if (found.squares < self->best[model].squares)
        self->best[model] = found;
}

/* The linear fit of centre + exp(−rate t) (1 − t/life) (a cos ωt + b sin ωt), which is flat after `life`. */
static StnSolution guess(const Search *self, double omega, double rate, double life) {
    double matrix[STN_FORMULA_PARAMS][STN_FORMULA_PARAMS] = {{0}}, pull[STN_FORMULA_PARAMS] = {0};
    for (size_t i = 0; i < self->samples.count; i++) {
        const double t = self->samples.x[i], envelope = exp(-rate * t) * fmax(1 - t / life, 0);
        const double terms[] = {envelope * cos(omega * t), envelope * sin(omega * t), 1};
        for (int j = 0; j < 3; j++) {
            pull[j] += terms[j] * self->samples.y[i];
            for (int k = 0; k <= j; k++)
                matrix[j][k] += terms[j] * terms[k];
        }
    }
    const double sums[] = {pull[0], pull[1], pull[2]};
    if (!stn_solve_symmetric(matrix, pull, 3))
        return (StnSolution){{1, 0, 0, omega}, HUGE_VAL};
    const double undamped = hypot(omega, rate);
    return (StnSolution){{[STN_DECAY_START] = pull[0],
                          [STN_DECAY_SWEEP] = (pull[1] * omega - pull[0] * rate) / undamped,
                          [STN_DECAY_CENTRE] = pull[2],
                          [STN_DECAY_OMEGA] = undamped,
                          [STN_DECAY_RATE] = rate,
                          [STN_DECAY_LOSS] = hypot(pull[0], pull[1]) / life},
                         -(pull[0] * sums[0] + pull[1] * sums[1] + pull[2] * sums[2])}; /* less a constant */
}

/* Lives from ten times the record's down to a part of one swing. */
static void start_at_frequency(const Search *self, StnDecayVerdict model, double omega) {
    StnSolution best = {.params = {1, 0, 0, omega}, .squares = HUGE_VAL};
    for (int i = 0; i == 0 || 10 * pow(0.7, i) * omega > 1; i++) {
        const double life = 10 * pow(0.7, i);
        const StnSolution next = model == STN_DECAY_DRY       ? guess(self, omega, 0, life)
                                 : model == STN_DECAY_VISCOUS ? guess(self, omega, 2 / life, HUGE_VAL)
                                                              : guess(self, omega, 1 / life, 1.3 * life);
        best = next.squares < best.squares ? next : best;
    }
    descend(self, model, best.params);
}

/* Far and near by turns. The centre moves too, since a body that stops a swing later rests on the other side. */
static void hop(const Search *self, StnDecayVerdict model, int index) {
    double luck[STN_FORMULA_PARAMS];
    for (int i = 0; i < STN_FORMULA_PARAMS; i++)
        luck[i] = 2 * stn_scatter((uint64_t)index * STN_FORMULA_PARAMS + i) - 1;
    StnSolution from = self->best[model];
    const double size = pow(0.4, index % 3), growth = exp(0.5 * size * luck[STN_DECAY_START]);
    double *params = from.params;
    params[STN_DECAY_CENTRE] += stn_decay_oscillator(params).threshold * luck[STN_DECAY_CENTRE];
    params[STN_DECAY_START] *= growth;
    params[STN_DECAY_SWEEP] *= growth;
    params[STN_DECAY_OMEGA] += size * fmin(0.2 * params[STN_DECAY_OMEGA], 2 * STN_PI) * luck[STN_DECAY_OMEGA];
    params[STN_DECAY_RATE] *= exp(size * luck[STN_DECAY_RATE]);
    params[STN_DECAY_LOSS] *= growth * exp(size * luck[STN_DECAY_LOSS]);
    descend(self, model, params);
}

/* The combined model starts from both simple ones, so that it is never worse, and from between them. */
static void start_between(const Search *self) {
    for (int quarters = 0; quarters <= 4; quarters++) {
        StnSolution mixed = self->best[quarters < 2 ? STN_DECAY_DRY : STN_DECAY_VISCOUS];
        mixed.params[STN_DECAY_RATE] = self->best[STN_DECAY_VISCOUS].params[STN_DECAY_RATE] * quarters / 4;
        mixed.params[STN_DECAY_LOSS] = self->best[STN_DECAY_DRY].params[STN_DECAY_LOSS] * (4 - quarters) / 4;
        descend(self, STN_DECAY_BOTH, mixed.params);
    }
}

/* And they from it, in case it has found a better frequency. */
static void start_from_combined(const Search *self, StnDecayVerdict model) {
    StnSolution from = self->best[STN_DECAY_BOTH];
    double *params = from.params;
    const double amplitude = hypot(params[STN_DECAY_START], params[STN_DECAY_SWEEP]);
    const double fall = params[STN_DECAY_LOSS] + params[STN_DECAY_RATE] * amplitude / 2;
    params[STN_DECAY_RATE] = model == STN_DECAY_DRY ? 0 : 2 * fall / amplitude;
    params[STN_DECAY_LOSS] = model == STN_DECAY_DRY ? fall : 0;
    descend(self, model, params);
}

/* The peaks of the whole record, and the strongest of its beginning, where a short decay stands out. */
static int list_frequencies(StnSamples all, double *omegas) {
    int count = stn_spectrum_peaks(all, PEAKS, omegas);
    for (size_t part = 4; part <= 16 && count > 0; part *= 4) {
        const StnSamples beginning = {all.x, all.y, all.count / part};
        if (beginning.count >= STN_DECAY_FEWEST_ROWS && all.x[beginning.count - 1] > 1e-6)
            count += stn_spectrum_peaks(beginning, 1, omegas + count);
    }
    return count;
}

bool stn_decay_search(StnSamples all, StnSamples few, StnSolution *best, StnFitProgress *progress) {
    double omegas[FREQUENCIES];
    const int frequencies = list_frequencies(all, omegas);
    if (frequencies == 0)
        return false;
    const Search search = {few, best, progress};
    static const StnDecayVerdict order[] = {STN_DECAY_VISCOUS, STN_DECAY_DRY, STN_DECAY_BOTH};
    for (int i = 0; i < STN_DECAY_MODELS; i++) {
        const StnDecayVerdict model = order[i];
        best[model] = (StnSolution){{1, 0, 0, omegas[0]}, HUGE_VAL};
        for (int j = 0; j < frequencies && !progress->cancelled; j++)
            start_at_frequency(&search, model, omegas[j]);
        if (model != STN_DECAY_VISCOUS)
            start_at_frequency(&search, model, best[STN_DECAY_VISCOUS].params[STN_DECAY_OMEGA]);
        if (model == STN_DECAY_BOTH)
            start_between(&search);
        const int hops = model == STN_DECAY_VISCOUS ? HOPS / 4 : HOPS;
        for (int j = 0; j < hops; j++) {
            progress->share = SEARCH_SHARE * (i + (j + 1.0) / hops) / STN_DECAY_MODELS;
            hop(&search, model, j);
        }
    }
    start_from_combined(&search, STN_DECAY_DRY);
    start_from_combined(&search, STN_DECAY_VISCOUS);
    return true;
}

/* The rows before the stop are fitted alone, and from there the stop is moved by half swings to either side. */
void stn_decay_settle(StnSamples samples, StnDecayVerdict model, StnSolution *best, StnFitProgress *progress) {
    const StnFreeOscillator oscillator = stn_decay_oscillator(best[model].params);
    const StnSwings swings = stn_swings(&oscillator);
    const double stop = stn_swings_stop_time(&swings);
    if (!(stop < 1) || swings.count < 2 || oscillator.threshold == 0)
        return;
    StnSamples moving = samples;
    while (moving.count > STN_DECAY_FEWEST_ROWS && moving.x[moving.count - 1] > stop - 2 * swings.half)
        moving.count--;
    const StnFormula formula = stn_decay_formula(model);
    const StnSolution smooth = stn_formula_fit(&formula, best[model].params, moving, STEPS, progress);
    const double a_swing = 2 * oscillator.threshold / (swings.reach * exp(-oscillator.rate * stop)); /* of the loss */
    for (int halves = -3; halves <= 3; halves++) {
        StnSolution from = smooth;
        from.params[STN_DECAY_LOSS] *= exp(fmin(a_swing, 1) * halves / 2);
        descend(&(Search){samples, best, progress}, model, from.params);
    }
}
