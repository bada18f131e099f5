/* A run at any time: one more move of the diagram, from the step before. */
#include <math.h>

#include "core/labs/contact/solution.h"

#define LEAST_MOVE 1e-10 /* as a part of a span: a move lost in rounding cannot tell slip from stick */

typedef struct {
    double cycle; /* from 0 */
    double turn;
    const StnContactSpan *span;
} Moment;

static Moment moment_at(const StnRun *run, size_t piece, double t) {
    const StnContactSolution *solution = run->data;
    const StnContactPiece *place = stn_run_piece_details(run, piece);
    const StnContactSpans *cycle = &solution->cycles[place->cycle > 0];
    const double turns = t / run->period;
    Moment moment = {.cycle = place->cycle};
    int span = place->span;
    if (span < 0) {
        moment.cycle = fmin(floor(turns), run->model.values[STN_CONTACT_CYCLES] - 1.0);
        for (span = cycle->count - 1; span > 0 && cycle->spans[span].from > turns - moment.cycle;)
            span--;
    }
    moment.span = &cycle->spans[span];
    moment.turn = fmin(fmax(turns - moment.cycle, moment.span->from), moment.span->to);
    if (t >= run->end_time && piece + 1 == run->piece_count) /* the division may round to just short of gross slip */
        moment.turn = moment.span->to;
    return moment;
}

static const StnContactStep *step_before(const StnContactHistory *history, Moment moment) {
    const StnContactSpan *span = moment.span;
    const double turn = fmax(moment.turn - LEAST_MOVE * (span->to - span->from), span->from);
    return stn_contact_history_find(history, moment.cycle > 0.0, turn);
}

/* At either end of a span, the limit from within it. A loop often closes just at the end, which is a jump too. */
static double stick_z(const StnContactHistory *history, Moment moment, const StnContactMove *move) {
    const StnContactSpan *span = moment.span;
    if (history->loading.by_force && history->scan.slides && moment.turn == history->scan.slip_turn)
        return 0.0;
    if (span->stuck)
        return move->tip.at.z;
    const double margin = fmin(STN_CONTACT_SHORTEST_SPAN, 0.25 * (span->to - span->from));
    const bool closes = move->rejoined || (move->sliding && span->slide == 0);
    const double earliest = span->from + margin, latest = closes ? span->to - margin : span->to;
    if (moment.turn >= earliest && moment.turn <= latest)
        return move->stick_z;
    moment.turn = moment.turn < earliest ? earliest : latest;
    StnContactMove within;
    stn_contact_history_probe(history, step_before(history, moment), moment.turn, &within);
    return fmin(within.stick_z, move->tip.at.z);
}

/* ∫ Q dδ since the cycle began: the chord from the step before, and the bulge beside it, which grows as the cube. */
static double work_in_cycle(const StnContactStep *step, double turn, const StnContactMove *move) {
    const double length = step[1].turn - step[0].turn;
    const double part = turn - step[0].turn < length ? (turn - step[0].turn) / length : 1.0;
    const double bulge = step[1].work - step[0].work - 0.5 * (step[0].q + step[1].q) * (step[1].delta - step[0].delta);
    return step->work + 0.5 * (step->q + move->tip.q) * (move->delta - step->delta) + bulge * part * part * part;
}

void stn_contact_sample(const StnRun *run, size_t piece, double t, StnSet wanted, double *series) {
    const StnContactSolution *solution = run->data;
    const StnContactHistory *history = &solution->history;
    const StnContactHertz *hertz = &solution->hertz;
    const Moment moment = moment_at(run, piece, t);
    const StnContactStep *step = step_before(history, moment);
    StnContactMove move;
    const StnContactPoint load = stn_contact_history_probe(history, step, moment.turn, &move);

    const double joules = hertz->slip_force * hertz->slip_displacement;
    series[STN_CONTACT_NORMAL] = run->model.values[STN_CONTACT_PRELOAD] * load.z * load.z * load.z;
    series[STN_CONTACT_TANGENTIAL] = hertz->slip_force * move.tip.q;
    series[STN_CONTACT_DELTA] = hertz->slip_displacement * move.delta;
    series[STN_CONTACT_X] = hertz->slip_displacement * (move.delta + history->loading.compliance * move.tip.q);
    series[STN_CONTACT_DEPTH] = hertz->depth * load.z * load.z;
    series[STN_CONTACT_CONTACT_RADIUS] = hertz->radius * load.z;
    series[STN_CONTACT_POTENTIAL] = joules * fmax(move.tip.energy, 0.0); /* rounding, as Q passes 0 */
    if (stn_set_has(wanted, STN_CONTACT_STICK_RADIUS))
        series[STN_CONTACT_STICK_RADIUS] = hertz->radius * stick_z(history, moment, &move);
    if (!stn_set_has(wanted, STN_CONTACT_HEAT) && !stn_set_has(wanted, STN_CONTACT_WORK))
        return;

    double heat = step->heat + stn_contact_diagram_heat(&history->diagram, step->chain, load, &move);
    double work = work_in_cycle(step, moment.turn, &move);
    if (moment.cycle > 0.0) {
        const StnContactStep *first = &history->steps[history->cycles[0].last];
        const StnContactStep *steady = &history->steps[history->cycles[1].last];
        heat += first->heat + (moment.cycle - 1.0) * steady->heat;
        work += first->work + (moment.cycle - 1.0) * steady->work;
    }
    series[STN_CONTACT_HEAT] = joules * heat;
    series[STN_CONTACT_WORK] = joules * work;
}

void stn_contact_profile(const StnRun *run, double t, const double *radii, size_t count, double *pressure,
                         double *traction) {
    const StnContactSolution *solution = run->data;
    const StnContactHistory *history = &solution->history;
    const StnContactHertz *hertz = &solution->hertz;
    t = fmin(fmax(t, 0.0), run->end_time);
    const Moment moment = moment_at(run, stn_run_piece_at(run, t), t);
    StnContactMove move;
    const double z = stn_contact_history_probe(history, step_before(history, moment), moment.turn, &move).z;

    double *squares = pressure; /* until they give way to it */
    for (size_t i = 0; i < count; i++)
        squares[i] = (radii[i] / hertz->radius) * (radii[i] / hertz->radius);
    stn_contact_diagram_traction(&history->diagram, &move, squares, count, traction);
    for (size_t i = 0; i < count; i++) {
        pressure[i] = hertz->peak_pressure * sqrt(fmax(z * z - squares[i], 0.0));
        traction[i] *= run->model.values[STN_CONTACT_MU] * hertz->peak_pressure;
    }
}
