#include "support/pictures.h"

#include "core/labs/registry.h"
#include "plot/cairo/target.h"
#include "support/suite.h"
#include "support/texts.h"

StnScene stn_test_scene(const StnLab *lab, const char *settings) {
    const StnModel model = stn_test_model(lab, settings);
    return stn_scene_new(&model);
}

int stn_test_preset_count(void) {
    int count = 0;
    for (int i = 0; i < stn_lab_count(); i++)
        count += stn_lab_at(i)->preset_count;
    return count;
}

/* Leaves the row within that lab in *index. */
static const StnLab *lab_of_preset(int *index) {
    int lab = 0;
    while (*index >= stn_lab_at(lab)->preset_count)
        *index -= stn_lab_at(lab++)->preset_count;
    return stn_lab_at(lab);
}

const StnPreset *stn_test_preset(int index) {
    const StnLab *lab = lab_of_preset(&index);
    return &lab->presets[index];
}

StnScene stn_test_preset_scene(int index) {
    const StnLab *lab = lab_of_preset(&index);
    const StnModel model = stn_model_from_preset(lab, &lab->presets[index]);
    return stn_scene_new(&model);
}

int stn_test_plot(const StnLab *lab, const char *name) {
    const StnLabFigure *figure = stn_figure_of(lab);
    for (int i = 0; i < figure->plot_count; i++)
        if (g_str_equal(figure->plots[i].name, name))
            return i;
    g_error("%s has no plot %s", lab->name, name);
}

StnStudy *stn_test_study(const StnScene *scene) {
    StnStudy *study = NULL;
    ck_assert_int_eq(stn_study_solve(scene, NULL, STN_WAIT_FOR_ALL, STN_FULL_LIMITS, &study), STN_OK);
    return study;
}

StnPage stn_test_screen(double width, double height) {
    return (StnPage){.width = width, .height = height, .style = {.em = 15, .density = 1, .on_screen = true}};
}

StnPicture *stn_test_picture(const StnScene *scene, const StnPage *page) {
    g_autoptr(StnStudy) study = stn_test_study(scene);
    return stn_picture_new(scene, study, page, stn_test_canvas());
}

int stn_test_slot(const StnPicture *picture, const char *name) {
    for (int i = 0; i < picture->slot_count; i++)
        if (g_str_equal(stn_picture_plot(picture, i)->name, name))
            return i;
    g_error("the picture does not show %s", name);
}

StnGesture stn_test_gesture_at(const StnPicture *picture, StnPoint at) {
    return stn_gesture_at_time(picture, at, picture->scene.view.cursor);
}

StnImage *stn_test_draw(const StnPicture *picture) {
    const StnPage *page = &picture->page;
    StnImage *image = stn_image_new(page->width, page->height, &page->style);
    stn_picture_draw_still(picture, image->canvas, stn_cairo_target(image->cr));
    for (int i = 0; i < picture->slot_count; i++)
        stn_picture_draw_moving(picture, i, image->canvas, stn_cairo_target(image->cr), picture->scene.view.cursor,
                                false);
    ck_assert_int_eq(cairo_status(image->cr), CAIRO_STATUS_SUCCESS);
    return image;
}

static bool overlap(StnBox a, StnBox b) {
    const double rounding = 1e-9;
    return fmin(a.right, b.right) - fmax(a.left, b.left) > rounding &&
           fmin(a.bottom, b.bottom) - fmax(a.top, b.top) > rounding;
}

void stn_test_assert_tidy(const StnPicture *picture, const char *name) {
    const StnPage *page = &picture->page;
    const StnLabel what = stn_label("%s at %g×%g, plots %#x", name, page->width, page->height,
                                    stn_view_visible_plots(&picture->scene.view));
    ck_assert_msg(!picture->cramped, "%s is cramped", what.text);
    for (int i = 0; i < picture->slot_count; i++) {
        const StnSlot *slot = &picture->slots[i];
        ck_assert_msg(stn_box_holds((StnBox){0, 0, page->width, page->height}, slot->bounds), "%s", what.text);
        for (int j = 0; j < i; j++)
            ck_assert_msg(!overlap(slot->bounds, picture->slots[j].bounds), "%s", what.text);
    }
    stn_texts_record();
    stn_image_free(stn_test_draw(picture));
    stn_texts_assert_legible(what.text);
}
