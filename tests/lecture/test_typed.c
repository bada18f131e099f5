/* A lecture typed by hand reads like a clean one, or gets an error with its line. */
#include "core/run.h"
#include "io/errors.h"
#include "lecture/lectures.h"
#include "support/pictures.h"
#include "support/suite.h"

#define SCENE STN_TEST_HEAD "[Scene 1]\nlab=oscillator\n" /* four lines */
#define SECOND "[Scene 2]\nlab=stickslip\n"
#define BODY "title=Café – 1\nlab=oscillator\nbeta=0.5\nplots=position,phase\n"
#define CLEAN STN_TEST_HEAD "[Scene 1]\n" BODY SECOND

static const char *const alike[] = {
    "\xef\xbb\xbf" CLEAN,
    "[Stiction]\r\nformat=1\r\n[Scene 1]\r\ntitle=Café – "
    "1\r\nlab=oscillator\rbeta=0,5\rplots=position,phase\r\n" SECOND,
    "\n  [ stiction ] \n\tFormat = 1\n[scene1]\n Title =  Café – 1 \nLAB\u00a0=\u00a0oscillator\nbeta = 1 / 2\n"
    "plots = phase ; position ;\n[SCENE  2]\nlab=stickslip",
    STN_TEST_HEAD "[Scene 1]\ntitle=Caf\xe9 \x96 1\nlab=oscillator\nbeta=5e-1\nplots=position,phase\n" SECOND,
    STN_TEST_HEAD "[Scene 1]\nplots=position,phase\npreset=\"dead-centre\"\ntitle=Café – 1\nlab=oscillator\n" SECOND,
    STN_TEST_HEAD "[Scene 1]\npreset=one-swing\n" BODY "beta=0.5\nenlarged=none\npredicting=No\nsliders=\n" SECOND,
    "[Scene 10]\nlab=stickslip\n[Scene 9]\n" BODY STN_TEST_HEAD,
    "[Scene 1]\n" BODY SECOND,
};

static void assert_reads_like_clean(const char *text, gssize size) {
    g_autoptr(StnLecture) clean = stn_test_lecture(CLEAN, -1);
    g_autoptr(StnLecture) typed = stn_test_lecture(text, size);
    ck_assert_str_eq(stn_test_entry(typed, 0)->title, "Café – 1");
    ck_assert_double_eq(stn_test_value(&stn_test_entry(typed, 0)->scene.model, "beta"), 0.5);
    g_autofree char *expected = stn_lecture_to_text(clean), *actual = stn_lecture_to_text(typed);
    ck_assert_str_eq(actual, expected);
    ck_assert_uint_eq(typed->warnings->len, 0);
    ck_assert(!typed->from_figure);
}

START_TEST(test_spellings_read_alike) {
    assert_reads_like_clean(alike[_i], -1);
}
END_TEST

START_TEST(test_utf16_reads_alike) {
    gsize size = 0;
    g_autofree char *wide = g_convert("\ufeff" CLEAN, -1, _i ? "UTF-16LE" : "UTF-16BE", "UTF-8", NULL, &size, NULL);
    assert_reads_like_clean(wide, (gssize)size);
}
END_TEST

START_TEST(test_backslashes_and_hashes_in_notes_stay) {
    g_autoptr(StnLecture) lecture =
        stn_test_lecture(SCENE "notes=\\tau, $\\mu \\sigma \\rho \\nu$ #1\\nu is next, a\\\\n\\\n", -1);
    ck_assert_str_eq(stn_test_entry(lecture, 0)->notes, "\\tau, $\\mu \\sigma \\rho \\nu$ #1\nu is next, a\\n\\");
}
END_TEST

START_TEST(test_pin_is_the_scene_but_for_what_it_names) {
    g_autoptr(StnLecture) lecture = stn_test_lecture(SCENE "mass=2\npin.5.x0=1\npin.2.beta=1/4\nenlarged=friction", -1);
    const StnScene *scene = &stn_test_entry(lecture, 0)->scene;
    ck_assert_int_eq(scene->view.pin_count, 2);
    ck_assert_double_eq(stn_test_value(&scene->view.pins[0], "beta"), 0.25);
    ck_assert_double_eq(stn_test_value(&scene->view.pins[1], "x0"), 1);
    ck_assert_double_eq(stn_test_value(&scene->view.pins[1], "mass"), 2);
    ck_assert(stn_set_has(scene->view.plots, stn_test_plot(scene->model.lab, "friction")));
}
END_TEST

