#include "core/fit/pull.h"

#include <math.h>
#include <stdlib.h>

#include "core/fit/statistics.h"

/* Shares of the usual force while pulling. */
#define SLACK 0.1        /* below this the string is slack */
#define TAUT 0.5         /* above this it pulls */
#define RISEN 0.8        /* a record that starts above this has missed the rise */
#define LEAST_SLIP 0.05  /* a smaller fall is no slip */
#define MOST_SCATTER 0.3 /* of steady sliding */
#define NEARLY 0.85      /* a force with no peak has all but risen here */
#define MOST_ADDED 0.02  /* to a peak, for what it may have risen after its last row */
#define MOST_UNSEEN 0.1  /* and if it may have risen by more than this, it is not known */
#define LEAST_STEP 0.1   /* a smaller change does not end the sliding */

#define SAWTOOTH 1.5 /* a stick lasts at least so many times as long as its slip, in three cycles of four */
#define SHARP 4.0    /* and so many times on the whole, unless the cycles are alike */
#define WAVERING 1.3 /* times the noise: a scatter that the sensor alone does not make */
#define PLAIN 15.0   /* times the noise: a pull that no wandering of the friction feigns */
#define CROOKED 0.12 /* the scatter of a stick about a straight line, over its rise */
#define ALIKE 0.15   /* the scatter of their lengths and heights, over the mean */

enum {
    FEWEST_AT_REST = 5,
    FEWEST_SLIDING = 3,
    FEWEST_SLIPS = 3,
    USUAL_ON_RAMP = 64,
    FEWEST_BEFORE_STOP = 15,
    FIRST_ROWS = 1000
};

/* The force from the sensor's zero, in the direction of the pull. */
typedef struct {
    const double *t, *force;
    size_t count;
    double noise;
} Record;

/* The sensor's zero. */

/* The mean of so many values, going by `step` from `from`. */
static StnEstimate mean_from(const double *from, ptrdiff_t step, size_t count) {
    return stn_mean(step > 0 ? from : from - (count - 1), count);
}

/* The level at which the values start; NaN unless they stay there for some rows. A slow ramp stays within the band for
 * a while too, but its two halves then differ. A level within `near_zero` also counts if the values leave it at a
 * growing pace. */
static StnEstimate rest_at(const double *from, ptrdiff_t step, size_t count, double band, double near_zero) {
    double level = mean_from(from, step, FEWEST_AT_REST).value;
    size_t length = 0;
    for (; length < count && fabs(from[(ptrdiff_t)length * step] - level) <= band; length++)
        level += length < FEWEST_AT_REST ? 0 : (from[(ptrdiff_t)length * step] - level) / (double)(length + 1);
    for (size_t half = (length + 1) / 2; length >= FEWEST_AT_REST && length < count; half /= 2) {
        const StnEstimate near = mean_from(from, step, half);
        const double far = mean_from(from + (ptrdiff_t)(half - 1) * step, step, half).value;
        if (fabs(far - near.value) < band / 3 * (double)(2 * half) / (double)length)
            return near;
        if (half < (size_t)4 * FEWEST_AT_REST)
            break;
    }
    const size_t soon = length + length / 2;
    if (fabs(level) < near_zero && length >= (size_t)2 * FEWEST_AT_REST && soon < count &&
        fabs(from[(ptrdiff_t)soon * step] - level) > 2.5 * band)
        return mean_from(from, step, length / 2);
    return (StnEstimate){NAN, NAN};
}

/* The least change from row to row. A coarse sensor flickers by that much, though it shows no noise in most rows. */
static double resolution_of(StnSamples samples) {
    double least = HUGE_VAL;
    for (size_t i = 1; i < samples.count && i < FIRST_ROWS; i++) {
        const double change = fabs(samples.y[i] - samples.y[i - 1]);
        least = change > 0 && change < least ? change : least;
    }
    return isfinite(least) ? least : 0;
}

