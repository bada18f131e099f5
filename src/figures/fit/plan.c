#include "figures/fit/plan.h"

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

static void *keep(StnSheet *self, void *memory) {
    g_ptr_array_add(self->kept, memory);
    return memory;
}

double *stn_sheet_values(StnSheet *self, size_t count) {
    return keep(self, g_new(double, count));
}

StnAxis stn_sheet_axis(StnSheet *self, const char *title, StnScale scale) {
    StnAxis axis = {.unit = scale.text.text[0] != '\0' ? keep(self, g_strdup(scale.text.text)) : NULL,
                    .range = STN_EMPTY_RANGE};
    g_strlcpy(axis.symbol, title, sizeof axis.symbol);
    return axis;
}

StnAxis stn_sheet_column_axis(StnSheet *self, const StnRecordColumn *column, const char *symbol) {
    const StnLabel title =
        column->name[0] != '\0' ? stn_literal(column->name, LONGEST_NAME) : stn_label("$%s$", symbol);
    return stn_sheet_axis(self, title.text, stn_scale_of_file(column));
}

StnSheetPlot *stn_sheet_add_plot(StnSheet *self, double weight, StnAxis x, StnAxis y) {
    g_assert(self->plot_count < STN_MAX_SHEET_PLOTS);
    self->plots[self->plot_count] = (StnSheetPlot){.x = x, .y = y, .weight = weight};
    return &self->plots[self->plot_count++];
}

StnSheetPlot *stn_sheet_add_span_plot(StnSheet *self, double weight, const StnFitKind *kind, const StnRecord *record) {
    const StnRecordColumn *along = &record->columns[kind->span_role];
    const StnAxis x = along->values ? stn_sheet_column_axis(self, along, kind->roles[kind->span_role].symbol)
                                    : stn_sheet_axis(self, _("Row"), stn_scale_si(NULL));
    const StnAxis y = stn_sheet_column_axis(self, &record->columns[STN_ORDINATE], kind->roles[STN_ORDINATE].symbol);
    StnSheetPlot *plot = stn_sheet_add_plot(self, weight, x, y);
    plot->along_span = true;
    return plot;
}

StnSheetPlot *stn_sheet_add_residual_plot(StnSheet *self, const StnRecord *record) {
    const StnAxis y = stn_sheet_axis(self, _("Residual"), stn_scale_of_file(&record->columns[STN_ORDINATE]));
    StnSheetPlot *plot = stn_sheet_add_plot(self, 1.2, self->plots[self->plot_count - 1].x, y);
    plot->below = plot->along_span = true;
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
        stn_legend_add(&self->legend, label, stn_marks_are_dots(&marks) ? STN_KEY_DOT : STN_KEY_LINE, marks.pen);
}
