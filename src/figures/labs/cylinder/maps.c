#include "figures/labs/cylinder/figure.h"

static void prepare_release(double *values, StnMap *map) {
    values[STN_CYLINDER_ROLL_RATE] = 0;
}

const StnReadyMap stn_cylinder_maps[] = {
    {.name = "period",
     .title = N_("Period of the roll"),
     .shows = N_("The rocking slows as the start nears the point of balance"),
     .map = {STN_CYLINDER_RESULT_PERIOD, {{STN_CYLINDER_ROLL, -180, 180, 721}}},
     .plots = {"body", "roll"},
     .prepare = prepare_release},
    {NULL},
};
