#include "study/fit/kinds/indentation.h"

#include "study/fit/plan.h"

#include "core/labs/contact/contact.h"

#define HERTZ_EXPONENT 1.5
#define EXPONENT_SLACK 0.15 /* beside three times its uncertainty */
#define MOST_MISFIT 0.1     /* rms, over the peak load */

#define FAINTEST_PULL 5.0 /* times the noise: a weaker one is no pull-off */

enum { FEWEST_ROWS = 2 };

static int rate_depth(const StnColumnTraits *column) {
    return stn_rate_length(column) + stn_traits_say(column, STN_MEANS_DEPTH) + stn_traits_say(column, STN_MEANS_LOAD) -
           stn_traits_say(column, STN_MEANS_FRICTION);
}

static int rate_back_depth(const StnColumnTraits *column) {
    return stn_traits_say(column, STN_MEANS_RETRACTION) ? rate_depth(column) : 0;
}

static int rate_back_load(const StnColumnTraits *column) {
    return stn_traits_say(column, STN_MEANS_RETRACTION) && column->dimension != STN_DIMENSION_LENGTH
               ? stn_rate_load(column)
               : 0;
}

/* A force that goes on growing with a length which goes in and out once. That of a pull levels off. */
static int rate_table(const StnColumnTraits *depth, const StnColumnTraits *load) {
    if (depth->dimension != STN_DIMENSION_LENGTH || load->dimension != STN_DIMENSION_FORCE || depth->strokes > 2)
        return 0;
    g_auto(StnRows) rows = stn_rows_of_traits(depth, load);
    const double *x = rows.values[STN_ABSCISSA], *y = rows.values[STN_ORDINATE];
    size_t deepest = 0, halfway = 0;
    for (size_t i = 0; i < rows.count; i++)
        deepest = fabs(x[i] - x[0]) > fabs(x[deepest] - x[0]) ? i : deepest;
    while (halfway < deepest && fabs(x[halfway] - x[0]) < fabs(x[deepest] - x[0]) / 2)
        halfway++;
    const StnExtent loads = stn_extent(y, rows.count);
    const bool grows = deepest > 0 && fabs(y[halfway] - y[0]) < 0.6 * fabs(y[deepest] - y[0]) &&
                       fabs(y[deepest] - y[0]) > (loads.max - loads.min) / 3 && load->strokes <= 3;
    return grows ? 8 : 2;
}

static const StnRole roles[] = {
    [STN_ABSCISSA] = {"depth", N_("Depth"), "m", .symbol = "d", .never = STN_NO_DISPLACEMENT, .rate = rate_depth},
    [STN_ORDINATE] = {"load", N_("Normal load"), "N", .symbol = "P", .never = STN_OF_MOTION, .rate = stn_rate_load},
    [STN_INDENT_ROLE_TIME] = {"time", N_("Time"), "s", .symbol = "t", .rate = stn_rate_optional_time},
    [STN_INDENT_ROLE_BACK_DEPTH] = {"retraction-depth", N_("Depth on retraction"), "m", .apart = true, .symbol = "d",
                                    .rate = rate_back_depth},
    [STN_INDENT_ROLE_BACK_LOAD] = {"retraction-load", N_("Load on retraction"), "N", .apart = true, .symbol = "P",
                                   .rate = rate_back_load},
};

static const StnWord origins[] = {
    [STN_ORIGIN_AUTO] = {"auto", N_("Fitted if need be")},
    [STN_ORIGIN_FILE] = {"file", N_("As in the file")},
    [STN_ORIGIN_FITTED] = {"fitted", N_("Fitted")},
    {NULL, NULL},
};

/* clang-format off */
static const StnParam options[] = {
    [STN_INDENT_RADIUS] = STN_RADIUS_OPTION,
    [STN_INDENT_POISSON] = STN_POISSON_OPTION,
    [STN_INDENT_CANTILEVER] = {
        "cantilever", N_("Cantilever’s stiffness"), "k", "N m^{-1}", N_("If the depth is a scanner’s travel, the bending is taken off it"),
        .initial = NAN, .min = 1e-6, .max = 1e15},
    [STN_INDENT_ORIGIN] = {
        "origin", N_("Zeros of depth and load"), NULL, NULL, N_("Whether the contact point and the baseline are fitted"),
        STN_CHOICE, .initial = STN_ORIGIN_AUTO, .choices = origins},
    [STN_INDENT_PERIOD] = {
        "period", N_("Load period"), "T", "s", N_("Of a load that fluctuates; it gives the lag and the drift"),
        .initial = NAN, .min = 1e-12, .max = 1e12},
    [STN_INDENT_PERIODS_FROM] = {
        "periods_from", N_("Periods from"), "t_1", NULL, N_("When the first period begins, in the unit of the times"),
        .initial = NAN, .min = -1e18, .max = 1e18},
};
/* clang-format on */

