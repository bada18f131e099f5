/* The lab's table. */
#include "core/labs/stickslip/solve.h"
#include "core/materials.h"

enum { MAIN, FRICTION, BLOCK, LOADS, START, METHOD };

static const char *const groups[] = {
    [MAIN] = N_("Friction and belt"),   [FRICTION] = N_("Details of the law"),
    [BLOCK] = N_("Block and spring"),   [LOADS] = N_("Loads"),
    [START] = N_("Start and duration"), [METHOD] = N_("Numerical method"),
};

static const StnWord shapes[STN_SHAPE_COUNT + 1] = {
    [STN_SHAPE_EXPONENTIAL] = {"exponential", N_("Exponential")},
    [STN_SHAPE_RATIONAL] = {"rational", N_("Rational")},
};

static const StnWord methods[STN_METHOD_COUNT + 1] = {
    [STN_METHOD_EVENTS] = {"events", N_("True solution")},
    [STN_METHOD_EULER] = {"euler", N_("Euler steps")},
    [STN_METHOD_SMOOTH] = {"smooth", N_("Smoothed sign")},
};

/* clang-format off */
static const StnParam params[STN_SLIP_PARAM_COUNT] = {
    [STN_SLIP_LAW] = {
        .name = "law", .label = N_("Friction law"), .kind = STN_CHOICE, .group = MAIN,
        .help = N_("How friction depends on the sliding speed"),
        .initial = STN_LAW_STRIBECK, .choices = stn_law_words},
    [STN_SLIP_FC] = {
        .name = "fc", .label = N_("Sliding friction"), .symbol = "F_c", .unit = "N", .group = MAIN,
        .help = N_("The dry friction force in fast sliding, $μmg$"),
        .initial = 5, .min = 0, .max = 1e12, .slider = {.min = 0, .max = 20, .step = 0.1}},
    [STN_SLIP_RATIO] = {
        .name = "ratio", .label = N_("Static over kinetic"), .symbol = "F_s/F_c", .group = MAIN,
        .help = N_("How much harder it is to start sliding than to keep sliding"),
        .initial = 1.6, .min = 1, .max = 2e6, .slider = {.min = 1, .max = 3, .step = 0.01}},
    [STN_SLIP_BELT_SPEED] = {
        .name = "belt_speed", .label = N_("Belt speed"), .symbol = "v_b", .unit = "m s^{-1}", .group = MAIN,
        .help = N_("The speed of the surface under the block"),
        .initial = 0.1, .min = -1e6, .max = 1e6, .slider = {.min = 0, .max = 1.5, .step = 0.01}},

    [STN_SLIP_MU] = {
        .name = "mu", .label = N_("Kinetic coefficient"), .symbol = "μ", .group = FRICTION,
        .help = N_("Sliding friction divided by the weight"),
        .initial = 5 / STN_GRAVITY, .min = 0, .max = 1e6, .slider = {.min = 0, .max = 2, .step = 0.01}},
    [STN_SLIP_VISCOUS] = {
        .name = "viscous", .label = N_("Viscous friction"), .symbol = "b", .unit = "N s m^{-1}", .group = FRICTION,
        .help = N_("The part of friction that grows with the sliding speed"),
        .initial = 0.5, .min = 0, .max = 1e9, .slider = {.min = 0, .max = 20, .step = 0.1}},
    [STN_SLIP_STRIBECK_VELOCITY] = {
        .name = "stribeck_velocity", .label = N_("Stribeck speed"), .symbol = "v_s", .unit = "m s^{-1}",
        .group = FRICTION,
        .help = N_("The sliding speed over which friction falls from $F_s$ to $F_c$"),
        .initial = 0.1, .min = 1e-9, .max = 1e6, .slider = {.min = 1e-3, .max = 1, .logarithmic = true}},
    [STN_SLIP_STRIBECK_EXPONENT] = {
        .name = "stribeck_exponent", .label = N_("Stribeck exponent"), .symbol = "α", .group = FRICTION,
        .help = N_("The shape of that fall: a cusp below 1, a bell at 2"),
        .initial = 1, .min = 1e-6, .max = 1e6, .slider = {.min = 0.25, .max = 3, .step = 0.05}},
    [STN_SLIP_STRIBECK_SHAPE] = {
        .name = "stribeck_shape", .label = N_("Stribeck curve"), .kind = STN_CHOICE, .group = FRICTION,
        .help = N_("Whether friction falls off exponentially, or more slowly as a power of the speed"),
        .initial = STN_SHAPE_EXPONENTIAL, .choices = shapes},
    [STN_SLIP_BRISTLE_STIFFNESS] = {
        .name = "bristle_stiffness", .label = N_("Bristle stiffness"), .symbol = "σ_0", .unit = "N m^{-1}",
        .group = FRICTION,
        .help = N_("How stiffly the contact bends before it slides"),
        .initial = 1e5, .min = 1e-3, .max = 1e12, .slider = {.min = 100, .max = 1e6, .logarithmic = true}},
    [STN_SLIP_BRISTLE_DAMPING] = {
        .name = "bristle_damping", .label = N_("Bristle damping"), .symbol = "σ_1", .unit = "N s m^{-1}",
        .group = FRICTION,
        .help = N_("Damps the ringing of the block on the bristles"),
        .initial = 316, .min = 0, .max = 1e9, .slider = {.min = 0, .max = 1000, .step = 1}},

    [STN_SLIP_MASS] = {
        .name = "mass", .label = N_("Mass"), .symbol = "m", .unit = "kg", .group = BLOCK,
        .help = N_("The mass of the block"),
        .initial = 1, .min = 1e-9, .max = 1e9, .slider = {.min = 0.1, .max = 10, .logarithmic = true}},
    [STN_SLIP_STIFFNESS] = {
        .name = "stiffness", .label = N_("Spring stiffness"), .symbol = "k", .unit = "N m^{-1}", .group = BLOCK,
        .help = N_("The spring that ties the block to the wall"),
        .initial = 50, .min = 0, .max = 1e9, .slider = {.min = 0, .max = 200, .step = 1}},
    [STN_SLIP_GRAVITY] = {
        .name = "gravity", .label = N_("Gravity"), .symbol = "g", .unit = "m s^{-2}", .group = BLOCK,
        .help = N_("Presses the block onto the belt"),
        .initial = STN_GRAVITY, .min = 1e-6, .max = 1e7, .slider = {.min = 1, .max = 25, .step = 0.1}},

    [STN_SLIP_FORCE] = {
        .name = "force", .label = N_("Constant force"), .symbol = "F_0", .unit = "N", .group = LOADS,
        .help = N_("A steady push on the block"),
        .initial = 0, .min = -1e9, .max = 1e9, .slider = {.min = -20, .max = 20, .step = 0.1}},
    [STN_SLIP_DRIVE] = {
        .name = "drive", .label = N_("Drive"), .symbol = "F_d", .unit = "N", .group = LOADS,
        .help = N_("The amplitude of a force that shakes the block"),
        .initial = 0, .min = -1e9, .max = 1e9, .slider = {.min = 0, .max = 10, .step = 0.05}},
    [STN_SLIP_DRIVE_FREQUENCY] = {
        .name = "drive_frequency", .label = N_("Drive frequency"), .symbol = "Ω", .unit = "rad s^{-1}", .group = LOADS,
        .help = N_("The angular frequency of that force"),
        .initial = 5, .min = 1e-6, .max = 1e7, .slider = {.min = 0.2, .max = 30, .logarithmic = true}},
    [STN_SLIP_PULL_STIFFNESS] = {
        .name = "pull_stiffness", .label = N_("Loading spring"), .symbol = "k_l", .unit = "N m^{-1}", .group = LOADS,
        .help = N_("The stiffness of a second spring, whose far end is pulled"),
        .initial = 0, .min = 0, .max = 1e9, .slider = {.min = 0, .max = 200, .step = 1}},
    [STN_SLIP_PULL_SPEED] = {
        .name = "pull_speed", .label = N_("Pulling speed"), .symbol = "v_l", .unit = "m s^{-1}", .group = LOADS,
        .help = N_("The speed of the far end of the loading spring"),
        .initial = 0, .min = -1e6, .max = 1e6, .slider = {.min = 0, .max = 0.5, .step = 0.005}},

    [STN_SLIP_X0] = {
        .name = "x0", .label = N_("Starting position"), .symbol = "x_0", .unit = "m", .group = START,
        .help = N_("Measured from where the springs are relaxed"),
        .initial = 0, .min = -1e6, .max = 1e6, .slider = {.min = -0.5, .max = 0.5, .step = 0.01}},
    [STN_SLIP_V0] = {
        .name = "v0", .label = N_("Starting velocity"), .symbol = "v_0", .unit = "m s^{-1}", .group = START,
        .help = N_("Relative to the wall, not to the belt"),
        .initial = 0, .min = -1e6, .max = 1e6, .slider = {.min = -2, .max = 2, .step = 0.01}},
    [STN_SLIP_DURATION] = {
        .name = "duration", .label = N_("Duration"), .symbol = "t_{end}", .unit = "s", .group = START,
        .help = N_("How long the run lasts"),
        .initial = 10, .min = 1e-9, .max = 1e7, .slider = {.min = 0.5, .max = 100, .logarithmic = true}},

    [STN_SLIP_METHOD] = {
        .name = "method", .label = N_("Method"), .kind = STN_CHOICE, .group = METHOD,
        .help = N_("The true solution, or a common shortcut that cannot stick"),
        .initial = STN_METHOD_EVENTS, .choices = methods},
    [STN_SLIP_STEP] = {
        .name = "step", .label = N_("Time step"), .symbol = "h", .unit = "s", .group = METHOD,
        .help = N_("The length of each Euler step"),
        .initial = 1e-4, .min = 1e-12, .max = 1e3, .slider = {.min = 1e-5, .max = 1e-2, .logarithmic = true}},
    [STN_SLIP_SMOOTHING] = {
        .name = "smoothing", .label = N_("Smoothing speed"), .symbol = "ε", .unit = "m s^{-1}", .group = METHOD,
        .help = N_("The sliding speed over which the smoothed friction changes sign"),
        .initial = 1e-3, .min = 1e-9, .max = 1e3, .slider = {.min = 1e-5, .max = 0.1, .logarithmic = true}},
};
/* clang-format on */

