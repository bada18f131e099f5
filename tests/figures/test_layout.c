/* Every preset of every lab, laid out for the screen. */
#include "core/labs/registry.h"
#include "figures/picture/paragraphs.h"
#include "plot/cairo/target.h"
#include "support/pictures.h"
#include "support/suite.h"
#include "support/texts.h"

/* What is left for the picture in windows from 1024×600 to 4K. */
static const struct {
    double width, height;
    StnStyle style;
} screens[] = {
    {680, 440, {.em = 15, .density = 1}},
    {680, 440, {.em = 15, .density = 2, .theme = STN_THEME_DARK}},
    {1020, 610, {.em = 15, .density = 1, .high_contrast = true}},
    {1580, 920, {.em = 16, .density = 2}},
    {3500, 2000, {.em = 32, .density = 1}},
    {740, 1700, {.em = 15, .density = 1}},
};

static StnPage page_of(size_t screen) {
    StnPage page = {.width = screens[screen].width, .height = screens[screen].height, .style = screens[screen].style};
    page.style.on_screen = true;
    return page;
}

START_TEST(test_nothing_overlaps_or_is_clipped) {
    const StnScene scene = stn_test_preset_scene(_i);
    g_autoptr(StnStudy) study = stn_test_study(&scene);
    for (size_t i = 0; i < 3; i++) {
        const StnPage page = page_of(i < 2 ? i : 2 + _i % (STN_COUNT(screens) - 2)); /* the roomy ones take turns */
        g_autoptr(StnPicture) picture = stn_picture_new(&scene, study, &page, stn_test_canvas());
        stn_test_assert_tidy(picture, stn_test_preset(_i)->name);
        ck_assert(stn_texts_count() >= 2 * picture->slot_count);
    }
}
END_TEST

START_TEST(test_any_plot_can_fill_the_picture) {
    StnScene scene = stn_test_preset_scene(_i);
    g_autoptr(StnStudy) study = stn_test_study(&scene);
    const StnPage page = page_of(0);
    for (int plot = 0; plot < stn_figure_of(scene.model.lab)->plot_count; plot++) {
        scene.view.enlarged = plot;
        g_autoptr(StnPicture) picture = stn_picture_new(&scene, study, &page, stn_test_canvas());
        ck_assert_int_eq(picture->slot_count, 1);
        ck_assert_double_gt(stn_box_width(picture->slots[0].bounds), 0.95 * page.width);
        stn_test_assert_tidy(picture, stn_test_preset(_i)->name);
    }
}
END_TEST

START_TEST(test_all_plots_and_constructions_fit_together) {
    const StnLab *lab = stn_lab_at(_i);
    const StnLabFigure *figure = stn_figure_of(lab);
    StnScene scene = stn_test_scene(lab, "");
    scene.view.plots = STN_BIT(figure->plot_count) - 1;
    scene.view.constructions = STN_BIT(figure->construction_count) - 1;
    g_autoptr(StnStudy) study = stn_test_study(&scene);
    for (size_t i = 0; i < STN_COUNT(screens); i++) {
        const StnPage page = page_of(i);
        g_autoptr(StnPicture) picture = stn_picture_new(&scene, study, &page, stn_test_canvas());
        ck_assert_int_eq(picture->slot_count, figure->plot_count);
        /* The smallest window need not hold them all, nor a laptop's a dozen. */
        const bool has_room = i > 1 && (figure->plot_count < 12 || page.height > 700);
        if (has_room || !picture->cramped)
            stn_test_assert_tidy(picture, lab->name);
    }
}
END_TEST

/* The window redraws only a slot's bounds. */
START_TEST(test_moving_layer_is_legible_and_stays_in_its_slot) {
    const StnScene scene = stn_test_preset_scene(_i);
    const StnPage page = page_of(2);
    g_autoptr(StnPicture) picture = stn_test_picture(&scene, &page);
    g_autoptr(StnImage) blank = stn_image_new(page.width, page.height, &page.style);
    for (int slot = 0; slot < picture->slot_count; slot++) {
        g_autoptr(StnImage) image = stn_image_new(page.width, page.height, &page.style);
        const StnLabel what = stn_label("%s of %s", stn_picture_plot(picture, slot)->name, stn_test_preset(_i)->name);
        for (int frame = 0; frame <= 37; frame++) {
            stn_texts_record();
            stn_picture_draw_moving(picture, slot, image->canvas, stn_cairo_target(image->cr),
                                    picture->study->run->end_time * frame / 37, true);
            stn_texts_assert_legible(what.text);
        }
        ck_assert_msg(stn_box_holds(stn_box_grown(picture->slots[slot].bounds, 1), stn_image_changed_box(blank, image)),
                      "%s leaves its slot", what.text);
    }
}
END_TEST

