/* The options of the fit command for how a file is read. */
#include "program.h"
#include "support/files.h"
#include "support/suite.h"

/* A swing of 0.5 rad for each row, with the row's number as minutes past 14:00 or as a day number. */
static void write_swing(const char *heading, bool as_days) {
    g_autoptr(GString) text = g_string_new(heading);
    for (int row = 0; row < 120; row++) {
        if (as_days)
            g_string_append_printf(text, "\n%.9f", 45747 + row / 1440.0);
        else
            g_string_append_printf(text, "\n%d:%02d", 14 + row / 60, row % 60);
        g_string_append_printf(text, ",%.4f", exp(-0.02 * row) * cos(0.5 * row));
    }
    stn_test_write_file("a.csv", text->str);
}

static void assert_omega(const char *options, double expected) {
    g_autofree char *arguments = g_strconcat("fit decay a.csv ", options, NULL);
    g_auto(StnOutcome) outcome = stn_program_run(arguments);
    const char *found = strstr(outcome.output, "\nomega=");
    ck_assert_msg(outcome.status == 0 && found, "%s", outcome.errors);
    stn_assert_near(g_ascii_strtod(found + strlen("\nomega="), NULL), expected, 0.01 * expected);
}

START_TEST(test_an_ambiguous_time_is_refused_until_it_has_a_unit) {
    write_swing("Time,x (m)", false);
    g_auto(StnOutcome) outcome = stn_program_run("fit decay a.csv");
    ck_assert_msg(outcome.status == 2 && strstr(outcome.errors, "may be hours and minutes"), "%s", outcome.errors);
    assert_omega("--unit time=min", 0.5 / 60);
    assert_omega("--unit time=s", 0.5);
}
END_TEST

START_TEST(test_clock_times_and_day_numbers_give_the_same_fit) {
    write_swing(_i == 0 ? "Time (hh:mm),x (m)" : "Time,x (m)", _i == 1);
    assert_omega("", 0.5 / 60);
}
END_TEST

START_TEST(test_a_column_is_named_in_the_chosen_encoding_with_its_quotes) {
    write_swing("Time (hh:mm),\xd3\xe3\xee\xeb \"A\" (m)", false);
    assert_omega("--encoding windows-1251 --columns '1,Угол \"A\"'", 0.5 / 60);
}
END_TEST

START_TEST(test_a_sheet_is_chosen) {
    g_autofree char *arguments =
        g_strdup_printf("fit decay '%s/table/workbooks/libreoffice.ods' --sheet Loads", g_getenv("STN_TEST_DATA"));
    g_auto(StnOutcome) outcome = stn_program_run(arguments);
    ck_assert_msg(strstr(outcome.output, "rows=7\n"), "%s", outcome.errors);
}
END_TEST

Suite *stn_test_suite(void) {
    TCase *cases = tcase_create("table options");
    stn_test_use_scratch_folder(cases);
    tcase_add_test(cases, test_an_ambiguous_time_is_refused_until_it_has_a_unit);
    tcase_add_loop_test(cases, test_clock_times_and_day_numbers_give_the_same_fit, 0, 2);
    tcase_add_test(cases, test_a_column_is_named_in_the_chosen_encoding_with_its_quotes);
    tcase_add_test(cases, test_a_sheet_is_chosen);
    return stn_suite_of("table options", cases);
}