static double weight(const double *values) {
    return values[STN_SLIP_MASS] * values[STN_SLIP_GRAVITY];
}

static const StnLink fc_from_mu = {.derived = STN_SLIP_FC, .stored = STN_SLIP_MU, .factor = weight};

static const StnWord motions[STN_MOTION_COUNT + 1] = {
    [STN_MOTION_REST] = {"stuck", N_("Stuck for good")},
    [STN_MOTION_STEADY] = {"steady", N_("Steady sliding")},
    [STN_MOTION_SWINGING] = {"swinging", N_("Swinging")},
    [STN_MOTION_STICK_SLIP] = {"stick-slip", N_("Stick–slip")},
};

static const StnWord no_or_yes[] = {{"no", N_("No")}, {"yes", N_("Yes")}, {NULL, NULL}};

static const StnQuantity results[STN_SLIP_RESULT_COUNT] = {
    [STN_SLIP_RESULT_MU] = {"mu", N_("Kinetic coefficient"), "μ", NULL, NULL},
    [STN_SLIP_RESULT_FC] = {"fc", N_("Sliding friction"), "F_c", "N", NULL},
    [STN_SLIP_RESULT_X_END] = {"x_end", N_("Final position"), NULL, "m", NULL},
    [STN_SLIP_RESULT_V_END] = {"v_end", N_("Final velocity"), NULL, "m s^{-1}", NULL},
    [STN_SLIP_RESULT_BREAKAWAY_TIME] = {"breakaway_time", N_("First breakaway"), NULL, "s", NULL},
    [STN_SLIP_RESULT_SLIPS] = {"slips", N_("Slips"), NULL, NULL, NULL},
    [STN_SLIP_RESULT_PERIOD] = {"period", N_("Between the last two slips"), NULL, "s", NULL},
    [STN_SLIP_RESULT_STUCK_TIME] = {"stuck_time", N_("Time stuck"), NULL, "s", NULL},
    [STN_SLIP_RESULT_FRICTION_WORK] = {"friction_work", N_("Work against friction"), NULL, "J", NULL},
    [STN_SLIP_RESULT_DISSIPATED] = {"dissipated", N_("Energy dissipated"), "Q", "J", NULL},
    [STN_SLIP_RESULT_EQUIVALENT_VISCOUS] = {"equivalent_viscous", N_("Equivalent viscous friction"), "b_{eq}",
                                            "N s m^{-1}", NULL},
    [STN_SLIP_RESULT_STEADY_SLOPE] = {"steady_slope", N_("Slope in steady sliding"), NULL, "N s m^{-1}", NULL},
    [STN_SLIP_RESULT_MOTION] = {"motion", N_("Lasting motion"), NULL, NULL, motions},
    [STN_SLIP_RESULT_CYCLE_PERIOD] = {"cycle_period", N_("Stick–slip period"), NULL, "s", NULL},
    [STN_SLIP_RESULT_DRIVE_CYCLES] = {"drive_cycles", N_("Drive cycles in a repeat"), NULL, NULL, NULL},
    [STN_SLIP_RESULT_CHAOS] = {"chaos", N_("Chaos"), NULL, NULL, no_or_yes},
    [STN_SLIP_RESULT_CYCLE_POSITION] = {"cycle_position", N_("Position once a cycle"), NULL, "m", NULL,
                                        .scattered = true},
};

