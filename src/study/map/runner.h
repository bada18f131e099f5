/* A runner keeps a sweep going. The program supplies it: on the desktop it works on all cores, and in a browser it
 * works only while someone waits. */
#pragma once

#include "study/map/sweep.h"

typedef struct StnRunner StnRunner;

/* On all cores if that is 0. */
StnRunner *stn_runner_start(StnSweep *sweep, int cores);
/* Cancels the work, waits for its end, and frees the runner. */
void stn_runner_stop(StnRunner *self);
void stn_runner_set_paused(StnRunner *self, bool paused);
/* Until the sweep is complete, or for so long. It works meanwhile, even if it is paused. */
void stn_runner_wait(StnRunner *self, int milliseconds);
