/* The pieces and events of a run. */
#include <math.h>

#include "core/bisect.h"
#include "core/labs/contact/solution.h"

#define LEAST_SLIP 1e-9 /* the rise in y across an annulus, as a part of the amplitude */
/* An irrational part of a span, at which no step ends: a move of no length would seem to stick. */
#define OFF_GRID 0.6180339887498949

/* Whether the stick radius jumps, or vanishes, in a move from a step. */
static bool is_jump(const StnContactStep *from, int slide, bool rejoined) {
    return rejoined || (slide != 0 && slide != from->slide);
}

typedef struct {
    const StnContactHistory *history;
    const StnContactStep *step;
} JumpSearch;

static bool has_jumped(const void *data, double turn) {
    const JumpSearch *search = data;
    StnContactMove move;
    stn_contact_history_probe(search->history, search->step, turn, &move);
    return is_jump(search->step, move.sliding ? move.slip : 0, move.rejoined);
}

/* Ends the last span at the jump that follows a step, and starts another. */
static void split_at_jump(const StnContactHistory *history, const StnContactStep *step, StnContactSpans *cycle) {
    const StnBracket jump =
        stn_bisect(has_jumped, &(JumpSearch){history, step}, (StnBracket){step[0].turn, step[1].turn}, 1e-14);
    const double before = jump.low, after = jump.high;
    StnContactSpan *span = &cycle->spans[cycle->count - 1];
    if (before - span->from > STN_CONTACT_SHORTEST_SPAN && span->to - after > STN_CONTACT_SHORTEST_SPAN) {
        cycle->spans[cycle->count++] = (StnContactSpan){.from = after, .to = span->to};
        span->to = before;
    }
}

/* A load that retraces its rise unwinds the chain exactly, and leaves an annulus no wider than rounding. */
static bool has_slip(const StnContactHistory *history, int index, const StnContactSpan *span) {
    const StnContactNode *nodes = history->diagram.nodes;
    const double least = LEAST_SLIP * fmin(history->loading.amplitude, 1.0);
    for (const StnContactStep *step = stn_contact_history_find(history, index, span->from); step->turn < span->to;) {
        const StnContactNode *tip = &nodes[(++step)->chain.tip];
        if (fabs(tip->slope) == 1.0 && fabs(tip->at.y - nodes[tip->parent].at.y) > least)
            return true;
    }
    return false;
}

static void classify(const StnContactHistory *history, int index, StnContactSpan *span) {
    const double turn = span->from + OFF_GRID * (span->to - span->from);
    StnContactMove move;
    stn_contact_history_probe(history, stn_contact_history_find(history, index, turn), turn, &move);
    span->stuck = !has_slip(history, index, span);
    const bool past_tie = history->scan.slides && (index > 0 || span->from >= history->scan.slip_turn);
    span->slide = move.sliding && past_tie ? move.slip : 0;
}

static void find_spans(const StnContactHistory *history, int index, StnContactSpans *cycle) {
    const StnContactPathScan *scan = &history->scan;
    const StnContactStep *step = &history->steps[history->cycles[index].first];
    for (int i = 1; i < scan->knot_count; i++) {
        cycle->spans[cycle->count++] = (StnContactSpan){.from = scan->knots[i - 1], .to = scan->knots[i]};
        for (; step->turn < scan->knots[i]; step++)
            if (is_jump(step, step[1].slide, step[1].rejoined) &&
                cycle->count < STN_CONTACT_MAX_SPANS - scan->knot_count + i)
                split_at_jump(history, step, cycle);
    }
    for (int i = 0; i < cycle->count; i++)
        classify(history, index, &cycle->spans[i]);
}

static StnStatus add_events(StnRun *run, const StnWork *work, double time, const StnContactSpan *span,
                            int slide_before) {
    const StnContactSolution *solution = run->data;
    StnStatus status = STN_OK;
    if (solution->history.loading.amplitude > 0.0 && (span->from == 0.25 || span->from == 0.75))
        status = stn_run_add_event(run, work, time, STN_CONTACT_REVERSAL);
    if (status == STN_OK && span->slide != slide_before && slide_before != 0)
        status = stn_run_add_event(run, work, time, STN_CONTACT_STICK);
    if (status == STN_OK && span->slide != slide_before && span->slide != 0)
        status = stn_run_add_event(run, work, time, STN_CONTACT_GROSS_SLIP);
    return status;
}

static StnStatus list_cycles(StnRun *run, const StnWork *work, int count) {
    const StnContactSolution *solution = run->data;
    const double period = run->model.values[STN_CONTACT_PERIOD];
    StnStatus status = STN_OK;
    int slide = 0;
    for (int index = 0; index < count; index++) {
        const StnContactSpans *cycle = &solution->cycles[index > 0];
        for (int i = 0; i < cycle->count && status == STN_OK; i++) {
            const StnContactSpan *span = &cycle->spans[i];
            const double start = (index + span->from) * period;
            status = add_events(run, work, start, span, slide);
            slide = span->slide;
            if (status == STN_OK && (index + span->to) * period > start)
                status = stn_run_add_piece(run, (StnPiece){start, span->stuck}, &(StnContactPiece){index, i});
        }
    }
    return status;
}

StnStatus stn_contact_lay_timeline(StnRun *run, const StnWork *work) {
    StnContactSolution *solution = run->data;
    const StnContactHistory *history = &solution->history;
    for (int i = 0; i < history->cycle_count; i++)
        find_spans(history, i, &solution->cycles[i]);

    const double period = run->model.values[STN_CONTACT_PERIOD], cycles = run->model.values[STN_CONTACT_CYCLES];
    run->period = period;
    if (history->loading.by_force && history->scan.slides) {
        run->end_time = history->scan.slip_turn * period;
        const StnStatus status = list_cycles(run, work, 1);
        return status == STN_OK ? stn_run_add_event(run, work, run->end_time, STN_CONTACT_GROSS_SLIP) : status;
    }

    run->end_time = cycles * period;
    const StnStatus status = list_cycles(run, work, (int)fmin(cycles, STN_CONTACT_LISTED_CYCLES));
    if (status != STN_OK || cycles <= STN_CONTACT_LISTED_CYCLES)
        return status;
    return stn_run_add_piece(run, (StnPiece){.start = STN_CONTACT_LISTED_CYCLES * period},
                             &(StnContactPiece){STN_CONTACT_LISTED_CYCLES, -1});
}
