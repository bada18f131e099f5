/* What the sphere's lab draws. */
#pragma once

#include "core/labs/sphere/sphere.h"
#include "figures/labs/rigid/body_plot.h"
#include "figures/labs/rigid/graphs.h"
#include "figures/labs/rigid/story.h"
#include "study/map/map.h"

extern const StnLabFigure stn_sphere_figure;
extern const StnReadyMap stn_sphere_maps[];

enum { STN_SPHERE_ARROWS, STN_SPHERE_CORIOLIS, STN_SPHERE_CONSTRUCTION_COUNT };

/* The velocity of the point κR above the centre at the start, m/s. On a level floor it never changes. */
StnPoint stn_sphere_coriolis_velocity(const StnModel *model);

StnBall stn_sphere_ball(const StnRun *run, double t);
void stn_sphere_measure_body(const StnPlot *plot, StnSurvey *survey, StnAxes *axes);
void stn_sphere_draw_floor(const StnPanel *panel);
void stn_sphere_draw_body(const StnPanel *panel, double t);
void stn_sphere_draw_emblem(StnCanvas *canvas);

extern const StnHandle stn_sphere_cue_handles[];
void stn_sphere_measure_cue(const StnPlot *plot, StnSurvey *survey, StnAxes *axes);
void stn_sphere_draw_cue(const StnPanel *panel);

void stn_sphere_measure_path(const StnPlot *plot, StnSurvey *survey, StnAxes *axes);
void stn_sphere_draw_path_of(const StnPanel *panel, const StnRun *run, StnPen pen);
void stn_sphere_draw_path(const StnPanel *panel);
void stn_sphere_draw_path_moving(const StnPanel *panel, double t);
void stn_sphere_measure_velocity(const StnPlot *plot, StnSurvey *survey, StnAxes *axes);
void stn_sphere_draw_velocity_of(const StnPanel *panel, const StnRun *run, StnPen pen);
void stn_sphere_draw_velocity(const StnPanel *panel);
void stn_sphere_draw_velocity_moving(const StnPanel *panel, double t);
void stn_sphere_measure_slip(const StnPlot *plot, StnSurvey *survey, StnAxes *axes);
void stn_sphere_draw_slip(const StnPanel *panel);
void stn_sphere_measure_energy(const StnPlot *plot, StnSurvey *survey, StnAxes *axes);
void stn_sphere_draw_energy_of(const StnPanel *panel, const StnRun *run, StnPen pen);
void stn_sphere_draw_energy(const StnPanel *panel);

void stn_sphere_write_headline(const StnRun *run, StnHeadline *headline);

/* equation.c and forces.c */
void stn_sphere_write_equations(const StnRun *run, double t, StnEquations *equations);
void stn_sphere_write_forces(const StnRun *run, double t, StnFreeBody *body);
