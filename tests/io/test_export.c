/* Exported figures of every lab. */
#include "core/labs/registry.h"
#include "io/export.h"
#include "support/exports.h"
#include "support/pictures.h"
#include "support/suite.h"
#include "support/texts.h"

static GBytes *draw(const StnExport *export, const StnScene *scene, StnStudy *study) {
    g_autoptr(GError) error = NULL;
    GBytes *bytes = stn_export_draw(export, scene, study, stn_test_canvas(), &error);
    ck_assert_msg(bytes, "%s", error->message);
    return bytes;
}

static void assert_printable(const StnExport *export, const StnPicture *picture, const char *what) {
    stn_texts_record();
    cairo_surface_destroy(stn_picture_to_image(picture, stn_test_canvas(), false));
    stn_texts_assert_legible(what);
    for (int i = 0; i < stn_texts_count(); i++)
        if (stn_texts_at(i)->size * 72 / export->dpi < 8 - 1e-3) /* Pango's unit */
            ck_abort_msg("%s: “%s” is smaller than 8 pt", what, stn_texts_at(i)->text);
}

START_TEST(test_every_preset_is_legible_at_every_named_size) {
    const StnScene scene = stn_test_preset_scene(_i);
    g_autoptr(StnStudy) study = stn_test_study(&scene);
    for (int size = 0; size < STN_NAMED_SIZE_COUNT; size++) {
        const StnExport export = {
            &stn_png_format, stn_named_sizes[size].size, 96, (StnTheme)((_i + size) % 3), .headline = true,
            .values = true};
        const StnLabel what = stn_label("%s as a %s", stn_test_preset(_i)->name, stn_named_sizes[size].name);
        g_autoptr(StnPicture) picture = stn_export_lay_out(&export, &scene, study, stn_test_canvas(), NULL);
        ck_assert_msg(picture, "%s is refused", what.text);
        assert_printable(&export, picture, what.text);
        ck_assert_int_gt(stn_texts_count(), picture->slot_count);
    }
}
END_TEST

START_TEST(test_any_size_is_legible_or_refused) {
    g_autoptr(GRand) random = g_rand_new_with_seed(12);
    const StnLab *lab = stn_lab_at(_i);
    StnScene scene = stn_test_scene(lab, "");
    g_autoptr(StnStudy) study = stn_test_study(&scene);
    int drawn = 0, refused = 0;
    for (int trial = 0; trial < 300; trial++) {
        scene.view.plots = 0;
        for (int i = 0; i <= trial % 4; i++)
            scene.view.plots |= STN_BIT(g_rand_int_range(random, 0, stn_figure_of(lab)->plot_count));
        StnExport export = {.format = &stn_png_format, .dpi = 96, .headline = trial % 3 == 0, .values = trial % 5 == 0};
        export.size.width = round(stn_test_log_uniform(random, 20, 200));
        export.size.height = round(stn_test_log_uniform(random, 15, 200));
        g_autoptr(StnPicture) picture = stn_export_lay_out(&export, &scene, study, stn_test_canvas(), NULL);
        const StnLabel what = stn_label("%s at %g×%g mm, plots %#x, trial %d", lab->name, export.size.width,
                                        export.size.height, scene.view.plots, trial);
        drawn += picture != NULL;
        refused += picture == NULL;
        if (picture)
            assert_printable(&export, picture, what.text);
    }
    ck_assert(drawn > 40 && refused > 10);
}
END_TEST

START_TEST(test_svg_is_true_vector_with_its_size_in_mm) {
    const StnScene scene = stn_test_preset_scene(_i);
    g_autoptr(StnStudy) study = stn_test_study(&scene);
    const StnExport export = {&stn_svg_format, {180.5, 140, false}, 300, (StnTheme)(_i % 3), .cursor = true};
    g_autoptr(GBytes) svg = draw(&export, &scene, study);
    const StnSvgSummary summary = stn_test_read_svg(svg);
    stn_assert_near(summary.width, 180.5, 0);
    stn_assert_near(summary.height, 140, 0);
    ck_assert_int_gt(summary.paths, 20);
    ck_assert_int_eq(summary.others, 0);
    ck_assert_uint_lt(g_bytes_get_size(svg), 1000000);
}
END_TEST

/* Another figure comes between the two, since cairo counts its surfaces and the canvas remembers texts. */
START_TEST(test_same_scene_gives_the_same_bytes) {
    const StnScene scene = stn_test_scene(stn_lab_at(_i / stn_format_count()), "");
    const StnExport export = {stn_format_at(_i % stn_format_count()), {170, 0, false}, 96, .values = true};
    StnExport other = export;
    other.size.width = 200;
    g_autoptr(StnStudy) study = stn_test_study(&scene);
    g_autoptr(StnStudy) solved_again = stn_test_study(&scene);
    g_autoptr(GBytes) first = draw(&export, &scene, study);
    g_autoptr(GBytes) between = draw(&other, &scene, study);
    g_autoptr(GBytes) second = draw(&export, &scene, solved_again);
    ck_assert(g_bytes_equal(first, second));
    const bool has_size = !export.format->table && !export.format->interactive;
    ck_assert(g_bytes_equal(first, between) != has_size);
}
END_TEST

START_TEST(test_print_style_has_no_colour) {
    const StnScene scene = stn_test_preset_scene(_i);
    StnPage page = stn_test_screen(900, 600);
    page.style.theme = STN_THEME_PRINT;
    g_autoptr(StnPicture) picture = stn_test_picture(&scene, &page);
    g_autoptr(StnImage) image = stn_test_draw(picture);
    for (int i = 0; i < image->width * image->height; i++) {
        const guint32 pixel = stn_image_pixel(image, i % image->width, i / image->width);
        if (pixel != (pixel & 0xff) * 0x010101)
            ck_abort_msg("%s has the colour %06x", stn_test_preset(_i)->name, pixel);
    }
}
END_TEST

Suite *stn_test_suite(void) {
    TCase *cases = tcase_create("export");
    tcase_add_loop_test(cases, test_every_preset_is_legible_at_every_named_size, 0, stn_test_preset_count());
    tcase_add_loop_test(cases, test_any_size_is_legible_or_refused, 0, stn_lab_count());
    tcase_add_loop_test(cases, test_svg_is_true_vector_with_its_size_in_mm, 0, stn_test_preset_count());
    tcase_add_loop_test(cases, test_same_scene_gives_the_same_bytes, 0, stn_format_count() * stn_lab_count());
    tcase_add_loop_test(cases, test_print_style_has_no_colour, 0, stn_test_preset_count());
    return stn_suite_of("export", cases);
}
