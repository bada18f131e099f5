/* Ticks, frames and legends. */
#include <float.h>

#include "plot/axes/frame.h"
#include "plot/axes/legend.h"
#include "support/images.h"
#include "support/models.h"
#include "support/suite.h"
#include "support/texts.h"

static const StnStyle screen = {.em = 15, .density = 1, .on_screen = true};

/* Reads "−1.5", "2×10^{-7}" and "10^{3}". */
static double read_label(const char *label) {
    g_autoptr(GString) text = g_string_new(label);
    g_string_replace(text, "−", "-", 0);
    g_string_replace(text, "×10^{", "e", 0);
    g_string_replace(text, "10^{", "1e", 0);
    return g_ascii_strtod(text->str, NULL);
}

/* What the title of an axis in metres says that its numbers count. */
static double read_title(const char *title) {
    static const char *const units[] = {"am", "fm", "pm", "nm", "µm", "mm", "m", "km", "Mm", "Gm", "Tm"};
    const char *unit = title + strlen("$x$ / ");
    for (int i = 0; i < (int)G_N_ELEMENTS(units); i++)
        if (g_str_equal(unit, units[i]))
            return pow(10, 3 * i - 18);
    return read_label(unit);
}

/* From wide ranges about 0 to deep zooms far from it. */
static StnAxis random_axis(GRand *random, bool logarithmic) {
    const double size = stn_test_log_uniform(random, 1e-24, 1e24);
    const double start = logarithmic ? size : size * g_rand_double_range(random, -1, 1);
    const double span = size * stn_test_log_uniform(random, logarithmic ? 1e-2 : 1e-10, logarithmic ? 1e12 : 10);
    StnAxis axis = stn_axis("x", "m", (StnRange){start, start + span});
    axis.logarithmic = logarithmic;
    stn_axis_repair(&axis);
    return axis;
}

START_TEST(test_labels_tell_the_truth) {
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    for (int trial = 0; trial < 3000; trial++) {
        const StnAxis axis = random_axis(random, _i);
        StnTicks ticks;
        stn_ticks_choose(&ticks, &axis, g_rand_double_range(random, 0.5, 20));
        ck_assert_msg(ticks.count >= 2, "%d ticks from %g to %g", ticks.count, axis.range.min, axis.range.max);
        for (int i = 0; i < ticks.count; i++) {
            const double share = stn_axis_share(&axis, ticks.values[i]);
            const double read = read_label(ticks.labels[i].text) * read_title(ticks.title.text);
            stn_assert_near(share, 0.5, 0.5 + 1e-6);
            stn_assert_near(read, ticks.values[i], 1e-13 * fabs(ticks.values[i]));
            ck_assert(i == 0 || ticks.values[i] > ticks.values[i - 1]);
        }
    }
}
END_TEST

START_TEST(test_steps_are_round) {
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    for (int trial = 0; trial < 3000; trial++) {
        const StnAxis axis = random_axis(random, false);
        StnTicks ticks;
        stn_ticks_choose(&ticks, &axis, g_rand_double_range(random, 1, 20));
        const double step = ticks.values[1] - ticks.values[0], digit = step / pow(10, floor(log10(step) + 1e-4));
        ck_assert_msg(fmin(fabs(digit - 1), fmin(fabs(digit - 2), fabs(digit - 5))) < 1e-4, "a step of %g", step);
    }
}
END_TEST

START_TEST(test_angles_step_by_parts_of_a_turn) {
    const StnAxis axis = stn_axis("φ", "°", (StnRange){0, 360});
    StnTicks ticks;
    stn_ticks_choose(&ticks, &axis, 5);
    ck_assert_int_eq(ticks.count, 5);
    ck_assert_str_eq(ticks.labels[3].text, "270");
}
END_TEST

static const StnRange hopeless[] = {{0, 0},          {3, 3},        {INFINITY, -INFINITY}, {NAN, 1},
                                    {-1e308, 1e308}, {0, DBL_MIN},  {1, 1 + DBL_EPSILON},  {-INFINITY, INFINITY},
                                    {-5, -2},        {1e200, 1e300}};

/* A lone number gives no scale. */
START_TEST(test_an_axis_of_angles_has_two_numbers) {
    for (int from = -200; from <= 200; from += 7) {
        for (int span = 11; span < 800; span += 13) {
            const StnAxis axis = stn_axis("θ", "°", (StnRange){from, from + span});
            StnTicks ticks;
            stn_ticks_choose(&ticks, &axis, 1 + span % 3);
            ck_assert_msg(ticks.count >= 2, "from %d° to %d°", from, from + span);
        }
    }
}
END_TEST

