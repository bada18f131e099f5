/* Solves for page.py to time, both as a library of this machine and as WebAssembly. */
#include "core/labs/registry.h"
#include "core/run.h"

__attribute__((visibility("default"))) int stn_bench_solve(int lab, int repeats);

/* The number of solves of the lab's defaults that succeeded. */
int stn_bench_solve(int lab, int repeats) {
    const StnModel model = stn_model_default(stn_lab_at(lab));
    int solved = 0;
    for (int i = 0; i < repeats; i++) {
        StnRun *run = NULL;
        solved += stn_run_solve(&model, STN_FULL_LIMITS, &run) == STN_OK;
        stn_run_unref(run);
    }
    return solved;
}
