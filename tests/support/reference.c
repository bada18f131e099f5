#include "support/reference.h"

#include "core/labs/registry.h"
#include "support/models.h"
#include "support/suite.h"

enum { CASE, PARAMETERS, RESULT, EXPECTED, TOLERANCE, SOURCE, COLUMN_COUNT };

/* Check's loop tests get only an index. */
static const StnLab *tested_lab;
static GStrv lines;

START_TEST(test_reference_row) {
    g_auto(GStrv) row = g_strsplit(lines[_i], "\t", COLUMN_COUNT);
    ck_assert_uint_eq(g_strv_length(row), COLUMN_COUNT);
    const int index = stn_lab_find_result(tested_lab, row[RESULT]);
    ck_assert_msg(index >= 0, "there is no result %s", row[RESULT]);
    g_autoptr(StnRun) run = stn_test_solve(tested_lab, row[PARAMETERS]);
    const StnResult result = run->results[index];
    const StnWord *words = tested_lab->results[index].words;

    if (!result.exists || words) {
        const char *word = result.exists ? words[(int)result.value].name : "none";
        ck_assert_msg(g_str_equal(word, row[EXPECTED]), "%s: %s is %s, not %s", row[CASE], row[RESULT], word,
                      row[EXPECTED]);
    } else {
        char *end = NULL;
        const double expected = g_ascii_strtod(row[EXPECTED], &end), tolerance = g_ascii_strtod(row[TOLERANCE], NULL);
        ck_assert_msg(*end == '\0' && fabs(result.value - expected) <= tolerance, "%s: %s is %.15g, not %s within %g",
                      row[CASE], row[RESULT], result.value, row[EXPECTED], tolerance);
    }
}
END_TEST

TCase *stn_test_reference_case(const StnLab *lab) {
    return stn_test_reference_table(lab, lab->name);
}

TCase *stn_test_reference_table(const StnLab *lab, const char *name) {
    g_autofree char *path = g_strdup_printf("%s/reference/%s.tsv", g_getenv("STN_TEST_DATA"), name);
    g_autofree char *text = NULL;
    if (!g_file_get_contents(path, &text, NULL, NULL))
        g_error("cannot read %s; STN_TEST_DATA must name the tests folder", path);
    tested_lab = lab;
    lines = g_strsplit(g_strchomp(text), "\n", -1);

    TCase *rows = tcase_create("reference");
    tcase_add_loop_test(rows, test_reference_row, 1, (int)g_strv_length(lines)); /* line 0 is the header */
    return rows;
}
