/* An indentation: Hertz's modulus from the first loading, and the pull-off from the retraction. */
#pragma once

#include "core/fit/indentation.h"
#include "study/fit/kind.h"

extern const StnFitKind stn_indentation_kind;

enum { STN_INDENT_ROLE_TIME = STN_ORDINATE + 1, STN_INDENT_ROLE_BACK_DEPTH, STN_INDENT_ROLE_BACK_LOAD };
enum {
    STN_INDENT_RADIUS,
    STN_INDENT_POISSON,
    STN_INDENT_CANTILEVER,
    STN_INDENT_ORIGIN,
    STN_INDENT_PERIOD,
    STN_INDENT_PERIODS_FROM
};

/* In the file's units. */
typedef struct {
    StnPoint sense; /* ±1: what the file's depth and load are multiplied by, to rise into the surface */
    StnRows rows;   /* so multiplied, as all below is */
    size_t loading; /* the number of rows of the first loading */
    StnHertzFit hertz;
    StnPoint pull;      /* the retraction's row of least load; NaN if there is no retraction */
    double pull_off;    /* the tension there, or 0 */
    double bending;     /* of the cantilever under unit load, which has been taken off the depths */
    StnRows retraction; /* if it has columns of its own */
} StnIndentationAnalysis;
