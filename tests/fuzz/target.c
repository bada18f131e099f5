#include "fuzz/target.h"

#include "io/errors.h"
#include "io/formats/registry.h"

void stn_fuzz_check_line(const char *text) {
    g_assert_true(g_utf8_validate(text, -1, NULL));
    g_assert_null(strpbrk(text, "\n\r"));
}

bool stn_fuzz_check_outcome(bool done, GError **error) {
    g_assert_true(done == (*error == NULL));
    if (*error) {
        g_assert_false(g_error_matches(*error, STN_ERROR, STN_ERROR_FAILED));
        g_assert_cmpstr((*error)->message, !=, "");
        stn_fuzz_check_line((*error)->message);
    }
    g_clear_error(error);
    return done;
}

static StnLecture *parse(const void *data, size_t size, GError **error) {
    g_autoptr(GBytes) bytes = g_bytes_new_static(data, size);
    return stn_lecture_parse(bytes, "input", error);
}

void stn_fuzz_check_reads_as(const void *data, size_t size, const StnLecture *expected) {
    g_autoptr(GError) error = NULL;
    g_autoptr(StnLecture) actual = parse(data, size, &error);
    g_assert_no_error(error);
    g_assert_cmpuint(actual->entries->len, ==, expected->entries->len);
    for (guint i = 0; i < actual->entries->len; i++) {
        const StnEntry *a = actual->entries->pdata[i], *b = expected->entries->pdata[i];
        g_assert_cmpstr(a->title, ==, b->title);
        g_assert_cmpstr(a->caption, ==, b->caption);
        g_assert_cmpstr(a->notes, ==, b->notes);
        g_assert_true(stn_entry_is_slide(a) ? stn_entry_is_slide(b)
                                            : stn_model_equal(&a->scene.model, &b->scene.model));
    }
    g_autofree char *actual_text = stn_lecture_to_text(actual), *expected_text = stn_lecture_to_text(expected);
    g_assert_cmpstr(actual_text, ==, expected_text);
}

static void check_model(const StnModel *model) {
    const StnFault fault = stn_model_check(model);
    g_assert_true(fault.kind == STN_FAULT_NONE || fault.kind == STN_FAULT_THEORY);
}

static void check_scene(const StnScene *scene) {
    check_model(&scene->model);
    g_assert_true(!scene->live.on || stn_live_is_valid(&scene->live, scene->model.lab));
    g_assert_true(stn_view_visible_plots(&scene->view) != 0);
    for (int i = 0; i < scene->view.pin_count; i++)
        check_model(&scene->view.pins[i]);
}

StnLecture *stn_fuzz_read_lecture(const void *data, size_t size) {
    GError *error = NULL;
    StnLecture *lecture = parse(data, size, &error);
    stn_fuzz_check_outcome(lecture != NULL, &error);
    if (!lecture)
        return NULL;
    for (guint i = 0; i < lecture->entries->len; i++)
        if (!stn_entry_is_slide(lecture->entries->pdata[i]))
            check_scene(&((const StnEntry *)lecture->entries->pdata[i])->scene);
    for (guint i = 0; i < lecture->warnings->len; i++)
        stn_fuzz_check_line(lecture->warnings->pdata[i]);
    g_autofree char *text = stn_lecture_to_text(lecture);
    stn_fuzz_check_reads_as(text, strlen(text), lecture);
    return lecture;
}

static void draw_nothing(const void *data, StnCanvas *canvas, cairo_t *cr) {
}

void stn_fuzz_read_figure(const void *data, size_t size) {
    g_autoptr(StnLecture) lecture = stn_fuzz_read_lecture(data, size);
    if (!lecture)
        return;
    g_assert_true(lecture->from_figure);
    static StnCanvas *canvas; /* which is slow to make */
    canvas = canvas ? canvas : stn_canvas_new();
    g_autofree char *text = stn_lecture_to_text(lecture);
    const StnPage page = {.width = 1, .height = 1, .style = {.density = 1}};
    const StnDrawing blank = {.page = &page, .draw = draw_nothing, .lecture = text};
    for (int i = 0; i < stn_format_count(); i++) {
        if (!stn_format_at(i)->find_scene)
            continue;
        g_autoptr(GBytes) figure = stn_format_at(i)->write(&blank, canvas, NULL);
        stn_fuzz_check_reads_as(g_bytes_get_data(figure, NULL), g_bytes_get_size(figure), lecture);
    }
}