static const struct {
    const char *text, *cause; /* a regular expression */
} mistakes[] = {
    {SCENE "measured.points=0:1", "line 5: .*measured.plot"},
    {SCENE "measured.plot=position\nmeasured.points=0:1 2", "line 6: “2” is not a measured point"},
    {SCENE "measured.plot=position\nmeasured.points=0:1e99", "line 6: “0:1e99”"},
    {SCENE "measured.plot=apparatus\nmeasured.points=0:1", "line 5: “apparatus” has no axes"},
    {"", "line 1: This is not a lecture"},
    {"[Desktop Entry]\nName=x\n", "not a lecture"},
    {"t,x\n0,1\n", "line 1: A lecture starts with"},
    {"[Stiction]\nformat=one\n", "line 2: format must be"},
    {"[Stiction]\nformat=0\n", "line 2: format must be"},
    {"[Stiction]\nformat=3\n[Scene 1]\nlab=warp\n", "line 4: .*“warp”.*format 3 is newer"},
    {STN_TEST_HEAD "[Stiction]\n", "line 3: .*already .* line 1"},
    {STN_TEST_HEAD "\n[Scene 1]\ntitle=x\nbeta=1\n", "line 4: .*lab=.*“beta”"},
    {STN_TEST_HEAD "[Scene 1]\nbeta=1\nlabb=oscillator\n", "line 5: .*“labb”.*did you mean “lab”"},
    {STN_TEST_HEAD "[Scene 1]\nlaboratory=oscillator\n", "line [34]: .*lab=.*“laboratory”"},
    {STN_TEST_HEAD "[Scene 1]\ncaptoin=x\n", "line 4: .*did you mean “caption”"},
    {STN_TEST_HEAD "[Scene 1]\nlab=oscilator\npreset=x\n", "line 4: .*did you mean “oscillator”"},
    {STN_TEST_HEAD "[Scene 1\n", "line 3: .*not a heading"},
    {STN_TEST_HEAD "[Scene one]\n", "line 3: .*whole number"},
    {SCENE "[Scene 01]\nlab=contact\n", "line 5: .*already .* line 3"},
    {SCENE "beta 0.5\n", "line 5: “beta 0.5” is not of the form"},
    {SCENE "=1\n", "line 5: .*not of the form"},
    {SCENE "mass=1\r\n\r\nMass=2\r\n", "line 7: .*another value on line 5"},
    {SCENE "preset=six-swing\n", "line 5: .*“six-swings”"},
    {SCENE "mass=\n", "line 5: mass must be a number"},
    {SCENE "mass=nan\n", "line 5: mass must be a number"},
    {SCENE "mass=-1\nx0=1\n", "line 5: mass must be from"},
    {SCENE "mu=0.1\nbeta=0.1\n", "line 6: beta and mu"},
    {SCENE "beta=1e6\nx0=1e6\n", "line 5: That beta"},
    {SCENE "plots=\n", "line 5: .*no plot"},
    {SCENE "enlarged=fase\n", "line 5: .*“phase”"},
    {SCENE "constructions=centers\n", "line 5: .*“centres”"},
    {SCENE "sliders=beta,mas\n", "line 5: .*“mass”"},
    {SCENE "zoom.time=2:1\n", "line 5: .*rising range"},
    {SCENE "zoom.phase.x=-1e308:1e308\n", "line 5: .*rising range"},
    {SCENE "cursor=-1\n", "line 5: cursor must"},
    {SCENE "playback_speed=0\n", "line 5: playback_speed must"},
    {SCENE "predicting=maybe\n", "line 5: predicting must"},
    {SCENE "pin.1.mass=0\n", "line 5: mass must be from"},
};

