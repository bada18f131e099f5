/* The state that one live solve hands to the next, and what a change of values does to it. */
#include "core/labs/stickslip/solve.h"

static const char *const names[STN_SLIP_STATE_COUNT] = {"x", "v", "z", "far_end", "belt", "angle"};

static void begin(const double *values, double *state) {
    state[STN_SLIP_STATE_X] = values[STN_SLIP_X0];
    state[STN_SLIP_STATE_V] = values[STN_SLIP_V0];
    state[STN_SLIP_STATE_Z] = state[STN_SLIP_STATE_FAR_END] = state[STN_SLIP_STATE_BELT] = 0.0;
    state[STN_SLIP_STATE_ANGLE] = 0.0;
}

static void read_state(const StnRun *run, double t, double *state) {
    const double *values = run->model.values, *start = run->start.state;
    double series[STN_MAX_SERIES];
    stn_run_sample(run, t, STN_ALL, series);
    state[STN_SLIP_STATE_X] = series[STN_BLOCK_X];
    state[STN_SLIP_STATE_V] = series[STN_BLOCK_V];
    state[STN_SLIP_STATE_Z] = series[STN_SLIP_Z];
    state[STN_SLIP_STATE_FAR_END] = start[STN_SLIP_STATE_FAR_END] + values[STN_SLIP_PULL_SPEED] * t;
    state[STN_SLIP_STATE_BELT] = start[STN_SLIP_STATE_BELT] + values[STN_SLIP_BELT_SPEED] * t;
    state[STN_SLIP_STATE_ANGLE] =
        remainder(start[STN_SLIP_STATE_ANGLE] + values[STN_SLIP_DRIVE_FREQUENCY] * t, 2 * STN_PI);
}

static void carry(const double *before, const double *after, double *state) {
    /* A slider moves in steps, but stands for a belt that gathers speed gently and keeps hold of a stuck block. */
    const bool sticks =
        stn_law_of(before)->sticks && before[STN_SLIP_MU] > 0.0 && before[STN_SLIP_METHOD] == STN_METHOD_EVENTS;
    if (sticks && state[STN_SLIP_STATE_V] == before[STN_SLIP_BELT_SPEED])
        state[STN_SLIP_STATE_V] = after[STN_SLIP_BELT_SPEED];
    /* Stiffer bristles bear the same force. */
    state[STN_SLIP_STATE_Z] *= before[STN_SLIP_BRISTLE_STIFFNESS] / after[STN_SLIP_BRISTLE_STIFFNESS];
    /* A new loading spring is hooked on relaxed. */
    if (before[STN_SLIP_PULL_STIFFNESS] == 0.0 && after[STN_SLIP_PULL_STIFFNESS] > 0.0)
        state[STN_SLIP_STATE_FAR_END] = state[STN_SLIP_STATE_X];
}

const StnLiveRules stn_slip_live_rules = {
    .state = names,
    .state_count = STN_SLIP_STATE_COUNT,
    STN_BLOCK_LIVE_SERIES,
    .starting = STN_BIT(STN_SLIP_X0) | STN_BIT(STN_SLIP_V0),
    .begin = begin,
    .read = read_state,
    .carry = carry,
};
