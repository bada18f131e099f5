#include "io/fit/export.h"

#include "figures/fit/sheet.h"
#include "io/errors.h"
#include "io/fit/saved.h"
#include "io/numbers.h"
#include "io/plotted.h"
#include "plot/cairo/target.h"

typedef struct {
    const StnAnalysis *analysis;
    const StnPage *page;
} Subject;

static void append_row(void *csv, const double *row, int count) {
    for (int i = 0; i < count; i++) {
        g_string_append(csv, isfinite(row[i]) ? stn_number_text(row[i]).text : "");
        g_string_append_c(csv, i + 1 < count ? ',' : '\n');
    }
}

/* The first two columns keep the file's names and units. */
static GBytes *to_csv(const void *data, GError **error) {
    const StnAnalysis *analysis = data;
    const StnFitKind *kind = analysis->request.kind;
    GString *csv = g_string_new(NULL);
    for (int role = STN_ABSCISSA; role <= STN_ORDINATE; role++) {
        const StnRecordColumn *column = &analysis->request.records[0]->columns[role];
        const char *name = column->name[0] != '\0' ? column->name : kind->roles[role].name;
        g_autofree char *heading =
            column->unit[0] != '\0' ? g_strdup_printf("%s (%s)", name, column->unit) : g_strdup(name);
        stn_csv_append_text(csv, heading);
        g_string_append_c(csv, ',');
    }
    g_string_append_printf(csv, "%s\n", kind->listed);
    kind->list(analysis, append_row, csv);
    return g_string_free_to_bytes(csv);
}

static double natural_height(const void *analysis, const StnPage *page, StnCanvas *canvas) {
    return stn_sheet_natural_height(analysis, page, canvas);
}

static void draw(const void *data, StnCanvas *canvas, cairo_t *cr) {
    const Subject *subject = data;
    stn_sheet_draw(subject->analysis, subject->page, canvas, stn_cairo_target(cr));
}

bool stn_export_sheet_page(const StnExport *self, const StnAnalysis *analysis, StnCanvas *canvas, StnPage *page,
                           GError **error) {
    if (!stn_export_page(self, natural_height, analysis, canvas, page, error))
        return false;
    return !stn_sheet_draw(analysis, page, canvas, NULL).cramped ||
           stn_error_input(error, _("This size is too small for the fit with readable text; enlarge it."));
}

bool stn_export_takes_analysis(const StnExport *self, GError **error) {
    return !self->format->interactive ||
           stn_error_input(error, _("A fit cannot be saved as a web page; choose PNG, SVG, PDF or CSV."));
}

GBytes *stn_export_analysis(const StnExport *self, const StnAnalysis *analysis, StnCanvas *canvas, GError **error) {
    if (!stn_export_takes_analysis(self, error))
        return NULL;
    if (analysis->refusal) {
        stn_error_input(error, "%s", analysis->refusal);
        return NULL;
    }
    if (self->format->table)
        return stn_export_drawing(self, (StnDrawing){.tabulate = to_csv, .data = analysis}, canvas, error);
    StnPage page;
    if (!stn_export_sheet_page(self, analysis, canvas, &page, error))
        return NULL;
    g_autofree char *saved = stn_saved_fit_text(analysis);
    return stn_export_drawing(
        self, (StnDrawing){.page = &page, .lecture = saved, .draw = draw, .data = &(Subject){analysis, &page}}, canvas,
        error);
}
