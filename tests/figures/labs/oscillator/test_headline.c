/* Each claim of the headline is held against the motion itself, and a claim about the future against a longer run. */
#include "figures/labs/oscillator/figure.h"
#include "plot/text/mathtext.h"
#include "support/pictures.h"
#include "support/suite.h"

enum { SCENES = 4000, LONGER = 20, LASTING_PERIODS = 1500 };

typedef struct {
    const StnRun *run, *longer;
    const double *values;
} Motion;

static bool ends_stuck(const StnRun *run) {
    return run->pieces[run->piece_count - 1].stuck;
}

static bool is_at_rest_throughout(const StnRun *run) {
    return run->piece_count == 1 && ends_stuck(run);
}

static int count_pieces(const StnRun *run, bool stuck, double from, double to) {
    int count = 0;
    for (size_t i = 0; i < run->piece_count; i++)
        count += run->pieces[i].stuck == stuck && run->pieces[i].start > from && run->pieces[i].start <= to;
    return count;
}

static int ended_slides(const StnRun *run) {
    return count_pieces(run, false, -1, INFINITY) - !ends_stuck(run);
}

/* About the spring's balance. */
static double energy(const StnRun *run, double t) {
    const double *values = run->model.values;
    const double x = stn_test_series(run, STN_BLOCK_X, t) - values[STN_OSC_FORCE] / values[STN_OSC_STIFFNESS];
    return values[STN_OSC_STIFFNESS] * x * x / 2 + stn_test_series(run, STN_BLOCK_KINETIC, t);
}

static bool is_free_decay(const Motion *m) {
    return m->values[STN_OSC_RATIO] == 1 && m->values[STN_OSC_V0] == 0 && m->values[STN_OSC_FORCE] == 0 &&
           m->values[STN_OSC_VISCOUS] == 0 && m->values[STN_OSC_DRIVE] == 0 &&
           m->values[STN_OSC_FLUCTUATION] * m->values[STN_OSC_MU] == 0;
}

static bool swings_for_ever(const Motion *m) {
    return ended_slides(m->longer) > ended_slides(m->run) &&
           fabs(energy(m->longer, m->longer->end_time) / energy(m->run, 0) - 1) < 1e-9;
}

static bool undamped(const Motion *m) {
    return is_free_decay(m) && swings_for_ever(m);
}

static bool underdamped(const Motion *m) {
    return is_free_decay(m) && m->values[STN_OSC_MU] > 0 && ended_slides(m->longer) >= 2;
}

static bool critical(const Motion *m) {
    return is_free_decay(m) && ends_stuck(m->longer) && ended_slides(m->longer) == 1;
}

static bool never_moves(const Motion *m) {
    return is_at_rest_throughout(m->longer);
}

static bool overdamped(const Motion *m) {
    return is_free_decay(m) && never_moves(m);
}

static bool moves_later(const Motion *m) {
    return is_at_rest_throughout(m->run) && !is_at_rest_throughout(m->longer);
}

static bool rests(const Motion *m) {
    return ended_slides(m->run) > 0 && ends_stuck(m->run) && m->longer->piece_count == m->run->piece_count;
}

/* Claims under changing loads are of the lasting motion, so they are held against the end of the longer run. */
static int stops_in_each_cycle(const Motion *m) {
    const double period = 2 * G_PI / m->values[STN_OSC_DRIVE_FREQUENCY], end = m->longer->end_time;
    const int stops = count_pieces(m->longer, true, end - period, end);
    for (int cycle = 2; cycle <= 8; cycle++)
        if (count_pieces(m->longer, true, end - cycle * period, end - (cycle - 1) * period) != stops)
            return -1;
    return stops;
}

static int late_pieces(const Motion *m, bool stuck) {
    return count_pieces(m->longer, stuck, m->longer->end_time / 2, INFINITY);
}

static bool will_rest(const Motion *m) {
    return !m->run->results[STN_OSC_RESULT_REST_TIME].exists && m->longer->results[STN_OSC_RESULT_REST_TIME].exists;
}

static bool stops_once(const Motion *m) {
    return stops_in_each_cycle(m) == 1;
}

static bool stops_twice(const Motion *m) {
    return stops_in_each_cycle(m) == 2;
}

