/* A prediction gives nothing away: its picture is the same, to the pixel, whatever the answer is. */
#include "controls/sketch.h"
#include "core/labs/registry.h"
#include "plot/cairo/target.h"
#include "study/pins.h"
#include "support/pictures.h"
#include "support/suite.h"

/* With other friction, or else other gravity. The start stays as it is, and so does the kind of floor: one solver's
 * run cannot claim to be another's. */
static StnModel with_another_motion(StnModel model, double factor) {
    static const char *const causes[] = {"mu", "coulomb", "gravity"};
    const bool rolls = stn_figure_has_camera(stn_figure_of(model.lab));
    for (size_t i = 0; i < STN_COUNT(causes) - !rolls; i++) {
        const int param = stn_lab_find_param(model.lab, causes[i]);
        StnModel changed = model;
        if (param >= 0 && stn_model_set(&changed, param, factor * stn_model_get(&model, param)).kind == STN_FAULT_NONE)
            model = changed;
    }
    return model;
}

/* Draws the scene with the answer of another model, which claims to be its own. */
static StnImage *draw_with_answer_of(const StnScene *scene, const StnModel *model) {
    StnScene other = *scene;
    other.model = *model;
    g_autoptr(StnStudy) study = stn_test_study(&other);
    study->run->model = scene->model;
    const StnPage page = stn_test_screen(700, 450);
    g_autoptr(StnPicture) picture = stn_picture_new(scene, study, &page, stn_test_canvas());
    return stn_test_draw(picture);
}

static int differences_between_answers(const StnScene *scene, double factor) {
    const StnModel other = with_another_motion(scene->model, factor);
    g_autoptr(StnImage) own = draw_with_answer_of(scene, &scene->model);
    g_autoptr(StnImage) swapped = draw_with_answer_of(scene, &other);
    return stn_image_differences(own, swapped, 0);
}

static void assert_no_plot_tells(const StnLab *lab, const StnPreset *preset) {
    const StnLabFigure *figure = stn_figure_of(lab);
    const StnModel model = stn_model_from_preset(lab, preset);
    StnScene scene = stn_scene_new(&model);
    ck_assert_int_gt(differences_between_answers(&scene, 4), 1000); /* the answers do differ */

    g_autoptr(GString) leaks = g_string_new(NULL);
    scene.view.predicting = true;
    for (int row = 0; row < figure->plot_count; row++) {
        scene.view.plots = STN_BIT(row);
        if (differences_between_answers(&scene, 4) + differences_between_answers(&scene, 0.5) > 0)
            g_string_append_printf(leaks, " %s", figure->plots[row].name);
    }
    ck_assert_msg(leaks->len == 0, "%s of %s:%s", preset->name, lab->name, leaks->str);
}

START_TEST(test_no_plot_depends_on_the_answer) {
    const StnLab *lab = stn_lab_at(_i);
    assert_no_plot_tells(lab, &lab->presets[lab->opening_preset]);
}
END_TEST

/* These are drawn in ways that the opening presets do not reach. */
static const char *const other_presets[][2] = {
    {"top", "tippe-top"},        {"top", "rises"},         {"disc", "comes-back"},
    {"disc", "just-too-smooth"}, {"ramp", "wardrobe-low"}, {"ramp", "raise-the-plank"},
    {"ramp", "counterweight"},   {"stack", "tablecloth"},  {"stickslip", "doubled-period"},
};

START_TEST(test_no_plot_of_another_preset_depends_on_the_answer) {
    const StnLab *lab = stn_lab_find(other_presets[_i][0]);
    assert_no_plot_tells(lab, stn_lab_find_preset(lab, other_presets[_i][1]));
}
END_TEST

START_TEST(test_a_map_does_not_depend_on_the_answer) {
    StnScene scene = stn_test_scene(stn_lab_at(_i), "");
    for (const StnReadyMap *ready = stn_figure_of(scene.model.lab)->maps; ready->name; ready++) {
        scene.view.map = ready->map;
        scene.view.plots = STN_BIT(STN_MAP_PLOT);
        scene.view.predicting = true;
        for (StnGridAxis *axis = scene.view.map.axes; axis < scene.view.map.axes + 2; axis++)
            if (scene.model.lab->params[axis->param].kind == STN_REAL)
                axis->count = MIN(axis->count, 2);
        ck_assert_msg(differences_between_answers(&scene, 0.5) == 0, "%s", ready->name);
    }
}
END_TEST

static StnFrame frame_of(const StnScene *scene, const char *plot) {
    const StnPage page = stn_test_screen(900, 600);
    g_autoptr(StnPicture) picture = stn_test_picture(scene, &page);
    return picture->slots[stn_test_slot(picture, plot)].frame;
}

START_TEST(test_axes_have_numbers_only_where_the_scene_gives_a_size) {
    StnScene scene = stn_test_scene(stn_lab_find("oscillator"), "x0=0.4 duration=3");
    scene.view.predicting = true;
    const StnFrame position = frame_of(&scene, "position"), velocity = frame_of(&scene, "velocity");
    ck_assert(position.y.range.max > 0.4 && position.y.range.max < 0.8 && position.y.range.min < -0.4);
    ck_assert(position.x.range.max == 3 && velocity.y.unnumbered);

    scene.view.zooms[stn_test_plot(scene.model.lab, "velocity")].y = (StnRange){-3, 5};
    const StnFrame chosen = frame_of(&scene, "velocity");
    ck_assert(!chosen.y.unnumbered && chosen.y.range.max == 5);
}
END_TEST

