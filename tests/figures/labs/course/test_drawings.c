/* The headlines, handles and drawings of the ramp and the stack. */
#include "figures/labs/ramp/figure.h"
#include "figures/labs/ramp/plank.h"
#include "figures/labs/stack/figure.h"
#include "figures/picture/gesture.h"
#include "figures/picture/grab.h"
#include "plot/text/mathtext.h"
#include "study/live.h"
#include "support/pictures.h"
#include "support/suite.h"
#include "support/texts.h"

static const StnLab *const ramp = &stn_ramp_lab, *const stack = &stn_stack_lab;

/* The numbers are closed forms, with the labs' defaults.
 *
 *     ramp   m g sin 20° = 6.71 N; μs m g and μk m g are 8.83 and 5.89 N, or 8.30 and 5.53 N at 20°
 *            atan μs = 24.2° and atan(W/H) = 14°; a = g (sin 20° + μk cos 20°) stops 3 m/s after 0.49 s and 0.735 m
 *     stack  both static limits are 4.41 N, and both sliding frictions 2.94 N
 *            the upper block needs (F − 2.94 N)/3, which is 2.02 N and 5.69 N, and reaches its limit at F = 16.2 N
 *            thrown on, both end at v0/3 after 2 v0/(3 μk g) = 0.566 s; 4 t − μk g t²/2 = 1 m at 0.279 s */
static const struct {
    const StnLab *lab;
    const char *settings, *says;
} headlines[] = {
    {&stn_ramp_lab, "slope=20", "Stays put: it needs 6.71 N, and can have up to 8.3 N"},
    {&stn_ramp_lab, "force_rate=4", "Lets go at 8.83 N: friction holds up to 8.83 N, then drops to 5.89 N"},
    {&stn_ramp_lab, "force_rate=1",
     "Holds so far: at the end it needs 4 N, and can have up to 8.83 N · after the run ends, at 8.83 s"},
    {&stn_ramp_lab, "force=8.83", "Slides: it needs 8.83 N to stay, but can have only 8.829 N"},
    {&stn_ramp_lab, "slope=30 counterweight=1", "Stays put: it needs 0 N"},
    {&stn_ramp_lab, "slope=-30", "Slides down: "},
    {&stn_ramp_lab, "tilt_rate=8 mass=50", "Lets go at 24.2°"},
    {&stn_ramp_lab, "slope=20 v0=-0.1", "Runs away: 6.71 N drives it on, and friction holds back 5.53 N"},
    {&stn_ramp_lab, "slope=20 v0=3", "Slides to a stop: after 0.49 s and 0.735 m"},
    {&stn_ramp_lab, "slope=20 v0=3 duration=0.3", "Still sliding: "},
    {&stn_ramp_lab, "width=0.1 height=0.4 tilt_rate=8", "Tips over: at α = 14°"},
    {&stn_stack_lab, "force=4", "Both stay put: the floor needs to hold 4 N, and can hold up to 4.41 N"},
    {&stn_stack_lab, "force=9", "They move together: the upper block needs 2.02 N, and can have up to 4.41 N"},
    {&stn_stack_lab, "pulled=upper floor_mu=0.03 force_rate=2",
     "They move together: the upper block needs 4.29 N, and can have up to 4.41 N · after the run ends, at 3.09 s: "
     "the"},
    {&stn_stack_lab, "force=20 duration=0.5", "The upper block slips: it needs 5.69 N"},
    {&stn_stack_lab, "force_rate=7", "They part at 16.2 N"},
    {&stn_stack_lab, "force_rate=7 mu=0 ratio=1", "They part at 2.94 N: friction between them holds up to 0 N"},
    {&stn_stack_lab, "upper_v0=2.5 floor_mu=0", "They stick together after 0.566 s: at v = 0.833"},
    {&stn_stack_lab, "upper_v0=2.5 floor_mu=0 force=15 duration=0.6", "The upper block slips: at first a"},
    {&stn_stack_lab, "upper_v0=4", "The upper block falls off: after 0.279 s"},
};

