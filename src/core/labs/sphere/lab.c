/* The lab's table. */
#include "core/labs/sphere/solve.h"
#include "core/materials.h"

enum { MAIN, SIDEWAYS, BODY, RUN };

static const char *const groups[] = {
    [MAIN] = N_("Floor and stroke"),
    [SIDEWAYS] = N_("Sideways motion and spin"),
    [BODY] = N_("The ball"),
    [RUN] = N_("Time"),
};

/* clang-format off */
static const StnParam params[STN_SPHERE_PARAM_COUNT] = {
    [STN_SPHERE_MU] = {
        .name = "mu", .label = N_("Kinetic coefficient"), .symbol = "μ", .group = MAIN,
        .help = N_("Sliding friction divided by the normal force"),
        .initial = 0.2, .min = 0, .max = 1e6, .slider = {.min = 0, .max = 1, .step = 0.01}},
    [STN_SPHERE_VX] = {
        .name = "vx", .label = N_("Starting velocity"), .symbol = "v_x", .unit = "m s^{-1}", .group = MAIN,
        .help = N_("Of the centre, along $x$, which points down the slope"),
        .initial = 2, .min = -1e7, .max = 1e7, .slider = {.min = -4, .max = 4, .step = 0.1}},
    [STN_SPHERE_WY] = {
        .name = "wy", .label = N_("Topspin"), .symbol = "ω_y", .unit = "rad s^{-1}", .group = MAIN,
        .help = N_("Positive as in rolling along $x$, negative for backspin"),
        .initial = 0, .min = -1e9, .max = 1e9, .slider = {.min = -200, .max = 200, .step = 1}},
    [STN_SPHERE_INCLINE] = {
        .name = "incline", .label = N_("Slope"), .symbol = "α", .unit = "°", .group = MAIN,
        .help = N_("The angle of the floor to the horizontal"),
        .initial = 0, .min = 0, .max = 90, .slider = {.min = 0, .max = 60, .step = 1}},
    [STN_SPHERE_RATIO] = {
        .name = "ratio", .label = N_("Static over kinetic"), .symbol = "F_s/F_c", .group = MAIN,
        .help = N_("More static friction lets the ball roll on a steeper slope"),
        .initial = 1, .min = 1, .max = 1e6, .slider = {.min = 1, .max = 3, .step = 0.01}},

    [STN_SPHERE_VY] = {
        .name = "vy", .label = N_("Sideways velocity"), .symbol = "v_y", .unit = "m s^{-1}", .group = SIDEWAYS,
        .help = N_("Of the centre, across the slope"),
        .initial = 0, .min = -1e7, .max = 1e7, .slider = {.min = -4, .max = 4, .step = 0.1}},
    [STN_SPHERE_WX] = {
        .name = "wx", .label = N_("Swerving spin"), .symbol = "ω_x", .unit = "rad s^{-1}", .group = SIDEWAYS,
        .help = N_("Spin about $x$, which bends the path of a sliding ball"),
        .initial = 0, .min = -1e9, .max = 1e9, .slider = {.min = -200, .max = 200, .step = 1}},
    [STN_SPHERE_WZ] = {
        .name = "wz", .label = N_("Side spin"), .symbol = "ω_z", .unit = "rad s^{-1}", .group = SIDEWAYS,
        .help = N_("Spin about the floor’s normal, which never changes and bends nothing"),
        .initial = 0, .min = -1e9, .max = 1e9, .slider = {.min = -200, .max = 200, .step = 1}},

    [STN_SPHERE_INERTIA] = {
        .name = "inertia", .label = N_("Inertia factor"), .symbol = "κ", .group = BODY,
        .help = N_("The moment of inertia over $MR^2$: 2/5 if solid, 2/3 if hollow"),
        .initial = 0.4, .min = 1e-7, .max = 1, .slider = {.min = 0.05, .max = 1, .step = 0.01}},
    [STN_SPHERE_RADIUS] = {
        .name = "radius", .label = N_("Radius"), .symbol = "R", .unit = "m", .group = BODY,
        .help = N_("Turns a spin into a speed of the surface"),
        .initial = 0.0286, .min = 1e-8, .max = 1e6, .slider = {.min = 0.005, .max = 0.5, .logarithmic = true}},
    [STN_SPHERE_MASS] = STN_RIGID_MASS(BODY, 0.17),
    [STN_SPHERE_GRAVITY] = STN_RIGID_GRAVITY(BODY),

    [STN_SPHERE_DURATION] = STN_RIGID_DURATION(RUN, 1),
};

#define STEEP {STN_SPHERE_INCLINE, 40}, {STN_SPHERE_VX, 0}

