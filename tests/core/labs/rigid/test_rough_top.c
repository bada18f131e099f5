/* The top with friction or a round tip, against closed forms. */
#include "core/labs/rigid/checks.h"
#include "core/labs/top/top.h"
#include "support/reference.h"

static const StnLab *const lab = &stn_top_lab;

/* Without friction the centre of a round tip moves as a sharp tip would, a distance l − ρ from the mass centre. */
START_TEST(test_a_smooth_round_tip_is_a_shorter_top) {
    g_autoptr(StnRun) round = stn_test_solve(lab, "tip_radius=0.01 precession_rate=-6 vx=0.1");
    g_autoptr(StnRun) sharp = stn_test_solve(lab, "length=0.02 precession_rate=-6 vx=0.1");
    for (int i = STN_TOP_RESULT_TILT_END; i <= STN_TOP_RESULT_CRITICAL_SPIN; i++)
        stn_assert_near(stn_test_result(round, i), stn_test_result(sharp, i), 1e-6);
    stn_assert_near(stn_test_series(round, STN_TOP_TWIST, 2), stn_test_series(sharp, STN_TOP_TWIST, 2), 1e-5);
    ck_assert_uint_eq(round->event_count, sharp->event_count);
}
END_TEST

/* A tip that grips makes Lagrange's top, which precesses steadily when (J + M l²) cos θ ψ'² − I ω3 ψ' + M g l = 0. Its
 * mass centre circles at l sin θ ψ', which takes the friction M l sin θ ψ'². */
START_TEST(test_a_tip_that_grips_makes_lagranges_top) {
    StnModel model = stn_test_model(lab, "mu=0.5 spin=200");
    const double a = (3e-5 + 0.1 * 0.03 * 0.03) * sqrt(0.75), b = 4.5e-5 * 200, c = 0.1 * STN_GRAVITY * 0.03;
    const double rate = (b - sqrt(b * b - 4 * a * c)) / (2 * a);
    model.values[STN_TOP_PRECESSION_RATE] = rate;
    model.values[STN_TOP_VY] = 0.015 * rate;
    g_autoptr(StnRun) run = stn_test_solve_model(&model);
    ck_assert(!run->results[STN_TOP_RESULT_SLIP_TIME].exists);
    stn_assert_near(stn_test_result(run, STN_TOP_RESULT_TILT_MAX), 30, 1e-7);
    stn_assert_near(stn_test_result(run, STN_TOP_RESULT_PRECESSION_END) * STN_DEGREE, 2 * rate, 1e-7);
    stn_assert_near(stn_test_series(run, STN_TOP_OUTWARDS, 1), -0.1 * 0.015 * rate * rate, 1e-8);
}
END_TEST

/* A rod whose tip is dragged away from under it has N = M g/(1 + 3 sin θ (sin θ − μ cos θ)). */
START_TEST(test_painleves_rod_jams_above_four_thirds) {
    g_autofree char *settings = g_strdup_printf("mass=1 length=1 transverse_inertia=0.33333333333333333 spin=0 vx=-1 "
                                                "tilt=26.56505117707799 duration=1e-9 mu=%s",
                                                _i ? "1.34" : "1.33");
    g_autoptr(StnRun) run = stn_test_solve(lab, settings);
    ck_assert_int_eq(stn_test_result(run, STN_TOP_RESULT_OUTCOME), _i ? STN_JAMMED : STN_RUNNING);
    if (!_i)
        stn_assert_near(stn_test_series(run, STN_TOP_NORMAL, 0), STN_GRAVITY / (1 + 0.6 - 1.2 * 1.33), 1e-8);
}
END_TEST

START_TEST(test_a_top_spun_about_the_vertical_has_no_other_angular_velocity) {
    g_autoptr(StnRun) run = stn_test_solve(lab, "spun_about=vertical tilt=60 spin=10 precession_rate=-3");
    stn_assert_near(stn_test_series(run, STN_TOP_PSI_RATE, 0), 20, 1e-12);
}
END_TEST

START_TEST(test_a_tippe_top_that_still_slides_has_not_decided) {
    static const struct {
        double spin, duration;
        int word;
    } cases[] = {{141, 2, STN_TOP_TURNED}, {141, 0.2, STN_TOP_UNDECIDED}, {28, 2, STN_TOP_STAYED}};
    StnModel model = stn_model_from_preset(lab, stn_lab_find_preset(lab, "tippe-top"));
    model.values[STN_TOP_SPUN_ABOUT] = STN_TOP_ABOUT_VERTICAL;
    model.values[STN_TOP_SPIN] = cases[_i].spin;
    model.values[STN_TOP_DURATION] = cases[_i].duration;
    g_autoptr(StnRun) run = stn_test_solve_model(&model);
    ck_assert_int_eq(stn_test_result(run, STN_TOP_RESULT_TURNED_OVER), cases[_i].word);
}
END_TEST

Suite *stn_test_suite(void) {
    TCase *cases = tcase_create("top");
    tcase_add_test(cases, test_a_smooth_round_tip_is_a_shorter_top);
    tcase_add_test(cases, test_a_tip_that_grips_makes_lagranges_top);
    tcase_add_loop_test(cases, test_painleves_rod_jams_above_four_thirds, 0, 2);
    tcase_add_test(cases, test_a_top_spun_about_the_vertical_has_no_other_angular_velocity);
    tcase_add_loop_test(cases, test_a_tippe_top_that_still_slides_has_not_decided, 0, 3);
    Suite *suite = stn_suite_of("rough top", cases);
    suite_add_tcase(suite, stn_test_reference_table(lab, "top-friction"));
    return suite;
}
