/* Numbers that change while they are read. They keep their unit, their decimals and their width. */
#pragma once

#include "plot/text/format.h"

typedef struct {
    double step;     /* the value of the last digit */
    int decimals;    /* with the prefix */
    StnLabel widest; /* a number as wide as any, without a sign */
    StnLabel unit;   /* mathtext, with a prefix or a power of ten */
} StnDigits;

/* For values up to this size, of which the largest gets three or four digits. The unit may be NULL. */
StnDigits stn_digits_new(double largest, const char *unit);
/* A whole number of steps, as text with a true minus. */
StnLabel stn_digits_text(const StnDigits *self, double steps);

/* Rounds values to whole steps. If they add up to 0, the rounded ones do too: the value at `loose` then takes up what
 * the rounding of the others has left over. */
void stn_digits_round_sum(const StnDigits *self, const double *values, int count, int loose, double *steps);
