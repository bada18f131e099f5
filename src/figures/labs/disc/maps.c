#include "figures/labs/disc/figure.h"

#define TIME_TO_LEAN 45 /* in units of √(r/g), the time in which a disc at rest falls */

static void prepare_leaning(double *values, StnMap *map) {
    stn_map_lengthen(&values[STN_DISC_DURATION],
                     TIME_TO_LEAN * sqrt(values[STN_DISC_RADIUS] / values[STN_DISC_GRAVITY]));
}

const StnReadyMap stn_disc_maps[] = {
    {.name = "stability",
     .title = N_("Stability"),
     .shows = N_("How far the disc leans over, for each speed and starting lean"),
     .map = {STN_DISC_RESULT_LEAN_MAX, {{STN_DISC_SPEED, 0, 1.5, 121}, {STN_DISC_LEAN, 0.5, 60, 120}}},
     .plots = {"body", "lean"},
     .prepare = prepare_leaning,
     .theory = stn_disc_critical_speed,
     .theory_label = N_("Critical speed")},
    {.name = "falling",
     .title = N_("Falling over"),
     .shows = N_("Whether the disc rolls on, falls or leaves the floor"),
     .map = {STN_DISC_RESULT_OUTCOME, {{STN_DISC_SPEED, 0, 1.2, 161}, {STN_DISC_LEAN, 0.5, 80, 81}}},
     .plots = {"body", "lean"},
     .prepare = prepare_leaning},
    {NULL},
};
