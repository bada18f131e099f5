#include "figures/labs/contact/slip.h"

#define THINNEST_RIM 1e-9 /* as a part of the contact radius: less is rounding */

enum { PROBES_A_CYCLE = 128 };

StnContactSlip stn_contact_slip_now(const double *series) {
    const double stick = series[STN_CONTACT_STICK_RADIUS];
    if (stick == 0)
        return STN_CONTACT_ALL_SLIPS;
    return stick < (1 - THINNEST_RIM) * series[STN_CONTACT_CONTACT_RADIUS] ? STN_CONTACT_RIM_SLIPS
                                                                           : STN_CONTACT_ALL_STUCK;
}

static bool slides_between(const StnRun *run, double from, double to) {
    for (size_t i = 0; i < run->event_count && run->events[i].time <= to; i++)
        if (run->events[i].kind == STN_CONTACT_GROSS_SLIP && run->events[i].time >= from)
            return true;
    return false;
}

StnContactSlip stn_contact_slip_in_cycle(const StnRun *run, int cycle) {
    const double from = cycle * run->period, to = (cycle + 1) * run->period;
    if (slides_between(run, from, to))
        return STN_CONTACT_ALL_SLIPS;
    for (size_t i = stn_run_piece_at(run, from); i < run->piece_count && run->pieces[i].start < to; i++)
        if (!run->pieces[i].stuck)
            return STN_CONTACT_RIM_SLIPS;
    return STN_CONTACT_ALL_STUCK;
}

double stn_contact_loss(const StnRun *run) {
    return stn_contact_ends_early(run) ? (double)NAN : fmax(run->results[STN_CONTACT_RESULT_DISSIPATION].value, 0);
}

double stn_contact_telling_time(const StnRun *run) {
    if (stn_contact_ends_early(run))
        return run->end_time;
    const bool later = stn_contact_repeats(run) && stn_contact_slip_in_cycle(run, 1) != STN_CONTACT_ALL_STUCK;
    double best = 0, least = INFINITY;
    for (int i = 0; i < PROBES_A_CYCLE; i++) {
        const double t = (later + (i + 0.5) / PROBES_A_CYCLE) * run->period; /* off the reversals, where c jumps */
        double now[STN_MAX_SERIES];
        stn_run_sample(run, t, STN_BIT(STN_CONTACT_STICK_RADIUS) | STN_BIT(STN_CONTACT_CONTACT_RADIUS), now);
        const double share = now[STN_CONTACT_STICK_RADIUS] / now[STN_CONTACT_CONTACT_RADIUS];
        if (share < least - THINNEST_RIM) { /* of two that are alike, the first */
            least = share;
            best = t;
        }
    }
    return best;
}
