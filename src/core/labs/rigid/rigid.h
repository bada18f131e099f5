/* What the labs with a rigid body on a plane have in common. Axes are right-handed, and z is the plane's normal. */
#pragma once

#include <math.h>

#include "core/angle.h"
#include "core/run.h"

#define STN_LEAST_SWING 1e-3 /* °: an angle whose whole range is smaller counts as constant */

typedef enum { STN_RUNNING, STN_FELL, STN_LIFTED, STN_JAMMED, STN_OUTCOME_COUNT } StnOutcome;
extern const StnWord stn_outcomes[STN_OUTCOME_COUNT + 1];

enum {
    STN_RIGID_TURN,
    STN_RIGID_LAP,
    STN_RIGID_FALL,
    STN_RIGID_LIFT,
    STN_RIGID_JAM,
    STN_RIGID_SLIP,
    STN_RIGID_ROLL,
    STN_RIGID_EVENT_COUNT
};
extern const StnWord stn_rigid_events[STN_RIGID_EVENT_COUNT + 1];

/* Adds the event of an early end, if there is one, at the run's end time. */
StnStatus stn_rigid_add_end(StnRun *run, const StnWork *work, StnOutcome outcome);

/* The series that the top and the disc both end with, counted from the first of them. */
enum {
    STN_FLOOR_CENTRE_X, /* of the mass centre */
    STN_FLOOR_CENTRE_Y,
    STN_FLOOR_HEIGHT,
    STN_FLOOR_SLIP_X,
    STN_FLOOR_SLIP_Y,
    STN_FLOOR_SLIP,
    STN_FLOOR_FRICTION_X,
    STN_FLOOR_FRICTION_Y,
    STN_FLOOR_FRICTION,
    STN_FLOOR_LIMIT, /* μ N */
    STN_FLOOR_HEAT,  /* kinetic + potential + heat is constant */
    STN_FLOOR_SERIES_COUNT,
};

/* clang-format off */
/* Rows of the labs' tables. */
#define STN_RIGID_MASS(in_group, usual) { \
    .name = "mass", .label = N_("Mass"), .symbol = "M", .unit = "kg", .group = (in_group), \
    .help = N_("The mass of the whole body"), \
    .initial = (usual), .min = 1e-9, .max = 1e9, .slider = {.min = 0.01, .max = 10, .logarithmic = true}}
#define STN_RIGID_GRAVITY(in_group) { \
    .name = "gravity", .label = N_("Gravity"), .symbol = "g", .unit = "m s^{-2}", .group = (in_group), \
    .help = N_("Presses the body onto the floor"), \
    .initial = STN_GRAVITY, .min = 1e-6, .max = 1e7, .slider = {.min = 1, .max = 25, .step = 0.1}}
#define STN_RIGID_DURATION(in_group, usual) { \
    .name = "duration", .label = N_("Duration"), .symbol = "t_{end}", .unit = "s", .group = (in_group), \
    .help = N_("How long the run lasts"), \
    .initial = (usual), .min = 1e-9, .max = 1e7, .slider = {.min = 0.1, .max = 30, .logarithmic = true}}
#define STN_RIGID_DRIFT_X(in_group) { \
    .name = "vx", .label = N_("Drift along $x$"), .symbol = "v_x", .unit = "m s^{-1}", .group = (in_group), \
    .help = N_("The first velocity of the mass centre, which only friction can change"), \
    .initial = 0, .min = -1e7, .max = 1e7, .slider = {.min = -0.3, .max = 0.3, .step = 0.01}}
#define STN_RIGID_DRIFT_Y(in_group) { \
    .name = "vy", .label = N_("Drift along $y$"), .symbol = "v_y", .unit = "m s^{-1}", .group = (in_group), \
    .help = N_("The first velocity of the mass centre, which only friction can change"), \
    .initial = 0, .min = -1e7, .max = 1e7, .slider = {.min = -0.3, .max = 0.3, .step = 0.01}}

#define STN_RIGID_END_TIME {"end_time", N_("End of the run"), NULL, "s", NULL}
#define STN_RIGID_OUTCOME {"outcome", N_("Outcome"), NULL, NULL, stn_outcomes}
#define STN_RIGID_KINETIC {"kinetic", N_("Kinetic energy"), "T", "J", NULL}
#define STN_RIGID_POTENTIAL {"potential", N_("Potential energy"), "V", "J", NULL}
#define STN_RIGID_NORMAL {"normal", N_("Normal force"), "N", "N", NULL, .never_negative = true}
#define STN_RIGID_DISSIPATED {"dissipated", N_("Heat"), "Q", "J", NULL, .never_negative = true}
#define STN_RIGID_SLIP_TIME {"slip_time", N_("First slides at"), NULL, "s", NULL}
#define STN_RIGID_ROLL_TIME {"roll_time", N_("First grips at"), NULL, "s", NULL}
#define STN_FLOOR_SERIES \
    {"centre_x", N_("$x$ of the mass centre"), "x_c", "m", NULL}, \
    {"centre_y", N_("$y$ of the mass centre"), "y_c", "m", NULL}, \
    {"height", N_("Height of the mass centre"), "h", "m", NULL, .never_negative = true}, \
    {"ux", N_("Slip along $x$"), "u_x", "m s^{-1}", NULL}, \
    {"uy", N_("Slip along $y$"), "u_y", "m s^{-1}", NULL}, \
    {"slip", N_("Slip speed"), "|u|", "m s^{-1}", NULL, .never_negative = true}, \
    {"friction_x", N_("Friction along $x$"), "F_x", "N", NULL}, \
    {"friction_y", N_("Friction along $y$"), "F_y", "N", NULL}, \
    {"friction", N_("Friction"), "F", "N", NULL}, \
    {"friction_limit", N_("Limit of friction"), "μN", "N", NULL}, \
    {"heat", N_("Heat"), "Q", "J", NULL}
/* clang-format on */
