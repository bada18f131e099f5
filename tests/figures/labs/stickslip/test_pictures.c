/* What the stick–slip lab's pictures show, read from their pixels. */
#include "core/labs/registry.h"
#include "figures/labs/stickslip/figure.h"
#include "figures/picture/gesture.h"
#include "figures/picture/navigation.h"
#include "plot/cairo/target.h"
#include "support/pictures.h"
#include "support/slip_models.h"
#include "support/suite.h"
#include "support/texts.h"

#define HELD "belt_speed=0 force=7 duration=5"
#define PULLED "belt_speed=0 law=coulomb pull_stiffness=100 pull_speed=0.02"

static const StnLab *const lab = &stn_stickslip_lab;

/* One plot that fills a large picture, with its cursor. */
typedef struct {
    StnPicture *picture;
    StnImage *image;
    const StnFrame *frame;
} Shot;

static void clear_shot(Shot *shot) {
    stn_picture_free(shot->picture);
    stn_image_free(shot->image);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Shot, clear_shot)

static Shot shoot(const char *settings, const char *plot, StnSet constructions, double t) {
    StnScene scene = stn_test_scene(lab, settings);
    scene.view = (StnView){.plots = STN_BIT(stn_test_plot(lab, plot)),
                           .constructions = constructions,
                           .enlarged = STN_NO_PLOT,
                           .cursor = t};
    StnPage page = stn_test_screen(1400, 800);
    page.style.em = 24;
    Shot shot = {.picture = stn_test_picture(&scene, &page)};
    shot.frame = &shot.picture->slots[0].frame;
    shot.image = stn_test_draw(shot.picture);
    if (stn_picture_plot(shot.picture, 0)->kind == STN_PLOT_PLANE)
        stn_picture_draw_moving(shot.picture, 0, shot.image->canvas, stn_cairo_target(shot.image->cr), t, true);
    return shot;
}

static bool pixel_has_ink(const Shot *shot, int x, int y, StnInk ink) {
    const StnColour colour = stn_style_colour(&shot->picture->page.style, ink);
    const guint32 rgb =
        (guint32)(lround(255 * colour.red) << 16 | lround(255 * colour.green) << 8 | lround(255 * colour.blue));
    return stn_pixel_difference(stn_image_pixel(shot->image, x, y), rgb) <= 24;
}

/* Within `reach` pixels of a point of the data. */
static bool has_ink(const Shot *shot, double x, double y, StnInk ink, int reach) {
    const StnPoint at = stn_frame_to_canvas(shot->frame, (StnPoint){x, y});
    ck_assert(stn_box_has(shot->frame->box, at));
    for (int dx = -reach; dx <= reach; dx++)
        for (int dy = -reach; dy <= reach; dy++)
            if (pixel_has_ink(shot, (int)at.x + dx, (int)at.y + dy, ink))
                return true;
    return false;
}

static double stribeck(double w) {
    return copysign(5 + 3 * exp(-fabs(w) / 0.1), w) + 0.5 * w;
}

START_TEST(test_the_friction_curve_is_the_law) {
    g_auto(Shot) shot = shoot("", "curve", 0, 0);
    for (int i = -5; i <= 5; i++)
        ck_assert(has_ink(&shot, 0.09 * i, i == 0 ? 7 : stribeck(0.09 * i), STN_INK_ORANGE, 1));
    ck_assert(!has_ink(&shot, 0.05, 5, STN_INK_ORANGE, 4));

    g_auto(Shot) smoothed = shoot(HELD " method=smooth", "curve", 0, 0);
    ck_assert(has_ink(&smoothed, 5e-4, stribeck(5e-4) * tanh(0.5), STN_INK_ORANGE, 1));
    ck_assert(!has_ink(&smoothed, 0, 6, STN_INK_ORANGE, 4));
}
END_TEST

START_TEST(test_the_state_rides_on_the_curve) {
    g_auto(Shot) stuck = shoot(PULLED, "curve", 0, 3);
    ck_assert(has_ink(&stuck, 0, 100 * 0.02 * 3, STN_INK_BLUE, 0));
    g_auto(Shot) sliding = shoot("", "curve", 0, 1.85);
    const double w = stn_test_series(sliding.picture->study->run, STN_SLIP_W, 1.85);
    ck_assert_double_lt(w, -0.1);
    ck_assert(has_ink(&sliding, w, stribeck(w), STN_INK_BLUE, 0));
}
END_TEST

