#include "study/map/sweep.h"

#include "study/map/runner.h"

enum {
    MOST_PASSES = 20,
    FEWEST_INTERVALS = 6, /* along an axis in the first pass */
    BATCHES = 1024,       /* few enough that cores seldom meet, and enough that they finish together */
    LARGEST_BATCH = 64,
    POLL_MS = 20,
};

struct StnSweep {
    StnGrid grid;
    StnSet wanted;
    size_t size, width; /* points, and results a point */
    int coarsest[2];    /* strides */
    int pass_count;
    size_t pass_ends[MOST_PASSES]; /* in `order` */
    uint32_t *order;
    uint8_t *statuses;
    double *results;
    atomic_int references;
    atomic_size_t claimed, solved_in[MOST_PASSES]; /* a pass's count is raised after its results are written */
    atomic_bool paused;
    StnRunner *runner;
};

/* A stretch of `order` within one pass. */
typedef struct {
    size_t first, end;
    int pass;
} Batch;

const StnGrid *stn_sweep_grid(const StnSweep *self) {
    return &self->grid;
}

StnSet stn_sweep_wanted(const StnSweep *self) {
    return self->wanted;
}

StnStatus stn_sweep_status(const StnSweep *self, size_t point) {
    return (StnStatus)self->statuses[point];
}

const double *stn_sweep_results(const StnSweep *self, size_t point) {
    return self->results + point * self->width;
}

/* The order of the points. */

int stn_sweep_stride(const StnSweep *self, int passes, int axis) {
    return MAX(self->coarsest[axis] >> (passes - 1), 1);
}

static bool is_solved_after(const StnSweep *self, int passes, int axis, int index) {
    return passes > 0 && ((index & (stn_sweep_stride(self, passes, axis) - 1)) == 0 ||
                          index + 1 == stn_grid_length(&self->grid, axis));
}

static void plan_passes(StnSweep *self) {
    const int columns = stn_grid_length(&self->grid, 0), rows = stn_grid_length(&self->grid, 1);
    for (int axis = 0; axis < 2; axis++) {
        const int passes = (int)g_bit_storage((gulong)(stn_grid_length(&self->grid, axis) - 1) / FEWEST_INTERVALS);
        self->coarsest[axis] = 1 << (MAX(passes, 1) - 1);
        self->pass_count = MAX(self->pass_count, MAX(passes, 1));
    }
    size_t count = 0;
    for (int pass = 0; pass < self->pass_count; pass++) {
        for (int i = 0; i < columns; i++) {
            const bool known = is_solved_after(self, pass, 0, i), reached = is_solved_after(self, pass + 1, 0, i);
            for (int j = 0; j < rows && reached; j++)
                if (is_solved_after(self, pass + 1, 1, j) && !(known && is_solved_after(self, pass, 1, j)))
                    self->order[count++] = (uint32_t)(i * rows + j);
        }
        self->pass_ends[pass] = count;
    }
}

/* Solving. */

/* Empty if no point is left. */
static Batch claim(StnSweep *self, size_t most) {
    const size_t length = MIN(CLAMP(self->size / BATCHES, 1, LARGEST_BATCH), most);
    Batch batch = {.first = atomic_load(&self->claimed)};
    do {
        while (batch.pass + 1 < self->pass_count && batch.first >= self->pass_ends[batch.pass])
            batch.pass++;
        batch.end = MIN(batch.first + length, self->pass_ends[batch.pass]);
    } while (!atomic_compare_exchange_weak(&self->claimed, &batch.first, batch.end));
    return batch;
}

bool stn_sweep_solve_next(StnSweep *self, size_t most, StnLimits limits, bool (*may_go_on)(void *data)) {
    const Batch batch = claim(self, most);
    for (size_t i = batch.first; i < batch.end; i++) {
        if (may_go_on && !may_go_on(limits.data))
            return false;
        const size_t point = self->order[i];
        self->statuses[point] = (uint8_t)stn_grid_solve_point(&self->grid, point, limits, self->wanted,
                                                              self->results + point * self->width);
    }
    atomic_fetch_add(&self->solved_in[batch.pass], batch.end - batch.first);
    return batch.end > batch.first;
}

StnSweep *stn_sweep_new(const StnGrid *grid, StnSet wanted, int cores) {
    StnSweep *self = g_new0(StnSweep, 1);
    self->grid = *grid;
    self->wanted = wanted;
    self->size = stn_grid_size(grid);
    for (int i = 0; i < grid->base.lab->result_count; i++)
        self->width += stn_set_has(wanted, i);
    self->width += stn_grid_keeps_scatter(grid, wanted) ? STN_MAX_SCATTER : 0;
    self->order = g_new(uint32_t, self->size);
    self->statuses = g_new(uint8_t, self->size);
    self->results = g_new(double, MAX(self->size * self->width, 1));
    atomic_init(&self->references, 1);
    plan_passes(self);
    self->runner = stn_runner_start(self, cores);
    return self;
}

StnSweep *stn_sweep_ref(StnSweep *self) {
    atomic_fetch_add(&self->references, 1);
    return self;
}

void stn_sweep_unref(StnSweep *self) {
    if (!self || atomic_fetch_sub(&self->references, 1) > 1)
        return;
    stn_runner_stop(self->runner);
    g_free(self->order);
    g_free(self->statuses);
    g_free(self->results);
    g_free(self);
}

/* Watching and steering. */

StnSweepProgress stn_sweep_progress(StnSweep *self) {
    StnSweepProgress progress = {.paused = atomic_load(&self->paused)};
    size_t solved = 0;
    for (int pass = 0; pass < self->pass_count; pass++) {
        solved += atomic_load(&self->solved_in[pass]);
        progress.passes += solved == self->pass_ends[pass];
    }
    progress.share = (double)solved / (double)self->size;
    progress.complete = solved == self->size;
    return progress;
}

void stn_sweep_set_paused(StnSweep *self, bool paused) {
    atomic_store(&self->paused, paused);
    stn_runner_set_paused(self->runner, paused);
}

bool stn_sweep_wait(StnSweep *self, int milliseconds) {
    stn_runner_wait(self->runner, milliseconds);
    return stn_sweep_progress(self).complete;
}

StnStatus stn_sweep_finish(StnSweep *self, StnLimits limits) {
    while (!stn_sweep_wait(self, POLL_MS))
        if (stn_is_cancelled(&limits))
            return STN_CANCELLED;
    return STN_OK;
}
