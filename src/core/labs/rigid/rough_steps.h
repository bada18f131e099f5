/* What a solve on a rough floor keeps, and the equations of its states. */
#pragma once

#include "core/labs/rigid/rough.h"
#include "core/ode/ode.h"

typedef enum {
    STN_ROLLS,
    STN_SLIDES,
    STN_GLIDES, /* without friction, which makes the direction of the slip idle */
} StnContactMode;

/* The slip is its length times its direction, so that the end of a slide is a plain zero of a smooth function. In
 * gliding the length stays 1, and the direction is the slip itself. */
enum {
    STN_ROUGH_AXIS,
    STN_ROUGH_TIPPING = STN_ROUGH_AXIS + 3,
    STN_ROUGH_SPIN = STN_ROUGH_TIPPING + 3,
    STN_ROUGH_ALONG_X,
    STN_ROUGH_ALONG_Y,
    STN_ROUGH_LENGTH,
    STN_ROUGH_X,
    STN_ROUGH_Y,
    STN_ROUGH_HEAT,
    STN_ROUGH_TWIST,
    STN_ROUGH_SIZE,
    STN_ROUGH_COUPLED = STN_ROUGH_X,
};

typedef struct {
    double from; /* s; it holds until the next one's */
    StnContactMode mode;
    /* The axis points down, where the twist turns wildly. Its state is then the twist less twice the azimuth. */
    bool inverted;
    double azimuth; /* at `from`, unwrapped */
    StnOdeStep step;
} StnRoughStep;

typedef struct {
    StnRevolution body;
    double mass;
    StnRoughSummary summary;
    StnRoughStep *steps; /* at least one */
    size_t step_count, step_capacity;
} StnRough;

static inline StnRotation stn_rough_rotation(const double *y) {
    const double *e = y + STN_ROUGH_AXIS, *p = y + STN_ROUGH_TIPPING;
    return (StnRotation){{e[0], e[1], e[2]}, {p[0], p[1], p[2]}, y[STN_ROUGH_SPIN]};
}

static inline StnVec3 stn_rough_along(StnContactMode mode, const double *y) {
    const StnVec3 along = {y[STN_ROUGH_ALONG_X], y[STN_ROUGH_ALONG_Y], 0};
    return mode == STN_SLIDES ? stn_vec3_scaled(along, 1 / sqrt(stn_vec3_dot(along, along))) : along;
}

static inline StnReaction stn_rough_reaction(const StnRevolution *body, StnContactMode mode,
                                             const StnRotation *rotation, const StnTouch *touch, StnVec3 along) {
    return mode == STN_ROLLS ? stn_revolution_roll(body, rotation, touch)
                             : stn_revolution_slide(body, rotation, touch, along);
}

/* A step turns the axis by much less than half a turn, and ends where it is nearest the vertical. */
static inline double stn_rough_azimuth(const double *y, double near) {
    const double x = y[STN_ROUGH_AXIS], across = y[STN_ROUGH_AXIS + 1];
    return x == 0.0 && across == 0.0 ? near : near + remainder(atan2(across, x) - near, 2 * STN_PI);
}