static const StnQuantity series[STN_SLIP_SERIES_COUNT] = {
    STN_BLOCK_SERIES_WITH("-F"),
    [STN_SLIP_W] = {"w", N_("Sliding velocity"), "w", "m s^{-1}", NULL},
    [STN_SLIP_Z] = {"z", N_("Bristle deflection"), "z", "m", NULL},
    [STN_SLIP_APPLIED] = {"applied", N_("Applied force"), "P", "N", NULL},
    [STN_SLIP_RESISTANCE] = {"resistance", N_("Friction against sliding"), "F", "N", NULL},
    [STN_SLIP_DRIVE_FORCE] = {"drive", N_("Drive"), "D", "N", NULL},
};

static const StnWord events[STN_BLOCK_EVENT_COUNT + 1] = {STN_BLOCK_EVENTS};

/* clang-format off */
#define LAW(name) {STN_SLIP_LAW, STN_LAW_##name}
#define NO_BELT {STN_SLIP_BELT_SPEED, 0}
#define LOAD_OF_7_N NO_BELT, {STN_SLIP_FORCE, 7}, {STN_SLIP_DURATION, 5}
#define FREE_BLOCK NO_BELT, LAW(COULOMB), {STN_SLIP_RATIO, 1}, {STN_SLIP_STIFFNESS, 0}, {STN_SLIP_VISCOUS, 0}, \
    {STN_SLIP_DURATION, 1}

