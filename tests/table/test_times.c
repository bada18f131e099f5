/* Dates, times of day, and a time that starts again. The expected seconds are counted on a calendar. */
#include "core/base.h"
#include "support/suite.h"
#include "table/tables.h"

/* A column beside a column of ones, with each separator in turn. The cells have a bar between them. */
static StnTable *read_column(const char *heading, const char *cells, int separator) {
    static const char *const formats[] = {"\t1.5\n", ";1,5\n", ",1.5\n"};
    g_auto(GStrv) each = g_strsplit(cells, "|", -1);
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text, "%s%cx (m)\n", heading, formats[separator][0]);
    for (char **cell = each; *cell; cell++) {
        const char *quote = strchr(*cell, formats[separator][0]) ? "\"" : "";
        g_string_append_printf(text, "%s%s%s%s", quote, *cell, quote, formats[separator]);
    }
    StnTable *table = stn_test_table(text->str, NULL);
    ck_assert_msg(table->warnings->len == 0 && table->column_count == 2, "%s", text->str);
    return table;
}

static const struct {
    const char *heading, *cells;
    double seconds; /* from the first cell to the last */
} spans[] = {
    /* From 17:00 on Friday 28 March to 9:00 on Monday. */
    {"Time", "2025-03-28 17:00:00|2025-03-31 09:00:00", 230400},
    {"Time", "2025-03-28T17:00|2025-03-31T09:00", 230400},
    {"Time", "2025/03/28 17:00|2025/03/31 9:00", 230400},
    {"Time", "28.03.2025 17:00|31.03.2025 09:00", 230400},
    {"Time", "28. 3. 2025, 17:00|31. 3. 2025, 9:00", 230400},
    {"Time", "28/03/25 17:00|31/03/25 09:00", 230400},
    {"Time", "3/28/2025 5:00 PM|3/31/2025 9:00 a.m.", 230400},
    {"Time", "28-Mar-2025 17:00:00.000|31-MAR-25 09:00:00.000", 230400},
    {"Time", "March 28th, 2025 at 5:00pm|March 31st, 2025 at 9:00am", 230400},
    {"Time", "Fri Mar 28 17:00:00 2025|Mon Mar 31 09:00:00 2025", 230400},
    {"Time", "Fri, 28 Mar 2025 17:00:00 GMT|Mon, 31 Mar 2025 09:00:00 GMT", 230400},
    {"Time", "28\u00a0Mar\u00a02025 5:00\u202fPM|31\u00a0Mar\u00a02025 9:00\u202fAM", 230400},
    {"Zeit", "28. März 2025 17:00|31. Mrz. 2025 09:00", 230400},
    {"Time", "2025年3月28日 17:00|2025年3月31日 9:00", 230400},
    /* Summer time began on that Sunday. */
    {"Time", "2025-03-28 17:00:00.000 UTC+01:00|2025-03-31 09:00:00.000 UTC+02:00", 226800},
    {"Time", "2025-03-28T17:00:00-0330|2025-03-31T09:00:00Z", 217800},
    /* A leap day, a new year and dates alone. */
    {"Time", "2024-02-28T23:59:59.9Z|2024-03-01T00:00:00.1Z", 86400.2},
    {"Time", "31.12.99 23:59:59,5|01.01.00 00:00:00,0", 0.5},
    {"Date", "2025-01-01|2025-02-01", 31 * 86400},
    {"Time", "2025-03-31 23:00|2025-04-01|2025-04-01 01:00", 7200},
    /* The column settles the order: by a day above 12, by a night, or because it does not matter. */
    {"Time", "01/04/2025 12:00|04/04/2025 12:00|13/04/2025 12:00", 12 * 86400},
    {"Time", "03/04/2025 23:00|04/04/2025 01:00|07/04/2025 01:00", 3 * 86400 + 7200},
    {"Time", "04/03/2025 23:00|04/04/2025 01:00|04/07/2025 01:00", 3 * 86400 + 7200},
    {"Time", "25/03/04 23:00|25/03/05 01:00", 7200},
    {"Time", "3/4/2024 11:59:59 AM|3/4/2024 12:00:01 PM", 2},
    /* A clock with no date goes round. */
    {"Time", "23:59:59.5|00:00:00.25", 0.75},
    {"Time", "21:00:00|03:00:00", 21600},
    {"Time", "12:59:59,5|1:00:00,0", 0.5},
    {"Time", "59:59.9|00:00.1", 0.2},
    {"Time", "10:00:00:100|10:00:00:050", -0.05},
    {"Time", "0:00:00|100:00:00", 360000},
    /* Two fields. */
    {"Time (hh:mm)", "14:00|14:01", 60},
    {"TIME HH:MM", "14:00|14:01", 60},
    {"Uhrzeit", "14:00|14:01", 60},
    {"t / h", "0:00|1:30", 5400},
    {"Time", "23:59|00:01", 120},
    {"Time [mm:ss]", "14:00|14:01", 1},
    {"Time (min)", "0:58|1:02", 4},
    {"Time", "23:59|24:01", 2},
    {"Time", "59:58|1:00:02", 4},
};

