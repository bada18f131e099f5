/* The time for each lab's still layer at 1920×1080, and for one frame of its moving layer over the whole of its default
 * run. As in the window, each plot's part is drawn on a layer, and cut out at just its size. An argument chooses one
 * lab. */
#include <stdio.h>
#include <stdlib.h>

#include "bench/clock.h"
#include "core/labs/registry.h"
#include "figures/picture/picture.h"
#include "plot/cairo/layer.h"

#define TARGET 8.0 /* ms */

enum { WIDTH = 1920, HEIGHT = 1080, FRAMES = 201, STILLS = 41 };

/* The image of the last frame is on the screen until the next one is drawn. */
static void draw_slot(const StnPicture *picture, int slot, StnCanvas *canvas, StnLayer *layer, double t,
                      cairo_surface_t **shown) {
    const StnBox room = stn_box_grown(picture->slots[slot].bounds, picture->page.style.em);
    stn_picture_draw_moving(picture, slot, canvas, stn_layer_open(layer, room, 1), t, true);
    StnPixelBox place;
    cairo_surface_t *image = stn_layer_cut(layer, &place);
    cairo_surface_destroy(*shown);
    *shown = image;
}

/* The median time from a scene to its still layer, which a drag needs at every step. */
static double time_still(const StnScene *scene, const StnPage *page, StnCanvas *canvas) {
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, WIDTH, HEIGHT);
    double times[STILLS];
    for (int i = 0; i < STILLS; i++) {
        const double start = stn_bench_clock();
        g_autoptr(StnStudy) study = NULL;
        times[i] = NAN;
        if (stn_study_solve(scene, NULL, STN_WAIT_FOR_NOTHING, STN_FULL_LIMITS, &study) != STN_OK)
            continue;
        g_autoptr(StnPicture) picture = stn_picture_new(scene, study, page, canvas);
        cairo_t *cr = cairo_create(surface);
        stn_picture_draw_still(picture, canvas, stn_cairo_target(cr));
        cairo_destroy(cr);
        times[i] = stn_bench_clock() - start;
    }
    cairo_surface_destroy(surface);
    return stn_bench_median(times, STILLS);
}

static bool print_row(const StnLab *lab, StnCanvas *canvas) {
    const StnModel model = stn_model_default(lab);
    const StnScene scene = stn_scene_new(&model);
    const StnPage page = {WIDTH, HEIGHT, {.em = 19, .density = 1, .on_screen = true}, .firmness = 0};
    g_autoptr(StnStudy) study = NULL;
    if (stn_study_solve(&scene, NULL, STN_WAIT_FOR_ALL, STN_FULL_LIMITS, &study) != STN_OK)
        return false;
    g_autoptr(StnPicture) picture = stn_picture_new(&scene, study, &page, canvas);
    g_autoptr(StnLayer) layer = stn_layer_new();
    cairo_surface_t *shown[STN_MAX_PLOTS] = {0};
    double times[FRAMES];
    for (int frame = 0; frame < FRAMES; frame++) {
        const double start = stn_bench_clock();
        for (int slot = 0; slot < picture->slot_count; slot++)
            draw_slot(picture, slot, canvas, layer, study->run->end_time * frame / FRAMES, &shown[slot]);
        times[frame] = stn_bench_clock() - start;
    }
    for (int slot = 0; slot < picture->slot_count; slot++)
        cairo_surface_destroy(shown[slot]);
    const double median = stn_bench_median(times, FRAMES);
    printf("%-12s %9.2f %9.2f %9.2f   under %g ms: %s\n", lab->name, time_still(&scene, &page, canvas), median,
           times[FRAMES * 95 / 100], TARGET, median < TARGET ? "met" : "MISSED");
    return true;
}

int main(int argc, char **argv) {
    g_autoptr(StnCanvas) canvas = stn_canvas_new();
    bool solved = true;
    printf("The still layer and a frame of the moving layer at %d×%d, CPU time in ms\n", WIDTH, HEIGHT);
    printf("%-12s %9s %9s %9s\n", "lab", "still", "frame", "95 %");
    for (int i = 0; i < stn_lab_count(); i++)
        if (argc < 2 || g_str_equal(argv[1], stn_lab_at(i)->name))
            solved &= print_row(stn_lab_at(i), canvas);
    return solved ? EXIT_SUCCESS : EXIT_FAILURE;
}
