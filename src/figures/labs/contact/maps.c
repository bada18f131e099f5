#include "figures/labs/contact/figure.h"

const StnReadyMap stn_contact_maps[] = {
    {.name = "loss",
     .title = N_("Loss under a changing load"),
     .shows = N_("The energy lost in a cycle, over the load’s phase and fluctuation"),
     .map = {STN_CONTACT_RESULT_DISSIPATION,
             {{STN_CONTACT_PHASE, 0, 360, 121}, {STN_CONTACT_FLUCTUATION, 0, 0.95, 77}}},
     .plots = {"loop", "loads"},
     .none = N_("Gross slip")},
    {NULL},
};
