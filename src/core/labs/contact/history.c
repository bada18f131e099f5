#include "core/labs/contact/history.h"

#include <math.h>
#include <stdlib.h>

#include "core/rows.h"

enum {
    PAIRS_PER_CYCLE = 256,
    MAX_GRID = 2 * (PAIRS_PER_CYCLE + STN_CONTACT_MAX_KNOTS) + 1,
    MAX_HALVINGS = 20, /* down to 4e-9 of a cycle */
    SLIDE_HALVINGS = 4,
    COST_OF_PAIR = 16, /* in steps of the work budget, with the memory kept */
};

/* A pair of steps is halved if the response in its middle is further than this part of the amplitude from the chord.
 * A plain sine stays just within it, so that only kinks and the approach to gross slip cost more steps. */
#define BEND 1e-4
#define LEAST_BEND 1e-290 /* above the noise of subnormal numbers */
#define UNEVEN 0.02       /* between the two steps of a pair, as a part of their sum */

typedef struct {
    double turn;
    StnContactPoint load;
} Station;

/* The steps of a cycle before any is halved: an even number from each knot to the next. */
typedef struct {
    Station at[MAX_GRID];
    int count;
    const Station *knots[STN_CONTACT_MAX_KNOTS];
} Grid;

static Station station_at(const StnContactLoading *loading, double turn) {
    return (Station){turn, stn_contact_load_at(loading, turn)};
}

static void lay_grid(const StnContactHistory *history, Grid *grid) {
    const StnContactLoading *loading = &history->loading;
    const double *knots = history->scan.knots;
    /* Steps along a straight path are exact, and serve only the integrals over time. */
    const bool straight = loading->by_force && !loading->sine;
    const int pairs_per_cycle = straight ? PAIRS_PER_CYCLE / 2 : PAIRS_PER_CYCLE;
    grid->at[0] = station_at(loading, 0.0);
    grid->knots[0] = grid->at;
    grid->count = 1;
    for (int i = 1; i < history->scan.knot_count; i++) {
        const double length = knots[i] - knots[i - 1];
        const int steps = 2 * (int)ceil(length * pairs_per_cycle);
        for (int j = 1; j <= steps; j++)
            grid->at[grid->count++] = station_at(loading, j < steps ? knots[i - 1] + length * j / steps : knots[i]);
        grid->knots[i] = &grid->at[grid->count - 1];
    }
}

static StnStatus reserve_steps(StnContactHistory *history, int more) {
    if (history->step_count + more > history->step_capacity) {
        const int capacity = history->step_count + more + history->step_capacity / 2;
        StnContactStep *steps = realloc(history->steps, (size_t)capacity * sizeof *steps);
        if (!steps)
            return STN_OUT_OF_MEMORY;
        history->steps = steps;
        history->step_capacity = capacity;
    }
    return stn_contact_diagram_reserve(&history->diagram, 2 * more);
}

static double chord_work(const StnContactStep *from, const StnContactStep *to) {
    return 0.5 * (from->q + to->q) * (to->delta - from->delta);
}

static void take_step(StnContactHistory *history, const Station *to) {
    const StnContactStep *last = &history->steps[history->step_count - 1];
    StnContactMove move;
    stn_contact_diagram_move(&history->diagram, last->chain, to->load, &move);
    const double heat = stn_contact_diagram_heat(&history->diagram, last->chain, to->load, &move);
    history->steps[history->step_count++] = (StnContactStep){
        .turn = to->turn,
        .chain = stn_contact_diagram_keep(&history->diagram, &move),
        .q = move.tip.q,
        .delta = move.delta,
        .heat = last->heat + heat,
        .slide = move.sliding ? move.slip : 0,
        .rejoined = move.rejoined,
    };
}

static bool is_bent(const StnContactHistory *history, const StnContactStep *pair) {
    const StnContactNode *nodes = history->diagram.nodes;
    const StnContactNode *a = &nodes[pair[0].chain.tip], *b = &nodes[pair[1].chain.tip], *c = &nodes[pair[2].chain.tip];
    const double limit = BEND * (history->loading.amplitude < 1.0 ? history->loading.amplitude : 1.0) + LEAST_BEND;
    return fabs(b->q - 0.5 * (a->q + c->q)) > limit || fabs(b->delta - 0.5 * (a->delta + c->delta)) > limit;
}

/* Through a soft rig, a slide that lasts only a few steps can make most of the heat. */
static bool slides_unevenly(const StnContactStep *pair) {
    const double first = pair[1].delta - pair[0].delta, second = pair[2].delta - pair[1].delta;
    return pair[2].slide != 0 && fabs(second - first) > UNEVEN * fabs(first + second);
}

/* ∫ Q dδ along the parabola through three states. */
static void integrate_work(StnContactStep *pair) {
    const double first = chord_work(&pair[0], &pair[1]), second = chord_work(&pair[1], &pair[2]);
    const double bulge = (first + second - chord_work(&pair[0], &pair[2])) / 6.0;
    pair[1].work = pair[0].work + first + bulge;
    pair[2].work = pair[1].work + second + bulge;
}

