/* Points of the unit circle. Plots take most of their time here, so it is inline and has no slow paths to guard. */
#pragma once

#include <complex.h>
#include <math.h>
#include <stddef.h>

#define STN_PHASOR_REACH 1e5 /* rad; larger angles are left to the library */

/* CMPLX, which not every compiler has. */
static inline double complex stn_complex(double real, double imaginary) {
    const union {
        double parts[2];
        double complex number;
    } both = {{real, imaginary}};
    return both.number;
}

/* Taylor's series, for angles up to π/4. The terms left out are below 1e-17, and the rest is summed in pairs, which
 * a processor works on side by side. */
static inline double complex stn_phasor_near_1(double angle) {
    const double a2 = angle * angle, a4 = a2 * a2, a8 = a4 * a4;
    const double even = ((1.0 / 24 - a2 * (1.0 / 720)) + a4 * (1.0 / 40320 - a2 * (1.0 / 3628800))) +
                        a8 * ((1.0 / 479001600 - a2 * (1.0 / 87178291200)) + a4 * (1.0 / 20922789888000));
    const double odd = ((1.0 / 120 - a2 * (1.0 / 5040)) + a4 * (1.0 / 362880 - a2 * (1.0 / 39916800))) +
                       a8 * ((1.0 / 6227020800 - a2 * (1.0 / 1307674368000)) + a4 * (1.0 / 355687428096000));
    return stn_complex(1.0 - (0.5 * a2 - a4 * even), angle + angle * a2 * (a2 * odd - 1.0 / 6));
}

/* The nearest whole number. */
static inline double stn_phasor_whole(double value) {
    return (value + 0x1.8p52) - 0x1.8p52;
}

static inline double stn_phasor_quarters(double angle) {
    return stn_phasor_whole(angle * 0.6366197723675814);
}

/* π/2 is in three parts, of which the first two have so few digits that their multiples are exact. */
static inline double stn_phasor_rest(double angle, double quarters) {
    return ((angle - quarters * 0x1.921fb544p+0) - quarters * 0x1.0b4611a6p-34) - quarters * 0x1.3198a2e037073p-69;
}

/* exp(i angle), with each part good to two units of its last place. */
static inline double complex stn_phasor(double angle) {
    if (!(fabs(angle) < STN_PHASOR_REACH))
        return stn_complex(cos(angle), sin(angle));
    const double quarters = stn_phasor_quarters(angle);
    const double complex near = stn_phasor_near_1(stn_phasor_rest(angle, quarters));
    const double complex turned = (int)quarters & 1 ? stn_complex(-cimag(near), creal(near)) : near;
    return (int)quarters & 2 ? -turned : turned;
}

/* The same numbers for many angles. */
void stn_phasors(const double *restrict angles, size_t count, double *restrict cosines, double *restrict sines);
/* What that does on a processor without AVX2. */
void stn_phasors_portable(const double *restrict angles, size_t count, double *restrict cosines,
                          double *restrict sines);
