/* A thread that works on the newest job and drops older ones. Its newest result is handed to the main thread. */
#pragma once

#include "figures/scenes.h"
#include "plot/canvas/canvas.h"
#include "study/study.h"

typedef struct StnWorker StnWorker;

typedef struct {
    void (*work)(StnWorker *worker, const void *job); /* on the thread */
    GDestroyNotify free_job, free_result;
} StnWorkerKind;

/* Runs on the main thread, and takes the result. */
typedef void (*StnReceiver)(void *owner, void *result);

StnWorker *stn_worker_new(const StnWorkerKind *kind, StnReceiver receive, void *owner);
/* Cancels the work in hand. May be called from `receive`. */
void stn_worker_free(StnWorker *self);
/* Before the program ends. GTK may keep a closed window alive, and a thread that still draws would crash once pixman
 * frees its tables at exit. */
void stn_worker_stop_all(void);
void stn_worker_take_job(StnWorker *self, void *job);
/* Hands over the newest job's result now, if it comes within `longest` µs of the job. After a job that took longer it
 * does not wait. */
void stn_worker_await(StnWorker *self, gint64 longest);
/* Waits in the same way for the draft of a result that is still to come. The caller frees it. NULL if there is none. */
void *stn_worker_await_draft(StnWorker *self, gint64 longest);

/* For `work`. */

/* Once a job has given a result, the rest of it yields to a newer job at once. */
void stn_worker_take_result(StnWorker *self, void *result);
/* A part of the result, and freed like one, on which the main thread can work while it waits for the rest. */
void stn_worker_take_draft(StnWorker *self, void *draft);
/* Long curves stop once the job is cancelled, so ask before using what was drawn. */
StnCanvas *stn_worker_canvas(StnWorker *self);
bool stn_worker_is_cancelled(StnWorker *self);
/* For long work of another kind: looks whether it is to give way, and says so. */
bool stn_worker_poll(StnWorker *self);
/* Shares the runs of the last study, or at first those of `known`, which may be NULL. The worker owns the study. NULL
 * with no error means that the job was cancelled. */
StnStudy *stn_worker_solve(StnWorker *self, const StnScene *scene, const StnStudy *known, StnWaitFor wait_for,
                           GError **error);
