/* An axis, and the round numbers along it. */
#pragma once

#include "plot/geometry.h"
#include "plot/text/format.h"

#define STN_MAX_TICKS 16
#define STN_MAX_NAMES 6

typedef struct {
    char symbol[96];  /* mathtext, with its dollar signs */
    const char *unit; /* NULL for a pure number */
    StnRange range;
    bool logarithmic;
    int usual_exponent;               /* if not 0, the power of ten to count in wherever it reads well: −12 for pJ */
    bool whole;                       /* only whole numbers get ticks */
    bool never_negative;              /* its quantity cannot be, so a prediction needs no room below 0 */
    bool unnumbered;                  /* it has no scale, and only 0 gets a tick */
    const char *names[STN_MAX_NAMES]; /* if given, the labels of 0, 1, … in place of numbers */
} StnAxis;

typedef struct {
    int count;
    double values[STN_MAX_TICKS];
    StnLabel labels[STN_MAX_TICKS];
    StnLabel title; /* "$x$ / mm" */
} StnTicks;

StnAxis stn_axis(const char *symbol, const char *unit, StnRange range);

/* From 0 at the range's min to 1 at its max, and back. */
static inline double stn_axis_share(const StnAxis *axis, double value) {
    if (axis->logarithmic)
        return log(value / axis->range.min) / log(axis->range.max / axis->range.min);
    return (value - axis->range.min) / stn_range_span(axis->range);
}

static inline double stn_axis_value(const StnAxis *axis, double share) {
    if (axis->logarithmic)
        return axis->range.min * pow(axis->range.max / axis->range.min, share);
    return stn_mix(axis->range.min, axis->range.max, share);
}

/* Whether they show the same quantity in the same way, so that one can take the other's range. */
bool stn_axis_is_like(const StnAxis *axis, const StnAxis *other);
/* The part of the axis between two shares, which may lie beyond it. */
StnRange stn_axis_part(const StnAxis *axis, double from, double to);
/* Gives an empty, vanishing or enormous range a width that can be drawn. */
void stn_axis_repair(StnAxis *axis);

/* The least of 1, 2 and 5 times a power of ten that is at least `size`. */
double stn_round_step(double size);
/* The multiple of such a step nearest to a value, as the double nearest to its decimal form. */
double stn_round_to_step(double value, double step);

/* Ticks at least 1/room of the axis apart, if that leaves two or more. */
void stn_ticks_choose(StnTicks *ticks, const StnAxis *axis, double room);
