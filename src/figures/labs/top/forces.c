/* Seen in the upright plane that holds the axis, and turns with it. Precession carries the axis away from the viewer.
 */
#include "figures/labs/top/figure.h"

#include "figures/labs/rigid/mechanics.h"
#include "plot/canvas/shapes.h"

#define BALL 1.15  /* the radius of a tippe top */
#define LENGTH 1.3 /* from the tip to the mass centre, in sizes of the body */

static const StnPen guide_pen = {.ink = STN_INK_DIM, .weight = STN_THIN, .dash = STN_DASHED};

/* The precession angle, on a dial that shows the axis from above. */
static void draw_dial(const StnBodyView *view, double precession) {
    const StnPoint centre = {-1.85, 1.25};
    const double radius = 0.5, angle = precession - 360 * floor(precession / 360);
    const StnAngle towards = stn_angle_of(angle);
    const StnPoint middle = stn_body_view_point(view, centre);
    stn_path_circle(view->canvas, middle, radius * view->size);
    stn_canvas_set_colour(view->canvas, stn_style_tint(&view->canvas->style, STN_INK_TEXT, 0.06));
    stn_canvas_fill(view->canvas);
    stn_draw_line(view->canvas, middle, stn_body_view_point(view, stn_point_moved(centre, radius, 0)), guide_pen);
    stn_draw_line(view->canvas, middle,
                  stn_body_view_point(view, stn_point_moved(centre, radius * towards.cosine, radius * towards.sine)),
                  (StnPen){.ink = STN_INK_BLUE, .weight = 0.9});
    stn_body_view_angle(view, centre, 0.6 * radius, 0, angle, NULL);
    stn_canvas_note(view->canvas, "$ψ$", stn_body_view_point(view, stn_point_moved(centre, 0, -1.1 * radius)),
                    (StnFont){.align_y = STN_TOP, .size = view->text_size});
}

/* The drawing's sizes in a metre. A ball is as large as a top is long. */
static double scale_of(const double *values) {
    return stn_top_is_ball(values) ? BALL / values[STN_TOP_TIP_RADIUS] : LENGTH / values[STN_TOP_LENGTH];
}

/* From the mass centre to the centre of the tip. */
static StnPoint tip_centre(const double *values, StnAngle tilt) {
    const double reach = scale_of(values) * (values[STN_TOP_LENGTH] - values[STN_TOP_TIP_RADIUS]);
    return (StnPoint){-reach * tilt.sine, -reach * tilt.cosine};
}

static void draw_top(const StnBodyView *view) {
    static const StnPoint half[] = {{0, -LENGTH}, {0.07, -1.1}, {0.07, -0.25}, {0.8, -0.13},
                                    {0.8, 0.13},  {0.07, 0.13}, {0.07, 0.6}}; /* across the axis, and along it */
    enum { COUNT = 2 * STN_COUNT(half) };
    double now[STN_MAX_SERIES];
    stn_run_sample(view->run, view->t, STN_ALL, now);
    const StnAngle tilt = stn_angle_of(now[STN_TOP_THETA]);
    const double slimming = fmin(1.4 * tilt.cosine / fmax(tilt.sine, 0.1), 1); /* so that it clears the floor */
    StnPoint outline[COUNT];
    for (int i = 0; i < COUNT; i++) {
        const StnPoint point = half[i < COUNT / 2 ? i : COUNT - 1 - i];
        const double across = (i < COUNT / 2 ? 1 : -1) * fmin(point.x, fmax(0.8 * slimming, 0.07));
        outline[i] = (StnPoint){across * tilt.cosine + point.y * tilt.sine, point.y * tilt.cosine - across * tilt.sine};
    }
    const double *values = view->run->model.values, radius = scale_of(values) * values[STN_TOP_TIP_RADIUS];
    if (radius > 0) { /* the stem ends in the tip's centre */
        const StnPoint centre = tip_centre(values, tilt);
        outline[0] = outline[1] = outline[COUNT - 2] = outline[COUNT - 1] = centre;
        stn_body_view_ellipse(view, centre, (StnPoint){radius, radius}, 0);
    }
    if (!stn_top_is_ball(values))
        stn_body_view_outline(view, outline, COUNT);
    stn_draw_line(view->canvas, view->centre, stn_body_view_point(view, (StnPoint){0, 1.5}), guide_pen);
    stn_draw_line(view->canvas, view->centre, stn_body_view_point(view, (StnPoint){1.5 * tilt.sine, 1.5 * tilt.cosine}),
                  guide_pen);
    stn_body_view_angle(view, (StnPoint){0, 0}, 1.1, 90, 90 - now[STN_TOP_THETA], "$θ$");
    draw_dial(view, now[STN_TOP_PSI]);
}

