/* What the top's lab draws. */
#pragma once

#include "core/labs/top/top.h"
#include "figures/labs/rigid/body_plot.h"
#include "figures/labs/rigid/graphs.h"
#include "figures/labs/rigid/story.h"
#include "study/map/map.h"

extern const StnLabFigure stn_top_figure;
extern const StnReadyMap stn_top_maps[];
extern const StnBodyKind stn_top_body_kind;

enum { STN_TOP_FORMULAS, STN_TOP_LIMITS, STN_TOP_FORCES, STN_TOP_CONSTRUCTION_COUNT };
enum { STN_TOP_FLYWHEEL, STN_TOP_STEM, STN_TOP_PART_COUNT };

/* In lengths l, from the floor under the mass centre. */
typedef struct {
    StnSolid parts[STN_TOP_PART_COUNT];
    StnSolid axle; /* from the tip to the end of the stem, always along the true axis */
    bool on_rim;   /* the parts can lean no further, and have left that axis */
} StnTopBody;

StnTopBody stn_top_body(const StnRun *run, double t, bool predicting);
/* A tippe top, in radii, from the floor under its mass centre. */
StnBall stn_top_ball(const StnRun *run, double t);
/* In the unit of the drawings, above the floor. */
double stn_top_centre_height(const StnRun *run, double t);
void stn_top_measure_body(const StnPlot *plot, StnSurvey *survey, StnAxes *axes);
void stn_top_draw_floor(const StnPanel *panel);
void stn_top_draw_body(const StnPanel *panel, double t);
void stn_top_draw_emblem(StnCanvas *canvas);

void stn_top_measure_globe(const StnPlot *plot, StnSurvey *survey, StnAxes *axes);
void stn_top_draw_globe(const StnPanel *panel);
void stn_top_draw_globe_moving(const StnPanel *panel, double t);

void stn_top_measure_strobe(const StnPlot *plot, StnSurvey *survey, StnAxes *axes);
void stn_top_draw_strobe(const StnPanel *panel);
void stn_top_draw_strobe_moving(const StnPanel *panel, double t);

void stn_top_measure_graph(const StnPlot *plot, StnSurvey *survey, StnAxes *axes);
void stn_top_draw_graph(const StnPanel *panel);
void stn_top_measure_band(const StnPlot *plot, StnSurvey *survey, StnAxes *axes);
void stn_top_draw_band_of(const StnPanel *panel, const StnRun *run, StnPen pen);
void stn_top_draw_band(const StnPanel *panel);
void stn_top_draw_band_moving(const StnPanel *panel, double t);

void stn_top_write_headline(const StnRun *run, StnHeadline *headline);

static inline StnRange stn_top_tilts(const StnRun *run) {
    return (StnRange){run->results[STN_TOP_RESULT_TILT_MIN].value, run->results[STN_TOP_RESULT_TILT_MAX].value};
}

/* equation.c and forces.c */
void stn_top_write_equations(const StnRun *run, double t, StnEquations *equations);
void stn_top_write_forces(const StnRun *run, double t, StnFreeBody *body);
/* M z'', N, from the series at a time. */
double stn_top_vertical_inertia(const double *values, const double *now);
#define STN_TOP_MOMENTUM_INK STN_INK_AMBER
#define STN_TOP_TORQUE_INK STN_INK_ORANGE
