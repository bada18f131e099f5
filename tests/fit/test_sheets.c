/* The sheets of the fits, on the screen and in files. */
#include "figures/fit/marks.h"
#include "figures/fit/sheet.h"
#include "figures/underlay.h"
#include "io/fit/export.h"
#include "plot/cairo/target.h"
#include "plot/canvas/polyline.h"
#include "records.h"
#include "support/exports.h"
#include "support/pictures.h"
#include "support/suite.h"
#include "support/texts.h"

static StnRecord *decay_record(void) {
    g_auto(StnTestData) data =
        stn_test_decay((StnFreeOscillator){.start = 0.2, .omega = 5, .threshold = 0.008}, 10, 150);
    stn_test_add_noise(&data, 0.002, 0);
    return stn_test_decay_record(&data);
}

static StnAnalysis *example(const char *kind) {
    g_autoptr(StnRecord) record = g_str_equal(kind, "loop") ? stn_test_contact_record(kind, "cycles=3 phase=20")
                                                            : stn_test_example_record(stn_fit_kind_find(kind));
    g_autoptr(StnRecord) smaller = stn_test_contact_record("loop", "cycles=3 force_amplitude=60e-6");
    StnFitRequest request = stn_test_request(kind, record, "");
    if (request.kind->takes_several)
        request.records[request.record_count++] = smaller;
    return stn_test_analyse(request);
}

static GBytes *export_as(const StnFormat *format, const StnAnalysis *analysis) {
    StnExport export = stn_export_default();
    export.format = format;
    export.headline = export.values = true;
    g_autoptr(GError) error = NULL;
    GBytes *bytes = stn_export_analysis(&export, analysis, stn_test_canvas(), &error);
    ck_assert_msg(bytes, "%s", error->message);
    return bytes;
}

START_TEST(test_no_text_is_clipped_or_overlaps) {
    static const StnPoint sizes[] = {{1280, 640}, {700, 600}, {400, 0}};
    g_autoptr(StnAnalysis) analysis = example(stn_fit_kind_at(_i)->name);
    for (size_t i = 0; i < STN_COUNT(sizes); i++) {
        StnPage page = stn_test_screen(sizes[i].x, sizes[i].y);
        page.headline = page.values = true;
        page.style.theme = (StnTheme)i;
        if (page.height == 0)
            page.height = ceil(stn_sheet_natural_height(analysis, &page, stn_test_canvas()));
        g_autoptr(StnImage) image = stn_image_new(page.width, page.height, &page.style);
        stn_texts_record();
        ck_assert(!stn_sheet_draw(analysis, &page, image->canvas, stn_cairo_target(image->cr)).cramped);
        ck_assert_int_gt(stn_texts_count(), 20);
        stn_texts_assert_legible(stn_label("%s at %g", analysis->request.kind->name, page.width).text);
    }
}
END_TEST

START_TEST(test_too_small_a_figure_is_refused) {
    g_autoptr(StnAnalysis) analysis = example("loop");
    const StnExport export = {.format = &stn_png_format, .size = {40, 20}, .dpi = 100};
    g_autoptr(GError) error = NULL;
    ck_assert_ptr_null(stn_export_analysis(&export, analysis, stn_test_canvas(), &error));
    ck_assert(strstr(error->message, "too small"));
}
END_TEST

/* The frame is in the file's units, and only what lies beyond the span is shaded. */
START_TEST(test_preview_shades_what_the_span_leaves_out) {
    g_autoptr(StnRecord) record = decay_record();
    const StnFitKind *kind = stn_fit_kind_find("decay");
    const StnPage page = stn_test_screen(600, 300);
    g_autoptr(StnImage) whole = stn_image_new(600, 300, &page.style), part = stn_image_new(600, 300, &page.style);
    stn_preview_draw(kind, record, STN_WHOLE_SPAN, &page, whole->canvas, stn_cairo_target(whole->cr));
    const StnSheetLayout layout =
        stn_preview_draw(kind, record, (StnRange){4000, 10000}, &page, part->canvas, stn_cairo_target(part->cr));
    const StnBox changed = stn_image_changed_box(whole, part);
    ck_assert(layout.has_span);
    stn_assert_near(changed.left, layout.frame.box.left, 2);
    stn_assert_near(changed.right, stn_frame_to_canvas(&layout.frame, (StnPoint){4000, 0}).x, 2);
}
END_TEST

