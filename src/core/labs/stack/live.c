/* The state that one live solve hands to the next. */
#include "core/labs/stack/solve.h"

static const char *const names[STN_STACK_STATE_COUNT] = {"upper_x", "lower_x", "upper_v", "lower_v", "risen", "fallen"};

static void begin(const double *values, double *state) {
    for (int i = 0; i < STN_STACK_BLOCKS; i++) {
        state[STN_STACK_STATE_X + i] = 0.0;
        state[STN_STACK_STATE_V + i] = values[STN_STACK_UPPER_V0 + i];
    }
    state[STN_STACK_STATE_RISEN] = 0.0;
    state[STN_STACK_STATE_FALLEN] = STN_STACK_ON_TOP;
}

static void read_state(const StnRun *run, double t, double *state) {
    double series[STN_MAX_SERIES];
    stn_run_sample(run, t, STN_ALL, series);
    for (int i = 0; i < STN_STACK_BLOCKS; i++) {
        state[STN_STACK_STATE_X + i] = series[STN_STACK_X + i];
        state[STN_STACK_STATE_V + i] = series[STN_STACK_V + i];
    }
    state[STN_STACK_STATE_RISEN] = series[STN_STACK_APPLIED] - run->model.values[STN_STACK_FORCE];
    state[STN_STACK_STATE_FALLEN] = !stn_stack_mode_at(run, t).fallen ? STN_STACK_ON_TOP
                                    : run->start.hand.holds           ? STN_STACK_FELL_WHILE_HELD
                                                                      : STN_STACK_LEFT_FALLEN;
}

/* A force that is set by hand takes just that value. */
static void carry(const double *before, const double *after, double *state) {
    if (after[STN_STACK_FORCE] != before[STN_STACK_FORCE])
        state[STN_STACK_STATE_RISEN] = 0.0;
}

const StnLiveRules stn_stack_live_rules = {
    .state = names,
    .state_count = STN_STACK_STATE_COUNT,
    .starting = STN_BIT(STN_STACK_UPPER_V0) | STN_BIT(STN_STACK_LOWER_V0) | STN_BIT(STN_STACK_OFFSET),
    .held = STN_STACK_X + STN_LOWER,
    .heat = STN_STACK_HEAT,
    .work = STN_STACK_WORK,
    .energies = STN_BIT(STN_STACK_KINETIC),
    .begin = begin,
    .read = read_state,
    .carry = carry,
};
