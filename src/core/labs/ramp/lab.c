/* The ramp's table. */
#include "core/angle.h"
#include "core/labs/ramp/solve.h"

enum { MAIN, PULL, BLOCK, TIME };

static const char *const groups[] = {
    [MAIN] = N_("Friction and slope"),
    [PULL] = N_("Force and pulley"),
    [BLOCK] = N_("The block"),
    [TIME] = N_("Tilting and time"),
};

/* clang-format off */
static const StnParam params[STN_RAMP_PARAM_COUNT] = {
    STN_COURSE_COEFFICIENTS(MAIN, BLOCK),
    [STN_RAMP_SLOPE] = {
        .name = "slope", .label = N_("Slope"), .symbol = "α", .unit = "°", .group = MAIN,
        .help = N_("The angle of the surface, positive if it rises to the right"),
        .initial = 0, .min = -90, .max = 90, .slider = {.min = 0, .max = 90, .step = 0.5}},
    [STN_RAMP_FORCE] = {
        .name = "force", .label = N_("Applied force"), .symbol = "F_0", .unit = "N", .group = MAIN,
        .help = N_("The push or pull at the start"),
        .initial = 0, .min = -1e9, .max = 1e9, .slider = {.min = -30, .max = 30, .step = 0.1}},
    [STN_RAMP_FORCE_RATE] = STN_COURSE_FORCE_RATE(PULL),
    [STN_RAMP_FORCE_ANGLE] = {
        .name = "force_angle", .label = N_("Angle of the force"), .symbol = "γ", .unit = "°", .group = PULL,
        .help = N_("Measured from the surface, and positive away from it"),
        .initial = 0, .min = -180, .max = 180, .slider = {.min = -90, .max = 90, .step = 1}},
    [STN_RAMP_FORCE_HEIGHT] = {
        .name = "force_height", .label = N_("Height of the force"), .symbol = "h", .unit = "m", .group = PULL,
        .help = N_("Where the force acts, above the middle of the base"),
        .initial = 0.1, .min = 0, .max = 1e6, .slider = {.min = 0, .max = 2, .step = 0.01}},
    [STN_RAMP_COUNTERWEIGHT] = {
        .name = "counterweight", .label = N_("Hanging mass"), .symbol = "M", .unit = "kg", .group = PULL,
        .help = N_("It pulls the block up the slope, by a rope over a pulley"),
        .initial = 0, .min = 0, .max = 1e9, .slider = {.min = 0, .max = 5, .step = 0.05}},
    [STN_RAMP_MASS] = {
        .name = "mass", .label = N_("Mass"), .symbol = "m", .unit = "kg", .group = BLOCK,
        .help = N_("A heavier block presses harder, and so has more friction"),
        .initial = 2, .min = 1e-9, .max = 1e9, .slider = {.min = 0.1, .max = 100, .logarithmic = true}},
    [STN_RAMP_WIDTH] = {
        .name = "width", .label = N_("Width"), .symbol = "W", .unit = "m", .group = BLOCK,
        .help = N_("A wider block is harder to tip, but has the same friction"),
        .initial = 0.4, .min = 1e-9, .max = 1e6, .slider = {.min = 0.05, .max = 2, .step = 0.01}},
    [STN_RAMP_HEIGHT] = {
        .name = "height", .label = N_("Height"), .symbol = "H", .unit = "m", .group = BLOCK,
        .help = N_("The mass centre is at half of it"),
        .initial = 0.2, .min = 1e-9, .max = 1e6, .slider = {.min = 0.05, .max = 2.5, .step = 0.01}},
    [STN_RAMP_V0] = {
        .name = "v0", .label = N_("Starting velocity"), .symbol = "v_0", .unit = "m s^{-1}", .group = BLOCK,
        .help = N_("How fast the block is thrown at the start"),
        .initial = 0, .min = -1e9, .max = 1e9, .slider = {.min = -5, .max = 5, .step = 0.1}},
    [STN_RAMP_TILT_RATE] = {
        .name = "tilt_rate", .label = N_("Raising the plank"), .symbol = "dα/dt", .unit = "° s^{-1}", .group = TIME,
        .help = N_("How fast the slope grows, until the block first moves"),
        .initial = 0, .min = -1e7, .max = 1e7, .slider = {.min = 0, .max = 30, .step = 0.5}},
    [STN_RAMP_GRAVITY] = STN_COURSE_GRAVITY(BLOCK),
    [STN_RAMP_DURATION] = STN_COURSE_DURATION(TIME, 4),
};

