/* What every row of the friction laws must keep to. The index of a test is the row. */
#include "core/labs/stickslip/stickslip.h"
#include "support/models.h"
#include "support/slip_models.h"
#include "support/suite.h"

static const StnLab *const lab = &stn_stickslip_lab;
static const char *const shapes[] = {"", "stribeck_exponent=2", "stribeck_exponent=0.5", "stribeck_shape=rational",
                                     "stribeck_shape=rational stribeck_exponent=1.5"};
/* m/s. A step may reach a little past the end of a slide. */
static const double speeds[] = {-0.07, -0.02, 0.01, 0.1, 0.35};

static StnModel model_of(int law, const char *settings) {
    StnModel model = stn_test_model(lab, settings);
    model.values[STN_SLIP_LAW] = law;
    return model;
}

static StnRun *solve(int law, const char *settings) {
    const StnModel model = model_of(law, settings);
    return stn_test_solve_model(&model);
}

/* A central difference over 2e-7 m/s errs by about 1e-8 N s/m, from rounding. */
START_TEST(test_the_slope_is_that_of_the_level) {
    const StnLaw *law = stn_laws[_i];
    for (size_t shape = 0; shape < STN_COUNT(shapes); shape++) {
        const StnModel model = model_of(_i, shapes[shape]);
        const StnFriction friction = stn_stickslip_friction(&model);
        stn_assert_near(law->level(&friction, 0), friction.kinetic + friction.hump, 1e-14);
        for (size_t i = 0; i < STN_COUNT(speeds); i++) {
            const double rise = law->level(&friction, speeds[i] + 1e-7) - law->level(&friction, speeds[i] - 1e-7);
            stn_assert_near(law->level_slope(&friction, speeds[i]), rise / 2e-7, 1e-6);
            stn_assert_near(stn_friction_curve(&friction, -speeds[i]), -stn_friction_curve(&friction, speeds[i]), 0);
        }
    }
}
END_TEST

START_TEST(test_the_slopes_of_bristles_are_those_of_their_rate) {
    const StnLaw *law = stn_laws[_i];
    ck_assert((law->bristle_rate == NULL) == (law->bristle_slopes == NULL));
    ck_assert(stn_law_has_bristles(law) == stn_law_uses(law, STN_SLIP_BRISTLE_STIFFNESS));
    for (size_t i = 0; i < 2 * STN_COUNT(shapes) * STN_COUNT(speeds) && stn_law_has_bristles(law); i++) {
        const StnModel model = model_of(_i, shapes[i / 2 / STN_COUNT(speeds)]);
        const StnFriction friction = stn_stickslip_friction(&model);
        const double sign = i % 2 ? -1 : 1, w = sign * speeds[i / 2 % STN_COUNT(speeds)], z = 3e-5, dw = 1e-7,
                     dz = 1e-9;
        const StnBristleSlopes slopes = law->bristle_slopes(&friction, sign, w, z);
        stn_assert_near(slopes.rate, law->bristle_rate(&friction, w, sign * w, z), 1e-15);
        const double over_w = law->bristle_rate(&friction, w + dw, sign * (w + dw), z) -
                              law->bristle_rate(&friction, w - dw, sign * (w - dw), z);
        const double over_z =
            law->bristle_rate(&friction, w, sign * w, z + dz) - law->bristle_rate(&friction, w, sign * w, z - dz);
        stn_assert_near(slopes.by_w, over_w / (2 * dw), 1e-7);
        stn_assert_near(slopes.by_z, over_z / (2 * dz), 1e-5);
    }
}
END_TEST

/* Under this much damping every law settles, and the spring then balances the friction curve. */
START_TEST(test_steady_sliding_follows_the_curve) {
    g_autoptr(StnRun) run = solve(_i, "viscous=40 duration=60");
    const StnFriction friction = stn_stickslip_friction(&run->model);
    stn_assert_near(50 * stn_test_result(run, STN_SLIP_RESULT_X_END), stn_friction_curve(&friction, 0.1), 1e-7);
    stn_assert_near(stn_test_result(run, STN_SLIP_RESULT_MOTION), STN_MOTION_STEADY, 0);
}
END_TEST

START_TEST(test_it_holds_a_small_load_just_if_it_sticks) {
    g_autoptr(StnRun) run = solve(_i, "belt_speed=0 force=2 duration=1");
    ck_assert((stn_test_result(run, STN_SLIP_RESULT_X_END) == 0) == stn_laws[_i]->sticks);
    ck_assert(run->results[STN_SLIP_RESULT_STUCK_TIME].exists == stn_laws[_i]->sticks);
}
END_TEST

static bool heat_falls(const StnModel *model) {
    g_autoptr(StnRun) run = stn_test_solve_model(model);
    double most = 0;
    for (int i = 1; i <= 200; i++) {
        const double t = run->end_time * i / 200, heat = stn_test_series(run, STN_BLOCK_HEAT, t);
        if (heat < most - 1e-7 * (1 + most))
            return true;
        most = fmax(most, heat);
    }
    return false;
}

START_TEST(test_heat_falls_just_if_the_row_says_that_it_can) {
    const StnModel soft = model_of(_i, "bristle_stiffness=100 stribeck_velocity=1");
    bool falls = heat_falls(&soft);
    for (int seed = 0; seed < 20; seed++) {
        StnModel model = stn_test_slip_model(seed);
        model.values[STN_SLIP_LAW] = _i;
        falls = falls || heat_falls(&model);
    }
    ck_assert(falls == stn_laws[_i]->can_return_energy);
}
END_TEST

Suite *stn_test_suite(void) {
    TCase *tests = tcase_create("laws");
    tcase_add_loop_test(tests, test_the_slope_is_that_of_the_level, 0, STN_LAW_COUNT);
    tcase_add_loop_test(tests, test_the_slopes_of_bristles_are_those_of_their_rate, 0, STN_LAW_COUNT);
    tcase_add_loop_test(tests, test_steady_sliding_follows_the_curve, 0, STN_LAW_COUNT);
    tcase_add_loop_test(tests, test_it_holds_a_small_load_just_if_it_sticks, 0, STN_LAW_COUNT);
    tcase_add_loop_test(tests, test_heat_falls_just_if_the_row_says_that_it_can, 0, STN_LAW_COUNT);
    return stn_suite_of("friction laws", tests);
}
