#include "core/phasor.h"

enum { LANES = 4 };

#define INLINED static inline __attribute__((always_inline))

/* Without a branch, so that a compiler turns it into vector instructions where the processor has them. Whole quarter
 * turns are put back by multiplying with 0 or ±1, which is exact. */
INLINED void write_lanes(const double *restrict angles, double *restrict cosines, double *restrict sines) {
#pragma GCC unroll 1
    for (int i = 0; i < LANES; i++) {
        const double quarters = stn_phasor_quarters(angles[i]);
        const double complex near = stn_phasor_near_1(stn_phasor_rest(angles[i], quarters));
        const double turn = quarters - 4.0 * stn_phasor_whole(0.25 * quarters); /* from −2 to 2 */
        const double cosine = 1.0 - fabs(turn), sine = turn * (2.0 - fabs(turn));
        cosines[i] = cosine * creal(near) - sine * cimag(near);
        sines[i] = sine * creal(near) + cosine * cimag(near);
    }
}

INLINED void write_phasors(const double *restrict angles, size_t count, double *restrict cosines,
                           double *restrict sines) {
    const size_t in_lanes = count - count % LANES;
    for (size_t i = 0; i < in_lanes; i += LANES)
        write_lanes(angles + i, cosines + i, sines + i);
    for (size_t i = 0; i < count; i++) {
        if (i < in_lanes && fabs(angles[i]) < STN_PHASOR_REACH)
            continue;
        const double complex phasor = stn_phasor(angles[i]);
        cosines[i] = creal(phasor);
        sines[i] = cimag(phasor);
    }
}

void stn_phasors_portable(const double *restrict angles, size_t count, double *restrict cosines,
                          double *restrict sines) {
    write_phasors(angles, count, cosines, sines);
}

#ifdef __SSE2__
static __attribute__((target("avx2"))) void write_phasors_avx2(const double *restrict angles, size_t count,
                                                               double *restrict cosines, double *restrict sines) {
    write_phasors(angles, count, cosines, sines);
}
#endif

void stn_phasors(const double *restrict angles, size_t count, double *restrict cosines, double *restrict sines) {
#ifdef __SSE2__
    if (__builtin_cpu_supports("avx2")) {
        write_phasors_avx2(angles, count, cosines, sines);
        return;
    }
#endif
    stn_phasors_portable(angles, count, cosines, sines);
}
