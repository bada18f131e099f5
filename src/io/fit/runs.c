#include "io/fit/runs.h"

G_STATIC_ASSERT(STN_MAX_RUNS >= STN_MAX_TABLE_COLUMNS);

/* Whether two names are the same but for their digits, as "x1" and "x2" are. */
static bool are_alike(const StnColumn *a, const StnColumn *b) {
    const char *one = a->name, *other = b->name;
    for (;; one++, other++) {
        one += strspn(one, "0123456789");
        other += strspn(other, "0123456789");
        if (*one == '\0' || g_ascii_tolower(*one) != g_ascii_tolower(*other))
            return *one == *other && g_str_equal(a->unit, b->unit);
    }
}

/* The place of a column among those of its run that have its name. */
static int rank_of(const StnTable *table, int column) {
    int rank = 0;
    for (int i = 0; i < column; i++)
        rank += g_str_equal(table->columns[i].run, table->columns[column].run) &&
                g_str_equal(table->columns[i].name, table->columns[column].name);
    return rank;
}

/* The column of a named run that corresponds to this one; itself if it belongs to no run, and −1 if there is none. */
static int counterpart_in_run(const StnTable *table, int column, const char *run) {
    if (table->columns[column].run[0] == '\0')
        return column;
    int rank = rank_of(table, column);
    for (int i = 0; i < table->column_count; i++)
        if (g_str_equal(table->columns[i].run, run) &&
            g_str_equal(table->columns[i].name, table->columns[column].name) && rank-- == 0)
            return i;
    return -1;
}

/* Runs with no name repeat their columns at a fixed distance. Repeated readings share the others. */
static int counterpart_beside(const StnTable *table, int column, int distance, bool shared) {
    const int other = column + distance;
    if (other >= 0 && other < table->column_count && are_alike(&table->columns[column], &table->columns[other]))
        return other;
    return shared ? column : -1;
}

/* Whether the ordinate is one of several readings, as "Trial 1" is, or "F1" beside a load. */
static bool is_reading(const StnTable *table, const StnColumnChoice *choice) {
    return stn_set_has(stn_column_meanings(&table->columns[choice->columns[STN_ORDINATE]]), STN_MEANS_RUN) ||
           stn_column_meanings(&table->columns[choice->columns[STN_ABSCISSA]]) &
               (STN_BIT(STN_MEANS_LOAD) | STN_BIT(STN_MEANS_MASS));
}

/* The choice that has `candidate` in place of the ordinate. False if that makes no run. */
static bool correspond(const StnTable *table, const StnColumnChoice *choice, int candidate, StnColumnChoice *run) {
    const int ordinate = choice->columns[STN_ORDINATE], distance = candidate - ordinate;
    const StnColumn *own = &table->columns[ordinate], *other = &table->columns[candidate];
    const bool named = own->run[0] != '\0';
    if (other->count == 0 || (named ? counterpart_in_run(table, ordinate, other->run) != candidate
                                    : own->name[0] == '\0' || !are_alike(own, other)))
        return false;
    const bool shared = is_reading(table, choice);
    *run = *choice;
    for (int role = 0; role < STN_MAX_ROLES; role++) {
        const int column = choice->columns[role];
        if (column >= 0)
            run->columns[role] = named ? counterpart_in_run(table, column, other->run)
                                       : counterpart_beside(table, column, distance, shared);
    }
    const int abscissa = run->columns[STN_ABSCISSA];
    return abscissa >= 0 && abscissa != ordinate && candidate != choice->columns[STN_ABSCISSA] &&
           table->columns[abscissa].count > 0;
}

void stn_runs_find(const StnTable *table, const StnColumnChoice *choice, StnTableRuns *runs) {
    const int ordinate = choice->columns[STN_ORDINATE];
    runs->count = 0;
    for (int i = 0; i < table->column_count; i++) {
        if (i == ordinate) {
            runs->chosen = runs->count;
            runs->columns[runs->count++] = *choice;
        } else {
            runs->count += correspond(table, choice, i, &runs->columns[runs->count]);
        }
    }
}

bool stn_fit_request_add(StnFitRequest *request, const StnTable *table, const StnColumnChoice *choice,
                         const char *shown_name, GError **error) {
    StnRecord *record = stn_record_from_table(request->kind, table, choice, shown_name, error);
    if (!record)
        return false;
    request->records[request->record_count++] = record;
    if (request->record_count > 1)
        return true;
    StnTableRuns runs;
    stn_runs_find(table, choice, &runs);
    for (int i = 0; i < runs.count && runs.count > 1; i++) {
        StnRecord *run = i == runs.chosen
                             ? stn_record_ref(record)
                             : stn_record_from_table(request->kind, table, &runs.columns[i], shown_name, NULL);
        if (run)
            request->runs[request->run_count++] = run;
    }
    return true;
}
