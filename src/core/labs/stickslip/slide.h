/* One slide, integrated. In P and w the equations do not hold x:
 *
 *     P' = K (steady_speed − w) + drive·Ω cos θ,    m w' = P − F,    θ' = Ω
 *
 * A slide has a clock of its own that starts at 0. Without a drive it can thus be placed anywhere in a run. */
#pragma once

#include "core/labs/stickslip/cycle.h"
#include "core/ode/ode.h"

enum { STN_SLIDE_SIZE = 7 }; /* states that a step keeps */

typedef struct {
    double start, h; /* s */
    double terms[STN_SLIDE_SIZE][STN_ODE_TERMS];
    signed char direction; /* the sign of w */
} StnSlideStep;

/* The steps of all the slides of a run. */
typedef struct {
    StnSlideStep *rows;
    size_t count, capacity;
} StnSlideSteps;

typedef struct {
    size_t first_step, step_count;
    double length;    /* s; infinite if it outlasts the run */
    StnSlipState end; /* if it does not */
    bool repeats;     /* from its end on, it goes through its steps since `cycle` again and again */
    StnReversal cycle;
} StnSliding;

/* Appends the steps of a slide that starts at time t of the run, from P, w and the system's z0. It ends when w is back
 * at 0 if the block can stick, and otherwise goes on through every reversal, unless it comes to repeat itself. */
StnStatus stn_slide_integrate(const StnSlipSystem *system, double t, double applied, double w, StnSlideSteps *steps,
                              StnWork *work, StnSliding *slide);

/* The state at a time on the slide's clock. Its x and totals count from the slide's start. */
StnSlipState stn_slide_state(const StnSlipSystem *system, const StnSlideStep *step, double time);
StnSlipPath stn_slide_path(const StnSlipSystem *system, const StnSlideStep *step, double time);
/* The same at many times, on a clock by which the slide starts at `origin`. `w` may be NULL. */
void stn_slide_paths(const StnSlipSystem *system, const StnSlideStep *step, double origin, const double *times,
                     size_t count, double *restrict x, double *restrict w);
