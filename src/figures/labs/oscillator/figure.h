/* What the oscillator draws. */
#pragma once

#include "core/labs/oscillator/oscillator.h"
#include "figures/series.h"
#include "study/map/map.h"

extern const StnLabFigure stn_oscillator_figure;
extern const StnReadyMap stn_osc_maps[];

enum {
    STN_OSC_ENVELOPE,
    STN_OSC_STICK_BAND,
    STN_OSC_CENTRES,
    STN_OSC_TURNING_POINTS,
    STN_OSC_VISCOUS_RUN,
    STN_OSC_CONSTRUCTION_COUNT,
};

static inline double stn_osc_omega(const double *values) {
    return sqrt(values[STN_OSC_STIFFNESS] / values[STN_OSC_MASS]);
}

/* μ m g, N: the kinetic friction under the mean load. */
static inline double stn_osc_mean_friction(const double *values) {
    return values[STN_OSC_MU] * values[STN_OSC_MASS] * values[STN_OSC_GRAVITY];
}

/* The static limit under a normal load, N. */
static inline double stn_osc_static_limit(const double *values, double normal) {
    return values[STN_OSC_RATIO] * values[STN_OSC_MU] * normal;
}

static inline bool stn_osc_loads_vary(const double *values) {
    return values[STN_OSC_DRIVE] != 0 || (values[STN_OSC_FLUCTUATION] > 0 && values[STN_OSC_MU] > 0);
}

static inline bool stn_osc_has_moved(const StnRun *run) {
    return run->piece_count > 1 || !run->pieces[0].stuck;
}

static inline double stn_osc_position(const StnRun *run, double t) {
    const StnCurve curve = stn_curve_over_time(run, STN_BLOCK_X);
    return stn_curve_point(&curve, t).y;
}

/* The phase plane shows v/ω, in which a free swing is a circle, or v if the spring is too weak to matter. */
static inline bool stn_osc_phase_is_scaled(const double *values) {
    return stn_osc_omega(values) * values[STN_OSC_DURATION] > 0.1;
}

static inline double stn_osc_phase_scale(const double *values) {
    return stn_osc_phase_is_scaled(values) ? 1 / stn_osc_omega(values) : 1;
}

/* headline.c */
void stn_osc_write_headline(const StnRun *run, StnHeadline *headline);

/* apparatus.c */
void stn_osc_measure_apparatus(const StnPlot *plot, StnSurvey *survey, StnAxes *axes);
void stn_osc_draw_room(const StnPanel *panel);
void stn_osc_draw_apparatus(const StnPanel *panel, double t);
extern const StnHandle stn_osc_block_handles[];
StnBox stn_osc_block_box(const StnPanel *panel, double x);
/* The positions that plots and apparatus show. */
StnRange stn_osc_travel(StnSurvey *survey);

/* constructions.c. Each draws nothing unless it is switched on and true. */
extern const StnConstruction stn_osc_constructions[STN_OSC_CONSTRUCTION_COUNT];
void stn_osc_ask_for_viscous_run(StnStudy *study, const StnView *view);
/* Where the block could stick at a time. Needs a spring. */
StnRange stn_osc_stick_band(const StnRun *run, double t);
void stn_osc_draw_band_over_time(const StnPanel *panel);
void stn_osc_label_band_over_time(const StnPanel *panel);
void stn_osc_draw_band_in_plane(const StnPanel *panel);
void stn_osc_draw_envelope(const StnPanel *panel);
void stn_osc_draw_centres(const StnPanel *panel);
/* The radius of the present half-circle, or the present stick band. */
void stn_osc_draw_moving_constructions(const StnPanel *panel, double t);

/* equation.c and forces.c */
void stn_osc_write_equations(const StnRun *run, double t, StnEquations *equations);
void stn_osc_write_forces(const StnRun *run, double t, StnFreeBody *body);

/* turns.c */
void stn_osc_draw_turning_points(const StnPanel *panel);

bool stn_osc_adopt(const StnAnalysis *analysis, StnAdoption *adoption);

/* emblem.c */
void stn_oscillator_draw_emblem(StnCanvas *canvas);
