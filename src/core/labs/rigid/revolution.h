/* A body of revolution that touches the floor at one point, with Coulomb friction there. Forces and inertias are for a
 * unit of mass. With the axis e, the angular velocity ω = p + n e (p ⊥ e), and r from the mass centre to the contact,
 *
 *     v' = F − g ẑ,    J p' = (r × F)⊥ − I n e',    I n' = (r × F)·e,    e' = p × e.
 *
 * The slip u = v + ω × r stays level, and u' = A F + b with A symmetric and positive definite. That gives N in sliding,
 * where F = N (ẑ − μ û), and all of F in rolling, where u' = 0. */
#pragma once

#include <math.h>
#include <stdbool.h>

typedef struct {
    double x, y, z;
} StnVec3;

static inline StnVec3 stn_vec3_scaled(StnVec3 v, double factor) {
    return (StnVec3){factor * v.x, factor * v.y, factor * v.z};
}

/* from + factor·step */
static inline StnVec3 stn_vec3_step(StnVec3 from, StnVec3 step, double factor) {
    return (StnVec3){from.x + factor * step.x, from.y + factor * step.y, from.z + factor * step.z};
}

static inline double stn_vec3_dot(StnVec3 a, StnVec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline StnVec3 stn_vec3_cross(StnVec3 a, StnVec3 b) {
    return (StnVec3){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

typedef struct {
    /* It stands on a sphere, whose centre lies `reach` behind the mass centre on the axis, or else on a sharp rim about
     * the mass centre. */
    bool on_rim;
    double radius, reach;     /* m; the reach is negative in a loaded ball */
    double axial, transverse; /* I/M and J/M, m² */
    double gravity, mu;
} StnRevolution;

typedef struct {
    StnVec3 axis, tipping; /* e and p */
    double spin;           /* n */
} StnRotation;

/* What follows from a rotation, whatever the floor does. */
typedef struct {
    StnVec3 axis_rate; /* e' */
    StnVec3 arm;       /* r */
    StnVec3 lever;     /* e × r, which is level */
    StnVec3 carried;   /* ω × r */
    StnVec3 free;      /* b, which is u' without a floor. The body presses on the floor while its z is negative */
} StnTouch;

/* The force of the floor, and what it does. */
typedef struct {
    StnVec3 force;
    StnVec3 torque;    /* (r × F)⊥ */
    StnVec3 slip_rate; /* u' */
    double give;       /* in sliding, u'z for a unit of N over the same without friction. At 0 the body jams */
} StnReaction;

/* r = α e − β ẑ. On a sphere both are constant, and on a rim β = radius/√(1 − ez²) and α = β ez. The terms of b that
 * would cancel in a fast top are taken out:
 *
 *     b = −g ẑ + α ((I/J) n p − |p|² e) − β (1 − I/J) n e' × ẑ + α' e' − β' ω × ẑ */
static inline StnTouch stn_revolution_touch(const StnRevolution *body, const StnRotation *rotation) {
    const StnVec3 e = rotation->axis, p = rotation->tipping, d = stn_vec3_cross(p, e);
    const StnVec3 omega = stn_vec3_step(p, e, rotation->spin);
    const double gyration = body->axial / body->transverse * rotation->spin;
    double alpha = -body->reach, beta = body->radius;
    StnVec3 free = {0, 0, -body->gravity};
    if (body->on_rim) {
        const double secant = 1 / sqrt(e.x * e.x + e.y * e.y), alpha_rate = beta * secant * secant * secant * d.z;
        beta *= secant;
        alpha = beta * e.z;
        free = stn_vec3_step(free, (StnVec3){d.x - e.z * omega.y, d.y + e.z * omega.x, d.z}, alpha_rate);
    }
    free = stn_vec3_step(stn_vec3_step(free, p, alpha * gyration), e, -alpha * stn_vec3_dot(p, p));
    return (StnTouch){
        .axis_rate = d,
        .arm = {alpha * e.x, alpha * e.y, alpha * e.z - beta},
        .lever = {-beta * e.y, beta * e.x, 0},
        .carried = {alpha * d.x - beta * omega.y, alpha * d.y + beta * omega.x, alpha * d.z},
        .free = stn_vec3_step(free, (StnVec3){d.y, -d.x, 0}, beta * (gyration - rotation->spin)),
    };
}

/* For a slip along the level unit vector `along`. */
static inline StnReaction stn_revolution_slide(const StnRevolution *body, const StnRotation *rotation,
                                               const StnTouch *touch, StnVec3 along) {
    const StnVec3 r = touch->arm, push = {-body->mu * along.x, -body->mu * along.y, 1};
    const double twisting = stn_vec3_dot(push, touch->lever), per_transverse = 1 / body->transverse;
    const StnVec3 torque = stn_vec3_step(stn_vec3_cross(r, push), rotation->axis, -twisting);
    const StnVec3 response = stn_vec3_step(stn_vec3_step(push, stn_vec3_cross(torque, r), per_transverse), touch->lever,
                                           twisting / body->axial);
    const double normal = -touch->free.z / response.z;
    return (StnReaction){stn_vec3_scaled(push, normal), stn_vec3_scaled(torque, normal),
                         stn_vec3_step(touch->free, response, normal),
                         response.z / (1 + (r.x * r.x + r.y * r.y) * per_transverse)};
}

/* F = −A⁻¹ b. The eigenvectors of A are r, e × r and their product. The part along r, which has no torque, comes
 * last. */
static inline StnReaction stn_revolution_roll(const StnRevolution *body, const StnRotation *rotation,
                                              const StnTouch *touch) {
    const StnVec3 r = touch->arm, c = touch->lever, b = touch->free;
    const double i = body->axial, j = body->transverse, height = stn_vec3_dot(r, rotation->axis);
    const double across = 1 + stn_vec3_dot(r, r) / j, round = 1 + height * height / j + stn_vec3_dot(c, c) / i;
    const StnVec3 turning =
        stn_vec3_scaled(stn_vec3_step(b, c, (1 / j - 1 / i) * stn_vec3_dot(c, b) / round), -1 / across);
    const StnVec3 torque = stn_vec3_cross(r, turning);
    return (StnReaction){.force = stn_vec3_step(turning, r, -stn_vec3_dot(r, b) / (j * across)),
                         .torque = stn_vec3_step(torque, rotation->axis, -stn_vec3_dot(torque, rotation->axis))};
}

/* The direction in which a slide starts from u = 0, given a rolling force outside the cone: the one in which u' is
 * parallel to û. False if the body jams in every such direction. */
bool stn_revolution_start_slide(const StnRevolution *body, const StnRotation *rotation, StnVec3 *along);
