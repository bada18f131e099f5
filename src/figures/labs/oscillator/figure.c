#include "figures/labs/oscillator/figure.h"

#include "figures/labs/block/mechanics.h"
#include "figures/labs/block/plots.h"
#include "figures/series.h"
#include "plot/canvas/shapes.h"
#include "plot/curves/orbit.h"
#include "study/pins.h"

#define MOST_UNEQUAL_SPANS 6.0 /* beyond this, equal scales would flatten the phase plane to a line */

enum { APPARATUS, POSITION, VELOCITY, ACCELERATION, NORMAL, PHASE, ENERGY, FRICTION, EQUATION, FORCES, PLOT_COUNT };

/* A drive sweeps the stick band all over the plot, where no label could say which shade it means. */
static bool needs_key(const StnModel *model, const StnView *view) {
    return model->values[STN_OSC_DRIVE] != 0 && stn_construction_is_drawn(model, view, STN_OSC_STICK_BAND);
}

static void measure_position(const StnPlot *plot, StnSurvey *survey, StnAxes *axes) {
    axes->y = stn_series_axis(survey->run, STN_BLOCK_X, stn_range_padded(stn_osc_travel(survey), false));
    const bool live = survey->run->live, keyed = needs_key(&survey->run->model, survey->view);
    if (live ? stn_set_has(survey->view->constructions, STN_OSC_STICK_BAND) : keyed)
        stn_legend_add(&axes->legend, _("stick band"), STN_KEY_AREA, (StnPen){.ink = STN_INK_ORANGE, .fade = 0.82});
    if (keyed && !live)
        stn_block_key_stops(&axes->legend);
    stn_block_key_shades(survey->run, &axes->legend);
    axes->shows_overlays = true;
}

static void draw_position_ground(const StnPanel *panel) {
    stn_block_shade_stops(panel);
    stn_osc_draw_band_over_time(panel);
}

static void draw_position(const StnPanel *panel) {
    stn_series_draw_still(panel);
    stn_osc_draw_envelope(panel);
    if (needs_key(&panel->run->model, panel->view))
        return;
    stn_osc_label_band_over_time(panel);
    stn_block_label_stops(panel);
}

/* At least what a frictionless swing from the start would reach, so that friction alone never changes the axis. */
static StnRange swing_range(StnSurvey *survey, int series) {
    const double *values = survey->run->model.values;
    const double pull =
        fabs(values[STN_OSC_FORCE] - values[STN_OSC_STIFFNESS] * values[STN_OSC_X0]) / values[STN_OSC_MASS];
    const double omega = stn_osc_omega(values), free_speed = hypot(pull / omega, values[STN_OSC_V0]);
    const bool swings = omega * values[STN_OSC_DURATION] > 1 && values[STN_OSC_VISCOUS] < values[STN_OSC_MASS] * omega;
    const double free = !swings ? 0 : series == STN_BLOCK_V ? free_speed : free_speed * omega;
    const StnRange extent = stn_survey_extent(survey, series);
    return swings ? stn_range_about(0, fmax(stn_range_reach(extent), free)) : stn_range_with(extent, 0);
}

static void measure_rate(const StnPlot *plot, StnSurvey *survey, StnAxes *axes) {
    axes->y = stn_series_axis(survey->run, plot->series, stn_range_padded(swing_range(survey, plot->series), false));
    axes->shows_overlays = true;
}

static double upper_limit(const StnCurve *curve, const double *series) {
    return curve->y_factor * stn_osc_static_limit(curve->run->model.values, series[STN_OSC_NORMAL]);
}

static StnCurve limit_curve(const StnRun *run) {
    StnCurve curve = stn_curve_over_time(run, STN_OSC_NORMAL);
    curve.combine = upper_limit;
    return curve;
}

static void measure_friction(const StnPlot *plot, StnSurvey *survey, StnAxes *axes) {
    const StnCurve upper = limit_curve(survey->run);
    const double limit = stn_curve_extent(&upper).max;
    const double reach = fmax(limit, stn_range_reach(stn_survey_extent(survey, plot->series)));
    axes->y = stn_series_axis(survey->run, plot->series, stn_range_padded(stn_range_about(0, reach), false));
    stn_legend_add(&axes->legend, _("static limit"), STN_KEY_AREA, (StnPen){.ink = STN_INK_ORANGE, .fade = 0.82});
}

