/* A fit's figure brings back its data and settings. */
#include "io/fit/export.h"
#include "io/fit/guess.h"
#include "io/fit/runs.h"
#include "io/fit/saved.h"
#include "io/lecture.h"
#include "records.h"
#include "support/exports.h"
#include "support/files.h"
#include "support/pictures.h"
#include "support/suite.h"
#include "table/tables.h"

static void export_to(const char *path, const StnAnalysis *analysis) {
    StnExport export = stn_export_default();
    export.format = stn_format_of_path(path, NULL);
    export.dpi = 72;
    g_autoptr(GBytes) bytes = stn_export_analysis(&export, analysis, stn_test_canvas(), NULL);
    ck_assert(g_file_set_contents(path, g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes), NULL));
}

static StnAnalysis *reopen(const char *path) {
    ck_assert(stn_saved_fit_is_in(path));
    g_autoptr(StnSavedFit) saved = stn_saved_fit_read(path, path, NULL);
    g_auto(StnFitRequest) request = stn_fit_request_of_choice(&saved->choice);
    for (guint i = 0; i < saved->tables->len; i++) {
        g_autoptr(StnTable) table = stn_table_parse(saved->tables->pdata[i], "", NULL, NULL);
        ck_assert(stn_fit_request_add(&request, table, &saved->choice.columns, saved->names->pdata[i], NULL));
    }
    return stn_test_analyse(request);
}

static void assert_same(const StnAnalysis *again, const StnAnalysis *first) {
    ck_assert_int_eq(again->result_count, first->result_count);
    ck_assert_str_eq(again->headline.detail, first->headline.detail);
    for (int i = 0; i < first->result_count; i++)
        ck_assert_str_eq(stn_fit_result_text(&again->results[i]).text, stn_fit_result_text(&first->results[i]).text);
}

/* With known values, and a span that leaves the last rows out. */
START_TEST(test_each_example_reopens_from_each_format) {
    static const char *const paths[] = {"fit.png", "fit.svg", "fit.pdf"};
    const StnFitKind *kind = stn_fit_kind_at(_i);
    g_autoptr(StnRecord) record = stn_test_example_record(kind);
    StnFitRequest request =
        stn_test_request(kind->name, record, g_str_equal(kind->name, "indentation") ? "radius=50e-6 origin=2" : "");
    const StnRange whole = stn_fit_whole_span(kind, record);
    request.span.max = stn_mix(whole.min, whole.max, 0.93);
    request.automatic_start = true;
    g_autoptr(StnAnalysis) first = stn_test_analyse(request);
    for (size_t i = 0; i < STN_COUNT(paths); i++) {
        export_to(paths[i], first);
        g_autoptr(StnAnalysis) again = reopen(paths[i]);
        assert_same(again, first);
        ck_assert(again->request.span.max == request.span.max && again->request.automatic_start);
    }
}
END_TEST

/* The figure is of samples/friction-and-load.csv, whose slope is Σ(N − 6)F / Σ(N − 6)² = 35.94 / 120. */
START_TEST(test_a_figure_of_format_2_opens_whole) {
    g_autofree char *path = g_build_filename(g_getenv("STN_TEST_DATA"), "fit/format-2/line.png", NULL);
    g_autoptr(StnAnalysis) analysis = reopen(path);
    stn_assert_near(stn_test_fit_result(analysis, "mu"), 35.94 / 120, 1e-12);
}
END_TEST

/* The second of three trials, in grams, under odd names. The students' names and the folder stay out of the figure. */
START_TEST(test_runs_and_names_come_back_and_nothing_else) {
    g_autoptr(StnTable) table = stn_test_table(
        "Student;m & \"M\" <kg> (g);Trial 1 (N);Trial 2 (N);Trial 3 (N)\n"
        "771234;200;0.61;0.58;0.63\n771235;400;1.17;1.22;\n771236;600;1.79;1.74;1.81\n771237;800;2.33;2.39;2.41\n",
        NULL);
    g_auto(StnFitRequest) request = stn_fit_request(stn_fit_kind_find("line"));
    const StnColumnChoice choice = stn_columns_around(request.kind, table, 1, 3);
    ck_assert(stn_fit_request_add(&request, table, &choice, "/home/private/class 7.csv", NULL));
    g_autoptr(StnAnalysis) first = stn_test_analyse(request);
    ck_assert(stn_test_fit_result(first, "runs") == 3 && strstr(first->headline.detail, "run 2 of 3"));
    g_autofree char *text = stn_saved_fit_text(first);
    ck_assert(!strstr(text, "771234") && !strstr(text, "private"));
    export_to("fit.svg", first);
    g_autoptr(StnAnalysis) again = reopen("fit.svg");
    assert_same(again, first);
    ck_assert_str_eq(again->request.records[0]->name, "class 7.csv");
    ck_assert_str_eq(again->request.records[0]->columns[STN_ABSCISSA].name, table->columns[1].name);

    g_autoptr(GError) error = NULL;
    ck_assert(!stn_lecture_read("fit.svg", "fit.svg", &error) && strstr(error->message, "figure of a fit"));
}
END_TEST

START_TEST(test_several_loops_come_back) {
    g_autoptr(StnRecord) large = stn_test_contact_record("loop", "cycles=3"),
                         small = stn_test_contact_record("loop", "cycles=3 force_amplitude=60e-6");
    StnFitRequest request = stn_test_request("loop", large, "period=20");
    request.records[request.record_count++] = small;
    g_autoptr(StnAnalysis) first = stn_test_analyse(request);
    export_to("fit.png", first);
    g_autoptr(StnAnalysis) again = reopen("fit.png");
    assert_same(again, first);
    ck_assert(!isnan(stn_test_fit_result(again, "fitted_exponent")));
}
END_TEST

/* Numbers of 17 digits, at the limit and one row past it. */
START_TEST(test_the_limit_is_kept_and_stated) {
    g_auto(StnTestData) data = stn_test_data_new(STN_MAX_SAVED_NUMBERS / 2 + (size_t)_i);
    for (size_t i = 0; i < data.count; i++)
        data.y[i] = 0.3 * (data.x[i] = 1 + sqrt((double)i));
    g_autoptr(StnRecord) record = stn_record_new("long", data.count);
    stn_test_fill(record, STN_ABSCISSA, data.x, "N", "N", 1);
    stn_test_fill(record, STN_ORDINATE, data.y, "N", "N", 1);
    g_autoptr(StnAnalysis) first = stn_test_analyse(stn_test_request("line", record, ""));
    g_autofree char *refusal = stn_saved_fit_refusal(first);
    static const char *const paths[] = {"fit.png", "fit.svg", "fit.pdf"};
    for (size_t i = 0; i < STN_COUNT(paths); i++) {
        export_to(paths[i], first);
        ck_assert_msg(stn_saved_fit_is_in(paths[i]) == (_i == 0), "%s", paths[i]);
    }
    ck_assert((refusal != NULL) == (_i == 1));
}
END_TEST

Suite *stn_test_suite(void) {
    TCase *cases = tcase_create("saved");
    stn_test_use_scratch_folder(cases);
    tcase_add_loop_test(cases, test_each_example_reopens_from_each_format, 0, stn_fit_kind_count());
    tcase_add_test(cases, test_runs_and_names_come_back_and_nothing_else);
    tcase_add_test(cases, test_a_figure_of_format_2_opens_whole);
    tcase_add_test(cases, test_several_loops_come_back);
    tcase_add_loop_test(cases, test_the_limit_is_kept_and_stated, 0, 2);
    return stn_suite_of("saved fits", cases);
}