/* The levels that may be the zero. Each is NaN unless the record rests there. */
typedef struct {
    StnEstimate sure;    /* the first, if it is near 0 or the record comes back to it */
    StnEstimate last;    /* if it is near 0 */
    StnEstimate distant; /* the first, wherever it lies */
} Rests;

static Rests find_rests(StnSamples samples, double noise) {
    const StnExtent extent = stn_extent(samples.y, samples.count);
    const double range = extent.max - extent.min;
    const double band = fmax(fmax(4.5 * noise, 0.01 * range), fmin(1.5 * resolution_of(samples), 0.05 * range));
    const double near = 0.2 * fmax(fabs(extent.min), fabs(extent.max));
    const StnEstimate first = rest_at(samples.y, 1, samples.count, band, near), none = {NAN, NAN};
    const StnEstimate last = rest_at(samples.y + samples.count - 1, -1, samples.count, band, 0);
    const double middle = stn_median(samples.y + samples.count / 3, samples.count / 3);
    const bool leaves = fabs(middle - first.value) > fmax(range / 3, 4 * band);
    return (Rests){fabs(first.value) < near || (fabs(first.value - last.value) < band && leaves) ? first : none,
                   fabs(last.value) < near ? last : none, first};
}

/* The pull among several. */

static double median_of_three(const double *values) {
    return fmax(fmin(values[0], values[1]), fmin(fmax(values[0], values[1]), values[2]));
}

/* The median of the forces that are not small. `room` holds the record. */
static double usual_force(const Record *self, double *room) {
    double top = 0;
    for (size_t i = 0; i + 2 < self->count; i++)
        if (fabs(self->force[i]) > top || fabs(self->force[i + 1]) > top) /* or else their median is not either */
            top = fmax(top, fabs(median_of_three(self->force + i)));
    size_t count = 0;
    for (size_t i = 0; i < self->count; i++)
        if (fabs(self->force[i]) >= top / 5)
            room[count++] = fabs(self->force[i]);
    return stn_median(room, count);
}

/* Whether the force lies idle between two rows at which it pulls, longer than a slip that passes through 0 would. */
static bool rests_between(const Record *self, size_t before, size_t after, double usual) {
    size_t slack = 0;
    for (size_t i = before; i < after; i++)
        slack += fabs(self->force[i]) < SLACK * usual + 2 * self->noise;
    return slack >= FEWEST_AT_REST && 2 * slack > after - before;
}

static void find_longest_pull(const Record *self, double usual, StnPullFit *fit) {
    size_t first = 0, last = 0, rows = 0, most_rows = 0;
    for (size_t i = 0; i <= self->count; i++) {
        if (i < self->count && fabs(self->force[i]) < TAUT * usual)
            continue;
        if (rows > 0 &&
            (i == self->count || self->force[i] * self->force[last] < 0 || rests_between(self, last, i, usual))) {
            fit->pulls += rows >= FEWEST_AT_REST;
            if (rows > most_rows) {
                most_rows = rows;
                fit->first = first;
                fit->last = last;
            }
            rows = 0;
        }
        first = rows++ == 0 ? i : first;
        last = i;
    }
}

/* A peak. */

typedef struct {
    size_t row;
    StnEstimate force;
    double jitter; /* how far off it may be for falling between two rows */
    double bias;   /* and how far all such peaks may be off alike */
    double unseen; /* how much higher it may have been */
    double rate;
} Peak;

/* Whether the last quarter of the rows of a line lies above it by more than chance, as when a hand speeds up. */
static bool bends_up(const Record *self, size_t row, size_t count, const StnLineFit *line) {
    const size_t late = count / 4, first = row + 1 - late;
    const double fitted = line->intercept.value + line->slope.value * stn_mean_value(self->t + first, late);
    return late > 1 &&
           stn_mean_value(self->force + first, late) - fitted > self->noise / sqrt((double)late) + 1e-4 * fitted;
}

