/* The time cursor. */
#include "app/state/playback.h"
#include "core/labs/registry.h"
#include "study/scene.h"
#include "support/models.h"
#include "support/suite.h"

static StnPlayback *playback_of(const char *settings) {
    g_autoptr(StnRun) run = stn_test_solve(stn_lab_find("oscillator"), settings);
    StnPlayback *playback = stn_playback_new();
    stn_playback_set_run(playback, run);
    return playback;
}

START_TEST(test_it_plays_at_its_speed_rests_at_the_end_and_loops) {
    g_autoptr(StnPlayback) playback = playback_of("duration=5");
    stn_playback_set_speed(playback, 0.25);
    stn_playback_advance(playback, 8);
    stn_assert_near(stn_playback_time(playback), 2, 0);
    stn_playback_advance(playback, 12.5);
    stn_assert_near(stn_playback_time(playback), 5, 0);
    stn_playback_advance(playback, 0.5);
    stn_assert_near(stn_playback_time(playback), 0, 0);
}
END_TEST

START_TEST(test_a_brief_part_in_view_plays_slowly) {
    g_autoptr(StnPlayback) playback = playback_of("duration=5");
    stn_playback_set_span(playback, (StnRange){1, 1.01});
    const double times[] = {1, 1.004, 1.008, 1};
    for (size_t i = 0; i < G_N_ELEMENTS(times); i++) {
        stn_playback_advance(playback, 0.8);
        stn_assert_near(stn_playback_time(playback), times[i], 1e-12);
    }
}
END_TEST

/* Whatever the lab, the zoom or the choice, the speed that is shown is that at which time passes. */
START_TEST(test_the_speed_is_the_true_ratio) {
    g_autoptr(StnRun) run = stn_test_solve(stn_lab_at(_i), "");
    g_autoptr(StnPlayback) playback = stn_playback_new();
    stn_playback_set_run(playback, run);
    for (int variant = 0; variant < 4; variant++) {
        const bool zoomed = variant % 2 == 1, chosen = variant >= 2;
        stn_playback_set_span(playback, (StnRange){0, zoomed ? run->end_time / 100 : 0});
        stn_playback_set_speed(playback, chosen ? 0.5 : STN_AUTOMATIC_SPEED);
        stn_playback_seek(playback, 0);
        stn_playback_advance(playback, 1e-6);
        const double ratio = stn_playback_time(playback) / 1e-6;
        stn_assert_near(stn_playback_speed(playback), ratio, 1e-12 * ratio);
        if (chosen)
            stn_assert_near(ratio, 0.5, 1e-12);
    }
}
END_TEST

/* Exactly, since the menu marks the speed that equals the scene's. */
START_TEST(test_steps_of_speed_land_on_round_ones) {
    static const double speeds[] = {0.005, 0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1, 2, 5, 10, 20};
    g_autoptr(StnPlayback) playback = playback_of("");
    for (size_t i = 1; i + 1 < G_N_ELEMENTS(speeds); i++) {
        stn_playback_set_speed(playback, speeds[i]);
        stn_assert_near(stn_playback_next_speed(playback, false), speeds[i - 1], 0);
        stn_assert_near(stn_playback_next_speed(playback, true), speeds[i + 1], 0);
        stn_playback_set_speed(playback, 1.5 * speeds[i]);
        stn_assert_near(stn_playback_next_speed(playback, false), speeds[i], 0);
        stn_assert_near(stn_playback_next_speed(playback, true), speeds[i + 1], 0);
    }
}
END_TEST

START_TEST(test_jumps_go_from_turn_to_turn_and_to_both_ends) {
    g_autoptr(StnPlayback) playback = playback_of("beta=0.3 mass=1 stiffness=1 duration=10");
    const double times[] = {G_PI, 2 * G_PI, 10, 10, 2 * G_PI, G_PI, 0, 0};
    for (size_t i = 0; i < G_N_ELEMENTS(times); i++) {
        stn_playback_jump(playback, i < 4);
        stn_assert_near(stn_playback_time(playback), times[i], 1e-12);
    }
}
END_TEST

Suite *stn_test_suite(void) {
    TCase *cases = tcase_create("playback");
    tcase_add_test(cases, test_it_plays_at_its_speed_rests_at_the_end_and_loops);
    tcase_add_test(cases, test_a_brief_part_in_view_plays_slowly);
    tcase_add_loop_test(cases, test_the_speed_is_the_true_ratio, 0, stn_lab_count());
    tcase_add_test(cases, test_steps_of_speed_land_on_round_ones);
    tcase_add_test(cases, test_jumps_go_from_turn_to_turn_and_to_both_ends);
    return stn_suite_of("playback", cases);
}
