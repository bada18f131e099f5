/* The sine and cosine of an angle in degrees. */
#pragma once

#include <math.h>

#include "core/base.h"

typedef struct {
    double sine, cosine;
} StnAngle;

/* Exact at multiples of 90°, so that a body set on its edge is truly balanced. So is sin 30°. */
static inline StnAngle stn_angle_of(double degrees) {
    int quarters = 0;
    const double rest = remquo(degrees, 90.0, &quarters) * STN_DEGREE;
    StnAngle angle = {fabs(rest) == 30.0 * STN_DEGREE ? copysign(0.5, rest) : sin(rest), cos(rest)};
    for (int i = 0; i < (quarters % 4 + 4) % 4; i++)
        angle = (StnAngle){angle.cosine, 0.0 - angle.sine};
    return angle;
}