/* A line through the rise up to a row, over as many rows as are straight. Their number is 0 if too few are. */
static size_t fit_rise(const Record *self, size_t first, size_t row, StnLineFit *line) {
    size_t most = USUAL_ON_RAMP; /* or as many as it takes for the rise to stand out of the noise */
    while (most <= row - first && self->force[row] - self->force[row - most] < 8 * self->noise)
        most *= 2;
    for (size_t count = row - first < most ? row - first + 1 : most; count >= 4; count /= 2) {
        *line = stn_fit_line((StnSamples){self->t + row + 1 - count, self->force + row + 1 - count, count});
        if (line->rms <= 1.3 * self->noise + 1e-4 * self->force[row] && line->slope.value > 0 &&
            !bends_up(self, row, count, line))
            return count;
    }
    return 0;
}

/* Where the rise is not straight, the highest row stands for the peak. If that row has fallen behind the pace of the
 * rise, the peak lies before it, and otherwise before the next. */
static Peak take_highest(const Record *self, size_t first, size_t highest) {
    const double *force = self->force + highest;
    const double step = highest > 0 ? force[0] - force[-1] : 0, before = highest > 1 ? force[-1] - force[-2] : 0;
    const double unseen = fmax(step < NEARLY * before ? before - step : step, 0);
    return (Peak){.row = highest,
                  .force = {*force, self->noise},
                  .jitter = unseen / sqrt(3),
                  .bias = self->noise,
                  .unseen = unseen - 2 * self->noise,
                  .rate = (*force - self->force[first]) / (self->t[highest] - self->t[first])};
}

/* Noise lifts the highest row, so the peak is read off a line through the rise. It ends at the last row that has not
 * dropped below that line. After a sudden drop the peak lay at some time before the next row, which adds half a step
 * of the line, up to a limit. A gentle drop begins unseen, so a peak may then be off by a part of the noise. */
static Peak measure_peak(const Record *self, size_t first, size_t highest, size_t last) {
    size_t row = highest;
    while (row < last && self->force[row + 1] >= self->force[highest] - 5 * self->noise)
        row++;
    StnLineFit line;
    for (size_t count = 0; (count = fit_rise(self, first, row - (row > first), &line)) > 0; row--) {
        const double end = line.intercept.value + line.slope.value * self->t[row];
        const double step = line.slope.value * (self->t[row - 1] - self->t[row - count]) / ((double)count - 1);
        const bool sudden = row < last && self->force[row + 1] < end - 12 * self->noise;
        const bool dropped = self->force[row] < end - (sudden ? 3 : 1) * self->noise - 1e-4 * end;
        if (row <= highest && end < self->force[highest] - (row < highest ? 3 : 4) * self->noise - 1e-4 * end)
            break;
        if ((dropped && row + 4 > highest) || (row > highest && end < self->force[highest] - 2 * self->noise))
            continue;
        const double added = sudden ? fmin(step / 2, MOST_ADDED * end) : 0;
        const double least = step > 2 * self->noise && row < highest ? self->force[highest] : 0;
        return (Peak){.row = row,
                      .force = {fmax(end + added, least), 2 * self->noise / sqrt((double)count)},
                      .jitter = hypot(step / sqrt(12), step / 2 - added),
                      .bias = sudden ? step / 6 : self->noise / 5,
                      .unseen = step - added,
                      .rate = line.slope.value};
    }
    return take_highest(self, first, highest);
}

/* Whether the highest value repeats more often than the noise would let it. */
static bool is_clipped(const Record *self, size_t highest) {
    const double top = self->force[highest];
    double repeats = 0;
    for (size_t i = highest + 1; i < self->count && self->force[i] == top; i++)
        repeats++;
    if (repeats < 2 || top < stn_extent(self->force, self->count).max)
        return false;
    const double resolution = resolution_of((StnSamples){self->t, self->force, self->count});
    return resolution < 2 * self->noise && pow(resolution / (2 * self->noise), repeats) < 1e-3;
}

/* Stick–slip. */

typedef struct {
    double *times, *peaks, *troughs, *rates; /* of each slip */
    size_t count, sawteeth, crooked, first_row, last_row;
    double jitter, bias;       /* summed over the peaks */
    double sticking, slipping; /* the times, summed after the first slip */
} Slips;

