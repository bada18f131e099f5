/* Live runs of the block labs. */
#include "core/labs/oscillator/oscillator.h"
#include "core/live/stitch.h"
#include "support/slip_models.h"
#include "support/suite.h"

enum { SAMPLES = 200, SCENES = 60 };
#define FRAME (1.0 / 60) /* s */

static const StnLab *const oscillator = &stn_oscillator_lab, *const stickslip = &stn_stickslip_lab;

/* Does what the window does in each frame. */
typedef struct {
    StnModel model;
    StnLive live;
    StnRun *run;
} Player;

static void solve(Player *self) {
    StnRun *run = NULL;
    ck_assert_int_eq(stn_live_solve(&self->live, &self->model, self->run, STN_FULL_LIMITS, &run), STN_OK);
    stn_run_unref(self->run);
    self->run = run;
    const StnLive solved = self->live;
    stn_live_forget(&self->live, &solved, run);
}

static Player *player_new(StnModel model) {
    Player *self = g_new0(Player, 1);
    self->model = model;
    stn_live_begin(&self->live, &model, 0);
    solve(self);
    return self;
}

static void player_free(Player *self) {
    stn_run_unref(self->run);
    g_free(self);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Player, player_free)

static void play(Player *self, double seconds) {
    ck_assert(stn_live_advance(&self->live, &self->model, self->live.now + seconds));
    solve(self);
}

static void set(Player *self, int param, double value) {
    ck_assert_int_eq(stn_model_apply(&self->model, &(StnSetting){param, value}, 1).kind, STN_FAULT_NONE);
}

static double now(const Player *self, int series) {
    return stn_test_series(self->run, series, self->live.now);
}

static double time_of(const StnRun *run, double sample) {
    return stn_run_start_time(run) + (run->end_time - stn_run_start_time(run)) * sample / SAMPLES;
}

static double largest(const StnRun *run, int series) {
    double most = 0;
    for (int i = 0; i <= SAMPLES; i++)
        most = fmax(most, fabs(stn_test_series(run, series, time_of(run, i))));
    return most;
}

static const struct {
    const StnLab *lab;
    const char *settings;
    double tolerance; /* of each series' size: rounding, or what the integrator keeps over many steps */
} unchanged[] = {
    {&stn_oscillator_lab, "beta=0.02", 1e-11},
    {&stn_oscillator_lab, "fluctuation=0.7 drive_frequency=12.649 phase=90 beta=0.02", 1e-11},
    {&stn_oscillator_lab, "x0=0 mu=0.2 ratio=1.2 drive=1.6 drive_frequency=1.5 viscous=0.1 force=0.3", 1e-11},
    {&stn_stickslip_lab, "law=stribeck", 1e-7},
    {&stn_stickslip_lab, "law=coulomb belt_speed=0 pull_stiffness=100 pull_speed=0.1", 1e-7},
    {&stn_stickslip_lab, "law=viscous x0=0.1", 1e-7},
    {&stn_stickslip_lab, "law=dahl pull_stiffness=20 pull_speed=0.3", 1e-5},
    {&stn_stickslip_lab, "law=lugre", 1e-5},
    {&stn_stickslip_lab, "method=smooth", 1e-5},
    {&stn_stickslip_lab, "method=euler step=0.0009765625 law=viscous x0=0.1", 1e-11},
};

/* With 2 s in view, the run has been cut and taken up again seven times. */
START_TEST(test_a_run_continued_unchanged_is_the_whole_run) {
    const StnLab *lab = unchanged[_i].lab;
    StnModel model = stn_test_model(lab, unchanged[_i].settings);
    model.values[stn_lab_duration(lab)] = 8;
    g_autoptr(StnRun) whole = stn_test_solve_model(&model);
    model.values[stn_lab_duration(lab)] = 2;
    g_autoptr(Player) player = player_new(model);
    while (player->live.now < 7.5)
        play(player, 0.11);

    const StnRun *run = player->run;
    const double start = stn_run_start_time(run);
    ck_assert_double_gt(player->live.from.time, 4);
    for (int row = 0; row < lab->series_count; row++) {
        const bool counts_from_start = row == STN_BLOCK_HEAT || row == STN_BLOCK_WORK;
        const double before = counts_from_start ? stn_test_series(whole, row, start) : 0;
        const double tolerance = unchanged[_i].tolerance * largest(whole, row);
        for (int i = 0; i < SAMPLES; i++) {
            const double t = time_of(run, i + 0.37);
            stn_assert_near(stn_test_series(run, row, t), stn_test_series(whole, row, t) - before, tolerance);
        }
    }
    const size_t skipped = stn_run_events_until(whole, start);
    ck_assert_uint_eq(run->event_count, stn_run_events_until(whole, run->end_time) - skipped);
    for (size_t i = 0; i < run->event_count; i++) {
        ck_assert_int_eq(run->events[i].kind, whole->events[skipped + i].kind);
        stn_assert_near(run->events[i].time, whole->events[skipped + i].time, unchanged[_i].tolerance);
    }
}
END_TEST