START_TEST(test_the_headline_gives_the_answer_and_the_reason) {
    g_autoptr(StnRun) run = stn_test_solve(headlines[_i].lab, headlines[_i].settings);
    StnHeadline headline = {0};
    stn_figure_of(run->model.lab)->write_headline(run, &headline);
    g_autofree char *whole = g_strconcat(headline.title.text, ": ", headline.detail, NULL),
                    *plain = stn_mathtext_to_plain(whole);
    g_autoptr(GRegex) spaces = g_regex_new("\\p{Zs}", 0, 0, NULL);
    g_autofree char *text = g_regex_replace(spaces, plain, -1, 0, " ", 0, NULL);
    ck_assert_msg(g_str_has_prefix(text, headlines[_i].says), "%s says “%s”", headlines[_i].settings, text);
}
END_TEST

static StnPicture *picture_of(const StnScene *scene) {
    const StnPage page = stn_test_screen(960, 560);
    return stn_test_picture(scene, &page);
}

static StnPoint handle_place(const StnPicture *picture, int handle) {
    const StnPanel panel = stn_picture_panel(picture, stn_test_slot(picture, "apparatus"));
    return stn_frame_to_canvas(panel.frame, panel.plot->handles[handle].position(&panel));
}

/* Each ring is dragged to where it stands in the second scene, which has the same scales. */
static const struct {
    const StnLab *lab;
    int handle;
    const char *from, *to, *param;
    double step; /* what a pixel or two are worth */
} drags[] = {
    {&stn_ramp_lab, 0, "slope=0", "slope=20", "slope", 0},
    {&stn_ramp_lab, 0, "slope=20", "slope=72.5", "slope", 0},
    {&stn_ramp_lab, 1, "slope=-5", "slope=-40", "slope", 0},
    {&stn_ramp_lab, 2, "force=1", "force=7 force_angle=30", "force", 0.3},
    {&stn_ramp_lab, 2, "force=1", "force=7 force_angle=30", "force_angle", 1},
    {&stn_ramp_lab, 2, "force=5", "force=-6", "force", 0.3},
    {&stn_ramp_lab, 3, "force=5 force_angle=-30", "force=2.5 force_angle=-70", "force", 0.3},
    {&stn_ramp_lab, 4, "slope=30 counterweight=1", "slope=30 counterweight=1.2", "counterweight", 0.05},
    {&stn_stack_lab, 0, "force=4", "force=-4", "force", 0.1},
    {&stn_stack_lab, 1, "offset=0", "offset=0.6", "offset", 0.02},
};

START_TEST(test_a_handle_follows_the_pointer) {
    StnScene scene = stn_test_scene(drags[_i].lab, drags[_i].from), goal = scene;
    goal.model = stn_test_model(drags[_i].lab, drags[_i].to);
    g_autoptr(StnPicture) picture = picture_of(&scene);
    g_autoptr(StnPicture) other = picture_of(&goal);
    StnGesture gesture = stn_test_gesture_at(picture, handle_place(picture, drags[_i].handle));
    ck_assert_int_eq(gesture.kind, STN_GESTURE_HANDLE);
    ck_assert(stn_gesture_move(&gesture, picture, handle_place(other, drags[_i].handle), &scene.model, &scene.view));
    const int param = stn_lab_find_param(drags[_i].lab, drags[_i].param);
    stn_assert_near(scene.model.values[param], goal.model.values[param], drags[_i].step);
}
END_TEST

/* The arrow is caught where the block has taken it, and grows by what the pointer moves. */
START_TEST(test_a_moving_arrow_sets_the_force_at_the_start) {
    StnScene scene = stn_test_scene(ramp, "force=10");
    g_autoptr(StnPicture) picture = picture_of(&scene);
    const StnPanel panel = stn_picture_panel(picture, stn_test_slot(picture, "apparatus"));
    const StnPoint tip = stn_box_centre(panel.plot->handles[2].box(&panel, 3));
    ck_assert_double_gt(tip.x, handle_place(picture, 2).x + 50);
    StnGesture gesture = stn_gesture_at_time(picture, tip, 3);
    ck_assert(stn_gesture_rewinds(&gesture));
    ck_assert(stn_gesture_move(&gesture, picture, stn_point_moved(tip, -10, 0), &scene.model, &scene.view));
    ck_assert(scene.model.values[STN_RAMP_FORCE] > 7 && scene.model.values[STN_RAMP_FORCE] < 9);
}
END_TEST

