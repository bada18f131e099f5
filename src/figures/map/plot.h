/* The plot that draws a study's map: as curves, or as regions of colour. */
#pragma once

#include "figures/figures.h"
#include "study/map/data.h"

extern const StnPlot stn_map_plot;

/* The values of the sample nearest to a point of the plot, a line each, or NULL. The caller frees it. */
char *stn_map_read(const StnMapData *found, const StnFrame *frame, StnPoint at);

/* For its two forms. */

/* A formula is a broad, pale line under the curve that should follow it. */
#define STN_FORMULA_PEN ((StnPen){.ink = STN_INK_DIM, .weight = 3.6, .fade = 0.66})
#define STN_BORDER_PEN ((StnPen){.ink = STN_INK_TEXT, .weight = 0.7, .dash = STN_DASHED})

/* The colour of a word's region. */
StnPen stn_map_word_pen(int word, StnTheme theme);
/* The ready-made map's theory with the swept parameters at these values; NaN where there is none. */
double stn_map_theory(const StnMapData *found, double first, double second);
/* The value of a swept parameter, as in "$β$ = 0.3". */
StnLabel stn_map_setting(const StnMapData *found, int axis, double value);

/* curves.c */
void stn_map_measure_curves(const StnMapData *found, StnAxes *axes);
bool stn_map_curves_have_theory(const StnMapData *found);
void stn_map_draw_curves_ground(const StnPanel *panel);
void stn_map_draw_curves(const StnPanel *panel);
/* The curve that passes nearest to a point of the plot. The map is not empty. */
int stn_map_nearest_curve(const StnMapData *found, const StnFrame *frame, StnPoint at);

/* regions.c */
void stn_map_measure_regions(const StnMapData *found, StnTheme theme, StnAxes *axes);
bool stn_map_regions_have_theory(const StnMapData *found);
void stn_map_draw_regions(const StnPanel *panel);