#define SHAKEN(frequency, duration) {STN_SLIP_DRIVE, 3}, {STN_SLIP_DRIVE_FREQUENCY, frequency}, \
    {STN_SLIP_DURATION, duration}
#define UNIT_BLOCK {STN_SLIP_STIFFNESS, 1}, {STN_SLIP_VISCOUS, 0}, {STN_SLIP_STRIBECK_SHAPE, STN_SHAPE_RATIONAL}

static const StnPreset presets[] = {
    {"belt", N_("Belt"), N_("The belt carries the block along until the spring tears it loose, every 1.741 s"),
     NULL, 0},
    {"bristles", N_("Bristles"), N_("Stick–slip again, but the contact creeps before each slip"),
     STN_SETTINGS(LAW(LUGRE))},
    {"steady", N_("Steady or not: steady"), N_("On a fast belt, a small swing dies away"),
     STN_SETTINGS({STN_SLIP_BELT_SPEED, 0.8}, {STN_SLIP_X0, 0.08})},
    {"not-steady", N_("Steady or not: stick–slip"), N_("On the same belt, a larger swing ends in stick–slip"),
     STN_SETTINGS({STN_SLIP_BELT_SPEED, 0.8})},
    {"held", N_("Held"), N_("A push of 7 N is below the static limit of 8 N, so nothing moves"),
     STN_SETTINGS(LOAD_OF_7_N)},
    {"false-creep-euler", N_("False creep: Euler steps"),
     N_("The block should be held, but fixed steps let it drift 3.5 mm"),
     STN_SETTINGS(LOAD_OF_7_N, {STN_SLIP_METHOD, STN_METHOD_EULER})},
    {"false-creep-smooth", N_("False creep: smoothed sign"),
     N_("The block should be held, but smoothing lets it drift 6.4 mm"),
     STN_SETTINGS(LOAD_OF_7_N, {STN_SLIP_METHOD, STN_METHOD_SMOOTH})},
    {"no-static-peak", N_("No static peak"),
     N_("Without extra static friction, the same push gives one slide, to 75.8 mm"),
     STN_SETTINGS(LOAD_OF_7_N, LAW(COULOMB), {STN_SLIP_RATIO, 1})},
    {"viscous-decay", N_("Viscous decay"), N_("The energy falls at the rate $bv^2$, and the block never stops"),
     STN_SETTINGS(NO_BELT, LAW(VISCOUS), {STN_SLIP_X0, 0.1})},
    {"where-it-stops", N_("Where it stops: undamped"),
     N_("The block overshoots the balance of forces and stays at 0.16 m"),
     STN_SETTINGS(NO_BELT, LAW(COULOMB), {STN_SLIP_FORCE, 9}, {STN_SLIP_VISCOUS, 0})},
    {"where-it-stops-damped", N_("Where it stops: damped"), N_("Without an overshoot, the block creeps towards 0.08 m"),
     STN_SETTINGS(NO_BELT, LAW(COULOMB), {STN_SLIP_FORCE, 9}, {STN_SLIP_VISCOUS, 20}, {STN_SLIP_DURATION, 3})},
    {"pulled-spring", N_("Pulled spring"),
     N_("The block breaks away after 4 s, when the spring is stretched by $F_s/k_l$"),
     STN_SETTINGS(NO_BELT, LAW(COULOMB), {STN_SLIP_PULL_STIFFNESS, 100}, {STN_SLIP_PULL_SPEED, 0.02})},
    {"single-force", N_("Twice the force: 6 N"), N_("Only 1 N of the push is left to move the block, by 0.5 m"),
     STN_SETTINGS(FREE_BLOCK, {STN_SLIP_FORCE, 6})},
    {"twice-the-force", N_("Twice the force: 12 N"), N_("Twice the push moves the block seven times as far"),
     STN_SETTINGS(FREE_BLOCK, {STN_SLIP_FORCE, 12})},
    {"no-linear-fit", N_("No linear fit: fast"), N_("A viscous line is fitted to a short slide against dry friction"),
     STN_SETTINGS(NO_BELT, {STN_SLIP_STIFFNESS, 0}, {STN_SLIP_V0, 0.1})},
    {"no-linear-fit-slow", N_("No linear fit: slow"),
     N_("At a tenth of the speed, the line is over ten times as steep"),
     STN_SETTINGS(NO_BELT, {STN_SLIP_STIFFNESS, 0}, {STN_SLIP_V0, 0.01})},
    {"lugre-1995", N_("LuGre 1995"), N_("The experiment of Canudas de Wit and others: steps of 0.64 m"),
     STN_SETTINGS(NO_BELT, LAW(LUGRE), {STN_SLIP_STIFFNESS, 0}, {STN_SLIP_FC, 1}, {STN_SLIP_RATIO, 1.5},
                  {STN_SLIP_VISCOUS, 0.4}, {STN_SLIP_STRIBECK_VELOCITY, 0.001}, {STN_SLIP_STRIBECK_EXPONENT, 2},
                  {STN_SLIP_PULL_STIFFNESS, 2}, {STN_SLIP_PULL_SPEED, 0.1}, {STN_SLIP_DURATION, 30})},
    /* The first two start close to their cycles. */
    {"one-period", N_("Shaken belt: one period"), N_("The block slips once in each cycle of the drive"),
     STN_SETTINGS(SHAKEN(21, 4), {STN_SLIP_X0, 0.122}, {STN_SLIP_V0, -0.136})},
    {"doubled-period", N_("Shaken belt: doubled period"),
     N_("Under a slower drive, large and small slips take turns"),
     STN_SETTINGS(SHAKEN(18.3, 4), {STN_SLIP_X0, 0.121}, {STN_SLIP_V0, -0.278})},
    {"chaos", N_("Shaken belt: chaos"), N_("Slower still it never repeats, and a start a hair away ends elsewhere"),
     STN_SETTINGS(SHAKEN(9, 30))},
    {"leine", N_("Leine’s belt"), N_("A standard test for solvers: stick–slip with a period of 12.001 s"),
     STN_SETTINGS(UNIT_BLOCK, {STN_SLIP_FC, 1e-5}, {STN_SLIP_RATIO, 1e5}, {STN_SLIP_STRIBECK_VELOCITY, 1.0 / 3},
                  {STN_SLIP_BELT_SPEED, 0.2}, {STN_SLIP_DURATION, 50})},
    {"popp-stelter", N_("Popp and Stelter’s belt"), N_("The classic example of stick–slip under a drive"),
     STN_SETTINGS(UNIT_BLOCK, {STN_SLIP_FC, 1}, {STN_SLIP_RATIO, 4}, {STN_SLIP_STRIBECK_VELOCITY, 0.704},
                  {STN_SLIP_BELT_SPEED, 1}, {STN_SLIP_DRIVE, 0.5}, {STN_SLIP_DRIVE_FREQUENCY, 0.9},
                  {STN_SLIP_DURATION, 40})},
};
/* clang-format on */

