/* A page has one thread for its engine, so a sweep is solved in slices, while someone waits for it. */
#include "study/map/runner.h"

#include "web/browser.h"

StnRunner *stn_runner_start(StnSweep *sweep, int cores) {
    return (StnRunner *)sweep;
}

void stn_runner_stop(StnRunner *self) {
}

void stn_runner_set_paused(StnRunner *self, bool paused) {
}

/* A browser's clock is slow to read, so quick points are taken several at a time. */
void stn_runner_wait(StnRunner *self, int milliseconds) {
    StnSweep *sweep = (StnSweep *)self;
    const StnLimits limits = stn_grid_limits(stn_sweep_grid(sweep));
    const double start = stn_browser_now();
    for (size_t count = 1; stn_sweep_solve_next(sweep, count, limits, NULL);) {
        const double spent = stn_browser_now() - start;
        if (spent >= milliseconds)
            return;
        count += spent < milliseconds / 4.0;
    }
}
