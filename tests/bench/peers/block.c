#include "bench/peers/block.h"

#include <math.h>

#include "core/labs/oscillator/oscillator.h"
#include "core/labs/stickslip/stickslip.h"

enum { X, V, Z };

StnBlock stn_block_of(const StnModel *model) {
    const double *values = model->values;
    if (model->lab != &stn_stickslip_lab) {
        const double friction = values[STN_OSC_MU] * values[STN_OSC_MASS] * values[STN_OSC_GRAVITY];
        return (StnBlock){.mass = values[STN_OSC_MASS],
                          .stiffness = values[STN_OSC_STIFFNESS],
                          .kinetic = friction,
                          .limit = friction,
                          .x0 = values[STN_OSC_X0],
                          .duration = values[STN_OSC_DURATION]};
    }
    const StnFriction friction = stn_stickslip_friction(model);
    return (StnBlock){.mass = values[STN_SLIP_MASS],
                      .stiffness = values[STN_SLIP_STIFFNESS],
                      .viscous = friction.viscous,
                      .belt_speed = values[STN_SLIP_BELT_SPEED],
                      .kinetic = friction.kinetic,
                      .limit = friction.limit,
                      .stribeck_velocity = friction.stribeck_velocity,
                      .bristle_stiffness = friction.bristle_stiffness,
                      .bristle_damping = friction.bristle_damping,
                      .x0 = values[STN_SLIP_X0],
                      .duration = values[STN_SLIP_DURATION]};
}

void stn_block_scales(const StnBlock *block, double *scales) {
    scales[X] = fmax(fabs(block->x0), block->limit / block->stiffness);
    scales[V] = scales[X] * sqrt(block->stiffness / block->mass);
    scales[Z] = block->bristle_stiffness > 0 ? block->limit / block->bristle_stiffness : 0;
}

/* s − F_c */
static double hump(const StnBlock *block, double speed) {
    return block->limit > block->kinetic ? (block->limit - block->kinetic) * exp(-speed / block->stribeck_velocity) : 0;
}

void stn_block_rate(const StnBlock *block, const double *y, double *rate) {
    const double w = y[V] - block->belt_speed;
    double dry;
    if (block->bristle_stiffness > 0) {
        rate[Z] = w - block->bristle_stiffness * fabs(w) * y[Z] / (block->kinetic + hump(block, fabs(w)));
        dry = block->bristle_stiffness * y[Z] + block->bristle_damping * rate[Z];
    } else {
        dry = block->direction * (block->kinetic + hump(block, block->direction * w));
    }
    rate[X] = y[V];
    rate[V] = -(block->stiffness * y[X] + dry + block->viscous * w) / block->mass;
}

void stn_block_jacobian(const StnBlock *block, const double *y, double jacobian[STN_PEER_MAX_SIZE][STN_PEER_MAX_SIZE]) {
    const double w = y[V] - block->belt_speed, stiffness = block->bristle_stiffness;
    const double sign = stiffness > 0 ? copysign(1, w) : block->direction, rise = hump(block, sign * w);
    const double level = block->kinetic + rise, slope = rise > 0 ? -rise / block->stribeck_velocity : 0;
    jacobian[X][X] = jacobian[X][Z] = jacobian[Z][X] = 0;
    jacobian[X][V] = 1;
    jacobian[Z][V] = stiffness > 0 ? 1 - stiffness * y[Z] * (sign - w * slope / level) / level : 0;
    jacobian[Z][Z] = -stiffness * fabs(w) / level;
    jacobian[V][X] = -block->stiffness / block->mass;
    jacobian[V][V] =
        -((stiffness > 0 ? block->bristle_damping * jacobian[Z][V] : slope) + block->viscous) / block->mass;
    jacobian[V][Z] = -(stiffness + block->bristle_damping * jacobian[Z][Z]) / block->mass;
}

/* The belt carries the block until the spring pulls with F_s. */
static void stick(const StnBlock *block, StnProgress *progress) {
    const double x = progress->y[X], breakaway = block->limit / block->stiffness;
    const double end = block->belt_speed > 0 ? progress->t + (breakaway - x) / block->belt_speed : (double)INFINITY;
    for (; progress->filled < STN_PEER_SAMPLES; progress->filled++) {
        const double t = stn_block_sample_time(block, progress->filled);
        if (t > end)
            break;
        progress->x[progress->filled] = x + block->belt_speed * (t - progress->t);
    }
    progress->t = end;
    progress->y[X] = breakaway;
}

bool stn_block_solve(StnBlock *block, StnIntegrator slide, void *peer, double *x) {
    StnProgress progress = {.y = {block->x0}, .x = x, .filled = 1};
    x[0] = block->x0;
    block->direction = block->belt_speed > 0 ? -1 : -copysign(1, block->x0);
    while (progress.filled < STN_PEER_SAMPLES) {
        const double start = progress.t;
        if (!slide(peer, block, &progress) || !(progress.t > start))
            return false;
        progress.y[V] = block->belt_speed;
        if (fabs(block->stiffness * progress.y[X]) <= block->limit)
            stick(block, &progress);
        block->direction = -copysign(1, progress.y[X]);
    }
    return true;
}
