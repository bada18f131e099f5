/* What the cylinder's lab draws. */
#pragma once

#include "core/labs/cylinder/cylinder.h"
#include "figures/labs/rigid/body_plot.h"
#include "figures/labs/rigid/graphs.h"
#include "figures/labs/rigid/story.h"
#include "study/map/map.h"

extern const StnLabFigure stn_cylinder_figure;
extern const StnReadyMap stn_cylinder_maps[];

enum { STN_CYLINDER_SEPARATRIX, STN_CYLINDER_FORCES, STN_CYLINDER_CONSTRUCTION_COUNT };

/* The farthest that the cross-section can be from the mass centre, m. */
double stn_cylinder_girth(const StnModel *model);
/* The farthest that any of the body can be from it, m. */
double stn_cylinder_size(const StnModel *model);

/* In sizes, from the floor under the mass centre. */
StnSolid stn_cylinder_solid(const StnRun *run, double t);
/* For both drawings. Their scale of force is the one whose arrow has the usual length. */
void stn_cylinder_measure_drawing(const StnPlot *plot, StnSurvey *survey, StnAxes *axes);
void stn_cylinder_draw_floor(const StnPanel *panel);
void stn_cylinder_draw_body(const StnPanel *panel, double t);
void stn_cylinder_draw_emblem(StnCanvas *canvas);

void stn_cylinder_draw_views(const StnPanel *panel);
void stn_cylinder_draw_views_moving(const StnPanel *panel, double t);

/* The top of the effective potential, J, and whether the energy lies above it. */
double stn_cylinder_barrier(const StnRun *run);
bool stn_cylinder_tumbles(const StnRun *run);

extern const StnHandle stn_cylinder_start_handles[];
void stn_cylinder_measure_potential(const StnPlot *plot, StnSurvey *survey, StnAxes *axes);
void stn_cylinder_draw_potential_of(const StnPanel *panel, const StnRun *run, StnPen pen);
void stn_cylinder_draw_potential(const StnPanel *panel);
void stn_cylinder_draw_potential_moving(const StnPanel *panel, double t);
void stn_cylinder_measure_phase(const StnPlot *plot, StnSurvey *survey, StnAxes *axes);
void stn_cylinder_draw_orbit_of(const StnPanel *panel, const StnRun *run, StnPen pen);
void stn_cylinder_draw_phase(const StnPanel *panel);
void stn_cylinder_draw_phase_moving(const StnPanel *panel, double t);

void stn_cylinder_write_headline(const StnRun *run, StnHeadline *headline);

static inline StnRange stn_cylinder_rolls(const StnRun *run) {
    return (StnRange){run->results[STN_CYLINDER_RESULT_ROLL_MIN].value,
                      run->results[STN_CYLINDER_RESULT_ROLL_MAX].value};
}

/* equation.c and forces.c */
void stn_cylinder_write_equations(const StnRun *run, double t, StnEquations *equations);
void stn_cylinder_write_forces(const StnRun *run, double t, StnFreeBody *body);

typedef struct {
    double lever;   /* f', m */
    double inertia; /* I1, kg m² */
    double torque;  /* I1 θ'', N m */
    double whirl;   /* the part of that which comes of turning */
    double lift;    /* M times the acceleration of the mass centre, N */
} StnCylinderRocking;

/* From the series at a time. */
StnCylinderRocking stn_cylinder_terms(const double *values, const double *now);
