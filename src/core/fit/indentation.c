#include "core/fit/indentation.h"

#include <math.h>
#include <stdlib.h>

#include "core/fit/statistics.h"

#define PEAK_FALL 0.05 /* of the load's range: a smaller dip does not end the loading */
#define LEAST_GAIN 1.1 /* in rms, for which the zeros are moved */
#define EVIDENCE 20.0  /* and the fall in the squares that it takes, over one sample's variance */
#define SUSPICION 4.0  /* a smaller such fall, which still casts doubt on the file's zeros */
#define EXACT 1e-9     /* of the load: residuals below this are rounding */

enum { STIFFNESS, CONTACT, BASELINE, EXPONENT };
enum { FEWEST_TO_SHIFT = 5, SCAN_ROWS = 2000, SCAN_POINTS = 80, STEPS = 100 };

size_t stn_first_loading(StnSamples samples) {
    const double *load = samples.y, noise = stn_noise(load, samples.count);
    const double rise = stn_extent(load, samples.count).max - load[0];
    size_t peak = 0;
    for (size_t i = 0; i < samples.count; i++) {
        peak = load[i] > load[peak] ? i : peak;
        if (load[peak] - load[0] > rise / 2 && load[peak] - load[i] > PEAK_FALL * rise + 8 * noise)
            break;
    }
    size_t reached = 0; /* a hold at the peak is left out, since the surface may creep */
    while (load[reached] < load[peak] - 3 * fmin(noise, PEAK_FALL * rise / 10))
        reached++;
    return reached + 1;
}

static double power_of(double depth, double exponent) {
    return depth <= 0 ? 0 : exponent == 1.5 ? depth * sqrt(depth) : pow(depth, exponent);
}

static void evaluate(StnEvaluation *call, const double *depths, size_t count, double *loads) {
    const double *params = call->params;
    for (size_t i = 0; i < count; i++)
        loads[i] = params[BASELINE] + params[STIFFNESS] * power_of(depths[i] - params[CONTACT], params[EXPONENT]);
}

double stn_hertz_load(const StnHertzFit *fit, double depth) {
    return fit->baseline.value + fit->stiffness.value * power_of(depth - fit->contact.value, 1.5);
}

static StnEstimate plain_stiffness(StnSamples loading) {
    double products = 0, cubes = 0, squares = 0, count = 0;
    for (size_t i = 0; i < loading.count; i++) {
        const double power = power_of(loading.x[i], 1.5);
        products += loading.y[i] * power;
        cubes += power * power;
        count += power > 0;
    }
    for (size_t i = 0; i < loading.count; i++)
        squares += loading.x[i] > 0 ? pow(loading.y[i] - products / cubes * power_of(loading.x[i], 1.5), 2) : 0;
    return (StnEstimate){products / cubes, count > 1 ? sqrt(squares / (count - 1) / cubes) : (double)NAN};
}

/* The depths run from 0 to 1. For a given contact point the rest is a straight line. */
static StnSolution scan_contact(const StnFormula *formula, StnSamples few) {
    StnSolution best = {.params = {1, 0, 0, 1.5}, .squares = HUGE_VAL};
    double powers[SCAN_ROWS];
    for (int point = 1; point <= SCAN_POINTS; point++) {
        const double contact = 1 - 2 * pow((double)point / SCAN_POINTS, 2); /* closer together near the end */
        for (size_t i = 0; i < few.count; i++)
            powers[i] = power_of(few.x[i] - contact, 1.5);
        const StnLineFit line = stn_fit_line((StnSamples){powers, few.y, few.count});
        StnSolution next = {.params = {line.slope.value, contact, line.intercept.value, 1.5}};
        next.squares = stn_formula_squares(formula, next.params, few);
        best = next.squares < best.squares && line.slope.value > 0 ? next : best;
    }
    return best;
}

static StnEstimate estimate_of(const StnSolution *solution, const StnCovariance *covariance, int param, double zero,
                               double scale) {
    double derivatives[STN_FORMULA_PARAMS] = {0};
    derivatives[param] = scale;
    return (StnEstimate){zero + scale * solution->params[param], stn_covariance_spread(covariance, derivatives)};
}

static double rms_of(const StnHertzFit *fit, StnSamples loading) {
    double squares = 0;
    for (size_t i = 0; i < loading.count; i++)
        squares += pow(loading.y[i] - stn_hertz_load(fit, loading.x[i]), 2);
    return sqrt(squares / (double)loading.count);
}

