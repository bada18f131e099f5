#include "core/labs/oscillator/root.h"

#include <float.h>
#include <math.h>
#include <stdbool.h>

/* A Newton step this small leaves an error of about its square. */
#define LAST_STEP 1e-9

double stn_rising_root(StnTangent (*function)(void *data, double t), void *data, double low, double high) {
    const double width = high - low;
    double t = low + 0.5 * width, last_move = width;
    while (low < t && t < high) {
        const StnTangent here = function(data, t);
        if (here.value < 0.0)
            low = t;
        else
            high = t;

        const double step = here.slope > 0.0 ? -here.value / here.slope : (double)INFINITY;
        if (fabs(step) <= LAST_STEP * fmin(t, width) + DBL_EPSILON * t)
            return fmin(fmax(t + step, low), high);
        const bool converging = low < t + step && t + step < high && fabs(step) < 0.75 * last_move;
        const double next = converging ? t + step : low + 0.5 * (high - low);
        last_move = converging ? fabs(step) : high - low;
        t = next;
    }
    return high;
}
