#include "core/look_ahead.h"

#include <math.h>

enum { MOST_STEPS = 300000 }; /* about 30 ms */

StnRun *stn_run_look_ahead(const StnRun *run, int duration, double until) {
    StnModel model = run->model;
    model.values[duration] = fmin(until, model.lab->params[duration].max);
    StnWork work = {.limits = {.max_events = STN_MAX_EVENTS, .max_steps = MOST_STEPS}};
    StnRun *longer = NULL;
    stn_run_solve_from(&model, &run->start, &work, &longer);
    return longer;
}
