/* The headline says what the run shows, and what it foretells comes true. */
#include "figures/labs/stickslip/figure.h"
#include "plot/text/mathtext.h"
#include "support/slip_models.h"
#include "support/suite.h"

#define NO_BELT "belt_speed=0 "

enum { SCENES = 400 };

static const StnLab *const lab = &stn_stickslip_lab;

/* A number is the closed form beside it, or else that of the same scene in reference/stickslip.tsv. */
static const struct {
    const char *settings, *title, *detail;
} cases[] = {
    {"", "Stick–slip", "a slip every 1.741 s"}, /* the defaults' `period` */
    {"law=lugre", "Creeps and slips", "a slip every"},
    {"method=euler", "Creeps and slips", "a slip every"},
    {"law=dahl", "Settles into steady sliding", "friction rises with speed at w = −0.1"}, /* w = −v_b */
    {"law=viscous method=smooth duration=1", "Settles into steady sliding", "rises"},
    {"belt_speed=0.8 x0=0.08", "Settles into steady sliding", "friction rises with speed at w = −0.8"},
    {"belt_speed=0.8", "Stick–slip", "a slip every"},
    {"ratio=1.03 duration=100", "Stick–slip", "a slip every"},
    {"ratio=1.01 duration=100", "Settles into steady sliding", "rises"},
    {"ratio=1.01 v0=0.1 duration=0.5", "Settles into steady sliding", "will break away at 1.01 s"}, /* F_s/(k v_b) */
    {"v0=0.1 duration=1", "Stick–slip", "will break away at 1.6 s · a slip every 1.741 s · a longer run"},
    {"duration=2", "Stick–slip", "a slip every 1.741 s · a longer run"},
    {"law=coulomb ratio=1 viscous=0", "Swings about steady sliding", "no lasting stick–slip"}, /* w only touches 0 */
    {"law=coulomb viscous=0 stiffness=0", "Caught by the belt", "from 0.02 s on"},             /* m v_b/F_c */
    {"stiffness=0 v0=0.1", "Rides on the belt", "no net force"},
    {"stiffness=0 v0=0.1 force=2", "Rides on the belt", "a load of 2 N"},
    {NO_BELT "force=7", "Never moves", "a load of 7 N is within the static limit of 8 N"},
    {NO_BELT "force=-3 drive=4.5", "Never moves", "a load of 7.5 N is within"}, /* |force| + |drive| */
    {NO_BELT "law=lugre", "Never moves", "no net force"},
    {NO_BELT "law=lugre force=3", "Never sticks", "µm after 10 s"},
    {NO_BELT "force=7 duration=5 method=euler", "False creep", "drifts 3.4"}, /* `x_end` of the two shortcuts */
    {NO_BELT "force=7 duration=5 method=smooth", "False creep", "drifts 6.4"},
    {NO_BELT "force=9 method=smooth", "Never sticks", "after 10 s"}, /* the true block moves too */
    /* π/ω, and 2 (F_0 − F_c)/k. */
    {NO_BELT "law=coulomb force=9 viscous=0", "Comes to rest", "stops at 0.444 s, at x = 0.16 m"},
    {NO_BELT "law=coulomb stiffness=0 viscous=0 v0=0.1", "Comes to rest", "viscous fit 75 N"}, /* 3 F_c/(2 v0) */
    {NO_BELT "law=coulomb force=9 viscous=20", "Creeps for ever", "towards x = 0.08 m"},       /* (F_0 − F_c)/k */
    {NO_BELT "law=coulomb force=-9 viscous=20", "Creeps for ever", "towards x = −0.08 m"},
    {NO_BELT "law=coulomb force=9 duration=0.2", "Still sliding", "after 0.2 s"},
    {NO_BELT "law=viscous x0=0.1 duration=100", "Dies away, but never stops", "0.25 J"},            /* k x0²/2 */
    {NO_BELT "fc=0 viscous=0 x0=0.1", "No friction", "0.889 s"},                                    /* 2π √(m/k) */
    {NO_BELT "law=coulomb pull_stiffness=100 pull_speed=0.02", "Stick–slip", "breaks away at 4 s"}, /* F_s/(k_l v_l) */
    {NO_BELT "law=coulomb ratio=1 stiffness=0 viscous=0 duration=1 force=12", "Gathers speed",
     "x = 3.5 m after 1 s · net force 7 N"}, /* (F_0 − F_c) t²/(2m) */
    {NO_BELT "law=lugre stiffness=0 fc=1 ratio=1.5 viscous=0.4 stribeck_velocity=0.001 stribeck_exponent=2 "
             "pull_stiffness=2 pull_speed=0.1 duration=30",
     "Creeps and slips", "steps of 0.63"}, /* a quarter of `x_end`, after four steps */
    {"law=viscous viscous=2 drive=3 drive_frequency=6", "In step with the drive", "or 1.047 s"}, /* 2π/Ω */
    {"law=viscous viscous=0 drive=3", "Out of step with the drive", "no lasting stick–slip"},
    {NO_BELT "x0=1 drive=0.1 duration=0.5", "Will come to rest", "too weak"},
};

