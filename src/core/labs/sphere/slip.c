/* On a slope û turns ever faster as u → 0, and time steps would chatter. In the variable τ, with dτ = dt/|u|,
 *
 *     |u| ± ux ∝ exp((±a − b) τ),    uy ∝ exp(−b τ),
 *
 * so time, distance and heat are sums of exponentials, and only τ(t) is left to find. */
#include "core/labs/sphere/solve.h"

#include <float.h>

enum { MOST_ITERATIONS = 200 };

StnTurningSlip stn_turning_slip(double a, double b, double ux, double uy) {
    const double larger = hypot(ux, uy) + fabs(ux), smaller = uy * uy / larger; /* their product is uy² */
    StnTurningSlip slip = {a, b, ux > 0.0 ? larger : smaller, ux > 0.0 ? smaller : larger, uy, INFINITY};
    if (b > a)
        slip.lifetime = 0.5 * (slip.plus / (b - a) + slip.minus / (b + a));
    return slip;
}

/* ∫ exp(k τ) dτ from 0. */
static double integral(double k, double tau) {
    return k == 0.0 ? tau : expm1(k * tau) / k;
}

/* The τ at which it reaches a value; infinite if it never does. */
static double integral_reaches(double k, double value) {
    return k == 0.0 ? value : k * value > -1.0 ? log1p(k * value) / k : (double)INFINITY;
}

/* The τ at which the first of the two terms of t(τ) reaches this time alone. */
static double either_term_reaches(const StnTurningSlip *slip, double t) {
    return fmin(integral_reaches(slip->a - slip->b, 2 * t / slip->plus),
                integral_reaches(-slip->a - slip->b, 2 * t / slip->minus));
}

/* Newton's method in a bracket. That may span many powers of ten, so it is halved in the logarithm. */
static double tau_at(const StnTurningSlip *slip, double t) {
    const double slow = slip->a - slip->b, fast = -slip->a - slip->b;
    if (t >= slip->lifetime)
        return INFINITY;
    double low = either_term_reaches(slip, 0.5 * t), high = either_term_reaches(slip, t);
    if (slow < 0.0)
        high = fmin(high, log1p(-t / slip->lifetime) / slow);
    low = fmin(low, high);

    double tau = high, last_error = INFINITY;
    for (int i = 0; i < MOST_ITERATIONS && high - low > DBL_EPSILON * high; i++) {
        const double error = 0.5 * (slip->plus * integral(slow, tau) + slip->minus * integral(fast, tau)) - t;
        if (fabs(error) <= 2 * DBL_EPSILON * t)
            break;
        if (error < 0.0)
            low = tau;
        else
            high = tau;
        const double next = tau - 2 * error / (slip->plus * exp(slow * tau) + slip->minus * exp(fast * tau));
        tau = next > low && next < high && fabs(error) < 0.5 * last_error ? next : sqrt(low) * sqrt(high);
        last_error = fabs(error);
    }
    return tau;
}

StnSlipped stn_turning_slip_at(const StnTurningSlip *slip, double t) {
    const double b = slip->b, slow = slip->a - b, fast = -slip->a - b, p = slip->plus, m = slip->minus;
    const double tau = tau_at(slip, t);
    const double pp = p * p * integral(2 * slow, tau), mm = m * m * integral(2 * fast, tau);
    const double tangent = slip->across / p * exp(-slip->a * tau); /* of half the angle from x̂ to û */
    return (StnSlipped){
        .ux = 0.5 * (p * exp(slow * tau) - m * exp(fast * tau)),
        .uy = slip->across * exp(-b * tau),
        .along_x = (1 - tangent * tangent) / (1 + tangent * tangent),
        .along_y = 2 * tangent / (1 + tangent * tangent),
        .x = 0.25 * (pp - mm),
        .y = 0.5 * slip->across * (p * integral(slow - b, tau) + m * integral(fast - b, tau)),
        .length = 0.25 * (pp + mm + 2 * p * m * integral(-2 * b, tau)),
    };
}
