#include "core/labs/contact/diagram.h"

#include <math.h>
#include <stdlib.h>

#define VISIBLE_JUMP 1e-6 /* in h: a shorter link is not worth a piece of its own */

static double clamp(double value, double low, double high) {
    return value < low ? low : value > high ? high : value;
}

/* Δh/Δz between two radii. Sums use it in place of differences, which lose their digits on a short link. */
static double secant(const StnContactScaling *scaling, double z1, double z2) {
    return scaling->square * (z1 + z2) + scaling->cube * (z1 * z1 + z1 * z2 + z2 * z2);
}

double stn_contact_gauge_solve(const StnContactScaling *scaling, double h, double z_above) {
    if (h <= 0.0)
        return 0.0;
    /* h(z) is convex, so Newton's method falls steadily to the root. A step of 1e-8 leaves an error of 1e-16. */
    double z = z_above, step = 0.0;
    do {
        step = (z * z * (scaling->square + scaling->cube * z) - h) / secant(scaling, z, z);
        z -= step;
    } while (step > 1e-8 * z);
    return z;
}

StnStatus stn_contact_diagram_reserve(StnContactDiagram *diagram, int more) {
    if (diagram->count + more <= diagram->capacity)
        return STN_OK;
    const int capacity = diagram->count + more + diagram->capacity / 2;
    StnContactNode *nodes = realloc(diagram->nodes, (size_t)capacity * sizeof *nodes);
    if (!nodes)
        return STN_OUT_OF_MEMORY;
    diagram->nodes = nodes;
    diagram->capacity = capacity;
    return STN_OK;
}

StnContactChain stn_contact_diagram_start(StnContactDiagram *diagram, StnContactScaling scaling, StnContactPoint load) {
    diagram->scaling = scaling;
    diagram->nodes[0] = (StnContactNode){.at = {.rise = -1.0}, .parent = -1};
    diagram->nodes[1] = (StnContactNode){.at = load, .parent = 0};
    diagram->count = 2;
    return (StnContactChain){.tip = 1};
}

/* The node at the end of a new link. In U = (3/4) ∫ (δ − δ(ζ))² dζ, the link shifts the old part by d = m Δ(z²) and
 * adds (3/4) m² ∫ (z₂² − ζ²)² dζ of its own. */
static inline StnContactNode extend(const StnContactScaling *scaling, const StnContactNode *from, StnContactPoint to,
                                    double slope) {
    StnContactNode node = {.at = to, .slope = slope, .q = from->q, .delta = from->delta, .energy = from->energy};
    const double z1 = from->at.z, z2 = to.z;
    if (z1 + z2 > 0.0) {
        const double m_dz = (to.y - from->at.y) / secant(scaling, z1, z2), d = m_dz * (z1 + z2);
        node.q += m_dz * (z1 * z1 + z1 * z2 + z2 * z2);
        node.delta += d;
        node.energy += from->q * d + 0.75 * z1 * d * d +
                       0.05 * m_dz * m_dz * (z2 - z1) * (8.0 * z2 * z2 + 9.0 * z1 * z2 + 3.0 * z1 * z1);
    }
    return node;
}

static StnContactPoint seen_from(StnContactChain chain, StnContactPoint load) {
    load.y = (load.y - chain.slid_to) + chain.lag;
    return load;
}

/* How far a node lies outside one side of the load's cone. */
static double excess(StnContactPoint node, StnContactPoint load, double side) {
    return side * (load.y - node.y) - (load.rise - node.rise);
}

static bool is_outside(StnContactPoint node, StnContactPoint load) {
    return fabs(load.y - node.y) > load.rise - node.rise;
}

