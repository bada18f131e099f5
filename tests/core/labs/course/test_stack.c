/* The stack against its reference, its mirror image, the oscillator and small implicit steps. */
#include "core/labs/oscillator/oscillator.h"
#include "core/labs/stack/stack.h"
#include "core/live/stitch.h"
#include "support/models.h"
#include "support/reference.h"
#include "support/suite.h"

enum { SCENES = 300, STEPS = 20000 };

static const StnLab *const stack = &stn_stack_lab;

START_TEST(test_the_mirror_image_moves_the_other_way) {
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int i = 0; i < SCENES; i++) {
        const StnModel model = stn_test_random_model(stack, random, false);
        StnModel mirrored = model;
        static const int odd[] = {STN_STACK_FORCE, STN_STACK_FORCE_RATE, STN_STACK_OFFSET, STN_STACK_UPPER_V0,
                                  STN_STACK_LOWER_V0};
        for (size_t j = 0; j < STN_COUNT(odd); j++)
            mirrored.values[odd[j]] *= -1;
        g_autoptr(StnRun) run = stn_test_solve_model(&model);
        g_autoptr(StnRun) other = stn_test_solve_model(&mirrored);
        for (int row = 0; row < STN_STACK_RESULT_COUNT; row++) {
            const bool turns = row >= STN_STACK_RESULT_UPPER_X_END && row <= STN_STACK_RESULT_FLOOR_FRICTION_END;
            ck_assert(run->results[row].exists == other->results[row].exists);
            stn_assert_near(other->results[row].value, (turns ? -1 : 1) * run->results[row].value, 0);
        }
    }
}
END_TEST

/* Blocks that cannot part are one block on the floor. On a floor that cannot give, the upper is one on the lower. */
START_TEST(test_it_agrees_with_an_oscillator_without_a_spring) {
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    for (int i = 0; i < SCENES; i++) {
        const bool glued = i % 2;
        StnModel model = stn_test_model(stack, glued ? "mu=1000" : "floor_mu=1000 pulled=upper length=1e6");
        StnModel single = stn_test_model(&stn_oscillator_lab, glued ? "stiffness=0 x0=0 duration=3 mass=3"
                                                                    : "stiffness=0 x0=0 duration=3 mass=1");
        double *p = model.values, *q = single.values;
        q[STN_OSC_MU] = p[glued ? STN_STACK_FLOOR_MU : STN_COURSE_MU] = g_rand_double(random);
        q[STN_OSC_RATIO] = p[STN_COURSE_RATIO] = g_rand_double_range(random, 1, 2);
        q[STN_OSC_V0] = p[STN_STACK_UPPER_V0] = i % 3 ? g_rand_double_range(random, -5, 5) : 0;
        q[STN_OSC_FORCE] = p[STN_STACK_FORCE] = g_rand_double_range(random, -20, 20);
        p[STN_STACK_LOWER_V0] = glued ? p[STN_STACK_UPPER_V0] : 0;
        g_autoptr(StnRun) run = stn_test_solve_model(&model);
        g_autoptr(StnRun) other = stn_test_solve_model(&single);
        const double x = stn_test_result(other, STN_OSC_RESULT_X_END),
                     heat = stn_test_result(other, STN_OSC_RESULT_DISSIPATED);
        stn_assert_near(stn_test_result(run, STN_STACK_RESULT_UPPER_X_END), x, 1e-12 * (1 + fabs(x)));
        stn_assert_near(stn_test_result(run, STN_STACK_RESULT_DISSIPATED), heat, 1e-12 * (1 + heat));
    }
}
END_TEST

typedef struct {
    double v[2], apart, frictions[2];
    bool slips[2], fallen;
} Stepped;

/* The frictions within their bounds that leave the least kinetic energy, by relaxing one after the other. */
static void relax(Stepped *self, const double *masses, const double *free, const double *bounds, double h) {
    double *f = self->frictions;
    const double joined = !self->fallen;
    for (int i = 0; i < 20000; i++) {
        const double before = f[0];
        f[0] = (joined * (free[1] / h + f[1] / masses[1]) - free[0] / h) / (1 / masses[0] + joined / masses[1]);
        f[0] = CLAMP(f[0], -bounds[0], bounds[0]);
        const double second = f[1];
        f[1] = CLAMP(joined * f[0] - masses[1] * free[1] / h, -bounds[1], bounds[1]);
        if (fabs(f[0] - before) + fabs(f[1] - second) <= 1e-13 * (bounds[0] + bounds[1]))
            break;
    }
    self->v[0] = free[0] + h * f[0] / masses[0];
    self->v[1] = free[1] + h * (f[1] - joined * f[0]) / masses[1];
    self->slips[0] = fabs(self->v[0] - joined * self->v[1]) > 1e-6 * h;
    self->slips[1] = fabs(self->v[1]) > 1e-6 * h;
}

