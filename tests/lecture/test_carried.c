/* An exported figure opens as its scene. */
#include "core/labs/registry.h"
#include "lecture/lectures.h"
#include "support/pictures.h"
#include "support/suite.h"

enum { PICTURE_FORMATS = 3 };

#define TITLE "</metadata> & “(a)” \\ ]]> id=\"stiction-scene\""

static GBytes *figure_of(const StnScene *scene, int format) {
    g_autoptr(StnEntry) entry = stn_entry_new((StnEntryTexts){.title = TITLE}, scene, NULL);
    const StnExport export = {stn_format_at(format), {240, 0, false}, 40, .entry = entry};
    return stn_test_export(&export, scene);
}

START_TEST(test_figure_brings_its_scene_back) {
    g_autoptr(GRand) random = g_rand_new_with_seed(_i);
    StnScene scene = stn_test_scene(stn_lab_at(_i / PICTURE_FORMATS), "");
    scene.view.cursor = g_rand_double(random) / 10;
    scene.view.time = (StnRange){0, 1.0 / 3};
    scene.view.pins[scene.view.pin_count++] = scene.model;
    g_autoptr(GBytes) figure = figure_of(&scene, _i % PICTURE_FORMATS);
    g_autoptr(StnLecture) lecture = stn_test_lecture(g_bytes_get_data(figure, NULL), (gssize)g_bytes_get_size(figure));
    ck_assert(lecture->from_figure && lecture->entries->len == 1 && lecture->warnings->len == 0);
    ck_assert_str_eq(stn_test_entry(lecture, 0)->title, TITLE);
    stn_assert_same_scene(&stn_test_entry(lecture, 0)->scene, &scene);
}
END_TEST

START_TEST(test_figure_cut_short_is_refused_or_whole) {
    const StnScene scene = stn_test_scene(stn_lab_usual(), "");
    g_autoptr(GBytes) figure = figure_of(&scene, _i);
    const size_t size = g_bytes_get_size(figure);
    int refused = 0;
    for (size_t length = 0; length < size; length += length < 1500 || length + 3000 > size ? 3 : 97) {
        g_autoptr(GBytes) part = g_bytes_new(g_bytes_get_data(figure, NULL), length);
        g_autoptr(StnLecture) lecture = stn_lecture_parse(part, "figure", NULL);
        if (lecture)
            stn_assert_same_scene(&stn_test_entry(lecture, 0)->scene, &scene);
        refused += !lecture;
    }
    ck_assert_int_gt(refused, 100);
}
END_TEST

START_TEST(test_png_with_a_changed_digit_is_refused) {
    const StnScene scene = stn_test_scene(stn_lab_find("oscillator"), "mass=2");
    gsize size = 0;
    g_autofree char *png = g_bytes_unref_to_data(figure_of(&scene, 0), &size);
    size_t at = 0;
    while (at + 6 < size && memcmp(png + at, "mass=2", 6) != 0)
        at++;
    png[at + 5] = '3';
    g_autofree char *message = stn_test_lecture_refusal(png, (gssize)size);
    ck_assert_ptr_nonnull(strstr(message, "damaged"));
}
END_TEST

/* As optimisers do. Moving a whole chunk leaves every checksum right. */
START_TEST(test_png_whose_text_was_moved_behind_the_pixels_is_read) {
    enum { LENGTH_AND_TYPE = 8, CHECKSUM = 4, END_CHUNK = 12 };
    const StnScene scene = stn_test_scene(stn_lab_find("oscillator"), "mass=2");
    g_autoptr(GBytes) figure = figure_of(&scene, 0);
    g_autoptr(GString) png = g_string_new_len(g_bytes_get_data(figure, NULL), (gssize)g_bytes_get_size(figure));
    size_t at = 0;
    while (memcmp(png->str + at + 4, "iTXt", 4) != 0)
        at++;
    const gssize size = LENGTH_AND_TYPE + 256 * (guchar)png->str[at + 2] + (guchar)png->str[at + 3] + CHECKSUM;
    g_string_insert_len(png, (gssize)png->len - END_CHUNK, png->str + at, size);
    g_string_erase(png, (gssize)at, size);
    g_autoptr(GBytes) moved = g_bytes_new(png->str, png->len);
    g_autoptr(StnLecture) lecture = stn_lecture_parse(moved, "moved", NULL);
    ck_assert(lecture && stn_model_equal(&((const StnEntry *)lecture->entries->pdata[0])->scene.model, &scene.model));
}
END_TEST

