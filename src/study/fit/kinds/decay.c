#include "study/fit/kinds/decay.h"

#include "study/fit/plan.h"

#define LONG_PERIOD 20.0 /* s: with whole numbers as times, a longer one suggests another unit */

const StnWord stn_decay_verdicts[] = {
    [STN_DECAY_DRY] = {"dry", N_("Dry friction")},
    [STN_DECAY_VISCOUS] = {"viscous", N_("Viscous damping")},
    [STN_DECAY_BOTH] = {"both", N_("Dry and viscous")},
    [STN_DECAY_UNCLEAR] = {"unclear", N_("Unclear")},
    {NULL, NULL},
};

static int rate_signal(const StnColumnTraits *column) {
    const bool velocity = stn_traits_are(column, STN_DIMENSION_VELOCITY, STN_MEANS_VELOCITY) ||
                          column->dimension == STN_DIMENSION_ANGULAR_VELOCITY;
    const bool acceleration = stn_traits_are(column, STN_DIMENSION_ACCELERATION, STN_MEANS_ACCELERATION);
    const bool position =
        stn_traits_are(column, STN_DIMENSION_LENGTH, STN_MEANS_POSITION) || column->dimension == STN_DIMENSION_ANGLE;
    const bool pixels = g_ascii_strcasecmp(column->unit, "px") == 0;
    const int quantity = velocity ? 3 : acceleration ? 2 : position ? 5 - pixels : 1;
    return quantity - stn_traits_say(column, STN_MEANS_MAGNITUDE) + 10 * (column->swings >= 3) - 10 * column->rising -
           20 * (column->spread == 0) - 20 * stn_traits_are_time(column);
}

/* Whether the second goes up and down with the first one's slope, as its velocity would. */
static bool follows_slope(const StnColumnTraits *first, const StnColumnTraits *second) {
    const double *x = first->values, *v = second->values;
    double product = 0, slopes = 0, squares = 0;
    for (size_t i = 1; i + 1 < first->rows; i++) {
        const double slope = x[i + 1] - x[i - 1];
        if (isnan(slope * v[i]))
            continue;
        product += slope * v[i];
        slopes += slope * slope;
        squares += v[i] * v[i];
    }
    return product > 0.8 * sqrt(slopes * squares);
}

/* Of two axes, the one with the larger swing. But along its string a pendulum swings twice as often as across it. */
static bool swings_better(const StnColumnTraits *rival, const StnColumnTraits *holder) {
    if (!g_str_equal(rival->unit, holder->unit) || follows_slope(holder, rival))
        return false;
    const double ratio = (double)rival->swings / (double)MAX(holder->swings, 1);
    if (ratio > 0.4 && ratio < 0.6 && rival->spread > holder->spread / 10)
        return true;
    return rival->spread > 1.5 * holder->spread &&
           !(ratio > 1 / 0.6 && ratio < 1 / 0.4 && holder->spread > rival->spread / 10);
}

/* A table that is of no other kind is taken for a decay. */
static int rate_table(const StnColumnTraits *time, const StnColumnTraits *signal) {
    return 1;
}

static const StnRole roles[] = {
    [STN_ABSCISSA] = {"time", N_("Time"), "s", .symbol = "t", .rate = stn_rate_time},
    [STN_ORDINATE] = {"position", N_("Position or angle"), NULL, .symbol = "x", .rate = rate_signal,
                      .beats = swings_better},
};

static int compare_times(const void *a, const void *b, void *unused) {
    const double first = ((const StnPoint *)a)->x, second = ((const StnPoint *)b)->x;
    return (first > second) - (first < second);
}

/* Rows of one time keep their order. Returns how often the time stepped back. */
static size_t sort_by_time(StnRows *rows) {
    double *t = rows->values[STN_ABSCISSA], *x = rows->values[STN_ORDINATE];
    size_t steps_back = 0;
    for (size_t i = 1; i < rows->count; i++)
        steps_back += t[i] < t[i - 1];
    if (steps_back == 0)
        return 0;
    g_autoptr(GArray) points = g_array_sized_new(FALSE, FALSE, sizeof(StnPoint), (guint)rows->count);
    for (size_t i = 0; i < rows->count; i++)
        g_array_append_vals(points, &(StnPoint){t[i], x[i]}, 1);
    g_array_sort_with_data(points, compare_times, NULL);
    for (size_t i = 0; i < rows->count; i++) {
        rows->along[i] = t[i] = g_array_index(points, StnPoint, i).x;
        x[i] = g_array_index(points, StnPoint, i).y;
    }
    return steps_back;
}

