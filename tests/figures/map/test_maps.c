/* Maps in pictures: their layout, their colours, the marker, and what is solved again. */
#include "core/labs/oscillator/oscillator.h"
#include "core/labs/registry.h"
#include "core/labs/sphere/sphere.h"
#include "figures/map/plot.h"
#include "figures/map/steering.h"
#include "figures/picture/navigation.h"
#include "support/pictures.h"
#include "support/suite.h"
#include "support/texts.h"

static const StnMap swings = {STN_OSC_RESULT_HALF_CYCLES,
                              {{STN_OSC_BETA, 0.1, 0.6, 51, false}, {STN_OSC_RATIO, 1, 5, 41, false}}};

static StnScene mapped_scene(const StnLab *lab, const char *settings, StnMap map) {
    StnScene scene = stn_test_scene(lab, settings);
    stn_scene_show_map(&scene, &map);
    return scene;
}

static StnPicture *picture_of(const StnScene *scene) {
    const StnPage page = stn_test_screen(1000, 600);
    return stn_test_picture(scene, &page);
}

static const StnFrame *map_frame(const StnPicture *picture) {
    return &picture->slots[stn_test_slot(picture, "map")].frame;
}

static StnPoint place_of(const StnPicture *picture, double x, double y) {
    return stn_frame_to_canvas(map_frame(picture), (StnPoint){x, y});
}

static guint32 pixel_at(const StnImage *image, StnPoint at) {
    return stn_image_pixel(image, (int)at.x, (int)at.y);
}

static guint32 pixel_of(StnColour colour) {
    return (guint32)(lround(255 * colour.red) << 16 | lround(255 * colour.green) << 8 | lround(255 * colour.blue));
}

static void thin_out(StnMap *map) {
    for (int i = 0; i < 2; i++)
        map->axes[i].count = MIN(map->axes[i].count, 8);
}

/* From the last preset too, which lacks what several maps need. */
START_TEST(test_ready_made_maps_show_something_and_are_tidy) {
    const StnLab *lab = stn_lab_at(_i);
    for (const StnReadyMap *ready = stn_figure_of(lab)->maps; ready->name; ready++) {
        for (int i = 0; i < 2; i++) {
            const StnModel model =
                stn_model_from_preset(lab, &lab->presets[i == 0 ? lab->opening_preset : lab->preset_count - 1]);
            StnScene scene = stn_scene_new(&model);
            stn_scene_open_map(&scene, ready);
            ck_assert(stn_ready_map_like(lab, &scene.view.map) == ready);
            for (size_t j = 0; j < STN_COUNT(ready->plots) && ready->plots[j]; j++)
                ck_assert(stn_set_has(scene.view.plots, stn_test_plot(lab, ready->plots[j])));
            thin_out(&scene.view.map);
            const StnPage page = i == 0 ? stn_test_screen(940, 560) : stn_test_screen(640, 1200);
            g_autoptr(StnPicture) picture = stn_test_picture(&scene, &page);
            stn_test_assert_tidy(picture, ready->name);
            const StnMapData *chart = picture->study->map_data;
            ck_assert_msg(stn_is_zoomed(chart->result.range) && !chart->has_gap[STN_GAP_REFUSED], "%s", ready->name);
        }
    }
}
END_TEST

START_TEST(test_any_result_over_any_parameters_can_be_drawn) {
    const StnLab *lab = stn_lab_at(_i);
    g_autoptr(GRand) random = g_rand_new_with_seed(_i);
    const StnModel model = stn_model_default(lab);
    for (int result = 0; result < lab->result_count; result += 1 + result % 2) {
        const int first = g_rand_int_range(random, 0, lab->param_count), second = (first + 3) % lab->param_count;
        StnMap map = {result, {stn_map_usual_axis(&model, first)}};
        if (g_rand_boolean(random) && !stn_lab_links(lab, first, second))
            map.axes[1] = stn_map_usual_axis(&model, second);
        stn_map_choose_counts(lab, &map);
        for (StnGridAxis *axis = map.axes; axis < map.axes + 2; axis++)
            if (lab->params[axis->param].kind == STN_REAL)
                axis->count = MIN(axis->count, axis == map.axes ? 3 : g_rand_int_range(random, 5, 9));
        StnScene scene = mapped_scene(lab, "", map);
        scene.view.enlarged = STN_MAP_PLOT;
        g_autoptr(StnPicture) picture = picture_of(&scene);
        stn_test_assert_tidy(picture, lab->results[result].name);
    }
}
END_TEST

