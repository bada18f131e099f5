/* A scene is all that makes a picture, as a plain value. Sliders, presets, the command line and undo each make one. */
#pragma once

#include <glib/gi18n-lib.h>

#include "core/grid.h"
#include "core/live/history.h"
#include "plot/axes/ticks.h"
#include "plot/space/projection.h"
#include "plot/text/format.h"

#define STN_MAX_PLOTS 16
#define STN_MAP_PLOT (STN_MAX_PLOTS - 1) /* the row of the map, which every lab has beside its own plots */
#define STN_MAX_PINS 6
#define STN_NO_PLOT (-1)
#define STN_MAX_UNDERLAY 2000
#define STN_UNDERLAY_REACH 1e30 /* well within a float */
#define STN_AUTOMATIC_SPEED 0.0
#define STN_LEAST_SPEED 1e-12
#define STN_MOST_SPEED 1e12

/* A range of no width, such as all zero, means the whole. */
typedef struct {
    StnRange x, y;
} StnZoom;

/* Measured points, in the SI units of a plot's axes. */
typedef struct {
    int count; /* 0 for none */
    int plot;
    StnLabel name; /* the user's own text */
    float points[STN_MAX_UNDERLAY][2];
} StnUnderlay;

typedef struct {
    int result;
    StnGridAxis axes[2];
} StnMap;

typedef struct {
    StnSet plots, constructions; /* rows of the lab's figure */
    bool plots_give_way;         /* nobody chose them, so a presentation may leave out those that do not fit */
    int enlarged;                /* the plot that fills the picture, or STN_NO_PLOT */
    StnRange time;               /* shared by all plots over time */
    StnZoom zooms[STN_MAX_PLOTS];
    StnCamera camera; /* shared by all drawings in space */
    bool follows;     /* the camera goes with the body, instead of showing the whole table */
    double cursor;    /* s */
    double speed;     /* s of the run that are played in 1 s of the clock, or STN_AUTOMATIC_SPEED */
    StnMap map;       /* shown if its row is among the plots */

    StnModel pins[STN_MAX_PINS]; /* of the same lab, drawn as ghosts */
    int pin_count;
    StnSet pin_gaps; /* the places, each with its colour, that removed pins have left before later ones */
    StnUnderlay underlay;
    bool predicting; /* the axes are shown, but nothing that gives the motion away */
    bool hides_pins; /* while predicting */
    StnSet sliders;  /* the parameters on offer while presenting; 0 for the first group */
} StnView;

typedef struct {
    StnModel model;
    StnView view;
    StnLive live; /* if it is on, the model holds the present values */
} StnScene;

static inline bool stn_is_zoomed(StnRange range) {
    return range.max > range.min;
}

static inline bool stn_is_valid_speed(double speed) {
    return speed == STN_AUTOMATIC_SPEED || (speed >= STN_LEAST_SPEED && speed <= STN_MOST_SPEED);
}

static inline bool stn_view_has_map(const StnView *view) {
    return stn_set_has(view->plots, STN_MAP_PLOT);
}

StnSet stn_view_visible_plots(const StnView *view);
/* Not if another plot is enlarged. */
static inline bool stn_view_shows_map(const StnView *view) {
    return stn_set_has(stn_view_visible_plots(view), STN_MAP_PLOT);
}

/* The time in view, each plot's ranges and the camera. */
bool stn_view_same_zoom(const StnView *a, const StnView *b);
bool stn_view_is_zoomed(const StnView *view);
void stn_view_reset_zoom(StnView *view);

/* Narrows a zoom to the part between two shares of the axis. It starts from the zoom, if there is one. */
void stn_zoom_part(StnRange *zoom, const StnAxis *shown, double from, double to);
/* The same for a zoom that stays within a whole. */
void stn_zoom_within(StnRange *zoom, StnRange whole, const StnAxis *shown, double from, double to);

/* The parameters on offer while presenting. */
StnSet stn_chosen_sliders(const StnScene *scene);
