#include "io/overwrite.h"

#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <pthread.h>

#include "io/errors.h"
#include "io/formats/registry.h"
#include "io/lecture.h"

enum { MOST_LINKS = 40, SNIFFED_BYTES = 1 << 16 };

/* Paths, since a deleted file's inode is soon another file's. */
static GSList *inputs;
static pthread_mutex_t inputs_lock = PTHREAD_MUTEX_INITIALIZER;

static int compare_files(const void *a, const void *b) {
    GStatBuf first, second;
    const bool same = g_stat(a, &first) == 0 && g_stat(b, &second) == 0 && S_ISREG(first.st_mode) &&
                      first.st_dev == second.st_dev && first.st_ino == second.st_ino;
    return same ? 0 : 1;
}

void stn_overwrite_protect(const char *path) {
    pthread_mutex_lock(&inputs_lock);
    if (!g_slist_find_custom(inputs, path, (GCompareFunc)g_strcmp0))
        inputs = g_slist_prepend(inputs, g_strdup(path));
    pthread_mutex_unlock(&inputs_lock);
}

void stn_overwrite_allow(const char *path) {
    pthread_mutex_lock(&inputs_lock);
    for (GSList *input; (input = g_slist_find_custom(inputs, path, compare_files)) != NULL;) {
        g_free(input->data);
        inputs = g_slist_delete_link(inputs, input);
    }
    pthread_mutex_unlock(&inputs_lock);
}

static bool is_input(const char *path) {
    pthread_mutex_lock(&inputs_lock);
    const bool found = g_slist_find_custom(inputs, path, compare_files) != NULL;
    pthread_mutex_unlock(&inputs_lock);
    return found;
}

char *stn_overwrite_target(const char *path) {
    char *target = g_strdup(path);
    for (int i = 0; i < MOST_LINKS; i++) {
        g_autofree char *link = g_file_read_link(target, NULL);
        if (!link)
            break;
        g_autofree char *folder = g_path_get_dirname(target);
        g_free(target);
        target = g_path_is_absolute(link) ? g_strdup(link) : g_build_filename(folder, link, NULL);
    }
    return target;
}

static bool is_lecture_name(const char *path) {
    g_autofree char *name = g_path_get_basename(path), *lower = g_ascii_strdown(name, -1);
    return g_str_has_suffix(lower, STN_LECTURE_EXTENSION);
}

/* The headings are ASCII in every encoding, once the zeros of UTF-16 and all else are left out. */
static bool starts_like_lecture(const char *start, size_t size) {
    g_autoptr(GString) ascii = g_string_new(NULL);
    for (size_t i = 0; i < size; i++)
        if (g_ascii_isprint(start[i]) || g_ascii_isspace(start[i]))
            g_string_append_c(ascii, start[i]);
    return !stn_format_of_contents(start, size) &&
           g_regex_match_simple("(^|[\\r\\n])[ \\t]*\\[\\s*(stiction|scene\\s*\\d+)\\s*\\]", ascii->str,
                                G_REGEX_CASELESS, 0);
}

static bool holds_lecture(const char *path) {
    FILE *stream = g_file_test(path, G_FILE_TEST_IS_REGULAR) ? fopen(path, "rbe") : NULL;
    if (!stream)
        return false;
    g_autofree char *start = g_malloc(SNIFFED_BYTES);
    const size_t size = fread(start, 1, SNIFFED_BYTES, stream);
    fclose(stream);
    return starts_like_lecture(start, size);
}

static bool is_lecture_place(const char *path) {
    g_autofree char *target = stn_overwrite_target(path);
    return is_lecture_name(path) || is_lecture_name(target) || holds_lecture(path);
}

static bool check_input(const char *path, const char *shown_name, GError **error) {
    g_autofree char *name = stn_error_file_name(shown_name);
    return !is_input(path) ||
           stn_error_input(error, _("Writing “%s” would replace a file that was read as input; choose another name."),
                           name);
}

bool stn_overwrite_check(const char *path, const char *shown_name, GError **error) {
    if (!is_lecture_place(path))
        return check_input(path, shown_name, error);
    g_autofree char *name = stn_error_file_name(shown_name);
    if (g_file_test(path, G_FILE_TEST_EXISTS))
        return stn_error_input(error, _("Writing “%s” would replace a lecture; choose another name."), name);
    return stn_error_input(error, _("“%s” would be taken for a lecture; choose a name that does not end in %s."), name,
                           STN_LECTURE_EXTENSION);
}

bool stn_overwrite_check_lecture(const char *path, const char *shown_name, GError **error) {
    return is_lecture_place(path) || check_input(path, shown_name, error);
}
