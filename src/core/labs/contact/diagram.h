/* The memory diagram (after Aleshin and Van Den Abeele), which holds all that a contact remembers of its loading.
 *
 * Forces are in μ preload, displacements in δ* and radii z in a. The load is a point (h, y): y is the tangential
 * input, and h(z) the input that would make a fresh contact of radius z slide. The state is a chain of straight links
 * from h = 0 to that point, with slopes m from −1 to 1. With Δ taken along each link,
 *
 *     Q = Σ m Δ(z³),    δ = slide + Σ m Δ(z²),    τ(r) = μp₀ Σ m Δ√(z² − r²)
 *
 * Moving the load along a straight line drops the nodes outside the cone |y − yᵢ| ≤ h − hᵢ, which is exact.
 * Nodes point to their parents and are never overwritten, so every earlier chain stays readable. */
#pragma once

#include "core/base.h"

/* h(z) = square z² + cube z³, scaled so that h(1) = 1. */
typedef struct {
    double square, cube;
    double unit; /* of h and y: δ* + rig_compliance μ preload, in δ*. It is 1 under force control */
} StnContactScaling;

typedef struct {
    double rise; /* h − 1, which keeps the digits of a small slip annulus */
    double y;
    double z;
} StnContactPoint;

typedef struct {
    StnContactPoint at;      /* y is counted from the chain's first node */
    double slope;            /* of the link from the parent */
    double q, delta, energy; /* of the chain up to here; δ without the slide */
    int parent;              /* −1 for the first node */
} StnContactNode;

typedef struct {
    int tip;
    /* The first node is at y = slid_to − lag. Apart, the two keep the chain's digits after a long slide. */
    double slid_to, lag;
} StnContactChain;

typedef struct {
    StnContactScaling scaling;
    StnContactNode *nodes;
    int count, capacity;
} StnContactDiagram;

/* A chain after a move, which is not yet part of the diagram. */
typedef struct {
    StnContactChain chain; /* its tip is the last node kept */
    StnContactNode edge;   /* of the stick disc, if an annulus slips */
    StnContactNode tip;
    double delta;   /* with the slide */
    double stick_z; /* the radius inside which nothing slips */
    int slip;       /* the direction, or 0 if everything sticks */
    bool sliding;   /* nothing sticks */
    bool rejoined;  /* the annulus met an older one of the same direction, so that stick_z jumped */
} StnContactMove;

/* The z at which h(z) = h, given some z that is not less. */
double stn_contact_gauge_solve(const StnContactScaling *scaling, double h, double z_above);

/* Makes room for some more nodes. */
StnStatus stn_contact_diagram_reserve(StnContactDiagram *diagram, int more);
/* Forgets everything and presses the sphere on with no tangential load. Needs room for two nodes. */
StnContactChain stn_contact_diagram_start(StnContactDiagram *diagram, StnContactScaling scaling, StnContactPoint load);
void stn_contact_diagram_move(const StnContactDiagram *diagram, StnContactChain chain, StnContactPoint load,
                              StnContactMove *move);
/* Friction force times slip during a move from `chain`. */
double stn_contact_diagram_heat(const StnContactDiagram *diagram, StnContactChain chain, StnContactPoint load,
                                const StnContactMove *move);
/* Needs room for two nodes. */
StnContactChain stn_contact_diagram_keep(StnContactDiagram *diagram, const StnContactMove *move);
/* τ/(μp₀) after a move, at radii given by their squares. */
void stn_contact_diagram_traction(const StnContactDiagram *diagram, const StnContactMove *move, const double *squares,
                                  size_t count, double *traction);
