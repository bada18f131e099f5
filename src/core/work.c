#include "core/work.h"

enum { STEPS_BETWEEN_POLLS = 4096 }; /* about 0.4 ms */

StnStatus stn_work_poll(StnWork *work) {
    work->next_poll = work->steps + STEPS_BETWEEN_POLLS;
    return stn_is_cancelled(&work->limits) ? STN_CANCELLED : STN_OK;
}