START_TEST(test_times_become_seconds_since_the_first) {
    for (int separator = 0; separator < 3; separator++) {
        g_autoptr(StnTable) table = read_column(spans[_i].heading, spans[_i].cells, separator);
        const StnColumn *time = &table->columns[0];
        ck_assert_msg(time->clock && !time->ambiguity && time->count == table->row_count, "%s", spans[_i].cells);
        ck_assert_str_eq(time->unit, "s");
        ck_assert_double_eq(time->values[0], 0);
        ck_assert_double_eq(time->values[table->row_count - 1], spans[_i].seconds);
    }
}
END_TEST

static const struct {
    const char *cells, *unit, *message;
} ambiguous[] = {
    {"14:00|14:01", "", "Line 2: “14:00” may be hours and minutes"},
    {"45747.123456|45757.654321", "", "The numbers under “Time” may be seconds"},
    {"04/04/2025 17:00|07/04/2025 09:00", "s", "Line 3: Nothing shows which is the day"},
    {"01/01/2025|01/02/2025|01/03/2025", "s", "Line 3: Nothing shows which is the day"},
    {"13/01/2025 10:00|01/14/2025 10:00", "s", "Line 3: Nothing shows which is the day"},
};

START_TEST(test_what_nothing_settles_is_marked) {
    g_autoptr(StnTable) table = read_column("Time", ambiguous[_i].cells, 0);
    const StnColumn *time = &table->columns[0];
    ck_assert(time->ambiguity && g_str_has_prefix(time->ambiguity, ambiguous[_i].message));
    ck_assert_str_eq(time->unit, ambiguous[_i].unit);
}
END_TEST

static const char *const dates_apart[][2] = {
    {"Date,Time,x\n2025-03-28,17:00,1.5\n2025-03-31,09:00,2\n", "_ 0 1.5; _ 230400 2"},
    {"Zeit;Datum;x\n17:00:00;28.3.2025;1,5\n09:00:00;31.3.2025;2\n", "0 _ 1.5; 230400 _ 2"},
    {"2025-03-28 17:00:00 1.5\n2025-03-31 09:00:00 2\n", "_ 0 1.5; _ 230400 2"},
    {"Date,t,x\n2025-03-28,0,1.5\n2025-03-28,1,2\n", "_ 0 1.5; _ 1 2"},
};

START_TEST(test_a_column_of_dates_goes_with_the_times_beside_it) {
    g_autoptr(StnTable) table = stn_test_table(dates_apart[_i][0], NULL);
    g_autofree char *values = stn_test_table_values(table);
    ck_assert_str_eq(values, dates_apart[_i][1]);
}
END_TEST

