/* The stack's table. */
#include "core/labs/stack/solve.h"

enum { MAIN, PULL, BLOCKS, TIME };

static const char *const groups[] = {
    [MAIN] = N_("Friction and force"),
    [PULL] = N_("Pull and throw"),
    [BLOCKS] = N_("The blocks"),
    [TIME] = N_("Time"),
};

static const StnWord pulled[] = {
    [STN_STACK_PULLS_LOWER] = {"lower", N_("Lower block")},
    [STN_STACK_PULLS_UPPER] = {"upper", N_("Upper block")},
    {NULL, NULL},
};

/* clang-format off */
static const StnParam params[STN_STACK_PARAM_COUNT] = {
    STN_COURSE_COEFFICIENTS(MAIN, BLOCKS),
    [STN_STACK_FLOOR_MU] = {
        .name = "floor_mu", .label = N_("Coefficient of the floor"), .symbol = "μ_f", .group = MAIN,
        .help = N_("The kinetic one. The floor has the same ratio of static to kinetic as the blocks"),
        .initial = 0.1, .min = 0, .max = 1e6, .slider = {.min = 0, .max = 1, .step = 0.01}},
    [STN_STACK_FORCE] = {
        .name = "force", .label = N_("Applied force"), .symbol = "F_0", .unit = "N", .group = MAIN,
        .help = N_("The push or pull at the start"),
        .initial = 0, .min = -1e9, .max = 1e9, .slider = {.min = 0, .max = 30, .step = 0.1}},
    [STN_STACK_FORCE_RATE] = STN_COURSE_FORCE_RATE(PULL),
    [STN_STACK_PULLED] = {
        .name = "pulled", .label = N_("The force acts on"), .kind = STN_CHOICE, .choices = pulled, .group = PULL,
        .help = N_("Only friction can move the other block"), .initial = STN_STACK_PULLS_LOWER},
    [STN_STACK_UPPER_MASS] = {
        .name = "upper_mass", .label = N_("Upper mass"), .symbol = "m_1", .unit = "kg", .group = BLOCKS,
        .help = N_("Its weight presses on both contacts"),
        .initial = 1, .min = 1e-9, .max = 1e9, .slider = {.min = 0.02, .max = 20, .logarithmic = true}},
    [STN_STACK_LOWER_MASS] = {
        .name = "lower_mass", .label = N_("Lower mass"), .symbol = "m_2", .unit = "kg", .group = BLOCKS,
        .help = N_("A very light lower block is a tablecloth"),
        .initial = 2, .min = 1e-9, .max = 1e9, .slider = {.min = 0.02, .max = 20, .logarithmic = true}},
    [STN_STACK_LENGTH] = {
        .name = "length", .label = N_("Length of the lower"), .symbol = "L", .unit = "m", .group = BLOCKS,
        .help = N_("The upper block falls off when its centre passes an end"),
        .initial = 2, .min = 1e-9, .max = 1e9, .slider = {.min = 0.2, .max = 10, .step = 0.1}},
    [STN_STACK_OFFSET] = {
        .name = "offset", .label = N_("Place of the upper"), .symbol = "s_0", .unit = "m", .group = BLOCKS,
        .help = N_("Where its centre starts, measured from the middle of the lower block"),
        .initial = 0, .min = -1e9, .max = 1e9, .slider = {.min = -1, .max = 1, .step = 0.01}},
    [STN_STACK_UPPER_V0] = {
        .name = "upper_v0", .label = N_("Velocity of the upper"), .symbol = "u_1", .unit = "m s^{-1}", .group = PULL,
        .help = N_("How fast the upper block moves at the start"),
        .initial = 0, .min = -1e9, .max = 1e9, .slider = {.min = -6, .max = 6, .step = 0.1}},
    [STN_STACK_LOWER_V0] = {
        .name = "lower_v0", .label = N_("Velocity of the lower"), .symbol = "u_2", .unit = "m s^{-1}", .group = PULL,
        .help = N_("How fast the lower block moves at the start"),
        .initial = 0, .min = -1e9, .max = 1e9, .slider = {.min = -6, .max = 6, .step = 0.1}},
    [STN_STACK_GRAVITY] = STN_COURSE_GRAVITY(BLOCKS),
    [STN_STACK_DURATION] = STN_COURSE_DURATION(TIME, 3),
};