/* A contact has its static limit unless it slips on in the direction that it had. */
static void step(Stepped *self, const double *p, double t, double h) {
    const double *masses = &p[STN_STACK_UPPER_MASS], g = p[STN_STACK_GRAVITY];
    const double sliding[] = {(self->fallen ? p[STN_STACK_FLOOR_MU] : p[STN_COURSE_MU]) * masses[0] * g,
                              p[STN_STACK_FLOOR_MU] * (masses[1] + (self->fallen ? 0 : masses[0])) * g};
    const double were[] = {self->slips[0] ? self->v[0] - !self->fallen * self->v[1] : 0,
                           self->slips[1] ? self->v[1] : 0};
    double free[] = {self->v[0], self->v[1]}, bounds[] = {sliding[0], sliding[1]};
    free[stn_stack_pulled(p)] += h * (p[STN_STACK_FORCE] + p[STN_STACK_FORCE_RATE] * t) / masses[stn_stack_pulled(p)];
    relax(self, masses, free, bounds, h);
    for (int i = 0; i < 2; i++)
        bounds[i] *= were[i] * self->frictions[i] < 0 ? 1 : p[STN_COURSE_RATIO];
    for (int pass = 0; pass < 3; pass++) {
        relax(self, masses, free, bounds, h);
        for (int i = 0; i < 2; i++)
            bounds[i] = self->slips[i] ? sliding[i] : bounds[i];
    }
    self->apart += h * (self->v[0] - self->v[1]);
    self->fallen = self->fallen || fabs(self->apart) > p[STN_STACK_LENGTH] / 2;
}

/* Each of the few events is met up to a step late, which costs the impulse of the forces in that step. Steps meet the
 * drop from static to kinetic friction unevenly where a slip turns round, so the coefficients are equal in those
 * scenes that start with slip. */
START_TEST(test_it_agrees_with_small_implicit_steps) {
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    int verdicts[3] = {0};
    for (int i = 0; i < SCENES / 3; i++) {
        StnModel model = stn_test_random_model(stack, random, false);
        double *p = model.values;
        p[STN_STACK_UPPER_MASS] = stn_test_log_uniform(random, 0.5, 3);
        p[STN_STACK_LOWER_MASS] = stn_test_log_uniform(random, 0.5, 3);
        p[STN_STACK_DURATION] = fmin(p[STN_STACK_DURATION], 4);
        if (p[STN_STACK_UPPER_V0] != 0 || p[STN_STACK_LOWER_V0] != 0 ||
            p[STN_STACK_FORCE] * p[STN_STACK_FORCE_RATE] < 0)
            p[STN_COURSE_RATIO] = 1;
        const double h = p[STN_STACK_DURATION] / STEPS;
        Stepped stepped = {{p[STN_STACK_UPPER_V0], p[STN_STACK_LOWER_V0]},
                           p[STN_STACK_OFFSET],
                           .slips = {true, true},
                           .fallen = fabs(p[STN_STACK_OFFSET]) > p[STN_STACK_LENGTH] / 2};
        for (int n = 0; n < STEPS; n++)
            step(&stepped, p, (n + 0.5) * h, h);
        g_autoptr(StnRun) run = stn_test_solve_model(&model);
        g_autofree char *what = stn_test_model_text(&model);
        const double forces = p[STN_COURSE_RATIO] * (stn_stack_sliding_friction(p, false, STN_UPPER) +
                                                     stn_stack_sliding_friction(p, false, STN_LOWER));
        const double allowed = 1e-9 + 4 * h * (double)(run->event_count + 1) * forces /
                                          fmin(p[STN_STACK_UPPER_MASS], p[STN_STACK_LOWER_MASS]);
        for (int block = 0; block < STN_STACK_BLOCKS; block++)
            ck_assert_msg(fabs(stn_test_result(run, STN_STACK_RESULT_UPPER_V_END + block) - stepped.v[block]) <=
                              allowed,
                          "%s: steps give %g and %g m/s", what, stepped.v[0], stepped.v[1]);
        verdicts[(int)stn_test_result(run, STN_STACK_RESULT_VERDICT)]++;
    }
    ck_assert(verdicts[0] > 0 && verdicts[1] > 0 && verdicts[2] > 0);
}
END_TEST

static const struct {
    const char *settings;
    double upper_slip, lower_slip; /* s; negative for none */
} instants[] = {
    {"floor_mu=0 force_rate=1", -1, 0},
    {"mu=0 floor_mu=0 force_rate=1", 0, 0},
    {"mu=0 floor_mu=0 force_rate=1 pulled=upper", 0, -1},
    {"force=4.4145", -1, -1}, /* a tie sticks */
    /* The floor's drop from 14.715 to 2.943 N asks 3.924 N of the upper contact, which has 2.4525 N. */
    {"mu=0.05 ratio=5 force_rate=14.715", 1, 1},
    /* Both reach their limits together. The upper slips, which relieves the floor, whatever the masses. */
    {"pulled=upper upper_mass=9 lower_mass=1 mu=0.1 floor_mu=0.09 force_rate=13.2435", 1, -1},
    {"offset=1.5", -1, -1},
};

