/* The command `handout`, read back with poppler. */
#include "cli/program.h"
#include "core/labs/registry.h"
#include "io/lecture.h"
#include "plot/text/format.h"
#include "support/files.h"
#include "support/suite.h"

/* With β = 0.08 the block stops after 6 half-cycles, at 2.98 s. */
#define LECTURE                                                                                                        \
    "[Stiction]\nformat=2\ntitle=Week 3 <dry> & $\\mu$\n"                                                              \
    "[Scene 1]\ntitle=Assumptions\ncaption=- It costs $5 and $6.\n"                                                    \
    "[Scene 2]\ntitle=Free swing\ncaption=Nothing rubs.\nnotes=Whisper\nlab=oscillator\nbeta=0\n"                      \
    "[Scene 3]\ntitle=Your guess\ncaption=When does it stop?\nnotes=Secret\nlab=oscillator\nbeta=0.08\n"               \
    "plots=apparatus,position\npredicting=true\n"                                                                      \
    "[Scene 4]\ntitle=Explained\nlab=oscillator\nbeta=0.08\nduration=4\nplots=position\n"                              \
    "[Scene 5]\ntitle=Compared\nlab=oscillator\nbeta=0.3\nplots=position\npin.1.beta=0.08\npin.2.beta=0.7\n"

static char *text_of(const char *arguments) {
    g_free(stn_program_output("handout %s -o a.pdf", arguments));
    char *text = stn_tool_output("pdftotext -layout a.pdf -");
    g_autoptr(GRegex) blanks = g_regex_new("[ \u00a0]+", 0, 0, NULL);
    char *tidy = g_regex_replace_literal(blanks, text, -1, 0, " ", 0, NULL);
    g_free(text);
    return tidy;
}

static char *text_of_lecture(const char *options) {
    stn_test_write_file("week3.stiction", LECTURE);
    return text_of(stn_label("week3.stiction %s", options).text);
}

/* From 1, or 0 if it is not there. A form feed ends each page. */
static int page_of(const char *text, const char *words) {
    const char *found = strstr(text, words);
    int page = found ? 1 : 0;
    for (; found && text < found; text++)
        page += *text == '\f';
    return page;
}

static int page_count(const char *text) {
    int count = 0;
    for (; *text; text++)
        count += *text == '\f';
    return count;
}

static void assert_has(const char *text, const char *words, bool wanted) {
    ck_assert_msg((strstr(text, words) != NULL) == wanted, "“%s” is %s: %.2000s", words, wanted ? "missing" : "there",
                  text);
}

START_TEST(test_the_pages_hold_the_lecture_as_text) {
    g_autofree char *text = text_of_lecture("--paper a4");
    const char *const in_order[] = {"Week 3 <dry> & μ", "1 Assumptions", "It costs $5 and $6.", "2 Free swing",
                                    "Nothing rubs.",    "3 Your guess",  "When does it stop?",  "β = 0.08",
                                    "Your prediction",  "4 Explained",   "5 Compared"};
    const char *rest = text;
    for (size_t i = 0; i < STN_COUNT(in_order); i++) {
        assert_has(rest, in_order[i], true);
        rest = strstr(rest, in_order[i]);
    }
    for (int page = 1; page <= page_count(text); page++)
        ck_assert_int_eq(page_of(text, stn_label("Page %d of %d\n", page, page_count(text)).text), page);
    ck_assert_int_eq(page_of(text, "3 Your guess"), page_of(text, "Your prediction"));

    g_autofree char *info = stn_tool_output("pdfinfo a.pdf");
    ck_assert(g_regex_match_simple("Title: +Week 3 <dry> & μ\n", info, 0, 0));
    g_autofree char *outline = stn_tool_output("pdftohtml -xml -i -stdout a.pdf");
    assert_has(outline, stn_label("<item page=\"%d\">3. Your guess</item>", page_of(text, "3 Your guess")).text, true);
    assert_has(outline, stn_label("<item page=\"%d\">5. Compared</item>", page_count(text)).text, true);
}
END_TEST

START_TEST(test_a_worksheet_gives_no_answer_away) {
    g_autofree char *text = text_of_lecture(_i == 0 ? "" : "--paper slides");
    const char *const secrets[] = {"2.98", "half-cycles", "Underdamped", "Secret", "Whisper", "Solutions"};
    for (size_t i = 0; i < STN_COUNT(secrets); i++)
        assert_has(text, secrets[i], false);
    assert_has(text, "Draw these curves once scene 3 is answered.", true);
    assert_has(strstr(text, "5 Compared"), "β = 0.7", true);
    assert_has(strstr(text, "5 Compared"), "β = 0.08", false);
    g_autofree char *info = stn_tool_output("pdfinfo a.pdf");
    assert_has(info, "Keywords", false);
    g_autoptr(StnLecture) carried = stn_lecture_read("a.pdf", "a.pdf", NULL);
    ck_assert_ptr_null(carried);
}
END_TEST

