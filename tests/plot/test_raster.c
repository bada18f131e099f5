/* Painting straight onto pixels, against cairo's own fills and strokes. */
#include "plot/cairo/raster.h"
#include "plot/canvas/shapes.h"
#include "support/images.h"
#include "support/suite.h"

enum { SIDE = 90, TRIALS = 150 };
enum { QUARTER = 64 }; /* levels, which an edge changes by moving a quarter of a pixel */

static StnPoint any_point(GRand *random, double margin) {
    return (StnPoint){g_rand_double_range(random, -margin, SIDE + margin),
                      g_rand_double_range(random, -margin, SIDE + margin)};
}

START_TEST(test_all_instructions_cover_the_same_pixels) {
    StnMask *masks[] = {stn_mask_new(), stn_mask_new()};
    ck_assert(stn_mask_use(masks[0], STN_MASK_PORTABLE));
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int trial = 0; trial < TRIALS; trial++) {
        stn_mask_use(masks[1], trial % STN_MASK_INSTRUCTION_SETS); /* or else the last that worked */
        const double width = g_rand_double_range(random, 0.3, 12);
        for (int i = 0; i < 2; i++)
            ck_assert(stn_mask_begin(masks[i], (StnBox){3, 5, 4 + trial % SIDE, SIDE}, width));
        for (int segment = 0; segment < 12; segment++) {
            const StnPoint from = any_point(random, 20);
            const StnPoint to = stn_point_mix(from, any_point(random, 20), pow(0.2, segment % 4));
            if (segment % 3 == 0)
                stn_assert_near(stn_mask_add_and_weigh(masks[0], from, to), stn_mask_add_and_weigh(masks[1], from, to),
                                0);
            for (int i = 0; i < 2 && segment % 3 == 1; i++)
                stn_mask_add_segment(masks[i], from, to);
            for (int i = 0; i < 2 && segment % 3 == 2; i++)
                stn_mask_add_flat_segment(masks[i], from, to);
        }
        const StnCoverage portable = stn_mask_coverage(masks[0]), other = stn_mask_coverage(masks[1]);
        ck_assert_mem_eq(portable.pixels, other.pixels, (size_t)portable.stride * portable.box.height);
    }
    stn_mask_free(masks[0]);
    stn_mask_free(masks[1]);
}
END_TEST

/* A ragged star or a disc, which may reach past the image. */
static void add_outline(cairo_t *cr, GRand *random) {
    const StnPoint centre = any_point(random, 0);
    const int corners = g_rand_int_range(random, 2, 14);
    const double radius = g_rand_double_range(random, 3, SIDE), first = g_rand_double(random);
    if (corners == 2)
        cairo_arc(cr, centre.x, centre.y, radius, 0, 2 * G_PI);
    for (int i = 0; i < corners && corners > 2; i++) {
        const double angle = (corners % 2 ? 2 : -2) * G_PI * (first + (double)i / corners);
        const double reach = radius * g_rand_double_range(random, 0.4, 1);
        cairo_line_to(cr, centre.x + reach * cos(angle), centre.y + reach * sin(angle));
    }
    cairo_close_path(cr);
}

typedef enum { FILLED, SHADED, OUTLINED, DASHED, FLAT_ENDED, SHAPE_COUNT } Shape;

