/* CVODE and ARKODE with root finding and dense output. Newton's method gets the exact Jacobian. */
#include <arkode/arkode_arkstep.h>
#include <arkode/arkode_erkstep.h>
#include <cvode/cvode.h>
#include <math.h>
#include <nvector/nvector_serial.h>
#include <stdlib.h>
#include <string.h>
#include <sunlinsol/sunlinsol_dense.h>
#include <sunnonlinsol/sunnonlinsol_fixedpoint.h>

#include "bench/peers/peer.h"

#define FIRST_STEP 0.05 /* rad of the swing */

enum { MOST_STEPS = 1000000, MOST_REJECTIONS = 50, HERMITE_DEGREE = 5, CHEAP_HERMITE_DEGREE = 3 };

/* A variant is one of these plus, for ARKODE, the order of its default table; 0 for Dormand and Prince's. */
enum { ORDERS = 10, EXPLICIT = 10, EXPLICIT_CUBIC = 20, IMPLICIT = 30, ADAMS = 40, ADAMS_NEWTON = 50, BDF = 60 };

typedef struct {
    int family;
    void *memory;
    SUNContext context;
    N_Vector y, absolute;
    SUNMatrix matrix;
    SUNLinearSolver linear;
    SUNNonlinearSolver iteration;
} Solver;

static int write_rate(sunrealtype t, N_Vector y, N_Vector rate, void *block) {
    stn_block_rate(block, NV_DATA_S(y), NV_DATA_S(rate));
    return 0;
}

static int write_jacobian(sunrealtype t, N_Vector y, N_Vector rate, SUNMatrix matrix, void *block, N_Vector spare,
                          N_Vector second_spare, N_Vector third_spare) {
    double jacobian[STN_PEER_MAX_SIZE][STN_PEER_MAX_SIZE];
    stn_block_jacobian(block, NV_DATA_S(y), jacobian);
    for (int i = 0; i < stn_block_size(block); i++)
        for (int j = 0; j < stn_block_size(block); j++)
            SM_ELEMENT_D(matrix, i, j) = jacobian[i][j];
    return 0;
}

static int write_speed(sunrealtype t, N_Vector y, sunrealtype *speed, void *data) {
    const StnBlock *block = data;
    *speed = block->direction * (NV_DATA_S(y)[1] - block->belt_speed);
    return 0;
}

static void open_explicit(Solver *self, int order, StnBlock *block, double relative, int roots) {
    self->memory = ERKStepCreate(write_rate, 0, self->y, self->context);
    if (order > 0)
        ERKStepSetOrder(self->memory, order);
    else
        ERKStepSetTableNum(self->memory, ARKODE_DORMAND_PRINCE_7_4_5);
    ERKStepSetInterpolantDegree(self->memory, self->family == EXPLICIT ? HERMITE_DEGREE : CHEAP_HERMITE_DEGREE);
    ERKStepSVtolerances(self->memory, relative, self->absolute);
    ERKStepSetUserData(self->memory, block);
    ERKStepSetMaxNumSteps(self->memory, MOST_STEPS);
    ERKStepSetMaxErrTestFails(self->memory, MOST_REJECTIONS);
    ERKStepRootInit(self->memory, roots, write_speed);
}

static void open_implicit(Solver *self, int order, StnBlock *block, double relative) {
    self->memory = ARKStepCreate(NULL, write_rate, 0, self->y, self->context);
    ARKStepSetOrder(self->memory, order);
    ARKStepSVtolerances(self->memory, relative, self->absolute);
    ARKStepSetUserData(self->memory, block);
    ARKStepSetMaxNumSteps(self->memory, MOST_STEPS);
    ARKStepSetMaxErrTestFails(self->memory, MOST_REJECTIONS);
    ARKStepSetLinearSolver(self->memory, self->linear, self->matrix);
    ARKStepSetJacFn(self->memory, write_jacobian);
    ARKStepSetPredictorMethod(self->memory, 1); /* extrapolates from the last step */
}

static void open_cvode(Solver *self, StnBlock *block, double relative, int roots) {
    self->memory = CVodeCreate(self->family == BDF ? CV_BDF : CV_ADAMS, self->context);
    CVodeInit(self->memory, write_rate, 0, self->y);
    CVodeSVtolerances(self->memory, relative, self->absolute);
    CVodeSetUserData(self->memory, block);
    CVodeSetMaxNumSteps(self->memory, MOST_STEPS);
    CVodeSetMaxErrTestFails(self->memory, MOST_REJECTIONS);
    CVodeRootInit(self->memory, roots, write_speed);
    if (self->family == ADAMS) {
        self->iteration = SUNNonlinSol_FixedPoint(self->y, 0, self->context);
        CVodeSetNonlinearSolver(self->memory, self->iteration);
    } else {
        CVodeSetLinearSolver(self->memory, self->linear, self->matrix);
        CVodeSetJacFn(self->memory, write_jacobian);
    }
}

