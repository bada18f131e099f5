/* Exact numbers, the report, refusals and long files. */
#include <unistd.h>

#include "io/errors.h"
#include "support/files.h"
#include "support/suite.h"
#include "table/tables.h"

START_TEST(test_line_noise_and_padding_are_passed_over) {
    static const char log[] = "\x81\xfe\0 booting the board\ntime,angle\n0.25,1.5\n0.5,2.5\n0.75,3.5\n\0\0\0\0\0\0";
    g_autoptr(GBytes) bytes = g_bytes_new_static(log, sizeof log);
    g_autoptr(StnTable) table = stn_table_parse(bytes, "data", NULL, NULL);
    ck_assert_ptr_nonnull(table);
    g_autofree char *values = stn_test_table_values(table);
    ck_assert_str_eq(values, "0.25 1.5; 0.5 2.5; 0.75 3.5");
}
END_TEST

/* The C library is the second route. The digits and the exponents span both ways of converting. */
START_TEST(test_numbers_are_correctly_rounded) {
    enum { ROWS = 20000 };
    static const char *const hard[] = {"9007199254740993.0",
                                       "2.2250738585072011e-308",
                                       "4.9e-324",
                                       "1.0e23",
                                       "9007199254740993.001",
                                       "9007199254740992.999",
                                       "1.7976931348623157e308",
                                       "0.500000000000000166533453693773481063544750213623046875"};
    g_autoptr(GRand) random = g_rand_new_with_seed(7);
    g_autoptr(GString) text = g_string_new(NULL);
    g_autofree double *expected = g_new(double, ROWS);
    for (size_t row = 0; row < ROWS; row++) {
        g_autoptr(GString) number = g_string_new(row < STN_COUNT(hard) ? hard[row] : NULL);
        if (number->len == 0) {
            for (int digits = g_rand_int_range(random, 1, 24); digits > 0; digits--)
                g_string_append_c(number, (char)g_rand_int_range(random, '0', '9' + 1));
            g_string_insert_c(number, g_rand_int_range(random, 0, (int)number->len), '.');
            g_string_append_printf(number, "e%d", g_rand_int_range(random, -30, 30));
        }
        expected[row] = g_ascii_strtod(number->str, NULL);
        g_string_append_printf(text, "%zu;-%s\n", row, _i == 0 ? number->str : g_strdelimit(number->str, ".", ','));
    }
    g_autoptr(StnTable) table = stn_test_table(text->str, NULL);
    ck_assert_uint_eq(table->columns[1].count, ROWS);
    size_t wrong = 0;
    for (size_t row = 0; row < ROWS; row++)
        wrong += table->columns[1].values[row] != -expected[row];
    ck_assert_uint_eq(wrong, 0);
}
END_TEST

START_TEST(test_the_report) {
    g_autoptr(StnTable) table = stn_test_table("Title\nby nobody\n\nt;x\n-----\n0;1,5\n# pause\n1;2,5\nEnd\n\n", NULL);
    ck_assert(table->separator == ';' && table->decimal_mark == ',');
    ck_assert(table->header_line == 4 && table->first_line == 6 && table->last_line == 8);
    g_autoptr(GString) skipped = g_string_new(NULL);
    for (guint i = 0; i < table->skipped->len; i++) {
        const StnSkipped *lines = &g_array_index(table->skipped, StnSkipped, i);
        g_string_append_printf(skipped, "%zu-%zu %s; ", lines->first, lines->last, lines->reason);
    }
    ck_assert_str_eq(skipped->str, "1-2 text above the table; 5-5 dividing line; 7-7 comment; 9-9 no numbers; ");
    ck_assert_uint_eq(table->skipped_count, 5);
}
END_TEST

#define BYTES(text) text, sizeof(text) - 1

