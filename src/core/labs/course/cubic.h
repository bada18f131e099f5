/* Motion under forces that change evenly with time. Every time counts from the start of the motion. */
#pragma once

#include <math.h>

#include "core/run.h"

/* value + rate t */
typedef struct {
    double value, rate;
} StnLinear;

/* x + v t + a t²/2 + jerk t³/6 */
typedef struct {
    double x, v, a, jerk;
} StnCubic;

static inline double stn_sign(double value) {
    return (value > 0.0) - (value < 0.0);
}

static inline double stn_linear_at(StnLinear self, double t) {
    return self.value + self.rate * t;
}

static inline StnLinear stn_linear_times(StnLinear self, double factor) {
    return (StnLinear){factor * self.value, factor * self.rate};
}

/* self + factor other */
static inline StnLinear stn_linear_plus(StnLinear self, double factor, StnLinear other) {
    return (StnLinear){self.value + factor * other.value, self.rate + factor * other.rate};
}

/* When it first exceeds 0. Infinite if it never does. */
static inline double stn_linear_rise(StnLinear self) {
    return self.value > 0.0 ? 0.0 : self.rate > 0.0 ? (0.0 - self.value) / self.rate : (double)INFINITY;
}

/* The same motion, taken up at a later time. */
static inline StnCubic stn_cubic_after(StnCubic self, double t) {
    return (StnCubic){self.x + t * (self.v + t * (self.a / 2.0 + t * self.jerk / 6.0)),
                      self.v + t * (self.a + t * self.jerk / 2.0), self.a + t * self.jerk, self.jerk};
}

static inline StnLinear stn_cubic_acceleration(StnCubic self) {
    return (StnLinear){self.a, self.jerk};
}

/* The way it moves or is about to: 1, −1, or 0 if it stays at rest. */
double stn_cubic_direction(StnCubic self);
/* When a motion in this direction first comes to v = 0. Infinite if it never does. */
double stn_cubic_stop(StnCubic self, double direction);
/* ∫ force v dt up to t. */
double stn_cubic_work(StnCubic self, StnLinear force, double t);

/* The hand leads a block along the cubic that ends at rest at the hand's place, this much later. */
#define STN_LEAD_TIME 0.15 /* s */

typedef struct {
    StnCubic motion;
    double place;
    double left; /* s until it arrives; infinite once it has */
} StnLead;

StnLead stn_lead_new(double x, double v, double place);
/* The time until the block turns or arrives. */
double stn_lead_next(const StnLead *self);
/* By no more than that time. */
void stn_lead_advance(StnLead *self, double t);
