/* The upper block m₁ lies on the lower block m₂, which lies on the floor. The force F acts on one of them. With the
 * friction f₁ on the upper block from the lower, and f₂ on the lower from the floor:
 *
 *     m₁ a₁ = F₁ + f₁,     m₂ a₂ = F₂ − f₁ + f₂
 *
 * The contacts slide at μ_k m₁ g and μ_f (m₁ + m₂) g, and one ratio gives both static limits. When the upper block's
 * centre passes an end of the lower, it drops to the floor. From then on each slides there on its own. */
#pragma once

#include "core/labs/course/coefficients.h"
#include "core/run.h"

/* A block, and also the contact under it. */
enum { STN_UPPER, STN_LOWER, STN_STACK_BLOCKS };

enum {
    STN_STACK_FLOOR_MU = STN_COURSE_PARAM_COUNT,
    STN_STACK_FORCE,
    STN_STACK_FORCE_RATE,
    STN_STACK_PULLED,
    STN_STACK_UPPER_MASS,
    STN_STACK_LOWER_MASS,
    STN_STACK_LENGTH,
    STN_STACK_OFFSET,
    STN_STACK_UPPER_V0,
    STN_STACK_LOWER_V0,
    STN_STACK_GRAVITY,
    STN_STACK_DURATION,
    STN_STACK_PARAM_COUNT,
};

/* Wherever there is a row for each block, that of the lower follows that of the upper. */
enum {
    STN_STACK_RESULT_VERDICT,
    STN_STACK_RESULT_UPPER_X_END,
    STN_STACK_RESULT_LOWER_X_END,
    STN_STACK_RESULT_UPPER_V_END,
    STN_STACK_RESULT_LOWER_V_END,
    STN_STACK_RESULT_UPPER_ACCELERATION_END,
    STN_STACK_RESULT_LOWER_ACCELERATION_END,
    STN_STACK_RESULT_UPPER_FRICTION_END,
    STN_STACK_RESULT_FLOOR_FRICTION_END,
    STN_STACK_RESULT_UPPER_SLIP_TIME,
    STN_STACK_RESULT_LOWER_SLIP_TIME,
    STN_STACK_RESULT_TOGETHER_TIME,
    STN_STACK_RESULT_FALL_TIME,
    STN_STACK_RESULT_DISSIPATED,
    STN_STACK_RESULT_COUNT,
};

enum {
    STN_STACK_X,
    STN_STACK_V = STN_STACK_X + STN_STACK_BLOCKS,
    STN_STACK_A = STN_STACK_V + STN_STACK_BLOCKS,
    STN_STACK_FRICTION = STN_STACK_A + STN_STACK_BLOCKS,
    STN_STACK_LIMIT = STN_STACK_FRICTION + STN_STACK_BLOCKS,
    STN_STACK_APPLIED = STN_STACK_LIMIT + STN_STACK_BLOCKS,
    STN_STACK_KINETIC,
    STN_STACK_HEAT,
    STN_STACK_WORK,
    STN_STACK_SERIES_COUNT,
};

enum {
    STN_STACK_SLIPS,
    STN_STACK_STICKS = STN_STACK_SLIPS + STN_STACK_BLOCKS,
    STN_STACK_TURNS = STN_STACK_STICKS + STN_STACK_BLOCKS,
    STN_STACK_FALLS = STN_STACK_TURNS + STN_STACK_BLOCKS,
};

/* The furthest that things go in a run. */
enum { STN_STACK_AT_REST, STN_STACK_TOGETHER, STN_STACK_APART };

extern const StnLab stn_stack_lab;

/* Which contacts slide. A piece of the run counts as stuck while the upper block is stuck to the lower. */
typedef struct {
    double directions[STN_STACK_BLOCKS]; /* of each slip; 0 while stuck */
    bool fallen;
} StnStackMode;

/* Of any run. */
StnStackMode stn_stack_mode_at(const StnRun *run, double t);

/* The size of a contact's sliding friction, N. */
double stn_stack_sliding_friction(const double *values, bool fallen, int contact);
/* The accelerations of blocks that are let go at rest under a constant force. */
void stn_stack_accelerations_from_rest(const double *values, double force, double accelerations[STN_STACK_BLOCKS]);

/* The rows of `pulled`. */
enum { STN_STACK_PULLS_LOWER, STN_STACK_PULLS_UPPER };

static inline int stn_stack_pulled(const double *values) {
    return values[STN_STACK_PULLED] == STN_STACK_PULLS_UPPER ? STN_UPPER : STN_LOWER;
}

static inline bool stn_stack_has_force(const double *values) {
    return values[STN_STACK_FORCE] != 0.0 || values[STN_STACK_FORCE_RATE] != 0.0;
}
