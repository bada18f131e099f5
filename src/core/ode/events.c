/* Finds the first event within a step, even if its function is back above 0 by the step's end.
 *
 * Along the dense output the function is replaced by its polynomial through Chebyshev points, which is exact if it is
 * linear in y. A polynomial lies within the range of its Bernstein coefficients, so halving the step either clears a
 * part of it or closes in on the first fall. */
#include "core/ode/internal.h"

enum { TERMS = STN_ODE_TERMS, DEGREE = TERMS - 1, MOST_HALVINGS = 48, MOST_REFINEMENTS = 100 };

/* (1 − cos(nπ/7))/2 */
static const double NODES[TERMS] = {
    0.0,
    0.04951556604879043,
    0.18825509907063323,
    0.3887395330218428,
    0.6112604669781572,
    0.8117449009293667,
    0.9504844339512095,
    1.0,
};
/* The polynomial leaves the range of its values there by at most this part of it: (Lebesgue's constant − 1)/2. */
static const double OVERSHOOT = 0.61;

typedef struct {
    double from, to; /* θ */
    double bernstein[TERMS];
    int halvings;
} Span;

static void values_at(const StnOde *ode, double theta, double *values) {
    double y[STN_ODE_MAX_SIZE];
    for (int i = 0; i < ode->system.coupled; i++)
        y[i] = stn_ode_polynomial(ode->step.terms[i], theta);
    ode->system.events(ode->system.data, y, values);
}

static double value_at(const StnOde *ode, int event, double theta) {
    double values[STN_ODE_MAX_EVENTS];
    values_at(ode, theta, values);
    return values[event];
}

static void find_range(const double *values, double *least, double *most) {
    *least = *most = values[0];
    for (int n = 1; n < TERMS; n++) {
        *least = values[n] < *least ? values[n] : *least;
        *most = values[n] > *most ? values[n] : *most;
    }
}

/* In place: values at the nodes → powers of θ → Bernstein coefficients. */
static void to_bernstein(double *c) {
    static const double binomial[TERMS] = {1, 7, 21, 35, 35, 21, 7, 1};
    stn_ode_interpolate(NODES, TERMS, c);
    for (int n = 0; n < TERMS; n++)
        c[n] /= binomial[n];
    for (int k = 1; k < TERMS; k++)
        for (int n = DEGREE; n >= k; n--)
            c[n] += c[n - 1];
}

/* De Casteljau's rule. Leaves the later half in `span` and returns the earlier. */
static Span halve(Span *span) {
    span->halvings++;
    Span earlier = *span;
    earlier.to = span->from = 0.5 * (span->from + span->to);
    for (int k = 1; k < TERMS; k++) {
        for (int n = 0; n < TERMS - k; n++)
            span->bernstein[n] = 0.5 * (span->bernstein[n] + span->bernstein[n + 1]);
        earlier.bernstein[k] = span->bernstein[0];
    }
    return earlier;
}

static bool only_falls(const Span *span) {
    for (int n = 1; n < TERMS; n++)
        if (span->bernstein[n] > span->bernstein[n - 1])
            return false;
    return true;
}

/* The zero of the true function, which is negative at `to`, by false position (the Illinois variant). */
static double refine(const StnOde *ode, int event, double from, double to) {
    double above = value_at(ode, event, from), below = value_at(ode, event, to);
    if (above <= 0.0)
        return from;
    int last_moved = 0;
    for (int i = 0; i < MOST_REFINEMENTS && below < 0.0 && to - from > 4 * DBL_EPSILON * to; i++) {
        const double margin = DBL_EPSILON * to;
        const double theta = fmin(fmax(from + (to - from) * (above / (above - below)), from + margin), to - margin);
        const double value = value_at(ode, event, theta);
        if (value > 0.0) {
            below *= last_moved > 0 ? 0.5 : 1.0;
            from = theta;
            above = value;
            last_moved = 1;
        } else {
            above *= last_moved < 0 ? 0.5 : 1.0;
            to = theta;
            below = value;
            last_moved = -1;
        }
    }
    return to;
}

/* θ of the first fall through 0 that goes deeper than the slack; infinite if there is none. */
static double first_fall(const StnOde *ode, int event, const double *node_values) {
    const double level = -ode->slack[event];
    double least, most;
    find_range(node_values, &least, &most);
    if (!(least - OVERSHOOT * (most - least) < level))
        return INFINITY;
    if (node_values[0] < level)
        return 0.0;

    Span pending[MOST_HALVINGS + 1]; /* the earliest is last */
    pending[0] = (Span){.from = 0.0, .to = 1.0};
    for (int n = 0; n < TERMS; n++)
        pending[0].bernstein[n] = node_values[n];
    to_bernstein(pending[0].bernstein);
    for (int count = 1; count > 0;) {
        Span *span = &pending[count - 1];
        find_range(span->bernstein, &least, &most);
        const bool dips = least < level;
        if (dips && most >= level && span->halvings < MOST_HALVINGS && !only_falls(span))
            pending[count++] = halve(span);
        else if (dips && value_at(ode, event, span->to) < level)
            return refine(ode, event, span->from, span->to);
        else
            count--;
    }
    return INFINITY;
}

int stn_ode_find_event(const StnOde *ode, double *theta) {
    if (ode->system.event_count == 0)
        return STN_ODE_NO_EVENT;
    double values[TERMS][STN_ODE_MAX_EVENTS];
    double states[TERMS][STN_ODE_MAX_SIZE];
    for (int i = 0; i < ode->system.coupled; i++) {
        STN_UNROLL
        for (int n = 0; n < TERMS; n++)
            states[n][i] = stn_ode_polynomial(ode->step.terms[i], NODES[n]);
    }
    for (int n = 0; n < TERMS; n++)
        ode->system.events(ode->system.data, states[n], values[n]);

    int first = STN_ODE_NO_EVENT;
    *theta = INFINITY;
    for (int event = 0; event < ode->system.event_count; event++) {
        double node_values[TERMS];
        for (int n = 0; n < TERMS; n++)
            node_values[n] = values[n][event];
        const double fall = first_fall(ode, event, node_values);
        if (fall < *theta) {
            *theta = fall;
            first = event;
        }
    }
    return first;
}
