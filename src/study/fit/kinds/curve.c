/* Friction against speed: Stribeck's curve. */
#include "core/fit/stribeck.h"
#include "study/fit/kinds/registry.h"
#include "study/fit/plan.h"

#define MOST_UNCERTAINTY 0.5 /* of a value that counts as determined */
#define WIDE_RANGE 30.0      /* of speeds, for which the axis is logarithmic */

enum { EXPONENT };
enum { CURVE_POINTS = 300 };

/* In the file's units. */
typedef struct {
    StnRows rows; /* those that move, as speeds and the forces against them */
    StnStribeckFit fit;
} Curve;

static int rate_velocity(const StnColumnTraits *column) {
    return 6 * stn_traits_are_velocity(column) - 8 * stn_traits_are_force(column) - 20 * stn_traits_are_time(column) -
           20 * (column->spread == 0);
}

static int rate_force(const StnColumnTraits *column) {
    return stn_rate_friction(column) +
           3 * (column->dimension == STN_DIMENSION_TORQUE || stn_traits_say(column, STN_MEANS_COEFFICIENT));
}

static int rate_table(const StnColumnTraits *velocity, const StnColumnTraits *force) {
    return 3 * (stn_traits_are_velocity(velocity) && rate_force(force) >= 3);
}

static const StnRole roles[] = {
    [STN_ABSCISSA] = {"velocity", N_("Velocity"), "m/s", .symbol = "v",
                      .never =
                          STN_BIT(STN_DIMENSION_TIME) | STN_BIT(STN_DIMENSION_LENGTH) | STN_BIT(STN_DIMENSION_FORCE),
                      .rate = rate_velocity},
    [STN_ORDINATE] = {"force", N_("Friction force"), "N", .symbol = "F", .never = STN_OF_MOTION, .rate = rate_force},
};

/* clang-format off */
static const StnParam options[] = {
    [EXPONENT] = {
        "stribeck_exponent", N_("Stribeck exponent"), "α", NULL, N_("How sharply friction falls with speed; it is fitted if left empty"),
        .initial = NAN, .min = 0.1, .max = 10},
};
/* clang-format on */

/* Lays the two directions on each other, whichever way the rig counts the force in each. At rest friction may have any
 * value, so those rows go. */
static void fold(StnRows *rows) {
    double *v = rows->values[STN_ABSCISSA], *force = rows->values[STN_ORDINATE], sums[2] = {0};
    for (size_t i = 0; i < rows->count; i++)
        sums[v[i] > 0] += v[i] != 0 ? force[i] : 0;
    size_t kept = 0;
    for (size_t i = 0; i < rows->count; i++) {
        force[kept] = force[i] * copysign(1, sums[v[i] > 0]);
        v[kept] = fabs(v[i]);
        kept += v[kept] > 0;
    }
    rows->count = kept;
}

static StnEstimate if_determined(StnEstimate estimate, bool condition) {
    return condition && estimate.uncertainty < MOST_UNCERTAINTY * fabs(estimate.value) ? estimate
                                                                                       : (StnEstimate){NAN, NAN};
}

/* Each end of the fall is known only if some speeds lie near it. */
static void add_results(StnAnalysis *analysis, const Curve *self) {
    const StnStribeckFit *fit = &self->fit;
    const StnRecordColumn *columns = analysis->request.records[0]->columns;
    const StnScale speed = stn_scale_of(&columns[STN_ABSCISSA]), force = stn_scale_of(&columns[STN_ORDINATE]);
    const StnExtent speeds = stn_extent(self->rows.values[STN_ABSCISSA], self->rows.count);
    const bool has_top = fit->velocity.value > speeds.min,
               has_foot = !fit->has_hump || fit->velocity.value < speeds.max;
    const StnEstimate none = {NAN, NAN}, stiction = if_determined(fit->stiction, has_top);
    const bool shaped = !isnan(analysis->request.options[EXPONENT]) || !isnan(fit->exponent.uncertainty);
    StnScale viscous = {.factor = force.factor / speed.factor, .of_file = force.of_file || speed.of_file};
    if (!viscous.of_file)
        viscous.text = stn_label("N s m^{-1}");
    else if (force.text.text[0] != '\0' && speed.text.text[0] != '\0')
        viscous.text = stn_label("%s (%s)^{-1}", force.text.text, speed.text.text);

    stn_analysis_add(analysis, "fc", N_("Sliding friction"), "F_c", has_foot ? fit->kinetic : none, force);
    stn_analysis_add(analysis, "fs", N_("Static friction"), "F_s", stiction, force);
    stn_analysis_add(analysis, "stribeck_velocity", N_("Stribeck speed"), "v_s",
                     if_determined(fit->velocity, has_top && has_foot), speed);
    stn_analysis_add(analysis, "stribeck_exponent", N_("Stribeck exponent"), "α",
                     shaped && has_top && has_foot ? fit->exponent : none, stn_scale_si(NULL));
    stn_analysis_add(analysis, "viscous", N_("Viscous friction"), "b", has_foot ? fit->viscous : none, viscous);
    stn_analysis_add(analysis, "rms", N_("Residual"), NULL, stn_exactly(fit->rms), force);

    if (!fit->has_hump)
        stn_analysis_warn(analysis, _("A straight line fits as well as Stribeck’s curve, so there is no static "
                                      "friction or Stribeck speed; measure at lower speeds."));
    else if (isnan(stiction.value))
        stn_analysis_warn(analysis, _("Friction still changes steeply at the lowest speed, so there is no static "
                                      "friction; measure at lower speeds."));
    else if (!has_foot)
        stn_analysis_warn(analysis, _("Friction has not levelled off at the highest speed, so there is no sliding "
                                      "friction; measure at higher speeds."));
    else if (!shaped)
        stn_analysis_warn(analysis,
                          _("These rows do not determine the Stribeck exponent, so the curve is drawn with 2."));
}

