/* A refusal is an exit status and one sentence that names the cause. It writes nothing. */
#include <signal.h>
#include <sys/wait.h>

#include "cli/program.h"
#include "support/files.h"
#include "support/suite.h"

enum { FAILED = 1, WRONG = 2 };

static const struct {
    const char *arguments;
    int status;
    const char *cause; /* a regular expression */
} refusals[] = {
    {"", WRONG, "--help"},
    {"slove oscillator", WRONG, "“slove”; did you mean “solve”"},
    {"help slove", WRONG, "did you mean “solve”"},
    {"oscillator", WRONG, "choose from labs, describe"},
    {"labs oscillator", WRONG, "no arguments"},
    {"describe", WRONG, "Name one lab"},
    {"describe pendulum", WRONG, "choose from ramp, stack, oscillator"},
    {"solve", WRONG, "Name one lab"},
    {"solve ''", WRONG, "no lab"},
    {"solve oscilator", WRONG, "did you mean “oscillator”"},
    {"solve oscillator --preset six_swings", WRONG, "did you mean “six-swings”"},
    {"solve oscillator --preset", WRONG, "--preset"},
    {"solve oscillator --prest one-swing", WRONG, "did you mean “--preset”"},
    {"solve oscillator -z", WRONG, "-z"},
    {"solve oscillator --beta 0.5", WRONG, "--beta"},
    {"solve oscillator beta", WRONG, "name=value"},
    {"solve oscillator beta = 1", WRONG, "name=value"},
    {"solve oscillator =1", WRONG, "no parameter"},
    {"solve oscillator bta=1", WRONG, "did you mean “beta”"},
    {"solve oscillator β=1", WRONG, "beta"},
    {"solve oscillator '%s%n=1'", WRONG, "“%s%n”"},
    {"solve oscillator 'mu=1\n2\xff'", WRONG, "mu must be a number"},
    {"solve oscillator beta=", WRONG, "beta must be a number from 0 to"},
    {"solve oscillator beta=1/0", WRONG, "“1/0”"},
    {"solve oscillator mass=-1", WRONG, "mass must be from 1e-09 to 1000000000 kg, not -1"},
    {"solve oscillator beta=0.1 mu=0.1", WRONG, "beta and mu"},
    {"solve oscillator beta=0.1 x0=0", WRONG, "beta has no meaning"},
    {"solve oscillator beta=1e6 x0=1e6", WRONG, "beta would make mu"},
    {"solve ramp mu=0 mu_static=0.5", WRONG, "μs must be 0 while μk is 0"},
    {"solve ramp mu_static=0.2", WRONG, "μs cannot be less than μk"},
    {"solve stack mu_static=0.4 mu=0.5", WRONG, "μs cannot be less than μk"},
    {"sweep oscillator -o old.csv", WRONG, "--over beta=from:to:count"},
    {"sweep oscillator --over beta=0:1", WRONG, "name=from:to:count"},
    {"sweep oscillator --over bta=0:1:5", WRONG, "did you mean “beta”"},
    {"sweep oscillator --over beta=0:1:1", WRONG, "count of beta .* from 2"},
    {"sweep oscillator --over beta=0:1:1e30", WRONG, "limit of 1000000"},
    {"sweep oscillator --over beta=0:1:1e6 --over ratio=1:2:1e6", WRONG, "limit of 1000000 points"},
    {"sweep oscillator --over ratio=0:2:5", WRONG, "ratio must be from 1"},
    {"sweep oscillator --over beta=1:1:5", WRONG, "must differ"},
    {"sweep oscillator --over beta=0:1:5:log", WRONG, "above 0"},
    {"sweep oscillator --over beta=0:1:5 --over mu=0:1:5", WRONG, "beta and mu"},
    {"sweep oscillator --over mu=0:1:5 --over mu=0:1:5", WRONG, "swept twice"},
    {"sweep oscillator --over mu=0:1:5 --over x0=0:1:5 --over v0=0:1:5", WRONG, "at most twice"},
    {"sweep oscillator --over mu=0:1:5 --result half-cycle", WRONG, "did you mean “half_cycles”"},
    {"sweep oscillator --over mu=0:1:5 --threads 0", WRONG, "--threads"},
    {"sweep oscillator --map stair", WRONG, "did you mean “staircase”"},
    {"sweep oscillator x0=0 --over beta=0:1:5 -o old.csv", WRONG, "beta has no meaning"},
    {"sweep contact --over cycles=1:4:3", WRONG, "whole steps"},
    {"series oscillator --samples 1 -o old.csv", WRONG, "--samples .* from 2"},
    {"series oscillator --samples 2.5", WRONG, "whole number"},
    {"series oscillator --samples many", WRONG, "“many”"},
    {"series oscillator --samples 1e12", WRONG, "limit of 10000000"},
    {"series oscillator -o old.png", WRONG, "stiction-cli figure"},
    {"series oscillator -o new.PDF", WRONG, "writes text"},
    {"series oscillator -o ''", WRONG, "-o"},
    {"figure oscillator", WRONG, "-o"},
    {"figure oscillator -o new.jpg", WRONG, "\\.png, \\.svg, \\.pdf, \\.csv"},
    {"figure oscillator -o old.png --plots phase,postion", WRONG, "did you mean “position”"},
    {"figure oscillator -o old.png --plots ''", WRONG, "choose from apparatus"},
    {"figure oscillator -o old.png --show centers", WRONG, "did you mean “centres”"},
    {"figure oscillator -o old.png --style Dark", WRONG, "did you mean “dark”"},
    {"figure oscillator -o old.png --size 85x60", WRONG, "85x60mm"},
    {"figure oscillator -o old.png --size 20x20mm", WRONG, "too small"},
    {"figure oscillator -o old.png --size 40000x100px", WRONG, "16384"},
    {"figure oscillator -o old.png --size 16000x16000px", WRONG, "100 megapixels"},
    {"figure oscillator -o old.png --size 2000mm --dpi 4800", WRONG, "16384"},
    {"figure oscillator -o old.png --dpi 0", WRONG, "dpi must be from 30"},
    {"figure oscillator -o old.png --time 6", WRONG, "--time must be from 0 to 5 s"},
    {"figure oscillator -o missing/new.png", FAILED, "“missing/new.png”: its folder does not exist"},
    {"events oscillator -o old.csv/new.csv", FAILED, "“old.csv/new.csv”"},
    {"solve oscillator -o .", FAILED, "directory"},
    {"events oscillator mu=0 duration=1e7 -o old.csv", FAILED, "limit of 2000000 events"},
    {"figure oscillator mu=0 duration=1e7 -o old.png", FAILED, "limit of 2000000 events"},
};

