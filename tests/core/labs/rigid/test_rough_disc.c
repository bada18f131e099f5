/* The disc on a rough floor, against closed forms. */
#include "core/labs/disc/disc.h"
#include "core/labs/rigid/checks.h"
#include "support/reference.h"

static const StnLab *const lab = &stn_disc_lab;

/* The slip shrinks at μ g (1 + 1/κ), and the centre loses the share κ/(1 + κ) of it. */
START_TEST(test_an_upright_disc_skids_as_a_ball_does) {
    g_autoptr(StnRun) run = stn_test_solve(lab, "floor=rough lean=0 speed=-0.4 skid=3 inertia=0.5");
    stn_assert_near(stn_test_result(run, STN_DISC_RESULT_ROLL_TIME), 1 / (0.3 * STN_GRAVITY), 1e-9);
    stn_assert_near(stn_test_result(run, STN_DISC_RESULT_SPEED_END), 1.6, 1e-9);
    stn_assert_near(stn_test_result(run, STN_DISC_RESULT_DISSIPATED), 0.15, 1e-9);
    ck_assert_double_eq(stn_test_result(run, STN_DISC_RESULT_LEAN_MAX), 0);
    ck_assert_double_eq(stn_test_result(run, STN_DISC_RESULT_Y_END), 0);
}
END_TEST

START_TEST(test_it_skids_when_the_ideal_floor_would_need_more) {
    g_autoptr(StnRun) ideal = stn_test_solve(lab, ""), rough = stn_test_solve(lab, "floor=rough mu=0.18");
    const double t = stn_test_result(rough, STN_DISC_RESULT_SLIP_TIME), h = 1e-3;
    const int slip = STN_DISC_FLOOR + STN_FLOOR_SLIP;
    stn_assert_near(stn_test_series(ideal, STN_DISC_MU, t), 0.18, 1e-8);
    stn_assert_near(stn_test_series(rough, slip, t + 2 * h) / stn_test_series(rough, slip, t + h), 4, 0.05); /* as t² */
}
END_TEST

/* Each weave touches the cone. The slides are then briefer the nearer μ is to what is needed. */
START_TEST(test_a_floor_that_is_barely_too_smooth_takes_few_steps) {
    g_autoptr(StnRun) ideal = stn_test_solve(lab, "");
    for (int digits = 3; digits <= 13; digits++) {
        StnModel model = stn_test_model(lab, "floor=rough");
        model.values[STN_DISC_FLOOR_MU] = stn_test_result(ideal, STN_DISC_RESULT_MU_NEEDED) * (1 - pow(10, -digits));
        g_autoptr(StnRun) run = NULL;
        ck_assert_int_eq(stn_run_solve(&model, (StnLimits){.max_events = 40, .max_steps = 1000000}, &run), STN_OK);
        ck_assert(digits > 7 || stn_rough_summary(run)->slide_count >= 10);
        ck_assert(digits < 7 || fabs(stn_test_result(run, STN_DISC_RESULT_LEAN_END) -
                                     stn_test_result(ideal, STN_DISC_RESULT_LEAN_END)) < 1e-4);
    }
}
END_TEST

START_TEST(test_moving_mu_or_the_skid_makes_the_floor_rough) {
    StnModel model = stn_model_default(lab);
    stn_model_edit(&model, _i ? STN_DISC_SKID : STN_DISC_FLOOR_MU, 0.5);
    ck_assert(stn_disc_is_rough(model.values));
}
END_TEST

Suite *stn_test_suite(void) {
    TCase *cases = tcase_create("disc");
    tcase_add_test(cases, test_an_upright_disc_skids_as_a_ball_does);
    tcase_add_test(cases, test_it_skids_when_the_ideal_floor_would_need_more);
    tcase_add_test(cases, test_a_floor_that_is_barely_too_smooth_takes_few_steps);
    tcase_add_loop_test(cases, test_moving_mu_or_the_skid_makes_the_floor_rough, 0, 2);
    Suite *suite = stn_suite_of("rough disc", cases);
    suite_add_tcase(suite, stn_test_reference_table(lab, "disc-friction"));
    return suite;
}
