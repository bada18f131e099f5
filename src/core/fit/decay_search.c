/* The number of swings before the stop is whole, so the fits with dry friction have many local minima. Each model
 * starts from the best of a scan over envelopes, at each strong frequency, and then hops about its best minimum. */
#include "core/fit/decay_search.h"

#include <math.h>

#include "core/fit/spectrum.h"
#include "core/fit/statistics.h"

#define SEARCH_SHARE 0.6 /* of the progress */

enum { PEAKS = 3, FREQUENCIES = PEAKS + 2, STEPS = 40, HOPS = 24, FOLLOWED_ROWS = 1000, FOLLOWING_STEPS = 12 };

StnFreeOscillator stn_decay_oscillator(const StnDecayForm *form, const double *params) {
    const double omega = params[STN_DECAY_OMEGA], length = pow(omega, -(double)form->signal);
    return (StnFreeOscillator){.start = params[STN_DECAY_START] * length,
                               .velocity = params[STN_DECAY_SWEEP] * omega * length,
                               .centre = params[STN_DECAY_CENTRE],
                               .omega = omega,
                               .rate = params[STN_DECAY_RATE],
                               .threshold = params[STN_DECAY_LOSS] * STN_PI / (2 * omega) * length,
                               .drag = params[STN_DECAY_DRAG] * 3 * STN_PI / (4 * omega) / length,
                               .softening = params[STN_DECAY_SOFTENING] * 16 / omega / (length * length),
                               .chirp = params[STN_DECAY_CHIRP] / omega,
                               .duration = 1,
                               .signal = form->signal,
                               .projected = form->projected};
}

static void evaluate(StnEvaluation *call, const double *times, size_t count, double *x) {
    const StnDecayForm *form = call->context;
    const StnFreeOscillator oscillator = stn_decay_oscillator(form, call->params);
    for (size_t i = 0; i < count; i++)
        x[i] = times[i] * (1 + (times[i] - 1) * oscillator.chirp);
    if (form->pendulum || form->frictions & STN_WITH_DRAG) {
        stn_nonlinear_sample(&oscillator, &call->reached, form->most_steps, x, count, x);
    } else {
        const StnSwings swings = stn_swings(&oscillator);
        stn_swings_sample(&swings, x, count, x);
    }
}

StnSet stn_decay_friction_params(int frictions) {
    return (frictions & STN_WITH_DRY ? STN_BIT(STN_DECAY_LOSS) : 0) |
           (frictions & STN_WITH_VISCOUS ? STN_BIT(STN_DECAY_RATE) : 0) |
           (frictions & STN_WITH_DRAG ? STN_BIT(STN_DECAY_DRAG) : 0);
}

StnFormula stn_decay_formula(const StnDecayForm *form) {
    const StnSet positive = STN_BIT(STN_DECAY_OMEGA) | stn_decay_friction_params(form->frictions) |
                            (form->pendulum ? STN_BIT(STN_DECAY_SOFTENING) : 0);
    const StnSet start = STN_BIT(STN_DECAY_START) | STN_BIT(STN_DECAY_SWEEP) | STN_BIT(STN_DECAY_CENTRE);
    return (StnFormula){evaluate, start | positive | (form->drifts ? STN_BIT(STN_DECAY_CHIRP) : 0), positive, form};
}

void stn_decay_descend(const StnDecayForm *form, const double *params, StnSamples samples, StnSolution *best,
                       StnFitProgress *progress) {
    const StnFormula formula = stn_decay_formula(form);
    const StnSolution found = stn_formula_fit(&formula, params, samples, STEPS, progress);
    if (found.squares < best->squares)
        *best = found;
}

/* The amplitude falls as fast as before where it has half its first size. */
StnSolution stn_decay_with_frictions(StnSolution solution, int frictions) {
    static const int rows[] = {STN_DECAY_LOSS, STN_DECAY_RATE, STN_DECAY_DRAG}; /* by the bit, and the power of A */
    double *params = solution.params, fall = 0, kept_fall = 0, kept = 0;
    const double amplitude = hypot(params[STN_DECAY_START], params[STN_DECAY_SWEEP]) / 2;
    for (int i = 0; i < 3; i++) {
        fall += params[rows[i]] * pow(amplitude, i);
        kept_fall += frictions >> i & 1 ? params[rows[i]] * pow(amplitude, i) : 0;
        kept += frictions >> i & 1;
    }
    for (int i = 0; i < 3; i++)
        params[rows[i]] = frictions >> i & 1 ? params[rows[i]] + (fall - kept_fall) / kept / pow(amplitude, i) : 0;
    return solution;
}