START_TEST(test_circles_stay_round) {
    const StnScene scene = stn_test_preset_scene(_i);
    const StnPage page = page_of(_i % STN_COUNT(screens));
    g_autoptr(StnPicture) picture = stn_test_picture(&scene, &page);
    for (const StnSlot *slot = picture->slots; slot < picture->slots + picture->slot_count; slot++) {
        const StnFrame *frame = &slot->frame;
        if (slot->equal_scales)
            stn_assert_near(stn_range_span(frame->x.range) / stn_range_span(frame->y.range),
                            stn_box_width(frame->box) / stn_box_height(frame->box), 1e-9);
    }
}
END_TEST

START_TEST(test_hover_card_stays_on_the_page) {
    const StnScene scene = stn_test_scene(stn_lab_at(_i), "");
    const StnPage page = page_of(0);
    g_autoptr(StnPicture) picture = stn_test_picture(&scene, &page);
    g_autoptr(StnImage) image = stn_image_new(page.width, page.height, &page.style);
    for (int i = 0; i < 4 * picture->slot_count; i++) {
        const StnBox box = picture->slots[i / 4].frame.box;
        stn_texts_record();
        stn_picture_draw_hover(picture, image->canvas, stn_cairo_target(image->cr),
                               (StnPoint){i % 2 ? box.left : box.right, i % 4 < 2 ? box.top : box.bottom});
        ck_assert_int_eq(stn_texts_count() > 0, stn_picture_plot(picture, i / 4)->kind != STN_PLOT_DRAWING);
        stn_texts_assert_legible("hover");
    }
}
END_TEST

/* Whatever else is rearranged to make room, the slope keeps a fifth of a laptop's picture and a map a third. */
START_TEST(test_a_slope_and_a_map_stay_large) {
    const StnPage page = stn_test_screen(930, 550);
    StnScene slope = stn_test_scene(stn_lab_find("ramp"), "slope=30 counterweight=2 force=14");
    slope.view.plots = 0;
    for (const char *const *name = (const char *const[]){"apparatus", "equation", "forces", "friction-force", NULL};
         *name; name++)
        slope.view.plots |= STN_BIT(stn_test_plot(slope.model.lab, *name));
    g_autoptr(StnPicture) picture = stn_test_picture(&slope, &page);
    const StnBox box = picture->slots[stn_test_slot(picture, "apparatus")].bounds;
    const double useful_width = fmin(stn_box_width(box), 2 * stn_box_height(box));
    ck_assert_double_gt(useful_width * stn_box_height(box), page.width * page.height / 5);

    StnScene top = stn_test_scene(stn_lab_find("top"), "");
    stn_scene_open_map(&top, stn_figure_of(top.model.lab)->maps);
    top.view.map.axes[0].count = top.view.map.axes[1].count = 3;
    g_autoptr(StnPicture) mapped = stn_test_picture(&top, &page);
    const StnBox map = mapped->slots[stn_test_slot(mapped, "map")].bounds;
    ck_assert_double_gt(stn_box_width(map) * stn_box_height(map), page.width * page.height / 3);
}
END_TEST

static bool values_mention(const char *settings, const char *words) {
    const StnScene scene = stn_test_scene(stn_lab_find("disc"), settings);
    g_autoptr(StnStudy) study = stn_test_study(&scene);
    g_autofree char *text = stn_values_text(study->run);
    return strstr(text, words) != NULL;
}

/* An ideal floor takes no notice of μ. */
START_TEST(test_the_values_name_each_choice_and_only_what_acts) {
    ck_assert(values_mention("", "Floor: Never slips") && !values_mention("", "μ"));
    ck_assert(values_mention("floor=rough", "Floor: Dry friction") && values_mention("floor=rough", "μ"));
}
END_TEST

Suite *stn_test_suite(void) {
    TCase *cases = tcase_create("layout");
    tcase_add_loop_test(cases, test_nothing_overlaps_or_is_clipped, 0, stn_test_preset_count());
    tcase_add_loop_test(cases, test_any_plot_can_fill_the_picture, 0, stn_test_preset_count());
    tcase_add_loop_test(cases, test_all_plots_and_constructions_fit_together, 0, stn_lab_count());
    tcase_add_loop_test(cases, test_moving_layer_is_legible_and_stays_in_its_slot, 0, stn_test_preset_count());
    tcase_add_loop_test(cases, test_circles_stay_round, 0, stn_test_preset_count());
    tcase_add_loop_test(cases, test_hover_card_stays_on_the_page, 0, stn_lab_count());
    tcase_add_test(cases, test_the_values_name_each_choice_and_only_what_acts);
    tcase_add_test(cases, test_a_slope_and_a_map_stay_large);
    return stn_suite_of("layout", cases);
}
