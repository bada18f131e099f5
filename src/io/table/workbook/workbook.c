#include "io/table/workbook/private.h"

#include <glib/gi18n-lib.h>

#include "io/errors.h"
#include "io/table/slice.h"

void stn_workbook_refuse_damage(StnWorkbook *self) {
    if (!self->error)
        stn_error_input(&self->error, _("“%s” is damaged or incomplete; save or copy it again."), self->name);
}

void stn_workbook_refuse_size(StnWorkbook *self) {
    if (!self->error)
        stn_error_input(&self->error,
                        _("Once unpacked, “%s” passes the limit of %d MB for a table; save the sheet alone, as CSV."),
                        self->name, STN_MAX_TABLE_MEGABYTES);
}

void stn_workbook_report_progress(StnWorkbook *self) {
    const double share = (double)self->parsed_size / ((double)self->unpacked_size + 1);
    if (!self->error)
        stn_table_report_progress(self->options, MIN(share, 1), &self->error);
}

StnWorksheet *stn_workbook_add_sheet(StnWorkbook *self, const char *name, GBytes *text) {
    g_autofree char *valid = g_utf8_make_valid(name, -1);
    StnWorksheet *sheet = g_new0(StnWorksheet, 1);
    sheet->name = stn_slice_text(stn_slice_of(valid));
    sheet->text = text;
    g_ptr_array_add(self->sheets, sheet);
    return sheet;
}

static void free_sheet(void *data) {
    StnWorksheet *sheet = data;
    g_free(sheet->name);
    g_bytes_unref(sheet->text);
    g_free(sheet);
}

/* phyphox describes the phone in meta/, and macOS adds files of its own. */
static void add_text_files(StnWorkbook *self) {
    for (guint i = 0; i < self->paths->len; i++) {
        const char *path = self->paths->pdata[i];
        GBytes *text = g_hash_table_lookup(self->files, path);
        if (g_bytes_get_size(text) > 0 &&
            !g_regex_match_simple("(^|/)(meta|__MACOSX)/|\\.(xml|rels)$", path, G_REGEX_CASELESS | G_REGEX_RAW, 0))
            stn_workbook_add_sheet(self, path, g_bytes_ref(text));
    }
    if (self->sheets->len == 0)
        stn_error_input(&self->error,
                        _("“%s” is an archive with no CSV or text file in it; unpack it, or export the data as CSV."),
                        self->name);
}

GPtrArray *stn_workbook_read(GBytes *zip, const char *name, const StnTableOptions *options, GError **error) {
    g_autoptr(GHashTable) files = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)g_bytes_unref);
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) sheets = g_ptr_array_new_with_free_func(free_sheet);
    StnWorkbook self = {.name = name, .options = options, .files = files, .paths = paths, .sheets = sheets};
    stn_workbook_unzip(&self, zip);
    if (!self.error && g_hash_table_contains(files, "xl/workbook.xml"))
        stn_workbook_read_xlsx(&self);
    else if (!self.error && g_hash_table_contains(files, "content.xml"))
        stn_workbook_read_ods(&self);
    else if (!self.error)
        add_text_files(&self);
    if (!self.error && sheets->len == 0)
        stn_error_input(&self.error, _("“%s” is empty."), name);
    if (!self.error)
        return g_steal_pointer(&sheets);
    g_propagate_error(error, self.error);
    return NULL;
}
