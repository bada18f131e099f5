/* One slide. With t counted from its start and u = x − x(0),
 *
 *     u'' + 2γ u' + ω² u = push + Im(swing (exp(iΩt) − 1))
 *
 * The forces enter by their change since the start, so that a slide which has barely begun is not the small
 * difference of large terms. */
#pragma once

#include "core/labs/oscillator/system.h"
#include "core/work.h"

typedef struct {
    double direction;    /* the sign of v */
    double x, v;         /* at the start */
    double push;         /* all forces at the start but the viscous one, over m */
    double complex turn; /* of the drive at the start */
} StnOscSlide;

typedef struct {
    double x, v, a;
    double displacement; /* u */
    double complex turn; /* of the drive */
} StnOscMotion;

/* The velocity as  Re(steady exp(iΩt)) + speed h' + push h,  which is sound where stn_osc_is_detuned. */
typedef struct {
    double complex steady;
    double speed, push;
} StnOscModes;

typedef struct {
    double heat, work; /* J */
} StnOscEnergy;

/* At v = 0 the forces must not point against `direction`, but for rounding. */
static inline StnOscSlide stn_osc_slide(const StnOscSystem *system, double direction, double x, double v,
                                        double complex turn) {
    const double friction = direction * system->friction * stn_osc_relative_normal(system, turn);
    const double push = (stn_osc_applied(system, x, turn) - friction) / system->mass;
    return (StnOscSlide){direction, x, v, v == 0.0 && direction * push < 0.0 ? 0.0 : push, turn};
}

double complex stn_osc_slide_swing(const StnOscSystem *system, const StnOscSlide *slide);
StnOscModes stn_osc_slide_modes(const StnOscSystem *system, const StnOscSlide *slide);
StnOscMotion stn_osc_slide_motion(const StnOscSystem *system, const StnOscSlide *slide, double t);

/* The same if the forces stay as they are at the start. `unforced` is stn_osc_free at that time. */
static inline StnOscMotion stn_osc_steady_motion(const StnOscSystem *system, const StnOscSlide *slide,
                                                 const StnOscFree *unforced) {
    StnOscMotion motion = {
        .displacement = slide->v * unforced->impulse + slide->push * unforced->step,
        .v = slide->v * unforced->impulse_rate + slide->push * unforced->impulse,
        .a = slide->v * stn_osc_impulse_curvature(&system->linear, unforced) + slide->push * unforced->impulse_rate,
        .turn = slide->turn,
    };
    if (unforced->release > 0.5) {
        motion.x = slide->x + motion.displacement;
    } else { /* the same, but a decay towards x = 0 keeps its digits */
        const double load = (system->force - slide->direction * system->friction) / system->mass;
        motion.x = slide->x * unforced->release + slide->v * unforced->impulse + load * unforced->step;
    }
    return motion;
}

/* Heat made and work put in up to t, where the block has moved by `displacement`. Neither uses the other. */
StnOscEnergy stn_osc_slide_energy(const StnOscSystem *system, const StnOscSlide *slide, double t, double displacement);
/* What that call costs, in steps of the work budget. */
size_t stn_osc_slide_energy_cost(const StnOscSystem *system, double t);

/* The time at which v returns to 0 if the forces are steady; infinite if it never does. */
double stn_osc_steady_slide_length(const StnOscSystem *system, const StnOscSlide *slide);
/* The same under any forces. A length beyond `horizon` may be given as infinite; otherwise the horizon has no effect.
 */
StnStatus stn_osc_slide_length(const StnOscSystem *system, const StnOscSlide *slide, double horizon, StnWork *work,
                               double *length);
