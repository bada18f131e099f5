#include "core/labs/oscillator/slide.h"

double complex stn_osc_slide_swing(const StnOscSystem *system, const StnOscSlide *slide) {
    return (system->drive - slide->direction * system->friction * system->fluctuation) / system->mass * slide->turn;
}

StnOscModes stn_osc_slide_modes(const StnOscSystem *system, const StnOscSlide *slide) {
    const StnOscLinear *linear = &system->linear;
    const double complex steady = linear->frequency * linear->gain * stn_osc_slide_swing(system, slide);
    return (StnOscModes){steady, slide->v - creal(steady),
                         slide->push + linear->frequency * cimag(steady) - 2.0 * linear->gamma * creal(steady)};
}

StnOscMotion stn_osc_slide_motion(const StnOscSystem *system, const StnOscSlide *slide, double t) {
    const StnOscLinear *linear = &system->linear;
    const StnOscFree unforced = stn_osc_free(linear, t);
    StnOscMotion motion = stn_osc_steady_motion(system, slide, &unforced);
    if (system->periodic) {
        const StnOscForced forced = stn_osc_forced(linear, &unforced, t);
        const double complex swing = stn_osc_slide_swing(system, slide), answer = swing * forced.harmonic;
        motion.displacement += cimag(swing * forced.change);
        motion.x = slide->x + motion.displacement;
        motion.v += linear->frequency * creal(answer);
        motion.a += linear->frequency * (creal(swing) * unforced.impulse - linear->frequency * cimag(answer));
        motion.turn *= forced.turn;
    }
    return motion;
}
