/* Friction against load: the slope of a straight line is the coefficient. */
#include "study/fit/kinds/registry.h"
#include "study/fit/plan.h"

#define CHANCE 0.005 /* that an intercept of 0 is taken for another */

enum {
    FEWEST_ROWS = 3,
    MOST_TYPED_ROWS = 200,
    MOST_FREEDOM = 1000 /* beyond which Student's distribution hardly changes */
};
enum { PROPORTIONAL, OFFSET, UNCLEAR };

static const StnWord verdicts[] = {
    [PROPORTIONAL] = {"proportional", N_("Friction in proportion to the load")},
    [OFFSET] = {"offset", N_("The line misses the origin")},
    [UNCLEAR] = {"unclear", N_("Unclear")},
};

/* In the file's units, with both forces above 0. */
typedef struct {
    StnRows rows;
    StnLineFit line;
} Line;

static int rate_load(const StnColumnTraits *column) {
    return stn_rate_load(column) + 2 * stn_traits_say(column, STN_MEANS_MASS) -
           2 * stn_traits_say(column, STN_MEANS_PULLING) - 4 * stn_traits_say(column, STN_MEANS_RUN) -
           20 * (column->spread == 0);
}

static int rate_friction(const StnColumnTraits *column) {
    return stn_rate_friction(column) + 2 * stn_traits_say(column, STN_MEANS_PULLING) -
           2 * stn_traits_say(column, STN_MEANS_MASS) - 8 * stn_traits_say(column, STN_MEANS_COEFFICIENT) -
           20 * (column->spread == 0) - 6 * (column->counting && !stn_traits_are_force(column));
}

/* A few rows, in which one force grows with another. */
static int rate_table(const StnColumnTraits *load, const StnColumnTraits *friction) {
    const bool named =
        stn_traits_are_force(load) && (stn_traits_are_force(friction) || stn_traits_say(friction, STN_MEANS_RUN));
    if (!named || load->rows > MOST_TYPED_ROWS)
        return 0;
    g_auto(StnRows) rows = stn_rows_of_traits(load, friction);
    const StnLineFit line = rows.count >= 2 ? stn_fit_line(stn_rows_samples(&rows)) : (StnLineFit){.rms = NAN};
    return line.rms < 0.6 * friction->spread ? 9 : 2;
}

static const StnRole roles[] = {
    [STN_ABSCISSA] = {"load", N_("Normal load or mass"), "N", .symbol = "N", .never = STN_OF_MOTION, .rate = rate_load},
    [STN_ORDINATE] = {"force", N_("Friction force"), "N", .symbol = "F", .never = STN_OF_MOTION, .rate = rate_friction},
};

/* A sensor may count either force downwards. */
static void make_positive(double *values, size_t count) {
    if (values[0] + values[count / 2] + values[count - 1] < 0)
        for (size_t i = 0; i < count; i++)
            values[i] = -values[i];
}

static bool differs_from_zero(StnEstimate estimate, double size, size_t rows) {
    return stn_student_tail(estimate.value / hypot(estimate.uncertainty, 1e-9 * size), MIN(rows - 2, MOST_FREEDOM)) <
           CHANCE;
}

static StnEstimate slope_through_origin(StnSamples samples) {
    double xx = 0, xy = 0, squares = 0;
    for (size_t i = 0; i < samples.count; i++) {
        xx += samples.x[i] * samples.x[i];
        xy += samples.x[i] * samples.y[i];
    }
    for (size_t i = 0; i < samples.count; i++)
        squares += pow(samples.y[i] - xy / xx * samples.x[i], 2);
    return (StnEstimate){xy / xx, sqrt(squares / ((double)samples.count - 1) / xx)};
}

static void write_headline(StnHeadline *headline, int verdict) {
    headline->title = stn_label("%s", _(verdicts[verdict].label));
    if (verdict == PROPORTIONAL)
        stn_headline_add(headline, _("the intercept differs from 0 by no more than chance allows"));
    else if (verdict == OFFSET)
        stn_headline_add(headline, _("check the sensor’s zero, and whether the load includes the block’s own weight"));
    else
        stn_headline_add(headline, _("the force does not clearly grow with the load"));
}

