/* The lasting motion: what the block goes on doing once its start is forgotten. If the run is too short to show that, a
 * longer one is solved, read and dropped. So these results do not need a long `duration`. */
#include "core/grid.h"
#include "core/labs/stickslip/slips.h"
#include "core/labs/stickslip/solve.h"

/* How far the motion is followed at first, and at most. A loading is the time in which the springs take a stuck block
 * from one static limit to the other. */
#define FIRST_LOADINGS 2.0
#define FIRST_PERIODS 8.0
#define FIRST_CYCLES 32.0
#define MOST_LOADINGS 8.0
#define MOST_PERIODS 100.0
#define MOST_CYCLES 256.0
#define MOST_DECAY_PERIODS 1000.0
#define GROWTH 3.0 /* from one longer run to the next */

/* Relative differences that count as none: at once, once no longer run is to come, and in the chatter of Euler steps.
 */
#define SAME 1e-6
#define NEARLY_SAME 1e-4
#define SAME_IN_STEPS 2e-3
/* A swing that still alternates by less than this, while every other cycle is the same, is dying out. */
#define SAME_BRANCH 2e-3
/* The motion is chaotic if it magnifies the first of these relative differences into the second, or soon into the
 * third. */
#define HAIR 1e-7
#define APART 1e-2
#define SOON_APART 1e-4

/* Times the usual steps. A cycle of driven bristles costs hundreds of stiff steps, and a repeat may take 100 cycles. */
enum { DRIVEN_BRISTLES_BUDGET = 6 };

enum { LONGEST_REPEAT = 32, FEWEST_CYCLES = 16 }; /* cycles of the drive */

static const StnSet LASTING_RESULTS = STN_BIT(STN_SLIP_RESULT_MOTION) | STN_BIT(STN_SLIP_RESULT_CYCLE_PERIOD) |
                                      STN_BIT(STN_SLIP_RESULT_DRIVE_CYCLES) | STN_BIT(STN_SLIP_RESULT_CHAOS) |
                                      STN_BIT(STN_SLIP_RESULT_CYCLE_POSITION);

/* Whether a longer run can follow the one in hand, and if not, why. */
typedef enum { MORE_TO_COME, FAR_ENOUGH, OUT_OF_STEPS } Reach;

typedef struct {
    bool known;
    int motion;
    double cycle_period; /* s, under stick–slip */
    int drive_cycles;    /* after which the motion repeats; 0 if it does not */
} Verdict;

static const StnSlipSystem *system_of(const StnRun *run) {
    return run->data;
}

static Verdict without_slips(int motion) {
    return (Verdict){.known = true, .motion = motion};
}

static Verdict stick_slip(double period) {
    return (Verdict){.known = true, .motion = STN_MOTION_STICK_SLIP, .cycle_period = period};
}

/* By the mean gap between the slips in the later half of the run. */
static Verdict judge_later_half(const StnRun *run) {
    const StnSlips late = stn_stickslip_slips_between(run, 0.5 * run->end_time, run->end_time);
    return late.count >= 2 && run->end_time - late.last <= 2 * late.longest_gap
               ? stick_slip((late.last - late.first) / (late.count - 1))
               : without_slips(STN_MOTION_SWINGING);
}

/* Without a drive. */

/* The speed √(2E/m) of the swing about steady sliding, where E = ½ m δw² + ½ δP²/K. */
static double swing_at(const StnRun *run, double t) {
    const StnSlipSystem *system = system_of(run);
    const double pull =
        stn_run_value(run, STN_SLIP_APPLIED, t) - stn_friction_curve(&system->friction, system->steady_speed);
    return hypot(stn_run_value(run, STN_SLIP_W, t) - system->steady_speed,
                 pull / sqrt(system->total_stiffness * system->mass));
}

/* E' = −δw δF, so the swing dies if δF has the sign of δw at every speed that it can still reach. Bristles and the
 * shortcuts stray from the friction curve, so their swing must also be seen to shrink. */
static bool settles(const StnRun *run) {
    enum { PROBES = 64 };
    const StnSlipSystem *system = system_of(run);
    const StnFriction *friction = &system->friction;
    const double steady = system->steady_speed, end = run->end_time;
    const double least = SAME * fabs(steady), swing = fmax(swing_at(run, end), least);
    if (friction->kinetic > 0 && swing >= fabs(steady))
        return false;
    const bool lags = system->method == STN_METHOD_EULER || (friction->kinetic > 0 && !system->sticks);
    const bool shrinks = end > 2 * run->period && swing < 0.99 * swing_at(run, end - run->period) &&
                         swing < 0.98 * swing_at(run, end - 2 * run->period);
    if (lags && swing == least) /* bristles can steady a slide even where the curve falls */
        return end > 2 * run->period && swing_at(run, end) <= swing_at(run, end - 2 * run->period) + SAME * least;
    const double level = stn_friction_curve(friction, steady);
    for (int i = -PROBES; i <= PROBES; i++) {
        const double change = swing * i / PROBES;
        if (i != 0 && !(change * (stn_friction_curve(friction, steady + change) - level) > 0))
            return false;
    }
    return !lags || shrinks;
}

