/* The time for a map of the oscillator over β and F_s/F_c, up to its outlines, and how its sweep scales. */
#include <stdio.h>

#include "bench/clock.h"
#include "core/labs/oscillator/oscillator.h"
#include "figures/figures.h"
#include "figures/scenes.h"
#include "study/map/data.h"

enum { ROUNDS = 9, SIDE = 200 };

/* Threads is 0 for the whole found on all cores. */
typedef struct {
    const char *name;
    int threads, rows;
    double wall[ROUNDS], processor[ROUNDS]; /* ms */
} Case;

static void time_round(Case *self, int round) {
    const StnModel model = stn_model_default(&stn_oscillator_lab);
    const StnMap map = {STN_OSC_RESULT_HALF_CYCLES,
                        {{STN_OSC_BETA, 0, 1.2, SIDE, false}, {STN_OSC_RATIO, 1, 5, self->rows, false}}};
    StnScene scene = stn_scene_new(&model);
    stn_scene_show_map(&scene, &map);
    const StnGrid grid = stn_map_grid(&scene);
    const gint64 began = g_get_monotonic_time();
    const double start = stn_bench_clock();
    if (self->threads == 0) {
        StnMapData *found = NULL;
        stn_map_data_solve(&scene, stn_figure_of(scene.model.lab)->maps, NULL, true, STN_FULL_LIMITS, &found);
        stn_map_data_unref(found);
    } else {
        g_autoptr(StnSweep) sweep = stn_sweep_new(&grid, STN_BIT(map.result), self->threads);
        stn_sweep_finish(sweep, STN_FULL_LIMITS);
    }
    self->processor[round] = stn_bench_clock() - start;
    self->wall[round] = 1e-3 * (double)(g_get_monotonic_time() - began);
}

static const char *verdict(bool met) {
    return met ? "met" : "MISSED";
}

int main(void) {
    enum { CHART, ONE, TWO, TENFOLD, CASE_COUNT };
    Case cases[] = {[CHART] = {"map, all cores", 0, SIDE},
                    [ONE] = {"sweep, one thread", 1, SIDE},
                    [TWO] = {"sweep, two threads", 2, SIDE},
                    [TENFOLD] = {"sweep, two threads", 2, 10 * SIDE}};
    for (int round = 0; round < ROUNDS; round++)
        for (int i = 0; i < CASE_COUNT; i++)
            time_round(&cases[i], round);

    double wall[CASE_COUNT];
    printf("Maps, median of %d rounds; the wall clock needs an idle machine\n%-20s %9s %9s %9s\n", ROUNDS, "", "points",
           "wall, ms", "CPU, ms");
    for (int i = 0; i < CASE_COUNT; i++) {
        wall[i] = stn_bench_median(cases[i].wall, ROUNDS);
        printf("%-20s %9d %9.1f %9.1f\n", cases[i].name, SIDE * cases[i].rows, wall[i],
               stn_bench_median(cases[i].processor, ROUNDS));
    }
    printf("The map takes under 1 s: %s\n", verdict(wall[CHART] < 1000));
    printf("Two threads are %.2f times as fast as one, against 1.7: %s\n", wall[ONE] / wall[TWO],
           verdict(wall[ONE] >= 1.7 * wall[TWO]));
    printf("Ten times the points take %.1f times as long\n", wall[TENFOLD] / wall[TWO]);
    return EXIT_SUCCESS;
}
