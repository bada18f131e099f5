/* Heat and work over a slide, each from its own integral:
 *
 *     heat = ∫ (μ N |v| + b v²) dt,    work = ∫ (force + drive sin Ωt) v dt */
#include "core/labs/oscillator/slide.h"

typedef struct {
    double square;         /* ∫ v² dt */
    double complex turned; /* ∫ v turn dt */
} Integrals;

/* The positive half of the 12-point Gauss–Legendre rule on [−1, 1]. */
static const struct {
    double node, weight;
} gauss[] = {
    {0.1252334085114689, 0.24914704581340277}, {0.3678314989981802, 0.2334925365383548},
    {0.5873179542866175, 0.20316742672306592}, {0.7699026741943047, 0.16007832854334622},
    {0.9041172563704749, 0.10693932599531843}, {0.9815606342467192, 0.04717533638651183},
};

/* The rule is exact to rounding over this many radians, or time constants, of the motion. */
#define PANEL 3.3
/* After this many time constants the fast mode is below rounding. */
#define FADED 40.0

enum { STEPS_PER_PANEL = 24 }; /* twelve evaluations by series, each twice the usual cost */

/* ∫ (speed h' + push h)² dt, with ∫h'² = h (h' + γh) + ω² ∫h² by parts. */
static double free_square(const StnOscLinear *linear, const StnOscFree *unforced, double speed, double push, double t) {
    const double h = unforced->impulse, of_impulse = stn_osc_impulse_square(linear, unforced, t);
    const double of_rate =
        h * (unforced->impulse_rate + linear->gamma * h) + linear->omega * linear->omega * of_impulse;
    return speed * speed * of_rate + speed * push * h * h + push * push * of_impulse;
}

/* ∫ (speed h' + push h) exp(iΩt) dt: the convolutions that make the harmonic response, read backwards. */
static double complex free_turned(const StnOscLinear *linear, const StnOscFree *unforced, const StnOscForced *forced,
                                  double speed, double push) {
    const double complex harmonic_rate = stn_complex(0.0, linear->frequency) * forced->harmonic + unforced->impulse;
    return forced->turn * conj(speed * harmonic_rate + push * forced->harmonic);
}

static Integrals integrate_detuned(const StnOscSystem *system, const StnOscSlide *slide, double t) {
    const StnOscLinear *linear = &system->linear;
    const StnOscModes modes = stn_osc_slide_modes(system, slide);
    const StnOscFree unforced = stn_osc_free(linear, t);
    const StnOscForced forced = stn_osc_forced(linear, &unforced, t);
    const double complex transient = free_turned(linear, &unforced, &forced, modes.speed, modes.push);
    const double complex steady =
        0.5 * (modes.steady * forced.turn * (cimag(forced.turn) / linear->frequency) + conj(modes.steady) * t);

    Integrals integrals = {.turned = slide->turn * (transient + steady)};
    if (system->viscous > 0.0)
        integrals.square = free_square(linear, &unforced, modes.speed, modes.push, t) +
                           creal(modes.steady * (2.0 * transient + steady));
    return integrals;
}

/* Panels double in width while the fast mode fades. The rest is smooth: until it is detuned, a slide has lasted at
 * most about one period of the drive, since at resonance v would have changed sign. */
static double panel_end(const StnOscLinear *linear, double from, double t) {
    const double rate = fmax(linear->quickest, linear->frequency);
    return rate * from > FADED ? t : fmin(t, fmax(PANEL / rate, 2.0 * from));
}

static double square_by_quadrature(const StnOscSystem *system, const StnOscSlide *slide, double t) {
    double square = 0.0, from = 0.0;
    while (from < t) {
        const double to = panel_end(&system->linear, from, t), half = 0.5 * (to - from);
        for (size_t i = 0; i < STN_COUNT(gauss); i++) {
            const double early = stn_osc_slide_motion(system, slide, from + half * (1.0 - gauss[i].node)).v;
            const double late = stn_osc_slide_motion(system, slide, from + half * (1.0 + gauss[i].node)).v;
            square += half * gauss[i].weight * (early * early + late * late);
        }
        from = to;
    }
    return square;
}

/* The forced part of v is Ω Re(swing G), with G = E[λ₁, λ₂, iΩ]. Integrating against exp(iΩt) adds a node at −iΩ. */
static Integrals integrate_tuned(const StnOscSystem *system, const StnOscSlide *slide, double t) {
    const StnOscLinear *linear = &system->linear;
    const StnOscFree unforced = stn_osc_free(linear, t);
    const StnOscForced forced = stn_osc_forced(linear, &unforced, t);
    const double complex swing = stn_osc_slide_swing(system, slide);
    const double complex driven =
        0.5 * forced.turn *
        (swing * cimag(forced.harmonic) + linear->frequency * conj(swing * stn_osc_ramp(linear, &forced, t)));
    return (Integrals){
        .square = system->viscous > 0.0 ? square_by_quadrature(system, slide, t) : 0.0,
        .turned = slide->turn * (free_turned(linear, &unforced, &forced, slide->v, slide->push) + driven),
    };
}

static Integrals integrate(const StnOscSystem *system, const StnOscSlide *slide, double t) {
    const StnOscLinear *linear = &system->linear;
    if (system->periodic)
        return stn_osc_is_detuned(linear, t) ? integrate_detuned(system, slide, t) : integrate_tuned(system, slide, t);
    if (system->viscous == 0.0)
        return (Integrals){0}; /* neither is needed */
    const StnOscFree unforced = stn_osc_free(linear, t);
    return (Integrals){.square = free_square(linear, &unforced, slide->v, slide->push, t)};
}

StnOscEnergy stn_osc_slide_energy(const StnOscSystem *system, const StnOscSlide *slide, double t, double displacement) {
    const Integrals integrals = integrate(system, slide, t);
    const double loaded_distance = slide->direction * (displacement + cimag(system->fluctuation * integrals.turned));
    /* What goes into the hand's spring and damper is work taken out. */
    const StnGrip *grip = &system->grip;
    const double taken =
        grip->stiffness * (slide->x + 0.5 * displacement) * displacement + grip->damping * integrals.square;
    return (StnOscEnergy){
        .heat = system->friction * loaded_distance + (system->viscous - grip->damping) * integrals.square,
        .work = system->force * displacement + system->drive * cimag(integrals.turned) - taken,
    };
}

size_t stn_osc_slide_energy_cost(const StnOscSystem *system, double t) {
    size_t steps = 2;
    if (!system->periodic || system->viscous == 0.0 || stn_osc_is_detuned(&system->linear, t))
        return steps;
    double from = 0.0;
    while (from < t) {
        steps += STEPS_PER_PANEL;
        from = panel_end(&system->linear, from, t);
    }
    return steps;
}
