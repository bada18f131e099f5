/* Whole pictures of the contact lab: every plot has its own place, and every word can be read. */
#include "figures/picture/layout.h"
#include "scenes.h"
#include "support/suite.h"
#include "support/texts.h"

#define ALL_PLOTS (STN_BIT(STN_CONTACT_PLOT_COUNT) - 1)

static bool overlap(StnBox a, StnBox b) {
    return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

START_TEST(test_any_choice_of_plots_gets_cells_of_its_own) {
    static const StnPoint rooms[] = {{60, 36}, {104, 60}, {29.4, 0}, {59.5, 0}, {30, 70}, {120, 20}}; /* em */
    for (StnSet plots = 1; plots <= ALL_PLOTS; plots++) {
        StnBox cells[STN_MAX_PLOTS];
        const double height = stn_contact_arrange(plots, rooms[_i].x, rooms[_i].y, cells);
        const StnBox room = stn_box_grown((StnBox){0, 0, rooms[_i].x, rooms[_i].y > 0 ? rooms[_i].y : height}, 1e-9);
        for (int i = 0; i < STN_CONTACT_PLOT_COUNT; i++) {
            if (!stn_set_has(plots, i))
                continue;
            bool fine = stn_box_holds(room, cells[i]) && stn_box_width(cells[i]) > 1 && stn_box_height(cells[i]) > 1;
            for (int j = 0; j < i; j++)
                fine = fine && !(stn_set_has(plots, j) && overlap(cells[i], cells[j]));
            if (!fine)
                ck_abort_msg("plot %d of the set %#x", i, plots);
        }
    }
}
END_TEST

static void assert_legible(StnPicture *picture, double t, const char *what) {
    picture->scene.view.cursor = t;
    stn_texts_record();
    stn_image_free(stn_test_draw(picture));
    stn_texts_assert_legible(what);
    for (int i = 0; i < stn_texts_count(); i++) {
        const char *text = stn_texts_at(i)->text;
        if (g_regex_match_simple("\\b(nan|inf|null)\\b", text, 0, 0))
            ck_abort_msg("%s shows “%s”", what, text);
    }
}

/* At 85 mm and 8 pt, as high as it asks to be. */
static StnPage column_page(const StnScene *scene, const StnStudy *study) {
    StnPage page = {.width = 241, .style = {.theme = STN_THEME_PRINT, .em = 8, .density = 2}, .headline = true};
    page.height = ceil(stn_layout_natural_height(scene, study, &page, stn_test_canvas()));
    return page;
}

START_TEST(test_presets_are_legible_through_the_cycle) {
    const char *name = stn_contact_lab.presets[_i].name;
    const StnScene scene = stn_test_contact_preset(name);
    g_autoptr(StnStudy) study = stn_test_study(&scene);
    const StnPage pages[] = {stn_test_screen(700, 440), stn_test_screen(930, 560), stn_test_screen(1570, 920),
                             column_page(&scene, study)};
    for (size_t i = 0; i < STN_COUNT(pages); i++) {
        g_autoptr(StnPicture) picture = stn_picture_new(&scene, study, &pages[i], stn_test_canvas());
        ck_assert_msg(!picture->cramped, "%s is cramped at a width of %g", name, pages[i].width);
        for (int step = 0; step < 6; step++)
            assert_legible(picture, 20 + 3.7 * step, stn_label("%s at a width of %g", name, pages[i].width).text);
    }
}
END_TEST

START_TEST(test_the_opening_picture_names_its_curves) {
    const StnScene scene = stn_test_contact_preset(stn_contact_lab.presets[stn_contact_lab.opening_preset].name);
    const StnPage page = stn_test_screen(930, 560);
    g_autoptr(StnPicture) picture = stn_test_picture(&scene, &page);
    assert_legible(picture, 0, "the opening picture");
    const char *words[] = {"ΔW\u00a0=\u00a00.652\u00a0pJ", "δ / nm", "Q / µN", "ΔW / pJ"};
    for (size_t i = 0; i < STN_COUNT(words); i++)
        ck_assert_msg(stn_texts_find(words[i]), "“%s” is missing", words[i]);
}
END_TEST

START_TEST(test_every_slider_changes_the_picture) {
    StnScene scene = stn_test_scene(&stn_contact_lab,
                                    _i == STN_CONTACT_FORCE_AMPLITUDE ? "cycles=2" : "cycles=2 control=displacement");
    scene.view.cursor = 4;
    const StnPage page = stn_test_screen(930, 560);
    g_autoptr(StnPicture) first = stn_test_picture(&scene, &page);
    StnModel model = scene.model;
    const double value = model.values[_i];
    const bool choice = stn_contact_lab.params[_i].kind == STN_CHOICE;
    ck_assert_int_eq(stn_model_edit(&model, _i,
                                    choice       ? 1 - value
                                    : value == 0 ? 1e-4
                                                 : value / 2)
                         .kind,
                     STN_FAULT_NONE);
    stn_scene_set_model(&scene, &model);
    g_autoptr(StnPicture) second = stn_test_picture(&scene, &page);
    g_autoptr(StnImage) before = stn_test_draw(first);
    g_autoptr(StnImage) after = stn_test_draw(second);
    ck_assert_msg(stn_image_differences(before, after, 40) > 20, "%s is dead", stn_contact_lab.params[_i].name);
}
END_TEST

/* Some parameters go anywhere in their valid ranges, ends included. */
static void stray(StnModel *model, GRand *random) {
    for (int i = 0; i < STN_CONTACT_PARAM_COUNT; i++) {
        const StnParam *param = &stn_contact_lab.params[i];
        const int choice = g_rand_int_range(random, 0, 12);
        if (param->kind == STN_CHOICE || choice > 3)
            continue;
        const double anywhere = stn_test_log_uniform(random, param->min > 0 ? param->min : 1e-30, param->max);
        const double value = choice == 0 ? param->min : choice == 1 ? param->max : anywhere;
        model->values[i] = param->kind == STN_WHOLE ? round(value) : value;
    }
}

START_TEST(test_any_scene_is_drawn_legibly) {
    g_autoptr(GRand) random = g_rand_new_with_seed(_i);
    StnModel model = stn_test_contact_loads(random);
    if (_i % 2 == 1)
        do
            stray(&model, random);
        while (stn_model_check(&model).kind != STN_FAULT_NONE); /* a contact that is too wide */
    StnScene scene = stn_scene_new(&model);
    scene.view.plots = ALL_PLOTS & ~STN_BIT(STN_CONTACT_PLOT_EXPERIMENT);
    scene.view.constructions = g_rand_int(random) % STN_BIT(STN_CONTACT_CONSTRUCTION_COUNT);
    const StnPage page = stn_test_screen(1300, 760);
    g_autoptr(StnPicture) picture = stn_test_picture(&scene, &page);
    const double pace = stn_figure_pace(picture->study->run);
    ck_assert(pace > 0 && isfinite(pace));
    assert_legible(picture, g_rand_double(random) * picture->study->run->end_time, stn_label("scene %d", _i).text);
}
END_TEST

Suite *stn_test_suite(void) {
    TCase *cases = tcase_create("pages");
    tcase_add_loop_test(cases, test_any_choice_of_plots_gets_cells_of_its_own, 0, 6);
    tcase_add_loop_test(cases, test_presets_are_legible_through_the_cycle, 0, stn_contact_lab.preset_count);
    tcase_add_test(cases, test_the_opening_picture_names_its_curves);
    tcase_add_loop_test(cases, test_every_slider_changes_the_picture, 0, STN_CONTACT_PARAM_COUNT);
    tcase_add_loop_test(cases, test_any_scene_is_drawn_legibly, 0, 60);
    return stn_suite_of("contact pages", cases);
}
