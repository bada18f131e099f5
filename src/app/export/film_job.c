#include "app/export/film_job.h"

#include "app/state/document.h"
#include "io/errors.h"
#include "io/video/export.h"

typedef struct {
    StnExportRequest *request;
    char *path; /* NULL if the file has none on this computer */
    char *name;
} Job;

static void free_job(void *data) {
    Job *job = data;
    stn_export_request_free(job->request);
    g_free(job->path);
    g_free(job->name);
    g_free(job);
}

void stn_film_progress_free(StnFilmProgress *self) {
    g_free(self->name);
    g_clear_error(&self->error);
    g_free(self);
}

static void report(void *worker, double share) {
    stn_worker_take_result(worker, g_memdup2(&(StnFilmProgress){.share = share}, sizeof(StnFilmProgress)));
}

static bool save(StnWorker *worker, const Job *job, GError **error) {
    if (!job->path)
        return stn_error_input(error, _("A film can be saved only in a folder of this computer."));
    StnFilmRequest film = stn_export_request_film(job->request, worker);
    film.progress = report;
    film.progress_data = worker;
    if (stn_export_name_has_extension(job->name))
        film.options.format = stn_video_format_of_path(job->name, error);
    return film.options.format && stn_film_export(&film, stn_worker_canvas(worker), job->path, job->name, error);
}

static void work(StnWorker *worker, const void *data) {
    const Job *job = data;
    StnFilmProgress end = {.share = 1, .ended = true, .name = g_strdup(job->name)};
    save(worker, job, &end.error);
    stn_worker_take_result(worker, g_memdup2(&end, sizeof end));
}

StnWorker *stn_film_job_start(const StnExportRequest *request, GFile *file, StnReceiver receive, void *owner) {
    static const StnWorkerKind kind = {work, free_job, (GDestroyNotify)stn_film_progress_free};
    const Job job = {stn_export_request_copy(request), g_file_get_path(file), stn_file_shown_name(file)};
    StnWorker *worker = stn_worker_new(&kind, receive, owner);
    stn_worker_take_job(worker, g_memdup2(&job, sizeof job));
    return worker;
}