static const StnPreset presets[] = {
    {"push", N_("A rising push"), N_("Friction follows the push up to 8.83 N, then drops to 5.89 N"),
     STN_SETTINGS({STN_RAMP_FORCE_RATE, 4})},
    {"raise-the-plank", N_("Raise the plank"), N_("The block slides at 24.2°, whatever its mass"),
     STN_SETTINGS({STN_RAMP_TILT_RATE, 8})},
    {"holds", N_("It holds"), N_("Between the two friction angles, a block at rest stays"),
     STN_SETTINGS({STN_RAMP_SLOPE, 20})},
    {"kicked", N_("Kicked"), N_("On the same slope, a block that moves runs away"),
     STN_SETTINGS({STN_RAMP_SLOPE, 20}, {STN_RAMP_V0, -0.1})},
    {"up-and-back", N_("Up and back"), N_("The way down takes longer than the way up"),
     STN_SETTINGS({STN_RAMP_SLOPE, 35}, {STN_RAMP_V0, 4}, {STN_RAMP_DURATION, 2})},
    {"best-angle", N_("The best angle"), N_("Pulled a little upwards, the block needs less than 8.83 N"),
     STN_SETTINGS({STN_RAMP_FORCE, 8.2}, {STN_RAMP_FORCE_ANGLE, 24.2}, {STN_RAMP_DURATION, 2})},
    {"jammed", N_("Jammed"), N_("No push this steep ever moves the block"),
     STN_SETTINGS({STN_RAMP_FORCE_RATE, 100}, {STN_RAMP_FORCE_ANGLE, -75})},
    {"counterweight", N_("Counterweight"), N_("This weight pulls the block up, and a whole range of lighter ones holds it"),
     STN_SETTINGS({STN_RAMP_SLOPE, 30}, {STN_RAMP_COUNTERWEIGHT, 2}, {STN_RAMP_DURATION, 1})},
    {"wardrobe", N_("Wardrobe, pushed high"), N_("The normal force walks to the edge, and the wardrobe tips"),
     STN_SETTINGS({STN_RAMP_WIDTH, 0.5}, {STN_RAMP_HEIGHT, 2}, {STN_RAMP_MASS, 40}, {STN_RAMP_FORCE_RATE, 50},
                  {STN_RAMP_FORCE_HEIGHT, 1.5})},
    {"wardrobe-low", N_("Wardrobe, pushed low"), N_("It slides before it can tip"),
     STN_SETTINGS({STN_RAMP_WIDTH, 0.5}, {STN_RAMP_HEIGHT, 2}, {STN_RAMP_MASS, 40}, {STN_RAMP_FORCE_RATE, 50},
                  {STN_RAMP_FORCE_HEIGHT, 0.5})},
};
/* clang-format on */

static const StnWord verdicts[] = {
    [STN_RAMP_STAYS] = {"stays", N_("Stays put")},
    [STN_RAMP_SLIDES_DOWN] = {"slides_down", N_("Slides down")},
    [STN_RAMP_SLIDES_UP] = {"slides_up", N_("Slides up")},
    [STN_RAMP_TIPS_OVER] = {"tips", N_("Tips over")},
    [STN_RAMP_SLIDES] = {"slides", N_("Slides")},
    [STN_RAMP_LIFTS_OFF] = {"lifts", N_("Lifts off")},
    {NULL, NULL},
};

static const StnWord outcomes[] = {
    [STN_RAMP_RUNNING] = {"running", N_("Still running")},
    [STN_RAMP_LIFTED] = {"lifted", N_("Lifts off")},
    [STN_RAMP_TIPS] = {"tips", N_("Tips over")},
    [STN_RAMP_SLACK] = {"slack", N_("The rope goes slack")},
    {NULL, NULL},
};

