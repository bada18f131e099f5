/* What the contact lab says in words, and how fast it plays. */
#include "figures/labs/contact/slip.h"
#include "figures/labs/contact/units.h"
#include "scenes.h"
#include "support/suite.h"

static void assert_reads(const char *mathtext, const char *expected) {
    g_autofree char *plain = stn_test_plain(mathtext);
    ck_assert_str_eq(plain, expected);
}

static StnHeadline headline_of(const StnRun *run) {
    StnHeadline headline = {0};
    stn_contact_write_headline(run, &headline);
    return headline;
}

/* 0.772 pJ is Mindlin's closed form, and 2.4 µm and 115 nm are Hertz's. The exponents, and the two losses whose ratio
 * is stated, are those of the same scenes in reference/contact.tsv. */
static const struct {
    const char *settings, *title, *clause;
} cases[] = {
    {"fluctuation=0 force_amplitude=150e-6", "Partial slip", "loses 0.772 pJ a cycle · exponent 3.75"},
    {"wave=sine fluctuation=0.5 force_amplitude=10e-6", "Partial slip", "42.8 times Mindlin’s loss · exponent 2.01"},
    {"fluctuation=0.3 phase=0 force_amplitude=50e-6", "No steady loss", "after it nothing slips"},
    /* The triangle reaches 200 of its 250 µN after 4/5 of a quarter of 20 s. */
    {"fluctuation=0 force_amplitude=250e-6", "Gross slip", "Q reaches μP = 200 µN at 4 s"},
    {"fluctuation=0 force_amplitude=200e-6", "Partial slip", "loses"}, /* a tie holds */
    /* And δ* = 29.0 of 45 nm after 3.22 s. */
    {"fluctuation=0 control=displacement displacement_amplitude=45e-9", "Gross slip", "first at 3.22 s · loses"},
    {"force_amplitude=0", "Pressed, not sheared", "radius 2.4 µm, 115 nm deep"},
    {"cycles=1", "Partial slip", "the first cycle makes"},
};

START_TEST(test_headline_of_a_known_case) {
    g_autoptr(StnRun) run = stn_test_solve(&stn_contact_lab, cases[_i].settings);
    const StnHeadline headline = headline_of(run);
    g_autofree char *detail = stn_test_plain(headline.detail);
    assert_reads(headline.title.text, cases[_i].title);
    ck_assert_msg(strstr(detail, cases[_i].clause), "“%s” lacks “%s”", detail, cases[_i].clause);
}
END_TEST

/* The least c/a in the last cycle: at many times, and just before the end of each piece, where a slide is. */
static double least_stick_share(const StnRun *run) {
    enum { PROBES = 40 };
    const double start = fmax(run->end_time - run->period, 0);
    double least = INFINITY;
    for (size_t piece = stn_run_piece_at(run, start); piece < run->piece_count; piece++) {
        for (int i = 1; i <= PROBES; i++) {
            const double t = stn_mix(run->pieces[piece].start, stn_run_piece_end(run, piece), (i - 0.01) / PROBES);
            least = fmin(least, stn_test_series(run, STN_CONTACT_STICK_RADIUS, t) /
                                    stn_test_series(run, STN_CONTACT_CONTACT_RADIUS, t));
        }
    }
    return least;
}

/* The title is made from events and pieces. Here it is checked against the stick radius and the heat. */
START_TEST(test_title_is_true_of_any_loads) {
    g_autoptr(GRand) random = g_rand_new_with_seed(4);
    int seen[3] = {0};
    for (int i = 0; i < 1500; i++) {
        const StnModel model = stn_test_contact_loads(random);
        g_autoptr(StnRun) run = stn_test_solve_model(&model);
        const StnHeadline headline = headline_of(run);
        const char *title = headline.title.text;
        if (stn_contact_ends_early(run)) {
            ck_assert_str_eq(title, "Gross slip");
            continue;
        }
        const double share = least_stick_share(run);
        const double heat = stn_test_result(run, STN_CONTACT_RESULT_HEAT) /
                            stn_test_result(run, STN_CONTACT_RESULT_Q_MAX) /
                            stn_test_result(run, STN_CONTACT_RESULT_DELTA_MAX);
        const int kind = g_str_equal(title, "Gross slip") ? 0 : g_str_equal(title, "Partial slip") ? 1 : 2;
        const bool truths[] = {share == 0, share > 0 && share < 1 && heat > 0, share == 1 && fabs(heat) < 1e-12};
        ck_assert_msg(truths[kind], "scene %d: “%s” with c/a = %g and heat %g", i, title, share, heat);
        seen[kind]++;
    }
    for (size_t i = 0; i < STN_COUNT(seen); i++)
        ck_assert_int_ge(seen[i], 20);
}
END_TEST

START_TEST(test_units_suit_a_small_contact) {
    assert_reads(stn_contact_quantity(0.772e-12, "J").text, "0.772 pJ");
    assert_reads(stn_contact_quantity(4.75e-15, "J").text, "4.75 fJ");
    assert_reads(stn_contact_quantity(1.34e-3, "N").text, "1340 µN");
    assert_reads(stn_contact_quantity(1.5, "N").text, "1.5 N");
    assert_reads(stn_contact_quantity(29e-9, "m").text, "29 nm");
    assert_reads(stn_contact_interval((StnRange){0.113e-12, 0.772e-12}, "J").text, "0.113–0.772 pJ");
    assert_reads(stn_contact_interval((StnRange){3.75, 3.7501}, NULL).text, "3.75");
    assert_reads(stn_contact_reading("c", 0.5e-6, 2.4e-6, "m").text, "c = 0.50 µm");
    assert_reads(stn_contact_reading("c", 0, 43.3e-6, "m").text, "c = 0.0 µm");
}
END_TEST

START_TEST(test_a_cycle_plays_in_a_few_seconds_whatever_its_period) {
    const char *settings[] = {"period=1e-3", "period=20", "period=1e5", "force_amplitude=1"};
    g_autoptr(StnRun) run = stn_test_solve(&stn_contact_lab, settings[_i]);
    const double seconds = fmin(run->period, run->end_time) / stn_figure_pace(run);
    ck_assert_msg(seconds > 2.5 && seconds < 10, "%g s", seconds);
}
END_TEST

/* Under a steady load the stick radius is least at the peak of Q: a (1 − q)^(1/3). */
START_TEST(test_a_still_figure_shows_the_widest_annulus) {
    g_autoptr(StnRun) run = stn_test_solve(&stn_contact_lab, "wave=sine fluctuation=0 force_amplitude=150e-6");
    const double stick = stn_test_series(run, STN_CONTACT_STICK_RADIUS, stn_contact_telling_time(run));
    stn_assert_near(stick / stn_test_result(run, STN_CONTACT_RESULT_CONTACT_RADIUS), cbrt(0.25), 1e-3);
}
END_TEST

Suite *stn_test_suite(void) {
    TCase *words = tcase_create("headline");
    tcase_add_loop_test(words, test_headline_of_a_known_case, 0, STN_COUNT(cases));
    tcase_add_test(words, test_title_is_true_of_any_loads);
    tcase_add_test(words, test_units_suit_a_small_contact);
    tcase_add_loop_test(words, test_a_cycle_plays_in_a_few_seconds_whatever_its_period, 0, 4);
    tcase_add_test(words, test_a_still_figure_shows_the_widest_annulus);
    return stn_suite_of("contact headline", words);
}