static const struct {
    const char *bytes;
    size_t size;
    const char *message;
} refusals[] = {
    {BYTES(""), "“data” is empty."},
    {BYTES("\xef\xbb\xbf \r\n\n"), "“data” is empty."},
    {BYTES("t,x\n"), "has no rows of numbers"},
    {BYTES("x\n1.5\n2.5\n"), "only one column of numbers"},
    {BYTES("t,x\n0.5,\n1.5,\n"), "only one column of numbers"},
    {BYTES("PK\3\4\24\0"), "is damaged or incomplete"},
    {BYTES("Load (N),2,4,6,8\nPull (N),0.6,1.2,1.8,2.4\n"), "transpose the table"},
    {BYTES("<?xml version=\"1.0\"?>\n<cassylab version=\"2\">"), "in CASSY Lab choose Save As"},
    {BYTES("<?xml version=\"1.0\"?>\n<object class=\"org.opensourcephysics.cabrillo\">"), "Export → Data File"},
    {BYTES("\xd0\xcf\x11\xe0\xa1\xb1"), "Save As and the type .xlsx"},
    {BYTES("\x1f\x8b\10\0"), "unpack it"},
    {BYTES("<?xml version=\"1.0\"?>\n<a>1 2</a>"), "export its data"},
    {BYTES("\x89PNG\r\n\x1a\n\0\0\0\rIHDR"), "is binary"},
    {BYTES("\0\0\0\0"), "is binary"},
};

START_TEST(test_refusals_name_the_cause) {
    g_autoptr(GError) error = stn_test_table_refusal(refusals[_i].bytes, refusals[_i].size);
    ck_assert(g_error_matches(error, STN_ERROR, STN_ERROR_INPUT));
    ck_assert_msg(strstr(error->message, refusals[_i].message), "%s", error->message);
}
END_TEST

START_TEST(test_a_wrong_choice_is_named_as_the_cause) {
    g_autoptr(GBytes) bytes = g_bytes_new_static(BYTES("0.5,1\n1.5,2\n"));
    g_autoptr(GError) error = NULL;
    ck_assert_ptr_null(stn_table_parse(bytes, "data", &(StnTableOptions){.separator = '\t'}, &error));
    ck_assert_msg(strstr(error->message, "chosen separator"), "%s", error->message);
}
END_TEST

static const struct {
    const char *text, *place;
    StnTableErrorCode code;
    StnTableOptions choice;
    const char *values;
} ambiguous[] = {
    {"t\tx\n1\t1,234\n2\t2,345\n", "line 2", STN_TABLE_ERROR_DECIMAL_MARK, {.decimal_mark = ','}, "1 1.234; 2 2.345"},
    {"t,x\n1,\"1,234\"\n", "line 2", STN_TABLE_ERROR_DECIMAL_MARK, {.decimal_mark = '.'}, "1 1234"},
    {"980;1\r\n1.020;2\r\n", "line 2", STN_TABLE_ERROR_DECIMAL_MARK, {.decimal_mark = ','}, "980 1; 1020 2"},
    {"2.000;100\n2.050;97\n", "line 1", STN_TABLE_ERROR_DECIMAL_MARK, {.decimal_mark = ','}, "2000 100; 2050 97"},
    {"1.000\t2.345\n1.033\t2\n", "line 1", STN_TABLE_ERROR_DECIMAL_MARK, {.decimal_mark = '.'}, "1 2.345; 1.033 2"},
    {"0,5, 1,5\n1,5, 2,5\n", "line 1", STN_TABLE_ERROR_SEPARATOR, {.separator = ' '}, "0.5 1.5; 1.5 2.5"},
    {"1,50\n2,05\n", "line 2", STN_TABLE_ERROR_SEPARATOR, {.separator = ','}, "1 50; 2 5"},
    {"t,x\n0,1,2,5\n", "line 1", STN_TABLE_ERROR_SEPARATOR, {.separator = ','}, "0 1 2 5"},
};

START_TEST(test_an_option_settles_what_is_ambiguous) {
    g_autoptr(GError) error = stn_test_table_refusal(ambiguous[_i].text, strlen(ambiguous[_i].text));
    ck_assert_msg(g_error_matches(error, STN_TABLE_ERROR, ambiguous[_i].code) &&
                      strstr(error->message, ambiguous[_i].place),
                  "%s", error->message);
    g_autoptr(StnTable) table = stn_test_table(ambiguous[_i].text, &ambiguous[_i].choice);
    g_autofree char *values = stn_test_table_values(table);
    ck_assert_str_eq(values, ambiguous[_i].values);
}
END_TEST

static GString *repeated(const char *text, int count) {
    GString *all = g_string_new(NULL);
    for (int i = 0; i < count; i++)
        g_string_append(all, text);
    return all;
}

