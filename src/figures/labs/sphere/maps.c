#include "figures/labs/sphere/figure.h"

#define GENTLE_SLOPE 20 /* ° */

/* From rest, so that the slope alone decides. */
static void prepare_release(double *values, StnMap *map) {
    values[STN_SPHERE_VX] = values[STN_SPHERE_VY] = values[STN_SPHERE_WX] = values[STN_SPHERE_WY] = 0;
    if (values[STN_SPHERE_INCLINE] == 0)
        values[STN_SPHERE_INCLINE] = GENTLE_SLOPE;
}

const StnReadyMap stn_sphere_maps[] = {
    {.name = "rolling",
     .title = N_("Rolling or slipping"),
     .shows = N_("A ball let go on a slope, over the slope and $μ$"),
     .map = {STN_SPHERE_RESULT_MOTION, {{STN_SPHERE_INCLINE, 0, 60, 121}, {STN_SPHERE_MU, 0, 0.6, 121}}},
     .plots = {"body", "velocity"},
     .prepare = prepare_release,
     .theory = stn_sphere_critical_incline,
     .theory_label = N_("Steepest slope for rolling")},
    {NULL},
};
