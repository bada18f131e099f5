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
    GFile *file;         /* NULL for the clipboard */
    GBytes *png, *other; /* for the clipboard; the second is in the format of the request, and may be NULL */
    GError *error;

    /* The main thread's. */
    StnWorker *worker;
    gpointer listener;
    GdkClipboard *clipboard;
} Job;

static void reveal(StnExportRequest *request) {
    request->scene.view.predicting = false;
    for (guint i = 0; request->lecture && i < request->lecture->entries->len; i++) {
        StnScene scene = ((const StnEntry *)request->lecture->entries->pdata[i])->scene;
        scene.view.predicting = false;
        stn_lecture_set_scene(request->lecture, (int)i, &scene);
    }
}

StnExportRequest *stn_export_request_copy(const StnExportRequest *request) {
    if (request->known)
        stn_study_ref(request->known);
    if (request->analysis)
        stn_analysis_ref(request->analysis);
    if (request->export.entry)
        stn_entry_ref(request->export.entry);
    StnExportRequest *copy = g_memdup2(request, sizeof *request);
    copy->lecture = request->lecture ? stn_lecture_copy(request->lecture) : NULL;
    if (request->reveal)
        reveal(copy);
    return copy;
}

void stn_export_request_free(StnExportRequest *request) {
    stn_entry_unref(request->export.entry);
    stn_study_unref(request->known);
    stn_analysis_unref(request->analysis);
    g_clear_pointer(&request->lecture, stn_lecture_free);
    g_free(request);
}

static GBytes *draw(StnWorker *worker, Job *job, const StnFormat *format) {
    StnExportRequest *request = job->request;
    StnExport export = request->export;
    export.format = format;
    if (request->lecture)
        return stn_export_lecture(format, request->lecture, STN_FULL_LIMITS, &job->error);
    if (request->analysis)
        return stn_export_analysis(&export, request->analysis, stn_worker_canvas(worker), &job->error);
    if (stn_export_request_is_slide(request))
        return stn_export_slide(&export, stn_worker_canvas(worker), &job->error);
    StnStudy *study = stn_worker_solve(worker, &request->scene, request->known, STN_WAIT_FOR_ALL, &job->error);
    if (!study)
        return NULL;
    stn_export_choose_moment(&export, &request->scene, study);
    return stn_export_draw(&export, &request->scene, study, stn_worker_canvas(worker), &job->error);
}

/* What follows the point in "beta 0.5" or "Fig. 3" is no extension. */
static bool has_extension(const char *name) {
    return g_regex_match_simple("\\.[a-z][a-z0-9]+$", name, G_REGEX_CASELESS, 0);
}

static void save(StnWorker *worker, Job *job) {
    g_autofree char *name = stn_file_shown_name(job->file);
    const bool may_pick = has_extension(name) && !job->request->lecture;
    const StnFormat *format = may_pick ? stn_format_of_path(name, &job->error) : job->request->export.format;
    g_autoptr(GBytes) bytes = format ? draw(worker, job, format) : NULL;
    if (bytes)
        stn_file_replace(job->file, bytes, &job->error);
    else if (!format)
        g_prefix_error(&job->error, "%s ", _("The figure was not saved."));
}

static void draw_for_clipboard(StnWorker *worker, Job *job) {
    const StnFormat *format = job->request->export.format;
    job->png = draw(worker, job, &stn_png_format);
    if (job->png && format->pastes && format != &stn_png_format)
        job->other = draw(worker, job, format);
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
    if (stn_export_request_needs_folder(job->request))
        save_lecture(job);
    else if (job->file)
        save(worker, job);
    else
        draw_for_clipboard(worker, job);
    stn_worker_take_result(worker, box(job));
}

static void offer(Job *job) {
    GdkContentProvider *offers[2] = {gdk_content_provider_new_for_bytes(stn_png_format.mime_type, job->png)};
    size_t count = 1;
    if (job->other)
        offers[count++] = gdk_content_provider_new_for_bytes(job->request->export.format->mime_type, job->other);
    g_autoptr(GdkContentProvider) content = gdk_content_provider_new_union(offers, count);
    gdk_clipboard_set_content(job->clipboard, content);
}

static void free_job(Job *job) {
    g_signal_handlers_disconnect_by_data(g_application_get_default(), job);
    stn_worker_free(job->worker);
    g_clear_pointer(&job->png, g_bytes_unref);
    g_clear_pointer(&job->other, g_bytes_unref);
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
        const guint count = stn_export_request_needs_folder(job->request)
                                ? (guint)stn_batch_file_count(job->request->export.format, job->request->lecture)
                                : 0;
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
