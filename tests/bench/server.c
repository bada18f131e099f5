/* Does what the benchmarks in Python ask for, a line at a time. SCENE is LAB [name=value …].
 *
 *     paint WIDTH HEIGHT DENSITY PLOTS SCENE   to pixels, as the window's worker does; PLOTS is a list or "default"
 *     solve REPEATS SCENE                      with its results, as for one point of a sweep
 *     sample COUNT FILE SCENE                  writes the first two series at even times, as doubles
 *
 * The answer is a line with the CPU time in ms, the number of the run's events, and its first series at the end. */
#include <stdio.h>
#include <stdlib.h>

#include "bench/clock.h"
#include "figures/picture/picture.h"
#include "io/arguments.h"
#include "io/errors.h"
#include "plot/cairo/target.h"

/* What outlives one picture. */
typedef struct {
    StnCanvas *canvas;
    cairo_surface_t *surface;
    StnPicture *picture;
} Painter;

static void fit_surface(Painter *self, int width, int height) {
    if (self->surface && cairo_image_surface_get_width(self->surface) == width &&
        cairo_image_surface_get_height(self->surface) == height)
        return;
    cairo_surface_destroy(self->surface);
    self->surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
}

static bool paint(Painter *self, const StnScene *scene, const StnPage *page, GError **error) {
    g_autoptr(StnStudy) study = NULL;
    const StnStatus status = stn_study_solve(scene, self->picture ? self->picture->study : NULL, STN_WAIT_FOR_NOTHING,
                                             STN_FULL_LIMITS, &study);
    if (status != STN_OK) {
        stn_error_from_status(error, status);
        return false;
    }
    g_clear_pointer(&self->picture, stn_picture_free);
    self->picture = stn_picture_new(scene, study, page, self->canvas);

    cairo_t *cr = cairo_create(self->surface);
    cairo_scale(cr, page->style.density, page->style.density);
    stn_picture_draw_still(self->picture, self->canvas, stn_cairo_target(cr));
    const cairo_status_t drawn = cairo_status(cr);
    cairo_destroy(cr);
    cairo_surface_flush(self->surface);
    return drawn == CAIRO_STATUS_SUCCESS || stn_error_input(error, "%s", cairo_status_to_string(drawn));
}

static bool report(double milliseconds, const StnRun *run) {
    double series[STN_MAX_SERIES];
    stn_run_sample(run, run->end_time, STN_BIT(0), series);
    printf("%.9f %zu %.17g\n", milliseconds, run->event_count, series[0]);
    return fflush(stdout) == 0;
}

static bool answer_paint(Painter *self, const char *const *words, StnScene *scene, GError **error) {
    const double width = g_ascii_strtod(words[0], NULL), height = g_ascii_strtod(words[1], NULL);
    const double density = g_ascii_strtod(words[2], NULL);
    if (!g_str_equal(words[3], "default") && !stn_arguments_choose_plots(words[3], scene, error))
        return false;
    const StnPage page = {
        width / density, height / density, {.em = 16, .density = density, .on_screen = true}, .firmness = 0};
    fit_surface(self, (int)width, (int)height);
    const double start = stn_bench_clock();
    return paint(self, scene, &page, error) && report(stn_bench_clock() - start, self->picture->study->run);
}

/* NULL for a refusal. */
static StnRun *solve(const StnScene *scene, GError **error) {
    StnRun *run = NULL;
    const StnStatus status = stn_run_solve(&scene->model, STN_FULL_LIMITS, &run);
    if (status != STN_OK)
        stn_error_from_status(error, status);
    return run;
}

static bool answer_solve(Painter *self, const char *const *words, StnScene *scene, GError **error) {
    const double repeats = g_ascii_strtod(words[0], NULL), start = stn_bench_clock();
    StnRun *run = solve(scene, error);
    for (int i = 1; run && i < repeats; i++) {
        stn_run_unref(run);
        run = solve(scene, error);
    }
    const bool answered = run && report((stn_bench_clock() - start) / repeats, run);
    stn_run_unref(run);
    return answered;
}

static bool answer_sample(Painter *self, const char *const *words, StnScene *scene, GError **error) {
    const double count = g_ascii_strtod(words[0], NULL);
    StnRun *run = solve(scene, error);
    g_autoptr(GArray) samples = g_array_new(FALSE, FALSE, sizeof(double));
    for (int i = 0; run && i < count; i++) {
        double series[STN_MAX_SERIES];
        stn_run_sample(run, run->end_time * i / (count - 1), STN_BIT(0) | STN_BIT(1), series);
        g_array_append_vals(samples, series, 2);
    }
    const bool answered =
        run && g_file_set_contents(words[1], samples->data, (gssize)(samples->len * sizeof(double)), error) &&
        report(0, run);
    stn_run_unref(run);
    return answered;
}

static bool answer(Painter *self, char *line, GError **error) {
    static const struct {
        const char *name;
        guint words; /* before the scene */
        bool (*answer)(Painter *self, const char *const *words, StnScene *scene, GError **error);
    } commands[] = {{"paint", 4, answer_paint}, {"solve", 1, answer_solve}, {"sample", 2, answer_sample}};
    g_auto(GStrv) split = g_strsplit(g_strstrip(line), " ", -1);
    const char *const *words = (const char *const *)split;
    StnScene scene;
    for (size_t i = 0; i < STN_COUNT(commands); i++)
        if (g_strv_length(split) > commands[i].words + 1 && g_str_equal(words[0], commands[i].name))
            return stn_arguments_to_scene(words + 1 + commands[i].words, NULL, &scene, error) &&
                   commands[i].answer(self, words + 1, &scene, error);
    return stn_error_input(error, "“%s” is no request", line);
}

int main(void) {
    g_autoptr(StnCanvas) canvas = stn_canvas_new();
    g_autoptr(GError) error = NULL;
    Painter painter = {.canvas = canvas};
    char line[1024];
    while (fgets(line, sizeof line, stdin) && answer(&painter, line, &error))
        continue;
    g_clear_pointer(&painter.picture, stn_picture_free);
    cairo_surface_destroy(painter.surface);
    if (error)
        fprintf(stderr, "%s\n", error->message);
    return error ? EXIT_FAILURE : EXIT_SUCCESS;
}
