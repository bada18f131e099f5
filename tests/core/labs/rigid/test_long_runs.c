/* The four labs over long times, and at the open ends of their ranges. */
#include "core/labs/cylinder/cylinder.h"
#include "core/labs/disc/disc.h"
#include "core/labs/registry.h"
#include "core/labs/rigid/checks.h"
#include "core/labs/sphere/sphere.h"
#include "core/labs/top/top.h"

static const StnLab *const bodies[] = {&stn_sphere_lab, &stn_top_lab, &stn_cylinder_lab, &stn_disc_lab};

START_TEST(test_a_longer_run_has_the_same_beginning) {
    const StnLab *lab = bodies[_i];
    for (guint32 seed = 0; seed < 20; seed++) {
        StnModel model = stn_test_slider_model(lab, seed);
        g_autoptr(StnRun) brief = stn_test_solve_model(&model);
        model.values[stn_lab_find_param(lab, "duration")] *= 7;
        g_autoptr(StnRun) longer = stn_test_solve_model(&model);
        for (int n = 0; n <= 9; n++)
            for (int i = 0; i < lab->series_count; i++)
                ck_assert_double_eq(stn_test_series(brief, i, brief->end_time * n / 9.1),
                                    stn_test_series(longer, i, brief->end_time * n / 9.1));
    }
}
END_TEST

START_TEST(test_a_million_swings_fit_and_do_not_drift) {
    g_autoptr(StnRun) run = stn_test_solve(&stn_top_lab, "duration=100000");
    ck_assert_uint_gt(run->event_count, 1000000);
    stn_assert_near(stn_test_series(run, STN_TOP_THETA, run->events[999999].time), 30, 1e-10);

    StnRun *refused = NULL;
    const StnModel endless = stn_test_model(&stn_top_lab, "duration=1e7");
    ck_assert_int_eq(stn_run_solve(&endless, STN_FULL_LIMITS, &refused), STN_TOO_MANY_EVENTS);
}
END_TEST

static const struct {
    const StnLab *lab;
    StnSetting setting;
} conflicts[] = {
    {&stn_sphere_lab, {STN_SPHERE_INCLINE, 90}},
    {&stn_top_lab, {STN_TOP_TILT, 90}},
    {&stn_cylinder_lab, {STN_CYLINDER_OFFSET, -0.04}},
};

START_TEST(test_open_ends_of_ranges_are_refused) {
    StnModel model = stn_model_default(conflicts[_i].lab);
    StnSetting setting = conflicts[_i].setting;
    ck_assert_int_eq(stn_model_apply(&model, &setting, 1).kind, STN_FAULT_CONFLICT);
    setting.value = nextafter(setting.value, 0);
    ck_assert_int_eq(stn_model_apply(&model, &setting, 1).kind, STN_FAULT_NONE);
    stn_run_unref(stn_test_solve_model(&model));
}
END_TEST

Suite *stn_test_suite(void) {
    TCase *cases = tcase_create("long runs");
    tcase_add_loop_test(cases, test_a_longer_run_has_the_same_beginning, 0, STN_COUNT(bodies));
    tcase_add_test(cases, test_a_million_swings_fit_and_do_not_drift);
    tcase_add_loop_test(cases, test_open_ends_of_ranges_are_refused, 0, STN_COUNT(conflicts));
    return stn_suite_of("rigid long runs", cases);
}
