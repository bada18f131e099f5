#include "figures/labs/top/figure.h"

#define TIME_TO_SINK 30 /* in units of √((J + M l²)/(M g l)), the time in which a top without spin falls */

static void prepare_sinking(double *values, StnMap *map) {
    const double lever = values[STN_TOP_MASS] * values[STN_TOP_LENGTH];
    const double inertia = values[STN_TOP_TRANSVERSE_INERTIA] + lever * values[STN_TOP_LENGTH];
    stn_map_lengthen(&values[STN_TOP_DURATION], TIME_TO_SINK * sqrt(inertia / (lever * values[STN_TOP_GRAVITY])));
}

const StnReadyMap stn_top_maps[] = {
    {.name = "staying-up",
     .title = N_("Staying up"),
     .shows = N_("How far the top sinks, over its spin and its starting tilt"),
     .map = {STN_TOP_RESULT_TILT_MAX, {{STN_TOP_SPIN, 0, 150, 101}, {STN_TOP_TILT, 1, 85, 85}}},
     .plots = {"body", "tilt"},
     .prepare = prepare_sinking,
     .theory = stn_top_critical_spin,
     .theory_label = N_("Least spin for sleeping")},
    {NULL},
};
