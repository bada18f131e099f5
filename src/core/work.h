/* The work budget of a solve, and its cancellation. */
#pragma once

#include "core/base.h"

#define STN_MAX_EVENTS 2000000
/* A step is about one evaluation of the motion, 0.1 µs. Solvers charge memory they keep as steps too, so that a
 * refusal comes within 10 s and 1 GB. */
#define STN_MAX_STEPS 60000000

typedef struct {
    size_t max_events;
    size_t max_steps;
    bool (*cancelled)(void *data); /* optional; polled from the solving thread */
    void *data;
    StnSet unwanted; /* results that will not be read, so that a solver may skip costly ones */
} StnLimits;

#define STN_FULL_LIMITS ((StnLimits){.max_events = STN_MAX_EVENTS, .max_steps = STN_MAX_STEPS})

static inline bool stn_is_cancelled(const StnLimits *limits) {
    return limits->cancelled && limits->cancelled(limits->data);
}

typedef struct {
    StnLimits limits;
    size_t steps;
    size_t next_poll; /* in steps */
} StnWork;

StnStatus stn_work_poll(StnWork *work);

/* Charges some steps. Anything but STN_OK ends the solve. */
static inline StnStatus stn_work_spend(StnWork *work, size_t steps) {
    if (steps > work->limits.max_steps - work->steps)
        return STN_TOO_MANY_STEPS;
    work->steps += steps;
    return work->steps < work->next_poll ? STN_OK : stn_work_poll(work);
}
