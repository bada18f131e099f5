/* The tippe top beside SUNDIALS at equal error. Each side gives cos θ at 2000 even times, and its time covers the solve
 * and those samples. The peers get our equations for the nine states that the tilt depends on, with the slip as a plain
 * vector. They find the end of the slide as a root, and are told that the ball then rolls for good. Each gets the
 * loosest tolerance that is enough, to a quarter of a digit. */
#include <arkode/arkode_erkstep.h>
#include <cvode/cvode.h>
#include <nvector/nvector_serial.h>
#include <stdio.h>
#include <string.h>
#include <sunnonlinsol/sunnonlinsol_fixedpoint.h>

#include "bench/clock.h"
#include "core/labs/top/top.h"

#define TARGET_RATIO 3.0
#define TARGET_MS 10.0
#define REFERENCE_TOLERANCE 1e-14
#define FIRST_STEP 1e-3 /* s */

enum { SAMPLES = 2000, ROUNDS = 15, TRIAL_ROUNDS = 3, MOST_STEPS = 100000 };
enum { EX, EY, EZ, PX, PY, PZ, SPIN, UX, UY, SIZE };

typedef struct {
    const char *name;
    int order;  /* of ARKODE's table; 0 for CVODE's Adams method */
    int degree; /* of its output */
} Peer;

/* The first also makes the reference. */
static const Peer peers[] = {
    {"ARKODE explicit, order 8", 8, 5},
    {"ARKODE explicit, order 8, cubic output", 8, 3},
    {"ARKODE explicit, order 6, cubic output", 6, 3},
    {"ARKODE explicit, order 5, cubic output", 5, 3},
    {"CVODE Adams", 0, 0},
};

typedef struct {
    StnModel model;
    StnRevolution body;
    double start[SIZE];
    double least_slip; /* m/s, at which the slide counts as over */
    bool rolls;
    double reference[SAMPLES];
} Course;

/* With no peer, it is Stiction. */
typedef struct {
    const Peer *peer;
    double tolerance, time, error;
} Runner;

static double sample_time(const Course *course, int i) {
    return course->model.values[STN_TOP_DURATION] * (i + 1) / SAMPLES;
}

static int write_rate(sunrealtype t, N_Vector state, N_Vector rate, void *data) {
    const Course *course = data;
    const StnRevolution *body = &course->body;
    const double *y = NV_DATA_S(state), slip = course->rolls ? 1 : sqrt(y[UX] * y[UX] + y[UY] * y[UY]);
    const StnRotation rotation = {{y[EX], y[EY], y[EZ]}, {y[PX], y[PY], y[PZ]}, y[SPIN]};
    const StnTouch touch = stn_revolution_touch(body, &rotation);
    const StnReaction reaction =
        course->rolls ? stn_revolution_roll(body, &rotation, &touch)
                      : stn_revolution_slide(body, &rotation, &touch, (StnVec3){y[UX] / slip, y[UY] / slip, 0});
    const StnVec3 d = touch.axis_rate;
    const StnVec3 p = stn_vec3_scaled(stn_vec3_step(reaction.torque, d, -body->axial * y[SPIN]), 1 / body->transverse);
    const double rates[SIZE] = {d.x,
                                d.y,
                                d.z,
                                p.x,
                                p.y,
                                p.z,
                                stn_vec3_dot(reaction.force, touch.lever) / body->axial,
                                reaction.slip_rate.x,
                                reaction.slip_rate.y};
    memcpy(NV_DATA_S(rate), rates, sizeof rates);
    return 0;
}

static int write_slip(sunrealtype t, N_Vector state, sunrealtype *margin, void *data) {
    const Course *course = data;
    const double *y = NV_DATA_S(state);
    *margin = course->rolls ? 1 : sqrt(y[UX] * y[UX] + y[UY] * y[UY]) - course->least_slip;
    return 0;
}

static void *open_solver(Course *course, const Runner *runner, N_Vector y, SUNNonlinearSolver iteration) {
    const double tolerance = runner->tolerance;
    if (runner->peer->order == 0) {
        void *memory = CVodeCreate(CV_ADAMS, y->sunctx);
        CVodeInit(memory, write_rate, 0, y);
        CVodeSStolerances(memory, tolerance, tolerance);
        CVodeSetUserData(memory, course);
        CVodeSetMaxNumSteps(memory, MOST_STEPS);
        CVodeRootInit(memory, 1, write_slip);
        CVodeSetNonlinearSolver(memory, iteration);
        return memory;
    }
    void *memory = ERKStepCreate(write_rate, 0, y, y->sunctx);
    ERKStepSetOrder(memory, runner->peer->order);
    ERKStepSetInterpolantDegree(memory, runner->peer->degree);
    ERKStepSStolerances(memory, tolerance, tolerance);
    ERKStepSetUserData(memory, course);
    ERKStepSetMaxNumSteps(memory, MOST_STEPS);
    ERKStepSetMaxErrTestFails(memory, 50);
    ERKStepSetInitStep(memory, FIRST_STEP);
    ERKStepRootInit(memory, 1, write_slip);
    return memory;
}

