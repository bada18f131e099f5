#include "app/state/worker.h"

#include <pthread.h>

#include "app/state/memory.h"
#include "io/errors.h"

/* The grace period, in µs, is how long a job may keep a newer one waiting. Each cancellation doubles it, so that a drag
 * through slow scenes still brings pictures. */
enum { SHORTEST_GRACE = 100000, LONGEST_GRACE = 800000 };

struct StnWorker {
    GSource source; /* wakes the main thread, and carries no data */
    const StnWorkerKind *kind;
    StnReceiver receive;
    void *owner;
    pthread_t thread;

    pthread_mutex_t lock; /* not GLib's, which ThreadSanitizer cannot see */
    pthread_cond_t posted;
    void *job, *draft, *result;
    bool quitting;
    pthread_cond_t finished; /* on the monotonic clock, as are the times in µs */
    bool pending;            /* the newest job has no result yet */
    gint64 asked, last_taken;

    /* The thread's own. */
    StnCanvas *canvas;
    StnStudy *study;
    gint64 started, grace_period;
    bool answered, cancelled;
};

static GSList *running; /* the main thread's list of the workers that have a thread */

bool stn_worker_is_cancelled(StnWorker *self) {
    return self->cancelled;
}

static bool poll_cancellation(void *data) {
    StnWorker *self = data;
    pthread_mutex_lock(&self->lock);
    const bool quitting = self->quitting, awaited = self->job != NULL;
    pthread_mutex_unlock(&self->lock);
    if (quitting || (awaited && (self->answered || g_get_monotonic_time() - self->started > self->grace_period)))
        self->cancelled = true;
    return self->cancelled;
}

bool stn_worker_poll(StnWorker *self) {
    return poll_cancellation(self);
}

/* NULL when it is time to quit. */
static void *wait_for_job(StnWorker *self) {
    pthread_mutex_lock(&self->lock);
    while (!self->job && !self->quitting)
        pthread_cond_wait(&self->posted, &self->lock);
    void *job = self->quitting ? NULL : g_steal_pointer(&self->job);
    pthread_mutex_unlock(&self->lock);
    return job;
}

static void *run_thread(void *data) {
    StnWorker *self = data;
    g_autoptr(StnCanvas) canvas = stn_canvas_new();
    canvas->cancelled = poll_cancellation;
    canvas->cancel_data = self;
    self->canvas = canvas;
    for (void *job; (job = wait_for_job(self)) != NULL;) {
        self->started = g_get_monotonic_time();
        self->answered = self->cancelled = false;
        self->kind->work(self, job);
        self->kind->free_job(job);
        if (!self->answered)
            self->grace_period = MIN(2 * self->grace_period, LONGEST_GRACE);
    }
    stn_study_unref(self->study);
    return NULL;
}

static void deliver(StnWorker *self) {
    g_source_set_ready_time(&self->source, -1);
    pthread_mutex_lock(&self->lock);
    void *result = g_steal_pointer(&self->result);
    pthread_mutex_unlock(&self->lock);
    stn_memory_trim_later();
    if (result)
        self->receive(self->owner, result);
}

static gboolean dispatch(GSource *source, GSourceFunc callback, gpointer data) {
    deliver((StnWorker *)source);
    return G_SOURCE_CONTINUE;
}

/* With the lock held. False once there is nothing to wait for, or no time left. */
static bool wait_for_news(StnWorker *self, gint64 longest) {
    const gint64 end = self->asked + longest;
    const struct timespec deadline = {end / G_USEC_PER_SEC, end % G_USEC_PER_SEC * 1000};
    return self->pending && self->last_taken < longest &&
           pthread_cond_timedwait(&self->finished, &self->lock, &deadline) == 0;
}

void stn_worker_await(StnWorker *self, gint64 longest) {
    pthread_mutex_lock(&self->lock);
    while (wait_for_news(self, longest))
        continue;
    pthread_mutex_unlock(&self->lock);
    deliver(self);
}

void *stn_worker_await_draft(StnWorker *self, gint64 longest) {
    pthread_mutex_lock(&self->lock);
    while (!self->draft && wait_for_news(self, longest))
        continue;
    void *draft = self->last_taken < longest ? g_steal_pointer(&self->draft) : NULL;
    pthread_mutex_unlock(&self->lock);
    return draft;
}