/* An amplitude that grows in proportion to the time gives about four times the energy at twice the time. */
static bool grows(const Motion *m) {
    StnModel model = m->run->model;
    model.values[STN_OSC_DURATION] = 4000;
    g_autoptr(StnRun) run = stn_test_solve_model(&model);
    return energy(run, 4000) > 2 * energy(run, 2000);
}

static bool sticks_and_slips(const Motion *m) {
    return late_pieces(m, true) > 0;
}

static bool swings_without_stopping(const Motion *m) {
    return late_pieces(m, false) > 0 && late_pieces(m, true) == 0;
}

static bool still_sliding(const Motion *m) {
    return !ends_stuck(m->run);
}

static bool still_swinging(const Motion *m) {
    return still_sliding(m) && ended_slides(m->run) > 0;
}

static bool creeps(const Motion *m) {
    return still_sliding(m) && m->longer->piece_count == m->run->piece_count;
}

static bool dies_away(const Motion *m) {
    return !ends_stuck(m->longer) && energy(m->longer, m->longer->end_time) < energy(m->run, 0);
}

static const struct {
    const char *title;
    bool (*holds)(const Motion *m);
} claims[] = {
    {"Undamped", undamped},
    {"Underdamped", underdamped},
    {"Critically damped", critical},
    {"Overdamped", overdamped},
    {"Never moves", never_moves},
    {"Has not moved yet", moves_later},
    {"Comes to rest", rests},
    {"Will come to rest", will_rest},
    {"Stops once in each cycle", stops_once},
    {"Stops twice in each cycle", stops_twice},
    {"Grows without bound", grows},
    {"Sticks and slips", sticks_and_slips},
    {"Swings without stopping", swings_without_stopping},
    {"Still sliding", still_sliding},
    {"Still swinging", still_swinging},
    {"Creeps for ever", creeps},
    {"Swings for ever", swings_for_ever},
    {"Dies away, but never stops", dies_away},
};

/* The quantity that the pattern's group holds, in SI units; NaN if the pattern is absent. */
static double stated(const char *text, const char *pattern, double x0) {
    g_autoptr(GRegex) regex = g_regex_new(pattern, 0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match(regex, text, 0, &match))
        return NAN;
    g_autofree char *group = g_match_info_fetch(match, 1);
    g_autoptr(GString) number = g_string_new(group);
    static const char *const spellings[][2] = {{"−", "-"},          {"×10^", "e"},       {"\u00a0mm", "e-3"},
                                               {"\u00a0ms", "e-3"}, {"\u00a0µ", "e-6"},  {"\u00a0n", "e-9"},
                                               {"\u00a0p", "e-12"}, {"\u00a0f", "e-15"}, {"\u00a0k", "e3"}};
    for (size_t i = 0; i < STN_COUNT(spellings); i++)
        g_string_replace(number, spellings[i][0], spellings[i][1], 0);
    return g_ascii_strtod(number->str, NULL) * (g_str_has_suffix(group, "x0") ? x0 : 1);
}

static double stuck_percent(const StnRun *run) {
    double time = 0;
    for (size_t i = 0; i < run->piece_count; i++)
        time += run->pieces[i].stuck ? stn_run_piece_end(run, i) - run->pieces[i].start : 0;
    return 100 * time / run->end_time;
}

/* A figure that is not stated is NaN, and passes. Three digits are right to half a percent. */
static bool figures_hold(const Motion *m, const char *detail) {
    const StnRun *run = m->run;
    const double x0 = m->values[STN_OSC_X0], x = stn_test_series(run, STN_BLOCK_X, run->end_time);
    const double swings = stated(detail, "(\\d+) half-cycle", x0), stop = stated(detail, "stops at ([^,]+)", x0);
    return (isnan(swings) ? 0 : swings) == ended_slides(run) && isnan(stop) != rests(m) &&
           !(fabs(stop / run->pieces[run->piece_count - 1].start - 1) > 0.005) &&
           !(fabs(stated(detail, "at x.=.(.+)", x0) - x) > 0.005 * fabs(x) + 1e-12) &&
           !(fabs(stated(detail, "stuck (\\d+)", x0) - stuck_percent(run)) > 0.5) &&
           (!strstr(detail, "still moving") || still_sliding(m)) && (!strstr(detail, "never moves") || never_moves(m));
}