static StnStatus analyse(StnAnalysis *analysis, const StnMonitor *monitor) {
    Line *self = analysis->fit = g_new0(Line, 1);
    const StnRecord *record = analysis->request.records[0];
    if (!stn_rows_select(&self->rows, analysis, record, FEWEST_ROWS))
        return STN_INVALID;
    const StnSamples samples = stn_rows_samples(&self->rows);
    make_positive(self->rows.values[STN_ABSCISSA], samples.count);
    make_positive(self->rows.values[STN_ORDINATE], samples.count);
    const StnLineFit line = self->line = stn_fit_line(samples);
    const StnExtent loads = stn_extent(samples.x, samples.count);
    if (loads.min == loads.max)
        return stn_analysis_refuse(analysis,
                                   _("Every row has the same load; a line needs at least two different ones."));
    if (!isfinite(line.slope.value + line.rms))
        return stn_analysis_refuse(analysis, _("These numbers are too large or too small to fit."));

    const bool grows = line.slope.value > 3 * line.slope.uncertainty;
    const int verdict = !grows                                                                           ? UNCLEAR
                        : differs_from_zero(line.intercept, line.slope.value * loads.max, samples.count) ? OFFSET
                                                                                                         : PROPORTIONAL;
    if (!grows)
        stn_analysis_warn(analysis, _("The force does not clearly grow with the load, so there is no coefficient; "
                                      "check the columns, or use a wider range of loads."));
    const StnScale ratio = {.factor =
                                grows ? stn_analysis_force_ratio(analysis, STN_ORDINATE, STN_ABSCISSA, line.slope.value)
                                      : (double)NAN};
    const StnScale force = stn_scale_of(&record->columns[STN_ORDINATE]);
    stn_analysis_add(analysis, "mu", N_("Friction coefficient"), "μ", line.slope, ratio);
    stn_analysis_add(analysis, "intercept", N_("Intercept"), "F_0", line.intercept, force);
    stn_analysis_add(analysis, "mu_through_origin", N_("Slope of a line through the origin"), NULL,
                     slope_through_origin(samples), ratio)
        ->minor |= verdict != PROPORTIONAL;
    stn_analysis_add(analysis, "rms", N_("Residual"), NULL, stn_exactly(line.rms), force);
    stn_analysis_add_verdict(analysis, &verdicts[verdict]);
    write_headline(&analysis->headline, verdict);
    return STN_OK;
}

static void free_fit(void *fit) {
    stn_rows_clear(&((Line *)fit)->rows);
    g_free(fit);
}

static double force_at(const Line *self, double load) {
    return self->line.intercept.value + self->line.slope.value * load;
}

static void list(const StnAnalysis *analysis, StnRowTaker take_row, void *data) {
    const Line *self = analysis->fit;
    const StnSamples samples = stn_rows_samples(&self->rows);
    for (size_t i = 0; i < samples.count; i++)
        take_row(data, (const double[]){samples.x[i], samples.y[i], force_at(self, samples.x[i])}, 3);
}

/* The line is drawn back to no load, where its intercept shows. */
static void plan_sheet(const StnAnalysis *analysis, StnSheet *sheet) {
    const Line *self = analysis->fit;
    const StnRecord *record = analysis->request.records[0];
    const StnSamples samples = stn_rows_samples(&self->rows);
    const double last = 1.05 * stn_extent(samples.x, samples.count).max;
    const StnMarks line =
        stn_sheet_line(sheet, (StnPoint){0, force_at(self, 0)}, (StnPoint){last, force_at(self, last)}, STN_FIT_PEN);
    StnSheetPlot *plot = stn_sheet_add_span_plot(sheet, 2.5, analysis->request.kind, record);
    stn_sheet_plot_add(plot, line, _("Straight line"));
    stn_sheet_plot_hold(plot, line);
    stn_sheet_plot_add(plot, (StnMarks){samples.x, samples.y, samples.count, STN_MARKS_RESULTS, STN_DATA_PEN},
                       _("Measured"));
    plot->y.range = stn_range_with(plot->y.range, 0);

    double *fitted = stn_sheet_values(sheet, samples.count);
    for (size_t i = 0; i < samples.count; i++)
        fitted[i] = force_at(self, samples.x[i]);
    stn_sheet_plot_add(stn_sheet_add_residual_plot(sheet, record), stn_sheet_residuals(sheet, samples, fitted), NULL);
}

const StnFitKind stn_line_kind = {
    .name = "line",
    .title = N_("Friction against load"),
    .summary = N_("The coefficient, as the slope of friction against the normal load"),
    .roles = roles,
    .role_count = STN_COUNT(roles),
    .span_role = STN_ABSCISSA,
    .averaged = (const char *const[]){"mu", NULL},
    .rate = rate_table,
    .analyse = analyse,
    .free_fit = free_fit,
    .plan_sheet = plan_sheet,
    .list = list,
    .listed = "line",
};
