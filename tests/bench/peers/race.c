/* The solvers beside SUNDIALS and GSL at equal error. Each side must give x at 2000 even times, within 1e-6 of the
 * largest |x|, and its time covers the solve and those samples. A peer gets the loosest tolerance that is enough. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "bench/clock.h"
#include "bench/peers/peer.h"
#include "core/batch.h"
#include "core/labs/block.h"
#include "io/arguments.h"

#define ALLOWED_ERROR 1e-6
#define REFERENCE_TOLERANCE 1e-13
#define HOPELESS 2.0    /* times the best peer so far: a tighter tolerance would only be slower still */
#define MS_A_ROUND 5.0  /* for each side */
#define SMALL_PART 1e-3 /* of a state's scale */

enum { LOOSEST_DIGITS = 3, TIGHTEST_DIGITS = 13, STEPS_A_DIGIT = 4, ROUNDS = 9, TRIAL_ROUNDS = 3 };

static const struct {
    const char *scene;
    double target; /* times as fast */
} races[] = {
    {"oscillator", 25},
    {"oscillator beta=0.0005 duration=500", 1200},
    {"stickslip", 10},
    {"stickslip law=lugre", 3},
};

typedef struct {
    StnModel model;
    StnBlock block;
    double reference[STN_PEER_SAMPLES];
} Course;

/* With no peer, it is Stiction. */
typedef struct {
    const StnPeer *peer;
    double tolerance, absolute_share; /* the absolute tolerance is that of this share of a state's scale */
    double time, error;               /* ms, and over the largest |x| */
} Runner;

static bool solve_ours(const Course *course, double *x) {
    StnRun *run = NULL;
    if (stn_run_solve(&course->model, STN_FULL_LIMITS, &run) != STN_OK)
        return false;
    StnBatch batch;
    for (int first = 0; first < STN_PEER_SAMPLES; first += STN_BATCH_SIZE) {
        batch.count = MIN(STN_PEER_SAMPLES - first, STN_BATCH_SIZE);
        for (int i = 0; i < (int)batch.count; i++)
            batch.times[i] = stn_block_sample_time(&course->block, first + i);
        stn_batch_locate_and_sample(&batch, run, STN_BIT(STN_BLOCK_X));
        memcpy(x + first, batch.series[STN_BLOCK_X], batch.count * sizeof *x);
    }
    stn_run_unref(run);
    return true;
}

/* Solves again and again for at least `least_time` ms, and returns the mean time; infinity for a failure. */
static double time_solves(Course *course, const Runner *runner, double least_time, double *x) {
    const StnPeer *peer = runner->peer;
    StnTolerance tolerance = {.relative = runner->tolerance};
    stn_block_scales(&course->block, tolerance.absolute);
    for (int i = 0; i < STN_PEER_MAX_SIZE; i++)
        tolerance.absolute[i] *= runner->tolerance * runner->absolute_share;
    void *solver = peer ? peer->open(peer, &course->block, &tolerance) : NULL;

    const double start = stn_bench_clock();
    double spent = 0;
    int count = 0;
    bool solved;
    do {
        solved = peer ? stn_block_solve(&course->block, peer->slide, solver, x) : solve_ours(course, x);
        spent = stn_bench_clock() - start;
        count++;
    } while (solved && spent < least_time);
    if (peer)
        peer->close(solver);
    return solved ? spent / count : (double)INFINITY;
}

static void run(Course *course, Runner *runner, double least_time) {
    double x[STN_PEER_SAMPLES] = {0}, largest = 0, worst = 0;
    runner->time = time_solves(course, runner, least_time, x);
    for (int i = 0; i < STN_PEER_SAMPLES; i++) {
        largest = fmax(largest, fabs(course->reference[i]));
        worst = fmax(worst, isnan(x[i]) ? (double)INFINITY : fabs(x[i] - course->reference[i]));
    }
    runner->error = isfinite(runner->time) ? worst / largest : (double)INFINITY;
}

