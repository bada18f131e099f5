#include "core/labs/stickslip/slips.h"

#include <math.h>

#include "core/bisect.h"

#define CREEP_SHARE 0.1  /* of the steady sliding speed */
#define CAUGHT_SHARE 0.1 /* of the creep speed */
#define PLAIN_CREEP 5e-3 /* m/s, where there is no steady sliding */
/* In periods of the springs. A sine that only dips into the creeping speeds stays there for at most 0.195. */
#define SHORTEST_CREEP 0.2
#define SHORTEST_STOP 1e-5 /* likewise: where w only touches 0, rounding decides whether the block stops */

double stn_stickslip_creep_speed(const StnModel *model) {
    const double steady = fabs(stn_stickslip_steady_speed(model));
    return steady > 0 ? CREEP_SHARE * steady : PLAIN_CREEP;
}

typedef struct {
    double from, to;
    StnSlips slips;
} Tally;

static void count_slip(Tally *tally, double pause, double t) {
    StnSlips *slips = &tally->slips;
    if (t <= tally->from || t > tally->to)
        return;
    if (slips->count == 0) {
        slips->first_pause = pause;
        slips->first = t;
    } else {
        slips->longest_gap = fmax(slips->longest_gap, t - slips->last);
    }
    if (slips->count++ == 1)
        slips->second = t;
    slips->earlier = slips->before_last;
    slips->before_last = slips->last;
    slips->last = t;
}

static void count_ends_of_stops(const StnRun *run, Tally *tally) {
    const double shortest = isfinite(run->period) ? SHORTEST_STOP * run->period : 0;
    for (size_t i = stn_run_piece_at(run, tally->from); i + 1 < run->piece_count; i++) {
        const double start = run->pieces[i].start, end = run->pieces[i + 1].start;
        if (run->pieces[i].stuck && end - start >= shortest)
            count_slip(tally, start, end);
    }
}

static double velocity_in(const StnRun *run, size_t piece, double t) {
    double series[STN_MAX_SERIES];
    run->model.lab->sample(run, piece, t, STN_BIT(STN_SLIP_W), series);
    return series[STN_SLIP_W];
}

typedef struct {
    const StnRun *run;
    size_t piece;
    double creep;
    bool starts_creeping;
} Crossing;

static bool has_crossed(const void *data, double t) {
    const Crossing *crossing = data;
    return (fabs(velocity_in(crossing->run, crossing->piece, t)) < crossing->creep) != crossing->starts_creeping;
}

/* When |w| passes the creep speed, within a piece whose ends lie on either side of it. */
static double crossing_time(const Crossing *crossing) {
    const StnRun *run = crossing->run;
    const StnBracket piece = {run->pieces[crossing->piece].start, stn_run_piece_end(run, crossing->piece)};
    if (run->model.values[STN_SLIP_METHOD] == STN_METHOD_EULER) /* its pieces are short, and it crosses very often */
        return piece.high;
    return stn_bisect(has_crossed, crossing, piece, 1e-9 * (piece.high - piece.low)).high;
}

/* A stretch of time below the creep speed. */
typedef struct {
    double start, end;
    double entry; /* the sign of w before it; 0 at the start of the run */
    bool caught;  /* w came close to 0, or passed it */
} Creep;

/* A brief creep counts too if a static peak caught the block and let it go on the way it came, as on a fast belt. */
static bool is_pause(const StnRun *run, const Creep *creep, bool has_peak, double w) {
    return creep->end - creep->start > SHORTEST_CREEP * run->period ||
           (has_peak && creep->caught && creep->entry * w >= 0);
}

/* The slip that follows a pause counts once it reaches the steady speed. */
static void count_ends_of_creeps(const StnRun *run, Tally *tally) {
    const double steady = fabs(stn_stickslip_steady_speed(&run->model)), slow = stn_stickslip_creep_speed(&run->model);
    const bool has_peak = stn_stickslip_friction(&run->model).hump > 0;
    Creep creep = {0}, pause = {0};
    double w = velocity_in(run, 0, 0);
    for (size_t i = 0; i < run->piece_count && steady > 0; i++) {
        const Crossing crossing = {run, i, slow, fabs(w) < slow};
        const double before = w;
        w = velocity_in(run, i + 1 < run->piece_count ? i + 1 : i, stn_run_piece_end(run, i));
        if (!crossing.starts_creeping && fabs(w) < slow)
            creep = (Creep){.start = crossing_time(&crossing), .entry = copysign(1, before)};
        creep.caught = creep.caught || creep.entry * w < CAUGHT_SHARE * slow;
        if (crossing.starts_creeping && fabs(w) >= slow) {
            creep.end = crossing_time(&crossing);
            pause = is_pause(run, &creep, has_peak, w) ? creep : pause;
        }
        if (pause.end > 0 && fabs(w) >= steady) {
            count_slip(tally, pause.start, pause.end);
            pause = (Creep){0};
        }
    }
}

StnSlips stn_stickslip_slips_between(const StnRun *run, double from, double to) {
    Tally tally = {.from = from, .to = to};
    if (run->live || stn_stickslip_friction(&run->model).kinetic == 0)
        return tally.slips;
    if (stn_stickslip_can_stick(&run->model))
        count_ends_of_stops(run, &tally);
    else
        count_ends_of_creeps(run, &tally);
    return tally.slips;
}

StnSlips stn_stickslip_slips(const StnRun *run) {
    return stn_stickslip_slips_between(run, 0, run->end_time);
}
