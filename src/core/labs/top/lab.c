/* The lab's table. */
#include "core/labs/top/top.h"

enum { RELEASE, FLOOR, BODY, RUN };

static const char *const groups[] = {[RELEASE] = N_("Spin and release"),
                                     [FLOOR] = N_("Friction and tip"),
                                     [BODY] = N_("The top"),
                                     [RUN] = N_("Drift and duration")};

static const StnWord spin_axes[] = {[STN_TOP_ABOUT_AXIS] = {"axis", N_("Its own axis")},
                                    [STN_TOP_ABOUT_VERTICAL] = {"vertical", N_("The vertical")},
                                    {NULL}};
static const StnWord sides[] = {[STN_TOP_STAYED] = {"no", N_("Does not turn over")},
                                [STN_TOP_TURNED] = {"yes", N_("Turns over")},
                                [STN_TOP_UNDECIDED] = {"undecided", N_("Still sliding")},
                                [STN_TOP_ENDED_EARLY] = {"ended", N_("Lifts off or jams")},
                                {NULL}};

/* clang-format off */
#define TIPPE_TOP {STN_TOP_MASS, 0.015}, {STN_TOP_TIP_RADIUS, 0.025}, {STN_TOP_LENGTH, 0.02}, {STN_TOP_MU, 0.3}, \
    {STN_TOP_AXIAL_INERTIA, 3.75e-6}, {STN_TOP_TRANSVERSE_INERTIA, 3.75e-6}, {STN_TOP_TILT, 20}

static const StnParam params[STN_TOP_PARAM_COUNT] = {
    [STN_TOP_SPIN] = {
        .name = "spin", .label = N_("Spin"), .symbol = "ω_3", .unit = "rad s^{-1}", .group = RELEASE,
        .help = N_("The angular velocity along the axis at the start"),
        .initial = 60, .min = -1e8, .max = 1e8, .slider = {.min = 0, .max = 300, .step = 1}},
    [STN_TOP_TILT] = {
        .name = "tilt", .label = N_("Starting tilt"), .symbol = "θ_0", .unit = "°", .group = RELEASE,
        .help = N_("The angle of the axis from the vertical"),
        .initial = 30, .min = 0, .max = 90, .slider = {.min = 0, .max = 85, .step = 1}},
    [STN_TOP_PRECESSION_RATE] = {
        .name = "precession_rate", .label = N_("Sideways push"), .symbol = "ψ′_0", .unit = "rad s^{-1}",
        .group = RELEASE,
        .help = N_("The rate at which the axis starts to circle the vertical"),
        .initial = 0, .min = -1e8, .max = 1e8, .slider = {.min = -20, .max = 30, .step = 0.1}},
    [STN_TOP_NUTATION_RATE] = {
        .name = "nutation_rate", .label = N_("Downward push"), .symbol = "θ′_0", .unit = "rad s^{-1}",
        .group = RELEASE,
        .help = N_("The rate at which the tilt starts to grow"),
        .initial = 0, .min = -1e8, .max = 1e8, .slider = {.min = -20, .max = 20, .step = 0.1}},

    [STN_TOP_MU] = {
        .name = "mu", .label = N_("Friction coefficient"), .symbol = "μ", .group = FLOOR,
        .help = N_("The same for gripping and for sliding"),
        .initial = 0, .min = 0, .max = 1e6, .slider = {.min = 0, .max = 1, .step = 0.01}},
    [STN_TOP_TIP_RADIUS] = {
        .name = "tip_radius", .label = N_("Radius of the tip"), .symbol = "ρ", .unit = "m", .group = FLOOR,
        .help = N_("Above $l$, the top is a whole loaded ball: a tippe top"),
        .initial = 0, .min = 0, .max = 1e6, .slider = {.min = 0, .max = 0.05, .step = 0.001}},
    [STN_TOP_SPUN_ABOUT] = {
        .name = "spun_about", .label = N_("Spun about"), .kind = STN_CHOICE, .group = FLOOR,
        .help = N_("Fingers twirl a tippe top about the vertical, which sets its sideways push"),
        .initial = STN_TOP_ABOUT_AXIS, .choices = spin_axes},

    [STN_TOP_MASS] = STN_RIGID_MASS(BODY, 0.1),
    [STN_TOP_LENGTH] = {
        .name = "length", .label = N_("Tip to centre"), .symbol = "l", .unit = "m", .group = BODY,
        .help = N_("The height of the mass centre in the upright top"),
        .initial = 0.03, .min = 1e-9, .max = 1e6, .slider = {.min = 0.005, .max = 0.1, .step = 0.001}},
    [STN_TOP_AXIAL_INERTIA] = {
        .name = "axial_inertia", .label = N_("Axial inertia"), .symbol = "I", .unit = "kg m^2", .group = BODY,
        .help = N_("The moment of inertia about the axis"),
        .initial = 4.5e-5, .min = 1e-15, .max = 1e9, .slider = {.min = 1e-6, .max = 1e-3, .logarithmic = true}},
    [STN_TOP_TRANSVERSE_INERTIA] = {
        .name = "transverse_inertia", .label = N_("Transverse inertia"), .symbol = "J", .unit = "kg m^2",
        .group = BODY,
        .help = N_("The moment of inertia across the axis, through the mass centre"),
        .initial = 3e-5, .min = 1e-15, .max = 1e9, .slider = {.min = 1e-6, .max = 1e-3, .logarithmic = true}},
    [STN_TOP_GRAVITY] = STN_RIGID_GRAVITY(BODY),

    [STN_TOP_VX] = STN_RIGID_DRIFT_X(RUN),
    [STN_TOP_VY] = STN_RIGID_DRIFT_Y(RUN),
    [STN_TOP_DURATION] = STN_RIGID_DURATION(RUN, 2),
};