static StnStatus take_pair(StnContactHistory *history, const Station *middle, const Station *end, int halvings,
                           StnWork *work) {
    StnStatus status = stn_work_spend(work, COST_OF_PAIR);
    if (status == STN_OK)
        status = reserve_steps(history, 2);
    if (status != STN_OK)
        return status;
    const int node_count = history->diagram.count;
    StnContactStep *pair = &history->steps[history->step_count - 1];
    take_step(history, middle);
    take_step(history, end);
    const bool is_coarse =
        (halvings < MAX_HALVINGS && is_bent(history, pair)) || (halvings < SLIDE_HALVINGS && slides_unevenly(pair));
    if (!is_coarse) {
        integrate_work(pair);
        return STN_OK;
    }

    history->diagram.count = node_count;
    history->step_count -= 2;
    const Station early = station_at(&history->loading, 0.5 * (pair->turn + middle->turn));
    const Station late = station_at(&history->loading, 0.5 * (middle->turn + end->turn));
    status = take_pair(history, &early, middle, halvings + 1, work);
    return status == STN_OK ? take_pair(history, &late, end, halvings + 1, work) : status;
}

static StnStatus take_pairs(StnContactHistory *history, const Station *from, const Station *to, StnWork *work) {
    history->steps[history->step_count - 1].turn = from->turn;
    StnStatus status = STN_OK;
    for (; from < to && status == STN_OK; from += 2)
        status = take_pair(history, &from[1], &from[2], 0, work);
    history->cycles[history->cycle_count - 1].last = history->step_count - 1;
    return status;
}

/* Repeats the last step, with no heat or work yet. */
static StnStatus begin_cycle(StnContactHistory *history) {
    const StnStatus status = reserve_steps(history, 1);
    if (status != STN_OK)
        return status;
    const int first = history->step_count++;
    history->steps[first] = history->steps[first - 1];
    history->steps[first].heat = history->steps[first].work = 0.0;
    history->cycles[history->cycle_count++].first = first;
    return STN_OK;
}

static StnStatus restart(StnContactHistory *history, const StnContactLoading *loading, Grid *grid) {
    history->loading = *loading;
    history->scan = stn_contact_scan_path(loading);
    history->step_count = history->cycle_count = history->diagram.count = 0;
    lay_grid(history, grid);
    const StnStatus status = reserve_steps(history, grid->count);
    if (status != STN_OK)
        return status;
    const StnContactChain pressed = stn_contact_diagram_start(&history->diagram, loading->scaling, grid->at[0].load);
    history->steps[history->step_count++] = (StnContactStep){.chain = pressed};
    return STN_OK;
}

StnStatus stn_contact_history_trace(StnContactHistory *history, const StnContactLoading *loading, double cycles,
                                    StnWork *work) {
    Grid grid;
    StnStatus status = restart(history, loading, &grid);
    history->repeats = cycles > 1.0 && !(loading->by_force && history->scan.slides);
    while (status == STN_OK && history->cycle_count < (history->repeats ? 2 : 1)) {
        status = begin_cycle(history);
        if (status == STN_OK)
            status = take_pairs(history, grid.at, &grid.at[grid.count - 1], work);
    }
    return status;
}

/* What is left of the chain at the trough was shaped by the extremes of h ± y alone. So a first cycle and more can be
 * taken from knot to knot. */
StnStatus stn_contact_history_trace_steady(StnContactHistory *history, const StnContactLoading *loading,
                                           StnWork *work) {
    Grid grid;
    StnStatus status = restart(history, loading, &grid);
    if (status == STN_OK)
        status = reserve_steps(history, 2 * STN_CONTACT_MAX_KNOTS);
    if (status != STN_OK)
        return status;
    const int knot_count = history->scan.knot_count;
    int trough = 0;
    for (int i = 1; i < knot_count; i++) {
        take_step(history, grid.knots[i]);
        if (grid.knots[i]->load.rise < grid.knots[trough]->load.rise)
            trough = i;
    }
    for (int i = 1; i <= trough; i++)
        take_step(history, grid.knots[i]);

    history->repeats = true;
    status = begin_cycle(history);
    if (status == STN_OK)
        status = take_pairs(history, grid.knots[trough], grid.knots[knot_count - 1], work);
    return status == STN_OK ? take_pairs(history, grid.at, grid.knots[trough], work) : status;
}

void stn_contact_history_clear(StnContactHistory *history) {
    free(history->diagram.nodes);
    free(history->steps);
    *history = (StnContactHistory){0};
}

const StnContactStep *stn_contact_history_find(const StnContactHistory *history, int cycle, double turn) {
    const StnContactCycle span = history->cycles[cycle];
    const StnContactStep *first = &history->steps[span.first];
    return first + stn_rows_at(&first->turn, (size_t)(span.last - span.first), sizeof *first, turn);
}

StnContactPoint stn_contact_history_probe(const StnContactHistory *history, const StnContactStep *step, double turn,
                                          StnContactMove *move) {
    const StnContactPoint load = stn_contact_load_at(&history->loading, turn);
    stn_contact_diagram_move(&history->diagram, step->chain, load, move);
    return load;
}