/* A spring that is drawn out against a block at rest gains force evenly. It may still ring from the slip at first. */
static bool is_crooked(const Record *self, size_t start, size_t top) {
    const size_t first = start + (top - start) / 4;
    const StnLineFit line = stn_fit_line((StnSamples){self->t + first, self->force + first, top - first + 1});
    return line.rms > hypot(CROOKED * line.slope.value * (self->t[top] - self->t[start]), self->noise);
}

/* A slip is a fall by `height` that a rise by as much follows, or that ends the record. */
static void find_slips(const Record *self, const StnPullFit *fit, double height, Slips *slips) {
    size_t start = fit->first, top = fit->first, bottom = fit->first;
    for (size_t i = fit->first; i <= fit->last; i++) {
        const bool fallen = self->force[top] - self->force[bottom] >= height;
        if (fallen && self->force[i] - self->force[bottom] >= height) {
            if (self->force[top] - self->force[start] >= height / 2) {
                const Peak peak = measure_peak(self, start, top, bottom);
                slips->first_row = slips->count == 0 ? peak.row : slips->first_row;
                slips->last_row = peak.row;
                slips->sawteeth +=
                    self->t[top] - self->t[start] >= SAWTOOTH * (self->t[bottom] - self->t[top]) || start == fit->first;
                slips->crooked += slips->count > 0 && is_crooked(self, start, top);
                slips->sticking += slips->count > 0 ? self->t[top] - self->t[start] : 0;
                slips->slipping += slips->count > 0 ? self->t[bottom] - self->t[top] : 0;
                slips->jitter += peak.jitter;
                slips->bias += peak.bias;
                slips->times[slips->count] = self->t[peak.row];
                slips->peaks[slips->count] = peak.force.value;
                slips->rates[slips->count] = peak.rate;
                slips->troughs[slips->count++] = self->force[bottom];
            }
            start = bottom;
            top = bottom = i;
        } else if (!fallen && self->force[i] > self->force[top]) {
            top = bottom = i;
        } else if (self->force[i] < self->force[bottom]) {
            bottom = i;
        }
    }
}

/* Over whole cycles the block gains no momentum, so the mean pull is the mean friction. */
static void measure_slips(const Record *self, const Slips *slips, double *room, StnPullFit *fit) {
    fit->slips = slips->count;
    fit->peak = slips->first_row;
    fit->slide_first = slips->first_row + 1;
    fit->slide_last = slips->last_row;
    fit->static_force = stn_mean(slips->peaks, slips->count);
    fit->static_force.uncertainty =
        hypot(fmax(fit->static_force.uncertainty, slips->jitter / pow((double)slips->count, 1.5)),
              slips->bias / (double)slips->count);
    fit->trough = stn_mean(slips->troughs, slips->count);
    fit->rise_rate = stn_median(slips->rates, slips->count);
    for (size_t i = 0; i < slips->count; i++)
        room[i] = (double)i;
    fit->period = stn_fit_line((StnSamples){room, slips->times, slips->count}).slope;
    /* A slip's time is known only to a row, even where they happen to come at the same place in each. */
    const double n = (double)slips->count,
                 step = (self->t[fit->last] - self->t[fit->first]) / (double)(fit->last - fit->first);
    fit->period.uncertainty = fmax(fit->period.uncertainty, step / sqrt(n * (n * n - 1)));

    /* A row more or less at the end of one cycle is made up for in the next, so the scatter of their means is taken
     * as if each had the usual length. */
    const double usual = (double)(fit->slide_last - fit->slide_first + 1) / (n - 1);
    size_t row = fit->slide_first;
    for (size_t i = 1; i < slips->count; i++) {
        double sum = 0;
        for (; row <= fit->slide_last && self->t[row] <= slips->times[i]; row++)
            sum += self->force[row] - fit->static_force.value;
        room[i - 1] = fit->static_force.value + sum / usual;
    }
    fit->kinetic_force = stn_mean(room, slips->count - 1);
    const double one_row = (fit->static_force.value - fit->kinetic_force.value) / (usual * (n - 1));
    fit->kinetic_force.uncertainty = hypot(fit->kinetic_force.uncertainty, one_row);
}