static const StnPreset presets[] = {
    {"rising", N_("A rising pull"), N_("At rest, then together, then apart"), STN_SETTINGS({STN_STACK_FORCE_RATE, 7})},
    {"top-pulled", N_("Pulled at the top"), N_("Friction drives the lower block forwards"),
     STN_SETTINGS({STN_STACK_PULLED, STN_STACK_PULLS_UPPER}, {STN_STACK_FLOOR_MU, 0.03}, {STN_STACK_FORCE_RATE, 2})},
    {"thrown-on", N_("Thrown on"), N_("Momentum is kept, and kinetic energy is not"),
     STN_SETTINGS({STN_STACK_UPPER_V0, 2.5}, {STN_STACK_FLOOR_MU, 0}, {STN_STACK_DURATION, 1})},
    {"tablecloth", N_("Tablecloth"), N_("The faster the pull, the less the dish moves"),
     STN_SETTINGS({STN_STACK_LOWER_MASS, 0.05}, {STN_STACK_FORCE, 12}, {STN_STACK_LENGTH, 0.6}, {STN_COURSE_MU, 0.2},
                  {STN_STACK_FLOOR_MU, 0.2}, {STN_STACK_DURATION, 0.3})},
    {"cloth-by-hand", N_("Tablecloth by hand"), N_("Go live, and pull the cloth slowly or fast"),
     STN_SETTINGS({STN_STACK_LOWER_MASS, 0.05}, {STN_STACK_LENGTH, 0.6}, {STN_COURSE_MU, 0.2}, {STN_STACK_FLOOR_MU, 0.2},
                  {STN_STACK_DURATION, 6})},
    {"braking-lorry", N_("Braking lorry"), N_("The load slides forwards"),
     STN_SETTINGS({STN_STACK_UPPER_V0, 5}, {STN_STACK_LOWER_V0, 5}, {STN_STACK_FLOOR_MU, 0.6}, {STN_STACK_LENGTH, 8})},
};
/* clang-format on */

static const StnWord verdicts[] = {
    [STN_STACK_AT_REST] = {"at_rest", N_("Both stay put")},
    [STN_STACK_TOGETHER] = {"together", N_("They move together")},
    [STN_STACK_APART] = {"apart", N_("The upper block slips")},

    {NULL, NULL},
};

/* clang-format off */
static const StnQuantity results[STN_STACK_RESULT_COUNT] = {
    [STN_STACK_RESULT_VERDICT] = {"verdict", N_("What the blocks do"), NULL, NULL, verdicts},
    [STN_STACK_RESULT_UPPER_X_END] = {"upper_x_end", N_("Final position of the upper"), "x_1", "m", NULL},
    [STN_STACK_RESULT_LOWER_X_END] = {"lower_x_end", N_("Final position of the lower"), "x_2", "m", NULL},
    [STN_STACK_RESULT_UPPER_V_END] = {"upper_v_end", N_("Final velocity of the upper"), "v_1", "m s^{-1}", NULL},
    [STN_STACK_RESULT_LOWER_V_END] = {"lower_v_end", N_("Final velocity of the lower"), "v_2", "m s^{-1}", NULL},
    [STN_STACK_RESULT_UPPER_ACCELERATION_END] =
        {"upper_acceleration_end", N_("Final acceleration of the upper"), "a_1", "m s^{-2}", NULL},
    [STN_STACK_RESULT_LOWER_ACCELERATION_END] =
        {"lower_acceleration_end", N_("Final acceleration of the lower"), "a_2", "m s^{-2}", NULL},
    [STN_STACK_RESULT_UPPER_FRICTION_END] = {"upper_friction_end", N_("Final friction on the upper"), "f_1", "N", NULL},
    [STN_STACK_RESULT_FLOOR_FRICTION_END] = {"floor_friction_end", N_("Final friction of the floor"), "f_2", "N", NULL},
    [STN_STACK_RESULT_UPPER_SLIP_TIME] = {"upper_slip_time", N_("Time of the upper’s first slip"), NULL, "s", NULL},
    [STN_STACK_RESULT_LOWER_SLIP_TIME] = {"lower_slip_time", N_("Time of the lower’s first slip"), NULL, "s", NULL},
    [STN_STACK_RESULT_TOGETHER_TIME] = {"together_time", N_("Time at which they stick again"), NULL, "s", NULL},
    [STN_STACK_RESULT_FALL_TIME] = {"fall_time", N_("Time of the fall"), NULL, "s", NULL},
    [STN_STACK_RESULT_DISSIPATED] = {"dissipated", N_("Energy turned into heat"), "Q", "J", NULL, .never_negative = true},
};
/* clang-format on */

