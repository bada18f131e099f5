/* The moving parts of every preset, cut from a layer, against drawing them straight onto the picture. */
#include "plot/cairo/layer.h"
#include "support/pictures.h"
#include "support/suite.h"

enum { FRAMES = 3 }; /* so that pixels are used again */

static void paint_part(StnImage *page, cairo_surface_t *part, StnPixelBox place) {
    cairo_save(page->cr);
    cairo_identity_matrix(page->cr);
    cairo_set_source_surface(page->cr, part, place.x, place.y);
    cairo_paint(page->cr);
    cairo_restore(page->cr);
}

START_TEST(test_parts_hold_all_their_ink_and_no_older) {
    const StnScene scene = stn_test_preset_scene(_i);
    StnPage page = stn_test_screen(760, 500);
    /* Not 1.5, which puts some texts just between two quarter pixels, where cairo 1.18 may round either way. */
    page.style.density = (const double[]){1, 1.4813, 2}[_i % 3];
    g_autoptr(StnPicture) picture = stn_test_picture(&scene, &page);
    g_autoptr(StnLayer) layer = stn_layer_new();
    StnCanvas *canvas = stn_test_canvas();
    for (int frame = 0; frame < FRAMES; frame++) {
        const double t = picture->study->run->end_time * 0.43 * frame;
        g_autoptr(StnImage) straight = stn_image_new(page.width, page.height, &page.style);
        g_autoptr(StnImage) layered = stn_image_new(page.width, page.height, &page.style);
        for (int slot = 0; slot < picture->slot_count; slot++) {
            stn_picture_draw_moving(picture, slot, canvas, stn_cairo_target(straight->cr), t, true);
            const StnBox room = stn_box_grown(picture->slots[slot].bounds, page.style.em);
            stn_picture_draw_moving(picture, slot, canvas, stn_layer_open(layer, room, page.style.density), t, true);
            StnPixelBox place;
            cairo_surface_t *part = stn_layer_cut(layer, &place);
            if (part)
                paint_part(layered, part, place);
            cairo_surface_destroy(part);
        }
        /* Each shape that is laid over a pixel rounds it, in another order. */
        ck_assert_msg(stn_image_differences(straight, layered, 6) == 0, "%s at %g s", stn_test_preset(_i)->name, t);
    }
}
END_TEST

static cairo_surface_t *cut_dot(StnLayer *layer, StnColour colour) {
    StnCanvas *canvas = stn_test_canvas();
    stn_canvas_begin(canvas, stn_layer_open(layer, (StnBox){-10, 20, 90, 80}, 1), &(StnStyle){.em = 16, .density = 1});
    stn_canvas_set_colour(canvas, colour);
    stn_path_arc(canvas, (StnPoint){40, 50}, 5, 0, 2 * G_PI);
    stn_canvas_fill(canvas);
    StnPixelBox place;
    cairo_surface_t *dot = stn_layer_cut(layer, &place);
    ck_assert_mem_eq(&place, &((StnPixelBox){34, 44, 12, 12}), sizeof place);
    return dot;
}

START_TEST(test_image_keeps_its_pixels_until_it_is_destroyed) {
    StnLayer *layer = stn_layer_new();
    cairo_surface_t *red = cut_dot(layer, (StnColour){1, 0, 0, 1});
    for (int i = 0; i < 100; i++)
        cairo_surface_destroy(cut_dot(layer, (StnColour){0, 0, 1, 1}));
    stn_layer_free(layer);
    g_autoptr(StnImage) image = stn_image_new(12, 12, &(StnStyle){.em = 16, .density = 1});
    paint_part(image, red, (StnPixelBox){0});
    ck_assert_uint_eq(stn_image_pixel(image, 6, 6), 0xff0000);
    cairo_surface_destroy(red);
}
END_TEST

Suite *stn_test_suite(void) {
    TCase *cases = tcase_create("layer");
    tcase_add_loop_test(cases, test_parts_hold_all_their_ink_and_no_older, 0, stn_test_preset_count());
    tcase_add_test(cases, test_image_keeps_its_pixels_until_it_is_destroyed);
    return stn_suite_of("layer", cases);
}