START_TEST(test_column_names_stay_text) {
    g_auto(StnTestData) data = stn_test_decay((StnFreeOscillator){.start = 1, .omega = 5, .rate = 0.3}, 10, 100);
    g_autoptr(StnRecord) record = stn_record_new("decay", data.count);
    memcpy(stn_record_add_column(record, STN_ABSCISSA, "=t_1^2 $<b>&\\", "", data.count)->values, data.x,
           data.count * sizeof(double));
    memcpy(stn_record_add_column(record, STN_ORDINATE, "\"éééééééééééééééééé\"", "$_", data.count)->values, data.y,
           data.count * sizeof(double));
    g_autoptr(StnAnalysis) analysis = stn_test_analyse(stn_test_request("decay", record, ""));
    stn_texts_record();
    g_autoptr(GBytes) svg = export_as(&stn_svg_format, analysis);
    ck_assert(stn_texts_find("=t_1^2 $<b>&\\") && stn_texts_find("\"éééééééééééééé… / $_"));
    g_autoptr(GBytes) csv = export_as(&stn_csv_format, analysis);
    ck_assert(g_str_has_prefix(g_bytes_get_data(csv, NULL),
                               "\"'=t_1^2 $<b>&\\\",\"\"\"éééééééééééééééééé\"\" ($_)\",dry,viscous,both,best\n0,1,"));
}
END_TEST

/* 100 000 noisy rows, whose lines alone would take 3 MB. */
START_TEST(test_many_points_make_a_small_file) {
    g_auto(StnTestData) data = stn_test_data_new(100000);
    for (size_t i = 0; i < data.count; i++) {
        data.x[i] = sin(0.01 * (double)i);
        data.y[i] = sin(0.01 * (double)i + 0.5);
    }
    stn_test_add_noise(&data, 0.02, 0);
    g_autoptr(StnRecord) record = stn_test_decay_record(&data);
    g_autoptr(StnAnalysis) analysis = stn_test_analyse(stn_test_request("loop", record, ""));
    g_autoptr(GBytes) svg = export_as(&stn_svg_format, analysis);
    ck_assert_uint_lt(g_bytes_get_size(svg), 500000);
    ck_assert_int_eq(stn_test_read_svg(svg).others, 0);
}
END_TEST

/* Against drawing every point, from which an edge moves by a part of a pixel. One stray value is still seen. */
START_TEST(test_thinned_line_looks_like_the_whole) {
    const StnStyle style = stn_test_screen(1, 1).style;
    const StnFrame frame = {.box = {0, 0, 200, 100}, .x.range = {0, 1}, .y.range = {-3, 3}};
    const StnPen pen = {.weight = STN_THIN};
    g_auto(StnTestData) data = stn_test_data_new(20000);
    g_autofree StnPoint *points = g_new(StnPoint, data.count);
    for (size_t i = 0; i < data.count; i++) {
        data.x[i] = (double)i / (double)data.count;
        data.y[i] = i == 7777 ? 2.8 : sin(30 * data.x[i]) + 0.5 * sin((double)i);
        points[i] = stn_frame_to_canvas(&frame, (StnPoint){data.x[i], data.y[i]});
    }
    g_autoptr(StnImage) whole = stn_image_new(200, 100, &style);
    stn_canvas_polyline(whole->canvas, points, data.count, pen);
    g_autoptr(StnImage) thinned = stn_image_new(200, 100, &style);
    stn_marks_draw(&(StnMarks){data.x, data.y, data.count, STN_MARKS_JOINED, pen}, &frame, thinned->canvas);
    ck_assert_int_eq(stn_image_differences(whole, thinned, 170), 0);
}
END_TEST