static const StnPreset presets[] = {
    {"cusps", N_("Cusps"), N_("Let go at rest, the axis drops, swerves, and climbs back to a standstill"), NULL, 0},
    {"fast", N_("Fast"), N_("The nod shrinks as $1/ω_3^2$, and its period as $1/ω_3$"),
     STN_SETTINGS({STN_TOP_SPIN, 300}, {STN_TOP_DURATION, 0.5})},
    {"loops", N_("Loops"), N_("Pushed backwards, the precession reverses in every nod"),
     STN_SETTINGS({STN_TOP_PRECESSION_RATE, -6})},
    {"waves", N_("Waves"), N_("Pushed forwards, the precession slows down but never reverses"),
     STN_SETTINGS({STN_TOP_PRECESSION_RATE, 7})},
    {"steady", N_("Steady"), N_("With just the right push, the top precesses without nodding"),
     STN_SETTINGS({STN_TOP_PRECESSION_RATE, 12.3731576})},
    {"sleeping", N_("Sleeping"), N_("Above a spin of 41.8 rad/s, an upright top stays upright"),
     STN_SETTINGS({STN_TOP_TILT, 1})},
    {"waking", N_("Waking"), N_("Below a spin of 41.8 rad/s, the smallest tilt grows"),
     STN_SETTINGS({STN_TOP_TILT, 1}, {STN_TOP_SPIN, 35})},
    {"no-spin", N_("No spin"), N_("The mass centre drops straight down, and the tip slides out"),
     STN_SETTINGS({STN_TOP_SPIN, 0}, {STN_TOP_TILT, 10})},
    {"rises", N_("Rises"), N_("Friction at a round tip lifts the top, until the tip grips and rolls"),
     STN_SETTINGS({STN_TOP_MU, 0.1}, {STN_TOP_TIP_RADIUS, 0.004}, {STN_TOP_SPIN, 200}, {STN_TOP_TILT, 25})},
    {"stands-up", N_("Stands up"), N_("With a fatter tip and a smoother floor, it rises from 50° to 6°"),
     STN_SETTINGS({STN_TOP_MU, 0.05}, {STN_TOP_TIP_RADIUS, 0.012}, {STN_TOP_SPIN, 100}, {STN_TOP_TILT, 50},
                  {STN_TOP_PRECESSION_RATE, 3}, {STN_TOP_DURATION, 3})},
    {"tippe-top", N_("Tippe top"), N_("Friction turns a loaded ball over, and lifts its mass centre"),
     STN_SETTINGS(TIPPE_TOP, {STN_TOP_SPIN, 141}, {STN_TOP_PRECESSION_RATE, 150})},
    {"tippe-too-slow", N_("Tippe top, too slow"), N_("With too little spin it grips, rolls and stays down"),
     STN_SETTINGS(TIPPE_TOP, {STN_TOP_SPIN, 28}, {STN_TOP_PRECESSION_RATE, 30})},
};
/* clang-format on */

