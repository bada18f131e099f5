/* The loads on the sphere, and what the surface answers with. Its weight counts as part of P. */
#include "figures/labs/contact/figure.h"

#include "figures/mechanics/forces.h"

#define RADIUS 1.1 /* in sizes of the body */

static void draw_sphere(const StnBodyView *view) {
    stn_body_view_ellipse(view, (StnPoint){0, 0}, (StnPoint){RADIUS, RADIUS}, 0);
}

void stn_contact_write_forces(const StnRun *run, double t, StnFreeBody *body) {
    double now[STN_MAX_SERIES];
    stn_run_sample(run, t, STN_BIT(STN_CONTACT_NORMAL) | STN_BIT(STN_CONTACT_TANGENTIAL) | STN_BIT(STN_CONTACT_DEPTH),
                   now);
    const double push = now[STN_CONTACT_TANGENTIAL];
    const double normal = stn_contact_elastic_force(run->model.values, now[STN_CONTACT_DEPTH]);
    *body = (StnFreeBody){.inertia_symbol = "$ma$", .axes = {"$→$", "$↑$"}, .height = RADIUS, .draw = draw_sphere};
    stn_free_body_add(body, (StnForce){"$P$", {0, -now[STN_CONTACT_NORMAL], 0}, {0, 0}, STN_INK_PURPLE, true});
    stn_free_body_add(body, (StnForce){"$N$", {0, normal, 0}, {0, 0}, STN_INK_DIM, true});
    stn_free_body_add(body, (StnForce){"$Q$", {push, 0, 0}, {0, 0}, STN_INK_GREEN, false});
    stn_free_body_add(body, (StnForce){"$F$", {-push, 0, 0}, {0, -RADIUS}, STN_INK_ORANGE, false});
}