START_TEST(test_a_spoiler_is_only_among_the_solutions) {
    stn_test_write_file("a.stiction", LECTURE "[Scene 6]\ntitle=Straight\ncaption=Like a ruler\nspoiler=true\n"
                                              "lab=oscillator\nbeta=0.123\n"
                                              "[Scene 7]\ntitle=Summary\ncaption=It stops dead\nspoiler=yes\n"
                                              "[Scene 8]\ntitle=Next week\n");
    const char *const papers[] = {"a4", "slides"};
    g_autofree char *key = text_of(stn_label("a.stiction --solutions --paper %s", papers[_i]).text);
    g_autofree char *sheet = text_of(stn_label("a.stiction --paper %s", papers[_i]).text);
    g_autofree char *outline = stn_tool_output("pdftohtml -xml -i -stdout a.pdf");
    const char *const secrets[] = {"Straight", "Like a ruler", "0.123", "Summary", "It stops dead"};
    for (size_t i = 0; i < STN_COUNT(secrets); i++) {
        assert_has(key, secrets[i], true);
        assert_has(sheet, secrets[i], false);
        assert_has(outline, secrets[i], false);
    }
    ck_assert_int_eq(page_of(sheet, "6 For your notes"), _i == 0 ? page_of(key, "6 Straight") : 0);
    ck_assert_int_eq(page_of(sheet, "Next week"), _i == 0 ? page_of(key, "Next week") : 1 + 5 + 1);
}
END_TEST

START_TEST(test_neither_a_map_nor_a_hidden_pin_is_shown_after_its_question) {
    const struct {
        const char *keys;
        bool answers;
    } cases[] = {{"beta=0.4", true},
                 {"beta=0.5", false},
                 {"beta=0.5\nmap.x=beta=0.6:1:3", true},
                 {"beta=0.5\nmap.x=beta=0.7:1:3", false},
                 {"beta=0.5\nratio=2\nmap.x=beta=0.6:1:3", false}};
    static const char lecture[] = "[Stiction]\nformat=2\n[Scene 1]\nlab=oscillator\nbeta=0.65\npin.1.beta=0.4\n"
                                  "predicting=true\nhide_pins=true\n[Scene 2]\nlab=oscillator\n";
    for (size_t i = 0; i < STN_COUNT(cases); i++) {
        g_autofree char *typed = g_strconcat(lecture, cases[i].keys, NULL);
        stn_test_write_file("a.stiction", typed);
        g_autofree char *text = text_of("a.stiction");
        assert_has(text, "once scene 1 is answered", cases[i].answers);
    }
}
END_TEST

/* Of the blue of a curve, #0072b2, at 72 dpi. */
static int blue_pixels(void) {
    g_free(stn_tool_output("pdftoppm -r 72 -f 2 -l 2 -singlefile a.pdf page"));
    g_autoptr(GBytes) bytes = stn_test_read_file("page.ppm");
    gsize size = 0;
    const guchar *data = g_bytes_get_data(bytes, &size);
    enum { WIDTH = 960, ROWS = 400 }; /* from the bottom, which leaves out the heading */
    int count = 0;
    for (const guchar *pixel = data + size - (size_t)3 * WIDTH * ROWS; pixel < data + size; pixel += 3)
        count += pixel[0] < 40 && pixel[2] > 150;
    return count;
}

START_TEST(test_the_axes_of_a_question_are_empty) {
    static const char scene[] = "[Stiction]\nformat=2\n[Scene 1]\nlab=oscillator\nplots=position\npredicting=%s\n";
    stn_test_write_file("plain.stiction", stn_label(scene, "false").text);
    stn_test_write_file("asks.stiction", stn_label(scene, "true").text);
    g_free(text_of("plain.stiction --paper slides"));
    ck_assert_int_gt(blue_pixels(), 1000);
    g_autofree char *text = text_of("asks.stiction --paper slides");
    ck_assert_int_lt(blue_pixels(), 100); /* the ring at the start */
    ck_assert_int_eq(page_of(text, "asks"), 1);
    ck_assert_int_eq(page_of(text, "What will happen?"), 2);
}
END_TEST

