/* The lab's table. */
#include "core/labs/disc/disc.h"

enum { RELEASE, FLOOR, BODY, RUN };

static const char *const groups[] = {
    [RELEASE] = N_("Release"), [FLOOR] = N_("The floor"), [BODY] = N_("The disc"), [RUN] = N_("Time")};

static const StnWord floors[] = {
    [STN_DISC_IDEAL] = {"ideal", N_("Never slips")}, [STN_DISC_ROUGH] = {"rough", N_("Dry friction")}, {NULL}};

/* clang-format off */
static const StnParam params[STN_DISC_PARAM_COUNT] = {
    [STN_DISC_SPEED] = {
        .name = "speed", .label = N_("Starting speed"), .symbol = "v_0", .unit = "m s^{-1}", .group = RELEASE,
        .help = N_("The speed at which its spin would roll it along the heading"),
        .initial = 1, .min = -1e7, .max = 1e7, .slider = {.min = 0, .max = 2, .step = 0.01}},
    [STN_DISC_LEAN] = {
        .name = "lean", .label = N_("Starting lean"), .symbol = "θ_0", .unit = "°", .group = RELEASE,
        .help = N_("The angle from the vertical, positive to the left"),
        .initial = 10, .min = -STN_DISC_FALLEN, .max = STN_DISC_FALLEN, .slider = {.min = -60, .max = 60, .step = 1}},
    [STN_DISC_TURN_RATE] = {
        .name = "turn_rate", .label = N_("Turning rate"), .symbol = "ψ′_0", .unit = "rad s^{-1}", .group = RELEASE,
        .help = N_("The rate at which it starts to turn to the left"),
        .initial = 0, .min = -1e8, .max = 1e8, .slider = {.min = -20, .max = 20, .step = 0.1}},
    [STN_DISC_LEAN_RATE] = {
        .name = "lean_rate", .label = N_("Sideways push"), .symbol = "θ′_0", .unit = "rad s^{-1}", .group = RELEASE,
        .help = N_("The rate at which it starts to lean to the left"),
        .initial = 0, .min = -1e8, .max = 1e8, .slider = {.min = -5, .max = 5, .step = 0.1}},

    [STN_DISC_FLOOR_KIND] = {
        .name = "floor", .label = N_("Floor"), .kind = STN_CHOICE, .group = FLOOR,
        .help = N_("An ideal floor supplies whatever friction rolling needs"),
        .initial = STN_DISC_IDEAL, .choices = floors},
    [STN_DISC_FLOOR_MU] = {
        .name = "mu", .label = N_("Friction coefficient"), .symbol = "μ", .group = FLOOR,
        .help = N_("For gripping and for sliding. Moving it switches to dry friction"),
        .initial = 0.3, .min = 0, .max = 1e6, .slider = {.min = 0, .max = 1, .step = 0.01}},
    [STN_DISC_SKID] = {
        .name = "skid", .label = N_("Starting skid"), .symbol = "u_0", .unit = "m s^{-1}", .group = FLOOR,
        .help = N_("A slip along the heading. Moving it switches to dry friction"),
        .initial = 0, .min = -1e7, .max = 1e7, .slider = {.min = -5, .max = 5, .step = 0.1}},

    [STN_DISC_INERTIA] = {
        .name = "inertia", .label = N_("Inertia factor"), .symbol = "κ", .group = BODY,
        .help = N_("The axial inertia over $Mr^2$: 1/2 for a coin, 1 for a hoop"),
        .initial = 0.5, .min = 1e-7, .max = 1, .slider = {.min = 0.05, .max = 1, .step = 0.01}},
    [STN_DISC_RADIUS] = {
        .name = "radius", .label = N_("Radius"), .symbol = "r", .unit = "m", .group = BODY,
        .help = N_("A larger disc needs more speed to stay up"),
        .initial = 0.1, .min = 1e-8, .max = 1e6, .slider = {.min = 0.01, .max = 1, .logarithmic = true}},
    [STN_DISC_MASS] = STN_RIGID_MASS(BODY, 0.1),
    [STN_DISC_GRAVITY] = STN_RIGID_GRAVITY(BODY),

    [STN_DISC_DURATION] = STN_RIGID_DURATION(RUN, 5),
};

