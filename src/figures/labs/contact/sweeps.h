/* The further solves behind the plots of loss against phase and amplitude. All are late: no slider waits for them. */
#pragma once

#include "figures/labs/contact/figure.h"

#define STN_CONTACT_PHASE_STEPS 36 /* in the 180° after which the steady loss repeats */

/* The run of a companion, or an earlier one that may stand in while it waits. NULL if there is neither. */
const StnRun *stn_contact_run_to_show(const StnStudy *study, const StnCompanion *companion);
/* The run under a steady normal load, which may be the main one, or NULL. */
const StnRun *stn_contact_steady_run(const StnStudy *study);
/* Whether any companion of this role has yet to be solved. */
bool stn_contact_sweep_waits(const StnStudy *study, int role);

/* The least amplitude of its sweep, as a part of the one that slides. */
double stn_contact_least_share(const double *values);
/* The degrees after which the loss repeats. A first cycle starts from rest, and so needs a whole turn. */
double stn_contact_phase_period(const double *values);

void stn_contact_ask_for_sweeps(StnStudy *study, const StnView *view);
