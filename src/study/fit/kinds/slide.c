/* Along its motion, a block on a track that rises by α has a = −g (sin α + μ cos α). */
#include "study/fit/kinds/slide.h"

#include "study/fit/plan.h"

#define MOST_MISFIT 0.15 /* rms, over the spread of the signal during the slide */

enum { ROLE_OTHER_AXIS = STN_ORDINATE + 1 };
enum { SLOPE, SIGNAL };
enum { CURVE_POINTS = 200 };

static int rate_signal(const StnColumnTraits *column) {
    return stn_rate_motion(column) + 6 * (column->strokes <= 3 && !column->noisy);
}

/* Of a camera's markers and axes, the one that goes farthest. */
static bool moves_farther(const StnColumnTraits *rival, const StnColumnTraits *holder) {
    return g_str_equal(rival->unit, holder->unit) && rival->spread > 1.5 * holder->spread;
}

static bool is_other_axis(const StnColumnTraits *column, const StnColumnTraits *signal) {
    const StnSet axes = STN_BIT(STN_MEANS_X_AXIS) | STN_BIT(STN_MEANS_Y_AXIS);
    return (column->meanings ^ signal->meanings) == axes && (column->meanings & axes) != 0 &&
           (signal->meanings & axes) != 0 && g_str_equal(column->unit, signal->unit) && column->count == signal->count;
}

/* A motion along the time that goes one way, or there and back. */
static int rate_table(const StnColumnTraits *time, const StnColumnTraits *signal) {
    const bool timed =
        stn_rate_optional_time(time) > 0 || (time->rising && time->meanings == 0 && time->unit[0] == '\0');
    if (!timed || stn_traits_are_force(signal) || signal->noisy || signal->swings > 3 || signal->strokes > 3)
        return 0;
    return stn_traits_are(signal, STN_DIMENSION_LENGTH, STN_MEANS_POSITION) ? 5 : 3;
}

static const StnRole roles[] = {
    [STN_ABSCISSA] = STN_TIME_ROLE,
    [STN_ORDINATE] = {"position", N_("Position, velocity or acceleration"), NULL, .symbol = "x",
                      .never = STN_BIT(STN_DIMENSION_FORCE), .rate = rate_signal, .beats = moves_farther},
    [ROLE_OTHER_AXIS] = {"other-axis", N_("A camera’s other axis"), NULL, .symbol = "y", .rate = stn_rate_motion,
                         .goes_with = is_other_axis},
};

/* clang-format off */
static const StnParam options[] = {
    [SLOPE] = {
        "slope", N_("Slope"), "α", "°", N_("Of the track; make it negative for a block that slows on its way down"),
        .initial = NAN, .min = -89, .max = 89},
    [SIGNAL] = STN_SIGNAL_OPTION,
};
/* clang-format on */

/* The way along the track for each unit along the signal's axis. A camera's two axes see a straight track as a line. */
static double obliquity(const StnAnalysis *analysis, const StnSlideAnalysis *self) {
    const StnRecordColumn *columns = analysis->request.records[0]->columns;
    const double *other = self->rows.values[ROLE_OTHER_AXIS];
    if (!other || self->fit.signal == STN_SIGNAL_ACCELERATION)
        return 1;
    const size_t first = self->fit.first;
    const StnSamples track = {self->rows.values[STN_ORDINATE] + first, other + first, self->fit.last - first + 1};
    const StnEstimate slope = stn_fit_line(track).slope;
    const double factor = columns[ROLE_OTHER_AXIS].si_unit && columns[STN_ORDINATE].si_unit
                              ? columns[ROLE_OTHER_AXIS].to_si / columns[STN_ORDINATE].to_si
                              : 1;
    return fabs(slope.value) > 5 * slope.uncertainty ? hypot(1, factor * slope.value) : 1;
}

static StnEstimate times(StnEstimate estimate, double factor) {
    return (StnEstimate){estimate.value * factor, estimate.uncertainty * fabs(factor)};
}

/* The two accelerations have the sum 2 g sin α and the difference 2 μ g cos α. With the slope, their ratio needs no
 * units at all. `in_g` turns them into multiples of g. */
