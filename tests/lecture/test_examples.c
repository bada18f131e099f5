/* The example lectures open, export, and say what the solvers say. */
#include "core/labs/registry.h"
#include "io/batch.h"
#include "lecture/lectures.h"
#include "support/files.h"
#include "support/models.h"
#include "support/suite.h"

static StnLecture *example(const char *lab) {
    return stn_test_lecture_file(stn_label("../data/lectures/%s.stiction", lab).text);
}

static StnExportBatch batch_as(const StnFormat *format) {
    StnExportBatch batch = {"a/b", "a/b", stn_export_default(), STN_FULL_LIMITS, .progress = NULL};
    batch.export.format = format;
    return batch;
}

START_TEST(test_example_is_ready_to_give) {
    g_autoptr(StnLecture) lecture = example(stn_lab_at(_i)->name);
    ck_assert_uint_eq(lecture->warnings->len, 0);
    ck_assert(lecture->entries->len >= 6 && lecture->entries->len <= 20);
    const StnExportBatch batch = batch_as(&stn_svg_format);
    g_autoptr(GError) error = NULL;
    ck_assert_msg(stn_batch_export(&batch, lecture, &error), "%s", error ? error->message : "");

    g_auto(GStrv) names = stn_lecture_file_names(lecture, "svg");
    for (guint i = 0; i < lecture->entries->len; i++) {
        const StnEntry *entry = stn_test_entry(lecture, i);
        const StnModel *model = &entry->scene.model;
        g_autofree char *path = g_build_filename("a/b", names[i], NULL);
        g_autoptr(StnLecture) figure = stn_lecture_read(path, path, NULL);
        ck_assert_ptr_nonnull(figure);
        ck_assert_str_eq(stn_test_entry(figure, 0)->title, entry->title);
        ck_assert_str_eq(stn_test_entry(figure, 0)->caption, entry->caption);
        if (stn_entry_is_slide(entry))
            continue;
        ck_assert(stn_model_equal(&stn_test_entry(figure, 0)->scene.model, model));
        ck_assert_str_eq(model->lab->name, stn_lab_at(_i)->name);
        ck_assert(strchr(entry->notes, '?') || strstr(entry->notes, "Ask"));
        ck_assert_uint_ne(entry->scene.view.sliders, 0);
    }
}
END_TEST

static const struct {
    const char *lab;
    guint scene;
    const char *result, *said; /* as the notes have it */
    double unit;
} claims[] = {
    {"ramp", 1, "breakaway_force", "8.83 N", 1},
    {"ramp", 1, "friction_end", "5.89 N", -1},
    {"ramp", 3, "repose_angle", "24.2°", 1},
    {"ramp", 4, "friction_end", "5.53 N", 1},
    {"ramp", 5, "stop_time", "0.498 s", 1},
    {"ramp", 8, "end_time", "1.31 s", 1},
    {"ramp", 8, "friction_end", "65.4 N", -1},
    {"stack", 1, "upper_friction_end", "2.02 N", 1},
    {"stack", 2, "upper_slip_time", "2.31 s", 1},
    {"stack", 5, "together_time", "0.566 s", 1},
    {"stack", 5, "dissipated", "2.08 J", 1},
    {"stack", 8, "together_time", "1.7 s", 1},
    {"oscillator", 5, "half_cycles", "6 half", 1},
    {"oscillator", 5, "rest_time", "2.98 s", 1},
    {"oscillator", 5, "rest_position", "0.016 m", 1},
    {"oscillator", 8, "rest_time", "0.497 s", 1},
    {"oscillator", 9, "rest_position", "0.12 m", 1},
    {"oscillator", 12, "rest_position", "0.16 m", -1},
    {"oscillator", 13, "stuck_time", "7.78 s", 1},
    {"stickslip", 3, "x_end", "3.5 m", 1},
    {"stickslip", 4, "period", "1.741 s", 1},
    {"stickslip", 7, "steady_slope", "10.5 N", -1},
    {"stickslip", 8, "steady_slope", "0.49 N", 1},
    {"stickslip", 8, "period", "0.905 s", 1},
    {"stickslip", 9, "period", "3.17 s", 1},
    {"stickslip", 10, "x_end", "3.5 mm", 1e-3},
    {"stickslip", 12, "cycle_period", "0.299 s", 1},
    {"stickslip", 13, "drive_cycles", "2 cycles", 1},
    {"contact", 2, "depth", "115 nm", 1e-9},
    {"contact", 2, "peak_pressure", "83 MPa", 1e6},
    {"contact", 5, "stick_radius", "1.51 µm", 1e-6},
    {"contact", 3, "dissipation", "0.772 pJ", 1e-12},
    {"contact", 6, "exponent", "3.03", 1},
    {"contact", 7, "slip_displacement", "29 nm", 1e-9},
    {"contact", 11, "exponent", "2.01", 1},
    {"contact", 12, "peak_pressure", "1.27 GPa", 1e9},
    {"contact", 12, "dissipation", "17 nJ", 1e-9},
    {"sphere", 3, "roll_vx", "1.2 m/s", 1},
    {"top", 8, "roll_time", "2.64 s", 1},
    {"top", 9, "tilt_end", "163°", 1},
    {"top", 9, "roll_time", "1.16 s", 1},
    {"disc", 7, "slip_time", "0.14 s", 1},
    {"disc", 8, "roll_time", "0.68 s", 1},
};

