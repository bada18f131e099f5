#include "plot/curves/trace.h"

#include <float.h>

enum {
    MAX_DEPTH = 40,     /* halvings, which a sudden decay needs */
    MAX_STEPS = 200000, /* of one arc: more wiggles than any picture can show */
    MAX_SPLITS = 4000,  /* of one step: rounding noise, magnified by a deep zoom, never becomes smooth */
    MANY_ARCS = 64,     /* from which on swings are drawn from their polynomials */
    TERMS = 11,         /* of one of those */
};

/* A polynomial stands for between so many quarters of a period. A briefer arc takes fewer samples than it would. */
#define FEWEST_QUARTERS 1.0
#define MOST_QUARTERS 2.5

static StnArc function_arc(const void *data, size_t arc) {
    const StnFunction *function = data;
    return (StnArc){function->domain.min, function->domain.max, function->period};
}

static StnPoint function_point(const void *data, size_t arc, double x) {
    const StnFunction *function = data;
    return (StnPoint){x, function->value(function->data, x)};
}

StnTrace stn_trace_of_function(const StnFunction *function) {
    return (StnTrace){function, 1, function_arc, function_point, .period = function->period};
}

StnRange stn_trace_domain(const StnTrace *trace) {
    return (StnRange){trace->arc(trace->data, 0).start, trace->arc(trace->data, trace->arc_count - 1).end};
}

size_t stn_trace_arc_at(const StnTrace *trace, double t) {
    size_t low = 0, high = trace->arc_count;
    while (high - low > 1) {
        const size_t middle = low + (high - low) / 2;
        *(trace->arc(trace->data, middle).start <= t ? &low : &high) = middle;
    }
    return low;
}

double stn_trace_next_place(const StnTrace *trace, double arc_start, double t, double next) {
    if (trace->transient == 0)
        return next;
    const double place = t + MAX(MAX(t - arc_start, trace->transient / 2), 4 * DBL_EPSILON * fabs(t));
    return MIN(place, next);
}

/* Σ terms[n] uⁿ on the canvas, where u runs from −1 to 1 over a span of t. */
typedef struct {
    double middle, per_half;
    StnPoint terms[TERMS];
} Polynomial;

typedef struct {
    const StnTrace *trace;
    size_t arc;
    const StnFrame *frame;
    StnPolyline *line;
    int splits_left;
    const Polynomial *polynomial; /* if given, it stands in for the trace */
} Follower;

typedef struct {
    double t;
    StnPoint at;
} Sample;

static inline StnPoint plus_times(StnPoint a, StnPoint b, double factor) {
    return (StnPoint){a.x + b.x * factor, a.y + b.y * factor};
}

/* Even and odd terms apart, which a processor works on side by side. */
static inline StnPoint polynomial_at(const Polynomial *self, double t) {
    const double u = (t - self->middle) * self->per_half, square = u * u;
    StnPoint even = self->terms[TERMS - 1], odd = self->terms[TERMS - 2];
    for (int n = TERMS - 3; n >= 2; n -= 2) {
        even = plus_times(self->terms[n], even, square);
        odd = plus_times(self->terms[n - 1], odd, square);
    }
    return plus_times(plus_times(self->terms[0], even, square), odd, u);
}

static inline Sample sample(const Follower *self, double t) {
    if (self->polynomial)
        return (Sample){t, polynomial_at(self->polynomial, t)};
    return (Sample){t, stn_frame_to_canvas(self->frame, self->trace->point(self->trace->data, self->arc, t))};
}

/* Through the trace at Chebyshev's points. False unless the last two of its Chebyshev terms are within a tenth of the
 * line's tolerance. They far exceed the error of a smooth curve, but that at a corner may be many times theirs. */
static bool fit_polynomial(const Follower *self, StnRange span, Polynomial *polynomial) {
    static const double nodes[TERMS] = {
        /* −cos(nπ/10) */
        -1, -0.9510565162951535, -0.8090169943749475, -0.5877852522924731, -0.30901699437494745,
        0,  0.30901699437494745, 0.5877852522924731,  0.8090169943749475,  0.9510565162951535,
        1};
    const StnTrace *trace = self->trace;
    const double middle = polynomial->middle = stn_range_centre(span), half = stn_range_span(span) / 2;
    polynomial->per_half = 1 / half;
    double places[TERMS];
    for (int n = 0; n < TERMS; n++)
        places[n] = n == 0 ? span.min : n == TERMS - 1 ? span.max : middle + half * nodes[n];
    StnPoint *terms = polynomial->terms;
    if (trace->points)
        trace->points(trace->data, self->arc, places, TERMS, terms);
    for (int n = 0; n < TERMS; n++)
        terms[n] = stn_frame_to_canvas(self->frame,
                                       trace->points ? terms[n] : trace->point(trace->data, self->arc, places[n]));

        /* Divided differences, multiplied out. */
#pragma GCC unroll 10
    for (int k = 1; k < TERMS; k++) {
#pragma GCC unroll 10
        for (int n = TERMS - 1; n >= k; n--)
            terms[n] = plus_times((StnPoint){0}, plus_times(terms[n], terms[n - 1], -1), 1 / (nodes[n] - nodes[n - k]));
    }
    for (int k = TERMS - 2; k >= 0; k--)
        for (int n = k; n < TERMS - 1; n++)
            terms[n] = plus_times(terms[n], terms[n + 1], -nodes[k]);

    /* The leading term of Chebyshev's polynomial of degree n is 2ⁿ⁻¹ uⁿ. */
    const StnPoint origin = {0};
    const double tail = stn_distance(origin, terms[TERMS - 1]) / (1 << (TERMS - 2)) +
                        stn_distance(origin, terms[TERMS - 2]) / (1 << (TERMS - 3));
    return tail <= self->line->tolerance / 10;
}

