#include "io/table/text.h"

#include <glib/gi18n-lib.h>

#include "io/errors.h"
#include "io/table/rows.h"

/* A serial line adds a few control bytes to text. In other data they are about one in nine, or more. */
static bool is_binary(StnSlice text) {
    const size_t size = MIN(stn_slice_size(text), 1 << 16);
    size_t controls = 0;
    for (size_t i = 0; i < size; i++)
        controls += (guchar)text.start[i] < ' ' && !stn_is_one_of(text.start[i], "\t\n\r\f");
    return 25 * controls > size;
}

/* A logger that loses power leaves zeros. */
static StnSlice without_padding(StnSlice text) {
    const char *end = text.end;
    while (end > text.start && end[-1] == '\0')
        end--;
    return end > text.start ? (StnSlice){text.start, end} : text;
}

static void place_error(GError **error, const char *name, StnSlice text, const char *error_place) {
    if (!error || !error_place)
        return;
    StnLineReader lines = {.rest = text};
    StnTextLine line = {0};
    while (stn_line_reader_next(&lines, &line) && lines.rest.start <= error_place)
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

/* Such a table has no header, and a few long rows that each start with a word. */
static bool check_not_transposed(const StnTable *self, const char *name, GError **error) {
    enum { MOST_QUANTITIES = 8 };
    if (self->header_line > 0 || self->columns[0].count > 0 || self->row_count < 2 ||
        self->row_count > MOST_QUANTITIES || (size_t)self->column_count <= self->row_count + 1)
        return true;
    return stn_error_input(
        error, _("The values in “%s” run along its rows; transpose the table, so that each quantity is a column."),
        name);
}

StnTable *stn_table_from_text(GBytes *bytes, const char *name, const StnTableOptions *options, char known_separator,
                              GError **error) {
    const StnSlice text = without_padding(stn_slice_of_bytes(bytes));
    if (is_binary(text)) {
        stn_error_input(error, _("“%s” is binary or damaged, not text; export the data as CSV or text."), name);
        return NULL;
    }
    g_autoptr(StnTable) table = g_atomic_rc_box_new0(StnTable);
    table->skipped = g_array_new(FALSE, FALSE, sizeof(StnSkipped));
    table->warnings = g_ptr_array_new_with_free_func(g_free);
    StnTableOptions given = *options;
    given.separator = (char)(options->separator ? options->separator : known_separator);
    g_autofree StnDialect *dialect = g_new0(StnDialect, 1);
    const char *error_place = NULL;
    if (!stn_dialect_find(dialect, text, &given, &error_place, error) ||
        !stn_rows_read(table, text, dialect, &given, &error_place, error)) {
        place_error(error, name, text, error_place);
        return NULL;
    }
    table->separator = dialect->separator;
    table->decimal_mark = dialect->decimal_mark;
    if (!check_has_two_columns(table, text, name, options, error) || !check_not_transposed(table, name, error))
        return NULL;
    return g_steal_pointer(&table);
}
