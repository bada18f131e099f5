/* Constants and small values that every layer shares. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define STN_PI 3.14159265358979323846
#define STN_DEGREE (STN_PI / 180.0) /* rad */
#define STN_GRAVITY 9.81            /* m/s² */
#define STN_TIE 1e-12               /* a force within this fraction of the static limit still sticks */

#define STN_COUNT(array) (sizeof(array) / sizeof((array)[0]))

/* Marks a text for translation. Core never translates: whoever shows the text does. */
#ifndef N_
#define N_(String) (String)
#endif

typedef enum {
    STN_OK,
    STN_CANCELLED,
    STN_INVALID, /* a value is out of range, or the values do not go together */
    STN_TOO_MANY_EVENTS,
    STN_TOO_MANY_STEPS,
    STN_TOO_FAST,  /* it passes one of those limits even in the shortest duration */
    STN_UNDECIDED, /* the run was solved, but what a map asks of it could not be found out */
    STN_OVERFLOW,  /* the motion outgrew the floating-point numbers */
    STN_OUT_OF_MEMORY,
} StnStatus;

/* Some rows of a table of at most 32: bit i stands for row i. */
typedef uint32_t StnSet;
#define STN_BIT(row) ((StnSet)1 << (row))
#define STN_ALL (~(StnSet)0)

static inline bool stn_set_has(StnSet set, int row) {
    return (set & STN_BIT(row)) != 0;
}
