/* One block, on the level or on a slope α, with x up the slope. The force F acts at the angle γ to x, at the height h
 * above the middle of the base. A rope runs from the block's centre over a pulley to the hanging mass M.
 *
 *     N = m g cos α − F sin γ,     P = F cos γ − m g sin α + M g
 *     stuck while |P| ≤ μ_s N, with f = −P;     sliding: f = −μ_k N sign v,  (m + M) a = P + f
 *     T = M (g − a);     N acts at d from the middle of the base:  N d = (h − H/2) F cos γ − (H/2) f */
#pragma once

#include "core/labs/block.h"
#include "core/labs/course/coefficients.h"

enum {
    STN_RAMP_SLOPE = STN_COURSE_PARAM_COUNT,
    STN_RAMP_FORCE,
    STN_RAMP_FORCE_RATE,
    STN_RAMP_FORCE_ANGLE,
    STN_RAMP_FORCE_HEIGHT,
    STN_RAMP_COUNTERWEIGHT,
    STN_RAMP_MASS,
    STN_RAMP_WIDTH,
    STN_RAMP_HEIGHT,
    STN_RAMP_V0,
    STN_RAMP_TILT_RATE,
    STN_RAMP_GRAVITY,
    STN_RAMP_DURATION,
    STN_RAMP_PARAM_COUNT,
};

enum {
    STN_RAMP_RESULT_VERDICT,
    STN_RAMP_RESULT_X_END,
    STN_RAMP_RESULT_V_END,
    STN_RAMP_RESULT_ACCELERATION_END,
    STN_RAMP_RESULT_NORMAL_END,
    STN_RAMP_RESULT_FRICTION_END,
    STN_RAMP_RESULT_TENSION_END,
    STN_RAMP_RESULT_NORMAL_OFFSET_END,
    STN_RAMP_RESULT_DISSIPATED,
    STN_RAMP_RESULT_BREAKAWAY_TIME,
    STN_RAMP_RESULT_BREAKAWAY_FORCE,
    STN_RAMP_RESULT_BREAKAWAY_SLOPE,
    STN_RAMP_RESULT_STOP_TIME,
    STN_RAMP_RESULT_STOP_POSITION,
    STN_RAMP_RESULT_REPOSE_ANGLE,
    STN_RAMP_RESULT_TIPPING_ANGLE,
    STN_RAMP_RESULT_END_TIME,
    STN_RAMP_RESULT_OUTCOME,
    STN_RAMP_RESULT_COUNT,
};

/* After those of every block. */
enum {
    STN_RAMP_APPLIED = STN_BLOCK_SERIES_COUNT,
    STN_RAMP_ALPHA, /* degrees */
    STN_RAMP_NORMAL,
    STN_RAMP_PULL, /* P */
    STN_RAMP_LIMIT,
    STN_RAMP_TENSION,
    STN_RAMP_OFFSET, /* d, kept within the base */
    STN_RAMP_SERIES_COUNT,
};

typedef enum { STN_RAMP_RUNNING, STN_RAMP_LIFTED, STN_RAMP_TIPS, STN_RAMP_SLACK } StnRampOutcome;

/* The event of an early end. */
#define STN_RAMP_EVENT_OF(outcome) (STN_BLOCK_EVENT_COUNT - 1 + (outcome))

/* What the block does first. */
enum {
    STN_RAMP_STAYS,
    STN_RAMP_SLIDES_DOWN,
    STN_RAMP_SLIDES_UP,
    STN_RAMP_TIPS_OVER,
    STN_RAMP_SLIDES,
    STN_RAMP_LIFTS_OFF,
};

extern const StnLab stn_ramp_lab;

/* Why the model has stopped being true by this time, of any run. */
StnRampOutcome stn_ramp_outcome_at(const StnRun *run, double t);

/* The forces under a given F and α in degrees. N may be negative. */
typedef struct {
    double normal, pull;
} StnRampLoad;

StnRampLoad stn_ramp_load(const double *values, double force, double slope);
