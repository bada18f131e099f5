/* From a file to its table: what kind of file it is, and which of a workbook's sheets is meant. */
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>

#include "io/decode.h"
#include "io/errors.h"
#include "io/file.h"
#include "io/table/slice.h"
#include "io/table/text.h"
#include "io/table/workbook/workbook.h"

enum { MOST_LISTED = 12, SNIFFED_BYTES = 400, HEADING_BYTES = 1 << 16 /* where letters beyond ASCII first show */ };

static bool starts_with(GBytes *bytes, const char *prefix) {
    StnSlice start = stn_slice_of_bytes(bytes);
    stn_slice_take(&start, "\xef\xbb\xbf");
    return stn_slice_take(&start, prefix);
}

static bool is_zip(GBytes *bytes) {
    return starts_with(bytes, "PK\3\4");
}

/* Such a document is XML that names its program near the start, and it may be zipped. */
static bool is_document_of(GBytes *bytes, const char *name, const char *program, const char *extensions) {
    const StnSlice all = stn_slice_of_bytes(bytes);
    if (starts_with(bytes, "<") && g_strstr_len(all.start, (gssize)MIN(stn_slice_size(all), SNIFFED_BYTES), program))
        return true;
    return (starts_with(bytes, "<") || is_zip(bytes)) && g_regex_match_simple(extensions, name, G_REGEX_CASELESS, 0);
}

static bool check_format(GBytes *bytes, const char *name, GError **error) {
    if (starts_with(bytes, "\xd0\xcf\x11\xe0"))
        return stn_error_input(error,
                               _("“%s” is an Excel workbook of the old kind (.xls), or has a password; in Excel or "
                                 "LibreOffice choose File → Save As and the type .xlsx, or in phyphox export as CSV."),
                               name);
    if (is_document_of(bytes, name, "<cassylab", "\\.labx$"))
        return stn_error_input(error,
                               _("“%s” is CASSY Lab’s own document; in CASSY Lab choose Save As and the type for text "
                                 "export (.txt), or copy the table."),
                               name);
    if (is_document_of(bytes, name, "org.opensourcephysics", "\\.tr[kz]$"))
        return stn_error_input(error, _("“%s” is Tracker’s own document; in Tracker choose File → Export → Data File."),
                               name);
    if (starts_with(bytes, "\x1f\x8b"))
        return stn_error_input(error, _("“%s” is compressed; unpack it first."), name);
    if (starts_with(bytes, "<?xml") || starts_with(bytes, "%PDF-") || starts_with(bytes, "{\\rtf"))
        return stn_error_input(
            error, _("“%s” is a program’s own document, not a table; export its data from there as CSV or text."),
            name);
    return true;
}

/* Takes the bytes, so that they can go once they are decoded. */
static StnTable *read_text_file(GBytes *bytes, const char *name, const StnTableOptions *options, GError **error) {
    const char *encoding = options->encoding ? options->encoding : stn_detect_encoding(bytes, HEADING_BYTES);
    g_autoptr(GBytes) text = stn_decode(bytes, encoding);
    g_bytes_unref(bytes);
    if (!text) {
        g_autofree char *excerpt = stn_error_excerpt(encoding);
        stn_error_input(error, _("There is no encoding “%s”; give a name such as UTF-8, Windows-1250 or Shift_JIS."),
                        excerpt);
        return NULL;
    }
    StnTable *table = stn_table_from_text(text, name, options, 0, error);
    if (table)
        table->encoding = g_intern_string(encoding);
    return table;
}

static const StnWorksheet *sheet_at(const GPtrArray *sheets, guint index) {
    return sheets->pdata[index];
}

static char *tell_of_missing_results(const char *name) {
    return g_strdup_printf(
        _("“%s” has formulas that were saved without their results; open it in a spreadsheet program "
          "and save it again."),
        name);
}