START_TEST(test_limits) {
    g_autoptr(GString) widest = g_string_append(repeated("1,", STN_MAX_TABLE_COLUMNS - 1), "1\n");
    g_autoptr(StnTable) table = stn_test_table(widest->str, NULL);
    ck_assert_int_eq(table->column_count, STN_MAX_TABLE_COLUMNS);
    g_autoptr(GString) too_wide = repeated("1,", 3 * STN_MAX_TABLE_COLUMNS);
    g_autoptr(GError) wide = stn_test_table_refusal(too_wide->str, too_wide->len);
    ck_assert_str_eq(wide->message, "“data”, line 1: A table is limited to 1000 columns.");

    g_autoptr(GString) sparse = repeated("1,2\n", STN_MAX_TABLE_CELLS / STN_MAX_TABLE_COLUMNS + 1);
    g_string_prepend(sparse, g_strdelimit(widest->str, "1", 'x'));
    g_autoptr(GError) many = stn_test_table_refusal(sparse->str, sparse->len);
    ck_assert_str_eq(many->message, "“data”, line 30002: A table is limited to 30 million cells.");
}
END_TEST

START_TEST(test_files) {
    stn_test_write_file("a.csv", "t,x\n0.5,1\n");
    g_autoptr(StnTable) table = stn_table_read("a.csv", "a", NULL, NULL);
    ck_assert(table && table->row_count == 1);
    g_autoptr(GError) missing = NULL, large = NULL;
    ck_assert_ptr_null(stn_table_read("b.csv", "b", NULL, &missing));
    ck_assert_str_eq(missing->message, "Cannot read “b”: No such file or directory.");
    ck_assert_int_eq(truncate("a.csv", STN_MAX_TABLE_MEGABYTES * 1000000L + 1), 0);
    ck_assert_ptr_null(stn_table_read("a.csv", "a", NULL, &large));
    ck_assert_str_eq(large->message, "“a” passes the limit of 256 MB for a table.");
}
END_TEST

/* The first decimals come long after the lines that are all looked at. */
START_TEST(test_the_whole_file_decides_the_decimal_mark) {
    g_autoptr(GString) text = repeated("1\t0\n", 20000), late = repeated("2\t0,25\n", 500);
    g_autoptr(StnTable) table = stn_test_table(g_string_append(text, late->str)->str, NULL);
    ck_assert(table->columns[1].count == 20500 && table->columns[1].values[20499] == 0.25);
}
END_TEST

START_TEST(test_the_report_of_a_bad_file_stays_short) {
    g_autoptr(GString) text = repeated("1.5,2\n1.5,2\nno\n", 3000);
    g_autoptr(StnTable) table = stn_test_table(text->str, NULL);
    g_autofree char *warnings = stn_test_table_warnings(table);
    ck_assert_str_eq(warnings, "Line 3 and 2999 more: The text “no” among the rows is left out.\n");
    ck_assert(table->skipped_count == 3000 && table->skipped->len <= 50);
}
END_TEST

static bool stop_half_way(double share, void *last_share) {
    ck_assert(share >= *(double *)last_share && share < 1);
    *(double *)last_share = share;
    return share < 0.5;
}

START_TEST(test_progress_rises_and_can_cancel) {
    g_autoptr(GBytes) bytes = g_string_free_to_bytes(repeated("0.123456789012,1.234567890123\n", 40000));
    g_autoptr(GError) error = NULL;
    double share = 0;
    ck_assert_ptr_null(
        stn_table_parse(bytes, "data", &(StnTableOptions){.progress = stop_half_way, .data = &share}, &error));
    ck_assert(g_error_matches(error, STN_TABLE_ERROR, STN_TABLE_ERROR_CANCELLED));
    ck_assert(share >= 0.5 && share < 0.8);
}
END_TEST

Suite *stn_test_suite(void) {
    TCase *cases = tcase_create("table");
    stn_test_use_scratch_folder(cases);
    tcase_add_test(cases, test_line_noise_and_padding_are_passed_over);
    tcase_add_loop_test(cases, test_numbers_are_correctly_rounded, 0, 2);
    tcase_add_test(cases, test_the_report);
    tcase_add_loop_test(cases, test_refusals_name_the_cause, 0, STN_COUNT(refusals));
    tcase_add_test(cases, test_a_wrong_choice_is_named_as_the_cause);
    tcase_add_loop_test(cases, test_an_option_settles_what_is_ambiguous, 0, STN_COUNT(ambiguous));
    tcase_add_test(cases, test_limits);
    tcase_add_test(cases, test_files);
    tcase_add_test(cases, test_the_whole_file_decides_the_decimal_mark);
    tcase_add_test(cases, test_the_report_of_a_bad_file_stays_short);
    tcase_add_test(cases, test_progress_rises_and_can_cancel);
    return stn_suite_of("table", cases);
}
