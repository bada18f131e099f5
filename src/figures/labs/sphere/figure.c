/* The figure's table. */
#include "figures/labs/sphere/figure.h"

#include "figures/labs/block/plots.h"
#include "figures/mechanics/equation.h"
#include "figures/mechanics/forces.h"

enum { BODY, PATH, CUE, VELOCITY, SLIP, ENERGY, EQUATION, FORCES, PLOT_COUNT };

static const StnPlot plots[PLOT_COUNT] = {
    [BODY] = {STN_BODY_PLOT(STN_BALL_X), .title = N_("Ball and arrows"),
              .description = N_("The marked ball on its track, with its velocity, its slip and friction as arrows."),
              .weight = 1, .measure = stn_sphere_measure_body, .draw_still = stn_sphere_draw_floor,
              .draw_moving = stn_sphere_draw_body},
    [PATH] = {.name = "path",
              .title = N_("Path"),
              .description = N_("The path from above, with its sliding and its rolling part, and dots at equal times."),
              .kind = STN_PLOT_PLANE,
              .on_request = true,
              .aside = true,
              .weight = 3,
              .measure = stn_sphere_measure_path,
              .draw_still = stn_sphere_draw_path,
              .draw_run = stn_sphere_draw_path_of,
              .draw_moving = stn_sphere_draw_path_moving,
              .series = STN_BALL_X,
              .reads = STN_BIT(STN_BALL_X) | STN_BIT(STN_BALL_Y),
              .ink = STN_INK_BLUE},
    [CUE] = {.name = "cue",
             .title = N_("Cue diagram"),
             .description =
                 N_("The ball as the player sees it. Drag the point where the cue strikes to set the spins."),
             .kind = STN_PLOT_DRAWING,
             .aside = true,
             .weight = 0.5,
             .height = 6,
             .measure = stn_sphere_measure_cue,
             .draw_still = stn_sphere_draw_cue,
             .handles = stn_sphere_cue_handles,
             .ink = STN_INK_ORANGE},
    [VELOCITY] = {.name = "velocity",
                  .title = N_("Velocity and spin"),
                  .description =
                      N_("The velocity of the centre and the spin times the radius. Rolling starts where they meet."),
                  .kind = STN_PLOT_OVER_TIME,
                  .aside = true,
                  .weight = 1.5,
                  .measure = stn_sphere_measure_velocity,
                  .draw_ground = stn_block_shade_stops,
                  .draw_still = stn_sphere_draw_velocity,
                  .draw_run = stn_sphere_draw_velocity_of,
                  .draw_moving = stn_sphere_draw_velocity_moving,
                  .ink = STN_INK_BLUE,
                  .reads =
                      STN_BIT(STN_BALL_VX) | STN_BIT(STN_BALL_RIM_X) | STN_BIT(STN_BALL_VY) | STN_BIT(STN_BALL_RIM_Y)},
    [SLIP] = {.name = "slip",
              .title = N_("Slip speed"),
              .description = N_("The speed of the contact point over time. It is exactly 0 in rolling."),
              STN_RIGID_GRAPH(STN_BALL_SLIP, STN_INK_PURPLE),
              .weight = 0.9,
              .measure = stn_sphere_measure_slip,
              .draw_ground = stn_block_shade_stops,
              .draw_still = stn_sphere_draw_slip},
    [ENERGY] = {.name = "energy",
                .title = N_("Energy"),
                .description = N_("The energy of travel, of spin and of height, and the heat, stacked over time."),
                .kind = STN_PLOT_OVER_TIME,
                .aside = true,
                .weight = 1,
                .measure = stn_sphere_measure_energy,
                .draw_still = stn_sphere_draw_energy,
                .draw_run = stn_sphere_draw_energy_of,
                .reads = STN_BIT(STN_BALL_KINETIC) | STN_BIT(STN_BALL_POTENTIAL) | STN_BIT(STN_BALL_HEAT)},
    [EQUATION] = {STN_EQUATION_PLOT(stn_sphere_write_equations, 11)},
    [FORCES] = {STN_FORCES_PLOT(stn_sphere_write_forces), .aside = true},
};

static const char *why_not_constant(const StnModel *model) {
    return model->values[STN_SPHERE_INCLINE] > 0 ? N_("On a slope, gravity changes its velocity") : NULL;
}

static const StnConstruction constructions[STN_SPHERE_CONSTRUCTION_COUNT] = {
    [STN_SPHERE_ARROWS] = {.name = "arrows", .title = N_("Velocity, slip and friction")},
    [STN_SPHERE_CORIOLIS] = {.name = "coriolis",
                             .title = N_("The point of constant velocity"),
                             .why_untrue = why_not_constant},
};

static const StnPresetView preset_views[] = {
    {"masse", .plots = STN_BIT(BODY) | STN_BIT(PATH)},
};

static double pace(const StnRun *run) {
    double fastest = 0;
    for (int i = 0; i < 2; i++) {
        double series[STN_MAX_SERIES];
        stn_run_sample(run, i * run->end_time, STN_ALL, series);
        fastest = fmax(fastest, hypot(hypot(series[STN_BALL_WX], series[STN_BALL_WY]), series[STN_BALL_WZ]));
    }
    return stn_rigid_pace(run, fastest);
}

/* While it still slides. */
static double telling_time(const StnRun *run) {
    return 0.45 * stn_run_piece_end(run, 0);
}

const StnLabFigure stn_sphere_figure = {
    .lab = &stn_sphere_lab,
    .plots = plots,
    .plot_count = PLOT_COUNT,
    .constructions = constructions,
    .construction_count = STN_SPHERE_CONSTRUCTION_COUNT,
    .aside_share = 0.42,
    .preset_views = preset_views,
    .preset_view_count = STN_COUNT(preset_views),
    .maps = stn_sphere_maps,
    .write_headline = stn_sphere_write_headline,
    .pace = pace,
    .telling_time = telling_time,
    .draw_emblem = stn_sphere_draw_emblem,
};