static double *list_residuals(const StnDecayModel *model, StnSamples samples) {
    const StnSwings swings = stn_swings(&model->oscillator);
    double *residuals = g_new(double, samples.count);
    for (size_t i = 0; i < samples.count; i++)
        residuals[i] = samples.x[i] - samples.x[0];
    stn_swings_sample(&swings, residuals, samples.count, residuals);
    for (size_t i = 0; i < samples.count; i++)
        residuals[i] = samples.y[i] - residuals[i];
    return residuals;
}

/* Rates are per second. Lengths stay in the file's unit, as the signal may as well be an angle or a voltage. */
static void add_results(StnAnalysis *analysis, const StnDecayFit *fit) {
    const StnRecordColumn *columns = analysis->request.records[0]->columns, *signal = &columns[STN_ORDINATE];
    const double second = 1 / columns[STN_ABSCISSA].to_si;
    const StnScale length = stn_scale_of_file(signal);
    const StnScale deceleration = {stn_label("%s%ss^{-2}", length.text.text, signal->unit[0] != '\0' ? " " : ""),
                                   second * second, true};
    const bool on_track = g_strcmp0(signal->si_unit, "m") == 0;
    const StnScale coefficient = {.factor = on_track ? signal->to_si * second * second / STN_GRAVITY : (double)NAN};
    const StnDecayModel *models = fit->models, *chosen = stn_decay_chosen(fit);

    stn_analysis_add(analysis, "omega", N_("Natural frequency"), "ω", models[STN_DECAY_BOTH].omega,
                     (StnScale){stn_label("rad s^{-1}"), second, false});
    stn_analysis_add(analysis, "dry_deceleration", N_("Dry friction"), "F_c/m", chosen->deceleration, deceleration);
    stn_analysis_add(analysis, "viscous_rate", N_("Viscous damping"), "b/2m", chosen->rate,
                     (StnScale){stn_label("s^{-1}"), second, false});
    stn_analysis_add(analysis, "mu", N_("Coefficient on a level track"), "μ", chosen->deceleration, coefficient)
        ->minor |= fit->verdict == STN_DECAY_VISCOUS;
    stn_analysis_add(analysis, "offset", N_("Centre of the swings"), NULL, chosen->centre, length);
    static const StnWord residuals[STN_DECAY_MODELS] = {
        [STN_DECAY_DRY] = {"rms_dry", N_("Residual, dry")},
        [STN_DECAY_VISCOUS] = {"rms_viscous", N_("Residual, viscous")},
        [STN_DECAY_BOTH] = {"rms_both", N_("Residual, both")},
    };
    const double better = fmin(models[STN_DECAY_DRY].rms, models[STN_DECAY_VISCOUS].rms);
    for (int i = 0; i < STN_DECAY_MODELS; i++)
        stn_analysis_add(analysis, residuals[i].name, residuals[i].label, NULL, stn_exactly(models[i].rms), length)
            ->compared_to = better;
    StnFitResult *verdict =
        stn_analysis_add(analysis, "verdict", N_("Verdict"), NULL, stn_exactly(fit->verdict), stn_scale_si(NULL));
    verdict->word = &stn_decay_verdicts[fit->verdict];
    verdict->minor = true; /* it is the headline */
}

static StnLabel percent(double share) {
    return stn_format_number(100 * fabs(share), 2);
}

static StnLabel times_as_much(const StnDecayFit *fit, StnDecayVerdict model) {
    const double ratio = fit->models[model].rms / stn_decay_chosen(fit)->rms;
    return ratio < 1000 ? stn_format_number(ratio, ratio < 2 ? 3 : 2) : stn_label(">\u00a01000");
}

