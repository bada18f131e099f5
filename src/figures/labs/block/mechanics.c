#include "figures/labs/block/mechanics.h"

#include "core/labs/block.h"
#include "core/live/stitch.h"

double stn_block_hand_force(const StnRun *run, double t, const double *now, double mass, double stiffness) {
    const StnGrip grip = stn_grip(stn_run_hand_at(run, t), mass, stiffness);
    return grip.stiffness * (grip.place - now[STN_BLOCK_X]) - grip.damping * now[STN_BLOCK_V];
}

void stn_block_add_force(StnFreeBody *body, const char *symbol, double force, int row, StnInk ink) {
    stn_free_body_add(
        body, (StnForce){symbol, {force, 0, 0}, {force < 0 ? -1 : 1, row * 0.42 * STN_BLOCK_HALF_HEIGHT}, ink, false});
}

const char *stn_block_sliding_state(double direction) {
    return direction < 0 ? _("Sliding to the left") : direction > 0 ? _("Sliding to the right") : _("Sliding");
}
