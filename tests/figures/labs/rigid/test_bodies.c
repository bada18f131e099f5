/* The drawn bodies touch the floor, never sink into it, and turn as the run says. */
#include "figures/labs/cylinder/figure.h"
#include "figures/labs/disc/figure.h"
#include "figures/labs/sphere/figure.h"
#include "figures/labs/top/figure.h"
#include "support/models.h"
#include "support/suite.h"

enum { TIMES = 40 };

static StnRun *preset_run(const StnLab *lab, int preset) {
    const StnModel model = stn_model_from_preset(lab, &lab->presets[preset]);
    return stn_test_solve_model(&model);
}

/* The angle of the lowest point of a ring. */
static double bottom_of(const StnSolid *solid) {
    return atan2(-solid->second.z, -solid->first.z);
}

static StnVector lowest_point(const StnSolid *solid, int ring) {
    const double angle = bottom_of(solid);
    return stn_vector_step(stn_vector_step(solid->origin, solid->axis, solid->rings[ring].along),
                           stn_vector_blend(solid->first, cos(angle), solid->second, sin(angle)),
                           solid->rings[ring].radius);
}

static double lowest(const StnSolid *solid) {
    double height = INFINITY;
    for (int ring = 0; ring < solid->ring_count; ring++)
        height = fmin(height, lowest_point(solid, ring).z);
    ck_assert_double_gt(stn_dot(stn_cross(solid->first, solid->second), solid->axis), 0);
    return height;
}

START_TEST(test_the_top_stands_on_the_floor_and_spins) {
    g_autoptr(StnRun) run = preset_run(&stn_top_lab, _i);
    for (int n = 1; n <= TIMES; n++) {
        const double t = run->end_time * n / TIMES, h = 1e-8;
        const double spin = stn_test_series(run, STN_TOP_OMEGA, t - h / 2);
        if (stn_top_is_ball(run->model.values)) {
            const StnBall now = stn_top_ball(run, t), before = stn_top_ball(run, t - h);
            ck_assert_double_eq(now.centre.z, now.radius);
            stn_assert_near(stn_dot(stn_vector_step(now.axes[0], before.axes[0], -1), now.axes[1]) / h, spin, 1e-2);
            continue;
        }
        const StnTopBody now = stn_top_body(run, t, false), before = stn_top_body(run, t - h, false);
        const double heights[] = {lowest(&now.parts[STN_TOP_FLYWHEEL]), lowest(&now.axle)};
        const int standing = run->model.values[STN_TOP_TIP_RADIUS] > 0 ? 1 : 2; /* an axle ends within a round tip */
        for (int i = 0; i < standing; i++)                                      /* a tip has facets */
            ck_assert_msg(heights[i] > -1e-12 && heights[i] < 0.02, "its lowest point is at %g", heights[i]);
        ck_assert_double_gt(lowest(&now.parts[STN_TOP_STEM]), 0);
        ck_assert(!now.on_rim || stn_rigid_outcome(run) == STN_FELL);
        const StnSolid *shown = now.on_rim ? &now.axle : now.parts;
        ck_assert_double_eq(shown->axis.z, stn_test_series(run, STN_TOP_EZ, t));
        stn_assert_near(stn_dot(stn_vector_step(shown->first, before.axle.first, -1), shown->second) / h, spin, 1e-3);
    }
}
END_TEST

START_TEST(test_the_cylinder_touches_along_the_contact_line) {
    g_autoptr(StnRun) run = preset_run(&stn_cylinder_lab, _i);
    const double size = stn_cylinder_size(&run->model);
    for (int n = 0; n <= TIMES; n++) {
        const double t = run->end_time * n / TIMES;
        const StnSolid body = stn_cylinder_solid(run, t);
        const StnVector middle = stn_vector_blend(lowest_point(&body, 1), size / 2, lowest_point(&body, 2), size / 2);
        stn_assert_near(lowest(&body), 0, 1e-12);
        stn_assert_near(middle.x, stn_test_series(run, STN_CYLINDER_X, t), 1e-12);
        stn_assert_near(middle.y, stn_test_series(run, STN_CYLINDER_Y, t), 1e-12);
    }
}
END_TEST

/* A point of the middle of the rim, in m from the start. */
static StnVector rim_point(const StnRun *run, double t, double angle) {
    const StnSolid body = stn_disc_solid(run, t);
    const StnVector down = stn_vector_blend(body.first, cos(bottom_of(&body)), body.second, sin(bottom_of(&body)));
    const StnVector out = stn_vector_blend(body.first, cos(angle), body.second, sin(angle));
    const StnVector contact = {stn_test_series(run, STN_DISC_X, t), stn_test_series(run, STN_DISC_Y, t), 0};
    return stn_vector_step(contact, stn_vector_step(out, down, -1), run->model.values[STN_DISC_RADIUS]);
}

START_TEST(test_the_disc_touches_and_its_rim_moves_with_the_slip) {
    g_autoptr(StnRun) run = preset_run(&stn_disc_lab, _i);
    for (int n = 1; n <= TIMES; n++) {
        const double t = run->end_time * n / TIMES, h = 1e-7;
        const StnSolid body = stn_disc_solid(run, t);
        const StnVector moved =
            stn_vector_step(rim_point(run, t, bottom_of(&body)), rim_point(run, t - h, bottom_of(&body)), -1);
        stn_assert_near(lowest(&body), 0, 1e-12);
        stn_assert_near(sqrt(stn_dot(moved, moved)) / h, stn_test_series(run, STN_DISC_FLOOR + STN_FLOOR_SLIP, t),
                        1e-4);
    }
}
END_TEST

START_TEST(test_the_lowest_mark_of_the_ball_moves_with_the_slip) {
    g_autoptr(StnRun) run = preset_run(&stn_sphere_lab, _i);
    for (int n = 1; n <= TIMES; n++) {
        const double t = run->end_time * n / TIMES, h = 1e-8, radius = run->model.values[STN_SPHERE_RADIUS];
        const StnBall now = stn_sphere_ball(run, t), before = stn_sphere_ball(run, t - h);
        StnVector was = {0};
        for (int i = 0; i < 3; i++)
            was = stn_vector_step(was, before.axes[i], -now.axes[i].z);
        stn_assert_near(stn_test_series(run, STN_BALL_VX, t) - radius * was.x / h, stn_test_series(run, STN_BALL_UX, t),
                        5e-3);
        stn_assert_near(stn_test_series(run, STN_BALL_VY, t) - radius * was.y / h, stn_test_series(run, STN_BALL_UY, t),
                        5e-3);
    }
}
END_TEST

Suite *stn_test_suite(void) {
    TCase *cases = tcase_create("bodies");
    tcase_add_loop_test(cases, test_the_top_stands_on_the_floor_and_spins, 0, stn_top_lab.preset_count);
    tcase_add_loop_test(cases, test_the_cylinder_touches_along_the_contact_line, 0, stn_cylinder_lab.preset_count);
    tcase_add_loop_test(cases, test_the_disc_touches_and_its_rim_moves_with_the_slip, 0, stn_disc_lab.preset_count);
    tcase_add_loop_test(cases, test_the_lowest_mark_of_the_ball_moves_with_the_slip, 0, stn_sphere_lab.preset_count);
    return stn_suite_of("rigid bodies", cases);
}
