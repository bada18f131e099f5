/* The figure's table. */
#include "figures/labs/disc/figure.h"

#include "figures/labs/rigid/floor_plots.h"
#include "figures/mechanics/equation.h"
#include "figures/mechanics/forces.h"

enum { BODY, TRACK, LEAN, SPEED, FRICTION, HEIGHT, SLIP, GRIP, ENERGY, PHASE, EQUATION, FORCES, PLOT_COUNT };

static const StnPlot plots[PLOT_COUNT] = {
    [BODY] = {STN_BODY_PLOT(STN_DISC_X), .title = N_("Disc and forces"),
              .description = N_("The marked disc on its track, with the normal force and the friction of the floor."),
              .weight = 1, .measure = stn_disc_measure_body, .draw_still = stn_disc_draw_floor,
              .draw_moving = stn_disc_draw_body},
    [TRACK] = {.name = "track",
               .title = N_("Track"),
               .description = N_("The track of the contact point, from above."),
               .kind = STN_PLOT_PLANE,
               .on_request = true,
               .aside = true,
               .weight = 3,
               .measure = stn_disc_measure_track,
               .draw_still = stn_disc_draw_track,
               .draw_run = stn_disc_draw_track_of,
               .draw_moving = stn_disc_draw_track_moving,
               .series = STN_DISC_X,
               .reads = STN_BIT(STN_DISC_X) | STN_BIT(STN_DISC_Y),
               .ink = STN_INK_BLUE},
    [LEAN] = {.name = "lean",
              .title = N_("Lean"),
              .description = N_("The lean over time, positive to the left."),
              STN_RIGID_GRAPH(STN_DISC_THETA, STN_INK_BLUE),
              .weight = 1,
              .measure = stn_series_measure,
              .draw_still = stn_rigid_draw_graph},
    [SPEED] = {.name = "speed",
               .title = N_("Speed"),
               .description = N_("The speed of the centre over time, beside the critical speed for upright rolling."),
               STN_RIGID_GRAPH(STN_DISC_V, STN_INK_BLUE),
               .weight = 0.9,
               .measure = stn_disc_measure_speed,
               .draw_still = stn_disc_draw_speed},
    [FRICTION] = {.name = "friction",
                  .title = N_("Friction needed"),
                  .description = N_("The static coefficient that the floor must have, at each time, to stop a slip."),
                  STN_RIGID_GRAPH(STN_DISC_MU, STN_INK_ORANGE),
                  .weight = 1,
                  .measure = stn_disc_measure_friction,
                  .draw_still = stn_disc_draw_friction},
    [HEIGHT] = {STN_HEIGHT_PLOT(STN_DISC_FLOOR)},
    [SLIP] = {STN_SLIP_PLOT(STN_DISC_FLOOR)},
    [GRIP] = {STN_GRIP_PLOT(STN_DISC_FLOOR)},
    [ENERGY] = {STN_FLOOR_ENERGY_PLOT(STN_DISC_FLOOR, STN_DISC_KINETIC)},
    [PHASE] = {.name = "phase",
               .title = N_("Phase plane"),
               .description = N_("The leaning rate against the lean. A disc that recovers draws a closed curve."),
               .kind = STN_PLOT_PLANE,
               .aside = true,
               .weight = 1.3,
               .measure = stn_disc_measure_phase,
               .draw_still = stn_disc_draw_phase,
               .draw_run = stn_disc_draw_orbit_of,
               .draw_moving = stn_disc_draw_phase_moving,
               .reads = STN_BIT(STN_DISC_THETA) | STN_BIT(STN_DISC_THETA_RATE),
               .handles = stn_disc_start_handles,
               .ink = STN_INK_BLUE},
    [EQUATION] = {STN_EQUATION_PLOT(stn_disc_write_equations, 14)},
    [FORCES] = {STN_FORCES_PLOT(stn_disc_write_forces), .aside = true},
};

static const StnConstruction constructions[STN_DISC_CONSTRUCTION_COUNT] = {
    [STN_DISC_FORCES] = {.name = "forces", .title = N_("Force of the floor, and slip")},
    [STN_DISC_CRITICAL] = {.name = "critical-speed", .title = N_("Critical speed")},
};

static const StnPresetView preset_views[] = {
    {"comes-back", .plots = STN_BIT(BODY) | STN_BIT(SPEED) | STN_BIT(SLIP) | STN_BIT(ENERGY)},
};

static void suit_view(const StnModel *model, StnView *view) {
    if (!stn_disc_is_rough(model->values))
        return;
    view->plots = STN_BIT(BODY) | STN_BIT(LEAN) | STN_BIT(SLIP) | STN_BIT(GRIP) | STN_BIT(ENERGY);
    view->constructions &= ~STN_BIT(STN_DISC_CRITICAL); /* which is for a disc that does not slip */
}

static double pace(const StnRun *run) {
    const double *values = run->model.values;
    return stn_rigid_pace(
        run, 2 * fmax(fabs(values[STN_DISC_SPEED]) / values[STN_DISC_RADIUS], fabs(values[STN_DISC_TURN_RATE])));
}

/* When the usual camera sees both the face and the tread, or else well into a fall. */
static double telling_time(const StnRun *run) {
    enum { TRIES = 24 };
    if (stn_rigid_outcome(run) != STN_RUNNING)
        return 0.7 * run->end_time;
    const StnVector toward = stn_projection_new(STN_USUAL_CAMERA, 0).toward;
    double best = 0, least_miss = INFINITY;
    for (int i = 0; i < TRIES; i++) {
        const double t = run->end_time * (0.15 + 0.4 * i / TRIES);
        const double miss = fabs(fabs(stn_dot(stn_disc_solid(run, t).axis, toward)) - 0.6);
        best = miss < least_miss - 1e-6 ? t : best;
        least_miss = fmin(least_miss, miss);
    }
    return best;
}

const StnLabFigure stn_disc_figure = {
    .lab = &stn_disc_lab,
    .plots = plots,
    .plot_count = PLOT_COUNT,
    .constructions = constructions,
    .construction_count = STN_DISC_CONSTRUCTION_COUNT,
    .aside_share = 0.45,
    .preset_views = preset_views,
    .preset_view_count = STN_COUNT(preset_views),
    .suit_view = suit_view,
    .maps = stn_disc_maps,
    .write_headline = stn_disc_write_headline,
    .pace = pace,
    .telling_time = telling_time,
    .draw_emblem = stn_disc_draw_emblem,
};
