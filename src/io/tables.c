#include "io/tables.h"

#include "core/batch.h"
#include "io/numbers.h"

enum { ROWS_BETWEEN_REPORTS = 64 * STN_BATCH_SIZE };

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
static void write_row(FILE *stream, const StnLab *lab, const StnBatch *batch, size_t row, const char *event) {
    fputs(stn_number_text(batch->times[row]).text, stream);
    if (event)
        fprintf(stream, ",%s", event);
    for (int i = 0; i < lab->series_count; i++) {
        fputc(',', stream);
        fputs(stn_number_text(batch->series[i][row]).text, stream);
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
    StnBatch batch;
    for (size_t first = 0; goes_on(stream, self, first, self->samples); first += STN_BATCH_SIZE) {
        batch.count = MIN(self->samples - first, STN_BATCH_SIZE);
        for (size_t i = first; i < first + batch.count; i++)
            batch.times[i - first] = i + 1 == self->samples ? end : start + (end - start) * (double)i / intervals;
        stn_batch_locate_and_sample(&batch, self->run, STN_ALL);
        for (size_t i = 0; i < batch.count; i++)
            write_row(stream, self->run->model.lab, &batch, i, NULL);
    }
}

void stn_table_write_events(FILE *stream, const void *table) {
    const StnRun *run = ((const StnRunTable *)table)->run;
    const StnLab *lab = run->model.lab;
    write_header(stream, lab, "t,event");
    StnBatch batch;
    for (size_t first = 0; goes_on(stream, table, first, run->event_count); first += STN_BATCH_SIZE) {
        const StnEvent *events = run->events + first;
        batch.count = MIN(run->event_count - first, STN_BATCH_SIZE);
        for (size_t i = 0; i < batch.count; i++)
            batch.times[i] = events[i].time;
        stn_batch_locate_and_sample(&batch, run, STN_ALL);
        for (size_t i = 0; i < batch.count; i++)
            write_row(stream, lab, &batch, i, lab->events[events[i].kind].name);
    }
}
