/* Pieces, events, long runs and the work budget. */
#include "core/labs/contact/contact.h"
#include "support/models.h"
#include "support/suite.h"

/* x moves by 9 nm/s. The contact slides after δ* at first, and after 2δ* from each reversal. */
START_TEST(test_events_of_a_sliding_loop) {
    g_autoptr(StnRun) run =
        stn_test_solve(&stn_contact_lab, "control=displacement displacement_amplitude=45e-9 fluctuation=0 cycles=2");
    const double delay = stn_test_result(run, STN_CONTACT_RESULT_SLIP_DISPLACEMENT) / 9e-9;
    ck_assert_uint_eq(run->event_count, 12);
    for (int peak = 0; peak < 4; peak++) {
        const StnEvent *events = &run->events[3 * (size_t)peak];
        ck_assert_int_eq(events[0].kind, STN_CONTACT_GROSS_SLIP);
        stn_assert_near(events[0].time, peak == 0 ? delay : 10 * peak - 5 + 2 * delay, 1e-10);
        ck_assert_int_eq(events[1].kind, STN_CONTACT_REVERSAL);
        stn_assert_near(events[1].time, 10 * peak + 5, 0);
        ck_assert_int_eq(events[2].kind, STN_CONTACT_STICK);
        stn_assert_near(events[2].time, 10 * peak + 5, 0);
    }
}
END_TEST

START_TEST(test_a_tie_is_no_event) {
    g_autoptr(StnRun) run =
        stn_test_solve(&stn_contact_lab, "fluctuation=0 force_amplitude=200.0000000001e-6 wave=sine");
    ck_assert_uint_eq(run->event_count, 16);
    for (size_t i = 0; i < run->event_count; i++)
        ck_assert_int_eq(run->events[i].kind, STN_CONTACT_REVERSAL);
}
END_TEST

START_TEST(test_gross_slip_is_the_last_event_under_force_control) {
    g_autoptr(StnRun) run = stn_test_solve(&stn_contact_lab, "fluctuation=0.3 phase=5.8 force_amplitude=150e-6");
    ck_assert_uint_eq(run->event_count, 2);
    ck_assert_int_eq(run->events[1].kind, STN_CONTACT_GROSS_SLIP);
    stn_assert_near(run->events[1].time, run->end_time, 0);
}
END_TEST

START_TEST(test_no_amplitude_gives_nothing) {
    g_autoptr(StnRun) run = stn_test_solve(&stn_contact_lab, "force_amplitude=0");
    ck_assert_uint_eq(run->event_count, 0);
    ck_assert(!run->results[STN_CONTACT_RESULT_PHASE_LAG].exists);
    ck_assert_ptr_null(stn_contact_fit(run));
    stn_assert_near(stn_test_result(run, STN_CONTACT_RESULT_DISSIPATION), 0, 0);
    stn_assert_near(stn_test_result(run, STN_CONTACT_RESULT_STICK_RADIUS) /
                        stn_test_result(run, STN_CONTACT_RESULT_CONTACT_RADIUS),
                    cbrt(0.8), 1e-14);
}
END_TEST

static const char *const scenes[] = {
    "wave=sine fluctuation=0.3 phase=75 force_amplitude=130e-6",
    "fluctuation=0.3 phase=5.8 force_amplitude=110e-6",
    "fluctuation=0.5 phase=130 force_amplitude=60e-6",
    "fluctuation=0 wave=sine",
    "control=displacement displacement_amplitude=14e-9 fluctuation=0.9 phase=200 wave=sine",
    "control=displacement displacement_amplitude=35e-9 fluctuation=0.6 phase=-50 wave=sine",
};

/* Its steepest approach, a root towards gross slip, covers 0.02 a in one of these samples. */
START_TEST(test_stick_radius_jumps_only_between_pieces) {
    enum { SAMPLES = 4000 };
    g_autoptr(StnRun) run = stn_test_solve(&stn_contact_lab, scenes[_i]);
    const double a = stn_test_result(run, STN_CONTACT_RESULT_CONTACT_RADIUS);
    for (size_t piece = 0; piece < stn_run_piece_at(run, 40); piece++) {
        const double start = run->pieces[piece].start, length = stn_run_piece_end(run, piece) - start;
        double before = stn_test_series(run, STN_CONTACT_STICK_RADIUS, start);
        for (int i = 1; i <= SAMPLES; i++) {
            double now[STN_MAX_SERIES];
            stn_contact_lab.sample(run, piece, start + length * i / SAMPLES, STN_ALL, now);
            stn_assert_near(now[STN_CONTACT_STICK_RADIUS], before, 0.03 * a);
            before = now[STN_CONTACT_STICK_RADIUS];
        }
        const double heat = stn_test_series(run, STN_CONTACT_HEAT, start + length);
        ck_assert_int_eq(run->pieces[piece].stuck, heat - stn_test_series(run, STN_CONTACT_HEAT, start) < 1e-28);
    }
}
END_TEST

