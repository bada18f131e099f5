/* The ramp against its reference, its mirror image, the oscillator and small implicit steps. */
#include "core/labs/oscillator/oscillator.h"
#include "core/labs/ramp/ramp.h"
#include "core/live/stitch.h"
#include "support/models.h"
#include "support/reference.h"
#include "support/suite.h"

enum { SCENES = 300, STEPS = 20000 };

static const StnLab *const ramp = &stn_ramp_lab;

static double size_of(const StnRun *run, int result) {
    return 1 + fabs(stn_test_result(run, result));
}

/* The rope has no mirror image. */
START_TEST(test_the_mirror_image_moves_the_other_way) {
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int i = 0; i < SCENES; i++) {
        StnModel model = stn_test_random_model(ramp, random, false);
        model.values[STN_RAMP_COUNTERWEIGHT] = 0;
        StnModel mirrored = model;
        static const int odd[] = {STN_RAMP_SLOPE,      STN_RAMP_TILT_RATE,   STN_RAMP_FORCE,
                                  STN_RAMP_FORCE_RATE, STN_RAMP_FORCE_ANGLE, STN_RAMP_V0};
        for (size_t j = 0; j < STN_COUNT(odd); j++)
            mirrored.values[odd[j]] *= -1;
        g_autoptr(StnRun) run = stn_test_solve_model(&model);
        g_autoptr(StnRun) other = stn_test_solve_model(&mirrored);
        static const int results[][2] = {
            {STN_RAMP_RESULT_X_END, -1},   {STN_RAMP_RESULT_V_END, -1},     {STN_RAMP_RESULT_FRICTION_END, -1},
            {STN_RAMP_RESULT_END_TIME, 1}, {STN_RAMP_RESULT_DISSIPATED, 1}, {STN_RAMP_RESULT_OUTCOME, 1},
            {STN_RAMP_RESULT_VERDICT, 1},
        };
        for (size_t j = 0; j < STN_COUNT(results); j++)
            stn_assert_near(stn_test_result(other, results[j][0]), results[j][1] * stn_test_result(run, results[j][0]),
                            1e-12 * size_of(run, results[j][0]));
    }
}
END_TEST

/* A slope is a level floor with less gravity and a constant pull. */
START_TEST(test_it_agrees_with_an_oscillator_without_a_spring) {
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    for (int i = 0; i < SCENES; i++) {
        StnModel model = stn_test_model(ramp, "width=100"),
                 level = stn_test_model(&stn_oscillator_lab, "stiffness=0 x0=0");
        double *p = model.values, *q = level.values;
        const double slope = (p[STN_RAMP_SLOPE] = g_rand_double_range(random, -60, 60)) * STN_DEGREE;
        q[STN_OSC_MU] = p[STN_COURSE_MU] = g_rand_double(random);
        q[STN_OSC_RATIO] = p[STN_COURSE_RATIO] = g_rand_double_range(random, 1, 2);
        q[STN_OSC_V0] = p[STN_RAMP_V0] = i % 3 ? g_rand_double_range(random, -5, 5) : 0;
        p[STN_RAMP_FORCE] = g_rand_double_range(random, -15, 15);
        q[STN_OSC_MASS] = p[STN_RAMP_MASS];
        q[STN_OSC_DURATION] = p[STN_RAMP_DURATION];
        q[STN_OSC_GRAVITY] = STN_GRAVITY * cos(slope);
        q[STN_OSC_FORCE] = p[STN_RAMP_FORCE] - p[STN_RAMP_MASS] * STN_GRAVITY * sin(slope);
        g_autoptr(StnRun) run = stn_test_solve_model(&model);
        g_autoptr(StnRun) other = stn_test_solve_model(&level);
        stn_assert_near(stn_test_result(run, STN_RAMP_RESULT_X_END), stn_test_result(other, STN_OSC_RESULT_X_END),
                        1e-12 * size_of(run, STN_RAMP_RESULT_X_END));
        stn_assert_near(stn_test_result(run, STN_RAMP_RESULT_DISSIPATED),
                        stn_test_result(other, STN_OSC_RESULT_DISSIPATED),
                        1e-12 * size_of(run, STN_RAMP_RESULT_DISSIPATED));
    }
}
END_TEST