/* Under a constant net force w grows evenly to W = 1 m/s, and the fitted slope is 3 F_c/(2W). */
START_TEST(test_the_equivalent_line_has_the_fitted_slope) {
    const char *settings = "belt_speed=0 law=coulomb ratio=1 stiffness=0 viscous=0 duration=1 force=6";
    g_auto(Shot) with = shoot(settings, "curve", STN_BIT(STN_SLIP_EQUIVALENT), 0);
    g_auto(Shot) without = shoot(settings, "curve", 0, 0);
    for (int sign = -1; sign <= 1; sign += 2) {
        ck_assert(has_ink(&with, sign * 0.4, sign * 0.4 * 7.5, STN_INK_DIM, 6));
        ck_assert(!has_ink(&without, sign * 0.4, sign * 0.4 * 7.5, STN_INK_DIM, 6));
    }
}
END_TEST

/* Late slips lie on the cycle that an early one drew, also when the plane moves with the pull. */
START_TEST(test_every_slip_lies_on_the_limit_cycle) {
    const double drift = _i == 0 ? 0 : 0.02 * 100 / 150;
    g_auto(Shot) shot = shoot(_i == 0 ? "" : PULLED " duration=20", "phase", 0, 0);
    const StnRun *run = shot.picture->study->run;
    for (int i = 0; i < 200; i++) {
        const double t = run->end_time * (0.6 + 0.002 * i);
        ck_assert(has_ink(&shot, stn_test_series(run, STN_BLOCK_X, t) - drift * t, stn_test_series(run, STN_BLOCK_V, t),
                          STN_INK_BLUE, 1));
    }
}
END_TEST

START_TEST(test_steady_sliding_is_marked) {
    g_auto(Shot) shot = shoot("", "phase", STN_BIT(STN_SLIP_STEADY), 0);
    ck_assert(has_ink(&shot, stribeck(0.1) / 50, 0, STN_INK_TEXT, 1));
}
END_TEST

START_TEST(test_dragging_the_start_snaps_to_the_belt) {
    g_auto(Shot) shot = shoot("", "phase", 0, 0);
    const StnPanel panel = stn_picture_panel(shot.picture, 0);
    StnGesture gesture =
        stn_test_gesture_at(shot.picture, stn_frame_to_canvas(shot.frame, panel.plot->handles->position(&panel)));
    StnModel model = shot.picture->scene.model;
    stn_gesture_move(&gesture, shot.picture, stn_frame_to_canvas(shot.frame, (StnPoint){0.08, -0.2}), &model, NULL);
    stn_assert_near(model.values[STN_SLIP_X0], 0.08, 1e-3);
    stn_assert_near(model.values[STN_SLIP_V0], -0.2, 2e-3);
    stn_gesture_move(&gesture, shot.picture, stn_frame_to_canvas(shot.frame, (StnPoint){0.08, 0.097}), &model, NULL);
    stn_assert_near(model.values[STN_SLIP_V0], 0.1, 0);
}
END_TEST

/* Takes hold of the curve at one point and lets go at another. */
static StnModel drag_curve(const char *settings, StnPoint from, StnPoint to) {
    g_auto(Shot) shot = shoot(settings, "curve", 0, 0);
    const double edge = 0.85 * shot.frame->x.range.max;
    StnModel model = shot.picture->scene.model;
    const StnFriction friction = stn_stickslip_friction(&model);
    if (isinf(from.x))
        from = (StnPoint){edge, stn_friction_curve(&friction, edge)};
    to.x = isinf(to.x) ? edge : to.x;
    StnGesture gesture = stn_test_gesture_at(shot.picture, stn_frame_to_canvas(shot.frame, from));
    stn_gesture_move(&gesture, shot.picture, stn_frame_to_canvas(shot.frame, to), &model, NULL);
    if (to.x == edge && to.y > 1) { /* the curve follows the pointer, to a pixel or two */
        const StnFriction after = stn_stickslip_friction(&model);
        stn_assert_near(stn_friction_curve(&after, edge), to.y, 0.08);
    }
    return model;
}

