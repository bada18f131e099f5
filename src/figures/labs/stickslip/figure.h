/* What the stick–slip lab draws. Plots show F as the laws give it, so the force on the block is −F. */
#pragma once

#include "core/labs/stickslip/slips.h"
#include "figures/labs/block/live.h"
#include "figures/series.h"
#include "study/map/map.h"

extern const StnLabFigure stn_stickslip_figure;
extern const StnReadyMap stn_slip_maps[];

enum {
    STN_SLIP_LAWS,
    STN_SLIP_SHORTCUTS,
    STN_SLIP_EQUIVALENT,
    STN_SLIP_STEADY,
    STN_SLIP_ONCE_A_CYCLE,
    STN_SLIP_NEARBY,
    STN_SLIP_CONSTRUCTION_COUNT
};

static inline StnSlipMethod stn_slip_method(const StnModel *model) {
    return (StnSlipMethod)model->values[STN_SLIP_METHOD];
}

static inline bool stn_slip_is_driven(const StnModel *model) {
    return model->values[STN_SLIP_DRIVE] != 0;
}

/* Whether the run's lasting motion is known, and is this one. */
static inline bool stn_slip_lasts_as(const StnRun *run, int motion) {
    const StnResult lasting = run->results[STN_SLIP_RESULT_MOTION];
    return lasting.exists && lasting.value == motion;
}

/* K = k + k_l, N/m. */
static inline double stn_slip_total_stiffness(const StnModel *model) {
    return model->values[STN_SLIP_STIFFNESS] + model->values[STN_SLIP_PULL_STIFFNESS];
}

/* V, m/s: the velocity at which the springs' force stays the same. */
static inline double stn_slip_drift(const StnModel *model) {
    const double loading = model->values[STN_SLIP_PULL_STIFFNESS];
    return loading > 0 ? loading / stn_slip_total_stiffness(model) * model->values[STN_SLIP_PULL_SPEED] : 0;
}

/* Whether nothing ties the block to one place. */
static inline bool stn_slip_wanders(const StnModel *model) {
    return stn_slip_drift(model) != 0 || model->values[STN_SLIP_STIFFNESS] == 0;
}

/* The x − V t at which the applied force is P, m. Needs a spring. */
static inline double stn_slip_place_of(const StnModel *model, double applied) {
    return (model->values[STN_SLIP_FORCE] - applied) / stn_slip_total_stiffness(model);
}

/* P at the start, N. */
static inline double stn_slip_first_load(const StnModel *model) {
    return model->values[STN_SLIP_FORCE] - stn_slip_total_stiffness(model) * model->values[STN_SLIP_X0];
}

static inline double stn_slip_series(const StnRun *run, int series, double t) {
    double now[STN_MAX_SERIES];
    stn_run_sample(run, t, STN_BIT(series), now);
    return now[series];
}

/* A row of the state, such as the place of the loading spring's far end. */
static inline double stn_slip_state(const StnRun *run, int row, double t) {
    double state[STN_MAX_STATE];
    stn_run_state_at(run, t, state);
    return state[row];
}

/* headline.c */
void stn_slip_write_headline(const StnRun *run, StnHeadline *headline);

/* overlays.c */
extern const StnConstruction stn_slip_constructions[STN_SLIP_CONSTRUCTION_COUNT];
void stn_slip_ask_for_overlays(StnStudy *study, const StnView *view);
/* The main run first: laws often agree, and a thin line shows on a thick one. */
void stn_slip_for_each_run(const StnPanel *panel, void (*draw)(const StnPanel *panel, const StnRun *run, StnPen pen));

/* apparatus.c */
void stn_slip_measure_apparatus(const StnPlot *plot, StnSurvey *survey, StnAxes *axes);
void stn_slip_draw_room(const StnPanel *panel);
void stn_slip_draw_apparatus(const StnPanel *panel, double t);
extern const StnHandle stn_slip_block_handles[];
StnBox stn_slip_block_box(const StnPanel *panel, double x);

