/* Pictures and headlines of live runs. */
#include "core/live/stitch.h"
#include "figures/figures.h"
#include "figures/labs/oscillator/figure.h"
#include "figures/labs/stickslip/figure.h"
#include "figures/picture/grab.h"
#include "study/live.h"
#include "support/pictures.h"
#include "support/suite.h"
#include "support/texts.h"

static const StnLab *const oscillator = &stn_oscillator_lab, *const stickslip = &stn_stickslip_lab;

static StnScene live_scene(const StnLab *lab, const char *settings, double t) {
    StnScene scene = stn_test_scene(lab, settings);
    stn_scene_set_live(&scene, true, t);
    return scene;
}

static void set(StnScene *scene, int param, double value) {
    ck_assert_int_eq(stn_model_apply(&scene->model, &(StnSetting){param, value}, 1).kind, STN_FAULT_NONE);
}

static void play_until(StnScene *scene, double t) {
    ck_assert(stn_scene_advance(scene, t));
}

static StnPicture *picture_of(const StnScene *scene) {
    StnPage page = stn_test_screen(1100, 700);
    page.headline = page.values = true;
    return stn_test_picture(scene, &page);
}

static guint32 pixel_at(const StnPicture *picture, const StnImage *image, const char *plot, double x, double y) {
    const StnPoint at = stn_frame_to_canvas(&picture->slots[stn_test_slot(picture, plot)].frame, (StnPoint){x, y});
    return stn_image_pixel(image, (int)at.x, (int)at.y);
}

static bool is_orange(guint32 pixel) {
    return (int)(pixel >> 16) - (int)(pixel & 0xff) > 15;
}

static void assert_headline(const StnScene *scene, const char *title, const char *words) {
    g_autoptr(StnStudy) study = stn_test_study(scene);
    ck_assert_str_eq(study->headline.title.text, title);
    ck_assert_msg(strstr(study->headline.detail, words), "“%s” lacks “%s”", study->headline.detail, words);
}

/* With every plot and construction switched on, a few durations after a grab and a change. */
START_TEST(test_every_preset_can_be_drawn_live) {
    StnScene scene = stn_test_preset_scene(_i);
    const StnLab *lab = scene.model.lab;
    stn_scene_set_live(&scene, true, 0);
    ck_assert_int_eq(scene.live.on, lab->live != NULL);
    if (!lab->live)
        return;
    const double span = stn_live_span(&scene.model);
    scene.view.plots = STN_BIT(stn_figure_of(lab)->plot_count) - 1;
    scene.view.constructions = STN_BIT(stn_figure_of(lab)->construction_count) - 1;
    play_until(&scene, 2.2 * span);
    scene.live.hand = (StnHand){true, 0.1};
    play_until(&scene, 2.4 * span);
    scene.live.hand = (StnHand){0};
    set(&scene, lab == oscillator ? STN_OSC_STIFFNESS : STN_SLIP_STIFFNESS, 30);
    play_until(&scene, 2.9 * span);

    g_autoptr(StnPicture) picture = picture_of(&scene);
    const StnRange shown = picture->slots[stn_test_slot(picture, "position")].frame.x.range;
    stn_assert_near(shown.min, 2 * span, 1e-12 * span);
    stn_assert_near(shown.max, 3 * span, 1e-12 * span);
    ck_assert_int_eq(picture->study->companion_count, 0);
    stn_texts_record();
    g_autoptr(StnImage) image = stn_test_draw(picture);
    stn_texts_assert_legible(stn_test_preset(_i)->name);
    ck_assert_ptr_null(stn_texts_find("straight envelope"));
}
END_TEST