static void draw_friction_ground(const StnPanel *panel) {
    const StnCurve upper = limit_curve(panel->run);
    StnCurve lower = upper;
    lower.y_factor = -1;
    stn_block_shade_stops(panel);
    stn_panel_fill_between(panel, &lower, &upper, stn_style_wash(&panel->canvas->style, STN_INK_ORANGE, 0.13));
}

/* The viscous run has no dry friction, and the same normal load. */
static void draw_main_run(const StnPanel *panel) {
    stn_panel_for_each_pin(panel, stn_series_draw_run);
    stn_series_draw_run(panel, panel->run, stn_main_pen(panel->study, panel->plot));
}

static void measure_normal(const StnPlot *plot, StnSurvey *survey, StnAxes *axes) {
    const double *values = survey->run->model.values;
    const StnRange range = {
        0, fmax(2 * values[STN_OSC_MASS] * values[STN_OSC_GRAVITY], stn_survey_extent(survey, plot->series).max)};
    axes->y = stn_series_axis(survey->run, plot->series, stn_range_padded(range, false));
}

static StnCurve phase_curve(const StnRun *run) {
    return (StnCurve){.run = run,
                      .x = STN_BLOCK_X,
                      .y = STN_BIT(STN_BLOCK_V),
                      .y_factor = stn_osc_phase_scale(run->model.values),
                      .straight_while_stuck = true};
}

static void measure_phase(const StnPlot *plot, StnSurvey *survey, StnAxes *axes) {
    const double *values = survey->run->model.values;
    const double scale = stn_osc_phase_scale(values);
    const bool scaled = stn_osc_phase_is_scaled(values);
    const StnRange travel = stn_osc_travel(survey), speeds = swing_range(survey, STN_BLOCK_V);
    const StnRange height = {speeds.min * scale, speeds.max * scale};
    const double aspect = stn_range_span(height) / stn_range_span(travel);
    /* More room than usual, for the number of the first turning point. */
    axes->x = stn_series_axis(survey->run, STN_BLOCK_X, stn_range_padded(stn_range_padded(travel, false), false));
    axes->y = stn_axis(scaled ? "(v/ω)" : "v", scaled ? "m" : "m s^{-1}", stn_range_padded(height, false));
    axes->equal_scales = scaled && !(aspect > MOST_UNEQUAL_SPANS || (aspect > 0 && aspect < 1 / MOST_UNEQUAL_SPANS));
    axes->shows_overlays = true;
    if (axes->equal_scales && aspect == 0)
        axes->y.range = stn_range_about(0, stn_range_span(travel) / 2);
}

static void draw_orbit(const StnPanel *panel, const StnRun *run, StnPen pen) {
    StnCurve curve = phase_curve(panel->run); /* every run on the same axes */
    curve.run = run;
    const StnTrace trace = stn_curve_trace(&curve);
    stn_orbit_draw(panel->canvas, panel->frame, &trace, (StnRange){stn_run_start_time(run), run->end_time}, pen);
}

static StnPoint start_point(const StnPanel *panel) {
    const StnModel *model = &panel->run->model;
    return (StnPoint){model->values[STN_OSC_X0], model->values[STN_OSC_V0] * stn_osc_phase_scale(model->values)};
}

/* Lands on round values, and on rest when near the axis. */
static size_t drag_start_point(const StnDrag *drag, StnSetting *settings) {
    const double scale = stn_osc_phase_scale(drag->model->values);
    const double speed = fabs(drag->to.y) < 6 * drag->pixel.y
                             ? 0
                             : stn_round_to_step(drag->to.y / scale, stn_round_step(drag->pixel.y / scale));
    settings[0] = (StnSetting){STN_OSC_X0, stn_round_to_step(drag->to.x, stn_round_step(drag->pixel.x))};
    settings[1] = (StnSetting){STN_OSC_V0, speed};
    return 2;
}

static const StnHandle start_handles[] = {{.position = start_point, .drag = drag_start_point}, {0}};

static void draw_phase(const StnPanel *panel) {
    stn_panel_for_each_run(panel, draw_orbit);
    stn_osc_draw_centres(panel);
    stn_osc_draw_turning_points(panel);
    stn_panel_draw_handles(panel);
}

static void draw_phase_moving(const StnPanel *panel, double t) {
    const StnCurve curve = phase_curve(panel->run);
    stn_osc_draw_moving_constructions(panel, t);
    stn_panel_ride(panel, &curve, t, STN_INK_BLUE);
}

