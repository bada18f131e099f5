/* The commands that print: labs, describe, solve, series, events and the help. */
#include "cli/program.h"
#include "config.h"
#include "core/labs/registry.h"
#include "support/files.h"
#include "support/pictures.h"
#include "support/suite.h"

/* Takes the text. */
static GStrv lines_of(char *text) {
    ck_assert(g_str_has_suffix(text, "\n"));
    text[strlen(text) - 1] = '\0';
    GStrv lines = g_strsplit(text, "\n", -1);
    g_free(text);
    return lines;
}

static double number_in(const char *text) {
    char *end = NULL;
    const double value = g_ascii_strtod(text, &end);
    if (end == text || *end != '\0' || !isfinite(value))
        ck_abort_msg("“%s” is no number", text);
    return value;
}

START_TEST(test_labs_gives_a_line_each) {
    g_auto(GStrv) lines = lines_of(stn_program_output("labs"));
    ck_assert_int_eq(g_strv_length(lines), stn_lab_count());
    for (int i = 0; i < stn_lab_count(); i++) {
        const StnLabel start = stn_label("%s ", stn_lab_at(i)->name);
        ck_assert(g_str_has_prefix(lines[i], start.text));
    }
}
END_TEST

static void assert_listed(const char *text, const char *section, const char *name) {
    const char *start = strstr(text, stn_label("\n\n%s\n", section).text);
    ck_assert_msg(start, "there is no section %s", section);
    const char *end = strstr(start + 1, "\n\n"), *row = strstr(start, stn_label("\n  %s ", name).text);
    ck_assert_msg(row && (!end || row < end), "%s lacks %s", section, name);
}

START_TEST(test_describe_lists_every_name) {
    const StnLab *lab = stn_lab_at(_i);
    const StnLabFigure *figure = stn_figure_of(lab);
    g_autofree char *text = stn_program_output("describe %s", lab->name);
    for (int i = 0; i < lab->param_count; i++)
        assert_listed(text, "Parameters", lab->params[i].name);
    for (int i = 0; i < lab->result_count; i++)
        assert_listed(text, "Results", lab->results[i].name);
    for (int i = 0; i < lab->series_count; i++)
        assert_listed(text, "Series", lab->series[i].name);
    for (int i = 0; i < figure->plot_count; i++)
        assert_listed(text, "Plots", figure->plots[i].name);
    for (int i = 0; i < lab->preset_count; i++)
        assert_listed(text, "Presets", lab->presets[i].name);
    ck_assert_msg(!strpbrk(text, "${}\\"), "mathtext shows: %.40s", strpbrk(text, "${}\\"));
}
END_TEST

START_TEST(test_describe_gives_units_defaults_and_ranges) {
    g_autofree char *text = stn_program_output("describe oscillator");
    ck_assert(
        g_regex_match_simple("stiffness .*\\[N m\\^-1\\]\n.*\n *default 20, valid from 0 to 1000000000\n", text, 0, 0));
    ck_assert(strstr(text, "default 0.08, valid from 0 to 1000000; sets mu"));
}
END_TEST

START_TEST(test_solve_prints_every_result_exactly) {
    const StnModel model = stn_test_preset_scene(_i).model;
    g_autoptr(StnRun) run = stn_test_solve_model(&model);
    g_auto(GStrv) lines =
        lines_of(stn_program_output("solve %s --preset %s", model.lab->name, stn_test_preset(_i)->name));
    ck_assert_int_eq(g_strv_length(lines), model.lab->result_count);
    for (int i = 0; i < model.lab->result_count; i++) {
        const StnQuantity *result = &model.lab->results[i];
        g_auto(GStrv) sides = g_strsplit(lines[i], "=", 2);
        ck_assert_str_eq(sides[0], result->name);
        if (!run->results[i].exists || result->words)
            ck_assert_str_eq(sides[1],
                             run->results[i].exists ? result->words[(int)run->results[i].value].name : "none");
        else
            stn_assert_near(number_in(sides[1]), run->results[i].value, 0);
    }
}
END_TEST

static void assert_header(const char *line, const char *first, const StnLab *lab) {
    g_autoptr(GString) expected = g_string_new(first);
    for (int i = 0; i < lab->series_count; i++)
        g_string_append_printf(expected, ",%s", lab->series[i].name);
    ck_assert_str_eq(line, expected->str);
}

static void assert_state(GStrv cells, const StnRun *run, double t) {
    ck_assert_int_eq(g_strv_length(cells), run->model.lab->series_count);
    double series[STN_MAX_SERIES];
    stn_run_sample(run, t, STN_ALL, series);
    for (int i = 0; cells[i]; i++)
        stn_assert_near(number_in(cells[i]), series[i], 0);
}

START_TEST(test_series_covers_the_run_evenly) {
    const StnModel model = stn_test_preset_scene(_i).model;
    g_autoptr(StnRun) run = stn_test_solve_model(&model);
    g_auto(GStrv) lines =
        lines_of(stn_program_output("series %s --samples 8 --preset=%s", model.lab->name, stn_test_preset(_i)->name));
    ck_assert_int_eq(g_strv_length(lines), 9);
    assert_header(lines[0], "t", model.lab);
    for (int row = 0; row < 8; row++) {
        g_auto(GStrv) cells = g_strsplit(lines[row + 1], ",", -1);
        stn_assert_near(number_in(cells[0]), row / 7.0 * run->end_time, row % 7 == 0 ? 0 : 1e-15 * run->end_time);
        assert_state(cells + 1, run, number_in(cells[0]));
    }
}
END_TEST

