/* Every preset, and every scene of every example, can be read from the back row. */
#include "core/labs/registry.h"
#include "figures/picture/screen.h"
#include "io/arguments.h"
#include "lecture/lectures.h"
#include "support/pictures.h"
#include "support/suite.h"
#include "support/texts.h"

static const StnPoint screens[] = {{1280, 720}, {1920, 1080}};

/* In the window's presented text: the title, the headline, the sliders and the timeline; and a line of a caption. */
#define CONTROLS_HEIGHT 14.0
#define CAPTION_LINE 1.7
enum { CAPTION_CHARACTERS = 120 }; /* in such a line */

static StnPage presented(StnPoint screen, int caption_lines) {
    const double text = stn_screen_presented_text(screen.y);
    StnPage page = stn_test_screen(screen.x, floor(screen.y - text * (CONTROLS_HEIGHT + CAPTION_LINE * caption_lines)));
    page.style.em = stn_screen_em(page.style.em, page.width, page.height, true);
    stn_screen_present(&page, screen.y);
    return page;
}

static void assert_readable(const StnScene *scene, int caption_lines, const char *name) {
    g_autoptr(StnStudy) study = stn_test_study(scene);
    for (const StnPoint *screen = screens; screen < screens + STN_COUNT(screens); screen++) {
        const StnPage page = presented(*screen, caption_lines);
        g_autoptr(StnPicture) picture = stn_screen_picture_new(scene, study, &page, stn_test_canvas());
        for (int i = 0; i < picture->slot_count; i++) {
            const double height = stn_box_height(picture->slots[i].frame.box);
            ck_assert_msg(height >= 150 * screen->y / 720, "%s: %s is %g px tall on a screen of %g", name,
                          stn_picture_plot(picture, i)->name, height, screen->y);
        }
        stn_test_assert_tidy(picture, name);
        for (int i = 0; i < stn_texts_count(); i++)
            ck_assert_msg(stn_texts_at(i)->size >= screen->y / 45, "%s: “%s” is set in %g px on a screen of %g", name,
                          stn_texts_at(i)->text, stn_texts_at(i)->size, screen->y);
    }
}

START_TEST(test_preset_is_readable) {
    const StnScene scene = stn_test_preset_scene(_i);
    assert_readable(&scene, 0, stn_label("%s --preset %s", scene.model.lab->name, stn_test_preset(_i)->name).text);
}
END_TEST

static void assert_slide_is_readable(const StnEntry *entry, const char *name) {
    const StnStyle style = {.em = 720 / 30.0, .density = 1, .on_screen = true};
    g_autoptr(StnImage) image = stn_image_new(1280, 660, &style);
    stn_texts_record();
    ck_assert_msg(stn_slide_draw((StnSlide){entry->title, entry->caption}, 1280, 660, &style, image->canvas,
                                 stn_cairo_target(image->cr)),
                  "%s does not fit", name);
    for (int i = 0; i < stn_texts_count(); i++)
        ck_assert_msg(!stn_texts_at(i)->clipped && !strchr(stn_texts_at(i)->text, '\\'), "%s: %s", name,
                      stn_texts_at(i)->text);
}

START_TEST(test_example_is_readable) {
    const char *lab = stn_lab_at(_i)->name;
    g_autoptr(StnLecture) lecture = stn_test_lecture_file(stn_label("../data/lectures/%s.stiction", lab).text);
    for (guint i = 0; i < lecture->entries->len; i++) {
        const StnEntry *entry = stn_test_entry(lecture, i);
        const StnLabel name = stn_label("scene %u of %s", i + 1, lab);
        if (stn_entry_is_slide(entry)) {
            assert_slide_is_readable(entry, name.text);
            continue;
        }
        g_auto(GStrv) paragraphs = g_strsplit(entry->caption, "\n", -1);
        int lines = 0;
        for (char **paragraph = paragraphs; *paragraph; paragraph++)
            lines += 1 + (int)g_utf8_strlen(*paragraph, -1) / CAPTION_CHARACTERS;
        StnScene revealed = entry->scene;
        revealed.view.predicting = false;
        assert_readable(&revealed, lines, name.text);
        if (entry->scene.view.predicting)
            assert_readable(&entry->scene, lines, name.text);
    }
}
END_TEST

