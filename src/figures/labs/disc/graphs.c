/* The track, the phase plane, and the plots over time. */
#include "figures/labs/disc/figure.h"

#include "plot/canvas/shapes.h"

#define MOST_FRICTION_SHOWN 3.0 /* before a lift-off, where there is no greatest value */
#define LEAST_LEANS 0.01        /* ° */

static const StnPen rim_pen = {.ink = STN_INK_GREEN, .weight = 1, .dash = STN_DASHED};

void stn_disc_measure_track(const StnPlot *plot, StnSurvey *survey, StnAxes *axes) {
    const double radius = survey->run->model.values[STN_DISC_RADIUS];
    const double reach = fmax(stn_range_span(stn_survey_extent(survey, STN_DISC_X)),
                              stn_range_span(stn_survey_extent(survey, STN_DISC_Y)));
    stn_rigid_measure_plan(plot, survey, axes, reach > 1e-6 * radius ? 0.03 * reach : radius);
    if (stn_disc_is_rough(survey->run->model.values)) {
        stn_legend_add(&axes->legend, _("sliding"), STN_KEY_LINE, STN_SLIDING_PEN);
        stn_legend_add(&axes->legend, _("rolling"), STN_KEY_LINE, STN_ROLLING_PEN);
    }
}

void stn_disc_draw_track_of(const StnPanel *panel, const StnRun *run, StnPen pen) {
    const StnCurve curve = stn_rigid_plane_curve(run, STN_DISC_X, STN_DISC_Y);
    pen.weight = fmin(pen.weight, 0.75);
    const bool coloured = run == panel->run && stn_disc_is_rough(run->model.values);
    for (size_t from = 0, to = 0; from < run->piece_count; from = ++to) {
        const bool rolls = run->pieces[from].stuck;
        while (to + 1 < run->piece_count && (!coloured || run->pieces[to + 1].stuck == rolls))
            to++;
        stn_rigid_draw_orbit(panel, &curve, (StnRange){run->pieces[from].start, stn_run_piece_end(run, to)},
                             !coloured ? pen
                             : rolls   ? STN_ROLLING_PEN
                                       : STN_SLIDING_PEN);
    }
}

void stn_disc_draw_track(const StnPanel *panel) {
    stn_panel_for_each_run(panel, stn_disc_draw_track_of);
    stn_draw_marker(panel->canvas, stn_panel_point(panel, 0, 0), STN_MARKER_RING, 0.26, panel->plot->ink);
}

void stn_disc_draw_track_moving(const StnPanel *panel, double t) {
    const StnCurve curve = stn_rigid_plane_curve(panel->run, STN_DISC_X, STN_DISC_Y);
    stn_panel_ride(panel, &curve, t, panel->plot->ink);
}

/* In the direction of the start. */
static double critical_velocity(const StnRun *run) {
    return copysign(run->results[STN_DISC_RESULT_CRITICAL_SPEED].value, run->model.values[STN_DISC_SPEED]);
}

/* The speed at which its spin would roll it. */
static StnCurve rim_curve(const StnRun *run) {
    StnCurve curve = stn_curve_over_time(run, STN_DISC_OMEGA);
    curve.y_factor = run->model.values[STN_DISC_RADIUS];
    return curve;
}

void stn_disc_measure_speed(const StnPlot *plot, StnSurvey *survey, StnAxes *axes) {
    StnRange range = stn_range_with(stn_survey_extent(survey, plot->series), 0);
    if (stn_construction_is_drawn(&survey->run->model, survey->view, STN_DISC_CRITICAL))
        range = stn_range_with(range, critical_velocity(survey->run));
    if (stn_disc_is_rough(survey->run->model.values)) {
        const StnCurve rim = rim_curve(survey->run);
        range = stn_range_union(range, stn_curve_extent(&rim));
        axes->given_legend = true;
        stn_legend_add(&axes->legend, "$v$", STN_KEY_LINE, stn_main_pen(survey->study, plot));
        stn_legend_add(&axes->legend, "$rω$", STN_KEY_LINE, rim_pen);
    }
    axes->y = stn_series_axis(survey->run, plot->series, stn_range_padded(range, false));
    axes->shows_overlays = true;
}

