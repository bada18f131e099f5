#include "core/labs/oscillator/stop.h"

#include <float.h>

/* The angle s of the drive after which the excess turns positive, or infinity. The excess is
 * now + p sin s + q (cos s − 1), which is a quadratic in tan(s/2). */
static double angle_to_breakaway(const StnOscSystem *system, double direction, double x, double complex turn) {
    const double limit = stn_osc_breakaway_force(system);
    const double complex swing = direction * system->drive - limit * system->fluctuation;
    const double size = cabs(swing), mean = direction * (system->force - system->stiffness * x) - limit;
    if (size == 0.0 || mean + size <= 2.0 * DBL_EPSILON * size) /* a peak within rounding of 0 is a tie */
        return INFINITY;

    const double now = fmax(-2.0, fmin(stn_osc_excess(system, direction, x, turn) / size, 0.0));
    const double complex phasor = swing / size * turn;
    const double p = creal(phasor), q = cimag(phasor);
    const double root = sqrt(fmax(p * p - now * (now - 2.0 * q), 0.0));
    return 2.0 * (p > 0.0 ? atan2(fabs(now), p + root) : atan2(fabs(root - p), now - 2.0 * q));
}

StnOscStop stn_osc_stop(const StnOscSystem *system, double x, double complex turn) {
    const double forward = angle_to_breakaway(system, 1.0, x, turn);
    const double backward = angle_to_breakaway(system, -1.0, x, turn);
    const double angle = fmin(forward, backward), direction = forward < backward ? 1.0 : -1.0;
    if (isinf(angle))
        return (StnOscStop){.length = INFINITY};

    /* The applied force then equals the static limit, so the push is a known share of it, and no difference. */
    turn *= stn_phasor(angle);
    const double share = (system->ratio - 1.0 + system->ratio * STN_TIE) / (system->ratio * (1.0 + STN_TIE));
    const double push = direction * share * fmax(direction * stn_osc_applied(system, x, turn), 0.0) / system->mass;
    return (StnOscStop){angle / system->linear.frequency, {.direction = direction, .x = x, .push = push, .turn = turn}};
}