static StnEstimate friction_up_and_back(StnSlideAnalysis *self, double given_slope, double in_g, StnEstimate *slope) {
    const StnEstimate sum = self->fit.sum, difference = self->fit.difference;
    const double angle = asin(sum.value * in_g / 2);
    *slope = (StnEstimate){angle, sum.uncertainty * in_g / 2 / cos(angle)};
    self->slope = given_slope != 0 ? fabs(given_slope) : angle;
    const double mu = tan(self->slope) * difference.value / sum.value;
    /* Each acceleration's variance gives the two's covariance. */
    const double covariance = pow(self->fit.acceleration.uncertainty, 2) - pow(self->fit.later.uncertainty, 2);
    const double by_difference = tan(self->slope) / sum.value;
    const double by_sum = given_slope != 0 ? -mu / sum.value : mu * pow(tan(angle), 2) / sum.value;
    const double variance = pow(by_difference * difference.uncertainty, 2) + pow(by_sum * sum.uncertainty, 2) +
                            2 * by_difference * by_sum * covariance;
    return (StnEstimate){mu, sqrt(fmax(variance, 0))};
}

/* A block that speeds up goes down. So does one that slows by less than the slope alone would make it. */
static StnEstimate friction_one_way(StnSlideAnalysis *self, double given_slope, double in_g) {
    StnSlideFit *fit = &self->fit;
    const bool gentle = fabs(fit->acceleration.value) * in_g < sin(given_slope);
    if (fit->course == STN_SLIDE_UNKNOWN) {
        fit->course = gentle ? STN_SLIDE_SPEEDS_UP : STN_SLIDE_SLOWS;
        fit->direction = copysign(1, gentle ? fit->acceleration.value : -fit->acceleration.value);
    }
    self->slope = fit->course != STN_SLIDE_SLOWS || gentle ? -fabs(given_slope) : given_slope;
    StnEstimate mu = times(fit->acceleration, -fit->direction * in_g / cos(self->slope));
    mu.value -= tan(self->slope);
    return mu;
}

static double slope_of(const StnAnalysis *analysis) {
    const double degrees = analysis->request.options[SLOPE];
    return isnan(degrees) ? 0 : degrees * STN_DEGREE;
}

/* A record of a block that slows shows neither the slope nor which way is up. */
static void state_assumptions(StnAnalysis *analysis, const StnSlideAnalysis *self, double mu) {
    if (self->fit.course != STN_SLIDE_SLOWS || isnan(mu))
        return;
    if (isnan(analysis->request.options[SLOPE]))
        stn_analysis_warn(analysis, _("No slope is given, so the track is taken as level."));
    else if (self->slope > 0)
        stn_analysis_warn(analysis,
                          _("The block is taken to slide up the slope. If it slid down, the coefficient is %s; make "
                            "the slope negative."),
                          stn_format_plain(mu + 2 * tan(self->slope), 3, 'g').text);
}

/* Says why, if the coefficient is not to be had. */
static bool has_friction(StnAnalysis *analysis, const StnSlideAnalysis *self, StnEstimate mu) {
    const StnSlideCourse course = self->fit.course;
    if (self->slope == 0 && course == STN_SLIDE_SPEEDS_UP)
        stn_analysis_warn(analysis, _("The block speeds up, so the coefficient needs the slope of the track."));
    else if (self->slope == 0 && course == STN_SLIDE_STEADY)
        stn_analysis_warn(analysis, _("The block keeps its speed, so the coefficient needs the slope of the track."));
    else if (isnan(self->metres) && isnan(mu.value))
        stn_analysis_ask_for_unit(
            analysis, STN_ORDINATE,
            _("The signal has no known unit of length, so there is no friction coefficient; choose its unit."));
    else if (mu.value < -3 * mu.uncertainty || mu.value > STN_MOST_LIKELY_MU ||
             (isnan(mu.value) && !isnan(self->seconds)))
        stn_analysis_warn(
            analysis,
            _("This acceleration on this slope gives an impossible coefficient; check the slope and the units."));
    else
        return true;
    return false;
}

