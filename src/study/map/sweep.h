/* A sweep solves the points of a grid in the background, in passes from coarse to fine. A solved point never changes
 * and does not depend on who solved it. These may be called from anywhere, at any time. */
#pragma once

#include <glib.h>

#include "core/grid.h"

#define STN_MAX_CORES 256

typedef struct StnSweep StnSweep;

typedef struct {
    int passes; /* that are finished */
    double share;
    bool complete, paused;
} StnSweepProgress;

/* Starts at once, on all cores if `cores` is 0. Only the wanted results are kept. */
StnSweep *stn_sweep_new(const StnGrid *grid, StnSet wanted, int cores);
StnSweep *stn_sweep_ref(StnSweep *self);
/* The last reference cancels the work. NULL is fine. */
void stn_sweep_unref(StnSweep *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StnSweep, stn_sweep_unref)

const StnGrid *stn_sweep_grid(const StnSweep *self);
StnSet stn_sweep_wanted(const StnSweep *self);

StnSweepProgress stn_sweep_progress(StnSweep *self);
void stn_sweep_set_paused(StnSweep *self, bool paused);
/* True once it is complete. Even a paused sweep works while someone waits. */
bool stn_sweep_wait(StnSweep *self, int milliseconds);
/* Waits to the end, unless the limits cancel that. */
StnStatus stn_sweep_finish(StnSweep *self, StnLimits limits);

/* After so many passes, 1 or more, an axis is solved at each multiple of this index, and at its last. */
int stn_sweep_stride(const StnSweep *self, int passes, int axis);
/* These are for the points of finished passes. The results are as stn_grid_solve_point writes them. */
StnStatus stn_sweep_status(const StnSweep *self, size_t point);
const double *stn_sweep_results(const StnSweep *self, size_t point);

/* For the runner. Solves the next points, at most so many, and asks `may_go_on` before each, with the limits' data.
 * False if there were none, or if it may not go on. */
bool stn_sweep_solve_next(StnSweep *self, size_t most, StnLimits limits, bool (*may_go_on)(void *data));
