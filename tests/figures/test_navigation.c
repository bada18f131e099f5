/* Zooming, panning, hovering and dragging. */
#include "core/labs/oscillator/oscillator.h"
#include "core/labs/registry.h"
#include "figures/picture/gesture.h"
#include "figures/picture/navigation.h"
#include "plot/cairo/target.h"
#include "support/pictures.h"
#include "support/suite.h"
#include "support/texts.h"

static StnPicture *open_lab(const StnLab *lab) {
    const StnScene scene = stn_test_scene(lab, "");
    const StnPage page = stn_test_screen(1200, 800);
    return stn_test_picture(&scene, &page);
}

static StnPicture *with_view(const StnPicture *picture, const StnView *view) {
    const StnScene scene = {.model = picture->scene.model, .view = *view};
    return stn_picture_new(&scene, picture->study, &picture->page, stn_test_canvas());
}

static StnPoint point_in(const StnFrame *frame, double across, double down) {
    return (StnPoint){stn_mix(frame->box.left, frame->box.right, across),
                      stn_mix(frame->box.top, frame->box.bottom, down)};
}

/* By shares of the box, since wider numbers may take a little of it. */
static void assert_shown_at(const StnFrame *frame, StnPoint data, double across, double down) {
    stn_assert_near(stn_axis_share(&frame->x, data.x), across, 0.01);
    stn_assert_near(stn_axis_share(&frame->y, data.y), 1 - down, 0.01);
}

START_TEST(test_zoom_pan_and_reset) {
    g_autoptr(StnPicture) picture = open_lab(stn_lab_at(_i));
    for (int slot = 0; slot < picture->slot_count; slot++) {
        const StnPlotKind kind = stn_picture_plot(picture, slot)->kind;
        const StnFrame *frame = &picture->slots[slot].frame;
        const StnPoint pointer = point_in(frame, 0.4, 0.4), data = stn_frame_to_data(frame, pointer);
        ck_assert_int_eq(stn_picture_slot_at(picture, pointer), slot);
        StnView view = picture->scene.view;
        stn_picture_zoom(picture, slot, pointer, 2, false, &view);
        stn_picture_zoom(picture, slot, pointer, 2, false, &view);
        ck_assert_int_eq(stn_view_is_zoomed(&view),
                         kind != STN_PLOT_DRAWING || stn_picture_plot(picture, slot)->spatial);
        if (kind == STN_PLOT_DRAWING)
            continue;

        g_autoptr(StnPicture) zoomed = with_view(picture, &view);
        const StnFrame *closer = &zoomed->slots[slot].frame;
        assert_shown_at(closer, data, 0.4, 0.4);
        assert_shown_at(closer, stn_frame_to_data(frame, point_in(frame, 0.45, 0.4)), 0.6, 0.4);

        stn_picture_pan(zoomed, slot, (StnPoint){0.1 * stn_box_width(closer->box), 0.2 * stn_box_height(closer->box)},
                        &view);
        g_autoptr(StnPicture) panned = with_view(picture, &view);
        assert_shown_at(&panned->slots[slot].frame, data, 0.5, kind == STN_PLOT_PLANE ? 0.6 : 0.4);

        stn_picture_reset_zoom(panned, slot, &view);
        ck_assert(!stn_view_is_zoomed(&view));
    }
}
END_TEST

START_TEST(test_deepest_and_widest_zooms_can_be_drawn) {
    g_autoptr(StnPicture) picture = open_lab(stn_lab_at(_i / 2));
    StnView view = picture->scene.view;
    for (int step = 0; step < 200; step++)
        for (int slot = 0; slot < picture->slot_count; slot++)
            stn_picture_zoom(picture, slot, point_in(&picture->slots[slot].frame, 0.3, 0.3), _i % 2 ? 3 : 1.0 / 3,
                             step % 2, &view);
    g_autoptr(StnPicture) zoomed = with_view(picture, &view);
    stn_texts_record();
    stn_image_free(stn_test_draw(zoomed));
    stn_texts_assert_legible("zoom");
}
END_TEST

