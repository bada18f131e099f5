/* The camera, the handles and the pins. */
#include "core/labs/registry.h"
#include "figures/labs/sphere/figure.h"
#include "figures/picture/gesture.h"
#include "figures/picture/navigation.h"
#include "io/arguments.h"
#include "support/pictures.h"
#include "support/suite.h"
#include "support/texts.h"

static const char *const names[] = {"sphere", "top", "cylinder", "disc"};

static StnPicture *picture_of(const StnScene *scene) {
    const StnPage page = stn_test_screen(1100, 700);
    return stn_test_picture(scene, &page);
}

static StnImage *image_of(const StnScene *scene) {
    g_autoptr(StnPicture) picture = picture_of(scene);
    return stn_test_draw(picture);
}

START_TEST(test_the_camera_turns_and_zooms_only_the_drawings) {
    StnScene scene = stn_test_scene(stn_lab_find(names[_i / 2]), "");
    g_autoptr(StnPicture) picture = picture_of(&scene);
    g_autoptr(StnImage) before = stn_test_draw(picture);
    const int slot = stn_test_slot(picture, "body");
    if (_i % 2)
        stn_picture_zoom(picture, slot, (StnPoint){0, 0}, 1e9, false, &scene.view);
    else
        stn_picture_pan(picture, slot, (StnPoint){75, 1e9}, &scene.view);
    ck_assert_double_eq(scene.view.camera.zoom, _i % 2 ? STN_CAMERA_ZOOMS.max : 1);
    ck_assert_double_eq(scene.view.camera.azimuth, STN_USUAL_CAMERA.azimuth - (_i % 2 ? 0 : 30));
    ck_assert_double_eq(scene.view.camera.elevation, _i % 2 ? STN_USUAL_CAMERA.elevation : 90);
    ck_assert(stn_view_is_zoomed(&scene.view));

    g_autoptr(StnImage) after = image_of(&scene);
    StnBox drawings = picture->slots[slot].bounds;
    if (stn_picture_plot(picture, slot + 1)->spatial)
        drawings.bottom = picture->slots[slot + 1].bounds.bottom;
    ck_assert_int_gt(stn_image_differences(before, after, 8), 5000);
    ck_assert(stn_box_holds(stn_box_grown(drawings, 1), stn_image_changed_box(before, after)));
    stn_picture_reset_zoom(picture, slot, &scene.view);
    ck_assert(!stn_view_is_zoomed(&scene.view));
}
END_TEST

static StnLecture *parse(const char *text, GError **error) {
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    return stn_lecture_parse(bytes, "typed", error);
}

#define SCENE "[Stiction]\nformat=1\n[Scene 1]\nlab=disc\n"

START_TEST(test_a_lecture_keeps_the_camera) {
    g_autoptr(StnLecture) typed = parse(SCENE "camera.azimuth=12,5\ncamera.zoom=1/3\n", NULL);
    g_autoptr(GBytes) saved = stn_lecture_to_bytes(typed);
    g_autoptr(StnLecture) again = stn_lecture_parse(saved, "saved", NULL);
    const StnCamera camera = ((const StnEntry *)g_ptr_array_index(again->entries, 0))->scene.view.camera;
    ck_assert(camera.azimuth == 12.5 && camera.elevation == STN_USUAL_CAMERA.elevation && camera.zoom == 1.0 / 3);
    ck_assert_uint_eq(again->warnings->len, 0);

    g_autoptr(GError) error = NULL;
    ck_assert_ptr_null(parse(SCENE "camera.mode=folow\n", &error));
    ck_assert_ptr_nonnull(strstr(error->message, "follow"));
    g_clear_error(&error);
    ck_assert_ptr_null(parse(SCENE "camera.elevation=-5\n", &error));
    ck_assert_ptr_nonnull(strstr(error->message, "camera.elevation must be from 0 to 90"));
}
END_TEST

