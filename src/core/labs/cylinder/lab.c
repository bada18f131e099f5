/* The lab's table. */
#include "core/labs/cylinder/cylinder.h"

enum { RELEASE, BODY, RUN };

static const char *const groups[] = {
    [RELEASE] = N_("Release and loading"), [BODY] = N_("The cylinder"), [RUN] = N_("Drift and duration")};

/* clang-format off */
static const StnParam params[STN_CYLINDER_PARAM_COUNT] = {
    [STN_CYLINDER_ROLL] = {
        .name = "roll", .label = N_("Starting roll"), .symbol = "θ_0", .unit = "°", .group = RELEASE,
        .help = N_("The angle about its own axis, from where the semi-axis $a$ is level"),
        .initial = 30, .min = -1e8, .max = 1e8, .slider = {.min = -180, .max = 180, .step = 1}},
    [STN_CYLINDER_ROLL_RATE] = {
        .name = "roll_rate", .label = N_("Rolling push"), .symbol = "θ′_0", .unit = "rad s^{-1}", .group = RELEASE,
        .help = N_("The rate at which it starts to roll"),
        .initial = 0, .min = -1e8, .max = 1e8, .slider = {.min = -30, .max = 30, .step = 0.1}},
    [STN_CYLINDER_TURN_RATE] = {
        .name = "turn_rate", .label = N_("Turning rate"), .symbol = "ψ′_0", .unit = "rad s^{-1}", .group = RELEASE,
        .help = N_("The rate at which it starts to turn about the vertical"),
        .initial = 2, .min = -1e8, .max = 1e8, .slider = {.min = 0, .max = 50, .step = 0.5}},
    [STN_CYLINDER_OFFSET] = {
        .name = "offset", .label = N_("Offset of the mass"), .symbol = "d", .unit = "m", .group = RELEASE,
        .help = N_("How far the mass centre lies below the axis when $θ = 0$"),
        .initial = 0, .min = -1e6, .max = 1e6, .slider = {.min = -0.03, .max = 0.03, .step = 0.001}},

    [STN_CYLINDER_SEMI_AXIS_A] = {
        .name = "semi_axis_a", .label = N_("Level semi-axis"), .symbol = "a", .unit = "m", .group = BODY,
        .help = N_("Half the width of the cross-section when $θ = 0$"),
        .initial = 0.06, .min = 1e-8, .max = 1e6, .slider = {.min = 0.02, .max = 0.1, .step = 0.001}},
    [STN_CYLINDER_SEMI_AXIS_B] = {
        .name = "semi_axis_b", .label = N_("Upright semi-axis"), .symbol = "b", .unit = "m", .group = BODY,
        .help = N_("Half the height of the cross-section when $θ = 0$"),
        .initial = 0.04, .min = 1e-8, .max = 1e6, .slider = {.min = 0.031, .max = 0.1, .step = 0.001}},
    [STN_CYLINDER_LENGTH] = {
        .name = "length", .label = N_("Length"), .symbol = "L", .unit = "m", .group = BODY,
        .help = N_("A short cylinder lifts one end more easily"),
        .initial = 0.2, .min = 1e-8, .max = 1e6, .slider = {.min = 0.02, .max = 0.5, .step = 0.01}},
    [STN_CYLINDER_MASS] = STN_RIGID_MASS(BODY, 1),
    [STN_CYLINDER_GRAVITY] = STN_RIGID_GRAVITY(BODY),

    [STN_CYLINDER_VX] = STN_RIGID_DRIFT_X(RUN),
    [STN_CYLINDER_VY] = STN_RIGID_DRIFT_Y(RUN),
    [STN_CYLINDER_DURATION] = STN_RIGID_DURATION(RUN, 3),
};

#define TOP_HEAVY {STN_CYLINDER_SEMI_AXIS_A, 0.045}, {STN_CYLINDER_OFFSET, -0.02}, {STN_CYLINDER_ROLL, 10}

static const StnPreset presets[] = {
    {"rocking", N_("Rocking"), N_("It rocks in a well of the potential while it turns"), NULL, 0},
    {"almost-over", N_("Almost over"), N_("The period grows as the energy nears the top of the barrier"),
     STN_SETTINGS({STN_CYLINDER_ROLL, 85}, {STN_CYLINDER_TURN_RATE, 0})},
    {"tumbling", N_("Tumbling"), N_("With energy above the barrier, it rolls over and over"),
     STN_SETTINGS({STN_CYLINDER_ROLL, 90}, {STN_CYLINDER_ROLL_RATE, 4})},
    {"roly-poly", N_("Roly-poly"), N_("A loaded circle swings back towards upright from any angle"),
     STN_SETTINGS({STN_CYLINDER_SEMI_AXIS_A, 0.04}, {STN_CYLINDER_OFFSET, 0.015}, {STN_CYLINDER_ROLL, 120})},
    {"top-heavy", N_("Top-heavy"), N_("With its mass centre high, it capsizes"),
     STN_SETTINGS(TOP_HEAVY, {STN_CYLINDER_TURN_RATE, 0})},
    {"held-by-turning", N_("Held by turning"), N_("Turned fast enough, the same cylinder stays up"),
     STN_SETTINGS(TOP_HEAVY, {STN_CYLINDER_TURN_RATE, 40})},
    {"hop", N_("Hop"), N_("It rolls so fast that the normal force reaches 0"),
     STN_SETTINGS({STN_CYLINDER_ROLL, 0}, {STN_CYLINDER_ROLL_RATE, 25}, {STN_CYLINDER_TURN_RATE, 0})},
};
/* clang-format on */

