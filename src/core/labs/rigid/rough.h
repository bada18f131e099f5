/* The motion of a body of revolution on a rough floor: stretches of sliding and of rolling, between located events.
 * The top and the disc both use it. Friction takes energy, so unlike a swing it is integrated all the way. */
#pragma once

#include "core/labs/rigid/revolution.h"
#include "core/labs/rigid/rigid.h"

typedef struct {
    StnRevolution body;
    double mass; /* kg */
    StnRotation rotation;
    StnVec3 slip;           /* u, m/s */
    StnVec3 centre;         /* its x and y, m */
    double azimuth;         /* of the axis, rad */
    double lowest, highest; /* it has fallen when ez leaves these */
    double duration;        /* s */
} StnRoughStart;

/* The body at one time. */
typedef struct {
    StnRotation rotation;
    StnVec3 axis_rate;
    StnVec3 centre, velocity; /* of the mass centre */
    StnVec3 contact, slip;
    StnVec3 force;        /* N */
    double azimuth;       /* of the axis, unwrapped, rad */
    double twist;         /* about the axis, from a frame that is tipped straight from the vertical to it, rad */
    double kinetic, heat; /* J */
} StnRoughState;

typedef struct {
    StnOutcome outcome;
    StnResult slip_time, roll_time;   /* when it first does either, s */
    double least_tilt, greatest_tilt; /* of the axis from the vertical, ° */
    StnResult period;                 /* twice the time between the first two turning points of the tilt */
    size_t slide_count;
    /* Rolling loses no energy, so a body that has rolled from one turning point to the next, or without any change of
     * tilt, rolls for good. It then does so from a time, s, and between two tilts. */
    StnResult rolls_for_good;
    double lasting_tilts[2]; /* in rising order, ° */
} StnRoughSummary;

/* Gives the run its data, end time, pieces and events. A piece is `stuck` while the body rolls. */
StnStatus stn_rough_solve(const StnRoughStart *start, StnRun *run, StnWork *work);
const StnRoughSummary *stn_rough_summary(const StnRun *run);
StnRoughState stn_rough_state(const StnRun *run, size_t piece, double t);
/* Its axis alone, which is much quicker. */
StnVec3 stn_rough_axis(const StnRun *run, size_t piece, double t);

/* Over the continuous motion: the least N, and the greatest ratio of friction to N. */
double stn_rough_least_normal(const StnRun *run);
double stn_rough_most_friction(const StnRun *run);

/* Writes the STN_FLOOR_SERIES_COUNT series. */
void stn_rough_write_series(const StnRoughState *state, double mu, double *series);
