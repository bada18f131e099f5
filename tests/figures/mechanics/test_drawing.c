/* How the plots `equation` and `forces` look. */
#include "core/labs/oscillator/oscillator.h"
#include "core/labs/registry.h"
#include "support/pictures.h"
#include "support/suite.h"
#include "support/texts.h"

static const char *const names[] = {"equation", "forces"};

static StnPicture *picture_alone(StnScene scene, const char *plot, double width, double height) {
    const StnPage page = stn_test_screen(width, height);
    scene.view.plots = STN_BIT(stn_test_plot(scene.model.lab, plot));
    return stn_test_picture(&scene, &page);
}

static StnImage *draw_at(const StnPicture *picture, double t) {
    StnImage *image = stn_image_new(picture->page.width, picture->page.height, &picture->page.style);
    stn_texts_record();
    stn_picture_draw_moving(picture, 0, image->canvas, stn_cairo_target(image->cr), t, true);
    return image;
}

/* A lab may also have a drawing of its own by that name. */
static bool has_plot(const StnLab *lab, const char *name) {
    const StnLabFigure *figure = stn_figure_of(lab);
    for (int i = 0; i < figure->plot_count; i++)
        if (g_str_equal(figure->plots[i].name, name) && figure->plots[i].keeps_text_size)
            return true;
    return false;
}

/* The presets take turns at the other shapes. */
START_TEST(test_they_are_legible_in_any_box_and_readable_at_their_least_height) {
    static const StnPoint shapes[] = {{1200, 120}, {250, 600}, {200, 110}, {1100, 620}};
    const StnScene scene = stn_test_preset_scene(_i);
    for (size_t i = 0; i < 2 * STN_COUNT(names); i++) {
        const char *name = names[i / 2];
        if (!has_plot(scene.model.lab, name))
            continue;
        const double em = 15,
                     least = stn_figure_of(scene.model.lab)->plots[stn_test_plot(scene.model.lab, name)].height;
        const StnPoint shape = i % 2 ? shapes[_i % STN_COUNT(shapes)] : (StnPoint){40 * em, (least + 1.5) * em};
        g_autoptr(StnPicture) picture = picture_alone(scene, name, shape.x, shape.y);
        const StnLabel what = stn_label("%s of %s at %g×%g", name, stn_test_preset(_i)->name, shape.x, shape.y);
        for (int frame = 0; frame <= 1; frame++) {
            stn_image_free(draw_at(picture, picture->study->run->end_time * (0.05 + 0.95 * frame)));
            stn_texts_assert_legible(what.text);
            ck_assert_int_gt(stn_texts_count(), 8);
            for (int j = 0; j < stn_texts_count() && i % 2 == 0; j++)
                if (stn_texts_at(j)->size < 0.85 * em)
                    ck_abort_msg("%s has text of %g px", what.text, stn_texts_at(j)->size);
        }
    }
}
END_TEST

START_TEST(test_scenes_at_the_ends_of_the_ranges_have_numbers) {
    const StnLab *lab = stn_lab_at(_i);
    g_autoptr(GRand) random = g_rand_new_with_seed(14);
    const StnPage page = stn_test_screen(700, 330);
    for (int i = stn_test_scene_count(24); i > 0 && has_plot(lab, names[i % 2]); i--) {
        const StnModel model = stn_test_random_model(lab, random, true);
        StnScene scene = stn_scene_new(&model);
        scene.view.plots = STN_BIT(stn_test_plot(lab, names[i % 2]));
        g_autoptr(StnStudy) study = NULL;
        if (stn_study_solve(&scene, NULL, STN_WAIT_FOR_NOTHING, (StnLimits){.max_events = 300, .max_steps = 30000},
                            &study) != STN_OK)
            continue;
        g_autoptr(StnPicture) picture = stn_picture_new(&scene, study, &page, stn_test_canvas());
        g_autofree char *what = stn_test_model_text(&model);
        stn_image_free(draw_at(picture, i % 3 ? g_rand_double(random) * study->run->end_time : 0));
        stn_texts_assert_legible(what);
        for (int j = 0; j < stn_texts_count(); j++)
            if (g_regex_match_simple("\\b(nan|inf)\\b|\\d{7}", stn_texts_at(j)->text, 0, 0))
                ck_abort_msg("%s shows “%s”", what, stn_texts_at(j)->text);
    }
}
END_TEST

START_TEST(test_symbols_stay_in_place_while_the_numbers_change) {
    static const char *const symbols[] = {"μmg", "ma"};
    const StnScene scene = stn_test_scene(&stn_oscillator_lab, "");
    g_autoptr(StnPicture) picture = picture_alone(scene, names[_i], 640, 260);
    StnBox first = {0};
    for (int frame = 0; frame < 60; frame++) { /* six swings, to both sides */
        stn_image_free(draw_at(picture, frame * 0.049));
        const StnBox box = stn_texts_find(symbols[_i])->box;
        first = frame == 0 ? box : first;
        ck_assert(stn_box_holds(first, box) && stn_box_holds(box, first));
    }
}
END_TEST

/* Whether the block will move at all is a question to ask. */
START_TEST(test_a_prediction_looks_the_same_whatever_will_happen) {
    StnScene moves = stn_test_scene(&stn_oscillator_lab, "beta=0.08");
    StnScene stays = stn_test_scene(&stn_oscillator_lab, "beta=1.1");
    for (int predicting = 0; predicting <= 1; predicting++) {
        moves.view.predicting = stays.view.predicting = predicting;
        g_autoptr(StnPicture) one = picture_alone(moves, names[_i], 640, 260);
        g_autoptr(StnPicture) other = picture_alone(stays, names[_i], 640, 260);
        g_autoptr(StnImage) early = draw_at(one, 0);
        g_autoptr(StnImage) late = draw_at(other, 2);
        ck_assert_int_gt(stn_texts_count(), 3);
        ck_assert_int_eq(stn_image_differences(early, late, 0) == 0, predicting);
    }
}
END_TEST

Suite *stn_test_suite(void) {
    TCase *cases = tcase_create("drawing");
    tcase_add_loop_test(cases, test_they_are_legible_in_any_box_and_readable_at_their_least_height, 0,
                        stn_test_preset_count());
    tcase_add_loop_test(cases, test_symbols_stay_in_place_while_the_numbers_change, 0, STN_COUNT(names));
    tcase_add_loop_test(cases, test_a_prediction_looks_the_same_whatever_will_happen, 0, STN_COUNT(names));
    Suite *suite = stn_suite_of("drawing equations and forces", cases);
    TCase *extremes = tcase_create("extremes");
    tcase_add_loop_test(extremes, test_scenes_at_the_ends_of_the_ranges_have_numbers, 0, stn_lab_count());
    suite_add_tcase(suite, extremes);
    return suite;
}
