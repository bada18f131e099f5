/* A table of measurements. An input that starts with one of the control bytes 1 to 17 chooses options by it. */
#include "fuzz/target.h"
#include "io/fit/guess.h"

static StnTable *parse(const void *data, size_t size, const StnTableOptions *options) {
    GError *error = NULL;
    g_autoptr(GBytes) bytes = g_bytes_new_static(data, size);
    StnTable *table = stn_table_parse(bytes, "input", options, &error);
    stn_fuzz_check_outcome(table != NULL, &error);
    return table;
}

static void check_column(const StnTable *table, int index) {
    const StnColumn *column = &table->columns[index];
    const char *const texts[] = {column->heading, column->name, column->unit, column->run, column->label};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
        stn_fuzz_check_line(texts[i]);
    if (column->ambiguity)
        stn_fuzz_check_line(column->ambiguity);
    g_assert_cmpstr(column->label, !=, "");
    size_t count = 0;
    for (size_t row = 0; row < table->row_count; row++) {
        g_assert_false(isinf(column->values[row]));
        count += !isnan(column->values[row]);
    }
    g_assert_cmpuint(count, ==, column->count);
}

static void check_report(const StnTable *table) {
    g_assert_true(table->header_line < table->first_line && table->first_line <= table->last_line);
    size_t last = 0;
    for (guint i = 0; i < table->skipped->len; i++) {
        const StnSkipped *lines = &g_array_index(table->skipped, StnSkipped, i);
        g_assert_true(last < lines->first && lines->first <= lines->last);
        g_assert_false(lines->first <= table->header_line && table->header_line <= lines->last);
        last = lines->last;
    }
    for (guint i = 0; i < table->warnings->len; i++)
        stn_fuzz_check_line(table->warnings->pdata[i]);
}

static void check_choices(const StnTable *table, const StnFitKind *kind) {
    const StnColumnChoice choice = stn_columns_guess(kind, table);
    int x = choice.columns[STN_ABSCISSA], y = choice.columns[STN_ORDINATE];
    g_assert_true(x != y && table->columns[x].count > 0 && table->columns[y].count > 0);
    for (int role = STN_ORDINATE + 1; role < kind->role_count; role++)
        g_assert_true(choice.columns[role] != x && choice.columns[role] != y);
    GError *error = NULL;
    g_autofree char *names = g_strconcat(table->columns[x].name, ",", table->columns[y].heading, NULL);
    stn_fuzz_check_outcome(stn_table_find_columns(table, names, &x, &y, &error), &error);
}

/* As plain CSV, with the number of each row first. */
static void check_reads_back(const StnTable *table) {
    g_autoptr(GString) text = g_string_new(NULL);
    for (size_t row = 0; row < table->row_count; row++) {
        g_string_append_printf(text, "%zu.0", row);
        for (int i = 0; i < table->column_count; i++) {
            char number[G_ASCII_DTOSTR_BUF_SIZE];
            if (table->columns[i].count > 0)
                g_string_append_printf(text, ",%s",
                                       g_ascii_dtostr(number, sizeof number, table->columns[i].values[row]));
        }
        g_string_append_c(text, '\n');
    }
    g_autoptr(StnTable) again = parse(text->str, text->len, NULL);
    g_assert_true(again && again->row_count == table->row_count && again->warnings->len == 0);
    const StnColumn *copy = &again->columns[1];
    for (int i = 0; i < table->column_count; i++)
        if (table->columns[i].count > 0)
            g_assert_true(memcmp(copy++->values, table->columns[i].values, table->row_count * sizeof(double)) == 0);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const int choice = size > 0 && data[0] < 18 ? data[0] : 0;
    const StnTableOptions options = {.separator = ("\0" STN_TABLE_SEPARATORS)[choice % 6],
                                     .decimal_mark = "\0.,"[choice / 6]};
    g_autoptr(StnTable) table = choice > 0 ? parse(data + 1, size - 1, &options) : parse(data, size, NULL);
    if (!table)
        return 0;
    for (int i = 0; i < table->column_count; i++)
        check_column(table, i);
    check_report(table);
    check_choices(table, stn_fit_kind_at((int)(size % (size_t)stn_fit_kind_count())));
    check_reads_back(table);
    return 0;
}
