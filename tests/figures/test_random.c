/* Seeded scenes of every lab, from the sliders' ranges and from the ends of the valid ones. */
#include "core/labs/registry.h"
#include "figures/labs/rigid/story.h"
#include "figures/series.h"
#include "plot/cairo/target.h"
#include "support/pictures.h"
#include "support/suite.h"
#include "support/texts.h"

enum { BATCHES = 8, QUICK_SAMPLE = 96, HEADLINES_A_PICTURE = 8 }; /* of each lab; the odd batches are extreme */

static const StnLimits small_limits = {.max_events = 3000, .max_steps = 300000};

static void assert_all_numbers(const char *text, const char *what) {
    ck_assert_msg(!g_regex_match_simple("\\b(nan|inf)\\b", text, 0, 0), "%s shows “%s”", what, text);
}

static void assert_series_in_range(const StnPicture *picture, const StnSlot *slot, const char *what) {
    const StnPlot *plot = &picture->figure->plots[slot->plot];
    const StnRun *run = picture->study->run;
    if (plot->kind != STN_PLOT_OVER_TIME || plot->draw_moving != stn_series_draw_moving)
        return;
    if (g_str_equal(run->model.lab->name, "stickslip") && g_str_equal(plot->name, "friction"))
        return; /* which cuts off the spike of a start on relaxed bristles on purpose */
    if (g_str_equal(run->model.lab->name, "disc") && g_str_equal(plot->name, "friction") &&
        !run->results[stn_lab_find_result(run->model.lab, "mu_needed")].exists)
        return; /* which has no bound at a lift-off */
    if (stn_rigid_outcome(run) == STN_JAMMED)
        return;                        /* nor has the force of the floor in a jam */
    for (int i = -60; i <= 997; i++) { /* first ever nearer to the start */
        const double value = stn_test_series(run, plot->series, run->end_time * (i < 0 ? ldexp(1, i) : i / 997.0));
        const double share = stn_axis_share(&slot->frame.y, value);
        if (!(share >= 0 && share <= 1))
            ck_abort_msg("%s: %g is off the %s plot, at %g of its height", what, value, plot->name, share);
    }
}

/* False if the scene is past the limits. */
static bool check_scene(StnScene scene, double moment) {
    g_autofree char *what = stn_test_model_text(&scene.model);
    g_autoptr(StnStudy) study = NULL;
    if (stn_study_solve(&scene, NULL, STN_WAIT_FOR_NOTHING, small_limits, &study) != STN_OK)
        return false;

    scene.view.cursor = moment * study->run->end_time;
    StnPage page = stn_test_screen(1200, 860);
    page.headline = page.values = true;
    g_autoptr(StnPicture) picture = stn_picture_new(&scene, study, &page, stn_test_canvas());
    stn_texts_record();
    stn_image_free(stn_test_draw(picture));
    stn_texts_assert_legible(what);
    for (int i = 0; i < stn_texts_count(); i++)
        assert_all_numbers(stn_texts_at(i)->text, what);
    for (int i = 0; i < picture->slot_count; i++)
        assert_series_in_range(picture, &picture->slots[i], what);
    return true;
}

START_TEST(test_any_scene_gives_a_sound_picture) {
    g_autoptr(GRand) random = g_rand_new_with_seed(_i % BATCHES);
    const int wanted = stn_test_scene_count(QUICK_SAMPLE) / BATCHES;
    int drawn = 0;
    for (int i = 0; i < 10 * wanted && drawn < wanted; i++) {
        const StnModel model = stn_test_random_model(stn_lab_at(_i / BATCHES), random, _i % 2);
        StnScene scene = stn_scene_new(&model);
        scene.view.plots |= STN_BIT(g_rand_int_range(random, 0, stn_figure_of(model.lab)->plot_count));
        scene.view.constructions = g_rand_int(random);
        drawn += check_scene(scene, g_rand_double(random));
    }
    ck_assert_int_eq(drawn, wanted);
}
END_TEST

/* Headlines are cheap, so they get more scenes. */
START_TEST(test_any_headline_has_numbers) {
    const StnLab *lab = stn_lab_at(_i);
    g_autoptr(GRand) random = g_rand_new_with_seed(BATCHES);
    for (int i = HEADLINES_A_PICTURE * stn_test_scene_count(QUICK_SAMPLE); i > 0; i--) {
        const StnModel model = stn_test_random_model(lab, random, true);
        g_autoptr(StnRun) run = NULL;
        if (stn_run_solve(&model, (StnLimits){.max_events = 300, .max_steps = 30000}, &run) != STN_OK)
            continue;
        g_autofree char *what = stn_test_model_text(&model);
        StnHeadline headline = {0};
        stn_figure_of(lab)->write_headline(run, &headline);
        ck_assert_msg(headline.title.text[0] != '\0', "%s has no title", what);
        assert_all_numbers(headline.title.text, what);
        assert_all_numbers(headline.detail, what);
    }
}
END_TEST

/* Each was once drawn wrongly, and is too rare for the quick sample. */
static const struct {
    const char *lab, *settings;
} rare[] = {
    {"oscillator", "mu=0.2 phase=125.686 stiffness=12.5 x0=0 drive=0.7427 fluctuation=0.742 gravity=20.3 duration=10"},
    {"stickslip", "belt_speed=5e-324 stiffness=1e-300"},
    {"stickslip", "law=coulomb belt_speed=0 viscous=1e9 stiffness=5e-324 force=9"},
    {"sphere", "mu=3 vx=-5e-324 wy=-150"},
    {"disc", "lean=-10 turn_rate=5e-324 duration=1e-8"},
};

START_TEST(test_a_rare_scene_gives_a_sound_picture) {
    ck_assert(check_scene(stn_test_scene(stn_lab_find(rare[_i].lab), rare[_i].settings), 0.5));
}
END_TEST

/* The label ψ goes round a circle that touches the edges of its drawing. */
START_TEST(test_a_moving_label_stays_whole) {
    const StnScene scene = stn_test_scene(stn_lab_find("cylinder"), "duration=7");
    StnPage page = stn_test_screen(1200, 860);
    page.headline = page.values = true;
    g_autoptr(StnPicture) picture = stn_test_picture(&scene, &page);
    StnImage *image = stn_test_draw(picture);
    for (int i = 0; i < 200; i++) {
        stn_texts_record();
        stn_picture_draw_moving(picture, stn_test_slot(picture, "section"), image->canvas, stn_cairo_target(image->cr),
                                i / 30.0, false);
        stn_texts_assert_legible("cylinder duration=7");
    }
    stn_image_free(image);
}
END_TEST

Suite *stn_test_suite(void) {
    TCase *cases = tcase_create("random");
    tcase_add_loop_test(cases, test_any_scene_gives_a_sound_picture, 0, BATCHES * stn_lab_count());
    Suite *suite = stn_suite_of("random scenes", cases);
    TCase *headlines = tcase_create("headlines");
    tcase_add_loop_test(headlines, test_any_headline_has_numbers, 0, stn_lab_count());
    suite_add_tcase(suite, headlines);
    TCase *known = tcase_create("rare");
    tcase_add_loop_test(known, test_a_rare_scene_gives_a_sound_picture, 0, STN_COUNT(rare));
    tcase_add_test(known, test_a_moving_label_stays_whole);
    suite_add_tcase(suite, known);
    return suite;
}
