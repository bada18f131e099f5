/* The oscillator's table. */
#include "core/labs/oscillator/controls.h"
#include "core/labs/oscillator/oscillator.h"
#include "core/labs/oscillator/solve.h"
#include "core/materials.h"

enum { FRICTION, BLOCK, DRIVE, TIME };

static const char *const groups[] = {
    [FRICTION] = N_("Friction"),
    [BLOCK] = N_("Block and spring"),
    [DRIVE] = N_("Drive and load"),
    [TIME] = N_("Time"),
};

/* clang-format off */
static const StnParam params[STN_OSC_PARAM_COUNT] = {
    [STN_OSC_BETA] = {
        .name = "beta", .label = N_("Friction over spring force"), .symbol = "β", .group = FRICTION,
        .help = N_("Sliding friction as a share of the spring's force at the start"),
        .initial = 0.08, .min = 0.0, .max = 1e6, .slider = {.min = 0.0, .max = 1.2, .step = 0.01}},
    [STN_OSC_MU] = {
        .name = "mu", .label = N_("Kinetic coefficient"), .symbol = "μ", .group = FRICTION,
        .help = N_("Sliding friction divided by the normal load"),
        .initial = 0.64 / 4.905, .min = 0.0, .max = 1e6, .slider = {.min = 0.0, .max = 2.0, .step = 0.01}},
    [STN_OSC_RATIO] = {
        .name = "ratio", .label = N_("Static over kinetic"), .symbol = "F_s/F_c", .group = FRICTION,
        .help = N_("How much more friction can hold at rest than while sliding"),
        .initial = 1.0, .min = 1.0, .max = 1e6, .slider = {.min = 1.0, .max = 5.0, .step = 0.05}},
    [STN_OSC_PHASE] = {
        .name = "phase", .label = N_("Load phase"), .symbol = "φ", .unit = "°", .group = FRICTION,
        .help = N_("When in its cycle the normal load is heaviest"),
        .initial = 0.0, .min = -1e6, .max = 1e6, .slider = {.min = 0.0, .max = 360.0, .step = 5.0}},
    [STN_OSC_MASS] = {
        .name = "mass", .label = N_("Mass"), .symbol = "m", .unit = "kg", .group = BLOCK,
        .help = N_("A heavier block swings more slowly and rubs harder"),
        .initial = 0.5, .min = 1e-9, .max = 1e9, .slider = {.min = 0.05, .max = 5.0, .logarithmic = true}},
    [STN_OSC_STIFFNESS] = {
        .name = "stiffness", .label = N_("Spring stiffness"), .symbol = "k", .unit = "N m^{-1}", .group = BLOCK,
        .help = N_("The spring's force for each metre of stretch"),
        .initial = 20.0, .min = 0.0, .max = 1e9, .slider = {.min = 0.0, .max = 100.0, .step = 0.5}},
    [STN_OSC_VISCOUS] = {
        .name = "viscous", .label = N_("Viscous damping"), .symbol = "b", .unit = "N s m^{-1}", .group = BLOCK,
        .help = N_("A drag in proportion to the velocity"),
        .initial = 0.0, .min = 0.0, .max = 1e9, .slider = {.min = 0.0, .max = 10.0, .step = 0.05}},
    [STN_OSC_X0] = {
        .name = "x0", .label = N_("Starting position"), .symbol = "x_0", .unit = "m", .group = BLOCK,
        .help = N_("Where the block starts, measured from the relaxed spring"),
        .initial = 0.4, .min = -1e9, .max = 1e9, .slider = {.min = -1.0, .max = 1.0, .step = 0.01}},
    [STN_OSC_V0] = {
        .name = "v0", .label = N_("Starting velocity"), .symbol = "v_0", .unit = "m s^{-1}", .group = BLOCK,
        .help = N_("How fast the block is thrown at the start"),
        .initial = 0.0, .min = -1e9, .max = 1e9, .slider = {.min = -5.0, .max = 5.0, .step = 0.1}},
    [STN_OSC_FORCE] = {
        .name = "force", .label = N_("Constant force"), .symbol = "F_0", .unit = "N", .group = DRIVE,
        .help = N_("A steady pull along the track"),
        .initial = 0.0, .min = -1e9, .max = 1e9, .slider = {.min = -10.0, .max = 10.0, .step = 0.1}},
    [STN_OSC_DRIVE] = {
        .name = "drive", .label = N_("Drive amplitude"), .symbol = "F_d", .unit = "N", .group = DRIVE,
        .help = N_("The peak of a sinusoidal force along the track"),
        .initial = 0.0, .min = -1e9, .max = 1e9, .slider = {.min = 0.0, .max = 5.0, .step = 0.05}},
    [STN_OSC_DRIVE_FREQUENCY] = {
        .name = "drive_frequency", .label = N_("Drive frequency"), .symbol = "Ω", .unit = "rad s^{-1}", .group = DRIVE,
        .help = N_("The angular frequency of the drive and of the changing load"),
        .initial = 5.0, .min = 1e-9, .max = 1e7, .slider = {.min = 0.1, .max = 20.0, .step = 0.1}},
    [STN_OSC_FLUCTUATION] = {
        .name = "fluctuation", .label = N_("Load fluctuation"), .symbol = "ε", .group = DRIVE,
        .help = N_("How far the normal load swings, as a share of the weight"),
        .initial = 0.0, .min = 0.0, .max = 1.0, .slider = {.min = 0.0, .max = 1.0, .step = 0.05}},
    [STN_OSC_GRAVITY] = {
        .name = "gravity", .label = N_("Gravity"), .symbol = "g", .unit = "m s^{-2}", .group = DRIVE,
        .help = N_("Presses the block onto the track"),
        .initial = STN_GRAVITY, .min = 1e-9, .max = 1e9, .slider = {.min = 0.5, .max = 25.0, .step = 0.1}},
    [STN_OSC_DURATION] = {
        .name = "duration", .label = N_("Duration"), .symbol = "t_{end}", .unit = "s", .group = TIME,
        .help = N_("How long the motion is followed"),
        .initial = 5.0, .min = 1e-9, .max = 1e7, .slider = {.min = 0.5, .max = 500.0, .logarithmic = true}},
};
/* clang-format on */

