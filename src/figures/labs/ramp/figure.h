/* What the ramp's lab draws. */
#pragma once

#include "core/labs/ramp/ramp.h"
#include "figures/labs/course/parts.h"

extern const StnLabFigure stn_ramp_figure;
extern const StnReadyMap stn_ramp_maps[];

enum { STN_RAMP_COMPONENTS, STN_RAMP_CONE, STN_RAMP_CONSTRUCTION_COUNT };

void stn_ramp_measure_apparatus(const StnPlot *plot, StnSurvey *survey, StnAxes *axes);
void stn_ramp_draw_apparatus(const StnPanel *panel, double t);
StnBox stn_ramp_block_box(const StnPanel *panel, double x);
void stn_ramp_draw_emblem(StnCanvas *canvas);

extern const StnHandle stn_ramp_handles[];
void stn_ramp_draw_handles(const StnPanel *panel, double t);

void stn_ramp_measure_friction(const StnPlot *plot, StnSurvey *survey, StnAxes *axes);
void stn_ramp_draw_friction_ground(const StnPanel *panel);
void stn_ramp_measure_response(const StnPlot *plot, StnSurvey *survey, StnAxes *axes);
void stn_ramp_draw_response_of(const StnPanel *panel, const StnRun *run, StnPen pen);
void stn_ramp_draw_response(const StnPanel *panel);
void stn_ramp_draw_response_moving(const StnPanel *panel, double t);
void stn_ramp_measure_load(const StnPlot *plot, StnSurvey *survey, StnAxes *axes);
void stn_ramp_draw_load_of(const StnPanel *panel, const StnRun *run, StnPen pen);
void stn_ramp_draw_load(const StnPanel *panel);
void stn_ramp_draw_load_moving(const StnPanel *panel, double t);
void stn_ramp_measure_energy(const StnPlot *plot, StnSurvey *survey, StnAxes *axes);
void stn_ramp_draw_energy(const StnPanel *panel);
void stn_ramp_draw_energy_moving(const StnPanel *panel, double t);

void stn_ramp_write_equations(const StnRun *run, double t, StnEquations *equations);
void stn_ramp_write_forces(const StnRun *run, double t, StnFreeBody *body);
void stn_ramp_write_headline(const StnRun *run, StnHeadline *headline);
bool stn_ramp_adopt(const StnAnalysis *analysis, StnAdoption *adoption);
/* Translated: "Stuck", "Tips over". */
const char *stn_ramp_state_at(const StnRun *run, double t, StnInk *ink);

static inline bool stn_ramp_has_force(const double *values) {
    return values[STN_RAMP_FORCE] != 0 || values[STN_RAMP_FORCE_RATE] != 0;
}
