/* How views follow a model, and how studies share their runs. */
#include "core/labs/registry.h"
#include "figures/figures.h"
#include "figures/labs/oscillator/figure.h"
#include "figures/series.h"
#include "study/pins.h"
#include "support/pictures.h"
#include "support/suite.h"

static const StnLab *const lab = &stn_oscillator_lab;

static void change(StnScene *scene, const char *settings) {
    const StnModel model = stn_test_model(lab, settings);
    stn_scene_set_model(scene, &model);
}

START_TEST(test_view_keeps_choices_and_follows_the_load) {
    const StnSet normal = STN_BIT(stn_test_plot(lab, "normal")), position = STN_BIT(stn_test_plot(lab, "position"));
    StnScene scene = stn_test_scene(lab, "");
    scene.view.plots = position;
    change(&scene, "fluctuation=0.5");
    ck_assert_uint_eq(scene.view.plots, position | normal);
    change(&scene, "beta=0.3");
    ck_assert_uint_eq(scene.view.plots, position);

    change(&scene, "fluctuation=0.5");
    scene.view.plots = position;
    change(&scene, "fluctuation=0.6");
    ck_assert_uint_eq(scene.view.plots, position);
}
END_TEST

START_TEST(test_view_is_never_left_empty) {
    StnScene scene = stn_test_scene(lab, "fluctuation=0.5");
    scene.view.enlarged = stn_test_plot(lab, "normal");
    scene.view.plots = STN_BIT(scene.view.enlarged);
    change(&scene, "");
    ck_assert_uint_eq(stn_view_visible_plots(&scene.view), stn_test_scene(lab, "").view.plots);
}
END_TEST

START_TEST(test_only_a_new_model_solves_again) {
    StnScene scene = stn_test_scene(lab, "");
    scene.view.constructions = STN_BIT(STN_OSC_VISCOUS_RUN);
    g_autoptr(StnStudy) first = stn_test_study(&scene);
    const StnLimits no_work = {0};
    scene.view.time = (StnRange){1, 2};
    g_autoptr(StnStudy) second = NULL;
    ck_assert_int_eq(stn_study_solve(&scene, first, STN_WAIT_FOR_ALL, no_work, &second), STN_OK);
    ck_assert_ptr_eq(second->run, first->run);
    ck_assert_ptr_nonnull(second->companions[0].run);
    ck_assert_ptr_eq(second->companions[0].run, first->companions[0].run);

    change(&scene, "beta=0.1");
    StnStudy *third = first;
    ck_assert_int_ne(stn_study_solve(&scene, first, STN_WAIT_FOR_ALL, no_work, &third), STN_OK);
    ck_assert_ptr_null(third);
}
END_TEST

/* The dry run stops after 7 events; the viscous one goes on. */
START_TEST(test_refused_companion_leaves_the_main_run) {
    StnScene scene = stn_test_scene(lab, "duration=100");
    scene.view.constructions = STN_BIT(STN_OSC_VISCOUS_RUN);
    g_autoptr(StnStudy) study = NULL;
    const StnLimits limits = {.max_events = 20, .max_steps = STN_MAX_STEPS};
    ck_assert_int_eq(stn_study_solve(&scene, NULL, STN_WAIT_FOR_ALL, limits, &study), STN_OK);
    ck_assert_ptr_null(study->companions[0].run);
    ck_assert(stn_study_is_complete(study));

    const StnPage page = stn_test_screen(1000, 700);
    g_autoptr(StnPicture) picture = stn_picture_new(&scene, study, &page, stn_test_canvas());
    stn_image_free(stn_test_draw(picture));
    const StnLegend *legend = &picture->slots[stn_test_slot(picture, "position")].legend;
    ck_assert(g_str_has_suffix(legend->entries[1].label.text, "(no solution)"));
}
END_TEST

static StnRange position_range(const char *settings, const StnPicture *before, double firmness) {
    const StnScene scene = stn_test_scene(lab, settings);
    StnPage page = before->page;
    page.held = before->ranges;
    page.firmness = firmness;
    g_autoptr(StnPicture) picture = stn_test_picture(&scene, &page);
    return picture->slots[stn_test_slot(picture, "position")].frame.y.range;
}