static bool both_beyond(StnBox box, StnPoint a, StnPoint b) {
    return (a.x < box.left && b.x < box.left) || (a.x > box.right && b.x > box.right) ||
           (a.y < box.top && b.y < box.top) || (a.y > box.bottom && b.y > box.bottom);
}

/* Halving a chord quarters its sag. An S-bend has none at its middle, so the parent's sag counts too. */
static void subdivide(Follower *self, Sample from, Sample to, double expected_sag, int depth) {
    const Sample middle = sample(self, (from.t + to.t) / 2);
    const double own_sag = stn_distance_to_segment(middle.at, from.at, to.at), sag = MAX(own_sag, expected_sag);
    const double tolerance = 1.5 * self->line->tolerance;
    if (sag > 4 * tolerance && depth < MAX_DEPTH && self->splits_left > 0 && !isnan(own_sag) &&
        !both_beyond(stn_box_grown(self->frame->box, 3 * sag + 50 * tolerance), from.at, to.at)) {
        self->splits_left--;
        subdivide(self, from, middle, own_sag / 4, depth + 1);
        subdivide(self, middle, to, own_sag / 4, depth + 1);
        return;
    }
    stn_polyline_add(self->line, middle.at);
    stn_polyline_add(self->line, to.at);
}

/* A swing at a nearly even pace, such as one round an orbit, needs no halving: its second differences tell how many
 * equal steps it takes. False for any other swing. */
static bool follow_evenly(const Polynomial *polynomial, StnRange span, StnPolyline *line) {
    enum { TRIALS = 12 };
    const double sag = 2.4 * line->tolerance; /* more than halving leaves, but such chords are never merged */
    double bend = 0;
    StnRange pace = STN_EMPTY_RANGE;
    StnPoint before = {0}, at = polynomial_at(polynomial, span.min);
    for (int i = 1; i <= TRIALS; i++) {
        const StnPoint next = polynomial_at(polynomial, stn_mix(span.min, span.max, (double)i / TRIALS));
        const double step = stn_distance(at, next),
                     own_bend = i > 1 ? stn_distance(at, stn_point_mix(before, next, 0.5)) : 0;
        pace = (StnRange){MIN(pace.min, step), MAX(pace.max, step)};
        if (!(pace.min > pace.max / 2))
            return false;
        bend = MAX(bend, own_bend);
        before = at;
        at = next;
    }
    const double steps = fmax(ceil(TRIALS * sqrt(bend / 4 / sag)), 4);
    if (!(steps < MAX_SPLITS))
        return false;
    for (int i = 0; i <= (int)steps; i++)
        stn_polyline_add(line, polynomial_at(polynomial, stn_mix(span.min, span.max, i / steps)));
    return true;
}

static void follow_in_steps(Follower *self, StnArc whole, StnRange span) {
    const double quarters = 4 * stn_range_span(span) / whole.period;
    const int steps = (int)stn_clamp(ceil(quarters - 0.01), 1, MAX_STEPS);
    Sample from = sample(self, span.min);
    stn_polyline_add(self->line, from.at);
    for (int i = 1; i <= steps; i++) {
        const double next = i == steps ? span.max : stn_mix(span.min, span.max, (double)i / steps);
        do {
            const Sample to = sample(self, stn_trace_next_place(self->trace, whole.start, from.t, next));
            const bool tiny = quarters < 0.25 && stn_distance(from.at, to.at) < 20 * self->line->tolerance;
            self->splits_left = MAX_SPLITS / (1 + steps / 100);
            subdivide(self, from, to, tiny ? 0 : INFINITY, 0);
            from = to;
        } while (from.t < next);
    }
}

void stn_trace_follow(const StnTrace *trace, size_t arc, StnRange span, const StnFrame *frame, StnPolyline *line) {
    const StnArc whole = trace->arc(trace->data, arc);
    span = (StnRange){MAX(whole.start, span.min), MIN(whole.end, span.max)};
    if (span.min > span.max)
        return;
    Follower self = {trace, arc, frame, line, 0, NULL};
    const double quarters = 4 * stn_range_span(span) / whole.period;
    const bool is_swing = quarters >= FEWEST_QUARTERS && quarters <= MOST_QUARTERS &&
                          (trace->transient == 0 || trace->transient > stn_range_span(span));
    Polynomial polynomial;
    if (trace->arc_count >= MANY_ARCS && is_swing && fit_polynomial(&self, span, &polynomial))
        self.polynomial = &polynomial;
    if (!self.polynomial || !follow_evenly(&polynomial, span, line))
        follow_in_steps(&self, whole, span);
}
