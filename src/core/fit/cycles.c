#include "core/fit/cycles.h"

#include <math.h>

#include "core/fit/statistics.h"

#define DEAD_BAND 0.1 /* of the stroke, on each side of its middle */
#define CLOSED 0.15   /* the gap that a single loop may leave, over its width and its height */
#define SLACK 1e-9    /* of a period: the rounding of times */

/* Counts the crossings in one direction, ±1, and writes the cycles between them. Each is the last row before it. */
static size_t cross(StnSamples loop, StnExtent stroke, double direction, StnCycle *cycles, size_t *last_crossing) {
    const double middle = (stroke.min + stroke.max) / 2, band = DEAD_BAND * (stroke.max - stroke.min);
    size_t crossings = 0, behind = 0;
    bool armed = false;
    for (size_t i = 0; i < loop.count; i++) {
        const double ahead = direction * (loop.x[i] - middle);
        behind = ahead <= 0 ? i : behind;
        armed = armed || ahead < -band;
        if (!armed || ahead <= band)
            continue;
        if (cycles && crossings > 0)
            cycles[crossings - 1] = (StnCycle){*last_crossing, behind};
        crossings++;
        *last_crossing = behind;
        armed = false;
    }
    return crossings;
}

static bool is_closed(const double *values, size_t count) {
    const StnExtent extent = stn_extent(values, count);
    return fabs(values[count - 1] - values[0]) <= CLOSED * (extent.max - extent.min);
}

size_t stn_cycles_by_stroke(StnSamples loop, StnCycle *cycles) {
    if (loop.count < 4)
        return 0;
    const StnExtent stroke = stn_usual_extent(loop.x, loop.count);
    size_t last_up = 0, last_down = 0;
    const size_t up = cross(loop, stroke, 1, NULL, &last_up), down = cross(loop, stroke, -1, NULL, &last_down);
    if (up > 1 || down > 1) /* of two that are as many, the later ones have less of the run-in */
        return cross(loop, stroke, up > down || (up == down && last_up > last_down) ? 1 : -1, cycles, &last_up) - 1;
    if (up + down == 0 || !is_closed(loop.x, loop.count))
        return 0;
    if (cycles)
        cycles[0] = (StnCycle){0, loop.count - 1};
    return 1;
}

size_t stn_cycles_by_period(const double *times, size_t count, double period, StnCycle *cycles) {
    for (size_t i = 1; i < count; i++)
        if (!(times[i] >= times[i - 1]))
            return 0;
    if (count < 3)
        return 0;
    const double whole = floor((2 * times[count - 1] - times[count - 2] - times[0]) / period + SLACK);
    size_t found = 0;
    for (size_t first = 0; (double)found < whole; found++) {
        const double end = times[0] + (double)(found + 1) * period;
        size_t last = first;
        while (last + 1 < count && times[last + 1] <= end + SLACK * period)
            last++;
        if (last < first + 2)
            return 0;
        if (cycles)
            cycles[found] = (StnCycle){first, last};
        first = times[last] >= end - SLACK * period ? last : last + 1;
    }
    return found;
}

double stn_cycle_area(StnSamples loop, StnCycle cycle) {
    const double level = loop.y[cycle.first]; /* a closed path does not feel it, and the sum keeps its digits */
    double area = 0;
    for (size_t i = cycle.first; i <= cycle.last; i++) {
        const size_t next = i < cycle.last ? i + 1 : cycle.first;
        area += ((loop.y[i] + loop.y[next]) / 2 - level) * (loop.x[next] - loop.x[i]);
    }
    return area;
}

/* Every other row alone would lose half of the triangles that neighbours span. That is three times the present loss on
 * a smooth path, and as much again at a sharp corner, so this takes it as twice. */
double stn_cycle_area_error(StnSamples loop, StnCycle cycle) {
    const double *x = loop.x, *y = loop.y;
    double triangles = 0;
    for (size_t i = cycle.first; i <= cycle.last; i++) {
        const size_t before = i > cycle.first ? i - 1 : cycle.last, next = i < cycle.last ? i + 1 : cycle.first;
        triangles += ((y[i] - y[before]) * (x[next] - x[i]) - (x[i] - x[before]) * (y[next] - y[i])) / 2;
    }
    return triangles / 4;
}

double stn_cycle_amplitude(const double *values, StnCycle cycle) {
    const StnExtent extent = stn_extent(values + cycle.first, cycle.last - cycle.first + 1);
    return (extent.max - extent.min) / 2;
}

double stn_cycle_mean(const double *times, const double *values, StnCycle cycle) {
    double sum = 0;
    for (size_t i = cycle.first; i < cycle.last; i++)
        sum += (values[i] + values[i + 1]) / 2 * (times[i + 1] - times[i]);
    return sum / (times[cycle.last] - times[cycle.first]);
}

/* arg ∫ f exp(−2πit/period) dt. What the samples lack of the period is bridged to the first of them. Their mean is
 * taken off, since with uneven steps it would leak in. */
static double phase_of(const double *times, const double *values, StnCycle cycle, double period) {
    const double start = times[cycle.first], mean = stn_cycle_mean(times, values, cycle);
    double real = 0, imaginary = 0;
    for (size_t i = cycle.first; i <= cycle.last; i++) {
        const double before = i > cycle.first ? times[i - 1] : times[cycle.last] - period;
        const double after = i < cycle.last ? times[i + 1] : start + period;
        const double weighed = (values[i] - mean) * (after - before), angle = 2 * STN_PI * (times[i] - start) / period;
        real += weighed * cos(angle);
        imaginary -= weighed * sin(angle);
    }
    return stn_cycle_amplitude(values, cycle) > 0 ? atan2(imaginary, real) : (double)NAN;
}

double stn_cycle_lag(const double *times, const double *leader, const double *follower, StnCycle cycle, double period) {
    const double lag = (phase_of(times, leader, cycle, period) - phase_of(times, follower, cycle, period)) / STN_DEGREE;
    return lag - 360 * ceil((lag - 180) / 360);
}