static const StnQuantity results[STN_TOP_RESULT_COUNT] = {
    [STN_TOP_RESULT_TILT_END] = {"tilt_end", N_("Final tilt"), NULL, "°", NULL},
    [STN_TOP_RESULT_PRECESSION_END] = {"precession_end", N_("Final precession angle"), NULL, "°", NULL},
    [STN_TOP_RESULT_TILT_MIN] = {"tilt_min", N_("Least tilt"), NULL, "°", NULL},
    [STN_TOP_RESULT_TILT_MAX] = {"tilt_max", N_("Greatest tilt"), NULL, "°", NULL},
    [STN_TOP_RESULT_NUTATION_PERIOD] = {"nutation_period", N_("Period of the nod"), NULL, "s", NULL},
    [STN_TOP_RESULT_X_END] = {"x_end", N_("Final $x$ of the tip"), NULL, "m", NULL},
    [STN_TOP_RESULT_Y_END] = {"y_end", N_("Final $y$ of the tip"), NULL, "m", NULL},
    [STN_TOP_RESULT_NORMAL_MIN] = {"normal_min", N_("Least normal force"), NULL, "N", NULL},
    [STN_TOP_RESULT_END_TIME] = STN_RIGID_END_TIME,
    [STN_TOP_RESULT_OUTCOME] = STN_RIGID_OUTCOME,
    [STN_TOP_RESULT_CRITICAL_SPIN] = {"critical_spin", N_("Least spin for sleeping"), NULL, "rad s^{-1}", NULL},
    [STN_TOP_RESULT_FAST_NOD] = {"fast_nod", N_("Nod of a fast top"), NULL, "°", NULL},
    [STN_TOP_RESULT_FAST_PERIOD] = {"fast_period", N_("Period of a fast top"), NULL, "s", NULL},
    [STN_TOP_RESULT_FAST_PRECESSION] = {"fast_precession", N_("Mean precession of a fast top"), NULL, "rad s^{-1}",
                                        NULL},
    [STN_TOP_RESULT_SPIN_END] = {"spin_end", N_("Final spin"), NULL, "rad s^{-1}", NULL},
    [STN_TOP_RESULT_DISSIPATED] = STN_RIGID_DISSIPATED,
    [STN_TOP_RESULT_SLIP_TIME] = STN_RIGID_SLIP_TIME,
    [STN_TOP_RESULT_ROLL_TIME] = STN_RIGID_ROLL_TIME,
    [STN_TOP_RESULT_TURNED_OVER] = {"turned_over", N_("Turning over"), NULL, NULL, sides},
};

static const StnQuantity series[STN_TOP_SERIES_COUNT] = {
    [STN_TOP_THETA] = {"tilt", N_("Tilt"), "θ", "°", NULL, .never_negative = true},
    [STN_TOP_PSI] = {"precession", N_("Precession angle"), "ψ", "°", NULL},
    [STN_TOP_THETA_RATE] = {"nutation_rate", N_("Nutation rate"), "θ′", "rad s^{-1}", NULL},
    [STN_TOP_PSI_RATE] = {"precession_rate", N_("Precession rate"), "ψ′", "rad s^{-1}", NULL},
    [STN_TOP_TWIST] = {"twist", N_("Angle about the axis"), "χ", "°", NULL},
    [STN_TOP_EX] = {"ex", N_("Axis along $x$"), "e_x", NULL, NULL},
    [STN_TOP_EY] = {"ey", N_("Axis along $y$"), "e_y", NULL, NULL},
    [STN_TOP_EZ] = {"ez", N_("Axis along $z$"), "e_z", NULL, NULL},
    [STN_TOP_X] = {"x", N_("$x$ of the tip"), "x", "m", NULL},
    [STN_TOP_Y] = {"y", N_("$y$ of the tip"), "y", "m", NULL},
    [STN_TOP_NORMAL] = STN_RIGID_NORMAL,
    [STN_TOP_KINETIC] = STN_RIGID_KINETIC,
    [STN_TOP_POTENTIAL] = STN_RIGID_POTENTIAL,
    [STN_TOP_OMEGA] = {"spin", N_("Spin"), "ω_3", "rad s^{-1}", NULL},
    [STN_TOP_OUTWARDS] = {"friction_outwards", N_("Friction towards the tilt"), "F_1", "N", NULL},
    [STN_TOP_AROUND] = {"friction_around", N_("Friction along the precession"), "F_2", "N", NULL},
    [STN_TOP_FLOOR] = STN_FLOOR_SERIES,
};