static void *open_solver(const StnPeer *peer, StnBlock *block, const StnTolerance *tolerance) {
    const int size = stn_block_size(block), order = peer->variant % ORDERS, roots = block->bristle_stiffness == 0;
    Solver *self = calloc(1, sizeof *self);
    if (!self || SUNContext_Create(0, &self->context) != 0)
        abort();
    self->family = peer->variant - order;
    self->y = N_VNew_Serial(size, self->context);
    self->absolute = N_VNew_Serial(size, self->context);
    N_VConst(0, self->y);
    memcpy(NV_DATA_S(self->absolute), tolerance->absolute, size * sizeof(double));
    self->matrix = SUNDenseMatrix(size, size, self->context);
    self->linear = SUNLinSol_Dense(self->y, self->matrix, self->context);
    if (self->family < IMPLICIT)
        open_explicit(self, order, block, tolerance->relative, roots);
    else if (self->family == IMPLICIT)
        open_implicit(self, order, block, tolerance->relative);
    else
        open_cvode(self, block, tolerance->relative, roots);
    return self;
}

static void close_solver(void *data) {
    Solver *self = data;
    if (self->family < IMPLICIT)
        ERKStepFree(&self->memory);
    else if (self->family == IMPLICIT)
        ARKStepFree(&self->memory);
    else
        CVodeFree(&self->memory);
    SUNNonlinSolFree(self->iteration);
    SUNLinSolFree(self->linear);
    SUNMatDestroy(self->matrix);
    N_VDestroy(self->absolute);
    N_VDestroy(self->y);
    SUNContext_Free(&self->context);
    free(self);
}

/* Left to itself, ARKODE starts each slide with a step near rounding, and takes long to work up from there. */
static int restart(Solver *self, const StnBlock *block, double t) {
    if (self->family > IMPLICIT)
        return CVodeReInit(self->memory, t, self->y);
    if (self->family == IMPLICIT)
        return ARKStepReInit(self->memory, NULL, write_rate, t, self->y);
    const int status = ERKStepReInit(self->memory, write_rate, t, self->y);
    const double first_step = FIRST_STEP * sqrt(block->mass / fmax(block->stiffness, block->bristle_stiffness));
    return status != 0 ? status : ERKStepSetInitStep(self->memory, first_step);
}

static bool slide(void *data, const StnBlock *block, StnProgress *progress) {
    Solver *self = data;
    int (*evolve)(void *, sunrealtype, N_Vector, sunrealtype *, int) = self->family < IMPLICIT    ? ERKStepEvolve
                                                                       : self->family == IMPLICIT ? ARKStepEvolve
                                                                                                  : CVode;
    const int mode = CV_NORMAL; /* which is also ARK_NORMAL */
    const size_t bytes = stn_block_size(block) * sizeof(double);
    memcpy(NV_DATA_S(self->y), progress->y, bytes);
    int status = restart(self, block, progress->t);
    while (status == 0 && progress->filled < STN_PEER_SAMPLES) {
        status = evolve(self->memory, stn_block_sample_time(block, progress->filled), self->y, &progress->t, mode);
        if (status == 0)
            progress->x[progress->filled++] = NV_DATA_S(self->y)[0];
    }
    memcpy(progress->y, NV_DATA_S(self->y), bytes);
    return status >= 0; /* above 0 at a root */
}

#define PEER(name, runs, variant)                                                                                      \
    { name, runs, variant, open_solver, slide, close_solver }

const StnPeer stn_sundials_peers[] = {
    PEER("ARKODE explicit, order 5, cubic output", STN_PEER_ALWAYS, EXPLICIT_CUBIC + 5),
    PEER("ARKODE Dormand-Prince, cubic output", STN_PEER_ALWAYS, EXPLICIT_CUBIC),
    PEER("ARKODE explicit, order 8", STN_PEER_ALWAYS, EXPLICIT + 8),
    PEER("ARKODE explicit, order 8, cubic output", STN_PEER_ALWAYS, EXPLICIT_CUBIC + 8),
    PEER("ARKODE explicit, order 6, cubic output", STN_PEER_ALWAYS, EXPLICIT_CUBIC + 6),
    PEER("CVODE Adams", STN_PEER_ALWAYS, ADAMS),
    PEER("CVODE Adams, Newton", STN_PEER_ALWAYS, ADAMS_NEWTON),
    PEER("CVODE BDF", STN_PEER_WITH_BRISTLES, BDF),
    PEER("ARKODE implicit, order 4", STN_PEER_WITH_BRISTLES, IMPLICIT + 4),
    PEER("ARKODE implicit, order 5", STN_PEER_WITH_BRISTLES, IMPLICIT + 5),
    {0},
};

const char *stn_sundials_version(void) {
    return SUNDIALS_VERSION;
}