static void assert_refused(const char *arguments, int status, const char *cause) {
    stn_test_write_file("old.csv", "old");
    stn_test_write_file("old.png", "old");
    g_auto(StnOutcome) outcome = stn_program_run(arguments);
    ck_assert_msg(outcome.status == status && g_utf8_validate(outcome.errors, -1, NULL) &&
                      g_regex_match_simple("^stiction-cli: [^\n]*[^.][.?]\n\\z", outcome.errors, 0, 0) &&
                      g_regex_match_simple(cause, outcome.errors, 0, 0),
                  "“%.200s” gave %d: %.1000s", arguments, outcome.status, outcome.errors);
    ck_assert_uint_lt(strlen(outcome.errors), 400);
    ck_assert_str_eq(outcome.output, "");
    stn_assert_file_holds("old.csv", "old");
    stn_assert_file_holds("old.png", "old");
    ck_assert_int_eq(stn_test_file_count(), 2);
}

START_TEST(test_refusal) {
    assert_refused(refusals[_i].arguments, refusals[_i].status, refusals[_i].cause);
}
END_TEST

START_TEST(test_very_long_word_is_cut) {
    g_autofree char *word = g_strnfill(50000, 'x');
    g_autofree char *arguments = g_strconcat("solve oscillator mu=", word, NULL);
    assert_refused(arguments, WRONG, "x…”");
}
END_TEST

START_TEST(test_full_disk) {
    stn_test_limit_file_size(50000);
    assert_refused("series oscillator -o old.csv", FAILED, "“old.csv”");
    assert_refused("figure oscillator -o old.png", FAILED, "“old.png”");
    stn_test_lift_file_size_limit();
}
END_TEST

START_TEST(test_failed_standard_output_is_reported) {
    const char *script = _i ? "\"$0\" series oscillator >/dev/full" : "\"$0\" solve oscillator >/dev/full";
    const char *arguments[] = {"/bin/sh", "-c", script, stn_program_path(), NULL};
    g_autofree char *errors = NULL;
    int status = 0;
    ck_assert(g_spawn_sync(NULL, (char **)arguments, NULL, 0, NULL, NULL, NULL, &errors, &status, NULL));
    ck_assert_int_eq(WEXITSTATUS(status), FAILED);
    ck_assert_str_eq(errors, "stiction-cli: Cannot write to standard output: No space left on device.\n");
}
END_TEST

/* Ctrl+C, once the draft of a long table is there. */
START_TEST(test_interrupted_write_leaves_only_the_old_file) {
    const char *arguments[] = {stn_program_path(), "series", "oscillator", "--samples=1e7", "--output=old.csv", NULL};
    stn_test_write_file("old.csv", "old");
    signal(SIGINT, SIG_DFL); /* a test that runs in the background starts with it ignored */
    GPid child = 0;
    int status = 0;
    ck_assert(g_spawn_async(NULL, (char **)arguments, NULL, G_SPAWN_DO_NOT_REAP_CHILD, NULL, NULL, &child, NULL));
    while (stn_test_file_count() < 2)
        g_usleep(1000);
    kill(child, SIGINT);
    waitpid(child, &status, 0);
    ck_assert(WIFSIGNALED(status) && WTERMSIG(status) == SIGINT);
    stn_assert_file_holds("old.csv", "old");
    ck_assert_int_eq(stn_test_file_count(), 1);
}
END_TEST

Suite *stn_test_suite(void) {
    TCase *cases = tcase_create("refusals");
    stn_test_use_scratch_folder(cases);
    tcase_add_loop_test(cases, test_refusal, 0, G_N_ELEMENTS(refusals));
    tcase_add_test(cases, test_very_long_word_is_cut);
    tcase_add_test(cases, test_full_disk);
    tcase_add_loop_test(cases, test_failed_standard_output_is_reported, 0, 2);
    tcase_add_test(cases, test_interrupted_write_leaves_only_the_old_file);
    return stn_suite_of("command line refusals", cases);
}
