#include "app/export/job.h"

#include "app/state/document.h"
#include "io/batch.h"
#include "io/errors.h"
#include "io/fit/export.h"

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

static GBytes *draw(StnWorker *worker, Job *job, const StnFormat *format) {
    StnExportRequest *request = job->request;
    StnExport export = request->export;
    export.format = format;
    if (request->lecture)
        return stn_export_lecture(format, request->lecture, 0, STN_FULL_LIMITS, &job->error);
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

static void save(StnWorker *worker, Job *job) {
    g_autofree char *name = stn_file_shown_name(job->file);
    const bool may_pick = stn_export_name_has_extension(name) && !job->request->lecture;
    const StnFormat *format = may_pick ? stn_format_of_path(name, &job->error) : job->request->export.format;
    g_autoptr(GBytes) bytes = format ? draw(worker, job, format) : NULL;
    if (bytes)
        stn_file_replace(job->file, bytes, &job->error);
    else if (!format)
        g_prefix_error(&job->error, "%s ", _("The figure was not saved."));
}

static void save_handout(StnWorker *worker, Job *job) {
    g_autoptr(StnHandout) handout = stn_export_request_handout(job->request, worker, &job->error);
    g_autoptr(GBytes) pdf = handout ? stn_handout_to_pdf(handout, &job->error) : NULL;
    if (pdf)
        stn_file_replace(job->file, pdf, &job->error);
}

static void draw_for_clipboard(StnWorker *worker, Job *job) {
    const StnFormat *format = job->request->export.format;
    job->png = draw(worker, job, &stn_png_format);
    if (job->png && format->pastes && format != &stn_png_format)
        job->other = draw(worker, job, format);
}

static void save_lecture(Job *job) {
    g_autofree char *name = stn_file_shown_name(job->file), *path = g_file_get_path(job->file);
    const StnExportBatch batch = {
        .folder = path, .shown_folder = name, .export = job->request->export, .limits = STN_FULL_LIMITS};
    if (path)
        stn_batch_export(&batch, job->request->lecture, &job->error);
    else
        stn_error_input(&job->error, _("“%s” is not a folder of this computer."), name);
}

/* The worker frees what it is given and what it gives, but the job is the main thread's to free. */
static void *box_pointer(Job *job) {
    return g_memdup2(&job, sizeof job);
}

static void run(StnWorker *worker, const void *boxed) {
    Job *job = *(Job *const *)boxed;
    if (stn_export_request_needs_folder(job->request))
        save_lecture(job);
    else if (job->request->kind == STN_EXPORT_HANDOUT)
        save_handout(worker, job);
    else if (job->file)
        save(worker, job);
    else
        draw_for_clipboard(worker, job);
    stn_worker_take_result(worker, box_pointer(job));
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

static char *say_what_was_saved(const Job *job) {
    const StnExportRequest *request = job->request;
    g_autofree char *name = stn_file_shown_name(job->file);
    if (request->kind == STN_EXPORT_HANDOUT)
        return g_strdup_printf(_("Handout saved as “%s”"), name);
    if (request->export.format->interactive)
        return g_strdup_printf(_("Page saved as “%s”"), name);
    if (!stn_export_request_needs_folder(request))
        return g_strdup_printf(_("Figure saved as “%s”"), name);
    const guint count = (guint)stn_batch_file_count(request->export.format, request->lecture);
    return g_strdup_printf(ngettext("%u figure saved in “%s”", "%u figures saved in “%s”", count), count, name);
}

static void finish(void *owner, void *result) {
    Job *job = owner;
    g_free(result);
    if (job->error) {
        stn_export_tell(job->listener, job->error->message);
    } else if (job->file) {
        g_autofree char *sentence = say_what_was_saved(job);
        stn_export_tell(job->listener, sentence);
    } else {
        offer(job);
        stn_export_tell(job->listener, _("Figure copied"));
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
    stn_worker_take_job(job->worker, box_pointer(job));
}

void stn_export_job_save(const StnExportRequest *request, GFile *file, gpointer listener) {
    send(request, file, NULL, listener);
}

void stn_export_job_copy(const StnExportRequest *request, GdkClipboard *clipboard, gpointer listener) {
    send(request, NULL, clipboard, listener);
}
