#include "core/labs/oscillator/response.h"

/* Nodes count as close while their distance times t is below this. Dividing by more loses only a few bits. */
#define CLOSE 0.5

typedef struct {
    double complex three, four, doubled; /* E[a, b, c], E[a, b, c, 0] and E[a, b, c, c] */
} Differences;

/* Divided differences of exp at nodes of size about 1 or less, given a + b, ab and c. Over k + 1 nodes it is
 * Σ pₙ/(n + k)!, where pₙ is the sum of all products of n nodes. */
static inline Differences close_differences(double sum, double product, double complex c) {
    static const double reciprocals[] = {1.0 / 3,  1.0 / 4,  1.0 / 5,  1.0 / 6,  1.0 / 7,  1.0 / 8,  1.0 / 9,  1.0 / 10,
                                         1.0 / 11, 1.0 / 12, 1.0 / 13, 1.0 / 14, 1.0 / 15, 1.0 / 16, 1.0 / 17, 1.0 / 18,
                                         1.0 / 19, 1.0 / 20, 1.0 / 21, 1.0 / 22, 1.0 / 23, 1.0 / 24};
    Differences total = {0};
    double complex of_all = 1.0, of_doubled = 1.0;
    double of_pair = 1.0, of_pair_before = 0.0, weight = 0.5;
    for (size_t n = 0; n < STN_COUNT(reciprocals); n++) {
        total.three += weight * of_all;
        weight *= reciprocals[n];
        total.four += weight * of_all;
        total.doubled += weight * of_doubled;
        if (weight * (fabs(creal(of_all)) + fabs(cimag(of_all)) + fabs(product * of_pair_before)) < 1e-17)
            break;
        const double next = sum * of_pair - product * of_pair_before;
        of_pair_before = of_pair;
        of_pair = next;
        of_all = of_pair + c * of_all;
        of_doubled = of_all + c * of_doubled;
    }
    return total;
}

/* Their `three` for a = b = 0 and |c| < CLOSE, which is Σ cⁿ/(n + 2)!. Every point of a plot near resonance needs it,
 * so it is summed in pairs, which a processor works on side by side. */
static inline double complex close_to_double_zero(double complex c) {
    const double complex c2 = c * c, c4 = c2 * c2;
    const double complex first = (1.0 / 2 + c * (1.0 / 6)) + c2 * (1.0 / 24 + c * (1.0 / 120));
    const double complex second = (1.0 / 720 + c * (1.0 / 5040)) + c2 * (1.0 / 40320 + c * (1.0 / 362880));
    const double complex third =
        (1.0 / 3628800 + c * (1.0 / 39916800)) + c2 * (1.0 / 479001600 + c * (1.0 / 6227020800));
    const double complex fourth = 1.0 / 87178291200 + c * (1.0 / 1307674368000);
    return first + c4 * (second + c4 * (third + c4 * fourth));
}

/* ∫exp(−rate s) ds from 0 to t. */
static double decay_integral(double rate, double t) {
    const double exponent = rate * t;
    return exponent > 1e-17 ? -expm1(-exponent) / rate : t;
}

StnOscLinear stn_osc_linear(double gamma, double omega, double frequency) {
    StnOscLinear linear = {.gamma = gamma, .omega = omega, .frequency = frequency};
    if (gamma < omega) {
        linear.damped = omega * sqrt((omega - gamma) / omega * ((omega + gamma) / omega));
        linear.slow = gamma;
        linear.quickest = omega;
    } else if (gamma > 0.0) {
        linear.gap = 2.0 * sqrt(gamma - omega) * sqrt(gamma + omega);
        linear.quickest = gamma + 0.5 * linear.gap;
        linear.slow = omega * (omega / linear.quickest);
    }
    const double complex near = stn_complex(linear.slow, frequency - linear.damped);
    const double complex far = stn_complex(linear.slow + linear.gap, frequency + linear.damped);
    linear.detuning = cabs(near);
    linear.far_reach = cabs(far);
    linear.far_inverse = 1.0 / far;
    linear.gain = linear.detuning > 0.0 ? linear.far_inverse / near : 0.0;
    return linear;
}

static StnOscFree free_briefly(const StnOscLinear *linear, double t) {
    const double sum = -2.0 * linear->gamma * t, product = linear->omega * t * (linear->omega * t);
    const Differences e = close_differences(sum, product, 0.0);
    const double impulse_over_t = 1.0 + sum * creal(e.three) - product * creal(e.four);
    const double release = 1.0 - product * creal(e.three);
    return (StnOscFree){t * impulse_over_t, release + sum * impulse_over_t, release, t * t * creal(e.three)};
}

