/* The tilt and the precession rate, beside the fast-top formulas
 *
 *     θ = θ0 + nod·sin²(π t/T),    ψ' = 2 (M g l/(I ω3)) sin²(π t/T). */
#include "figures/labs/top/figure.h"

#include "plot/curves/graph.h"

#define LEAST_TILTS 0.002 /* ° */
#define STEADY_TILTS 2.0  /* °, for a top that does not nod */

enum { BAND_NODS = 6 };

static const StnPen formula_pen = {.ink = STN_INK_AMBER, .weight = 0.75, .print_dash = STN_DOTTED};

typedef struct {
    double start, rise, period;
} Formula;

static Formula formula_of(const StnRun *run, int series) {
    const double period = run->results[STN_TOP_RESULT_FAST_PERIOD].value;
    if (series == STN_TOP_THETA)
        return (Formula){run->model.values[STN_TOP_TILT], run->results[STN_TOP_RESULT_FAST_NOD].value, period};
    return (Formula){0, 2 * run->results[STN_TOP_RESULT_FAST_PRECESSION].value, period};
}

static double formula_value(const void *data, double t) {
    const Formula *formula = data;
    const double sine = sin(G_PI * t / formula->period);
    return formula->start + formula->rise * sine * sine;
}

static StnRange readable_tilts(StnRange tilts) {
    tilts = stn_range_at_least(tilts, stn_range_span(tilts) < STN_LEAST_SWING ? STEADY_TILTS : LEAST_TILTS);
    return stn_range_padded((StnRange){fmax(tilts.min, 0), tilts.max}, false);
}

void stn_top_measure_graph(const StnPlot *plot, StnSurvey *survey, StnAxes *axes) {
    StnRange range = stn_survey_extent(survey, plot->series);
    if (stn_construction_is_drawn(&survey->run->model, survey->view, STN_TOP_FORMULAS)) {
        const Formula formula = formula_of(survey->run, plot->series);
        range = stn_range_with(range, formula.start + formula.rise);
        if (plot->series == STN_TOP_THETA) {
            stn_legend_add(&axes->legend, _("true motion"), STN_KEY_LINE, (StnPen){.ink = plot->ink, .weight = 1});
            stn_legend_add(&axes->legend, _("fast-top formulas"), STN_KEY_LINE, formula_pen);
        }
    }
    range = plot->series == STN_TOP_THETA ? readable_tilts(range) : stn_range_padded(stn_range_with(range, 0), false);
    axes->y = stn_series_axis(survey->run, plot->series, range);
    axes->shows_overlays = true;
}

/* Once they are half a nod out of step, the two curves would only hide each other. */
static double formula_end(const StnRun *run, double period) {
    const double in_step = 0.5 / fabs(1 / period - 1 / run->period);
    return fmin(period * fmax(ceil(in_step / period), 3), run->end_time);
}

void stn_top_draw_graph(const StnPanel *panel) {
    if (stn_panel_shows(panel, STN_TOP_FORMULAS)) {
        const Formula formula = formula_of(panel->run, panel->plot->series);
        const StnFunction function = {
            formula_value, &formula, {0, formula_end(panel->run, formula.period)}, formula.period};
        const StnTrace trace = stn_trace_of_function(&function);
        stn_graph_draw(panel->canvas, panel->frame, &trace, formula_pen);
    }
    stn_rigid_draw_graph(panel);
}

static StnRange band_span(const StnRun *run) {
    return (StnRange){0, fmin(run->end_time, BAND_NODS * run->period)};
}

void stn_top_measure_band(const StnPlot *plot, StnSurvey *survey, StnAxes *axes) {
    enum { SAMPLES = 16 * BAND_NODS };
    const StnCurve curve = stn_curve_over_time(survey->run, STN_TOP_PSI);
    StnRange angles = STN_EMPTY_RANGE;
    for (int i = 0; i <= SAMPLES; i++)
        angles = stn_range_with(angles, stn_curve_point(&curve, band_span(survey->run).max * i / SAMPLES).y);
    axes->x = stn_series_axis(survey->run, STN_TOP_PSI, stn_range_padded(angles, false));
    axes->y = stn_series_axis(survey->run, STN_TOP_THETA, readable_tilts(stn_survey_extent(survey, STN_TOP_THETA)));
    axes->shows_overlays = true;
}

void stn_top_draw_band_of(const StnPanel *panel, const StnRun *run, StnPen pen) {
    const StnCurve curve = stn_rigid_plane_curve(run, STN_TOP_PSI, STN_TOP_THETA);
    stn_rigid_draw_orbit(panel, &curve, band_span(run), pen);
}

void stn_top_draw_band(const StnPanel *panel) {
    stn_panel_for_each_run(panel, stn_top_draw_band_of);
}

/* Later nods repeat the first ones. */
void stn_top_draw_band_moving(const StnPanel *panel, double t) {
    const StnCurve curve = stn_rigid_plane_curve(panel->run, STN_TOP_PSI, STN_TOP_THETA);
    const double shown = band_span(panel->run).max;
    stn_panel_ride(panel, &curve, t > shown ? fmod(t, shown) : t, panel->plot->ink);
}
