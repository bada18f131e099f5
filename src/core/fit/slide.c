/* A constant acceleration makes a position a parabola, a velocity a line and an acceleration a level. So the record is
 * cut into the fewest pieces that are such polynomials, and the slide is the piece that accelerates over the greatest
 * distance. */
#include "core/fit/slide.h"

#include <math.h>
#include <stdlib.h>

#include "core/fit/statistics.h"

#define FINEST 1e-3      /* of the signal's range: a smaller misfit does not end a piece */
#define ALIKE 0.2        /* pieces whose accelerations differ by less are one slide */
#define SIGNIFICANT 5.0  /* standard deviations */
#define LEAST_SHARE 0.25 /* of the greatest distance, for a slide to be preferred to its push */

enum { MOST_BINS = 240, FEWEST_TO_CUT = 12, TERMS = 3 };

/* A polynomial in τ = t − origin, by least squares. */

typedef struct {
    double origin, level; /* of the first sample, which keeps the sums small */
    double powers[2 * TERMS - 1], products[TERMS], squares;
} Sums;

static void add_sample(Sums *self, double t, double y) {
    if (self->powers[0] == 0) {
        self->origin = t;
        self->level = y;
    }
    double power = 1;
    for (int k = 0; k < 2 * TERMS - 1; k++) {
        self->powers[k] += power;
        if (k < TERMS)
            self->products[k] += power * (y - self->level);
        power *= t - self->origin;
    }
    self->squares += (y - self->level) * (y - self->level);
}

typedef struct {
    double terms[TERMS];
    double squares;       /* of the residuals; infinite if the times do not determine it */
    double last_variance; /* of the highest term, for unit noise */
} Polynomial;

/* By Gauss's elimination, whose last pivot is the inverse of that variance. */
static Polynomial solve(const Sums *sums, int terms) {
    double matrix[TERMS][TERMS + 1];
    for (int i = 0; i < terms; i++) {
        for (int j = 0; j < terms; j++)
            matrix[i][j] = sums->powers[i + j];
        matrix[i][TERMS] = sums->products[i];
    }
    Polynomial self = {.squares = sums->squares};
    for (int i = 0; i < terms; i++) {
        if (!(matrix[i][i] > 1e-12 * sums->powers[i + i]))
            return (Polynomial){.squares = HUGE_VAL};
        for (int below = i + 1; below < terms; below++) {
            const double factor = matrix[below][i] / matrix[i][i];
            for (int j = i + 1; j < terms; j++)
                matrix[below][j] -= factor * matrix[i][j];
            matrix[below][TERMS] -= factor * matrix[i][TERMS];
        }
        self.squares -= matrix[i][TERMS] * matrix[i][TERMS] / matrix[i][i];
        self.last_variance = 1 / matrix[i][i];
    }
    for (int i = terms; i-- > 0;) {
        double sum = matrix[i][TERMS];
        for (int j = i + 1; j < terms; j++)
            sum -= matrix[i][j] * self.terms[j];
        self.terms[i] = sum / matrix[i][i];
    }
    self.terms[0] += sums->level;
    self.squares = fmax(self.squares, 0);
    return self;
}

/* Pieces. Times run from 0 to 1, and the values have a range of 1. */

typedef struct {
    StnSamples samples;
    int terms;                     /* of the polynomial of a constant acceleration */
    double bias, bias_uncertainty; /* of an accelerometer */
} Record;

typedef struct {
    size_t first, last;
    double origin;
    Polynomial curve;
    StnEstimate acceleration;
    double noise;
} Piece;

static Piece piece_of(const Record *self, size_t first, size_t last) {
    Sums sums = {0};
    for (size_t i = first; i <= last; i++)
        add_sample(&sums, self->samples.x[i], self->samples.y[i]);
    Piece piece = {first, last, sums.origin, solve(&sums, self->terms), .noise = NAN};
    const double factor = self->terms == TERMS ? 2 : 1;
    piece.noise = sqrt(piece.curve.squares / (sums.powers[0] - self->terms));
    piece.acceleration = (StnEstimate){factor * piece.curve.terms[self->terms - 1] - self->bias,
                                       factor * piece.noise * sqrt(piece.curve.last_variance)};
    return piece;
}