/* Where the link from a kept node to a dropped one leaves the cone. */
static StnContactPoint cut(const StnContactScaling *scaling, const StnContactNode *kept, const StnContactNode *dropped,
                           StnContactPoint load) {
    const double length = dropped->at.rise - kept->at.rise;
    double back = 0.0;
    for (int side = -1; side <= 1; side += 2) {
        const double outside = excess(dropped->at, load, side), approach = 1.0 - side * dropped->slope;
        if (outside > back * approach)
            back = outside < length * approach ? outside / approach : length;
    }
    const double rise = clamp(dropped->at.rise - back, kept->at.rise, load.rise);
    const double z = stn_contact_gauge_solve(scaling, 1.0 + rise, dropped->at.z);
    return (StnContactPoint){rise, dropped->at.y - dropped->slope * back, z};
}

static bool swallows_older_annulus(const StnContactNode *nodes, int tip, int kept, int slip) {
    bool past_own = false;
    for (int i = tip; i != kept; i = nodes[i].parent) {
        const double length = nodes[i].at.rise - nodes[nodes[i].parent].at.rise;
        if (nodes[i].slope != slip)
            past_own = past_own || length > 0.0;
        else if (past_own && length > VISIBLE_JUMP)
            return true;
    }
    return false;
}

void stn_contact_diagram_move(const StnContactDiagram *diagram, StnContactChain chain, StnContactPoint load,
                              StnContactMove *move) {
    const StnContactScaling *scaling = &diagram->scaling;
    const StnContactNode *nodes = diagram->nodes, *dropped = NULL;
    StnContactPoint to = seen_from(chain, load);
    int kept = chain.tip;
    for (; kept >= 0 && is_outside(nodes[kept].at, to); kept = nodes[kept].parent)
        dropped = &nodes[kept];

    move->chain = chain;
    move->sliding = kept < 0;
    if (move->sliding) {
        move->slip = to.y > 0.0 ? 1 : -1;
        to.y = move->slip * (1.0 + to.rise);
        move->chain = (StnContactChain){.tip = 0, .slid_to = load.y, .lag = to.y};
        move->tip = extend(scaling, &nodes[0], to, move->slip);
        move->stick_z = 0.0;
    } else if (dropped) {
        move->chain.tip = kept;
        move->edge = extend(scaling, &nodes[kept], cut(scaling, &nodes[kept], dropped, to), dropped->slope);
        move->slip = to.y > move->edge.at.y ? 1 : -1;
        move->tip = extend(scaling, &move->edge, to, to.y == move->edge.at.y ? 0 : move->slip);
        move->stick_z = clamp(move->edge.at.z, 0.0, to.z);
    } else {
        const double run = to.rise - nodes[kept].at.rise;
        move->slip = 0;
        move->tip = extend(scaling, &nodes[kept], to, run > 0.0 ? (to.y - nodes[kept].at.y) / run : 0.0);
        move->stick_z = to.z;
    }
    move->rejoined = swallows_older_annulus(nodes, chain.tip, move->chain.tip, move->slip);
    move->delta = scaling->unit * (move->chain.slid_to - move->chain.lag) + move->tip.delta;
}

/* The part of the way from one load to another after which a point of the chain is outside the cone. */
static double time_to_reach(StnContactPoint point, StnContactPoint from, StnContactPoint to) {
    double time = 1.0;
    for (int side = -1; side <= 1; side += 2) {
        const double inside = -excess(point, from, side), speed = excess(from, to, side);
        if (speed > 0.0 && inside < time * speed)
            time = inside > 0.0 ? inside / speed : 0.0;
    }
    return time;
}

/* While the stick radius c moves inward along a link, the whole annulus slips alike, by (1 ∓ m) d(c²), against the
 * force (z − c)² (2z + c)/2. This integrates their product over c by two-point Gauss, from a node down to `inner`. */
