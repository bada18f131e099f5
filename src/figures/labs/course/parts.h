/* The parts of a first course's drawings: blocks at any angle, the ground, and arrows with their labels. */
#pragma once

#include "figures/labs/block/mechanics.h"
#include "plot/canvas/shapes.h"

#define STN_WEIGHT_INK STN_INK_DIM
#define STN_NORMAL_INK STN_INK_PURPLE
#define STN_APPLIED_INK STN_INK_GREEN
#define STN_TENSION_INK STN_INK_AMBER
#define STN_HAND_FORCE_INK STN_INK_SKY

#define STN_OUTLINE_PEN ((StnPen){.ink = STN_INK_TEXT, .weight = 0.7})
#define STN_GUIDE_PEN ((StnPen){.ink = STN_INK_DIM, .weight = STN_THIN, .dash = STN_DASHED})

/* For the outline of where a block was. */
#define STN_FORMER_PEN ((StnPen){.ink = STN_INK_DIM, .weight = STN_THIN, .dash = STN_DASHED, .fade = 0.45})

/* Axes on the canvas. The first is turned anticlockwise from the right, and the second points up from it. */
typedef struct {
    StnPoint origin;
    double angle; /* rad */
} StnPose;

static inline StnPoint stn_pose_point(StnPose pose, double along, double up) {
    const double cosine = cos(pose.angle), sine = sin(pose.angle);
    return stn_point_moved(pose.origin, along * cosine - up * sine, -along * sine - up * cosine);
}

static inline StnPose stn_pose_moved(StnPose pose, double along, double up) {
    return (StnPose){stn_pose_point(pose, along, up), pose.angle};
}

/* A point of the canvas in those axes. */
static inline StnPoint stn_pose_local(StnPose pose, StnPoint at) {
    const double cosine = cos(pose.angle), sine = sin(pose.angle), dx = at.x - pose.origin.x, dy = pose.origin.y - at.y;
    return (StnPoint){dx * cosine + dy * sine, dy * cosine - dx * sine};
}

typedef struct {
    StnPose pose; /* at the middle of its base */
    double width, height;
} StnSlab;

StnBox stn_slab_bounds(StnSlab slab);
/* Filled with a tint of the pen's ink. */
void stn_draw_slab(StnCanvas *canvas, StnSlab slab, StnPen pen);
/* Its outline alone, for a ghost. */
void stn_draw_slab_outline(StnCanvas *canvas, StnSlab slab, StnPen pen);
/* Three ribs about a point, on screen only, which say that a thing can be taken hold of. */
void stn_draw_ribs(StnCanvas *canvas, StnPose pose, double height);

/* A line from the pose's origin, hatched below. The hatching is shifted along it by `shift`. */
void stn_draw_ground(StnCanvas *canvas, StnPose pose, double length, double shift);
/* Round positions in metres below a line, on which `places` are spread over `span`. They are drawn within `shown`. */
void stn_draw_ruler(StnCanvas *canvas, StnPose pose, StnRange places, StnRange span, StnRange shown);

#define STN_MAX_FORCE_ARROWS 10

typedef struct {
    StnPoint from, to;
    const char *label;
    StnInk ink;
    bool component;          /* of another arrow, and so drawn thinner */
    bool pushes;             /* its tip touches the body, so the label stands at its tail */
    const char *narrower[2]; /* optional, tried in turn where the label has no room */
    double margin;           /* by which the label keeps further from the end */
} StnForceArrow;

typedef struct {
    StnForceArrow rows[STN_MAX_FORCE_ARROWS];
    int count;
} StnForceArrows;

static inline void stn_force_arrows_add(StnForceArrows *self, StnForceArrow arrow) {
    self->rows[self->count++] = arrow;
}

/* The size of an arrow's label in the canvas's area, in em. */
double stn_force_label_size(const StnCanvas *canvas);
/* All arrows, and then their labels where there is room. Earlier ones get the better places. */
void stn_force_arrows_draw(const StnForceArrows *self, StnCanvas *canvas);
/* Beyond a point as seen from another, or as near to that as there is room. */
bool stn_label_beyond(StnCanvas *canvas, const char *text, StnPoint from, StnPoint at, StnFont font);

/* In the top left corner of the area. */
void stn_draw_state_badge(StnCanvas *canvas, const char *text, StnInk ink);
/* A ring that moves with the drawing. `place(panel, t)` is where it is on the canvas. It is caught there, and then
 * dragged from where it is at the start, or live at present. This defines the two functions of its handle. */
#define STN_DEFINE_KNOB(place)                                                                                         \
    static StnBox place##_box(const StnPanel *panel, double t) {                                                       \
        return stn_box_around(place(panel, panel->run->live ? panel->run->end_time : t), 0);                           \
    }                                                                                                                  \
    static StnPoint place##_start(const StnPanel *panel) {                                                             \
        return stn_frame_to_data(panel->frame, place(panel, stn_knob_time(panel->run)));                               \
    }

static inline double stn_knob_time(const StnRun *run) {
    return run->live ? run->end_time : 0;
}

/* On screen only. */
void stn_draw_knob(StnCanvas *canvas, StnPoint at, StnInk ink);

/* A dragged force that lands on a round value, and on 0 near it. `scale` is in canvas units a newton. */
double stn_dragged_force(double length, double scale);
/* For a whole run: says what the first event after its end would be. False if there is none. */
bool stn_course_tell_next_event(const StnRun *run, StnHeadline *headline);
/* To about two digits, as for the end of a map's axis. */
double stn_course_rounded(double value);
/* Three digits, with the unit. */
StnLabel stn_course_quantity(double value, const char *unit);