static Verdict judge_free(const StnRun *run, Reach reach) {
    const StnSlipSystem *system = system_of(run);
    const StnFriction *friction = &system->friction;
    /* Without a static peak nothing feeds a swing, and only b damps one that no longer reverses. */
    const bool has_peak = system->sticks ? friction->limit > friction->kinetic : friction->hump > 0;
    if (!has_peak && system->method != STN_METHOD_EULER)
        return without_slips(friction->viscous > 0 ? STN_MOTION_STEADY : STN_MOTION_SWINGING);

    const StnSlips slips = stn_stickslip_slips(run);
    const double gap = slips.last - slips.before_last;
    if (system->sticks && slips.count >= 2) /* all slips after a stop are alike */
        return stick_slip(slips.second - slips.first);
    const bool goes_on = has_peak && slips.count >= 2 && run->end_time - slips.last <= 2 * slips.longest_gap;
    const double tolerance = system->method == STN_METHOD_EULER ? SAME_IN_STEPS : 10 * SAME;
    if (goes_on && slips.count >= 3 && fabs(gap - (slips.before_last - slips.earlier)) <= tolerance * gap)
        return stick_slip(gap);
    if (settles(run))
        return without_slips(STN_MOTION_STEADY);
    if (reach != MORE_TO_COME && goes_on) {
        const Verdict late = judge_later_half(run);
        return late.motion == STN_MOTION_STICK_SLIP ? late : stick_slip(gap);
    }
    return reach == FAR_ENOUGH ? without_slips(STN_MOTION_SWINGING) : (Verdict){0};
}

/* Under a drive, the state is looked at once a cycle. */

static double drive_period(const StnRun *run) {
    return 2 * STN_PI / system_of(run)->drive_frequency;
}

static double whole_cycles(const StnRun *run) {
    return floor(run->end_time / drive_period(run) * (1 + STN_TIE));
}

/* As three forces, N. */
typedef struct {
    double applied, inertia, bristles;
} CycleState;

static CycleState state_after(const StnRun *run, double cycles) {
    const StnSlipSystem *system = system_of(run);
    double series[STN_MAX_SERIES];
    stn_run_sample(run, cycles * drive_period(run), STN_ALL, series);
    return (CycleState){series[STN_SLIP_APPLIED], system->mass * 2 * STN_PI / run->period * series[STN_SLIP_W],
                        system->friction.bristle_stiffness * series[STN_SLIP_Z]};
}

static double distance(CycleState a, CycleState b) {
    return fmax(fabs(a.applied - b.applied), fmax(fabs(a.inertia - b.inertia), fabs(a.bristles - b.bristles)));
}

static double force_scale(const StnSlipSystem *system) {
    return system->friction.limit + fabs(system->drive);
}

/* `states` has the latest first. */
static bool repeats_after(const CycleState *states, int cycles, double tolerance) {
    for (int i = 0; i <= cycles; i++)
        if (!(distance(states[i], states[i + cycles]) <= tolerance))
            return false;
    return true;
}

/* The fewest cycles after which the end of the run repeats itself, or 0. */
static int cycles_to_repeat(const StnRun *run, double share) {
    const StnSlipSystem *system = system_of(run);
    const double last = whole_cycles(run);
    const int most = (int)fmin(LONGEST_REPEAT, floor((last - 1) / 2));
    /* A slow belt changes P only a little from one cycle to the next, but that is no repeat. */
    const double loaded = system->total_stiffness * fabs(system->steady_speed) * drive_period(run);
    const double ceiling = loaded > 0 ? 0.1 * loaded : (double)INFINITY, scale = force_scale(system);
    CycleState states[2 * LONGEST_REPEAT + 1];
    for (int i = 0; i <= 2 * most; i++)
        states[i] = state_after(run, last - i);
    for (int cycles = 1; cycles <= most; cycles++) {
        if (!repeats_after(states, cycles, fmin(share * scale, ceiling)))
            continue;
        const bool halves = cycles % 2 == 0 && repeats_after(states, cycles / 2, fmin(SAME_BRANCH * scale, ceiling));
        return halves ? cycles / 2 : cycles;
    }
    return 0;
}

