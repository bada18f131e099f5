/* Seeded scenes of every lab, from the whole valid ranges and their edges. Each is refused for a true reason, or gives
 * a run that keeps the rules of all runs and those of its lab. STN_SCENES sets their number. */
#include "core/labs/contact/contact.h"
#include "core/labs/cylinder/cylinder.h"
#include "core/labs/disc/disc.h"
#include "core/labs/oscillator/oscillator.h"
#include "core/labs/ramp/ramp.h"
#include "core/labs/registry.h"
#include "core/labs/sphere/sphere.h"
#include "core/labs/stack/stack.h"
#include "core/labs/stickslip/stickslip.h"
#include "core/labs/top/top.h"
#include "core/scenes/audit.h"
#include "support/suite.h"

enum { QUICK_SAMPLE = 800 };

/* Each budget holds most scenes from the sliders, and lasts about a millisecond. */
typedef struct {
    const StnLab *lab;
    void (*audit)(StnAudit *audit);
    size_t max_steps;
} Audited;

static const Audited audited[] = {
    {&stn_ramp_lab, stn_audit_ramp, 1000},
    {&stn_stack_lab, stn_audit_stack, 1000},
    {&stn_oscillator_lab, stn_audit_oscillator, 30000},
    {&stn_stickslip_lab, stn_audit_stickslip, 40000},
    {&stn_contact_lab, stn_audit_contact, 60000},
    {&stn_sphere_lab, stn_audit_sphere, 10000},
    {&stn_top_lab, stn_audit_top, 60000},
    {&stn_cylinder_lab, stn_audit_cylinder, 60000},
    {&stn_disc_lab, stn_audit_disc, 60000},
};

static void audit_timeline(StnAudit *audit) {
    const StnRun *run = audit->run;
    stn_audit_that(audit, "the run starts at 0 and ends", stn_run_start_time(run) == 0.0 && isfinite(run->end_time));
    stn_audit_that(audit, "its time scales are positive", run->period > 0.0 && run->transient >= 0.0);
    for (size_t i = 0; i < run->piece_count; i++)
        stn_audit_that(audit, "pieces are in order", run->pieces[i].start <= stn_run_piece_end(run, i));
    double last = 0.0;
    for (size_t i = 0; i < run->event_count; i++) {
        const StnEvent event = run->events[i];
        stn_audit_that(audit, "events are in order", event.time >= last && event.time <= run->end_time);
        stn_audit_that(audit, "events have names",
                       event.kind >= 0 && event.kind < stn_words_count(run->model.lab->events));
        last = event.time;
    }
}

static void audit_numbers(StnAudit *audit) {
    const StnLab *lab = audit->run->model.lab;
    for (int i = 0; i < lab->series_count; i++)
        stn_audit_that(audit, "series are finite", isfinite(audit->peaks[i]));
    for (int i = 0; i < lab->result_count; i++) {
        const StnResult result = audit->run->results[i];
        stn_audit_that(audit, "results are finite", !result.exists || isfinite(result.value));
        if (result.exists && lab->results[i].words)
            stn_audit_that(audit, "results have words",
                           result.value >= 0 && result.value < stn_words_count(lab->results[i].words));
    }
    for (int i = 0; lab->marks && i < lab->param_count; i++) {
        StnMark marks[STN_MAX_MARKS];
        for (int count = lab->marks(audit->values, i, marks); count > 0; count--)
            stn_audit_that(audit, "marks are numbers", !isnan(marks[count - 1].value));
    }
}

/* Within the valid ranges no true motion outgrows the numbers, but Euler's steps can be unstable. */
static bool is_true_refusal(const StnModel *model, StnStatus status) {
    if (status == STN_OVERFLOW)
        return model->lab == &stn_stickslip_lab && model->values[STN_SLIP_METHOD] == STN_METHOD_EULER;
    if (model->lab == &stn_ramp_lab || model->lab == &stn_stack_lab) /* which have only a few events */
        return false;
    return status == STN_TOO_MANY_EVENTS || status == STN_TOO_MANY_STEPS || status == STN_TOO_FAST;
}