START_TEST(test_texts_of_format_2_open_whole) {
    const bool is_page = _i == 2; /* which has no notes */
    g_autoptr(StnLecture) sample =
        stn_test_lecture_file(is_page ? "lecture/format-2/page.html" : "lecture/format-2/lecture.stiction");
    g_autofree char *saved = stn_lecture_to_text(sample);
    g_autoptr(StnLecture) again = stn_test_lecture(saved, -1);
    const StnLecture *lecture = _i == 1 ? again : sample;
    const StnEntry *slide = stn_test_entry(lecture, 0), *scene = stn_test_entry(lecture, 1);
    ck_assert(lecture->warnings->len == 0 && stn_entry_is_slide(slide) && !stn_entry_is_slide(scene));
    ck_assert_str_eq(lecture->title, "Friction, $\\mu$ by $\\mu$");
    ck_assert_str_eq(slide->caption, "- It costs $5 and $6.\n$$F = \\frac{\\mu N}{2}$$");
    ck_assert_str_eq(slide->notes, is_page ? "" : "Go slowly.");
    ck_assert_str_eq(scene->caption, "$\\beta = 0.65$\nWhere does it stop?");
    const StnEntry *answer = stn_test_entry(lecture, 2);
    const StnView *view = &answer->scene.view;
    ck_assert(answer->spoiler && view->plots_give_way && view->hides_pins && view->follows && view->speed == 0.25);
}
END_TEST

START_TEST(test_a_figure_of_format_2_opens_whole) {
    g_autoptr(StnLecture) lecture = stn_test_lecture_file("lecture/format-2/figure.png");
    const StnEntry *entry = stn_test_entry(lecture, 0);
    ck_assert_uint_eq(lecture->warnings->len, 0);
    ck_assert_str_eq(entry->caption, "$\\beta = 0.65$\nWhere does it stop?");
    stn_assert_near(stn_test_value(&entry->scene.model, "beta"), 0.65, 1e-15);
}
END_TEST

START_TEST(test_tex_that_starts_with_n_is_no_new_line) {
    g_autoptr(StnLecture) lecture =
        stn_test_lecture("[Scene 1]\ncaption=$a \\ne \\nu$\\n$$\\nabla \\neq 0$$\\n$5\\ne.g. $6\n", -1);
    ck_assert_str_eq(stn_test_entry(lecture, 0)->caption, "$a \\ne \\nu$\n$$\\nabla \\neq 0$$\n$5\ne.g. $6");
}
END_TEST

START_TEST(test_measured_points_of_format_1_open_whole) {
    g_autoptr(StnLecture) lecture = stn_test_lecture_file("lecture/format-1/measured.stiction");
    const StnScene *scene = &stn_test_entry(lecture, 0)->scene;
    const StnUnderlay *underlay = &scene->view.underlay;
    ck_assert(lecture->warnings->len == 0 && underlay->count == 3);
    ck_assert_str_eq(underlay->name.text, "simulated #1.csv");
    ck_assert_str_eq(stn_figure_of(scene->model.lab)->plots[underlay->plot].name, "position");
    ck_assert(underlay->points[1][0] == 0.25F && underlay->points[2][1] == -0.336F);
}
END_TEST

START_TEST(test_a_scene_outside_the_theory_is_kept_and_says_why_it_is_not_solved) {
    g_autoptr(StnLecture) first = stn_test_lecture(SCENE "[Scene 2]\nlab=contact\nmodulus=1e6\nradius=1e-5\n", -1);
    g_autofree char *saved = stn_lecture_to_text(first);
    g_autoptr(StnLecture) again = stn_test_lecture(saved, -1);
    const StnModel *model = &stn_test_entry(again, 1)->scene.model;
    ck_assert(stn_test_value(model, "modulus") == 1e6 && stn_test_value(model, "radius") == 1e-5);
    StnRun *run = NULL;
    g_autoptr(GError) error = NULL;
    stn_error_from_solve(&error, model, stn_run_solve(model, STN_FULL_LIMITS, &run));
    ck_assert(!run && g_error_matches(error, STN_ERROR, STN_ERROR_INPUT) && strstr(error->message, "small contact"));
}
END_TEST

START_TEST(test_mistake_is_named_with_its_line) {
    g_autofree char *message = stn_test_lecture_refusal(mistakes[_i].text, -1);
    ck_assert_msg(g_str_has_prefix(message, "“talk”") && g_regex_match_simple(mistakes[_i].cause, message, 0, 0), "%s",
                  message);
}
END_TEST

START_TEST(test_zeros_from_a_crash_are_not_taken_for_the_end) {
    static const char text[] = SCENE "mass=1\0\0\0";
    g_autofree char *message = stn_test_lecture_refusal(text, sizeof text);
    ck_assert_ptr_nonnull(strstr(message, "line 5: The file is damaged"));
}
END_TEST

