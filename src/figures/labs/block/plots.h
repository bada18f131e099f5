/* Plots that the labs with a sliding block have in common. */
#pragma once

#include "core/labs/block.h"
#include "figures/series.h"

/* Shades the times at which the block is stuck. */
void stn_block_shade_stops(const StnPanel *panel);
/* The key to that shade, under any translated name. */
void stn_block_key_shade(StnLegend *legend, const char *label);
/* Names the widest of them, where there is room. */
void stn_block_label_stops(const StnPanel *panel);
/* Or names them all in a legend. */
void stn_block_key_stops(StnLegend *legend);
/* Over a live run a name would jump about to dodge the curves, so it has these keys instead. */
void stn_block_key_shades(const StnRun *run, StnLegend *legend);

/* Elastic energy, kinetic energy and heat, stacked. */
void stn_block_measure_energy(const StnPlot *plot, StnSurvey *survey, StnAxes *axes);
void stn_block_draw_energy(const StnPanel *panel);

#define STN_BLOCK_ENERGIES (STN_BIT(STN_BLOCK_POTENTIAL) | STN_BIT(STN_BLOCK_KINETIC) | STN_BIT(STN_BLOCK_HEAT))

/* clang-format off */
/* The fields of a plot of one series over time, with the stops shaded. A lab adds the rest. */
#define STN_BLOCK_SERIES_PLOT(row, colour) \
    .kind = STN_PLOT_OVER_TIME, .series = (row), .ink = (colour), .reads = STN_BIT(row), \
    .draw_run = stn_series_draw_run, .draw_moving = stn_series_draw_moving

#define STN_BLOCK_ENERGY_PLOT \
    .name = "energy", .title = N_("Energy"), \
    .description = N_("Elastic energy, kinetic energy and heat, stacked over time."), \
    .kind = STN_PLOT_OVER_TIME, .reads = STN_BLOCK_ENERGIES | STN_BIT(STN_BLOCK_WORK), \
    .measure = stn_block_measure_energy, .draw_still = stn_block_draw_energy
/* clang-format on */
