/* What a run's motion amounts to: its pauses and slips, and whether it settles. */
#include "figures/labs/stickslip/figure.h"

#define CREEP_SHARE 0.1  /* of the steady sliding speed */
#define PLAIN_CREEP 5e-3 /* m/s, where there is none */
/* In periods of the springs. A sine that only dips into the creeping speeds stays there for at most 0.195. */
#define SHORTEST_CREEP 0.2
#define SHORTEST_STOP 1e-5 /* likewise: where w only touches 0, rounding decides whether the block stops */

double stn_slip_creep_speed(const StnModel *model) {
    const double steady = fabs(stn_stickslip_steady_speed(model));
    return steady > 0 ? CREEP_SHARE * steady : PLAIN_CREEP;
}

static void add_pause(StnRhythm *rhythm, StnRange pause) {
    if (rhythm->pauses++ == 0)
        rhythm->first_pause = pause;
}

static void add_slip(StnRhythm *rhythm, double t) {
    rhythm->cycle = (StnRange){rhythm->slips++ == 0 ? t : rhythm->cycle.max, t};
}

/* All slips after a stop are alike, so the first cycle stands for the rest. */
static StnRhythm rhythm_of_stops(const StnRun *run) {
    const double shortest = isfinite(run->period) ? SHORTEST_STOP * run->period : 0;
    StnRhythm rhythm = {0};
    for (size_t i = 0; i < run->piece_count; i++) {
        const StnRange stop = {run->pieces[i].start, stn_run_piece_end(run, i)};
        const bool last = i + 1 == run->piece_count;
        if (!run->pieces[i].stuck || (stn_range_span(stop) < shortest && !last))
            continue;
        add_pause(&rhythm, stop);
        if (!last && rhythm.slips < 2)
            add_slip(&rhythm, stop.max);
        else if (!last)
            rhythm.slips++;
    }
    return rhythm;
}

static double speed_in(const StnRun *run, size_t piece, double t) {
    double series[STN_MAX_SERIES];
    run->model.lab->sample(run, piece, t, STN_BIT(STN_SLIP_W), series);
    return fabs(series[STN_SLIP_W]);
}

/* When |w| passes a level, within a piece whose ends lie on either side of it. */
static double crossing(const StnRun *run, size_t piece, double level) {
    StnRange span = {run->pieces[piece].start, stn_run_piece_end(run, piece)};
    const bool starts_below = speed_in(run, piece, span.min) < level;
    for (int i = 0; i < 30; i++) {
        const double middle = stn_range_centre(span);
        *((speed_in(run, piece, middle) < level) == starts_below ? &span.min : &span.max) = middle;
    }
    return span.max;
}

/* A slip begins where a long creep ends, and counts once it reaches the steady speed. */
static StnRhythm rhythm_of_creeps(const StnRun *run) {
    const double steady = fabs(stn_stickslip_steady_speed(&run->model)), creep = stn_slip_creep_speed(&run->model);
    StnRhythm rhythm = {0};
    StnRange pause = {0};
    double since = 0;
    bool creeping = speed_in(run, 0, 0) < creep;
    for (size_t i = 0; i < run->piece_count && steady > 0; i++) {
        double series[STN_MAX_SERIES];
        stn_slip_sample_end(run, i, series);
        const double end = stn_run_piece_end(run, i), speed = fabs(series[STN_SLIP_W]);
        if (creeping && speed >= creep && end - since > SHORTEST_CREEP * run->period) {
            const StnRange found = {since, crossing(run, i, creep)};
            pause = stn_range_span(found) > SHORTEST_CREEP * run->period ? found : pause;
        } else if (!creeping && speed < creep) {
            since = stn_slip_method(&run->model) == STN_METHOD_EULER ? end : crossing(run, i, creep);
        }
        creeping = speed < creep;
        if (pause.max > 0 && speed >= steady) {
            add_pause(&rhythm, pause);
            add_slip(&rhythm, pause.max);
            pause = (StnRange){0};
        }
    }
    return rhythm;
}

StnRhythm stn_slip_rhythm(const StnRun *run) {
    if (run->live || stn_stickslip_friction(&run->model).kinetic == 0) /* changes break any rhythm */
        return (StnRhythm){0};
    return stn_slip_can_stick(&run->model) ? rhythm_of_stops(run) : rhythm_of_creeps(run);
}

/* The speed √(2E/m) of the swing about steady sliding, where E = ½ m δw² + ½ δP²/K. */
static double swing_at(const StnRun *run, const StnFriction *friction, double steady, double t) {
    const double impedance = sqrt(stn_slip_total_stiffness(&run->model) * run->model.values[STN_SLIP_MASS]);
    return hypot(stn_slip_series(run, STN_SLIP_W, t) - steady,
                 (stn_slip_series(run, STN_SLIP_APPLIED, t) - stn_friction_curve(friction, steady)) / impedance);
}

/* E' = −δw δF, so the swing dies if δF has the sign of δw at every speed that it can still reach. Bristles and the
 * shortcuts stray from the friction curve, so their swing must also be seen to shrink. */
bool stn_slip_settles(const StnRun *run) {
    enum { PROBES = 64 };
    const StnFriction friction = stn_stickslip_friction(&run->model);
    const double steady = stn_stickslip_steady_speed(&run->model), end = run->end_time;
    if (steady == 0)
        return false;
    const double least = 1e-6 * fabs(steady), swing = fmax(swing_at(run, &friction, steady, end), least);
    if (friction.kinetic > 0 && swing >= fabs(steady))
        return false;
    for (int i = -PROBES; i <= PROBES; i++) {
        const double change = swing * i / PROBES;
        const double rise = stn_friction_curve(&friction, steady + change) - stn_friction_curve(&friction, steady);
        if (i != 0 && !(change * rise > 0))
            return false;
    }
    const bool lags =
        stn_slip_method(&run->model) == STN_METHOD_EULER || (friction.kinetic > 0 && !stn_slip_can_stick(&run->model));
    return !lags || swing == least ||
           (end > 2 * run->period && swing < 0.99 * swing_at(run, &friction, steady, end - run->period) &&
            swing < 0.98 * swing_at(run, &friction, steady, end - 2 * run->period));
}
