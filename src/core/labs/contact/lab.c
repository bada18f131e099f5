/* The lab's table. */
#include <math.h>

#include "core/labs/contact/solution.h"
#include "core/materials.h"

#define FOLLOWED_FLUCTUATION 0.3 /* enough for the phase to open and close the loop visibly */

enum { GROUP_MAIN, GROUP_LOADING, GROUP_BODIES, GROUP_READINGS };

static const char *const groups[] = {
    [GROUP_MAIN] = N_("Friction and loads"),
    [GROUP_LOADING] = N_("Test rig"),
    [GROUP_BODIES] = N_("Sphere and surface"),
    [GROUP_READINGS] = N_("Probe and adhesion"),
};

static const StnWord controls[] = {
    [STN_CONTACT_BY_FORCE] = {"force", N_("Force")},
    [STN_CONTACT_BY_DISPLACEMENT] = {"displacement", N_("Displacement")},
    {NULL, NULL},
};

static const StnWord waves[] = {
    [STN_CONTACT_TRIANGLE] = {"triangle", N_("Triangle")},
    [STN_CONTACT_SINE] = {"sine", N_("Sine")},
    {NULL, NULL},
};

static const StnWord answers[] = {{"no", N_("No")}, {"yes", N_("Yes")}, {NULL, NULL}};