/* The surface lies towards the row that is farthest from the first. */
static StnPoint find_sense(StnSamples samples) {
    size_t deepest = 0;
    for (size_t i = 0; i < samples.count; i++)
        deepest = fabs(samples.x[i] - samples.x[0]) > fabs(samples.x[deepest] - samples.x[0]) ? i : deepest;
    return (StnPoint){samples.x[deepest] < samples.x[0] ? -1 : 1, samples.y[deepest] < samples.y[0] ? -1 : 1};
}

static void turn(StnRows *rows, StnPoint sense) {
    for (size_t i = 0; i < rows->count; i++) {
        rows->values[STN_ABSCISSA][i] *= sense.x;
        rows->values[STN_ORDINATE][i] *= sense.y;
    }
}

/* The tip lags the scanner by the load over the cantilever's stiffness. The first row is taken to have no load. */
static void unbend(StnRows *rows, double bending, double no_load) {
    for (size_t i = 0; i < rows->count; i++)
        rows->values[STN_ABSCISSA][i] -= bending * (rows->values[STN_ORDINATE][i] - no_load);
}

/* Its rows within the span, in the units of the first two roles. */
static StnRows copy_retraction(const StnRecord *record, StnRange span) {
    const StnRecordColumn *columns = record->columns;
    const StnRecordColumn *depth = &columns[STN_INDENT_ROLE_BACK_DEPTH], *load = &columns[STN_INDENT_ROLE_BACK_LOAD];
    StnRows rows = {0};
    if (!load->values)
        return rows;
    const size_t count = depth->values ? MIN(depth->count, load->count) : 0;
    const double x_factor =
        depth->si_unit && columns[STN_ABSCISSA].si_unit ? depth->to_si / columns[STN_ABSCISSA].to_si : 1;
    const double y_factor =
        load->si_unit && columns[STN_ORDINATE].si_unit ? load->to_si / columns[STN_ORDINATE].to_si : 1;
    double *x = rows.values[STN_ABSCISSA] = g_new(double, count + 1),
           *y = rows.values[STN_ORDINATE] = g_new(double, count + 1);
    for (size_t i = 0; i < count; i++) {
        x[rows.count] = depth->values[i] * x_factor;
        y[rows.count] = load->values[i] * y_factor;
        rows.count += x[rows.count] >= span.min && x[rows.count] <= span.max && !isnan(y[rows.count]);
    }
    return rows;
}

/* Without columns of its own, the retraction is what follows the deepest row. */
static void find_pull_off(StnIndentationAnalysis *self) {
    const bool apart = self->retraction.count > 0;
    const StnSamples samples = stn_rows_samples(apart ? &self->retraction : &self->rows);
    size_t first = 0;
    for (size_t i = 0; i < samples.count && !apart; i++)
        first = samples.x[i] >= samples.x[first] ? i : first;
    self->pull = (StnPoint){NAN, NAN};
    for (size_t i = apart ? 0 : first + 1; i < samples.count; i++)
        self->pull = samples.y[i] >= self->pull.y ? self->pull : (StnPoint){samples.x[i], samples.y[i]};
    const double tension = self->hertz.baseline.value - self->pull.y;
    const double noise = stn_noise(self->rows.values[STN_ORDINATE], self->loading);
    self->pull_off = tension < FAINTEST_PULL * noise ? (noise > 0 ? (double)NAN : 0) : tension;
}

/* The lag over the last whole period, and the slope in time of each period's mean depth. */
static bool measure_periods(StnAnalysis *analysis, const StnRows *rows, double *lag, StnEstimate *drift) {
    const StnRecord *record = analysis->request.records[0];
    const double period = analysis->request.options[STN_INDENT_PERIOD], *times = rows->values[STN_INDENT_ROLE_TIME];
    size_t first = 0, count = 0;
    while (times && first < rows->count && times[first] < analysis->request.options[STN_INDENT_PERIODS_FROM])
        first++;
    g_autofree StnCycle *cycles = stn_periods_cut(analysis, record, STN_INDENT_ROLE_TIME, times ? times + first : NULL,
                                                  rows->count - first, period, &count);
    if (!cycles || !times)
        return false;
    const double *depths = rows->values[STN_ABSCISSA] + first, *loads = rows->values[STN_ORDINATE] + first;
    g_autofree double *starts = g_new(double, count);
    g_autofree double *means = g_new(double, count);
    for (size_t i = 0; i < count; i++) {
        starts[i] = (double)i * period;
        means[i] = stn_cycle_mean(times + first, depths, cycles[i]);
    }
    *lag = stn_cycle_lag(times + first, loads, depths, cycles[count - 1],
                         period / record->columns[STN_INDENT_ROLE_TIME].to_si);
    *drift = stn_fit_line((StnSamples){starts, means, count}).slope;
    return true;
}

