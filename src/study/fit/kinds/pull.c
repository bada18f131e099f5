#include "study/fit/kinds/pull.h"

#include "study/fit/plan.h"

enum { ROLE_LOAD = STN_ORDINATE + 1 };
enum { MASS, LOAD, ZERO };

static const StnWord verdicts[] = {
    [STN_PULL_STEADY] = {"steady", N_("Steady sliding")},
    [STN_PULL_STICK_SLIP] = {"stick-slip", N_("Stick–slip")},
    [STN_PULL_UNCLEAR] = {"unclear", N_("Unclear")},
};

/* Of two forces that are not named further, the one that changes. */
static int rate_force(const StnColumnTraits *column) {
    return stn_rate_friction(column) + 3 * stn_traits_say(column, STN_MEANS_COEFFICIENT) - 10 * (column->spread == 0);
}

/* A mass that never changes is the block's. */
static int rate_load(const StnColumnTraits *column) {
    const bool mass = column->dimension == STN_DIMENSION_FORCE && stn_traits_say(column, STN_MEANS_MASS) &&
                      !stn_traits_say(column, STN_MEANS_PULLING) && column->spread == 0;
    return MAX(stn_rate_optional_load(column), (int)mass);
}

/* A force along the time. Other columns count only if they look like a pull. */
static int rate_table(const StnColumnTraits *time, const StnColumnTraits *force) {
    const bool named = stn_traits_are_force(force) || stn_traits_say(force, STN_MEANS_COEFFICIENT);
    const bool anonymous = force->dimension == STN_DIMENSION_UNKNOWN && force->meanings == 0;
    if (!(named ? stn_rate_optional_time(time) > 0 || time->counting : anonymous && time->rising))
        return 0;
    g_auto(StnRows) rows = stn_rows_of_traits(time, force);
    StnPullFit fit;
    if (stn_pull_fit(stn_rows_samples(&rows), stn_exactly(NAN), &fit) != STN_OK || fit.verdict == STN_PULL_UNCLEAR)
        return 2 * named;
    if (fit.verdict == STN_PULL_STICK_SLIP)
        return 7;
    const bool lasts = 3 * (fit.slide_last - fit.slide_first) > rows.count;
    const bool even = fit.scatter < 0.15 * fit.kinetic_force.value;
    if (named)
        return (lasts && force->strokes <= 4) ||
                       (even && (fit.static_force.value > 0 || fit.peak_state != STN_PEAK_SEEN))
                   ? 7
                   : 5;
    return 4 * (lasts && even &&
                (force->noisy || fit.peak_state != STN_PEAK_SEEN ||
                 fit.static_force.value > 1.1 * fit.kinetic_force.value));
}

static const StnRole roles[] = {
    [STN_ABSCISSA] = STN_TIME_ROLE,
    [STN_ORDINATE] = {"force", N_("Pulling force"), "N", .symbol = "F", .never = STN_OF_MOTION, .rate = rate_force},
    [ROLE_LOAD] = {"load", N_("Normal load"), "N", .symbol = "N", .never = STN_OF_MOTION, .rate = rate_load},
};

/* clang-format off */
static const StnParam options[] = {
    [MASS] = {
        "mass", N_("Mass of the block"), "m", "kg", N_("On a level table, its weight is the normal load"),
        .initial = NAN, .min = 1e-12, .max = 1e9},
    [LOAD] = {
        "load", N_("Normal load"), "N", "N", N_("In place of the mass, or of a column of the load"),
        .initial = NAN, .min = 1e-12, .max = 1e9, .prefixed = true},
    [ZERO] = {
        "zero", N_("Sensor’s zero"), "F_0", NULL, N_("What it shows with no pull, in the file’s unit; it is read from the record if left empty"),
        .initial = NAN, .min = -1e18, .max = 1e18},
};
/* clang-format on */

/* The mean size of the column of loads over some rows; NaN if there is none, or it is empty there. */
static double mean_load(const StnRows *rows, size_t first, size_t last) {
    double sum = 0, count = 0;
    for (size_t i = first; i <= last && rows->values[ROLE_LOAD]; i++) {
        const double load = fabs(rows->values[ROLE_LOAD][i]);
        sum += isnan(load) ? 0 : load;
        count += !isnan(load);
    }
    return sum > 0 ? sum / count : (double)NAN;
}