static StnHeadline headline_of(const StnRun *run) {
    StnHeadline headline = {0};
    stn_slip_write_headline(run, &headline);
    return headline;
}

static char *plain_detail(const StnHeadline *headline) {
    g_autofree char *plain = stn_mathtext_to_plain(headline->detail);
    GString *text = g_string_new(plain);
    g_string_replace(text, "\u00a0", " ", 0);
    return g_string_free(text, FALSE);
}

START_TEST(test_known_scenes) {
    g_autoptr(StnRun) run = stn_test_solve(lab, cases[_i].settings);
    const StnHeadline headline = headline_of(run);
    g_autofree char *detail = plain_detail(&headline);
    ck_assert_msg(g_str_equal(headline.title.text, cases[_i].title) && strstr(detail, cases[_i].detail), "%s: %s, %s",
                  cases[_i].settings, headline.title.text, detail);
}
END_TEST

static StnRun *solve_longer(StnModel model, double more) {
    model.values[STN_SLIP_DURATION] += more;
    return stn_test_solve_model(&model);
}

static void check_rest(const StnRun *run, const StnHeadline *headline) {
    g_autoptr(StnRun) longer = solve_longer(run->model, 100);
    for (int i = 0; i <= 100; i++)
        stn_assert_near(stn_test_series(longer, STN_SLIP_W, run->end_time + i), 0, 0);
}

static void check_stick_slip(const StnRun *run, const StnHeadline *headline) {
    g_autoptr(StnRun) longer = solve_longer(run->model, 2000);
    ck_assert_double_gt(stn_test_result(longer, STN_SLIP_RESULT_SLIPS), stn_test_result(run, STN_SLIP_RESULT_SLIPS));
    const StnLabel period = stn_format_quantity(stn_test_result(longer, STN_SLIP_RESULT_PERIOD), "s", 4);
    ck_assert(!strstr(headline->detail, "every") || strstr(headline->detail, period.text));
}

/* After the time that the headline states, P comes back. A slow approach may leave 1 % of the drive. */
static void check_repeat(const StnRun *run, const StnHeadline *headline) {
    const double cycle = 2 * G_PI / run->model.values[STN_SLIP_DRIVE_FREQUENCY];
    const double repeat = cycle * stn_test_result(run, STN_SLIP_RESULT_DRIVE_CYCLES);
    g_autoptr(StnRun) longer = solve_longer(run->model, 300 * cycle + 100);
    ck_assert_ptr_nonnull(strstr(headline->detail, stn_format_quantity(repeat, "s", 4).text));
    for (int i = 0; i < 10; i++) {
        const double t = longer->end_time - 0.1 * i * repeat;
        stn_assert_near(stn_test_series(longer, STN_SLIP_APPLIED, t),
                        stn_test_series(longer, STN_SLIP_APPLIED, t - repeat),
                        0.01 * fabs(run->model.values[STN_SLIP_DRIVE]));
    }
}