static StnTable *read_sheet(const GPtrArray *sheets, guint index, const char *file_name, const StnTableOptions *options,
                            GError **error) {
    const StnWorksheet *sheet = sheet_at(sheets, index);
    g_autofree char *name = sheets->len > 1 ? g_strdup_printf("%s: %s", file_name, sheet->name) : g_strdup(file_name);
    g_autoptr(GError) cause = NULL;
    StnTable *table = sheet->from_cells ? stn_table_from_text(sheet->text, name, options, sheet->separator, &cause)
                                        : read_text_file(g_bytes_ref(sheet->text), name, options, &cause);
    if (!table && sheet->lacks_results && cause->domain == STN_ERROR) {
        g_autofree char *sentence = tell_of_missing_results(name);
        stn_error_input(error, "%s", sentence);
        return NULL;
    }
    if (!table) {
        g_propagate_error(error, g_steal_pointer(&cause));
        return NULL;
    }
    if (sheet->lacks_results)
        g_ptr_array_add(table->warnings, tell_of_missing_results(sheet->name));
    table->sheet = (int)index;
    table->sheets = g_new0(char *, sheets->len + 1);
    for (guint i = 0; i < sheets->len; i++)
        table->sheets[i] = g_strdup(sheet_at(sheets, i)->name);
    return table;
}

static void append_to_list(GString *list, guint place, const char *name) {
    if (place < MOST_LISTED)
        g_string_append_printf(list, "%s“%s”", place > 0 ? ", " : "", name);
    else if (place == MOST_LISTED)
        g_string_append(list, ", …");
}

/* In any case. A file in an archive may go without its folder, its extension or both. */
static bool is_called(const StnWorksheet *sheet, const char *typed) {
    g_autofree char *escaped = g_regex_escape_string(typed, -1);
    g_autofree char *pattern = g_strconcat(sheet->from_cells ? "^" : "(^|/)", escaped, "(\\.[a-z]{3})?$", NULL);
    return g_regex_match_simple(pattern, sheet->name, G_REGEX_CASELESS, 0);
}

/* Gives -1 if there is none. */
static int find_sheet(const GPtrArray *sheets, const char *name, const char *typed, GError **error) {
    g_autofree char *valid = g_utf8_make_valid(typed, -1), *text = stn_slice_text(stn_slice_of(valid));
    for (guint i = 0; i < sheets->len; i++)
        if (g_str_equal(sheet_at(sheets, i)->name, text))
            return (int)i;
    g_autoptr(GString) list = g_string_new(NULL);
    for (guint i = 0; i < sheets->len; i++) {
        if (is_called(sheet_at(sheets, i), text))
            return (int)i;
        append_to_list(list, i, sheet_at(sheets, i)->name);
    }
    guint64 number = 0;
    if (g_ascii_string_to_unsigned(text, 10, 1, sheets->len, &number, NULL))
        return (int)number - 1;
    g_autofree char *excerpt = stn_error_excerpt(text);
    stn_error_input(error, _("“%s” has no sheet “%s” with anything in it; choose from %s."), name, excerpt, list->str);
    return -1;
}

static size_t count_digits(GBytes *text) {
    size_t count = 0;
    for (StnSlice rest = stn_slice_of_bytes(text); rest.start < rest.end; rest.start++)
        count += *rest.start >= '0' && *rest.start <= '9';
    return count;
}

/* Notes and settings have far fewer numbers than the measurements beside them. The caller frees the result. */
static bool *find_data_sheets(const GPtrArray *sheets) {
    g_autofree size_t *digits = g_new(size_t, sheets->len);
    size_t most = 0;
    for (guint i = 0; i < sheets->len; i++) {
        digits[i] = count_digits(sheet_at(sheets, i)->text);
        most = MAX(most, digits[i]);
    }
    bool *has_data = g_new(bool, sheets->len);
    for (guint i = 0; i < sheets->len; i++)
        has_data[i] = digits[i] >= most / 10;
    return has_data;
}