static const char *const day_numbers[][3] = {
    {"Date and Time", "45747.5|45750.25", "d"},
    {"DATUM", "45747|45748", "d"},
    {"Timestamp", "45747.5|45747.5001", "d"},
    {"Time", "45747.99995370|45750.04162037", "d"},
    {"Time", "45747.5|45757.5", ""},
    {"Time (ms)", "45747.5|45747.75", "ms"},
    {"Date", "0.5|1.5", ""},
    {"Load", "45747.5|45747.75", ""},
};

START_TEST(test_day_numbers_are_in_days) {
    g_autoptr(StnTable) table = read_column(day_numbers[_i][0], day_numbers[_i][1], 0);
    ck_assert_str_eq(table->columns[0].unit, day_numbers[_i][2]);
}
END_TEST

/* Twenty rows a second, from 0.35 s past a tick. In the second case the logger stalls for half a second. */
START_TEST(test_rows_between_whole_seconds_are_spread_if_they_come_steadily) {
    g_autoptr(GString) text = g_string_new("Time,x\n");
    for (int row = 0; row < 150; row++)
        g_string_append_printf(text, "10:00:%02d,1.5\n", (row + 7 + (_i == 1 && row > 70 ? 10 : 0)) / 20);
    g_autoptr(StnTable) table = stn_test_table(text->str, NULL);
    ck_assert_double_eq_tol(table->columns[0].values[149], _i == 0 ? 7.45 : 8, 1e-12);
    ck_assert_uint_eq(table->warnings->len, _i == 0);
}
END_TEST

/* Runs of 12 and of 15 rows, whose second column is the run's number. */
static StnTable *read_two_runs(const char *header, double step) {
    g_autoptr(GString) text = g_string_new(header);
    for (int row = 0; row < 27; row++)
        g_string_append_printf(text, "%g,%d\n", step * (row < 12 ? row : row - 12), row < 12 ? 1 : 2);
    return stn_test_table(text->str, NULL);
}

START_TEST(test_a_time_that_starts_again_starts_a_run) {
    g_autoptr(StnTable) table = read_two_runs(_i == 0 ? "Time,x\n" : "", _i == 0 ? 10 : 0.5);
    ck_assert(table->column_count == 4 && table->row_count == 15 && table->warnings->len == 0);
    ck_assert(table->columns[1].count == 12 && table->columns[1].values[11] == 1);
    ck_assert(table->columns[3].count == 15 && table->columns[3].values[0] == 2);
    ck_assert_str_eq(table->columns[1].run, "Run 1");
    ck_assert_str_eq(table->columns[2].run, "Run 2");
}
END_TEST

START_TEST(test_a_load_or_a_count_that_starts_again_does_not) {
    g_autoptr(StnTable) table = read_two_runs(_i == 0 ? "Load (N),F (N)\n" : "", _i == 0 ? 0.5 : 1);
    ck_assert(table->column_count == 2 && table->row_count == 27);
}
END_TEST

Suite *stn_test_suite(void) {
    TCase *cases = tcase_create("times");
    tcase_add_loop_test(cases, test_times_become_seconds_since_the_first, 0, STN_COUNT(spans));
    tcase_add_loop_test(cases, test_what_nothing_settles_is_marked, 0, STN_COUNT(ambiguous));
    tcase_add_loop_test(cases, test_a_column_of_dates_goes_with_the_times_beside_it, 0, STN_COUNT(dates_apart));
    tcase_add_loop_test(cases, test_day_numbers_are_in_days, 0, STN_COUNT(day_numbers));
    tcase_add_loop_test(cases, test_rows_between_whole_seconds_are_spread_if_they_come_steadily, 0, 2);
    tcase_add_loop_test(cases, test_a_time_that_starts_again_starts_a_run, 0, 2);
    tcase_add_loop_test(cases, test_a_load_or_a_count_that_starts_again_does_not, 0, 2);
    return stn_suite_of("times", cases);
}