/* False if it is refused. */
static bool audit_scene(StnAudit *audit, const StnModel *model, const Audited *row) {
    g_autoptr(StnRun) run = NULL;
    const StnStatus status = stn_run_solve(model, (StnLimits){.max_events = 1000, .max_steps = row->max_steps}, &run);
    if (status != STN_OK) {
        audit->run = run = stn_run_new(model);
        stn_audit_that(audit, "a refusal is true", is_true_refusal(model, status));
        return false;
    }
    stn_audit_take(audit, run);
    audit_timeline(audit);
    audit_numbers(audit);
    row->audit(audit);
    return true;
}

START_TEST(test_any_scene_keeps_the_rules_or_is_refused) {
    const int count = stn_test_scene_count(QUICK_SAMPLE);
    g_autoptr(GRand) random = g_rand_new_with_seed(_i);
    StnAudit audit = stn_audit_new();
    int solved = 0;
    for (int i = 0; i < count; i++) {
        const StnModel model = stn_test_random_model(audited[_i].lab, random, i % 8 != 0);
        solved += audit_scene(&audit, &model, &audited[_i]);
    }
    g_print("%s: %d of %d scenes gave a result\n", audited[_i].lab->name, solved, count);
    stn_audit_finish(&audit, count != QUICK_SAMPLE);
    ck_assert_int_ge(solved, count / 2);
}
END_TEST

/* Each once broke a rule, and is too rare for the quick sample. */
static const struct {
    const StnLab *lab;
    const char *settings;
} rare[] = {
    /* Slides that are shorter than the smallest number. */
    {&stn_ramp_lab, "mu=0 force=-5e-324 force_rate=16 mass=1e-9"},
    {&stn_stack_lab, "mu=0 floor_mu=0 force=-5e-324 force_rate=893 pulled=upper"},
    /* The static limit is 10¹² times the other forces, and the load lifts off. */
    {&stn_oscillator_lab, "mu=333437.10310705903 ratio=999999.99999999988 v0=-649411.66741816304 fluctuation=1"},
    /* The slide ends 10²⁶ times sooner than the drive turns. */
    {&stn_oscillator_lab, "mu=1e6 phase=80 mass=1e-9 viscous=1e9 x0=0 v0=-1e-155 force=1.5 drive=-1e9 "
                          "drive_frequency=1e-9 fluctuation=0.1745280203499541 duration=10"},
    {&stn_oscillator_lab, "mu=0 mass=0.067 stiffness=1e-7 viscous=5 x0=1e9 v0=1e9 drive=2.6 drive_frequency=4e-9 "
                          "duration=1e7"},
    /* Bristles that take days to load. */
    {&stn_stickslip_lab, "law=lugre ratio=1.0000018786240537 belt_speed=1773.5238147199225 stribeck_velocity=1e6 "
                         "stribeck_exponent=283.26070235112951 stiffness=1.4260624944617557e-8 force=7 duration=1e7"},
    /* Slides that start at the tip of a cusp, and run into it. */
    {&stn_stickslip_lab, "belt_speed=0 stribeck_exponent=2.14 force=7 v0=1e-71"},
    {&stn_stickslip_lab, "belt_speed=0 mu=118 stribeck_exponent=1e-6 force=7 v0=3e-306"},
    {&stn_contact_lab,
     "mu=1e6 fluctuation=0 control=displacement displacement_amplitude=2.4220288635368631e-99 cycles=1"},
    {&stn_top_lab, "spin=-6.2135856447095638e-294 tilt=2.3687671175752072e-9 nutation_rate=-0.0047832315764328595 "
                   "mass=3.9359264242578025 transverse_inertia=0.0010663792030234194"},
    /* Friction passes through 0 just before it leaves the cone. */
    {&stn_disc_lab, "speed=-2723.8597360972794 lean_rate=-0.0035302876604099602 floor=rough mu=0.18 "
                    "inertia=0.00065284159077542015 mass=1e-09 gravity=0.043703056937518921"},
    /* A blade that lies flat. */
    {&stn_cylinder_lab, "roll=0 roll_rate=-16 turn_rate=20 semi_axis_a=1e5 semi_axis_b=1e-8"},
};

