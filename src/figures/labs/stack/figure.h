/* What the stack's lab draws. */
#pragma once

#include "core/labs/stack/stack.h"
#include "figures/labs/course/parts.h"

#define STN_UPPER_INK STN_INK_BLUE
#define STN_LOWER_INK STN_INK_AMBER

extern const StnLabFigure stn_stack_figure;
extern const StnReadyMap stn_stack_maps[];
extern const StnHandle stn_stack_handles[];

void stn_stack_measure_apparatus(const StnPlot *plot, StnSurvey *survey, StnAxes *axes);
void stn_stack_draw_apparatus(const StnPanel *panel, double t);
StnBox stn_stack_block_box(const StnPanel *panel, double x);
void stn_stack_draw_emblem(StnCanvas *canvas);

/* For a plot with a curve for each block. Its `series` is that of the upper. */
void stn_stack_measure_pair(const StnPlot *plot, StnSurvey *survey, StnAxes *axes);
void stn_stack_draw_pair_ground(const StnPanel *panel);
void stn_stack_draw_pair_of(const StnPanel *panel, const StnRun *run, StnPen pen);
void stn_stack_draw_pair(const StnPanel *panel);
void stn_stack_draw_pair_moving(const StnPanel *panel, double t);
void stn_stack_measure_response(const StnPlot *plot, StnSurvey *survey, StnAxes *axes);
void stn_stack_draw_response(const StnPanel *panel);
void stn_stack_measure_energy(const StnPlot *plot, StnSurvey *survey, StnAxes *axes);
void stn_stack_draw_energy(const StnPanel *panel);
void stn_stack_draw_energy_moving(const StnPanel *panel, double t);

void stn_stack_write_equations(const StnRun *run, double t, StnEquations *equations);
void stn_stack_write_upper_forces(const StnRun *run, double t, StnFreeBody *body);
void stn_stack_write_lower_forces(const StnRun *run, double t, StnFreeBody *body);
void stn_stack_measure_forces(const StnPlot *plot, StnSurvey *survey, StnAxes *axes);
void stn_stack_draw_forces(const StnPanel *panel, double t);

void stn_stack_write_headline(const StnRun *run, StnHeadline *headline);
/* Translated: "Together", "Fallen off". */
const char *stn_stack_state_at(const StnRun *run, double t, StnInk *ink);

/* So light a lower block is drawn and spoken of as a cloth under a dish. */
static inline bool stn_stack_is_cloth(const double *values) {
    return values[STN_STACK_LOWER_MASS] <= 0.1 * values[STN_STACK_UPPER_MASS];
}