static double duration_of(const Record *self, const Piece *piece) {
    return self->samples.x[piece->last] - self->samples.x[piece->first];
}

static double velocity_at(const Record *self, const Piece *piece, double t) {
    return piece->curve.terms[self->terms == TERMS] + piece->acceleration.value * (t - piece->origin);
}

static double mean_velocity(const Record *self, const Piece *piece) {
    return velocity_at(self, piece, piece->origin + duration_of(self, piece) / 2);
}

static bool accelerates(const Piece *piece) {
    return fabs(piece->acceleration.value) > SIGNIFICANT * piece->acceleration.uncertainty;
}

/* The rows that are not the long rest at either end, with some of that rest. */
static void trim(StnSamples samples, size_t *first, size_t *last) {
    const double band = fmax(0.02, 6 * stn_noise(samples.y, samples.count));
    *first = 0;
    *last = samples.count - 1;
    while (*first < *last && fabs(samples.y[*first] - samples.y[0]) < band)
        ++*first;
    while (*last > *first && fabs(samples.y[*last] - samples.y[samples.count - 1]) < band)
        --*last;
    const size_t margin = *last - *first + MOST_BINS / 2;
    *first = *first > margin && *last > *first ? *first - margin : 0;
    *last = *last + margin < samples.count && margin > MOST_BINS / 2 ? *last + margin : samples.count - 1;
}

/* The cuts that minimise Σ n ln(variance) with a penalty for each piece, by dynamic programming over bins of rows. */
static int cut(const Record *self, Piece *pieces) {
    size_t from = 0, to = 0, edges[MOST_BINS + 1], starts[MOST_BINS + 1] = {0};
    trim(self->samples, &from, &to);
    const size_t rows = to - from + 1, bins = rows < MOST_BINS ? rows : MOST_BINS, shortest = (size_t)self->terms + 2;
    double t[MOST_BINS], y[MOST_BINS], costs[MOST_BINS + 1] = {0};
    for (size_t bin = 0; bin <= bins; bin++)
        edges[bin] = from + bin * rows / bins;
    for (size_t bin = 0; bin < bins; bin++) {
        t[bin] = stn_mean_value(self->samples.x + edges[bin], edges[bin + 1] - edges[bin]);
        y[bin] = stn_mean_value(self->samples.y + edges[bin], edges[bin + 1] - edges[bin]);
        costs[bin + 1] = HUGE_VAL;
    }
    const double penalty = 1.5 * (self->terms + 2) * log((double)bins);
    for (size_t first = 0; first < bins && bins >= FEWEST_TO_CUT; first++) {
        Sums sums = {0};
        for (size_t next = first + 1; next <= bins && isfinite(costs[first]); next++) {
            add_sample(&sums, t[next - 1], y[next - 1]);
            if (next - first < shortest)
                continue;
            const double count = (double)(next - first),
                         variance = solve(&sums, self->terms).squares / (count - self->terms);
            const double cost = costs[first] + penalty + count * log(variance + FINEST * FINEST);
            starts[next] = cost < costs[next] ? first : starts[next];
            costs[next] = fmin(cost, costs[next]);
        }
    }
    int count = 0;
    for (size_t next = bins; next > 0; next = starts[next])
        count++;
    for (size_t next = bins, place = (size_t)count; next > 0; next = starts[next])
        pieces[--place] = piece_of(self, edges[starts[next]], edges[next] - 1);
    return count;
}

