#include "core/fit/envelope.h"

#include <math.h>
#include <stdlib.h>

#include "core/fit/statistics.h"

#define STRAY 0.05 /* of the median of the amplitudes around it */

enum {
    FEWEST_AMPLITUDES = 8,
    MOST_AMPLITUDES = 1000,
    NEIGHBOURS = 2,
    KNEES = 5,
    STRETCHES = 6,
    STEPS = 40,
    STEPS_A_RECORD = 100
};

/* An amplitude's error goes as √(knee² + A²): noise below the knee, and a share of A above it. So the errors of
 * asinh(A/knee) are all of one size. */
typedef struct {
    const StnDecayForm *form;
    double softening; /* κ */
    double first_time, knee;
} Envelope;

/* A pendulum's amplitude is taken as the chord, whose square is in proportion to the energy. Each friction's mean power
 * over a swing is then a spring's, less a term in the square of the chord. */
static double fall_of(const Envelope *self, const double *params, double chord) {
    const double wide = fmin(self->softening * chord * chord, 4);
    return params[STN_DECAY_LOSS] * (1 - wide / 48) + params[STN_DECAY_RATE] * chord * (1 - wide / 32) +
           params[STN_DECAY_DRAG] * chord * fabs(chord) * (1 - 3 * wide / 80);
}

static double height_of(const Envelope *self, double chord) {
    const double root = sqrt(self->softening);
    if (root == 0 || self->form->signal == STN_SIGNAL_VELOCITY)
        return chord;
    const double angle = 2 * asin(fmax(fmin(root * chord / 2, 1), -1));
    const bool sine = self->form->projected || self->form->signal == STN_SIGNAL_ACCELERATION;
    return (sine ? sin(fmin(angle, STN_PI / 2)) : angle) / root;
}

/* By steps of the midpoint rule. */
static void evaluate(StnEvaluation *call, const double *times, size_t count, double *levels) {
    const Envelope *self = call->context;
    StnSwingState *state = &call->reached;
    if (state->steps == 0)
        *state = (StnSwingState){.t = self->first_time, .x = call->params[STN_DECAY_START], .steps = 1};
    for (size_t i = 0; i < count; i++) {
        const int steps = 4 + (int)(STEPS_A_RECORD * (times[i] - state->t));
        const double step = (times[i] - state->t) / steps;
        for (int j = 0; j < steps; j++)
            state->x -= step * fall_of(self, call->params, state->x - step / 2 * fall_of(self, call->params, state->x));
        state->t = times[i];
        levels[i] = asinh(height_of(self, state->x) / self->knee);
    }
}

/* From each time to the next, beginning at the first amplitude. */
static void evaluate_falls(StnEvaluation *call, const double *times, size_t count, double *falls) {
    const Envelope *self = call->context;
    for (size_t i = 0; i < count; i++) {
        const double since = call->reached.steps > 0 ? call->reached.t : self->first_time;
        double levels[2];
        evaluate(call, (double[]){since, times[i]}, 2, levels);
        falls[i] = levels[0] - levels[1];
    }
}

static StnFormula formula_of(const Envelope *self, int frictions) {
    const StnSet free = STN_BIT(STN_DECAY_START) | stn_decay_friction_params(frictions);
    return (StnFormula){evaluate, free, free, self};
}

/* Half the way from each turn to the next, which does not depend on the centre. `heights` is room to work in. */
static StnSamples measure(StnSamples samples, const double *params, double *times, double *amplitudes,
                          double *heights) {
    const double omega = params[STN_DECAY_OMEGA];
    const size_t turns = stn_decay_amplitudes(samples, params[STN_DECAY_CENTRE], omega, times, heights);
    size_t swings = 0, count = 0;
    for (size_t i = 0; i + 1 < turns; i++) {
        const double phase = omega * (times[i + 1] - times[i]);
        if (phase < 0.5 * STN_PI || phase > 1.6 * STN_PI)
            continue;
        times[swings] = (times[i] + times[i + 1]) / 2;
        heights[swings++] = (heights[i] + heights[i + 1]) / 2;
    }
    for (size_t i = 0; i < swings; i++) {
        const size_t to_end = i < swings - 1 - i ? i : swings - 1 - i, side = to_end < NEIGHBOURS ? to_end : NEIGHBOURS;
        if (!(fabs(heights[i] / stn_median(heights + i - side, 2 * side + 1) - 1) < STRAY))
            continue;
        times[count] = times[i];
        amplitudes[count++] = heights[i];
    }
    return (StnSamples){times, amplitudes, count};
}

static StnSamples levels_of(StnSamples amplitudes, double knee, double *levels) {
    for (size_t i = 0; i < amplitudes.count; i++)
        levels[i] = asinh(amplitudes.y[i] / knee);
    return (StnSamples){amplitudes.x, levels, amplitudes.count};
}

/* Sets the knee that makes the amplitudes likeliest under every kind of friction, and gives that fit. */
static StnSolution choose_knee(Envelope *self, StnSamples amplitudes, StnSolution from, double *levels,
                               StnFitProgress *progress) {
    Envelope trial = *self;
    const StnFormula formula = formula_of(&trial, STN_WITH_ALL);
    StnSolution best = from;
    double least = HUGE_VAL;
    for (int i = 0; i < KNEES; i++) {
        trial.knee = amplitudes.y[0] * pow(3, 1 - i);
        from = stn_formula_fit(&formula, from.params, levels_of(amplitudes, trial.knee, levels), STEPS, progress);
        double cost = (double)amplitudes.count * log(from.squares) / 2; /* −ln of the likelihood */
        for (size_t j = 0; j < amplitudes.count; j++)
            cost += log(hypot(amplitudes.y[j], trial.knee));
        if (cost < least) {
            least = cost;
            best = from;
            self->knee = trial.knee;
        }
    }
    return best;
}

