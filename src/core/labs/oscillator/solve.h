/* A run of the oscillator: how it is made and how it is read. Its `data` is the StnOscSystem. */
#pragma once

#include "core/labs/oscillator/slide.h"
#include "core/run.h"

/* What is kept with each piece. */
typedef struct {
    StnOscSlide slide;   /* a stop has only x and turn */
    StnOscEnergy before; /* from time 0 to the piece's start */
} StnOscPiece;

extern const StnLiveRules stn_osc_live_rules;

StnStatus stn_osc_solve(StnRun *run, StnWork *work);
void stn_osc_sample(const StnRun *run, size_t piece, double t, StnSet wanted, double *series);
bool stn_osc_sample_batch(const StnRun *run, StnSet wanted, StnBatch *batch);
