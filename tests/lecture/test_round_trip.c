/* What is saved comes back as it was. */
#include "core/labs/registry.h"
#include "lecture/lectures.h"
#include "support/pictures.h"
#include "support/suite.h"

static StnLecture *saved_and_read(const StnLecture *lecture) {
    g_autofree char *text = stn_lecture_to_text(lecture);
    StnLecture *again = stn_test_lecture(text, -1);
    g_autofree char *text_again = stn_lecture_to_text(again);
    ck_assert_msg(g_str_equal(text, text_again), "a second saving differs");
    return again;
}

START_TEST(test_any_scene_comes_back_to_the_last_digit) {
    g_autoptr(GRand) random = g_rand_new_with_seed(_i);
    g_autoptr(StnLecture) lecture = stn_lecture_new();
    for (int i = 0; i < 100; i++) {
        const StnScene scene = stn_test_random_scene(stn_lab_at(_i), random);
        g_ptr_array_add(lecture->entries, stn_entry_new((StnEntryTexts){0}, &scene, NULL));
    }
    g_autoptr(StnLecture) again = saved_and_read(lecture);
    ck_assert_uint_eq(again->warnings->len, 0);
    for (guint i = 0; i < lecture->entries->len; i++)
        stn_assert_same_scene(&stn_test_entry(again, i)->scene, &stn_test_entry(lecture, i)->scene);
}
END_TEST

START_TEST(test_saved_lecture_is_a_key_file_with_every_value) {
    const StnLab *lab = stn_lab_at(_i);
    const StnScene scene = stn_test_scene(lab, "");
    g_autoptr(StnLecture) lecture = stn_lecture_new();
    g_ptr_array_add(lecture->entries,
                    stn_entry_new((StnEntryTexts){" a\\b ", "$\\nu$\nfor all", "one\ntwo", true}, &scene, NULL));
    g_autofree char *text = stn_lecture_to_text(lecture);
    g_autoptr(GKeyFile) file = g_key_file_new();
    ck_assert(g_key_file_load_from_data(file, text, strlen(text), G_KEY_FILE_NONE, NULL));
    ck_assert_int_eq(g_key_file_get_integer(file, "Stiction", "format", NULL), 2);
    g_autofree char *title = g_key_file_get_string(file, "Scene 1", "title", NULL);
    g_autofree char *notes = g_key_file_get_string(file, "Scene 1", "notes", NULL);
    ck_assert_str_eq(title, " a\\b ");
    ck_assert_str_eq(notes, "one\ntwo");
    ck_assert(g_key_file_get_boolean(file, "Scene 1", "spoiler", NULL));
    static const char *const reserved[] = {"title",          "notes",         "lab",      "preset",  "plots",
                                           "cursor",         "constructions", "enlarged", "sliders", "predicting",
                                           "playback_speed", "spoiler",       NULL};
    for (int i = 0; i < lab->param_count; i++) {
        const char *name = lab->params[i].name;
        ck_assert(g_key_file_has_key(file, "Scene 1", name, NULL) != stn_model_is_derived(&scene.model, i));
        ck_assert_msg(!g_strv_contains(reserved, name), "%s is a key already", name);
    }
}
END_TEST

START_TEST(test_any_text_comes_back) {
    static const char *const pieces[] = {"\\", "n", "s", "t", " ", "\t", "\n",     "#",     "=",
                                         "[",  "]", "$", "μ", ";", "u2", "\u00a0", "\u2003"};
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    const StnScene scene = stn_test_scene(stn_lab_usual(), "");
    g_autoptr(StnLecture) lecture = stn_lecture_new();
    for (int i = 0; i < STN_MAX_SCENES; i++) {
        g_autoptr(GString) text = g_string_new(NULL);
        for (int length = i % 9; length > 0; length--)
            g_string_append(text, pieces[g_rand_int_range(random, 0, STN_COUNT(pieces))]);
        g_ptr_array_add(lecture->entries,
                        stn_entry_new((StnEntryTexts){text->str, text->str, i > 0 ? text->str : "$5\nu = $6", false},
                                      &scene, NULL));
    }
    g_autoptr(StnLecture) again = saved_and_read(lecture);
    for (guint i = 0; i < lecture->entries->len; i++) {
        ck_assert_str_eq(stn_test_entry(again, i)->title, stn_test_entry(lecture, i)->title);
        ck_assert_str_eq(stn_test_entry(again, i)->notes, stn_test_entry(lecture, i)->notes);
    }
}
END_TEST

