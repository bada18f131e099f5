/* Saves a film on a thread of its own. */
#pragma once

#include "app/export/request.h"

typedef struct {
    double share;
    bool ended;
    char *name;    /* of the file, once it has ended */
    GError *error; /* if it has ended badly */
} StnFilmProgress;

void stn_film_progress_free(StnFilmProgress *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StnFilmProgress, stn_film_progress_free)

/* The receiver gets a StnFilmProgress now and then. Freeing the worker cancels the film, and an old file then stays.
 * An extension of ours picks the format. */
StnWorker *stn_film_job_start(const StnExportRequest *request, GFile *file, StnReceiver receive, void *owner);