/* What turns the static and the kinetic force into coefficients. It also sets the load. */
static StnPoint coefficient_factors(StnAnalysis *analysis, StnPullAnalysis *self) {
    const StnPullFit *fit = &self->fit;
    const StnRecordColumn *columns = analysis->request.records[0]->columns;
    const double *given = analysis->request.options, force = fmax(fit->kinetic_force.value, fit->static_force.value);
    self->load = isnan(given[LOAD]) ? given[MASS] * STN_GRAVITY : given[LOAD];
    if (stn_set_has(columns[STN_ORDINATE].meanings, STN_MEANS_COEFFICIENT) && !columns[STN_ORDINATE].si_unit)
        return (StnPoint){1, 1};
    if (!isnan(self->load)) {
        const double factor = stn_analysis_force_ratio(analysis, STN_ORDINATE, -1, force / self->load) / self->load;
        return (StnPoint){factor, factor};
    }
    const double sliding = mean_load(&self->rows, fit->slide_first, fit->slide_last);
    if (isnan(sliding)) {
        stn_analysis_warn(analysis, _("The friction coefficients need the block’s mass or the normal load."));
        return (StnPoint){NAN, NAN};
    }
    const double factor = stn_analysis_force_ratio(analysis, STN_ORDINATE, ROLE_LOAD, force / sliding);
    const double at_peak = mean_load(&self->rows, fit->peak - MIN(fit->peak, 4), fit->peak);
    self->load = sliding * stn_newtons(&columns[ROLE_LOAD]);
    return (StnPoint){factor / (fit->verdict == STN_PULL_STEADY && at_peak > 0 ? at_peak : sliding), factor / sliding};
}

static void add_results(StnAnalysis *analysis, StnPullAnalysis *self) {
    const StnPullFit *fit = &self->fit;
    const StnScale force = stn_scale_of(&analysis->request.records[0]->columns[STN_ORDINATE]);
    const StnPoint factors = coefficient_factors(analysis, self);
    stn_analysis_add(analysis, "mu_static", N_("Static coefficient"), "μ_s", fit->static_force,
                     (StnScale){.factor = factors.x});
    stn_analysis_add(analysis, "mu_kinetic", N_("Kinetic coefficient"), "μ_k", fit->kinetic_force,
                     (StnScale){.factor = factors.y});
    stn_analysis_add(analysis, "mu", N_("Kinetic coefficient"), "μ_k", fit->kinetic_force,
                     (StnScale){.factor = factors.y})
        ->minor = true;
    stn_analysis_add(analysis, "static_force", N_("Static friction"), "F_s", fit->static_force, force);
    stn_analysis_add(analysis, "kinetic_force", N_("Kinetic friction"), "F_k", fit->kinetic_force, force);
    stn_analysis_add(analysis, "period", N_("Period of stick–slip"), "T", fit->period,
                     (StnScale){stn_label("s"), self->seconds, false});
    stn_analysis_add(analysis, "zero", N_("Sensor’s zero"), "F_0", fit->zero, force)->minor =
        !(fabs(fit->zero.value) > 0.01 * fit->kinetic_force.value);
    stn_analysis_add_verdict(analysis, &verdicts[fit->verdict]);
}