/* The slowest approach in these scenes has the time scale b/K = 50 s. */
static void check_steady_sliding(const StnRun *run, const StnHeadline *headline) {
    g_autoptr(StnRun) longer = solve_longer(run->model, 1000);
    const double steady = stn_stickslip_steady_speed(&run->model);
    for (int i = 0; i < 10; i++)
        stn_assert_near(stn_test_series(longer, STN_SLIP_W, longer->end_time - 0.1 * i), steady, 0.01 * fabs(steady));
}

static const struct {
    const char *title;
    void (*check)(const StnRun *run, const StnHeadline *headline);
} promises[] = {
    {"Comes to rest", check_rest},
    {"Caught by the belt", check_rest},
    {"Never moves", check_rest},
    {"Stick–slip", check_stick_slip},
    {"In step with the drive", check_repeat},
    {"Settles into steady sliding", check_steady_sliding},
};

static void check_foretold_breakaway(const StnRun *run, const StnHeadline *headline) {
    g_autoptr(StnRun) longer = solve_longer(run->model, 1000);
    const size_t next = stn_run_events_until(longer, run->end_time);
    ck_assert_uint_lt(next, longer->event_count);
    ck_assert_int_eq(longer->events[next].kind, STN_BLOCK_BREAKAWAY);
    ck_assert_ptr_nonnull(strstr(headline->detail, stn_format_quantity(longer->events[next].time, "s", 3).text));
}

START_TEST(test_a_longer_run_keeps_the_promise) {
    int checked[STN_COUNT(promises)] = {0}, foretold = 0;
    for (int seed = 0; seed < SCENES; seed++) {
        const StnModel model = stn_test_slip_model(seed);
        g_autoptr(StnRun) run = stn_test_solve_model(&model);
        const StnHeadline headline = headline_of(run);
        ck_assert_str_ne(headline.detail, "");
        for (size_t i = 0; i < STN_COUNT(promises); i++) {
            if (g_str_equal(headline.title.text, promises[i].title)) {
                promises[i].check(run, &headline);
                checked[i]++;
            }
        }
        if (strstr(headline.detail, "will break away")) {
            check_foretold_breakaway(run, &headline);
            foretold++;
        }
    }
    for (size_t i = 0; i < STN_COUNT(promises); i++)
        ck_assert_msg(checked[i] > 0, "no scene says %s", promises[i].title);
    ck_assert_int_gt(foretold, 0);
}
END_TEST

/* Soft bristles under a strong damper give back more than they take. */
START_TEST(test_negative_heat_is_called_a_defect) {
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    int negative = 0;
    for (int i = 0; i < 40; i++) {
        StnModel model = stn_test_model(lab, "law=lugre bristle_stiffness=100 stribeck_velocity=1");
        if (i > 0) {
            model.values[STN_SLIP_BRISTLE_STIFFNESS] = stn_test_log_uniform(random, 100, 1e4);
            model.values[STN_SLIP_STRIBECK_VELOCITY] = stn_test_log_uniform(random, 0.1, 1);
        }
        g_autoptr(StnRun) run = stn_test_solve_model(&model);
        const double heat = stn_test_result(run, STN_SLIP_RESULT_DISSIPATED);
        const StnHeadline headline = headline_of(run);
        ck_assert(heat >= 0 || (strstr(headline.detail, "known defect") &&
                                strstr(headline.detail, stn_format_quantity(heat, "J", 3).text)));
        negative += heat < 0;
    }
    ck_assert_int_gt(negative, 0);
    g_autoptr(StnRun) usual = stn_test_solve(lab, "law=lugre");
    const StnHeadline headline = headline_of(usual);
    ck_assert_ptr_null(strstr(headline.detail, "defect"));
}
END_TEST

Suite *stn_test_suite(void) {
    TCase *tests = tcase_create("headline");
    tcase_add_loop_test(tests, test_known_scenes, 0, STN_COUNT(cases));
    tcase_add_test(tests, test_a_longer_run_keeps_the_promise);
    tcase_add_test(tests, test_negative_heat_is_called_a_defect);
    return stn_suite_of("stick–slip headline", tests);
}
