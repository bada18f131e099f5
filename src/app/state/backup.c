#define _DEFAULT_SOURCE /* for flock */
#include "app/state/backup.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

#include "app/state/worker.h"
#include "io/file.h"

/* NAME.stiction is the copy. NAME.origin holds the address of the lecture's file, and is locked by its owner. */
#define ORIGIN_EXTENSION ".origin"

struct StnBackup {
    char *stem;
    int lock; /* descriptor, or -1 until there is something to keep */
    StnWorker *writer;
};

typedef struct {
    char *path;
    GBytes *bytes;
} Job;

static char *folder(void) {
    return g_build_filename(g_get_user_state_dir(), "stiction", "unsaved", NULL);
}

static void free_job(gpointer data) {
    Job *job = data;
    g_free(job->path);
    g_clear_pointer(&job->bytes, g_bytes_unref);
    g_free(job);
}

static void write_copy(StnWorker *worker, const void *data) {
    const Job *job = data;
    if (job->bytes)
        stn_file_write_lecture(job->path, job->path, job->bytes, NULL);
    else
        g_unlink(job->path);
}

static StnBackup *backup_at(char *stem) {
    return g_memdup2(&(StnBackup){.stem = stem, .lock = -1}, sizeof(StnBackup));
}

StnBackup *stn_backup_new(void) {
    g_autofree char *place = folder(), *name = g_uuid_string_random();
    return backup_at(g_build_filename(place, name, NULL));
}

static char *path_of(const StnBackup *self, const char *extension) {
    return g_strconcat(self->stem, extension, NULL);
}

static bool take_lock(StnBackup *self) {
    g_autofree char *place = folder(), *path = path_of(self, ORIGIN_EXTENSION);
    g_mkdir_with_parents(place, 0700);
    self->lock = g_open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    if (self->lock >= 0 && flock(self->lock, LOCK_EX | LOCK_NB) != 0)
        close(g_steal_fd(&self->lock));
    return self->lock >= 0;
}

void stn_backup_abandon(StnBackup *self) {
    g_clear_pointer(&self->writer, stn_worker_free);
    if (self->lock >= 0)
        close(self->lock);
    g_free(self->stem);
    g_free(self);
}

void stn_backup_free(StnBackup *self) {
    g_autofree char *copy = path_of(self, STN_LECTURE_EXTENSION), *origin = path_of(self, ORIGIN_EXTENSION);
    g_clear_pointer(&self->writer, stn_worker_free);
    if (self->lock >= 0) {
        g_unlink(copy);
        g_unlink(origin);
    }
    stn_backup_abandon(self);
}

void stn_backup_store(StnBackup *self, GBytes *lecture, GFile *origin) {
    static const StnWorkerKind kind = {write_copy, free_job, g_free};
    if (self->lock < 0 && (!lecture || !take_lock(self)))
        return;
    g_autofree char *uri = origin ? g_file_get_uri(origin) : g_strdup("");
    if (pwrite(self->lock, uri, strlen(uri) + 1, 0) < 0)
        return;
    if (!self->writer)
        self->writer = stn_worker_new(&kind, NULL, NULL);
    const Job job = {path_of(self, STN_LECTURE_EXTENSION), lecture ? g_bytes_ref(lecture) : NULL};
    stn_worker_take_job(self->writer, g_memdup2(&job, sizeof job));
}

static bool read_leftover(StnBackup *self, StnLecture **lecture, GFile **origin) {
    g_autofree char *copy = path_of(self, STN_LECTURE_EXTENSION), *path = path_of(self, ORIGIN_EXTENSION), *uri = NULL;
    if (!take_lock(self))
        return false;
    if (!g_file_test(copy, G_FILE_TEST_EXISTS))
        g_unlink(path);
    *lecture = stn_lecture_read(copy, copy, NULL);
    *origin =
        *lecture && g_file_get_contents(path, &uri, NULL, NULL) && uri[0] != '\0' ? g_file_new_for_uri(uri) : NULL;
    return *lecture != NULL;
}

StnBackup *stn_backup_find_leftover(StnLecture **lecture, GFile **origin) {
    g_autofree char *place = folder();
    g_autoptr(GDir) names = g_dir_open(place, 0, NULL);
    for (const char *name; names && (name = g_dir_read_name(names)) != NULL;) {
        if (!g_str_has_suffix(name, ORIGIN_EXTENSION))
            continue;
        g_autofree char *stem = g_strndup(name, strlen(name) - strlen(ORIGIN_EXTENSION));
        StnBackup *self = backup_at(g_build_filename(place, stem, NULL));
        if (read_leftover(self, lecture, origin))
            return self;
        stn_backup_abandon(self);
    }
    return NULL;
}
