/* The sweep command, and maps in figures. */
#include "cli/program.h"
#include "support/exports.h"
#include "support/files.h"
#include "support/suite.h"

#define SWINGS "sweep oscillator --over beta=0.05:0.6:200 --over ratio=1:5:200"

static const char *const tables[][2] = {
    {"oscillator mu=2 --over beta=0:1:3 --result rest_position", "beta,rest_position\n0,none\n0.5,0\n1,0.4\n"},
    {"oscillator --preset one-swing --over beta=1.1:0.3:2 --over ratio=1:3/2:2 --result half_cycles",
     "beta,ratio,half_cycles\n1.1,1,0\n1.1,1.5,0\n0.3,1,2\n0.3,1.5,1\n"},
    {"oscillator --over beta=0.01:1:3:log --result regime",
     "beta,regime\n0.01,underdamped\n0.1,underdamped\n1,overdamped\n"},
    {"oscillator beta=0.1 --over x0=0.4:0.8:2 --result beta", "x0,beta\n0.4,0.1\n0.8,0.05\n"},
    {"stickslip --preset held --over law=viscous:stribeck --result slips",
     "law,slips\nviscous,none\ncoulomb,0\nstribeck,0\n"},
};

START_TEST(test_tables) {
    g_autofree char *table = stn_program_output("sweep %s", tables[_i][0]);
    ck_assert_str_eq(table, tables[_i][1]);
}
END_TEST

START_TEST(test_a_row_is_what_solve_prints_without_the_swept_names) {
    g_autofree char *table = stn_program_output("sweep oscillator viscous=0.1 --over beta=0.1:0.3:3");
    g_autofree char *solved = stn_program_output("solve oscillator viscous=0.1 beta=0.2");
    g_auto(GStrv) rows = g_strsplit(table, "\n", -1), names = g_strsplit(rows[0], ",", -1),
                  cells = g_strsplit(rows[2], ",", -1);
    g_autoptr(GString) lines = g_string_new(NULL);
    for (int i = 0; names[i]; i++)
        g_string_append_printf(lines, "%s=%s\n", names[i], cells[i]);
    ck_assert_str_eq(lines->str, solved); /* whose first line is beta */
}
END_TEST

START_TEST(test_the_rows_do_not_depend_on_the_threads) {
    const char *const sweep = "sweep oscillator --over beta=0:1:60 --over viscous=0:2:50";
    g_autofree char *one = stn_program_output("%s --threads 1", sweep),
                    *five = stn_program_output("%s --threads 5", sweep);
    ck_assert(g_str_equal(one, five));
}
END_TEST

START_TEST(test_a_refused_point_is_marked_and_explained) {
    g_auto(StnOutcome) outcome = stn_program_run("sweep oscillator --over x0=0:1:2 --over beta=1:2:2 --result x_end");
    ck_assert_int_eq(outcome.status, 0);
    ck_assert_str_eq(outcome.output, "x0,beta,x_end\n0,1,refused\n0,2,refused\n1,1,1\n1,2,1\n");
    ck_assert(strstr(outcome.errors, "2 points") && strstr(outcome.errors, "beta has no meaning"));
}
END_TEST

START_TEST(test_an_undecided_point_is_not_blamed_on_its_duration) {
    g_auto(StnOutcome) outcome = stn_program_run("sweep stickslip law=lugre bristle_damping=0 stiffness=1 viscous=0 "
                                                 "duration=1 --over belt_speed=0.001:0.0011:2 --result cycle_period");
    ck_assert(strstr(outcome.errors, "does not settle") && !strstr(outcome.errors, "shorter"));
}
END_TEST

START_TEST(test_a_large_map_is_a_small_vector_figure_that_carries_its_sweep) {
    g_autoptr(GBytes) svg = stn_program_file("map.svg", SWINGS);
    ck_assert_int_eq(stn_test_read_svg(svg).others, 0);
    ck_assert_uint_lt(g_bytes_get_size(svg), 200000);
    g_autoptr(GBytes) again = stn_program_file("again.svg", "figure map.svg");
    g_autoptr(GBytes) exported = stn_program_file("map.csv", "figure map.svg");
    g_autoptr(GBytes) swept = stn_program_file("swept.csv", SWINGS " --result half_cycles");
    ck_assert(g_bytes_equal(svg, again) && g_bytes_equal(exported, swept));
}
END_TEST

START_TEST(test_typed_values_win_over_those_of_a_ready_made_map) {
    g_autofree char *table = stn_program_output(
        "sweep oscillator --map load-phase fluctuation=0 --over beta=0.08:0.5:2 --result half_cycles");
    ck_assert_str_eq(table, "beta,half_cycles\n0.08,6\n0.5,1\n");
    g_autofree char *phases = stn_program_output("sweep oscillator --map load-phase --result half_cycles");
    ck_assert(strstr(phases, "\n90,8\n") && strstr(phases, "\n270,5\n"));
}
END_TEST

Suite *stn_test_suite(void) {
    TCase *cases = tcase_create("sweep");
    stn_test_use_scratch_folder(cases);

    tcase_add_loop_test(cases, test_tables, 0, G_N_ELEMENTS(tables));
    tcase_add_test(cases, test_a_row_is_what_solve_prints_without_the_swept_names);
    tcase_add_test(cases, test_the_rows_do_not_depend_on_the_threads);
    tcase_add_test(cases, test_a_refused_point_is_marked_and_explained);
    tcase_add_test(cases, test_an_undecided_point_is_not_blamed_on_its_duration);
    tcase_add_test(cases, test_a_large_map_is_a_small_vector_figure_that_carries_its_sweep);
    tcase_add_test(cases, test_typed_values_win_over_those_of_a_ready_made_map);
    return stn_suite_of("sweep", cases);
}