START_TEST(test_plots_keep_their_places_at_the_reveal) {
    StnScene scene = stn_test_scene(stn_lab_find("oscillator"), "drive=1.5 drive_frequency=6.3 x0=0");
    ck_assert(stn_arguments_choose_plots("apparatus,position,energy", &scene, NULL));
    for (int lines = 0; lines <= 3; lines++) {
        const StnPage page = presented(screens[0], lines);
        scene.view.predicting = true;
        g_autoptr(StnPicture) question = stn_test_picture(&scene, &page);
        scene.view.predicting = false;
        g_autoptr(StnPicture) answer = stn_test_picture(&scene, &page);
        for (int i = 0; i < answer->slot_count; i++)
            ck_assert(question->slots[i].plot == answer->slots[i].plot &&
                      question->slots[i].bounds.left == answer->slots[i].bounds.left);
    }
}
END_TEST

START_TEST(test_each_line_of_a_title_page_is_centred) {
    const StnStyle style = {.em = 8, .density = 1, .on_screen = true};
    const StnSlide slide = {"A title that is far too long for one line, with $a + b = c$ in it", ""};
    g_autoptr(StnImage) image = stn_image_new(1280, 660, &style);
    stn_texts_record();
    stn_slide_draw(slide, 1280, 660, &style, image->canvas, stn_cairo_target(image->cr));
    ck_assert_int_eq(stn_texts_count(), 2);
    for (int i = 0; i < 2; i++) {
        stn_assert_near(stn_box_centre(stn_texts_at(i)->box).x, 640, 8);
        ck_assert_ptr_null(strchr(stn_texts_at(i)->text, '$'));
    }
}
END_TEST

START_TEST(test_only_plots_that_nobody_chose_give_way) {
    static const char *const all = "apparatus,position,velocity,acceleration,phase,energy,friction";
    StnScene scene = stn_test_scene(stn_lab_find("oscillator"), "");
    ck_assert(stn_arguments_choose_plots(all, &scene, NULL));
    const StnPage page = presented(screens[0], 0), desk = stn_test_screen(page.width, page.height);
    g_autoptr(StnPicture) chosen = stn_test_picture(&scene, &page);
    ck_assert_int_eq(chosen->slot_count, 7);

    scene.view.plots_give_way = true;
    g_autoptr(StnPicture) fewer = stn_test_picture(&scene, &page);
    g_autoptr(StnPicture) at_the_desk = stn_test_picture(&scene, &desk);
    ck_assert_int_lt(fewer->slot_count, 7);
    ck_assert_int_ge(stn_test_slot(fewer, "apparatus"), 0);
    ck_assert_int_eq(at_the_desk->slot_count, 7);
}
END_TEST

static StnScene masse(void) {
    const StnLab *lab = stn_lab_find("sphere");
    const StnModel model = stn_model_from_preset(lab, stn_lab_find_preset(lab, "masse"));
    return stn_scene_new(&model);
}

START_TEST(test_a_track_fills_its_plot) {
    const StnScene scene = masse();
    const StnPage page = presented(screens[0], 1);
    g_autoptr(StnPicture) picture = stn_test_picture(&scene, &page);
    const StnSlot *slot = &picture->slots[stn_test_slot(picture, "path")];
    const double across = stn_range_span(picture->ranges.x[slot->plot].range) / stn_range_span(slot->frame.x.range);
    const double down = stn_range_span(picture->ranges.y[slot->plot].range) / stn_range_span(slot->frame.y.range);
    ck_assert_double_gt(across * down, 0.3);
}
END_TEST

START_TEST(test_plots_keep_their_places_under_a_slider) {
    StnScene scene = masse();
    StnPage page = presented(screens[0], 0);
    g_autoptr(StnPicture) before = stn_test_picture(&scene, &page);
    page.held = before->ranges;
    page.firmness = 1;
    scene.model = stn_model_default(scene.model.lab);
    g_autoptr(StnPicture) after = stn_test_picture(&scene, &page);
    ck_assert_int_eq(after->slot_count, before->slot_count);
    for (int i = 0; i < after->slot_count; i++)
        ck_assert(after->slots[i].plot == before->slots[i].plot &&
                  after->slots[i].bounds.left == before->slots[i].bounds.left);
}
END_TEST

Suite *stn_test_suite(void) {
    TCase *cases = tcase_create("back row");
    tcase_add_loop_test(cases, test_preset_is_readable, 0, stn_test_preset_count());
    tcase_add_loop_test(cases, test_example_is_readable, 0, stn_lab_count());
    tcase_add_test(cases, test_plots_keep_their_places_at_the_reveal);
    tcase_add_test(cases, test_each_line_of_a_title_page_is_centred);
    tcase_add_test(cases, test_only_plots_that_nobody_chose_give_way);
    tcase_add_test(cases, test_a_track_fills_its_plot);
    tcase_add_test(cases, test_plots_keep_their_places_under_a_slider);
    return stn_suite_of("back row", cases);
}
