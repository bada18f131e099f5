/* The plots of a body on a rough floor, which the top and the disc share. `floor` is the lab's first row of
 * STN_FLOOR_SERIES, and `kinetic` that of its kinetic energy, which the potential follows. */
#pragma once

#include "figures/labs/block/plots.h"
#include "figures/labs/rigid/graphs.h"

/* clang-format off */
#define STN_HEIGHT_PLOT(floor) \
    .name = "height", .title = N_("Height"), .description = N_("The height of the mass centre over time."), \
    STN_RIGID_GRAPH((floor) + STN_FLOOR_HEIGHT, STN_INK_BLUE), .on_request = true, .weight = 1, \
    .measure = stn_floor_measure_height, .draw_ground = stn_block_shade_stops, .draw_still = stn_rigid_draw_graph
#define STN_SLIP_PLOT(floor) \
    .name = "slip", .title = N_("Slip speed"), \
    .description = N_("The speed of the contact point over time. It is exactly 0 in rolling."), \
    STN_RIGID_GRAPH((floor) + STN_FLOOR_SLIP, STN_INK_PURPLE), .on_request = true, .weight = 0.9, \
    .measure = stn_floor_measure_slip, .draw_ground = stn_block_shade_stops, .draw_still = stn_rigid_draw_graph
#define STN_GRIP_PLOT(floor) \
    .name = "grip", .title = N_("Friction and its limit"), \
    .description = N_("The friction in use over time, beside the most that the floor can give. In sliding they meet."), \
    .kind = STN_PLOT_OVER_TIME, .aside = true, .on_request = true, .weight = 0.9, .ink = STN_INK_ORANGE, \
    .series = (floor) + STN_FLOOR_FRICTION, \
    .reads = STN_BIT((floor) + STN_FLOOR_FRICTION) | STN_BIT((floor) + STN_FLOOR_LIMIT), \
    .measure = stn_floor_measure_grip, .draw_ground = stn_block_shade_stops, .draw_still = stn_floor_draw_grip, \
    .draw_run = stn_series_draw_run, .draw_moving = stn_series_draw_moving
#define STN_FLOOR_ENERGY_PLOT(floor, kinetic) \
    .name = "energy", .title = N_("Energy"), \
    .description = N_("The energy of height and of motion, and the heat, stacked over time."), \
    .kind = STN_PLOT_OVER_TIME, .aside = true, .on_request = true, .weight = 1, .series = (kinetic), \
    .reads = STN_BIT(kinetic) | STN_BIT((kinetic) + 1) | STN_BIT((floor) + STN_FLOOR_HEAT), \
    .measure = stn_floor_measure_energy, .draw_still = stn_floor_draw_energy, .draw_run = stn_floor_draw_energy_of
/* clang-format on */

void stn_floor_measure_height(const StnPlot *plot, StnSurvey *survey, StnAxes *axes);
void stn_floor_measure_slip(const StnPlot *plot, StnSurvey *survey, StnAxes *axes);
void stn_floor_measure_grip(const StnPlot *plot, StnSurvey *survey, StnAxes *axes);
void stn_floor_draw_grip(const StnPanel *panel);
void stn_floor_measure_energy(const StnPlot *plot, StnSurvey *survey, StnAxes *axes);
void stn_floor_draw_energy_of(const StnPanel *panel, const StnRun *run, StnPen pen);
void stn_floor_draw_energy(const StnPanel *panel);
