#include "figures/labs/stickslip/figure.h"

#include "figures/labs/block/mechanics.h"
#include "figures/live.h"

void stn_slip_write_forces(const StnRun *run, double t, StnFreeBody *body) {
    const StnSlipForces forces = stn_slip_forces(run, t);
    const double *values = forces.model->values, weight = values[STN_SLIP_MASS] * values[STN_SLIP_GRAVITY];
    stn_free_body_set_block(body, 0, weight, weight);
    body->inertia.x = forces.inertia;
    if (values[STN_SLIP_STIFFNESS] > 0)
        stn_block_add_force(body, "$-kx$", forces.spring, 0, STN_SPRING_INK);
    if (values[STN_SLIP_PULL_STIFFNESS] > 0)
        stn_block_add_force(body, "$F_l$", forces.pull, values[STN_SLIP_STIFFNESS] > 0 ? -1 : 0, STN_LOAD_INK);
    if (values[STN_SLIP_FORCE] != 0 || values[STN_SLIP_DRIVE] != 0)
        stn_block_add_force(body, values[STN_SLIP_DRIVE] != 0 ? "$F_{ext}$" : "$F_0$",
                            values[STN_SLIP_FORCE] + forces.now[STN_SLIP_DRIVE_FORCE], 1, STN_LOAD_INK);
    if (forces.held)
        stn_block_add_force(body, "$F_h$", forces.hand, 2, STN_HAND_INK);
    stn_block_add_force(body, "$-F$", forces.now[STN_BLOCK_FRICTION], -2, STN_FRICTION_INK);
}