typedef struct {
    double v, end_time, greatest_force;
    int outcome;
} Stepped;

/* In each step friction is what brings the block to rest, if it can be that large. */
static Stepped step_implicitly(const double *p, double duration) {
    const double h = duration / STEPS, inertia = p[STN_RAMP_MASS] + p[STN_RAMP_COUNTERWEIGHT], g = p[STN_RAMP_GRAVITY];
    const double gamma = p[STN_RAMP_FORCE_ANGLE] * STN_DEGREE, half = p[STN_RAMP_HEIGHT] / 2;
    Stepped self = {.v = p[STN_RAMP_V0]};
    double slope = p[STN_RAMP_SLOPE] * STN_DEGREE;
    bool moved = self.v != 0;
    for (int i = 0; i < STEPS && self.outcome == STN_RAMP_RUNNING; i++) {
        const double force = p[STN_RAMP_FORCE] + p[STN_RAMP_FORCE_RATE] * i * h;
        const double normal = p[STN_RAMP_MASS] * g * cos(slope) - force * sin(gamma);
        const double pull = force * cos(gamma) + (p[STN_RAMP_COUNTERWEIGHT] - p[STN_RAMP_MASS] * sin(slope)) * g;
        const double needed = -inertia * self.v / h - pull, sliding = p[STN_COURSE_MU] * normal;
        const bool holds = self.v == 0 && fabs(pull) <= p[STN_COURSE_RATIO] * sliding;
        const double friction = holds ? needed : copysign(sliding, self.v != 0 ? -self.v : -pull);
        const double a = (pull + friction) / inertia;
        const double moment = (p[STN_RAMP_FORCE_HEIGHT] - half) * force * cos(gamma) - half * friction;
        self.outcome = normal < 0                                      ? STN_RAMP_LIFTED
                       : fabs(moment) > normal * p[STN_RAMP_WIDTH] / 2 ? STN_RAMP_TIPS
                       : p[STN_RAMP_COUNTERWEIGHT] > 0 && a > g        ? STN_RAMP_SLACK
                                                                       : STN_RAMP_RUNNING;
        self.v = holds || self.v * (self.v + h * a) < 0 ? 0 : self.v + h * a;
        self.end_time = (i + 1) * h;
        self.greatest_force = fmax(self.greatest_force, fabs(pull) + p[STN_COURSE_RATIO] * fabs(sliding));
        moved = moved || self.v != 0;
        if (!moved)
            slope = fmin(slope + p[STN_RAMP_TILT_RATE] * STN_DEGREE * h, STN_PI / 2);
    }
    return self;
}

/* Each of the few events is met up to a step late, which costs the impulse of the forces in that step. A plank is
 * raised one step too far, which then acts for the rest of the run. */
START_TEST(test_it_agrees_with_small_implicit_steps) {
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    int outcomes[4] = {0};
    for (int i = 0; i < SCENES; i++) {
        const StnModel model = stn_test_random_model(ramp, random, false);
        const double *p = model.values, h = p[STN_RAMP_DURATION] / STEPS;
        g_autoptr(StnRun) run = stn_test_solve_model(&model);
        g_autofree char *what = stn_test_model_text(&model);
        const Stepped stepped = step_implicitly(p, p[STN_RAMP_DURATION]);
        const double drift =
            p[STN_RAMP_TILT_RATE] * STN_DEGREE * run->end_time * p[STN_RAMP_GRAVITY] * (1 + p[STN_COURSE_MU]);
        const double allowed =
            2 * h * ((double)(run->event_count + 1) * stepped.greatest_force / p[STN_RAMP_MASS] + drift);
        ck_assert_msg(stn_test_result(run, STN_RAMP_RESULT_OUTCOME) == stepped.outcome &&
                          fabs(stn_test_result(run, STN_RAMP_RESULT_V_END) - stepped.v) <= allowed &&
                          fabs(run->end_time - stepped.end_time) <= 1e-3 * p[STN_RAMP_DURATION],
                      "%s: steps end at %g s with %g m/s and outcome %d", what, stepped.end_time, stepped.v,
                      stepped.outcome);
        outcomes[stepped.outcome]++;
    }
    ck_assert(outcomes[STN_RAMP_RUNNING] > 0 && outcomes[STN_RAMP_LIFTED] > 0 && outcomes[STN_RAMP_TIPS] > 0);
}
END_TEST

