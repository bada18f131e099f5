/* Lectures and figures as the scene of a command. */
#include <glib/gstdio.h>
#include <unistd.h>

#include "cli/program.h"
#include "plot/text/format.h"
#include "support/files.h"
#include "support/suite.h"

#define TALK                                                                                                           \
    "[Stiction]\nformat=1\n[Scene 1]\ntitle=A/b\nlab=oscillator\nbeta=0.65\n"                                          \
    "[Scene 2]\ntitle=A/b\nlab=stickslip\npreset=held\nplots=position\nenlarged=position\ncursor=99\n"

static void assert_same_output(const char *arguments, const char *others) {
    g_autofree char *actual = stn_program_output("%s", arguments), *expected = stn_program_output("%s", others);
    ck_assert_str_eq(actual, expected);
}

START_TEST(test_file_is_a_scene_for_every_command) {
    stn_test_write_file("talk", TALK);
    assert_same_output("solve talk", "solve oscillator beta=0.65");
    assert_same_output("solve talk mu=0.1", "solve oscillator mu=0.1");
    assert_same_output("events talk --scene 2 force=9", "events stickslip --preset held force=9");
    assert_same_output("series --scene=2 ./talk --samples 3", "series stickslip --preset held --samples 3");
}
END_TEST

START_TEST(test_figure_draws_itself_again) {
    const char *const names[] = {"a.png", "a.svg", "a.pdf"};
    g_autoptr(GBytes) first =
        stn_program_file(names[_i], "figure contact mu=1/3 --plots disc,loop --show none --dpi 50");
    g_autofree char *command = g_strdup_printf("figure %s --dpi 50", names[_i]);
    g_autofree char *other = g_strconcat("other-", names[_i], NULL);
    g_autoptr(GBytes) second = stn_program_file(other, command);
    ck_assert(g_bytes_equal(first, second));
}
END_TEST

START_TEST(test_plots_option_wins_over_an_enlarged_plot) {
    stn_test_write_file("talk", TALK);
    g_autoptr(GBytes) csv = stn_program_file("a.csv", "figure talk --scene 2 --plots velocity");
    ck_assert(g_str_has_prefix(g_bytes_get_data(csv, NULL), "t,v\n"));
}
END_TEST

START_TEST(test_reveal_draws_what_predicting_hides) {
    stn_test_write_file("talk", TALK "predicting=true\n");
    stn_test_write_file("plain", TALK);
    g_autoptr(GBytes) hidden = stn_program_file("a.svg", "figure talk --scene 2");
    g_autoptr(GBytes) revealed = stn_program_file("a.svg", "figure talk --scene 2 --reveal");
    g_autoptr(GBytes) plain = stn_program_file("a.svg", "figure plain --scene 2");
    ck_assert(g_bytes_equal(revealed, plain) && !g_bytes_equal(hidden, plain));
}
END_TEST

START_TEST(test_live_scene_is_solved_afresh_with_a_warning) {
    stn_test_write_file("talk", TALK "live=2\n");
    g_auto(StnOutcome) outcome = stn_program_run("solve talk --scene 2");
    ck_assert(outcome.status == 0 && strstr(outcome.errors, "ran live"));
    g_autofree char *series = stn_program_output("series talk --scene 2 --samples 2");
    ck_assert_ptr_nonnull(strstr(series, "\n2,"));
    g_autoptr(GBytes) csv = stn_program_file("a.csv", "figure talk --scene 2");
    ck_assert(g_str_has_suffix(g_bytes_get_data(csv, NULL), "\n2,0\n"));
}
END_TEST

START_TEST(test_all_writes_what_each_scene_would) {
    stn_test_write_file("talk", TALK);
    g_free(stn_program_output("figure talk --all -o out/ --format SVG mass=2 --editable-text"));
    g_autoptr(GBytes) alone = stn_program_file("a.svg", "figure talk --scene 2 mass=2 --editable-text");
    g_autoptr(GBytes) second = stn_test_read_file("out/02-a-b.svg");
    ck_assert(g_bytes_equal(alone, second));
    assert_same_output("solve out/01-a-b.svg", "solve talk mass=2");
}
END_TEST

START_TEST(test_unknown_key_is_a_warning) {
    stn_test_write_file("talk", TALK "colour=red\n");
    g_auto(StnOutcome) outcome = stn_program_run("solve talk");
    ck_assert_int_eq(outcome.status, 0);
    ck_assert_str_eq(outcome.errors,
                     "stiction-cli: “talk”, line 14: The unknown key “colour” is kept but has no effect.\n");
}
END_TEST

