/* A block on a spring with dry friction:
 *
 *     m x'' = force + drive sin Ωt − k x − b x' − μ N(t) sign x',    N(t) = m g (1 + fluctuation sin(Ωt + phase))
 *
 * Each piece of a run is one whole slide in one direction, or one whole stop. */
#pragma once

#include "core/labs/block.h"

extern const StnLab stn_oscillator_lab;

enum {
    STN_OSC_BETA,
    STN_OSC_MU,
    STN_OSC_RATIO,
    STN_OSC_PHASE,
    STN_OSC_MASS,
    STN_OSC_STIFFNESS,
    STN_OSC_VISCOUS,
    STN_OSC_X0,
    STN_OSC_V0,
    STN_OSC_FORCE,
    STN_OSC_DRIVE,
    STN_OSC_DRIVE_FREQUENCY,
    STN_OSC_FLUCTUATION,
    STN_OSC_GRAVITY,
    STN_OSC_DURATION,
    STN_OSC_PARAM_COUNT,
};

enum {
    STN_OSC_RESULT_BETA,
    STN_OSC_RESULT_MU,
    STN_OSC_RESULT_OMEGA,
    STN_OSC_RESULT_REGIME,
    STN_OSC_RESULT_HALF_CYCLES,
    STN_OSC_RESULT_REST_TIME,
    STN_OSC_RESULT_REST_POSITION,
    STN_OSC_RESULT_X_END,
    STN_OSC_RESULT_V_END,
    STN_OSC_RESULT_DISSIPATED,
    STN_OSC_RESULT_STUCK_TIME,
    STN_OSC_RESULT_AMPLITUDE,
    STN_OSC_RESULT_COUNT,
};

enum { STN_OSC_UNDAMPED, STN_OSC_UNDERDAMPED, STN_OSC_CRITICAL, STN_OSC_OVERDAMPED };

/* The state that a live run hands on. The drive's angle Ωt is in radians. */
enum { STN_OSC_STATE_X, STN_OSC_STATE_V, STN_OSC_STATE_ANGLE, STN_OSC_STATE_COUNT };

/* After the block's series, whose `friction` is the dry force alone here. */
enum {
    STN_OSC_NORMAL = STN_BLOCK_SERIES_COUNT, /* N(t) */
    STN_OSC_LOAD,                            /* force + drive sin Ωt */
    STN_OSC_SERIES_COUNT,
};