static const char *conflict(const double *values) {
    const double friction = values[STN_SLIP_MU] * weight(values);
    if (!stn_law_has_bristles(stn_law_of(values)) || friction >= 1e-18 * values[STN_SLIP_BRISTLE_STIFFNESS])
        return NULL;
    return friction == 0.0 ? N_("A law with bristles needs a sliding friction above 0")
                           : N_("The sliding friction must bend the bristles by at least 1e-18 m; soften them");
}

static bool is_hidden(const StnLaw *law, StnSlipMethod method, int param) {
    if (param == STN_SLIP_STEP)
        return method != STN_METHOD_EULER;
    if (param == STN_SLIP_SMOOTHING)
        return method != STN_METHOD_SMOOTH;
    for (int other = 0; other < STN_LAW_COUNT; other++)
        if (stn_law_uses(stn_laws[other], param))
            return !stn_law_uses(law, param);
    return false;
}

static const char *idle_reason(const double *values, const StnLaw *law, StnSlipMethod method, int param) {
    const bool shapes_hump = stn_set_has(STN_HUMP_PARAMS, param);
    if (param == STN_SLIP_DRIVE_FREQUENCY && values[STN_SLIP_DRIVE] == 0.0)
        return N_("There is no drive");
    if (param == STN_SLIP_SMOOTHING && !law->sticks)
        return N_("This law has no jump to smooth");
    if (values[STN_SLIP_MU] == 0.0 &&
        (shapes_hump || param == STN_SLIP_RATIO || param == STN_SLIP_GRAVITY || param == STN_SLIP_SMOOTHING))
        return N_("There is no dry friction");
    if (shapes_hump && values[STN_SLIP_RATIO] == 1.0)
        return N_("Static and sliding friction are equal");
    if (param == STN_SLIP_RATIO && !stn_law_has_hump(law) && method != STN_METHOD_EVENTS)
        return N_("This method never sticks");
    return NULL;
}