static bool is_better(double rms, double plain_rms, size_t rows, double load, double gain, double evidence) {
    const double ratio = plain_rms / hypot(rms, EXACT * load);
    return !(ratio < gain || (ratio * ratio - 1) * ((double)rows - 3) < evidence);
}

/* `room` holds a copy of the loading. */
static void fit_shifted(StnSamples loading, StnOrigin origin, double *room, StnFitProgress *progress,
                        StnHertzFit *fit) {
    const size_t count = loading.count;
    const StnExtent depths = stn_extent(loading.x, count), loads = stn_extent(loading.y, count);
    const double width = depths.max - depths.min, height = loads.max - loads.min;
    for (size_t i = 0; i < count; i++) {
        room[i] = (loading.x[i] - depths.min) / width;
        room[count + i] = (loading.y[i] - loads.min) / height;
    }
    double x[SCAN_ROWS], y[SCAN_ROWS];
    const StnSamples all = {room, room + count, count}, few = count > SCAN_ROWS ? stn_thin(all, SCAN_ROWS, x, y) : all;

    StnFormula formula = {evaluate, STN_BIT(STIFFNESS) | STN_BIT(CONTACT) | STN_BIT(BASELINE), STN_BIT(STIFFNESS),
                          NULL};
    StnSolution best = scan_contact(&formula, few);
    progress->share = 0.3;
    best = stn_formula_fit(&formula, best.params, all, STEPS, progress);
    StnCovariance covariance = stn_formula_covariance(&formula, &best, all, progress);
    const double rms = height * sqrt(best.squares / (double)count);
    const StnEstimate stiffness = estimate_of(&best, &covariance, STIFFNESS, 0, height / power_of(width, 1.5));
    const bool automatic = origin == STN_ORIGIN_AUTO;
    if (origin == STN_ORIGIN_FITTED || (automatic && is_better(rms, fit->rms, count, height, LEAST_GAIN, EVIDENCE))) {
        fit->shifted = true;
        fit->stiffness = stiffness;
        fit->contact = estimate_of(&best, &covariance, CONTACT, depths.min, width);
        fit->baseline = estimate_of(&best, &covariance, BASELINE, loads.min, height);
        fit->rms = rms;
    } else if (automatic && is_better(rms, fit->rms, count, height, 1, SUSPICION)) {
        fit->stiffness.uncertainty = hypot(stiffness.uncertainty, stiffness.value - fit->stiffness.value);
    }

    progress->share = 0.8;
    formula.free |= STN_BIT(EXPONENT);
    best = stn_formula_fit(&formula, best.params, few, STEPS, progress);
    covariance = stn_formula_covariance(&formula, &best, few, progress);
    fit->exponent = estimate_of(&best, &covariance, EXPONENT, 0, 1);
}

StnStatus stn_hertz_fit(StnSamples loading, StnOrigin origin, const StnMonitor *monitor, StnHertzFit *fit) {
    const StnEstimate plain = plain_stiffness(loading), zero = {0, NAN};
    *fit = (StnHertzFit){
        .stiffness = plain, .contact = zero, .baseline = zero, .plain_stiffness = plain.value, .exponent = {NAN, NAN}};
    fit->rms = rms_of(fit, loading);
    StnFitProgress progress = {.monitor = monitor};
    if (loading.count >= FEWEST_TO_SHIFT) {
        double *room = malloc(2 * loading.count * sizeof *room);
        if (!room)
            return STN_OUT_OF_MEMORY;
        fit_shifted(loading, origin, room, &progress, fit);
        free(room);
    }
    if (progress.cancelled || !stn_monitor_goes_on(monitor, 1))
        return STN_CANCELLED;
    const bool as_asked = fit->shifted || origin != STN_ORIGIN_FITTED;
    return as_asked && fit->stiffness.value > 0 && isfinite(fit->rms) ? STN_OK : STN_INVALID;
}

/* P = (4/3) E* √R d^(3/2) */
double stn_hertz_modulus(double stiffness, double radius, double poisson) {
    return (1 - poisson * poisson) * 3 * stiffness / (4 * sqrt(radius));
}

/* P = 4 P_c (a³ − a^(3/2)) and d = d₀ (a² − (2/3) √a), where Hertz's law gives 4 P_c at d₀. */
void stn_jkr_point(const StnHertzFit *fit, double pull_off, double radius, double *depth, double *load) {
    const double scale = pow(4 * pull_off / fit->stiffness.value, 2.0 / 3), power = power_of(radius, 1.5);
    *depth = fit->contact.value + scale * (radius * radius - 2 * sqrt(radius) / 3);
    *load = fit->baseline.value + 4 * pull_off * power * (power - 1);
}