static double link_heat(const StnContactScaling *scaling, const StnContactNode *outer, StnContactPoint inner,
                        StnContactPoint from, StnContactPoint to) {
    static const double abscissae[] = {0.21132486540518712, 0.78867513459481288};
    const double length = outer->at.rise - inner.rise;
    if (length <= 0.0 || outer->at.z <= 0.0)
        return 0.0;
    const double width = length / secant(scaling, inner.z, outer->at.z);
    double heat = 0.0;
    for (size_t i = 0; i < STN_COUNT(abscissae); i++) {
        const double c = outer->at.z - abscissae[i] * width;
        const double back = abscissae[i] * width * secant(scaling, c, outer->at.z);
        const StnContactPoint edge = {outer->at.rise - back, outer->at.y - outer->slope * back, c};
        const double time = time_to_reach(edge, from, to);
        const double z = from.z + time * (to.z - from.z), gap = (from.y - edge.y) + time * (to.y - from.y);
        const double annulus = gap / secant(scaling, c, z); /* ±(z − c) */
        heat += annulus * annulus * (2.0 * z + c) * (gap > 0.0 ? 1.0 - outer->slope : 1.0 + outer->slope) * c;
    }
    return 0.5 * width * heat;
}

double stn_contact_diagram_heat(const StnContactDiagram *diagram, StnContactChain chain, StnContactPoint load,
                                const StnContactMove *move) {
    const StnContactNode *nodes = diagram->nodes;
    const StnContactPoint from = nodes[chain.tip].at, to = seen_from(chain, load);
    double heat = 0.0;
    for (int i = chain.tip; i != move->chain.tip; i = nodes[i].parent) {
        const bool is_cut = nodes[i].parent == move->chain.tip && !move->sliding;
        const bool keeps_slipping = i == chain.tip && nodes[i].slope == move->slip && excess(from, to, move->slip) > 0;
        if (!keeps_slipping) /* there 1 ∓ m is 0 */
            heat +=
                link_heat(&diagram->scaling, &nodes[i], is_cut ? move->edge.at : nodes[nodes[i].parent].at, from, to);
    }
    if (move->sliding) {
        const double z = from.z + time_to_reach(nodes[0].at, from, to) * (to.z - from.z);
        const double distance = diagram->scaling.unit * excess(nodes[0].at, to, move->slip);
        heat += 0.5 * (z * z * z + to.z * to.z * to.z) * distance;
    }
    return heat;
}

static bool has_edge(const StnContactMove *move) {
    return move->slip != 0 && !move->sliding;
}

static int push(StnContactDiagram *diagram, const StnContactNode *node, int parent) {
    diagram->nodes[diagram->count] = *node;
    diagram->nodes[diagram->count].parent = parent;
    return diagram->count++;
}

StnContactChain stn_contact_diagram_keep(StnContactDiagram *diagram, const StnContactMove *move) {
    StnContactChain chain = move->chain;
    if (has_edge(move))
        chain.tip = push(diagram, &move->edge, chain.tip);
    chain.tip = push(diagram, &move->tip, chain.tip);
    return chain;
}

/* Summed by parts, τ is a Hertz profile for each node, weighted with the change of slope there. Returns the slope. */
static double add_profile(const StnContactNode *node, double slope_beyond, const double *squares, size_t count,
                          double *traction) {
    const double weight = node->slope - slope_beyond, square = node->at.z * node->at.z;
    if (weight != 0.0)
        for (size_t i = 0; i < count; i++)
            if (squares[i] < square)
                traction[i] += weight * sqrt(square - squares[i]);
    return node->slope;
}

void stn_contact_diagram_traction(const StnContactDiagram *diagram, const StnContactMove *move, const double *squares,
                                  size_t count, double *traction) {
    for (size_t i = 0; i < count; i++)
        traction[i] = 0.0;
    double slope = add_profile(&move->tip, 0.0, squares, count, traction);
    if (has_edge(move))
        slope = add_profile(&move->edge, slope, squares, count, traction);
    for (int i = move->chain.tip; i > 0; i = diagram->nodes[i].parent)
        slope = add_profile(&diagram->nodes[i], slope, squares, count, traction);
}