START_TEST(test_a_live_block_is_carried_along_its_slope) {
    StnScene scene = stn_test_scene(ramp, "slope=20");
    stn_scene_set_live(&scene, true, 1);
    g_autoptr(StnPicture) picture = picture_of(&scene);
    StnBlockPlace place;
    ck_assert(stn_picture_find_block(picture, &place));
    stn_assert_near(atan2(-place.along.y, place.along.x), 20 * STN_DEGREE, 1e-12);
    ck_assert(stn_picture_has_block_at(picture, stn_box_centre(place.box), 1));
    ck_assert(!stn_picture_has_block_at(picture, handle_place(picture, 2), 1));
}
END_TEST

/* Friction is all that differs, and it decides the answer. */
static const struct {
    const StnLab *lab;
    const char *one, *other;
} riddles[] = {
    {&stn_ramp_lab, "slope=20", "slope=20 mu=0.1"},
    {&stn_ramp_lab, "tilt_rate=8", "tilt_rate=8 mu=0.1"},
    {&stn_ramp_lab, "slope=30 counterweight=1.5", "slope=30 counterweight=1.5 mu=0.1"},
    {&stn_ramp_lab, "width=0.2 height=1 force=5 force_height=1", "width=0.2 height=1 force=5 force_height=1 mu=0.05"},
    {&stn_stack_lab, "force=9", "force=9 mu=0.05 floor_mu=0"},
};

START_TEST(test_the_drawings_give_no_answer_away) {
    g_autoptr(StnImage) first = NULL;
    for (int i = 0; i < 2; i++) {
        StnScene scene = stn_test_scene(riddles[_i].lab, i == 0 ? riddles[_i].one : riddles[_i].other);
        scene.view.plots =
            STN_BIT(stn_test_plot(riddles[_i].lab, "apparatus")) | STN_BIT(stn_test_plot(riddles[_i].lab, "forces"));
        scene.view.predicting = true;
        scene.view.constructions = 0;
        g_autoptr(StnPicture) picture = picture_of(&scene);
        g_autoptr(StnImage) image = stn_test_draw(picture);
        if (first)
            ck_assert_int_eq(stn_image_differences(first, image, 0), 0);
        else
            first = g_steal_pointer(&image);
    }
}
END_TEST

START_TEST(test_every_arrow_of_a_preset_has_its_label) {
    const StnModel model = stn_model_from_preset(ramp, &ramp->presets[_i]);
    StnScene scene = stn_scene_new(&model);
    g_autoptr(StnRun) run = stn_test_solve_model(&model);
    scene.view.plots &= ~STN_BIT(stn_test_plot(ramp, "forces"));
    for (int frame = 4; frame <= 8; frame++) {
        scene.view.cursor = run->end_time * frame / 8;
        g_autoptr(StnPicture) picture = picture_of(&scene);
        const StnBox box = picture->slots[stn_test_slot(picture, "apparatus")].bounds;
        stn_texts_record();
        stn_image_free(stn_test_draw(picture));
        const char *const labels[] = {"f", "N", stn_ramp_has_force(model.values) ? "F" : "mg"};
        for (size_t i = 0; i < STN_COUNT(labels); i++) {
            bool found = false;
            for (int j = 0; j < stn_texts_count(); j++)
                found |= g_str_equal(stn_texts_at(j)->text, labels[i]) && stn_box_holds(box, stn_texts_at(j)->box);
            ck_assert_msg(found, "%s has no %s at %g s", ramp->presets[_i].name, labels[i], scene.view.cursor);
        }
    }
}
END_TEST

START_TEST(test_the_arrow_of_a_steep_force_stays_in_the_drawing) {
    static const char *const scenes[] = {
        "slope=20 force=18 force_angle=30",
        "slope=20 force=20 force_angle=80",
        "slope=35 force=14 force_angle=60",
        "slope=-25 force=-18 force_angle=-40",
        "slope=30 force=14 force_angle=40 counterweight=2",
        "slope=40 force=12 force_angle=-120",
    };
    const StnScene scene = stn_test_scene(ramp, scenes[_i]);
    g_autoptr(StnPicture) picture = picture_of(&scene);
    const StnPanel panel = stn_picture_panel(picture, stn_test_slot(picture, "apparatus"));
    for (int end = 0; end <= 1; end++) {
        const StnBox pull = panel.plot->handles[2].box(&panel, end * panel.run->end_time);
        const StnBox push = panel.plot->handles[3].box(&panel, end * panel.run->end_time);
        ck_assert_msg(stn_box_holds(panel.frame->box, isfinite(pull.top) ? pull : push), "%s", scenes[_i]);
    }
}
END_TEST