static Verdict judge_driven(const StnRun *run, Reach reach) {
    if (run->pieces[run->piece_count - 1].stuck && isinf(stn_stickslip_next_breakaway(run)))
        return without_slips(STN_MOTION_REST);
    const double usual = reach == MORE_TO_COME ? SAME : NEARLY_SAME;
    const int cycles = cycles_to_repeat(run, system_of(run)->method == STN_METHOD_EULER ? SAME_IN_STEPS : usual);
    if (cycles > 0) {
        /* The last repeat but one, whose slips have all had time to gather speed. */
        const double length = cycles * drive_period(run), end = whole_cycles(run) * drive_period(run) - length;
        const int slips = stn_stickslip_slips_between(run, end - length, end).count;
        Verdict verdict = slips > 0 ? stick_slip(length / slips) : without_slips(STN_MOTION_SWINGING);
        verdict.drive_cycles = cycles;
        return verdict;
    }
    if (reach == MORE_TO_COME || whole_cycles(run) < FEWEST_CYCLES)
        return (Verdict){0};
    const Verdict late = judge_later_half(run);
    return reach == FAR_ENOUGH || late.motion == STN_MOTION_STICK_SLIP ? late : (Verdict){0};
}

/* Solves the later half of the run again, from a place a hair away. A half that is short may show chaos by a smaller
 * growth, but cannot rule it out: the status is then STN_TOO_MANY_STEPS. */
static StnStatus find_chaos(const StnRun *run, StnLimits limits, bool *chaotic) {
    const StnSlipSystem *system = system_of(run);
    const double first = floor(0.5 * whole_cycles(run)), cycles = fmin(whole_cycles(run) - first, MOST_CYCLES);
    const bool is_short = cycles < 0.4 * MOST_CYCLES;
    const double apart = is_short && system->method != STN_METHOD_EULER ? SOON_APART : APART;
    StnStart start = {.length = cycles * drive_period(run)};
    run->model.lab->live->read(run, first * drive_period(run), start.state);
    start.state[STN_SLIP_STATE_X] += HAIR * force_scale(system) / system->total_stiffness;
    StnRun *twin = NULL;
    const StnStatus status = stn_run_solve_from(&run->model, &start, &(StnWork){.limits = limits}, &twin);
    for (int i = 1; status == STN_OK && i <= (int)cycles && !*chaotic; i++)
        *chaotic = distance(state_after(twin, i), state_after(run, first + i)) > apart * force_scale(system);
    stn_run_unref(twin);
    return status == STN_OK && is_short && !*chaotic ? STN_TOO_MANY_STEPS : status;
}

/* x − V t at the start of each of the last cycles. */
static void set_cycle_positions(StnRun *run, const StnRun *longest, int drive_cycles) {
    const double last = whole_cycles(longest);
    double greatest = -INFINITY;
    run->scatter.count = drive_cycles > 0 ? drive_cycles : (int)fmin(STN_MAX_SCATTER, floor(0.5 * last));
    for (int i = 0; i < run->scatter.count; i++) {
        const double t = (last - i) * drive_period(longest);
        run->scatter.values[i] = stn_run_value(longest, STN_BLOCK_X, t) - system_of(run)->steady_velocity * t;
        greatest = fmax(greatest, run->scatter.values[i]);
    }
    if (run->scatter.count > 0)
        stn_run_set_result(run, STN_SLIP_RESULT_CYCLE_POSITION, greatest);
}

static StnStatus set_driven_results(StnRun *run, const StnRun *longest, int drive_cycles, StnLimits limits) {
    const bool has_spring = system_of(run)->total_stiffness > 0; /* w alone cannot be chaotic */
    bool chaotic = false;
    const StnStatus status = drive_cycles == 0 && has_spring ? find_chaos(longest, limits, &chaotic) : STN_OK;
    if (status == STN_OK)
        stn_run_set_result(run, STN_SLIP_RESULT_CHAOS, chaotic);
    else
        run->undecided |= STN_BIT(STN_SLIP_RESULT_CHAOS);
    if (drive_cycles > 0)
        stn_run_set_result(run, STN_SLIP_RESULT_DRIVE_CYCLES, drive_cycles);
    if (has_spring)
        set_cycle_positions(run, longest, drive_cycles);
    return status == STN_CANCELLED ? status : STN_OK;
}

/* Looking ahead. */