static void explain(StnAnalysis *analysis, const StnPullAnalysis *self) {
    const StnPullFit *fit = &self->fit;
    StnHeadline *headline = &analysis->headline;
    const double *t = self->rows.values[STN_ABSCISSA], ratio = fit->static_force.value / fit->kinetic_force.value;
    headline->title = stn_label("%s", _(verdicts[fit->verdict].label));
    if (fit->verdict == STN_PULL_UNCLEAR) {
        stn_headline_add(headline, _("the force neither settles nor repeats a sawtooth three times"));
        stn_analysis_warn(analysis, _("The force does not settle, so it gives no friction; choose a span in "
                                      "which the block slides, or record for longer."));
    } else if (fit->verdict == STN_PULL_STICK_SLIP) {
        stn_headline_add(headline, ngettext("%zu slip", "%zu slips", fit->slips), fit->slips);
        stn_headline_add(headline, _("the mean peak is %s times the mean force"), stn_format_number(ratio, 3).text);
    } else if (fit->peak_state == STN_PEAK_MISSED) {
        stn_analysis_warn(analysis, _("The rows are too far apart to catch the peak, so there is no static friction. "
                                      "Pull more slowly, or record more rows a second."));
    } else if (fit->peak_state == STN_PEAK_CLIPPED) {
        stn_analysis_warn(analysis, _("The peak is cut off at the end of the sensor’s range, so there is no static "
                                      "friction. Choose a wider range, or a lighter block."));
    } else if (isnan(ratio)) {
        stn_headline_add(headline, _("the block already slides in the first row"));
        stn_analysis_warn(analysis, _("The rows hold no start from rest, so there is no static friction."));
    } else if (ratio == 1) {
        stn_headline_add(headline, _("no peak stands out of the noise"));
    } else {
        stn_headline_add(headline, _("starting takes %s times the force of sliding"), stn_format_number(ratio, 3).text);
    }
    if (fit->verdict != STN_PULL_UNCLEAR && fit->zero_source == STN_ZERO_ASSUMED)
        stn_analysis_warn(analysis, _("The rows hold no rest without a pull, so the sensor’s zero is taken as 0."));
    else if (fit->verdict != STN_PULL_UNCLEAR && fit->zero_source == STN_ZERO_DISTANT)
        stn_analysis_warn(analysis,
                          _("The force starts at %s, which is taken as the sensor’s zero. If the string was already "
                            "taut, give the zero."),
                          stn_format_plain(fit->zero.value, 3, 'g').text);
    if (fit->pulls > 1)
        stn_analysis_warn(
            analysis,
            _("There are %d pulls. These results are of the longest, from %s to %s; choose a span for another."),
            fit->pulls, stn_format_plain(t[fit->first], 6, 'g').text, stn_format_plain(t[fit->last], 6, 'g').text);
}

/* A span may leave out the rest from which the zero is read, so that is taken from the whole record. */
static StnStatus fit_span(const StnAnalysis *analysis, StnSamples samples, StnPullFit *fit) {
    const StnRecord *record = analysis->request.records[0];
    const StnEstimate given = {analysis->request.options[ZERO], 0};
    if (!isnan(given.value) || samples.count == record->count)
        return stn_pull_fit(samples, given, fit);
    g_auto(StnRows) rows = stn_rows_without_strays(record);
    StnPullFit whole;
    if (stn_pull_fit(stn_rows_samples(&rows), given, &whole) != STN_OK || whole.zero_source == STN_ZERO_ASSUMED)
        return stn_pull_fit(samples, given, fit);
    const StnStatus status = stn_pull_fit(samples, whole.zero, fit);
    fit->zero_source = whole.zero_source;
    return status;
}

static StnStatus analyse(StnAnalysis *analysis, const StnMonitor *monitor) {
    StnPullAnalysis *self = analysis->fit = g_new0(StnPullAnalysis, 1);
    const double *given = analysis->request.options;
    if (!isnan(given[MASS] + given[LOAD]))
        return stn_analysis_refuse(analysis, _("Give either the mass or the normal load, not both."));
    if (!stn_rows_select_in_time(&self->rows, analysis, STN_PULL_FEWEST_ROWS))
        return STN_INVALID;
    stn_analysis_drop_strays(analysis, &self->rows);
    const StnSamples samples = stn_rows_samples(&self->rows);
    const StnStatus status = fit_span(analysis, samples, &self->fit);
    if (status == STN_INVALID)
        return stn_analysis_refuse(
            analysis, _("The force never stands out of its noise for long; check the columns and the span."));
    if (status != STN_OK)
        return status;
    const bool timed = self->fit.verdict == STN_PULL_STICK_SLIP;
    self->seconds =
        timed ? stn_analysis_seconds(analysis, samples) : analysis->request.records[0]->columns[STN_ABSCISSA].to_si;
    add_results(analysis, self);
    explain(analysis, self);
    return STN_OK;
}