START_TEST(test_solutions_are_the_same_pages_with_the_answers) {
    g_autofree char *sheet = text_of_lecture("--paper letter"), *key = text_of_lecture("--paper letter --solutions");
    const char *const titles[] = {"2 Free swing", "3 Your guess", "4 Explained", "5 Compared"};
    for (size_t i = 0; i < STN_COUNT(titles); i++)
        ck_assert_int_eq(page_of(key, titles[i]), page_of(sheet, titles[i]));
    ck_assert_int_eq(page_of(key, "6 half-cycles"), page_of(key, "3 Your guess"));
    assert_has(key, "Time of the final stop 2.98 s", true);
    assert_has(key, "stick band", true);
    assert_has(key, "Your prediction", false);
    assert_has(key, "Secret", false);
}
END_TEST

START_TEST(test_slides_follow_a_question_with_its_answer) {
    g_autofree char *text = text_of_lecture("--paper slides --solutions");
    ck_assert_int_eq(page_count(text), 1 + 5 + 1);
    ck_assert_int_eq(page_of(text, "3 Your guess Question"), 4);
    ck_assert_int_eq(page_of(text, "3 Your guess Answer"), 5);
    ck_assert_int_eq(page_of(text, "6 half-cycles"), 5);
    g_autofree char *info = stn_tool_output("pdfinfo a.pdf");
    assert_has(info, "960 x 540 pts", true);
}
END_TEST

START_TEST(test_results_and_then_plots_give_way_on_a_full_slide) {
    stn_test_write_file("a.stiction", "[Stiction]\nformat=2\n"
                                      "[Scene 1]\nlab=oscillator\nbeta=0.08\nplots=position\npredicting=true\n"
                                      "[Scene 2]\nlab=stack\nplots=apparatus,velocity,energy,forces\npredicting=true\n"
                                      "[Scene 3]\ncaption=One\\nTwo\\nThree\nlab=top\nduration=0.1\n"
                                      "plots=body,strobe,height,slip,grip,energy,forces\n");
    g_autofree char *text = text_of("a.stiction --paper slides --solutions");
    g_auto(GStrv) pages = g_strsplit(text, "\f", 0);
    ck_assert_int_eq(page_count(text), 1 + 2 + 2 + 1);
    assert_has(pages[2], "Time of the final stop", true);
    assert_has(pages[4], "Answer", true);
    assert_has(pages[4], "Final position", false);
    assert_has(pages[5], "h / mm", true);
    assert_has(pages[5], "ΣF", true);
}
END_TEST

START_TEST(test_notes_are_added_and_long_ones_go_on_to_further_pages) {
    g_autofree char *text = text_of_lecture("--notes");
    ck_assert_int_eq(page_of(text, "Secret"), page_of(text, "3 Your guess"));
    ck_assert_int_eq(page_of(text, "With the lecturer’s notes"), 1);
    g_autofree char *slides = text_of_lecture("--notes --paper slides --solutions");
    ck_assert_int_eq(page_of(slides, "Secret"), page_of(slides, "3 Your guess Answer"));
    ck_assert_int_eq(page_of(slides, "Whisper"), page_of(slides, "2 Free swing"));
    g_autoptr(GString) lecture = g_string_new("[Stiction]\nformat=2\n[Scene 1]\nlab=oscillator\nnotes=");
    for (int i = 0; i < 100; i++)
        g_string_append_printf(lecture, "Line %d.\\n", i);
    stn_test_write_file("long.stiction", lecture->str);
    g_autofree char *pages = text_of("long.stiction --notes");
    for (int i = 0; i < 100; i++)
        assert_has(pages, stn_label("Line %d.", i).text, true);
    ck_assert_int_gt(page_of(pages, "Line 99."), page_of(pages, "Line 0."));
}
END_TEST

START_TEST(test_the_paper_follows_the_locale) {
    g_free(stn_tool_output("localedef -i en_US -f UTF-8 ./en_US.UTF-8"));
    g_autofree char *folder = g_get_current_dir();
    g_setenv("LOCPATH", folder, TRUE);
    const char *const locales[] = {"en_US.UTF-8", "C"}, *const papers[] = {"(letter)", "(A4)"};
    for (size_t i = 0; i < STN_COUNT(locales); i++) {
        g_setenv("LC_ALL", locales[i], TRUE);
        g_free(stn_program_output("handout oscillator -o a.pdf"));
        g_autofree char *info = stn_tool_output("pdfinfo a.pdf");
        assert_has(info, papers[i], true);
    }
}
END_TEST

