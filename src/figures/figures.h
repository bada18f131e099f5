/* What a lab draws is a table too. Its texts are marked with N_(), and translated by whoever shows them. */
#pragma once

#include <glib/gi18n-lib.h>

#include "figures/scenes.h"
#include "plot/axes/frame.h"
#include "plot/axes/legend.h"
#include "plot/field/colours.h"
#include "study/fit/analysis.h"

typedef struct StnPlot StnPlot;
typedef struct StnEquations StnEquations;
typedef struct StnFreeBody StnFreeBody;

/* What a plot is measured from. It remembers the extent of each series, since plots share them. */
typedef struct {
    const StnStudy *study;
    const StnRun *run;
    const StnView *view;
    StnTheme theme;
    StnSet known;
    StnRange extents[STN_MAX_SERIES];
} StnSurvey;

#define STN_MAX_SCALES 4

/* What a plot needs. Its ranges hold still while a slider moves, so a drawing may use them for its scales. */
typedef struct {
    StnAxis x, y;                  /* x is given for a plot over time */
    bool equal_scales;             /* a circle stays a circle */
    bool shows_overlays;           /* the first such plot gets their legend */
    bool swept_x, swept_y;         /* the range is neither held nor zoomed, since the map itself follows the zoom */
    bool given_x;                  /* its range says nothing about the motion, so it stays while the class predicts */
    bool given_legend;             /* the same for its legend, which then tells the class what to sketch */
    double scales[STN_MAX_SCALES]; /* further sizes that hold still, such as the force of the longest arrow */
    StnLegend legend;
    StnColourScale colours;
} StnAxes;

/* What a plot is drawn with. The canvas's area is the frame's box. */
typedef struct {
    StnCanvas *canvas;
    const StnPlot *plot;
    const StnFrame *frame;
    const StnStudy *study;
    const StnRun *run;
    const StnView *view;
    const double *scales; /* those of its axes */
} StnPanel;

#define STN_MAX_DRAGGED 4

/* A handle on its way. Points are in the plot's data coordinates. */
typedef struct {
    const StnPanel *panel; /* with the frame as it was when the drag began; nothing may be drawn or measured on it */
    const StnModel *model; /* the newest, which the panel's run may lag behind */
    StnPoint to;
    StnPoint pixel; /* the size of one */
} StnDrag;

/* A point or a body in a plot that can be dragged to change the model. A list of them ends with NULL functions. */
typedef struct {
    /* In data coordinates; not finite where the model has no such handle. Of the canvas only the style may be used. */
    StnPoint (*position)(const StnPanel *panel);
    /* Writes at most STN_MAX_DRAGGED settings, and returns their number. */
    size_t (*drag)(const StnDrag *drag, StnSetting *settings);
    double reach; /* if not 0, it also jumps to a hand that takes hold within this distance of the origin */
    /* For a body that is dragged to its start from wherever it is at a time. On the canvas, and
     * not finite where it cannot be. The drag then gives the place of its centre, or if there is a `position` too, it
     * starts from there. */
    StnBox (*box)(const StnPanel *panel, double t);
} StnHandle;

/* For a plot whose whole area answers to the pointer and the keys, as the map does. Points are on the canvas. */
typedef struct {
    /* The values at a point, a line each, or NULL. The caller frees it. */
    char *(*read)(const StnPanel *panel, StnPoint at);
    /* In place of the usual zoom: shows the part of the axes that begins at these shares and has this length. */
    void (*select)(const StnPanel *panel, StnPoint from, double length, StnView *view);
    /* These move the model to a point, or by one press of a key. After a fault the model is unchanged. */
    StnFault (*pick)(const StnPanel *panel, StnPoint at, StnModel *model);
    StnFault (*step)(const StnPanel *panel, int axis, int direction, StnModel *model);
} StnPicker;

#define STN_MAX_LISTED 201

/* The curve of a plot that is not made of series, for its CSV. */
typedef struct {
    const char *x, *y; /* public names */
    /* Writes at most STN_MAX_LISTED points, and returns their number. Those that are not finite are left out. */
    size_t (*list)(const StnStudy *study, double t, StnPoint *points);
} StnListing;

typedef enum {
    STN_PLOT_OVER_TIME, /* shares its x axis, and gets the cursor's line */
    STN_PLOT_PLANE,
    STN_PLOT_DRAWING, /* no axes are drawn */
} StnPlotKind;

struct StnPlot {
    const char *name; /* public */
    const char *title;
    const char *description; /* a sentence, for screen readers */
    StnPlotKind kind;
    bool on_request;
    bool aside;    /* in the second column */
    bool apart;    /* it gets a part of the picture to itself, beside or under the columns */
    double weight; /* its share of the column's height */
    double height; /* in em, that a tall drawing needs; 0 for the usual */
    bool spatial;  /* a drawing seen through the view's camera */
    bool instant;  /* like a drawing, it shows one moment, so its moving layer is drawn even without the cursor */