static const StnPreset presets[] = {
    /* Translators: Stun, Draw and Follow are strokes in billiards. */
    {"stun", N_("Stun"), N_("Struck without spin, it rolls on at 5/7 of its speed, whatever $μ$ is"), NULL, 0},
    {"draw", N_("Draw"), N_("Backspin brings it back"), STN_SETTINGS({STN_SPHERE_VX, 1}, {STN_SPHERE_WY, -150})},
    {"follow", N_("Follow"), N_("Topspin speeds it up"), STN_SETTINGS({STN_SPHERE_VX, 1}, {STN_SPHERE_WY, 90})},
    {"masse", N_("Massé"), N_("It slides along a parabola, then rolls off along the tangent"),
     STN_SETTINGS({STN_SPHERE_VX, 1}, {STN_SPHERE_WX, 120}, {STN_SPHERE_WY, -100}, {STN_SPHERE_DURATION, 1.5})},
    {"too-steep", N_("Too steep"), N_("Above 35°, friction cannot spin the ball up fast enough"), STN_SETTINGS(STEEP)},
    {"static-grip", N_("Static grip"), N_("More static friction lets it roll down the same slope"),
     STN_SETTINGS(STEEP, {STN_SPHERE_RATIO, 1.5})},
    {"across-the-slope", N_("Across the slope"), N_("The slip turns downhill, and then it rolls along a parabola"),
     STN_SETTINGS({STN_SPHERE_INCLINE, 20}, {STN_SPHERE_VX, 0}, {STN_SPHERE_VY, 2})},
};
/* clang-format on */

static const StnWord motions[] = {
    [STN_SPHERE_ROLLING] = {"rolling", N_("Rolling")},
    [STN_SPHERE_SLIPPING] = {"slipping", N_("Slipping")},
    {NULL, NULL},
};

static const StnQuantity results[STN_SPHERE_RESULT_COUNT] = {
    [STN_SPHERE_RESULT_ROLL_TIME] = {"roll_time", N_("Start of rolling"), NULL, "s", NULL},
    [STN_SPHERE_RESULT_ROLL_X] = {"roll_x", N_("$x$ where it rolls"), NULL, "m", NULL},
    [STN_SPHERE_RESULT_ROLL_Y] = {"roll_y", N_("$y$ where it rolls"), NULL, "m", NULL},
    [STN_SPHERE_RESULT_ROLL_VX] = {"roll_vx", N_("$v_x$ where it rolls"), NULL, "m s^{-1}", NULL},
    [STN_SPHERE_RESULT_ROLL_VY] = {"roll_vy", N_("$v_y$ where it rolls"), NULL, "m s^{-1}", NULL},
    [STN_SPHERE_RESULT_X_END] = {"x_end", N_("Final $x$"), NULL, "m", NULL},
    [STN_SPHERE_RESULT_Y_END] = {"y_end", N_("Final $y$"), NULL, "m", NULL},
    [STN_SPHERE_RESULT_VX_END] = {"vx_end", N_("Final $v_x$"), NULL, "m s^{-1}", NULL},
    [STN_SPHERE_RESULT_VY_END] = {"vy_end", N_("Final $v_y$"), NULL, "m s^{-1}", NULL},
    [STN_SPHERE_RESULT_WX_END] = {"wx_end", N_("Final $ω_x$"), NULL, "rad s^{-1}", NULL},
    [STN_SPHERE_RESULT_WY_END] = {"wy_end", N_("Final $ω_y$"), NULL, "rad s^{-1}", NULL},
    [STN_SPHERE_RESULT_WZ_END] = {"wz_end", N_("Final $ω_z$"), NULL, "rad s^{-1}", NULL},
    [STN_SPHERE_RESULT_DISSIPATED] = {"dissipated", N_("Energy dissipated"), "Q", "J", NULL, .never_negative = true},
    [STN_SPHERE_RESULT_CRITICAL_INCLINE] = {"critical_incline", N_("Steepest slope for rolling"), NULL, "°", NULL},
    [STN_SPHERE_RESULT_MOTION] = {"motion", N_("Motion at the end"), NULL, NULL, motions},
};

