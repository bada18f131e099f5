#include "io/table/table.h"

#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>

#include "io/encoding.h"
#include "io/errors.h"
#include "io/file.h"
#include "io/table/heading.h"
#include "io/table/rows.h"

#define MOST_BYTES ((size_t)STN_MAX_TABLE_MEGABYTES * STN_MEGABYTE)

GQuark stn_table_error_quark(void) {
    return g_quark_from_static_string("stn_table_error");
}

StnTable *stn_table_ref(StnTable *self) {
    return g_atomic_rc_box_acquire(self);
}

static void clear_table(void *table) {
    StnTable *self = table;
    for (int i = 0; i < self->column_count; i++)
        stn_column_clear(&self->columns[i]);
    g_free(self->columns);
    g_array_unref(self->skipped);
    g_ptr_array_unref(self->warnings);
}

void stn_table_unref(StnTable *self) {
    if (self)
        g_atomic_rc_box_release_full(self, clear_table);
}

const char *stn_table_mark_label(char mark) {
    return mark == '\t'  ? C_("separator", "Tab")
           : mark == ';' ? C_("separator", "Semicolon")
           : mark == ',' ? C_("separator", "Comma")
           : mark == '|' ? C_("separator", "Vertical bar")
           : mark == '.' ? C_("separator", "Point")
                         : C_("separator", "Spaces");
}

static StnSlice span_of(GBytes *bytes) {
    gsize size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    return size > 0 ? (StnSlice){data, data + size} : stn_slice_of("");
}

static bool check_format(StnSlice start, const char *name, GError **error) {
    if (stn_slice_take(&start, "PK\3\4"))
        return stn_error_input(error,
                               _("“%s” is a workbook or a zip archive, not text; save the sheet as CSV, or unpack the "
                                 "archive and open the table in it."),
                               name);
    if (stn_slice_take(&start, "\xd0\xcf\x11\xe0"))
        return stn_error_input(error, _("“%s” is an Excel workbook, not text; save the sheet as CSV."), name);
    if (stn_slice_take(&start, "\x1f\x8b"))
        return stn_error_input(error, _("“%s” is compressed; unpack it first."), name);
    if (stn_slice_take(&start, "<?xml") || stn_slice_take(&start, "%PDF-") || stn_slice_take(&start, "{\\rtf"))
        return stn_error_input(
            error, _("“%s” is a program’s own document, not a table; export its data from there as CSV or text."),
            name);
    return true;
}

/* A serial line adds a few control bytes to text. In other data they are about one in nine, or more. */
static bool is_binary(StnSlice text) {
    const size_t size = MIN(stn_slice_size(text), 1 << 16);
    size_t controls = 0;
    for (size_t i = 0; i < size; i++)
        controls += (guchar)text.start[i] < ' ' && !stn_is_one_of(text.start[i], "\t\n\r\f");
    return 25 * controls > size;
}

/* A logger that loses power leaves zeros, and DOS ended a file with Ctrl+Z. */
static StnSlice without_padding(StnSlice text) {
    const char *end = text.end;
    while (end > text.start && (end[-1] == '\0' || end[-1] == '\x1a'))
        end--;
    return end > text.start ? (StnSlice){text.start, end} : text;
}

static void place_error(GError **error, const char *name, StnSlice text, const char *blamed) {
    if (!error || !blamed)
        return;
    StnLines lines = {.rest = text};
    StnLine line = {0};
    while (stn_lines_next(&lines, &line) && lines.rest.start <= blamed)
        continue;
    g_autofree char *sentence = (*error)->message;
    (*error)->message = g_strdup_printf(_("“%s”, line %d: %s"), name, (int)line.number, sentence);
}

static bool check_has_two_columns(const StnTable *self, StnSlice text, const char *name, const StnTableOptions *options,
                                  GError **error) {
    int with_numbers = 0;
    for (int i = 0; i < self->column_count; i++)
        with_numbers += self->columns[i].count > 0;
    if (with_numbers >= 2)
        return true;
    if (stn_slice_has_only(stn_slice_trim(text), " \t\r\n"))
        return stn_error_input(error, _("“%s” is empty."), name);
    if (options->separator || options->decimal_mark)
        return stn_error_input(
            error, _("With the chosen separator and decimal mark, “%s” has fewer than two columns of numbers."), name);
    return stn_error_input(
        error,
        with_numbers == 1 ? _("“%s” has only one column of numbers, but two are needed, such as time and position.")
                          : _("“%s” has no rows of numbers."),
        name);
}

static StnTable *read_text(StnSlice text, const char *encoding, const char *name, const StnTableOptions *options,
                           GError **error) {
    g_autoptr(StnTable) table = g_atomic_rc_box_new0(StnTable);
    table->skipped = g_array_new(FALSE, FALSE, sizeof(StnSkipped));
    table->warnings = g_ptr_array_new_with_free_func(g_free);
    g_autofree StnDialect *dialect = g_new0(StnDialect, 1);
    const char *blamed = NULL;
    if (!stn_dialect_find(dialect, text, options, &blamed, error) ||
        !stn_rows_read(table, text, dialect, options, &blamed, error)) {
        place_error(error, name, text, blamed);
        return NULL;
    }
    table->encoding = encoding;
    table->separator = dialect->separator;
    table->decimal_mark = dialect->decimal_mark;
    return check_has_two_columns(table, text, name, options, error) ? g_steal_pointer(&table) : NULL;
}

static void refuse_size(const char *name, GError **error) {
    stn_error_input(error, _("“%s” passes the limit of %d MB for a table."), name, STN_MAX_TABLE_MEGABYTES);
}

/* Takes the bytes, so that they can go once they are decoded. */
static StnTable *read_bytes(GBytes *taken, const char *name, const StnTableOptions *options, GError **error) {
    g_autoptr(GBytes) bytes = taken;
    if (!check_format(span_of(bytes), name, error))
        return NULL;
    if (g_bytes_get_size(bytes) > MOST_BYTES) {
        refuse_size(name, error);
        return NULL;
    }
    const char *encoding = NULL;
    g_autoptr(GBytes) decoded = stn_encoding_decode(bytes, &encoding);
    g_clear_pointer(&bytes, g_bytes_unref);
    if (!decoded || is_binary(without_padding(span_of(decoded)))) {
        stn_error_input(error, _("“%s” is binary or damaged, not text; export the data as CSV or text."), name);
        return NULL;
    }
    return read_text(without_padding(span_of(decoded)), encoding, name, options ? options : &(StnTableOptions){0},
                     error);
}

StnTable *stn_table_parse(GBytes *bytes, const char *shown_name, const StnTableOptions *options, GError **error) {
    g_autofree char *name = stn_error_file_name(shown_name);
    return read_bytes(g_bytes_ref(bytes), name, options, error);
}

static size_t size_limit(const char *start, size_t size) {
    return MOST_BYTES;
}

StnTable *stn_table_read(const char *path, const char *shown_name, const StnTableOptions *options, GError **error) {
    g_autofree char *name = stn_error_file_name(shown_name);
    GStatBuf file;
    if (g_stat(path, &file) == 0 && (guint64)file.st_size > MOST_BYTES) {
        refuse_size(name, error);
        return NULL;
    }
    GBytes *bytes = stn_file_read(path, shown_name, size_limit, error);
    return bytes ? read_bytes(bytes, name, options, error) : NULL;
}
