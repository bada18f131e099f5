#include "figures/labs/top/figure.h"

const StnReadyMap stn_top_maps[] = {
    {.name = "staying-up",
     .title = N_("Staying up"),
     .shows = N_("How far the top sinks, over its spin and its starting tilt"),
     .map = {STN_TOP_RESULT_TILT_MAX, {{STN_TOP_SPIN, 0, 150, 101}, {STN_TOP_TILT, 1, 85, 85}}},
     .plots = {"body", "tilt"},
     .theory = stn_top_critical_spin,
     .theory_label = N_("Least spin for sleeping")},
    {NULL},
};