START_TEST(test_dragging_the_curve_sets_its_peak_its_level_and_its_width) {
    const StnPoint far_end = {INFINITY, 0};
    StnModel model = drag_curve("", (StnPoint){0, 8}, (StnPoint){0.05, 7});
    stn_assert_near(model.values[STN_SLIP_RATIO], 7.0 / 5, 0);
    stn_assert_near(stn_model_get(&model, STN_SLIP_FC), 5, 0);
    model = drag_curve("law=coulomb", (StnPoint){0, 8}, (StnPoint){0, -3});
    stn_assert_near(model.values[STN_SLIP_RATIO], 1, 0);

    model = drag_curve("stribeck_shape=rational", far_end, (StnPoint){INFINITY, 4});
    stn_assert_near(stn_stickslip_friction(&model).limit, 8, 1e-12);
    model = drag_curve("law=dahl", far_end, (StnPoint){INFINITY, -2});
    ck_assert(stn_model_get(&model, STN_SLIP_FC) > 0 && stn_model_get(&model, STN_SLIP_FC) < 0.1);

    model = drag_curve("law=lugre", (StnPoint){0.1, stribeck(0.1)}, (StnPoint){0.25, 0});
    stn_assert_near(model.values[STN_SLIP_STRIBECK_VELOCITY], 0.25, 0.002);
}
END_TEST

START_TEST(test_the_phase_plane_marks_each_cycle_of_the_drive) {
    g_auto(Shot) shot = shoot("drive=3 drive_frequency=4.6 duration=30", "phase", STN_BIT(STN_SLIP_ONCE_A_CYCLE), 0);
    const StnRun *run = shot.picture->study->run;
    for (int cycle = 20; cycle <= 21; cycle++) {
        const double t = cycle * 2 * G_PI / 4.6, x = stn_test_series(run, STN_BLOCK_X, t);
        ck_assert(has_ink(&shot, x, stn_test_series(run, STN_BLOCK_V, t), STN_INK_TEXT, 1));
        ck_assert(!has_ink(&shot, x + 0.03, stn_test_series(run, STN_BLOCK_V, t), STN_INK_TEXT, 1));
    }
}
END_TEST

/* The second route is the end of a run of 300 cycles. */
START_TEST(test_the_bifurcation_map_has_a_dot_for_each_position) {
    StnScene scene = stn_test_scene(lab, "drive=3");
    const StnMap map = {STN_SLIP_RESULT_CYCLE_POSITION, {{STN_SLIP_DRIVE_FREQUENCY, 15, 21, 3, false}}};
    stn_scene_show_map(&scene, &map);
    const StnPage page = stn_test_screen(1000, 600);
    g_autoptr(StnPicture) picture = stn_test_picture(&scene, &page);
    g_autoptr(StnImage) image = stn_test_draw(picture);
    const StnFrame *frame = &picture->slots[stn_test_slot(picture, "map")].frame;
    g_autoptr(StnRun) run = stn_test_solve(lab, "drive=3 drive_frequency=18 duration=110");
    const double even = stn_test_series(run, STN_BLOCK_X, 300 * 2 * G_PI / 18);
    const double odd = stn_test_series(run, STN_BLOCK_X, 301 * 2 * G_PI / 18);
    for (int i = 0; i <= 2; i++) {
        const StnPoint at = stn_frame_to_canvas(frame, (StnPoint){18, stn_mix(even, odd, i / 2.0)});
        const guint32 pixel = stn_image_pixel(image, (int)at.x, (int)at.y);
        ck_assert(((pixel >> 16 & 0xff) < 0x60) == (i != 1)); /* blue has little red */
    }
}
END_TEST

