/* The headline says what the run shows, and what it foretells comes true. */
#include "figures/labs/stickslip/figure.h"
#include "plot/text/mathtext.h"
#include "support/slip_models.h"
#include "support/suite.h"

#define NO_BELT "belt_speed=0 "

enum { SCENES = 400 };

static const StnLab *const lab = &stn_stickslip_lab;

static const struct {
    const char *settings, *title, *detail;
} cases[] = {
    {"", "Stick–slip", "a slip every 1.741 s"},
    {"law=lugre", "Creeps and slips", "between the last two slips"},
    {"method=euler", "Creeps and slips", "between the last two slips"},
    {"law=dahl", "Settles into steady sliding", "friction rises with speed at w = −0.1"},
    {"law=viscous method=smooth duration=1", "Settles into steady sliding", "rises"},
    {"belt_speed=0.8 x0=0.08", "Settles into steady sliding", "friction rises with speed at w = −0.8"},
    {"belt_speed=0.8", "Stick–slip", "a slip every"},
    {"ratio=1.03 duration=100", "Stick–slip", "a slip every"},
    {"ratio=1.01 duration=100", "Settles into steady sliding", "rises"},
    {"duration=1", "Stuck for now", "will break away at 1.6"},
    {"duration=2", "Sticks, then slides", "friction falls with speed"},
    {"law=coulomb ratio=1 viscous=0", "Sticks, then slides", "after 10 s"}, /* w only touches 0 */
    {"stiffness=0", "Caught by the belt", "from 0.0145 s on"},
    {"stiffness=0 v0=0.1", "Rides on the belt", "no net force"},
    {"stiffness=0 v0=0.1 force=2", "Rides on the belt", "a load of 2 N"},
    {NO_BELT "force=7", "Never moves", "a load of 7 N is within the static limit of 8 N"},
    {NO_BELT "law=lugre", "Never moves", "no net force"},
    {NO_BELT "law=lugre force=3", "Never sticks", "µm after 10 s"},
    {NO_BELT "force=7 duration=5 method=euler", "False creep", "drifts 3.4"},
    {NO_BELT "force=7 duration=5 method=smooth", "False creep", "drifts 6.4"},
    {NO_BELT "force=9 method=smooth", "Never sticks", "after 10 s"}, /* the true block moves too */
    {NO_BELT "law=coulomb force=9 viscous=0", "Comes to rest", "stops at 0.444 s, at x = 0.16 m"},
    {NO_BELT "law=coulomb stiffness=0 viscous=0 v0=0.1", "Comes to rest", "viscous fit 75 N"}, /* 3 F_c/(2 v0) */
    {NO_BELT "law=coulomb force=9 viscous=20", "Creeps for ever", "towards x = 0.08 m"},
    {NO_BELT "law=coulomb force=-9 viscous=20", "Creeps for ever", "towards x = −0.08 m"},
    {NO_BELT "law=coulomb force=9 duration=0.2", "Still sliding", "after 0.2 s"},
    {NO_BELT "law=viscous x0=0.1 duration=100", "Dies away, but never stops", "0.25 J"},
    {NO_BELT "fc=0 viscous=0 x0=0.1", "No friction", "0.889 s"},
    {NO_BELT "law=coulomb pull_stiffness=100 pull_speed=0.02", "Stick–slip", "breaks away at 4 s"},
    {NO_BELT "law=coulomb ratio=1 stiffness=0 viscous=0 duration=1 force=12", "Gathers speed",
     "x = 3.5 m after 1 s · net force 7 N"},
    {NO_BELT "law=lugre stiffness=0 fc=1 ratio=1.5 viscous=0.4 stribeck_velocity=0.001 stribeck_exponent=2 "
             "pull_stiffness=2 pull_speed=0.1 duration=30",
     "Creeps and slips", "steps of 0.636 m"},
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
    g_autoptr(StnRun) longer = solve_longer(run->model, 20 * run->end_time);
    ck_assert_double_gt(stn_test_result(longer, STN_SLIP_RESULT_SLIPS), stn_test_result(run, STN_SLIP_RESULT_SLIPS));
    const StnLabel period = stn_format_quantity(stn_test_result(longer, STN_SLIP_RESULT_PERIOD), "s", 4);
    ck_assert(!strstr(headline->detail, "every") || strstr(headline->detail, period.text));
}

static void check_breakaway(const StnRun *run, const StnHeadline *headline) {
    g_autoptr(StnRun) longer = solve_longer(run->model, 1000);
    const size_t next = stn_run_events_until(longer, run->end_time);
    ck_assert_uint_lt(next, longer->event_count);
    ck_assert_int_eq(longer->events[next].kind, STN_BLOCK_BREAKAWAY);
    ck_assert_ptr_nonnull(strstr(headline->detail, stn_format_quantity(longer->events[next].time, "s", 3).text));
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
    {"Comes to rest", check_rest},      {"Caught by the belt", check_rest},
    {"Never moves", check_rest},        {"Stick–slip", check_stick_slip},
    {"Stuck for now", check_breakaway}, {"Settles into steady sliding", check_steady_sliding},
};

START_TEST(test_a_longer_run_keeps_the_promise) {
    int checked = 0;
    for (int seed = 0; seed < SCENES; seed++) {
        const StnModel model = stn_test_slip_model(seed);
        g_autoptr(StnRun) run = stn_test_solve_model(&model);
        const StnHeadline headline = headline_of(run);
        ck_assert_str_ne(headline.detail, "");
        if (g_str_equal(headline.title.text, promises[_i].title)) {
            promises[_i].check(run, &headline);
            checked++;
        }
    }
    ck_assert_msg(checked > 0, "no scene says %s", promises[_i].title);
}
END_TEST

/* As the bristles stiffen, creeps become the stops of the law without them. */
START_TEST(test_creeps_tend_to_stops) {
    g_autoptr(StnRun) stiff = stn_test_solve(lab, "law=lugre bristle_stiffness=1e9 bristle_damping=31600");
    g_autoptr(StnRun) stuck = stn_test_solve(lab, "");
    const StnRhythm rhythm = stn_slip_rhythm(stiff);
    ck_assert_int_eq(rhythm.slips, (int)stn_test_result(stuck, STN_SLIP_RESULT_SLIPS));
    stn_assert_near(stn_range_span(rhythm.cycle), stn_test_result(stuck, STN_SLIP_RESULT_PERIOD), 0.003);
}
END_TEST

START_TEST(test_a_swing_that_brushes_zero_has_no_pauses) {
    g_autoptr(StnRun) run = stn_test_solve(lab, "law=coulomb viscous=0 method=smooth smoothing=1e-5 x0=0.1 v0=0.099");
    ck_assert_int_eq(stn_slip_rhythm(run).slips, 0);
}
END_TEST

Suite *stn_test_suite(void) {
    TCase *tests = tcase_create("headline");
    tcase_add_loop_test(tests, test_known_scenes, 0, STN_COUNT(cases));
    tcase_add_loop_test(tests, test_a_longer_run_keeps_the_promise, 0, STN_COUNT(promises));
    tcase_add_test(tests, test_creeps_tend_to_stops);
    tcase_add_test(tests, test_a_swing_that_brushes_zero_has_no_pauses);
    return stn_suite_of("stick–slip headline", tests);
}