/* Friction that varies leaves residuals that walk at random, since what one swing loses too much stays lost. This is
 * the variance that they gain over a stretch. Means are rid of the noise, and their differences have 2/3 of it. */
static double variance_of_walk(const Envelope *self, const double *params, StnSamples levels) {
    StnEvaluation call = {.context = self, .params = params};
    double squares = 0, before = 0;
    for (size_t i = 0; i < STRETCHES; i++) {
        const size_t first = i * levels.count / STRETCHES, next = (i + 1) * levels.count / STRETCHES;
        double mean = 0;
        for (size_t j = first; j < next; j++) {
            double fitted = 0;
            evaluate(&call, &levels.x[j], 1, &fitted);
            mean += (levels.y[j] - fitted) / (double)(next - first);
        }
        squares += i > 0 ? pow(mean - before, 2) : 0;
        before = mean;
    }
    return 1.5 * squares / (STRETCHES - 1);
}

/* The uncertainties of a fit to the falls over the stretches, which are independent and have that variance. */
static void measure_unevenness(const Envelope *self, int frictions, StnSamples levels, StnFitProgress *progress,
                               StnEnvelopeFit *fit) {
    double ends[STRETCHES], falls[STRETCHES];
    for (size_t i = 0; i < STRETCHES; i++) {
        const size_t first = i * (levels.count - 1) / STRETCHES, last = (i + 1) * (levels.count - 1) / STRETCHES;
        ends[i] = levels.x[last];
        falls[i] = levels.y[first] - levels.y[last];
    }
    const StnSamples samples = {ends, falls, STRETCHES};
    const StnFormula formula = {evaluate_falls, stn_decay_friction_params(frictions), 0, self};
    StnSolution solution = fit->solutions[frictions];
    solution.squares = STRETCHES * variance_of_walk(self, solution.params, levels);
    const StnCovariance covariance = stn_formula_covariance(&formula, &solution, samples, progress);
    for (int param = 0; param < STN_FORMULA_PARAMS; param++)
        fit->unevenness[frictions][param] = sqrt(fmax(covariance.plain[param][param], 0));
}

static void fit_amplitudes(Envelope *self, StnSamples amplitudes, StnSolution waveform, double *room,
                           StnFitProgress *progress, StnEnvelopeFit *fit) {
    waveform.params[STN_DECAY_START] = amplitudes.y[0];
    waveform.params[STN_DECAY_SWEEP] = 0;
    const StnSolution fullest = choose_knee(self, amplitudes, waveform, room, progress);
    const StnSamples levels = levels_of(amplitudes, self->knee, room);
    double unit = 0; /* the squares, if each amplitude were off by its own size */
    for (size_t i = 0; i < amplitudes.count; i++)
        unit += pow(amplitudes.y[i] / hypot(amplitudes.y[i], self->knee), 2);

    const StnFormula start_alone = formula_of(self, 0);
    fit->waveform_rms = sqrt(stn_formula_fit(&start_alone, waveform.params, levels, STEPS, progress).squares / unit);
    for (int frictions = 1; frictions <= STN_WITH_ALL; frictions++) {
        const StnFormula formula = formula_of(self, frictions);
        const StnSolution from = stn_decay_with_frictions(fullest, frictions);
        fit->solutions[frictions] = stn_formula_fit(&formula, from.params, levels, STEPS, progress);
        fit->rms[frictions] = sqrt(fit->solutions[frictions].squares / unit);
        measure_unevenness(self, frictions, levels, progress, fit);
        StnCovariance *covariance = &fit->covariances[frictions];
        *covariance = stn_formula_covariance(&formula, &fit->solutions[frictions], levels, progress);
        for (int j = 0; j < STN_FORMULA_PARAMS; j++)
            for (int k = 0; k < STN_FORMULA_PARAMS; k++)
                covariance->plain[j][k] *= 2; /* each turn is in two amplitudes */
    }
    fit->periods = amplitudes.count / 2;
}

bool stn_envelope_fit(StnSamples samples, const StnDecayForm *form, const StnSolution *waveform,
                      StnFitProgress *progress, StnEnvelopeFit *fit) {
    *fit = (StnEnvelopeFit){0};
    double *room = malloc(3 * samples.count * sizeof *room);
    if (!room)
        return false;
    double *times = room + samples.count, *heights = times + samples.count;
    StnSamples amplitudes = measure(samples, waveform->params, times, heights, room);
    double few_times[MOST_AMPLITUDES], few_heights[MOST_AMPLITUDES];
    if (amplitudes.count > MOST_AMPLITUDES)
        amplitudes = stn_thin(amplitudes, MOST_AMPLITUDES, few_times, few_heights);
    if (amplitudes.count >= FEWEST_AMPLITUDES) {
        const double softening = 16 * waveform->params[STN_DECAY_SOFTENING] / waveform->params[STN_DECAY_OMEGA];
        Envelope self = {form, softening, amplitudes.x[0], amplitudes.y[0]};
        fit_amplitudes(&self, amplitudes, *waveform, room, progress, fit);
    }
    free(room);
    return true;
}