static void free_fit(void *fit) {
    stn_rows_clear(&((StnPullAnalysis *)fit)->rows);
    g_free(fit);
}

static double as_in_file(const StnPullFit *fit, StnEstimate force) {
    return fit->zero.value + fit->sense * force.value;
}

static void list(const StnAnalysis *analysis, StnRowTaker take_row, void *data) {
    const StnPullAnalysis *self = analysis->fit;
    const StnPullFit *fit = &self->fit;
    const StnSamples samples = stn_rows_samples(&self->rows);
    for (size_t i = 0; i < samples.count; i++) {
        const bool slides = i >= fit->slide_first && i <= fit->slide_last;
        const double row[] = {samples.x[i], samples.y[i],
                              i == fit->peak ? as_in_file(fit, fit->static_force) : (double)NAN,
                              slides ? as_in_file(fit, fit->kinetic_force) : (double)NAN};
        take_row(data, row, (int)STN_COUNT(row));
    }
}

/* The force with its two levels, and below it the difference from the mean while sliding. */
static void plan_sheet(const StnAnalysis *analysis, StnSheet *sheet) {
    const StnPullAnalysis *self = analysis->fit;
    const StnPullFit *fit = &self->fit;
    const StnRecord *record = analysis->request.records[0];
    const StnSamples samples = stn_rows_samples(&self->rows);
    const double *t = samples.x, peak = as_in_file(fit, fit->static_force), mean = as_in_file(fit, fit->kinetic_force);
    StnSheetPlot *plot = stn_sheet_add_span_plot(sheet, 2.5, &stn_pull_kind, record);
    StnMarks data = stn_sheet_data_near(sheet, record, (StnRange){t[0], t[samples.count - 1]}, 0.3);
    data.kind = STN_MARKS_JOINED;
    data.pen = (StnPen){.ink = STN_INK_DIM, .weight = 0.6};
    stn_sheet_plot_add(plot, data, _("Measured"));
    const StnPen static_pen = {.ink = STN_INK_ORANGE, .weight = 0.85, .dash = STN_DASHED};
    if (fit->verdict == STN_PULL_STICK_SLIP)
        stn_sheet_plot_add(
            plot,
            stn_sheet_line(sheet, (StnPoint){t[fit->peak], peak}, (StnPoint){t[fit->slide_last], peak}, static_pen),
            _("Mean peak"));
    else if (!isnan(peak))
        stn_sheet_plot_add(plot, stn_sheet_dot(sheet, (StnPoint){t[fit->peak], peak}, STN_INK_ORANGE),
                           _("Static friction"));
    if (isnan(mean))
        return;
    stn_sheet_plot_add(
        plot,
        stn_sheet_line(sheet, (StnPoint){t[fit->slide_first], mean}, (StnPoint){t[fit->slide_last], mean}, STN_FIT_PEN),
        _("Kinetic friction"));

    const StnSamples sliding = {t + fit->slide_first, samples.y + fit->slide_first,
                                fit->slide_last - fit->slide_first + 1};
    double *means = stn_sheet_values(sheet, sliding.count);
    for (size_t i = 0; i < sliding.count; i++)
        means[i] = mean;
    StnMarks residuals = stn_sheet_residuals(sheet, sliding, means);
    residuals.kind = STN_MARKS_JOINED;
    stn_sheet_plot_add(stn_sheet_add_residual_plot(sheet, record), residuals, NULL);
}

const StnFitKind stn_pull_kind = {
    .name = "pull",
    .title = N_("Pull"),
    .summary = N_("Static and kinetic friction, from the force that drags a block"),
    .roles = roles,
    .role_count = STN_COUNT(roles),
    .span_role = STN_ABSCISSA,
    .options = options,
    .option_count = STN_COUNT(options),
    .averaged = (const char *const[]){"mu_kinetic", "mu_static", "mu", "kinetic_force", "static_force", NULL},
    .rate = rate_table,
    .analyse = analyse,
    .free_fit = free_fit,
    .plan_sheet = plan_sheet,
    .list = list,
    .listed = "static,kinetic",
};
