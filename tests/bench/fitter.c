/* Fits a table as the program does. Prints the least processor time of the fit, ms, and one result.
 * Usage: bench-fitter KIND FILE RESULT ROUNDS */
#include <stdio.h>

#include "bench/clock.h"
#include "io/fit/guess.h"
#include "io/fit/runs.h"

int main(int argc, char **argv) {
    g_autoptr(StnTable) table = argc == 5 ? stn_table_read(argv[2], argv[2], NULL, NULL) : NULL;
    if (!table)
        return EXIT_FAILURE;
    g_auto(StnFitRequest) request = stn_fit_request(stn_fit_kind_find(argv[1]));
    request.automatic_start = true;
    const StnColumnChoice choice = stn_columns_guess(request.kind, table);
    if (!stn_fit_request_add(&request, table, &choice, argv[2], NULL))
        return EXIT_FAILURE;
    double least = HUGE_VAL, value = NAN;
    for (gint64 left = g_ascii_strtoll(argv[4], NULL, 10); left > 0; left--) {
        const double start = stn_bench_clock();
        g_autoptr(StnAnalysis) analysis = stn_analysis_new(&request, NULL);
        least = fmin(least, stn_bench_clock() - start);
        value = analysis->refusal ? (double)NAN : stn_analysis_find(analysis, argv[3])->value;
    }
    printf("%.3f %.9g\n", least, value);
    return EXIT_SUCCESS;
}
