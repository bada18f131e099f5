#include "figures/labs/stickslip/figure.h"

/* Of F_c, or the fall from F_s to F_c if that is more, as in the presets of the shaken belt. */
#define DRIVE_SHARE 0.6

/* Both maps are of the lasting motion, so any duration will do. They need a static peak, a belt and a spring. */
static void make_stick_slip_possible(double *values) {
    const StnParam *params = stn_stickslip_lab.params;
    if (!stn_law_uses(stn_law_of(values), STN_SLIP_RATIO))
        values[STN_SLIP_LAW] = params[STN_SLIP_LAW].initial;
    values[STN_SLIP_METHOD] = STN_METHOD_EVENTS;
    if (values[STN_SLIP_MU] == 0)
        values[STN_SLIP_MU] = params[STN_SLIP_MU].initial;
    if (values[STN_SLIP_BELT_SPEED] == 0)
        values[STN_SLIP_BELT_SPEED] = params[STN_SLIP_BELT_SPEED].initial;
    if (values[STN_SLIP_STIFFNESS] + values[STN_SLIP_PULL_STIFFNESS] == 0)
        values[STN_SLIP_STIFFNESS] = params[STN_SLIP_STIFFNESS].initial;
}

static void prepare_belt(double *values, StnMap *map) {
    make_stick_slip_possible(values);
    values[STN_SLIP_DRIVE] = 0;
}

/* From about a third of the natural frequency to three times it. */
static void prepare_shaking(double *values, StnMap *map) {
    make_stick_slip_possible(values);
    const double mass = values[STN_SLIP_MASS];
    const double omega = sqrt((values[STN_SLIP_STIFFNESS] + values[STN_SLIP_PULL_STIFFNESS]) / mass);
    const double step = stn_round_step(omega / 10);
    map->axes[0].from = stn_round_to_step(0.3 * omega, step);
    map->axes[0].to = stn_round_to_step(3 * omega, step);
    if (values[STN_SLIP_DRIVE] != 0)
        return;
    const double kinetic = values[STN_SLIP_MU] * mass * values[STN_SLIP_GRAVITY];
    const double drive = fmax(DRIVE_SHARE, values[STN_SLIP_RATIO] - 1) * kinetic;
    values[STN_SLIP_DRIVE] = stn_round_to_step(drive, stn_round_step(drive / 100));
    values[STN_SLIP_DRIVE_FREQUENCY] = stn_clamp(values[STN_SLIP_DRIVE_FREQUENCY], map->axes[0].from, map->axes[0].to);
}

const StnReadyMap stn_slip_maps[] = {
    {.name = "stick-slip",
     .title = N_("Where it sticks and slips"),
     .shows = N_("The region of stick–slip over belt speed and $F_s/F_c$, coloured by its period"),
     .map = {STN_SLIP_RESULT_CYCLE_PERIOD, {{STN_SLIP_BELT_SPEED, 0.05, 1.5, 117}, {STN_SLIP_RATIO, 1, 3, 101}}},
     .plots = {"apparatus", "velocity", "phase"},
     .prepare = prepare_belt,
     .logarithmic = true,
     .none = N_("No stick–slip")},
    {.name = "bifurcation",
     .title = N_("The road to chaos"),
     .shows = N_("The position once in each cycle of the drive, over its frequency: a bifurcation diagram"),
     .map = {STN_SLIP_RESULT_CYCLE_POSITION, {{STN_SLIP_DRIVE_FREQUENCY, 2, 21, 761}}},
     .plots = {"position", "phase"},
     .prepare = prepare_shaking,
     .none = N_("Stuck for good")},
    {NULL},
};
