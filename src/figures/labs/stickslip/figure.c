/* The figure's table. */
#include "figures/labs/stickslip/figure.h"

#include "figures/labs/block/plots.h"
#include "figures/mechanics/equation.h"
#include "figures/mechanics/forces.h"

enum { APPARATUS, POSITION, VELOCITY, SPEED, FRICTION, BRISTLES, PHASE, CURVE, ENERGY, EQUATION, FORCES, PLOT_COUNT };

static const StnPlot plots[PLOT_COUNT] = {
    [APPARATUS] = {.name = "apparatus",
                   .title = N_("Block and forces"),
                   .description =
                       N_("The block on its belt or pulled through a spring, with its forces as arrows to scale."),
                   .kind = STN_PLOT_DRAWING,
                   .weight = 0.45,
                   .height = 6,
                   .measure = stn_slip_measure_apparatus,
                   .draw_still = stn_slip_draw_room,
                   .draw_moving = stn_slip_draw_apparatus,
                   .handles = stn_slip_block_handles,
                   .block_box = stn_slip_block_box},
    [POSITION] = {.name = "position",
                  .title = N_("Position"),
                  .description = N_("The position of the block over time, with its stops shaded."),
                  STN_BLOCK_SERIES_PLOT(STN_BLOCK_X, STN_INK_BLUE),
                  .weight = 1.15,
                  .measure = stn_slip_measure_position,
                  .draw_ground = stn_slip_draw_ground,
                  .draw_still = stn_slip_draw_position},
    [VELOCITY] = {.name = "velocity",
                  .title = N_("Velocity"),
                  .description =
                      N_("The velocity of the block over time. While stuck, it is exactly that of the belt."),
                  STN_BLOCK_SERIES_PLOT(STN_BLOCK_V, STN_INK_BLUE),
                  .weight = 1,
                  .measure = stn_slip_measure_velocity,
                  .draw_ground = stn_slip_draw_ground,
                  .draw_still = stn_slip_draw_velocity},
    [SPEED] = {.name = "creep",
               .title = N_("Sliding speed and creep"),
               .description = N_("The sliding speed over time, on a logarithmic axis that shows even a slow creep."),
               .kind = STN_PLOT_OVER_TIME,
               .on_request = true,
               .weight = 1.15,
               .measure = stn_slip_measure_speed,
               .draw_ground = stn_slip_draw_ground,
               .draw_still = stn_slip_draw_series,
               .draw_moving = stn_slip_draw_speed_moving,
               .series = STN_SLIP_W,
               .ink = STN_INK_BLUE,
               .reads = STN_BIT(STN_SLIP_W)},
    [FRICTION] = {.name = "friction",
                  .title = N_("Friction force"),
                  .description =
                      N_("Friction and the applied force over time. They are equal while the block is stuck."),
                  .kind = STN_PLOT_OVER_TIME,
                  .weight = 1,
                  .measure = stn_slip_measure_friction,
                  .draw_ground = stn_slip_draw_ground,
                  .draw_still = stn_slip_draw_friction,
                  .draw_moving = stn_series_draw_moving,
                  .series = STN_SLIP_RESISTANCE,
                  .ink = STN_INK_ORANGE,
                  .reads = STN_BIT(STN_SLIP_RESISTANCE) | STN_BIT(STN_SLIP_APPLIED)},
    [BRISTLES] = {.name = "bristles",
                  .title = N_("Bristle deflection"),
                  .description = N_("How far the bristles of the Dahl and LuGre laws are bent, over time."),
                  STN_BLOCK_SERIES_PLOT(STN_SLIP_Z, STN_INK_ORANGE),
                  .on_request = true,
                  .weight = 1,
                  .measure = stn_series_measure,
                  .draw_ground = stn_slip_draw_ground,
                  .draw_still = stn_slip_draw_series},
    [PHASE] = {.name = "phase",
               .title = N_("Phase plane"),
               .description = N_("Velocity against position. Stick–slip is a closed cycle with one flat side."),
               .kind = STN_PLOT_PLANE,
               .reads = STN_BIT(STN_BLOCK_X) | STN_BIT(STN_BLOCK_V),
               .aside = true,
               .weight = 1,
               .measure = stn_slip_measure_phase,
               .draw_ground = stn_slip_draw_phase_ground,
               .draw_still = stn_slip_draw_phase,
               .draw_moving = stn_slip_draw_phase_moving,
               .handles = stn_slip_start_handles,
               .ink = STN_INK_BLUE},
    [CURVE] = {.name = "curve",
               .title = N_("Friction curve"),
               .description = N_("Friction against a steady sliding velocity, with the present state as a dot."),
               .kind = STN_PLOT_PLANE,
               .reads = STN_BIT(STN_SLIP_W) | STN_BIT(STN_SLIP_RESISTANCE),
               .aside = true,
               .weight = 1,
               .measure = stn_slip_measure_curve,
               .draw_still = stn_slip_draw_curve,
               .draw_moving = stn_slip_draw_curve_moving,
               .handles = stn_slip_curve_handles,
               .ink = STN_INK_ORANGE},
    [ENERGY] = {STN_BLOCK_ENERGY_PLOT, .on_request = true, .aside = true, .weight = 0.8},
    [EQUATION] = {STN_EQUATION_PLOT(stn_slip_write_equations, 9)},
    [FORCES] = {STN_FORCES_PLOT(stn_slip_write_forces), .aside = true},
};