START_TEST(test_a_start_a_hair_away_parts_only_in_chaos) {
    static const char *const presets[] = {"one-period", "doubled-period", "chaos"};
    const StnModel model = stn_model_from_preset(lab, stn_lab_find_preset(lab, presets[_i]));
    StnScene scene = stn_scene_new(&model);
    ck_assert(stn_set_has(scene.view.constructions, STN_SLIP_NEARBY) == (_i == 2));
    scene.view.constructions |= STN_BIT(STN_SLIP_NEARBY);
    g_autoptr(StnStudy) study = stn_test_study(&scene);
    const StnRun *run = study->run, *nearby = study->companions[0].run;
    double gap = 0;
    for (int i = 50; i <= 100; i++) {
        const double t = run->end_time * i / 100;
        gap = fmax(gap, fabs(stn_test_series(run, STN_BLOCK_X, t) - stn_test_series(nearby, STN_BLOCK_X, t)));
    }
    stn_assert_near(nearby->model.values[STN_SLIP_X0] - model.values[STN_SLIP_X0], 1e-4, 1e-12);
    ck_assert(_i == 2 ? gap > 0.05 : gap < 1e-3);
    ck_assert_str_eq(study->headline.title.text,
                     ((const char *[]){"In step with the drive", "Doubled period", "Chaos"})[_i]);
}
END_TEST

START_TEST(test_one_switch_shows_all_laws) {
    stn_texts_record();
    g_auto(Shot) shot = shoot(stn_label("law=%s", stn_law_words[_i].name).text, "position", STN_BIT(STN_SLIP_LAWS), 0);
    const StnStudy *study = shot.picture->study;
    StnSet laws = STN_BIT(_i);
    for (int i = 0; i < study->companion_count; i++) {
        const int law = (int)study->companions[i].model.values[STN_SLIP_LAW];
        g_autoptr(StnRun) alone = stn_test_solve(lab, stn_label("law=%s", stn_law_words[law].name).text);
        int hits = 0;
        for (int j = 0; j < 40; j++)
            hits += has_ink(&shot, 6 + 0.1 * j, stn_test_series(alone, STN_BLOCK_X, 6 + 0.1 * j),
                            study->companions[i].pen.ink, 5);
        ck_assert_int_ge(hits, 36); /* where curves cross, one hides the other */
        laws |= STN_BIT(law);
    }
    ck_assert_uint_eq(laws, STN_BIT(STN_LAW_COUNT) - 1);
    for (int law = 0; law < STN_LAW_COUNT; law++)
        ck_assert_ptr_nonnull(stn_texts_find(lab->params[STN_SLIP_LAW].choices[law].label));
}
END_TEST

START_TEST(test_laws_that_need_dry_friction_are_left_out_without_it) {
    g_auto(Shot) shot = shoot("fc=0", "position", STN_BIT(STN_SLIP_LAWS), 0);
    ck_assert_int_eq(shot.picture->study->companion_count, 2);
}
END_TEST

/* At 4.9 s of the 5 in which they drift 3.5 and 6.4 mm. */
START_TEST(test_one_switch_shows_the_false_creep) {
    g_auto(Shot) shot = shoot(HELD, "position", STN_BIT(STN_SLIP_SHORTCUTS), 0);
    ck_assert(has_ink(&shot, 4.9, 0, STN_INK_BLUE, 1));
    ck_assert(has_ink(&shot, 4.9, 3.4e-3, STN_INK_PURPLE, 5));
    ck_assert(has_ink(&shot, 4.9, 6.33e-3, STN_INK_GREEN, 8));
}
END_TEST

/* Friction flips between ±F_s, and on average balances the load. */
START_TEST(test_chatter_is_a_band_about_its_mean) {
    g_auto(Shot) shot = shoot(HELD " method=euler", "friction", 0, 0);
    const StnRun *run = shot.picture->study->run;
    ck_assert(has_ink(&shot, 2.3, stn_test_series(run, STN_SLIP_APPLIED, 2.3), STN_INK_ORANGE, 2));
    ck_assert(!has_ink(&shot, 2.3, -3.3, STN_INK_PAPER, 0) && !has_ink(&shot, 2.3, -3.3, STN_INK_ORANGE, 3));
    ck_assert(has_ink(&shot, 2.3, -8.6, STN_INK_PAPER, 0));
}
END_TEST

