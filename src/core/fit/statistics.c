#include "core/fit/statistics.h"

#include <math.h>

#define MEDIAN_DISTANCE 0.6745 /* of unit noise from its mean */
#define MEDIAN_BEND 1.652      /* the median size of a second difference of unit noise: 0.6745 √6 */

enum { MOST_RANKED = 1024, FEWEST_FOR_NOISE = 20, STRETCHES = 8 };

/* A hash: multiply by odd constants, and fold the high bits down. */
double stn_scatter(uint64_t index) {
    uint64_t bits = index + 1;
    for (int round = 0; round < 3; round++) {
        bits *= UINT64_C(0x9e3779b97f4a7c15);
        bits ^= bits >> 29;
    }
    return (double)(bits >> 11) / (double)(UINT64_C(1) << 53);
}

/* The place of one of `kept` among `count`. */
static size_t thinned_row(size_t index, size_t kept, size_t count) {
    const size_t first = index * count / kept, next = (index + 1) * count / kept;
    return first + (size_t)(stn_scatter(index) * (double)(next - first));
}

StnSamples stn_thin(StnSamples samples, size_t count, double *x, double *y) {
    for (size_t i = 0; i < count; i++) {
        const size_t row = thinned_row(i, count, samples.count);
        x[i] = samples.x[row];
        y[i] = samples.y[row];
    }
    return (StnSamples){x, y, count};
}

StnExtent stn_extent(const double *values, size_t count) {
    StnExtent extent = {HUGE_VAL, -HUGE_VAL};
    for (size_t i = 0; i < count; i++) {
        extent.min = values[i] < extent.min ? values[i] : extent.min;
        extent.max = values[i] > extent.max ? values[i] : extent.max;
    }
    return extent;
}

/* The value of a rank, from 0, by Hoare's selection. It reorders the values. */
static double select_rank(double *values, size_t count, size_t rank) {
    const ptrdiff_t wanted = (ptrdiff_t)rank;
    for (ptrdiff_t left = 0, right = (ptrdiff_t)count - 1; left < right;) {
        const double pivot = values[wanted];
        ptrdiff_t i = left, j = right;
        while (i <= j) {
            while (values[i] < pivot)
                i++;
            while (pivot < values[j])
                j--;
            if (i <= j) {
                const double kept = values[i];
                values[i++] = values[j];
                values[j--] = kept;
            }
        }
        left = j < wanted ? i : left;
        right = wanted < i ? j : right;
    }
    return values[wanted];
}

/* Of many values, a sample stands in for all. Returns their number. */
static size_t take_some(const double *values, size_t count, double *some) {
    const size_t kept = count < MOST_RANKED ? count : MOST_RANKED;
    for (size_t i = 0; i < kept; i++)
        some[i] = values[thinned_row(i, kept, count)];
    return kept;
}

StnExtent stn_usual_extent(const double *values, size_t count) {
    double some[MOST_RANKED] = {0};
    const size_t kept = take_some(values, count, some);
    const double least = select_rank(some, kept, kept / 100);
    return (StnExtent){least, select_rank(some, kept, kept - 1 - kept / 100)};
}

double stn_median(const double *values, size_t count) {
    double some[MOST_RANKED] = {0};
    const size_t kept = take_some(values, count, some);
    const double upper = select_rank(some, kept, kept / 2);
    return kept % 2 == 1 || kept == 0 ? upper : (upper + stn_extent(some, kept / 2).max) / 2;
}

double stn_median_spread(const double *values, size_t count, double centre) {
    double distances[MOST_RANKED] = {0};
    const size_t kept = count < MOST_RANKED ? count : MOST_RANKED;
    for (size_t i = 0; i < kept; i++)
        distances[i] = fabs(values[thinned_row(i, kept, count)] - centre);
    return stn_median(distances, kept) / MEDIAN_DISTANCE;
}

double stn_mean_value(const double *values, size_t count) {
    double sum = 0;
    for (size_t i = 0; i < count; i++)
        sum += values[i] - values[0];
    return values[0] + sum / (double)count;
}

StnEstimate stn_mean(const double *values, size_t count) {
    const double n = (double)count, mean = stn_mean_value(values, count);
    double squares = 0;
    for (size_t i = 0; i < count; i++)
        squares += (values[i] - mean) * (values[i] - mean);
    return (StnEstimate){mean, count > 1 ? sqrt(squares / (n * (n - 1))) : (double)NAN};
}

StnEstimate stn_series_mean(const double *values, size_t count) {
    StnEstimate mean = stn_mean(values, count);
    if (count < (size_t)2 * STRETCHES)
        return mean;
    double means[STRETCHES];
    for (size_t i = 0; i < STRETCHES; i++) {
        const size_t first = i * count / STRETCHES;
        means[i] = stn_mean_value(values + first, (i + 1) * count / STRETCHES - first);
    }
    mean.uncertainty = fmax(mean.uncertainty, stn_mean(means, STRETCHES).uncertainty);
    return mean;
}

double stn_noise(const double *values, size_t count) {
    if (count < FEWEST_FOR_NOISE)
        return 0;
    double bends[MOST_RANKED];
    const size_t kept = count - 2 < MOST_RANKED ? count - 2 : MOST_RANKED;
    for (size_t i = 0; i < kept; i++) {
        const double *three = values + thinned_row(i, kept, count - 2);
        bends[i] = fabs(three[0] - 2 * three[1] + three[2]);
    }
    return select_rank(bends, kept, kept / 2) / MEDIAN_BEND;
}

/* For whole degrees of freedom the integral is a finite series in the cosine of θ = atan(t/√freedom). */
double stn_student_tail(double t, size_t freedom) {
    const double angle = atan(fabs(t) / sqrt((double)freedom)), cosine = cos(angle);
    const bool odd = freedom % 2 == 1;
    double sum = 0, term = odd ? cosine : 1;
    for (size_t power = odd; power + 2 <= freedom; power += 2) {
        sum += term;
        term *= cosine * cosine * (double)(power + 1) / (double)(power + 2);
    }
    return 1 - (odd ? (angle + sin(angle) * sum) * 2 / STN_PI : sin(angle) * sum);
}

StnLineFit stn_fit_line(StnSamples samples) {
    double x = 0, y = 0;
    for (size_t i = 0; i < samples.count; i++) {
        x += samples.x[i] - samples.x[0];
        y += samples.y[i] - samples.y[0];
    }
    x = samples.x[0] + x / (double)samples.count;
    y = samples.y[0] + y / (double)samples.count;
    double xx = 0, xy = 0, squares = 0;
    for (size_t i = 0; i < samples.count; i++) {
        xx += (samples.x[i] - x) * (samples.x[i] - x);
        xy += (samples.x[i] - x) * (samples.y[i] - y);
    }
    const double slope = xx > 0 ? xy / xx : (double)NAN;
    for (size_t i = 0; i < samples.count; i++)
        squares += pow(samples.y[i] - y - slope * (samples.x[i] - x), 2);
    const double n = (double)samples.count, variance = n > 2 ? squares / (n - 2) : (double)NAN;
    return (StnLineFit){
        {slope, sqrt(variance / xx)}, {y - slope * x, sqrt(variance * (1 / n + x * x / xx))}, sqrt(squares / n)};
}
