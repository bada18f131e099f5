/* The time for one frame of each lab's moving layer at 1920×1080, over the whole of its default run. As in the window,
 * each plot's part is recorded, and then played onto pixels of just its size. */
#include <stdio.h>
#include <stdlib.h>

#include "bench/clock.h"
#include "core/labs/registry.h"
#include "figures/picture/picture.h"
#include "plot/cairo/target.h"

#define TARGET 8.0 /* ms */

enum { WIDTH = 1920, HEIGHT = 1080, FRAMES = 201 };

static void draw_slot(const StnPicture *picture, int slot, StnCanvas *canvas, double t) {
    cairo_surface_t *recording =
        cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA, &(cairo_rectangle_t){0, 0, WIDTH, HEIGHT});
    cairo_t *cr = cairo_create(recording);
    stn_picture_draw_moving(picture, slot, canvas, stn_cairo_target(cr), t, true);
    cairo_destroy(cr);

    cairo_rectangle_t ink;
    cairo_recording_surface_ink_extents(recording, &ink.x, &ink.y, &ink.width, &ink.height);
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, (int)ink.width + 2, (int)ink.height + 2);
    cr = cairo_create(image);
    cairo_set_source_surface(cr, recording, 1 - floor(ink.x), 1 - floor(ink.y));
    cairo_paint(cr);
    cairo_destroy(cr);
    cairo_surface_destroy(image);
    cairo_surface_destroy(recording);
}

static bool print_row(const StnLab *lab, StnCanvas *canvas) {
    const StnModel model = stn_model_default(lab);
    const StnScene scene = stn_scene_new(&model);
    const StnPage page = {WIDTH, HEIGHT, {.em = 19, .density = 1, .on_screen = true}, .firmness = 0};
    g_autoptr(StnStudy) study = NULL;
    if (stn_study_solve(&scene, NULL, STN_WAIT_FOR_ALL, STN_FULL_LIMITS, &study) != STN_OK)
        return false;
    g_autoptr(StnPicture) picture = stn_picture_new(&scene, study, &page, canvas);
    double times[FRAMES];
    for (int frame = 0; frame < FRAMES; frame++) {
        const double start = stn_bench_clock();
        for (int slot = 0; slot < picture->slot_count; slot++)
            draw_slot(picture, slot, canvas, study->run->end_time * frame / FRAMES);
        times[frame] = stn_bench_clock() - start;
    }
    const double median = stn_bench_median(times, FRAMES);
    printf("%-12s %9.2f %9.2f   under %g ms: %s\n", lab->name, median, times[FRAMES * 95 / 100], TARGET,
           median < TARGET ? "met" : "MISSED");
    return true;
}

int main(void) {
    g_autoptr(StnCanvas) canvas = stn_canvas_new();
    bool solved = true;
    printf("A frame of the moving layer at %d×%d, CPU time in ms\n%-12s %9s %9s\n", WIDTH, HEIGHT, "lab", "median",
           "95 %");
    for (int i = 0; i < stn_lab_count(); i++)
        solved &= print_row(stn_lab_at(i), canvas);
    return solved ? EXIT_SUCCESS : EXIT_FAILURE;
}