static bool are_alike(const double *values, size_t count) {
    const StnEstimate mean = stn_mean(values, count);
    return count > 1 && mean.uncertainty * sqrt((double)count) < ALIKE * mean.value;
}

/* A hand's wobble also rises and falls, but neither sharply nor evenly, and by much less than the first slip. */
static bool is_wobble(const Slips *slips, double *room) {
    const size_t later = slips->count - 1;
    for (size_t i = 0; i < later; i++)
        room[i] = slips->times[i + 1] - slips->times[i];
    const bool even = are_alike(room, later);
    for (size_t i = 0; i < later; i++)
        room[i] = slips->peaks[i + 1] - slips->troughs[i + 1];
    const bool small = stn_mean_value(room, later) < (slips->peaks[0] - slips->troughs[0]) / 2;
    if ((small && later < FEWEST_SLIPS) || 2 * slips->crooked >= later)
        return true;
    return slips->sticking < SHARP * slips->slipping && !(even && are_alike(room, later));
}

/* Sets the verdict, and measures stick–slip. `room` holds five times the record. */
static void judge(const Record *self, double usual, double *room, StnPullFit *fit) {
    const size_t rows = fit->last - fit->first + 1, count = self->count;
    const StnExtent later = stn_usual_extent(self->force + fit->first + rows / 3, rows - rows / 3 - rows / 10);
    const double height = fmax(fmax(0.4 * (later.max - later.min), 8 * self->noise), LEAST_SLIP * usual);
    Slips slips = {
        .times = room + count, .peaks = room + 2 * count, .troughs = room + 3 * count, .rates = room + 4 * count};
    find_slips(self, fit, height, &slips);
    if (slips.count < 2 || is_wobble(&slips, room))
        return;
    const bool sawtooth = 4 * slips.sawteeth >= 3 * slips.count;
    const bool lasting = 3 * (slips.last_row - slips.first_row) >= rows;
    if (sawtooth && lasting && slips.count >= FEWEST_SLIPS) {
        fit->verdict = STN_PULL_STICK_SLIP;
        measure_slips(self, &slips, room, fit);
    } else if (slips.sawteeth == slips.count && height > 2 * LEAST_SLIP * usual) {
        fit->verdict = STN_PULL_UNCLEAR;
    }
}

/* Steady sliding. */

/* The usual value of some rows, and their scatter about it. */
static StnEstimate level_of(const Record *self, size_t first, size_t last) {
    const double level = stn_median(self->force + first, last - first + 1);
    return (StnEstimate){level, fmax(stn_median_spread(self->force + first, last - first + 1, level), self->noise)};
}

/* The last row of the first of the two levels that fit these rows best. */
static size_t find_step(const double *force, size_t first, size_t last) {
    const double rows = (double)(last - first + 1), mean = stn_mean_value(force + first, last - first + 1);
    double sum = 0, most = 0;
    size_t step = first;
    for (size_t i = first; i < last; i++) {
        const double before = (double)(i - first + 1);
        sum += force[i] - mean;
        if (sum * sum > most * before * (rows - before)) {
            most = sum * sum / (before * (rows - before));
            step = i;
        }
    }
    return step;
}

/* The last row in which the block slides. The string may stay taut after it has stopped, or it may run into something.
 * The force then steps to another level, which is briefer than the sliding, or stiller, or plainly a second
 * plateau. */