START_TEST(test_a_scene_with_a_zoom_and_no_mode_follows_the_body) {
    static const char *const texts[] = {SCENE, SCENE "camera.zoom=1\n", SCENE "camera.zoom=1\ncamera.mode=table\n",
                                        SCENE "camera.mode=follow\n"};
    g_autoptr(StnLecture) lecture = parse(texts[_i], NULL);
    ck_assert_int_eq(((const StnEntry *)g_ptr_array_index(lecture->entries, 0))->scene.view.follows, _i % 2);
}
END_TEST

/* Of the body's plot alone. */
static StnImage *body_at(StnScene scene, double t) {
    ck_assert(stn_arguments_choose_plots("body", &scene, NULL));
    scene.view.cursor = t;
    return image_of(&scene);
}

START_TEST(test_the_body_crosses_the_table_but_stays_before_a_camera_that_follows) {
    StnScene scene = stn_test_scene(&stn_sphere_lab, "mu=0 vx=0.2 duration=1");
    scene.view.constructions = 0;
    scene.view.follows = _i;
    g_autoptr(StnImage) first = body_at(scene, 0), last = body_at(scene, 1);
    int left = 1100, right = 0; /* of the changes to or from the ball's dark outline */
    for (int y = 60; y < 640; y++) {
        for (int x = 0; x < 1100; x++) {
            const bool was = (stn_image_pixel(first, x, y) & 0xff) < 0x60,
                       is = (stn_image_pixel(last, x, y) & 0xff) < 0x60;
            left = was && !is ? MIN(left, x) : left;
            right = is && !was ? MAX(right, x) : right;
        }
    }
    ck_assert_int_eq(right - left > 500, !_i);
}
END_TEST

/* Each pair starts in the same place and at the same velocity, and then parts. */
START_TEST(test_a_prediction_looks_the_same_whatever_follows) {
    static const char *const pairs[][2] = {{"wy=-150 mu=0.2", "wy=-150 mu=0"},
                                           {"spin=60", "spin=0"},
                                           {"roll=0 roll_rate=1", "roll=0 roll_rate=25"},
                                           {"lean=40", "lean=40 speed=0"}};
    for (int predicting = 0; predicting < 2; predicting++) {
        StnScene one = stn_test_scene(stn_lab_find(names[_i]), pairs[_i][0]);
        StnScene other = stn_test_scene(stn_lab_find(names[_i]), pairs[_i][1]);
        one.view.predicting = other.view.predicting = predicting;
        g_autoptr(StnImage) first = body_at(one, 0), second = body_at(other, 0);
        ck_assert_int_eq(stn_image_differences(first, second, 0) == 0, predicting);
    }
}
END_TEST

static StnModel struck(const char *settings, double side, double height) {
    StnScene scene = stn_test_scene(&stn_sphere_lab, settings);
    g_autoptr(StnPicture) picture = picture_of(&scene);
    const int slot = stn_test_slot(picture, "cue");
    const StnFrame *frame = &picture->slots[slot].frame;
    const StnPoint at = stn_frame_to_canvas(frame, (StnPoint){side, height});
    ck_assert_int_eq(stn_test_gesture_at(picture, at).kind == STN_GESTURE_HANDLE, hypot(side, height) < 1);
    StnGesture gesture = stn_test_gesture_at(picture, stn_frame_to_canvas(frame, (StnPoint){0, 0}));
    ck_assert(stn_gesture_move(&gesture, picture, at, &scene.model, &scene.view));
    return scene.model;
}

static StnPoint strike_point(const StnModel *model) {
    g_autoptr(StnRun) run = stn_test_solve_model(model);
    return stn_sphere_cue_handles->position(&(StnPanel){.run = run});
}

/* κ R² ω = r × v. Along +y, the player's right is +x. */
START_TEST(test_the_cue_gives_the_spin_of_its_impulse) {
    const StnModel model = struck("vx=0 vy=3 radius=0.05", 0.5, -0.6);
    const double inertia = 0.4 * 0.05 * 0.05;
    stn_assert_near(model.values[STN_SPHERE_WX], 0.6 * 0.05 * 3 / inertia, 1e-12);
    stn_assert_near(model.values[STN_SPHERE_WY], 0, 0);
    stn_assert_near(model.values[STN_SPHERE_WZ], 0.5 * 0.05 * 3 / inertia, 1e-12);
    stn_assert_near(stn_distance(strike_point(&model), (StnPoint){0.5, -0.6}), 0, 1e-15);
}
END_TEST

