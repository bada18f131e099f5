/* The figure's table. */
#include "figures/labs/cylinder/figure.h"
#include "figures/mechanics/equation.h"
#include "figures/mechanics/forces.h"

enum { BODY, VIEWS, POTENTIAL, PHASE, ROLL, NORMAL, EQUATION, FORCES, PLOT_COUNT };

static StnPen end_pen(const StnStudy *study, const StnPlot *plot) {
    return (StnPen){.ink = stn_main_pen(study, plot).ink, .weight = 0.55, .fade = 0.45, .print_dash = STN_DOTTED};
}

static void measure_normal(const StnPlot *plot, StnSurvey *survey, StnAxes *axes) {
    stn_rigid_measure_normal(plot, survey, axes);
    stn_legend_add(&axes->legend, _("on each end"), STN_KEY_LINE, end_pen(survey->study, plot));
}

static void draw_normal(const StnPanel *panel) {
    for (int series = STN_CYLINDER_NORMAL_FRONT; series <= STN_CYLINDER_NORMAL_BACK; series++) {
        const StnCurve end = stn_curve_over_time(panel->run, series);
        stn_panel_graph(panel, &end, end_pen(panel->study, panel->plot));
    }
    stn_rigid_draw_normal(panel);
}

static const StnPlot plots[PLOT_COUNT] = {
    [BODY] = {STN_BODY_PLOT(STN_CYLINDER_X), .title = N_("Cylinder"),
              .description = N_("The cylinder on its floor, with the force of the floor on its near end."), .weight = 1,
              .measure = stn_cylinder_measure_drawing, .draw_still = stn_cylinder_draw_floor,
              .draw_moving = stn_cylinder_draw_body},
    [VIEWS] = {.name = "section",
               .title = N_("Cross-section and plan"),
               .description = N_(
                   "The cross-section with its mass centre, its weight and the normal force, and the view from above."),
               .kind = STN_PLOT_DRAWING,
               .weight = 0.7,
               .height = 10,
               .measure = stn_cylinder_measure_drawing,
               .draw_still = stn_cylinder_draw_views,
               .draw_moving = stn_cylinder_draw_views_moving},
    [POTENTIAL] = {.name = "potential",
                   .title = N_("Effective potential"),
                   .description =
                       N_("The energy of height and of turning against the roll, with the level of the whole energy."),
                   .kind = STN_PLOT_PLANE,
                   .aside = true,
                   .weight = 1.1,
                   .measure = stn_cylinder_measure_potential,
                   .draw_still = stn_cylinder_draw_potential,
                   .draw_run = stn_cylinder_draw_potential_of,
                   .draw_moving = stn_cylinder_draw_potential_moving,
                   .reads = STN_BIT(STN_CYLINDER_THETA) | STN_BIT(STN_CYLINDER_EFFECTIVE),
                   .ink = STN_INK_PURPLE},
    [PHASE] = {.name = "phase",
               .title = N_("Phase plane"),
               .description = N_("The rolling rate against the roll. The separatrix parts rocking from tumbling."),
               .kind = STN_PLOT_PLANE,
               .aside = true,
               .weight = 1.1,
               .measure = stn_cylinder_measure_phase,
               .draw_still = stn_cylinder_draw_phase,
               .draw_run = stn_cylinder_draw_orbit_of,
               .draw_moving = stn_cylinder_draw_phase_moving,
               .reads = STN_BIT(STN_CYLINDER_THETA) | STN_BIT(STN_CYLINDER_THETA_RATE),
               .handles = stn_cylinder_start_handles,
               .ink = STN_INK_BLUE},
    [ROLL] = {.name = "roll",
              .title = N_("Roll"),
              .description = N_("The roll angle over time."),
              STN_RIGID_GRAPH(STN_CYLINDER_THETA, STN_INK_BLUE),
              .on_request = true,
              .weight = 0.9,
              .measure = stn_series_measure,
              .draw_still = stn_rigid_draw_graph},
    [NORMAL] = {.name = "normal",
                .title = N_("Normal force"),
                .description = N_("The force of the floor over time, in all and on each end, beside the weight."),
                STN_RIGID_GRAPH(STN_CYLINDER_NORMAL, STN_INK_GREEN),
                .weight = 0.9,
                .measure = measure_normal,
                .draw_still = draw_normal},
    [EQUATION] = {STN_EQUATION_PLOT(stn_cylinder_write_equations, 12)},
    [FORCES] = {STN_FORCES_PLOT(stn_cylinder_write_forces), .aside = true},
};

static const char *why_no_separatrix(const StnModel *model) {
    const double *values = model->values;
    const bool plain =
        values[STN_CYLINDER_SEMI_AXIS_A] == values[STN_CYLINDER_SEMI_AXIS_B] && values[STN_CYLINDER_OFFSET] == 0;
    return plain ? N_("A plain circle has no barrier") : NULL;
}

static const StnConstruction constructions[STN_CYLINDER_CONSTRUCTION_COUNT] = {
    [STN_CYLINDER_SEPARATRIX] = {.name = "separatrix", .title = N_("Separatrix"), .why_untrue = why_no_separatrix},
    [STN_CYLINDER_FORCES] = {.name = "forces", .title = N_("Weight and normal force")},
};

static double pace(const StnRun *run) {
    const double *values = run->model.values;
    const double rolling = fmax(fabs(values[STN_CYLINDER_ROLL_RATE]), 2 * G_PI / run->period);
    return stn_rigid_pace(run, 2 * fmax(rolling, fabs(values[STN_CYLINDER_TURN_RATE])));
}

/* Where it is tipped and moving. */
static double telling_time(const StnRun *run) {
    return fmin(0.8 * run->end_time, 0.12 * run->period);
}

const StnLabFigure stn_cylinder_figure = {
    .lab = &stn_cylinder_lab,
    .plots = plots,
    .plot_count = PLOT_COUNT,
    .constructions = constructions,
    .construction_count = STN_CYLINDER_CONSTRUCTION_COUNT,
    .aside_share = 0.47,
    .maps = stn_cylinder_maps,
    .write_headline = stn_cylinder_write_headline,
    .pace = pace,
    .telling_time = telling_time,
    .draw_emblem = stn_cylinder_draw_emblem,
};