START_TEST(test_time_axes_move_together_and_stay_in_the_run) {
    g_autoptr(StnPicture) picture = open_lab(&stn_oscillator_lab);
    const int slot = stn_test_slot(picture, "position");
    StnView view = picture->scene.view;
    stn_picture_zoom(picture, slot, point_in(&picture->slots[slot].frame, 0.5, 0.5), 5, false, &view);
    stn_picture_pan(picture, slot, (StnPoint){-1e5, 0}, &view);
    g_autoptr(StnPicture) moved = with_view(picture, &view);
    const StnRange time = moved->slots[stn_test_slot(moved, "energy")].frame.x.range;
    stn_assert_near(time.min, 4, 1e-9);
    stn_assert_near(time.max, 5, 1e-9);
}
END_TEST

/* The first swing is x = 0.032 + 0.368 cos ωt. */
START_TEST(test_hover_reads_the_curve) {
    g_autoptr(StnPicture) picture = open_lab(&stn_oscillator_lab);
    const StnFrame *frame = &picture->slots[stn_test_slot(picture, "position")].frame;
    g_autoptr(StnImage) image = stn_test_draw(picture);
    stn_texts_record();
    stn_picture_draw_hover(picture, image->canvas, stn_cairo_target(image->cr),
                           stn_frame_to_canvas(frame, (StnPoint){0.125, -0.3}));
    const StnLabel expected = stn_label("t = 0.125\u00a0s\nx = %.4g\u00a0m", 0.032 + 0.368 * cos(sqrt(40) * 0.125));
    ck_assert_str_eq(stn_texts_at(0)->text, expected.text);
}
END_TEST

START_TEST(test_a_reading_keeps_clear_of_the_corner_with_the_button) {
    g_autoptr(StnPicture) picture = open_lab(&stn_oscillator_lab);
    const StnSlot *slot = &picture->slots[stn_test_slot(picture, "position")];
    g_autoptr(StnImage) image = stn_test_draw(picture);
    for (int inset = 1; inset < 200; inset += 7) {
        stn_texts_record();
        stn_picture_draw_hover(picture, image->canvas, stn_cairo_target(image->cr),
                               (StnPoint){slot->frame.box.right - inset, slot->frame.box.top + 40});
        ck_assert_double_lt(stn_texts_at(0)->box.right, slot->bounds.right - 40); /* its width and margin */
    }
}
END_TEST

START_TEST(test_start_point_follows_the_pointer) {
    g_autoptr(StnPicture) picture = open_lab(&stn_oscillator_lab);
    const int slot = stn_test_slot(picture, "phase");
    const StnFrame *frame = &picture->slots[slot].frame;
    const StnPoint target = stn_frame_to_canvas(frame, (StnPoint){-0.2, 1 / sqrt(40)});
    StnGesture gesture = stn_test_gesture_at(picture, stn_frame_to_canvas(frame, (StnPoint){0.4, 0}));
    ck_assert_int_eq(gesture.kind, STN_GESTURE_HANDLE);
    ck_assert_int_eq(stn_test_gesture_at(picture, target).kind, STN_GESTURE_PAN);

    StnModel model = picture->scene.model;
    ck_assert(stn_gesture_move(&gesture, picture, stn_point_moved(target, 0.3, 0.3), &model, NULL));
    stn_assert_near(model.values[STN_OSC_X0], -0.2, 0);
    stn_assert_near(model.values[STN_OSC_V0], 1, 0);
    stn_gesture_move(&gesture, picture, stn_point_moved(stn_frame_to_canvas(frame, (StnPoint){0.3, 0}), 0, 4), &model,
                     NULL);
    stn_assert_near(model.values[STN_OSC_V0], 0, 0);
}
END_TEST

Suite *stn_test_suite(void) {
    TCase *cases = tcase_create("navigation");
    tcase_add_loop_test(cases, test_zoom_pan_and_reset, 0, stn_lab_count());
    tcase_add_loop_test(cases, test_deepest_and_widest_zooms_can_be_drawn, 0, 2 * stn_lab_count());
    tcase_add_test(cases, test_time_axes_move_together_and_stay_in_the_run);
    tcase_add_test(cases, test_hover_reads_the_curve);
    tcase_add_test(cases, test_a_reading_keeps_clear_of_the_corner_with_the_button);
    tcase_add_test(cases, test_start_point_follows_the_pointer);
    return stn_suite_of("navigation", cases);
}
