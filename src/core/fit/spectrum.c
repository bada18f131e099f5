#include "core/fit/spectrum.h"

#include <math.h>
#include <stdlib.h>

#include "core/fit/statistics.h"

#define WEAKEST 0.2 /* the power of a peak worth trying, over that of the strongest */

enum { FEWEST_CELLS = 64, MOST_CELLS = 1 << 17, PADDING = 4 };

/* Equal cells of time get the mean of their samples, or else lie on the line between the samples around them. */
static void resample(StnSamples samples, size_t cells, double *even) {
    const double start = samples.x[0], step = (samples.x[samples.count - 1] - start) / (double)cells;
    const double mean = stn_mean_value(samples.y, samples.count);
    size_t next = 0;
    for (size_t cell = 0; cell < cells; cell++) {
        const double middle = start + ((double)cell + 0.5) * step;
        const size_t first = next;
        double sum = 0;
        while (next + 1 < samples.count && (next == 0 || samples.x[next] < middle + step / 2))
            sum += samples.y[next++];
        if (next > first) {
            even[cell] = sum / (double)(next - first) - mean;
        } else if (next > 0 && samples.x[next] > samples.x[next - 1]) {
            const double share = (middle - samples.x[next - 1]) / (samples.x[next] - samples.x[next - 1]);
            even[cell] = samples.y[next - 1] + share * (samples.y[next] - samples.y[next - 1]) - mean;
        }
    }
}

/* The fast Fourier transform of real values, in place. `size` is a power of 2, and `imaginary` starts as zeros. */
static void transform(double *real, double *imaginary, size_t size) {
    for (size_t i = 0; i < size; i++) {
        size_t mirrored = 0;
        for (size_t bit = 1; bit < size; bit *= 2)
            mirrored = 2 * mirrored + ((i & bit) != 0);
        if (mirrored > i) {
            const double kept = real[i];
            real[i] = real[mirrored];
            real[mirrored] = kept;
        }
    }
    for (size_t half = 1; half < size; half *= 2) {
        const double turn_cos = cos(STN_PI / (double)half), turn_sin = -sin(STN_PI / (double)half);
        for (size_t first = 0; first < size; first += 2 * half) {
            double c = 1, s = 0;
            for (size_t a = first, b = first + half; a < first + half; a++, b++) {
                const double x = c * real[b] - s * imaginary[b], y = s * real[b] + c * imaginary[b];
                real[b] = real[a] - x;
                imaginary[b] = imaginary[a] - y;
                real[a] += x;
                imaginary[a] += y;
                const double next = c * turn_cos - s * turn_sin;
                s = s * turn_cos + c * turn_sin;
                c = next;
            }
        }
    }
}

/* The highest local maximum below a power; 0 if there is none. */
static size_t next_peak(const double *power, size_t count, double below) {
    size_t best = 0;
    for (size_t i = 1; i + 1 < count; i++)
        if (power[i] >= power[i - 1] && power[i] > power[i + 1] && power[i] < below &&
            (best == 0 || power[i] > power[best]))
            best = i;
    return best;
}

int stn_spectrum_peaks(StnSamples samples, int most, double *omegas) {
    size_t cells = FEWEST_CELLS;
    while (cells < samples.count && cells < MOST_CELLS)
        cells *= 2;
    const size_t size = PADDING * cells;
    double *power = calloc(2 * size, sizeof *power);
    if (!power)
        return 0;
    resample(samples, cells, power);
    transform(power, power + size, size);
    for (size_t i = 0; i < size / 2; i++)
        power[i] = power[i] * power[i] + power[size + i] * power[size + i];

    const double spacing = 2 * STN_PI / (PADDING * (samples.x[samples.count - 1] - samples.x[0]));
    const size_t strongest = next_peak(power, size / 2, HUGE_VAL);
    int count = 0;
    for (size_t at = strongest; at > 0 && count < most && power[at] >= WEAKEST * power[strongest];
         at = next_peak(power, size / 2, power[at])) {
        const double before = power[at - 1], after = power[at + 1]; /* the top of a parabola through the three */
        omegas[count++] = spacing * ((double)at + (after - before) / (2 * (2 * power[at] - before - after)));
    }
    free(power);
    if (count == 0)
        omegas[count++] = PADDING * spacing;
    return count;
}