static const StnPlot plots[PLOT_COUNT] = {
    [APPARATUS] = {.name = "apparatus",
                   .title = N_("Block and forces"),
                   .description = N_("The block on its spring, with its forces as arrows to scale."),
                   .kind = STN_PLOT_DRAWING,
                   .weight = 0.3,
                   .measure = stn_osc_measure_apparatus,
                   .draw_still = stn_osc_draw_room,
                   .draw_moving = stn_osc_draw_apparatus,
                   .handles = stn_osc_block_handles,
                   .block_box = stn_osc_block_box},
    [POSITION] = {.name = "position",
                  .title = N_("Position"),
                  .description = N_("The position of the block over time, with its stops shaded."),
                  STN_BLOCK_SERIES_PLOT(STN_BLOCK_X, STN_INK_BLUE),
                  .weight = 1.25,
                  .measure = measure_position,
                  .draw_ground = draw_position_ground,
                  .draw_still = draw_position},
    [VELOCITY] = {.name = "velocity",
                  .title = N_("Velocity"),
                  .description =
                      N_("The velocity of the block over time. It is exactly zero while the block is stuck."),
                  STN_BLOCK_SERIES_PLOT(STN_BLOCK_V, STN_INK_BLUE),
                  .weight = 1,
                  .measure = measure_rate,
                  .draw_ground = stn_block_shade_stops,
                  .draw_still = stn_series_draw_still},
    [ACCELERATION] = {.name = "acceleration",
                      .title = N_("Acceleration"),
                      .description = N_("The acceleration of the block over time. Dry friction makes it jump at each "
                                        "turning point."),
                      STN_BLOCK_SERIES_PLOT(STN_BLOCK_A, STN_INK_BLUE),
                      .on_request = true,
                      .weight = 1,
                      .measure = measure_rate,
                      .draw_ground = stn_block_shade_stops,
                      .draw_still = stn_series_draw_still},
    [NORMAL] = {.name = "normal",
                .title = N_("Normal load"),
                .description = N_("The force that presses the block on the floor, over time."),
                STN_BLOCK_SERIES_PLOT(STN_OSC_NORMAL, STN_INK_PURPLE),
                .on_request = true,
                .weight = 0.6,
                .measure = measure_normal,
                .draw_ground = stn_block_shade_stops,
                .draw_still = draw_main_run},
    [PHASE] = {.name = "phase",
               .title = N_("Phase plane"),
               .description = N_("Velocity against position. The path winds inwards as friction takes energy away."),
               .kind = STN_PLOT_PLANE,
               .reads = STN_BIT(STN_BLOCK_X) | STN_BIT(STN_BLOCK_V),
               .aside = true,
               .weight = 2.4,
               .measure = measure_phase,
               .draw_ground = stn_osc_draw_band_in_plane,
               .draw_still = draw_phase,
               .draw_moving = draw_phase_moving,
               .draw_run = draw_orbit,
               .handles = start_handles,
               .ink = STN_INK_BLUE},
    [ENERGY] = {STN_BLOCK_ENERGY_PLOT, .aside = true, .weight = 1},
    [FRICTION] = {.name = "friction",
                  .title = N_("Friction force"),
                  .description = N_("The dry friction on the block over time, within its static limit."),
                  STN_BLOCK_SERIES_PLOT(STN_BLOCK_FRICTION, STN_INK_ORANGE),
                  .on_request = true,
                  .aside = true,
                  .weight = 1,
                  .measure = measure_friction,
                  .draw_ground = draw_friction_ground,
                  .draw_still = draw_main_run},
    [EQUATION] = {STN_EQUATION_PLOT(stn_osc_write_equations, 6)},
    [FORCES] = {STN_FORCES_PLOT(stn_osc_write_forces), .aside = true},
};

static void suit_view(const StnModel *model, StnView *view) {
    if (model->values[STN_OSC_FLUCTUATION] > 0)
        view->plots |= STN_BIT(NORMAL);
}

const StnLabFigure stn_oscillator_figure = {
    .lab = &stn_oscillator_lab,
    .plots = plots,
    .plot_count = PLOT_COUNT,
    .constructions = stn_osc_constructions,
    .construction_count = STN_OSC_CONSTRUCTION_COUNT,
    .aside_share = 0.41,
    .maps = stn_osc_maps,
    .write_headline = stn_osc_write_headline,
    .suit_view = suit_view,
    .ask_for_companions = stn_osc_ask_for_viscous_run,
    .adopt = STN_DESKTOP_ONLY(stn_osc_adopt),
    .draw_emblem = stn_oscillator_draw_emblem,
};
