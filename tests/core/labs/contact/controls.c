/* What the lab tells the sidebar. */
#include "core/labs/contact/contact.h"
#include "support/models.h"
#include "support/suite.h"

START_TEST(test_only_the_amplitude_in_use_shows) {
    const StnModel model = stn_test_model(&stn_contact_lab, _i ? "control=displacement" : "control=force");
    const int other = _i ? STN_CONTACT_FORCE_AMPLITUDE : STN_CONTACT_DISPLACEMENT_AMPLITUDE;
    for (int param = 0; param < STN_CONTACT_PARAM_COUNT; param++) {
        ck_assert_int_eq(stn_model_idleness(&model, param).hidden, param == other);
        ck_assert_ptr_null(stn_model_idleness(&model, param).reason);
    }
}
END_TEST

static const struct {
    const char *settings;
    int param;
    double other_value;
} idle[] = {
    {"force_amplitude=300e-6", STN_CONTACT_CYCLES, 1},
    {"force_amplitude=0", STN_CONTACT_PROBE, 0.1},
    {"force_amplitude=0", STN_CONTACT_RIG_COMPLIANCE, 1e-4},
    {"force_amplitude=0 fluctuation=0", STN_CONTACT_WAVE, STN_CONTACT_SINE},
};

START_TEST(test_a_dimmed_control_has_no_effect) {
    g_autoptr(StnRun) run = stn_test_solve(&stn_contact_lab, idle[_i].settings);
    ck_assert_ptr_nonnull(stn_model_idleness(&run->model, idle[_i].param).reason);
    StnModel model = run->model;
    model.values[idle[_i].param] = idle[_i].other_value;
    g_autoptr(StnRun) moved = stn_test_solve_model(&model);
    for (int i = 0; i < STN_CONTACT_RESULT_COUNT; i++)
        stn_assert_near(moved->results[i].value, run->results[i].value, 0);
}
END_TEST

START_TEST(test_moving_the_phase_unsteadies_a_steady_load) {
    StnModel model = stn_test_model(&stn_contact_lab, "fluctuation=0");
    stn_model_edit(&model, STN_CONTACT_MU, 0.3);
    stn_assert_near(model.values[STN_CONTACT_FLUCTUATION], 0, 0);
    stn_model_edit(&model, STN_CONTACT_PHASE, 45);
    ck_assert_double_gt(model.values[STN_CONTACT_FLUCTUATION], 0);
    stn_model_edit(&model, STN_CONTACT_FLUCTUATION, 0.1);
    stn_model_edit(&model, STN_CONTACT_PHASE, 50);
    stn_assert_near(model.values[STN_CONTACT_FLUCTUATION], 0.1, 0);
}
END_TEST

static bool slides_with(StnModel model, int param, double value) {
    model.values[param] = value;
    g_autoptr(StnRun) run = stn_test_solve_model(&model);
    return stn_test_result(run, STN_CONTACT_RESULT_GROSS_SLIP) == 1;
}

static void assert_marks_gross_slip(StnModel model, int param, double further) {
    StnMark marks[STN_MAX_MARKS];
    ck_assert_int_eq(stn_contact_lab.marks(model.values, param, marks), 1);
    ck_assert(!slides_with(model, param, marks[0].value));
    ck_assert(slides_with(model, param, marks[0].value * further));
}

START_TEST(test_marks_are_where_gross_slip_begins) {
    const StnModel model = stn_model_from_preset(&stn_contact_lab, &stn_contact_lab.presets[_i]);
    assert_marks_gross_slip(model, stn_contact_amplitude_param(model.values), 1 + 1e-9);
    assert_marks_gross_slip(model, STN_CONTACT_MU, 1 - 1e-9);
    if (model.values[STN_CONTACT_CONTROL] == STN_CONTACT_BY_FORCE)
        assert_marks_gross_slip(model, STN_CONTACT_PRELOAD, 1 - 1e-9);
}
END_TEST

/* By Hertz, a = R/2 under the load E* R²/6, and the greatest load is preload·(1 + fluctuation). */
START_TEST(test_a_contact_wider_than_half_the_radius_is_refused) {
    const double fluctuation = 0.45 * _i, plane_modulus = 2.4e9 / (1 - 0.34 * 0.34);
    const double limit = plane_modulus * 50e-6 * 50e-6 / 6 / (1 + fluctuation);
    StnModel model = stn_model_default(&stn_contact_lab);
    model.values[STN_CONTACT_FLUCTUATION] = fluctuation;
    ck_assert_int_eq(stn_model_edit(&model, STN_CONTACT_PRELOAD, limit * (1 - 1e-9)).kind, STN_FAULT_NONE);
    ck_assert_int_eq(stn_model_edit(&model, STN_CONTACT_PRELOAD, limit * (1 + 1e-9)).kind, STN_FAULT_THEORY);
}
END_TEST

Suite *stn_test_suite(void) {
    TCase *controls = tcase_create("controls");
    tcase_add_loop_test(controls, test_only_the_amplitude_in_use_shows, 0, 2);
    tcase_add_loop_test(controls, test_a_dimmed_control_has_no_effect, 0, STN_COUNT(idle));
    tcase_add_test(controls, test_moving_the_phase_unsteadies_a_steady_load);
    tcase_add_loop_test(controls, test_marks_are_where_gross_slip_begins, 0, stn_contact_lab.preset_count);
    tcase_add_loop_test(controls, test_a_contact_wider_than_half_the_radius_is_refused, 0, 3);

    Suite *suite = suite_create("contact controls");
    suite_add_tcase(suite, controls);
    return suite;
}
