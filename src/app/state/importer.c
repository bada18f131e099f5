#include "app/state/importer.h"

#include "app/state/document.h"
#include "io/fit/saved.h"
#include "io/formats/registry.h"

#define LEAST_ADVANCE 0.02 /* of the progress, for it to be told */
enum { SNIFFED_BYTES = 4096 };

static void clear_source(gpointer data) {
    StnSource *self = data;
    g_free(self->name);
    g_clear_object(&self->file);
    g_clear_pointer(&self->bytes, g_bytes_unref);
    stn_table_unref(self->table);
}

static void release_source(gpointer self) {
    g_atomic_rc_box_release_full(self, clear_source);
}

static StnSource *new_source(char *name, GFile *file, GBytes *bytes, StnTable *table) {
    StnSource *self = g_atomic_rc_box_new(StnSource);
    *self = (StnSource){name, file ? g_object_ref(file) : NULL, bytes ? g_bytes_ref(bytes) : NULL, table};
    return self;
}

StnSource *stn_source_of_file(GFile *file) {
    return new_source(stn_file_shown_name(file), file, NULL, NULL);
}

StnSource *stn_source_of_bytes(GBytes *bytes, const char *name) {
    return new_source(g_strdup(name), NULL, bytes, NULL);
}

GPtrArray *stn_sources_new(void) {
    return g_ptr_array_new_with_free_func(release_source);
}

void stn_sources_extend(GPtrArray *sources, const GPtrArray *more) {
    for (guint i = 0; i < more->len; i++)
        g_ptr_array_add(sources, g_atomic_rc_box_acquire(more->pdata[i]));
}

void stn_import_free(StnImport *self) {
    g_clear_pointer(&self->sources, g_ptr_array_unref);
    g_clear_error(&self->error);
    g_free(self);
}

typedef struct {
    StnWorker *worker;
    const StnImport *job;
    guint index, count; /* of the source in hand, and of all */
    double told;
} Progress;

static bool tell_progress(double share, void *data) {
    Progress *self = data;
    share = (self->index + share) / self->count;
    if (share >= self->told + LEAST_ADVANCE) {
        self->told = share;
        stn_worker_take_result(
            self->worker,
            g_memdup2(&(StnImport){.job_number = self->job->job_number, .share = share}, sizeof(StnImport)));
    }
    return !stn_worker_poll(self->worker);
}

static StnTable *read_table(const StnSource *source, const StnTableOptions *options, GError **error) {
    g_autofree char *path = source->file ? g_file_get_path(source->file) : NULL;
    if (path)
        return stn_table_read(path, source->name, options, error);
    g_autoptr(GBytes) bytes =
        source->file ? g_file_load_bytes(source->file, NULL, NULL, error) : g_bytes_ref(source->bytes);
    return bytes ? stn_table_parse(bytes, source->name, options, error) : NULL;
}

/* The sources to read: those of the job, or the tables of the figure that it is. */
static GPtrArray *unpack(const GPtrArray *given, StnImport *result) {
    const StnSource *first = given->len == 1 ? given->pdata[0] : NULL;
    g_autofree char *path = first && first->file && !first->table ? g_file_get_path(first->file) : NULL;
    GPtrArray *sources = stn_sources_new();
    if (!path || !stn_saved_fit_is_in(path)) {
        stn_sources_extend(sources, given);
        return sources;
    }
    g_autoptr(StnSavedFit) saved = stn_saved_fit_read(path, first->name, &result->error);
    for (guint i = 0; saved && i < saved->tables->len; i++)
        g_ptr_array_add(sources, stn_source_of_bytes(saved->tables->pdata[i], saved->names->pdata[i]));
    if (saved)
        result->saved = saved->choice;
    return sources;
}

static void work(StnWorker *worker, const void *data) {
    const StnImport *job = data;
    if (!job->sources)
        return;
    g_autoptr(StnImport) result = g_memdup2(job, sizeof *job);
    result->sources = stn_sources_new();
    result->done = true;
    g_autoptr(GPtrArray) sources = unpack(job->sources, result);
    Progress progress = {.worker = worker, .job = job, .count = sources->len};
    StnTableOptions options = job->reading;
    options.progress = tell_progress;
    options.data = &progress;
    for (; progress.index < sources->len && !result->error; progress.index++) {
        const StnSource *source = sources->pdata[progress.index];
        StnTable *table = source->table ? stn_table_ref(source->table) : read_table(source, &options, &result->error);
        g_ptr_array_add(result->sources, new_source(g_strdup(source->name), source->file, source->bytes, table));
        options.sheet = NULL;
    }
    if (result->error) {
        g_ptr_array_set_size(result->sources, 0);
        stn_sources_extend(result->sources, job->sources);
    }
    if (!stn_worker_is_cancelled(worker))
        stn_worker_take_result(worker, g_steal_pointer(&result));
}

const StnWorkerKind stn_importer_kind = {work, (GDestroyNotify)stn_import_free, (GDestroyNotify)stn_import_free};

bool stn_file_holds_table(GFile *file) {
    g_autofree char *path = g_file_get_path(file);
    if (path && stn_saved_fit_is_in(path))
        return true;
    g_autofree char *name = stn_file_shown_name(file);
    const StnFormat *format = stn_format_of_path(name, NULL);
    if (g_str_has_suffix(name, STN_LECTURE_EXTENSION) || (format && !format->table))
        return false;
    g_autoptr(GFileInputStream) stream =
        g_file_query_file_type(file, G_FILE_QUERY_INFO_NONE, NULL) == G_FILE_TYPE_REGULAR
            ? g_file_read(file, NULL, NULL)
            : NULL;
    char start[SNIFFED_BYTES + 1] = "";
    gsize size = 0;
    if (!stream || !g_input_stream_read_all(G_INPUT_STREAM(stream), start, SNIFFED_BYTES, &size, NULL, NULL))
        return false;
    return !stn_format_of_contents(start, size) &&
           !g_regex_match_simple("\\[\\s*(stiction|scene\\s*\\d+)\\s*\\]", start, G_REGEX_CASELESS | G_REGEX_RAW, 0);
}