static size_t find_stop(const Record *self, const StnPullFit *fit) {
    const double *force = self->force;
    size_t top = fit->first, fallen = fit->first;
    for (; fallen < fit->last; fallen++) {
        const double fall = force[top] - force[fallen];
        if (fall >= 8 * self->noise && fall >= LEAST_STEP * force[top])
            break;
        top = fall < 0 ? fallen : top;
    }
    const size_t rows = fit->last - fit->first;
    const bool started = 4 * (fit->last - fallen) > rows; /* or else the first level may be a pause in the rise */
    const size_t first = started ? fallen + rows / 20 : fit->first + rows / 3;
    const size_t step = find_step(force, first, fit->last);
    if (step < first + FEWEST_BEFORE_STOP)
        return fit->last;
    const StnEstimate before = level_of(self, first, step), after = level_of(self, step + 1, fit->last);
    const double change = fabs(after.value - before.value);
    const bool brief =
        fit->last - step < step - first && change > (after.value < before.value ? 2 : 3) * before.uncertainty;
    const bool still = after.uncertainty < 0.6 * before.uncertainty && change > 1.5 * before.uncertainty;
    const bool plain = fit->last - step < 2 * (step - first) && change > 5 * before.uncertainty;
    const bool stops = after.value < before.value ? brief || (started && (still || plain)) : started && brief;
    return stops && change > LEAST_STEP * before.value ? step : fit->last;
}

/* The end of the first stretch in which the force lies clearly above its level, on the whole. */
static size_t end_of_excess(const double *force, size_t first, size_t last, StnEstimate level) {
    const double clear = 4 * level.uncertainty;
    double sum = 0, most = 0;
    size_t end = first;
    for (size_t i = first; i <= last && (sum > 0 || most <= clear); i++) {
        sum += force[i] - level.value - 2 * level.uncertainty;
        sum = sum > 0 ? sum : 0;
        end = sum > most && sum > clear ? i : end;
        most = sum > most ? sum : most;
    }
    return end;
}

/* The highest row from the rise until the force has come back to its level, or until soon after it has first
 * reached that. */
static size_t find_highest(const Record *self, const StnPullFit *fit, size_t reached, size_t last, StnEstimate level) {
    const size_t wait = 2 * (reached - fit->first) + FEWEST_AT_REST;
    const size_t back = end_of_excess(self->force, reached, last, level);
    size_t highest = reached;
    for (size_t i = reached; i <= last; i++) {
        const bool soon = i <= highest + wait && (i <= reached + 4 * wait || self->force[i] > self->force[reached]);
        const bool fallen = self->force[i] < fmin(level.value, self->force[highest] - 6 * self->noise);
        if (i > back && (!soon || fallen))
            break;
        highest = self->force[i] > self->force[highest] + self->noise ? i : highest;
    }
    while (highest < last && self->force[highest + 1] > self->force[highest])
        highest++;
    return highest;
}

/* Whether a row, or the mean of some rows around it, lies above a level by four times its noise. */
static bool lies_above(const Record *self, size_t row, double level) {
    for (size_t side = 0; side <= row && row + side < self->count && side < USUAL_ON_RAMP; side = 2 * side + 1) {
        const size_t count = 2 * side + 1;
        if (stn_mean_value(self->force + row - side, count) > level + 4 * self->noise / sqrt((double)count))
            return true;
    }
    return false;
}

/* Whether the force rises from a rest, and not from sliding the other way. */
static bool starts_from_rest(const Record *self, const StnPullFit *fit, StnEstimate level) {
    const size_t rows = fit->first < FEWEST_AT_REST ? fit->first : FEWEST_AT_REST;
    return rows > 0 ? stn_extent(self->force + fit->first - rows, rows).min > -TAUT * level.value
                    : self->force[0] < RISEN * (level.value - 3 * level.uncertainty);
}

/* With no peak, sliding begins where the rise would end at its own pace. */
static void begin_without_peak(const Record *self, double level, size_t reached, StnPullFit *fit) {
    size_t nearly = fit->first;
    while (nearly < reached && self->force[nearly] < NEARLY * level)
        nearly++;
    const size_t risen = nearly + (nearly - fit->first) * 3 / 4;
    fit->peak = risen < reached ? risen : reached;
    fit->slide_first = risen;
    fit->rise_rate = (self->force[fit->peak] - self->force[fit->first]) / (self->t[fit->peak] - self->t[fit->first]);
}