static const StnQuantity results[STN_RAMP_RESULT_COUNT] = {
    [STN_RAMP_RESULT_VERDICT] = {"verdict", N_("What the block does first"), NULL, NULL, verdicts},
    [STN_RAMP_RESULT_X_END] = {"x_end", N_("Position at the end"), "x", "m", NULL},
    [STN_RAMP_RESULT_V_END] = {"v_end", N_("Velocity at the end"), "v", "m s^{-1}", NULL},
    [STN_RAMP_RESULT_ACCELERATION_END] = {"acceleration_end", N_("Acceleration at the end"), "a", "m s^{-2}", NULL},
    [STN_RAMP_RESULT_NORMAL_END] = {"normal_end", N_("Normal force at the end"), "N", "N", NULL},
    [STN_RAMP_RESULT_FRICTION_END] = {"friction_end", N_("Friction at the end"), "f", "N", NULL},
    [STN_RAMP_RESULT_TENSION_END] = {"tension_end", N_("Tension at the end"), "T", "N", NULL},
    [STN_RAMP_RESULT_NORMAL_OFFSET_END] = {"normal_offset_end", N_("Place of the normal force at the end"), "d", "m",
                                           NULL},
    [STN_RAMP_RESULT_DISSIPATED] = {"dissipated", N_("Energy turned into heat"), "Q", "J", NULL,
                                    .never_negative = true},
    [STN_RAMP_RESULT_BREAKAWAY_TIME] = {"breakaway_time", N_("Time of breakaway"), NULL, "s", NULL},
    [STN_RAMP_RESULT_BREAKAWAY_FORCE] = {"breakaway_force", N_("Force at breakaway"), "F", "N", NULL},
    [STN_RAMP_RESULT_BREAKAWAY_SLOPE] = {"breakaway_slope", N_("Slope at breakaway"), "α", "°", NULL},
    [STN_RAMP_RESULT_STOP_TIME] = {"stop_time", N_("Time of the first stop"), NULL, "s", NULL},
    [STN_RAMP_RESULT_STOP_POSITION] = {"stop_position", N_("Place of the first stop"), NULL, "m", NULL},
    [STN_RAMP_RESULT_REPOSE_ANGLE] = {"repose_angle", N_("Angle of repose"), NULL, "°", NULL},
    [STN_RAMP_RESULT_TIPPING_ANGLE] = {"tipping_angle", N_("Tipping angle"), NULL, "°", NULL},
    [STN_RAMP_RESULT_END_TIME] = {"end_time", N_("End of the run"), NULL, "s", NULL},
    [STN_RAMP_RESULT_OUTCOME] = {"outcome", N_("Outcome"), NULL, NULL, outcomes},
};

static const StnQuantity series[STN_RAMP_SERIES_COUNT] = {
    [STN_BLOCK_X] = {"x", N_("Position"), "x", "m", NULL},
    [STN_BLOCK_V] = {"v", N_("Velocity"), "v", "m s^{-1}", NULL},
    [STN_BLOCK_A] = {"a", N_("Acceleration"), "a", "m s^{-2}", NULL},
    [STN_BLOCK_FRICTION] = {"friction", N_("Friction force on the block"), "f", "N", NULL},
    [STN_BLOCK_KINETIC] = {"kinetic", N_("Kinetic energy"), "K", "J", NULL},
    [STN_BLOCK_POTENTIAL] = {"potential", N_("Potential energy"), "U", "J", NULL},
    [STN_BLOCK_HEAT] = {"heat", N_("Heat"), "Q", "J", NULL},
    [STN_BLOCK_WORK] = {"work", N_("Work put in"), "W", "J", NULL},
    [STN_RAMP_APPLIED] = {"force", N_("Applied force"), "F", "N", NULL},
    [STN_RAMP_ALPHA] = {"slope", N_("Slope"), "α", "°", NULL},
    [STN_RAMP_NORMAL] = {"normal", N_("Normal force"), "N", "N", NULL, .never_negative = true},
    [STN_RAMP_PULL] = {"pull", N_("What friction must hold against"), "P", "N", NULL},
    [STN_RAMP_LIMIT] = {"limit", N_("Static limit"), "μ_sN", "N", NULL},
    [STN_RAMP_TENSION] = {"tension", N_("Tension"), "T", "N", NULL},
    [STN_RAMP_OFFSET] = {"normal_offset", N_("Place of the normal force"), "d", "m", NULL},
};