/* Its edge goes from 0.032 m to 0.128 m, and then to nothing. */
START_TEST(test_the_stick_band_is_that_of_each_time) {
    StnScene scene = live_scene(oscillator, "duration=10", 4);
    set(&scene, STN_OSC_RATIO, 4);
    play_until(&scene, 7);
    set(&scene, STN_OSC_MU, 0);
    play_until(&scene, 9);
    g_autoptr(StnPicture) picture = picture_of(&scene);
    g_autoptr(StnImage) image = stn_test_draw(picture);
    ck_assert(is_orange(pixel_at(picture, image, "position", 3.5, -0.02)));
    ck_assert(!is_orange(pixel_at(picture, image, "position", 3.5, -0.1)));
    ck_assert(is_orange(pixel_at(picture, image, "position", 5.5, -0.1)));
    ck_assert(!is_orange(pixel_at(picture, image, "position", 5.5, -0.15)));
    ck_assert(!is_orange(pixel_at(picture, image, "position", 8.5, -0.1)));
}
END_TEST

static bool has_line(const StnPicture *picture, const StnImage *image, double from, double force) {
    const guint32 paper = pixel_at(picture, image, "friction", from, force - 0.9);
    for (int i = 0; i < 30; i++)
        if (stn_pixel_difference(pixel_at(picture, image, "friction", from + 0.01 * i, force), paper) > 50)
            return true;
    return false;
}

START_TEST(test_the_static_limit_is_that_of_each_time) {
    StnScene scene = live_scene(stickslip, "belt_speed=0 force=2", 4);
    set(&scene, STN_SLIP_RATIO, 2.4);
    play_until(&scene, 9);
    g_autoptr(StnPicture) picture = picture_of(&scene);
    g_autoptr(StnImage) image = stn_test_draw(picture);
    ck_assert(has_line(picture, image, 2.5, 8) && !has_line(picture, image, 2.5, 12));
    ck_assert(has_line(picture, image, 6.5, 12) && !has_line(picture, image, 6.5, 8));
}
END_TEST

START_TEST(test_the_headline_follows_the_block) {
    StnScene scene = live_scene(oscillator, "beta=0.08", 0.2);
    assert_headline(&scene, "Sliding", "nothing changed");
    play_until(&scene, 2);
    assert_headline(&scene, "Slides to and fro", "nothing changed");
    play_until(&scene, 4);
    assert_headline(&scene, "At rest", "since 2.98\u00a0s · at $x$");
    scene.live.hand = (StnHand){true, 0.3};
    play_until(&scene, 5);
    assert_headline(&scene, "In the hand", "work");
    scene.live.hand = (StnHand){0};
    play_until(&scene, 5.2);
    assert_headline(&scene, "Sliding", "last changed at 5.00");
}
END_TEST

START_TEST(test_the_headline_forgets_the_rhythm_of_other_values) {
    StnScene scene = live_scene(stickslip, "law=stribeck", 1);
    assert_headline(&scene, "Rides on the belt", "since");
    play_until(&scene, 20);
    assert_headline(&scene, "Sticks and slips", "began 1.74");
    set(&scene, STN_SLIP_BELT_SPEED, 0);
    play_until(&scene, 23);
    assert_headline(&scene, "At rest", "last changed at 20.00");
    scene = live_scene(stickslip, "law=lugre", 3);
    assert_headline(&scene, "Never quite sticks", "nothing changed");
}
END_TEST

/* The block of the resonance map sticks only within its first second. */
START_TEST(test_the_headline_forgets_an_early_stop) {
    StnScene scene = live_scene(oscillator, "x0=0 mu=0.23 drive=2", 20);
    assert_headline(&scene, "Slides to and fro", "nothing changed");
}
END_TEST

START_TEST(test_the_line_of_values_says_since_when_they_hold) {
    StnScene scene = live_scene(oscillator, "beta=0.08", 1.5);
    set(&scene, STN_OSC_MU, 0);
    play_until(&scene, 3);
    g_autoptr(StnPicture) picture = picture_of(&scene);
    stn_texts_record();
    g_autoptr(StnImage) image = stn_test_draw(picture);
    int lines = 0;
    for (int i = 0; i < stn_texts_count(); i++)
        lines += g_str_has_prefix(stn_texts_at(i)->text, "From 1.50");
    ck_assert_int_eq(lines, 1);
}
END_TEST

