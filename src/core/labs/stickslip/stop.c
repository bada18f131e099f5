#include "core/labs/stickslip/stop.h"

#include <float.h>

#include "core/bisect.h"

/* P' from the springs, N/s. */
static double loading_rate(const StnSlipSystem *system) {
    return system->total_stiffness * system->steady_speed;
}

/* sin(θ + turn) − sin θ, with all its digits for a small turn. */
static double sine_change(double angle, double turn) {
    return 2.0 * cos(angle + 0.5 * turn) * sin(0.5 * turn);
}

/* By how much P passes the static limit on one side, when the drive has turned on by an angle s:
 *
 *     start + rise·s + swing·(sin(angle + s) − sin angle),    start ≤ 0 < swing */
typedef struct {
    double start, rise, swing, angle;
} Excess;

static double excess_at(const Excess *excess, double turn) {
    return excess->start + excess->rise * turn + excess->swing * sine_change(excess->angle, turn);
}

static bool is_past_limit(const void *excess, double turn) {
    return excess_at(excess, turn) > 0.0;
}

static double crossing_within(const Excess *excess, double low, double high) {
    return stn_bisect(is_past_limit, excess, (StnBracket){low, high}, DBL_EPSILON * (high - low)).high;
}

/* The turn of the drive after which the excess is first above 0, or infinity. Its peaks are where the cosine is
 * −rise/swing, and each is 2π·rise above the last. So the first one above 0 is known, however briefly it is so. */
static double turn_to_breakaway(const Excess *excess) {
    const double steepness = excess->rise / excess->swing;
    if (steepness <= -1.0)
        return INFINITY;
    if (steepness >= 1.0) /* it only rises */
        return crossing_within(excess, 0.0, (2.0 * excess->swing - excess->start) / excess->rise);

    const double half_climb = acos(-steepness), ahead = remainder(half_climb - excess->angle, 2.0 * STN_PI);
    const double noise = 4.0 * DBL_EPSILON * excess->swing; /* a peak within rounding of 0 is a tie */
    double peak = ahead > 0.0 ? ahead : ahead + 2.0 * STN_PI;
    const double lack = noise - excess_at(excess, peak);
    if (lack >= 0.0 && excess->rise <= 0.0)
        return INFINITY;
    if (lack >= 0.0)
        peak += 2.0 * STN_PI * (floor(lack / (2.0 * STN_PI * excess->rise)) + 1.0);
    return isfinite(peak) ? crossing_within(excess, fmax(peak - 2.0 * half_climb, 0.0), peak) : peak;
}

static double time_to_breakaway(const StnSlipSystem *system, double t, double applied, double direction) {
    const bool opposed = direction * system->drive < 0.0;
    const Excess excess = {.start = direction * applied - stn_slip_static_limit(system),
                           .rise = direction * loading_rate(system) / system->drive_frequency,
                           .swing = fabs(system->drive),
                           .angle = stn_slip_drive_angle(system, t) + (opposed ? STN_PI : 0.0)};
    return turn_to_breakaway(&excess) / system->drive_frequency;
}

StnSlipStop stn_slip_stop(const StnSlipSystem *system, double t, double applied) {
    const double limit = stn_slip_static_limit(system), rate = loading_rate(system);
    if (system->drive == 0.0) {
        const double reached = copysign(limit, rate);
        return (StnSlipStop){rate != 0.0 ? (reached - applied) / rate : (double)INFINITY, reached};
    }
    const double forward = time_to_breakaway(system, t, applied, 1.0);
    const double backward = time_to_breakaway(system, t, applied, -1.0);
    return forward <= backward ? (StnSlipStop){forward, limit} : (StnSlipStop){backward, -limit};
}

/* Friction balances the drive, so only the springs' part of P counts in the work. */
StnSlipState stn_slip_stuck_state(const StnSlipSystem *system, double t, double applied, double time) {
    const double rise = loading_rate(system) * time, mean = applied - stn_slip_drive(system, t) + 0.5 * rise;
    double now = applied + rise;
    if (system->drive != 0.0)
        now += system->drive * sine_change(stn_slip_drive_angle(system, t), system->drive_frequency * time);
    return (StnSlipState){
        .x = system->belt_speed * time,
        .v = system->belt_speed,
        .applied = now,
        .friction = now,
        .totals.input_work = stn_slip_input_power(system, mean, mean, 0.0, 0.0) * time,
    };
}