static StnScale signed_scale(const StnRecordColumn *column, double sense) {
    StnScale scale = stn_scale_of(column);
    scale.factor *= sense;
    return scale;
}

/* Whether the depth is a scanner's travel from which the cantilever's bending has not been taken off. */
static bool bends(const StnAnalysis *analysis) {
    return isnan(analysis->request.options[STN_INDENT_CANTILEVER]) &&
           stn_set_has(analysis->request.records[0]->columns[STN_ABSCISSA].meanings, STN_MEANS_SCANNER);
}

/* Columns with no unit are in SI units, unless the tip would then sink in by more than its radius. */
static bool has_units(const StnAnalysis *analysis, const StnIndentationAnalysis *self) {
    const StnRecordColumn *columns = analysis->request.records[0]->columns, *depth = &columns[STN_ABSCISSA];
    if (depth->si_unit && columns[STN_ORDINATE].si_unit)
        return true;
    const double deepest = self->rows.values[STN_ABSCISSA][self->loading - 1] - self->hertz.contact.value;
    return depth->unit[0] == '\0' && columns[STN_ORDINATE].unit[0] == '\0' &&
           deepest < analysis->request.options[STN_INDENT_RADIUS];
}

static void add_results(StnAnalysis *analysis, const StnIndentationAnalysis *self, double lag, StnEstimate drift) {
    const StnRecordColumn *columns = analysis->request.records[0]->columns;
    const StnRecordColumn *depth = &columns[STN_ABSCISSA], *load = &columns[STN_ORDINATE];
    const StnHertzFit *hertz = &self->hertz;
    const StnEstimate none = {NAN, NAN};
    const double *given = analysis->request.options;
    const double stiffness =
        (has_units(analysis, self) ? load->to_si : (double)NAN) / pow(depth->to_si, HERTZ_EXPONENT);
    const StnScale modulus = {stn_label("Pa"),
                              stn_hertz_modulus(stiffness, given[STN_INDENT_RADIUS], given[STN_INDENT_POISSON]), false};
    const double sphere[STN_CONTACT_PARAM_COUNT] = {[STN_CONTACT_RADIUS] = given[STN_INDENT_RADIUS]};
    StnScale speed = stn_scale_of(depth);
    speed.text = stn_label("%s%ss^{-1}", speed.text.text, speed.text.text[0] != '\0' ? " " : "");

    stn_analysis_add(analysis, "modulus", N_("Young’s modulus"), "E", bends(analysis) ? none : hertz->stiffness,
                     modulus);
    stn_analysis_add(analysis, "least_modulus", N_("Young’s modulus is at least"), NULL,
                     bends(analysis) ? hertz->stiffness : none, modulus);
    stn_analysis_add(analysis, "fitted_modulus", N_("Modulus with the file’s own zeros"), NULL,
                     bends(analysis) ? none : stn_exactly(hertz->plain_stiffness), modulus)
        ->minor = true;
    stn_analysis_add(analysis, "contact_point", N_("Contact point"), NULL, hertz->contact,
                     signed_scale(depth, self->sense.x))
        ->minor = !hertz->shifted;
    stn_analysis_add(analysis, "baseline", N_("Baseline"), NULL, hertz->baseline, signed_scale(load, self->sense.y))
        ->minor = !hertz->shifted;
    stn_analysis_add(analysis, "rms", N_("Residual"), NULL, stn_exactly(hertz->rms), stn_scale_of(load));
    stn_analysis_add(analysis, "load_exponent", N_("Exponent of load against depth"), NULL, hertz->exponent,
                     stn_scale_si(NULL));
    stn_analysis_add(analysis, "measured_pull_off", N_("Measured pull-off"), "P_c", stn_exactly(self->pull_off),
                     stn_scale_of(load));
    stn_analysis_add(analysis, "jkr_surface_energy", N_("JKR surface energy"), "Δγ",
                     stn_exactly(self->pull_off * stn_newtons(load) / stn_contact_jkr_length(sphere)),
                     stn_scale_si("J m^{-2}"));
    stn_analysis_add(analysis, "indentation_lag", N_("Lag of the depth behind the load"), NULL, stn_exactly(lag),
                     stn_scale_si("°"));
    stn_analysis_add(analysis, "drift_rate", N_("Drift of the depth"), NULL, drift, speed);
}

