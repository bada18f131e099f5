/* Reads the turns of a decay off its samples, with no model. The free decay begins at the widest turn, or the last of
 * a run as wide, and at the end of a hold there. */
#include <math.h>
#include <string.h>

#include "core/fit/decay.h"
#include "core/fit/statistics.h"

#define LEVEL 0.03     /* turns within this share of the widest are as wide */
#define FALLEN 0.10    /* a run of them is a drive if it outlasts the fall to this share below */
#define DEAD_BAND 0.25 /* of the widest: a smaller excursion is no turn */
#define NEARLY 0.8     /* as wide */
#define SOON 1.3       /* swings after the first row */

#define CAUGHT 5.0 /* times the usual loss of a period */

enum { RECENT_SWINGS = 6 }; /* from which that loss is known */

typedef struct {
    StnSamples samples;
    double centre, band;
} Signal;

static double height(const Signal *self, size_t row) {
    return fabs(self->samples.y[row] - self->centre);
}

/* The farthest row of the next excursion on the other side from `turn`, or the count if there is none. */
static size_t next_turn(const Signal *self, size_t turn) {
    const double *y = self->samples.y, side = y[turn] > self->centre ? -1 : 1;
    size_t best = self->samples.count;
    for (size_t i = turn; i < self->samples.count; i++) {
        const double out = side * (y[i] - self->centre);
        if (best < self->samples.count && out < -self->band)
            break;
        if (out > self->band && (best == self->samples.count || out > height(self, best)))
            best = i;
    }
    return best;
}

/* The last turn of a drive, or 0 if there is none. */
static size_t end_of_drive(const Signal *self, size_t widest) {
    const double *t = self->samples.x, top = height(self, widest);
    size_t first = 0, last = widest, fallen = widest;
    while (height(self, first) < (1 - LEVEL) * top)
        first++;
    size_t turn = next_turn(self, widest);
    for (; turn < self->samples.count; turn = next_turn(self, turn)) {
        last = height(self, turn) >= (1 - LEVEL) * top ? turn : last;
        fallen = height(self, turn) >= (1 - FALLEN) * top ? turn : fallen;
    }
    const size_t after = next_turn(self, fallen);
    if (after == self->samples.count)
        return 0;
    const double swing = t[after] - t[fallen], run = t[last] - t[first];
    return run > 3 * swing && run > t[after] - t[last] ? last : 0;
}

/* The first turn that is nearly as wide stands for the widest if it comes at once, as the centre is only estimated. */
static size_t opening_turn(const Signal *self, size_t widest) {
    const double *t = self->samples.x, *y = self->samples.y;
    size_t turn = 0;
    while (height(self, turn) < NEARLY * height(self, widest))
        turn++;
    for (size_t i = turn; i < self->samples.count && (y[i] > self->centre) == (y[turn] > self->centre); i++)
        turn = height(self, i) > height(self, turn) ? i : turn;
    const size_t next = next_turn(self, widest);
    return next < self->samples.count && t[turn] - t[0] < SOON * (t[next] - t[widest]) ? turn : widest;
}

/* Free motion comes up to a turn as it leaves it, but for what a swing loses. A pull by hand does not. */
static bool is_mirrored(const Signal *self, size_t turn, size_t next) {
    const double *t = self->samples.x, *y = self->samples.y, top = height(self, turn);
    const double step = top * STN_PI / (double)(next - turn); /* the turn is known only to a row */
    const double slack =
        FALLEN * top + 2 * fabs(top - height(self, next)) + step + 8 * stn_noise(y, self->samples.count);
    for (size_t before = turn, after = turn; before-- > 0 && after < next;) {
        while (after < next && t[after] + t[after + 1] < 2 * (2 * t[turn] - t[before]))
            after++;
        if (fabs(y[before] - y[after]) > slack)
            return false;
    }
    return true;
}

size_t stn_decay_release(StnSamples samples) {
    if (samples.count < STN_DECAY_FEWEST_ROWS)
        return 0;
    const double *t = samples.x;
    Signal signal = {samples, stn_mean_value(samples.y + samples.count / 2, samples.count - samples.count / 2), 0};
    size_t widest = 0;
    for (size_t i = 0; i < samples.count; i++)
        widest = height(&signal, i) > height(&signal, widest) ? i : widest;
    signal.band = DEAD_BAND * height(&signal, widest);
    const size_t driven = end_of_drive(&signal, widest);
    const size_t turn = driven > 0 ? driven : opening_turn(&signal, widest), next = next_turn(&signal, turn);
    if (next == samples.count)
        return 0;

    const double top = height(&signal, turn), side = samples.y[turn] > signal.centre ? 1 : -1;
    const double level = (1 - LEVEL) * top - fmin(4 * stn_noise(samples.y, samples.count), FALLEN * top);
    size_t held = 0, release = turn;
    for (size_t i = turn; i < next; i++)
        release = side * (samples.y[i] - signal.centre) >= level ? i : release;
    while (side * (samples.y[held] - signal.centre) < level && held < turn)
        held++;

    /* A record that starts in mid-swing reaches a turn soon, and passes it as quickly as a cosine does. */
    const double swing = t[next] - t[release], passing = 2 * acos(level / top) / STN_PI * swing;
    const bool free_at_once = driven == 0 && t[held] - t[0] < SOON * swing && t[release] - t[held] < 1.5 * passing &&
                              is_mirrored(&signal, turn, next);
    const bool leaves_enough = samples.count - release >= STN_DECAY_FEWEST_ROWS && t[release] > t[0];
    return free_at_once || !leaves_enough ? 0 : release;
}