static const StnQuantity series[STN_STACK_SERIES_COUNT] = {
    [STN_STACK_X] = {"upper_x", N_("Position of the upper"), "x_1", "m", NULL},
    {"lower_x", N_("Position of the lower"), "x_2", "m", NULL},
    [STN_STACK_V] = {"upper_v", N_("Velocity of the upper"), "v_1", "m s^{-1}", NULL},
    {"lower_v", N_("Velocity of the lower"), "v_2", "m s^{-1}", NULL},
    [STN_STACK_A] = {"upper_a", N_("Acceleration of the upper"), "a_1", "m s^{-2}", NULL},
    {"lower_a", N_("Acceleration of the lower"), "a_2", "m s^{-2}", NULL},
    [STN_STACK_FRICTION] = {"upper_friction", N_("Friction on the upper"), "f_1", "N", NULL},
    {"floor_friction", N_("Friction of the floor"), "f_2", "N", NULL},
    [STN_STACK_LIMIT] = {"upper_limit", N_("Static limit under the upper"), "f_{1,max}", "N", NULL},
    {"floor_limit", N_("Static limit of the floor"), "f_{2,max}", "N", NULL},
    [STN_STACK_APPLIED] = {"force", N_("Applied force"), "F", "N", NULL},
    [STN_STACK_KINETIC] = {"kinetic", N_("Kinetic energy"), "K", "J", NULL},
    [STN_STACK_HEAT] = {"heat", N_("Heat"), "Q", "J", NULL},
    [STN_STACK_WORK] = {"work", N_("Work put in"), "W", "J", NULL},
};

static const StnWord events[] = {
    [STN_STACK_SLIPS] = {"upper_breakaway", N_("The upper block slips")},
    {"lower_breakaway", N_("The lower block slips")},
    [STN_STACK_STICKS] = {"upper_stop", N_("The upper block sticks")},
    {"lower_stop", N_("The lower block sticks")},
    [STN_STACK_TURNS] = {"upper_reversal", N_("The upper block slips the other way")},
    {"lower_reversal", N_("The lower block slips the other way")},
    [STN_STACK_FALLS] = {"fall", N_("The upper block falls off")},
    {NULL, NULL},
};

static StnIdleness idleness(const double *values, int param) {
    if (param == STN_STACK_PULLED && !stn_stack_has_force(values))
        return (StnIdleness){.reason = N_("Needs an applied force")};
    if (param == STN_COURSE_RATIO && values[STN_COURSE_MU] == 0.0 && values[STN_STACK_FLOOR_MU] == 0.0)
        return (StnIdleness){.reason = N_("Needs some friction")};
    return (StnIdleness){0};
}

/* The forces at which blocks at rest begin to move, and to part. */
static int force_marks(const double *values, StnMark *marks) {
    const double floor = stn_stack_sliding_friction(values, false, STN_LOWER), ratio = values[STN_COURSE_RATIO];
    const double grip = ratio * stn_stack_sliding_friction(values, false, STN_UPPER);
    const double upper = values[STN_STACK_UPPER_MASS], lower = values[STN_STACK_LOWER_MASS];
    const bool at_top = stn_stack_pulled(values) == STN_UPPER;
    const double parting =
        at_top ? (grip * (upper + lower) - floor * upper) / lower : floor + grip * (upper + lower) / upper;
    marks[0] = (StnMark){at_top ? fmin(grip, ratio * floor) : ratio * floor, NULL};
    marks[1] = (StnMark){parting, NULL};
    return parting > marks[0].value && !(at_top && grip <= ratio * floor * (1.0 + STN_TIE)) ? 2 : 1;
}

static int marks(const double *values, int param, StnMark *marks) {
    if (param == STN_STACK_FORCE)
        return force_marks(values, marks);
    marks[0] = (StnMark){-values[STN_STACK_LENGTH] / 2.0, NULL};
    marks[1] = (StnMark){values[STN_STACK_LENGTH] / 2.0, NULL};
    return param == STN_STACK_OFFSET ? 2 : 0;
}

const StnLab stn_stack_lab = {
    .name = "stack",
    .title = N_("Stacked blocks"),
    .summary = N_("One block on another: together, apart, and the tablecloth trick"),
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
    .solve = stn_stack_solve,
    .sample = stn_stack_sample,
    .piece_size = sizeof(StnStackPiece),
    .duration = &params[STN_STACK_DURATION],
    .live = &stn_stack_live_rules,
    .idleness = idleness,
    .marks = marks,
    .materials = stn_course_materials,
};