static const StnLink beta_link = {
    .derived = STN_OSC_BETA,
    .stored = STN_OSC_MU,
    .factor = stn_osc_beta_per_mu,
    .undefined = N_("beta has no meaning while stiffness or x0 is 0; set mu instead"),
};

static const StnWord regimes[] = {
    [STN_OSC_UNDAMPED] = {"undamped", N_("Undamped")},
    [STN_OSC_UNDERDAMPED] = {"underdamped", N_("Underdamped")},
    [STN_OSC_CRITICAL] = {"critical", N_("Critically damped")},
    [STN_OSC_OVERDAMPED] = {"overdamped", N_("Overdamped")},
    {NULL, NULL},
};

static const StnQuantity results[STN_OSC_RESULT_COUNT] = {
    [STN_OSC_RESULT_BETA] = {"beta", N_("Friction over spring force"), "β", NULL, NULL},
    [STN_OSC_RESULT_MU] = {"mu", N_("Kinetic coefficient"), "μ", NULL, NULL},
    [STN_OSC_RESULT_OMEGA] = {"omega", N_("Natural frequency"), "ω", "rad s^{-1}", NULL},
    [STN_OSC_RESULT_REGIME] = {"regime", N_("Regime"), NULL, NULL, regimes},
    [STN_OSC_RESULT_HALF_CYCLES] = {"half_cycles", N_("Half-cycles"), NULL, NULL, NULL},
    [STN_OSC_RESULT_REST_TIME] = {"rest_time", N_("Time of the final stop"), NULL, "s", NULL},
    [STN_OSC_RESULT_REST_POSITION] = {"rest_position", N_("Place of the final stop"), NULL, "m", NULL},
    [STN_OSC_RESULT_X_END] = {"x_end", N_("Position at the end"), NULL, "m", NULL},
    [STN_OSC_RESULT_V_END] = {"v_end", N_("Velocity at the end"), NULL, "m s^{-1}", NULL},
    [STN_OSC_RESULT_DISSIPATED] = {"dissipated", N_("Energy turned into heat"), "Q", "J", NULL, .never_negative = true},
    [STN_OSC_RESULT_STUCK_TIME] = {"stuck_time", N_("Time spent stuck"), NULL, "s", NULL},
    [STN_OSC_RESULT_AMPLITUDE] = {"amplitude", N_("Amplitude in the last cycle"), NULL, "m", NULL},
};

static const StnQuantity series[STN_OSC_SERIES_COUNT] = {
    STN_BLOCK_SERIES,
    [STN_OSC_NORMAL] = {"normal", N_("Normal load"), "N", "N", NULL, .never_negative = true},
    [STN_OSC_LOAD] = {"load", N_("Constant force and drive"), "F_{ext}", "N", NULL},
};

static const StnWord events[] = {STN_BLOCK_EVENTS, {NULL, NULL}};

enum { OPENING_PRESET = 1 };

