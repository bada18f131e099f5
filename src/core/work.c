#include "core/work.h"

enum { STEPS_BETWEEN_POLLS = 4096 }; /* about 0.4 ms */

StnStatus stn_work_poll(StnWork *work) {
    work->next_poll = work->steps + STEPS_BETWEEN_POLLS;
    return work->limits.cancelled && work->limits.cancelled(work->limits.data) ? STN_CANCELLED : STN_OK;
}