static void measure_sliding(const Record *self, StnPullFit *fit) {
    const double *force = self->force;
    fit->last = find_stop(self, fit);
    const StnEstimate late = level_of(self, fit->last - (fit->last - fit->first) * 2 / 5, fit->last);
    const double level = late.value, spread = late.uncertainty;
    size_t reached = fit->first, first = 0, last = fit->last;
    while (force[reached] < level - spread)
        reached++;
    while (force[last] < level - spread || force[last] > level + 4 * spread)
        last--;

    const bool rises = starts_from_rest(self, fit, late);
    const size_t highest = find_highest(self, fit, reached, last, late);
    const bool early = 2 * (highest - fit->first) < fit->last - fit->first;
    const bool stands_out =
        rises && early ? lies_above(self, highest, level) : force[highest] > level + (rises ? 4 : 5) * spread;
    if (stands_out) {
        const Peak peak = measure_peak(self, fit->first, highest, last);
        fit->peak = peak.row;
        fit->rise_rate = peak.rate;
        fit->peak_state = is_clipped(self, highest)                      ? STN_PEAK_CLIPPED
                          : peak.unseen > MOST_UNSEEN * peak.force.value ? STN_PEAK_MISSED
                                                                         : STN_PEAK_SEEN;
        if (highest > 0)
            fit->static_force =
                (StnEstimate){peak.force.value, hypot(peak.force.uncertainty, hypot(peak.jitter, peak.bias))};
        for (first = peak.row; first < last && force[first] > level + spread;)
            first++;
        first += first - peak.row;                                           /* for it to settle */
        while (2 * first < peak.row + last && force[first] < level - spread) /* the block may overshoot */
            first++;
    } else {
        begin_without_peak(self, level, reached, fit);
        first = fit->slide_first;
    }
    fit->slide_first = first < last ? first : last;
    fit->slide_last = last;
    const size_t rows = fit->slide_last - fit->slide_first + 1;
    if (rows < FEWEST_SLIDING || 20 * rows < fit->last - fit->first) {
        fit->verdict = STN_PULL_UNCLEAR;
        return;
    }
    fit->kinetic_force = stn_series_mean(force + fit->slide_first, rows);
    if (rises && !stands_out) /* a peak may hide in the noise */
        fit->static_force = (StnEstimate){fit->kinetic_force.value, spread};
}

/* The mean is no friction if the force swings wildly, or never stops rising. */
static void check_sliding(const Record *self, StnPullFit *fit) {
    const size_t rows = fit->slide_last - fit->slide_first + 1;
    const StnSamples sliding = {self->t + fit->slide_first, self->force + fit->slide_first, rows};
    fit->scatter = rows > 1 ? stn_mean(sliding.y, rows).uncertainty * sqrt((double)rows) : 0;
    const StnEstimate slope = stn_fit_line(sliding).slope;
    const bool still_rising =
        slope.value > 4 * slope.uncertainty && slope.value > fit->rise_rate / 2 &&
        slope.value * (sliding.x[rows - 1] - sliding.x[0]) > MOST_SCATTER * fit->kinetic_force.value;
    const double wander = sqrt(fmax(fit->scatter * fit->scatter - self->noise * self->noise, 0));
    if (fit->verdict == STN_PULL_STEADY && (wander > MOST_SCATTER * fit->kinetic_force.value || still_rising))
        fit->verdict = STN_PULL_UNCLEAR;
    if (fit->verdict == STN_PULL_UNCLEAR)
        fit->static_force = fit->kinetic_force = (StnEstimate){NAN, NAN};
}

