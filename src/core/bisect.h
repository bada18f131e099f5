/* Bisection: finds where a condition begins to hold. */
#pragma once

#include <stdbool.h>

typedef struct {
    double low, high;
} StnBracket;

/* Narrows a bracket whose condition fails at `low` and holds at `high`, until it is no wider than `width`. A width of 0
 * asks for the last digit. The ends themselves are never tested. */
static inline StnBracket stn_bisect(bool (*holds)(const void *data, double x), const void *data, StnBracket bracket,
                                    double width) {
    while (bracket.high - bracket.low > width) {
        const double middle = 0.5 * (bracket.low + bracket.high);
        if (middle <= bracket.low || middle >= bracket.high)
            break;
        if (holds(data, middle))
            bracket.high = middle;
        else
            bracket.low = middle;
    }
    return bracket;
}