/* Of the two ends of an accelerometer's record, the one nearer to 0 is at rest. */
static void take_off_bias(Record *self, Piece *pieces, int count) {
    if (count == 1)
        return;
    const StnEstimate first = pieces[0].acceleration, last = pieces[count - 1].acceleration;
    const StnEstimate rest = fabs(first.value) < fabs(last.value) ? first : last;
    self->bias = rest.value;
    self->bias_uncertainty = rest.uncertainty;
    for (int i = 0; i < count; i++)
        pieces[i].acceleration.value -= self->bias;
}

/* Whether the second piece carries on the first one's acceleration, and for a position its velocity too. */
static bool carries_on(const Record *self, const Piece *first, const Piece *second) {
    const double one = first->acceleration.value, other = second->acceleration.value;
    if (!accelerates(first) || !accelerates(second) || fabs(one - other) > ALIKE * fmax(fabs(one), fabs(other)))
        return false;
    const double jump = velocity_at(self, first, second->origin) - velocity_at(self, second, second->origin);
    return self->terms == 1 || fabs(jump) < ALIKE * fabs(one) * (self->samples.x[second->last] - first->origin);
}

/* A stray row, or friction that varies a little along the way, cuts one slide into several pieces. */
static int join(const Record *self, Piece *pieces, int count) {
    int kept = 0;
    for (int i = 0; i < count; i++) {
        Piece *before = kept > 0 ? &pieces[kept - 1] : NULL;
        const bool brief = before && i + 1 < count &&
                           2 * duration_of(self, &pieces[i]) <
                               self->samples.x[pieces[i + 1].last] - before->origin - duration_of(self, &pieces[i]);
        const int next = before && !carries_on(self, before, &pieces[i]) && brief ? i + 1 : i;
        if (before && carries_on(self, before, &pieces[next])) {
            const Piece longer = duration_of(self, before) > duration_of(self, &pieces[next]) ? *before : pieces[next];
            const Piece whole = piece_of(self, before->first, pieces[next].last);
            *before = whole;
            before->acceleration.uncertainty = fmin(whole.acceleration.uncertainty, longer.acceleration.uncertainty);
            i = next;
        } else {
            pieces[kept++] = pieces[i];
        }
    }
    return kept;
}

static double distance_of(const Record *self, const Piece *piece) {
    return accelerates(piece) ? fabs(piece->acceleration.value) * pow(duration_of(self, piece), 2) / 2 : 0;
}

/* How far a piece goes at its mean velocity. */
static double travel_of(const Record *self, const Piece *piece) {
    return self->terms > 1 ? fabs(mean_velocity(self, piece)) * duration_of(self, piece) : 0;
}

/* −1 if none moves. A slide at a steady speed counts if it goes much farther than any that accelerates. */
static int choose(const Record *self, const Piece *pieces, int count, bool level) {
    int best = 0, farthest = 0;
    for (int i = 0; i < count; i++) {
        best = distance_of(self, &pieces[i]) > distance_of(self, &pieces[best]) ? i : best;
        farthest = travel_of(self, &pieces[i]) > travel_of(self, &pieces[farthest]) ? i : farthest;
    }
    const double distance = distance_of(self, &pieces[best]), travel = travel_of(self, &pieces[farthest]);
    if (travel > 10 * fmax(distance, travel_of(self, &pieces[best]) * (distance > 0)))
        return travel > SIGNIFICANT * pieces[farthest].noise *
                            (self->terms == TERMS ? 1 : duration_of(self, &pieces[farthest]))
                   ? farthest
                   : -1;
    for (int i = best + 1; level && i < count && i <= best + 3; i++) {
        const bool pushed =
            self->terms == 1 || pieces[best].acceleration.value * mean_velocity(self, &pieces[best]) > 0;
        if (pushed && pieces[i].acceleration.value * pieces[best].acceleration.value < 0 &&
            distance_of(self, &pieces[i]) > LEAST_SHARE * distance)
            return i;
    }
    return distance > 0 ? best : -1;
}

/* The final fit. */

enum { ACCELERATION, LATER, TIME, POSITION, VELOCITY };

