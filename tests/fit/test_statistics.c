/* Whether uncertainties and verdicts mean what they say, over many simulated records of each experiment. */
#include <stdio.h>

#include "experiments.h"
#include "support/suite.h"

#define FAR 6.0 /* uncertainties: a normal error is never so large */

typedef struct {
    const char *name;
    int count, covered, far, missing;
    double errors; /* their sum, each over its uncertainty */
} Tally;

static void count_result(Tally *tallies, const StnAnalysis *analysis, const char *name, double truth) {
    while (tallies->name && !g_str_equal(tallies->name, name))
        tallies++;
    const StnFitResult *result = stn_analysis_find(analysis, name);
    tallies->name = name;
    tallies->count++;
    tallies->missing += isnan(result->value + result->uncertainty) != 0;
    tallies->covered += fabs(result->value - truth) <= result->uncertainty;
    tallies->errors += isnan(result->value) ? 0 : (result->value - truth) / result->uncertainty;
    tallies->far += fabs(result->value - truth) > FAR * result->uncertainty;
}

/* A decay takes some 20 ms, so the suite fits fewer of those. STN_RECORDS sets the number for all. */
static int record_count(const StnTestApparatus *apparatus) {
    const char *asked = g_getenv("STN_RECORDS");
    return asked ? (int)g_ascii_strtoll(asked, NULL, 10) : g_str_equal(apparatus->kind, "decay") ? 60 : 200;
}

/* One standard deviation covers 68 %. Taking the larger of two estimates adds a few per cent, and few rows take a few
 * off, so 64 to 76 % are expected. A share of n records scatters about that by 0.47/√n, and three times that is
 * allowed. */
START_TEST(test_uncertainties_cover_and_verdicts_hold) {
    const StnTestApparatus *apparatus = &stn_test_apparatuses[_i];
    const int count = record_count(apparatus);
    g_autoptr(GRand) random = g_rand_new_with_seed(_i);
    Tally tallies[2 * STN_TEST_MOST_TRUTHS] = {0};
    int wrong = 0, unclear = 0;
    for (int i = 0; i < count; i++) {
        const StnTestExperiment experiment = apparatus->simulate(random);
        g_autoptr(StnAnalysis) analysis = stn_test_fit_experiment(apparatus, &experiment);
        stn_record_unref(experiment.record);
        const char *verdict = experiment.verdict ? stn_analysis_find(analysis, "verdict")->word->name : NULL;
        unclear += g_strcmp0(verdict, "unclear") == 0;
        wrong += g_strcmp0(verdict, "unclear") != 0 && g_strcmp0(verdict, experiment.verdict) != 0;
        for (int j = 0; j < STN_TEST_MOST_TRUTHS && experiment.truths[j].name; j++)
            count_result(tallies, analysis, experiment.truths[j].name, experiment.truths[j].value);
    }
    printf("%s: %d records, %d verdicts wrong, %d unclear\n", apparatus->name, count, wrong, unclear);
    for (const Tally *tally = tallies; tally->name; tally++)
        printf("    %-18s covered in %.0f %% of %d; mean error %+.2f; %d far off, %d missing\n", tally->name,
               100.0 * tally->covered / tally->count, tally->count, tally->errors / tally->count, tally->far,
               tally->missing);
    fflush(stdout);
    ck_assert_int_lt(100L * wrong, count);
    ck_assert_int_le((apparatus->may_decline ? 10L : 20L) * unclear, count);
    for (const Tally *tally = tallies; tally->name; tally++) {
        stn_assert_near((double)tally->covered / tally->count, 0.70, 0.06 + 3 * 0.47 / sqrt(tally->count));
        const int declined = apparatus->may_decline ? tally->missing : 0;
        ck_assert_msg(100 * (tally->far + tally->missing - declined) <= count && 10 * declined <= count, "%s",
                      tally->name);
    }
}
END_TEST

Suite *stn_test_suite(void) {
    TCase *cases = tcase_create("statistics");
    tcase_add_loop_test(cases, test_uncertainties_cover_and_verdicts_hold, 0, stn_test_apparatus_count);
    return stn_suite_of("statistics", cases);
}