/* clang-format off */
static const StnParam params[] = {
    [STN_CONTACT_PHASE] = {
        "phase", N_("Load phase"), "φ", "°", N_("How far the normal load leads the tangential one"),
        .group = GROUP_MAIN, .initial = 90, .min = -1e8, .max = 1e8, .slider = {0, 360, 5}},
    [STN_CONTACT_MU] = {
        "mu", N_("Friction coefficient"), "μ", NULL, N_("The most shear that a point can carry, over its pressure"),
        .group = GROUP_MAIN, .initial = 0.2, .min = 1e-7, .max = 1e6, .slider = {0.05, 1, 0.01}},
    [STN_CONTACT_FLUCTUATION] = {
        "fluctuation", N_("Load fluctuation"), "ε", NULL, N_("The swing of the normal load, as a part of the preload"),
        .group = GROUP_MAIN, .initial = 0.2, .min = 0, .max = 0.95, .slider = {0, 0.95, 0.05}},
    [STN_CONTACT_FORCE_AMPLITUDE] = {
        "force_amplitude", N_("Force amplitude"), "Q_0", "N", N_("The peak of the tangential force"),
        .group = GROUP_MAIN, .initial = 120e-6, .min = 0, .max = 1e9, .slider = {0, 250e-6, 5e-6}, .prefixed = true},
    [STN_CONTACT_DISPLACEMENT_AMPLITUDE] = {
        "displacement_amplitude", N_("Displacement amplitude"), "x_0", "m",
        N_("The peak of the motion imposed on the rig"),
        .group = GROUP_MAIN, .initial = 15e-9, .min = 0, .max = 1, .slider = {0, 100e-9, 1e-9}, .prefixed = true},
    [STN_CONTACT_CONTROL] = {
        "control", N_("Tangential control"), NULL, NULL, N_("Whether the rig imposes a force or a motion"),
        STN_CHOICE, GROUP_LOADING, .initial = STN_CONTACT_BY_FORCE, .choices = controls},
    [STN_CONTACT_WAVE] = {
        "wave", N_("Wave shape"), NULL, NULL, N_("The shape in time of both loads"),
        STN_CHOICE, GROUP_LOADING, .initial = STN_CONTACT_TRIANGLE, .choices = waves},
    [STN_CONTACT_PRELOAD] = {
        "preload", N_("Normal preload"), "P_0", "N", N_("The mean force that presses the sphere on"),
        .group = GROUP_LOADING, .initial = 1e-3, .min = 1e-9, .max = 1e9, .slider = {1e-4, 1e-2, .logarithmic = true},
        .prefixed = true},
    [STN_CONTACT_RIG_COMPLIANCE] = {
        "rig_compliance", N_("Rig compliance"), "C", "m N^{-1}", N_("The give of a spring in series with the contact"),
        .group = GROUP_LOADING, .initial = 0, .min = 0, .max = 1e3, .slider = {0, 1e-3, 1e-5}, .prefixed = true},
    [STN_CONTACT_PERIOD] = {
        "period", N_("Load period"), "T", "s", N_("The time of one cycle; the loop does not depend on it"),
        .group = GROUP_LOADING, .initial = 20, .min = 1e-6, .max = 1e8, .slider = {1, 100, .logarithmic = true}},
    [STN_CONTACT_CYCLES] = {
        "cycles", N_("Number of cycles"), "n", NULL, N_("The first cycle differs; the second repeats for ever"),
        STN_WHOLE, GROUP_LOADING, .initial = 8, .min = 1, .max = 1e7, .slider = {1, 20, 1}},
    [STN_CONTACT_RADIUS] = {
        "radius", N_("Sphere radius"), "R", "m", N_("The radius of the rigid sphere or tip"),
        .group = GROUP_BODIES, .initial = 50e-6, .min = 1e-11, .max = 1e3, .slider = {1e-6, 1e-2, .logarithmic = true},
        .prefixed = true},
    [STN_CONTACT_MODULUS] = {
        "modulus", N_("Young’s modulus"), "E", "Pa", N_("Of the surface; halve it for two bodies of one material"),
        .group = GROUP_BODIES, .initial = 2.4e9, .min = 1e2, .max = 1e16, .slider = {1e6, 1e12, .logarithmic = true},
        .prefixed = true},
    [STN_CONTACT_POISSON] = {
        "poisson", N_("Poisson’s ratio"), "ν", NULL, N_("Of the surface; at 0.5 it keeps its volume"),
        .group = GROUP_BODIES, .initial = 0.34, .min = 0, .max = 0.5, .slider = {0, 0.5, 0.01}},
    [STN_CONTACT_PROBE] = {
        "probe", N_("Probe radius"), "r/a", NULL, N_("Where the final traction is read, in contact radii"),
        .group = GROUP_READINGS, .initial = 0.8, .min = 0, .max = 1e6, .slider = {0, 1.25, 0.05}},
    [STN_CONTACT_SURFACE_ENERGY] = {
        "surface_energy", N_("Surface energy"), "Δγ", "J m^{-2}", N_("Used only to predict the JKR pull-off force"),
        .group = GROUP_READINGS, .initial = 0.04, .min = 0, .max = 1e5, .slider = {1e-3, 10, .logarithmic = true},
        .prefixed = true},
    [STN_CONTACT_PULL_OFF] = {
        "pull_off", N_("Measured pull-off"), "P_c", "N", N_("Used only to infer the JKR surface energy"),
        .group = GROUP_READINGS, .initial = 1e-6, .min = 0, .max = 1e6, .slider = {1e-8, 1e-3, .logarithmic = true},
        .prefixed = true},
};
/* clang-format on */

