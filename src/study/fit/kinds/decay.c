#include "study/fit/kinds/decay.h"

#include "study/fit/plan.h"

#define CONTEXT 0.3 /* of the span: how much of the record is shown on each side of it */

enum { SIGNAL };
enum { MOST_SWINGS = 60, POINTS_A_SWING = 24, FEWEST_POINTS = 600, FEWEST_AMPLITUDES = 4 };

static const StnWord verdicts[] = {
    [STN_DECAY_DRY] = {"dry", N_("Dry friction")},      [STN_DECAY_VISCOUS] = {"viscous", N_("Viscous damping")},
    [STN_DECAY_BOTH] = {"both", N_("Dry and viscous")}, [STN_DECAY_QUADRATIC] = {"quadratic", N_("Quadratic drag")},
    [STN_DECAY_UNCLEAR] = {"unclear", N_("Unclear")},
};

/* Columns. */

static int rate_signal(const StnColumnTraits *column) {
    return stn_rate_motion(column) + 10 * (column->swings >= 3 && !column->noisy) - 10 * column->rising;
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

/* Along its string a pendulum swings twice as often as across it, and less. Once its swings are small, that motion
 * is lost in the count, so the two are told apart by their frequencies. */
static bool is_along_string(const StnColumnTraits *column, const StnColumnTraits *other) {
    return column->pace > 1.8 * other->pace && column->pace < 2.25 * other->pace && other->spread > column->spread / 10;
}

/* Of two axes, the one with the larger swing. */
static bool swings_better(const StnColumnTraits *rival, const StnColumnTraits *holder) {
    if (!g_str_equal(rival->unit, holder->unit) || follows_slope(holder, rival) || is_along_string(rival, holder))
        return false;
    return rival->spread > 1.5 * holder->spread || is_along_string(holder, rival);
}

/* A table that is of no other kind is taken for a decay too. A position that slides counts for more than a derivative
 * that swings, since a camera's table has those of its fixed markers too, which flicker. */
static int rate_table(const StnColumnTraits *time, const StnColumnTraits *signal) {
    if (signal->swings < 3 || signal->noisy || !time->rising)
        return 1;
    if (stn_traits_are_velocity(signal) || stn_traits_are(signal, STN_DIMENSION_ACCELERATION, STN_MEANS_ACCELERATION))
        return 4;
    return stn_traits_are_force(signal) && signal->late_share > 0.9 ? 3 : 6;
}

static const StnRole roles[] = {
    [STN_ABSCISSA] = STN_TIME_ROLE,
    [STN_ORDINATE] = {"position", N_("Position, velocity or acceleration"), NULL, .symbol = "x", .rate = rate_signal,
                      .beats = swings_better},
};

static const StnParam options[] = {[SIGNAL] = STN_SIGNAL_OPTION};

/* Results. */

static const StnDecayModel *model_of(const StnDecayFit *fit, int curve) {
    return curve == STN_DECAY_BEST ? &fit->best : &fit->springs[curve];
}

static bool best_is_spring(const StnDecayFit *fit) {
    return !fit->pendulum && !fit->from_envelope && !(fit->frictions & STN_WITH_DRAG);
}

/* Without a swing back, dry friction is only a shift of the centre. The viscous model then still has the frequency
 * and the rate, provided that it fits as well as any. */
static StnDecayModel determined_model(const StnDecayFit *fit) {
    const StnEstimate none = {NAN, NAN};
    StnDecayModel model = fit->best;
    if (best_is_spring(fit))
        model.omega = fit->springs[STN_DECAY_BOTH].omega;
    if (fit->reason != STN_UNCLEAR_TIMES && fit->reason != STN_UNCLEAR_MISFIT && fit->reason != STN_UNCLEAR_FEW_SWINGS)
        return model;
    const StnDecayModel *viscous = &fit->springs[STN_DECAY_VISCOUS];
    const bool creeps = fit->reason == STN_UNCLEAR_FEW_SWINGS && !stn_decay_has_pattern(fit) &&
                        viscous->rms < 1.05 * model.rms + 1e-5 * fit->signal &&
                        viscous->omega.uncertainty < 0.1 * viscous->omega.value;
    const bool swings = fit->reason == STN_UNCLEAR_MISFIT && model.rms < 0.5 * fit->signal && model.decrement.value < 1;
    model.omega = creeps ? viscous->omega : swings ? model.omega : none;
    model.rate = creeps ? viscous->rate : none;
    model.period = swings ? model.period : none;
    model.centre = model.drag = model.deceleration = model.decrement = model.quality = none;
    return model;
}

/* A camera sees a pendulum of length L = 1/√κ, which has ω² L near g. It slides on no track. */
static bool hangs(const StnDecayFit *fit, double metres, double seconds) {
    const StnFreeOscillator *best = &fit->best.oscillator;
    return fit->pendulum && pow(best->omega / seconds, 2) * metres / sqrt(best->softening) < 3 * STN_GRAVITY;
}

static void add_friction(StnAnalysis *analysis, const StnDecayAnalysis *self, const StnDecayModel *model) {
    const StnDecayFit *fit = &self->fit;
    const StnMotionUnit unit = stn_motion_unit(analysis, fit->best.oscillator.signal, self->seconds);
    const double second = 1 / self->seconds;
    const bool on_track = !hangs(fit, unit.metres, self->seconds), with_drag = fit->frictions & STN_WITH_DRAG;
    const StnScale coefficient = {.factor = on_track ? unit.metres * second * second / STN_GRAVITY : (double)NAN};

    stn_analysis_add(analysis, "dry_deceleration", N_("Dry friction"), "F_c/m", model->deceleration, unit.acceleration)
        ->minor |= model->deceleration.value == 0;
    stn_analysis_add(analysis, "viscous_rate", N_("Viscous damping"), "b/2m", model->rate,
                     (StnScale){stn_label("s^{-1}"), second, false})
        ->minor |= model->rate.value == 0;
    stn_analysis_add(analysis, "drag", N_("Quadratic drag"), "c/m", model->drag, unit.per_length)->minor |= !with_drag;
    stn_analysis_add(analysis, "equivalent_rate", N_("Viscous rate that loses as much"), NULL,
                     stn_exactly(with_drag ? fit->equivalent_rate : (double)NAN),
                     (StnScale){stn_label("s^{-1}"), second, false});
    stn_analysis_add(analysis, "mu", N_("Coefficient on a level track"), "μ", model->deceleration, coefficient)
        ->minor |= model->deceleration.value == 0;
    if (model->deceleration.value > 0 && isnan(unit.metres) &&
        !analysis->request.records[0]->columns[STN_ORDINATE].si_unit && fit->verdict != STN_DECAY_UNCLEAR &&
        !fit->pendulum)
        stn_analysis_ask_for_unit(analysis, STN_ORDINATE,
                                  _("The signal has no known unit, so there is no friction coefficient; choose its "
                                    "unit if it is a length or its derivative."));
}

static void add_results(StnAnalysis *analysis, const StnDecayAnalysis *self) {
    static const StnWord residuals[STN_DECAY_MODELS] = {
        [STN_DECAY_DRY] = {"rms_dry", N_("Residual, dry")},
        [STN_DECAY_VISCOUS] = {"rms_viscous", N_("Residual, viscous")},
        [STN_DECAY_BOTH] = {"rms_both", N_("Residual, both")},
    };
    const StnDecayFit *fit = &self->fit;
    const StnDecayModel model = determined_model(fit);
    const StnScale signal = stn_scale_of_file(&analysis->request.records[0]->columns[STN_ORDINATE]),
                   pure = stn_scale_si(NULL);

    stn_analysis_add(analysis, "omega", fit->pendulum ? N_("Frequency of small swings") : N_("Natural frequency"), "ω",
                     model.omega, (StnScale){stn_label("rad s^{-1}"), 1 / self->seconds, false});
    add_friction(analysis, self, &model);
    stn_analysis_add(analysis, "period", N_("Period"), "T", model.period,
                     (StnScale){stn_label("s"), self->seconds, false});
    const bool constant = fit->frictions == STN_WITH_VISCOUS;
    stn_analysis_add(analysis, "quality_factor", constant ? N_("Quality factor") : N_("Quality factor at first"), "Q",
                     model.quality, pure);
    stn_analysis_add(analysis, "log_decrement", constant ? N_("Logarithmic decrement") : N_("Decrement at first"), "Λ",
                     model.decrement, pure);
    stn_analysis_add(analysis, "offset", N_("Centre of the swings"), NULL, model.centre, signal)->minor = true;
    for (int i = 0; i < STN_DECAY_MODELS; i++) {
        StnFitResult *rms = stn_analysis_add(analysis, residuals[i].name, residuals[i].label, NULL,
                                             stn_exactly(fit->springs[i].rms), signal);
        rms->compared_to = fmin(fit->springs[STN_DECAY_DRY].rms, fit->springs[STN_DECAY_VISCOUS].rms);
        rms->minor = !best_is_spring(fit);
    }
    stn_analysis_add(analysis, "rms", N_("Residual"), NULL, stn_exactly(fit->best.rms), signal)->minor =
        best_is_spring(fit);
    stn_analysis_add_verdict(analysis, &verdicts[fit->verdict]);
}

/* Words. */

static StnLabel times_as_much(const StnDecayFit *fit, int frictions) {
    const double ratio = fit->rms[frictions] / fit->rms[fit->frictions];
    return ratio < 1000 ? stn_format_number(ratio, ratio < 2 ? 3 : 2) : stn_label(">\u00a01000");
}

static void explain_verdict(StnHeadline *headline, const StnDecayFit *fit) {
    if (fit->from_envelope || (fit->frictions & STN_WITH_DRAG && fit->frictions != STN_WITH_DRAG))
        stn_headline_add(headline,
                         _("quadratic drag takes %.0f\u00a0%% of the energy, viscous damping %.0f\u00a0%% and dry "
                           "friction %.0f\u00a0%%"),
                         100 * fit->drag_share, 100 * fit->viscous_share, 100 * fit->dry_share);
    else if (fit->frictions == STN_WITH_DRY)
        stn_headline_add(headline, _("viscous damping leaves %s times the residual"),
                         times_as_much(fit, STN_WITH_VISCOUS).text);
    else if (fit->frictions == STN_WITH_VISCOUS)
        stn_headline_add(headline, _("dry friction leaves %s times the residual"),
                         times_as_much(fit, STN_WITH_DRY).text);
    else if (fit->frictions == STN_WITH_BOTH)
        stn_headline_add(headline, _("dry friction alone leaves %s times the residual, and viscous damping alone %s"),
                         times_as_much(fit, STN_WITH_DRY).text, times_as_much(fit, STN_WITH_VISCOUS).text);
    else
        stn_headline_add(headline, _("dry and viscous friction leave %s times the residual"),
                         times_as_much(fit, STN_WITH_BOTH).text);
}

static StnLabel why_unclear(const StnDecayFit *fit) {
    const double dry = fit->rms[STN_WITH_DRY], viscous = fit->rms[STN_WITH_VISCOUS];
    switch (fit->reason) {
    case STN_UNCLEAR_TIMES:
        return stn_label("%s", _("most times repeat, and are too coarse to follow the swings"));
    case STN_UNCLEAR_UNEVEN:
        return stn_label("%s", _("the friction varies too much from swing to swing to tell its kind"));
    case STN_UNCLEAR_MISFIT:
        return stn_label(_("no model describes these data: the best leaves %s\u00a0%% of the signal"),
                         stn_percent(fit->rms[STN_WITH_ALL] / fit->signal).text);
    case STN_UNCLEAR_FEW_SWINGS:
        return stn_label("%s", _("without a swing there and back, dry friction looks like a shifted centre"));
    case STN_UNCLEAR_FEW_ROWS:
        return stn_label("%s", _("with so few rows, the models differ by no more than chance allows"));
    case STN_UNCLEAR_DRIFT:
        return stn_label("%s", _("the frequency changes, which matters more here than the kind of friction"));
    case STN_UNCLEAR_DRAG:
        return stn_label("%s",
                         _("it is not dry friction, but viscous damping and quadratic drag fit about equally well"));
    default:
        if (!(fmax(dry, viscous) < 1.5 * fmin(dry, viscous)))
            return stn_label("%s", _("both kinds of friction fit to within rounding"));
        return stn_label(_("the residuals of dry friction and viscous damping differ by only %s\u00a0%%"),
                         stn_percent(fmax(dry, viscous) / fmin(dry, viscous) - 1).text);
    }
}

static void write_headline(StnHeadline *headline, const StnDecayFit *fit) {
    headline->title = stn_label("%s", _(verdicts[fit->verdict].label));
    if (fit->reason)
        stn_headline_add(headline, "%s", why_unclear(fit).text);
    else
        explain_verdict(headline, fit);
    if (fit->pendulum && fit->reason != STN_UNCLEAR_MISFIT && fit->reason != STN_UNCLEAR_TIMES &&
        fit->reason != STN_UNCLEAR_FEW_SWINGS)
        stn_headline_add(headline, _("wide swings take longer, as a pendulum’s do"));
}

static void warn(StnAnalysis *analysis, const StnDecayAnalysis *self) {
    const StnDecayFit *fit = &self->fit;
    const StnSamples samples = stn_rows_samples(&self->rows);
    if (fit->reason == STN_UNCLEAR_FEW_SWINGS)
        stn_analysis_warn(analysis, _("The body does not swing there and back, so there is no dry friction to read "
                                      "off. For a block that only slides, choose the fit of a slide."));
    else if (fit->reason == STN_UNCLEAR_MISFIT)
        stn_analysis_warn(analysis, _("No model of a free decay describes these rows, so they give no friction; check "
                                      "the columns and the span."));
    else if (fit->reason == STN_UNCLEAR_TIMES)
        stn_analysis_warn(analysis,
                          _("The clock is too coarse to give a frequency or any friction: %s\u00a0%% of the steps "
                            "between rows are zero."),
                          stn_percent(fit->repeated).text);
    else if (fit->repeated > 0.5)
        stn_analysis_warn(analysis, _("Most times repeat: %s\u00a0%% of the steps between rows are zero."),
                          stn_percent(fit->repeated).text);

    const size_t release =
        stn_decay_has_pattern(fit) && !analysis->request.automatic_start ? stn_decay_release(samples) : 0;
    if (release > 0)
        stn_analysis_warn(analysis, _("The free decay seems to begin only at %s; try starting the span there."),
                          stn_format_plain(samples.x[release], 10, 'g').text);
    else if (stn_decay_has_drift(fit, samples.count) && fit->reason != STN_UNCLEAR_TIMES && fabs(fit->drift) < 0.5)
        stn_analysis_warn(analysis, _("The frequency drifts by about %s\u00a0%% more than the model allows for."),
                          stn_percent(fit->drift).text);
    else if (stn_decay_has_pattern(fit) && !fit->reason)
        stn_analysis_warn(analysis, _("The residuals show a pattern, so something else acts too."));
    if (!fit->reason && stn_decay_has_trace_of_other(fit, samples.count))
        stn_analysis_warn(analysis,
                          _("A little of another kind of friction may act too; the uncertainty allows for that."));
}

static StnDecayView view_of(const StnAnalysis *analysis) {
    const StnSignal signal = stn_analysis_signal(analysis, SIGNAL);
    const StnDimension dimension = analysis->request.records[0]->columns[STN_ORDINATE].dimension;
    if (signal != STN_SIGNAL_POSITION)
        return (StnDecayView){signal, .may_be_angle = true};
    return (StnDecayView){signal, dimension != STN_DIMENSION_LENGTH, dimension != STN_DIMENSION_ANGLE};
}

static double *sample_at(const StnFreeOscillator *oscillator, const double *times, size_t count, double *signal) {
    for (size_t i = 0; i < count; i++)
        signal[i] = times[i] - times[0];
    stn_decay_sample(oscillator, signal, count, signal);
    return signal;
}

/* Unless the span is the user's own, it ends where a hand catches the body. */
static void leave_out_catch(StnAnalysis *analysis, StnRows *rows) {
    if (!analysis->request.automatic_start || isfinite(analysis->request.span.max))
        return;
    const size_t free = stn_decay_free_rows(stn_rows_samples(rows));
    if (free < rows->count)
        stn_analysis_warn(analysis, _("The swings are cut short after %s, so the later rows are left out."),
                          stn_format_plain(rows->along[free - 1], 10, 'g').text);
    rows->count = free;
}

static StnStatus analyse(StnAnalysis *analysis, const StnMonitor *monitor) {
    StnDecayAnalysis *self = analysis->fit = g_new0(StnDecayAnalysis, 1);
    if (!stn_rows_select_in_time(&self->rows, analysis, STN_DECAY_FEWEST_ROWS))
        return STN_INVALID;
    stn_analysis_drop_strays(analysis, &self->rows);
    leave_out_catch(analysis, &self->rows);
    const StnSamples samples = stn_rows_samples(&self->rows);
    const StnExtent signal = stn_extent(samples.y, samples.count);
    if (signal.min == signal.max)
        return stn_analysis_refuse(analysis, _("The signal never changes; choose another column or span."));
    const StnStatus status = stn_decay_fit(samples, view_of(analysis), monitor, &self->fit);
    if (status == STN_INVALID)
        return stn_analysis_refuse(analysis, _("These numbers are too large or too small to fit."));
    if (status != STN_OK)
        return status;
    for (int curve = 0; curve < STN_DECAY_CURVES; curve++)
        self->fitted[curve] =
            sample_at(&model_of(&self->fit, curve)->oscillator, samples.x, samples.count, g_new(double, samples.count));
    self->seconds = stn_analysis_seconds(analysis, samples);
    add_results(analysis, self);
    write_headline(&analysis->headline, &self->fit);
    warn(analysis, self);
    return STN_OK;
}

static void free_fit(void *fit) {
    StnDecayAnalysis *self = fit;
    stn_rows_clear(&self->rows);
    for (int curve = 0; curve < STN_DECAY_CURVES; curve++)
        g_free(self->fitted[curve]);
    g_free(self);
}

static void list(const StnAnalysis *analysis, StnRowTaker take_row, void *data) {
    const StnDecayAnalysis *self = analysis->fit;
    const StnSamples samples = stn_rows_samples(&self->rows);
    for (size_t i = 0; i < samples.count; i++) {
        double row[2 + STN_DECAY_CURVES] = {samples.x[i], samples.y[i]};
        for (int curve = 0; curve < STN_DECAY_CURVES; curve++)
            row[2 + curve] = self->fitted[curve][i];
        take_row(data, row, (int)STN_COUNT(row));
    }
}

static double suggest_start(const StnRecord *record) {
    g_auto(StnRows) rows = stn_rows_without_strays(record);
    const StnSamples samples = stn_rows_samples(&rows);
    const size_t release = stn_decay_release(samples);
    return release > 0 ? samples.x[release] : -HUGE_VAL;
}

/* The sheet: the fits over the data, their residuals, and the amplitude of each swing. */

/* The curves to draw, from the worst fit to the verdict's, which so lies on top. Returns their number. */
static int list_curves(const StnDecayFit *fit, int *curves) {
    if (!best_is_spring(fit)) {
        curves[0] = STN_DECAY_BEST;
        return 1;
    }
    const int chosen = fit->verdict == STN_DECAY_UNCLEAR ? STN_DECAY_BOTH : (int)fit->verdict;
    const int one = (chosen + 1) % STN_DECAY_MODELS, other = (chosen + 2) % STN_DECAY_MODELS;
    const bool one_is_worse = fit->springs[one].rms > fit->springs[other].rms;
    curves[0] = one_is_worse ? one : other;
    curves[1] = one_is_worse ? other : one;
    curves[2] = chosen;
    return STN_DECAY_MODELS;
}

/* `behind` counts the curves that are drawn over it. */
static StnPen pen_of(int curve, int behind) {
    static const StnInk inks[STN_DECAY_CURVES] = {[STN_DECAY_DRY] = STN_INK_ORANGE,
                                                  [STN_DECAY_VISCOUS] = STN_INK_BLUE,
                                                  [STN_DECAY_BOTH] = STN_INK_GREEN,
                                                  [STN_DECAY_BEST] = STN_INK_PURPLE};
    static const StnDash dashes[] = {STN_SOLID, STN_DASHED, STN_DOTTED};
    return (StnPen){.ink = inks[curve], .weight = behind == 0 ? 0.85 : 0.65, .print_dash = dashes[behind]};
}

static double count_swings(const StnFreeOscillator *oscillator, StnRange time) {
    const StnSwings swings = stn_swings(oscillator);
    return fmin(stn_range_span(time) / swings.half, swings.count);
}

static StnMarks curve_of(StnSheet *sheet, const StnFreeOscillator *oscillator, StnRange time) {
    const StnSwings swings = stn_swings(oscillator);
    const double moving = fmin(1.2 * stn_swings_stop_time(&swings), stn_range_span(time));
    const size_t count = FEWEST_POINTS + (size_t)(POINTS_A_SWING * fmin(count_swings(oscillator, time), MOST_SWINGS));
    double *t = stn_sheet_values(sheet, count);
    for (size_t i = 0; i < count; i++)
        t[i] = i + 1 < count ? time.min + moving * (double)i / (double)(count - 2) : time.max;
    return (StnMarks){.x = t, .y = sample_at(oscillator, t, count, stn_sheet_values(sheet, count)), .count = count};
}

static StnSamples amplitudes_of(StnSheet *sheet, StnSamples samples, const StnFreeOscillator *oscillator) {
    double *t = stn_sheet_values(sheet, samples.count), *heights = stn_sheet_values(sheet, samples.count);
    return (StnSamples){t, heights, stn_decay_amplitudes(samples, oscillator->centre, oscillator->omega, t, heights)};
}

/* Through the turns above the centre, and then through those below it. */
static StnMarks envelope_of(StnSheet *sheet, const StnFreeOscillator *oscillator, StnSamples fitted) {
    const StnSamples turns = amplitudes_of(sheet, fitted, oscillator);
    const size_t count = 2 * turns.count + 1;
    double *t = stn_sheet_values(sheet, count), *x = stn_sheet_values(sheet, count);
    for (size_t i = 0; i < turns.count; i++) {
        t[i] = t[count - 1 - i] = turns.x[i];
        x[i] = oscillator->centre + turns.y[i];
        x[count - 1 - i] = oscillator->centre - turns.y[i];
    }
    t[turns.count] = x[turns.count] = NAN;
    return (StnMarks){.x = t, .y = x, .count = count};
}

static void plan_fits(const StnAnalysis *analysis, StnSheet *sheet, const int *curves, int count) {
    const StnDecayAnalysis *self = analysis->fit;
    const StnSamples samples = stn_rows_samples(&self->rows);
    const StnRange time = {samples.x[0], samples.x[samples.count - 1]};
    StnSheetPlot *plot = stn_sheet_add_span_plot(sheet, 2.5, &stn_decay_kind, analysis->request.records[0]);
    bool dense = false; /* the swings would hide the data */
    for (int i = 0; i < count; i++)
        dense = dense || count_swings(&model_of(&self->fit, curves[i])->oscillator, time) > MOST_SWINGS;
    StnMarks data = stn_sheet_data_near(sheet, analysis->request.records[0], time, CONTEXT);
    data.kind = dense ? STN_MARKS_JOINED : STN_MARKS_DATA;
    stn_sheet_plot_add(plot, data, _("Measured"));
    for (int i = 0; i < count; i++) {
        const StnFreeOscillator *oscillator = &model_of(&self->fit, curves[i])->oscillator;
        const StnSamples fitted = {samples.x, self->fitted[curves[i]], samples.count};
        StnMarks marks = dense && oscillator->rate < oscillator->omega ? envelope_of(sheet, oscillator, fitted)
                                                                       : curve_of(sheet, oscillator, time);
        marks.pen = pen_of(curves[i], count - 1 - i);
        stn_sheet_plot_add(plot, marks, NULL);
    }
    for (int curve = 0; curve < STN_DECAY_CURVES; curve++)
        for (int i = 0; i < count; i++)
            if (curves[i] == curve)
                stn_sheet_plot_add_key(plot, plot->marks[1 + i],
                                       curve == STN_DECAY_BEST ? _("Best fit") : _(verdicts[curve].label));
}

static void plan_residuals(const StnAnalysis *analysis, StnSheet *sheet, const int *curves, int count) {
    const StnDecayAnalysis *self = analysis->fit;
    StnSheetPlot *plot = stn_sheet_add_residual_plot(sheet, analysis->request.records[0]);
    for (int i = 0; i < count; i++) {
        const int behind = count - 1 - i;
        StnMarks marks = stn_sheet_residuals(sheet, stn_rows_samples(&self->rows), self->fitted[curves[i]]);
        marks.kind = STN_MARKS_JOINED;
        marks.pen = pen_of(curves[i], behind);
        marks.pen.weight = STN_THIN;
        marks.pen.fade = behind == 0 ? 0 : 0.15 + 0.15 * behind;
        stn_sheet_plot_add(plot, marks, NULL);
    }
}

/* With the straight line that fits best on this axis. */
static void plan_amplitudes(StnSheet *sheet, const StnRecord *record, StnSamples turns, const char *title,
                            bool logarithmic) {
    StnSheetPlot *plot = stn_sheet_add_plot(sheet, 1.7, stn_sheet_column_axis(&record->columns[STN_ABSCISSA], "t"),
                                            stn_sheet_axis(title, stn_scale_of_file(&record->columns[STN_ORDINATE])));
    plot->aside = true;
    plot->below = plot->y.logarithmic = logarithmic;
    double *heights = stn_sheet_values(sheet, turns.count), *t = stn_sheet_values(sheet, 2),
           *ends = stn_sheet_values(sheet, 2);
    for (size_t i = 0; i < turns.count; i++)
        heights[i] = logarithmic ? log(turns.y[i]) : turns.y[i];
    const StnLineFit line = stn_fit_line((StnSamples){turns.x, heights, turns.count});
    for (size_t i = 0; i < 2; i++) {
        t[i] = turns.x[i * (turns.count - 1)];
        const double end = line.intercept.value + line.slope.value * t[i];
        ends[i] = logarithmic ? exp(end) : end;
    }
    stn_sheet_plot_add(
        plot, (StnMarks){t, ends, 2, STN_MARKS_LINE, pen_of(logarithmic ? STN_DECAY_VISCOUS : STN_DECAY_DRY, 0)},
        logarithmic ? _("Straight if viscous") : _("Straight if dry"));
    stn_sheet_plot_add(plot,
                       (StnMarks){turns.x,
                                  turns.y,
                                  turns.count,
                                  turns.count > 40 ? STN_MARKS_DATA : STN_MARKS_RESULTS,
                                  {.ink = STN_INK_TEXT, .weight = STN_THIN, .fade = 0.2}},
                       NULL);
    if (!logarithmic)
        plot->y.range = stn_range_with(plot->y.range, 0);
}

static double *arcs_of(StnSheet *sheet, StnSamples turns, double length) {
    double *arcs = stn_sheet_values(sheet, turns.count);
    for (size_t i = 0; i < turns.count; i++)
        arcs[i] = length * asin(fmin(turns.y[i] / length, 1));
    return arcs;
}

static void plan_sheet(const StnAnalysis *analysis, StnSheet *sheet) {
    const StnDecayAnalysis *self = analysis->fit;
    int curves[STN_DECAY_MODELS];
    const int count = list_curves(&self->fit, curves);
    plan_fits(analysis, sheet, curves, count);
    plan_residuals(analysis, sheet, curves, count);
    const StnFreeOscillator *best = &self->fit.best.oscillator;
    StnSamples turns = amplitudes_of(sheet, stn_rows_samples(&self->rows), best);
    const bool projected = best->projected && best->softening > 0;
    const char *title = projected ? _("Arc") : _("Amplitude");
    if (projected) /* a camera sees only the sine of a wide swing */
        turns.y = arcs_of(sheet, turns, 1 / sqrt(best->softening));
    if (turns.count >= FEWEST_AMPLITUDES) {
        plan_amplitudes(sheet, analysis->request.records[0], turns, title, false);
        plan_amplitudes(sheet, analysis->request.records[0], turns, title, true);
    }
}

const StnFitKind stn_decay_kind = {
    .name = "decay",
    .title = N_("Free decay"),
    .summary = N_("Is the damping of a swing dry, viscous or quadratic?"),
    .roles = roles,
    .role_count = STN_COUNT(roles),
    .span_role = STN_ABSCISSA,
    .options = options,
    .option_count = STN_COUNT(options),
    .averaged = (const char *const[]){"mu", "dry_deceleration", "viscous_rate", "drag", "omega", NULL},
    .rate = rate_table,
    .analyse = analyse,
    .free_fit = free_fit,
    .plan_sheet = plan_sheet,
    .list = list,
    .listed = "dry,viscous,both,best",
    .suggest_start = suggest_start,
};
