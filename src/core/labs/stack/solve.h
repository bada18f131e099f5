/* What the stack's solver, its samples and its live rules share. */
#pragma once

#include "core/labs/course/cubic.h"
#include "core/labs/stack/stack.h"

enum {
    STN_STACK_STATE_X,
    STN_STACK_STATE_V = STN_STACK_STATE_X + STN_STACK_BLOCKS,
    STN_STACK_STATE_RISEN = STN_STACK_STATE_V + STN_STACK_BLOCKS, /* N, that the force has grown by */
    STN_STACK_STATE_FALLEN,
    STN_STACK_STATE_COUNT,
};

/* A hand that takes hold after it has let go puts a fallen block back. */
enum { STN_STACK_ON_TOP, STN_STACK_FELL_WHILE_HELD, STN_STACK_LEFT_FALLEN };

/* All as at the piece's start. */
typedef struct {
    StnStackMode mode;
    StnCubic motions[STN_STACK_BLOCKS];
    StnLinear force;
    StnLinear frictions[STN_STACK_BLOCKS];
    bool led; /* the hand sets the motion of the lower block */
    double heat, work;
} StnStackPiece;

/* The motion of a block over what it lies on. */
StnCubic stn_stack_slip(const StnStackPiece *piece, int contact);
/* From the velocities and the force: which contacts slide, and then the frictions and the accelerations. */
void stn_stack_decide(const double *values, StnStackPiece *piece);
/* The second half of that, for a given mode. */
void stn_stack_find_forces(const double *values, StnStackPiece *piece);

StnStatus stn_stack_solve(StnRun *run, StnWork *work);
void stn_stack_sample(const StnRun *run, size_t piece, double t, StnSet wanted, double *series);
/* All series, `since` seconds into a piece. */
void stn_stack_evaluate(const double *values, const StnStackPiece *piece, double since, double *series);

extern const StnLiveRules stn_stack_live_rules;