#define USUAL                                                                                                          \
    (STN_BIT(APPARATUS) | STN_BIT(POSITION) | STN_BIT(VELOCITY) | STN_BIT(FRICTION) | STN_BIT(PHASE) | STN_BIT(CURVE))
#define FALSE_CREEP                                                                                                    \
    .plots = STN_BIT(APPARATUS) | STN_BIT(POSITION) | STN_BIT(VELOCITY) | STN_BIT(CURVE),                              \
    .constructions = STN_BIT(STN_SLIP_SHORTCUTS)

#define SHAKEN_PLOTS (STN_BIT(APPARATUS) | STN_BIT(POSITION) | STN_BIT(VELOCITY) | STN_BIT(PHASE))

static const StnPresetView preset_views[] = {
    {"bristles", .plots = (USUAL & ~STN_BIT(VELOCITY)) | STN_BIT(SPEED)},

    {"false-creep-euler", FALSE_CREEP},
    {"false-creep-smooth", FALSE_CREEP},
    {"viscous-decay", .plots = (USUAL & ~STN_BIT(CURVE)) | STN_BIT(ENERGY)},
    {"no-linear-fit", .time = {0, 0.025}},
    {"no-linear-fit-slow", .time = {0, 0.0025}},
    {"one-period", .plots = SHAKEN_PLOTS},
    {"doubled-period", .plots = SHAKEN_PLOTS},
    {"chaos", .plots = SHAKEN_PLOTS, .constructions = STN_BIT(STN_SLIP_NEARBY)},
};

/* Late in the first pause, when the forces have grown, or else early in the motion. */
static double telling_time(const StnRun *run) {
    const StnSlips slips = stn_stickslip_slips(run);
    if (slips.count > 0)
        return stn_mix(slips.first_pause, slips.first, 0.85);
    const StnPiece last = run->pieces[run->piece_count - 1];
    const double moving = last.stuck && !run->live ? last.start : run->end_time;
    return fmin(0.5 * moving, 0.4 * run->period);
}

const StnLabFigure stn_stickslip_figure = {
    .lab = &stn_stickslip_lab,
    .plots = plots,
    .plot_count = PLOT_COUNT,
    .constructions = stn_slip_constructions,
    .construction_count = STN_SLIP_CONSTRUCTION_COUNT,
    .aside_share = 0.39,
    .preset_views = preset_views,
    .preset_view_count = STN_COUNT(preset_views),
    .maps = stn_slip_maps,
    .write_headline = stn_slip_write_headline,
    .adopt = STN_DESKTOP_ONLY(stn_slip_adopt),
    .ask_for_companions = stn_slip_ask_for_overlays,
    .telling_time = telling_time,
    .draw_emblem = stn_stickslip_draw_emblem,
};
