#include "core/labs/oscillator/system.h"

#include "core/labs/oscillator/oscillator.h"

/* Exact at whole right angles, however large. */
static double complex phasor_of_degrees(double degrees) {
    int quadrant = 0;
    double complex phasor = stn_phasor(remquo(degrees, 90.0, &quadrant) * STN_DEGREE);
    for (int i = 0; i < (quadrant % 4 + 4) % 4; i++)
        phasor = stn_complex(-cimag(phasor), creal(phasor));
    return phasor;
}

StnOscSystem stn_osc_system(const double *values) {
    return stn_osc_held_system(values, (StnHand){0});
}

StnOscSystem stn_osc_held_system(const double *values, StnHand hand) {
    const double mass = values[STN_OSC_MASS], weight = mass * values[STN_OSC_GRAVITY];
    const StnGrip grip = stn_grip(hand, mass, values[STN_OSC_STIFFNESS]);
    const double stiffness = values[STN_OSC_STIFFNESS] + grip.stiffness,
                 viscous = values[STN_OSC_VISCOUS] + grip.damping;
    return (StnOscSystem){
        .mass = mass,
        .stiffness = stiffness,
        .viscous = viscous,
        .force = values[STN_OSC_FORCE] + grip.stiffness * grip.place,
        .drive = values[STN_OSC_DRIVE],
        .ratio = values[STN_OSC_RATIO],
        .weight = weight,
        .friction = values[STN_OSC_MU] * weight,
        .fluctuation = values[STN_OSC_FLUCTUATION] * phasor_of_degrees(values[STN_OSC_PHASE]),
        .periodic = values[STN_OSC_DRIVE] != 0.0 || values[STN_OSC_FLUCTUATION] != 0.0,
        .linear = stn_osc_linear(0.5 * viscous / mass, sqrt(stiffness / mass), values[STN_OSC_DRIVE_FREQUENCY]),
        .grip = grip,
    };
}