static void set_shape(StnImage *image, Shape shape, guint32 seed) {
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    StnCanvas *canvas = image->canvas;
    if (seed % 4 == 0) {
        cairo_rectangle(image->cr, 12, 8, 50, 60);
        cairo_clip(image->cr);
    }
    stn_canvas_set_colour(canvas, (StnColour){0, g_rand_double(random), 0.3, seed % 3 ? 1 : g_rand_double(random)});
    if (shape == SHADED)
        stn_canvas_set_gradient(canvas, &(StnGradient){{30, 35},
                                                       {40, 42},
                                                       seed % 2 * 8,
                                                       g_rand_double_range(random, 30, 90),
                                                       3,
                                                       {0, 0.4, 1},
                                                       {{1, 1, 1, 1}, {0.5, 0.7, 0.9, 1}, {0, 0.2, 0.4, 1}}});
    stn_canvas_set_stroke(
        canvas,
        &(StnStroke){g_rand_double_range(random, 1, 5), shape == FLAT_ENDED, shape == DASHED ? 4 : 0, {9, 7, 0.1, 7}});
    const StnPoint from = any_point(random, 20), to = any_point(random, 20);
    if (shape == FILLED || shape == SHADED) {
        add_outline(image->cr, random);
    } else if (shape == OUTLINED) {
        cairo_arc(image->cr, from.x, from.y, g_rand_double_range(random, 6, SIDE), 0,
                  g_rand_double_range(random, 1, 5));
    } else {
        stn_path_move(canvas, from);
        stn_path_line(canvas, to);
    }
}

START_TEST(test_shape_looks_like_cairos) {
    const bool fills = _i == FILLED || _i == SHADED;
    for (guint32 seed = 0; seed < TRIALS; seed++) {
        const StnStyle style = {.em = 16, .density = 1 + 0.5 * (seed % 5 % 3)};
        g_autoptr(StnImage) ours = stn_image_new(SIDE, SIDE, &style);
        set_shape(ours, _i, seed);
        StnBox box;
        cairo_path_extents(ours->cr, &box.left, &box.top, &box.right, &box.bottom);
        ck_assert(fills ? stn_raster_fill(ours->cr, box) : stn_raster_stroke(ours->cr, box, ours->canvas->mask));

        g_autoptr(StnImage) cairos = stn_image_new(SIDE, SIDE, &style);
        set_shape(cairos, _i, seed);
        if (fills)
            cairo_fill(cairos->cr);
        else
            cairo_stroke(cairos->cr);
        /* Cairo finds areas from 15 rows in a pixel. */
        ck_assert_msg(stn_image_differences(ours, cairos, fills ? 255 / 15 + 2 : QUARTER) == 0, "seed %u", seed);
    }
}
END_TEST

static void add_hard_case(cairo_t *cr, int kind) {
    if (kind == 0) { /* twice round */
        cairo_arc(cr, 45.3, 45.2, 30, 0, 4 * G_PI);
        return;
    }
    if (kind == 1)
        cairo_rectangle(cr, 30.5, 30.5, 20, 20);
    else if (kind == 2)
        cairo_arc(cr, 40, 40, 20, 0, 2 * G_PI);
    else
        cairo_rotate(cr, 0.3);
    if (kind < 3)
        cairo_clip(cr);
    cairo_arc(cr, 45, 45, 19, 0, 2 * G_PI);
}

START_TEST(test_hard_cases_are_left_to_cairo) {
    const StnStyle style = {.em = 16, .density = 1};
    StnImage *images[2];
    for (int i = 0; i < 2; i++) {
        images[i] = stn_image_new(SIDE, SIDE, &style);
        stn_canvas_set_colour(images[i]->canvas, (StnColour){0, 0, 0, 1});
        add_hard_case(images[i]->cr, _i);
        if (i == 0)
            stn_canvas_fill(images[i]->canvas);
        else
            cairo_fill(images[i]->cr);
    }
    ck_assert_uint_eq(stn_image_pixel(images[0], 40, 45), 0);
    ck_assert_int_eq(stn_image_differences(images[0], images[1], 0), 0);
    stn_image_free(images[0]);
    stn_image_free(images[1]);
}
END_TEST

Suite *stn_test_suite(void) {
    TCase *cases = tcase_create("raster");
    tcase_add_test(cases, test_all_instructions_cover_the_same_pixels);
    tcase_add_loop_test(cases, test_shape_looks_like_cairos, 0, SHAPE_COUNT);
    tcase_add_loop_test(cases, test_hard_cases_are_left_to_cairo, 0, 4);
    return stn_suite_of("raster", cases);
}