static void add_results(StnAnalysis *analysis, StnSlideAnalysis *self) {
    const StnSlideFit *fit = &self->fit;
    StnMotionUnit unit = stn_motion_unit(analysis, fit->signal, self->seconds);
    const double along = obliquity(analysis, self), given_slope = slope_of(analysis);
    self->metres = unit.metres * along;
    const double in_g = self->metres / (self->seconds * self->seconds * STN_GRAVITY);
    const StnEstimate none = {NAN, NAN};
    StnEstimate slope = none;
    const StnEstimate mu = fit->course == STN_SLIDE_RETURNS ? friction_up_and_back(self, given_slope, in_g, &slope)
                                                            : friction_one_way(self, given_slope, in_g);
    unit.acceleration.factor *= along;
    const StnScale time = stn_scale_of_file(&analysis->request.records[0]->columns[STN_ABSCISSA]);
    const double *t = self->rows.values[STN_ABSCISSA];

    stn_analysis_add(analysis, "mu", N_("Friction coefficient"), "μ", has_friction(analysis, self, mu) ? mu : none,
                     stn_scale_si(NULL));
    state_assumptions(analysis, self, stn_analysis_find(analysis, "mu")->value);
    stn_analysis_add(analysis, "acceleration", N_("Acceleration along the motion"), "a",
                     times(fit->acceleration, fit->direction), unit.acceleration);
    stn_analysis_add(analysis, "return_acceleration", N_("Acceleration on the way back"), "a_2",
                     times(fit->later, -fit->direction), unit.acceleration);
    stn_analysis_add(analysis, "fitted_slope", N_("Slope, from the way up and back"), "α", times(slope, 1 / STN_DEGREE),
                     stn_scale_si("°"));
    stn_analysis_add(analysis, "slide_from", N_("Slides from"), NULL, stn_exactly(t[fit->first]), time)->minor = true;
    stn_analysis_add(analysis, "slide_to", N_("Slides until"), NULL, stn_exactly(t[fit->last]), time)->minor = true;
    stn_analysis_add(analysis, "rms", N_("Residual"), NULL, stn_exactly(fit->rms),
                     stn_scale_of_file(&analysis->request.records[0]->columns[STN_ORDINATE]));
}

static void write_headline(StnAnalysis *analysis, const StnSlideAnalysis *self) {
    static const char *const titles[] = {[STN_SLIDE_SLOWS] = N_("Slows down evenly"),
                                         [STN_SLIDE_SPEEDS_UP] = N_("Speeds up evenly"),
                                         [STN_SLIDE_RETURNS] = N_("Up and back"),
                                         [STN_SLIDE_STEADY] = N_("Keeps its speed")};
    StnHeadline *headline = &analysis->headline;
    const StnLabel slope = stn_format_quantity(fabs(self->slope) / STN_DEGREE, "°", 3);
    headline->title = stn_label("%s", _(titles[self->fit.course]));
    if (self->fit.course == STN_SLIDE_RETURNS)
        stn_headline_add(headline, _("friction adds to gravity on the way up, and takes from it on the way down"));
    else if (self->slope > 0)
        stn_headline_add(headline, _("on its way up a slope of %s"), slope.text);
    else if (self->slope < 0)
        stn_headline_add(headline, _("on its way down a slope of %s"), slope.text);
    else if (self->fit.course == STN_SLIDE_SLOWS)
        stn_headline_add(headline, _("on a level track"));
    stn_headline_add(headline, _("%zu of %zu rows are the slide"), self->fit.last - self->fit.first + 1,
                     self->rows.count);
    const double along = obliquity(analysis, self);
    if (along > 1.001)
        stn_headline_add(headline, _("the track runs at %s to the chosen axis"),
                         stn_format_quantity(acos(1 / along) / STN_DEGREE, "°", 3).text);
}

/* A swing has stretches that are nearly parabolas too, but gravity and friction turn a block round only once. */
static bool swings(StnSamples samples, StnSignal signal) {
    StnColumnTraits traits = {.values = samples.y, .rows = samples.count};
    stn_traits_measure(&traits);
    return signal != STN_SIGNAL_ACCELERATION && !traits.noisy && traits.swings > 5;
}