START_TEST(test_the_creep_before_a_slip_shows) {
    g_auto(Shot) shot = shoot("law=lugre", "creep", 0, 0);
    const double early = fabs(stn_test_series(shot.picture->study->run, STN_SLIP_W, 0.5));
    stn_assert_near(early, 50 * 0.1 / 1e5 / (1 - 2.5 / 8), 2e-6); /* z' = w (1 − F/F_s), and z' = P'/σ0 */
    ck_assert(has_ink(&shot, 0.5, early, STN_INK_BLUE, 1));
}
END_TEST

/* The longest level run of an ink, in pixels. */
static StnRange longest_run(const Shot *shot, StnInk ink) {
    StnRange longest = {0};
    for (int y = 0; y < shot->image->height; y++)
        for (int x = 0, start = 0; x < shot->image->width; x++) {
            if (!pixel_has_ink(shot, x, y, ink))
                start = x + 1;
            else if (x + 1 - start > stn_range_span(longest))
                longest = (StnRange){start, x + 1};
        }
    return longest;
}

/* An arrow's tip fades out over a few pixels. */
START_TEST(test_forces_are_drawn_to_one_scale) {
    g_auto(Shot) shot = shoot("belt_speed=0 force=7 x0=0.06", "apparatus", 0, 1);
    const StnRange load = longest_run(&shot, STN_INK_PURPLE), spring = longest_run(&shot, STN_INK_GREEN);
    const StnRange friction = longest_run(&shot, STN_INK_ORANGE);
    ck_assert_double_gt(stn_range_span(load), 100);
    stn_assert_near(stn_range_span(spring), stn_range_span(load) * 3 / 7, 3);
    stn_assert_near(stn_range_span(friction), stn_range_span(load) * 4 / 7, 3);
    ck_assert(friction.max < spring.max && spring.max < load.min); /* from the left face, the middle, the right face */
}
END_TEST

/* The mean x of the orange ink under the block, from its middle, in the lowest row that has any. */
static double bristle_tips(const Shot *shot) {
    const StnRange block = longest_run(shot, STN_INK_BLUE);
    for (int y = shot->image->height - 1; y >= 0; y--) {
        double sum = 0, count = 0;
        for (int x = (int)block.min + 2; x < block.max - 2; x++) {
            const bool inked = pixel_has_ink(shot, x, y, STN_INK_ORANGE);
            sum += inked ? x : 0;
            count += inked;
        }
        if (count > 0)
            return sum / count - stn_range_centre(block);
    }
    return NAN;
}

START_TEST(test_bristles_bend_against_the_load) {
    g_auto(Shot) right = shoot("belt_speed=0 law=lugre force=4", "apparatus", 0, 5);
    g_auto(Shot) left = shoot("belt_speed=0 law=lugre force=-4", "apparatus", 0, 5);
    g_auto(Shot) none = shoot("belt_speed=0 force=4", "apparatus", 0, 5);
    ck_assert_double_lt(bristle_tips(&right), -5);
    ck_assert_double_gt(bristle_tips(&left), 5);
    ck_assert(isnan(bristle_tips(&none)));
}
END_TEST

START_TEST(test_the_apparatus_names_its_parts_and_state) {
    static const struct {
        const char *settings;
        double t;
        const char *shown, *absent;
    } cases[] = {
        {"", 1, "Stuck", "Sliding"}, {"", 1.9, "Sliding", "Stuck"}, {"law=lugre", 1, "Creeping", "Stuck"},
        {"", 1, "vb", "vl"},         {PULLED, 3, "vl", "vb"},       {HELD " method=smooth", 1, "Creeping", "Stuck"},
    };
    for (size_t i = 0; i < STN_COUNT(cases); i++) {
        stn_texts_record();
        g_auto(Shot) shot = shoot(cases[i].settings, "apparatus", 0, cases[i].t);
        ck_assert_msg(stn_texts_find(cases[i].shown) && !stn_texts_find(cases[i].absent), "%s", cases[i].shown);
    }
}
END_TEST

static void assert_legible(StnScene scene, const StnPage *page, const char *what) {
    g_autoptr(StnPicture) picture = stn_test_picture(&scene, page);
    ck_assert_msg(!picture->cramped, "%s", what);
    for (int i = 0; i < 3; i++) {
        picture->scene.view.cursor = picture->study->run->end_time * i / 2;
        stn_texts_record();
        g_autoptr(StnImage) image = stn_test_draw(picture);
        stn_texts_assert_legible(what);
    }
}

