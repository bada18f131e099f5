/* With F = μ m g, r = Ω/ω and U = tan(π/2r)/r:
 *
 *     (k X)² = (drive/(1 − r²))² − (F U)²
 *
 * At the phase τ = Ωt after a turning point, the speed in units of Ω/k is
 *
 *     k X sin τ − (F/r²) (r sin(τ/r) + U r² (cos τ − cos(τ/r)))
 *
 * It must stay above 0 until τ = π, and the net force k X r² at the turning point must pass the static limit. */
#include "core/labs/oscillator/hartog.h"

#include <math.h>

#include "core/labs/oscillator/oscillator.h"

enum { PROBES = 128 };

static bool keeps_sliding(double r, double u, double pull) {
    for (int i = 1; i < PROBES; i++) {
        const double tau = STN_PI * i / PROBES;
        if (pull * sin(tau) <= r * sin(tau / r) + u * r * r * (cos(tau) - cos(tau / r)))
            return false;
    }
    return true;
}

double stn_osc_hartog_amplitude(const double *values) {
    const double stiffness = values[STN_OSC_STIFFNESS], mass = values[STN_OSC_MASS];
    const double friction = values[STN_OSC_MU] * mass * values[STN_OSC_GRAVITY];
    const double r = values[STN_OSC_DRIVE_FREQUENCY] / sqrt(stiffness / mass), u = tan(STN_PI / (2 * r)) / r;
    const double driven = values[STN_OSC_DRIVE] / (1 - r * r);
    const double spring_force = sqrt(driven * driven - friction * u * friction * u);
    const double pull = spring_force * r * r / friction;
    const bool holds = values[STN_OSC_VISCOUS] == 0 && values[STN_OSC_FLUCTUATION] == 0 && isfinite(pull) &&
                       pull > values[STN_OSC_RATIO] && keeps_sliding(r, u, pull);
    return holds ? spring_force / stiffness : (double)NAN;
}
