/* Reads a table and fits it, as the program does. Prints the processor time, ms, and one result.
 * Usage: bench-fitter KIND FILE RESULT */
#include <stdio.h>

#include "bench/clock.h"
#include "io/fit/guess.h"
#include "io/fit/runs.h"

enum { ROUNDS = 3 };

static double fit(const StnFitKind *kind, const char *path, const char *result) {
    g_autoptr(StnTable) table = stn_table_read(path, path, NULL, NULL);
    if (!table)
        return NAN;
    g_auto(StnFitRequest) request = stn_fit_request(kind);
    request.automatic_start = true;
    const StnColumnChoice choice = stn_columns_guess(kind, table);
    if (!stn_fit_request_add(&request, table, &choice, path, NULL))
        return NAN;
    g_autoptr(StnAnalysis) analysis = stn_analysis_new(&request, NULL);
    return analysis->refusal ? (double)NAN : stn_analysis_find(analysis, result)->value;
}

int main(int argc, char **argv) {
    if (argc != 4)
        return EXIT_FAILURE;
    double least = HUGE_VAL, value = NAN;
    for (int round = 0; round < ROUNDS; round++) {
        const double start = stn_bench_clock();
        value = fit(stn_fit_kind_find(argv[1]), argv[2], argv[3]);
        least = fmin(least, stn_bench_clock() - start);
    }
    printf("%.2f %.9g\n", least, value);
    return EXIT_SUCCESS;
}
