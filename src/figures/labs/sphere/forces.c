/* Seen from the side, with x to the right and y away from the viewer. */
#include "figures/labs/sphere/figure.h"

#include "figures/labs/rigid/mechanics.h"

#define RADIUS 1.1 /* in sizes of the body */

static void draw_ball(const StnBodyView *view) {
    stn_body_view_ellipse(view, (StnPoint){0, 0}, (StnPoint){RADIUS, RADIUS}, 0);
}

void stn_sphere_write_forces(const StnRun *run, double t, StnFreeBody *body) {
    const double *values = run->model.values, weight = values[STN_SPHERE_MASS] * values[STN_SPHERE_GRAVITY];
    const StnAngle slope = stn_angle_of(values[STN_SPHERE_INCLINE]);
    double now[STN_MAX_SERIES], start[STN_MAX_SERIES];
    stn_run_sample(run, t, STN_ALL, now);
    stn_run_sample(run, 0, STN_BIT(STN_BALL_UY), start);
    const StnVector friction = {now[STN_BALL_FRICTION_X], 0, -now[STN_BALL_FRICTION_Y]};
    stn_rigid_begin_free_body(body, -values[STN_SPHERE_INCLINE], weight, start[STN_BALL_UY] != 0);
    body->height = RADIUS;
    body->draw = draw_ball;
    body->inertia = (StnVector){weight * slope.sine + friction.x, 0, friction.z};
    /* The normal force is moved along its line of action, where it does not cover the weight. */
    stn_free_body_add(body, (StnForce){"$N$", {0, weight * slope.cosine, 0}, {0, 0}, STN_NORMAL_INK, true});
    stn_free_body_add(body, (StnForce){"$F$", friction, {0, -RADIUS}, STN_INK_ORANGE, false});
}