static const StnQuantity results[] = {
    [STN_CONTACT_RESULT_CONTACT_RADIUS] = {"contact_radius", N_("Contact radius under the preload"), "a", "m", NULL},
    [STN_CONTACT_RESULT_DEPTH] = {"depth", N_("Depth under the preload"), "d", "m", NULL},
    [STN_CONTACT_RESULT_PEAK_PRESSURE] = {"peak_pressure", N_("Peak pressure under the preload"), "p_0", "Pa", NULL},
    [STN_CONTACT_RESULT_SLIP_DISPLACEMENT] = {"slip_displacement", N_("Displacement at gross slip"), "δ^*", "m", NULL},
    [STN_CONTACT_RESULT_DISSIPATION] = {"dissipation", N_("Loss in the last cycle"), "ΔW", "J", NULL,
                                        .never_negative = true},
    [STN_CONTACT_RESULT_HEAT] = {"heat", N_("Heat in the last cycle"), "ΔH", "J", NULL, .never_negative = true},
    [STN_CONTACT_RESULT_Q_MAX] = {"q_max", N_("Amplitude of the force"), "Q_{max}", "N", NULL},
    [STN_CONTACT_RESULT_DELTA_MAX] = {"delta_max", N_("Amplitude of the sphere"), "δ_{max}", "m", NULL},
    [STN_CONTACT_RESULT_PHASE_LAG] = {"phase_lag", N_("Lag of the motion behind the force"), "ψ", "°", NULL},
    [STN_CONTACT_RESULT_MINDLIN_DISSIPATION] = {"mindlin_dissipation", N_("Mindlin’s loss"), "ΔW_M", "J", NULL,
                                                .never_negative = true},
    [STN_CONTACT_RESULT_GROSS_SLIP] = {"gross_slip", N_("Gross slip"), NULL, NULL, answers},
    [STN_CONTACT_RESULT_GROSS_SLIP_TIME] = {"gross_slip_time", N_("Time of first gross slip"), "t_s", "s", NULL},
    [STN_CONTACT_RESULT_STICK_RADIUS] = {"stick_radius", N_("Radius that never slips"), "c_{min}", "m", NULL},
    [STN_CONTACT_RESULT_TRACTION_END] = {"traction_end", N_("Final traction at the probe"), "τ", "Pa", NULL},
    [STN_CONTACT_RESULT_EXPONENT] = {"exponent", N_("Exponent of loss against force"), "k", NULL, NULL},
    [STN_CONTACT_RESULT_DUNDURS] = {"dundurs", N_("Dundurs’ constant"), "β", NULL, NULL},
    [STN_CONTACT_RESULT_COUPLING] = {"coupling", N_("Coupling of pressure and shear"), "μβ", NULL, NULL},
    [STN_CONTACT_RESULT_JKR_PULL_OFF] = {"jkr_pull_off", N_("JKR pull-off force"), NULL, "N", NULL},
    [STN_CONTACT_RESULT_JKR_SURFACE_ENERGY] = {"jkr_surface_energy", N_("JKR surface energy"), NULL, "J m^{-2}", NULL},
};

static const StnQuantity series[] = {
    [STN_CONTACT_NORMAL] = {"normal", N_("Normal load"), "P", "N", NULL},
    [STN_CONTACT_TANGENTIAL] = {"tangential", N_("Tangential load"), "Q", "N", NULL},
    [STN_CONTACT_DELTA] = {"delta", N_("Displacement of the sphere"), "δ", "m", NULL},
    [STN_CONTACT_X] = {"x", N_("Displacement of the rig"), "x", "m", NULL},
    [STN_CONTACT_DEPTH] = {"depth", N_("Depth"), "d", "m", NULL},
    [STN_CONTACT_CONTACT_RADIUS] = {"contact_radius", N_("Contact radius"), "a", "m", NULL},
    [STN_CONTACT_STICK_RADIUS] = {"stick_radius", N_("Stick radius"), "c", "m", NULL},
    [STN_CONTACT_POTENTIAL] = {"potential", N_("Stored shear energy"), "U", "J", NULL},
    [STN_CONTACT_HEAT] = {"heat", N_("Heat"), "H", "J", NULL},
    [STN_CONTACT_WORK] = {"work", N_("Work put in"), "W", "J", NULL},
};

static const StnWord events[] = {
    [STN_CONTACT_REVERSAL] = {"reversal", N_("Reversal")},
    [STN_CONTACT_GROSS_SLIP] = {"gross_slip", N_("Gross slip")},
    [STN_CONTACT_STICK] = {"stick", N_("Sticks again")},
    [STN_CONTACT_EVENT_COUNT] = {NULL, NULL},
};

