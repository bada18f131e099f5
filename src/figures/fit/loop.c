#include "figures/fit/loop.h"

#include "core/labs/contact/contact.h"

#define KEPT_SWING 0.9 /* of the whole stroke, by the last third of the record */

enum { FEWEST_ROWS = 4 };

static int rate_displacement(const StnColumnTraits *column) {
    return stn_rate_length(column) + stn_traits_say(column, STN_MEANS_FRICTION) -
           stn_traits_say(column, STN_MEANS_DEPTH) - stn_traits_say(column, STN_MEANS_LOAD);
}

/* A force against a length that keeps on swinging as widely. */
static int rate_table(const StnColumnTraits *travel, const StnColumnTraits *force) {
    return 8 * (travel->dimension == STN_DIMENSION_LENGTH && force->dimension == STN_DIMENSION_FORCE &&
                travel->strokes > 2 && travel->late_share > KEPT_SWING);
}

static const StnRole roles[] = {
    [STN_ABSCISSA] = {"displacement", N_("Displacement"), "m", .symbol = "x", .rate = rate_displacement},
    [STN_ORDINATE] = {"force", N_("Friction force"), "N", .symbol = "Q", .rate = stn_rate_friction},
    [STN_LOOP_ROLE_TIME] = {"time", N_("Time"), "s", .symbol = "t", .rate = stn_rate_optional_time},
    [STN_LOOP_ROLE_LOAD] = {"load", N_("Normal load"), "N", .symbol = "P", .rate = stn_rate_optional_load},
};

/* clang-format off */
static const StnParam options[] = {
    [STN_LOOP_PERIOD] = {
        "period", N_("Load period"), "T", "s", N_("Cuts the last cycle by the clock instead of by the stroke"),
        .initial = NAN, .min = 1e-12, .max = 1e12},
    [STN_LOOP_SLIDE_FROM] = {
        "slide_from", N_("Sliding from"), "t_1", NULL, N_("Where a stretch of sliding begins, in the units of the span"),
        .initial = NAN, .min = -1e18, .max = 1e18},
    [STN_LOOP_SLIDE_TO] = {
        "slide_to", N_("Sliding until"), "t_2", NULL, N_("Where it ends; the friction coefficient is read from it"),
        .initial = NAN, .min = -1e18, .max = 1e18},
    [STN_LOOP_PRELOAD] = {
        "preload", N_("Normal preload"), "P_0", "N", N_("Stands in for a column of the normal load"),
        .initial = NAN, .min = 1e-12, .max = 1e9, .prefixed = true},
    [STN_LOOP_MU] = {
        "mu", N_("Friction coefficient"), "μ", NULL, N_("For Mindlin’s theory, in place of the one read from sliding"),
        .initial = NAN, .min = 1e-7, .max = 1e6},
    [STN_LOOP_RADIUS] = STN_RADIUS_OPTION,
    [STN_LOOP_MODULUS] = {
        "modulus", N_("Young’s modulus"), "E", "Pa", N_("Of the surface; halve it for two bodies of one material"),
        .initial = NAN, .min = 1e2, .max = 1e16, .prefixed = true},
    [STN_LOOP_POISSON] = STN_POISSON_OPTION,
};
/* clang-format on */

