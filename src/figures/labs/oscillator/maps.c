#include "core/labs/oscillator/hartog.h"
#include "figures/labs/oscillator/figure.h"

#define SETTLING 60     /* natural periods, for a driven motion to become steady */
#define USUAL_DRIVE 2.0 /* N, on the usual block */
#define LEAST_BETA 0.05 /* of the maps that count half-cycles */
#define MOST_HALF_CYCLES 200
#define LOAD_SWING 0.7

static double usual(int param) {
    return stn_oscillator_lab.params[param].initial;
}

static void give_spring(double *values) {
    if (values[STN_OSC_STIFFNESS] == 0)
        values[STN_OSC_STIFFNESS] = usual(STN_OSC_STIFFNESS);
}

/* Dry friction takes 2β|x0| off each half-cycle. A load that swings can be light while the block is fast. */
static void make_time_to_stop(double *values, double beta) {
    const double share = 1 - values[STN_OSC_FLUCTUATION] / 2;
    const double omega = stn_osc_omega(values), x0 = values[STN_OSC_X0];
    const double swing = hypot(x0 - values[STN_OSC_FORCE] / values[STN_OSC_STIFFNESS], values[STN_OSC_V0] / omega);
    const double thrown = values[STN_OSC_V0] != 0 ? 1 : 0;
    const double half_cycles = fmin(ceil(swing / fabs(x0) / (2 * beta * share) - 0.5) + thrown, MOST_HALF_CYCLES);
    const double damping = values[STN_OSC_VISCOUS] / (2 * values[STN_OSC_MASS] * omega);
    stn_map_lengthen(&values[STN_OSC_DURATION],
                     half_cycles * STN_PI / omega / sqrt(damping < 1 ? 1 - damping * damping : 1));
}

static void make_free_decay(double *values) {
    give_spring(values);
    if (values[STN_OSC_DRIVE] != 0) /* a decay needs no time to settle */
        values[STN_OSC_DURATION] = usual(STN_OSC_DURATION);
    values[STN_OSC_DRIVE] = 0;
    if (values[STN_OSC_X0] == 0)
        values[STN_OSC_X0] = usual(STN_OSC_X0);
}

/* The runs must last until the block has stopped, or the map would count only some of its half-cycles. */
static void prepare_decay(double *values, StnMap *map) {
    make_free_decay(values);
    make_time_to_stop(values, LEAST_BETA);
}

/* At 2ω the load changes once in each half-cycle. */
static void prepare_load_phase(double *values, StnMap *map) {
    make_free_decay(values);
    if (values[STN_OSC_MU] == 0)
        values[STN_OSC_MU] = usual(STN_OSC_MU);
    if (values[STN_OSC_FLUCTUATION] == 0) {
        values[STN_OSC_FLUCTUATION] = LOAD_SWING;
        values[STN_OSC_DRIVE_FREQUENCY] = 2 * stn_osc_omega(values);
    }
    make_time_to_stop(values, stn_osc_mean_friction(values) / (values[STN_OSC_STIFFNESS] * fabs(values[STN_OSC_X0])));
}

/* Friction of about 0.3, 0.55 and 0.8 of the drive: the last is past π/4, and keeps even resonance finite. A block
 * that had no drive becomes Den Hartog's. */
static void prepare_resonance(double *values, StnMap *map) {
    give_spring(values);
    const double omega = stn_osc_omega(values), weight = values[STN_OSC_MASS] * values[STN_OSC_GRAVITY];
    const bool undriven = values[STN_OSC_DRIVE] == 0;
    if (undriven) {
        const double drive = USUAL_DRIVE * weight / (usual(STN_OSC_MASS) * usual(STN_OSC_GRAVITY));
        values[STN_OSC_DRIVE] = stn_round_to_step(drive, stn_round_step(drive / 100));
        values[STN_OSC_X0] = values[STN_OSC_VISCOUS] = values[STN_OSC_FLUCTUATION] = 0;
        values[STN_OSC_RATIO] = 1;
    }
    stn_map_lengthen(&values[STN_OSC_DURATION], SETTLING * 2 * STN_PI / omega);
    const double step = stn_round_step(omega / 10), share = fabs(values[STN_OSC_DRIVE]) / weight;
    const double fine = stn_round_step(share / 50);
    map->axes[0].from = stn_round_to_step(0.15 * omega, step / 2);
    map->axes[0].to = stn_round_to_step(1.9 * omega, step);
    map->axes[1].from = stn_round_to_step(0.3 * share, fine);
    map->axes[1].to = stn_round_to_step(0.83 * share, fine);
    if (undriven)
        values[STN_OSC_MU] = stn_grid_axis_value(&map->axes[1], 1);
}

static double resonance_ceiling(const double *values) {
    return 5 * fabs(values[STN_OSC_DRIVE]) / values[STN_OSC_STIFFNESS];
}

const StnReadyMap stn_osc_maps[] = {
    {.name = "sawtooth",
     .title = N_("Where it stops"),
     .shows = N_("The place of rest zigzags with $β$"),
     .map = {STN_OSC_RESULT_REST_POSITION, {{STN_OSC_BETA, 0, 1.2, 1201}}},
     .plots = {"apparatus", "position", "phase"},
     .prepare = prepare_decay,
     .none = N_("Not yet at rest")},
    {.name = "staircase",
     .title = N_("How many swings"),
     .shows = N_("The half-cycles fall in steps as $β$ grows"),
     .map = {STN_OSC_RESULT_HALF_CYCLES, {{STN_OSC_BETA, LEAST_BETA, 1.2, 1151}}},
     .plots = {"apparatus", "position", "phase"},
     .prepare = prepare_decay},
    {.name = "static-grip",
     .title = N_("Swings and static grip"),
     .shows = N_("The half-cycles over $β$ and $F_s/F_c$"),
     .map = {STN_OSC_RESULT_HALF_CYCLES, {{STN_OSC_BETA, LEAST_BETA, 0.6, 200}, {STN_OSC_RATIO, 1, 5, 200}}},
     .plots = {"apparatus", "position", "phase"},
     .prepare = prepare_decay},
    {.name = "resonance",
     .title = N_("Resonance curves"),
     .shows = N_("The driven amplitude for three strengths of friction, beside Den Hartog’s formula"),
     .map = {STN_OSC_RESULT_AMPLITUDE, {{STN_OSC_DRIVE_FREQUENCY, 1, 12, 441}, {STN_OSC_MU, 0.12, 0.34, 3}}},
     .plots = {"apparatus", "position", "phase"},
     .prepare = prepare_resonance,
     .theory = stn_osc_hartog_amplitude,
     .theory_label = N_("Den Hartog"),
     .ceiling = resonance_ceiling},
    {.name = "load-phase",
     .title = N_("Swings and load phase"),
     .shows = N_("The timing of a changing load adds half-cycles or takes them away"),
     .map = {STN_OSC_RESULT_HALF_CYCLES, {{STN_OSC_PHASE, 0, 360, 721}}},
     .plots = {"apparatus", "position", "normal"},
     .prepare = prepare_load_phase},
    {NULL},
};