static const StnQuantity results[STN_CYLINDER_RESULT_COUNT] = {
    [STN_CYLINDER_RESULT_ROLL_END] = {"roll_end", N_("Final roll"), NULL, "°", NULL},
    [STN_CYLINDER_RESULT_TURN_END] = {"turn_end", N_("Final turn"), NULL, "°", NULL},
    [STN_CYLINDER_RESULT_PERIOD] = {"period", N_("Period of the roll"), NULL, "s", NULL},
    [STN_CYLINDER_RESULT_X_END] = {"x_end", N_("Final $x$ of the contact"), NULL, "m", NULL},
    [STN_CYLINDER_RESULT_Y_END] = {"y_end", N_("Final $y$ of the contact"), NULL, "m", NULL},
    [STN_CYLINDER_RESULT_NORMAL_MIN] = {"normal_min", N_("Least normal force"), NULL, "N", NULL},
    [STN_CYLINDER_RESULT_END_TIME] = STN_RIGID_END_TIME,
    [STN_CYLINDER_RESULT_OUTCOME] = STN_RIGID_OUTCOME,
    [STN_CYLINDER_RESULT_ROLL_MIN] = {"roll_min", N_("Least roll"), NULL, "°", NULL},
    [STN_CYLINDER_RESULT_ROLL_MAX] = {"roll_max", N_("Greatest roll"), NULL, "°", NULL},
    [STN_CYLINDER_RESULT_SMALL_PERIOD] = {"small_period", N_("Period of small rocking"), NULL, "s", NULL},
};

static const StnQuantity series[STN_CYLINDER_SERIES_COUNT] = {
    [STN_CYLINDER_THETA] = {"roll", N_("Roll"), "θ", "°", NULL},
    [STN_CYLINDER_PSI] = {"turn", N_("Turn"), "ψ", "°", NULL},
    [STN_CYLINDER_THETA_RATE] = {"roll_rate", N_("Rolling rate"), "θ′", "rad s^{-1}", NULL},
    [STN_CYLINDER_PSI_RATE] = {"turn_rate", N_("Turning rate"), "ψ′", "rad s^{-1}", NULL},
    [STN_CYLINDER_HEIGHT] = {"height", N_("Height of the mass centre"), "f", "m", NULL},
    [STN_CYLINDER_X] = {"x", N_("$x$ of the contact"), "x", "m", NULL},
    [STN_CYLINDER_Y] = {"y", N_("$y$ of the contact"), "y", "m", NULL},
    [STN_CYLINDER_NORMAL] = STN_RIGID_NORMAL,
    [STN_CYLINDER_NORMAL_FRONT] = {"normal_front", N_("Force on the front end"), "N_1", "N", NULL},
    [STN_CYLINDER_NORMAL_BACK] = {"normal_back", N_("Force on the back end"), "N_2", "N", NULL},
    [STN_CYLINDER_KINETIC] = STN_RIGID_KINETIC,
    [STN_CYLINDER_POTENTIAL] = STN_RIGID_POTENTIAL,
    [STN_CYLINDER_EFFECTIVE] = {"effective_potential", N_("Effective potential"), "V_{eff}", "J", NULL},
};

static const char *conflict(const double *values) {
    if (fabs(values[STN_CYLINDER_OFFSET]) < values[STN_CYLINDER_SEMI_AXIS_B])
        return NULL;
    return N_("The size of the offset must be less than the upright semi-axis, or the mass centre lies outside");
}

/* The turning rate at which θ = 0 changes its stability: ψ'² = −4 g (1/b + offset/(a² − b²)). */
static int marks(const double *values, int param, StnMark *marks) {
    const double a = values[STN_CYLINDER_SEMI_AXIS_A], b = values[STN_CYLINDER_SEMI_AXIS_B];
    if (param != STN_CYLINDER_TURN_RATE || a == b)
        return 0;
    const double square =
        -4 * values[STN_CYLINDER_GRAVITY] * (1 / b + values[STN_CYLINDER_OFFSET] / ((a - b) * (a + b)));
    marks[0] = (StnMark){sqrt(fmax(square, 0.0)), NULL};
    return square > 0.0;
}

const StnLab stn_cylinder_lab = {
    .name = "cylinder",
    .title = N_("Rocking cylinder"),
    .summary = N_("Rocking, tumbling and turning on a floor without friction"),
    .groups = groups,
    .group_count = STN_COUNT(groups),
    .params = params,
    .param_count = STN_CYLINDER_PARAM_COUNT,
    .results = results,
    .result_count = STN_CYLINDER_RESULT_COUNT,
    .series = series,
    .series_count = STN_CYLINDER_SERIES_COUNT,
    .events = stn_rigid_events,
    .presets = presets,
    .preset_count = STN_COUNT(presets),
    .solve = stn_cylinder_solve,
    .sample = stn_cylinder_sample,
    .duration = &params[STN_CYLINDER_DURATION],
    .conflict = conflict,
    .marks = marks,
};