static const StnPreset presets[] = {
    {"weave", N_("Weave"), N_("It steers into its lean, and so recovers"), NULL, 0},
    {"stable", N_("Stable"), N_("Above 0.572 m/s, a small lean stays small"),
     STN_SETTINGS({STN_DISC_LEAN, 1}, {STN_DISC_SPEED, 0.8})},
    {"unstable", N_("Unstable"), N_("Below 0.572 m/s, the same lean grows to 43° before the disc rises again"),
     STN_SETTINGS({STN_DISC_LEAN, 1}, {STN_DISC_SPEED, 0.45})},
    {"circle", N_("Circle"), N_("Lean, speed and turning are in balance, so it rolls steadily"),
     STN_SETTINGS({STN_DISC_LEAN, 20}, {STN_DISC_TURN_RATE, 3}, {STN_DISC_SPEED, 0.7763541})},
    {"spun-coin", N_("Spun coin"), N_("With no speed at all, turning holds it up"),
     STN_SETTINGS({STN_DISC_SPEED, 0}, {STN_DISC_LEAN, 5}, {STN_DISC_TURN_RATE, 15})},
    {"topple", N_("Topple"), N_("It falls, and no real floor has the friction to hold its edge"),
     STN_SETTINGS({STN_DISC_SPEED, 0}, {STN_DISC_LEAN, 40})},
    {"just-too-smooth", N_("Just too smooth"), N_("The weave needs $μ$ = 0.204, so at 0.18 the edge skids"),
     STN_SETTINGS({STN_DISC_FLOOR_KIND, STN_DISC_ROUGH}, {STN_DISC_FLOOR_MU, 0.18})},
    {"comes-back", N_("Comes back"), N_("A hoop that is thrown with backspin returns at 1 m/s"),
     STN_SETTINGS({STN_DISC_FLOOR_KIND, STN_DISC_ROUGH}, {STN_DISC_LEAN, 0}, {STN_DISC_SPEED, -3}, {STN_DISC_SKID, 4},
                  {STN_DISC_INERTIA, 1}, {STN_DISC_DURATION, 2})},
    {"on-ice", N_("On ice"), N_("It slides out from under itself"),
     STN_SETTINGS({STN_DISC_FLOOR_KIND, STN_DISC_ROUGH}, {STN_DISC_FLOOR_MU, 0.05}, {STN_DISC_DURATION, 0.6})},
};
/* clang-format on */

static const StnQuantity results[STN_DISC_RESULT_COUNT] = {
    [STN_DISC_RESULT_LEAN_END] = {"lean_end", N_("Final lean"), NULL, "°", NULL},
    [STN_DISC_RESULT_HEADING_END] = {"heading_end", N_("Final heading"), NULL, "°", NULL},
    [STN_DISC_RESULT_X_END] = {"x_end", N_("Final $x$ of the contact"), NULL, "m", NULL},
    [STN_DISC_RESULT_Y_END] = {"y_end", N_("Final $y$ of the contact"), NULL, "m", NULL},
    [STN_DISC_RESULT_SPEED_END] = {"speed_end", N_("Final speed"), NULL, "m s^{-1}", NULL},
    [STN_DISC_RESULT_LEAN_MAX] = {"lean_max", N_("Greatest lean"), NULL, "°", NULL},
    [STN_DISC_RESULT_CRITICAL_SPEED] = {"critical_speed", N_("Critical speed"), "v_c", "m s^{-1}", NULL},
    [STN_DISC_RESULT_MU_NEEDED] = {"mu_needed", N_("Friction needed"), "μ", NULL, NULL},
    [STN_DISC_RESULT_END_TIME] = STN_RIGID_END_TIME,
    [STN_DISC_RESULT_OUTCOME] = STN_RIGID_OUTCOME,
    [STN_DISC_RESULT_LEAN_LOW] = {"lean_low", N_("Rightmost lean"), NULL, "°", NULL},
    [STN_DISC_RESULT_LEAN_HIGH] = {"lean_high", N_("Leftmost lean"), NULL, "°", NULL},
    [STN_DISC_RESULT_PERIOD] = {"period", N_("Period of the lean"), NULL, "s", NULL},
    [STN_DISC_RESULT_DISSIPATED] = STN_RIGID_DISSIPATED,
    [STN_DISC_RESULT_SLIP_TIME] = STN_RIGID_SLIP_TIME,
    [STN_DISC_RESULT_ROLL_TIME] = STN_RIGID_ROLL_TIME,
};