/* Long after the swings have left the view, there is still room to pull it as far as it once went. */
START_TEST(test_the_resting_block_can_be_found_and_pulled) {
    StnScene scene = live_scene(oscillator, "beta=0.08", 30);
    g_autoptr(StnPicture) picture = picture_of(&scene);
    g_autoptr(StnImage) image = stn_test_draw(picture);
    StnBlockPlace place;
    ck_assert(stn_picture_find_block(picture, &place));
    stn_assert_near(place.x, 0.016, 1e-14);
    ck_assert(place.reach.min < -0.4 && place.reach.max > 0.4);
    const StnPoint inside = {place.box.left + 5, place.box.top + 5};
    const guint32 pixel = stn_image_pixel(image, (int)inside.x, (int)inside.y);
    ck_assert_int_gt((int)(pixel & 0xff) - (int)(pixel >> 16), 15); /* the block's blue */
    ck_assert(stn_picture_has_block_at(picture, inside, 30));
    ck_assert(!stn_picture_has_block_at(picture, inside, 29));
    ck_assert(!stn_picture_has_block_at(picture, stn_point_moved(inside, -40, 0), 30));
}
END_TEST

START_TEST(test_the_axes_follow_a_block_that_is_pulled_away) {
    const StnScene scene = live_scene(stickslip, "belt_speed=0 stiffness=0 pull_stiffness=100 pull_speed=0.1", 200);
    g_autoptr(StnPicture) picture = picture_of(&scene);
    const StnRange shown = picture->slots[stn_test_slot(picture, "position")].frame.y.range;
    ck_assert(shown.min > 18.5 && shown.min < 19.1 && shown.max > 20 && shown.max < 20.5);
}
END_TEST

START_TEST(test_a_zoom_on_the_present_follows_it) {
    StnScene scene = live_scene(oscillator, "beta=0", 4);
    scene.view.time = (StnRange){3.5, 4.5};
    play_until(&scene, 6);
    stn_assert_near(scene.view.time.min, 5.1, 1e-14);
    scene.view.time = (StnRange){3, 4};
    play_until(&scene, 6.5);
    stn_assert_near(scene.view.time.min, 3, 0);
}
END_TEST

/* A frame in which nothing has changed solves nothing, and the way back finds the whole run ready. */
START_TEST(test_a_study_shares_what_is_solved) {
    StnScene scene = live_scene(stickslip, "law=lugre", 3);
    g_autoptr(StnStudy) first = stn_test_study(&scene);
    g_autoptr(StnStudy) later = NULL;
    g_autoptr(StnStudy) whole = NULL;
    const StnLimits no_steps = {.max_events = STN_MAX_EVENTS};
    play_until(&scene, 3.1);
    ck_assert_int_eq(stn_study_solve(&scene, first, STN_WAIT_FOR_ALL, no_steps, &later), STN_OK);
    stn_scene_set_live(&scene, false, 0);
    ck_assert_int_eq(stn_study_solve(&scene, later, STN_WAIT_FOR_ALL, no_steps, &whole), STN_OK);
    ck_assert(later->run->live && !whole->run->live);
}
END_TEST

Suite *stn_test_suite(void) {
    TCase *tests = tcase_create("live");
    tcase_add_loop_test(tests, test_every_preset_can_be_drawn_live, 0, stn_test_preset_count());
    tcase_add_test(tests, test_the_stick_band_is_that_of_each_time);
    tcase_add_test(tests, test_the_static_limit_is_that_of_each_time);
    tcase_add_test(tests, test_the_headline_follows_the_block);
    tcase_add_test(tests, test_the_headline_forgets_the_rhythm_of_other_values);
    tcase_add_test(tests, test_the_headline_forgets_an_early_stop);
    tcase_add_test(tests, test_the_line_of_values_says_since_when_they_hold);
    tcase_add_test(tests, test_the_resting_block_can_be_found_and_pulled);
    tcase_add_test(tests, test_the_axes_follow_a_block_that_is_pulled_away);
    tcase_add_test(tests, test_a_zoom_on_the_present_follows_it);
    tcase_add_test(tests, test_a_study_shares_what_is_solved);
    return stn_suite_of("live pictures", tests);
}