START_TEST(test_the_cue_finds_the_rolling_height_and_stays_on_the_ball) {
    const StnModel rolling = struck("vx=0 inertia=0.6667", 0.01, 0.68), wide = struck("", 3, 0);
    g_autoptr(StnRun) run = stn_test_solve_model(&rolling);
    ck_assert_double_eq(stn_test_result(run, STN_SPHERE_RESULT_ROLL_TIME), 0);
    ck_assert_double_eq(stn_test_result(run, STN_SPHERE_RESULT_VX_END), 2);
    stn_assert_near(strike_point(&wide).x, 1, 1e-15);
}
END_TEST

START_TEST(test_a_pin_shows_in_the_plots) {
    static const char *const pins[] = {"mu=0.1 vy=0.3", "spin=70", "roll=20", "lean=8"};
    const StnLab *lab = stn_lab_find(names[_i / 2]);
    StnScene scene = stn_test_scene(lab, "");
    scene.view.predicting = _i % 2;
    scene.view.pins[scene.view.pin_count++] = stn_test_model(lab, pins[_i / 2]);
    g_autoptr(StnPicture) picture = picture_of(&scene);
    g_autoptr(StnImage) with = stn_test_draw(picture);
    picture->study->companions[0].overlaid = false;
    picture->study->companion_count = 0;
    g_autoptr(StnImage) without = stn_test_draw(picture);
    picture->study->companion_count = 1;
    for (int slot = 0; slot < picture->slot_count; slot++) {
        const StnPlot *plot = stn_picture_plot(picture, slot);
        const StnBox box = picture->slots[slot].frame.box;
        int changed = 0;
        for (int y = (int)box.top; y < box.bottom; y++)
            for (int x = (int)box.left; x < box.right; x++)
                changed += stn_image_pixel(with, x, y) != stn_image_pixel(without, x, y);
        if (plot->spatial || (plot->kind != STN_PLOT_DRAWING && !g_str_equal(plot->name, "energy")))
            ck_assert_msg(changed > 50, "%s shows no pin", plot->name);
    }
}
END_TEST

START_TEST(test_an_early_end_is_told_in_the_drawing_but_not_foretold) {
    StnScene scene = stn_test_scene(stn_lab_find("disc"), "speed=0 lean=40");
    scene.view.predicting = _i;
    stn_texts_record();
    stn_image_free(image_of(&scene));
    ck_assert_int_eq(stn_texts_find("The run ends at 0.166\u00a0s: the disc is all but flat.") != NULL, !_i);
}
END_TEST

Suite *stn_test_suite(void) {
    TCase *cases = tcase_create("controls");
    tcase_add_loop_test(cases, test_the_camera_turns_and_zooms_only_the_drawings, 0, 2 * STN_COUNT(names));
    tcase_add_test(cases, test_a_lecture_keeps_the_camera);
    tcase_add_loop_test(cases, test_a_scene_with_a_zoom_and_no_mode_follows_the_body, 0, 4);
    tcase_add_loop_test(cases, test_the_body_crosses_the_table_but_stays_before_a_camera_that_follows, 0, 2);
    tcase_add_loop_test(cases, test_a_prediction_looks_the_same_whatever_follows, 0, STN_COUNT(names));
    tcase_add_test(cases, test_the_cue_gives_the_spin_of_its_impulse);
    tcase_add_test(cases, test_the_cue_finds_the_rolling_height_and_stays_on_the_ball);
    tcase_add_loop_test(cases, test_a_pin_shows_in_the_plots, 0, 2 * STN_COUNT(names));
    tcase_add_loop_test(cases, test_an_early_end_is_told_in_the_drawing_but_not_foretold, 0, 2);
    return stn_suite_of("rigid controls", cases);
}