static void move_a_slider(Player *self, GRand *random) {
    const StnLab *lab = self->model.lab;
    const int row = g_rand_int_range(random, 0, lab->param_count);
    const StnParam *param = &lab->params[row];
    const StnSlider *slider = &param->slider;
    if (row == stn_lab_duration(lab) || (lab == stickslip && row == STN_SLIP_METHOD)) /* Euler steps lose energy */
        return;
    const double value = param->kind == STN_CHOICE ? g_rand_int_range(random, 0, STN_LAW_COUNT)
                         : slider->logarithmic     ? stn_test_log_uniform(random, slider->min, slider->max)
                                                   : g_rand_double_range(random, slider->min, slider->max);
    stn_model_edit(&self->model, row, value);
}

static void meddle(Player *self, GRand *random) {
    const int act = g_rand_int_range(random, 0, 5);
    if (act == 0)
        self->live.hand = (StnHand){true, now(self, STN_BLOCK_X) + g_rand_double_range(random, -0.2, 0.2)};
    else if (act == 1)
        self->live.hand = (StnHand){0};
    else if (act < 4)
        move_a_slider(self, random);
    play(self, stn_test_log_uniform(random, 1e-3, 0.6));
}

static Player *meddled_with(int seed) {
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    Player *self = player_new(seed % 3 == 0 ? stn_test_model(oscillator, "drive=1") : stn_test_slip_model(seed));
    for (int i = 0; i < 60; i++)
        meddle(self, random);
    return self;
}

static double balance(const StnRun *run, double t) {
    double series[STN_MAX_SERIES];
    stn_run_sample(run, t, STN_ALL, series);
    return series[STN_BLOCK_KINETIC] + series[STN_BLOCK_POTENTIAL] + series[STN_BLOCK_HEAT] - series[STN_BLOCK_WORK];
}

START_TEST(test_energy_balances_under_changes_and_grabs) {
    g_autoptr(Player) player = meddled_with(_i);
    const StnRun *run = player->run;
    const double scale =
        largest(run, STN_BLOCK_KINETIC) + largest(run, STN_BLOCK_POTENTIAL) + largest(run, STN_BLOCK_HEAT);
    for (int i = 1; i <= SAMPLES; i++)
        stn_assert_near(balance(run, time_of(run, i)), balance(run, time_of(run, 0)), 1e-7 * scale);
}
END_TEST

/* Nothing shared, as when a figure is opened again. */
START_TEST(test_the_history_alone_gives_the_same_run) {
    g_autoptr(Player) player = meddled_with(_i);
    g_autoptr(StnRun) fresh = NULL;
    ck_assert(stn_live_is_valid(&player->live, player->model.lab));
    ck_assert_int_eq(stn_live_solve(&player->live, &player->model, NULL, STN_FULL_LIMITS, &fresh), STN_OK);
    ck_assert_uint_eq(fresh->piece_count, player->run->piece_count);
    for (int i = 0; i <= SAMPLES; i++)
        for (int row = 0; row < player->model.lab->series_count; row++)
            stn_assert_near(stn_test_series(fresh, row, time_of(fresh, i)),
                            stn_test_series(player->run, row, time_of(fresh, i)), 0);
}
END_TEST

START_TEST(test_the_past_stays_as_it_was) {
    g_autoptr(Player) player = meddled_with(_i);
    g_autoptr(StnRun) before = stn_run_ref(player->run);
    g_autoptr(GRand) random = g_rand_new_with_seed(1000 + _i);
    for (int i = 0; i < 4; i++)
        meddle(player, random);
    for (int i = 0; i < SAMPLES; i++) {
        const double t = time_of(before, i);
        for (int row = STN_BLOCK_X; row <= STN_BLOCK_POTENTIAL && t > stn_run_start_time(player->run); row++)
            stn_assert_near(stn_test_series(player->run, row, t), stn_test_series(before, row, t), 0);
    }
}
END_TEST