START_TEST(test_colours_and_readings_are_those_of_the_closed_form) {
    const StnScene scene = mapped_scene(&stn_oscillator_lab, "", swings);
    g_autoptr(StnPicture) picture = picture_of(&scene);
    g_autoptr(StnImage) image = stn_test_draw(picture);
    const StnMapData *chart = picture->study->map_data;
    const double cases[][3] = {{0.5, 4, 0}, {0.4, 1.5, 1}, {0.2, 2, 2}, {0.14, 2, 3}}; /* ⌈(1 − ratio β)/2β⌉ */
    for (size_t i = 0; i < STN_COUNT(cases); i++) {
        const StnPoint at = place_of(picture, cases[i][0], cases[i][1]);
        const StnColour colour = stn_colour_scale_colour(&chart->scale, &picture->page.style, (int)cases[i][2]);
        ck_assert_int_le(stn_pixel_difference(pixel_at(image, at), pixel_of(colour)), 1);
        g_autofree char *reading = stn_map_read(chart, map_frame(picture), at);
        ck_assert_msg(g_str_has_suffix(reading, stn_label("Half-cycles: %g", cases[i][2]).text), "%s", reading);
    }
}
END_TEST

/* It rolls while tan α ≤ μ (1 + 1/κ). */
START_TEST(test_regions_of_a_word_meet_at_the_critical_slope) {
    const StnMap map = {STN_SPHERE_RESULT_MOTION,
                        {{STN_SPHERE_INCLINE, 1, 60, 30, false}, {STN_SPHERE_MU, 0, 0.6, 30, false}}};
    const StnScene scene = mapped_scene(&stn_sphere_lab, "vx=0 duration=0.1", map);
    g_autoptr(StnPicture) picture = picture_of(&scene);
    stn_test_assert_tidy(picture, "rolling");
    ck_assert(stn_texts_find("Slipping") && stn_texts_find("Steepest slope for rolling"));
    const StnMapData *chart = picture->study->map_data;
    for (int i = 0; i < 30 * 30; i++) {
        const bool rolls = tan(chart->sides[0].values[i / 30] * STN_DEGREE) <= 3.5 * chart->sides[1].values[i % 30];
        stn_assert_near(stn_map_data_sample(chart, i / 30, i % 30).value,
                        rolls ? STN_SPHERE_ROLLING : STN_SPHERE_SLIPPING, 0);
    }
}
END_TEST

START_TEST(test_none_and_refused_are_told_apart) {
    const StnMap map = {STN_OSC_RESULT_REST_TIME,
                        {{STN_OSC_X0, -1, 1, 9, false}, {STN_OSC_BETA, 0, 0.8, _i == 0 ? 9 : 2, false}}};
    const StnScene scene = mapped_scene(&stn_oscillator_lab, "", map);
    g_autoptr(StnPicture) picture = picture_of(&scene);
    stn_test_assert_tidy(picture, "gaps");
    ck_assert(stn_texts_find("None") && stn_texts_find("Refused"));
    const StnMapData *chart = picture->study->map_data;
    ck_assert(isnan(stn_map_data_sample(chart, 1, 0).value) && stn_map_data_sample(chart, 1, 0).gap == STN_GAP_NONE);
    g_autofree char *reading = stn_map_read(chart, map_frame(picture), place_of(picture, 0, 0.4));
    ck_assert(g_str_has_suffix(reading, "Refused"));
}
END_TEST

START_TEST(test_only_a_slider_that_is_not_swept_solves_the_map_again) {
    static const char *const changes[] = {"beta=0.3", "mu=0.4 ratio=2", "viscous=1"};
    const StnScene scene = mapped_scene(&stn_oscillator_lab, "", swings);
    const StnScene changed = mapped_scene(&stn_oscillator_lab, changes[_i], swings);
    g_autoptr(StnStudy) first = stn_test_study(&scene), second = NULL;
    ck_assert_int_eq(stn_study_solve(&changed, first, STN_WAIT_FOR_NOTHING, STN_FULL_LIMITS, &second), STN_OK);
    ck_assert_int_eq(second->map_data == first->map_data, _i < 2);
}
END_TEST