/* The spring models. Here a `model` is its kinds of friction. */
typedef struct {
    StnSamples samples;
    StnSignal signal;
    StnSolution *best; /* by model */
    StnFitProgress *progress;
} Search;

static void descend(const Search *self, int model, const double *params) {
    stn_decay_descend(&(StnDecayForm){.signal = self->signal, .frictions = model}, params, self->samples,
                      &self->best[model], self->progress);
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
    double start = pull[0], sweep = (pull[1] * omega - pull[0] * rate) / undamped;
    for (int order = 0; order < (int)self->signal; order++) { /* back from a derivative, by the equation of motion */
        const double before = -sweep - 2 * rate / undamped * start;
        sweep = start;
        start = before;
    }
    return (StnSolution){{[STN_DECAY_START] = start,
                          [STN_DECAY_SWEEP] = sweep,
                          [STN_DECAY_CENTRE] = pull[2],
                          [STN_DECAY_OMEGA] = undamped,
                          [STN_DECAY_RATE] = rate,
                          [STN_DECAY_LOSS] = hypot(pull[0], pull[1]) / life},
                         -(pull[0] * sums[0] + pull[1] * sums[1] + pull[2] * sums[2])}; /* less a constant */
}

/* Lives from ten times the record's down to a part of one swing. */
static void start_at_frequency(const Search *self, int model, double omega) {
    StnSolution best = {.params = {1, 0, 0, omega}, .squares = HUGE_VAL};
    for (int i = 0; i == 0 || 10 * pow(0.7, i) * omega > 1; i++) {
        const double life = 10 * pow(0.7, i);
        const StnSolution next = model == STN_WITH_DRY       ? guess(self, omega, 0, life)
                                 : model == STN_WITH_VISCOUS ? guess(self, omega, 2 / life, HUGE_VAL)
                                                             : guess(self, omega, 1 / life, 1.3 * life);
        best = next.squares < best.squares ? next : best;
    }
    descend(self, model, best.params);
}

/* Far and near by turns. The centre moves too, since a body that stops a swing later rests on the other side. */
static void hop(const Search *self, int model, int index) {
    double luck[STN_FORMULA_PARAMS];
    for (int i = 0; i < STN_FORMULA_PARAMS; i++)
        luck[i] = 2 * stn_scatter((uint64_t)index * STN_FORMULA_PARAMS + i) - 1;
    StnSolution from = self->best[model];
    const double size = pow(0.4, index % 3), growth = exp(0.5 * size * luck[STN_DECAY_START]);
    double *params = from.params;
    if (self->signal == STN_SIGNAL_POSITION)
        params[STN_DECAY_CENTRE] +=
            params[STN_DECAY_LOSS] * STN_PI / (2 * params[STN_DECAY_OMEGA]) * luck[STN_DECAY_CENTRE];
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
        StnSolution mixed = self->best[quarters < 2 ? STN_WITH_DRY : STN_WITH_VISCOUS];
        mixed.params[STN_DECAY_RATE] = self->best[STN_WITH_VISCOUS].params[STN_DECAY_RATE] * quarters / 4;
        mixed.params[STN_DECAY_LOSS] = self->best[STN_WITH_DRY].params[STN_DECAY_LOSS] * (4 - quarters) / 4;
        descend(self, STN_WITH_BOTH, mixed.params);
    }
}

