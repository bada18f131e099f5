/* A line of progress on standard error, if that is a terminal and the work takes more than a moment. */
#pragma once

#include "figures/scenes.h"
#include "study/map/sweep.h"

/* The full limits, which also report that a solve goes on. */
StnLimits stn_progress_limits(void);
void stn_progress_report(double share);
/* Waits for a sweep, and then warns of its refused points. If all are refused, that is an error. */
bool stn_progress_follow(StnSweep *sweep, GError **error);
void stn_progress_clear(void);
/* For a StnWatch. */
void stn_progress_report_fit(void *unused, double share);
/* A sentence on standard error, in place of the line of progress. */
void stn_progress_warn(const char *sentence);
