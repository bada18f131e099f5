/* A block slides to rest, or along a slope: the coefficient follows from its acceleration. */
#pragma once

#include "core/fit/slide.h"
#include "study/fit/kind.h"

extern const StnFitKind stn_slide_kind;

typedef struct {
    StnRows rows;    /* in order of time */
    StnSlideFit fit; /* in the file's units */
    double seconds;  /* in the unit of the times; NaN if that is not known */
    double metres;   /* along the track, in the file's unit of position; NaN if that is not known */
    double slope;    /* rad, by which the track rises in the direction in which the block first moves */
} StnSlideAnalysis;
