#include "core/fit/walk.h"

#include <math.h>

#include "core/fit/statistics.h"

#define MOST_RATIO 100.0 /* of a step's variance to that of the noise, which then no longer counts */

enum { VALUE = STN_WALK_TERMS, COLUMNS, MOST_RATIOS = 24, MOST_FREEDOM = 200 };

/* A mean of two points of the walk is smoother than either, just as if it had less noise by a quarter of a step. */
static double noise_at(const StnWalkRow *rows, size_t count, size_t i, double ratio) {
    const double step = fmin(rows[i > 0 ? i : 1].step, rows[i + 1 < count ? i + 1 : i].step);
    return rows[i].noise - (rows[i].midway ? ratio * step / 4 : 0);
}

/* Kalman's filter follows the level of each column, and leaves surprises that are independent. This sums their
 * products, each over its variance, and returns the sum of the logarithms of those variances. */
static double sum_surprises(const StnWalkRow *rows, size_t count, double ratio, double sums[COLUMNS][COLUMNS]) {
    double levels[COLUMNS] = {0}, doubt = 0, logarithms = 0;
    for (size_t i = 0; i < count; i++) {
        doubt += ratio * rows[i].step;
        const double noise = noise_at(rows, count, i, ratio), variance = doubt + noise,
                     gain = i > 0 ? doubt / variance : 1;
        double surprises[COLUMNS];
        for (int j = 0; j < COLUMNS; j++) {
            surprises[j] = (j == VALUE ? rows[i].value : rows[i].terms[j]) - levels[j];
            levels[j] += gain * surprises[j];
        }
        doubt = gain * noise;
        if (i == 0)
            continue;
        logarithms += log(variance);
        for (int j = 0; j < COLUMNS; j++)
            for (int k = 0; k < COLUMNS; k++)
                sums[j][k] += surprises[j] * surprises[k] / variance;
    }
    return logarithms;
}

/* A step of Gauss and Jordan's inversion in place. After it has been done for each term, the last column holds the
 * coefficients and the sum of the squared residuals. */
static void eliminate(double sums[COLUMNS][COLUMNS], int term) {
    const double pivot = sums[term][term];
    sums[term][term] = 1;
    for (int k = 0; k < COLUMNS; k++)
        sums[term][k] /= pivot;
    for (int j = 0; j < COLUMNS; j++) {
        if (j == term)
            continue;
        const double factor = sums[j][term];
        sums[j][term] = 0;
        for (int k = 0; k < COLUMNS; k++)
            sums[j][k] -= factor * sums[term][k];
    }
}

/* Returns the logarithm of the likelihood of the residuals. */
static double fit_at(const StnWalkRow *rows, size_t count, StnSet used, double ratio, StnWalkFit *fit) {
    double sums[COLUMNS][COLUMNS] = {{0}};
    double logarithms = sum_surprises(rows, count, ratio, sums);
    size_t freedom = count - 1;
    for (int term = 0; term < STN_WALK_TERMS; term++) {
        if (!stn_set_has(used, term))
            continue;
        logarithms += log(sums[term][term]);
        eliminate(sums, term);
        freedom--;
    }
    *fit = (StnWalkFit){0};
    for (int term = 0; term < STN_WALK_TERMS; term++) {
        if (!stn_set_has(used, term))
            continue;
        const double spread = sqrt(sums[term][term] * sums[VALUE][VALUE] / (double)freedom);
        fit->coefficients[term] =
            (StnEstimate){sums[term][VALUE], spread * sqrt((double)freedom / (double)(freedom - 2))}; /* Student's */
        fit->chances[term] =
            stn_student_tail(sums[term][VALUE] / spread, freedom < MOST_FREEDOM ? freedom : MOST_FREEDOM);
    }
    return -(logarithms + (double)freedom * log(sums[VALUE][VALUE])) / 2;
}

/* The ratios go down by thirds, until the walk over all rows is smaller than the noise of their mean. Beforehand,
 * every size of a walk below the noise is as likely as any other, so the many tiny ratios get little weight. */
StnWalkFit stn_walk_fit(const StnWalkRow *rows, size_t count, StnSet used) {
    double noise = 0, steps = 0;
    for (size_t i = 1; i < count; i++) {
        noise += rows[i].noise;
        steps += rows[i].step;
    }
    const int ratios = (int)fmin(log(MOST_RATIO * (double)count * (double)count) / log(3), MOST_RATIOS);
    StnWalkFit fits[MOST_RATIOS], mean = {0};
    double weights[MOST_RATIOS], likeliest = -HUGE_VAL, sum = 0;
    for (int i = 0; i < ratios; i++) {
        const double ratio = MOST_RATIO * pow(3, -i);
        weights[i] = fit_at(rows, count, used, ratio * noise / steps, &fits[i]) + log(ratio / (1 + ratio)) / 2;
        likeliest = fmax(likeliest, weights[i]);
    }
    for (int i = 0; i < ratios; i++) {
        weights[i] = exp(weights[i] - likeliest);
        sum += weights[i];
    }
    for (int term = 0; term < STN_WALK_TERMS; term++) {
        double value = 0, variance = 0;
        for (int i = 0; i < ratios; i++) {
            value += weights[i] / sum * fits[i].coefficients[term].value;
            mean.chances[term] += weights[i] / sum * fits[i].chances[term];
        }
        for (int i = 0; i < ratios; i++) {
            const StnEstimate one = fits[i].coefficients[term];
            variance += weights[i] / sum * (one.uncertainty * one.uncertainty + pow(one.value - value, 2));
        }
        mean.coefficients[term] = (StnEstimate){value, sqrt(variance)};
    }
    return mean;
}
