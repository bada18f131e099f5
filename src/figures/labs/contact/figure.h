/* What the contact lab draws. In every plot the normal load is purple and the tangential one green; what sticks is
 * blue, and what slips, or is lost by it, orange. */
#pragma once

#include "core/labs/contact/contact.h"
#include "figures/series.h"
#include "study/map/map.h"

extern const StnLabFigure stn_contact_figure;
extern const StnReadyMap stn_contact_maps[];

/* In reading order. */
enum {
    STN_CONTACT_PLOT_SPHERE,
    STN_CONTACT_PLOT_DISC,
    STN_CONTACT_PLOT_LOOP,
    STN_CONTACT_PLOT_LOADS,
    STN_CONTACT_PLOT_TRACTION,
    STN_CONTACT_PLOT_NORMAL,
    STN_CONTACT_PLOT_RADII,
    STN_CONTACT_PLOT_ENERGY,
    STN_CONTACT_PLOT_PATH,
    STN_CONTACT_PLOT_AMPLITUDE,
    STN_CONTACT_PLOT_PHASE,
    STN_CONTACT_PLOT_ADHESION,
    STN_CONTACT_PLOT_EXPERIMENT,
    STN_CONTACT_PLOT_EQUATION,
    STN_CONTACT_PLOT_FORCES,
    STN_CONTACT_PLOT_COUNT,
};

enum {
    STN_CONTACT_STEADY_LOOP,
    STN_CONTACT_RIG_LOOP,
    STN_CONTACT_MAGNIFIED_LOOP,
    STN_CONTACT_PROBE_MARK,
    STN_CONTACT_MEASURED,
    STN_CONTACT_CONSTRUCTION_COUNT,
};

/* The roles of companions. */
enum {
    STN_CONTACT_PHASE_SWEEP,
    STN_CONTACT_AMPLITUDE_SWEEP,
    STN_CONTACT_STEADY_RUN, /* the same, but for a steady normal load */
    STN_CONTACT_TRIAL,      /* one of the experiment's conditions */
};

#define STN_CONTACT_MINDLIN_PEN ((StnPen){.ink = STN_INK_DIM, .weight = 0.6, .dash = STN_DASHED})

/* arrangement.c */
double stn_contact_arrange(StnSet plots, double width, double height, StnBox *cells);

/* headline.c */
void stn_contact_write_headline(const StnRun *run, StnHeadline *headline);

/* sphere.c and disc.c */
void stn_contact_measure_sphere(const StnPlot *plot, StnSurvey *survey, StnAxes *axes);
void stn_contact_draw_sphere(const StnPanel *panel, double t);
void stn_contact_measure_disc(const StnPlot *plot, StnSurvey *survey, StnAxes *axes);
void stn_contact_draw_disc(const StnPanel *panel, double t);

/* loop.c */
void stn_contact_measure_loop(const StnPlot *plot, StnSurvey *survey, StnAxes *axes);
void stn_contact_draw_loop(const StnPanel *panel);
void stn_contact_draw_pinned_loop(const StnPanel *panel, const StnRun *run, StnPen pen);
StnPoint stn_contact_place_in_loop(const StnRun *run, const StnView *view, StnPoint point);
void stn_contact_ride_loop(const StnPanel *panel, double t);

/* histories.c: the plots over time */
void stn_contact_measure_loads(const StnPlot *plot, StnSurvey *survey, StnAxes *axes);
void stn_contact_draw_loads(const StnPanel *panel);
void stn_contact_ride_loads(const StnPanel *panel, double t);
void stn_contact_measure_normal(const StnPlot *plot, StnSurvey *survey, StnAxes *axes);
void stn_contact_measure_radii(const StnPlot *plot, StnSurvey *survey, StnAxes *axes);
void stn_contact_draw_radii(const StnPanel *panel);
void stn_contact_measure_energy(const StnPlot *plot, StnSurvey *survey, StnAxes *axes);
void stn_contact_draw_energy(const StnPanel *panel);

/* traction.c */
void stn_contact_measure_traction(const StnPlot *plot, StnSurvey *survey, StnAxes *axes);
void stn_contact_draw_traction(const StnPanel *panel, double t);

/* path.c */
void stn_contact_measure_path(const StnPlot *plot, StnSurvey *survey, StnAxes *axes);
void stn_contact_draw_path(const StnPanel *panel);
void stn_contact_ride_path(const StnPanel *panel, double t);

/* amplitude.c and phase.c */
void stn_contact_measure_amplitude(const StnPlot *plot, StnSurvey *survey, StnAxes *axes);
void stn_contact_draw_amplitude(const StnPanel *panel);
void stn_contact_measure_phase(const StnPlot *plot, StnSurvey *survey, StnAxes *axes);
void stn_contact_shade_sliding_phases(const StnPanel *panel);
void stn_contact_draw_phase(const StnPanel *panel);

/* adhesion.c */
void stn_contact_measure_adhesion(const StnPlot *plot, StnSurvey *survey, StnAxes *axes);
void stn_contact_draw_adhesion(const StnPanel *panel);

/* table.c */
void stn_contact_measure_table(const StnPlot *plot, StnSurvey *survey, StnAxes *axes);
void stn_contact_draw_table(const StnPanel *panel);

extern const StnListing stn_contact_amplitude_listing, stn_contact_phase_listing, stn_contact_traction_listing;

bool stn_contact_adopt(const StnAnalysis *analysis, StnAdoption *adoption);

/* emblem.c */
void stn_contact_draw_emblem(StnCanvas *canvas);

/* equation.c and forces.c */
void stn_contact_write_equations(const StnRun *run, double t, StnEquations *equations);
void stn_contact_write_forces(const StnRun *run, double t, StnFreeBody *body);
/* Hertz's load at a depth, N. */
double stn_contact_elastic_force(const double *values, double depth);
