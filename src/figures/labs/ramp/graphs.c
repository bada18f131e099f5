/* Friction over time and against the applied force, and the energies. */
#include "figures/labs/course/graphs.h"
#include "figures/labs/ramp/figure.h"
#include "plot/curves/graph.h"

void stn_ramp_measure_friction(const StnPlot *plot, StnSurvey *survey, StnAxes *axes) {
    const double limit = stn_survey_extent(survey, STN_RAMP_LIMIT).max;
    const StnRange extent = stn_survey_extent(survey, STN_BLOCK_FRICTION);
    const StnRange range = {extent.min < 0 ? -limit : 0, extent.max > 0 || extent.min == 0 ? limit : 0};
    axes->y = stn_series_axis(survey->run, STN_BLOCK_FRICTION, stn_range_padded(stn_range_union(range, extent), false));
    stn_legend_add(&axes->legend, _("static limit"), STN_KEY_LINE, STN_GUIDE_PEN);
    axes->shows_overlays = true;
}

void stn_ramp_draw_friction_ground(const StnPanel *panel) {

    stn_block_shade_stops(panel);
    stn_course_draw_limits(panel, STN_RAMP_LIMIT, STN_GUIDE_PEN);
}

/* Friction against F. */

static double size_of_friction(const StnCurve *curve, const double *series) {
    return fabs(series[STN_BLOCK_FRICTION]);
}

static StnCurve response_curve(const StnRun *run) {
    return (StnCurve){.run = run, .x = STN_RAMP_APPLIED, .y = STN_BIT(STN_BLOCK_FRICTION), .combine = size_of_friction};
}

/* Under any F, on the slope at which the run ends. */
static StnRampLoad load_under(const StnRun *run, double force) {
    return stn_ramp_load(run->model.values, force, stn_run_value(run, STN_RAMP_ALPHA, run->end_time));
}

void stn_ramp_measure_response(const StnPlot *plot, StnSurvey *survey, StnAxes *axes) {
    const StnRun *run = survey->run;
    const double mu = stn_course_mu_static(run->model.values);
    const StnRampLoad unforced = load_under(run, 0);
    const StnRange forces = stn_course_force_range(stn_survey_extent(survey, STN_RAMP_APPLIED),
                                                   1.5 * (mu * unforced.normal + fabs(unforced.pull)));
    const double limit = mu * fmax(load_under(run, forces.min).normal, load_under(run, forces.max).normal);
    const double top = fmax(limit, stn_range_reach(stn_survey_extent(survey, STN_BLOCK_FRICTION)));
    axes->x = stn_series_axis(run, STN_RAMP_APPLIED, stn_range_padded(forces, true));
    axes->y = stn_axis("|f|", "N", (StnRange){0, 1.25 * top});
    axes->y.never_negative = true;
    axes->shows_overlays = true;
}

void stn_ramp_draw_response_of(const StnPanel *panel, const StnRun *run, StnPen pen) {
    const StnCurve curve = response_curve(run);
    stn_course_draw_orbit(panel, &curve, pen);
}

/* Of a block that is let go at rest. */
static double friction_from_rest(const void *data, double force) {
    const StnRun *run = data;
    const StnRampLoad load = load_under(run, force);
    const double normal = fmax(load.normal, 0);
    return fabs(load.pull) <= stn_course_mu_static(run->model.values) * normal
               ? fabs(load.pull)
               : run->model.values[STN_COURSE_MU] * normal;
}

static StnPoint on_limit(const StnPanel *panel, double mu, double share) {
    const double force = stn_axis_value(&panel->frame->x, share);
    return stn_panel_point(panel, force, mu * load_under(panel->run, force).normal);
}

static void label_limit(const StnPanel *panel, double mu, const char *label) {
    static const double shares[] = {0.1, 0.9, 0.25, 0.75, 0.5};
    for (size_t i = 0; i < STN_COUNT(shares); i++) {
        const StnPoint at = on_limit(panel, mu, shares[i]);
        if (stn_box_has(panel->frame->box, at) &&
            stn_label_beyond(panel->canvas, label, stn_point_moved(at, 0, 1), at, (StnFont){.ink = STN_INK_DIM}))
            return;
    }
}

void stn_ramp_draw_response(const StnPanel *panel) {
    const double *values = panel->run->model.values, mus[] = {stn_course_mu_static(values), values[STN_COURSE_MU]};
    for (size_t i = 0; i < STN_COUNT(mus); i++)
        stn_draw_line(panel->canvas, on_limit(panel, mus[i], 0), on_limit(panel, mus[i], 1), STN_GUIDE_PEN);
    if (values[STN_RAMP_FORCE_RATE] == 0) {
        const StnRange forces = panel->frame->x.range;
        const StnFunction function = {friction_from_rest, panel->run, forces, stn_range_span(forces) / 16};
        const StnTrace trace = stn_trace_of_function(&function);
        stn_graph_draw(panel->canvas, panel->frame, &trace,
                       (StnPen){.ink = STN_FRICTION_INK, .weight = 0.7, .fade = 0.45});
    }
    stn_panel_for_each_run(panel, stn_ramp_draw_response_of);
    label_limit(panel, mus[0], "$μ_sN$");
    if (mus[1] < mus[0])
        label_limit(panel, mus[1], "$μ_kN$");
}

void stn_ramp_draw_response_moving(const StnPanel *panel, double t) {
    const StnCurve curve = response_curve(panel->run);
    stn_panel_ride(panel, &curve, t, stn_main_pen(panel->study, panel->plot).ink);
}

/* The potential energy can be negative, so the energies are curves and not a stack. */

static const StnKeyedCurve energies[] = {
    {STN_BLOCK_KINETIC, N_("kinetic"), {.ink = STN_INK_BLUE, .weight = 1}},
    {STN_BLOCK_POTENTIAL, N_("potential"), {.ink = STN_WEIGHT_INK, .weight = 1, .print_dash = STN_LONG_DASH}},
    {STN_BLOCK_HEAT, N_("heat"), {.ink = STN_FRICTION_INK, .weight = 1, .print_dash = STN_DOTTED}},
    {STN_BLOCK_WORK, N_("work"), {.ink = STN_APPLIED_INK, .weight = 1, .print_dash = STN_DASH_DOT}},
};

/* The block or the hanging mass may sink, and a force may brake a block that starts in motion. */
static bool may_have_negative_energy(const double *values) {
    return values[STN_RAMP_SLOPE] != 0 || values[STN_RAMP_TILT_RATE] != 0 || values[STN_RAMP_COUNTERWEIGHT] != 0 ||
           (values[STN_RAMP_V0] != 0 && stn_ramp_has_force(values));
}

void stn_ramp_measure_energy(const StnPlot *plot, StnSurvey *survey, StnAxes *axes) {
    axes->y = stn_axis("E", "J",
                       stn_range_padded(stn_keyed_curves_measure(energies, STN_COUNT(energies), survey, axes), false));
    axes->given_legend = true;
    axes->y.never_negative = !may_have_negative_energy(survey->run->model.values);
}

void stn_ramp_draw_energy(const StnPanel *panel) {
    stn_keyed_curves_draw(energies, STN_COUNT(energies), panel, STN_SERIES_TIME);
}

void stn_ramp_draw_energy_moving(const StnPanel *panel, double t) {
    stn_keyed_curves_ride(energies, STN_COUNT(energies), panel, STN_SERIES_TIME, t);
}
