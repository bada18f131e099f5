/* What the equations and the free-body diagrams of the rigid bodies have in common. */
#pragma once

#include "figures/mechanics/equation.h"
#include "figures/mechanics/forces.h"

#define STN_WEIGHT_INK STN_INK_DIM
#define STN_NORMAL_INK STN_INK_GREEN

/* Starts a diagram with the weight, N, on ground of this slope, °. Its columns are headed by arrows. */
void stn_rigid_begin_free_body(StnFreeBody *body, double slope, double weight, bool across);
/* The law M a = M g + N, with friction or without. */
void stn_rigid_write_law(StnEquations *equations, bool rough);
/* A start may already be too violent for the floor to hold the body, which then only falls. */
static inline bool stn_rigid_starts_in_flight(const StnRun *run, double normal) {
    return run->end_time == 0 && normal == 0;
}
void stn_rigid_write_flight(StnEquations *equations, double weight);
/* The vertical motion of the mass centre, from `inertia` = M z''. All in N. */
void stn_rigid_write_vertical(StnEquations *equations, StnTerm inertia, double normal, double weight);
/* Coulomb's law at the contact, and what ends the sliding or the gripping, from the values of STN_FLOOR_SERIES. */
void stn_rigid_write_contact(StnEquations *equations, bool grips, const double *floor);
/* For a run that cannot start: it jams, or leaves the floor. */
void stn_rigid_write_no_start(StnEquations *equations, const StnRun *run, const double *floor);
