/* The fit command, on the example files, whose headings state what they were simulated with. */
#include "core/base.h"
#include "plot/text/format.h"
#include "program.h"
#include "support/exports.h"
#include "support/files.h"
#include "support/suite.h"

static char *fit_example(const char *kind, const char *options) {
    return stn_program_output("fit %s '%s/../data/measurements/%s.csv' %s", kind, g_getenv("STN_TEST_DATA"), kind,
                              options);
}

static double value_of(const char *output, const char *name, const char *suffix) {
    g_autofree char *lines = g_strconcat("\n", output, NULL), *start = g_strconcat("\n", name, suffix, "=", NULL);
    const char *found = strstr(lines, start);
    ck_assert_msg(found, "there is no %s%s in %s", name, suffix, output);
    return g_ascii_strtod(found + strlen(start), NULL);
}

static void assert_covers(const char *output, const char *name, double truth) {
    stn_assert_near(value_of(output, name, ""), truth, 3 * value_of(output, name, "_uncertainty"));
    ck_assert_double_lt(value_of(output, name, "_uncertainty"), 0.05 * truth);
}

START_TEST(test_example_decay) {
    g_autofree char *output = fit_example("decay", _i ? "--from auto" : "--columns t,x --from 1,2 --to 13");
    ck_assert(g_str_has_prefix(output, "rows=390\nfirst_x=0\n") && strstr(output, "\nverdict=both\n"));
    assert_covers(output, "omega", 5.2);
    assert_covers(output, "mu", 0.02);
    assert_covers(output, "viscous_rate", 0.03);
    stn_assert_near(value_of(output, "rms_both", ""), 0.8e-3, 0.1e-3);
}
END_TEST

/* ΔW = (0.8 + 4) μP δ*, at twice δ* = 0.21696 µm. */
START_TEST(test_example_loop) {
    g_autofree char *output = fit_example("loop", "slide_from=3.1 slide_to=3.5 -o loop.png");
    stn_assert_near(value_of(output, "cycles", ""), 5, 0);
    stn_assert_near(value_of(output, "dissipation", ""), 4.8 * 1.5 * 0.21696e-6, 1e-8);
    stn_assert_near(value_of(output, "fitted_mu", ""), 0.3, 2e-3);
    g_autoptr(GBytes) png = stn_test_read_file("loop.png");
    stn_assert_near(stn_test_read_png(png).dpi, 300, 0.1);
}
END_TEST

START_TEST(test_example_indentation) {
    g_autofree char *output = fit_example("indentation", "radius=50e-6 poisson=0,34 -o fit.svg --size 120x100mm");
    assert_covers(output, "modulus", 2.4e9);
    assert_covers(output, "contact_point", 40e-9);
    stn_assert_near(value_of(output, "measured_pull_off", ""), 9.42e-6, 1e-6);
    g_autoptr(GBytes) svg = stn_test_read_file("fit.svg");
    stn_assert_near(stn_test_read_svg(svg).height, 100, 1e-3);
}
END_TEST

/* Without a header, and so without a unit unless one is given. The span stays in the file's units. */
START_TEST(test_milliseconds) {
    g_autoptr(GString) log = g_string_new(NULL);
    for (int t = 0; t < 6000; t += 30)
        g_string_append_printf(log, "%d\t%.0f\n", 2175000 + t, 1000 * exp(-0.4e-3 * t) * cos(7e-3 * t));
    stn_test_write_file("a=b.txt", log->str);
    g_auto(StnOutcome) plain = stn_program_run("fit decay a=b.txt");
    ck_assert(plain.status == 0 && strstr(plain.errors, "milliseconds"));
    ck_assert(strstr(plain.output, "\nviscous_rate=none\n") && strstr(plain.errors, "--unit time="));
    g_autofree char *output = stn_program_output("fit decay a=b.txt --unit time=ms --from 2176000");
    stn_assert_near(value_of(output, "viscous_rate", ""), 0.4, 1e-3);
    ck_assert(g_str_has_prefix(output, "rows=200\nfirst_x=2175000\nfirst_y=1000\nlast_x=2180970\n"));
}
END_TEST

