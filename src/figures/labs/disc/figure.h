/* What the disc's lab draws. */
#pragma once

#include "core/labs/disc/disc.h"
#include "figures/labs/rigid/body_plot.h"
#include "figures/labs/rigid/graphs.h"
#include "figures/labs/rigid/story.h"
#include "study/map/map.h"

#define STN_GRIPPIEST_FLOOR 1.0 /* about the static coefficient of rubber on dry stone */

extern const StnLabFigure stn_disc_figure;
extern const StnReadyMap stn_disc_maps[];

enum { STN_DISC_FORCES, STN_DISC_CRITICAL, STN_DISC_CONSTRUCTION_COUNT };

/* In radii, from the floor under the centre. */
StnSolid stn_disc_solid(const StnRun *run, double t);
void stn_disc_measure_body(const StnPlot *plot, StnSurvey *survey, StnAxes *axes);
void stn_disc_draw_floor(const StnPanel *panel);
void stn_disc_draw_body(const StnPanel *panel, double t);
void stn_disc_draw_emblem(StnCanvas *canvas);

extern const StnHandle stn_disc_start_handles[];
void stn_disc_measure_track(const StnPlot *plot, StnSurvey *survey, StnAxes *axes);
void stn_disc_draw_track_of(const StnPanel *panel, const StnRun *run, StnPen pen);
void stn_disc_draw_track(const StnPanel *panel);
void stn_disc_draw_track_moving(const StnPanel *panel, double t);
void stn_disc_measure_speed(const StnPlot *plot, StnSurvey *survey, StnAxes *axes);
void stn_disc_draw_speed(const StnPanel *panel);
void stn_disc_measure_friction(const StnPlot *plot, StnSurvey *survey, StnAxes *axes);
void stn_disc_draw_friction(const StnPanel *panel);
void stn_disc_measure_phase(const StnPlot *plot, StnSurvey *survey, StnAxes *axes);
void stn_disc_draw_orbit_of(const StnPanel *panel, const StnRun *run, StnPen pen);
void stn_disc_draw_phase(const StnPanel *panel);
void stn_disc_draw_phase_moving(const StnPanel *panel, double t);

void stn_disc_write_headline(const StnRun *run, StnHeadline *headline);

/* equation.c and forces.c */
void stn_disc_write_equations(const StnRun *run, double t, StnEquations *equations);
void stn_disc_write_forces(const StnRun *run, double t, StnFreeBody *body);
/* Of the mass centre, from the series at a time: forward, to the left and up, m/s². */
StnVector stn_disc_acceleration(const double *values, const double *now);
/* The same while it slides. */
StnVector stn_disc_sliding_acceleration(const double *values, const double *now);
bool stn_disc_slides(const StnRun *run, double t);
