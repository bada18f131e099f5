/* What the equations and the free-body diagrams of the labs with a sliding block have in common. */
#pragma once

#include "figures/mechanics/equation.h"
#include "figures/mechanics/forces.h"

#define STN_SPRING_INK STN_INK_GREEN
#define STN_DAMPER_INK STN_INK_AMBER
#define STN_LOAD_INK STN_INK_PURPLE
#define STN_FRICTION_INK STN_INK_ORANGE

/* The force of the hand at a time, N, on a block with these series. `stiffness` is that of all its springs. */
double stn_block_hand_force(const StnRun *run, double t, const double *now, double mass, double stiffness);
/* A force along the track. Its arrow starts at a face of the block, in a row from −2 at the sole to 2 at the top. */
void stn_block_add_force(StnFreeBody *body, const char *symbol, double force, int row, StnInk ink);
/* "Sliding to the left", by the sign of a velocity. */
const char *stn_block_sliding_state(double direction);
