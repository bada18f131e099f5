#include "lecture/lectures.h"

#include "core/labs/registry.h"
#include "figures/figures.h"
#include "io/errors.h"
#include "study/map/map.h"
#include "study/pins.h"
#include "support/pictures.h"
#include "support/suite.h"

static StnLecture *parse(const char *text, gssize size, GError **error) {
    g_autoptr(GBytes) bytes = g_bytes_new(text, size < 0 ? strlen(text) : (size_t)size);
    return stn_lecture_parse(bytes, "talk", error);
}

StnLecture *stn_test_lecture(const char *text, gssize size) {
    g_autoptr(GError) error = NULL;
    StnLecture *lecture = parse(text, size, &error);
    ck_assert_msg(lecture, "%s", error ? error->message : "");
    return lecture;
}

StnLecture *stn_test_lecture_file(const char *path) {
    g_autoptr(GError) error = NULL;
    g_autofree char *whole = g_build_filename(g_getenv("STN_TEST_DATA"), path, NULL);
    StnLecture *lecture = stn_lecture_read(whole, path, &error);
    ck_assert_msg(lecture, "%s", error ? error->message : "");
    return lecture;
}

char *stn_test_lecture_refusal(const char *text, gssize size) {
    g_autoptr(GError) error = NULL;
    g_autoptr(StnLecture) lecture = parse(text, size, &error);
    ck_assert_msg(!lecture, "“%.200s” was taken", text);
    ck_assert(g_error_matches(error, STN_ERROR, STN_ERROR_INPUT));
    ck_assert(g_utf8_validate(error->message, -1, NULL) && !strchr(error->message, '\n'));
    return g_strdup(error->message);
}

const StnEntry *stn_test_entry(const StnLecture *lecture, guint index) {
    ck_assert_uint_lt(index, lecture->entries->len);
    return lecture->entries->pdata[index];
}

double stn_test_value(const StnModel *model, const char *name) {
    const int param = stn_lab_find_param(model->lab, name);
    ck_assert_int_ge(param, 0);
    return stn_model_get(model, param);
}

static StnRange random_range(GRand *random) {
    const double low = g_rand_double_range(random, -3, 3);
    return g_rand_boolean(random) ? (StnRange){0} : (StnRange){low, low + stn_test_log_uniform(random, 1e-9, 1e3)};
}

static StnSet random_set(GRand *random, int count) {
    return g_rand_int(random) & (StnSet)(((guint64)1 << count) - 1);
}

static StnMap random_map(const StnLab *lab, GRand *random) {
    StnMap map = {.result = g_rand_int_range(random, 0, lab->result_count)};
    const int first = g_rand_int_range(random, 0, lab->param_count),
              second = g_rand_int_range(random, 0, lab->param_count);
    const StnModel usual = stn_model_default(lab);
    map.axes[0] = stn_map_usual_axis(&usual, first);
    if (second > first && !stn_lab_links(lab, first, second))
        map.axes[1] = stn_map_usual_axis(&usual, second);
    stn_map_choose_counts(lab, &map);
    return map;
}

StnScene stn_test_random_scene(const StnLab *lab, GRand *random) {
    const StnLabFigure *figure = stn_figure_of(lab);
    const StnModel model = stn_test_random_model(lab, random, g_rand_boolean(random));
    StnScene scene = stn_scene_new(&model);
    StnView *view = &scene.view;
    const int shown = g_rand_int_range(random, 0, figure->plot_count);
    view->plots = random_set(random, figure->plot_count) | STN_BIT(shown);
    view->enlarged = g_rand_boolean(random) ? shown : STN_NO_PLOT;
    view->constructions = random_set(random, figure->construction_count);
    view->sliders = g_rand_boolean(random) ? random_set(random, lab->param_count) : 0;
    view->time = random_range(random);
    for (int i = 0; i < figure->plot_count; i++)
        view->zooms[i] = (StnZoom){random_range(random), random_range(random)};
    if (g_rand_boolean(random)) {
        view->plots |= STN_BIT(STN_MAP_PLOT);
        view->map = random_map(lab, random);
        view->zooms[STN_MAP_PLOT] = (StnZoom){random_range(random), random_range(random)};
    }
    view->cursor = g_rand_double(random);
    view->speed = view->cursor < 0.5 ? STN_AUTOMATIC_SPEED : view->cursor;
    view->follows = stn_figure_has_camera(figure) && view->cursor > 0.7;
    view->predicting = g_rand_boolean(random);
    view->hides_pins = view->cursor < 0.3;
    view->plots_give_way = view->cursor > 0.4;
    view->pin_count = g_rand_int_range(random, 0, STN_MAX_PINS + 1);
    for (int i = 0; i < view->pin_count; i++)
        view->pins[i] = i == 1 ? model : stn_test_random_model(lab, random, true);
    if (view->pin_count > 1 && g_rand_boolean(random)) /* which leaves a gap */
        stn_pin_remove(view, g_rand_int_range(random, 0, view->pin_count));
    return scene;
}

void stn_assert_same_scene(const StnScene *actual, const StnScene *expected) {
    const StnView *a = &actual->view, *b = &expected->view;
    ck_assert(stn_model_equal(&actual->model, &expected->model));
    ck_assert(a->plots == b->plots && a->enlarged == b->enlarged && a->constructions == b->constructions);
    ck_assert(a->sliders == b->sliders && a->predicting == b->predicting && a->cursor == b->cursor);
    ck_assert(stn_view_same_zoom(a, b) && a->speed == b->speed && a->follows == b->follows);
    const StnGrid grid = stn_grid(&actual->model, a->map.axes), expected_grid = stn_grid(&actual->model, b->map.axes);
    ck_assert(!stn_view_has_map(a) || (a->map.result == b->map.result && stn_grid_equal(&grid, &expected_grid)));
    ck_assert(a->plots_give_way == b->plots_give_way && a->hides_pins == b->hides_pins);
    ck_assert(a->pin_count == b->pin_count && a->pin_gaps == b->pin_gaps);
    for (int i = 0; i < a->pin_count; i++)
        ck_assert(stn_model_equal(&a->pins[i], &b->pins[i]));
}

GBytes *stn_test_export(const StnExport *export, const StnScene *scene) {
    g_autoptr(GError) error = NULL;
    g_autoptr(StnStudy) study = stn_test_study(scene);
    g_autoptr(StnCanvas) canvas = stn_canvas_new();
    GBytes *bytes = stn_export_draw(export, scene, study, canvas, &error);
    ck_assert_msg(bytes, "%s", error ? error->message : "");
    return bytes;
}
