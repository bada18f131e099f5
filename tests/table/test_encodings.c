/* Short headings with a letter or two beyond ASCII, which are the hardest case for telling an encoding. */
#include "core/base.h"
#include "io/decode.h"
#include "support/suite.h"
#include "table/tables.h"

#define ROWS "\r\n0,5\t1\r\n1,5\t2\r\n"

static const char *const western[] = {
    "t (s)\ta (m/s²)",
    "t (ms)\tF (µN)",
    "Zeit (µs)\tHöhe (°)",
    "t\tGröße",
    "Tid (s)\tLäge",
    "t\tx – “rot” (€)",
    "Temps\tDurée de la mesure",
    "Tiempo (s)\tPosición (m)",
    "t\tx",
    "ÄÖÜ\tÉlongation",
    "Länge größer\tmäßig höher über Fläche während Drähte träge wären",
};

/* What iconv writes, and what the table is to say. */
static const struct {
    const char *mark, *written_as, *told_as;
} encodings[] = {
    {"", "UTF-8", "UTF-8"},
    {"\ufeff", "UTF-8", "UTF-8"},
    {"\ufeff", "UTF-16LE", "UTF-16LE"},
    {"\ufeff", "UTF-16BE", "UTF-16BE"},
    {"", "UTF-16LE", "UTF-16LE"},
    {"", "UTF-16BE", "UTF-16BE"},
    {"\ufeff", "UTF-32LE", "UTF-32LE"},
    {"\ufeff", "UTF-32BE", "UTF-32BE"},
    {"", "CP1252", "Windows-1252"},
};

static GBytes *encode(const char *text, const char *encoding) {
    gsize size = 0;
    char *data = g_convert(text, -1, encoding, "UTF-8", NULL, &size, NULL);
    ck_assert_ptr_nonnull(data);
    return g_bytes_new_take(data, size);
}

static StnTable *read_with_heading(const char *start, const char *heading, const char *written_as, const char *chosen) {
    g_autofree char *text = g_strconcat(start, heading, ROWS, NULL);
    g_autoptr(GBytes) bytes = encode(text, written_as);
    g_autoptr(GError) error = NULL;
    StnTable *table = stn_table_parse(bytes, "data", &(StnTableOptions){.encoding = chosen}, &error);
    ck_assert_msg(table, "%s in %s: %s", heading, written_as, error ? error->message : "");
    g_autofree char *read = g_strconcat(table->columns[0].heading, "\t", table->columns[1].heading, NULL);
    g_autofree char *values = stn_test_table_values(table);
    ck_assert_str_eq(read, heading);
    ck_assert_str_eq(values, "0.5 1; 1.5 2");
    return table;
}

START_TEST(test_each_encoding_of_the_manual_is_found) {
    for (size_t i = 0; i < STN_COUNT(western); i++) {
        g_autoptr(StnTable) table = read_with_heading(encodings[_i].mark, western[i], encodings[_i].written_as, NULL);
        if (!g_str_is_ascii(western[i]))
            ck_assert_str_eq(table->encoding, encodings[_i].told_as);
    }
}
END_TEST

START_TEST(test_a_japanese_logger_is_found) {
    g_autoptr(StnTable) table =
        read_with_heading("サンプリング間隔\r\n測定データ\r\n", "時間[s]\t摩擦力[N]", "CP932", NULL);
    ck_assert_str_eq(table->encoding, "Shift_JIS");
    ck_assert_str_eq(table->columns[1].unit, "N");
}
END_TEST

static const struct {
    const char *heading, *written_as, *chosen;
} others[] = {
    {"Čas (s)\tVýchylka", "CP1250", "windows-1250"},
    {"Время\tУгол", "CP1251", "cp1251"},
    {"时间\t位移", "GBK", "GB18030"},
    {"時間\t荷重", "CP932", "Shift_JIS"},
    {"t\tHöhe", "MACINTOSH", "Macintosh"},
    {"시간\t변위", "CP949", "Windows-949"},
    {"t\tHöhe", "UTF-16", "UTF-16"},
};

START_TEST(test_a_choice_settles_the_rest) {
    stn_table_unref(read_with_heading("", others[_i].heading, others[_i].written_as, others[_i].chosen));
}
END_TEST

START_TEST(test_an_unknown_encoding_is_refused) {
    g_autoptr(GBytes) bytes = encode("t\tx" ROWS, "UTF-8");
    g_autoptr(GError) error = NULL;
    ck_assert_ptr_null(stn_table_parse(bytes, "data", &(StnTableOptions){.encoding = "klingon"}, &error));
    ck_assert_msg(strstr(error->message, "no encoding “klingon”"), "%s", error->message);
}
END_TEST

START_TEST(test_the_last_letter_of_a_file_counts) {
    g_autoptr(GBytes) bytes = encode("title=Café", "CP1252");
    ck_assert_str_eq(stn_detect_encoding(bytes, G_MAXSIZE), "Windows-1252");
}
END_TEST

Suite *stn_test_suite(void) {
    TCase *cases = tcase_create("encodings");
    tcase_add_loop_test(cases, test_each_encoding_of_the_manual_is_found, 0, STN_COUNT(encodings));
    tcase_add_test(cases, test_a_japanese_logger_is_found);
    tcase_add_loop_test(cases, test_a_choice_settles_the_rest, 0, STN_COUNT(others));
    tcase_add_test(cases, test_an_unknown_encoding_is_refused);
    tcase_add_test(cases, test_the_last_letter_of_a_file_counts);
    return stn_suite_of("encodings", cases);
}
