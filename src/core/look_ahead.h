/* A look beyond the end of a run, for a headline that must describe the lasting motion. */
#pragma once

#include "core/run.h"

/* The same model solved for a longer time, where `duration` is the row of that parameter. NULL if that would take more
 * than a moment. The caller owns the reference. */
StnRun *stn_run_look_ahead(const StnRun *run, int duration, double until);