START_TEST(test_axes_hold_grow_and_settle) {
    const StnScene scene = stn_test_scene(lab, "x0=0.4");
    const StnPage page = stn_test_screen(1000, 700);
    g_autoptr(StnPicture) before = stn_test_picture(&scene, &page);
    const double top = before->slots[stn_test_slot(before, "position")].frame.y.range.max;
    stn_assert_near(position_range("x0=0.2", before, 1).max, top, 0);
    stn_assert_near(position_range("x0=0.8", before, 1).max, 2 * top, 1e-12);
    stn_assert_near(position_range("x0=0.2", before, 0.5).max, 0.75 * top, 1e-12);
    stn_assert_near(position_range("x0=0.2", before, 0).max, 0.5 * top, 1e-12);
}
END_TEST

START_TEST(test_friction_alone_never_moves_the_axes) {
    const StnScene first = stn_test_scene(lab, "beta=0"),
                   second = stn_test_scene(lab, stn_label("beta=%de-1", _i).text);
    const StnPage page = stn_test_screen(1000, 700);
    g_autoptr(StnPicture) a = stn_test_picture(&first, &page);
    g_autoptr(StnPicture) b = stn_test_picture(&second, &page);
    for (int i = 0; i < a->slot_count; i++) {
        const StnRange expected = a->slots[i].frame.y.range;
        if (stn_picture_plot(a, i)->kind != STN_PLOT_DRAWING)
            stn_assert_near(b->slots[i].frame.y.range.max, expected.max, 1e-9 * expected.max);
    }
}
END_TEST

/* Pins come and go at random, and each is known by its mass. */
START_TEST(test_a_pin_keeps_its_colour) {
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    StnScene scene = stn_test_scene(lab, "mass=1");
    StnView *view = &scene.view;
    int places[200] = {0};
    for (size_t n = 1; n < STN_COUNT(places); n++) {
        scene.model.values[STN_OSC_MASS] = (double)n;
        if (view->pin_count > 0 && g_rand_boolean(random))
            stn_pin_remove(view, g_rand_int_range(random, 0, view->pin_count));
        if (g_rand_int_range(random, 0, 5) < 3)
            stn_pin_add(&scene);
        for (int i = 0, last = -1; i < view->pin_count; i++) {
            const size_t known = (size_t)view->pins[i].values[STN_OSC_MASS];
            const int place = stn_pin_place(view, i);
            places[known] = known == n ? place : places[known];
            ck_assert(place == places[known] && place > last && place < STN_MAX_PINS);
            last = place;
        }
    }
}
END_TEST

START_TEST(test_beside_pins_the_main_run_has_a_colour_of_its_own) {
    const StnModel model = stn_model_default(stn_lab_at(_i));
    const StnLabFigure *figure = stn_figure_of(model.lab);
    StnScene scene = stn_scene_new(&model);
    while (scene.view.pin_count < STN_MAX_PINS)
        scene.view.pins[scene.view.pin_count++] = model;
    g_autoptr(StnStudy) study = NULL;
    ck_assert_int_eq(stn_study_solve(&scene, NULL, STN_WAIT_FOR_NOTHING, STN_FULL_LIMITS, &study), STN_OK);
    const StnInk ink = stn_main_pen(study, figure->plots).ink;
    for (int i = 0; i < figure->plot_count; i++)
        ck_assert_int_eq(stn_main_pen(study, &figure->plots[i]).ink, ink);
    for (int i = 0; i < study->companion_count; i++)
        ck_assert(!study->companions[i].overlaid || study->companions[i].pen.ink != ink);
}
END_TEST

Suite *stn_test_suite(void) {
    TCase *cases = tcase_create("scene");
    tcase_add_test(cases, test_view_keeps_choices_and_follows_the_load);
    tcase_add_test(cases, test_view_is_never_left_empty);
    tcase_add_test(cases, test_only_a_new_model_solves_again);
    tcase_add_test(cases, test_refused_companion_leaves_the_main_run);
    tcase_add_test(cases, test_axes_hold_grow_and_settle);
    tcase_add_loop_test(cases, test_friction_alone_never_moves_the_axes, 1, 13);
    tcase_add_test(cases, test_a_pin_keeps_its_colour);
    tcase_add_loop_test(cases, test_beside_pins_the_main_run_has_a_colour_of_its_own, 0, stn_lab_count());
    return stn_suite_of("scene", cases);
}
