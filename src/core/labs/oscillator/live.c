/* The state that one live solve hands to the next. It holds the drive's angle, which thus never jumps. */
#include "core/labs/oscillator/oscillator.h"
#include "core/labs/oscillator/solve.h"

static const char *const names[STN_OSC_STATE_COUNT] = {"x", "v", "angle"};

static void begin(const double *values, double *state) {
    state[STN_OSC_STATE_X] = values[STN_OSC_X0];
    state[STN_OSC_STATE_V] = values[STN_OSC_V0];
    state[STN_OSC_STATE_ANGLE] = 0.0;
}

static void read_state(const StnRun *run, double t, double *state) {
    double series[STN_MAX_SERIES];
    stn_run_sample(run, t, STN_BIT(STN_BLOCK_X) | STN_BIT(STN_BLOCK_V), series);
    const double angle = run->start.state[STN_OSC_STATE_ANGLE] + run->model.values[STN_OSC_DRIVE_FREQUENCY] * t;
    state[STN_OSC_STATE_X] = series[STN_BLOCK_X];
    state[STN_OSC_STATE_V] = series[STN_BLOCK_V];
    state[STN_OSC_STATE_ANGLE] = fmod(angle, 2.0 * STN_PI);
}

const StnLiveRules stn_osc_live_rules = {
    .state = names,
    .state_count = STN_OSC_STATE_COUNT,
    STN_BLOCK_LIVE_SERIES,
    .starting = STN_BIT(STN_OSC_X0) | STN_BIT(STN_OSC_V0),
    .begin = begin,
    .read = read_state,
};