static StnStatus analyse(StnAnalysis *analysis, const StnMonitor *monitor) {
    StnSlideAnalysis *self = analysis->fit = g_new0(StnSlideAnalysis, 1);
    if (!stn_rows_select_in_time(&self->rows, analysis, STN_SLIDE_FEWEST_ROWS))
        return STN_INVALID;
    const StnSignal signal = stn_analysis_signal(analysis, SIGNAL);
    if (signal == STN_SIGNAL_POSITION) /* an accelerometer's spikes are real */
        stn_analysis_drop_strays(analysis, &self->rows);
    const StnSamples samples = stn_rows_samples(&self->rows);
    if (swings(samples, signal))
        return stn_analysis_refuse(
            analysis,
            _("The body goes to and fro many times; choose the fit of a free decay, or a span with one slide."));
    const StnStatus status = stn_slide_fit(samples, signal, slope_of(analysis) == 0, &self->fit);
    if (status == STN_OUT_OF_MEMORY)
        return status;
    const bool misfit = signal == STN_SIGNAL_POSITION && self->fit.rms > MOST_MISFIT * self->fit.signal_spread;
    if (status != STN_OK || misfit)
        return stn_analysis_refuse(
            analysis, _("These rows hold no slide at a steady acceleration; check the columns and the span."));
    self->seconds = stn_analysis_seconds(analysis, samples);
    add_results(analysis, self);
    write_headline(analysis, self);
    return STN_OK;
}

static void free_fit(void *fit) {
    stn_rows_clear(&((StnSlideAnalysis *)fit)->rows);
    g_free(fit);
}

static void list(const StnAnalysis *analysis, StnRowTaker take_row, void *data) {
    const StnSlideAnalysis *self = analysis->fit;
    const StnSamples samples = stn_rows_samples(&self->rows);
    for (size_t i = 0; i < samples.count; i++) {
        const bool slides = i >= self->fit.first && i <= self->fit.last;
        const double fitted = slides ? stn_slide_signal(&self->fit, samples.x[i]) : (double)NAN;
        take_row(data, (const double[]){samples.x[i], samples.y[i], fitted}, 3);
    }
}

static void plan_sheet(const StnAnalysis *analysis, StnSheet *sheet) {
    const StnSlideAnalysis *self = analysis->fit;
    const StnSlideFit *fit = &self->fit;
    const StnRecord *record = analysis->request.records[0];
    const StnSamples all = stn_rows_samples(&self->rows);
    const StnSamples slide = {all.x + fit->first, all.y + fit->first, fit->last - fit->first + 1};
    const StnRange time = {slide.x[0], slide.x[slide.count - 1]};
    double *t = stn_sheet_values(sheet, CURVE_POINTS), *curve = stn_sheet_values(sheet, CURVE_POINTS);
    for (int i = 0; i < CURVE_POINTS; i++) {
        t[i] = stn_mix(time.min, time.max, i / (CURVE_POINTS - 1.0));
        curve[i] = stn_slide_signal(fit, t[i]);
    }
    StnSheetPlot *plot = stn_sheet_add_span_plot(sheet, 2.5, &stn_slide_kind, record);
    StnMarks data = stn_sheet_data_near(sheet, record, time, 1.5);
    data.kind = STN_MARKS_RESULTS;
    stn_sheet_plot_add(plot, data, _("Measured"));
    stn_sheet_plot_add(plot, (StnMarks){t, curve, CURVE_POINTS, STN_MARKS_LINE, STN_FIT_PEN}, _("Steady acceleration"));

    double *fitted = stn_sheet_values(sheet, slide.count);
    for (size_t i = 0; i < slide.count; i++)
        fitted[i] = stn_slide_signal(fit, slide.x[i]);
    stn_sheet_plot_add(stn_sheet_add_residual_plot(sheet, record), stn_sheet_residuals(sheet, slide, fitted), NULL);
}

const StnFitKind stn_slide_kind = {
    .name = "slide",
    .title = N_("Slide"),
    .summary = N_("The coefficient, from a block that slides to rest or along a slope"),
    .roles = roles,
    .role_count = STN_COUNT(roles),
    .span_role = STN_ABSCISSA,
    .options = options,
    .option_count = STN_COUNT(options),
    .averaged = (const char *const[]){"mu", "acceleration", NULL},
    .rate = rate_table,
    .analyse = analyse,
    .free_fit = free_fit,
    .plan_sheet = plan_sheet,
    .list = list,
    .listed = "slide",
};
