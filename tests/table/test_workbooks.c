/* Workbooks and zip archives. workbooks/README.md says what is in those that real programs wrote. */
#include <locale.h>

#include "io/errors.h"
#include "support/suite.h"
#include "table/tables.h"
#include "table/zip.h"

#define XLSX(rows)                                                                                                     \
    "--xl/_rels/workbook.xml.rels\n<Relationships><Relationship Id='a' Type='/worksheet' Target='/xl/a.xml'/>"         \
    "<Relationship Id='b' Type='/sharedStrings' Target='b.xml'/></Relationships>\n"                                    \
    "--xl/workbook.xml\n<workbook><sheet name='A' id='a'/></workbook>\n"                                               \
    "--xl/b.xml\n<sst><si><t>時間</t><rPh><t>ジカン</t></rPh></si></sst>\n"                                       \
    "--xl/a.xml\n<worksheet>" rows "</worksheet>\n"
#define ODS(rows) "--content.xml\n<document><table name='A'>" rows "</table></document>\n"
#define TEXT_CELL(text) "<table-cell><p>" text "</p></table-cell>"

static StnTable *read_saved(const char *name, const char *sheet, GError **error) {
    g_autofree char *path = g_build_filename(g_getenv("STN_TEST_DATA"), "table", "workbooks", name, NULL);
    return stn_table_read(path, name, &(StnTableOptions){.sheet = sheet}, error);
}

static StnTable *read_zipped(const char *files, const char *sheet, GError **error) {
    g_autoptr(GBytes) zip = stn_test_zip(files, strlen(files));
    return stn_table_parse(zip, "data", &(StnTableOptions){.sheet = sheet}, error);
}

static void assert_table(const StnTable *table, const char *labels, const char *values) {
    ck_assert_ptr_nonnull(table);
    g_autofree char *read_labels = stn_test_table_labels(table), *read_values = stn_test_table_values(table);
    ck_assert_str_eq(read_labels, labels);
    ck_assert_str_eq(read_values, values);
}

static void assert_refused(const StnTable *table, const GError *error, const char *message) {
    ck_assert(!table && g_error_matches(error, STN_ERROR, STN_ERROR_INPUT));
    ck_assert_msg(strstr(error->message, message), "%s", error->message);
}

/* The last keeps no fractions of a second. */
static const char *const saved[] = {"xlsxwriter.xlsx",  "openpyxl.xlsx",   "gnumeric.xlsx",
                                    "libreoffice.xlsx", "libreoffice.ods", "gnumeric.ods"};

START_TEST(test_the_first_sheet_with_measurements_is_read) {
    g_autoptr(StnTable) table = read_saved(saved[_i], NULL, NULL);
    assert_table(table, "Column 1 | Time (s) | Cart \"A\" (m) | Date (s) | Elapsed (s) | Twice (m)",
                 "_ 0 1.234 0 0 2.468; _ 0.25 -2.25 0.25 0.25 -4.5; _ 0.5 0 0.5 0.5 0; _ 60 0 60 60 0; "
                 "_ 230400 3.5 230400 230400 7");
    ck_assert(table->header_line == 3 && table->last_line == 9 && table->sheet == 1 && !table->encoding);
    g_autofree char *sheets = g_strjoinv("|", table->sheets), *warnings = stn_test_table_warnings(table);
    ck_assert_str_eq(sheets, "Notes|Größe & \"Lauf\" 1|Loads");
    ck_assert_str_eq(warnings, "This is the sheet “Größe & \"Lauf\" 1”; you can also choose “Loads”.\n");
}
END_TEST

START_TEST(test_a_sheet_is_chosen_by_name_or_number) {
    g_autoptr(StnTable) table = read_saved(saved[_i], (const char *[]){"Loads", "LOADS", "3"}[_i % 3], NULL);
    assert_table(table, "Load (N) | Pull (N)", "2 2; 2 2; 2 2; 4 1.125; 6 1.875; 8.125 2.375; 10.125 3.125");
    ck_assert_uint_eq(table->warnings->len, 0);
}
END_TEST

static const char *const wrong_choices[][3] = {
    {"libreoffice.ods", "Lods", "no sheet “Lods” with anything in it; choose from “Notes”, "},
    {"libreoffice.ods", "Notes", "“libreoffice.ods: Notes” has no rows of numbers"},
    {"no-results.xlsx", NULL, "saved without their results"},
    {"README.md", "1", "is a text, not a workbook"},
};

START_TEST(test_a_sheet_with_no_table_is_refused) {
    g_autoptr(GError) error = NULL;
    g_autoptr(StnTable) table = read_saved(wrong_choices[_i][0], wrong_choices[_i][1], &error);
    assert_refused(table, error, wrong_choices[_i][2]);
}
END_TEST

#define PHONE                                                                                                          \
    "--meta/time.csv\nevent,a,b\nSTART,0.0,1700000000.125\nPAUSE,2.0,1700000002.125\n"                                 \
    "--Raw Data.csv\n\"t (s)\";\"x (m)\"\n0;1,5\n0,1;2\n--plot.png\n1,2\n--Läufe/Höhe.txt\nt\th\n0\t7.5\n1\t8\n"

START_TEST(test_a_phones_archive_is_read_in_any_locale) {
    setlocale(LC_CTYPE, "C.UTF-8");
    g_autoptr(GBytes) zip = stn_test_zip(PHONE, strlen(PHONE));
    setlocale(LC_CTYPE, "C");
    g_autoptr(StnTable) first = stn_table_parse(zip, "data", NULL, NULL);
    assert_table(first, "t (s) | x (m)", "0 1.5; 0.1 2");
    ck_assert_uint_eq(g_strv_length(first->sheets), 2);
    g_autoptr(StnTable) second = stn_table_parse(zip, "data", &(StnTableOptions){.sheet = "höhe"}, NULL);
    assert_table(second, "t | h", "0 7.5; 1 8");
}
END_TEST