static void write_headline(StnHeadline *headline, const StnDecayFit *fit) {
    const double dry = fit->models[STN_DECAY_DRY].rms, viscous = fit->models[STN_DECAY_VISCOUS].rms;
    headline->title = stn_label("%s", _(stn_decay_verdicts[fit->verdict].label));
    if (fit->verdict == STN_DECAY_DRY)
        stn_headline_add(headline, _("viscous damping leaves %s times the residual"),
                         times_as_much(fit, STN_DECAY_VISCOUS).text);
    else if (fit->verdict == STN_DECAY_VISCOUS)
        stn_headline_add(headline, _("dry friction leaves %s times the residual"),
                         times_as_much(fit, STN_DECAY_DRY).text);
    else if (fit->verdict == STN_DECAY_BOTH)
        stn_headline_add(headline, _("dry friction alone leaves %s times the residual, and viscous damping alone %s"),
                         times_as_much(fit, STN_DECAY_DRY).text, times_as_much(fit, STN_DECAY_VISCOUS).text);
    else if (fit->reason == STN_UNCLEAR_TIMES)
        stn_headline_add(headline, _("most times repeat, and are too coarse to follow the swings"));
    else if (fit->reason == STN_UNCLEAR_MISFIT)
        stn_headline_add(headline, _("no model describes these data: the best leaves %s\u00a0%% of the signal"),
                         percent(fit->models[STN_DECAY_BOTH].rms / fit->signal).text);
    else if (fit->reason == STN_UNCLEAR_FEW_SWINGS)
        stn_headline_add(headline, _("without a swing there and back, dry friction looks like a shifted centre"));
    else if (fit->reason == STN_UNCLEAR_FEW_ROWS)
        stn_headline_add(headline, _("with so few rows, the models differ by no more than chance allows"));
    else if (fit->reason == STN_UNCLEAR_DRIFT)
        stn_headline_add(headline, _("the frequency changes, which matters more here than the kind of friction"));
    else if (fmax(dry, viscous) < 1.5 * fmin(dry, viscous))
        stn_headline_add(headline, _("the residuals of dry friction and viscous damping differ by only %s\u00a0%%"),
                         percent(fmax(dry, viscous) / fmin(dry, viscous) - 1).text);
    else
        stn_headline_add(headline, _("both kinds of friction fit to within rounding"));
}

static bool has_whole_times(StnSamples samples) {
    for (size_t i = 0; i < samples.count; i++)
        if (samples.x[i] != round(samples.x[i]))
            return false;
    return true;
}

static void warn_of_times(StnAnalysis *analysis, const StnDecayAnalysis *self, size_t steps_back) {
    const StnRecordColumn *time = &analysis->request.records[0]->columns[STN_ABSCISSA];
    const StnSamples samples = stn_rows_samples(&self->rows);
    const double period = 2 * STN_PI / self->fit.models[STN_DECAY_BOTH].oscillator.omega;
    if (!time->si_unit && (time->unit[0] != '\0' || (period > LONG_PERIOD && has_whole_times(samples))))
        stn_analysis_warn(analysis, _("The times are taken as seconds; if they are milliseconds or frames, set their "
                                      "unit or scale the rates."));
    if (self->fit.repeated > 0.5)
        stn_analysis_warn(analysis, _("Most times repeat: %s\u00a0%% of the steps between rows are zero."),
                          percent(self->fit.repeated).text);
    if (steps_back > 0)
        stn_analysis_warn(analysis,
                          ngettext("The time goes back at %zu row; each row is fitted at its own time.",
                                   "The time goes back at %zu rows; each row is fitted at its own time.", steps_back),
                          steps_back);
}

static void warn_of_fit(StnAnalysis *analysis, const StnDecayAnalysis *self) {
    const StnDecayFit *fit = &self->fit;
    const StnSamples samples = stn_rows_samples(&self->rows);
    const size_t release = stn_decay_has_pattern(fit) ? stn_decay_release(samples) : 0;
    char start[G_ASCII_DTOSTR_BUF_SIZE];
    if (release > 0)
        stn_analysis_warn(analysis, _("The free decay seems to begin only at %s; try starting the span there."),
                          g_ascii_formatd(start, sizeof start, "%.10g", samples.x[release]));
    else if (stn_decay_has_drift(fit, samples.count) && fit->reason != STN_UNCLEAR_TIMES)
        stn_analysis_warn(analysis,
                          _("The frequency changes by about %s\u00a0%%, as a pendulum’s does at wide angles, but every "
                            "model keeps it fixed."),
                          percent(fit->drift).text);
    else if (stn_decay_has_pattern(fit) && fit->verdict != STN_DECAY_UNCLEAR)
        stn_analysis_warn(analysis, _("The residuals show a pattern, so something else acts too, such as air drag."));
    if (stn_decay_has_trace_of_other(fit, samples.count))
        stn_analysis_warn(
            analysis, _("A little of the other kind of friction may act too: it takes %s\u00a0%% off the residual."),
            percent(1 - fit->models[STN_DECAY_BOTH].rms / stn_decay_chosen(fit)->rms).text);
}

