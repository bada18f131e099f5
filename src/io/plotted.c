#include "io/plotted.h"

#include "core/batch.h"
#include "figures/figures.h"
#include "io/errors.h"
#include "io/numbers.h"
#include "io/sweeps.h"
#include "plot/text/mathtext.h"
#include "study/map/data.h"

enum { LEAST_INTERVALS = 1000, MOST_INTERVALS = 100000, INTERVALS_A_PERIOD = 50 };

typedef struct {
    GString *csv;
    StnSet series;
    StnRange time; /* of no width for the whole */
    bool labelled;
} Table;

void stn_csv_append_text(GString *csv, const char *text) {
    g_autoptr(GString) field = g_string_new(text);
    g_string_replace(field, "\"", "\"\"", 0);
    const bool like_formula = text[0] != '\0' && strchr("=+-@\t\r", text[0]);
    g_string_append_printf(csv, "\"%s%s\"", like_formula ? "'" : "", field->str);
}

/* Empties the batch. */
static void append_rows(const Table *self, const StnRun *run, StnBatch *batch, const char *label) {
    stn_batch_locate_and_sample(batch, run, self->series);
    for (size_t row = 0; row < batch->count; row++) {
        g_string_append(self->csv, stn_number_text(batch->times[row]).text);
        for (int i = 0; i < run->model.lab->series_count; i++)
            if (stn_set_has(self->series, i))
                g_string_append_printf(self->csv, ",%s", stn_number_text(batch->series[i][row]).text);
        if (self->labelled) {
            g_string_append_c(self->csv, ',');
            stn_csv_append_text(self->csv, label);
        }
        g_string_append_c(self->csv, '\n');
    }
    batch->count = 0;
}

/* At even times, and at the events between them, where the curves have their corners. */
static void append_run(const Table *self, const StnRun *run, const char *mathtext) {
    StnRange span = {stn_run_start_time(run), run->end_time};
    if (stn_is_zoomed(self->time))
        span = (StnRange){fmax(span.min, self->time.min), fmin(span.max, self->time.max)};
    if (span.max < span.min)
        return;
    g_autofree char *label = stn_mathtext_to_plain(mathtext);
    const double wanted = ceil(INTERVALS_A_PERIOD * stn_range_span(span) / run->period);
    const int intervals = (int)fmin(fmax(wanted, LEAST_INTERVALS), MOST_INTERVALS);
    size_t event = run->event_count <= MOST_INTERVALS ? 0 : run->event_count;
    double last = -HUGE_VAL;
    StnBatch batch;
    batch.count = 0;
    for (int i = 0; i <= intervals;) {
        const double even = i == intervals ? span.max : span.min + stn_range_span(span) * i / intervals;
        const bool at_event = event < run->event_count && run->events[event].time < even;
        const double t = at_event ? run->events[event++].time : even;
        i += !at_event;
        if (t > last && t >= span.min)
            batch.times[batch.count++] = t;
        if (batch.count == STN_BATCH_SIZE || i > intervals)
            append_rows(self, run, &batch, label);
        last = t;
    }
}

static bool is_drawn(const StnCompanion *companion) {
    return companion->overlaid && companion->run;
}

static GBytes *list_curve(const StnScene *scene, const StnStudy *study, GError **error) {
    const StnLabFigure *figure = stn_figure_of(scene->model.lab);
    const StnListing *listing = NULL;
    for (int i = 0; i < figure->plot_count && !listing; i++)
        listing = stn_set_has(stn_view_visible_plots(&scene->view), i) ? figure->plots[i].listing : NULL;
    StnPoint points[STN_MAX_LISTED];
    const size_t count = listing ? listing->list(study, fmin(scene->view.cursor, study->run->end_time), points) : 0;
    if (count == 0) {
        stn_error_input(error, _("These plots have no data to put in a table; choose another plot."));
        return NULL;
    }
    GString *csv = g_string_new(NULL);
    g_string_printf(csv, "%s,%s\n", listing->x, listing->y);
    for (size_t i = 0; i < count; i++)
        if (stn_point_is_finite(points[i]))
            g_string_append_printf(csv, "%s,%s\n", stn_number_text(points[i].x).text,
                                   stn_number_text(points[i].y).text);
    return g_string_free_to_bytes(csv);
}

static GBytes *list_map(const StnMapData *found, GError **error) {
    char *text = NULL;
    size_t size = 0;
    FILE *stream = open_memstream(&text, &size);
    if (stream) {
        stn_sweep_write_table(stream, &(StnSweepTable){.sweep = found->sweep});
        const bool written = !ferror(stream);
        if (fclose(stream) == 0 && written)
            return g_bytes_new_with_free_func(text, size, free, text);
    }
    free(text);
    stn_error_from_status(error, STN_OUT_OF_MEMORY);
    return NULL;
}

GBytes *stn_plotted_to_csv(const StnScene *scene, const StnStudy *study, GError **error) {
    if (stn_view_shows_map(&scene->view))
        return list_map(study->map_data, error);
    const StnLab *lab = scene->model.lab;
    const StnLabFigure *figure = stn_figure_of(lab);
    Table table = {.time = scene->view.time};
    for (int i = 0; i < figure->plot_count; i++)
        table.series |= stn_set_has(stn_view_visible_plots(&scene->view), i) ? figure->plots[i].reads : 0;
    if (table.series == 0)
        return list_curve(scene, study, error);
    for (int i = 0; i < study->companion_count; i++)
        table.labelled = table.labelled || is_drawn(&study->companions[i]);

    table.csv = g_string_new("t");
    for (int i = 0; i < lab->series_count; i++)
        if (stn_set_has(table.series, i))
            g_string_append_printf(table.csv, ",%s", lab->series[i].name);
    g_string_append(table.csv, table.labelled ? ",run\n" : "\n");
    append_run(&table, study->run, study->label.text[0] != '\0' ? study->label.text : "main");
    for (int i = 0; i < study->companion_count; i++)
        if (is_drawn(&study->companions[i]))
            append_run(&table, study->companions[i].run, study->companions[i].label.text);
    return g_string_free_to_bytes(table.csv);
}