START_TEST(test_a_rare_scene_keeps_the_rules) {
    const Audited *row = audited;
    while (row->lab != rare[_i].lab)
        row++;
    const StnModel model = stn_test_model(row->lab, rare[_i].settings);
    StnAudit audit = stn_audit_new();
    ck_assert(audit_scene(&audit, &model, &(Audited){row->lab, row->audit, STN_MAX_STEPS}));
    stn_audit_finish(&audit, false);
}
END_TEST

/* The slide lasts 0.24 s, in which the drive reaches 3e-11 of the spring's force. Without one it has a closed form. */
START_TEST(test_a_heavily_damped_slide_ends_under_a_slow_drive) {
    StnModel model = stn_test_model(&stn_oscillator_lab, "mu=0 mass=0.067 stiffness=1e-7 viscous=5 x0=1e9 v0=1e9");
    g_autoptr(StnRun) undriven = stn_test_solve_model(&model);
    model.values[STN_OSC_DRIVE] = 2.6;
    model.values[STN_OSC_DRIVE_FREQUENCY] = 4e-9;
    g_autoptr(StnRun) run = stn_test_solve_model(&model);
    ck_assert_uint_eq(run->event_count, 1);
    stn_assert_near(run->events[0].time, undriven->events[0].time, 3e-11);
}
END_TEST

/* 7 N against F_s = 8 N stop 1 kg in v0 seconds. */
START_TEST(test_a_slide_into_a_cusp_ends_on_time) {
    g_autoptr(StnRun) run = stn_test_solve(&stn_stickslip_lab, "belt_speed=0 stribeck_exponent=0.5 force=7 v0=1e-71");
    stn_assert_near(run->events[0].time / 1e-71, 1, 1e-9);
}
END_TEST

START_TEST(test_a_shorter_duration_is_advised_only_where_it_helps) {
    const StnLimits limits = {.max_events = 1000, .max_steps = 100000};
    const StnModel endless = stn_test_model(&stn_top_lab, "duration=1e7");
    const StnModel whirling = stn_test_model(&stn_top_lab, "tilt=1e-243 precession_rate=-6 axial_inertia=1e9");
    StnRun *run = NULL;
    ck_assert_int_eq(stn_run_solve(&endless, limits, &run), STN_TOO_MANY_EVENTS);
    ck_assert_int_eq(stn_run_solve(&whirling, limits, &run), STN_TOO_FAST);
}
END_TEST

START_TEST(test_bristles_that_cannot_bend_are_refused) {
    StnModel model = stn_test_model(&stn_stickslip_lab, "law=dahl");
    ck_assert_int_eq(stn_model_edit(&model, STN_SLIP_FC, 0.9e-13).kind, STN_FAULT_CONFLICT);
    ck_assert_int_eq(stn_model_edit(&model, STN_SLIP_FC, 1.1e-13).kind, STN_FAULT_NONE);
}
END_TEST

START_TEST(test_every_lab_has_rules) {
    ck_assert_int_eq(STN_COUNT(audited), stn_lab_count());
}
END_TEST

Suite *stn_test_suite(void) {
    Suite *suite = suite_create("scenes");
    for (int i = 0; i < (int)STN_COUNT(audited); i++) { /* so that CK_RUN_CASE picks a lab */
        TCase *cases = tcase_create(audited[i].lab->name);
        tcase_add_loop_test(cases, test_any_scene_keeps_the_rules_or_is_refused, i, i + 1);
        tcase_set_timeout(cases, 120 + 0.01 * stn_test_scene_count(0));
        suite_add_tcase(suite, cases);
    }
    TCase *cases = tcase_create("rare");
    tcase_add_loop_test(cases, test_a_rare_scene_keeps_the_rules, 0, STN_COUNT(rare));
    tcase_add_test(cases, test_a_heavily_damped_slide_ends_under_a_slow_drive);
    tcase_add_test(cases, test_a_slide_into_a_cusp_ends_on_time);
    tcase_add_test(cases, test_a_shorter_duration_is_advised_only_where_it_helps);
    tcase_add_test(cases, test_bristles_that_cannot_bend_are_refused);
    tcase_add_test(cases, test_every_lab_has_rules);
    suite_add_tcase(suite, cases);
    return suite;
}
