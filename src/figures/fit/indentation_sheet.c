/* The load over the depth with Hertz's fit, the pull-off with the curve of JKR, and the residuals below. */
#include "figures/fit/indentation.h"
#include "figures/fit/plan.h"

#define FAINTEST_PULL 3.0 /* times the noise: a weaker one is not drawn */

enum { CURVE_POINTS = 200 };

/* A copy in the file's own signs. */
static StnMarks as_in_file(StnSheet *sheet, StnPoint sense, StnSamples samples, StnMarksKind kind, StnPen pen) {
    double *x = stn_sheet_values(sheet, samples.count), *y = stn_sheet_values(sheet, samples.count);
    for (size_t i = 0; i < samples.count; i++) {
        x[i] = sense.x * samples.x[i];
        y[i] = sense.y * samples.y[i];
    }
    return (StnMarks){x, y, samples.count, kind, pen};
}

static StnMarks hertz_curve(StnSheet *sheet, const StnIndentationAnalysis *self) {
    const StnExtent depths = stn_extent(self->rows.values[STN_ABSCISSA], self->loading);
    const double first = self->hertz.shifted ? depths.min : fmin(depths.min, 0);
    double x[CURVE_POINTS], y[CURVE_POINTS];
    for (int i = 0; i < CURVE_POINTS; i++) {
        x[i] = stn_mix(first, depths.max, i / (CURVE_POINTS - 1.0));
        y[i] = stn_hertz_load(&self->hertz, x[i]);
    }
    return as_in_file(sheet, self->sense, (StnSamples){x, y, CURVE_POINTS}, STN_MARKS_LINE,
                      (StnPen){.ink = STN_INK_BLUE, .weight = 0.85});
}

/* Up to the peak load, where P/P_c = 4s² − 4s with s = a^(3/2). */
static StnMarks adhesive_curve(StnSheet *sheet, const StnIndentationAnalysis *self) {
    const double peak = self->rows.values[STN_ORDINATE][self->loading - 1] - self->hertz.baseline.value;
    const double widest = pow((1 + sqrt(1 + fmax(peak, 0) / self->pull_off)) / 2, 2.0 / 3);
    double x[CURVE_POINTS], y[CURVE_POINTS];
    for (int i = 0; i < CURVE_POINTS; i++)
        stn_jkr_point(&self->hertz, self->pull_off, stn_mix(STN_JKR_LAST_RADIUS, widest, i / (CURVE_POINTS - 1.0)),
                      &x[i], &y[i]);
    return as_in_file(sheet, self->sense, (StnSamples){x, y, CURVE_POINTS}, STN_MARKS_LINE,
                      (StnPen){.ink = STN_INK_GREEN, .weight = 0.7, .dash = STN_DASHED});
}

static void plan_residuals(const StnAnalysis *analysis, StnSheet *sheet) {
    const StnIndentationAnalysis *self = analysis->fit;
    const StnSamples samples = stn_rows_samples(&self->rows);
    g_autofree double *residuals = g_new(double, self->loading);
    for (size_t i = 0; i < self->loading; i++)
        residuals[i] = samples.y[i] - stn_hertz_load(&self->hertz, samples.x[i]);
    stn_sheet_plot_add(stn_sheet_add_residual_plot(sheet, analysis->request.records[0]),
                       as_in_file(sheet, self->sense, (StnSamples){samples.x, residuals, self->loading}, STN_MARKS_DATA,
                                  (StnPen){.ink = STN_INK_BLUE, .weight = STN_THIN}),
                       NULL);
}

void stn_indentation_plan_sheet(const StnAnalysis *analysis, StnSheet *sheet) {
    const StnIndentationAnalysis *self = analysis->fit;
    const StnRecord *record = analysis->request.records[0];
    const StnSamples samples = stn_rows_samples(&self->rows), loading = {samples.x, samples.y, self->loading};
    const StnPen later = {.ink = STN_INK_ORANGE, .weight = STN_THIN, .fade = 0.25};
    StnSheetPlot *plot = stn_sheet_add_span_plot(sheet, 2.5, &stn_indentation_kind, record);
    const StnMarks all = {record->columns[STN_ABSCISSA].values, record->columns[STN_ORDINATE].values, record->count,
                          STN_MARKS_JOINED, later};
    if (record->count > self->loading)
        stn_sheet_plot_add(plot, all, self->retraction.count > 0 ? NULL : _("Other rows"));
    if (self->retraction.count > 0)
        stn_sheet_plot_add(plot,
                           as_in_file(sheet, self->sense, stn_rows_samples(&self->retraction), STN_MARKS_JOINED, later),
                           _("Retraction"));
    StnPen pen = STN_DATA_PEN;
    pen.weight = 1.3;
    pen.fade = 0.35;
    stn_sheet_plot_add(plot, as_in_file(sheet, self->sense, loading, STN_MARKS_RESULTS, pen), _("First loading"));
    const StnMarks hertz = hertz_curve(sheet, self);
    stn_sheet_plot_add(plot, hertz, _("Hertz’s law"));
    stn_sheet_plot_hold(plot, hertz);
    if (self->pull_off > FAINTEST_PULL * stn_noise(loading.y, loading.count)) {
        stn_sheet_plot_add(plot, adhesive_curve(sheet, self), _("JKR with that pull-off"));
        stn_sheet_plot_add(plot,
                           as_in_file(sheet, self->sense, (StnSamples){&self->pull.x, &self->pull.y, 1},
                                      STN_MARKS_RESULTS, (StnPen){.ink = STN_INK_GREEN, .weight = 1}),
                           _("Pull-off"));
    }
    plan_residuals(analysis, sheet);
}
