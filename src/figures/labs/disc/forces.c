/* Seen from behind, so that the disc is edge on and rolls away from the viewer. */
#include "figures/labs/disc/figure.h"

#include "figures/labs/rigid/mechanics.h"
#include "plot/canvas/shapes.h"

#define RADIUS 1.4 /* in sizes of the body */

static void draw_disc(const StnBodyView *view) {
    double now[STN_MAX_SERIES];
    stn_run_sample(view->run, view->t, STN_ALL, now);
    stn_body_view_ellipse(view, (StnPoint){0, 0}, (StnPoint){0.13, RADIUS}, now[STN_DISC_THETA]);
    stn_draw_line(view->canvas, view->centre, stn_body_view_point(view, (StnPoint){0, 1.5}),
                  (StnPen){.ink = STN_INK_DIM, .weight = STN_THIN, .dash = STN_DASHED});
    stn_body_view_angle(view, (StnPoint){0, 0}, 1.1, 90, 90 + now[STN_DISC_THETA], "$θ$");
}

void stn_disc_write_forces(const StnRun *run, double t, StnFreeBody *body) {
    const double *values = run->model.values, mass = values[STN_DISC_MASS];
    double now[STN_MAX_SERIES];
    stn_run_sample(run, t, STN_ALL, now);
    const StnAngle lean = stn_angle_of(now[STN_DISC_THETA]);
    const StnPoint contact = {RADIUS * lean.sine, -RADIUS * lean.cosine};
    const StnVector acceleration =
        stn_disc_slides(run, t) ? stn_disc_sliding_acceleration(values, now) : stn_disc_acceleration(values, now);
    stn_rigid_begin_free_body(body, 0, mass * values[STN_DISC_GRAVITY], true);
    body->height = -contact.y;
    body->draw = draw_disc;
    if (stn_rigid_starts_in_flight(run, now[STN_DISC_NORMAL])) {
        body->inertia = body->forces[0].value;
        return;
    }
    body->inertia = stn_vector_scaled((StnVector){-acceleration.y, acceleration.z, -acceleration.x}, mass);
    stn_free_body_add(body, (StnForce){"$N$", {0, now[STN_DISC_NORMAL], 0}, contact, STN_NORMAL_INK, false});
    stn_free_body_add(
        body, (StnForce){"$F$", {-now[STN_DISC_LEFT], 0, -now[STN_DISC_FORWARD]}, contact, STN_INK_ORANGE, false});
}