static const StnQuantity series[STN_DISC_SERIES_COUNT] = {
    [STN_DISC_THETA] = {"lean", N_("Lean"), "θ", "°", NULL},
    [STN_DISC_PSI] = {"heading", N_("Heading"), "ψ", "°", NULL},
    [STN_DISC_THETA_RATE] = {"lean_rate", N_("Leaning rate"), "θ′", "rad s^{-1}", NULL},
    [STN_DISC_PSI_RATE] = {"turn_rate", N_("Turning rate"), "ψ′", "rad s^{-1}", NULL},
    [STN_DISC_V] = {"speed", N_("Speed"), "v", "m s^{-1}", NULL},
    [STN_DISC_ROLLED] = {"rolled", N_("Angle rolled"), "φ", "°", NULL},
    [STN_DISC_X] = {"x", N_("$x$ of the contact"), "x", "m", NULL},
    [STN_DISC_Y] = {"y", N_("$y$ of the contact"), "y", "m", NULL},
    [STN_DISC_FORWARD] = {"friction_forward", N_("Friction along the heading"), "F_1", "N", NULL},
    [STN_DISC_LEFT] = {"friction_left", N_("Friction to the left"), "F_2", "N", NULL},
    [STN_DISC_NORMAL] = STN_RIGID_NORMAL,
    [STN_DISC_MU] = {"mu", N_("Friction needed"), "F/N", NULL, NULL, .never_negative = true},
    [STN_DISC_KINETIC] = STN_RIGID_KINETIC,
    [STN_DISC_POTENTIAL] = STN_RIGID_POTENTIAL,
    [STN_DISC_OMEGA] = {"spin", N_("Spin"), "ω", "rad s^{-1}", NULL},
    [STN_DISC_FLOOR] = STN_FLOOR_SERIES,
};

static StnStatus solve(StnRun *run, StnWork *work) {
    return stn_disc_is_rough(run->model.values) ? stn_disc_solve_rough(run, work) : stn_disc_solve_ideal(run, work);
}

static void sample(const StnRun *run, size_t piece, double t, StnSet wanted, double *values) {
    if (stn_disc_is_rough(run->model.values))
        stn_disc_sample_rough(run, piece, t, values);
    else
        stn_disc_sample_ideal(run, piece, t, wanted, values);
}

static void follow_edit(double *values, int param) {
    if (param == STN_DISC_FLOOR_MU || param == STN_DISC_SKID)
        values[STN_DISC_FLOOR_KIND] = STN_DISC_ROUGH;
}

static int marks(const double *values, int param, StnMark *marks) {
    switch (param) {
    case STN_DISC_SPEED:
        marks[0] = (StnMark){stn_disc_critical_speed(values), NULL};
        return 1;
    case STN_DISC_TURN_RATE:
        marks[0] = (StnMark){-stn_disc_critical_turn_rate(values), NULL};
        marks[1] = (StnMark){stn_disc_critical_turn_rate(values), NULL};
        return values[STN_DISC_SPEED] == 0.0 ? 2 : 0;
    case STN_DISC_INERTIA:
        marks[0] = (StnMark){0.5, "1/2"};
        return 1;
    default:
        return 0;
    }
}

const StnLab stn_disc_lab = {
    .name = "disc",
    .title = N_("Rolling disc"),
    .summary = N_("A coin weaves, circles, skids or topples, as friction holds its edge or fails to"),
    .groups = groups,
    .group_count = STN_COUNT(groups),
    .params = params,
    .param_count = STN_DISC_PARAM_COUNT,
    .results = results,
    .result_count = STN_DISC_RESULT_COUNT,
    .series = series,
    .series_count = STN_DISC_SERIES_COUNT,
    .events = stn_rigid_events,
    .presets = presets,
    .preset_count = STN_COUNT(presets),
    .solve = solve,
    .sample = sample,
    .duration = &params[STN_DISC_DURATION],
    .follow_edit = follow_edit,
    .marks = marks,
};
