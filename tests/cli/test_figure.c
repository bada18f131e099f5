/* The figure command. The layout itself is tested in figures/ and io/. */
#include <cairo.h>

#include "cli/program.h"
#include "core/labs/registry.h"
#include "support/exports.h"
#include "support/files.h"
#include "support/pictures.h"
#include "support/suite.h"

static const struct {
    const char *options;
    StnPngHeader header;
} sizes[] = {
    {"--size 85x60mm", {1004, 709, 300}}, {"--size 85x60mm --dpi 150", {502, 354, 150}},
    {"--size 641x333px", {641, 333, 96}}, {"--size 641x333px --dpi 220", {641, 333, 220}},
    {"--size slide", {1920, 1080, 96}},
};

START_TEST(test_png_has_its_size_and_states_its_dpi) {
    g_autoptr(GBytes) png =
        stn_program_file("a.PNG", stn_label("figure oscillator --plots phase %s", sizes[_i].options).text);
    const StnPngHeader header = stn_test_read_png(png);
    ck_assert_int_eq(header.width, sizes[_i].header.width);
    ck_assert_int_eq(header.height, sizes[_i].header.height);
    stn_assert_near(header.dpi, sizes[_i].header.dpi, 0.0127); /* half a pixel a metre */
}
END_TEST

START_TEST(test_every_plot_fits_a_journal_column) {
    const StnLab *lab = stn_lab_at(_i);
    const StnLabFigure *figure = stn_figure_of(lab);
    for (int i = 0; i < figure->plot_count; i++) {
        const StnLabel arguments = stn_label("figure %s --plots %s --size 85x60mm", lab->name, figure->plots[i].name);
        g_autoptr(GBytes) svg = stn_program_file("a.svg", arguments.text);
        const StnSvgSummary summary = stn_test_read_svg(svg);
        ck_assert(summary.width == 85 && summary.height == 60 && summary.others == 0);
    }
}
END_TEST

START_TEST(test_two_runs_give_the_same_bytes) {
    const StnLabel arguments = stn_label("figure %s --dpi 96", stn_lab_at(_i / 2)->name);
    g_autoptr(GBytes) first = stn_program_file(_i % 2 ? "a.png" : "a.svg", arguments.text);
    g_autoptr(GBytes) second = stn_program_file(_i % 2 ? "b.png" : "b.svg", arguments.text);
    ck_assert(g_bytes_equal(first, second));
}
END_TEST

START_TEST(test_every_option_changes_the_figure) {
    static const char *const options[] = {"",
                                          "--style dark",
                                          "--style print",
                                          "--headline",
                                          "--caption",
                                          "--show none",
                                          "--show viscous",
                                          "--time 0",
                                          "--time 1",
                                          "--plots position,phase",
                                          "beta=0.1",
                                          "--preset one-swing"};
    g_autoptr(GHashTable) seen =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(options); i++) {
        GBytes *svg = stn_program_file("a.svg", stn_label("figure oscillator %s", options[i]).text);
        ck_assert_msg(g_hash_table_add(seen, svg), "%s changes nothing", options[i]);
    }
}
END_TEST

START_TEST(test_thousands_of_swings_make_a_small_svg) {
    g_autoptr(GBytes) svg = stn_program_file("a.svg", "figure oscillator beta=1e-4 duration=2600");
    ck_assert_uint_lt(g_bytes_get_size(svg), 300000);
}
END_TEST

static StnImage *load(const char *path) {
    cairo_surface_t *file = cairo_image_surface_create_from_png(path);
    ck_assert_int_eq(cairo_surface_status(file), CAIRO_STATUS_SUCCESS);
    StnImage *image = stn_image_new(cairo_image_surface_get_width(file), cairo_image_surface_get_height(file),
                                    &(StnStyle){.em = 1, .density = 1});
    cairo_set_source_surface(image->cr, file, 0, 0);
    cairo_paint(image->cr);
    cairo_surface_destroy(file);
    return image;
}

/* The pixels that are clearly lighter or darker than anything within two pixels of their place in the other image. */
static int count_strays(const StnImage *image, const StnImage *other) {
    int strays = 0;
    for (int y = 2; y < image->height - 2; y++) {
        for (int x = 2; x < image->width - 2; x++) {
            if (stn_image_pixel(image, x, y) == stn_image_pixel(other, x, y))
                continue;
            StnRange near = STN_EMPTY_RANGE;
            for (int i = 0; i < 25; i++)
                near = stn_range_with(near, stn_image_pixel(other, x + i % 5 - 2, y + i / 5 - 2) >> 16);
            const double red = stn_image_pixel(image, x, y) >> 16;
            strays += red < near.min - 127 || red > near.max + 127;
        }
    }
    return strays;
}

/* Through another renderer. Only in the PNG do a frame, a floor in it and its rule each move up to half a pixel. */
START_TEST(test_svg_shows_what_the_png_does) {
    const StnLabel arguments = stn_label("figure %s --size 180x130mm --dpi 254 --caption", stn_lab_at(_i / 2)->name);
    g_bytes_unref(stn_program_file("a.png", arguments.text));
    g_bytes_unref(stn_program_file("a.svg", stn_label("%s%s", arguments.text, _i % 2 ? " --editable-text" : "").text));
    ck_assert(g_spawn_command_line_sync("rsvg-convert -w 1800 -h 1300 -o b.png a.svg", NULL, NULL, NULL, NULL));
    g_autoptr(StnImage) png = load("a.png");
    g_autoptr(StnImage) svg = load("b.png");
    ck_assert_int_eq(count_strays(png, svg), 0);
    ck_assert_int_eq(count_strays(svg, png), 0);
}
END_TEST

/* The block stays on a slope of 10°, and slides down one of 40°. The third force is tiny beside what it will become. */
START_TEST(test_only_balanced_forces_are_said_to_sum_to_zero) {
    const char *const scenes[] = {"slope=10", "slope=40", "force_rate=4 mu=0 duration=1000 --time 0.005"};
    g_autoptr(GBytes) svg =
        stn_program_file("a.svg", stn_label("figure ramp %s --plots forces --editable-text", scenes[_i]).text);
    const bool says_zero = g_strstr_len(g_bytes_get_data(svg, NULL), (gssize)g_bytes_get_size(svg), "> = 0<") != NULL;
    ck_assert_int_eq(says_zero, _i == 0);
}
END_TEST

Suite *stn_test_suite(void) {
    stn_skip_without("rsvg-convert");
    TCase *cases = tcase_create("figure");
    stn_test_use_scratch_folder(cases);
    tcase_add_loop_test(cases, test_png_has_its_size_and_states_its_dpi, 0, G_N_ELEMENTS(sizes));
    tcase_add_loop_test(cases, test_every_plot_fits_a_journal_column, 0, stn_lab_count());
    tcase_add_loop_test(cases, test_two_runs_give_the_same_bytes, 0, 2 * stn_lab_count());
    tcase_add_test(cases, test_every_option_changes_the_figure);
    tcase_add_loop_test(cases, test_only_balanced_forces_are_said_to_sum_to_zero, 0, 3);
    tcase_add_test(cases, test_thousands_of_swings_make_a_small_svg);
    tcase_add_loop_test(cases, test_svg_shows_what_the_png_does, 0, 2 * stn_lab_count());
    return stn_suite_of("command line figures", cases);
}