static const struct {
    const char *settings;
    int outcome;
    bool breaks_away;
} instants[] = {
    {"force_rate=10 force_angle=90", STN_RAMP_LIFTED, false},    /* the limit falls to 0 as it lifts */
    {"force=19.62 force_angle=90", STN_RAMP_RUNNING, false},     /* N = 0 is not yet lifted */
    {"force=10 force_angle=180", STN_RAMP_RUNNING, true},        /* sin 180° is 0 */
    {"slope=90", STN_RAMP_RUNNING, true},                        /* it falls along a wall */
    {"width=0.45 height=1 tilt_rate=8", STN_RAMP_RUNNING, true}, /* W/H = μ_s, and sliding comes first */
    {"width=0.2 height=1 slope=40", STN_RAMP_TIPS, true},        /* W/H < μ_k, so it tips as it slides */
    {"mu=2 width=100 tilt_rate=30 force=20 force_angle=-90 ratio=1", STN_RAMP_RUNNING, false}, /* held to a wall */
};

START_TEST(test_events_of_one_instant_keep_their_order) {
    g_autoptr(StnRun) run = stn_test_solve(ramp, instants[_i].settings);
    ck_assert_int_eq(stn_test_result(run, STN_RAMP_RESULT_OUTCOME), instants[_i].outcome);
    ck_assert(run->results[STN_RAMP_RESULT_BREAKAWAY_TIME].exists == instants[_i].breaks_away);
}
END_TEST

START_TEST(test_each_coefficient_is_edited_on_its_own) {
    StnModel model = stn_model_default(ramp);
    static const double edits[][4] = {
        /* row, value, and then μ_s and μ_k */
        {STN_COURSE_MU_STATIC, 0.5, 0.5, 0.3}, {STN_COURSE_MU, 0.4, 0.5, 0.4},   {STN_COURSE_MU, 0.7, 0.7, 0.7},
        {STN_COURSE_MU_STATIC, 0.2, 0.2, 0.2}, {STN_COURSE_MU, 0, 0, 0},         {STN_COURSE_MU_STATIC, 0.1, 0.1, 0.1},
        {STN_COURSE_MU_STATIC, 0.6, 0.6, 0.1}, {STN_COURSE_MU, 0.01, 0.6, 0.01}, {STN_COURSE_MU, 0, 0, 0},
        {STN_COURSE_MU, 0.4, 0.6, 0.4},        {STN_COURSE_MU_STATIC, 0, 0, 0},  {STN_COURSE_MU, 0.05, 0.05, 0.05},
    };
    for (size_t i = 0; i < STN_COUNT(edits); i++) {
        ck_assert_int_eq(stn_model_edit(&model, (int)edits[i][0], edits[i][1]).kind, STN_FAULT_NONE);
        ck_assert_double_eq(stn_model_get(&model, STN_COURSE_MU_STATIC), edits[i][2]);
        ck_assert_double_eq(stn_model_get(&model, STN_COURSE_MU), edits[i][3]);
    }
    for (int hundredths = 2; hundredths <= 150; hundredths++) {
        stn_model_edit(&model, STN_COURSE_MU_STATIC, hundredths / 100.0);
        stn_model_edit(&model, STN_COURSE_MU, 0);
        stn_model_edit(&model, STN_COURSE_MU, 0.01);
        ck_assert_double_eq(stn_model_get(&model, STN_COURSE_MU_STATIC), hundredths / 100.0);
    }
    model = stn_test_model(ramp, "mu=0 mu_static=0");
    ck_assert_int_eq(stn_model_apply(&model, &(StnSetting){STN_COURSE_MU_STATIC, 0.5}, 1).kind, STN_FAULT_CONFLICT);
}
END_TEST

