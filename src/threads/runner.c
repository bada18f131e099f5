/* Runs a sweep on threads. */
#include "study/map/runner.h"

#include <pthread.h>

enum { MOST_FULL_RUNS = 4 }; /* at one time, since each may take 1 GB */

struct StnRunner {
    StnSweep *sweep;
    pthread_t threads[STN_MAX_CORES];
    int thread_count;
    atomic_bool resting, quitting; /* written under the lock */

    pthread_mutex_t lock; /* not GLib's, which ThreadSanitizer cannot see */
    pthread_cond_t woken, completed;
    int waiters;
    bool paused;
};

static bool is_quitting(void *data) {
    return atomic_load(&((StnRunner *)data)->quitting);
}

/* Waits out a pause. */
static bool may_go_on(void *data) {
    StnRunner *self = data;
    if (atomic_load(&self->resting)) {
        pthread_mutex_lock(&self->lock);
        while (atomic_load(&self->resting) && !is_quitting(self))
            pthread_cond_wait(&self->woken, &self->lock);
        pthread_mutex_unlock(&self->lock);
    }
    return !is_quitting(self);
}

static void *work(void *data) {
    StnRunner *self = data;
    StnLimits limits = stn_grid_limits(stn_sweep_grid(self->sweep));
    limits.cancelled = is_quitting;
    limits.data = self;
    while (stn_sweep_solve_next(self->sweep, SIZE_MAX, limits, may_go_on))
        continue;
    pthread_mutex_lock(&self->lock);
    pthread_cond_broadcast(&self->completed);
    pthread_mutex_unlock(&self->lock);
    return NULL;
}

static void start_threads(StnRunner *self, int cores) {
    const StnGrid *grid = stn_sweep_grid(self->sweep);
    const size_t affordable = (size_t)MOST_FULL_RUNS * STN_MAX_STEPS / stn_grid_limits(grid).max_steps;
    const size_t wished = cores > 0 ? (size_t)cores : g_get_num_processors();
    const int count = (int)MIN(MIN(wished, affordable), MIN(stn_grid_size(grid), STN_MAX_CORES));
    int failure = 0;
    while (self->thread_count < count && failure == 0) {
        failure = pthread_create(&self->threads[self->thread_count], NULL, work, self);
        self->thread_count += failure == 0;
    }
    if (self->thread_count == 0)
        g_error("Cannot start a thread: %s", g_strerror(failure));
}

StnRunner *stn_runner_start(StnSweep *sweep, int cores) {
    StnRunner *self = g_new0(StnRunner, 1);
    self->sweep = sweep;
    pthread_condattr_t monotonic;
    pthread_condattr_init(&monotonic);
    pthread_condattr_setclock(&monotonic, CLOCK_MONOTONIC);
    pthread_cond_init(&self->completed, &monotonic);
    pthread_condattr_destroy(&monotonic);
    pthread_cond_init(&self->woken, NULL);
    pthread_mutex_init(&self->lock, NULL);
    start_threads(self, cores);
    return self;
}

void stn_runner_stop(StnRunner *self) {
    pthread_mutex_lock(&self->lock);
    atomic_store(&self->quitting, true);
    pthread_cond_broadcast(&self->woken);
    pthread_mutex_unlock(&self->lock);
    for (int i = 0; i < self->thread_count; i++)
        pthread_join(self->threads[i], NULL);
    pthread_cond_destroy(&self->woken);
    pthread_cond_destroy(&self->completed);
    pthread_mutex_destroy(&self->lock);
    g_free(self);
}

/* Under the lock. */
static void rest_or_wake(StnRunner *self) {
    atomic_store(&self->resting, self->paused && self->waiters == 0);
    pthread_cond_broadcast(&self->woken);
}

void stn_runner_set_paused(StnRunner *self, bool paused) {
    pthread_mutex_lock(&self->lock);
    self->paused = paused;
    rest_or_wake(self);
    pthread_mutex_unlock(&self->lock);
}

void stn_runner_wait(StnRunner *self, int milliseconds) {
    struct timespec deadline;
    clock_gettime(CLOCK_MONOTONIC, &deadline);
    const int64_t second = 1000000000, nanoseconds = deadline.tv_nsec + milliseconds * (second / 1000);
    deadline.tv_sec += nanoseconds / second;
    deadline.tv_nsec = nanoseconds % second;

    pthread_mutex_lock(&self->lock);
    self->waiters++;
    rest_or_wake(self);
    for (int late = 0; !stn_sweep_progress(self->sweep).complete && late == 0;)
        late = pthread_cond_timedwait(&self->completed, &self->lock, &deadline);
    self->waiters--;
    rest_or_wake(self);
    pthread_mutex_unlock(&self->lock);
}
