#include "io/table/runs.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "io/table/heading.h"
#include "io/table/units.h"
#include "io/table/words.h"

enum { FEWEST_ROWS = 10 }; /* of a run */

/* With no heading, a first column is taken for a time if it has decimals. Whole numbers may just count the rows. */
static bool is_time(const StnTable *table, int index) {
    const StnColumn *column = &table->columns[index];
    const StnUnit *unit = stn_unit_find(column->unit);
    if (column->clock || column->count == 0)
        return false;
    if (unit || column->heading[0] != '\0')
        return unit ? unit->dimension == STN_DIMENSION_TIME : stn_name_means(column->name, STN_MEANS_TIME);
    for (size_t i = 0; index == 0 && i < table->row_count; i++)
        if (column->values[i] > floor(column->values[i]))
            return true;
    return false;
}

/* Whether the first column of numbers counts the rows, and is the only one that nearly always rises. */
static bool is_only_counter(const StnTable *table, int index) {
    for (int i = 0; i < table->column_count; i++) {
        StnColumnTraits traits = {.values = table->columns[i].values, .rows = table->row_count};
        stn_traits_measure(&traits);
        if (i < index ? traits.count > 0 : i == index ? !traits.counting : traits.rising)
            return false;
    }
    return true;
}

/* The first row of each run, and then the count of rows. A run starts where the time drops most of the way back. */
static GArray *find_starts(const StnColumn *time, size_t row_count) {
    GArray *starts = g_array_new(FALSE, FALSE, sizeof(size_t));
    double first = NAN, last = NAN;
    size_t rows = 0, falls = 0;
    g_array_append_val(starts, rows);
    for (size_t i = 0; i < row_count; i++) {
        const double value = time->values[i];
        if (isnan(value))
            continue;
        if (rows >= FEWEST_ROWS && 20 * falls < rows && last > first && value < first + (last - first) / 4) {
            g_array_append_val(starts, i);
            rows = falls = 0;
        }
        falls += rows > 0 && value < last;
        first = rows++ == 0 ? value : first;
        last = value;
    }
    if (rows < FEWEST_ROWS && starts->len > 1) /* a stray row at the end is no run */
        g_array_set_size(starts, starts->len - 1);
    g_array_append_val(starts, row_count);
    return starts;
}

static StnColumn part_of(const StnColumn *whole, int run, size_t start, size_t end, size_t row_count) {
    StnColumn part = {
        .heading = g_strdup(whole->heading),
        .name = g_strdup(whole->name),
        .unit = g_strdup(whole->unit),
        .run = g_strdup_printf(_("Run %d"), run + 1),
        .ambiguity = g_strdup(whole->ambiguity),
        .values = g_new(double, row_count),
        .clock = whole->clock,
    };
    for (size_t i = 0; i < row_count; i++) {
        part.values[i] = start + i < end ? whole->values[start + i] : (double)NAN;
        part.count += !isnan(part.values[i]);
    }
    return part;
}

static bool split_at(StnTable *table, const size_t *starts, size_t run_count) {
    const size_t width = (size_t)table->column_count;
    size_t longest = 0;
    for (size_t run = 0; run < run_count; run++)
        longest = MAX(longest, starts[run + 1] - starts[run]);
    if (run_count * width > STN_MAX_TABLE_COLUMNS || run_count * width * longest > STN_MAX_TABLE_CELLS)
        return false;
    StnColumn *columns = g_new(StnColumn, run_count * width);
    for (size_t i = 0; i < width; i++) {
        for (size_t run = 0; run < run_count; run++)
            columns[run * width + i] = part_of(&table->columns[i], (int)run, starts[run], starts[run + 1], longest);
        stn_column_clear(&table->columns[i]);
    }
    g_free(table->columns);
    table->columns = columns;
    table->column_count = (int)(run_count * width);
    table->row_count = longest;
    return true;
}

/* If any time runs on through the whole table, it is one record, and another column may count the seconds of a minute.
 */
bool stn_runs_split(StnTable *table) {
    g_autoptr(GArray) chosen = NULL;
    for (int i = 0; i < table->column_count; i++) {
        const StnColumn *column = &table->columns[i];
        if (column->run[0] != '\0')
            return false;
        const bool counter = i < 2 && column->heading[0] == '\0' && is_only_counter(table, i);
        if (!is_time(table, i) && !counter)
            continue;
        g_autoptr(GArray) starts = find_starts(column, table->row_count);
        if (starts->len == 2)
            return false;
        if (!chosen)
            chosen = g_steal_pointer(&starts);
    }
    return chosen && split_at(table, (const size_t *)chosen->data, chosen->len - 1);
}