/* Tightens the tolerance until the error is met. The time is infinite if it never is, or only beyond `longest` ms. */
static Runner train(Course *course, const StnPeer *peer, double absolute_share, double longest) {
    Runner runner = {.peer = peer, .absolute_share = absolute_share};
    for (int step = LOOSEST_DIGITS * STEPS_A_DIGIT; step <= TIGHTEST_DIGITS * STEPS_A_DIGIT;) {
        runner.tolerance = pow(10, -(double)step / STEPS_A_DIGIT);
        run(course, &runner, 0);
        if (runner.error <= ALLOWED_ERROR) {
            for (int round = 0; round < TRIAL_ROUNDS; round++) {
                Runner again = runner;
                run(course, &again, MS_A_ROUND);
                runner.time = fmin(runner.time, again.time);
            }
            return runner;
        }
        if (isfinite(runner.time) && runner.time > longest)
            break;
        const double digits_short = log10(runner.error / ALLOWED_ERROR);
        step += digits_short > 2 ? STEPS_A_DIGIT : digits_short > 1 ? STEPS_A_DIGIT / 2 : 1;
    }
    runner.time = INFINITY;
    return runner;
}

static void print_runner(const Runner *runner) {
    if (!runner->peer)
        printf("  %-42s %9s %9.1e %10.4f\n", "Stiction", "", runner->error, runner->time);
    else if (isfinite(runner->time))
        printf("  %-42s %9.1e %9.1e %10.4f\n", runner->peer->name, runner->tolerance, runner->error, runner->time);
    else
        printf("  %-42s %30s\n", runner->peer->name, "slower");
}

static void find_best(Course *course, const StnPeer *peers, Runner *best) {
    for (const StnPeer *peer = peers; peer->name; peer++) {
        if (peer->runs == STN_PEER_WITH_BRISTLES && course->block.bristle_stiffness == 0)
            continue;
        const Runner coarse = train(course, peer, 1, HOPELESS * best->time);
        const Runner fine = train(course, peer, SMALL_PART, HOPELESS * fmin(best->time, coarse.time));
        const Runner *better = coarse.time < fine.time ? &coarse : &fine;
        print_runner(better);
        if (better->time < best->time)
            *best = *better;
    }
}

/* The two take turns, so that both meet the same load on the machine. */
static void race(Course *course, Runner *runners[2]) {
    double times[2][ROUNDS];
    for (int round = 0; round < ROUNDS; round++)
        for (int side = 0; side < 2; side++) {
            run(course, runners[side], MS_A_ROUND);
            times[side][round] = runners[side]->time;
        }
    for (int side = 0; side < 2; side++)
        runners[side]->time = stn_bench_median(times[side], ROUNDS);
}

/* False if either side does not meet the error. */
static bool print_race(const char *words, double target) {
    g_auto(GStrv) arguments = g_strsplit(words, " ", -1);
    StnScene scene;
    if (!stn_arguments_to_scene((const char *const *)arguments, NULL, &scene, NULL))
        return false;
    Course course = {.model = scene.model, .block = stn_block_of(&scene.model)};
    const Runner referee = {.peer = stn_sundials_peers, .tolerance = REFERENCE_TOLERANCE, .absolute_share = 1};
    if (!isfinite(time_solves(&course, &referee, 0, course.reference)))
        return false;

    printf("\n%-44s %9s %9s %10s\n", words, "tolerance", "error", "CPU ms");
    Runner ours = {0}, best = {.time = INFINITY};
    find_best(&course, stn_sundials_peers, &best);
    find_best(&course, stn_gsl_peers, &best);
    if (!best.peer)
        return false;
    race(&course, (Runner *[]){&best, &ours});
    puts("The best beside Stiction:");
    print_runner(&best);
    print_runner(&ours);
    printf("%.1f times as fast, target %g: %s\n", best.time / ours.time, target,
           best.time >= target * ours.time ? "met" : "MISSED");
    return ours.error <= ALLOWED_ERROR;
}

/* An argument chooses one scene. */
int main(int argc, char **argv) {
    bool sound = true;
    printf("SUNDIALS %s and GSL %s\n", stn_sundials_version(), stn_gsl_version());
    for (size_t i = 0; i < STN_COUNT(races); i++)
        if (argc < 2 || g_str_equal(argv[1], races[i].scene))
            sound &= print_race(races[i].scene, races[i].target);
    return sound ? EXIT_SUCCESS : EXIT_FAILURE;
}
