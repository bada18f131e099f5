#include "io/file.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <unistd.h>

#include "io/errors.h"
#include "io/overwrite.h"

static _Atomic(const char *) unfinished_draft;

void stn_file_discard_draft(void) {
    const char *draft = unfinished_draft;
    if (draft)
        unlink(draft);
}

/* These return 0 or an errno. */

static int write_and_close(int descriptor, bool durable, StnWriter write, const void *data) {
    FILE *stream = descriptor < 0 ? NULL : fdopen(descriptor, "wb");
    if (!stream) {
        const int failure = errno;
        if (descriptor >= 0)
            close(descriptor);
        return failure;
    }
    errno = 0;
    write(stream, data);
    const bool written =
        !ferror(stream) && fflush(stream) == 0 && (!durable || fsync(descriptor) == 0 || errno == EINVAL);
    const int failure = written ? 0 : errno != 0 ? errno : EIO;
    return fclose(stream) != 0 && failure == 0 ? errno : failure;
}

/* GLib replaces a file only by bytes that are all in memory, and a table may run to gigabytes. */
static int stream_through_draft(const char *target, int mode, StnWriter write, const void *data) {
    g_autofree char *folder = g_path_get_dirname(target);
    g_autofree char *draft = g_build_filename(folder, ".stiction-XXXXXX", NULL);
    unfinished_draft = draft;
    const int descriptor = g_mkstemp_full(draft, O_WRONLY | O_CLOEXEC, mode);
    int failure = descriptor < 0 ? errno : write_and_close(descriptor, true, write, data);
    if (failure == 0 && g_rename(draft, target) != 0)
        failure = errno;
    if (failure != 0 && descriptor >= 0)
        g_unlink(draft);
    unfinished_draft = NULL;
    return failure;
}

static void write_bytes(FILE *stream, const void *data) {
    gsize size = 0;
    const void *contents = g_bytes_get_data((GBytes *)data, &size);
    fwrite(contents, 1, size, stream);
}

static bool refuse(const char *shown_name, const char *cause, GError **error) {
    g_autofree char *name = stn_error_file_name(shown_name);
    g_set_error(error, STN_ERROR, STN_ERROR_FAILED, _("Cannot write “%s”: %s."), name, cause);
    return false;
}

static bool check_errno(int failure, const char *shown_name, GError **error) {
    return failure == 0 ||
           refuse(shown_name, failure == ENOENT ? _("its folder does not exist") : g_strerror(failure), error);
}

static bool set_contents(const char *target, int mode, GBytes *bytes, const char *shown_name, GError **error) {
    g_autoptr(GError) failure = NULL;
    if (g_file_set_contents_full(target, g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes),
                                 G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE, mode, &failure))
        return true;
    if (failure->code == G_FILE_ERROR_NOENT)
        return check_errno(ENOENT, shown_name, error);
    const char *cause = g_strrstr(failure->message, ": "); /* what comes before it names GLib's temporary file */
    return refuse(shown_name, cause ? cause + 2 : failure->message, error);
}

/* A rename would replace a link, a pipe or a read-only file, and forget the permissions, so these are seen to here. */
static bool write_file(const char *path, const char *shown_name, StnWriter write, const void *data, GError **error) {
    GStatBuf old;
    const bool exists = g_stat(path, &old) == 0;
    if (exists && !S_ISREG(old.st_mode))
        return check_errno(write_and_close(open(path, O_WRONLY | O_CLOEXEC), false, write, data), shown_name, error);
    if (faccessat(AT_FDCWD, path, W_OK, AT_EACCESS) != 0 && errno != ENOENT)
        return check_errno(errno, shown_name, error);
    g_autofree char *target = stn_overwrite_target(path);
    const int mode = exists ? (int)(old.st_mode & 0777) : 0666;
    const bool written = write == write_bytes
                             ? set_contents(target, mode, (GBytes *)data, shown_name, error)
                             : check_errno(stream_through_draft(target, mode, write, data), shown_name, error);
    if (written && exists)
        g_chmod(target, mode); /* for what the umask took away; some file systems have no modes, which is no failure */
    return written;
}

bool stn_file_write(const char *path, const char *shown_name, StnWriter write, const void *data, GError **error) {
    return stn_overwrite_check(path, shown_name, error) && write_file(path, shown_name, write, data, error);
}

bool stn_file_check_writable(const char *path, const char *shown_name, GError **error) {
    g_autofree char *target = stn_overwrite_target(path), *folder = g_path_get_dirname(target);
    const bool allowed =
        faccessat(AT_FDCWD, g_file_test(path, G_FILE_TEST_EXISTS) ? path : folder, W_OK, AT_EACCESS) == 0;
    const int failure = !allowed ? errno : g_file_test(path, G_FILE_TEST_IS_DIR) ? EISDIR : 0;
    return stn_overwrite_check(path, shown_name, error) && check_errno(failure, shown_name, error);
}

bool stn_file_write_bytes(const char *path, const char *shown_name, GBytes *bytes, GError **error) {
    return stn_file_write(path, shown_name, write_bytes, bytes, error);
}

bool stn_file_write_lecture(const char *path, const char *shown_name, GBytes *bytes, GError **error) {
    return stn_overwrite_check_lecture(path, shown_name, error) &&
           write_file(path, shown_name, write_bytes, bytes, error);
}

static int read_limited(const char *path, StnSizeLimit limit_for, GString *contents) {
    FILE *stream = fopen(path, "rbe");
    if (!stream)
        return errno;
    char block[1 << 16];
    size_t limit = 0;
    for (size_t length = sizeof block; length == sizeof block && contents->len <= limit;) {
        length = fread(block, 1, sizeof block, stream);
        if (contents->len == 0)
            limit = limit_for(block, length);
        g_string_append_len(contents, block, (gssize)length);
    }
    const int failure = ferror(stream) ? errno : 0;
    fclose(stream);
    return failure;
}

GBytes *stn_file_read(const char *path, const char *shown_name, StnSizeLimit limit_for, GError **error) {
    g_autoptr(GString) contents = g_string_new(NULL);
    const int failure = read_limited(path, limit_for, contents);
    if (failure == 0) {
        stn_overwrite_protect(path);
        return g_string_free_to_bytes(g_steal_pointer(&contents));
    }
    const bool misnamed = failure == ENOENT || failure == EISDIR || failure == ENOTDIR;
    g_autofree char *name = stn_error_file_name(shown_name);
    g_set_error(error, STN_ERROR, misnamed ? STN_ERROR_INPUT : STN_ERROR_FAILED, _("Cannot read “%s”: %s."), name,
                g_strerror(failure));
    return NULL;
}