static void write_headline(StnHeadline *headline, const Curve *self) {
    const StnStribeckFit *fit = &self->fit;
    const StnEstimate viscous = fit->viscous;
    if (!fit->has_hump) {
        const bool changes = fabs(viscous.value) > 3 * viscous.uncertainty;
        headline->title = stn_label("%s", !changes            ? _("Friction does not change with speed")
                                          : viscous.value > 0 ? _("Friction rises with speed")
                                                              : _("Friction falls with speed"));
        stn_headline_add(headline, _("a straight line describes it"));
    } else if (fit->stiction.value > fit->kinetic.value) {
        headline->title = stn_label("%s", _("Stribeck’s curve"));
        stn_headline_add(headline, _("friction falls at low speeds, where it can cause stick–slip"));
    } else {
        headline->title = stn_label("%s", _("Friction rises with speed"));
        stn_headline_add(headline, _("it is weakest at the lowest speeds"));
    }
}

static StnStatus analyse(StnAnalysis *analysis, const StnMonitor *monitor) {
    Curve *self = analysis->fit = g_new0(Curve, 1);
    if (!stn_rows_select(&self->rows, analysis, analysis->request.records[0], STN_STRIBECK_FEWEST_ROWS))
        return STN_INVALID;
    fold(&self->rows);
    const StnExtent speeds = stn_extent(self->rows.values[STN_ABSCISSA], self->rows.count);
    const StnStatus status =
        speeds.max > 1.5 * speeds.min
            ? stn_stribeck_fit(stn_rows_samples(&self->rows), analysis->request.options[EXPONENT], monitor, &self->fit)
            : STN_INVALID;
    if (status == STN_INVALID)
        return stn_analysis_refuse(analysis,
                                   _("A curve needs at least four rows in motion, over a wide range of speeds."));
    if (status != STN_OK)
        return status;
    add_results(analysis, self);
    write_headline(&analysis->headline, self);
    return STN_OK;
}

static void free_fit(void *fit) {
    stn_rows_clear(&((Curve *)fit)->rows);
    g_free(fit);
}

static void list(const StnAnalysis *analysis, StnRowTaker take_row, void *data) {
    const Curve *self = analysis->fit;
    const StnSamples samples = stn_rows_samples(&self->rows);
    for (size_t i = 0; i < samples.count; i++)
        take_row(data, (const double[]){samples.x[i], samples.y[i], stn_stribeck_force(&self->fit, samples.x[i])}, 3);
}

/* Where most speeds crowd at the low end, the axis is logarithmic. */
static void plan_sheet(const StnAnalysis *analysis, StnSheet *sheet) {
    const Curve *self = analysis->fit;
    const StnRecord *record = analysis->request.records[0];
    const StnSamples samples = stn_rows_samples(&self->rows);
    const StnExtent speeds = stn_extent(samples.x, samples.count);
    StnSheetPlot *plot = stn_sheet_add_span_plot(sheet, 2.5, analysis->request.kind, record);
    plot->x.logarithmic = speeds.max > WIDE_RANGE * speeds.min && stn_median(samples.x, samples.count) < speeds.max / 5;
    double *v = stn_sheet_values(sheet, CURVE_POINTS), *curve = stn_sheet_values(sheet, CURVE_POINTS);
    for (int i = 0; i < CURVE_POINTS; i++) {
        v[i] = speeds.min * pow(speeds.max / speeds.min, i / (CURVE_POINTS - 1.0));
        curve[i] = stn_stribeck_force(&self->fit, v[i]);
    }
    stn_sheet_plot_add(plot, (StnMarks){samples.x, samples.y, samples.count, STN_MARKS_RESULTS, STN_DATA_PEN},
                       _("Measured"));
    stn_sheet_plot_add(plot, (StnMarks){v, curve, CURVE_POINTS, STN_MARKS_LINE, STN_FIT_PEN},
                       self->fit.has_hump ? _("Stribeck’s curve") : _("Straight line"));

    double *fitted = stn_sheet_values(sheet, samples.count);
    for (size_t i = 0; i < samples.count; i++)
        fitted[i] = stn_stribeck_force(&self->fit, samples.x[i]);
    stn_sheet_plot_add(stn_sheet_add_residual_plot(sheet, record), stn_sheet_residuals(sheet, samples, fitted), NULL);
}

const StnFitKind stn_curve_kind = {
    .name = "curve",
    .title = N_("Friction against speed"),
    .summary = N_("Stribeck’s curve, from the friction at many speeds"),
    .roles = roles,
    .role_count = STN_COUNT(roles),
    .span_role = STN_ABSCISSA,
    .options = options,
    .option_count = STN_COUNT(options),
    .averaged = (const char *const[]){"fc", "fs", NULL},
    .rate = rate_table,
    .analyse = analyse,
    .free_fit = free_fit,
    .plan_sheet = plan_sheet,
    .list = list,
    .listed = "curve",
};