/* `force` has room for six times the record. */
static StnStatus measure(StnSamples samples, double noise, StnEstimate zero, double *force, StnPullFit *fit) {
    const StnEstimate none = {NAN, NAN};
    *fit = (StnPullFit){.zero = zero, .static_force = none, .kinetic_force = none, .period = none, .trough = none};
    double *room = force + samples.count;
    const Record record = {samples.x, force, samples.count, noise};
    for (size_t i = 0; i < samples.count; i++)
        force[i] = samples.y[i] - fit->zero.value;
    const double usual = usual_force(&record, room);
    if (!(usual > 2 * noise && isnormal(usual * usual)))
        return STN_INVALID;
    find_longest_pull(&record, usual, fit);
    fit->sense = copysign(1, force[fit->first]);
    for (size_t i = 0; i < samples.count; i++)
        force[i] *= fit->sense;
    if (fit->last - fit->first + 1 < FEWEST_AT_REST)
        return STN_INVALID;

    judge(&record, usual, room, fit);
    if (fit->verdict != STN_PULL_STICK_SLIP)
        measure_sliding(&record, fit);
    check_sliding(&record, fit);
    fit->static_force.uncertainty = hypot(fit->static_force.uncertainty, fit->zero.uncertainty);
    fit->kinetic_force.uncertainty = hypot(fit->kinetic_force.uncertainty, fit->zero.uncertainty);
    return STN_OK;
}

/* Whether it shows what only a block that starts from rest does: a peak, or a long rise to a force that wavers. */
static bool breaks_away(const StnPullFit *fit, double noise) {
    const double excess = fit->static_force.value - fit->kinetic_force.value;
    return fit->verdict == STN_PULL_STICK_SLIP ||
           excess > fmax(2 * fit->scatter, LEAST_SLIP * fit->kinetic_force.value) ||
           (excess >= 0 && fit->kinetic_force.value > fabs(fit->zero.value) &&
            fit->peak >= fit->first + FEWEST_AT_REST && fit->scatter > WAVERING * noise);
}

/* Friction that wanders may also pause, and then peak. So a pull that is small beside its zero must stand far out of
 * the noise, and the force must keep still until it begins. */
static bool is_plain(StnSamples samples, double noise, const StnPullFit *fit) {
    const double pull = fit->kinetic_force.value, zero = fit->zero.value;
    if (pull > fabs(zero) / 2)
        return true;
    double farthest = 0;
    for (size_t i = 0; i < samples.count && fabs(farthest) < TAUT * pull; i++) {
        const double force = samples.y[i] - zero;
        if (fabs(force - farthest) > fmax(6 * noise, SLACK * pull) && fabs(force) < fabs(farthest))
            return false;
        farthest = fabs(force) > fabs(farthest) ? force : farthest;
    }
    return pull > PLAIN * noise;
}

static StnStatus measure_from_rest(StnSamples samples, double noise, double *room, StnPullFit *fit) {
    const Rests rests = find_rests(samples, noise);
    if (!isnan(rests.sure.value)) {
        const StnStatus status = measure(samples, noise, rests.sure, room, fit);
        if (status != STN_OK || fit->verdict == STN_PULL_UNCLEAR || is_plain(samples, noise, fit))
            return status;
    }
    if (!isnan(rests.distant.value) && measure(samples, noise, rests.distant, room, fit) == STN_OK &&
        breaks_away(fit, isnan(rests.last.value) ? noise : HUGE_VAL) && is_plain(samples, noise, fit)) {
        fit->zero_source = STN_ZERO_DISTANT;
        return STN_OK;
    }
    if (!isnan(rests.last.value)) {
        const StnStatus status = measure(samples, noise, rests.last, room, fit);
        if (fit->verdict != STN_PULL_STICK_SLIP) /* the foot of the last slip is no rest */
            return status;
    }
    const StnStatus status = measure(samples, noise, (StnEstimate){0, 0}, room, fit);
    fit->zero_source = STN_ZERO_ASSUMED;
    return status;
}

StnStatus stn_pull_fit(StnSamples samples, StnEstimate zero, StnPullFit *fit) {
    if (samples.count < STN_PULL_FEWEST_ROWS)
        return STN_INVALID;
    double *room = malloc(6 * samples.count * sizeof *room);
    if (!room)
        return STN_OUT_OF_MEMORY;
    const double noise = stn_noise(samples.y, samples.count);
    const StnStatus status =
        isnan(zero.value) ? measure_from_rest(samples, noise, room, fit) : measure(samples, noise, zero, room, fit);
    free(room);
    if (status == STN_OK && fit->peak_state != STN_PEAK_SEEN)
        fit->static_force = (StnEstimate){NAN, NAN};
    return status;
}
