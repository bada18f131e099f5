#include "io/batch.h"

#include <errno.h>

#include "io/errors.h"
#include "io/file.h"
#include "io/overwrite.h"

static GBytes *draw_entry(const StnExportBatch *self, StnEntry *entry, StnCanvas *canvas, GError **error) {
    StnExport export = self->export;
    export.entry = entry;
    if (stn_entry_is_slide(entry))
        return stn_export_slide(&export, canvas, error);
    StnScene scene = entry->scene;
    g_autoptr(StnStudy) study = NULL;
    const StnStatus status = stn_study_solve(&scene, NULL, STN_WAIT_FOR_ALL, self->limits, &study);
    if (status != STN_OK) {
        stn_error_from_solve(error, &scene.model, status);
        return NULL;
    }
    stn_export_choose_moment(&export, &scene, study);
    return stn_export_draw(&export, &scene, study, canvas, error);
}

static bool write_into_folder(const StnExportBatch *self, const char *name, GBytes *bytes, GError **error) {
    if (g_mkdir_with_parents(self->folder, 0777) != 0) {
        const char *cause = g_strerror(errno);
        g_autofree char *folder = stn_error_excerpt(self->shown_folder);
        g_set_error(error, STN_ERROR, STN_ERROR_FAILED, _("Cannot make the folder “%s”: %s."), folder, cause);
        return false;
    }
    g_autofree char *path = g_build_filename(self->folder, name, NULL);
    g_autofree char *shown_name = g_build_filename(self->shown_folder, name, NULL);
    return stn_file_write_bytes(path, shown_name, bytes, error);
}

static bool check_names(const StnExportBatch *self, char **names, GError **error) {
    if (!g_file_test(self->folder, G_FILE_TEST_EXISTS))
        return stn_overwrite_check(self->folder, self->shown_folder, error);
    for (; *names; names++) {
        g_autofree char *path = g_build_filename(self->folder, *names, NULL);
        if (!stn_overwrite_check(path, *names, error))
            return false;
    }
    return true;
}

bool stn_batch_leaves_out(const StnFormat *format, const StnEntry *entry) {
    return format->table && stn_entry_is_slide(entry);
}

int stn_batch_file_count(const StnFormat *format, const StnLecture *lecture) {
    int count = 0;
    for (guint i = 0; i < lecture->entries->len; i++)
        count += !stn_batch_leaves_out(format, lecture->entries->pdata[i]);
    return count;
}

bool stn_batch_export(const StnExportBatch *self, const StnLecture *lecture, GError **error) {
    const int count = (int)lecture->entries->len;
    if (count == 0)
        return stn_error_input(error, _("This lecture has no scenes to export."));
    if (stn_batch_file_count(self->export.format, lecture) == 0)
        return stn_error_input(error, _("A slide of text has no numbers to write as a table."));
    g_auto(GStrv) names = stn_lecture_file_names(lecture, self->export.format->extensions[0]);
    if (!check_names(self, names, error))
        return false;
    g_autoptr(StnCanvas) canvas = stn_canvas_new();
    for (int i = 0; i < count; i++) {
        if (stn_is_cancelled(&self->limits))
            return stn_error_from_status(error, STN_CANCELLED);
        if (stn_batch_leaves_out(self->export.format, lecture->entries->pdata[i]))
            continue;
        g_autoptr(GBytes) bytes = draw_entry(self, lecture->entries->pdata[i], canvas, error);
        if (!bytes) {
            g_prefix_error(error, _("Scene %d: "), i + 1);
            return false;
        }
        if (!write_into_folder(self, names[i], bytes, error))
            return false;
        if (self->progress)
            self->progress(self->progress_data, i + 1, count);
    }
    return true;
}
