#include "core/fit/envelope.h"

#include <math.h>
#include <stdlib.h>

#include "core/fit/statistics.h"

#define STRAY 0.05 /* of the median of the amplitudes around it */

enum { FEWEST_AMPLITUDES = 8, MOST_AMPLITUDES = 1000, NEIGHBOURS = 2, KNEES = 5, STEPS = 40, STEPS_A_RECORD = 100 };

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

static double chord_of(const Envelope *self, double height) {
    const double root = sqrt(self->softening);
    if (root == 0 || self->form->signal == STN_SIGNAL_VELOCITY)
        return height;
    const bool sine = self->form->projected || self->form->signal == STN_SIGNAL_ACCELERATION;
    return 2 * sin((sine ? asin(fmin(root * height, 1)) : root * height) / 2) / root;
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

static StnFormula formula_of(const Envelope *self, int frictions) {
    const StnSet free = STN_BIT(STN_DECAY_START) | stn_decay_friction_params(frictions);
    return (StnFormula){evaluate, free, free, self};
}

/* Half the way from each turn to the next, which does not depend on the centre. `heights` is room to work in. */
static StnSamples measure(StnSamples turns, double omega, double *times, double *amplitudes, double *heights) {
    size_t swings = 0, count = 0;
    for (size_t i = 0; i + 1 < turns.count; i++) {
        const double phase = omega * (turns.x[i + 1] - turns.x[i]);
        if (phase < 0.5 * STN_PI || phase > 1.6 * STN_PI)
            continue;
        times[swings] = (turns.x[i] + turns.x[i + 1]) / 2;
        heights[swings++] = (turns.y[i] + turns.y[i + 1]) / 2;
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

/* Friction that varies leaves errors that walk at random, since what one swing loses too much stays lost. Each step is
 * a share of that swing's loss. An error of the centre lifts the turns on one side, and lowers the others. False for
 * want of memory. */
static bool fit_turns(const Envelope *self, StnSamples turns, double omega, StnEnvelopeFit *fit) {
    static const int params[] = {
        [STN_TURNS_LOSS] = STN_DECAY_LOSS, [STN_TURNS_RATE] = STN_DECAY_RATE, [STN_TURNS_DRAG] = STN_DECAY_DRAG};
    StnWalkRow *rows = malloc(turns.count * sizeof *rows);
    if (!rows)
        return false;
    for (size_t i = 0; i < turns.count; i++) {
        StnWalkRow *row = &rows[i];
        *row = i > 0 ? row[-1]
                     : (StnWalkRow){.terms[STN_TURNS_CENTRE] = 1, .midway = self->form->signal == STN_SIGNAL_VELOCITY};
        row->value = chord_of(self, turns.y[i]);
        row->noise = self->knee * self->knee + row->value * row->value;
        if (i == 0)
            continue;
        const double chord = (row[-1].value + row->value) / 2,
                     half = STN_PI / omega * (1 + self->softening * chord * chord / 16);
        const double swings = round((turns.x[i] - turns.x[i - 1]) / half);
        for (size_t term = 0; term < STN_COUNT(params); term++) {
            double unit[STN_FORMULA_PARAMS] = {0};
            unit[params[term]] = 1;
            row->terms[term] -= swings * half * fall_of(self, unit, chord);
        }
        row->terms[STN_TURNS_CENTRE] *= pow(-1, swings);
        row->step = swings * pow(fall_of(self, fit->solutions[STN_WITH_ALL].params, chord), 2);
    }
    for (int frictions = 1; frictions <= STN_WITH_ALL; frictions++)
        fit->uneven[frictions] = stn_walk_fit(rows, turns.count, (StnSet)frictions | STN_BIT(STN_TURNS_CENTRE));
    free(rows);
    return true;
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
    double *room = malloc(5 * samples.count * sizeof *room);
    if (!room)
        return false;
    double *times = room + samples.count, *heights = times + samples.count;
    double *turn_times = heights + samples.count, *turn_heights = turn_times + samples.count;
    const double omega = waveform->params[STN_DECAY_OMEGA];
    const StnSamples turns = {
        turn_times, turn_heights,
        stn_decay_amplitudes(samples, waveform->params[STN_DECAY_CENTRE], omega, turn_times, turn_heights)};
    StnSamples amplitudes = measure(turns, omega, times, heights, room);
    bool done = true;
    double few_times[MOST_AMPLITUDES], few_heights[MOST_AMPLITUDES];
    if (amplitudes.count > MOST_AMPLITUDES)
        amplitudes = stn_thin(amplitudes, MOST_AMPLITUDES, few_times, few_heights);
    if (amplitudes.count >= FEWEST_AMPLITUDES) {
        const double softening = 16 * waveform->params[STN_DECAY_SOFTENING] / omega;
        Envelope self = {form, softening, amplitudes.x[0], amplitudes.y[0]};
        fit_amplitudes(&self, amplitudes, *waveform, room, progress, fit);
        done = fit_turns(&self, turns, omega, fit);
    }
    free(room);
    return done;
}