/* Returns the claim's row, or −1 for one of several stops in each cycle. */
static int check_headline(const StnModel *model) {
    const double *values = model->values;
    const double slowest = fmin(values[STN_OSC_DRIVE_FREQUENCY], stn_osc_omega(values) > 0 ? stn_osc_omega(values) : 1);
    StnModel extended = *model;
    extended.values[STN_OSC_DURATION] = LONGER * fmax(values[STN_OSC_DURATION], 1 / slowest);
    if (stn_osc_loads_vary(values))
        extended.values[STN_OSC_DURATION] =
            fmax(extended.values[STN_OSC_DURATION], LASTING_PERIODS * 2 * G_PI / slowest);
    g_autoptr(StnRun) run = stn_test_solve_model(model);
    g_autoptr(StnRun) longer = stn_test_solve_model(&extended);
    const Motion motion = {run, longer, values};
    StnHeadline headline = {0};
    stn_osc_write_headline(run, &headline);
    g_autofree char *detail = stn_mathtext_to_plain(headline.detail);
    g_autofree char *what = stn_test_model_text(model);

    int row = STN_COUNT(claims) - 1;
    while (row >= 0 && !g_str_equal(claims[row].title, headline.title.text))
        row--;
    const bool holds = row >= 0 ? claims[row].holds(&motion)
                                : stated(headline.title.text, "Stops (\\d+) times", 0) == stops_in_each_cycle(&motion);
    if (!holds || !figures_hold(&motion, detail))
        ck_abort_msg("“%s: %s” is untrue of %s", headline.title.text, detail, what);
    return row;
}

START_TEST(test_headline_is_true_of_random_scenes) {
    g_autoptr(GRand) random = g_rand_new_with_seed(7);
    int seen[STN_COUNT(claims) + 1] = {0};
    for (int i = 0; i < SCENES; i++) {
        const StnModel model = stn_test_random_model(&stn_oscillator_lab, random, false);
        seen[check_headline(&model) + 1]++;
    }
    for (size_t i = 0; i < STN_COUNT(claims); i++)
        ck_assert_msg(seen[i + 1] > 0, "no scene tried “%s”", claims[i].title);
}
END_TEST

/* A half-cycle lasts π/ω = 0.497 s, and after n of them the block is at (−1)ⁿ (1 − 2nβ) x0. */
static const struct {
    const char *settings, *title, *detail;
} examples[] = {
    {"", "Underdamped", "6 half-cycles · stops at 2.98\u00a0s, at x\u00a0=\u00a00.04\u202fx0"},
    {"beta=0.5", "Critically damped", "1 half-cycle · stops at 0.497\u00a0s, at x\u00a0=\u00a00"},
    {"beta=0.3 ratio=1.5", "Comes to rest", "1 half-cycle · stops at 0.497\u00a0s, at x\u00a0=\u00a0−0.16\u00a0m"},
    {"mu=0 x0=0", "Never moves", "no net force acts on it"},
    /* Above 4 F_c/π at resonance, but against the drive at first: the swings shrink, and static friction keeps them. */
    {"stiffness=12.5 mu=0.2 ratio=8 drive=1.3 x0=0 v0=-4 duration=1.3", "Will come to rest", "will stop for good"},
    /* The scene of the resonance map, which stops once, early on. */
    {"x0=0 mu=0.23 drive=2 duration=60", "Swings without stopping", "stops only before it has settled"},
};

START_TEST(test_example) {
    const StnScene scene = stn_test_scene(&stn_oscillator_lab, examples[_i].settings);
    g_autoptr(StnStudy) study = stn_test_study(&scene);
    g_autofree char *detail = stn_mathtext_to_plain(study->headline.detail);
    ck_assert_str_eq(study->headline.title.text, examples[_i].title);
    ck_assert_msg(stn_osc_loads_vary(scene.model.values) ? strstr(detail, examples[_i].detail) != NULL
                                                         : g_str_equal(detail, examples[_i].detail),
                  "%s", detail);
    check_headline(&scene.model);
}
END_TEST

Suite *stn_test_suite(void) {
    TCase *cases = tcase_create("headline");
    tcase_add_test(cases, test_headline_is_true_of_random_scenes);
    tcase_add_loop_test(cases, test_example, 0, STN_COUNT(examples));
    return stn_suite_of("oscillator headline", cases);
}