START_TEST(test_presets_are_legible) {
    const StnModel model = stn_model_from_preset(lab, &lab->presets[_i]);
    const StnPage pages[] = {stn_test_screen(930, 560), stn_test_screen(1570, 920)};
    for (size_t i = 0; i < STN_COUNT(pages); i++)
        assert_legible(stn_scene_new(&model), &pages[i], lab->presets[_i].name);
}
END_TEST

START_TEST(test_random_scenes_are_legible) {
    const StnModel model = stn_test_slip_model(_i);
    const StnPage page = stn_test_screen(1500, 1000);
    StnScene scene = stn_scene_new(&model);
    scene.view.plots = STN_BIT(stn_stickslip_figure.plot_count) - 1;
    scene.view.constructions |= _i % 3 == 0 ? STN_BIT(STN_SLIP_LAWS) | STN_BIT(STN_SLIP_SHORTCUTS) : 0;
    assert_legible(scene, &page, stn_label("seed %d", _i).text);
}
END_TEST

/* A view whose preset is misspelt would be ignored. */
START_TEST(test_preset_views_take_effect) {
    const StnPresetView *view = &stn_stickslip_figure.preset_views[_i];
    const StnPreset *preset = stn_lab_find_preset(lab, view->preset);
    ck_assert_ptr_nonnull(preset);
    const StnModel model = stn_model_from_preset(lab, preset);
    const StnScene scene = stn_scene_new(&model);
    ck_assert(view->plots == 0 || scene.view.plots == view->plots);
    ck_assert_uint_eq(scene.view.constructions & view->constructions, view->constructions);
    if (stn_is_zoomed(view->time)) { /* the slide fills about half of it */
        g_autoptr(StnRun) run = stn_test_solve_model(&model);
        stn_assert_near(run->events[0].time / scene.view.time.max, 0.55, 0.1);
    }
}
END_TEST

Suite *stn_test_suite(void) {
    TCase *tests = tcase_create("pictures");
    tcase_add_test(tests, test_the_friction_curve_is_the_law);
    tcase_add_test(tests, test_the_state_rides_on_the_curve);
    tcase_add_test(tests, test_the_equivalent_line_has_the_fitted_slope);
    tcase_add_loop_test(tests, test_every_slip_lies_on_the_limit_cycle, 0, 2);
    tcase_add_test(tests, test_steady_sliding_is_marked);
    tcase_add_test(tests, test_dragging_the_start_snaps_to_the_belt);
    tcase_add_test(tests, test_dragging_the_curve_sets_its_peak_its_level_and_its_width);
    tcase_add_test(tests, test_the_phase_plane_marks_each_cycle_of_the_drive);
    tcase_add_test(tests, test_the_bifurcation_map_has_a_dot_for_each_position);
    tcase_add_loop_test(tests, test_a_start_a_hair_away_parts_only_in_chaos, 0, 3);
    tcase_add_loop_test(tests, test_one_switch_shows_all_laws, 0, STN_LAW_COUNT);
    tcase_add_test(tests, test_laws_that_need_dry_friction_are_left_out_without_it);
    tcase_add_test(tests, test_one_switch_shows_the_false_creep);
    tcase_add_test(tests, test_chatter_is_a_band_about_its_mean);
    tcase_add_test(tests, test_the_creep_before_a_slip_shows);
    tcase_add_test(tests, test_forces_are_drawn_to_one_scale);
    tcase_add_test(tests, test_bristles_bend_against_the_load);
    tcase_add_test(tests, test_the_apparatus_names_its_parts_and_state);
    tcase_add_loop_test(tests, test_presets_are_legible, 0, lab->preset_count);
    tcase_add_loop_test(tests, test_random_scenes_are_legible, 0, 20);
    tcase_add_loop_test(tests, test_preset_views_take_effect, 0, stn_stickslip_figure.preset_view_count);
    return stn_suite_of("stick–slip pictures", tests);
}
