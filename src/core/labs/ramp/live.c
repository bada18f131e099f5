/* The state that one live solve hands to the next. */
#include "core/labs/ramp/solve.h"

static const char *const names[STN_RAMP_STATE_COUNT] = {"x", "v", "risen", "tilted", "tilting", "outcome"};

static void begin(const double *values, double *state) {
    for (int i = 0; i < STN_RAMP_STATE_COUNT; i++)
        state[i] = 0.0;
    state[STN_RAMP_STATE_V] = values[STN_RAMP_V0];
    state[STN_RAMP_STATE_TILTING] = 1.0;
}

static void read_state(const StnRun *run, double t, double *state) {
    const StnRampPiece *piece = stn_run_piece_details(run, stn_run_piece_at(run, t));
    double series[STN_MAX_SERIES];
    stn_run_sample(run, t, STN_ALL, series);
    state[STN_RAMP_STATE_X] = series[STN_BLOCK_X];
    state[STN_RAMP_STATE_V] = series[STN_BLOCK_V];
    state[STN_RAMP_STATE_RISEN] = series[STN_RAMP_APPLIED] - run->model.values[STN_RAMP_FORCE];
    state[STN_RAMP_STATE_TILTED] = series[STN_RAMP_ALPHA] - run->model.values[STN_RAMP_SLOPE];
    state[STN_RAMP_STATE_TILTING] = piece->tilting;
    state[STN_RAMP_STATE_OUTCOME] = piece->outcome;
}

/* A force or a slope that is set by hand takes just that value. Any change gives a fallen block another try. */
static void carry(const double *before, const double *after, double *state) {
    if (after[STN_RAMP_FORCE] != before[STN_RAMP_FORCE])
        state[STN_RAMP_STATE_RISEN] = 0.0;
    if (after[STN_RAMP_SLOPE] != before[STN_RAMP_SLOPE])
        state[STN_RAMP_STATE_TILTED] = state[STN_RAMP_STATE_TILTING] = 0.0;
    if (after[STN_RAMP_TILT_RATE] != before[STN_RAMP_TILT_RATE])
        state[STN_RAMP_STATE_TILTING] = 1.0;
    state[STN_RAMP_STATE_OUTCOME] = STN_RAMP_RUNNING;
}

const StnLiveRules stn_ramp_live_rules = {
    .state = names,
    .state_count = STN_RAMP_STATE_COUNT,
    STN_BLOCK_LIVE_SERIES,
    .starting = STN_BIT(STN_RAMP_V0),
    .begin = begin,
    .read = read_state,
    .carry = carry,
};
