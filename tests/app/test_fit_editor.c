/* Reading and fitting a table as the window does it, and the way from the fit to a scene. */
#include "app/state/fit_editor.h"
#include "figures/underlay.h"
#include "io/lecture.h"
#include "support/files.h"
#include "support/suite.h"

#define OMEGA 5.0      /* rad/s */
#define START 0.2      /* m */
#define HALF_BAND 0.01 /* m: F_c/k */

/* Coulomb's decay: half-circles about ±F_c/k, until a turn falls within the band. */
static double position(double t) {
    const int turns = (int)fmin(floor(OMEGA * t / G_PI), ceil((START - HALF_BAND) / (2 * HALF_BAND)));
    const double sign = turns % 2 == 0 ? 1 : -1, size = START - 2 * turns * HALF_BAND;
    return size <= HALF_BAND ? sign * size : sign * HALF_BAND + (size - HALF_BAND) * cos(OMEGA * t);
}

/* In cm, on a clock that starts at 100 s, and about a rest position of 30 cm. */
static char *decay_text(int rows) {
    GString *text = g_string_new("frame,t (s),x (cm)\n");
    for (int i = 0; i < rows; i++)
        g_string_append_printf(text, "%d,%.9f,%.9f\n", i, 100 + 8.0 * i / rows, 30 + 100 * position(8.0 * i / rows));
    return g_string_free(text, FALSE);
}

static const StnFitEditorState *rested(StnFitEditor *editor) {
    while (stn_fit_editor_state(editor)->task != STN_TASK_NONE)
        g_main_context_iteration(NULL, TRUE);
    return stn_fit_editor_state(editor);
}

static GPtrArray *sources_of(const char *text) {
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    GPtrArray *sources = stn_sources_new();
    g_ptr_array_add(sources, stn_source_of_bytes(bytes, "$my <b>table"));
    return sources;
}

static void open_text(StnFitEditor *editor, const char *text) {
    g_autoptr(GPtrArray) sources = sources_of(text);
    stn_fit_editor_open(editor, sources, NULL);
}

static StnFitEditor *fitted_decay(int rows) {
    StnFitEditor *editor = stn_fit_editor_new();
    g_autofree char *text = decay_text(rows);
    open_text(editor, text);
    ck_assert_ptr_nonnull(rested(editor)->analysis);
    return editor;
}

static double result(StnFitEditor *editor, const char *name) {
    return stn_analysis_find(rested(editor)->analysis, name)->value;
}

START_TEST(test_the_data_lie_on_the_curve_of_the_adopted_scene) {
    const int rows = _i == 0 ? 300 : 2 * STN_MAX_UNDERLAY + 1;
    g_autoptr(StnFitEditor) editor = fitted_decay(rows);
    StnScene scene;
    ck_assert(stn_underlay_scene(rested(editor)->analysis, &scene));
    const StnUnderlay *underlay = &scene.view.underlay;
    ck_assert_int_le(underlay->count, MIN(rows, STN_MAX_UNDERLAY));
    ck_assert_int_gt(underlay->count, MIN(rows, STN_MAX_UNDERLAY) * 3 / 4);
    const StnPlot *plot = &stn_figure_of(scene.model.lab)->plots[underlay->plot];
    ck_assert_str_eq(plot->name, "position");
    g_autoptr(StnStudy) study = NULL;
    ck_assert_int_eq(stn_study_solve(&scene, NULL, STN_WAIT_FOR_ALL, STN_FULL_LIMITS, &study), STN_OK);
    for (int i = 0; i < underlay->count; i++) {
        double series[STN_MAX_SERIES];
        stn_run_sample(study->run, underlay->points[i][0], STN_ALL, series);
        stn_assert_near(series[plot->series], underlay->points[i][1], 1e-3 * START); /* under a pixel */
    }
}
END_TEST

START_TEST(test_a_lecture_keeps_the_data) {
    g_autoptr(StnFitEditor) editor = fitted_decay(300);
    StnScene scene;
    ck_assert(stn_underlay_scene(rested(editor)->analysis, &scene));
    g_autoptr(StnLecture) lecture = stn_lecture_new();
    g_ptr_array_add(lecture->entries, stn_entry_new((StnEntryTexts){0}, &scene, NULL));
    g_autoptr(GBytes) bytes = stn_lecture_to_bytes(lecture);
    g_autoptr(StnLecture) again = stn_lecture_parse(bytes, "talk", NULL);
    const StnUnderlay *read = &((const StnEntry *)again->entries->pdata[0])->scene.view.underlay;
    ck_assert_str_eq(read->name.text, "$my <b>table");
    ck_assert(read->count == scene.view.underlay.count && read->plot == scene.view.underlay.plot);
    ck_assert_mem_eq(read->points, scene.view.underlay.points, sizeof read->points);
}
END_TEST