static void write_headline(StnAnalysis *analysis, const StnIndentationAnalysis *self) {
    const StnHertzFit *hertz = &self->hertz;
    StnHeadline *headline = &analysis->headline;
    const StnEstimate exponent = hertz->exponent;
    const double peak = self->rows.values[STN_ORDINATE][self->loading - 1] - hertz->baseline.value;
    const bool bent = fabs(exponent.value - HERTZ_EXPONENT) > EXPONENT_SLACK + 3 * exponent.uncertainty;
    const bool misfit = hertz->rms > MOST_MISFIT * peak;
    headline->title = stn_label("%s", bent || misfit ? _("Not Hertz’s law") : _("Hertz’s law"));
    if (bent)
        stn_headline_add(headline, _("the load grows with the depth to the power %s, where Hertz has 1.5"),
                         stn_format_number(exponent.value, 2).text);
    stn_headline_add(headline, _("the fit leaves %s\u00a0%% of the peak load"),
                     stn_format_number(round(1e4 * hertz->rms / fabs(peak)) / 100, 2).text);
    const StnFitResult *modulus = stn_analysis_find(analysis, "modulus");
    if (!isnan(modulus->value))
        stn_headline_add(headline, _("%s for %s and %s"), stn_format_equation("E", modulus->value, "Pa", 3).text,
                         stn_format_equation("R", analysis->request.options[STN_INDENT_RADIUS], "m", 3).text,
                         stn_format_equation("ν", analysis->request.options[STN_INDENT_POISSON], NULL, 3).text);
}

static void warn_of_givens(StnAnalysis *analysis, const StnIndentationAnalysis *self) {
    const StnRecordColumn *columns = analysis->request.records[0]->columns;
    if (isnan(analysis->request.options[STN_INDENT_RADIUS]))
        stn_analysis_warn(analysis, _("The modulus needs the radius of the tip."));
    else if (!has_units(analysis, self))
        stn_analysis_ask_for_unit(analysis, columns[STN_ABSCISSA].si_unit ? STN_ORDINATE : STN_ABSCISSA,
                                  _("The modulus needs the units of the depth and the load; choose them."));
    else if (!columns[STN_ABSCISSA].si_unit)
        stn_analysis_warn(analysis, _("The depth and the load have no units, and are taken as metres and newtons."));
    if (bends(analysis))
        stn_analysis_warn(analysis,
                          _("The depth is a scanner’s travel, so the modulus needs the cantilever’s stiffness."));
    else if (isnan(analysis->request.options[STN_INDENT_CANTILEVER]) &&
             !stn_set_has(columns[STN_ABSCISSA].meanings, STN_MEANS_DEPTH) &&
             !isnan(stn_analysis_find(analysis, "modulus")->value))
        stn_analysis_warn(analysis, _("The depth is taken as the tip’s own. If it is a scanner’s travel, the modulus "
                                      "is too low; give the cantilever’s stiffness."));
    if (isnan(self->pull_off) && !isnan(self->pull.y))
        stn_analysis_warn(analysis, _("No tension stands out of the noise on retraction, so there is no pull-off."));
    if (!columns[STN_INDENT_ROLE_BACK_DEPTH].values != !columns[STN_INDENT_ROLE_BACK_LOAD].values)
        stn_analysis_warn(analysis, _("A retraction of its own needs a column of depths and one of loads."));
}

/* Whether the tip is deeper at the highest load than at half of it. */
static bool deepens(StnSamples samples) {
    const size_t peak = stn_first_loading(samples) - 1;
    size_t half = 0;
    while (samples.y[half] < (samples.y[0] + samples.y[peak]) / 2 && half < peak)
        half++;
    return half == peak || samples.x[peak] > samples.x[half];
}

