/* What holds for any body on a rough floor, in seeded scenes from the sliders. */
#include "core/labs/disc/disc.h"
#include "core/labs/rigid/checks.h"
#include "core/labs/top/top.h"

enum { SCENES = 120, TIMES = 60 };

/* Ten thousand steps, which may each err by 1e-10. */
#define DRIFT 1e-6

static const struct {
    const StnLab *lab;
    int mu, mass, gravity, duration, kinetic, normal, floor;
} bodies[] = {
    {&stn_top_lab, STN_TOP_MU, STN_TOP_MASS, STN_TOP_GRAVITY, STN_TOP_DURATION, STN_TOP_KINETIC, STN_TOP_NORMAL,
     STN_TOP_FLOOR},
    {&stn_disc_lab, STN_DISC_FLOOR_MU, STN_DISC_MASS, STN_DISC_GRAVITY, STN_DISC_DURATION, STN_DISC_KINETIC,
     STN_DISC_NORMAL, STN_DISC_FLOOR},
};

static StnModel rough_model(int body, GRand *random) {
    StnModel model = stn_test_random_model(bodies[body].lab, random, false);
    stn_model_edit(&model, bodies[body].mu, stn_test_log_uniform(random, 0.01, 2));
    model.values[bodies[body].duration] = 0.7;
    return model;
}

static void check(bool holds, const char *rule, const StnRun *run, double t) {
    if (!holds)
        ck_abort_msg("%s at %.17g s: %s", stn_test_model_text(&run->model), t, rule);
}

/* The mass centre's acceleration is found by differences of its velocity, where the piece has room. */
static void check_newton(int body, const StnRun *run, double t) {
    const size_t piece = stn_run_piece_at(run, t);
    const double *values = run->model.values, mass = values[bodies[body].mass];
    const double h = 1e-3 * fmin(t - run->pieces[piece].start, stn_run_piece_end(run, piece) - t);
    if (h < 1e-7)
        return;
    const StnVec3 force = stn_rough_state(run, piece, t).force;
    const StnVec3 change =
        stn_vec3_step(stn_rough_state(run, piece, t + h).velocity, stn_rough_state(run, piece, t - h).velocity, -1);
    StnVec3 excess = stn_vec3_step(force, change, -mass / (2 * h));
    const double weight = mass * values[bodies[body].gravity];
    excess.z -= weight;
    check(sqrt(stn_vec3_dot(excess, excess)) < 1e-3 * (weight + sqrt(stn_vec3_dot(force, force))),
          "M a is not the force", run, t);
}

START_TEST(test_energy_balances_and_the_force_stays_in_its_cone) {
    g_autoptr(GRand) random = g_rand_new_with_seed(17);
    const int kinetic = bodies[_i].kinetic;
    int changes = 0;
    for (int n = 0; n < SCENES; n++) {
        const StnModel model = rough_model(_i, random);
        g_autoptr(StnRun) run = stn_test_solve_model(&model);
        const double energy = stn_test_series(run, kinetic, 0) + stn_test_series(run, kinetic + 1, 0);
        const double least = stn_rough_least_normal(run);
        changes += run->event_count > 1;
        for (int i = 0; i < TIMES && run->end_time > 0; i++) {
            const double t = run->end_time * (i + 0.5) / TIMES;
            double now[STN_MAX_SERIES];
            stn_run_sample(run, t, STN_ALL, now);
            const double *floor = now + bodies[_i].floor, normal = now[bodies[_i].normal];
            const double excess = floor[STN_FLOOR_FRICTION] / (model.values[bodies[_i].mu] * normal) - 1;
            check(fabs(now[kinetic] + now[kinetic + 1] + floor[STN_FLOOR_HEAT] - energy) < DRIFT * energy, "energy",
                  run, t);
            check(normal > 0 && normal >= least * (1 - DRIFT), "N is too small", run, t);
            if (run->pieces[stn_run_piece_at(run, t)].stuck) {
                check(excess < 2e-9 && floor[STN_FLOOR_SLIP] == 0, "it slips, or is outside the cone", run, t);
            } else {
                const double power = floor[STN_FLOOR_FRICTION_X] * floor[STN_FLOOR_SLIP_X] +
                                     floor[STN_FLOOR_FRICTION_Y] * floor[STN_FLOOR_SLIP_Y];
                check(fabs(excess) < 1e-12 && power <= -(1 - 1e-12) * floor[STN_FLOOR_FRICTION] * floor[STN_FLOOR_SLIP],
                      "friction is not μ N against the slip", run, t);
            }
            check_newton(_i, run, t);
        }
    }
    ck_assert_int_ge(changes, SCENES / 20);
}
END_TEST