static double signal_of(StnSignal signal, double position, double velocity, double acceleration, double since) {
    return signal == STN_SIGNAL_POSITION   ? position + since * (velocity + since * acceleration / 2)
           : signal == STN_SIGNAL_VELOCITY ? velocity + since * acceleration
                                           : acceleration;
}

static void evaluate(StnEvaluation *call, const double *times, size_t count, double *y) {
    const StnSlideFit *fit = call->context;
    const double *params = call->params;
    for (size_t i = 0; i < count; i++) {
        const double since = times[i] - params[TIME];
        const bool later = fit->course == STN_SLIDE_RETURNS && since > 0;
        y[i] = signal_of(fit->signal, params[POSITION], params[VELOCITY], params[later ? LATER : ACCELERATION], since);
    }
}

double stn_slide_signal(const StnSlideFit *fit, double t) {
    const bool later = fit->course == STN_SLIDE_RETURNS && t > fit->time;
    return fit->bias + signal_of(fit->signal, fit->position, fit->velocity,
                                 later ? fit->later.value : fit->acceleration.value, t - fit->time);
}

static double turn_of(const Record *self, const Piece *piece) {
    return piece->origin - velocity_at(self, piece, piece->origin) / piece->acceleration.value;
}

/* Whether it comes to a turn and goes back, each for some rows and by more than the noise. */
static bool turns_round(const Record *self, const Piece *piece) {
    const double *t = self->samples.x, turn = turn_of(self, piece);
    const double shorter = fmin(turn - t[piece->first], t[piece->last] - turn);
    const double change = fabs(piece->acceleration.value) * (self->terms == TERMS ? shorter * shorter / 2 : shorter);
    return piece->last - piece->first >= 7 && turn > t[piece->first + 2] && turn < t[piece->last - 2] &&
           shorter > 0.2 * duration_of(self, piece) && change > SIGNIFICANT * piece->noise;
}

/* Whether two pieces are the way up a slope and the way back, which is the gentler and for that takes longer. */
static bool go_up_and_back(const Record *self, const Piece *up, const Piece *back) {
    const double ratio = back->acceleration.value / up->acceleration.value;
    if (!accelerates(up) || !accelerates(back) || !(ratio > 0 && ratio < 1) ||
        3 * (back->origin - self->samples.x[up->last]) >
            duration_of(self, up) + 3 * (self->samples.x[up->last + 1] - self->samples.x[up->last]))
        return false;
    if (self->terms == 1)
        return duration_of(self, back) >= duration_of(self, up) && distance_of(self, back) > distance_of(self, up) / 3;
    return up->acceleration.value * mean_velocity(self, up) < 0 &&
           back->acceleration.value * mean_velocity(self, back) > 0 &&
           fabs(turn_of(self, back) - turn_of(self, up)) < 0.2 * (duration_of(self, up) + duration_of(self, back));
}

/* A block that has stopped stays put, so the rows beyond the vertex of the parabola are no part of the slide. */
static Piece without_rest(const Record *self, Piece piece) {
    for (int round = 0; round < 3 && self->terms > 1 && accelerates(&piece); round++) {
        const double *t = self->samples.x, turn = turn_of(self, &piece);
        const bool slows = turn > piece.origin + duration_of(self, &piece) / 2;
        size_t first = piece.first, last = piece.last;
        while (last - first >= STN_SLIDE_FEWEST_ROWS && slows && t[last] > turn)
            last--;
        while (last - first >= STN_SLIDE_FEWEST_ROWS && !slows && t[first] < turn)
            first++;
        piece = piece_of(self, first, last);
    }
    return piece;
}