static const struct {
    const char *arguments;
    int status;
    const char *cause;
} refusals[] = {
    {"solve missing.stiction", 2, "Cannot read “missing.stiction”"},
    {"solve ./", 2, "Cannot read “./”"},
    {"solve /dev/zero", 2, "8 MB"},
    {"solve empty", 2, "no scenes"},
    {"solve talk --scene 3", 2, "from 1 to 2"},
    {"solve talk --scene 0", 2, "from 1 to 2"},
    {"solve talk --preset held", 2, "--preset goes with a lab"},
    {"solve talk law=dahl", 2, "no parameter “law”"},
    {"solve oscillator --scene 1", 2, "not with a lab"},
    {"figure oscillator --all -o out", 2, "not with a lab"},
    {"figure talk --all", 2, "folder"},
    {"figure talk --all --scene 1 -o out", 2, "not both"},
    {"figure talk --all -o out --time 1", 2, "--time is for one scene"},
    {"figure talk --all -o out --format svgz", 2, "did you mean “svg”"},
    {"figure talk --all -o out beta=1", 2, "Scene 2: This lab has no parameter"},
    {"figure talk --all -o out --size 20x20mm", 2, "Scene 1: This size is too small"},
    {"figure talk --all -o talk", 1, "Cannot make the folder “talk”"},
    {"figure talk -o a.png --format svg", 2, "--format goes with --all"},
    {"figure talk -o a.png --editable-text", 2, "SVG only"},
    {"figure talk -o a.csv --plots apparatus", 2, "no data"},
};

START_TEST(test_refusal_names_the_cause_and_writes_nothing) {
    stn_test_write_file("talk", TALK);
    stn_test_write_file("empty", "[Stiction]\n");
    g_auto(StnOutcome) outcome = stn_program_run(refusals[_i].arguments);
    ck_assert_msg(outcome.status == refusals[_i].status && strstr(outcome.errors, refusals[_i].cause),
                  "“%s” gave %d: %s", refusals[_i].arguments, outcome.status, outcome.errors);
    stn_assert_file_holds("talk", TALK);
    ck_assert_int_eq(stn_test_file_count(), 2);
}
END_TEST

static void assert_refused(const char *arguments, const char *cause) {
    const int files = stn_test_file_count();
    g_auto(StnOutcome) outcome = stn_program_run(arguments);
    ck_assert_msg(outcome.status == 2 && strstr(outcome.errors, cause), "“%s” gave %d: %s", arguments, outcome.status,
                  outcome.errors);
    ck_assert_str_eq(outcome.output, "");
    ck_assert_int_eq(stn_test_file_count(), files);
}

static const char *const writers[] = {
    "solve %s", "series %s", "events %s", "figure %s", "sweep %s --over mass=1:2:2", "fit decay data.csv",
};

/* Their names end in .csv, which every command would write. */
START_TEST(test_no_command_replaces_a_lecture) {
    static const char wide[] = "\xff\xfe[\0S\0c\0e\0n\0e\0 \0001\0]\0";
    stn_test_write_file("talk.stiction", TALK);
    stn_test_write_file("renamed.csv", "# Week 3\n" TALK "damaged here");
    ck_assert(g_file_set_contents("wide.csv", wide, sizeof wide - 1, NULL) && g_mkdir("in", 0700) == 0);
    ck_assert(symlink("talk.stiction", "soft.csv") == 0 && link("talk.stiction", "hard.csv") == 0);
    ck_assert(symlink("new.Stiction", "dangling.csv") == 0);
    const char *const outputs[] = {"soft.csv", "hard.csv", "in/../soft.csv", "renamed.csv", "wide.csv", "dangling.csv"};
    for (size_t i = 0; i < 2 * G_N_ELEMENTS(outputs); i++) {
        g_autofree char *command = g_strdup_printf(writers[_i], i % 2 ? "talk.stiction" : "oscillator");
        assert_refused(stn_label("%s -o %s", command, outputs[i / 2]).text, "a lecture");
    }
    g_autofree char *command = g_strdup_printf(writers[_i], "talk.stiction");
    assert_refused(stn_label("%s -o ./talk.stiction", command).text, "talk.stiction");
    assert_refused(stn_label("%s -o new.stiction", command).text, "new.stiction");
    stn_assert_file_holds("talk.stiction", TALK);
}
END_TEST

START_TEST(test_no_command_replaces_its_input) {
    const bool fits = g_str_has_prefix(writers[_i], "fit");
    const char *input = fits ? "data.csv" : "a.svg";
    g_autoptr(GBytes) before = stn_program_file(input, fits ? "series oscillator" : "figure oscillator --plots phase");
    ck_assert(symlink(input, "soft.csv") == 0 && link(input, "hard.csv") == 0);
    g_autofree char *command = g_strdup_printf(writers[_i], input);
    assert_refused(stn_label("%s -o soft.csv", command).text, "read as input");
    assert_refused(stn_label("%s -o hard.csv", command).text, "read as input");
    assert_refused(stn_label("%s -o ./%s", command, input).text, _i < 3 ? "writes text" : "read as input");
    g_autoptr(GBytes) after = stn_test_read_file(input);
    ck_assert(g_bytes_equal(before, after));
}
END_TEST

