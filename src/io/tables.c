#include "io/tables.h"

#include "io/numbers.h"

enum { ROWS_BETWEEN_REPORTS = 4096 };

StnLabel stn_result_text(const StnRun *run, int row) {
    const StnResult result = run->results[row];
    const StnWord *words = run->model.lab->results[row].words;
    if (!result.exists)
        return stn_label("none");
    return stn_label("%s", words ? words[(int)result.value].name : stn_number_text(result.value).text);
}

void stn_table_write_results(FILE *stream, const void *table) {
    const StnRun *run = ((const StnRunTable *)table)->run;
    for (int i = 0; i < run->model.lab->result_count; i++)
        fprintf(stream, "%s=%s\n", run->model.lab->results[i].name, stn_result_text(run, i).text);
}

static void write_header(FILE *stream, const StnLab *lab, const char *first_columns) {
    fputs(first_columns, stream);
    for (int i = 0; i < lab->series_count; i++)
        fprintf(stream, ",%s", lab->series[i].name);
    fputc('\n', stream);
}

/* `event` may be NULL. */
static void write_row(FILE *stream, const StnRun *run, double t, const char *event) {
    double series[STN_MAX_SERIES];
    stn_run_sample(run, t, STN_ALL, series);
    fputs(stn_number_text(t).text, stream);
    if (event)
        fprintf(stream, ",%s", event);
    for (int i = 0; i < run->model.lab->series_count; i++) {
        fputc(',', stream);
        fputs(stn_number_text(series[i]).text, stream);
    }
    fputc('\n', stream);
}

static bool goes_on(FILE *stream, const StnRunTable *table, size_t row, size_t rows) {
    if (table->progress && row % ROWS_BETWEEN_REPORTS == 0 && row < rows)
        table->progress((double)row / (double)rows);
    return row < rows && !ferror(stream);
}

void stn_table_write_series(FILE *stream, const void *table) {
    const StnRunTable *self = table;
    const double start = stn_run_start_time(self->run), end = self->run->end_time,
                 intervals = (double)(self->samples - 1);
    write_header(stream, self->run->model.lab, "t");
    for (size_t i = 0; goes_on(stream, self, i, self->samples); i++)
        write_row(stream, self->run, i + 1 == self->samples ? end : start + (end - start) * (double)i / intervals,
                  NULL);
}

void stn_table_write_events(FILE *stream, const void *table) {
    const StnRun *run = ((const StnRunTable *)table)->run;
    write_header(stream, run->model.lab, "t,event");
    for (size_t i = 0; goes_on(stream, table, i, run->event_count); i++)
        write_row(stream, run, run->events[i].time, run->model.lab->events[run->events[i].kind].name);
}