START_TEST(test_contacts_are_decided_together) {
    g_autoptr(StnRun) run = stn_test_solve(stack, instants[_i].settings);
    const double expected[] = {instants[_i].upper_slip, instants[_i].lower_slip};
    for (int i = 0; i < STN_STACK_BLOCKS; i++) {
        const StnResult slip = run->results[STN_STACK_RESULT_UPPER_SLIP_TIME + i];
        stn_assert_near(slip.exists ? slip.value : -1, expected[i], 4 * STN_TIE);
    }
}
END_TEST

static StnRun *solve_live(const StnLive *live, const StnModel *model) {
    StnRun *run = NULL;
    ck_assert_int_eq(stn_live_solve(live, model, NULL, STN_FULL_LIMITS, &run), STN_OK);
    return run;
}

START_TEST(test_a_live_run_left_alone_is_the_whole_run) {
    const StnModel model = stn_model_from_preset(stack, &stack->presets[_i]);
    g_autoptr(StnRun) whole = stn_test_solve_model(&model);
    g_autofree StnLive *live = g_new(StnLive, 1);
    stn_live_begin(live, &model, 0.89 * model.values[STN_STACK_DURATION]);
    g_autoptr(StnRun) run = solve_live(live, &model);
    for (int row = 0; row < stack->series_count; row++) {
        const double expected = stn_test_series(whole, row, live->now);
        stn_assert_near(stn_test_series(run, row, live->now), expected, 1e-11 * (1 + fabs(expected)));
    }
    ck_assert_uint_eq(run->event_count, stn_run_events_until(whole, live->now));
}
END_TEST

/* The hand moves 0.7 m, smoothly and at 60 frames a second. Its greatest acceleration is 3.45 m over the square of the
 * time, and the dish can follow 2.94 m/s². */
START_TEST(test_a_slow_hand_takes_the_dish_and_a_fast_one_leaves_it) {
    const bool fast = _i;
    const StnModel model = stn_model_from_preset(stack, stn_lab_find_preset(stack, "cloth-by-hand"));
    g_autofree StnLive *live = g_new(StnLive, 1);
    stn_live_begin(live, &model, 0);
    const int frames = fast ? 10 : 120;
    for (int i = 1; i <= frames; i++) {
        live->hand = (StnHand){true, 0.35 * (1 - cos(STN_PI * i / frames))};
        ck_assert(stn_live_advance(live, &model, i / 60.0));
    }
    ck_assert(stn_live_advance(live, &model, 3));
    live->hand = (StnHand){0};
    ck_assert(stn_live_advance(live, &model, 3.5));
    live->hand = (StnHand){true, 0.7};
    ck_assert(stn_live_advance(live, &model, 4));
    g_autoptr(StnRun) run = solve_live(live, &model);
    ck_assert_double_eq(stn_test_series(run, STN_STACK_X + STN_LOWER, 3.2), 0.7);
    ck_assert(stn_stack_mode_at(run, 3.2).fallen == fast && !stn_stack_mode_at(run, 4).fallen);
    stn_assert_near(stn_test_series(run, STN_STACK_X + STN_UPPER, 3.2), fast ? 0.04 : 0.7, fast ? 0.04 : 1e-12);
    for (int i = 0; i <= 500; i++) {
        double s[STN_MAX_SERIES];
        stn_run_sample(run, 4.0 * i / 500, STN_ALL, s);
        stn_assert_near(s[STN_STACK_KINETIC] + s[STN_STACK_HEAT], s[STN_STACK_WORK], 1e-12);
    }
}
END_TEST

Suite *stn_test_suite(void) {
    TCase *cases = tcase_create("stack");
    tcase_add_test(cases, test_the_mirror_image_moves_the_other_way);
    tcase_add_test(cases, test_it_agrees_with_an_oscillator_without_a_spring);
    tcase_add_test(cases, test_it_agrees_with_small_implicit_steps);
    tcase_add_loop_test(cases, test_contacts_are_decided_together, 0, STN_COUNT(instants));
    tcase_add_loop_test(cases, test_a_live_run_left_alone_is_the_whole_run, 0, stack->preset_count);
    tcase_add_loop_test(cases, test_a_slow_hand_takes_the_dish_and_a_fast_one_leaves_it, 0, 2);
    Suite *suite = stn_suite_of("stack", cases);
    suite_add_tcase(suite, stn_test_reference_case(stack));
    return suite;
}
