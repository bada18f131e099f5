#include "core/labs/course/cubic.h"

#include <float.h>

#define NEARLY_THERE 1e-6 /* of the lead time: a turn this late is the arrival itself, found through rounding */

double stn_cubic_direction(StnCubic self) {
    return stn_sign(self.v != 0.0 ? self.v : self.a != 0.0 ? self.a : self.jerk);
}

/* The first positive root of v + a t + jerk t²/2, in the form that does not cancel. */
double stn_cubic_stop(StnCubic self, double direction) {
    const double v = direction * self.v, a = direction * self.a, jerk = direction * self.jerk;
    const double cross = sqrt(2.0 * fabs(v)) * sqrt(fabs(jerk)); /* no square, which could underflow */
    if (jerk >= 0.0 && (a >= 0.0 || -a < cross))
        return INFINITY;
    const double root = jerk <= 0.0 ? hypot(a, cross) : sqrt(-a - cross) * sqrt(-a + cross);
    return fmax(a < 0.0 ? 2.0 * v / (root - a) : (a + root) / -jerk, DBL_MIN); /* so that time moves on */
}

double stn_cubic_work(StnCubic self, StnLinear force, double t) {
    return force.value * t * (self.v + t * (self.a / 2.0 + t * self.jerk / 6.0)) +
           force.rate * t * t * (self.v / 2.0 + t * (self.a / 3.0 + t * self.jerk / 8.0));
}

StnLead stn_lead_new(double x, double v, double place) {
    const double time = STN_LEAD_TIME, speed = (place - x) / time;
    const StnCubic motion = {x, v, (6.0 * speed - 4.0 * v) / time, (6.0 * v - 12.0 * speed) / (time * time)};
    return (StnLead){motion, place, stn_cubic_direction(motion) == 0.0 ? (double)INFINITY : time};
}

double stn_lead_next(const StnLead *self) {
    const double turn = stn_cubic_stop(self->motion, stn_cubic_direction(self->motion));
    return turn < self->left - NEARLY_THERE * STN_LEAD_TIME ? turn : self->left;
}

void stn_lead_advance(StnLead *self, double t) {
    const bool turns = t == stn_lead_next(self);
    self->motion = stn_cubic_after(self->motion, t);
    self->left -= t;
    if (self->left <= 0.0)
        *self = stn_lead_new(self->place, 0.0, self->place);
    else if (turns)
        self->motion.v = 0.0;
}