/* The farthest row in a direction, before the signal goes back by more than `band`. */
static size_t next_extreme(StnSamples samples, size_t from, double direction, double band) {
    size_t best = from;
    for (size_t i = from; i < samples.count && direction * (samples.y[best] - samples.y[i]) <= band; i++)
        best = direction * (samples.y[i] - samples.y[best]) > band / 100 ? i : best;
    return best;
}

static double range_between(StnSamples samples, size_t first, double from, double to) {
    while (first + 1 < samples.count && samples.x[first] < from)
        first++;
    size_t count = 1;
    while (first + count < samples.count && samples.x[first + count] <= to)
        count++;
    const StnExtent extent = stn_extent(samples.y + first, count);
    return extent.max - extent.min;
}

/* Each swing is compared with the range of a whole period that begins one and a half periods later. The catch lies
 * after the first swing that halves in that time, and loses far more than those before it did. */
size_t stn_decay_free_rows(StnSamples samples) {
    const double *t = samples.x, *y = samples.y;
    const StnExtent extent = stn_extent(y, samples.count);
    const size_t tail = samples.count / 4 + 1;
    const double band = fmax(8 * stn_noise(y + samples.count - tail, tail), 0.03 * (extent.max - extent.min));
    size_t turns[RECENT_SWINGS + 2] = {0}; /* the latest first */
    for (int count = 0;; count++) {
        memmove(turns + 1, turns, sizeof turns - sizeof *turns);
        turns[0] = next_extreme(samples, turns[1], count % 2 == 0 ? 1 : -1, band);
        if (count > 0 && turns[0] == turns[1])
            return samples.count;
        if (count < RECENT_SWINGS + 2)
            continue;
        const double period = 2 * (t[turns[0]] - t[turns[RECENT_SWINGS]]) / RECENT_SWINGS, now = t[turns[0]];
        const double size = fabs(y[turns[0]] - y[turns[1]]),
                     earlier = fabs(y[turns[RECENT_SWINGS]] - y[turns[RECENT_SWINGS + 1]]);
        const double loss = 2 * fabs(earlier - size) / RECENT_SWINGS;
        if (now + 2.5 * period > t[samples.count - 1] || turns[0] < STN_DECAY_FEWEST_ROWS || size < 3 * band)
            continue;
        const double later = range_between(samples, turns[0], now + 1.5 * period, now + 2.5 * period);
        if (later < size / 2 && size - later > CAUGHT * loss + band &&
            range_between(samples, turns[0], now + 1.5 * period, HUGE_VAL) < size / 2)
            return turns[0] + 1;
    }
}

/* The height of a cos ωt + b sin ωt through the rows within a sixth of a period of the highest, which noise lifts. */
static double height_of_turn(const Signal *self, size_t top, double omega) {
    const double *t = self->samples.x;
    size_t first = top;
    while (first > 0 && omega * (t[top] - t[first - 1]) < STN_PI / 3)
        first--;
    double matrix[STN_FORMULA_PARAMS][STN_FORMULA_PARAMS] = {{0}}, pull[2] = {0};
    size_t i = first;
    for (; i < self->samples.count && omega * (t[i] - t[top]) < STN_PI / 3; i++) {
        const double terms[] = {cos(omega * (t[i] - t[top])), sin(omega * (t[i] - t[top]))};
        for (int j = 0; j < 2; j++) {
            pull[j] += terms[j] * (self->samples.y[i] - self->centre);
            for (int k = 0; k <= j; k++)
                matrix[j][k] += terms[j] * terms[k];
        }
    }
    if (!stn_solve_symmetric(matrix, pull, 2))
        return height(self, top);
    return fmin(hypot(pull[0], pull[1]),
                i - first > 4 ? height(self, top) : HUGE_VAL); /* a turn may be flatter than that */
}

size_t stn_decay_amplitudes(StnSamples samples, double centre, double omega, double *times, double *heights) {
    Signal signal = {samples, centre, 0};
    const StnExtent extent = stn_extent(samples.y, samples.count);
    const size_t tail = samples.count / 4;
    signal.band = fmin(4 * stn_noise(samples.y + samples.count - tail, tail), 0.1 * (extent.max - extent.min)) +
                  0.005 * (extent.max - extent.min);
    size_t count = 0;
    for (size_t turn = next_turn(&signal, 0), next = 0; turn < samples.count; turn = next) {
        next = next_turn(&signal, turn);
        if (next == samples.count || omega * (samples.x[next] - samples.x[turn]) > 1.6 * STN_PI)
            continue; /* it has stopped there, or the record has */
        times[count] = samples.x[turn];
        heights[count++] = height_of_turn(&signal, turn, omega);
    }
    return count;
}
