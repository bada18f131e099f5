/* What a contact run keeps, and the functions of the lab's table. */
#pragma once

#include "core/labs/contact/contact.h"
#include "core/labs/contact/history.h"

#define STN_CONTACT_MAX_SPANS (2 * STN_CONTACT_MAX_KNOTS)
/* Turns. A loop that closes at the peak of a sine seems, by rounding, to close up to 1e-8 before it. */
#define STN_CONTACT_SHORTEST_SPAN 1e-7

/* A piece, as part of a cycle. */
typedef struct {
    double from, to; /* turns; a jump at either end lies outside */
    bool stuck;
    int slide; /* the direction of gross slip, or 0 */
} StnContactSpan;

typedef struct {
    StnContactSpan spans[STN_CONTACT_MAX_SPANS];
    int count;
} StnContactSpans;

typedef struct {
    StnContactHertz hertz;
    StnContactHistory history;
    StnContactSpans cycles[2];
    StnContactFit fit;
} StnContactSolution;

/* Kept with each piece. */
typedef struct {
    int cycle;
    int span; /* −1 for the piece beyond the listed cycles */
} StnContactPiece;

StnStatus stn_contact_solve(StnRun *run, StnWork *work);
void stn_contact_sample(const StnRun *run, size_t piece, double t, StnSet wanted, double *series);

/* Divides the traced cycles into spans, and gives the run its pieces, events and end. */
StnStatus stn_contact_lay_timeline(StnRun *run, const StnWork *work);