START_TEST(test_a_million_cycles_repeat_the_second) {
    StnModel model = stn_test_model(&stn_contact_lab, scenes[_i]);
    model.values[STN_CONTACT_CYCLES] = 1e6;
    g_autoptr(StnRun) run = stn_test_solve_model(&model);
    stn_assert_near(run->end_time, 2e7, 0);
    ck_assert_double_lt(run->events[run->event_count - 1].time, 20.0 * STN_CONTACT_LISTED_CYCLES);
    stn_assert_near(run->pieces[run->piece_count - 1].start, 20.0 * STN_CONTACT_LISTED_CYCLES, 0);

    const double loss = stn_test_result(run, STN_CONTACT_RESULT_HEAT);
    for (int i = 0; i < 20; i++) {
        double early[STN_MAX_SERIES], late[STN_MAX_SERIES];
        stn_run_sample(run, 20.3 + i, STN_ALL, early);
        stn_run_sample(run, 2e7 - 19.7 + i, STN_ALL, late);
        early[STN_CONTACT_HEAT] += (1e6 - 2) * loss;
        for (int series = 0; series <= STN_CONTACT_HEAT; series++) /* times near 2e7 s are rounded by 2e-9 s */
            stn_assert_near(late[series], early[series], 1e-6 * fabs(early[series]));
        stn_assert_near(late[STN_CONTACT_WORK], late[STN_CONTACT_HEAT], 1e-4 * late[STN_CONTACT_HEAT]);
    }
}
END_TEST

/* The end time, divided by the period, may round to just short of the slip. */
START_TEST(test_nothing_sticks_at_an_early_end) {
    StnModel model = stn_model_default(&stn_contact_lab);
    for (int i = 0; i < 100; i++) {
        model.values[STN_CONTACT_MU] = 0.1 - 0.0005 * i;
        g_autoptr(StnRun) run = stn_test_solve_model(&model);
        stn_assert_near(stn_test_series(run, STN_CONTACT_STICK_RADIUS, run->end_time), 0, 0);
    }
}
END_TEST

static bool cancel_at_second_poll(void *polls) {
    return ++*(int *)polls == 2;
}

START_TEST(test_limits_are_obeyed) {
    const StnModel model = stn_model_default(&stn_contact_lab);
    StnRun *run = NULL;
    ck_assert_int_eq(stn_run_solve(&model, (StnLimits){.max_events = STN_MAX_EVENTS, .max_steps = 1000}, &run),
                     STN_TOO_MANY_STEPS);
    ck_assert_int_eq(stn_run_solve(&model, (StnLimits){.max_events = 15, .max_steps = STN_MAX_STEPS}, &run),
                     STN_TOO_MANY_EVENTS);
    int polls = 0;
    const StnLimits cancelling = {STN_MAX_EVENTS, STN_MAX_STEPS, cancel_at_second_poll, .data = &polls};
    ck_assert_int_eq(stn_run_solve(&model, cancelling, &run), STN_CANCELLED);
    ck_assert_ptr_null(run);
}
END_TEST

Suite *stn_test_suite(void) {
    TCase *timeline = tcase_create("timeline");
    tcase_add_test(timeline, test_events_of_a_sliding_loop);
    tcase_add_test(timeline, test_a_tie_is_no_event);
    tcase_add_test(timeline, test_gross_slip_is_the_last_event_under_force_control);
    tcase_add_test(timeline, test_nothing_sticks_at_an_early_end);
    tcase_add_test(timeline, test_no_amplitude_gives_nothing);
    tcase_add_loop_test(timeline, test_stick_radius_jumps_only_between_pieces, 0, STN_COUNT(scenes));
    tcase_add_loop_test(timeline, test_a_million_cycles_repeat_the_second, 0, STN_COUNT(scenes));
    tcase_add_test(timeline, test_limits_are_obeyed);

    Suite *suite = suite_create("contact timeline");
    suite_add_tcase(suite, timeline);
    return suite;
}
