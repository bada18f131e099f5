/* The mean and the spread of a fit's main results over the runs of one table. */
#pragma once

#include "study/fit/analysis.h"

/* Does what the kind's `analyse` does for the first record, and adds the results that come of all the runs. */
StnStatus stn_runs_analyse(StnAnalysis *analysis, const StnMonitor *monitor);