/* Rhombi in different units. The second is twice as high and four times as wide. */
START_TEST(test_power_law_over_files) {
    stn_test_write_file("a.csv", "x (mm),F (N)\n-1,0\n0,1\n1,0\n0,-1\n-1,0\n");
    stn_test_write_file("b.csv", "x (cm),F (mN)\n-0.4,0\n0,2000\n0.4,0\n0,-2000\n-0.4,0\n");
    g_autofree char *output = stn_program_output("fit loop a.csv b.csv --columns 1,2 -o loops.csv");
    stn_assert_near(value_of(output, "fitted_exponent", ""), 3, 1e-12);
    stn_assert_file_holds("loops.csv",
                          "\"x (mm)\",\"F (N)\",cycle,dissipation\n-1,0,1,0.002\n0,1,1,0.002\n1,0,1,0.002\n"
                          "0,-1,1,0.002\n-1,0,1,0.002\n");
}
END_TEST

START_TEST(test_rows_are_printed_though_the_fit_fails) {
    stn_test_write_file("few.csv", "t;x\n0,5;-1\n1;\n1,5;2\n2,5;3\n");
    g_auto(StnOutcome) outcome = stn_program_run("fit decay few.csv -o fit.png");
    ck_assert_int_eq(outcome.status, 2);
    ck_assert_str_eq(outcome.output, "rows=3\nfirst_x=0.5\nfirst_y=-1\nlast_x=2.5\nlast_y=3\nx_column=1\ny_column=2\n");
    ck_assert(strstr(outcome.errors, "too few rows"));
    ck_assert_int_eq(stn_test_file_count(), 1);
}
END_TEST

/* Each row of the index has a file, the arguments, a result, its value and tolerance, and whether the fit may decline.
 * To decline is to give none or to refuse, and to say why. */
START_TEST(test_samples_with_known_answers) {
    g_autofree char *folder = g_strdup_printf("%s/fit/samples", g_getenv("STN_TEST_DATA"));
    g_autofree char *path = g_strconcat(folder, "/index.tsv", NULL);
    g_autoptr(GBytes) index = stn_test_read_file(path);
    g_auto(GStrv) lines = g_strsplit(g_bytes_get_data(index, NULL), "\n", -1);
    ck_assert_uint_gt(g_strv_length(lines), 49);
    for (char **line = lines + 1; **line != '\0'; line++) {
        enum { FILE_NAME, ARGUMENTS, RESULT, EXPECTED, TOLERANCE, MAY_DECLINE };
        g_auto(GStrv) cells = g_strsplit(*line, "\t", -1);
        g_autofree char *command = g_strdup_printf("fit %s '%s/%s'", cells[ARGUMENTS], folder, cells[FILE_NAME]);
        g_auto(StnOutcome) outcome = stn_program_run(command);
        const bool refused = outcome.status == 2;
        if (refused || strstr(outcome.output, stn_label("\n%s=none\n", cells[RESULT]).text))
            ck_assert_msg(g_str_equal(cells[MAY_DECLINE], "yes") && outcome.errors[0] != '\0', "%s: %s", *line,
                          outcome.errors);
        else if (g_ascii_isalpha(cells[EXPECTED][0]))
            ck_assert_msg(strstr(outcome.output, stn_label("\n%s=%s\n", cells[RESULT], cells[EXPECTED]).text), "%s",
                          *line);
        else
            ck_assert_msg(fabs(value_of(outcome.output, cells[RESULT], "") - g_ascii_strtod(cells[EXPECTED], NULL)) <=
                              g_ascii_strtod(cells[TOLERANCE], NULL),
                          "%s", *line);
    }
}
END_TEST

/* Each example's heading states these. */
START_TEST(test_examples_of_the_class_experiments) {
    static const struct {
        const char *kind, *name;
        double truth;
    } truths[] = {{"pull", "mu_static", 0.52},
                  {"pull", "mu_kinetic", 0.34},
                  {"line", "mu", 0.34},
                  {"slide", "mu", 0.34},
                  {"slide", "fitted_slope", 28},
                  {"curve", "fs", 6.5},
                  {"curve", "stribeck_velocity", 0.015},
                  {"curve", "stribeck_exponent", 1.5}};
    for (size_t i = 0; i < STN_COUNT(truths); i++) {
        g_autofree char *output = fit_example(truths[i].kind, "");
        assert_covers(output, truths[i].name, truths[i].truth);
    }
}
END_TEST