static StnRun *solve_live(const StnLive *live, const StnModel *model) {
    StnRun *run = NULL;
    ck_assert_int_eq(stn_live_solve(live, model, NULL, STN_FULL_LIMITS, &run), STN_OK);
    return run;
}

static double balance(const StnRun *run, double t) {
    double s[STN_MAX_SERIES];
    stn_run_sample(run, t, STN_ALL, s);
    return s[STN_BLOCK_KINETIC] + s[STN_BLOCK_POTENTIAL] + s[STN_BLOCK_HEAT] - s[STN_BLOCK_WORK];
}

/* A live run is cut every second. One that ends early stands still from then on. */
START_TEST(test_a_live_run_left_alone_is_the_whole_run) {
    const StnModel model = stn_model_from_preset(ramp, &ramp->presets[_i]);
    g_autoptr(StnRun) whole = stn_test_solve_model(&model);
    g_autofree StnLive *live = g_new(StnLive, 1);
    stn_live_begin(live, &model, 0.89 * model.values[STN_RAMP_DURATION]);
    g_autoptr(StnRun) run = solve_live(live, &model);
    for (int row = 0; row < ramp->series_count; row++) {
        const double expected = stn_test_series(whole, row, live->now);
        stn_assert_near(stn_test_series(run, row, live->now), expected, 1e-11 * (1 + fabs(expected)));
    }
    ck_assert_uint_eq(run->event_count, stn_run_events_until(whole, live->now));
}
END_TEST

START_TEST(test_a_plank_is_tilted_and_the_block_carried_back_by_hand) {
    StnModel model = stn_test_model(ramp, "duration=20");
    g_autofree StnLive *live = g_new(StnLive, 1);
    stn_live_begin(live, &model, 0);
    for (int tenths = 200; tenths <= 260; tenths++) {
        model.values[STN_RAMP_SLOPE] = tenths / 10.0;
        ck_assert(stn_live_advance(live, &model, live->now + 0.05));
    }
    model.values[STN_RAMP_SLOPE] = 20;
    live->hand = (StnHand){true, 0.25};
    ck_assert(stn_live_advance(live, &model, live->now + 1));
    live->hand = (StnHand){0};
    ck_assert(stn_live_advance(live, &model, live->now + 1));
    g_autoptr(StnRun) run = solve_live(live, &model);
    ck_assert_double_eq(stn_test_series(run, STN_RAMP_ALPHA, run->events[0].time), 24.3); /* atan 0.45 = 24.23° */
    ck_assert_double_eq(stn_test_series(run, STN_BLOCK_X, live->now), 0.25);
    for (int i = 0; i <= 500; i++)
        stn_assert_near(balance(run, live->now * i / 500), 0, 1e-11);
}
END_TEST

Suite *stn_test_suite(void) {
    TCase *cases = tcase_create("ramp");
    tcase_add_test(cases, test_the_mirror_image_moves_the_other_way);
    tcase_add_test(cases, test_it_agrees_with_an_oscillator_without_a_spring);
    tcase_add_test(cases, test_it_agrees_with_small_implicit_steps);
    tcase_add_loop_test(cases, test_events_of_one_instant_keep_their_order, 0, STN_COUNT(instants));
    tcase_add_test(cases, test_each_coefficient_is_edited_on_its_own);
    tcase_add_loop_test(cases, test_a_live_run_left_alone_is_the_whole_run, 0, ramp->preset_count);
    tcase_add_test(cases, test_a_plank_is_tilted_and_the_block_carried_back_by_hand);
    Suite *suite = stn_suite_of("ramp", cases);
    suite_add_tcase(suite, stn_test_reference_case(ramp));
    return suite;
}