START_TEST(test_notes_give_the_solvers_numbers) {
    g_autoptr(StnLecture) lecture = example(claims[_i].lab);
    const StnEntry *entry = stn_test_entry(lecture, claims[_i].scene - 1);
    const char *said = claims[_i].said, *point = strchr(said, '.');
    ck_assert_ptr_nonnull(strstr(entry->notes, said));
    g_autoptr(StnRun) run = stn_test_solve_model(&entry->scene.model);
    const double value = stn_test_result(run, stn_lab_find_result(run->model.lab, claims[_i].result));
    const double decimals = point ? (double)strspn(point + 1, "0123456789") : 0;
    stn_assert_near(value / claims[_i].unit, g_ascii_strtod(said, NULL), 0.5 * pow(10, -decimals));
}
END_TEST

/* A sketch over seconds is of no use for a motion that ends within a blink. */
START_TEST(test_a_question_has_about_the_time_of_its_answer) {
    g_autoptr(StnLecture) lecture = example(stn_lab_at(_i)->name);
    for (guint i = 0; i < lecture->entries->len; i++) {
        const StnEntry *entry = stn_test_entry(lecture, i);
        const StnModel *model = &entry->scene.model;
        if (stn_entry_is_slide(entry) || !entry->scene.view.predicting || !model->lab->duration)
            continue;
        g_autoptr(StnRun) run = stn_test_solve_model(model);
        ck_assert_msg(run->end_time > stn_model_get(model, stn_lab_duration(model->lab)) / 4, "%s", entry->title);
    }
}
END_TEST

static void note_progress(void *data, int done, int count) {
    *(int *)data = done;
}

static bool after_two(void *data) {
    return *(const int *)data == 2;
}

START_TEST(test_export_can_be_cancelled) {
    g_autoptr(StnLecture) lecture = example("oscillator");
    int done = 0;
    StnExportBatch batch = batch_as(&stn_svg_format);
    batch.folder = ".";
    batch.progress = note_progress;
    batch.limits.cancelled = after_two;
    batch.progress_data = batch.limits.data = &done;
    ck_assert(!stn_batch_export(&batch, lecture, NULL));
    ck_assert_int_eq(stn_test_file_count(), 2);
}
END_TEST

Suite *stn_test_suite(void) {
    TCase *cases = tcase_create("examples");
    stn_test_use_scratch_folder(cases);
    tcase_add_loop_test(cases, test_example_is_ready_to_give, 0, stn_lab_count());
    tcase_add_loop_test(cases, test_notes_give_the_solvers_numbers, 0, STN_COUNT(claims));
    tcase_add_loop_test(cases, test_a_question_has_about_the_time_of_its_answer, 0, stn_lab_count());
    tcase_add_test(cases, test_export_can_be_cancelled);
    return stn_suite_of("examples", cases);
}