enum { MINDLIN, CUBE_LAW, NO_LOSS, PHASE, RELAXATION, NANOINDENTER, SLIDING, STEEL_BALL };

static const StnPreset presets[] = {
    [MINDLIN] = {"mindlin", N_("Mindlin’s loop"), N_("A ring slips and 0.772 pJ is lost, yet nothing slides"),
                 STN_SETTINGS({STN_CONTACT_FLUCTUATION, 0}, {STN_CONTACT_FORCE_AMPLITUDE, 150e-6})},
    [CUBE_LAW] = {"cube-law", N_("The cube law"), N_("A small force loses energy as its cube: exponent 3.03"),
                  STN_SETTINGS({STN_CONTACT_FLUCTUATION, 0}, {STN_CONTACT_FORCE_AMPLITUDE, 10e-6})},
    [NO_LOSS] = {"no-loss", N_("No loss in phase"), N_("The rim slips in the first cycle, and never again"),
                 STN_SETTINGS({STN_CONTACT_FLUCTUATION, 0.3}, {STN_CONTACT_PHASE, 0},
                              {STN_CONTACT_FORCE_AMPLITUDE, 50e-6})},
    [PHASE] = {"phase", N_("Phase matters"), N_("1.51 times Mindlin’s loss at 75°, against 0.80 at 0°"),
               STN_SETTINGS({STN_CONTACT_WAVE, STN_CONTACT_SINE}, {STN_CONTACT_FLUCTUATION, 0.3},
                            {STN_CONTACT_PHASE, 75}, {STN_CONTACT_FORCE_AMPLITUDE, 130e-6})},
    [RELAXATION] = {"relaxation", N_("Relaxation damping"),
                    N_("The shrinking rim sheds its shear: 43 times Mindlin’s loss"),
                    STN_SETTINGS({STN_CONTACT_WAVE, STN_CONTACT_SINE}, {STN_CONTACT_FLUCTUATION, 0.5},
                                 {STN_CONTACT_FORCE_AMPLITUDE, 10e-6})},
    [NANOINDENTER] = {"nanoindenter", N_("Nanoindenter"),
                      N_("Our reading of the largest test of Usta, Shinde and Eriten: 151 µN"),
                      STN_SETTINGS({STN_CONTACT_CONTROL, STN_CONTACT_BY_DISPLACEMENT},
                                   {STN_CONTACT_DISPLACEMENT_AMPLITUDE, 60e-9}, {STN_CONTACT_RIG_COMPLIANCE, 2.8e-4},
                                   {STN_CONTACT_FLUCTUATION, 0.3}, {STN_CONTACT_PHASE, 93.6})},
    [SLIDING] = {"sliding", N_("Gross slip"), N_("The loop opens towards Coulomb’s rectangle"),
                 STN_SETTINGS({STN_CONTACT_CONTROL, STN_CONTACT_BY_DISPLACEMENT},
                              {STN_CONTACT_DISPLACEMENT_AMPLITUDE, 45e-9}, {STN_CONTACT_FLUCTUATION, 0})},
    [STEEL_BALL] = {"steel-ball", N_("Steel ball"), N_("The same physics in a 10 mm ball"),
                    STN_SETTINGS({STN_CONTACT_RADIUS, 5e-3}, {STN_CONTACT_MODULUS, 210e9}, {STN_CONTACT_POISSON, 0.3},
                                 {STN_CONTACT_MU, 0.3}, {STN_CONTACT_PRELOAD, 5}, {STN_CONTACT_FORCE_AMPLITUDE, 1})},
};

/* Hertz takes the sphere for a paraboloid and the surface for a half-space, so the contact must be small. */
static const char *outside_theory(const double *values) {
    const double widest = stn_contact_hertz(values).radius * cbrt(1.0 + values[STN_CONTACT_FLUCTUATION]);
    if (widest <= 0.5 * values[STN_CONTACT_RADIUS])
        return NULL;
    return N_("The theory needs a small contact, but at the greatest load its radius would pass half the sphere’s; "
              "lower the preload, or raise the modulus or the radius");
}