/* So many loadings and periods of the springs, but at least so many cycles of the drive, s. */
static double time_for(const StnSlipSystem *system, double loadings, double periods, double cycles) {
    const double stiffness = system->total_stiffness;
    double time = 0;
    if (system->steady_speed != 0)
        time += loadings * 2 * system->friction.limit / (stiffness * fabs(system->steady_speed));
    if (stiffness > 0) /* an overdamped block creeps instead, with the time constant b/K */
        time += periods * fmax(2 * STN_PI * sqrt(system->mass / stiffness), system->friction.viscous / stiffness);
    return system->drive != 0 ? fmax(time, cycles * 2 * STN_PI / system->drive_frequency) : time;
}

/* Dry friction takes about 4 F_c off a large swing in each period, which also has to be waited for. */
static double horizon_of(const StnSlipSystem *system) {
    const double swing = hypot(stn_slip_applied(system, 0, system->x0),
                               (system->v0 - system->belt_speed) * sqrt(system->total_stiffness * system->mass));
    const double decay = system->friction.kinetic > 0 ? swing / (2 * system->friction.kinetic) : 0;
    return time_for(system, MOST_LOADINGS, MOST_PERIODS + fmin(decay, MOST_DECAY_PERIODS), MOST_CYCLES);
}

static Verdict judge(const StnRun *run, Reach reach) {
    return system_of(run)->drive != 0 ? judge_driven(run, reach) : judge_free(run, reach);
}

/* Replaces *longest, whose solve took `steps`, with ever longer runs until one gives a verdict. */
static StnStatus look_ahead(StnRun **longest, size_t steps, StnLimits limits, Verdict *verdict) {
    const StnSlipSystem *system = system_of(*longest);
    const double first = time_for(system, FIRST_LOADINGS, FIRST_PERIODS, FIRST_CYCLES), horizon = horizon_of(system);
    StnWork work = {.limits = limits};
    for (;;) {
        const StnRun *run = *longest;
        *verdict = judge(run, MORE_TO_COME);
        if (verdict->known)
            return STN_OK;
        if (run->end_time >= 0.99 * horizon) {
            *verdict = judge(run, FAR_ENOUGH);
            return STN_OK;
        }
        /* The cost so far is a guide only once the run has gone through the whole motion. */
        StnStart start = run->start;
        start.length = fmax(first, GROWTH * run->end_time);
        start.length =
            start.length > horizon / GROWTH && run->end_time >= first ? horizon : fmin(start.length, horizon);
        if (run->end_time >= first || system->method == STN_METHOD_EULER || system->drive != 0)
            start.length =
                fmin(start.length, 0.9 * run->end_time * (double)(limits.max_steps - work.steps) / (double)steps);

        const size_t before = work.steps;
        StnRun *longer = NULL;
        const bool worthwhile = start.length >= fmin(1.3 * run->end_time, horizon);
        const StnStatus status =
            worthwhile ? stn_run_solve_from(&run->model, &start, &work, &longer) : STN_TOO_MANY_STEPS;
        if (status != STN_OK) {
            *verdict = judge(run, OUT_OF_STEPS);
            return status == STN_CANCELLED ? status : STN_OK;
        }
        steps = work.steps - before;
        stn_run_unref(*longest);
        *longest = longer;
        system = system_of(longer);
    }
}

StnStatus stn_slip_set_lasting_results(StnRun *run, const StnWork *work) {
    const StnSlipSystem *system = system_of(run);
    if ((system->drive == 0 && system->steady_speed == 0) || !(LASTING_RESULTS & ~work->limits.unwanted))
        return STN_OK;
    /* As much as any point of a sweep may spend, so that a map and a single run come to the same verdict. */
    StnLimits limits = work->limits;
    limits.max_steps = limits.max_steps < STN_LEAST_POINT_STEPS ? limits.max_steps : STN_LEAST_POINT_STEPS;
    if (system->drive != 0 && stn_law_has_bristles(system->friction.law) && system->method != STN_METHOD_EULER)
        limits.max_steps *= DRIVEN_BRISTLES_BUDGET;

    StnLimits twin_limits = limits; /* it goes through half of a run again, which may be this one */
    twin_limits.max_steps += work->steps;

    StnRun *longest = stn_run_ref(run);
    Verdict verdict;
    StnStatus status = look_ahead(&longest, work->steps, limits, &verdict);
    if (verdict.known)
        stn_run_set_result(run, STN_SLIP_RESULT_MOTION, verdict.motion);
    else
        run->undecided = LASTING_RESULTS;
    if (verdict.known && verdict.motion == STN_MOTION_STICK_SLIP)
        stn_run_set_result(run, STN_SLIP_RESULT_CYCLE_PERIOD, verdict.cycle_period);
    if (status == STN_OK && verdict.known && system->drive != 0 && verdict.motion != STN_MOTION_REST)
        status = set_driven_results(run, longest, verdict.drive_cycles, twin_limits);
    stn_run_unref(longest);
    return status;
}
