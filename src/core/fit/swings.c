#include "core/fit/swings.h"

#include "core/phasor.h"

enum { BATCH = 64 };

/* The damped motion about a fixed point, from a displacement u and a velocity v. */
static double slide(const StnSwings *self, double u, double v, double t) {
    const double rate = self->oscillator.rate, w = self->frequency, push = v + rate * u;
    if (self->oscillates)
        return exp(-rate * t) * (u * cos(w * t) + push * sin(w * t) / w);
    const double omega = self->oscillator.omega, slow = exp(-omega * omega / (rate + w) * t), gap = expm1(-2 * w * t);
    return slow * (u * (1 + gap / 2) + push * (w > 0 ? -gap / (2 * w) : t));
}

/* A derivative of a slide is a slide too, from the next two derivatives. */
static double slide_signal(const StnSwings *self, StnSignal signal, double u, double v, double t) {
    for (int order = 0; order < (int)signal; order++) {
        const double a = -self->oscillator.omega * self->oscillator.omega * u - 2 * self->oscillator.rate * v;
        u = v;
        v = a;
    }
    return slide(self, u, v, t);
}

static double first_slide(const StnSwings *self, StnSignal signal, double t) {
    const double shift = self->direction * self->oscillator.threshold;
    return slide_signal(self, signal, self->oscillator.start + shift, self->oscillator.velocity, t) -
           (signal == STN_SIGNAL_POSITION ? shift : 0);
}

/* x' = 0 where tan(wt), or tanh(wt) if it does not oscillate, is w |v| / braking. */
static double first_turn(const StnSwings *self) {
    const StnFreeOscillator *oscillator = &self->oscillator;
    const double speed = fabs(oscillator->velocity), w = self->frequency;
    const double braking =
        oscillator->omega * oscillator->omega * (self->direction * oscillator->start + oscillator->threshold) +
        oscillator->rate * speed;
    if (speed == 0 && braking >= 0)
        return 0;
    if (self->oscillates)
        return atan2(w * speed, braking) / w;
    return braking <= w * speed ? HUGE_VAL : w > 0 ? atanh(w * speed / braking) / w : speed / braking;
}

/* A swing takes a reach A to (A − threshold) q − threshold, with q = exp(−decrement). */
double stn_swings_reach(const StnSwings *self, double turn) {
    if (turn == 0)
        return self->reach;
    const double decrement = self->oscillator.rate * self->half;
    const double powers = decrement > 0 ? expm1(-decrement * turn) / expm1(-decrement) : turn; /* 1 + q + q² + … */
    return self->reach * exp(-decrement * turn) - self->oscillator.threshold * (1 + exp(-decrement)) * powers;
}

static double count_swings(const StnSwings *self) {
    const double threshold = self->oscillator.threshold, excess = self->reach - threshold;
    if (!(excess > 0))
        return 0;
    if (!self->oscillates || threshold == 0)
        return HUGE_VAL;
    const double decrement = self->oscillator.rate * self->half, undamped = excess / (2 * threshold);
    return ceil(decrement > 0 ? log1p(-undamped * expm1(-decrement)) / decrement : undamped);
}

StnSwings stn_swings(const StnFreeOscillator *oscillator) {
    const double square = (oscillator->omega - oscillator->rate) * (oscillator->omega + oscillator->rate);
    StnSwings self = {.oscillator = *oscillator,
                      .direction = copysign(1, oscillator->velocity != 0 ? oscillator->velocity : -oscillator->start),
                      .oscillates = square > 0,
                      .frequency = sqrt(fabs(square))};
    self.half = self.oscillates ? STN_PI / self.frequency : HUGE_VAL;
    self.first_turn = first_turn(&self);
    self.reach =
        isfinite(self.first_turn) ? self.direction * first_slide(&self, STN_SIGNAL_POSITION, self.first_turn) : 0;
    self.count = count_swings(&self);
    return self;
}

double stn_swings_stop_time(const StnSwings *self) {
    return self->count > 0 ? self->first_turn + self->count * self->half : self->first_turn;
}

/* One swing, or the rest after the last: x = middle + amplitude × a slide from 1. */
typedef struct {
    double start, end, middle, amplitude;
} Swing;

static Swing swing_at(const StnSwings *self, double t) {
    const double turn = fmin(floor((t - self->first_turn) / self->half), self->count);
    const double start = turn > 0 ? self->first_turn + turn * self->half : self->first_turn;
    const double side = fmod(turn, 2) == 0 ? self->direction : -self->direction;
    const double reach = stn_swings_reach(self, turn), threshold = self->oscillator.threshold;
    if (turn == self->count)
        return (Swing){start, HUGE_VAL, side * reach, 0};
    return (Swing){start, start + self->half, side * threshold, side * (reach - threshold)};
}

void stn_swings_sample(const StnSwings *self, const double *times, size_t count, double *x) {
    const double rate = self->oscillator.rate, w = self->frequency;
    const StnSignal signal = self->oscillator.signal;
    /* A slide from rest, as one cosine. */
    const double gain = pow(self->oscillator.omega, signal + 1) / w, lag = atan2(rate, w) - signal * atan2(w, -rate);
    Swing swing = {0};
    for (size_t first = 0; first < count; first += BATCH) {
        /* Each sample is written without its cosine, which follows for the whole batch. */
        const size_t size = count - first < BATCH ? count - first : BATCH;
        double angles[BATCH] = {0}, heights[BATCH] = {0}, cosines[BATCH], sines[BATCH];
        for (size_t i = 0; i < size; i++) {
            const double t = times[first + i];
            if (t < self->first_turn) {
                x[first + i] = self->oscillator.centre + first_slide(self, signal, t);
                continue;
            }
            if (!(t >= swing.start && t < swing.end))
                swing = swing_at(self, t);
            const double since = t - swing.start;
            x[first + i] = self->oscillator.centre + (signal == STN_SIGNAL_POSITION ? swing.middle : 0);
            if (swing.amplitude != 0 && self->oscillates) {
                heights[i] = swing.amplitude * gain * (rate > 0 ? exp(-rate * since) : 1);
                angles[i] = w * since - lag;
            } else if (swing.amplitude != 0) {
                x[first + i] += swing.amplitude * slide_signal(self, signal, 1, 0, since);
            }
        }
        stn_phasors(angles, size, cosines, sines);
        for (size_t i = 0; i < size; i++)
            x[first + i] += heights[i] * cosines[i];
    }
}
