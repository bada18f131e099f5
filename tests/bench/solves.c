/* The time to solve each lab's defaults and each of its presets. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "bench/clock.h"
#include "core/labs/registry.h"
#include "core/run.h"

#define DEFAULTS "(defaults)"
#define LEAST_TIME 100.0 /* ms for a row, once it has the fewest repeats */

enum { FEWEST_REPEATS = 5, MOST_REPEATS = 201 };

static const struct {
    const char *lab, *scene; /* NULL for every scene */
    double limit;            /* ms */
} targets[] = {
    {"ramp", NULL, 0.02},          {"stack", NULL, 0.02},     {"stickslip", DEFAULTS, 1},
    {"stickslip", "bristles", 10}, {"contact", DEFAULTS, 1},  {"sphere", DEFAULTS, 2},
    {"top", DEFAULTS, 2},          {"cylinder", DEFAULTS, 2}, {"disc", DEFAULTS, 2},

};

static bool print_row(const StnModel *model, const char *scene) {
    double times[MOST_REPEATS], total = 0;
    size_t count = 0, events = 0;
    while (count < FEWEST_REPEATS || (count < MOST_REPEATS && total < LEAST_TIME)) {
        StnRun *run = NULL;
        const double start = stn_bench_clock();
        if (stn_run_solve(model, STN_FULL_LIMITS, &run) != STN_OK) {
            printf("%-12s %-24s refused\n", model->lab->name, scene);
            return false;
        }
        events = run->event_count;
        stn_run_unref(run);
        total += times[count++] = stn_bench_clock() - start;
    }
    const double median = stn_bench_median(times, count);
    printf("%-12s %-24s %7zu %9.4f", model->lab->name, scene, events, median);
    for (size_t i = 0; i < STN_COUNT(targets); i++)
        if (strcmp(targets[i].lab, model->lab->name) == 0 &&
            (!targets[i].scene || strcmp(targets[i].scene, scene) == 0))
            printf("   under %g ms: %s", targets[i].limit, median < targets[i].limit ? "met" : "MISSED");
    putchar('\n');
    return true;
}

int main(void) {
    bool solved = true;
    printf("Solves, median CPU time\n%-12s %-24s %7s %9s\n", "lab", "preset", "events", "ms");
    for (int i = 0; i < stn_lab_count(); i++) {
        const StnLab *lab = stn_lab_at(i);
        StnModel model = stn_model_default(lab);
        solved &= print_row(&model, DEFAULTS);
        for (int row = 0; row < lab->preset_count; row++) {
            model = stn_model_from_preset(lab, &lab->presets[row]);
            solved &= print_row(&model, lab->presets[row].name);
        }
    }
    return solved ? EXIT_SUCCESS : EXIT_FAILURE;
}
