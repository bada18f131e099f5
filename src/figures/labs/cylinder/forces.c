/* The cross-section, seen from the front end. */
#include "figures/labs/cylinder/figure.h"

#include "figures/labs/rigid/mechanics.h"
#include "plot/canvas/shapes.h"

/* Sizes of the body in a metre. */
static double scale_of(const double *values) {
    return 1.5 / (fmax(values[STN_CYLINDER_SEMI_AXIS_A], values[STN_CYLINDER_SEMI_AXIS_B]) +
                  fabs(values[STN_CYLINDER_OFFSET]));
}

static void draw_section(const StnBodyView *view) {
    const double *values = view->run->model.values, scale = scale_of(values);
    double now[STN_MAX_SERIES];
    stn_run_sample(view->run, view->t, STN_ALL, now);
    const StnAngle roll = stn_angle_of(now[STN_CYLINDER_THETA]);
    const double offset = scale * values[STN_CYLINDER_OFFSET];
    const StnPoint middle = {-offset * roll.sine, offset * roll.cosine};
    const StnPoint radii = {scale * values[STN_CYLINDER_SEMI_AXIS_A], scale * values[STN_CYLINDER_SEMI_AXIS_B]};
    const StnPen guide = {.ink = STN_INK_DIM, .weight = STN_THIN, .dash = STN_DASHED};
    stn_body_view_ellipse(view, middle, radii, now[STN_CYLINDER_THETA]);
    stn_draw_line(view->canvas, stn_body_view_point(view, middle),
                  stn_body_view_point(view, stn_point_moved(middle, radii.x, 0)), guide);
    stn_draw_line(view->canvas, stn_body_view_point(view, middle),
                  stn_body_view_point(view, stn_point_moved(middle, radii.x * roll.cosine, radii.x * roll.sine)),
                  guide);
    stn_body_view_angle(view, middle, 0.6 * radii.x, 0, fmod(now[STN_CYLINDER_THETA], 360), "$θ$");
}

void stn_cylinder_write_forces(const StnRun *run, double t, StnFreeBody *body) {
    const double *values = run->model.values, scale = scale_of(values);
    double now[STN_MAX_SERIES];
    stn_run_sample(run, t, STN_ALL, now);
    const StnCylinderRocking rocking = stn_cylinder_terms(values, now);
    stn_rigid_begin_free_body(body, 0, values[STN_CYLINDER_MASS] * values[STN_CYLINDER_GRAVITY], false);
    body->height = scale * now[STN_CYLINDER_HEIGHT];
    body->draw = draw_section;
    body->inertia.y =
        stn_rigid_starts_in_flight(run, now[STN_CYLINDER_NORMAL]) ? body->forces[0].value.y : rocking.lift;
    stn_free_body_add(
        body,
        (StnForce){
            "$N$", {0, now[STN_CYLINDER_NORMAL], 0}, {-scale * rocking.lever, -body->height}, STN_NORMAL_INK, false});
}