START_TEST(test_events_lists_each_with_its_state) {
    const StnModel model = stn_test_preset_scene(_i).model;
    g_autoptr(StnRun) run = stn_test_solve_model(&model);
    g_auto(GStrv) lines =
        lines_of(stn_program_output("events --preset %s %s", stn_test_preset(_i)->name, model.lab->name));
    ck_assert_uint_eq(g_strv_length(lines), run->event_count + 1);
    assert_header(lines[0], "t,event", model.lab);
    for (size_t row = 0; row < run->event_count; row++) {
        g_auto(GStrv) cells = g_strsplit(lines[row + 1], ",", -1);
        stn_assert_near(number_in(cells[0]), run->events[row].time, 0);
        ck_assert_str_eq(cells[1], model.lab->events[run->events[row].kind].name);
        assert_state(cells + 2, run, run->events[row].time);
    }
}
END_TEST

/* One swing to −x0/3 along x = x0 (1 + 2 cos ωt)/3. The columns are a promise to scripts. */
START_TEST(test_series_of_a_known_motion) {
    enum { T, X, KINETIC = 5, POTENTIAL, HEAT, WORK };
    g_auto(GStrv) lines = lines_of(stn_program_output("series oscillator beta=1/3 x0=0,6"));
    ck_assert(g_str_has_prefix(lines[0], "t,x,v,a,friction,kinetic,potential,heat,work"));
    ck_assert_int_eq(g_strv_length(lines), 1002);
    for (int row = 1; lines[row]; row++) {
        g_auto(GStrv) cells = g_strsplit(lines[row], ",", -1);
        const double energy = number_in(cells[KINETIC]) + number_in(cells[POTENTIAL]) + number_in(cells[HEAT]);
        stn_assert_near(number_in(cells[X]), 0.2 + 0.4 * cos(fmin(sqrt(40) * number_in(cells[T]), G_PI)), 1e-14);
        stn_assert_near(energy - number_in(cells[WORK]), 3.6, 1e-13);
    }
}
END_TEST

static const char *const commands[] = {"solve", "series", "events", "figure", "labs", "describe", "handout", "video"};

START_TEST(test_file_gets_what_standard_output_would) {
    g_autofree char *printed = stn_program_output("%s oscillator", commands[_i]);
    g_bytes_unref(stn_program_file("β table.csv", stn_label("%s oscillator", commands[_i]).text));
    stn_assert_file_holds("β table.csv", printed);
}
END_TEST

/* Runs the lines that start with the program's name and have no placeholder, and returns their number. */
static int run_examples(const char *text) {
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    int count = 0;
    for (char **line = lines; *line; line++) {
        g_strstrip(*line);
        if (!g_str_has_prefix(*line, "stiction-cli ") || strstr(*line, "…") || strchr(*line, '['))
            continue;
        g_free(stn_program_output("%s", *line + strlen("stiction-cli ")));
        count++;
    }
    return count;
}

START_TEST(test_help_of_a_command_has_an_example_that_works) {
    g_autofree char *help = stn_program_output("%s --help", commands[_i]);
    g_autofree char *same = stn_program_output("help %s", commands[_i]);
    ck_assert_str_eq(same, help);
    ck_assert_int_eq(run_examples(help), g_str_equal(commands[_i], "fit") ? 2 : 1); /* one makes its table */
}
END_TEST

START_TEST(test_help_and_version) {
    g_autofree char *help = stn_program_output("--help");
    g_autofree char *version = stn_program_output("--version");
    for (size_t i = 0; i < STN_COUNT(commands); i++)
        ck_assert(strstr(help, stn_label("\n  %s ", commands[i]).text));
    ck_assert_int_ge(run_examples(help), 3);
    ck_assert_str_eq(version, "stiction-cli " STN_VERSION "\n");
}
END_TEST

START_TEST(test_examples_in_the_manual_work) {
    g_autofree char *path = g_strdup_printf("%s/../data/help/command-line.md", g_getenv("STN_TEST_DATA"));
    g_autoptr(GBytes) text = stn_test_read_file(path);
    ck_assert_int_ge(run_examples(g_bytes_get_data(text, NULL)), 3);
}
END_TEST

Suite *stn_test_suite(void) {
    TCase *cases = tcase_create("commands");
    stn_test_use_scratch_folder(cases);
    tcase_add_test(cases, test_labs_gives_a_line_each);
    tcase_add_loop_test(cases, test_describe_lists_every_name, 0, stn_lab_count());
    tcase_add_test(cases, test_describe_gives_units_defaults_and_ranges);
    tcase_add_loop_test(cases, test_solve_prints_every_result_exactly, 0, stn_test_preset_count());
    tcase_add_loop_test(cases, test_series_covers_the_run_evenly, 0, stn_test_preset_count());
    tcase_add_loop_test(cases, test_events_lists_each_with_its_state, 0, stn_test_preset_count());
    tcase_add_test(cases, test_series_of_a_known_motion);
    tcase_add_loop_test(cases, test_file_gets_what_standard_output_would, 0, 3);
    tcase_add_loop_test(cases, test_help_of_a_command_has_an_example_that_works, 0, STN_COUNT(commands));
    tcase_add_test(cases, test_help_and_version);
    tcase_add_test(cases, test_examples_in_the_manual_work);
    return stn_suite_of("command line", cases);
}