/* The cloth passes the edge of the view between these times. */
START_TEST(test_the_pull_on_a_leaving_cloth_keeps_its_head) {
    const StnScene scene =
        stn_test_scene(stack, stn_label("lower_mass=0.05 force=%d length=0.6 mu=0.2 duration=0.3", _i ? 12 : -12).text);
    g_autoptr(StnPicture) picture = picture_of(&scene);
    const StnPanel panel = stn_picture_panel(picture, stn_test_slot(picture, "apparatus"));
    for (int ms = 60; ms <= 100; ms += 5)
        ck_assert_msg(stn_box_has(panel.frame->box, stn_box_centre(panel.plot->handles[0].box(&panel, ms * 1e-3))),
                      "at %d ms", ms);
}
END_TEST

START_TEST(test_the_pulley_is_in_view_and_its_weight_hangs_free) {
    for (int slope = -60; slope <= 90; slope += 15) {
        const StnScene scene = stn_test_scene(ramp, stn_label("counterweight=1 slope=%d", slope).text);
        g_autoptr(StnPicture) picture = picture_of(&scene);
        const StnPanel panel = stn_picture_panel(picture, stn_test_slot(picture, "apparatus"));
        const StnPlank plank = stn_plank_at(&panel, 0);
        const StnPoint axle = stn_plank_pulley(&plank, stn_plank_block(&plank, scene.model.values, slope, 0), slope);
        ck_assert_msg(stn_box_holds(panel.frame->box, stn_box_around(axle, plank.pulley)), "at %d°", slope);
        const StnBox weight = stn_slab_bounds(stn_plank_weight(&plank, scene.model.values, slope, 0));
        ck_assert_double_gt(weight.left, stn_pose_point(stn_plank_pose(&plank, slope), plank.length, 0).x);
    }
}
END_TEST

START_TEST(test_action_and_reaction_are_opposite_and_both_bodies_balance) {
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int i = 0; i < 300; i++) {
        const StnModel model = stn_test_random_model(stack, random, false);
        g_autoptr(StnRun) run = stn_test_solve_model(&model);
        const double t = g_rand_double(random) * run->end_time;
        StnFreeBody upper, lower;
        stn_stack_write_upper_forces(run, t, &upper);
        stn_stack_write_lower_forces(run, t, &lower);
        stn_assert_near(stn_free_body_sum(&upper).x, upper.inertia.x, 1e-10);
        stn_assert_near(stn_free_body_sum(&upper).y, 0, 1e-10);
        if (stn_stack_mode_at(run, t).fallen)
            continue;
        ck_assert_double_eq(upper.forces[0].value.x, -lower.forces[0].value.x);
        ck_assert_double_eq(upper.forces[1].value.y, -lower.forces[1].value.y);
    }
}
END_TEST

Suite *stn_test_suite(void) {
    TCase *cases = tcase_create("drawings");
    tcase_add_loop_test(cases, test_the_headline_gives_the_answer_and_the_reason, 0, STN_COUNT(headlines));
    tcase_add_loop_test(cases, test_a_handle_follows_the_pointer, 0, STN_COUNT(drags));
    tcase_add_test(cases, test_a_moving_arrow_sets_the_force_at_the_start);
    tcase_add_test(cases, test_a_live_block_is_carried_along_its_slope);
    tcase_add_loop_test(cases, test_the_drawings_give_no_answer_away, 0, STN_COUNT(riddles));
    tcase_add_loop_test(cases, test_every_arrow_of_a_preset_has_its_label, 0, ramp->preset_count);
    tcase_add_test(cases, test_action_and_reaction_are_opposite_and_both_bodies_balance);
    tcase_add_loop_test(cases, test_the_arrow_of_a_steep_force_stays_in_the_drawing, 0, 6);
    tcase_add_loop_test(cases, test_the_pull_on_a_leaving_cloth_keeps_its_head, 0, 2);
    tcase_add_test(cases, test_the_pulley_is_in_view_and_its_weight_hangs_free);
    return stn_suite_of("drawings of a first course", cases);
}
