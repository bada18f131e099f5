/* The table of every lab's figure. */
#include "core/labs/registry.h"
#include "support/pictures.h"
#include "support/suite.h"

static bool is_public_name(const char *name) {
    return name && g_regex_match_simple("^[a-z][a-z0-9_-]*$", name, 0, 0);
}

START_TEST(test_plots_are_complete) {
    const StnLab *lab = stn_lab_at(_i);
    const StnLabFigure *figure = stn_figure_of(lab);
    ck_assert_int_le(figure->plot_count, STN_MAX_PLOTS);
    for (int i = 0; i < figure->plot_count; i++) {
        const StnPlot *plot = &figure->plots[i];
        ck_assert(is_public_name(plot->name));
        ck_assert_int_eq(stn_test_plot(lab, plot->name), i);
        ck_assert_msg(plot->title && plot->description && plot->measure && plot->weight > 0, "%s", plot->name);
        ck_assert_msg(plot->kind != STN_PLOT_OVER_TIME || plot->reads != 0, "hovering reads nothing in %s", plot->name);
    }
}
END_TEST

START_TEST(test_constructions_have_unique_names) {
    const StnLabFigure *figure = stn_figure_of(stn_lab_at(_i));
    for (int i = 0; i < figure->construction_count; i++) {
        const StnConstruction *construction = &figure->constructions[i];
        ck_assert(is_public_name(construction->name) && construction->title);
        ck_assert_str_ne(construction->name, "none");
        for (int j = 0; j < i; j++)
            ck_assert_str_ne(construction->name, figure->constructions[j].name);
    }
}
END_TEST

START_TEST(test_every_preset_has_plots_and_a_headline) {
    const StnScene scene = stn_test_preset_scene(_i);
    g_autoptr(StnStudy) study = stn_test_study(&scene);
    ck_assert_uint_ne(scene.view.plots, 0);
    ck_assert(stn_study_is_complete(study));
    ck_assert_str_ne(study->headline.title.text, "");
    ck_assert_str_ne(study->headline.detail, "");
    ck_assert_uint_lt(strlen(study->headline.detail), sizeof study->headline.detail - 1);
}
END_TEST

START_TEST(test_every_lab_has_its_own_emblem) {
    const StnStyle style = {.em = 11, .density = 1};
    g_autoptr(StnImage) blank = stn_image_new(100, 80, &style);
    g_autoptr(StnImage) last = NULL;
    for (int i = 0; i < stn_lab_count(); i++) {
        const StnBox area = {14, 16, 86, 64};
        StnImage *image = stn_image_new(100, 80, &style);
        stn_canvas_set_area(image->canvas, area);
        stn_figure_of(stn_lab_at(i))->draw_emblem(image->canvas);
        ck_assert_int_gt(stn_image_differences(image, last ? last : blank, 20), 300);
        ck_assert_msg(stn_box_holds(area, stn_image_changed_box(image, blank)), "%s spills", stn_lab_at(i)->name);
        g_clear_pointer(&last, stn_image_free);
        last = image;
    }
}
END_TEST

Suite *stn_test_suite(void) {
    TCase *cases = tcase_create("tables");
    tcase_add_loop_test(cases, test_plots_are_complete, 0, stn_lab_count());
    tcase_add_loop_test(cases, test_constructions_have_unique_names, 0, stn_lab_count());
    tcase_add_loop_test(cases, test_every_preset_has_plots_and_a_headline, 0, stn_test_preset_count());
    tcase_add_test(cases, test_every_lab_has_its_own_emblem);
    return stn_suite_of("figure tables", cases);
}