START_TEST(test_other_programs_figure_carries_no_scene) {
    g_autoptr(GString) png = g_string_new(NULL);
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_RGB24, 3, 2);
    cairo_surface_write_to_png_stream(image, stn_append_to_string, png);
    cairo_surface_destroy(image);
    const char *const files[] = {png->str, "<?xml version=\"1.0\"?><svg><metadata/></svg>", "%PDF-1.7\n%%EOF\n"};
    g_autofree char *message = stn_test_lecture_refusal(files[_i], _i == 0 ? (gssize)png->len : -1);
    ck_assert_ptr_nonnull(strstr(message, "carries no scene"));
}
END_TEST

START_TEST(test_format_1_still_opens) {
    static const char *const files[] = {"lecture.stiction", "figure.png", "figure.svg", "figure.pdf"};
    g_autoptr(StnLecture) lecture = stn_test_lecture_file(stn_label("lecture/format-1/%s", files[_i]).text);
    const StnLab *lab = stn_lab_find("oscillator");
    StnScene expected = stn_test_scene(lab, "mu=0.30000000000000004 ratio=1.5");
    StnView *view = &expected.view;
    const int position = stn_test_plot(lab, "position"), phase = stn_test_plot(lab, "phase");
    view->plots = STN_BIT(position) | STN_BIT(phase);
    view->plots_give_way = false;
    view->enlarged = position;
    const StnLabFigure *figure = stn_figure_of(lab);
    for (int i = 0; i < figure->construction_count; i++)
        view->constructions =
            g_str_equal(figure->constructions[i].name, "stick-band") ? STN_BIT(i) : view->constructions;
    view->time = (StnRange){0, 2.5};
    view->zooms[phase] = (StnZoom){{-0.25, 0.5}, {-1, 1}};
    view->cursor = 0.75;
    view->predicting = true;
    view->sliders = STN_BIT(stn_lab_find_param(lab, "beta")) | STN_BIT(stn_lab_find_param(lab, "ratio"));
    view->pins[view->pin_count++] = stn_test_model(lab, "mu=0.30000000000000004");

    const StnEntry *entry = stn_test_entry(lecture, 0);
    stn_assert_same_scene(&entry->scene, &expected);
    ck_assert_str_eq(entry->title, "A <sample> & “more”");
    ck_assert_str_eq(entry->notes, _i == 0 ? "One\nTwo" : "");
    ck_assert_uint_eq(lecture->warnings->len, 0);
}
END_TEST

START_TEST(test_maps_of_format_1_still_open) {
    g_autoptr(StnLecture) lecture = stn_test_lecture_file("lecture/format-1/lecture.stiction");
    const StnLab *lab = stn_lab_find("oscillator");
    StnScene expected = stn_test_scene(lab, "");
    expected.view.plots = STN_BIT(stn_test_plot(lab, "position")) | STN_BIT(STN_MAP_PLOT);
    expected.view.plots_give_way = false;
    expected.view.enlarged = STN_MAP_PLOT;
    expected.view.zooms[STN_MAP_PLOT].x = (StnRange){0.25, 0.5};
    expected.view.map = (StnMap){
        stn_lab_find_result(lab, "rest_time"),
        {{stn_lab_find_param(lab, "beta"), 0, 1.2, 121, false}, {stn_lab_find_param(lab, "mass"), 0.1, 10, 21, true}}};
    stn_assert_same_scene(&stn_test_entry(lecture, 3)->scene, &expected);

    const StnScene *ready_made = &stn_test_entry(lecture, 4)->scene;
    ck_assert(stn_view_has_map(&ready_made->view) && !stn_view_has_map(&stn_test_entry(lecture, 0)->scene.view));
    ck_assert_int_eq(ready_made->view.map.result, stn_lab_find_result(lab, "amplitude"));
    ck_assert(stn_test_value(&ready_made->model, "drive") == 1.5 && stn_test_value(&ready_made->model, "x0") == 0);
}
END_TEST

Suite *stn_test_suite(void) {
    TCase *cases = tcase_create("carried");
    tcase_add_loop_test(cases, test_figure_brings_its_scene_back, 0, PICTURE_FORMATS * stn_lab_count());
    tcase_add_loop_test(cases, test_figure_cut_short_is_refused_or_whole, 0, PICTURE_FORMATS);
    tcase_add_test(cases, test_png_with_a_changed_digit_is_refused);
    tcase_add_loop_test(cases, test_other_programs_figure_carries_no_scene, 0, PICTURE_FORMATS);
    tcase_add_loop_test(cases, test_format_1_still_opens, 0, 1 + PICTURE_FORMATS);
    tcase_add_test(cases, test_maps_of_format_1_still_open);
    tcase_add_test(cases, test_png_whose_text_was_moved_behind_the_pixels_is_read);
    return stn_suite_of("carried", cases);
}