START_TEST(test_the_newest_choice_is_the_one_that_is_fitted) {
    g_autoptr(StnFitEditor) editor = fitted_decay(300);
    stn_assert_near(result(editor, "omega"), OMEGA, 1e-4 * OMEGA);
    StnFitChoice choice = rested(editor)->choice;
    choice.span_is_own = true;
    for (int i = 1; i <= 20; i++) {
        choice.span = (StnRange){100 + 0.05 * i, 107};
        stn_fit_editor_set_choice(editor, &choice);
    }
    ck_assert(rested(editor)->analysis->request.span.min == 101);
}
END_TEST

START_TEST(test_a_column_that_is_taken_changes_places) {
    g_autoptr(StnFitEditor) editor = fitted_decay(300);
    const int *columns = rested(editor)->choice.columns.columns;
    ck_assert(columns[STN_ABSCISSA] == 1 && columns[STN_ORDINATE] == 2);
    stn_fit_editor_set_column(editor, STN_ABSCISSA, 2);
    ck_assert(columns[STN_ABSCISSA] == 2 && columns[STN_ORDINATE] == 1);
}
END_TEST

START_TEST(test_a_cancelled_fit_leaves_no_result_and_can_be_taken_up) {
    g_autoptr(StnFitEditor) editor = fitted_decay(300);
    stn_fit_editor_fit(editor);
    stn_fit_editor_cancel(editor);
    ck_assert(!rested(editor)->analysis && !rested(editor)->problem);
    stn_fit_editor_fit(editor);
    stn_assert_near(result(editor, "omega"), OMEGA, 1e-4 * OMEGA);
}
END_TEST

static void note_refusal(char **sentence, const char *said) {
    *sentence = g_strdup(said);
}

START_TEST(test_a_refused_table_leaves_the_last_one) {
    g_autoptr(StnFitEditor) editor = fitted_decay(300);
    const StnAnalysis *before = rested(editor)->analysis;
    g_autofree char *sentence = NULL;
    g_signal_connect_swapped(editor, "refused", G_CALLBACK(note_refusal), &sentence);
    open_text(editor, "");
    ck_assert_ptr_eq(rested(editor)->analysis, before);
    ck_assert(sentence && strstr(sentence, "empty"));
}
END_TEST

START_TEST(test_a_wrong_separator_can_be_taken_back) {
    g_autoptr(StnFitEditor) editor = fitted_decay(300);
    stn_fit_editor_set_reading(editor, &(StnTableOptions){.separator = '|'});
    ck_assert(rested(editor)->problem && !stn_fit_editor_table(editor));
    stn_fit_editor_set_reading(editor, &(StnTableOptions){0});
    stn_assert_near(result(editor, "omega"), OMEGA, 1e-4 * OMEGA);
}
END_TEST

START_TEST(test_the_kind_of_each_example_is_guessed) {
    const StnFitKind *kind = stn_fit_kind_at(_i);
    g_autofree char *path = g_strdup_printf("%s/../data/measurements/%s.csv", g_getenv("STN_TEST_DATA"), kind->name);
    g_autoptr(GBytes) bytes = stn_test_read_file(path);
    g_autoptr(StnFitEditor) editor = stn_fit_editor_new();
    open_text(editor, g_bytes_get_data(bytes, NULL));
    ck_assert_ptr_eq(rested(editor)->choice.kind, kind);
    ck_assert_ptr_nonnull(rested(editor)->analysis);
}
END_TEST

START_TEST(test_a_table_is_told_from_a_lecture_and_a_figure) {
    static const struct {
        const char *name, *text;
        bool table;
    } files[] = {
        {"a.csv", "1,2\n", true},       {"log", "[t] [x]\n1 2\n", true}, {"talk.txt", "# x\n[Stiction]\n", false},
        {"b.stiction", "1,2\n", false}, {"c.SVG", "1,2\n", false},       {"figure", "%PDF-1.4\n", false},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
        stn_test_write_file(files[i].name, files[i].text);
        g_autoptr(GFile) file = g_file_new_for_path(files[i].name);
        ck_assert_msg(stn_file_holds_table(file) == files[i].table, "%s", files[i].name);
    }
}
END_TEST

Suite *stn_test_suite(void) {
    TCase *cases = tcase_create("editor");
    stn_test_use_scratch_folder(cases);
    tcase_add_loop_test(cases, test_the_data_lie_on_the_curve_of_the_adopted_scene, 0, 2);
    tcase_add_test(cases, test_a_lecture_keeps_the_data);
    tcase_add_test(cases, test_the_newest_choice_is_the_one_that_is_fitted);
    tcase_add_test(cases, test_a_column_that_is_taken_changes_places);
    tcase_add_test(cases, test_a_cancelled_fit_leaves_no_result_and_can_be_taken_up);
    tcase_add_test(cases, test_a_refused_table_leaves_the_last_one);
    tcase_add_test(cases, test_a_wrong_separator_can_be_taken_back);
    tcase_add_loop_test(cases, test_the_kind_of_each_example_is_guessed, 0, stn_fit_kind_count());
    tcase_add_test(cases, test_a_table_is_told_from_a_lecture_and_a_figure);
    return stn_suite_of("editor", cases);
}
