/* Longer words still fit. Each test runs for every lab in every language. */
#include "core/labs/registry.h"
#include "support/files.h"
#include "support/pictures.h"
#include "support/suite.h"
#include "translations/languages.h"

static const StnLab *lab_of(int test) {
    return stn_lab_at(test % stn_lab_count());
}

static StnLabel speak_for(int test) {
    return stn_label("%s in %s", lab_of(test)->name, stn_test_speak(test / stn_lab_count()));
}

static void assert_fits(const StnScene *scene, StnStudy *study, const StnPage *page, StnLabel name) {
    g_autoptr(StnPicture) picture = stn_picture_new(scene, study, page, stn_test_canvas());
    stn_test_assert_tidy(picture, name.text);
}

START_TEST(test_every_plot_is_legible) {
    const StnLabel name = speak_for(_i);
    StnScene scene = stn_test_scene(lab_of(_i), "");
    g_autoptr(StnStudy) study = stn_test_study(&scene);
    const StnPage smallest = stn_test_screen(680, 440); /* in a window of 1024×600 */
    assert_fits(&scene, study, &smallest, name);

    StnPage page = stn_test_screen(1020, 760);
    page.headline = page.values = true;
    scene.view.plots = STN_BIT(stn_figure_of(lab_of(_i))->plot_count) - 1;
    assert_fits(&scene, study, &page, name);
}
END_TEST

/* A text that was cut fills its buffer, but for part of a character. */
static void assert_whole(const char *text, size_t size, StnLabel name) {
    ck_assert_msg(strlen(text) + 4 < size, "%s: “%s” is cut", name.text, text);
}

START_TEST(test_no_headline_is_cut) {
    const StnLabel name = speak_for(_i);
    const StnLab *lab = lab_of(_i);
    for (int i = 0; i < lab->preset_count; i++) {
        const StnModel model = stn_model_from_preset(lab, &lab->presets[i]);
        g_autoptr(StnRun) run = stn_test_solve_model(&model);
        StnHeadline headline = {0};
        stn_figure_of(lab)->write_headline(run, &headline);
        assert_whole(headline.title.text, sizeof headline.title.text, name);
        assert_whole(headline.detail, sizeof headline.detail, name);
    }
}
END_TEST

Suite *stn_test_suite(void) {
    TCase *cases = tcase_create("layout");
    const int count = stn_lab_count() * stn_test_language_count();
    stn_test_use_scratch_folder(cases);
    tcase_add_loop_test(cases, test_every_plot_is_legible, 0, count);
    tcase_add_loop_test(cases, test_no_headline_is_cut, 0, count);
    return stn_suite_of("translated layout", cases);
}