/* And they from it, in case it has found a better frequency. */
static void start_from_combined(const Search *self, int model) {
    const StnSolution from = stn_decay_with_frictions(self->best[STN_WITH_BOTH], model);
    descend(self, model, from.params);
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

bool stn_decay_search(StnSamples all, StnSamples few, StnSignal signal, StnSolution *best, StnFitProgress *progress) {
    double omegas[FREQUENCIES];
    const int frequencies = list_frequencies(all, omegas);
    if (frequencies == 0)
        return false;
    const Search search = {few, signal, best, progress};
    static const int order[] = {STN_WITH_VISCOUS, STN_WITH_DRY, STN_WITH_BOTH};
    for (int i = 0; i < STN_DECAY_MODELS; i++) {
        const int model = order[i];
        best[model] = (StnSolution){{1, 0, 0, omegas[0]}, HUGE_VAL};
        for (int j = 0; j < frequencies && !progress->cancelled; j++)
            start_at_frequency(&search, model, omegas[j]);
        if (model != STN_WITH_VISCOUS)
            start_at_frequency(&search, model, best[STN_WITH_VISCOUS].params[STN_DECAY_OMEGA]);
        if (model == STN_WITH_BOTH)
            start_between(&search);
        const int hops = model == STN_WITH_VISCOUS ? HOPS / 4 : HOPS;
        for (int j = 0; j < hops; j++) {
            progress->share = SEARCH_SHARE * (i + (j + 1.0) / hops) / STN_DECAY_MODELS;
            hop(&search, model, j);
        }
    }
    start_from_combined(&search, STN_WITH_DRY);
    start_from_combined(&search, STN_WITH_VISCOUS);
    return true;
}

/* The rows before the stop are fitted alone, and from there the stop is moved by half swings to either side. */
void stn_decay_settle(const StnDecayForm *form, StnSamples samples, StnSolution *best, StnFitProgress *progress) {
    const StnFreeOscillator oscillator = stn_decay_oscillator(form, best->params);
    const StnSwings swings = stn_swings(&oscillator);
    const double stop = stn_swings_stop_time(&swings);
    if (!(stop < 1) || swings.count < 2 || oscillator.threshold == 0)
        return;
    StnSamples moving = samples;
    while (moving.count > STN_DECAY_FEWEST_ROWS && moving.x[moving.count - 1] > stop - 2 * swings.half)
        moving.count--;
    const StnFormula formula = stn_decay_formula(form);
    const StnSolution smooth = stn_formula_fit(&formula, best->params, moving, STEPS, progress);
    const double a_swing = 2 * oscillator.threshold / (swings.reach * exp(-oscillator.rate * stop)); /* of the loss */
    for (int halves = -3; halves <= 3; halves++) {
        StnSolution from = smooth;
        from.params[STN_DECAY_LOSS] *= exp(fmin(a_swing, 1) * halves / 2);
        stn_decay_descend(form, from.params, samples, best, progress);
    }
}

/* The samples up to a time, thinned into x and y if they are many. */
static StnSamples beginning_of(StnSamples samples, double end, double *x, double *y) {
    size_t count = STN_DECAY_FEWEST_ROWS;
    while (count < samples.count && samples.x[count] <= end)
        count++;
    samples.count = count;
    return count > FOLLOWED_ROWS ? stn_thin(samples, FOLLOWED_ROWS, x, y) : samples;
}

void stn_decay_follow(const StnDecayForm *form, double omega, StnSamples samples, StnSolution *best,
                      StnFitProgress *progress) {
    double x[FOLLOWED_ROWS], y[FOLLOWED_ROWS];
    const double opening = 5 * STN_PI / omega;
    StnSolution found[STN_WITH_VISCOUS + 1] = {[STN_WITH_VISCOUS] = {.params = {1, 0, 0, omega}, .squares = HUGE_VAL}};
    const Search search = {beginning_of(samples, opening, x, y), form->signal, found, progress};
    for (int slower = 0; slower < 3; slower++)
        descend(&search, STN_WITH_VISCOUS, guess(&search, omega * pow(0.85, slower), 0, HUGE_VAL).params);

    const StnFormula formula = stn_decay_formula(form);
    StnSolution solution = found[STN_WITH_VISCOUS];
    for (int stage = 1; opening * pow(1.7, stage - 1) < 1; stage++)
        solution = stn_formula_fit(&formula, solution.params, beginning_of(samples, opening * pow(1.7, stage), x, y),
                                   FOLLOWING_STEPS, progress);
    stn_decay_descend(form, solution.params, samples, best, progress);
}