static StnIdleness idleness(const double *values, int param) {
    const StnLaw *law = stn_law_of(values);
    const StnSlipMethod method = (StnSlipMethod)values[STN_SLIP_METHOD];
    if (is_hidden(law, method, param))
        return (StnIdleness){.hidden = true};
    return (StnIdleness){.reason = idle_reason(values, law, method, param)};
}

/* Pulling needs a spring to pull on. */
static void follow_edit(double *values, int param) {
    if (param == STN_SLIP_PULL_SPEED && values[param] != 0.0 && values[STN_SLIP_PULL_STIFFNESS] == 0.0)
        values[STN_SLIP_PULL_STIFFNESS] = 100.0; /* N/m, as in the pulled-spring preset */
}

static int marks(const double *values, int param, StnMark *found) {
    const double stiffness = values[STN_SLIP_STIFFNESS] + values[STN_SLIP_PULL_STIFFNESS];
    if (param != STN_SLIP_DRIVE_FREQUENCY || stiffness == 0.0)
        return 0;
    found[0] = (StnMark){sqrt(stiffness / values[STN_SLIP_MASS]), "ω"};
    return 1;
}

static size_t materials(const StnMaterials *pair, StnSetting *settings) {
    return stn_materials_as_settings(pair, STN_SLIP_MU, STN_SLIP_RATIO, settings);
}

const StnLab stn_stickslip_lab = {
    .name = "stickslip",
    .title = N_("Stick–slip"),
    .summary = N_("Friction laws compared, on a moving belt or pulled through a spring"),
    .groups = groups,
    .group_count = STN_COUNT(groups),
    .params = params,
    .param_count = STN_SLIP_PARAM_COUNT,
    .link = &fc_from_mu,
    .results = results,
    .result_count = STN_SLIP_RESULT_COUNT,
    .series = series,
    .series_count = STN_SLIP_SERIES_COUNT,
    .events = events,
    .presets = presets,
    .preset_count = STN_COUNT(presets),
    .solve = stn_stickslip_solve,
    .sample = stn_stickslip_sample,
    .sample_batch = stn_stickslip_sample_batch,
    .duration = &params[STN_SLIP_DURATION],
    .piece_size = sizeof(StnSlipRow),
    .live = &stn_slip_live_rules,
    .conflict = conflict,
    .idleness = idleness,
    .follow_edit = follow_edit,
    .marks = marks,
    .materials = materials,
};