static const StnWord events[] = {
    STN_BLOCK_EVENTS,
    [STN_RAMP_EVENT_OF(STN_RAMP_LIFTED)] = {"lifted", N_("Lifts off")},
    [STN_RAMP_EVENT_OF(STN_RAMP_TIPS)] = {"tips", N_("Tips over")},
    [STN_RAMP_EVENT_OF(STN_RAMP_SLACK)] = {"slack", N_("The rope goes slack")},
    {NULL, NULL},
};

static bool has_force(const double *values) {
    return values[STN_RAMP_FORCE] != 0.0 || values[STN_RAMP_FORCE_RATE] != 0.0;
}

static StnIdleness idleness(const double *values, int param) {
    if ((param == STN_RAMP_FORCE_ANGLE || param == STN_RAMP_FORCE_HEIGHT) && !has_force(values))
        return (StnIdleness){.reason = N_("Needs an applied force")};
    if (param == STN_RAMP_TILT_RATE && values[STN_RAMP_V0] != 0.0)
        return (StnIdleness){.reason = N_("Needs a block that starts at rest")};
    if (param == STN_COURSE_RATIO && values[STN_COURSE_MU] == 0.0)
        return (StnIdleness){.reason = N_("Needs some friction")};
    return (StnIdleness){0};
}

/* The values of F or M at which ±P = μ_s N. Both margins are straight in either. */
static int holding_marks(const double *values, int param, StnMark *marks) {
    const StnRampLoad load = stn_ramp_load(values, values[STN_RAMP_FORCE], values[STN_RAMP_SLOPE]);
    const StnAngle gamma = stn_angle_of(values[STN_RAMP_FORCE_ANGLE]);
    const StnRampLoad rate = param == STN_RAMP_FORCE ? (StnRampLoad){-gamma.sine, gamma.cosine}
                                                     : (StnRampLoad){0.0, values[STN_RAMP_GRAVITY]};
    const double mu = stn_course_mu_static(values);
    int count = 0;
    for (int side = -1; side <= 1; side += 2) {
        const double change = (mu * load.normal - side * load.pull) / (side * rate.pull - mu * rate.normal);
        if (isfinite(change) && load.normal + change * rate.normal > 0.0)
            marks[count++] = (StnMark){values[param] + change, NULL};
    }
    return count;
}

static int marks(const double *values, int param, StnMark *marks) {
    const double repose = atan(stn_course_mu_static(values)) / STN_DEGREE;
    switch (param) {
    case STN_RAMP_SLOPE:
        marks[0] = (StnMark){atan(values[STN_COURSE_MU]) / STN_DEGREE, NULL};
        marks[1] = (StnMark){repose, NULL};
        return has_force(values) || values[STN_RAMP_COUNTERWEIGHT] > 0.0 ? 0 : 2;
    case STN_RAMP_FORCE_ANGLE: /* the steepest push that can move it, and the easiest pull */
        marks[0] = (StnMark){repose - 90.0, NULL};
        marks[1] = (StnMark){repose, NULL};
        return 2;
    case STN_RAMP_FORCE:
    case STN_RAMP_COUNTERWEIGHT:
        return holding_marks(values, param, marks);
    default:
        return 0;
    }
}

const StnLab stn_ramp_lab = {
    .name = "ramp",
    .title = N_("Block on a slope"),
    .summary = N_("Pushed, pulled or tilted, a block stays, slides or tips"),
    .groups = groups,
    .group_count = STN_COUNT(groups),
    .params = params,
    .param_count = STN_COUNT(params),
    .link = &stn_course_link,
    .conflict = stn_course_conflict,
    .results = results,
    .result_count = STN_COUNT(results),
    .series = series,
    .series_count = STN_COUNT(series),
    .events = events,
    .presets = presets,
    .preset_count = STN_COUNT(presets),
    .solve = stn_ramp_solve,
    .sample = stn_ramp_sample,
    .piece_size = sizeof(StnRampPiece),
    .duration = &params[STN_RAMP_DURATION],
    .live = &stn_ramp_live_rules,
    .idleness = idleness,
    .marks = marks,
    .materials = stn_course_materials,
};
