/* A workbook or a zip archive. Checksums would stop nearly every change to a zip file, so an input that starts with
 * "--" is its files as plain text, and is packed here. */
#include "io/table/workbook/workbook.h"
#include "fuzz/target.h"
#include "table/zip.h"

enum { LARGEST_READ = 100000 }; /* bytes of a sheet; a few repeated rows can make one that takes seconds */

static void check_table(GBytes *zip, const char *sheet) {
    GError *error = NULL;
    g_autoptr(StnTable) table = stn_table_parse(zip, "input", &(StnTableOptions){.sheet = sheet}, &error);
    if (!stn_fuzz_check_outcome(table != NULL, &error))
        return;
    g_assert_true(table->sheets && (guint)table->sheet < g_strv_length(table->sheets));
    g_assert_true(!sheet || g_str_equal(table->sheets[table->sheet], sheet));
    for (int i = 0; i < table->column_count; i++)
        stn_fuzz_check_line(table->columns[i].label);
    for (guint i = 0; i < table->warnings->len; i++)
        stn_fuzz_check_line(table->warnings->pdata[i]);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const bool plain = size >= 2 && memcmp(data, "--", 2) == 0;
    g_autoptr(GBytes) zip = plain ? stn_test_zip((const char *)data, size) : g_bytes_new_static(data, size);
    GError *error = NULL;
    g_autoptr(GPtrArray) sheets = stn_workbook_read(zip, "input", &(StnTableOptions){0}, &error);
    if (!stn_fuzz_check_outcome(sheets != NULL, &error))
        return 0;
    bool readable = memcmp(g_bytes_get_data(zip, NULL), "PK\3\4", 4) == 0;
    for (guint i = 0; i < sheets->len; i++) {
        const StnWorksheet *sheet = sheets->pdata[i];
        gsize length = 0;
        const char *text = g_bytes_get_data(sheet->text, &length);
        stn_fuzz_check_line(sheet->name);
        g_assert_true(!sheet->from_cells || g_utf8_validate_len(text, length, NULL));
        readable = readable && length <= LARGEST_READ;
    }
    if (readable)
        check_table(zip, size % 2 == 0 ? NULL : ((const StnWorksheet *)sheets->pdata[sheets->len - 1])->name);
    return 0;
}