START_TEST(test_a_normal_force_is_sketched_above_zero) {
    StnScene scene = stn_test_scene(stn_lab_find("cylinder"), "");
    scene.view.plots = STN_BIT(stn_test_plot(scene.model.lab, "normal"));
    scene.view.predicting = true;
    ck_assert(frame_of(&scene, "normal").y.range.min == 0);
}
END_TEST

static const struct {
    const char *lab, *settings;
    bool negative;
} energies[] = {
    {"ramp", "slope=0 force=40", false},
    {"ramp", "slope=40 force=0", true},
    {"ramp", "slope=0 force=0 force_rate=0 tilt_rate=20", true},
    {"ramp", "slope=0 force=0 counterweight=20", true},
    {"ramp", "slope=0 v0=5 force=-10 force_rate=0", true},
    {"stack", "force=40", false},
    {"stack", "upper_v0=5 lower_v0=5 force=-10 force_rate=0", true},
};

START_TEST(test_an_energy_can_be_sketched_below_zero_if_it_goes_there) {
    StnScene scene = stn_test_scene(stn_lab_find(energies[_i].lab), energies[_i].settings);
    scene.view.plots = STN_BIT(stn_test_plot(scene.model.lab, "energy"));
    const StnRange answer = frame_of(&scene, "energy").y.range;
    ck_assert((answer.min < -0.06 * stn_range_span(answer)) == energies[_i].negative); /* beyond the margin */
    scene.view.predicting = true;
    ck_assert((frame_of(&scene, "energy").y.range.min < 0) == energies[_i].negative);
}
END_TEST

START_TEST(test_a_question_names_the_energies_to_sketch) {
    StnScene scene = stn_test_scene(stn_lab_at(_i), "");
    const StnLabFigure *figure = stn_figure_of(scene.model.lab);
    const StnPage page = stn_test_screen(900, 600);
    for (int row = 0; row < figure->plot_count; row++) {
        if (!g_str_equal(figure->plots[row].name, "energy"))
            continue;
        scene.view.plots = STN_BIT(row);
        scene.view.predicting = true;
        g_autoptr(StnPicture) question = stn_test_picture(&scene, &page);
        ck_assert_msg(question->slots[0].legend.count >= 2, "%s", scene.model.lab->name);
    }
}
END_TEST

START_TEST(test_a_sketch_is_seen_on_an_axis_that_leaves_out_zero) {
    const StnLab *lab = stn_lab_find("top");
    const StnModel model = stn_model_from_preset(lab, stn_lab_find_preset(lab, "tippe-top"));
    StnScene scene = stn_scene_new(&model);
    scene.view.plots = STN_BIT(stn_test_plot(lab, "height"));
    const StnPage page = stn_test_screen(700, 450);
    g_autoptr(StnPicture) answer = stn_test_picture(&scene, &page);
    scene.view.predicting = true;
    g_autoptr(StnPicture) question = stn_test_picture(&scene, &page);
    ck_assert(answer->slots[0].frame.y.range.min > 0 && question->slots[0].frame.y.unnumbered);

    StnStrokes strokes = {0};
    ck_assert(stn_strokes_begin(&strokes, question, (StnPoint){200, 300}));
    ck_assert(stn_strokes_extend(&strokes, question, (StnPoint){500, 300}));
    g_autoptr(StnImage) bare = stn_test_draw(answer);
    g_autoptr(StnImage) sketched = stn_test_draw(answer);
    stn_strokes_draw(&strokes, answer, sketched->canvas, stn_cairo_target(sketched->cr));
    stn_strokes_clear(&strokes);
    ck_assert_int_gt(stn_image_differences(bare, sketched, 0), 300);
}
END_TEST

START_TEST(test_hidden_pins_leave_no_trace) {
    StnScene bare = stn_test_scene(stn_lab_find("oscillator"), "");
    bare.view.predicting = true;
    StnScene pinned = bare;
    pinned.view.pins[pinned.view.pin_count++] = stn_test_scene(bare.model.lab, "x0=2").model;
    g_autoptr(StnImage) without = draw_with_answer_of(&bare, &bare.model);
    g_autoptr(StnImage) shown = draw_with_answer_of(&pinned, &bare.model);
    ck_assert_double_gt(frame_of(&pinned, "position").y.range.max, 2);
    pinned.view.hides_pins = true;
    g_autoptr(StnImage) hidden = draw_with_answer_of(&pinned, &bare.model);
    ck_assert_int_gt(stn_image_differences(without, shown, 0), 0);
    ck_assert_int_eq(stn_image_differences(without, hidden, 0), 0);
}
END_TEST

Suite *stn_test_suite(void) {
    TCase *cases = tcase_create("question");
    tcase_add_loop_test(cases, test_no_plot_depends_on_the_answer, 0, stn_lab_count());
    tcase_add_loop_test(cases, test_no_plot_of_another_preset_depends_on_the_answer, 0, STN_COUNT(other_presets));
    tcase_add_loop_test(cases, test_a_map_does_not_depend_on_the_answer, 0, stn_lab_count());
    tcase_add_test(cases, test_axes_have_numbers_only_where_the_scene_gives_a_size);
    tcase_add_test(cases, test_a_normal_force_is_sketched_above_zero);
    tcase_add_loop_test(cases, test_an_energy_can_be_sketched_below_zero_if_it_goes_there, 0, STN_COUNT(energies));
    tcase_add_loop_test(cases, test_a_question_names_the_energies_to_sketch, 0, stn_lab_count());
    tcase_add_test(cases, test_a_sketch_is_seen_on_an_axis_that_leaves_out_zero);
    tcase_add_test(cases, test_hidden_pins_leave_no_trace);
    return stn_suite_of("question", cases);
}