static const char *const forms[][3] = {
    /* Cells with no address, a text with its pronunciation, and numbers that all look like thousands. */
    {XLSX("<row><c t='s'><v>0</v></c><c t='inlineStr'><is><t>x</t></is></c></row>"
          "<row><c><v>1.125</v></c><c><v>2.375</v></c></row>"),
     "時間 | x", "1.125 2.375"},
    {XLSX("<row><c><v>1</v></c><c t='b'><v>1</v></c><c><v>2</v></c></row>"), "Column 1 | Column 2 | Column 3", "1 _ 2"},
    /* Numbers that were pasted as text, and lines that were not split. */
    {ODS("<table-row>" TEXT_CELL("0,5") TEXT_CELL("1,25") "</table-row>"), "Column 1 | Column 2", "0.5 1.25"},
    {ODS("<table-row>" TEXT_CELL("\"t\",\"x\"") "</table-row><table-row>" TEXT_CELL("0.5,2") "</table-row>"), "t | x",
     "0.5 2"},
    /* LibreOffice fills a styled sheet with empty cells, and writes an error with the value 0. */
    {ODS("<table-row><table-cell value='1' number-columns-repeated='2'/><table-cell value-type='string' value='0'>"
         "<p>#DIV/0!</p></table-cell><table-cell number-columns-repeated='16381'/></table-row>"
         "<table-row number-rows-repeated='1048575'><table-cell number-columns-repeated='16384'/></table-row>"),
     "Column 1 | Column 2 | Column 3", "1 1 _"},
};

START_TEST(test_rarer_forms) {
    g_autoptr(StnTable) table = read_zipped(forms[_i][0], NULL, NULL);
    assert_table(table, forms[_i][1], forms[_i][2]);
}
END_TEST

static const char *const refusals[][2] = {
    {"--photo.jpg\nx\n", "no CSV or text file"},
    {ODS(""), "is empty"},
    {ODS("<table-row>"), "is damaged"},
    {"--xl/workbook.xml\n<workbook/>", "is damaged"},
    {XLSX("<row><c t='s'><v>7</v></c></row>"), "is damaged"},
    {XLSX("<row r='2'><c><v>7</v></c></row><row r='1'><c><v>7</v></c></row>"), "is damaged"},
    {"--content.xml\n<!DOCTYPE a [<!ENTITY b '1 2'>]><table><table-row>" TEXT_CELL("&b;") "</table-row></table>",
     "is damaged"},
    {XLSX("<row><c r='A1'><v>1</v></c><c r='XFD1'><v>2</v></c></row>"), "limited to 1000 columns"},
    {XLSX("<row r='999999999'><c><v>1</v></c></row>"), "passes the limit of 256 MB"},
    {ODS("<table-row number-rows-repeated='1000000'><table-cell value='1.5' "
         "number-columns-repeated='900'/></table-row>"),
     "passes the limit of 256 MB"},
};

START_TEST(test_refusals_name_the_cause) {
    g_autoptr(GError) error = NULL;
    g_autoptr(StnTable) table = read_zipped(refusals[_i][0], NULL, &error);
    assert_refused(table, error, refusals[_i][1]);
}
END_TEST

START_TEST(test_the_size_is_counted_after_unpacking) {
    g_autofree char *files = g_strnfill(STN_MAX_TABLE_BYTES + 100, '1');
    memcpy(files, "--a.csv\n1", sizeof "--a.csv\n");
    g_autoptr(GBytes) zip = stn_test_zip(files, STN_MAX_TABLE_BYTES + 100);
    g_clear_pointer(&files, g_free);
    g_autoptr(GError) error = NULL;
    g_autoptr(StnTable) table = stn_table_parse(zip, "data", NULL, &error);
    assert_refused(table, error, "Once unpacked, “data” passes the limit of 256 MB");
}
END_TEST

static bool cancel(double share, void *data) {
    return false;
}

START_TEST(test_unpacking_can_be_cancelled) {
    g_autoptr(GBytes) zip = stn_test_zip(ODS(""), strlen(ODS("")));
    g_autoptr(GError) error = NULL;
    ck_assert_ptr_null(stn_table_parse(zip, "data", &(StnTableOptions){.progress = cancel}, &error));
    ck_assert(g_error_matches(error, STN_TABLE_ERROR, STN_TABLE_ERROR_CANCELLED));
}
END_TEST

Suite *stn_test_suite(void) {
    TCase *cases = tcase_create("workbooks");
    tcase_add_loop_test(cases, test_the_first_sheet_with_measurements_is_read, 0, STN_COUNT(saved) - 1);
    tcase_add_loop_test(cases, test_a_sheet_is_chosen_by_name_or_number, 0, STN_COUNT(saved));
    tcase_add_loop_test(cases, test_a_sheet_with_no_table_is_refused, 0, STN_COUNT(wrong_choices));
    tcase_add_test(cases, test_a_phones_archive_is_read_in_any_locale);
    tcase_add_loop_test(cases, test_rarer_forms, 0, STN_COUNT(forms));
    tcase_add_loop_test(cases, test_refusals_name_the_cause, 0, STN_COUNT(refusals));
    tcase_add_test(cases, test_the_size_is_counted_after_unpacking);
    tcase_add_test(cases, test_unpacking_can_be_cancelled);
    return stn_suite_of("workbooks", cases);
}