void stn_disc_draw_speed(const StnPanel *panel) {
    const bool guided = stn_panel_shows(panel, STN_DISC_CRITICAL);
    if (guided)
        stn_rigid_draw_level(panel, critical_velocity(panel->run));
    stn_series_draw_still(panel);
    if (stn_disc_is_rough(panel->run->model.values)) {
        const StnCurve rim = rim_curve(panel->run);
        stn_panel_graph(panel, &rim, rim_pen);
    }
    if (guided)
        stn_rigid_label_level(panel, critical_velocity(panel->run), _("critical speed"));
}

static double friction_shown(const StnRun *run) {
    const StnResult needed = run->results[STN_DISC_RESULT_MU_NEEDED];
    if (stn_disc_is_rough(run->model.values))
        return run->model.values[STN_DISC_FLOOR_MU];
    return needed.exists ? needed.value : MOST_FRICTION_SHOWN;
}

void stn_disc_measure_friction(const StnPlot *plot, StnSurvey *survey, StnAxes *axes) {
    double top = friction_shown(survey->run);
    for (int i = 0; i < survey->study->companion_count; i++)
        if (survey->study->companions[i].overlaid && survey->study->companions[i].run)
            top = fmax(top, friction_shown(survey->study->companions[i].run));
    axes->y = stn_series_axis(survey->run, plot->series, (StnRange){0, top > 0 ? 1.12 * top : 0.1});
    axes->shows_overlays = true;
}

void stn_disc_draw_friction(const StnPanel *panel) {
    const double *values = panel->run->model.values;
    const double level = stn_disc_is_rough(values) ? values[STN_DISC_FLOOR_MU] : STN_GRIPPIEST_FLOOR;
    stn_rigid_draw_level(panel, level);
    stn_rigid_draw_graph(panel);
    stn_rigid_label_level(panel, level, stn_disc_is_rough(values) ? "$μ$" : _("rubber on stone"));
}

void stn_disc_measure_phase(const StnPlot *plot, StnSurvey *survey, StnAxes *axes) {
    const StnRange leans = stn_survey_extent(survey, STN_DISC_THETA);
    StnRange rates = stn_range_with(stn_survey_extent(survey, STN_DISC_THETA_RATE), 0);
    const bool steady = stn_range_span(leans) < STN_LEAST_SWING;
    if (steady)
        rates = stn_range_at_least(rates, 2);
    axes->x = stn_series_axis(survey->run, STN_DISC_THETA,
                              stn_range_padded(stn_range_at_least(leans, steady ? 20 : LEAST_LEANS), false));
    axes->y = stn_series_axis(survey->run, STN_DISC_THETA_RATE, stn_range_padded(rates, false));
    axes->shows_overlays = true;
}

void stn_disc_draw_orbit_of(const StnPanel *panel, const StnRun *run, StnPen pen) {
    const StnCurve curve = stn_rigid_plane_curve(run, STN_DISC_THETA, STN_DISC_THETA_RATE);
    stn_rigid_draw_orbit(panel, &curve, stn_rigid_first_cycle(run), pen);
}

void stn_disc_draw_phase(const StnPanel *panel) {
    stn_panel_for_each_run(panel, stn_disc_draw_orbit_of);
    stn_panel_draw_handles(panel);
}

void stn_disc_draw_phase_moving(const StnPanel *panel, double t) {
    const StnCurve curve = stn_rigid_plane_curve(panel->run, STN_DISC_THETA, STN_DISC_THETA_RATE);
    stn_panel_ride(panel, &curve, t, panel->plot->ink);
}

static StnPoint start_point(const StnPanel *panel) {
    const StnModel *model = &panel->run->model;
    return (StnPoint){model->values[STN_DISC_LEAN], model->values[STN_DISC_LEAN_RATE]};
}

static size_t drag_start_point(const StnDrag *drag, StnSetting *settings) {
    const double lean = stn_round_to_step(drag->to.x, stn_round_step(drag->pixel.x));
    settings[0] = (StnSetting){STN_DISC_LEAN, stn_clamp(lean, -STN_DISC_FALLEN, STN_DISC_FALLEN)};
    settings[1] = (StnSetting){STN_DISC_LEAN_RATE, stn_rigid_dragged_rate(drag->to, drag->pixel)};
    return 2;
}

const StnHandle stn_disc_start_handles[] = {{.position = start_point, .drag = drag_start_point}, {0}};
