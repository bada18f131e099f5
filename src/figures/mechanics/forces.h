/* The plot `forces`: a free-body diagram to scale, a table of the forces, and their sum beside m a. A lab only writes
 * down the forces, and may draw its own body.
 *
 * Vectors have x along the ground to the right, y away from the ground and z towards the viewer. Places are measured
 * along the same x and y from the mass centre, in sizes of the body, which stays within 1.5 of it. */
#pragma once

#include "figures/figures.h"
#include "plot/space/vector.h"

#define STN_MAX_FORCES 8
#define STN_MAX_MOMENTS 2
#define STN_MOMENT_LENGTH 1.7 /* in sizes of the body */

typedef struct {
    const char *symbol; /* mathtext */
    StnVector value;    /* N */
    StnPoint at;        /* where its arrow starts */
    StnInk ink;
    bool given; /* it says nothing about the motion, so the class may see it while it predicts */
} StnForce;

/* A vector that is no force, such as a torque. */
typedef struct {
    const char *symbol, *unit;
    StnVector value;
    double usual; /* the size at which its arrow has the length above */
    StnPoint at;
    StnInk ink;
} StnMoment;

/* What a lab draws its body with. */
typedef struct {
    StnCanvas *canvas;
    const StnFreeBody *body;
    const StnRun *run;
    double t;
    StnPoint centre;
    double size;      /* of the body, in drawing units */
    double text_size; /* em */
} StnBodyView;

struct StnFreeBody {
    StnForce forces[STN_MAX_FORCES];
    int count;
    const char *inertia_symbol; /* mathtext: "$ma$" */
    StnVector inertia;          /* m a, from the motion and not from the forces, N */
    StnMoment moments[STN_MAX_MOMENTS];
    int moment_count;

    const char *axes[3]; /* mathtext for the head of each column; NULL where the forces have no such part */
    double slope;        /* of the ground, °, rising to the right */
    double height;       /* of the mass centre above the ground, in sizes of the body */
    void (*draw)(const StnBodyView *view);
};

void stn_free_body_add(StnFreeBody *self, StnForce force);
StnVector stn_free_body_sum(const StnFreeBody *self);

/* A block that lies on the ground, with its weight and the normal force, in N. It reaches 1 to each side. */
void stn_free_body_set_block(StnFreeBody *self, double slope, double weight, double normal);
#define STN_BLOCK_HALF_HEIGHT 0.7

StnPoint stn_body_view_point(const StnBodyView *self, StnPoint place);
/* A closed outline through places, in the colours of a body. */
void stn_body_view_outline(const StnBodyView *self, const StnPoint *places, size_t count);
/* The same for an ellipse, whose radii lie along x and y before it is turned by an angle in degrees. */
void stn_body_view_ellipse(const StnBodyView *self, StnPoint centre, StnPoint radii, double angle);
/* An arc about a place between two directions, in degrees from x towards y, and its label, if it has one. */
void stn_body_view_angle(const StnBodyView *self, StnPoint place, double radius, double from, double to,
                         const char *label);

void stn_forces_measure(const StnPlot *plot, StnSurvey *survey, StnAxes *axes);
bool stn_forces_keeps_text_size(const StnPanel *panel, double t);
void stn_forces_draw(const StnPanel *panel, double t);

/* clang-format off */
/* The fields of the plot, for a lab's function. */
#define STN_FORCES_PLOT(write) \
    .name = "forces", .title = N_("Free-body diagram"), \
    .description = N_("Every force on the body, to scale and with its value, and their sum beside mass times " \
                      "acceleration."), \
    .kind = STN_PLOT_DRAWING, .on_request = true, .weight = 1, .height = 11, \
    .measure = stn_forces_measure, .draw_moving = stn_forces_draw, \
    .keeps_text_size = stn_forces_keeps_text_size, .write_forces = (write)
/* clang-format on */
