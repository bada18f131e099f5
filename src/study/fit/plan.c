#include "study/fit/plan.h"

enum { LONGEST_NAME = 30 }; /* bytes */

StnSheet *stn_sheet_new(StnRange span) {
    StnSheet *self = g_new0(StnSheet, 1);
    self->span = span;
    self->kept = g_ptr_array_new_with_free_func(g_free);
    return self;
}

void stn_sheet_free(StnSheet *self) {
    g_ptr_array_unref(self->kept);
    g_free(self);
}

double *stn_sheet_values(StnSheet *self, size_t count) {
    double *values = g_new(double, count);
    g_ptr_array_add(self->kept, values);
    return values;
}

StnMarks stn_sheet_data_near(StnSheet *self, const StnRecord *record, StnRange range, double share) {
    const double *x = record->columns[STN_ABSCISSA].values, *y = record->columns[STN_ORDINATE].values;
    const StnRange shown = stn_range_about(stn_range_centre(range), (0.5 + share) * stn_range_span(range));
    double *near_x = stn_sheet_values(self, record->count), *near_y = stn_sheet_values(self, record->count);
    size_t count = 0;
    for (size_t i = 0; i < record->count; i++) {
        near_x[count] = x[i];
        near_y[count] = y[i];
        count += x[i] >= shown.min && x[i] <= shown.max;
    }
    return (StnMarks){near_x, near_y, count, STN_MARKS_DATA, {.ink = STN_INK_DIM, .weight = STN_THIN, .fade = 0.35}};
}

StnMarks stn_sheet_residuals(StnSheet *self, StnSamples samples, const double *fitted) {
    double *residuals = stn_sheet_values(self, samples.count);
    for (size_t i = 0; i < samples.count; i++)
        residuals[i] = samples.y[i] - fitted[i];
    return (StnMarks){
        samples.x, residuals, samples.count, STN_MARKS_RESULTS, {.ink = STN_INK_BLUE, .weight = STN_THIN}};
}

StnMarks stn_sheet_line(StnSheet *self, StnPoint from, StnPoint to, StnPen pen) {
    double *values = stn_sheet_values(self, 4);
    memcpy(values, (const double[]){from.x, to.x, from.y, to.y}, 4 * sizeof *values);
    return (StnMarks){values, values + 2, 2, STN_MARKS_LINE, pen};
}

StnMarks stn_sheet_dot(StnSheet *self, StnPoint point, StnInk ink) {
    StnMarks marks = stn_sheet_line(self, point, point, (StnPen){.ink = ink, .weight = 1});
    marks.count = 1;
    marks.kind = STN_MARKS_RESULTS;
    return marks;
}

StnSheetAxis stn_sheet_axis(const char *title, StnScale scale) {
    return (StnSheetAxis){.title = stn_label("%s", title), .unit = scale.text, .range = STN_EMPTY_RANGE};
}

StnSheetAxis stn_sheet_column_axis(const StnRecordColumn *column, const char *symbol) {
    const StnLabel title =
        column->name[0] != '\0' ? stn_literal(column->name, LONGEST_NAME) : stn_label("$%s$", symbol);
    return stn_sheet_axis(title.text, stn_scale_of_file(column));
}

StnSheetPlot *stn_sheet_add_plot(StnSheet *self, double weight, StnSheetAxis x, StnSheetAxis y) {
    g_assert(self->plot_count < STN_MAX_SHEET_PLOTS);
    self->plots[self->plot_count] = (StnSheetPlot){.x = x, .y = y, .weight = weight};
    return &self->plots[self->plot_count++];
}

StnSheetPlot *stn_sheet_add_span_plot(StnSheet *self, double weight, const StnFitKind *kind, const StnRecord *record) {
    const StnRecordColumn *along = &record->columns[kind->span_role];
    const StnSheetAxis x = along->values ? stn_sheet_column_axis(along, kind->roles[kind->span_role].symbol)
                                         : stn_sheet_axis(_("Row"), stn_scale_si(NULL));
    const StnSheetAxis y = stn_sheet_column_axis(&record->columns[STN_ORDINATE], kind->roles[STN_ORDINATE].symbol);
    StnSheetPlot *plot = stn_sheet_add_plot(self, weight, x, y);
    plot->along_span = true;
    return plot;
}

StnSheetPlot *stn_sheet_add_residual_plot(StnSheet *self, const StnRecord *record) {
    const StnSheetAxis y = stn_sheet_axis(_("Residual"), stn_scale_of_file(&record->columns[STN_ORDINATE]));
    StnSheetPlot *plot = stn_sheet_add_plot(self, 1.2, self->plots[self->plot_count - 1].x, y);
    plot->below = plot->along_span = true;
    plot->y.range = (StnRange){0, 0};
    return plot;
}

void stn_sheet_plot_hold(StnSheetPlot *self, StnMarks marks) {
    const StnExtent x = marks.x ? stn_extent(marks.x, marks.count) : (StnExtent){1, (double)marks.count};
    const StnExtent y = stn_extent(marks.y, marks.count);
    self->x.range = stn_range_union(self->x.range, (StnRange){x.min, x.max});
    self->y.range = stn_range_union(self->y.range, (StnRange){y.min, y.max});
}

void stn_sheet_plot_add(StnSheetPlot *self, StnMarks marks, const char *label) {
    g_assert(self->mark_count < STN_MAX_PLOT_MARKS);
    self->marks[self->mark_count++] = marks;
    if (marks.kind != STN_MARKS_LINE)
        stn_sheet_plot_hold(self, marks);
    if (label)
        stn_sheet_plot_add_key(self, marks, label);
}

void stn_sheet_plot_add_key(StnSheetPlot *self, StnMarks marks, const char *label) {
    g_assert(self->key_count < STN_MAX_PLOT_MARKS);
    self->keys[self->key_count++] = (StnSheetKey){stn_label("%s", label), marks};
}
