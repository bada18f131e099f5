#include "figures/labs/ramp/figure.h"

static double weight_of(const double *values) {
    return values[STN_RAMP_MASS] * values[STN_RAMP_GRAVITY];
}

static void start_at_rest(double *values) {
    values[STN_RAMP_V0] = values[STN_RAMP_TILT_RATE] = 0;
}

/* A force through the centre cannot tip a low block, so it moves to the top. */
static void prepare_slope_and_force(double *values, StnMap *map) {
    start_at_rest(values);
    values[STN_RAMP_FORCE_RATE] = 0;
    if (values[STN_RAMP_SLOPE] == 0)
        values[STN_RAMP_SLOPE] = 20;
    if (values[STN_RAMP_FORCE_HEIGHT] == values[STN_RAMP_HEIGHT] / 2)
        values[STN_RAMP_FORCE_HEIGHT] = values[STN_RAMP_HEIGHT];
    map->axes[1].from = stn_course_rounded(-0.5 * weight_of(values));
    map->axes[1].to = stn_course_rounded(2 * weight_of(values));
}

/* A level push that grows until the block does one or the other. A low block becomes the wardrobe. */
static void prepare_slide_or_tip(double *values, StnMap *map) {
    start_at_rest(values);
    values[STN_RAMP_SLOPE] = values[STN_RAMP_FORCE] = values[STN_RAMP_FORCE_ANGLE] = values[STN_RAMP_COUNTERWEIGHT] = 0;
    if (values[STN_RAMP_HEIGHT] < values[STN_RAMP_WIDTH]) {
        values[STN_RAMP_WIDTH] = 0.5;
        values[STN_RAMP_HEIGHT] = 2;
        values[STN_RAMP_FORCE_HEIGHT] = 1;
    }
    const double most = 1.1 * values[STN_COURSE_RATIO] * map->axes[0].to * weight_of(values);
    values[STN_RAMP_FORCE_RATE] =
        fmax(values[STN_RAMP_FORCE_RATE], stn_course_rounded(most / values[STN_RAMP_DURATION]));
    map->axes[1].to = values[STN_RAMP_HEIGHT];
}

/* μ_s m g = m g W/(2h) */
static double tipping_mu(const double *values) {
    const bool level = values[STN_RAMP_SLOPE] == 0 && values[STN_RAMP_FORCE_ANGLE] == 0 && values[STN_RAMP_V0] == 0 &&
                       values[STN_RAMP_COUNTERWEIGHT] == 0 && values[STN_RAMP_TILT_RATE] == 0;
    return level ? values[STN_RAMP_WIDTH] / (2 * values[STN_RAMP_FORCE_HEIGHT] * values[STN_COURSE_RATIO])
                 : (double)NAN;
}

static void prepare_best_angle(double *values, StnMap *map) {
    start_at_rest(values);
    values[STN_RAMP_SLOPE] = values[STN_RAMP_FORCE] = values[STN_RAMP_COUNTERWEIGHT] = 0;
    values[STN_RAMP_FORCE_HEIGHT] = fmin(values[STN_RAMP_FORCE_HEIGHT], values[STN_RAMP_WIDTH] / 4);
    values[STN_RAMP_FORCE_RATE] = stn_course_rounded(1.5 * weight_of(values) / values[STN_RAMP_DURATION]);
}

static void prepare_counterweight(double *values, StnMap *map) {
    start_at_rest(values);
    values[STN_RAMP_FORCE] = values[STN_RAMP_FORCE_RATE] = 0;
    if (values[STN_RAMP_HEIGHT] > values[STN_RAMP_WIDTH])
        values[STN_RAMP_WIDTH] = values[STN_RAMP_HEIGHT];
    if (values[STN_RAMP_SLOPE] == 0)
        values[STN_RAMP_SLOPE] = 30;
    if (values[STN_RAMP_COUNTERWEIGHT] == 0)
        values[STN_RAMP_COUNTERWEIGHT] = values[STN_RAMP_MASS] / 2;
    map->axes[0].to = stn_course_rounded(1.5 * values[STN_RAMP_MASS]);
}

const StnReadyMap stn_ramp_maps[] = {
    {.name = "slope-and-force",
     .title = N_("Stay, slide or tip"),
     .shows = N_("What the block does, over the slope and the force"),
     .map = {STN_RAMP_RESULT_VERDICT, {{STN_RAMP_SLOPE, 0.5, 60, 239}, {STN_RAMP_FORCE, -10, 40, 251}}},
     .plots = {"apparatus", "friction-force"},
     .prepare = prepare_slope_and_force},
    {.name = "slide-or-tip",
     .title = N_("Slide or tip"),
     .shows = N_("What a rising push does first, over $μ_k$ and the height of the push"),
     .map = {STN_RAMP_RESULT_VERDICT, {{STN_COURSE_MU, 0.02, 0.6, 233}, {STN_RAMP_FORCE_HEIGHT, 0, 2, 201}}},
     .plots = {"apparatus", "friction-force"},
     .prepare = prepare_slide_or_tip,
     .theory = tipping_mu,
     .theory_label = "$μ_s = W/(2h)$"},
    {.name = "best-angle",
     .title = N_("The easiest pull"),
     .shows = N_("The force that moves the block is least at the angle of repose"),
     .map = {STN_RAMP_RESULT_BREAKAWAY_FORCE, {{STN_RAMP_FORCE_ANGLE, -45, 85, 521}}},
     .plots = {"apparatus", "friction-force"},
     .prepare = prepare_best_angle,
     .none = N_("It does not slide")},
    {.name = "counterweight",
     .title = N_("Weights that hold it"),
     .shows = N_("The acceleration is zero over a whole range of hanging masses"),
     .map = {STN_RAMP_RESULT_ACCELERATION_END, {{STN_RAMP_COUNTERWEIGHT, 0, 3, 601}}},
     .plots = {"apparatus", "velocity"},
     .prepare = prepare_counterweight},
    {NULL},
};