START_TEST(test_any_range_is_made_drawable) {
    for (int logarithmic = 0; logarithmic < 2; logarithmic++) {
        StnAxis axis = {.range = hopeless[_i], .logarithmic = logarithmic};
        stn_axis_repair(&axis);
        stn_assert_near(stn_axis_share(&axis, stn_axis_value(&axis, 0.25)), 0.25, 1e-6);
    }
}
END_TEST

START_TEST(test_rounding_to_a_step_gives_the_typed_decimal) {
    ck_assert(stn_round_to_step(0.29, 0.1) == 0.3);
    ck_assert(stn_round_to_step(-0.0703, 0.002) == -0.07);
    ck_assert(!signbit(stn_round_to_step(-0.01, 0.1)));
}
END_TEST

START_TEST(test_frame_keeps_its_numbers_apart_and_within_its_margins) {
    g_autoptr(GRand) random = g_rand_new_with_seed(4);
    for (int trial = 0; trial < 200; trial++) {
        const StnBox page = {0, 0, g_rand_int_range(random, 400, 900), g_rand_int_range(random, 150, 400)};
        g_autoptr(StnImage) image = stn_image_new(page.right, page.bottom, &screen);
        StnFrame frame = {.x = random_axis(random, _i), .y = random_axis(random, _i)};
        frame.box = (StnBox){0, 10, page.right - 10, page.bottom - stn_frame_bottom_margin(&frame, &screen)};
        frame.box.left = stn_frame_left_margin(&frame, image->canvas);
        stn_texts_record();
        stn_frame_draw_axes(&frame, image->canvas, page);
        ck_assert_int_ge(stn_texts_count(), 4);
        stn_texts_assert_legible(stn_label("frame %d", trial).text);
    }
}
END_TEST

START_TEST(test_notes_keep_off_the_zero_line) {
    g_autoptr(StnImage) image = stn_image_new(200, 200, &screen);
    const StnFrame frame = {{0, 0, 200, 200}, .x.range = {0, 1}, .y.range = {-1, 1}};
    stn_frame_draw_grid(&frame, image->canvas);
    ck_assert(!stn_canvas_note(image->canvas, "stuck", (StnPoint){100, 103}, (StnFont){0}));
    ck_assert(stn_canvas_note(image->canvas, "stuck", (StnPoint){100, 115}, (StnFont){0}));
}
END_TEST

START_TEST(test_grid_is_no_darker_where_it_crosses) {
    g_autoptr(StnImage) image = stn_image_new(300, 300, &screen);
    const StnFrame frame = {{0, 0, 300, 300}, .x.range = {1, 2}, .y.range = {1, 2}};
    stn_frame_draw_grid(&frame, image->canvas);
    g_autoptr(GHashTable) colours = g_hash_table_new(NULL, NULL);
    for (int i = 0; i < 300 * 300; i++)
        g_hash_table_add(colours, GUINT_TO_POINTER(stn_image_pixel(image, i % 300, i / 300)));
    ck_assert_uint_eq(g_hash_table_size(colours), 2);
}
END_TEST

START_TEST(test_legend_wraps_within_its_height) {
    StnLegend legend = {0};
    for (int i = 0; i < STN_MAX_LEGEND; i++)
        stn_legend_add(&legend, stn_label("curve $x_%d$", i).text, (StnKey)(i % 4), (StnPen){.weight = 1});
    stn_canvas_begin(stn_test_canvas(), NULL, &screen);
    for (int width = 150; width < 1500; width += 90) {
        const double height = ceil(stn_legend_height(&legend, stn_test_canvas(), width));
        g_autoptr(StnImage) image = stn_image_new(width, height, &screen);
        stn_texts_record();
        stn_legend_draw(&legend, image->canvas, (StnBox){0, 0, width, height});
        ck_assert_int_eq(stn_texts_count(), STN_MAX_LEGEND);
        stn_texts_assert_legible("legend");
    }
}
END_TEST

Suite *stn_test_suite(void) {
    TCase *cases = tcase_create("axes");
    tcase_add_loop_test(cases, test_labels_tell_the_truth, 0, 2);
    tcase_add_test(cases, test_steps_are_round);
    tcase_add_test(cases, test_angles_step_by_parts_of_a_turn);
    tcase_add_loop_test(cases, test_any_range_is_made_drawable, 0, G_N_ELEMENTS(hopeless));
    tcase_add_test(cases, test_rounding_to_a_step_gives_the_typed_decimal);
    tcase_add_loop_test(cases, test_frame_keeps_its_numbers_apart_and_within_its_margins, 0, 2);
    tcase_add_test(cases, test_notes_keep_off_the_zero_line);
    tcase_add_test(cases, test_grid_is_no_darker_where_it_crosses);
    tcase_add_test(cases, test_legend_wraps_within_its_height);
    tcase_add_test(cases, test_an_axis_of_angles_has_two_numbers);
    return stn_suite_of("axes", cases);
}