static StnStatus solve(StnRun *run, StnWork *work) {
    return stn_top_is_plain(run->model.values) ? stn_top_solve_plain(run, work) : stn_top_solve_rough(run, work);
}

static void sample(const StnRun *run, size_t piece, double t, StnSet wanted, double *values) {
    if (stn_top_is_plain(run->model.values))
        stn_top_sample_plain(run, piece, t, wanted, values);
    else
        stn_top_sample_rough(run, piece, t, wanted, values);
}

/* With still less inertia, rounding in the torque of the floor would spoil the motion. */
static const char *conflict(const double *values) {
    const double size = fmax(values[STN_TOP_LENGTH], values[STN_TOP_TIP_RADIUS]);
    const double inertia = fmin(values[STN_TOP_AXIAL_INERTIA], values[STN_TOP_TRANSVERSE_INERTIA]);
    if (!stn_top_is_plain(values) && inertia < 1e-9 * values[STN_TOP_MASS] * size * size)
        return N_("With friction or a round tip, both inertias must be at least a billionth of the mass times the "
                  "square of the top’s size");
    return values[STN_TOP_TILT] < 90.0 ? NULL : N_("The tilt must be below 90°, where the top lies on the floor");
}

static StnIdleness idleness(const double *values, int param) {
    if (param == STN_TOP_PRECESSION_RATE && values[STN_TOP_SPUN_ABOUT] == STN_TOP_ABOUT_VERTICAL)
        return (StnIdleness){.reason = N_("A spin about the vertical sets it")};
    if ((param == STN_TOP_PRECESSION_RATE || param == STN_TOP_SPUN_ABOUT) && values[STN_TOP_TILT] == 0.0)
        return (StnIdleness){.reason = N_("An upright axis cannot circle")};
    if (param == STN_TOP_AXIAL_INERTIA && values[STN_TOP_SPIN] == 0.0 &&
        (values[STN_TOP_MU] == 0.0 || values[STN_TOP_TIP_RADIUS] == 0.0))
        return (StnIdleness){.reason = N_("There is no spin")};
    return (StnIdleness){0};
}

/* The spin for sleeping, and the slower root of J cos θ ψ'² − I ω3 ψ' + M g l = 0, which precesses steadily. */
static int marks(const double *values, int param, StnMark *marks) {
    const double spin = values[STN_TOP_SPIN], critical = stn_top_critical_spin(values);
    const double room = spin * spin - critical * critical * stn_angle_of(values[STN_TOP_TILT]).cosine;
    if (param == STN_TOP_TIP_RADIUS) { /* from here on it is a ball */
        marks[0] = (StnMark){values[STN_TOP_LENGTH], NULL};
        return 1;
    }
    if (!stn_top_is_plain(values))
        return 0;
    if (param == STN_TOP_SPIN) {
        marks[0] = (StnMark){critical, NULL};
        return 1;
    }
    if (param != STN_TOP_PRECESSION_RATE || room < 0.0 || spin == 0.0)
        return 0;
    const double torque = values[STN_TOP_MASS] * values[STN_TOP_GRAVITY] * values[STN_TOP_LENGTH];
    marks[0] = (StnMark){2 * torque / values[STN_TOP_AXIAL_INERTIA] / (spin + copysign(sqrt(room), spin)), NULL};
    return 1;
}

const StnLab stn_top_lab = {
    .name = "top",
    .title = N_("Spinning top"),
    .summary = N_("Precession and nodding, and how friction turns a tippe top over"),
    .groups = groups,
    .group_count = STN_COUNT(groups),
    .params = params,
    .param_count = STN_TOP_PARAM_COUNT,
    .results = results,
    .result_count = STN_TOP_RESULT_COUNT,
    .series = series,
    .series_count = STN_TOP_SERIES_COUNT,
    .events = stn_rigid_events,
    .presets = presets,
    .preset_count = STN_COUNT(presets),
    .solve = solve,
    .sample = sample,
    .duration = &params[STN_TOP_DURATION],
    .conflict = conflict,
    .idleness = idleness,
    .marks = marks,
};