static void warn_of_later_sheets(StnTable *table, const GPtrArray *sheets, const bool *has_data) {
    g_autoptr(GString) list = g_string_new(NULL);
    for (guint i = (guint)table->sheet + 1, place = 0; i < sheets->len; i++)
        if (has_data[i])
            append_to_list(list, place++, sheet_at(sheets, i)->name);
    if (list->len > 0)
        g_ptr_array_add(table->warnings, g_strdup_printf(_("This is the sheet “%s”; you can also choose %s."),
                                                         table->sheets[table->sheet], list->str));
}

/* The first with data that is a table. One that only needs an option is not passed over. */
static StnTable *read_first_table(const GPtrArray *sheets, const char *name, const StnTableOptions *options,
                                  GError **error) {
    g_autofree bool *has_data = find_data_sheets(sheets);
    g_autoptr(GError) first_cause = NULL;
    for (guint i = 0; i < sheets->len; i++) {
        if (!has_data[i])
            continue;
        g_autoptr(GError) cause = NULL;
        StnTable *table = read_sheet(sheets, i, name, options, &cause);
        if (table) {
            warn_of_later_sheets(table, sheets, has_data);
            return table;
        }
        if (cause->domain == STN_TABLE_ERROR) {
            g_propagate_error(error, g_steal_pointer(&cause));
            return NULL;
        }
        if (!first_cause)
            first_cause = g_steal_pointer(&cause);
    }
    g_propagate_error(error, g_steal_pointer(&first_cause));
    return NULL;
}

/* Takes the bytes. */
static StnTable *read_workbook(GBytes *zip, const char *name, const StnTableOptions *options, GError **error) {
    g_autoptr(GPtrArray) sheets = stn_workbook_read(zip, name, options, error);
    g_bytes_unref(zip);
    if (!sheets)
        return NULL;
    if (!options->sheet)
        return read_first_table(sheets, name, options, error);
    const int index = find_sheet(sheets, name, options->sheet, error);
    return index < 0 ? NULL : read_sheet(sheets, (guint)index, name, options, error);
}

static bool check_size(guint64 size, const char *name, GError **error) {
    return size <= STN_MAX_TABLE_BYTES ||
           stn_error_input(error, _("“%s” passes the limit of %d MB for a table."), name, STN_MAX_TABLE_MEGABYTES);
}

/* Takes the bytes. `options` may be NULL. */
static StnTable *read_bytes(GBytes *taken, const char *name, const StnTableOptions *options, GError **error) {
    static const StnTableOptions defaults = {0};
    g_autoptr(GBytes) bytes = taken;
    options = options ? options : &defaults;
    if (!check_format(bytes, name, error) || !check_size(g_bytes_get_size(bytes), name, error))
        return NULL;
    if (is_zip(bytes))
        return read_workbook(g_steal_pointer(&bytes), name, options, error);
    if (!options->sheet)
        return read_text_file(g_steal_pointer(&bytes), name, options, error);
    stn_error_input(error, _("“%s” is a text, not a workbook, so it has no sheets to choose from."), name);
    return NULL;
}

StnTable *stn_table_parse(GBytes *bytes, const char *shown_name, const StnTableOptions *options, GError **error) {
    g_autofree char *name = stn_error_file_name(shown_name);
    return read_bytes(g_bytes_ref(bytes), name, options, error);
}

static size_t size_limit(const char *start, size_t size) {
    return STN_MAX_TABLE_BYTES;
}

StnTable *stn_table_read(const char *path, const char *shown_name, const StnTableOptions *options, GError **error) {
    g_autofree char *name = stn_error_file_name(shown_name);
    GStatBuf file;
    if (g_stat(path, &file) == 0 && !check_size((guint64)file.st_size, name, error))
        return NULL;
    GBytes *bytes = stn_file_read(path, shown_name, size_limit, error);
    return bytes ? read_bytes(bytes, name, options, error) : NULL;
}
