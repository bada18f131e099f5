#include "figures/labs/cylinder/figure.h"

#define TIME_TO_ROCK 35 /* in units of √(a/g), for the longer semi-axis a */

static void prepare_release(double *values, StnMap *map) {
    values[STN_CYLINDER_ROLL_RATE] = 0;
    const double size = fmax(values[STN_CYLINDER_SEMI_AXIS_A], values[STN_CYLINDER_SEMI_AXIS_B]);
    stn_map_lengthen(&values[STN_CYLINDER_DURATION], TIME_TO_ROCK * sqrt(size / values[STN_CYLINDER_GRAVITY]));
}

const StnReadyMap stn_cylinder_maps[] = {
    {.name = "period",
     .title = N_("Period of the roll"),
     .shows = N_("The rocking slows as the start nears the point of balance"),
     .map = {STN_CYLINDER_RESULT_PERIOD, {{STN_CYLINDER_ROLL, -180, 180, 721}}},
     .plots = {"body", "roll"},
     .prepare = prepare_release,
     .none = N_("No whole swing")},
    {NULL},
};
