#include "figures/labs/oscillator/figure.h"

#include "figures/labs/block/mechanics.h"
#include "figures/live.h"

void stn_osc_write_forces(const StnRun *run, double t, StnFreeBody *body) {
    const double *values = stn_run_model_at(run, t)->values;
    const double mass = values[STN_OSC_MASS], stiffness = values[STN_OSC_STIFFNESS];
    const double weight = mass * values[STN_OSC_GRAVITY];
    double now[STN_MAX_SERIES];
    stn_run_sample(run, t, STN_BLOCK_MOTION | STN_BIT(STN_OSC_NORMAL) | STN_BIT(STN_OSC_LOAD), now);
    stn_free_body_set_block(body, 0, weight, now[STN_OSC_NORMAL]);
    body->inertia.x = mass * now[STN_BLOCK_A];

    if (values[STN_OSC_FLUCTUATION] > 0) /* whatever makes the load swing presses on the block, or lifts it */
        stn_free_body_add(body, (StnForce){"$F_v$", {0, weight - now[STN_OSC_NORMAL], 0}, {0.6, 0}, STN_INK_SKY, true});
    if (stiffness > 0)
        stn_block_add_force(body, "$-kx$", -stiffness * now[STN_BLOCK_X], 0, STN_SPRING_INK);
    if (values[STN_OSC_VISCOUS] > 0)
        stn_block_add_force(body, "$-bv$", -values[STN_OSC_VISCOUS] * now[STN_BLOCK_V], -1, STN_DAMPER_INK);
    if (values[STN_OSC_FORCE] != 0 || values[STN_OSC_DRIVE] != 0)
        stn_block_add_force(body, "$F_{ext}$", now[STN_OSC_LOAD], 1, STN_LOAD_INK);
    if (stn_run_hand_at(run, t).holds)
        stn_block_add_force(body, "$F_h$", stn_block_hand_force(run, t, now, mass, stiffness), 2, STN_HAND_INK);
    stn_block_add_force(body, "$F$", now[STN_BLOCK_FRICTION], -2, STN_FRICTION_INK);
}
