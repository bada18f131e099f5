/* When a slide ends. Here v is counted along the slide, so the end is where it first turns negative.
 *
 * Under changing forces  v'' + 2γ v' + ω² v = Ω Re(swing exp(iΩt)).  Cut time into cells in which the right side keeps
 * its sign and the free equation has a positive solution y. In a cell,
 *
 *     (v/y)' = (v' − v y'/y)/y    and    (exp(2γt) y² (v/y)')' = exp(2γt) y × the right side,
 *
 * so v/y has at most one extremum. The values at the cell's end and at that extremum therefore show every zero of v,
 * however briefly it dips. */
#include <float.h>

#include "core/labs/oscillator/root.h"
#include "core/labs/oscillator/slide.h"

/* The rounding error of a sum, relative to its terms. */
#define ROUNDING (8.0 * DBL_EPSILON)
/* Radians of free oscillation in a cell. It must be below π. */
#define CELL_ANGLE 2.0
/* Time constants, after which the fast mode has underflowed. A far longer cell would hide its dip from Newton's rule.
 */
#define GONE 800.0
/* m/s. Forces that sway v by less count as steady: where their cell ends, v may have underflowed and lost its sign. */
#define FAINTEST_SPEED 1e-280

typedef struct {
    double t, v, a;
} Point;

typedef struct {
    const StnOscSystem *system;
    const StnOscSlide *slide;
    double complex forcing; /* Ω swing, along the slide */
    double forcing_size;
    double first_angle; /* Ωt at the first zero of the right side */
    double middle;      /* of the present cell */
    size_t evaluations; /* not yet charged */
} Search;

double stn_osc_steady_slide_length(const StnOscSystem *system, const StnOscSlide *slide) {
    const StnOscLinear *linear = &system->linear;
    const double speed = fabs(slide->v), push = slide->direction * slide->push;
    const double braking = linear->slow * speed - push;
    if (linear->damped > 0.0) /* v ∝ speed cos ω_d t − braking sin(ω_d t)/ω_d */
        return (speed == 0.0 ? STN_PI : atan2(linear->damped, braking / speed)) / linear->damped;

    /* v ∝ speed − braking (exp(gap t) − 1)/gap */
    if (braking <= ROUNDING * fabs(push))
        return INFINITY;
    const double growth = linear->gap * speed / braking;
    if (growth < DBL_EPSILON)
        return speed / braking;
    return (isinf(growth) ? log(linear->gap * speed) - log(braking) : log1p(growth)) / linear->gap;
}

static Point point_at(Search *search, double t) {
    const StnOscMotion motion = stn_osc_slide_motion(search->system, search->slide, t);
    search->evaluations++;
    return (Point){t, search->slide->direction * motion.v, search->slide->direction * motion.a};
}

/* The rounding error of the forced part of v. A dip no deeper than this touches 0 and does not end the slide. */
static double speed_noise(const Search *search, double t) {
    const StnOscLinear *linear = &search->system->linear;
    const double impulse = fmin(t, 1.0 / linear->quickest);
    const double harmonic = fmin(t, 1.0 / linear->detuning) * fmin(t, 1.0 / linear->far_reach);
    return ROUNDING * search->forcing_size * (harmonic + impulse * fmin(t, 1.0 / linear->detuning));
}

/* −y'/y, for y = exp(Re λ₁ t) cos ω_d(t − middle). */
static double comparison_decay(const Search *search, double t) {
    const StnOscLinear *linear = &search->system->linear;
    return linear->slow + linear->damped * tan(linear->damped * (t - search->middle));
}

/* y (v/y)' */
static double trend(const Search *search, Point point) {
    return point.a + comparison_decay(search, point.t) * point.v;
}

static StnTangent trend_tangent(void *data, double t) {
    Search *search = data;
    const StnOscLinear *linear = &search->system->linear;
    const Point point = point_at(search, t);
    const double decay = comparison_decay(search, t), value = trend(search, point);
    const double right_side = creal(search->forcing * stn_phasor(linear->frequency * t));
    search->evaluations++;
    return (StnTangent){value, right_side - (2.0 * linear->gamma - decay) * value};
}

static StnTangent backward_speed_tangent(void *data, double t) {
    const Point point = point_at(data, t);
    return (StnTangent){-point.v, -point.a};
}