/* Sets the course and the rows, and gives the parameters to start from. */
static StnSolution outline(const Record *self, const Piece *pieces, int count, int chosen, StnSlideFit *fit) {
    const Piece *up = &pieces[chosen], *back = up;
    for (int apart = 1; apart <= 3 && up == back; apart++) { /* the turn itself may be a brief piece or two */
        if (chosen + apart < count && go_up_and_back(self, up, up + apart))
            back += apart;
        else if (chosen >= apart && go_up_and_back(self, up - apart, up))
            up -= apart;
    }
    if (up != back || (self->terms > 1 && accelerates(up) && turns_round(self, up))) {
        const double turn = self->terms > 1 ? turn_of(self, up) : (self->samples.x[up->last] + back->origin) / 2;
        const double since = turn - up->origin;
        fit->course = STN_SLIDE_RETURNS;
        fit->first = up->first;
        fit->last = back->last;
        fit->direction = -copysign(1, up->acceleration.value);
        return (StnSolution){{up->acceleration.value, back->acceleration.value, turn,
                              self->terms == TERMS ? up->curve.terms[0] + since * up->curve.terms[1] / 2 : 0},
                             0};
    }
    const Piece piece = without_rest(self, *up);
    const double acceleration = piece.acceleration.value;
    fit->first = piece.first;
    fit->last = piece.last;
    fit->direction = copysign(1, self->terms > 1 ? mean_velocity(self, &piece) : -acceleration);
    fit->course = self->terms == 1                    ? STN_SLIDE_UNKNOWN
                  : !accelerates(up)                  ? STN_SLIDE_STEADY
                  : acceleration * fit->direction < 0 ? STN_SLIDE_SLOWS
                                                      : STN_SLIDE_SPEEDS_UP;
    return (StnSolution){{acceleration, 0, piece.origin, self->terms == TERMS ? piece.curve.terms[0] : 0,
                          self->terms > 1 ? velocity_at(self, &piece, piece.origin) : 0},
                         0};
}

/* Leaves out the rows that lie far off the curve, such as those where a tracker lost its mark. The samples are a copy,
 * and `residuals` has room for as many. */
static StnSamples without_strays(const StnFormula *formula, const StnSolution *solution, double *t, double *y,
                                 size_t count, double *residuals) {
    formula->evaluate(&(StnEvaluation){.context = formula->context, .params = solution->params}, t, count, residuals);
    for (size_t i = 0; i < count; i++)
        residuals[i] = y[i] - residuals[i];
    const double middle = stn_median(residuals, count);
    const double limit =
        count < FEWEST_TO_CUT ? HUGE_VAL : 6 * fmax(stn_median_spread(residuals, count, middle), FINEST);
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        t[kept] = t[i];
        y[kept] = y[i];
        kept += !(fabs(residuals[i] - middle) > limit);
    }
    return (StnSamples){t, y, kept};
}

