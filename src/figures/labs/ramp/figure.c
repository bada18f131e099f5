#include "figures/labs/ramp/figure.h"

#include "figures/labs/block/plots.h"

enum { APPARATUS, RESPONSE, LOAD, FRICTION, POSITION, VELOCITY, ENERGY, EQUATION, FORCES, PLOT_COUNT };

static void draw_series(const StnPanel *panel) {
    stn_series_draw_still(panel);
    stn_block_label_stops(panel);
}

static const StnPlot plots[PLOT_COUNT] = {
    [APPARATUS] = {.name = "apparatus",
                   .title = N_("Block and forces"),
                   .description = N_("The block on its slope, with its forces as arrows to scale."),
                   .kind = STN_PLOT_DRAWING,
                   .weight = 2,
                   .height = 13,
                   .measure = stn_ramp_measure_apparatus,
                   .draw_moving = stn_ramp_draw_apparatus,
                   .handles = stn_ramp_handles,
                   .block_box = stn_ramp_block_box},
    [RESPONSE] = {.name = "friction-force",
                  .title = N_("Friction against the force"),
                  .description = N_("The size of friction against the applied force. It follows the force up to the "
                                    "static limit, and then drops."),
                  .kind = STN_PLOT_PLANE,
                  .on_request = true,
                  .aside = true,
                  .instant = true,
                  .weight = 2.8,
                  .ink = STN_FRICTION_INK,
                  .reads = STN_BIT(STN_RAMP_APPLIED) | STN_BIT(STN_BLOCK_FRICTION),
                  .measure = stn_ramp_measure_response,
                  .draw_still = stn_ramp_draw_response,
                  .draw_moving = stn_ramp_draw_response_moving,
                  .draw_run = stn_ramp_draw_response_of},
    [LOAD] = {.name = "friction-load",
              .title = N_("Friction against the load"),
              .description = N_("The size of friction against the normal force. Sliding friction and the static limit "
                                "are straight lines through the origin."),
              .kind = STN_PLOT_PLANE,
              .on_request = true,
              .aside = true,
              .instant = true,
              .weight = 2.8,
              .ink = STN_FRICTION_INK,
              .reads = STN_BIT(STN_RAMP_NORMAL) | STN_BIT(STN_BLOCK_FRICTION),
              .measure = stn_ramp_measure_load,
              .draw_still = stn_ramp_draw_load,
              .draw_moving = stn_ramp_draw_load_moving,
              .draw_run = stn_ramp_draw_load_of},
    [FRICTION] = {.name = "friction",
                  .title = N_("Friction force"),
                  .description = N_("The dry friction on the block over time, within its static limit."),
                  STN_BLOCK_SERIES_PLOT(STN_BLOCK_FRICTION, STN_FRICTION_INK),
                  .on_request = true,
                  .aside = true,
                  .weight = 2.4,
                  .measure = stn_ramp_measure_friction,
                  .draw_ground = stn_ramp_draw_friction_ground,
                  .draw_still = stn_series_draw_still},
    [POSITION] = {.name = "position",
                  .title = N_("Position"),
                  .description = N_("The position of the block over time, with its stops shaded."),
                  STN_BLOCK_SERIES_PLOT(STN_BLOCK_X, STN_INK_BLUE),
                  .on_request = true,
                  .aside = true,
                  .weight = 2,
                  .measure = stn_series_measure,
                  .draw_ground = stn_block_shade_stops,
                  .draw_still = draw_series},
    [VELOCITY] = {.name = "velocity",
                  .title = N_("Velocity"),
                  .description =
                      N_("The velocity of the block over time. It is exactly zero while the block is stuck."),
                  STN_BLOCK_SERIES_PLOT(STN_BLOCK_V, STN_INK_BLUE),
                  .aside = true,
                  .weight = 2,
                  .measure = stn_series_measure,
                  .draw_ground = stn_block_shade_stops,
                  .draw_still = draw_series},
    [ENERGY] = {.name = "energy",
                .title = N_("Energy"),
                .description = N_("Kinetic energy, potential energy, heat and the work put in, over time."),
                .kind = STN_PLOT_OVER_TIME,
                .on_request = true,
                .aside = true,
                .weight = 2,
                .reads = STN_BLOCK_ENERGIES | STN_BIT(STN_BLOCK_WORK),
                .measure = stn_ramp_measure_energy,
                .draw_still = stn_ramp_draw_energy,
                .draw_moving = stn_ramp_draw_energy_moving},
    [EQUATION] = {STN_EQUATION_PLOT(stn_ramp_write_equations, 7)},
    [FORCES] = {STN_FORCES_PLOT(stn_ramp_write_forces), .aside = true},
};

static const StnConstruction constructions[STN_RAMP_CONSTRUCTION_COUNT] = {
    [STN_RAMP_COMPONENTS] = {.name = "components", .title = N_("Components of the weight"), .holds_live = true},
    [STN_RAMP_CONE] = {.name = "cone", .title = N_("Friction cone"), .on_request = true, .holds_live = true},
};

static const StnPresetView preset_views[] = {
    {.preset = "raise-the-plank", .constructions = STN_BIT(STN_RAMP_CONE)},
    {.preset = "up-and-back", .plots = STN_BIT(APPARATUS) | STN_BIT(EQUATION) | STN_BIT(POSITION) | STN_BIT(VELOCITY)},
    {.preset = "jammed",
     .plots = STN_BIT(APPARATUS) | STN_BIT(EQUATION) | STN_BIT(RESPONSE),
     .constructions = STN_BIT(STN_RAMP_CONE)},
    {.preset = "holds", .plots = STN_BIT(APPARATUS) | STN_BIT(EQUATION) | STN_BIT(FORCES)},
    {.preset = "counterweight", .plots = STN_BIT(APPARATUS) | STN_BIT(EQUATION) | STN_BIT(FORCES)},
    {.preset = "wardrobe", .plots = STN_BIT(APPARATUS) | STN_BIT(RESPONSE)},
    {.preset = "wardrobe-low", .plots = STN_BIT(APPARATUS) | STN_BIT(RESPONSE)},
};

static void suit_view(const StnModel *model, StnView *view) {
    view->plots |= STN_BIT(EQUATION);
    view->plots |= stn_ramp_has_force(model->values) ? STN_BIT(RESPONSE) : STN_BIT(FRICTION);
}

/* Late enough for the block to have moved, and early enough for it to be on the slope's middle. */
static double telling_time(const StnRun *run) {
    return stn_ramp_outcome_at(run, run->end_time) != STN_RAMP_RUNNING
               ? run->end_time
               : stn_mix(run->pieces[run->piece_count - 1].start, run->end_time, 0.8);
}

const StnLabFigure stn_ramp_figure = {
    .lab = &stn_ramp_lab,
    .plots = plots,
    .plot_count = PLOT_COUNT,
    .constructions = constructions,
    .construction_count = STN_RAMP_CONSTRUCTION_COUNT,
    .aside_share = 0.4,
    .preset_views = preset_views,
    .preset_view_count = STN_COUNT(preset_views),
    .maps = stn_ramp_maps,
    .write_headline = stn_ramp_write_headline,
    .suit_view = suit_view,
    .telling_time = telling_time,
    .adopt = STN_DESKTOP_ONLY(stn_ramp_adopt),
    .draw_emblem = stn_ramp_draw_emblem,
};