static StnOscFree free_oscillating(const StnOscLinear *linear, double t) {
    const double complex spiral = exp(-linear->gamma * t) * stn_phasor(linear->damped * t);
    const double impulse = cimag(spiral) / linear->damped;
    const double release = creal(spiral) + linear->gamma * impulse;
    return (StnOscFree){impulse, creal(spiral) - linear->gamma * impulse, release,
                        (1.0 - release) / (linear->omega * linear->omega)};
}

static StnOscFree free_creeping(const StnOscLinear *linear, double t) {
    const double slow_mode = exp(-linear->slow * t), fast_mode = exp(-linear->quickest * t);
    const double impulse = slow_mode * decay_integral(linear->gap, t);
    return (StnOscFree){impulse, fast_mode - linear->slow * impulse, slow_mode + linear->slow * impulse,
                        (decay_integral(linear->slow, t) - impulse) / linear->quickest};
}

StnOscFree stn_osc_free(const StnOscLinear *linear, double t) {
    if (stn_osc_is_undamped(linear, t))
        return stn_osc_free_undamped(linear, t);
    if (linear->quickest * t < CLOSE)
        return free_briefly(linear, t);
    return linear->damped > 0.0 ? free_oscillating(linear, t) : free_creeping(linear, t);
}

/* The differences at λ₁t, λ₂t and iΩt. */
static inline Differences all_close(const StnOscLinear *linear, double t) {
    const double swing = linear->omega * t;
    return close_differences(-2.0 * linear->gamma * t, swing * swing, stn_complex(0.0, linear->frequency * t));
}

/* (λ₁ − iΩ) t */
static double complex near_offset(const StnOscLinear *linear, double t) {
    return t * stn_complex(-linear->slow, linear->damped - linear->frequency);
}

StnOscForced stn_osc_forced(const StnOscLinear *linear, const StnOscFree *unforced, double t) {
    const double frequency = linear->frequency, angle = frequency * t;
    const double complex chord = stn_osc_chord(linear, t), node = stn_complex(0.0, angle);
    StnOscForced forced = {.turn = 1.0 + chord};

    if (stn_osc_is_detuned(linear, t)) {
        const double lag = frequency * unforced->impulse;
        const double complex drift = frequency * unforced->step * stn_complex(frequency, -2.0 * linear->gamma);
        forced.harmonic = linear->gain * (forced.turn - stn_complex(unforced->release, lag));
        forced.change = linear->gain * (chord - stn_complex(0.0, lag) + drift);
    } else if (linear->far_reach * t < 2.0 * CLOSE) {
        const Differences e = all_close(linear, t);
        forced.harmonic = t * t * e.three;
        forced.change = t * t * node * e.four;
    } else if (linear->damped > 0.0) { /* near resonance */
        const double complex offset = near_offset(linear, t);
        const double complex near_pair = t * forced.turn * (1.0 + offset * close_to_double_zero(offset));
        forced.harmonic = linear->far_inverse * (near_pair - unforced->impulse);
        forced.change = forced.harmonic - unforced->step;
    } else { /* λ₁, iΩ and 0 are close, and λ₂ is far */
        const double complex near_three = t * t * close_differences(-linear->slow * t, 0.0, node).three;
        forced.change = stn_complex(0.0, frequency) * linear->far_inverse * (near_three - unforced->step);
        forced.harmonic = forced.change + unforced->step;
    }
    return forced;
}

double complex stn_osc_ramp(const StnOscLinear *linear, const StnOscForced *forced, double t) {
    if (linear->far_reach * t < 2.0 * CLOSE)
        return t * t * t * all_close(linear, t).doubled;
    const double complex near_three = t * t * forced->turn * close_to_double_zero(near_offset(linear, t));
    return linear->far_inverse * (near_three - forced->harmonic);
}

/* ∫h² = 2 E[2λ₁, 2λ₂, λ₁ + λ₂, 0] */
double stn_osc_impulse_square(const StnOscLinear *linear, const StnOscFree *unforced, double t) {
    const double gamma = linear->gamma, omega = linear->omega;
    if (linear->quickest * t < CLOSE) {
        const double swing = 2.0 * omega * t;
        return 2.0 * t * t * t * creal(close_differences(-4.0 * gamma * t, swing * swing, -2.0 * gamma * t).four);
    }
    const double mixed = decay_integral(2.0 * gamma, t);
    if (linear->gap <= omega)
        return (mixed - unforced->impulse * unforced->release) / (2.0 * omega * omega);
    return (decay_integral(2.0 * linear->slow, t) - 2.0 * mixed + decay_integral(2.0 * linear->quickest, t)) /
           (linear->gap * linear->gap);
}