StnWorker *stn_worker_new(const StnWorkerKind *kind, StnReceiver receive, void *owner) {
    static GSourceFuncs functions = {.dispatch = dispatch};
    StnWorker *self = (StnWorker *)g_source_new(&functions, sizeof *self);
    self->kind = kind;
    self->receive = receive;
    self->owner = owner;
    self->grace_period = SHORTEST_GRACE;
    pthread_mutex_init(&self->lock, NULL);
    pthread_cond_init(&self->posted, NULL);
    pthread_condattr_t monotonic;
    pthread_condattr_init(&monotonic);
    pthread_condattr_setclock(&monotonic, CLOCK_MONOTONIC);
    pthread_cond_init(&self->finished, &monotonic);
    pthread_condattr_destroy(&monotonic);
    g_source_attach(&self->source, NULL);
    const int failure = pthread_create(&self->thread, NULL, run_thread, self);
    if (failure != 0)
        g_error("Cannot start a thread: %s", g_strerror(failure));
    running = g_slist_prepend(running, self);
    return self;
}

static void stop(StnWorker *self) {
    running = g_slist_remove(running, self);
    pthread_mutex_lock(&self->lock);
    self->quitting = true;
    pthread_cond_signal(&self->posted);
    pthread_mutex_unlock(&self->lock);
    pthread_join(self->thread, NULL);
}

void stn_worker_stop_all(void) {
    while (running)
        stop(running->data);
}

void stn_worker_free(StnWorker *self) {
    if (g_slist_find(running, self))
        stop(self);
    g_clear_pointer(&self->job, self->kind->free_job);
    g_clear_pointer(&self->draft, self->kind->free_result);
    g_clear_pointer(&self->result, self->kind->free_result);
    pthread_cond_destroy(&self->posted);
    pthread_cond_destroy(&self->finished);
    pthread_mutex_destroy(&self->lock);
    g_source_destroy(&self->source);
    g_source_unref(&self->source);
    stn_memory_trim_later();
}

static void replace(StnWorker *self, void **box, void *item, GDestroyNotify free_item) {
    pthread_mutex_lock(&self->lock);
    void *older = *box, *draft = g_steal_pointer(&self->draft);
    *box = item;
    self->pending = self->job != NULL;
    if (box == &self->job)
        self->asked = g_get_monotonic_time();
    else if (!self->answered)
        self->last_taken = g_get_monotonic_time() - self->started;
    pthread_cond_signal(self->pending ? &self->posted : &self->finished);
    pthread_mutex_unlock(&self->lock);
    if (older)
        free_item(older);
    if (draft)
        self->kind->free_result(draft);
}

void stn_worker_take_job(StnWorker *self, void *job) {
    replace(self, &self->job, job, self->kind->free_job);
}

void stn_worker_take_result(StnWorker *self, void *result) {
    if (!self->answered) {
        const gint64 twice_taken = 2 * (g_get_monotonic_time() - self->started);
        self->grace_period = CLAMP(twice_taken, SHORTEST_GRACE, LONGEST_GRACE);
    }
    replace(self, &self->result, result, self->kind->free_result);
    self->answered = true;
    g_source_set_ready_time(&self->source, 0);
}

void stn_worker_take_draft(StnWorker *self, void *draft) {
    pthread_mutex_lock(&self->lock);
    if (self->pending && !self->job && !self->draft) /* it is of the newest job */
        self->draft = g_steal_pointer(&draft);
    pthread_cond_signal(&self->finished);
    pthread_mutex_unlock(&self->lock);
    if (draft)
        self->kind->free_result(draft);
}

StnCanvas *stn_worker_canvas(StnWorker *self) {
    return self->canvas;
}

StnStudy *stn_worker_solve(StnWorker *self, const StnScene *scene, const StnStudy *known, StnWaitFor wait_for,
                           GError **error) {
    StnLimits limits = STN_FULL_LIMITS;
    limits.cancelled = poll_cancellation;
    limits.data = self;
    StnStudy *study = NULL;
    const StnStatus status = stn_study_solve(scene, self->study ? self->study : known, wait_for, limits, &study);
    if (status == STN_OK) {
        stn_study_unref(self->study);
        self->study = study;
    } else if (status != STN_CANCELLED) {
        stn_error_from_solve(error, &scene->model, status);
    }
    return study;
}
