#include "study/fit/traits.h"

#include <math.h>
#include <string.h>

#include "core/fit/statistics.h"

#define NOISY 0.55 /* the correlation of neighbouring rows, below which a column is noise */

enum { FIRST_SWINGS = 12 };

/* `pace` may be NULL. */
static size_t count_passages(const StnColumnTraits *self, double low, double high, double *pace) {
    size_t passages = 0, first = 0;
    int side = 0;
    for (size_t i = 0; i < self->rows; i++) {
        const int now = self->values[i] > high ? 1 : self->values[i] < low ? -1 : side;
        if (side != 0 && now != side && passages++ == 0)
            first = i;
        else if (side != 0 && now != side && pace && passages <= FIRST_SWINGS)
            *pace = (double)(passages - 1) / (double)(i - first);
        side = now;
    }
    return passages;
}

/* For noise, neighbours and those two rows apart are both unrelated. A fast swing keeps one of them related. */
static bool is_noisy(const StnColumnTraits *self, double mean) {
    double near = 0, far = 0, squares = 0, last = 0, before = 0;
    for (size_t i = 0; i < self->rows; i++) {
        const double deviation = self->values[i] - mean;
        if (isnan(deviation))
            continue;
        near += deviation * last;
        far += deviation * before;
        squares += deviation * deviation;
        before = last;
        last = deviation;
    }
    return self->count >= FIRST_SWINGS && fabs(near) < NOISY * squares && far > -NOISY * squares / 2;
}

void stn_traits_measure(StnColumnTraits *self) {
    double mean = 0, squares = 0, last = NAN;
    size_t count = 0, falls = 0, rises = 0, unit_steps = 0;
    for (size_t i = 0; i < self->rows; i++) {
        const double value = self->values[i], deviation = value - mean;
        if (isnan(value))
            continue;
        mean += deviation / (double)++count;
        squares += deviation * (value - mean);
        falls += value < last;
        rises += value > last;
        unit_steps += value == last + 1;
        last = value;
    }
    if (count == 0)
        return;
    self->rising = rises > 10 * falls;
    self->counting = count > 2 && 10 * unit_steps >= 9 * (count - 1);
    self->count = count;
    self->noisy = is_noisy(self, mean);
    self->spread = sqrt(squares / (double)count);
    self->swings = count_passages(self, mean - self->spread / 2, mean + self->spread / 2, &self->pace);

    const StnExtent whole = stn_extent(self->values, self->rows);
    const StnExtent late = stn_extent(self->values + self->rows - self->rows / 3, self->rows / 3);
    const double range = whole.max - whole.min;
    self->strokes = count_passages(self, whole.min + range / 3, whole.max - range / 3, NULL);
    self->late_share = (late.max - late.min) / range;
}

bool stn_traits_are(const StnColumnTraits *self, StnDimension dimension, StnMeaning meaning) {
    return self->dimension == STN_DIMENSION_UNKNOWN ? stn_traits_say(self, meaning) : self->dimension == dimension;
}

bool stn_traits_are_time(const StnColumnTraits *self) {
    return self->clock || stn_traits_are(self, STN_DIMENSION_TIME, STN_MEANS_TIME);
}

bool stn_traits_are_velocity(const StnColumnTraits *self) {
    return stn_traits_are(self, STN_DIMENSION_VELOCITY, STN_MEANS_VELOCITY) ||
           self->dimension == STN_DIMENSION_ANGULAR_VELOCITY;
}

bool stn_traits_are_force(const StnColumnTraits *self) {
    return stn_traits_are(self, STN_DIMENSION_FORCE, STN_MEANS_FORCE) ||
           stn_traits_are(self, STN_DIMENSION_FORCE, STN_MEANS_LOAD) ||
           stn_traits_are(self, STN_DIMENSION_FORCE, STN_MEANS_FRICTION) ||
           stn_traits_are(self, STN_DIMENSION_FORCE, STN_MEANS_MASS) ||
           stn_traits_are(self, STN_DIMENSION_FORCE, STN_MEANS_PULLING);
}

/* The logger's own time is better than the clock of the computer that listened to it. */
int stn_rate_time(const StnColumnTraits *column) {
    const bool in_time = column->dimension == STN_DIMENSION_TIME, other_unit = column->unit[0] != '\0' && !in_time;
    const bool named = stn_traits_say(column, STN_MEANS_TIME);
    return 6 * column->rising + 4 * (named && !other_unit) + (column->clock ? -1 : 3 * in_time) -
           2 * (column->counting && !in_time && !named) - 3 * stn_traits_say(column, STN_MEANS_COUNTER) -
           3 * (other_unit && column->dimension != STN_DIMENSION_UNKNOWN);
}

/* A time or a counter, as opposed to something that was measured at it. */
static bool orders_the_rows(const StnColumnTraits *column) {
    return stn_traits_are_time(column) || (column->leading && column->rising) ||
           (stn_traits_say(column, STN_MEANS_COUNTER) && column->dimension == STN_DIMENSION_UNKNOWN);
}

int stn_rate_motion(const StnColumnTraits *column) {
    const bool acceleration = stn_traits_are(column, STN_DIMENSION_ACCELERATION, STN_MEANS_ACCELERATION) ||
                              column->dimension == STN_DIMENSION_ANGULAR_ACCELERATION;
    const bool position =
        stn_traits_are(column, STN_DIMENSION_LENGTH, STN_MEANS_POSITION) || column->dimension == STN_DIMENSION_ANGLE;
    const bool pixels = strcmp(column->unit, "px") == 0 || strcmp(column->unit, "PX") == 0;
    const int quantity = stn_traits_are_velocity(column) ? 3 : acceleration ? 2 : position ? 5 - pixels : 1;
    return quantity - stn_traits_say(column, STN_MEANS_MAGNITUDE) - 6 * (column->noisy || column->counting) -
           20 * (column->spread == 0) - 20 * orders_the_rows(column);
}

int stn_rate_length(const StnColumnTraits *column) {
    const bool length = stn_traits_are(column, STN_DIMENSION_LENGTH, STN_MEANS_POSITION) ||
                        stn_traits_are(column, STN_DIMENSION_LENGTH, STN_MEANS_DEPTH);
    return -20 * orders_the_rows(column) + (stn_traits_are_force(column) ? -8 : 4 * length);
}

static int rate_force(const StnColumnTraits *column, StnMeaning liked, StnMeaning disliked) {
    return -20 * orders_the_rows(column) + 4 * stn_traits_are_force(column) + 2 * stn_traits_say(column, liked) -
           stn_traits_say(column, disliked);
}

int stn_rate_friction(const StnColumnTraits *column) {
    return rate_force(column, STN_MEANS_FRICTION, STN_MEANS_LOAD);
}

int stn_rate_load(const StnColumnTraits *column) {
    return rate_force(column, STN_MEANS_LOAD, STN_MEANS_FRICTION);
}

int stn_rate_optional_time(const StnColumnTraits *column) {
    return orders_the_rows(column) && stn_rate_time(column) >= 5 ? stn_rate_time(column) : 0;
}

int stn_rate_optional_load(const StnColumnTraits *column) {
    return stn_traits_are_force(column) && stn_traits_say(column, STN_MEANS_LOAD) &&
                   !stn_traits_say(column, STN_MEANS_PULLING)
               ? stn_rate_load(column)
               : 0;
}