/* Returns the time in ms, without that of making the solver; infinity for a failure. */
static double solve_peer(Course *course, const Runner *runner, double *cosines) {
    SUNContext context = NULL;
    if (SUNContext_Create(0, &context) != 0)
        abort();
    N_Vector y = N_VNew_Serial(SIZE, context);
    memcpy(NV_DATA_S(y), course->start, sizeof course->start);
    SUNNonlinearSolver iteration = SUNNonlinSol_FixedPoint(y, 0, context);
    void *memory = open_solver(course, runner, y, iteration);
    const bool adams = runner->peer->order == 0;
    course->rolls = false;
    course->least_slip = 1000 * runner->tolerance;

    const double start = stn_bench_clock();
    int status = 0;
    for (int i = 0; i < SAMPLES && status >= 0;) {
        double t = 0;
        status = adams ? CVode(memory, sample_time(course, i), y, &t, CV_NORMAL)
                       : ERKStepEvolve(memory, sample_time(course, i), y, &t, ARK_NORMAL);
        if (status == 0) {
            cosines[i++] = NV_DATA_S(y)[EZ];
        } else if (status > 0) {
            course->rolls = true;
            status = adams ? CVodeReInit(memory, t, y) : ERKStepReInit(memory, write_rate, t, y);
        }
    }
    const double spent = stn_bench_clock() - start;

    if (adams)
        CVodeFree(&memory);
    else
        ERKStepFree(&memory);
    SUNNonlinSolFree(iteration);
    N_VDestroy(y);
    SUNContext_Free(&context);
    return status >= 0 ? spent : (double)INFINITY;
}

static double solve_ours(const Course *course, double *cosines) {
    const double start = stn_bench_clock();
    StnRun *run = NULL;
    if (stn_run_solve(&course->model, STN_FULL_LIMITS, &run) != STN_OK)
        return INFINITY;
    for (int i = 0; i < SAMPLES; i++) {
        double series[STN_MAX_SERIES];
        stn_run_sample(run, sample_time(course, i), STN_BIT(STN_TOP_EZ), series);
        cosines[i] = series[STN_TOP_EZ];
    }
    stn_run_unref(run);
    return stn_bench_clock() - start;
}

static void run(Course *course, Runner *runner) {
    double cosines[SAMPLES] = {0};
    runner->time = runner->peer ? solve_peer(course, runner, cosines) : solve_ours(course, cosines);
    runner->error = isfinite(runner->time) ? 0 : (double)INFINITY;
    for (int i = 0; i < SAMPLES; i++)
        runner->error = fmax(runner->error, fabs(cosines[i] - course->reference[i]));
}

/* The time is infinite if no tolerance is enough. */
static Runner train(Course *course, const Peer *peer, double allowed) {
    for (int quarters = 6 * 4; quarters <= 13 * 4; quarters++) {
        Runner runner = {peer, pow(10, -quarters / 4.0), 0, 0};
        run(course, &runner);
        for (int i = 0; i < TRIAL_ROUNDS && runner.error <= allowed; i++) {
            Runner again = runner;
            run(course, &again);
            runner.time = fmin(runner.time, again.time);
        }
        if (runner.error <= allowed)
            return runner;
    }
    return (Runner){peer, NAN, INFINITY, NAN};
}

static void print_runner(const Runner *runner) {
    printf("  %-42s %9.1e %9.1e %10.3f\n", runner->peer ? runner->peer->name : "Stiction", runner->tolerance,
           runner->error, runner->time);
}

/* The best peer and Stiction take turns, so that both meet the same load. False if either misses the error. */
static bool race(Course *course, double allowed) {
    printf("\nWithin %-37.1e %9s %9s %10s\n", allowed, "tolerance", "error", "CPU ms");
    Runner sides[2] = {{.time = INFINITY}, {.tolerance = 1e-10}};
    for (size_t i = 0; i < STN_COUNT(peers); i++) {
        const Runner runner = train(course, &peers[i], allowed);
        print_runner(&runner);
        if (runner.time < sides[0].time)
            sides[0] = runner;
    }
    if (!sides[0].peer)
        return false;
    double times[2][ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
        for (int side = 0; side < 2; side++) {
            run(course, &sides[side]);
            times[side][round] = sides[side].time;
        }
    }
    puts("The best beside Stiction:");
    for (int side = 0; side < 2; side++) {
        sides[side].time = stn_bench_median(times[side], ROUNDS);
        print_runner(&sides[side]);
    }
    const double ratio = sides[0].time / sides[1].time;
    printf("%.1f times as fast, target %g and under %g ms: %s\n", ratio, TARGET_RATIO, TARGET_MS,
           ratio >= TARGET_RATIO && sides[1].time < TARGET_MS ? "met" : "MISSED");
    return sides[1].error <= allowed;
}

static void set_up(Course *course) {
    course->model = stn_model_from_preset(&stn_top_lab, stn_lab_find_preset(&stn_top_lab, "tippe-top"));
    const StnRoughStart start = stn_top_rough_start(course->model.values);
    const StnVec3 e = start.rotation.axis, p = start.rotation.tipping;
    const double y[SIZE] = {e.x, e.y, e.z, p.x, p.y, p.z, start.rotation.spin, start.slip.x, start.slip.y};
    course->body = start.body;
    memcpy(course->start, y, sizeof y);
}

/* Once at the error of the other benchmarks, and once at Stiction's own. */
int main(void) {
    static Course course;
    set_up(&course);
    printf("The tippe top beside SUNDIALS %s\n", SUNDIALS_VERSION);
    if (!isfinite(solve_peer(&course, &(Runner){.peer = peers, .tolerance = REFERENCE_TOLERANCE}, course.reference)))
        return EXIT_FAILURE;
    Runner ours = {0};
    run(&course, &ours);
    return race(&course, 1e-6) && race(&course, ours.error) ? EXIT_SUCCESS : EXIT_FAILURE;
}