static const StnQuantity series[STN_BALL_SERIES_COUNT] = {
    [STN_BALL_X] = {"x", N_("Position along $x$"), "x", "m", NULL},
    [STN_BALL_Y] = {"y", N_("Position along $y$"), "y", "m", NULL},
    [STN_BALL_VX] = {"vx", N_("Velocity along $x$"), "v_x", "m s^{-1}", NULL},
    [STN_BALL_VY] = {"vy", N_("Velocity along $y$"), "v_y", "m s^{-1}", NULL},
    [STN_BALL_WX] = {"wx", N_("Spin about $x$"), "ω_x", "rad s^{-1}", NULL},
    [STN_BALL_WY] = {"wy", N_("Spin about $y$"), "ω_y", "rad s^{-1}", NULL},
    [STN_BALL_WZ] = {"wz", N_("Spin about $z$"), "ω_z", "rad s^{-1}", NULL},
    [STN_BALL_RIM_X] = {"rim_x", N_("Rolling velocity of the spin, along $x$"), "Rω_y", "m s^{-1}", NULL},
    [STN_BALL_RIM_Y] = {"rim_y", N_("Rolling velocity of the spin, along $y$"), "-Rω_x", "m s^{-1}", NULL},
    [STN_BALL_UX] = {"ux", N_("Slip along $x$"), "u_x", "m s^{-1}", NULL},
    [STN_BALL_UY] = {"uy", N_("Slip along $y$"), "u_y", "m s^{-1}", NULL},
    [STN_BALL_SLIP] = {"slip", N_("Slip speed"), "|u|", "m s^{-1}", NULL, .never_negative = true},
    [STN_BALL_FRICTION_X] = {"friction_x", N_("Friction along $x$"), "F_x", "N", NULL},
    [STN_BALL_FRICTION_Y] = {"friction_y", N_("Friction along $y$"), "F_y", "N", NULL},
    [STN_BALL_TRANSLATION] = {"translation", N_("Kinetic energy of the centre"), "T_v", "J", NULL},
    [STN_BALL_KINETIC] = STN_RIGID_KINETIC,
    [STN_BALL_POTENTIAL] = STN_RIGID_POTENTIAL,
    [STN_BALL_HEAT] = {"heat", N_("Heat"), "Q", "J", NULL},
};

static const StnWord events[STN_SPHERE_EVENT_COUNT + 1] = {
    [STN_SPHERE_ROLL] = {"roll", N_("Start of rolling")},
    [STN_SPHERE_REVERSAL] = {"reversal", N_("Reversal")},
};

static const char *conflict(const double *values) {
    return values[STN_SPHERE_INCLINE] < 90.0 ? NULL : N_("The incline must be below 90°, where the floor is a wall");
}

static StnIdleness idleness(const double *values, int param) {
    if (param != STN_SPHERE_RATIO)
        return (StnIdleness){0};
    if (values[STN_SPHERE_MU] == 0.0)
        return (StnIdleness){.reason = N_("There is no dry friction")};
    return (StnIdleness){.reason = values[STN_SPHERE_INCLINE] == 0.0 ? N_("Level rolling needs no friction") : NULL};
}

/* Where the ball rolls at once, and the limits of rolling on a slope. */
static int marks(const double *values, int param, StnMark *marks) {
    const StnAngle slope = stn_angle_of(values[STN_SPHERE_INCLINE]);
    const double needed = slope.sine / slope.cosine / (1 + 1 / values[STN_SPHERE_INERTIA]); /* static coefficient */
    switch (param) {
    case STN_SPHERE_WY:
        marks[0] = (StnMark){values[STN_SPHERE_VX] / values[STN_SPHERE_RADIUS], NULL};
        return 1;
    case STN_SPHERE_INCLINE:
        marks[0] = (StnMark){stn_sphere_critical_incline(values), NULL};
        return 1;
    case STN_SPHERE_MU:
        marks[0] = (StnMark){needed / values[STN_SPHERE_RATIO], NULL};
        return needed > 0.0;
    case STN_SPHERE_RATIO:
        marks[0] = (StnMark){needed / values[STN_SPHERE_MU], NULL};
        return isfinite(marks[0].value) && marks[0].value > 1.0;
    case STN_SPHERE_INERTIA:
        marks[0] = (StnMark){2.0 / 5, "2/5"};
        marks[1] = (StnMark){2.0 / 3, "2/3"};
        return 2;
    default:
        return 0;
    }
}

static size_t materials(const StnMaterials *pair, StnSetting *settings) {
    return stn_materials_as_settings(pair, STN_SPHERE_MU, STN_SPHERE_RATIO, settings);
}

const StnLab stn_sphere_lab = {
    .name = "sphere",
    .title = N_("Billiard ball"),
    .summary = N_("Friction turns sliding into rolling, on the level or on a slope"),
    .groups = groups,
    .group_count = STN_COUNT(groups),
    .params = params,
    .param_count = STN_SPHERE_PARAM_COUNT,
    .results = results,
    .result_count = STN_SPHERE_RESULT_COUNT,
    .series = series,
    .series_count = STN_BALL_SERIES_COUNT,
    .events = events,
    .presets = presets,
    .preset_count = STN_COUNT(presets),
    .solve = stn_sphere_solve,
    .sample = stn_sphere_sample,
    .duration = &params[STN_SPHERE_DURATION],
    .piece_size = sizeof(StnBallPhase),
    .conflict = conflict,
    .idleness = idleness,
    .marks = marks,
    .materials = materials,
};
