/* What can be told of a table's column from its heading and its values, and the ratings that kinds of fit share.
 * A rating says how well a column suits a role. Higher is likelier. */
#pragma once

#include "core/base.h"

typedef enum {
    STN_DIMENSION_TIME,
    STN_DIMENSION_LENGTH,
    STN_DIMENSION_ANGLE,
    STN_DIMENSION_VELOCITY,
    STN_DIMENSION_ANGULAR_VELOCITY,
    STN_DIMENSION_ACCELERATION,
    STN_DIMENSION_ANGULAR_ACCELERATION,
    STN_DIMENSION_FORCE,
    STN_DIMENSION_TORQUE,
    STN_DIMENSION_VOLTAGE,
    STN_DIMENSION_COUNT,
    STN_DIMENSION_UNKNOWN = STN_DIMENSION_COUNT,
} StnDimension;

/* What a word in a column's name stands for. */
typedef enum {
    STN_MEANS_TIME,
    STN_MEANS_COUNTER, /* the number of a frame or a sample */
    STN_MEANS_POSITION,
    STN_MEANS_DEPTH,
    STN_MEANS_VELOCITY,
    STN_MEANS_ACCELERATION,
    STN_MEANS_MAGNITUDE, /* without a sign */
    STN_MEANS_FORCE,
    STN_MEANS_FRICTION,
    STN_MEANS_LOAD,
    STN_MEANS_MASS,
    STN_MEANS_PULLING,
    STN_MEANS_COEFFICIENT,
    STN_MEANS_RETRACTION,
    STN_MEANS_SCANNER, /* its travel, which includes the bending of a cantilever */
    STN_MEANS_X_AXIS,
    STN_MEANS_Y_AXIS,
    STN_MEANS_RUN,
    STN_MEANS_UNCERTAINTY,
    STN_MEANS_BLOCKS, /* a number of them, if it has no unit */
    STN_MEANING_COUNT,
} StnMeaning;

/* It borrows the table's texts and values. */
typedef struct {
    const char *unit; /* as typed; may be empty */
    StnDimension dimension;
    StnSet meanings;
    bool clock;   /* its cells are times of day or dates */
    bool leading; /* it has no heading, and is the first of three or more */

    const double *values; /* NaN where a cell has no number */
    size_t rows;
    size_t count;      /* of the numbers */
    bool noisy;        /* it changes nearly as much from row to row as it does at all */
    double pace;       /* of its first swings, in swings a row */
    bool rising;       /* nearly always */
    bool counting;     /* by exactly 1, nearly always */
    double spread;     /* the standard deviation */
    size_t swings;     /* passages from well below the mean to well above it, or back */
    size_t strokes;    /* passages from the lowest third of its range to the highest, or back */
    double late_share; /* of its range, that the last third of the rows covers */
} StnColumnTraits;

/* Fills in all that follows `rows`. */
void stn_traits_measure(StnColumnTraits *self);

static inline bool stn_traits_say(const StnColumnTraits *self, StnMeaning meaning) {
    return stn_set_has(self->meanings, meaning);
}

/* A name counts only where no known unit says otherwise. */
bool stn_traits_are(const StnColumnTraits *self, StnDimension dimension, StnMeaning meaning);
bool stn_traits_are_time(const StnColumnTraits *self);
bool stn_traits_are_velocity(const StnColumnTraits *self);
bool stn_traits_are_force(const StnColumnTraits *self);

int stn_rate_time(const StnColumnTraits *column);
/* A position before a velocity, and that before an acceleration. What is fixed or only noise comes last. */
int stn_rate_motion(const StnColumnTraits *column);
int stn_rate_length(const StnColumnTraits *column);
int stn_rate_friction(const StnColumnTraits *column);
int stn_rate_load(const StnColumnTraits *column);
/* These two are 0 unless the column surely is one. */
int stn_rate_optional_time(const StnColumnTraits *column);
int stn_rate_optional_load(const StnColumnTraits *column);
