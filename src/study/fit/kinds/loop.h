/* Friction loops: the loss of each cycle, and its power law over several records. */
#pragma once

#include "core/fit/cycles.h"
#include "core/fit/mindlin.h"
#include "study/fit/kind.h"

extern const StnFitKind stn_loop_kind;

enum { STN_LOOP_ROLE_TIME = STN_ORDINATE + 1, STN_LOOP_ROLE_LOAD };

enum {
    STN_LOOP_PERIOD,
    STN_LOOP_SLIDE_FROM,
    STN_LOOP_SLIDE_TO,
    STN_LOOP_PRELOAD,
    STN_LOOP_MU,
    STN_LOOP_RADIUS,
    STN_LOOP_MODULUS,
    STN_LOOP_POISSON,
};

/* One record, in its file's units. */
typedef struct {
    StnRows rows;
    StnCycle *cycles;
    double *areas; /* of the cycles, times `sense` */
    size_t cycle_count;
    double sense; /* −1 if the force is counted against the motion, and else 1 */

    /* The last whole period if one is given, and else the last cycle. */
    StnCycle last;
    double period; /* NaN without times */
    double area;   /* times `sense` */
    StnPoint centre, amplitude;
} StnLoops;

typedef struct {
    StnLoops first;
    StnMindlin match; /* has the amplitudes and the area of the first record's last cycle; NaN if it has no area */
    double load;      /* the normal one, N; NaN if it is not known */

    /* The last cycle of every record, in SI units where the files' units are known. */
    StnScale force, energy;
    double forces[STN_MAX_RECORDS], losses[STN_MAX_RECORDS];
    StnLineFit power_law; /* ln loss on ln force */
} StnLoopAnalysis;

/* Mindlin's loss at a force amplitude, from the options, in SI units. NaN if one is missing, or if it would slide. */
double stn_loop_theory(const StnAnalysis *analysis, double force);
