#include "figures/labs/stickslip/figure.h"

#define TWO_SLIPS 20.0 /* s, that the usual block needs on the slowest belt */

/* All slips after a stop are alike, so a second one means that they go on for ever. */
static void prepare_belt(double *values, StnMap *map) {
    const StnParam *params = stn_stickslip_lab.params;
    if (!stn_law_sticks((StnLaw)values[STN_SLIP_LAW]))
        values[STN_SLIP_LAW] = STN_LAW_STRIBECK;
    values[STN_SLIP_METHOD] = STN_METHOD_EVENTS;
    values[STN_SLIP_DURATION] = fmax(values[STN_SLIP_DURATION], TWO_SLIPS);
    if (values[STN_SLIP_BELT_SPEED] == 0)
        values[STN_SLIP_BELT_SPEED] = params[STN_SLIP_BELT_SPEED].initial;
    if (values[STN_SLIP_STIFFNESS] + values[STN_SLIP_PULL_STIFFNESS] == 0)
        values[STN_SLIP_STIFFNESS] = params[STN_SLIP_STIFFNESS].initial;
}

const StnReadyMap stn_slip_maps[] = {
    {.name = "stick-slip",
     .title = N_("Where it sticks and slips"),
     .shows = N_("The region of stick–slip over belt speed and $F_s/F_c$, coloured by its period"),
     .map = {STN_SLIP_RESULT_PERIOD, {{STN_SLIP_BELT_SPEED, 0.05, 1.5, 117}, {STN_SLIP_RATIO, 1, 3, 101}}},
     .plots = {"apparatus", "velocity", "phase"},
     .prepare = prepare_belt,
     .logarithmic = true,
     .none = N_("No stick–slip")},
    {NULL},
};