/* Heat is friction times the way slid, whoever moves the block; the hand's damper makes none. */
START_TEST(test_the_hand_pays_for_the_spring_and_the_heat) {
    g_autoptr(Player) player =
        player_new(_i == 0 ? stn_test_model(oscillator, "x0=0 mu=0.5 mass=1 stiffness=50")
                           : stn_test_model(stickslip, "law=coulomb mu=0.5 viscous=0 belt_speed=0"));
    player->live.hand = (StnHand){true, 0.3};
    play(player, 2);
    const double friction = 0.5 * STN_GRAVITY, grip = stn_grip(player->live.hand, 1, 50).stiffness;
    const double x = (grip * 0.3 - friction) / (grip + 50);
    ck_assert_double_gt(x, 0.29);
    stn_assert_near(now(player, STN_BLOCK_X), x, 1e-9);
    stn_assert_near(now(player, STN_BLOCK_HEAT), friction * x, 1e-8);
    stn_assert_near(now(player, STN_BLOCK_WORK), friction * x + 25 * x * x, 1e-8);
    stn_assert_near(stn_test_series(player->run, STN_BLOCK_FRICTION, 0.05), -friction, 1e-9);
}
END_TEST

/* It slides v²/(2μg) farther. */
START_TEST(test_a_flicked_block_keeps_the_speed_of_the_hand) {
    g_autoptr(Player) player = player_new(stn_test_model(oscillator, "x0=0 stiffness=0 mu=0.2"));
    for (int i = 1; i <= 30; i++) {
        player->live.hand = (StnHand){true, 1.5 * i * FRAME};
        play(player, FRAME);
    }
    const double x = now(player, STN_BLOCK_X), v = now(player, STN_BLOCK_V);
    stn_assert_near(v, 1.5, 0.1); /* the hand moves in steps */
    player->live.hand = (StnHand){0};
    play(player, 2);
    stn_assert_near(now(player, STN_BLOCK_X), x + v * v / (0.4 * STN_GRAVITY), 1e-12);
}
END_TEST

START_TEST(test_the_phase_of_the_drive_goes_on) {
    g_autoptr(Player) player =
        player_new(stn_test_model(oscillator, "drive=2 drive_frequency=5 fluctuation=0.5 phase=90"));
    play(player, 1.7);
    set(player, STN_OSC_DRIVE_FREQUENCY, 13);
    play(player, 2.1);
    stn_assert_near(now(player, STN_OSC_LOAD), 2 * sin(5 * 1.7 + 13 * 2.1), 1e-12);
    stn_assert_near(now(player, STN_OSC_NORMAL), 0.5 * STN_GRAVITY * (1 + 0.5 * cos(5 * 1.7 + 13 * 2.1)), 1e-12);
}
END_TEST

START_TEST(test_a_stiffer_spring_is_work_and_may_free_the_block) {
    g_autoptr(Player) player = player_new(stn_test_model(oscillator, "beta=1.1"));
    play(player, 1);
    set(player, STN_OSC_STIFFNESS, 60);
    solve(player);
    stn_assert_near(now(player, STN_BLOCK_WORK), 0.5 * (60 - 20) * 0.4 * 0.4, 1e-14);
    play(player, 1);
    ck_assert_int_eq(player->run->events[0].kind, STN_BLOCK_BREAKAWAY);
    stn_assert_near(player->run->events[0].time, 1, 0);
    stn_assert_near(now(player, STN_BLOCK_X), 2 * 8.8 / 60 - 0.4, 1e-14);
    stn_assert_near(stn_run_model_at(player->run, 0.5)->values[STN_OSC_STIFFNESS], 20, 0);
}
END_TEST

START_TEST(test_a_new_start_puts_the_block_there) {
    g_autoptr(Player) player = player_new(stn_model_default(oscillator));
    play(player, 4);
    set(player, STN_OSC_X0, -0.4);
    play(player, 4);
    stn_assert_near(now(player, STN_BLOCK_X), -0.016, 1e-14);
}
END_TEST

START_TEST(test_a_stuck_block_follows_a_faster_belt) {
    g_autoptr(Player) player = player_new(stn_test_model(stickslip, "v0=0.1 law=coulomb"));
    play(player, 1.2); /* the spring pulls harder than F_c, so any slide would go on */
    set(player, STN_SLIP_BELT_SPEED, 0.2);
    play(player, 0.1);
    ck_assert_uint_eq(player->run->event_count, 0);
    stn_assert_near(now(player, STN_BLOCK_X), 0.14, 1e-14);
}
END_TEST

