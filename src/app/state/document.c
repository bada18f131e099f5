#include "app/state/document.h"

#include <glib/gi18n.h>

#include "io/errors.h"
#include "io/file.h"

struct _StnDocument {
    GObject parent;
    StnEditor *editor;
    GFile *file;
    char *name;
    char *stamp;   /* of the file, as it was read or saved */
    GBytes *saved; /* the lecture as it was then; NULL if that is not known */
    bool modified;
    StnBackup *backup;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE(StnDocument, stn_document, G_TYPE_OBJECT)

char *stn_file_shown_name(GFile *file) {
    g_autofree char *name = g_file_get_basename(file);
    return g_filename_display_name(name ? name : "");
}

/* For a file that has no path on this computer. */
static bool upload(GFile *file, GBytes *bytes, GError **error) {
    return g_file_replace_contents(file, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), NULL, FALSE,
                                   G_FILE_CREATE_NONE, NULL, NULL, error);
}

bool stn_file_replace(GFile *file, GBytes *bytes, GError **error) {
    g_autofree char *name = stn_file_shown_name(file), *path = g_file_get_path(file);
    return path ? stn_file_write_bytes(path, name, bytes, error) : upload(file, bytes, error);
}

static bool write_lecture(GFile *file, GBytes *bytes, GError **error) {
    g_autofree char *name = stn_file_shown_name(file), *path = g_file_get_path(file);
    return path ? stn_file_write_lecture(path, name, bytes, error) : upload(file, bytes, error);
}

StnLecture *stn_document_read(GFile *file, GError **error) {
    g_autofree char *name = stn_file_shown_name(file), *path = g_file_get_path(file);
    if (path)
        return stn_lecture_read(path, name, error);
    g_autoptr(GBytes) bytes = g_file_load_bytes(file, NULL, NULL, error);
    return bytes ? stn_lecture_parse(bytes, name, error) : NULL;
}

static char *stamp_of(GFile *file) {
    g_autoptr(GFileInfo) info =
        file ? g_file_query_info(file, G_FILE_ATTRIBUTE_ETAG_VALUE, G_FILE_QUERY_INFO_NONE, NULL, NULL) : NULL;
    return info ? g_file_info_get_attribute_as_string(info, G_FILE_ATTRIBUTE_ETAG_VALUE) : NULL;
}

static bool would_open_again(GBytes *lecture) {
    return g_bytes_get_size(lecture) <= (size_t)STN_MAX_LECTURE_MEGABYTES * STN_MEGABYTE;
}

static void compare_with_saved(StnDocument *self) {
    g_autoptr(GBytes) bytes = stn_lecture_to_bytes(stn_editor_lecture(self->editor));
    self->modified = !self->saved || !g_bytes_equal(bytes, self->saved);
    if (!self->modified || would_open_again(bytes)) /* else the last copy is the better one */
        stn_backup_store(self->backup, self->modified ? bytes : NULL, self->file);
    g_signal_emit(self, changed_signal, 0);
}

static void set_file(StnDocument *self, GFile *file, const char *name) {
    g_set_object(&self->file, file);
    g_free(self->name);
    self->name = file ? stn_file_shown_name(file) : g_strdup(name);
    if (file && g_str_has_suffix(self->name, STN_LECTURE_EXTENSION))
        self->name[strlen(self->name) - strlen(STN_LECTURE_EXTENSION)] = '\0';
    g_free(self->stamp);
    self->stamp = stamp_of(file);
    g_clear_pointer(&self->saved, g_bytes_unref);
}

static void hand_over(StnDocument *self, StnLecture *lecture, int place) {
    const bool empty = lecture->entries->len == 0;
    stn_editor_take_lecture(self->editor, lecture, empty ? STN_NO_PLACE : place, !empty, NULL);
    stn_editor_forget_history(self->editor);
}

void stn_document_take(StnDocument *self, StnLecture *lecture, int place, GFile *file, const char *name) {
    set_file(self, file, name);
    self->saved = stn_lecture_to_bytes(lecture);
    hand_over(self, lecture, place);
}

void stn_document_take_recovered(StnDocument *self, StnLecture *lecture, GFile *origin, StnBackup *backup) {
    stn_backup_free(self->backup);
    self->backup = backup;
    set_file(self, origin, NULL);
    g_clear_pointer(&self->stamp, g_free); /* nobody knows what has happened to the file since */
    hand_over(self, lecture, 0);
}

bool stn_document_was_changed_elsewhere(StnDocument *self) {
    g_autofree char *stamp = stamp_of(self->file);
    return stamp && g_strcmp0(stamp, self->stamp) != 0;
}

bool stn_document_save(StnDocument *self, GFile *file, GError **error) {
    g_autoptr(GBytes) bytes = stn_lecture_to_bytes(stn_editor_lecture(self->editor));
    if (!would_open_again(bytes))
        return stn_error_input(error, _("A lecture’s file may hold %d MB; remove some scenes or notes."),
                               STN_MAX_LECTURE_MEGABYTES);
    if (!write_lecture(file, bytes, error))
        return false;
    set_file(self, file, NULL);
    self->saved = g_steal_pointer(&bytes);
    compare_with_saved(self);
    return true;
}

GFile *stn_document_file(StnDocument *self) {
    return self->file;
}

const char *stn_document_name(StnDocument *self) {
    return self->name;
}

bool stn_document_is_modified(StnDocument *self) {
    return self->modified;
}

static void finalize(GObject *object) {
    StnDocument *self = STN_DOCUMENT(object);
    set_file(self, NULL, NULL);
    stn_backup_free(self->backup);
    g_object_unref(self->editor);
    G_OBJECT_CLASS(stn_document_parent_class)->finalize(object);
}

static void stn_document_class_init(StnDocumentClass *class) {
    G_OBJECT_CLASS(class)->finalize = finalize;
    changed_signal = g_signal_new("changed", STN_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void stn_document_init(StnDocument *self) {
    self->backup = stn_backup_new();
}

StnDocument *stn_document_new(StnEditor *editor) {
    StnDocument *self = g_object_new(STN_TYPE_DOCUMENT, NULL);
    self->editor = g_object_ref(editor);
    self->saved = stn_lecture_to_bytes(stn_editor_lecture(editor));
    g_signal_connect_object(editor, "lecture-changed", G_CALLBACK(compare_with_saved), self, G_CONNECT_SWAPPED);
    return self;
}
