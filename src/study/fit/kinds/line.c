/* Friction against load: the slope of a straight line is the coefficient. */
#include "study/fit/kinds/line.h"

#include "study/fit/kinds/registry.h"
#include "study/fit/plan.h"

#define CHANCE 0.005       /* that an intercept of 0 is taken for another */
#define OTHER_SURFACE 0.15 /* of a slope: two series that differ by more are not repeats */

enum {
    FEWEST_ROWS = 3,
    MOST_TYPED_ROWS = 200,
    MOST_FREEDOM = 1000 /* beyond which Student's distribution hardly changes */
};
enum { MASS };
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

static bool counts_blocks(const char *unit, StnSet meanings) {
    return unit[0] == '\0' && stn_set_has(meanings, STN_MEANS_BLOCKS);
}

/* A number of blocks comes after a load or a mass, and before any other force. */
static int rate_load(const StnColumnTraits *column) {
    if (counts_blocks(column->unit, column->meanings) && column->spread > 0)
        return 5;
    return stn_rate_load(column) + stn_traits_say(column, STN_MEANS_MAGNITUDE) +
           2 * stn_traits_say(column, STN_MEANS_MASS) - 2 * stn_traits_say(column, STN_MEANS_PULLING) -
           4 * stn_traits_say(column, STN_MEANS_RUN) - 20 * (column->spread == 0);
}

static int rate_friction(const StnColumnTraits *column) {
    return stn_rate_friction(column) + 2 * stn_traits_say(column, STN_MEANS_PULLING) -
           2 * stn_traits_say(column, STN_MEANS_MASS) - 8 * stn_traits_say(column, STN_MEANS_COEFFICIENT) -
           20 * (column->spread == 0) - 6 * (column->counting && !stn_traits_are_force(column));
}

/* Whether it is the same load as a weight, or in another unit: g or 1 times a power of ten, to within rounding. */
static bool repeats_load(const StnColumnTraits *column, const StnColumnTraits *load) {
    if (stn_traits_say(column, STN_MEANS_FRICTION) || stn_traits_say(column, STN_MEANS_PULLING) ||
        load->rows > MOST_TYPED_ROWS)
        return false;
    g_auto(StnRows) rows = stn_rows_of_traits(load, column);
    if (rows.count < 2)
        return false;
    const StnLineFit line = stn_fit_line(stn_rows_samples(&rows));
    const double power = log10(line.slope.value);
    return fabs(power - round(power)) < log10(1.04) && line.rms < 0.02 * column->spread &&
           (stn_traits_say(column, STN_MEANS_LOAD) || stn_traits_say(column, STN_MEANS_MASS) ||
            line.rms < 0.002 * column->spread);
}

/* A few rows, in which one force grows with another. */
static int rate_table(const StnColumnTraits *load, const StnColumnTraits *friction) {
    const bool named = (stn_traits_are_force(load) || counts_blocks(load->unit, load->meanings)) &&
                       (stn_traits_are_force(friction) || stn_traits_say(friction, STN_MEANS_RUN));
    if (!named || load->rows > MOST_TYPED_ROWS)
        return 0;
    g_auto(StnRows) rows = stn_rows_of_traits(load, friction);
    const StnLineFit line = rows.count >= 2 ? stn_fit_line(stn_rows_samples(&rows)) : (StnLineFit){.rms = NAN};
    return line.rms < 0.6 * friction->spread ? 9 : 2;
}

static const StnRole roles[] = {
    [STN_ABSCISSA] = {"load", N_("Normal load or mass"), "N", .symbol = "N", .never = STN_OF_MOTION, .rate = rate_load},
    [STN_ORDINATE] = {"force", N_("Friction force"), "N", .symbol = "F", .never = STN_OF_MOTION, .rate = rate_friction,
                      .repeats = repeats_load},
};

/* clang-format off */
static const StnParam options[] = {
    [MASS] = {
        "mass", N_("Mass of the block"), "m", "kg", N_("Of each one, if the load is a number of blocks"),
        .initial = NAN, .min = 1e-12, .max = 1e9},
};
/* clang-format on */

double stn_line_load_unit(const StnAnalysis *analysis) {
    const StnRecordColumn *load = &analysis->request.records[0]->columns[STN_ABSCISSA];
    const double mass = analysis->request.options[MASS];
    return counts_blocks(load->unit, load->meanings) || (load->unit[0] == '\0' && !isnan(mass)) ? mass * STN_GRAVITY
                                                                                                : stn_newtons(load);
}

/* What turns the slope into the coefficient. */
static double coefficient_factor(StnAnalysis *analysis, double slope) {
    const StnRecordColumn *load = &analysis->request.records[0]->columns[STN_ABSCISSA];
    const double weight = stn_line_load_unit(analysis);
    if (load->unit[0] != '\0' || weight == 1)
        return stn_analysis_force_ratio(analysis, STN_ORDINATE, STN_ABSCISSA, slope);
    if (isnan(weight)) {
        stn_analysis_warn(analysis, _("The friction coefficients need the block’s mass or the normal load."));
        return NAN;
    }
    return stn_analysis_force_ratio(analysis, STN_ORDINATE, -1, slope / weight) / weight;
}

/* The rows from the first on, for as long as the load does not fall. */
static StnSamples series_from(StnSamples samples, size_t first) {
    size_t next = first + 1;
    while (next < samples.count && samples.x[next] >= samples.x[next - 1])
        next++;
    return (StnSamples){samples.x + first, samples.y + first, next - first};
}

/* Series of loads one below the other may be repeats, or different surfaces. This gives the number of rows before the
 * first that has clearly another slope. */
static size_t rows_of_first_surface(StnSamples samples) {
    const StnSamples opening = series_from(samples, 0);
    const StnEstimate own = stn_fit_line(opening).slope;
    size_t first = opening.count;
    while (first < samples.count && opening.count >= FEWEST_ROWS) {
        const StnSamples series = series_from(samples, first);
        const StnEstimate other = stn_fit_line(series).slope;
        const double change = fabs(other.value - own.value);
        if (series.count >= FEWEST_ROWS && change > OTHER_SURFACE * own.value &&
            stn_student_tail(change / hypot(own.uncertainty, other.uncertainty),
                             MIN(opening.count + series.count - 4, MOST_FREEDOM)) < CHANCE)
            return first;
        first += series.count;
    }
    return samples.count;
}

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
    StnSamples samples = stn_rows_samples(&self->rows);
    make_positive(self->rows.values[STN_ABSCISSA], samples.count);
    make_positive(self->rows.values[STN_ORDINATE], samples.count);
    self->rows.count = samples.count <= MOST_TYPED_ROWS ? rows_of_first_surface(samples) : samples.count;
    if (self->rows.count < samples.count)
        stn_analysis_warn(analysis,
                          _("After row %zu the loads start again with another slope, so the later rows are left "
                            "out. Give each surface its own columns."),
                          self->rows.count);
    samples.count = self->rows.count;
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
    const StnScale ratio = {.factor = grows ? coefficient_factor(analysis, line.slope.value) : (double)NAN};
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
    .options = options,
    .option_count = STN_COUNT(options),
    .averaged = (const char *const[]){"mu", NULL},
    .rate = rate_table,
    .analyse = analyse,
    .free_fit = free_fit,
    .plan_sheet = plan_sheet,
    .list = list,
    .listed = "line",
};
