/* Newton's method, kept inside a bracket by bisection. */
#pragma once

typedef struct {
    double value, slope;
} StnTangent;

/* Where a function that is negative after `low` and not negative before `high` changes sign, which it does once.
 * The ends are not evaluated, and 0 ≤ low < high. */
double stn_rising_root(StnTangent (*function)(void *data, double t), void *data, double low, double high);