START_TEST(test_all_writes_nothing_if_one_name_is_taken_by_a_lecture_or_its_input) {
    stn_test_write_file("02-a-b.svg", TALK);
    assert_refused("figure 02-a-b.svg --all --format svg -o .", "would replace a lecture");
    assert_refused("figure 02-a-b.svg --all -o new.stiction/", "taken for a lecture");
    g_free(stn_program_output("figure 02-a-b.svg -o 01-a-b.svg"));
    assert_refused("figure 01-a-b.svg --all --format svg -o .", "read as input");
}
END_TEST

static const char *const with_commas[] = {
    "solve oscillator stiffness=1,000",
    "solve oscillator stiffness=1,000/3 mass=0,5",
    "series oscillator --samples 1,000",
    "sweep oscillator --over stiffness=10:1,000:3",
    "sweep oscillator --over stiffness=10:20:1,000",
    "sweep oscillator --over stiffness=10:20:2 --threads 1,000",
    "figure oscillator -o a.png --dpi 1,000",
    "figure oscillator -o a.png --time 1,000",
    "figure oscillator -o a.png --size 1,000x800px",
    "fit indentation a.csv radius=1,000",
};

START_TEST(test_ambiguous_comma_is_refused_with_both_spellings) {
    assert_refused(with_commas[_i], "“1,000” is ambiguous; write 1000, or 1.000 ");
}
END_TEST

START_TEST(test_only_a_decimal_comma_settles_the_commas_of_a_lecture) {
    static const char *const lines[] = {"stiffness=1,250",  "cursor=1,250", "zoom.time=0:1,250",
                                        "pin.1.mass=1,250", "live=1,250",   "map.x=mass=1:1,250:3"};
    g_autofree char *text = g_strdup_printf(
        "[Scene 1]\nlab=oscillator\n%s\ntitle=0,5\nmass=0.5 # or 0,5\n[Scene 2]\nlab=oscillator\n", lines[_i]);
    stn_test_write_file("talk", text);
    assert_refused("solve talk", "line 3: “1,250” is ambiguous; write 1250, or 1.250 ");
    g_autofree char *settled = g_strconcat(text, "beta=0,3\n", NULL);
    stn_test_write_file("talk", settled);
    stn_test_write_file("plain", g_strdelimit(text, ",", '.'));
    assert_same_output("events talk", "events plain");
}
END_TEST

START_TEST(test_commas_in_what_is_only_kept_stop_nothing) {
    stn_test_write_file("talk", TALK "notes=1,000 N\nlater=1,000\n# 1,000\n");
    g_auto(StnOutcome) outcome = stn_program_run("solve talk");
    ck_assert_int_eq(outcome.status, 0);
}
END_TEST

Suite *stn_test_suite(void) {
    TCase *cases = tcase_create("files");
    stn_test_use_scratch_folder(cases);
    tcase_add_test(cases, test_file_is_a_scene_for_every_command);
    tcase_add_loop_test(cases, test_figure_draws_itself_again, 0, 3);
    tcase_add_test(cases, test_plots_option_wins_over_an_enlarged_plot);
    tcase_add_test(cases, test_reveal_draws_what_predicting_hides);
    tcase_add_test(cases, test_live_scene_is_solved_afresh_with_a_warning);
    tcase_add_test(cases, test_all_writes_what_each_scene_would);
    tcase_add_test(cases, test_unknown_key_is_a_warning);
    tcase_add_loop_test(cases, test_refusal_names_the_cause_and_writes_nothing, 0, G_N_ELEMENTS(refusals));
    tcase_add_loop_test(cases, test_no_command_replaces_a_lecture, 0, G_N_ELEMENTS(writers));
    tcase_add_loop_test(cases, test_no_command_replaces_its_input, 0, G_N_ELEMENTS(writers));
    tcase_add_test(cases, test_all_writes_nothing_if_one_name_is_taken_by_a_lecture_or_its_input);
    tcase_add_loop_test(cases, test_ambiguous_comma_is_refused_with_both_spellings, 0, G_N_ELEMENTS(with_commas));
    tcase_add_loop_test(cases, test_only_a_decimal_comma_settles_the_commas_of_a_lecture, 0, 6);
    tcase_add_test(cases, test_commas_in_what_is_only_kept_stop_nothing);
    return stn_suite_of("files", cases);
}