/* H = J e × e' + I ω3 e, about the mass centre. */
static StnVector momentum_of(const double *values, const double *now) {
    const StnAngle tilt = stn_angle_of(now[STN_TOP_THETA]);
    const double rate = now[STN_TOP_THETA_RATE];
    const StnVector axis = {tilt.sine, tilt.cosine, 0};
    const StnVector velocity = {rate * tilt.cosine, -rate * tilt.sine, -now[STN_TOP_PSI_RATE] * tilt.sine};
    return stn_vector_blend(stn_cross(axis, velocity), values[STN_TOP_TRANSVERSE_INERTIA], axis,
                            values[STN_TOP_AXIAL_INERTIA] * now[STN_TOP_OMEGA]);
}

/* The torque stands at the tip of the angular momentum, which it carries along. */
static void add_moments(const double *values, const double *now, StnVector turning, StnFreeBody *body) {
    const double torque = values[STN_TOP_MASS] * values[STN_TOP_GRAVITY] * values[STN_TOP_LENGTH];
    const StnVector momentum = momentum_of(values, now);
    const double usual =
        hypot(values[STN_TOP_AXIAL_INERTIA] * values[STN_TOP_SPIN], sqrt(values[STN_TOP_TRANSVERSE_INERTIA] * torque));
    const StnVector end = stn_vector_scaled(stn_vector_unit(momentum), STN_MOMENT_LENGTH + 0.3);
    body->moments[0] = (StnMoment){"$H$", "N m s", momentum, usual, {0, 0}, STN_TOP_MOMENTUM_INK};
    body->moments[1] = (StnMoment){"$τ$", "N m", turning, torque, {end.x, end.y}, STN_TOP_TORQUE_INK};
    body->moment_count = 2;
}

void stn_top_write_forces(const StnRun *run, double t, StnFreeBody *body) {
    const double *values = run->model.values;
    double now[STN_MAX_SERIES];
    stn_run_sample(run, t, STN_ALL, now);
    const StnAngle tilt = stn_angle_of(now[STN_TOP_THETA]);
    const double scale = scale_of(values);
    const StnPoint tip = stn_point_moved(tip_centre(values, tilt), 0, -scale * values[STN_TOP_TIP_RADIUS]);
    const StnVector friction = {now[STN_TOP_OUTWARDS], 0, -now[STN_TOP_AROUND]};
    stn_rigid_begin_free_body(body, 0, values[STN_TOP_MASS] * values[STN_TOP_GRAVITY], true);
    body->height = -tip.y;
    body->draw = draw_top;
    body->inertia.y = stn_rigid_starts_in_flight(run, now[STN_TOP_NORMAL]) ? body->forces[0].value.y
                                                                           : stn_top_vertical_inertia(values, now);
    stn_free_body_add(body, (StnForce){"$N$", {0, now[STN_TOP_NORMAL], 0}, tip, STN_NORMAL_INK, false});
    if (values[STN_TOP_MU] > 0) {
        stn_free_body_add(body, (StnForce){"$F$", friction, tip, STN_INK_ORANGE, false});
        body->inertia = stn_vector_step(body->inertia, friction, 1);
    }
    const StnVector arm = {tip.x / scale, tip.y / scale, 0};
    add_moments(values, now, stn_cross(arm, (StnVector){friction.x, now[STN_TOP_NORMAL], friction.z}), body);
}
