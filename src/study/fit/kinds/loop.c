#include "study/fit/kinds/loop.h"

#include "study/fit/plan.h"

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
    [STN_ABSCISSA] = {"displacement", N_("Displacement"), "m", .symbol = "x", .never = STN_NO_DISPLACEMENT,
                      .rate = rate_displacement},
    [STN_ORDINATE] = {"force", N_("Friction force"), "N", .symbol = "Q", .never = STN_OF_MOTION,
                      .rate = stn_rate_friction},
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
    const double mean = stn_mean_value(self->areas, self->cycle_count);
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
    self->power_law = (StnLineFit){.slope = {NAN, NAN}};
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
    const StnRecordColumn *force = &analysis->request.records[0]->columns[STN_ORDINATE];
    const double newton = isnan(analysis->request.options[STN_LOOP_PRELOAD]) ? force->to_si : stn_newtons(force);
    double sum = 0, count = 0;
    for (size_t i = 0; i < rows->count; i++) {
        if (rows->along[i] < from || rows->along[i] > to)
            continue;
        const double ratio = fabs(rows->values[STN_ORDINATE][i]) * newton / load_at(analysis, rows, i);
        sum += isfinite(ratio) ? ratio : 0;
        count += isfinite(ratio);
    }
    if (count == 0)
        stn_analysis_warn(analysis, _("No row of the sliding stretch has a force and a normal load in known units, so "
                                      "there is no friction coefficient."));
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
    const StnRecordColumn *column = &analysis->request.records[0]->columns[STN_ORDINATE];
    return isnan(stn_newtons(column)) ? (double)NAN : stn_contact_mindlin_loss(values, force);
}

static double lag_of(const StnLoops *self) {
    const StnSamples samples = stn_rows_samples(&self->rows);
    if (!(self->period > 0))
        return NAN;
    const double lag =
        stn_cycle_lag(self->rows.values[STN_LOOP_ROLE_TIME], samples.y, samples.x, self->last, self->period);
    return self->sense > 0 ? lag : lag > 0 ? lag - 180 : lag + 180;
}

static StnEstimate mean_area(const StnLoops *self) {
    StnEstimate mean = stn_mean(self->areas, self->cycle_count);
    double error = 0;
    for (size_t i = 0; i < self->cycle_count; i++)
        error += stn_cycle_area_error(stn_rows_samples(&self->rows), self->cycles[i]);
    mean.uncertainty = hypot(mean.uncertainty, error / (double)self->cycle_count);
    return mean;
}