/* A column that was chosen by mistake: a count, a constant, noise, a wave, steps or one spike, of any size. */
static void fill_oddly(StnRecord *record, int role, GRand *random) {
    const int shape = g_rand_int_range(random, 0, 7);
    const double size = g_rand_boolean(random) ? 1 : pow(10, g_rand_double_range(random, -300, 300));
    const double rate = stn_test_log_uniform(random, 0.01, 4);
    double *values = stn_record_add_column(record, role, "", "", record->count)->values;
    for (size_t i = 0; i < record->count; i++) {
        const double t = (double)i;
        const double shapes[] = {t, -t * t, 7, g_rand_double(random), sin(rate * t), floor(t / 9), i == 1};
        values[i] = role > STN_ORDINATE && g_rand_int_range(random, 0, 50) == 0 ? NAN : size * shapes[shape];
    }
}

START_TEST(test_any_columns_are_refused_or_drawn) {
    g_autoptr(GRand) random = g_rand_new_with_seed(_i);
    for (int trial = 0; trial < 35; trial++) {
        const StnFitKind *kind = stn_fit_kind_at(trial % stn_fit_kind_count());
        g_autoptr(StnRecord) record = stn_record_new("odd", (size_t)stn_test_log_uniform(random, 1, 80));
        StnFitRequest request = stn_fit_request(kind);
        request.records[request.record_count++] = record;
        for (int role = 0; role < kind->role_count; role++)
            if (role <= STN_ORDINATE || g_rand_boolean(random))
                fill_oddly(record, role, random);
        for (int i = 0; i < kind->option_count; i++)
            if (isnan(request.options[i]) && g_rand_int_range(random, 0, 3) == 0)
                request.options[i] =
                    stn_clamp(stn_test_log_uniform(random, 1, 30), kind->options[i].min, kind->options[i].max);
        request.automatic_start = g_rand_boolean(random);
        g_autoptr(StnAnalysis) analysis = stn_analysis_new(&request, NULL);
        ck_assert(!analysis->refusal == (analysis->result_count > 0));
        ck_assert_msg(!g_regex_match_simple("\\b(nan|inf)\\b", analysis->headline.detail, 0, 0), "trial %d: %s", trial,
                      analysis->headline.detail);
        for (guint i = 0; i < analysis->warnings->len; i++) /* they are plain text, with no mathtext */
            ck_assert_msg(!g_regex_match_simple("[$^{}]|\\b(nan|inf)\\b", analysis->warnings->pdata[i], 0, 0),
                          "trial %d: %s", trial, (char *)analysis->warnings->pdata[i]);
        StnAdoption adopted;
        if (stn_analysis_adopt(analysis, &adopted))
            ck_assert_int_eq(stn_model_check(&adopted.model).kind, STN_FAULT_NONE);
        StnPage page = stn_test_screen(500, 400);
        page.headline = page.values = true;
        g_autoptr(StnImage) image = stn_image_new(page.width, page.height, &page.style);
        stn_sheet_draw(analysis, &page, image->canvas, stn_cairo_target(image->cr));
        ck_assert_msg(cairo_status(image->cr) == CAIRO_STATUS_SUCCESS, "trial %d", trial);
    }
}
END_TEST

Suite *stn_test_suite(void) {
    TCase *cases = tcase_create("sheets");
    tcase_add_loop_test(cases, test_no_text_is_clipped_or_overlaps, 0, stn_fit_kind_count());
    tcase_add_test(cases, test_too_small_a_figure_is_refused);
    tcase_add_test(cases, test_preview_shades_what_the_span_leaves_out);
    tcase_add_test(cases, test_column_names_stay_text);
    tcase_add_test(cases, test_many_points_make_a_small_file);
    tcase_add_test(cases, test_thinned_line_looks_like_the_whole);
    tcase_add_loop_test(cases, test_any_columns_are_refused_or_drawn, 0, 3);
    return stn_suite_of("sheets", cases);
}