static const StnPreset presets[] = {
    {"frictionless", N_("Frictionless"), N_("Seven equal oscillations"),
     STN_SETTINGS({STN_OSC_BETA, 0.0}, {STN_OSC_DURATION, 7.0})},
    [OPENING_PRESET] = {"six-swings", N_("Six swings"),
                        N_("Each swing is shorter by the same amount, until the block sticks"), NULL, 0},
    {"one-swing", N_("One swing"), N_("The block stops before it reaches the centre"),
     STN_SETTINGS({STN_OSC_BETA, 0.65})},
    {"never-moves", N_("Never moves"), N_("The spring is too weak to overcome friction"),
     STN_SETTINGS({STN_OSC_BETA, 1.1})},
    {"farthest-stop", N_("Farthest stop"), N_("One swing ends as far past the centre as friction can hold"),
     STN_SETTINGS({STN_OSC_BETA, 1.0 / 3.0})},
    {"dead-centre", N_("Dead centre"), N_("One swing ends exactly where the spring is relaxed"),
     STN_SETTINGS({STN_OSC_BETA, 0.5})},
    {"no-static-grip", N_("No static grip"), N_("Two swings, when static and kinetic friction are equal"),
     STN_SETTINGS({STN_OSC_BETA, 0.3}, {STN_OSC_RATIO, 1.0})},
    {"static-grip", N_("Static grip"), N_("Stronger static friction turns two swings into one"),
     STN_SETTINGS({STN_OSC_BETA, 0.3}, {STN_OSC_RATIO, 1.5})},
    {"light-when-fast", N_("Light when fast"), N_("The load eases in mid-swing, and the block makes eight half-cycles"),
     STN_SETTINGS({STN_OSC_FLUCTUATION, 0.7}, {STN_OSC_DRIVE_FREQUENCY, 12.649}, {STN_OSC_PHASE, 90.0})},
    {"heavy-when-fast", N_("Heavy when fast"),
     N_("The load peaks in mid-swing, and the block makes only five half-cycles"),
     STN_SETTINGS({STN_OSC_FLUCTUATION, 0.7}, {STN_OSC_DRIVE_FREQUENCY, 12.649}, {STN_OSC_PHASE, 270.0})},
    {"viscous-only", N_("Viscous only"), N_("An exponential envelope, and no stop"),
     STN_SETTINGS({STN_OSC_MU, 0.0}, {STN_OSC_VISCOUS, 0.5})},
    {"stop-and-go", N_("Stop and go"), N_("Under a slow drive the block sticks in every cycle"),
     STN_SETTINGS({STN_OSC_X0, 0.0}, {STN_OSC_MU, 0.2}, {STN_OSC_RATIO, 1.2}, {STN_OSC_DRIVE, 1.6},
                  {STN_OSC_DRIVE_FREQUENCY, 1.5}, {STN_OSC_DURATION, 12.0})},
    {"resonance-wins", N_("Resonance wins"),
     N_("Dry friction cannot keep a strong resonant drive from growing the swings"),
     STN_SETTINGS({STN_OSC_STIFFNESS, 12.5}, {STN_OSC_X0, 0.0}, {STN_OSC_MU, 0.2}, {STN_OSC_DRIVE, 1.5},
                  {STN_OSC_DURATION, 10.0})},
    {"friction-wins", N_("Friction wins"), N_("Under a slightly weaker drive the swings stay small"),
     STN_SETTINGS({STN_OSC_STIFFNESS, 12.5}, {STN_OSC_X0, 0.0}, {STN_OSC_MU, 0.2}, {STN_OSC_DRIVE, 1.1},
                  {STN_OSC_DURATION, 10.0})},
};

static size_t materials(const StnMaterials *pair, StnSetting *settings) {
    return stn_materials_as_settings(pair, STN_OSC_MU, STN_OSC_RATIO, settings);
}

const StnLab stn_oscillator_lab = {
    .name = "oscillator",
    .title = N_("Oscillator"),
    .summary = N_("A block on a spring, slowed and stopped by dry friction"),
    .groups = groups,
    .group_count = STN_COUNT(groups),
    .params = params,
    .param_count = STN_COUNT(params),
    .link = &beta_link,
    .results = results,
    .result_count = STN_COUNT(results),
    .series = series,
    .series_count = STN_COUNT(series),
    .events = events,
    .presets = presets,
    .preset_count = STN_COUNT(presets),
    .opening_preset = OPENING_PRESET,
    .solve = stn_osc_solve,
    .sample = stn_osc_sample,
    .sample_batch = stn_osc_sample_batch,
    .duration = &params[STN_OSC_DURATION],
    .piece_size = sizeof(StnOscPiece),
    .live = &stn_osc_live_rules,
    .idleness = stn_osc_idleness,
    .follow_edit = stn_osc_follow_edit,
    .materials = materials,
    .marks = stn_osc_marks,
};
