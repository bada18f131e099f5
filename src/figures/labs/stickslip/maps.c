#include "figures/labs/stickslip/figure.h"

/* The map is of the lasting motion, so any duration will do. */
static void prepare_belt(double *values, StnMap *map) {
    const StnParam *params = stn_stickslip_lab.params;
    if (!stn_law_uses(stn_law_of(values), STN_SLIP_RATIO))
        values[STN_SLIP_LAW] = params[STN_SLIP_LAW].initial;
    values[STN_SLIP_METHOD] = STN_METHOD_EVENTS;
    values[STN_SLIP_DRIVE] = 0;
    if (values[STN_SLIP_MU] == 0)
        values[STN_SLIP_MU] = params[STN_SLIP_MU].initial;
    if (values[STN_SLIP_BELT_SPEED] == 0)
        values[STN_SLIP_BELT_SPEED] = params[STN_SLIP_BELT_SPEED].initial;
    if (values[STN_SLIP_STIFFNESS] + values[STN_SLIP_PULL_STIFFNESS] == 0)
        values[STN_SLIP_STIFFNESS] = params[STN_SLIP_STIFFNESS].initial;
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
    {NULL},
};