START_TEST(test_the_marker_goes_where_the_map_is_picked) {
    StnScene scene = mapped_scene(&stn_oscillator_lab, "beta=0.2 ratio=2", swings);
    g_autoptr(StnPicture) before = picture_of(&scene);
    const StnPoint at = place_of(before, 0.45, 3.5);
    stn_map_pick(before->study->map_data, map_frame(before), at, &scene.model);
    stn_assert_near(stn_model_get(&scene.model, STN_OSC_BETA), 0.45, 0);
    stn_assert_near(scene.model.values[STN_OSC_RATIO], 3.5, 0);
    g_autoptr(StnPicture) after = picture_of(&scene);
    g_autoptr(StnImage) old = stn_test_draw(before), new = stn_test_draw(after);
    ck_assert(pixel_at(old, at) != 0xffffff && pixel_at(new, place_of(after, 0.45, 3.5)) == 0xffffff);

    stn_map_step(after->study->map_data, 1, -1, &scene.model);
    stn_assert_near(scene.model.values[STN_OSC_RATIO], 3.45, 0);
    stn_map_pick(after->study->map_data, map_frame(after), (StnPoint){1e4, 1e4}, &scene.model);
    stn_map_step(after->study->map_data, 0, 1, &scene.model);
    stn_assert_near(stn_model_get(&scene.model, STN_OSC_BETA), 0.6, 0);
    stn_assert_near(scene.model.values[STN_OSC_RATIO], 1, 0);
}
END_TEST

START_TEST(test_a_zoom_spreads_the_points_over_the_part_in_view) {
    StnScene scene = mapped_scene(&stn_oscillator_lab, "", swings);
    g_autoptr(StnPicture) picture = picture_of(&scene);
    const int slot = stn_test_slot(picture, "map");
    stn_picture_zoom(picture, slot, place_of(picture, 0.1, 5), 2, false, &scene.view);
    const StnGrid grid = stn_map_grid(&scene);
    stn_assert_near(grid.axes[0].to, 0.35, 1e-12);
    stn_assert_near(grid.axes[1].from, 3, 1e-12);
    ck_assert_int_eq(grid.axes[0].count, 51);
    stn_picture_zoom(picture, slot, place_of(picture, 0.3, 2), 0.1, false, &scene.view);
    ck_assert(!stn_view_is_zoomed(&scene.view));
}
END_TEST

START_TEST(test_a_prediction_shows_nothing_of_the_map) {
    StnScene scene = mapped_scene(&stn_oscillator_lab, "", swings);
    scene.view.predicting = true;
    g_autoptr(StnPicture) picture = picture_of(&scene);
    g_autoptr(StnImage) image = stn_test_draw(picture);
    ck_assert_uint_eq(pixel_at(image, place_of(picture, 0.43, 3.3)), 0xffffff);
}
END_TEST

Suite *stn_test_suite(void) {
    TCase *cases = tcase_create("maps");
    tcase_add_loop_test(cases, test_ready_made_maps_show_something_and_are_tidy, 0, stn_lab_count());
    tcase_add_loop_test(cases, test_any_result_over_any_parameters_can_be_drawn, 0, stn_lab_count());
    tcase_add_test(cases, test_colours_and_readings_are_those_of_the_closed_form);
    tcase_add_test(cases, test_regions_of_a_word_meet_at_the_critical_slope);
    tcase_add_loop_test(cases, test_none_and_refused_are_told_apart, 0, 2);
    tcase_add_loop_test(cases, test_only_a_slider_that_is_not_swept_solves_the_map_again, 0, 3);
    tcase_add_test(cases, test_the_marker_goes_where_the_map_is_picked);
    tcase_add_test(cases, test_a_zoom_spreads_the_points_over_the_part_in_view);
    tcase_add_test(cases, test_a_prediction_shows_nothing_of_the_map);
    return stn_suite_of("maps", cases);
}
