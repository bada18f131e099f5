/* Between two turns the sign of the velocity is fixed and the motion is analytic, so each step is a Taylor series.
 * With S = sin(√κ x)/√κ and C = cos(√κ x), the terms follow from S' = C v, C' = −κ S v and the equation of motion. */
#include "core/fit/nonlinear.h"

#include <math.h>

#define STEP 0.6 /* rad of the fastest change: the error of a step is then below 1e-7 of the swing */

enum { TERMS = 11, NEWTON_STEPS = 4, STEPS_TO_A_TURN = 200 };

typedef struct {
    double x[TERMS], v[TERMS], a[TERMS], sine[TERMS];
    double length;
    bool turns; /* at its end */
} Step;

static double value_at(const double *terms, double t) {
    double sum = 0;
    for (int k = TERMS; k-- > 0;)
        sum = sum * t + terms[k];
    return sum;
}

static double sine_of(const StnFreeOscillator *self, double x) {
    const double root = sqrt(self->softening);
    return root > 0 ? sin(root * x) / root : x;
}

static double direction_from_rest(const StnFreeOscillator *self, double x) {
    const double sine = sine_of(self, x);
    return fabs(sine) > self->threshold ? copysign(1, -sine) : 0;
}

static void begin(const StnFreeOscillator *self, StnSwingState *state) {
    if (state->steps > 0)
        return;
    const double direction = self->velocity != 0 ? copysign(1, self->velocity) : direction_from_rest(self, self->start);
    *state = (StnSwingState){0, self->start, self->velocity, direction, 1};
}

static void expand(const StnFreeOscillator *self, const StnSwingState *state, Step *step) {
    double cosine[TERMS] = {cos(sqrt(self->softening) * state->x)};
    for (int k = 0; k < TERMS; k++) {
        double by_cosine = 0, by_sine = 0, squared = 0;
        for (int j = 0; j <= k; j++) {
            by_cosine += step->v[j] * cosine[k - j];
            by_sine += step->v[j] * step->sine[k - j];
            squared += step->v[j] * step->v[k - j];
        }
        const double dry = k == 0 ? state->direction * self->threshold : 0;
        step->a[k] = -self->omega * self->omega * (step->sine[k] + dry) - 2 * self->rate * step->v[k] -
                     state->direction * self->drag * squared;
        if (k + 1 == TERMS)
            break;
        const double share = 1.0 / (k + 1);
        step->x[k + 1] = step->v[k] * share;
        step->v[k + 1] = step->a[k] * share;
        step->sine[k + 1] = by_cosine * share;
        cosine[k + 1] = -self->softening * by_sine * share;
    }
}

static Step step_from(const StnFreeOscillator *self, const StnSwingState *state) {
    Step step = {.x = {state->x}, .v = {state->v}, .sine = {sine_of(self, state->x)}, .length = HUGE_VAL};
    if (state->direction == 0)
        return step;
    expand(self, state, &step);
    const double stiffness = self->omega * self->omega;
    const double squared_speed = state->v * state->v + stiffness * step.sine[0] * step.sine[0];
    step.length = STEP / (sqrt(stiffness + self->softening * squared_speed) + 2 * self->rate +
                          2 * self->drag * sqrt(squared_speed));
    const double last = value_at(step.v, step.length);
    step.turns = state->direction * last <= 0;
    if (!step.turns || state->v == 0)
        return step;
    double turn = step.length * state->v / (state->v - last);
    for (int i = 0; i < NEWTON_STEPS; i++)
        turn = fmin(fmax(turn - value_at(step.v, turn) / value_at(step.a, turn), 0), step.length);
    step.length = turn;
    return step;
}

static void take(const StnFreeOscillator *self, const Step *step, StnSwingState *state) {
    state->t += step->length;
    state->x = value_at(step->x, step->length);
    state->v = step->turns ? 0 : value_at(step->v, step->length);
    state->direction = step->turns ? direction_from_rest(self, state->x) : state->direction;
    state->steps++;
}

void stn_nonlinear_sample(const StnFreeOscillator *oscillator, StnSwingState *state, size_t most_steps,
                          const double *times, size_t count, double *signal) {
    begin(oscillator, state);
    Step step = step_from(oscillator, state);
    const double *const signals[] = {oscillator->projected ? step.sine : step.x, step.v, step.a};
    for (size_t i = 0; i < count; i++) {
        while (times[i] >= state->t + step.length && state->steps < most_steps) {
            take(oscillator, &step, state);
            step = step_from(oscillator, state);
        }
        const double value = oscillator->centre + value_at(signals[oscillator->signal], times[i] - state->t);
        signal[i] = state->steps < most_steps ? value : (double)NAN;
    }
}

bool stn_nonlinear_next_turn(const StnFreeOscillator *oscillator, StnSwingState *state) {
    begin(oscillator, state);
    for (int i = 0; i < STEPS_TO_A_TURN && state->direction != 0; i++) {
        const Step step = step_from(oscillator, state);
        take(oscillator, &step, state);
        if (step.turns)
            return true;
    }
    return false;
}