static bool ends_in_first_cycle(const double *values) {
    const StnContactLoading loading = stn_contact_loading(values);
    return loading.by_force && stn_contact_scan_path(&loading).slides;
}

static StnIdleness idleness(const double *values, int param) {
    const int amplitude = stn_contact_amplitude_param(values);
    const bool unsheared = values[amplitude] == 0.0;
    switch (param) {
    case STN_CONTACT_FORCE_AMPLITUDE:
    case STN_CONTACT_DISPLACEMENT_AMPLITUDE:
        return (StnIdleness){.hidden = param != amplitude};
    case STN_CONTACT_RIG_COMPLIANCE:
    case STN_CONTACT_PROBE:
        return (StnIdleness){.reason = unsheared ? N_("There is no tangential load") : NULL};
    case STN_CONTACT_WAVE:
        return (StnIdleness){.reason =
                                 unsheared && values[STN_CONTACT_FLUCTUATION] == 0.0 ? N_("No load varies") : NULL};
    case STN_CONTACT_CYCLES:
        return (StnIdleness){.reason = ends_in_first_cycle(values) ? N_("Gross slip ends the first cycle") : NULL};
    default:
        return (StnIdleness){0};
    }
}

static void follow_edit(double *values, int param) {
    if (param == STN_CONTACT_PHASE && values[STN_CONTACT_FLUCTUATION] == 0.0)
        values[STN_CONTACT_FLUCTUATION] = FOLLOWED_FLUCTUATION;
}

/* The value of a parameter at which gross slip sets in, or NaN if it is not simple to tell. The sliding amplitude is
 * proportional to μ, and under force control to the preload. */
static double sliding_value(const double *values, int param) {
    const int amplitude = stn_contact_amplitude_param(values);
    if (param == amplitude)
        return stn_contact_sliding_amplitude(values);
    const bool by_force = amplitude == STN_CONTACT_FORCE_AMPLITUDE;
    if (param == STN_CONTACT_MU || (param == STN_CONTACT_PRELOAD && by_force))
        return values[param] * values[amplitude] / stn_contact_sliding_amplitude(values);
    return NAN;
}

static int marks(const double *values, int param, StnMark *found) {
    if (param == STN_CONTACT_PHASE) {
        for (int i = 0; i < 3; i++)
            found[i] = (StnMark){.value = 90.0 * (i + 1)};
        return 3;
    }
    const double value = sliding_value(values, param);
    if (!(value >= params[param].min && value <= params[param].max))
        return 0;
    found[0] = (StnMark){.value = value};
    return 1;
}

static size_t materials(const StnMaterials *pair, StnSetting *settings) {
    settings[0] = (StnSetting){STN_CONTACT_MU, pair->kinetic_mu}; /* the theory has one coefficient */
    return 1;
}

const StnLab stn_contact_lab = {
    .name = "contact",
    .title = N_("Contact"),
    .summary = N_("A sphere pressed on a surface slips at its rim before it slides"),
    .groups = groups,
    .group_count = STN_COUNT(groups),
    .params = params,
    .param_count = STN_CONTACT_PARAM_COUNT,
    .results = results,
    .result_count = STN_CONTACT_RESULT_COUNT,
    .series = series,
    .series_count = STN_CONTACT_SERIES_COUNT,
    .events = events,
    .presets = presets,
    .preset_count = STN_COUNT(presets),
    .opening_preset = PHASE,
    .solve = stn_contact_solve,
    .sample = stn_contact_sample,
    .piece_size = sizeof(StnContactPiece),
    .outside_theory = outside_theory,
    .idleness = idleness,
    .follow_edit = follow_edit,
    .materials = materials,
    .marks = marks,
};