/* The example's sensor shows 0.06 N at rest, which is 3 % of the friction. */
START_TEST(test_a_span_of_a_pull_keeps_the_sensors_zero) {
    g_autofree char *output = fit_example("pull", "--from 1.5 --to 6");
    assert_covers(output, "mu_kinetic", 0.34);
}
END_TEST

START_TEST(test_a_figure_is_fitted_again_with_its_settings) {
    g_autofree char *first = fit_example("pull", "mass=0.31 --to 6 -o fit.svg");
    g_autofree char *again = stn_program_output("fit fit.svg"),
                    *heavier = stn_program_output("fit pull fit.svg mass=0.62");
    ck_assert_str_eq(again, first);
    stn_assert_near(value_of(heavier, "mu_kinetic", ""), value_of(first, "mu_kinetic", "") / 2, 1e-12);
}
END_TEST

/* The example is held until 1.2 s. */
START_TEST(test_a_decay_starts_at_its_release_unless_told) {
    g_autofree char *output = fit_example("decay", "");
    stn_assert_near(value_of(output, "from", ""), 1.2, 0.1);
    g_autofree char *command =
        g_strdup_printf("fit decay '%s/../data/measurements/decay.csv' --from first", g_getenv("STN_TEST_DATA"));
    g_auto(StnOutcome) whole = stn_program_run(command);
    ck_assert(strstr(whole.errors, "seems to begin only at 1.2"));
}
END_TEST

static const char *const refusals[][2] = {
    {"fit", "kind of fit"},
    {"fit decai a.csv", "decay"},
    {"fit decay", "Name the file"},
    {"fit decay a.csv a.csv", "one file"},
    {"fit decay a.csv radius=1", "radius"},
    {"fit indentation a.csv raduis=1", "radius"},
    {"fit indentation a.csv poisson=0.6", "from 0 to 0.5"},
    {"fit decay a.csv --run 2", "only 1 run"},
    {"fit pull a.csv mass=1 load=1", "not both"},
    {"fit decay a.csv signal=speed", "velocity"},
    {"fit decay a.csv --from 2 --to 1", "less than --to"},
    {"fit decay a.csv --from soon", "soon"},
    {"fit decay a.csv --unit time=mm", "“mm” is not a known unit for time"},
    {"fit decay a.csv --unit ms", "role"},
    {"fit loop a.csv --with lod=2", "load"},
    {"fit decay a.csv --separator tap", "tab"},
    {"fit decay a.csv -o fit.gif", ".png"},
    {"fit decay a.csv -o fit.html", "cannot be saved as a web page"},
    {"fit decay a.csv -o ./a.csv", "would replace a file that was read"},
};

START_TEST(test_wrong_input_gets_one_sentence) {
    stn_test_write_file("a.csv", "t,x\n0,1\n1,2\n2,1\n");
    g_auto(StnOutcome) outcome = stn_program_run(refusals[_i][0]);
    ck_assert_int_eq(outcome.status, 2);
    ck_assert_msg(strstr(outcome.errors, refusals[_i][1]), "%s", outcome.errors);
    ck_assert_str_eq(strchr(outcome.errors, '\n'), "\n");
}
END_TEST

Suite *stn_test_suite(void) {
    TCase *cases = tcase_create("fit");
    stn_test_use_scratch_folder(cases);
    tcase_add_loop_test(cases, test_example_decay, 0, 2);
    tcase_add_test(cases, test_example_loop);
    tcase_add_test(cases, test_example_indentation);
    tcase_add_test(cases, test_samples_with_known_answers);
    tcase_add_test(cases, test_examples_of_the_class_experiments);
    tcase_add_test(cases, test_a_figure_is_fitted_again_with_its_settings);
    tcase_add_test(cases, test_a_decay_starts_at_its_release_unless_told);
    tcase_add_test(cases, test_a_span_of_a_pull_keeps_the_sensors_zero);
    tcase_add_test(cases, test_milliseconds);
    tcase_add_test(cases, test_power_law_over_files);
    tcase_add_test(cases, test_rows_are_printed_though_the_fit_fails);
    tcase_add_loop_test(cases, test_wrong_input_gets_one_sentence, 0, G_N_ELEMENTS(refusals));
    return stn_suite_of("fit", cases);
}