static StnStatus analyse(StnAnalysis *analysis, const StnMonitor *monitor) {
    StnIndentationAnalysis *self = analysis->fit = g_new0(StnIndentationAnalysis, 1);
    const StnFitRequest *request = &analysis->request;
    if (!stn_rows_select(&self->rows, analysis, request->records[0], FEWEST_ROWS))
        return STN_INVALID;
    self->retraction = copy_retraction(request->records[0], request->span);
    StnSamples samples = stn_rows_samples(&self->rows);
    self->sense = find_sense(samples);
    turn(&self->rows, self->sense);
    turn(&self->retraction, self->sense);
    const StnRecordColumn *columns = request->records[0]->columns;
    if (!isnan(request->options[STN_INDENT_CANTILEVER])) {
        if (!columns[STN_ABSCISSA].si_unit || !columns[STN_ORDINATE].si_unit)
            return stn_analysis_refuse(analysis,
                                       _("A cantilever’s stiffness needs the units of the depth and the load."));
        self->bending =
            columns[STN_ORDINATE].to_si / request->options[STN_INDENT_CANTILEVER] / columns[STN_ABSCISSA].to_si;
        unbend(&self->rows, self->bending, samples.y[0]);
        unbend(&self->retraction, self->bending, samples.y[0]);
        if (!deepens(samples))
            return stn_analysis_refuse(
                analysis,
                _("A cantilever this soft would bend by more than the scanner travels; check its stiffness."));
    }

    double lag = NAN;
    StnEstimate drift = {NAN, NAN};
    if (!isnan(request->options[STN_INDENT_PERIOD]) && !measure_periods(analysis, &self->rows, &lag, &drift))
        return STN_INVALID;
    samples.count = self->loading = stn_first_loading(samples);
    const StnStatus status =
        samples.count < FEWEST_ROWS
            ? STN_INVALID
            : stn_hertz_fit(samples, (StnOrigin)request->options[STN_INDENT_ORIGIN], monitor, &self->hertz);
    if (status == STN_INVALID)
        return stn_analysis_refuse(analysis, _("These rows hold no loading that Hertz’s law could be fitted to; check "
                                               "the columns and the span."));
    if (status != STN_OK)
        return status;
    find_pull_off(self);
    add_results(analysis, self, lag, drift);
    write_headline(analysis, self);
    warn_of_givens(analysis, self);
    return STN_OK;
}

static void free_fit(void *fit) {
    StnIndentationAnalysis *self = fit;
    stn_rows_clear(&self->rows);
    stn_rows_clear(&self->retraction);
    g_free(self);
}

static void list(const StnAnalysis *analysis, StnRowTaker take_row, void *data) {
    const StnIndentationAnalysis *self = analysis->fit;
    const StnSamples samples = stn_rows_samples(&self->rows);
    for (size_t i = 0; i < samples.count; i++) {
        const double fitted = i < self->loading ? stn_hertz_load(&self->hertz, samples.x[i]) : (double)NAN;
        const double row[] = {self->sense.x * samples.x[i], self->sense.y * samples.y[i], self->sense.y * fitted};
        take_row(data, row, (int)STN_COUNT(row));
    }
}

/* The sheet: the load over the depth with Hertz's fit, the pull-off with the curve of JKR, and the residuals below. */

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

static void plan_sheet(const StnAnalysis *analysis, StnSheet *sheet) {
    const StnIndentationAnalysis *self = analysis->fit;
    const StnRecord *record = analysis->request.records[0];
    const StnSamples samples = stn_rows_samples(&self->rows), loading = {samples.x, samples.y, self->loading};
    const StnPen later = {.ink = STN_INK_ORANGE, .weight = STN_THIN, .fade = 0.25};
    StnSheetPlot *plot = stn_sheet_add_span_plot(sheet, 2.5, &stn_indentation_kind, record);
    const StnMarks all = {record->columns[STN_ABSCISSA].values, record->columns[STN_ORDINATE].values, record->count,
                          STN_MARKS_JOINED, later};
    if (record->count > self->loading)
        stn_sheet_plot_add(plot,
                           self->bending > 0 ? as_in_file(sheet, self->sense, samples, STN_MARKS_JOINED, later) : all,
                           self->retraction.count > 0 ? NULL : _("Other rows"));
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
    if (self->pull_off > 0) {
        stn_sheet_plot_add(plot, adhesive_curve(sheet, self), _("JKR with that pull-off"));
        stn_sheet_plot_add(plot,
                           as_in_file(sheet, self->sense, (StnSamples){&self->pull.x, &self->pull.y, 1},
                                      STN_MARKS_RESULTS, (StnPen){.ink = STN_INK_GREEN, .weight = 1}),
                           _("Pull-off"));
    }
    plan_residuals(analysis, sheet);
}

const StnFitKind stn_indentation_kind = {
    .name = "indentation",
    .title = N_("Indentation"),
    .summary = N_("The modulus and the pull-off from pressing a sphere into a surface"),
    .roles = roles,
    .role_count = STN_COUNT(roles),
    .span_role = STN_ABSCISSA,
    .options = options,
    .option_count = STN_COUNT(options),
    .averaged = (const char *const[]){"modulus", "measured_pull_off", NULL},
    .rate = rate_table,
    .analyse = analyse,
    .free_fit = free_fit,
    .plan_sheet = plan_sheet,
    .list = list,
    .listed = "hertz",
};
