/* The extremes of a measure over a swing. The integrated part holds every state of the run, or its mirror image. */
#include "core/labs/rigid/swing.h"

enum { SAMPLES_PER_STEP = 6, GOLDEN_CUTS = 50 };

/* A peak that stands out from its neighbours by a smaller share of its height is known well enough. */
static const double FLAT = 1e-10;

typedef struct {
    const StnSwing *swing;
    StnStateFunction measure;
    double sign;
} Search;

typedef struct {
    double t, value;
} Sample;

static Sample sample(const Search *search, double t) {
    double y[STN_ODE_MAX_SIZE];
    stn_swing_state(search->swing, t, y);
    return (Sample){t, search->sign * search->measure(search->swing->constants, y)};
}

/* Golden-section search. */
static double climb(const Search *search, double from, double to) {
    const double share = 0.6180339887498949;
    Sample left = sample(search, to - share * (to - from)), right = sample(search, from + share * (to - from));
    for (int i = 0; i < GOLDEN_CUTS; i++) {
        if (left.value > right.value) {
            to = right.t;
            right = left;
            left = sample(search, to - share * (to - from));
        } else {
            from = left.t;
            left = right;
            right = sample(search, from + share * (to - from));
        }
    }
    return fmax(left.value, right.value);
}

static double peak_near(const Search *search, Sample before, Sample here, Sample after) {
    const bool is_peak = here.value >= fmax(before.value, after.value) &&
                         here.value - fmin(before.value, after.value) > FLAT * fabs(here.value);
    return is_peak ? fmax(here.value, climb(search, before.t, after.t)) : here.value;
}

static double highest(const Search *search) {
    const StnSwing *swing = search->swing;
    Sample before = sample(search, 0.0), here = before;
    double best = here.value;
    for (size_t step = 0; step < swing->step_count; step++) {
        const double from = swing->steps[step].start;
        const double to = step + 1 < swing->step_count ? swing->steps[step + 1].start : swing->reach;
        for (int i = SAMPLES_PER_STEP - 1; i >= 0; i--) {
            const Sample after = sample(search, to - (to - from) * i / SAMPLES_PER_STEP);
            best = fmax(best, peak_near(search, before, here, after));
            before = here;
            here = after;
        }
    }
    return fmax(best, peak_near(search, before, here, here));
}

double stn_swing_greatest(const StnSwing *self, StnStateFunction measure) {
    return highest(&(Search){self, measure, 1.0});
}

double stn_swing_least(const StnSwing *self, StnStateFunction measure) {
    return -highest(&(Search){self, measure, -1.0});
}