static StnStatus analyse(StnAnalysis *analysis, const StnMonitor *monitor) {
    StnDecayAnalysis *self = analysis->fit = g_new0(StnDecayAnalysis, 1);
    if (!stn_rows_select(&self->rows, analysis, analysis->request.records[0], STN_DECAY_FEWEST_ROWS))
        return STN_INVALID;
    const size_t steps_back = sort_by_time(&self->rows);
    const StnSamples samples = stn_rows_samples(&self->rows);
    const StnExtent signal = stn_extent(samples.y, samples.count);
    if (samples.x[0] == samples.x[samples.count - 1])
        return stn_analysis_refuse(analysis, _("Every row has the same time; choose another column for it."));
    if (signal.min == signal.max)
        return stn_analysis_refuse(analysis, _("The signal never changes; choose another column or span."));
    const StnStatus status = stn_decay_fit(samples, monitor, &self->fit);
    if (status == STN_INVALID)
        return stn_analysis_refuse(analysis, _("These numbers are too large or too small to fit."));
    if (status != STN_OK)
        return status;
    for (int model = 0; model < STN_DECAY_MODELS; model++)
        self->residuals[model] = list_residuals(&self->fit.models[model], samples);
    add_results(analysis, &self->fit);
    write_headline(&analysis->headline, &self->fit);
    warn_of_times(analysis, self, steps_back);
    warn_of_fit(analysis, self);
    return STN_OK;
}

static void free_fit(void *fit) {
    StnDecayAnalysis *self = fit;
    stn_rows_clear(&self->rows);
    for (int model = 0; model < STN_DECAY_MODELS; model++)
        g_free(self->residuals[model]);
    g_free(self);
}

static void list(const StnAnalysis *analysis, StnRowTaker take_row, void *data) {
    const StnDecayAnalysis *self = analysis->fit;
    const StnSamples samples = stn_rows_samples(&self->rows);
    for (size_t i = 0; i < samples.count; i++) {
        double row[2 + STN_DECAY_MODELS] = {samples.x[i], samples.y[i]};
        for (int model = 0; model < STN_DECAY_MODELS; model++)
            row[2 + model] = samples.y[i] - self->residuals[model][i];
        take_row(data, row, (int)STN_COUNT(row));
    }
}

static StnRange suggest_span(const StnRecord *record) {
    const StnSamples samples = {record->columns[STN_ABSCISSA].values, record->columns[STN_ORDINATE].values,
                                record->count};
    const size_t release = stn_decay_release(samples);
    const StnRange whole = stn_fit_whole_span(&stn_decay_kind, record);
    return (StnRange){release > 0 ? samples.x[release] : whole.min, whole.max};
}

/* The sheet: the three fits over the data, and their residuals below. */

#define CONTEXT 0.3 /* of the span: how much of the record is shown on each side of it */

enum { MOST_SWINGS = 60, POINTS_A_SWING = 24, FEWEST_POINTS = 600, MOST_TURNS = 300 };

/* The order of drawing: the worst fit first, and the verdict's last, so on top. */
static int model_at(const StnDecayFit *fit, int place) {
    const int chosen = (int)(stn_decay_chosen(fit) - fit->models);
    const int one = (chosen + 1) % STN_DECAY_MODELS, other = (chosen + 2) % STN_DECAY_MODELS;
    const bool one_is_worse = fit->models[one].rms > fit->models[other].rms;
    return place == 2 ? chosen : one_is_worse == (place == 0) ? one : other;
}

static StnPen pen_of(const StnDecayFit *fit, int model) {
    static const StnInk inks[STN_DECAY_MODELS] = {
        [STN_DECAY_DRY] = STN_INK_ORANGE, [STN_DECAY_VISCOUS] = STN_INK_BLUE, [STN_DECAY_BOTH] = STN_INK_GREEN};
    const StnDash dash = model == model_at(fit, 0) ? STN_DOTTED : model == model_at(fit, 1) ? STN_DASHED : STN_SOLID;
    return (StnPen){.ink = inks[model], .weight = dash == STN_SOLID ? 0.85 : 0.65, .print_dash = dash};
}

static double count_swings(const StnSwings *swings, StnRange time) {
    return fmin(stn_range_span(time) / swings->half, swings->count);
}

static StnMarks curve_of(StnSheet *sheet, const StnSwings *swings, StnRange time) {
    const double moving = fmin(stn_swings_stop_time(swings), stn_range_span(time));
    const size_t count = FEWEST_POINTS + (size_t)(POINTS_A_SWING * count_swings(swings, time));
    double *t = stn_sheet_values(sheet, count), *x = stn_sheet_values(sheet, count);
    for (size_t i = 0; i < count; i++)
        t[i] = i + 1 < count ? moving * (double)i / (double)(count - 2) : stn_range_span(time);
    stn_swings_sample(swings, t, count, x);
    for (size_t i = 0; i < count; i++)
        t[i] += time.min;
    return (StnMarks){.x = t, .y = x, .count = count};
}