/* The first zero of v in a cell, or infinity. */
static double zero_in_cell(Search *search, Point from, Point to) {
    if (to.v < -speed_noise(search, to.t))
        return stn_rising_root(backward_speed_tangent, search, from.t, to.t);

    /* Under heavy damping the trend nearly vanishes with the right side, so at the cell's end its sign is in doubt. */
    const StnOscLinear *linear = &search->system->linear;
    const double doubt =
        ROUNDING * search->forcing_size * (1.0 + linear->frequency * to.t) * fmin(to.t, 1.0 / linear->far_reach);
    search->middle = 0.5 * (from.t + to.t);
    if (trend(search, from) >= 0.0 || trend(search, to) < -doubt)
        return INFINITY;
    const Point lowest = point_at(search, stn_rising_root(trend_tangent, search, from.t, to.t));
    if (lowest.v < -speed_noise(search, lowest.t))
        return stn_rising_root(backward_speed_tangent, search, from.t, lowest.t);
    return INFINITY;
}

static double cell_end(const Search *search, double t) {
    const StnOscLinear *linear = &search->system->linear;
    const double half_periods = ceil((linear->frequency * t - search->first_angle) / STN_PI);
    double end = (search->first_angle + half_periods * STN_PI) / linear->frequency;
    if (end <= t)
        end = (search->first_angle + (half_periods + 1.0) * STN_PI) / linear->frequency;
    if (linear->damped * (end - t) > CELL_ANGLE)
        end = t + CELL_ANGLE / linear->damped;
    const double gone = GONE / linear->quickest;
    if (t < gone && gone < end)
        end = gone;
    return end > t ? end : nextafter(t, INFINITY);
}

/* Whether the slower of the transient and the steady oscillation outweighs the other throughout an interval. Either
 * one, if positive at both ends of less than half its period, is least at an end. */
static bool can_leap(Search *search, double from, double to) {
    const StnOscLinear *linear = &search->system->linear;
    if (to <= from || !stn_osc_is_detuned(linear, from))
        return false;
    search->evaluations += 2;
    const double direction = search->slide->direction;
    const StnOscModes modes = stn_osc_slide_modes(search->system, search->slide);
    const StnOscFree first = stn_osc_free(linear, from);
    const double transient = direction * (modes.speed * first.impulse_rate + modes.push * first.impulse);

    if (linear->damped < linear->frequency) {
        const StnOscFree last = stn_osc_free(linear, to);
        const double least = fmin(transient, direction * (modes.speed * last.impulse_rate + modes.push * last.impulse));
        return linear->damped * (to - from) < CELL_ANGLE && least >= cabs(modes.steady) - speed_noise(search, from);
    }
    /* The transient w is bounded through its energy, which only falls. */
    const double rate = modes.speed * stn_osc_impulse_curvature(linear, &first) + modes.push * first.impulse_rate;
    const double least = fmin(direction * creal(modes.steady * stn_phasor(linear->frequency * from)),
                              direction * creal(modes.steady * stn_phasor(linear->frequency * to)));
    return linear->frequency * (to - from) < CELL_ANGLE && least >= hypot(transient, rate / linear->omega);
}

static StnStatus search_cells(Search *search, double horizon, StnWork *work, double *length) {
    const StnOscLinear *linear = &search->system->linear;
    const StnOscSlide *slide = search->slide;
    const double shortest_leap = 2.0 * STN_PI / fmax(linear->frequency, linear->damped);
    double leap = shortest_leap;
    Point from = {0.0, fabs(slide->v), slide->direction * (slide->push - 2.0 * linear->gamma * slide->v)};
    StnStatus status = STN_OK;
    *length = INFINITY;
    while (status == STN_OK && from.t <= horizon && isinf(*length)) {
        if (from.t > shortest_leap && can_leap(search, from.t, from.t + leap)) {
            from = point_at(search, from.t + leap);
            leap *= 2.0;
        } else if (leap > shortest_leap) {
            leap *= 0.5;
        } else {
            const Point to = point_at(search, cell_end(search, from.t));
            *length = zero_in_cell(search, from, to);
            from = to;
        }
        status = stn_work_spend(work, search->evaluations + 1);
        search->evaluations = 0;
    }
    return status;
}

StnStatus stn_osc_slide_length(const StnOscSystem *system, const StnOscSlide *slide, double horizon, StnWork *work,
                               double *length) {
    const StnOscLinear *linear = &system->linear;
    const double complex forcing =
        system->periodic ? slide->direction * linear->frequency * stn_osc_slide_swing(system, slide) : 0.0;
    if (fabs(creal(forcing)) + fabs(cimag(forcing)) <= FAINTEST_SPEED * linear->detuning * linear->far_reach) {
        *length = stn_osc_steady_slide_length(system, slide);
        return STN_OK;
    }
    Search search = {
        .system = system,
        .slide = slide,
        .forcing = forcing,
        .forcing_size = cabs(forcing),
        .first_angle = atan2(fabs(creal(forcing)), copysign(1.0, creal(forcing)) * cimag(forcing)),
    };
    return search_cells(&search, horizon, work, length);
}
