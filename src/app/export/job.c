#include "app/export/job.h"

#include "app/state/document.h"
#include "app/state/worker.h"
#include "io/batch.h"
#include "io/errors.h"
#include "io/fit/export.h"
#include "study/summary.h"

/* The job and its result in one. */
typedef struct {
    StnExportRequest *request;
    GFile *file; /* NULL for the clipboard */
    GBytes *drawn[STN_FORMAT_COUNT];
    GError *error;

    /* The main thread's. */
    StnWorker *worker;
    gpointer listener;
    GdkClipboard *clipboard;
} Job;

static void reveal(StnExportRequest *request) {
    request->scene.view.predicting = false;
    for (guint i = 0; request->lecture && i < request->lecture->entries->len; i++) {
        g_autoptr(StnEntry) entry = request->lecture->entries->pdata[i];
        StnScene scene = entry->scene;
        scene.view.predicting = false;
        request->lecture->entries->pdata[i] = stn_entry_new(entry->title, entry->notes, &scene, entry->unparsed);
    }
}

StnExportRequest *stn_export_request_copy(const StnExportRequest *request) {
    if (request->known)
        stn_study_ref(request->known);
    if (request->analysis)
        stn_analysis_ref(request->analysis);
    StnExportRequest *copy = g_memdup2(request, sizeof *request);
    copy->lecture = request->lecture ? stn_lecture_copy(request->lecture) : NULL;
    if (request->reveal)
        reveal(copy);
    return copy;
}

void stn_export_request_free(StnExportRequest *request) {
    stn_study_unref(request->known);
    stn_analysis_unref(request->analysis);
    g_clear_pointer(&request->lecture, stn_lecture_free);
    g_free(request);
}

static bool draw(StnWorker *worker, Job *job, StnFormat format) {
    StnExportRequest *request = job->request;
    StnExport export = request->export;
    export.format = format;
    if (request->analysis) {
        job->drawn[format] = stn_export_analysis(&export, request->analysis, stn_worker_canvas(worker), &job->error);
        return job->drawn[format] != NULL;
    }
    StnStudy *study = stn_worker_solve(worker, &request->scene, request->known, STN_WAIT_FOR_ALL, &job->error);
    if (!study)
        return false;
    stn_export_choose_moment(&export, &request->scene, study);
    job->drawn[format] = stn_export_draw(&export, &request->scene, study, stn_worker_canvas(worker), &job->error);
    return job->drawn[format] != NULL;
}

/* A name that promises another kind of file would be a lie. */
static bool choose_format(const char *name, StnFormat *format, GError **error) {
    static const char *const others[] = {
        ".bmp", ".eps", ".gif", ".jpeg", ".jpg", ".tif", ".tiff", ".webp", STN_LECTURE_EXTENSION, NULL};
    g_autofree char *lower = g_ascii_strdown(name, -1);
    const char *extension = strrchr(lower, '.');
    if (stn_format_of_path(name, format) || !extension || !g_strv_contains(others, extension))
        return true;
    return stn_error_input(error, _("“%s” was not saved: a figure’s name must end in .png, .svg, .pdf or .csv."), name);
}

static void save(StnWorker *worker, Job *job) {
    g_autofree char *name = stn_file_shown_name(job->file);
    StnFormat format = job->request->export.format;
    if (choose_format(name, &format, &job->error) && draw(worker, job, format))
        stn_file_replace(job->file, job->drawn[format], &job->error);
}

static void save_lecture(Job *job) {
    g_autofree char *name = stn_file_shown_name(job->file), *path = g_file_get_path(job->file);
    const StnBatch batch = {
        .folder = path, .shown_folder = name, .export = job->request->export, .limits = STN_FULL_LIMITS};
    if (path)
        stn_batch_export(&batch, job->request->lecture, &job->error);
    else
        stn_error_input(&job->error, _("“%s” is not a folder of this computer."), name);
}

/* The worker frees what it is given and what it gives, but the job is the main thread's to free. */
static void *box(Job *job) {
    return g_memdup2(&job, sizeof job);
}

static void run(StnWorker *worker, const void *boxed) {
    Job *job = *(Job *const *)boxed;
    if (job->request->lecture)
        save_lecture(job);
    else if (job->file)
        save(worker, job);
    else if (draw(worker, job, STN_FORMAT_PNG) && job->request->export.format == STN_FORMAT_SVG)
        draw(worker, job, STN_FORMAT_SVG);
    stn_worker_take_result(worker, box(job));
}

static void offer(Job *job) {
    GdkContentProvider *offers[STN_FORMAT_COUNT];
    size_t count = 0;
    for (int i = 0; i < STN_FORMAT_COUNT; i++)
        if (job->drawn[i])
            offers[count++] = gdk_content_provider_new_for_bytes(stn_formats[i].mime_type, job->drawn[i]);
    g_autoptr(GdkContentProvider) content = gdk_content_provider_new_union(offers, count);
    gdk_clipboard_set_content(job->clipboard, content);
}

static void free_job(Job *job) {
    g_signal_handlers_disconnect_by_data(g_application_get_default(), job);
    stn_worker_free(job->worker);
    for (int i = 0; i < STN_FORMAT_COUNT; i++)
        g_clear_pointer(&job->drawn[i], g_bytes_unref);
    stn_export_request_free(job->request);
    g_clear_object(&job->file);
    g_clear_error(&job->error);
    g_object_unref(job->listener);
    g_free(job);
}

static void tell(const Job *job, const char *sentence) {
    g_autofree char *text = stn_summary_escape(sentence);
    g_signal_emit_by_name(job->listener, "notice", text);
}

static void finish(void *owner, void *result) {
    Job *job = owner;
    g_free(result);
    if (job->error) {
        tell(job, job->error->message);
    } else if (job->file) {
        g_autofree char *name = stn_file_shown_name(job->file);
        const guint count = job->request->lecture ? job->request->lecture->entries->len : 0;
        g_autofree char *sentence =
            count == 0
                ? g_strdup_printf(_("Figure saved as “%s”"), name)
                : g_strdup_printf(ngettext("%u figure saved in “%s”", "%u figures saved in “%s”", count), count, name);
        tell(job, sentence);
    } else {
        offer(job);
        tell(job, _("Figure copied"));
    }
    if (job->file)
        g_application_release(g_application_get_default());
    free_job(job);
}

static void send(const StnExportRequest *request, GFile *file, GdkClipboard *clipboard, gpointer listener) {
    static const StnWorkerKind kind = {run, g_free, g_free};
    Job *job = g_new0(Job, 1);
    job->request = stn_export_request_copy(request);
    job->file = file ? g_object_ref(file) : NULL;
    job->clipboard = clipboard;
    job->listener = g_object_ref(listener);
    job->worker = stn_worker_new(&kind, finish, job);
    if (file)
        g_application_hold(g_application_get_default());
    else /* a copy would not outlast the program anyway */
        g_signal_connect_swapped(g_application_get_default(), "shutdown", G_CALLBACK(free_job), job);
    stn_worker_take_job(job->worker, box(job));
}

void stn_export_job_save(const StnExportRequest *request, GFile *file, gpointer listener) {
    send(request, file, NULL, listener);
}

void stn_export_job_copy(const StnExportRequest *request, GdkClipboard *clipboard, gpointer listener) {
    send(request, NULL, clipboard, listener);
}
