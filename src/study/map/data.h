/* A map's data are what its sweep has found so far, ready to draw. They never change, so threads may share them. */
#pragma once

#include "plot/field/colours.h"
#include "study/map/map.h"
#include "study/map/sweep.h"

typedef struct StnMapData StnMapData;

typedef enum { STN_GAP_NONE, STN_GAP_REFUSED, STN_GAP_KINDS } StnGap;

typedef struct {
    double value; /* NaN in a gap */
    StnGap gap;
    const double *scatter; /* if the result has several values: STN_MAX_SCATTER, unused ones NaN; else NULL */
} StnSample;

/* The solved values of a swept parameter, in rising order. */
typedef struct {
    StnAxis axis;
    int count;
    double *values;
} StnMapSide;

struct StnMapData {
    StnSweep *sweep;
    int passes;
    const StnLab *lab;
    StnMap map;               /* as it is swept */
    const StnReadyMap *ready; /* may be NULL */
    bool has_curves;

    StnMapSide sides[2]; /* empty until the first pass is finished */
    StnSample *samples;  /* column after column */
    StnAxis result;      /* its range is that of the samples, and may be empty */
    bool has_gap[STN_GAP_KINDS];
    StnSet words; /* that occur, if the result is a word */

    /* Without curves: the outline of each band or word together with those after it, and likewise of the gaps. */
    StnColourScale scale; /* none for words */
    int layer_count;
    GArray *layers[STN_MAX_BANDS], *gaps[STN_GAP_KINDS];
};

/* Takes over the sweep of `earlier`, which may be NULL, if that is still right. Unless `whole`, it gives what there
 * is after a moment and the sweep goes on. On STN_OK the caller owns a reference to *data. */
StnStatus stn_map_data_solve(const StnScene *scene, const StnReadyMap *maps, StnMapData *earlier, bool whole,
                             StnLimits limits, StnMapData **data);
void stn_map_data_unref(StnMapData *self); /* NULL is fine */

static inline StnSample stn_map_data_sample(const StnMapData *self, int column, int row) {
    return self->samples[(size_t)column * (size_t)self->sides[1].count + (size_t)row];
}

/* The index of the solved value that lies nearest along the axis. The side is not empty. */
int stn_map_side_nearest(const StnMapSide *side, double value);
/* Where the stretch that a sample stands for begins, as a share of the axis. The index may be `count`. */
double stn_map_side_edge(const StnMapSide *side, int index);
