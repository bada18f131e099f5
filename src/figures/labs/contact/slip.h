/* What slips, and when: the questions that the headline and several plots put to a run. */
#pragma once

#include "figures/labs/contact/figure.h"

typedef enum { STN_CONTACT_ALL_STUCK, STN_CONTACT_RIM_SLIPS, STN_CONTACT_ALL_SLIPS } StnContactSlip;

/* From the series at one moment. */
StnContactSlip stn_contact_slip_now(const double *series);
/* The most that slips in the first cycle, or in the second, which all later ones repeat. */
StnContactSlip stn_contact_slip_in_cycle(const StnRun *run, int cycle);

/* Gross slip under force control, after which there is no static solution. */
static inline bool stn_contact_ends_early(const StnRun *run) {
    return !run->results[STN_CONTACT_RESULT_DISSIPATION].exists;
}

static inline bool stn_contact_repeats(const StnRun *run) {
    return !stn_contact_ends_early(run) && run->model.values[STN_CONTACT_CYCLES] > 1;
}

/* The times of the first cycle, or of as much of it as there is. */
static inline StnRange stn_contact_first_cycle(const StnRun *run) {
    return (StnRange){0, fmin(run->period, run->end_time)};
}

/* The times of a cycle that is like the last one. */
static inline StnRange stn_contact_final_cycle(const StnRun *run) {
    return stn_contact_repeats(run) ? (StnRange){run->period, 2 * run->period} : stn_contact_first_cycle(run);
}

/* The greatest P / preload. */
static inline double stn_contact_heaviest(const double *values) {
    return 1 + values[STN_CONTACT_FLUCTUATION];
}

/* `dissipation`, J, or NaN if the run ends early. */
double stn_contact_loss(const StnRun *run);
/* The time at which the slip annulus is widest. */
double stn_contact_telling_time(const StnRun *run);