/* Through the turns above the centre, and then through those below it. */
static StnMarks envelope_of(StnSheet *sheet, const StnSwings *swings, StnRange time) {
    const double last = fmin(fmax((stn_range_span(time) - swings->first_turn) / swings->half, 0), swings->count);
    const size_t count = 2 * MOST_TURNS + 1;
    double *t = stn_sheet_values(sheet, count), *x = stn_sheet_values(sheet, count);
    for (size_t i = 0; i < MOST_TURNS; i++) {
        const double turn = last * (double)i / (MOST_TURNS - 1), reach = stn_swings_reach(swings, turn);
        t[i] = t[count - 1 - i] = time.min + swings->first_turn + turn * swings->half;
        x[i] = swings->oscillator.centre + reach;
        x[count - 1 - i] = swings->oscillator.centre - reach;
    }
    t[MOST_TURNS] = x[MOST_TURNS] = NAN;
    return (StnMarks){.x = t, .y = x, .count = count};
}

/* The record's rows near the span, in their order. */
static StnMarks data_of(StnSheet *sheet, const StnRecord *record, StnRange time) {
    const double *t = record->columns[STN_ABSCISSA].values, *x = record->columns[STN_ORDINATE].values;
    const StnRange shown = stn_range_about(stn_range_centre(time), (0.5 + CONTEXT) * stn_range_span(time));
    double *near_t = stn_sheet_values(sheet, record->count), *near_x = stn_sheet_values(sheet, record->count);
    size_t count = 0;
    for (size_t i = 0; i < record->count; i++) {
        near_t[count] = t[i];
        near_x[count] = x[i];
        count += t[i] >= shown.min && t[i] <= shown.max;
    }
    return (StnMarks){near_t, near_x, count, STN_MARKS_DATA, STN_DATA_PEN};
}

static void plan_fits(const StnAnalysis *analysis, StnSheet *sheet, StnRange time) {
    const StnDecayFit *fit = &((const StnDecayAnalysis *)analysis->fit)->fit;
    const StnRecord *record = analysis->request.records[0];
    StnSheetPlot *plot = stn_sheet_add_span_plot(sheet, 2.5, &stn_decay_kind, record);
    StnSwings swings[STN_DECAY_MODELS];
    bool dense = false; /* the swings would hide the data */
    for (int model = 0; model < STN_DECAY_MODELS; model++) {
        swings[model] = stn_swings(&fit->models[model].oscillator);
        dense = dense || count_swings(&swings[model], time) > MOST_SWINGS;
    }
    StnMarks data = data_of(sheet, record, time);
    data.kind = dense ? STN_MARKS_JOINED : STN_MARKS_DATA;
    data.pen.fade = 0.35;
    stn_sheet_plot_add(plot, data, _("Measured"));
    for (int place = 0; place < STN_DECAY_MODELS; place++) {
        const int model = model_at(fit, place);
        const bool outlined = dense && swings[model].oscillates;
        StnMarks marks = outlined ? envelope_of(sheet, &swings[model], time) : curve_of(sheet, &swings[model], time);
        marks.pen = pen_of(fit, model);
        stn_sheet_plot_add(plot, marks, NULL);
    }
    for (int model = 0; model < STN_DECAY_MODELS; model++)
        stn_sheet_plot_add_key(plot, (StnMarks){.pen = pen_of(fit, model)}, _(stn_decay_verdicts[model].label));
}

static void plan_sheet(const StnAnalysis *analysis, StnSheet *sheet) {
    const StnDecayAnalysis *self = analysis->fit;
    const StnSamples samples = stn_rows_samples(&self->rows);
    plan_fits(analysis, sheet, (StnRange){samples.x[0], samples.x[samples.count - 1]});

    StnSheetPlot *plot = stn_sheet_add_residual_plot(sheet, analysis->request.records[0]);
    for (int place = 0; place < STN_DECAY_MODELS; place++) {
        const int model = model_at(&self->fit, place);
        StnPen pen = pen_of(&self->fit, model);
        pen.weight = STN_THIN;
        pen.fade = place == STN_DECAY_MODELS - 1 ? 0 : 0.45 - 0.15 * place;
        stn_sheet_plot_add(plot, (StnMarks){samples.x, self->residuals[model], samples.count, STN_MARKS_JOINED, pen},
                           NULL);
    }
}

const StnFitKind stn_decay_kind = {
    .name = "decay",
    .title = N_("Free decay"),
    .summary = N_("Is the damping of a swing dry, viscous or both?"),
    .roles = roles,
    .role_count = STN_COUNT(roles),
    .span_role = STN_ABSCISSA,
    .rate = rate_table,
    .analyse = analyse,
    .free_fit = free_fit,
    .plan_sheet = plan_sheet,
    .list = list,
    .listed = "dry,viscous,both",
    .suggest_span = suggest_span,
};
