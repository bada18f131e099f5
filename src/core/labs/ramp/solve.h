/* What the ramp's solver, its samples and its live rules share. */
#pragma once

#include "core/labs/course/cubic.h"
#include "core/labs/ramp/ramp.h"

enum {
    STN_RAMP_STATE_X,
    STN_RAMP_STATE_V,
    STN_RAMP_STATE_RISEN,   /* N, that the force has grown by */
    STN_RAMP_STATE_TILTED,  /* degrees, that the plank has been raised by */
    STN_RAMP_STATE_TILTING, /* 1 until the block first moves */
    STN_RAMP_STATE_OUTCOME,
    STN_RAMP_STATE_COUNT,
};

/* All as at the piece's start. */
typedef struct {
    StnCubic motion;
    double direction; /* of the slide; 0 while stuck */
    StnLinear force;  /* F */
    StnLinear slope;  /* α in degrees; it changes only while stuck */
    bool tilting;
    StnRampOutcome outcome; /* if it is not running, the piece stands still */
    double heat, work;
} StnRampPiece;

StnStatus stn_ramp_solve(StnRun *run, StnWork *work);
void stn_ramp_sample(const StnRun *run, size_t piece, double t, StnSet wanted, double *series);
/* All series, `since` seconds into a piece. */
void stn_ramp_evaluate(const StnRun *run, const StnRampPiece *piece, double since, double *series);
/* N d, from the series F and f. */
double stn_ramp_moment(const double *values, const double *series);

extern const StnLiveRules stn_ramp_live_rules;