START_TEST(test_the_same_lecture_gives_the_same_bytes) {
    stn_test_write_file("week3.stiction", LECTURE);
    g_autoptr(GBytes) first = stn_program_file("a.pdf", "handout week3.stiction");
    g_autoptr(GBytes) second = stn_program_file("b.pdf", "handout week3.stiction");
    ck_assert(g_bytes_equal(first, second));
}
END_TEST

START_TEST(test_each_example_fits_its_pages_as_vectors) {
    g_autofree char *path =
        g_strdup_printf("%s/../data/lectures/%s.stiction", g_getenv("STN_TEST_DATA"), stn_lab_at(_i / 2)->name);
    g_autoptr(StnLecture) lecture = stn_lecture_read(path, path, NULL);
    for (int i = 0; i < (int)lecture->entries->len; i++) {
        StnScene scene = ((const StnEntry *)lecture->entries->pdata[i])->scene;
        if (!stn_view_has_map(&scene.view))
            continue;
        for (StnGridAxis *axis = scene.view.map.axes; axis < scene.view.map.axes + 2; axis++)
            axis->count = MIN(axis->count, 2); /* which is quick, and takes the same room */
        stn_lecture_set_scene(lecture, i, &scene);
    }
    g_autoptr(GBytes) bytes = stn_lecture_to_bytes(lecture);
    ck_assert(g_file_set_contents("a.stiction", g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), NULL));
    g_free(
        stn_program_output("handout a.stiction --solutions --notes --paper %s -o a.pdf", _i % 2 ? "slides" : "letter"));
    g_autofree char *images = stn_tool_output("pdfimages -list a.pdf");
    ck_assert_msg(!g_regex_match_simple("^ +\\d", images, G_REGEX_MULTILINE, 0), "%s", images);
}
END_TEST

START_TEST(test_wrong_input_is_refused_and_the_old_file_stays) {
    g_autoptr(GString) wordy =
        g_string_new("[Stiction]\nformat=2\n[Scene 1]\ntitle=A\n[Scene 2]\nlab=oscillator\ncaption=");
    for (int i = 0; i < 100; i++)
        g_string_append(wordy, "Words\\n");
    stn_test_write_file("wordy.stiction", wordy->str);
    stn_test_write_file("old.pdf", "old");
    const char *const cases[][2] = {
        {"handout oscillator", "ends in .pdf"},
        {"handout oscillator -o a.png", "ends in .pdf"},
        {"handout oscillator --paper leter -o old.pdf", "“letter”"},
        {"handout wordy.stiction -o old.pdf", "Scene 2: It does not fit on one page"},
        {"handout wordy.stiction --scene 2 -o old.pdf", "Scene 2: It does not fit on one page"}};
    for (size_t i = 0; i < STN_COUNT(cases); i++) {
        g_auto(StnOutcome) outcome = stn_program_run(cases[i][0]);
        ck_assert_int_eq(outcome.status, 2);
        assert_has(outcome.errors, cases[i][1], true);
    }
    stn_assert_file_holds("old.pdf", "old");
}
END_TEST

Suite *stn_test_suite(void) {
    stn_skip_without("pdftotext");
    stn_skip_without("localedef");
    TCase *cases = tcase_create("handout");
    stn_test_use_scratch_folder(cases);
    tcase_add_test(cases, test_the_pages_hold_the_lecture_as_text);
    tcase_add_loop_test(cases, test_a_worksheet_gives_no_answer_away, 0, 2);
    tcase_add_loop_test(cases, test_a_spoiler_is_only_among_the_solutions, 0, 2);
    tcase_add_test(cases, test_neither_a_map_nor_a_hidden_pin_is_shown_after_its_question);
    tcase_add_test(cases, test_the_axes_of_a_question_are_empty);
    tcase_add_test(cases, test_solutions_are_the_same_pages_with_the_answers);
    tcase_add_test(cases, test_slides_follow_a_question_with_its_answer);
    tcase_add_test(cases, test_results_and_then_plots_give_way_on_a_full_slide);
    tcase_add_test(cases, test_notes_are_added_and_long_ones_go_on_to_further_pages);
    tcase_add_test(cases, test_the_paper_follows_the_locale);
    tcase_add_test(cases, test_the_same_lecture_gives_the_same_bytes);
    tcase_add_loop_test(cases, test_each_example_fits_its_pages_as_vectors, 0, 2 * stn_lab_count());
    tcase_add_test(cases, test_wrong_input_is_refused_and_the_old_file_stays);
    return stn_suite_of("handouts", cases);
}