START_TEST(test_the_loading_spring_never_jumps) {
    g_autoptr(Player) player = player_new(stn_test_model(stickslip, "belt_speed=0 stiffness=0 x0=0.3 pull_speed=0.02"));
    play(player, 1);
    set(player, STN_SLIP_PULL_STIFFNESS, 100);
    play(player, 1);
    set(player, STN_SLIP_PULL_SPEED, 0.01);
    play(player, 3);
    stn_assert_near(now(player, STN_SLIP_APPLIED), 100 * (0.02 + 0.03), 1e-12);
}
END_TEST

/* First for hours untouched, then under a slider that never rests, with more changes in view than the list holds. */
START_TEST(test_memory_is_bounded) {
    g_autoptr(Player) player = player_new(stn_test_model(oscillator, "drive=2 duration=100"));
    for (int i = 0; i < 1000; i++)
        play(player, 10);
    ck_assert_double_gt(player->live.from.time, 10000 - 125);
    ck_assert_uint_lt(player->run->piece_count, 400);
    for (int i = 0; i < 2 * STN_MAX_CHANGES; i++) {
        set(player, STN_OSC_DRIVE, 2 + sin(0.01 * (i + 1)));
        play(player, FRAME);
    }
    ck_assert_uint_lt(player->run->piece_count, STN_MAX_CHANGES + 100);
    ck_assert_double_gt(player->live.now - stn_run_start_time(player->run), 0.8 * STN_MAX_CHANGES * FRAME);
}
END_TEST

START_TEST(test_time_waits_while_the_list_is_full) {
    g_autoptr(Player) player = player_new(stn_model_default(oscillator));
    for (int i = 1; i <= STN_MAX_CHANGES + 1; i++) {
        set(player, STN_OSC_FORCE, i);
        ck_assert_int_eq(stn_live_advance(&player->live, &player->model, i * 1e-3), i <= STN_MAX_CHANGES);
    }
    solve(player);
    play(player, FRAME);
}
END_TEST

START_TEST(test_the_run_of_another_history_moves_no_checkpoint) {
    g_autoptr(Player) one = player_new(stn_model_default(oscillator));
    g_autoptr(Player) other = player_new(stn_model_default(oscillator));
    const StnLive start = one->live;
    set(one, STN_OSC_MU, 0);
    ck_assert(stn_live_advance(&one->live, &one->model, 20));
    const StnLive solved = one->live;
    solve(one);
    ck_assert(stn_live_advance(&other->live, &other->model, 20));
    stn_live_forget(&other->live, &solved, one->run);
    ck_assert(stn_checkpoint_equal(&other->live.from, &start.from));
    ck_assert(!stn_checkpoint_equal(&one->live.from, &start.from));
}
END_TEST

START_TEST(test_an_endless_history_is_refused) {
    g_autoptr(Player) player = player_new(stn_model_default(oscillator));
    g_autoptr(StnRun) run = NULL;
    player->live.now = STN_LATEST_TIME;
    ck_assert_int_eq(stn_live_solve(&player->live, &player->model, NULL, STN_FULL_LIMITS, &run), STN_TOO_MANY_STEPS);
}
END_TEST

Suite *stn_test_suite(void) {
    TCase *tests = tcase_create("live");
    tcase_add_loop_test(tests, test_a_run_continued_unchanged_is_the_whole_run, 0, STN_COUNT(unchanged));
    tcase_add_loop_test(tests, test_energy_balances_under_changes_and_grabs, 0, SCENES);
    tcase_add_loop_test(tests, test_the_history_alone_gives_the_same_run, 0, SCENES / 4);
    tcase_add_loop_test(tests, test_the_past_stays_as_it_was, 0, SCENES / 4);
    tcase_add_loop_test(tests, test_the_hand_pays_for_the_spring_and_the_heat, 0, 2);
    tcase_add_test(tests, test_a_flicked_block_keeps_the_speed_of_the_hand);
    tcase_add_test(tests, test_the_phase_of_the_drive_goes_on);
    tcase_add_test(tests, test_a_stiffer_spring_is_work_and_may_free_the_block);
    tcase_add_test(tests, test_a_new_start_puts_the_block_there);
    tcase_add_test(tests, test_a_stuck_block_follows_a_faster_belt);
    tcase_add_test(tests, test_the_loading_spring_never_jumps);
    tcase_add_test(tests, test_memory_is_bounded);
    tcase_add_test(tests, test_time_waits_while_the_list_is_full);
    tcase_add_test(tests, test_the_run_of_another_history_moves_no_checkpoint);
    tcase_add_test(tests, test_an_endless_history_is_refused);
    return stn_suite_of("live", tests);
}