/* `t` and `y` are the record's own, which this reorders. */
static void refine(const Record *self, StnSolution solution, double *t, double *y, double *room, StnSlideFit *fit) {
    const bool returns = fit->course == STN_SLIDE_RETURNS;
    const StnSet shown =
        (self->terms == TERMS ? STN_BIT(POSITION) : 0) | (self->terms > 1 ? STN_BIT(returns ? TIME : VELOCITY) : 0);
    const StnFormula formula = {evaluate, STN_BIT(ACCELERATION) | (returns ? STN_BIT(LATER) : 0) | shown, 0, fit};
    StnFitProgress progress = {0};
    if (fit->last - fit->first >= FEWEST_TO_CUT) { /* a row at either end may have been taken in by chance */
        fit->first += fit->first > 0;
        fit->last -= fit->last + 1 < self->samples.count;
    }
    StnSamples slide = {t + fit->first, y + fit->first, fit->last - fit->first + 1};
    for (size_t i = fit->first; i <= fit->last; i++)
        y[i] -= self->bias;
    if (returns)
        solution = stn_formula_fit(&formula, solution.params, slide, 30, &progress);
    slide = without_strays(&formula, &solution, t + fit->first, y + fit->first, slide.count, room);
    solution = stn_formula_fit(&formula, solution.params, slide, 30, &progress);

    typedef double Slopes[STN_FORMULA_PARAMS];
    const StnCovariance covariance = stn_formula_covariance(&formula, &solution, slide, &progress);
    const double *params = solution.params, one = params[ACCELERATION], other = returns ? params[LATER] : (double)NAN;
    fit->acceleration = (StnEstimate){one, stn_covariance_spread(&covariance, (Slopes){1, 0})};
    fit->later = (StnEstimate){other, stn_covariance_spread(&covariance, (Slopes){0, 1})};
    fit->sum = (StnEstimate){-fit->direction * (one + other), stn_covariance_spread(&covariance, (Slopes){1, 1})};
    fit->difference =
        (StnEstimate){-fit->direction * (one - other), stn_covariance_spread(&covariance, (Slopes){1, -1})};
    fit->acceleration.uncertainty = hypot(fit->acceleration.uncertainty, self->bias_uncertainty);
    fit->later.uncertainty = hypot(fit->later.uncertainty, self->bias_uncertainty);
    fit->sum.uncertainty = hypot(fit->sum.uncertainty, 2 * self->bias_uncertainty);
    fit->time = params[TIME];
    fit->position = params[POSITION];
    fit->velocity = params[VELOCITY];
    fit->rms = sqrt(solution.squares / (double)slide.count);
    fit->signal_spread = stn_mean(slide.y, slide.count).uncertainty * sqrt((double)slide.count - 1);
}

static void scale(StnEstimate *estimate, double factor) {
    *estimate = (StnEstimate){estimate->value * factor, estimate->uncertainty * factor};
}

StnStatus stn_slide_fit(StnSamples samples, StnSignal signal, bool level, StnSlideFit *fit) {
    const size_t count = samples.count;
    if (count < STN_SLIDE_FEWEST_ROWS)
        return STN_INVALID;
    const StnExtent extent = stn_extent(samples.y, count);
    const double duration = samples.x[count - 1] - samples.x[0];
    const double origin = signal == STN_SIGNAL_POSITION ? extent.min : 0;
    const double size = extent.max > extent.min ? extent.max - extent.min : fabs(extent.max - origin);
    if (!isnormal(duration * duration) || !isnormal(size * size))
        return STN_INVALID;
    double *t = malloc(3 * count * sizeof *t);
    if (!t)
        return STN_OUT_OF_MEMORY;
    double *y = t + count;
    for (size_t i = 0; i < count; i++) {
        t[i] = (samples.x[i] - samples.x[0]) / duration;
        y[i] = (samples.y[i] - origin) / size;
    }
    Record record = {{t, y, count}, TERMS - (int)signal, 0, 0};
    Piece pieces[MOST_BINS / 3] = {0};
    int piece_count = cut(&record, pieces);
    if (signal == STN_SIGNAL_ACCELERATION)
        take_off_bias(&record, pieces, piece_count);
    piece_count = join(&record, pieces, piece_count);
    const int chosen = choose(&record, pieces, piece_count, level);
    *fit = (StnSlideFit){.signal = signal};
    if (chosen >= 0)
        refine(&record, outline(&record, pieces, piece_count, chosen, fit), t, y, y + count, fit);
    free(t);

    const double unit = size * pow(duration, (int)signal - 2); /* of acceleration */
    StnEstimate *const accelerations[] = {&fit->acceleration, &fit->later, &fit->sum, &fit->difference};
    for (size_t i = 0; i < STN_COUNT(accelerations); i++)
        scale(accelerations[i], unit);
    fit->time = samples.x[0] + fit->time * duration;
    fit->position = origin + fit->position * size;
    fit->velocity *= unit * duration;
    fit->bias = record.bias * size;
    fit->rms *= size;
    fit->signal_spread *= size;
    return chosen >= 0 && isfinite(fit->acceleration.value + fit->rms) ? STN_OK : STN_INVALID;
}