static void clear_loops(StnLoops *self) {
    stn_rows_clear(&self->rows);
    g_free(self->cycles);
    g_free(self->areas);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(StnLoops, clear_loops)

static double centre_of(const double *values, StnCycle cycle) {
    const StnExtent extent = stn_extent(values + cycle.first, cycle.last - cycle.first + 1);
    return (extent.min + extent.max) / 2;
}

/* Whole periods stand in for the cycles of a stroke that shows none. */
static bool cut_cycles(StnLoops *self, StnAnalysis *analysis, const StnRecord *record) {
    const StnSamples samples = stn_rows_samples(&self->rows);
    const double *times = self->rows.values[STN_LOOP_ROLE_TIME];
    self->cycle_count = stn_cycles_by_stroke(samples, NULL);
    self->cycles = g_new(StnCycle, self->cycle_count + 1);
    stn_cycles_by_stroke(samples, self->cycles);
    if (!isnan(analysis->request.options[STN_LOOP_PERIOD])) {
        size_t count = 0;
        g_autofree StnCycle *periods = stn_periods_cut(analysis, record, STN_LOOP_ROLE_TIME, times, samples.count,
                                                       analysis->request.options[STN_LOOP_PERIOD], &count);
        if (!periods)
            return false;
        self->last = periods[count - 1];
        self->period = analysis->request.options[STN_LOOP_PERIOD] / record->columns[STN_LOOP_ROLE_TIME].to_si;
        if (self->cycle_count == 0)
            self->cycles[self->cycle_count++] = self->last;
    } else if (self->cycle_count > 0) {
        self->last = self->cycles[self->cycle_count - 1];
        self->period = times ? times[self->last.last] - times[self->last.first] : (double)NAN;
    } else {
        stn_analysis_refuse(analysis,
                            _("The displacement in “%s” never goes through a whole cycle; check the columns "
                              "and the span."),
                            record->name);
    }
    return self->cycle_count > 0;
}

static bool measure(StnLoops *self, StnAnalysis *analysis, const StnRecord *record) {
    if (!stn_rows_select(&self->rows, analysis, record, FEWEST_ROWS) || !cut_cycles(self, analysis, record))
        return false;
    const StnSamples samples = stn_rows_samples(&self->rows);
    self->areas = g_new(double, self->cycle_count);
    for (size_t i = 0; i < self->cycle_count; i++)
        self->areas[i] = stn_cycle_area(samples, self->cycles[i]);
    const double mean = stn_mean(self->areas, self->cycle_count).value;
    if (!isfinite(mean)) {
        stn_analysis_refuse(analysis, _("These numbers are too large or too small to fit."));
        return false;
    }
    self->sense = mean < 0 ? -1 : 1;
    for (size_t i = 0; i < self->cycle_count; i++)
        self->areas[i] *= self->sense;
    self->area = self->sense * stn_cycle_area(samples, self->last);
    self->centre = (StnPoint){centre_of(samples.x, self->last), centre_of(samples.y, self->last)};
    self->amplitude =
        (StnPoint){stn_cycle_amplitude(samples.x, self->last), stn_cycle_amplitude(samples.y, self->last)};
    return true;
}

static StnScale energy_of(const StnRecord *record) {
    const StnRecordColumn *x = &record->columns[STN_ABSCISSA], *force = &record->columns[STN_ORDINATE];
    if (x->si_unit && force->si_unit)
        return (StnScale){stn_label("J"), x->to_si * force->to_si, false};
    const bool named = x->unit[0] != '\0' && force->unit[0] != '\0';
    return (StnScale){named ? stn_label("(%s·%s)", stn_scale_of_file(force).text.text, stn_scale_of_file(x).text.text)
                            : stn_label("%s", ""),
                      1, true};
}

static bool has_units_of(const StnRecord *record, const StnRecord *first) {
    const bool converts = !energy_of(record).of_file && !energy_of(first).of_file;
    return converts || (g_str_equal(record->columns[STN_ABSCISSA].unit, first->columns[STN_ABSCISSA].unit) &&
                        g_str_equal(record->columns[STN_ORDINATE].unit, first->columns[STN_ORDINATE].unit));
}

static StnStatus measure_all(StnLoopAnalysis *self, StnAnalysis *analysis, const StnMonitor *monitor) {
    const StnFitRequest *request = &analysis->request;
    for (int i = 0; i < request->record_count; i++) {
        const StnRecord *record = request->records[i];
        g_auto(StnLoops) other = {0};
        StnLoops *loops = i == 0 ? &self->first : &other;
        if (!has_units_of(record, request->records[0]))
            return stn_analysis_refuse(analysis, _("The units of “%s” cannot be converted to those of “%s”."),
                                       record->name, request->records[0]->name);
        if (!measure(loops, analysis, record))
            return STN_INVALID;
        self->forces[i] = loops->amplitude.y * record->columns[STN_ORDINATE].to_si;
        self->losses[i] = loops->area * energy_of(record).factor;
        if (!stn_monitor_goes_on(monitor, (i + 1.0) / request->record_count))
            return STN_CANCELLED;
    }
    return STN_OK;
}

static void fit_power_law(StnLoopAnalysis *self, StnAnalysis *analysis) {
    const int count = analysis->request.record_count;
    double forces[STN_MAX_RECORDS] = {0}, losses[STN_MAX_RECORDS] = {0};
    self->power_law = (StnLineFit){{NAN, NAN}, NAN};
    for (int i = 0; i < count && count > 1; i++) {
        forces[i] = log(self->forces[i]);
        losses[i] = log(self->losses[i]);
        if (!isfinite(forces[i] + losses[i])) {
            stn_analysis_warn(analysis, _("The last cycle of “%s” loses nothing, so there is no power law."),
                              analysis->request.records[i]->name);
            return;
        }
    }
    const StnExtent reach = stn_extent(forces, count);
    if (reach.max - reach.min > log(1.01))
        self->power_law = stn_fit_line((StnSamples){forces, losses, count});
    else if (count > 1)
        stn_analysis_warn(analysis, _("A power law needs records with different amplitudes of the force."));
}

/* N, in a row; the column counts only if it compares with the force. */
static double load_at(const StnAnalysis *analysis, const StnRows *rows, size_t row) {
    const StnRecordColumn *columns = analysis->request.records[0]->columns, *load = &columns[STN_LOOP_ROLE_LOAD];
    const StnRecordColumn *force = &columns[STN_ORDINATE];
    const double given = analysis->request.options[STN_LOOP_PRELOAD];
    if (!isnan(given) || !load->values)
        return given;
    const bool compares = (load->si_unit && force->si_unit) || g_str_equal(load->unit, force->unit);
    return compares ? fabs(rows->values[STN_LOOP_ROLE_LOAD][row]) * load->to_si : (double)NAN;
}

static double mean_load(const StnAnalysis *analysis, const StnLoops *loops) {
    double sum = 0;
    for (size_t i = loops->last.first; i < loops->last.last; i++)
        sum += load_at(analysis, &loops->rows, i);
    return sum > 0 ? sum / (double)(loops->last.last - loops->last.first) : (double)NAN;
}

static double read_friction(StnAnalysis *analysis, const StnRows *rows) {
    const double from = analysis->request.options[STN_LOOP_SLIDE_FROM],
                 to = analysis->request.options[STN_LOOP_SLIDE_TO];
    if (isnan(from) && isnan(to))
        return NAN;
    const double newton = analysis->request.records[0]->columns[STN_ORDINATE].to_si;
    double sum = 0, count = 0;
    for (size_t i = 0; i < rows->count; i++) {
        if (rows->along[i] < from || rows->along[i] > to)
            continue;
        const double ratio = fabs(rows->values[STN_ORDINATE][i]) * newton / load_at(analysis, rows, i);
        sum += isfinite(ratio) ? ratio : 0;
        count += isfinite(ratio);
    }
    if (count == 0)
        stn_analysis_warn(analysis, _("No row of the sliding stretch has a normal load in a known unit, so there is no "
                                      "friction coefficient."));
    return count > 0 ? sum / count : (double)NAN;
}

double stn_loop_theory(const StnAnalysis *analysis, double force) {
    const StnLoopAnalysis *self = analysis->fit;
    const double *given = analysis->request.options;
    const double values[STN_CONTACT_PARAM_COUNT] = {
        [STN_CONTACT_PRELOAD] = self->load,
        [STN_CONTACT_MU] =
            isnan(given[STN_LOOP_MU]) ? stn_analysis_find(analysis, "fitted_mu")->value : given[STN_LOOP_MU],
        [STN_CONTACT_RADIUS] = given[STN_LOOP_RADIUS],
        [STN_CONTACT_MODULUS] = given[STN_LOOP_MODULUS],
        [STN_CONTACT_POISSON] = given[STN_LOOP_POISSON]};
    return stn_contact_mindlin_loss(values, force);
}

static double lag_of(const StnLoops *self) {
    const StnSamples samples = stn_rows_samples(&self->rows);
    if (!(self->period > 0))
        return NAN;
    const double lag =
        stn_cycle_lag(self->rows.values[STN_LOOP_ROLE_TIME], samples.y, samples.x, self->last, self->period);
    return self->sense > 0 ? lag : lag > 0 ? lag - 180 : lag + 180;
}

static void add_results(StnAnalysis *analysis, const StnLoopAnalysis *self) {
    const StnLoops *first = &self->first;
    const StnScale pure = stn_scale_si(NULL);
    stn_analysis_add(analysis, "cycles", N_("Whole cycles"), NULL, stn_exactly((double)first->cycle_count), pure)
        ->minor = true;
    stn_analysis_add(analysis, "dissipation", N_("Mean loss in a cycle"), NULL,
                     stn_mean(first->areas, first->cycle_count), self->energy);
    stn_analysis_add(analysis, "measured_dissipation", N_("Loss in the last cycle"), "ΔW", stn_exactly(first->area),
                     self->energy);
    stn_analysis_add(analysis, "measured_q_max", N_("Amplitude of the force"), "Q_{max}",
                     stn_exactly(first->amplitude.y), self->force);
    stn_analysis_add(analysis, "measured_lag", N_("Lag of the motion behind the force"), "ψ",
                     stn_exactly(lag_of(first)), stn_scale_si("°"));
    stn_analysis_add(analysis, "fitted_mu", N_("Friction coefficient"), "μ",
                     stn_exactly(read_friction(analysis, &first->rows)), pure);
    stn_analysis_add(analysis, "fitted_exponent", N_("Exponent of loss against force"), "k", self->power_law.slope,
                     pure);
    stn_analysis_add(analysis, "mindlin_dissipation", N_("Mindlin’s loss"), "ΔW_M",
                     stn_exactly(stn_loop_theory(analysis, self->forces[0])), stn_scale_si("J"));
}

static void write_headline(StnAnalysis *analysis, const StnLoopAnalysis *self) {
    const size_t count = self->first.cycle_count;
    const StnLabel loss = stn_scale_text(self->energy, stn_mean(self->first.areas, count).value);
    analysis->headline.title = stn_label(ngettext("%zu whole cycle", "%zu whole cycles", count), count);
    stn_headline_add(&analysis->headline, _("a cycle loses %s"), loss.text);
    if (!isnan(self->power_law.slope.value))
        stn_headline_add(&analysis->headline,
                         _("the loss grows as $Q_{max}$^{%s}, where Mindlin’s theory has 3 or more"),
                         stn_format_fixed(self->power_law.slope.value, 2).text);
    if (self->first.sense < 0)
        stn_headline_add(&analysis->headline, _("the force is counted against the motion"));
}

static void warn_of_loops(StnAnalysis *analysis, const StnLoopAnalysis *self) {
    const double *given = analysis->request.options;
    const StnExtent areas = stn_extent(self->first.areas, self->first.cycle_count);
    if (areas.min < areas.max / 2)
        stn_analysis_warn(analysis,
                          _("The cycles’ areas differ by more than a factor of two, so their mean says little."));
    if (!isnan(given[STN_LOOP_RADIUS] + given[STN_LOOP_MODULUS]) && isnan(stn_loop_theory(analysis, self->forces[0])))
        stn_analysis_warn(analysis, _("Mindlin’s loss needs the normal load and the friction coefficient, and a force "
                                      "below that of sliding."));
}

static StnStatus analyse(StnAnalysis *analysis, const StnMonitor *monitor) {
    StnLoopAnalysis *self = analysis->fit = g_new0(StnLoopAnalysis, 1);
    const StnStatus status = measure_all(self, analysis, monitor);
    if (status != STN_OK)
        return status;
    const StnLoops *first = &self->first;
    const StnRecord *record = analysis->request.records[0];
    self->force = stn_scale_of(&record->columns[STN_ORDINATE]);
    self->energy = energy_of(record);
    self->load = mean_load(analysis, first);
    self->match = first->area > 0 ? stn_mindlin_match(first->amplitude.y, first->amplitude.x, first->area)
                                  : (StnMindlin){NAN, NAN};
    fit_power_law(self, analysis);
    add_results(analysis, self);
    write_headline(analysis, self);
    warn_of_loops(analysis, self);
    return STN_OK;
}

static void free_fit(void *fit) {
    clear_loops(&((StnLoopAnalysis *)fit)->first);
    g_free(fit);
}

/* A row on the border of two cycles counts to the later. */
static void list(const StnAnalysis *analysis, StnRowTaker take_row, void *data) {
    const StnLoopAnalysis *self = analysis->fit;
    const StnLoops *loops = &self->first;
    const StnSamples samples = stn_rows_samples(&loops->rows);
    for (size_t i = 0, cycle = 0; i < samples.count; i++) {
        cycle += cycle + 1 < loops->cycle_count && i == loops->cycles[cycle + 1].first;
        const bool within = i >= loops->cycles[cycle].first && i <= loops->cycles[cycle].last;
        const double row[] = {samples.x[i], samples.y[i], within ? (double)(cycle + 1) : (double)NAN,
                              within ? loops->areas[cycle] * self->energy.factor : (double)NAN};
        take_row(data, row, (int)STN_COUNT(row));
    }
}

const StnFitKind stn_loop_kind = {
    .name = "loop",
    .title = N_("Friction loops"),
    .summary = N_("The energy that a contact loses in each cycle to and fro"),
    .roles = roles,
    .role_count = STN_COUNT(roles),
    .span_role = STN_LOOP_ROLE_TIME,
    .options = options,
    .option_count = STN_COUNT(options),
    .takes_several = true,
    .rate = rate_table,
    .analyse = analyse,
    .free_fit = free_fit,
    .plan_sheet = stn_loop_plan_sheet,
    .list = list,
    .listed = "cycle,dissipation",
};