/* −H·r = I ω3 (l − ρ) + ρ (J sin²θ ψ' + I ω3 cos θ). *size grows to hold each term. */
static double jellett(const StnRun *run, double t, double *size) {
    const double *values = run->model.values, radius = values[STN_TOP_TIP_RADIUS];
    double now[STN_MAX_SERIES];
    stn_run_sample(run, t, STN_ALL, now);
    const double axial = values[STN_TOP_AXIAL_INERTIA] * now[STN_TOP_OMEGA];
    const double across =
        radius * values[STN_TOP_TRANSVERSE_INERTIA] * (1 - now[STN_TOP_EZ] * now[STN_TOP_EZ]) * now[STN_TOP_PSI_RATE];
    *size = fmax(*size, fabs(axial) * (values[STN_TOP_LENGTH] + radius) + fabs(across));
    return axial * (values[STN_TOP_LENGTH] - radius + radius * now[STN_TOP_EZ]) + across;
}

START_TEST(test_jelletts_constant_is_constant) {
    g_autoptr(GRand) random = g_rand_new_with_seed(1872);
    for (int n = 0; n < SCENES; n++) {
        const StnModel model = rough_model(0, random);
        g_autoptr(StnRun) run = stn_test_solve_model(&model);
        double size = 1e-15;
        const double first = jellett(run, 0, &size);
        for (int i = 1; i <= TIMES; i++) {
            const double t = run->end_time * i / TIMES, now = jellett(run, t, &size);
            check(fabs(now - first) < DRIFT * size, "H·r has changed", run, t);
        }
    }
}
END_TEST

/* With next to no friction the top is the plain one, and with a great deal the disc is on the ideal floor until it all
 * but lifts off. Both motions are regular, so an error of 1e-10 a step grows by no more than a thousand times. */
START_TEST(test_the_limits_of_friction_are_the_swinging_bodies) {
    const StnLab *lab = bodies[_i].lab;
    int compared = 0;
    for (int n = 0; n < SCENES; n++) {
        StnModel model = stn_test_slider_model(lab, n);
        model.values[bodies[_i].duration] = 0.3;
        g_autoptr(StnRun) swing = stn_test_solve_model(&model);
        if (stn_test_result(swing, stn_lab_find_result(lab, "outcome")) == STN_LIFTED)
            continue;
        stn_model_edit(&model, bodies[_i].mu, _i == 0 ? 1e-14 : 1e6);
        g_autoptr(StnRun) rough = stn_test_solve_model(&model);
        compared++;
        for (int i = 0; i < lab->result_count; i++) {
            const StnResult a = swing->results[i], b = rough->results[i];
            if (lab == &stn_top_lab && i >= STN_TOP_RESULT_CRITICAL_SPIN && i <= STN_TOP_RESULT_FAST_PRECESSION)
                continue; /* formulas for no friction at all */
            check(a.exists == b.exists && (!a.exists || fabs(a.value - b.value) < 1e-5 * (1 + fabs(a.value))),
                  lab->results[i].name, rough, rough->end_time);
        }
    }
    ck_assert_int_ge(compared, SCENES / 8);
}
END_TEST

START_TEST(test_a_longer_run_begins_as_a_shorter_one_and_rolls_for_good_if_that_said_so) {
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    int settled = 0;
    for (int n = 0; n < SCENES / 2; n++) {
        StnModel model = rough_model(_i, random);
        g_autoptr(StnRun) brief = stn_test_solve_model(&model);
        model.values[bodies[_i].duration] *= 3;
        g_autoptr(StnRun) longer = stn_test_solve_model(&model);
        const int kinetic = bodies[_i].kinetic;
        const double t = brief->end_time;
        check(stn_test_series(brief, kinetic, t) == stn_test_series(longer, kinetic, t), "the runs differ", brief, t);
        if (stn_rough_summary(brief)->rolls_for_good.exists) {
            check(longer->event_count == brief->event_count, "it does not roll for good", brief, t);
            settled++;
        }
    }
    ck_assert_int_ge(settled, 5);
}
END_TEST

Suite *stn_test_suite(void) {
    TCase *cases = tcase_create("rough floor");
    tcase_set_timeout(cases, 120);
    tcase_add_loop_test(cases, test_energy_balances_and_the_force_stays_in_its_cone, 0, STN_COUNT(bodies));
    tcase_add_test(cases, test_jelletts_constant_is_constant);
    tcase_add_loop_test(cases, test_the_limits_of_friction_are_the_swinging_bodies, 0, STN_COUNT(bodies));
    tcase_add_loop_test(cases, test_a_longer_run_begins_as_a_shorter_one_and_rolls_for_good_if_that_said_so, 0,
                        STN_COUNT(bodies));
    return stn_suite_of("rough floor", cases);
}