#define FROM_THE_FUTURE                                                                                                \
    "# Week 3\n[Stiction]\nformat=3\nAuthor = A\n\n[Theme]\n# dark\nink=red\n\n"                                       \
    "# The opener\n[Scene 1]\nlab=oscillator\nbta=1\nbeta=0.5 # dead centre\nbelt_speed=2\n"

START_TEST(test_what_is_not_understood_is_named_and_kept) {
    g_autoptr(StnLecture) lecture = stn_test_lecture(FROM_THE_FUTURE, -1);
    g_autoptr(StnLecture) copy = stn_lecture_copy(lecture);
    g_ptr_array_add(copy->warnings, NULL);
    g_autofree char *warnings = g_strjoinv("\n", (char **)copy->warnings->pdata);
    static const char *const named[] = {"line 3: Its format 3", "“author”", "[Theme]", "did you mean “beta”",
                                        "line 15: The unknown key “belt_speed”"};
    for (size_t i = 0; i < STN_COUNT(named); i++)
        ck_assert_msg(strstr(warnings, named[i]), "%s is not in %s", named[i], warnings);

    g_autoptr(StnLecture) again = saved_and_read(copy);
    ck_assert_uint_eq(again->warnings->len, STN_COUNT(named));
    g_autofree char *text = stn_lecture_to_text(again);
    ck_assert(g_str_has_prefix(text, "# Week 3\n[Stiction]\nformat=3\nAuthor = A\n\n"
                                     "# The opener\n# beta: dead centre\n[Scene 1]\n"));
    ck_assert(g_str_has_suffix(text, "\nbta=1\nbelt_speed=2\n\n# dark\n[Theme]\nink=red\n"));
}
END_TEST

START_TEST(test_unknown_key_does_not_come_alive_in_another_lab) {
    g_autoptr(StnLecture) lecture = stn_test_lecture(FROM_THE_FUTURE, -1);
    const StnScene scene = stn_test_scene(stn_lab_find("stickslip"), "");
    stn_lecture_set_scene(lecture, 0, &scene);
    g_autofree char *text = stn_lecture_to_text(lecture);
    ck_assert_ptr_nonnull(strstr(text, "\n# belt_speed=2\n"));
    g_autoptr(StnLecture) again = stn_test_lecture(text, -1);
    stn_assert_same_scene(&stn_test_entry(again, 0)->scene, &scene);
}
END_TEST

START_TEST(test_empty_lecture_comes_back) {
    g_autoptr(StnLecture) lecture = stn_lecture_new();
    g_autoptr(StnLecture) again = saved_and_read(lecture);
    ck_assert_uint_eq(again->entries->len, 0);
}
END_TEST

START_TEST(test_file_names_are_safe_and_distinct) {
    g_autofree char *long_title = g_strnfill(1000, 'a');
    const char *const titles[] = {"Six swings",   "six  SWINGS!", "../../etc/x", "",
                                  "-rf *?<>:|\\", "Ü\nβ = 1/3",   "CON",         long_title};
    const StnScene scene = stn_test_scene(stn_lab_find("oscillator"), "");
    g_autoptr(StnLecture) lecture = stn_lecture_new();
    for (size_t i = 0; i < STN_COUNT(titles); i++)
        g_ptr_array_add(lecture->entries, stn_entry_new((StnEntryTexts){.title = titles[i]}, &scene, NULL));
    g_auto(GStrv) names = stn_lecture_file_names(lecture, "svg");
    g_autofree char *all = g_strjoinv(" ", names);
    ck_assert_msg(g_regex_match_simple("^01-six-swings.svg 02-six-swings.svg 03-etc-x.svg 04-oscillator.svg 05-rf.svg "
                                       "06-ü-β-1-3.svg 07-con.svg 08-a{60}.svg$",
                                       all, 0, 0),
                  "%s", all);
}
END_TEST

Suite *stn_test_suite(void) {
    TCase *cases = tcase_create("round trip");
    tcase_add_loop_test(cases, test_any_scene_comes_back_to_the_last_digit, 0, stn_lab_count());
    tcase_add_loop_test(cases, test_saved_lecture_is_a_key_file_with_every_value, 0, stn_lab_count());
    tcase_add_test(cases, test_any_text_comes_back);
    tcase_add_test(cases, test_what_is_not_understood_is_named_and_kept);
    tcase_add_test(cases, test_unknown_key_does_not_come_alive_in_another_lab);
    tcase_add_test(cases, test_empty_lecture_comes_back);
    tcase_add_test(cases, test_file_names_are_safe_and_distinct);
    return stn_suite_of("round trip", cases);
}