static void add_results(StnAnalysis *analysis, const StnLoopAnalysis *self) {
    const StnLoops *first = &self->first;
    const StnScale pure = stn_scale_si(NULL);
    stn_analysis_add(analysis, "cycles", N_("Whole cycles"), NULL, stn_exactly((double)first->cycle_count), pure)
        ->minor = true;
    stn_analysis_add(analysis, "dissipation", N_("Mean loss in a cycle"), NULL, mean_area(first), self->energy);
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
    const StnLabel loss = stn_scale_text(self->energy, stn_mean_value(self->first.areas, count));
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

/* The sheet: the loops, the force along the record, the area of each cycle, and the power law over several records. */

#define BEYOND 1.15 /* how far the lines of the power law reach past its points */

enum { BRANCH_POINTS = 100, LAW_POINTS = 60 };

static const StnPen last_pen = {.ink = STN_INK_ORANGE, .weight = 0.85};
static const StnPen theory_pen = {.ink = STN_INK_BLUE, .weight = 0.75, .dash = STN_DASHED};

static StnMarks rows_of(const double *x, const double *y, StnCycle rows, StnPen pen) {
    return (StnMarks){x + rows.first, y + rows.first, rows.last - rows.first + 1, STN_MARKS_JOINED, pen};
}

static StnMarks matched_loop(StnSheet *sheet, const StnLoopAnalysis *self) {
    const StnLoops *loops = &self->first;
    const size_t count = (size_t)2 * BRANCH_POINTS;
    double *x = stn_sheet_values(sheet, count), *force = stn_sheet_values(sheet, count);
    for (size_t i = 0; i < count; i++) {
        const double side = i < BRANCH_POINTS ? 1 : -1, share = (double)(i % BRANCH_POINTS) / (BRANCH_POINTS - 1);
        const double at = loops->amplitude.x * (2 * share * share - 1); /* closer after the turn, where it bends */
        x[i] = loops->centre.x + side * at;
        force[i] = loops->centre.y + loops->sense * side * stn_mindlin_force(self->match, loops->amplitude.x, at);
    }
    return (StnMarks){x, force, count, STN_MARKS_LINE, theory_pen};
}

static void plan_loops(const StnAnalysis *analysis, StnSheet *sheet) {
    const StnLoopAnalysis *self = analysis->fit;
    const StnRecordColumn *columns = analysis->request.records[0]->columns;
    const StnSamples samples = stn_rows_samples(&self->first.rows);
    StnSheetPlot *plot =
        stn_sheet_add_plot(sheet, 2.8, stn_sheet_column_axis(&columns[STN_ABSCISSA], roles[STN_ABSCISSA].symbol),
                           stn_sheet_column_axis(&columns[STN_ORDINATE], roles[STN_ORDINATE].symbol));
    StnPen faint = STN_DATA_PEN;
    faint.fade = 0.4;
    stn_sheet_plot_add(plot, rows_of(samples.x, samples.y, (StnCycle){0, samples.count - 1}, faint), _("Measured"));
    stn_sheet_plot_add(plot, rows_of(samples.x, samples.y, self->first.last, last_pen), _("Last cycle"));
    if (!isnan(self->match.slip_force))
        stn_sheet_plot_add(plot, matched_loop(sheet, self), _("Mindlin’s loop of that size and area"));
}

static void plan_history(const StnAnalysis *analysis, StnSheet *sheet) {
    const StnLoops *loops = &((const StnLoopAnalysis *)analysis->fit)->first;
    const StnRecord *record = analysis->request.records[0];
    StnSheetPlot *plot = stn_sheet_add_span_plot(sheet, 1.4, &stn_loop_kind, record);
    plot->aside = analysis->request.record_count == 1;
    stn_sheet_plot_add(plot,
                       (StnMarks){record->columns[STN_LOOP_ROLE_TIME].values, record->columns[STN_ORDINATE].values,
                                  record->count, STN_MARKS_JOINED, STN_DATA_PEN},
                       NULL);
    stn_sheet_plot_add(plot, rows_of(loops->rows.along, loops->rows.values[STN_ORDINATE], loops->last, last_pen), NULL);
}

static void plan_areas(const StnLoopAnalysis *self, StnSheet *sheet) {
    const size_t count = self->first.cycle_count;
    StnSheetPlot *plot = stn_sheet_add_plot(sheet, 1.4, stn_sheet_axis(_("Cycle"), stn_scale_si(NULL)),
                                            stn_sheet_axis("$ΔW$", self->energy));
    plot->aside = true;
    double *areas = stn_sheet_values(sheet, count);
    for (size_t i = 0; i < count; i++)
        areas[i] = self->first.areas[i] * self->energy.factor;
    stn_sheet_plot_add(plot, (StnMarks){NULL, areas, count, STN_MARKS_RESULTS, last_pen}, NULL);
    plot->x.whole = true;
    plot->x.range = (StnRange){0.75, fmax((double)count, 2) + 0.25};
    plot->y.range = stn_range_with(stn_range_with(plot->y.range, 0), 1.1 * plot->y.range.max);
}

/* Without the contact's constants, the theory is the cube law through the middle of the points. */
static void plan_power_law(const StnAnalysis *analysis, StnSheet *sheet) {
    const StnLoopAnalysis *self = analysis->fit;
    const size_t count = analysis->request.record_count;
    StnSheetPlot *plot =
        stn_sheet_add_plot(sheet, 2.8, stn_sheet_axis("$Q_{max}$", self->force), stn_sheet_axis("$ΔW$", self->energy));
    plot->aside = plot->x.logarithmic = plot->y.logarithmic = true;
    const StnExtent reach = stn_extent(self->forces, count);
    const StnRange along = {reach.min / BEYOND, reach.max * BEYOND};
    const bool absolute = !isnan(stn_loop_theory(analysis, along.min));
    const double slope = self->power_law.slope.value, middle = sqrt(along.min) * sqrt(along.max);
    double *forces = stn_sheet_values(sheet, LAW_POINTS), *fitted = stn_sheet_values(sheet, LAW_POINTS);
    double *theory = stn_sheet_values(sheet, LAW_POINTS);
    for (int i = 0; i < LAW_POINTS; i++) {
        forces[i] = along.min * pow(along.max / along.min, i / (LAW_POINTS - 1.0));
        fitted[i] = exp(self->power_law.intercept.value + slope * log(forces[i]));
        theory[i] = absolute ? stn_loop_theory(analysis, forces[i]) : fitted[i] * pow(forces[i] / middle, 3 - slope);
    }
    const StnMarks law = {forces, fitted, LAW_POINTS, STN_MARKS_LINE, last_pen};
    const StnMarks mindlin = {forces, theory, LAW_POINTS, STN_MARKS_LINE, theory_pen};
    stn_sheet_plot_add(plot, law, stn_format_equation("k", slope, NULL, 3).text);
    stn_sheet_plot_add(plot, mindlin, absolute ? _("Mindlin’s loss") : _("Mindlin’s slope of 3"));
    stn_sheet_plot_add(plot, (StnMarks){self->forces, self->losses, count, STN_MARKS_RESULTS, last_pen}, _("Records"));
    stn_sheet_plot_hold(plot, law);
    stn_sheet_plot_hold(plot, mindlin);
}

static void plan_sheet(const StnAnalysis *analysis, StnSheet *sheet) {
    const StnLoopAnalysis *self = analysis->fit;
    plan_loops(analysis, sheet);
    plan_history(analysis, sheet);
    if (!isnan(self->power_law.slope.value))
        plan_power_law(analysis, sheet);
    plan_areas(self, sheet);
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
    .averaged = (const char *const[]){"dissipation", "fitted_mu", NULL},
    .rate = rate_table,
    .analyse = analyse,
    .free_fit = free_fit,
    .plan_sheet = plan_sheet,
    .list = list,
    .listed = "cycle,dissipation",
};