    void (*measure)(const StnPlot *plot, StnSurvey *survey, StnAxes *axes);
    /* The still layer, in two passes: washes, through which the grid shows, and then the rest. Both are clipped. */
    void (*draw_ground)(const StnPanel *panel);
    void (*draw_still)(const StnPanel *panel);
    /* The moving layer, cheap enough for every frame. Like the rest, optional. */
    void (*draw_moving)(const StnPanel *panel, double t);
    /* The curve of one run alone, which is all that a pin shows while the class predicts. */
    void (*draw_run)(const StnPanel *panel, const StnRun *run, StnPen pen);
    /* Where a measured point goes, if the view changes what the axes show. */
    StnPoint (*place_measured)(const StnRun *run, const StnView *view, StnPoint point);
    const StnHandle *handles;
    const StnPicker *picker;
    const StnListing *listing;
    /* Of a drawing whose block can be taken hold of while live: where it is at a position. */
    StnBox (*block_box)(const StnPanel *panel, double x);
    /* Optional, for a plot that shrinks its text to fit: whether that is still as large as other text. It only
     * measures. */
    bool (*keeps_text_size)(const StnPanel *panel, double t);
    /* Of the two plots in mechanics/: what holds at a time. They write into a struct that is all zero. */
    void (*write_equations)(const StnRun *run, double t, StnEquations *equations);
    void (*write_forces)(const StnRun *run, double t, StnFreeBody *body);

    int series;   /* for functions that serve several plots */
    StnInk ink;   /* likewise */
    StnSet reads; /* the series that it shows: its CSV holds them, and hovering over a plot over time reads them */
};

/* Something drawn over the plots that can be switched on and off. */
typedef struct {
    const char *name; /* public */
    const char *title;
    bool on_request;
    const char *(*why_untrue)(const StnModel *model); /* optional: a short line, or NULL where it holds */
    bool holds_live;                                  /* it needs no whole run */
} StnConstruction;

/* What a preset opens with, where the usual view would not show its point. */
typedef struct {
    const char *preset;   /* its name */
    StnSet plots;         /* in place of the usual ones, unless 0 */
    StnSet constructions; /* beside the usual ones */
    StnRange time;        /* the part of the run in view; all zero for the whole */
} StnPresetView;

typedef struct {
    const StnLab *lab;
    const StnPlot *plots; /* within a column, the later ones are the first to give way in a presentation */
    int plot_count;
    const StnConstruction *constructions;
    int construction_count;
    double aside_share; /* of the picture's width */
    const StnPresetView *preset_views;
    int preset_view_count;
    const StnReadyMap *maps; /* at least one, and then a NULL name */

    void (*write_headline)(const StnRun *run, StnHeadline *headline);
    /* Optional. Switches on what this model calls for, or off what it does not. */
    void (*suit_view)(const StnModel *model, StnView *view);
    /* Optional. The study has its main run. */
    void (*ask_for_companions)(StnStudy *study, const StnView *view);
    /* Optional. See stn_figure_pace. */
    double (*pace)(const StnRun *run);
    /* Optional. The time that a still figure shows if none is chosen, where the start would show nothing. */
    double (*telling_time)(const StnRun *run);
    /* Optional, for more plots than two columns hold. Writes the box of each of them, by row, in a room of this size
     * in em. Returns the height, which it chooses itself if that is given as 0. */
    double (*arrange)(StnSet plots, double width, double height, StnBox *cells);
    /* Optional. Makes a model of a fit to measured data, if it is of a kind that this lab shows. */
    bool (*adopt)(const StnAnalysis *analysis, StnAdoption *adoption);
    /* A small picture of the lab, without words, that fills the canvas's area. */
    void (*draw_emblem)(StnCanvas *canvas);
} StnLabFigure;

/* For `adopt`, which would bring all the fits into a page. */
#ifdef __wasm__
#define STN_DESKTOP_ONLY(function) NULL
#else
#define STN_DESKTOP_ONLY(function) function
#endif

/* Every registered lab has one. */
const StnLabFigure *stn_figure_of(const StnLab *lab);

/* Any row below STN_MAX_PLOTS: one of the lab's own plots, the map, or else NULL. */
const StnPlot *stn_figure_plot(const StnLabFigure *figure, int row);
/* Writes the rows that have a plot, and returns their number. */
int stn_figure_rows(const StnLabFigure *figure, int rows[STN_MAX_PLOTS]);

/* Whether any of its plots is seen through the camera. */
bool stn_figure_has_camera(const StnLabFigure *figure);

/* The seconds of a run that pass in one second of playing it at normal speed. */
double stn_figure_pace(const StnRun *run);

/* Why a construction does not hold for this model, or NULL. */
const char *stn_construction_why_untrue(const StnModel *model, int construction);
/* The same for a scene, which may be live. */
const char *stn_construction_why_absent(const StnScene *scene, int construction);
/* Whether it is switched on, and holds. */
bool stn_construction_is_drawn(const StnModel *model, const StnView *view, int construction);

static inline bool stn_panel_shows(const StnPanel *panel, int construction) {
    const StnModel *model = &panel->run->model;
    return (!panel->run->live || stn_figure_of(model->lab)->constructions[construction].holds_live) &&
           stn_construction_is_drawn(model, panel->view, construction);
}

static inline StnPoint stn_panel_point(const StnPanel *panel, double x, double y) {
    return stn_frame_to_canvas(panel->frame, (StnPoint){x, y});
}
