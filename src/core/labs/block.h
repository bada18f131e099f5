/* What the labs with a sliding block have in common. Their own series and events follow these rows. */
#pragma once

#include "core/run.h"

/* kinetic + potential + heat − work is constant. */
enum {
    STN_BLOCK_X,
    STN_BLOCK_V,
    STN_BLOCK_A,
    STN_BLOCK_FRICTION, /* the force on the block, positive along x */
    STN_BLOCK_KINETIC,
    STN_BLOCK_POTENTIAL,
    STN_BLOCK_HEAT,
    STN_BLOCK_WORK, /* put in by loads, drive and belt, and live also by the hand and by changes */
    STN_BLOCK_SERIES_COUNT,
};

/* clang-format off */
#define STN_BLOCK_SERIES STN_BLOCK_SERIES_WITH("F")
#define STN_BLOCK_SERIES_WITH(friction_symbol) \
    [STN_BLOCK_X] = {"x", N_("Position"), "x", "m", NULL}, \
    [STN_BLOCK_V] = {"v", N_("Velocity"), "v", "m s^{-1}", NULL}, \
    [STN_BLOCK_A] = {"a", N_("Acceleration"), "a", "m s^{-2}", NULL}, \
    [STN_BLOCK_FRICTION] = {"friction", N_("Friction force on the block"), friction_symbol, "N", NULL}, \
    [STN_BLOCK_KINETIC] = {"kinetic", N_("Kinetic energy"), "T", "J", NULL}, \
    [STN_BLOCK_POTENTIAL] = {"potential", N_("Elastic energy"), "U", "J", NULL}, \
    [STN_BLOCK_HEAT] = {"heat", N_("Heat"), "Q", "J", NULL}, \
    [STN_BLOCK_WORK] = {"work", N_("Work put in"), "W", "J", NULL}

#define STN_BLOCK_LIVE_SERIES \
    .held = STN_BLOCK_X, .heat = STN_BLOCK_HEAT, .work = STN_BLOCK_WORK, \
    .energies = STN_BIT(STN_BLOCK_KINETIC) | STN_BIT(STN_BLOCK_POTENTIAL)

#define STN_BLOCK_MOTION \
    (STN_BIT(STN_BLOCK_X) | STN_BIT(STN_BLOCK_V) | STN_BIT(STN_BLOCK_A) | STN_BIT(STN_BLOCK_FRICTION))

enum { STN_BLOCK_BREAKAWAY, STN_BLOCK_REVERSAL, STN_BLOCK_STOP, STN_BLOCK_EVENT_COUNT };

#define STN_BLOCK_EVENTS \
    [STN_BLOCK_BREAKAWAY] = {"breakaway", N_("Breakaway")}, \
    [STN_BLOCK_REVERSAL] = {"reversal", N_("Reversal")}, \
    [STN_BLOCK_STOP] = {"stop", N_("Stop")}
/* clang-format on */

/* The hand holds the block through a stiff spring and a damper: its force is stiffness (place − x) − damping v. */
typedef struct {
    double stiffness, damping, place;
} StnGrip;

/* All zero if it does not hold. The block follows it 50 ms late, without overshoot, and springs of the given
 * stiffness draw it back by less than a fortieth. */
static inline StnGrip stn_grip(StnHand hand, double mass, double stiffness) {
    const double lag = 0.05, grip = 4.0 * mass / (lag * lag) + 40.0 * stiffness;
    return hand.holds ? (StnGrip){grip, lag * grip, hand.place} : (StnGrip){0};
}
