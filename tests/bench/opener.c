/* Opens a table and guesses its columns, as the program does, and prints the processor time, ms, and the rows. */
#include <stdio.h>

#include "bench/clock.h"
#include "io/fit/guess.h"

int main(int argc, char **argv) {
    const double start = stn_bench_clock();
    g_autoptr(StnTable) table = argc == 2 ? stn_table_read(argv[1], argv[1], NULL, NULL) : NULL;
    if (!table)
        return EXIT_FAILURE;
    const int signal = stn_columns_guess(stn_fit_kind_find("decay"), table).columns[STN_ORDINATE];
    printf("%.1f %zu\n", stn_bench_clock() - start, table->columns[signal].count);
    return EXIT_SUCCESS;
}
