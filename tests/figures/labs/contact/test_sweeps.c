/* The solves behind the plots of loss against phase and amplitude. */
#include "figures/labs/contact/slip.h"
#include "figures/labs/contact/sweeps.h"
#include "scenes.h"
#include "support/suite.h"

static StnStudy *hurried_study(const StnScene *scene, const StnStudy *earlier) {
    StnStudy *study = NULL;
    ck_assert_int_eq(stn_study_solve(scene, earlier, STN_WAIT_FOR_NOTHING, STN_FULL_LIMITS, &study), STN_OK);
    return study;
}

static int count_shown(const StnStudy *study, int role) {
    int count = 0;
    for (int i = 0; i < study->companion_count; i++)
        count += study->companions[i].role == role && stn_contact_run_to_show(study, &study->companions[i]);
    return count;
}

static StnScene with_both_sweeps(void) {
    StnScene scene = stn_test_contact_preset("phase");
    scene.view.plots |= STN_BIT(stn_test_plot(&stn_contact_lab, "amplitude"));
    return scene;
}

START_TEST(test_no_slider_waits_for_a_sweep) {
    const StnScene scene = with_both_sweeps();
    g_autoptr(StnStudy) study = hurried_study(&scene, NULL);
    ck_assert(stn_contact_sweep_waits(study, STN_CONTACT_PHASE_SWEEP));
    ck_assert(stn_contact_sweep_waits(study, STN_CONTACT_AMPLITUDE_SWEEP));
    ck_assert_int_eq(count_shown(study, STN_CONTACT_PHASE_SWEEP) + count_shown(study, STN_CONTACT_AMPLITUDE_SWEEP), 0);

    /* Its picture is whole but for the two curves. */
    const StnPage page = stn_test_screen(930, 560);
    g_autoptr(StnPicture) early = stn_picture_new(&scene, study, &page, stn_test_canvas());
    g_autoptr(StnPicture) complete = stn_test_picture(&scene, &page);
    g_autoptr(StnImage) before = stn_test_draw(early);
    g_autoptr(StnImage) after = stn_test_draw(complete);
    const StnBox first = complete->slots[stn_test_slot(complete, "amplitude")].frame.box;
    const StnBox second = complete->slots[stn_test_slot(complete, "phase")].bounds;
    ck_assert_int_gt(stn_image_differences(before, after, 40), 500);
    ck_assert(stn_box_holds((StnBox){first.left, second.top, second.right, second.bottom},
                            stn_image_changed_box(before, after)));
}
END_TEST

static const struct {
    int param;
    double value;
    bool phases_wait, amplitudes_wait;
} moves[] = {
    {STN_CONTACT_PHASE, 20, false, true},  {STN_CONTACT_FORCE_AMPLITUDE, 100e-6, true, false},
    {STN_CONTACT_MU, 0.25, true, true},    {STN_CONTACT_PERIOD, 3, false, false},
    {STN_CONTACT_CYCLES, 5, false, false}, {STN_CONTACT_PROBE, 0.5, false, false},
};

START_TEST(test_a_slider_leaves_alone_the_sweeps_that_it_cannot_change) {
    StnScene scene = with_both_sweeps();
    g_autoptr(StnStudy) earlier = stn_test_study(&scene);
    scene.model.values[moves[_i].param] = moves[_i].value;
    g_autoptr(StnStudy) study = hurried_study(&scene, earlier);
    ck_assert(stn_contact_sweep_waits(study, STN_CONTACT_PHASE_SWEEP) == moves[_i].phases_wait);
    ck_assert(stn_contact_sweep_waits(study, STN_CONTACT_AMPLITUDE_SWEEP) == moves[_i].amplitudes_wait);
    ck_assert_int_eq(count_shown(study, STN_CONTACT_PHASE_SWEEP), STN_CONTACT_PHASE_STEPS); /* old ones stand in */
}
END_TEST

START_TEST(test_another_body_gets_no_stand_ins) {
    const StnScene tip = with_both_sweeps(), ball = stn_test_contact_preset("steel-ball");
    g_autoptr(StnStudy) earlier = stn_test_study(&tip);
    g_autoptr(StnStudy) study = hurried_study(&ball, earlier);
    ck_assert_int_eq(count_shown(study, STN_CONTACT_PHASE_SWEEP), 0);
}
END_TEST

START_TEST(test_hidden_plots_cost_nothing) {
    StnScene scene = with_both_sweeps();
    scene.view.enlarged = STN_CONTACT_PLOT_LOOP;
    g_autoptr(StnStudy) study = hurried_study(&scene, NULL);
    ck_assert(stn_study_is_complete(study));
}
END_TEST

START_TEST(test_the_phase_sweep_passes_through_the_known_gains) {
    static const struct { double phase, gain; } known[] = {{0, 0.80}, {75, 1.51}, {90, 1.45}};
    const StnScene scene = with_both_sweeps();
    g_autoptr(StnStudy) study = stn_test_study(&scene);
    const double mindlin = stn_contact_mindlin_loss(scene.model.values, 130e-6);
    stn_assert_near(stn_contact_loss(stn_contact_steady_run(study)) / mindlin, 1, 1e-4);
    double gain = NAN;
    for (const StnCompanion *it = study->companions; it < study->companions + study->companion_count; it++)
        if (it->role == STN_CONTACT_PHASE_SWEEP && it->model.values[STN_CONTACT_PHASE] == known[_i].phase)
            gain = stn_contact_loss(it->run) / mindlin;
    stn_assert_near(gain, known[_i].gain, 0.005);
}
END_TEST

START_TEST(test_the_amplitude_sweep_rises_past_the_run_to_gross_slip) {
    g_autoptr(GRand) random = g_rand_new_with_seed(_i);
    const StnModel model = stn_test_contact_loads(random);
    StnScene scene = stn_scene_new(&model);
    scene.view.plots = STN_BIT(STN_CONTACT_PLOT_AMPLITUDE);
    g_autoptr(StnStudy) study = stn_test_study(&scene);
    const int param = stn_contact_amplitude_param(model.values);
    StnRange swept = STN_EMPTY_RANGE;
    for (const StnCompanion *it = study->companions; it < study->companions + study->companion_count; it++) {
        if (it->role != STN_CONTACT_AMPLITUDE_SWEEP)
            continue;
        ck_assert(it->run && !stn_contact_ends_early(it->run));
        ck_assert_double_gt(it->model.values[param], swept.max);
        swept = stn_range_with(swept, it->model.values[param]);
    }
    const double sliding = stn_contact_sliding_amplitude(model.values);
    const double top = param == STN_CONTACT_FORCE_AMPLITUDE ? sliding : fmax(sliding, model.values[param]);
    ck_assert_double_lt(swept.min, 0.6 * model.values[param]); /* the least amplitude of the fit */
    stn_assert_near(swept.max / top, 1, 1e-12);
}
END_TEST

Suite *stn_test_suite(void) {
    TCase *cases = tcase_create("sweeps");
    tcase_add_test(cases, test_no_slider_waits_for_a_sweep);
    tcase_add_loop_test(cases, test_a_slider_leaves_alone_the_sweeps_that_it_cannot_change, 0, STN_COUNT(moves));
    tcase_add_test(cases, test_another_body_gets_no_stand_ins);
    tcase_add_test(cases, test_hidden_plots_cost_nothing);
    tcase_add_loop_test(cases, test_the_phase_sweep_passes_through_the_known_gains, 0, 3);
    tcase_add_loop_test(cases, test_the_amplitude_sweep_rises_past_the_run_to_gross_slip, 0, 40);
    return stn_suite_of("contact sweeps", cases);
}
