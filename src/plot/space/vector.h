/* Points and directions in space. */
#pragma once

#include <math.h>

typedef struct {
    double x, y, z;
} StnVector;

static inline StnVector stn_vector_scaled(StnVector v, double factor) {
    return (StnVector){factor * v.x, factor * v.y, factor * v.z};
}

/* from + factor·step */
static inline StnVector stn_vector_step(StnVector from, StnVector step, double factor) {
    return (StnVector){from.x + factor * step.x, from.y + factor * step.y, from.z + factor * step.z};
}

/* a·u + b·v */
static inline StnVector stn_vector_blend(StnVector u, double a, StnVector v, double b) {
    return stn_vector_step(stn_vector_scaled(u, a), v, b);
}

static inline double stn_dot(StnVector a, StnVector b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline double stn_vector_length(StnVector v) {
    return sqrt(stn_dot(v, v));
}

static inline StnVector stn_cross(StnVector a, StnVector b) {
    return (StnVector){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

/* Zero stays zero. */
static inline StnVector stn_vector_unit(StnVector v) {
    const double length = stn_vector_length(v);
    return length > 0 ? stn_vector_scaled(v, 1 / length) : v;
}
