/* The apparatus of the labs with a sliding block. */
#include "core/labs/oscillator/oscillator.h"
#include "core/labs/stickslip/stickslip.h"
#include "figures/picture/gesture.h"
#include "study/live.h"
#include "study/pins.h"
#include "support/pictures.h"
#include "support/suite.h"
#include "support/texts.h"

static const StnLab *const block_labs[] = {&stn_oscillator_lab, &stn_stickslip_lab};

static StnPicture *picture_of(const StnScene *scene) {
    const StnPage page = stn_test_screen(1200, 760);
    return stn_test_picture(scene, &page);
}

static StnBox block_at(const StnPicture *picture, double x) {
    const StnPanel panel = stn_picture_panel(picture, stn_test_slot(picture, "apparatus"));
    return panel.plot->block_box(&panel, x);
}

static StnImage *draw(const StnScene *scene) {
    g_autoptr(StnPicture) picture = picture_of(scene);
    stn_texts_record();
    return stn_test_draw(picture);
}

START_TEST(test_the_block_is_dragged_to_its_start_without_a_jump) {
    const StnScene scene = stn_test_scene(block_labs[_i], "");
    g_autoptr(StnPicture) picture = picture_of(&scene);
    const double t = 1.3, x = stn_test_series(picture->study->run, STN_BLOCK_X, t);
    const StnBox block = block_at(picture, x);
    const double pixel = 1 / (block_at(picture, x + 1).left - block.left); /* m */
    const StnPoint corner = {block.right - 3, block.top + 3};
    ck_assert_int_eq(stn_gesture_at_time(picture, stn_point_moved(corner, 40, 0), t).kind, STN_GESTURE_PAN);

    StnGesture gesture = stn_gesture_at_time(picture, corner, t);
    StnModel model = scene.model;
    ck_assert(stn_gesture_rewinds(&gesture));
    ck_assert(!stn_gesture_move(&gesture, picture, stn_point_moved(corner, 1, 1), &model, NULL));
    ck_assert(stn_gesture_move(&gesture, picture, stn_point_moved(corner, -30, 12), &model, NULL));
    const int start = stn_lab_find_param(model.lab, "x0");
    stn_assert_near(model.values[start], x - 30 * pixel, 1.5 * pixel);
    model.values[start] = scene.model.values[start];
    ck_assert(stn_model_equal(&model, &scene.model));
}
END_TEST

START_TEST(test_a_live_block_invites_the_hand_and_is_no_handle) {
    StnScene scene = stn_test_scene(block_labs[_i], "");
    stn_image_free(draw(&scene));
    ck_assert_ptr_null(stn_texts_find("Drag the block"));
    stn_scene_set_live(&scene, true, 1);
    stn_image_free(draw(&scene));
    ck_assert_ptr_nonnull(stn_texts_find("Drag the block"));
    g_autoptr(StnPicture) picture = picture_of(&scene);
    const StnBox block = block_at(picture, stn_test_series(picture->study->run, STN_BLOCK_X, 1));
    ck_assert_int_ne(stn_gesture_at_time(picture, stn_box_centre(block), 1).kind, STN_GESTURE_HANDLE);
}
END_TEST

/* At 0.5 s the pinned block, which friction holds, is still at 0.4 m, and the other is at the far end of its swing. */
START_TEST(test_a_pin_is_a_ghost_block) {
    StnScene scene = stn_test_scene(&stn_oscillator_lab, "beta=1.1");
    stn_pin_add(&scene);
    scene.model = stn_test_model(&stn_oscillator_lab, "beta=0.08");
    scene.view.cursor = 0.5;
    g_autoptr(StnPicture) picture = picture_of(&scene);
    g_autoptr(StnImage) image = stn_test_draw(picture);
    const StnBox ghost = block_at(picture, 0.4);
    const guint32 pointer = stn_image_pixel(image, (int)stn_box_centre(ghost).x, (int)ghost.bottom - 7);
    ck_assert_int_gt((int)(pointer >> 16) - (int)(pointer >> 8 & 0xff), 40); /* the first pin's purple */
}
END_TEST

/* The limit is four times as far out as the arrow. */
START_TEST(test_friction_is_named_at_its_tip_and_its_limit_in_a_key) {
    StnScene scene = stn_test_scene(&stn_oscillator_lab, "beta=0.1 ratio=4");
    scene.view.plots = STN_BIT(stn_test_plot(scene.model.lab, "apparatus"));
    const StnPage page = stn_test_screen(900, 170);
    g_autoptr(StnPicture) picture = stn_test_picture(&scene, &page);
    stn_texts_record();
    stn_image_free(stn_test_draw(picture));
    const StnBox block = block_at(picture, 0.4);
    const double spring = stn_box_centre(block).x - stn_texts_find("−kx")->box.right; /* ten times the friction */
    stn_assert_near(stn_texts_find("Fc")->box.left, block.right + spring / 10, 0.6 * page.style.em);
    ck_assert_ptr_null(stn_texts_find("Fs"));
    ck_assert_double_gt(stn_texts_find("static limit")->box.top, block.bottom);
}
END_TEST

START_TEST(test_a_prediction_shows_neither_the_state_nor_the_friction) {
    StnScene scene = stn_test_scene(&stn_oscillator_lab, "beta=1.1");
    scene.view.plots = STN_BIT(stn_test_plot(scene.model.lab, "apparatus"));
    for (int predicting = 0; predicting <= 1; predicting++) {
        scene.view.predicting = predicting;
        stn_image_free(draw(&scene));
        ck_assert_int_eq(stn_texts_find("Stuck") == NULL, predicting);
        ck_assert_int_eq(stn_texts_find("F") == NULL, predicting);
    }
}
END_TEST

Suite *stn_test_suite(void) {
    TCase *cases = tcase_create("block");
    tcase_add_loop_test(cases, test_the_block_is_dragged_to_its_start_without_a_jump, 0, STN_COUNT(block_labs));
    tcase_add_loop_test(cases, test_a_live_block_invites_the_hand_and_is_no_handle, 0, STN_COUNT(block_labs));
    tcase_add_test(cases, test_a_pin_is_a_ghost_block);
    tcase_add_test(cases, test_friction_is_named_at_its_tip_and_its_limit_in_a_key);
    tcase_add_test(cases, test_a_prediction_shows_neither_the_state_nor_the_friction);
    return stn_suite_of("block", cases);
}
