#include "figures/labs/top/figure.h"

#define TIME_TO_SINK 30 /* in units of √((J + M l²)/(M g l)), the time in which a top without spin falls */

static void prepare_sinking(double *values, StnMap *map) {
    const double lever = values[STN_TOP_MASS] * values[STN_TOP_LENGTH];
    const double inertia = values[STN_TOP_TRANSVERSE_INERTIA] + lever * values[STN_TOP_LENGTH];
    stn_map_lengthen(&values[STN_TOP_DURATION], TIME_TO_SINK * sqrt(inertia / (lever * values[STN_TOP_GRAVITY])));
}

static double sleeping_border(const double *values) {
    return values[STN_TOP_MU] == 0 && !stn_top_is_ball(values) ? stn_top_critical_spin(values) : (double)NAN;
}

/* The scene's own ball if it has one, and else the tippe top. It is twirled about the vertical, so that one number
 * says how fast. Spins go up to about six times √(g l/(J/M)), and the mass centre down to half the radius. */
static void prepare_tippe_top(double *values, StnMap *map) {
    if (!stn_top_is_ball(values) || values[STN_TOP_MU] == 0) {
        const StnModel tippe = stn_model_from_preset(&stn_top_lab, stn_lab_find_preset(&stn_top_lab, "tippe-top"));
        memcpy(values, tippe.values, sizeof tippe.values);
    }
    const double radius = values[STN_TOP_TIP_RADIUS];
    const double rate =
        sqrt(values[STN_TOP_MASS] * values[STN_TOP_GRAVITY] * radius / values[STN_TOP_TRANSVERSE_INERTIA]);
    values[STN_TOP_SPUN_ABOUT] = STN_TOP_ABOUT_VERTICAL;
    values[STN_TOP_DURATION] = fmax(values[STN_TOP_DURATION], 3);
    map->axes[0].to = stn_round_step(6 * rate);
    map->axes[1].from = 0.5 * radius;
    map->axes[1].to = 0.98 * radius;
}

const StnReadyMap stn_top_maps[] = {
    {.name = "staying-up",
     .title = N_("Staying up"),
     .shows = N_("How far the top sinks, over its spin and its starting tilt"),
     .map = {STN_TOP_RESULT_TILT_MAX, {{STN_TOP_SPIN, 0, 150, 101}, {STN_TOP_TILT, 1, 85, 85}}},
     .plots = {"body", "tilt"},
     .prepare = prepare_sinking,
     .theory = sleeping_border,
     .theory_label = N_("Least spin for sleeping")},
    {.name = "turning-over",
     .title = N_("Turning over"),
     .shows = N_("Whether a tippe top turns over, for each spin and height of its mass centre"),
     .map = {STN_TOP_RESULT_TURNED_OVER, {{STN_TOP_SPIN, 0, 200, 51}, {STN_TOP_LENGTH, 0.0125, 0.0245, 41}}},
     .plots = {"body", "tilt"},
     .prepare = prepare_tippe_top},
    {NULL},
};
