#include "figures/labs/stack/figure.h"

enum { APPARATUS, RESPONSE, POSITION, VELOCITY, FRICTION, ENERGY, EQUATION, FORCES, PLOT_COUNT };

/* clang-format off */
#define PAIR_PLOT(row) \
    .kind = STN_PLOT_OVER_TIME, .series = (row), .ink = STN_UPPER_INK, .aside = true, .weight = 1, \
    .reads = STN_BIT((row) + STN_UPPER) | STN_BIT((row) + STN_LOWER), .measure = stn_stack_measure_pair, \
    .draw_ground = stn_stack_draw_pair_ground, .draw_still = stn_stack_draw_pair, \
    .draw_moving = stn_stack_draw_pair_moving, .draw_run = stn_stack_draw_pair_of
/* clang-format on */

static const StnPlot plots[PLOT_COUNT] = {
    [APPARATUS] = {.name = "apparatus",
                   .title = N_("Blocks and forces"),
                   .description =
                       N_("One block on another, with the applied force and the frictions as arrows to scale."),
                   .kind = STN_PLOT_DRAWING,
                   .weight = 0.7,
                   .height = 9,
                   .measure = stn_stack_measure_apparatus,
                   .draw_moving = stn_stack_draw_apparatus,
                   .handles = stn_stack_handles,
                   .block_box = stn_stack_block_box},
    [RESPONSE] = {.name = "acceleration-force",
                  .title = N_("Acceleration against the force"),
                  .description = N_("The acceleration of each block against the applied force. The curves part when "
                                    "the upper block slips."),
                  .kind = STN_PLOT_PLANE,
                  .on_request = true,
                  .aside = true,
                  .instant = true,
                  .weight = 1.3,
                  .series = STN_STACK_A,
                  .ink = STN_UPPER_INK,
                  .reads =
                      STN_BIT(STN_STACK_APPLIED) | STN_BIT(STN_STACK_A + STN_UPPER) | STN_BIT(STN_STACK_A + STN_LOWER),
                  .measure = stn_stack_measure_response,
                  .draw_still = stn_stack_draw_response,
                  .draw_moving = stn_stack_draw_pair_moving,
                  .draw_run = stn_stack_draw_pair_of},
    [POSITION] = {.name = "position",
                  .title = N_("Position"),
                  .description = N_("How far each block has moved, over time."),
                  PAIR_PLOT(STN_STACK_X),
                  .on_request = true},
    [VELOCITY] = {.name = "velocity",
                  .title = N_("Velocity"),
                  .description =
                      N_("The velocity of each block over time. They are equal while the blocks stick together."),
                  PAIR_PLOT(STN_STACK_V)},
    [FRICTION] = {.name = "friction",
                  .title = N_("Friction force"),
                  .description = N_("The friction on the upper block and that of the floor on the lower, over time."),
                  PAIR_PLOT(STN_STACK_FRICTION),
                  .on_request = true},
    [ENERGY] = {.name = "energy",
                .title = N_("Energy"),
                .description = N_("Kinetic energy, heat and the work put in, over time."),
                .kind = STN_PLOT_OVER_TIME,
                .on_request = true,
                .aside = true,
                .weight = 1,
                .reads = STN_BIT(STN_STACK_KINETIC) | STN_BIT(STN_STACK_HEAT) | STN_BIT(STN_STACK_WORK),
                .measure = stn_stack_measure_energy,
                .draw_still = stn_stack_draw_energy,
                .draw_moving = stn_stack_draw_energy_moving},
    [EQUATION] = {STN_EQUATION_PLOT(stn_stack_write_equations, 10)},
    [FORCES] = {.name = "forces",
                .title = N_("Free-body diagrams"),
                .description =
                    N_("Every force on each block, to scale and with its value. Action and reaction are marked."),
                .kind = STN_PLOT_DRAWING,
                .weight = 1,
                .height = 13,
                .measure = stn_stack_measure_forces,
                .draw_moving = stn_stack_draw_forces,
                .write_forces = stn_stack_write_lower_forces},
};

#define DRAWINGS (STN_BIT(APPARATUS) | STN_BIT(FORCES))

static const StnPresetView preset_views[] = {
    {.preset = "thrown-on", .plots = DRAWINGS | STN_BIT(VELOCITY) | STN_BIT(ENERGY)},
    {.preset = "tablecloth", .plots = DRAWINGS | STN_BIT(FRICTION)},
    {.preset = "cloth-by-hand", .plots = STN_BIT(APPARATUS)},
};

static void suit_view(const StnModel *model, StnView *view) {
    view->plots |= stn_stack_has_force(model->values) ? STN_BIT(RESPONSE) : STN_BIT(FRICTION);
}

/* A cloth is out in a blink, so its short run is played slowly. */
static double pace(const StnRun *run) {
    return run->live || run->end_time >= 1 ? 1 : stn_round_step(run->end_time / 8);
}

/* Late in the last slide of the upper block over the lower, if there is one. */
static double telling_time(const StnRun *run) {
    for (size_t i = run->piece_count; i-- > 0;) {
        const StnStackMode mode = stn_stack_mode_at(run, run->pieces[i].start);
        if (!mode.fallen && mode.directions[STN_UPPER] != 0)
            return stn_mix(run->pieces[i].start, stn_run_piece_end(run, i), 0.7);
    }
    return 0.7 * run->end_time;
}

const StnLabFigure stn_stack_figure = {
    .lab = &stn_stack_lab,
    .plots = plots,
    .plot_count = PLOT_COUNT,
    .aside_share = 0.38,
    .preset_views = preset_views,
    .preset_view_count = STN_COUNT(preset_views),
    .maps = stn_stack_maps,
    .write_headline = stn_stack_write_headline,
    .suit_view = suit_view,
    .pace = pace,
    .telling_time = telling_time,
    .draw_emblem = stn_stack_draw_emblem,
};
