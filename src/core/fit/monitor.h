/* How a fit tells of its progress, and learns that it is no longer wanted. */
#pragma once

#include "core/base.h"

/* Both functions are optional, and are called from the fitting thread. */
typedef struct {
    bool (*cancelled)(void *data);
    void (*progress)(void *data, double share); /* rises from 0 to 1 */
    void *data;
} StnMonitor;

/* Reports a share, and says whether to go on. `monitor` may be NULL. */
static inline bool stn_monitor_goes_on(const StnMonitor *monitor, double share) {
    if (monitor && monitor->progress)
        monitor->progress(monitor->data, share);
    return !(monitor && monitor->cancelled && monitor->cancelled(monitor->data));
}