/* belt.c */
#define STN_SLIP_BELT_DEPTH 0.5 /* the room that it needs beyond a floor's, in the apparatus's units */
void stn_slip_draw_belt(const StnApparatus *apparatus, double speed);
/* Its marks and the spokes of its rollers, when it has run a distance in metres. */
void stn_slip_draw_belt_marks(const StnApparatus *apparatus, double distance);

/* chatter.c. Euler steps too close to tell apart are drawn as a pale band around their mean. */
bool stn_slip_chatters(const StnPanel *panel, const StnRun *run);
void stn_slip_draw_chatter_band(const StnPanel *panel, const StnCurve *curve, StnPen pen);
void stn_slip_draw_chatter_mean(const StnPanel *panel, const StnCurve *curve, StnPen pen);

/* graphs.c */
void stn_slip_draw_ground(const StnPanel *panel);
void stn_slip_measure_position(const StnPlot *plot, StnSurvey *survey, StnAxes *axes);
void stn_slip_draw_position(const StnPanel *panel);
void stn_slip_measure_velocity(const StnPlot *plot, StnSurvey *survey, StnAxes *axes);
void stn_slip_draw_velocity(const StnPanel *panel);
void stn_slip_measure_speed(const StnPlot *plot, StnSurvey *survey, StnAxes *axes);
void stn_slip_draw_speed_moving(const StnPanel *panel, double t);
void stn_slip_measure_friction(const StnPlot *plot, StnSurvey *survey, StnAxes *axes);
void stn_slip_draw_friction(const StnPanel *panel);
void stn_slip_draw_series(const StnPanel *panel);

/* extents.c */
/* As stn_curve_extent and stn_survey_extent, but quick on Euler steps. */
StnRange stn_slip_curve_extent(const StnCurve *curve);
StnRange stn_slip_extent(StnSurvey *survey, int series);
/* The positions, velocities and friction forces that plots and apparatus show. */
StnRange stn_slip_travel(StnSurvey *survey);
/* Where the far end of the loading spring goes. */
StnRange stn_slip_far_ends(const StnRun *run);
StnRange stn_slip_velocities(StnSurvey *survey);
StnRange stn_slip_friction_range(StnSurvey *survey);

/* path.c */

/* A run's way through a plane. */
typedef struct {
    const StnRun *run;
    StnPoint (*place)(const StnModel *model, const double *series);
} StnPath;

StnPoint stn_slip_path_point(const StnPath *path, double t);
void stn_slip_draw_path(const StnPanel *panel, const StnPath *path, StnRange span, StnPen pen);

/* phase.c */
extern const StnHandle stn_slip_start_handles[];
void stn_slip_measure_phase(const StnPlot *plot, StnSurvey *survey, StnAxes *axes);
void stn_slip_draw_phase_ground(const StnPanel *panel);
void stn_slip_draw_phase(const StnPanel *panel);
void stn_slip_draw_phase_moving(const StnPanel *panel, double t);

/* curve_handles.c */
extern const StnHandle stn_slip_curve_handles[];

/* curve.c */
void stn_slip_measure_curve(const StnPlot *plot, StnSurvey *survey, StnAxes *axes);
void stn_slip_draw_curve(const StnPanel *panel);
void stn_slip_draw_curve_moving(const StnPanel *panel, double t);

/* emblem.c */
void stn_stickslip_draw_emblem(StnCanvas *canvas);

/* equation.c and forces.c */
void stn_slip_write_equations(const StnRun *run, double t, StnEquations *equations);
void stn_slip_write_forces(const StnRun *run, double t, StnFreeBody *body);

/* The forces along x at a time, N, beside those that are series. */
typedef struct {
    const StnModel *model; /* of that time */
    double now[STN_MAX_SERIES];
    double inertia; /* m a */
    double spring, pull, hand;
    bool held;
} StnSlipForces;

StnSlipForces stn_slip_forces(const StnRun *run, double t);

/* adopt.c */
bool stn_slip_adopt(const StnAnalysis *analysis, StnAdoption *adoption);