START_TEST(test_limits_are_stated) {
    static const struct {
        const char *line;
        int count;
        const char *cause;
    } excesses[] = {{"[Scene %d]\nlab=oscillator\n", STN_MAX_SCENES + 1, "1000 scenes"},
                    {"[Other %d]\n", 100000, "1000 scenes"},
                    {"\n", 600000, "500000 lines"},
                    {"# a comment that is long enough, number %d\n", 300000, "8 MB"}};
    g_autoptr(GString) text = g_string_new(STN_TEST_HEAD);
    for (int i = 0; i < excesses[_i].count; i++)
        g_string_append_printf(text, excesses[_i].line, i);
    g_autofree char *message = stn_test_lecture_refusal(text->str, -1);
    ck_assert_msg(strstr(message, excesses[_i].cause), "%s", message);
}
END_TEST

START_TEST(test_flood_of_unknown_keys_is_summed_up) {
    g_autoptr(GString) text = g_string_new(SCENE);
    for (int i = 0; i < 1000; i++)
        g_string_append_printf(text, "other%d=1\n", i);
    g_autoptr(StnLecture) lecture = stn_test_lecture(text->str, -1);
    ck_assert_uint_eq(lecture->warnings->len, 21);
    ck_assert_ptr_nonnull(strstr(lecture->warnings->pdata[20], "980 more"));
    g_autofree char *saved = stn_lecture_to_text(lecture);
    ck_assert(g_str_has_suffix(saved, text->str + strlen(SCENE)));
}
END_TEST

/* Whatever is taken must also be read again once it is saved. */
START_TEST(test_random_damage_is_refused_or_survives_saving) {
    g_autoptr(StnLecture) sample = stn_test_lecture_file("lecture/format-1/lecture.stiction");
    g_autofree char *whole = stn_lecture_to_text(sample);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    static const char litter[] = "\n\r []=#;\\.,:-1e\xff";
    int taken = 0;
    for (int i = 0; i < 3000; i++) {
        g_autofree char *text = g_strdup(whole);
        for (int hits = 0; hits < 2; hits++)
            text[g_rand_int_range(random, 0, (int)strlen(whole))] = litter[g_rand_int_range(random, 0, sizeof litter)];
        g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
        g_autoptr(StnLecture) lecture = stn_lecture_parse(bytes, "talk", NULL);
        if (!lecture)
            continue;
        g_autofree char *saved = stn_lecture_to_text(lecture);
        g_autoptr(StnLecture) again = stn_test_lecture(saved, -1);
        ck_assert_uint_eq(again->entries->len, lecture->entries->len);
        taken++;
    }
    ck_assert(taken > 100 && taken < 2900);
}
END_TEST

Suite *stn_test_suite(void) {
    TCase *cases = tcase_create("typed");
    tcase_add_loop_test(cases, test_spellings_read_alike, 0, STN_COUNT(alike));
    tcase_add_loop_test(cases, test_utf16_reads_alike, 0, 2);
    tcase_add_test(cases, test_backslashes_and_hashes_in_notes_stay);
    tcase_add_test(cases, test_pin_is_the_scene_but_for_what_it_names);
    tcase_add_loop_test(cases, test_texts_of_format_2_open_whole, 0, 3);
    tcase_add_test(cases, test_a_figure_of_format_2_opens_whole);
    tcase_add_test(cases, test_tex_that_starts_with_n_is_no_new_line);
    tcase_add_test(cases, test_measured_points_of_format_1_open_whole);
    tcase_add_test(cases, test_a_scene_outside_the_theory_is_kept_and_says_why_it_is_not_solved);
    tcase_add_loop_test(cases, test_mistake_is_named_with_its_line, 0, STN_COUNT(mistakes));
    tcase_add_test(cases, test_zeros_from_a_crash_are_not_taken_for_the_end);
    tcase_add_loop_test(cases, test_limits_are_stated, 0, 4);
    tcase_add_test(cases, test_flood_of_unknown_keys_is_summed_up);
    tcase_add_test(cases, test_random_damage_is_refused_or_survives_saving);
    return stn_suite_of("typed", cases);
}
