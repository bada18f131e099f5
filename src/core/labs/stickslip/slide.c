#include "core/labs/stickslip/slide.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "core/rows.h"

/* The states that move the block, and then the integrals that ride along. Under a drive the integrator has the time as
 * one more state between the two, which no step keeps. */
enum { APPLIED, W, Z, CLOCK };
enum { TRAVEL, FRICTION_WORK, SQUARE_SPEED, INPUT_WORK, INTEGRAL_COUNT };
enum { KEPT_INTEGRALS = Z + 1 }; /* where they begin among the kept states */

/* Relative error of a step. A stiff method's estimate is that of a cruder result than the one it goes on from. */
static const double EXPLICIT_TOLERANCE = 1e-10, ROSENBROCK_TOLERANCE = 2e-8, RADAU_TOLERANCE = 2e-9;
/* Of these, under the hand, whose spring and damper take in far more energy than the work that they pass on. */
static const double HELD_SHARE = 0.01;
/* A state is held to that tolerance down to this part of its largest value so far. */
static const double SMALL_PART = 1e-3;
/* Relative rounding error of a rate, after a step's weights have magnified it. */
static const double ROUNDING = 16 * DBL_EPSILON;
/* In v_s. Out of a cusp w grows as a fractional power of time, which no step follows to a relative error. */
static const double CUSP_FLOOR = 1e-18;
/* σ1 w over F_c. */
static const double MOST_DAMPING = 1e4;
/* m/s. Into a cusp it is followed this far, below which the steps would underflow. */
static const double FAINTEST_SPEED = 1e-200;
/* w has changed sign only if it passes 0 by this many times its error. */
static const double SLACK = 100.0;
/* Of the briefest time scale. */
static const double FIRST_STEP = 0.02;
/* In seconds. Under constant forces there is no time scale, and any step is exact. */
static const double LONGEST_FIRST_STEP = 1.0;

/* rad. A longer step could leap over a whole swing of the drive. */
static const double LONGEST_TURN = 1.0;

/* The equations for one sign of w. They go on smoothly past w = 0, so that no step holds a jump or a kink. */
typedef struct {
    const StnSlipSystem *system;
    double direction;
    double first_angle; /* of the drive */
    double per_mass;
} Branch;

typedef struct {
    double force, speed, deflection; /* N, without the damping; m/s; m */
} Peaks;

static bool is_driven(const StnSlipSystem *system) {
    return system->drive != 0.0;
}

/* Among the integrator's states. */
static int first_integral(const StnSlipSystem *system) {
    return is_driven(system) ? CLOCK + 1 : KEPT_INTEGRALS;
}

/* The drive, N, and its rate. */
typedef struct {
    double force, rate;
} Drive;

static Drive drive_at(const Branch *branch, const double *y) {
    const StnSlipSystem *system = branch->system;
    if (!is_driven(system))
        return (Drive){0};
    const double angle = branch->first_angle + system->drive_frequency * y[CLOCK];
    return (Drive){system->drive * sin(angle), system->drive * system->drive_frequency * cos(angle)};
}

static bool is_smoothed(const StnSlipSystem *system) {
    return system->method == STN_METHOD_SMOOTH && system->friction.law->sticks;
}

static inline double sliding_friction(const StnSlipSystem *system, double direction, double w) {
    if (is_smoothed(system))
        return stn_friction_smoothed_curve(&system->friction, w, system->smoothing);
    return stn_friction_of_sliding(&system->friction, w, direction * w, direction);
}

/* Solves spend most of their time here, so each kind of system gets code of its own. */
static inline __attribute__((always_inline)) void write_rate_of_kind(const Branch *branch, bool bristles, bool driven,
                                                                     const double *y, double *rate) {
    const StnSlipSystem *system = branch->system;
    const double applied = y[APPLIED], w = y[W];
    double friction, z_rate = 0.0;
    if (bristles) {
        z_rate = system->friction.law->bristle_rate(&system->friction, w, branch->direction * w, y[Z]);
        friction = stn_friction_of_bristles(&system->friction, w, y[Z], z_rate);
    } else {
        friction = sliding_friction(system, branch->direction, w);
    }
    const Drive drive = driven ? drive_at(branch, y) : (Drive){0};
    rate[APPLIED] = system->total_stiffness * (system->steady_speed - w) + drive.rate;
    rate[W] = (applied - friction) * branch->per_mass;
    rate[Z] = z_rate;
    if (driven)
        rate[CLOCK] = 1.0;
    double *integrands = rate + (driven ? CLOCK + 1 : KEPT_INTEGRALS);
    integrands[TRAVEL] = w + system->belt_speed;
    integrands[FRICTION_WORK] = friction * w;
    integrands[SQUARE_SPEED] = w * w;
    integrands[INPUT_WORK] = stn_slip_input_power(system, applied, friction, drive.force, w);
}

static void write_driven_rate(const void *data, const double *y, double *rate) {
    const Branch *branch = data;
    write_rate_of_kind(branch, stn_law_has_bristles(branch->system->friction.law), true, y, rate);
}

static void write_bristle_rate(const void *data, const double *y, double *rate) {
    write_rate_of_kind(data, true, false, y, rate);
}

static void write_sliding_rate(const void *data, const double *y, double *rate) {
    write_rate_of_kind(data, false, false, y, rate);
}

/* F and z', differentiated. */
typedef struct {
    double friction, friction_by_w, friction_by_z;
    double z_rate_by_w, z_rate_by_z;
} Slopes;

static Slopes bristle_slopes(const Branch *branch, double w, double z) {
    const StnFriction *friction = &branch->system->friction;
    const StnBristleSlopes bristles = friction->law->bristle_slopes(friction, branch->direction, w, z);
    return (Slopes){
        .friction = stn_friction_of_bristles(friction, w, z, bristles.rate),
        .friction_by_w = friction->bristle_damping * bristles.by_w + friction->viscous,
        .friction_by_z = friction->bristle_stiffness + friction->bristle_damping * bristles.by_z,
        .z_rate_by_w = bristles.by_w,
        .z_rate_by_z = bristles.by_z,
    };
}

static Slopes sliding_slopes(const Branch *branch, double w) {
    const StnSlipSystem *system = branch->system;
    const StnFriction *friction = &system->friction;
    double slope;
    if (is_smoothed(system)) {
        const double sign = tanh(fabs(w) / system->smoothing);
        slope = friction->law->level_slope(friction, fabs(w)) * sign +
                friction->law->level(friction, fabs(w)) * (1.0 - sign * sign) / system->smoothing;
    } else {
        slope = friction->law->level_slope(friction, branch->direction * w);
    }
    return (Slopes){.friction = sliding_friction(system, branch->direction, w),
                    .friction_by_w = slope + friction->viscous};
}

static void write_jacobian(const void *data, const double *y, StnOdeMatrix jacobian) {
    const Branch *branch = data;
    const StnSlipSystem *system = branch->system;
    const double w = y[W];
    const Slopes slopes =
        stn_law_has_bristles(system->friction.law) ? bristle_slopes(branch, w, y[Z]) : sliding_slopes(branch, w);
    jacobian[APPLIED][W] = -system->total_stiffness;
    jacobian[W][APPLIED] = 1.0 / system->mass;
    jacobian[W][W] = -slopes.friction_by_w / system->mass;
    jacobian[W][Z] = -slopes.friction_by_z / system->mass;
    jacobian[Z][W] = slopes.z_rate_by_w;
    jacobian[Z][Z] = slopes.z_rate_by_z;
    const Drive drive = drive_at(branch, y);
    const int integrals = first_integral(system);
    double *friction_work = jacobian[integrals + FRICTION_WORK], *input_work = jacobian[integrals + INPUT_WORK];
    jacobian[integrals + TRAVEL][W] = 1.0;
    friction_work[W] = slopes.friction + slopes.friction_by_w * w;
    friction_work[Z] = slopes.friction_by_z * w;
    jacobian[integrals + SQUARE_SPEED][W] = 2.0 * w;
    input_work[APPLIED] = system->steady_velocity;
    input_work[W] = drive.force - system->belt_speed * slopes.friction_by_w;
    input_work[Z] = -system->belt_speed * slopes.friction_by_z;
    if (is_driven(system)) {
        jacobian[APPLIED][CLOCK] = -system->drive_frequency * system->drive_frequency * drive.force;
        input_work[CLOCK] = drive.rate * (w + system->belt_speed - system->steady_velocity);
    }
}

static void write_speed(const void *data, const double *y, double *values) {
    const Branch *branch = data;
    values[0] = branch->direction * y[W];
}

/* The least change of w over which the friction curve bends, m/s. */
static double finest_speed(const StnSlipSystem *system) {
    const double hump = system->friction.hump > 0.0 ? system->friction.stribeck_velocity : (double)INFINITY;
    return is_smoothed(system) ? fmin(hump, system->smoothing) : hump;
}

/* It must not leap over a transient or a bend of the curve, nor dwarf the slide, whose digits it would lose. */
static double first_step(const StnSlipSystem *system, StnOde *ode) {
    const double rate = fmax(stn_ode_fastest_rate(ode), fabs(ode->rate[W]) / finest_speed(system));
    const double time_to_rest = -ode->y[W] / ode->rate[W];
    const double h =
        fmin(FIRST_STEP / (is_driven(system) ? fmax(rate, system->drive_frequency) : rate), LONGEST_FIRST_STEP);
    return time_to_rest >= DBL_MIN ? fmin(h, 2.0 * time_to_rest) : h;
}

static double cusp_floor(const StnSlipSystem *system, const StnOde *ode) {
    const StnFriction *friction = &system->friction;
    const bool leaves = ((const Branch *)ode->system.data)->direction * ode->rate[W] >= 0.0;
    const double tip = CUSP_FLOOR * friction->stribeck_velocity;
    const bool fractional = friction->hump > 0.0 && friction->stribeck_exponent != floor(friction->stribeck_exponent);
    return system->sticks && fractional && fabs(ode->y[W]) < tip ? (leaves ? tip : FAINTEST_SPEED) : 0.0;
}

/* Over a step, an integral may gather the error that its integrand is allowed. Dormand–Prince needs no such check, as
 * its steps are short against every time scale of the integrands. */
static void set_integral_floors(const StnSlipSystem *system, double force, StnOde *ode) {
    double *floors = ode->floor + first_integral(system);
    if (ode->method == &stn_dormand_prince) {
        for (int i = 0; i < INTEGRAL_COUNT; i++)
            floors[i] = INFINITY;
        return;
    }
    const double speed = fabs(ode->y[W]), speed_error = ode->tolerance * speed + ode->floor[W];
    const double force_error = ode->tolerance * force + ode->floor[APPLIED];
    floors[TRAVEL] = ode->h * speed_error;
    floors[FRICTION_WORK] = ode->h * (force * speed_error + speed * force_error);
    floors[SQUARE_SPEED] = ode->h * (2.0 * speed + speed_error) * speed_error;
    floors[INPUT_WORK] =
        ode->h * (fabs(system->steady_velocity) + fabs(system->belt_speed)) * force_error +
        ode->h * fabs(system->drive) *
            (speed_error + ode->tolerance * (fabs(system->steady_velocity) + fabs(system->belt_speed)));
}

/* Bristles are stiff for long smooth stretches, which suits Radau. But if σ1 w dwarfs the friction, F is the small
 * difference of large terms, and only Rosenbrock's exact Jacobian keeps their error out of the heat. Radau also has no
 * room for the clock of a drive. */
static const StnOdeMethod *stiff_method(const StnSlipSystem *system, double speed) {
    const StnFriction *friction = &system->friction;
    const bool smooth =
        stn_law_has_bristles(friction->law) && friction->bristle_damping * speed < MOST_DAMPING * friction->kinetic;
    return smooth && !is_driven(system) ? &stn_radau : &stn_rosenbrock;
}

static double tolerance_of(const StnOdeMethod *method) {
    if (method == &stn_dormand_prince)
        return EXPLICIT_TOLERANCE;
    return method == &stn_radau ? RADAU_TOLERANCE : ROSENBROCK_TOLERANCE;
}

/* Every scale is taken from the motion so far, so that neither the units nor the duration shape the steps. */
static void set_tolerances(const StnSlipSystem *system, Peaks *peaks, StnOde *ode) {
    const double *y = ode->y;
    const double friction = y[APPLIED] - system->mass * ode->rate[W], viscous = system->friction.viscous;
    const double force = fmax(fabs(y[APPLIED]), fabs(friction));
    const double dry = stn_law_has_bristles(system->friction.law) ? system->friction.bristle_stiffness * y[Z]
                                                                  : friction - viscous * y[W];
    peaks->force = fmax(peaks->force, fmax(fabs(y[APPLIED]), fabs(dry)));
    peaks->speed = fmax(peaks->speed, fabs(y[W]));
    peaks->deflection = fmax(peaks->deflection, fabs(y[Z]));

    const double tolerance = tolerance_of(ode->method) * (system->grip.damping > 0.0 ? HELD_SHARE : 1.0);
    /* The time for which rounding adds up, s. */
    const double memory = fmin(ode->h / (1.0 + ode->h * stn_ode_fastest_rate(ode)), ode->t);
    /* Under heavy damping, what follows a fast start is a creep far below it. */
    const double speed = viscous * peaks->speed > peaks->force ? peaks->force / viscous : peaks->speed;
    ode->tolerance = tolerance;
    ode->floor[APPLIED] =
        tolerance * SMALL_PART * peaks->force + ROUNDING * system->total_stiffness * fabs(y[W]) * memory;
    ode->floor[W] = tolerance * fmin(SMALL_PART * speed, finest_speed(system)) +
                    ROUNDING * force / system->mass * memory + cusp_floor(system, ode);
    ode->floor[Z] = tolerance * SMALL_PART * peaks->deflection;
    if (is_driven(system)) {
        ode->floor[APPLIED] += ROUNDING * fabs(system->drive) * (1.0 + system->drive_frequency * ode->t) *
                               system->drive_frequency * ode->h;
        ode->floor[CLOCK] = INFINITY;
    }
    ode->slack[0] = SLACK * ode->floor[W];
    set_integral_floors(system, force, ode);
}

/* A strong drive can carry a step far past w = 0 while all its stages stay short of it. The error estimate has then
 * not seen the hump, which spoils the dense output. */
static bool has_leapt_hump(const StnSlipSystem *system, const StnOde *ode) {
    if (!is_driven(system) || system->friction.hump == 0.0 || is_smoothed(system))
        return false;
    const double direction = ((const Branch *)ode->system.data)->direction;
    const double beyond =
        ode->event == STN_ODE_NO_EVENT ? -direction * ode->y[W] : fabs(stn_ode_polynomial(ode->step.terms[W], 1.0));
    return beyond > system->friction.stribeck_velocity + ode->slack[0];
}

/* No motion bends the bristles past F_s. But a slow load can, in the equations, with w just past 0, and a long stiff
 * step may land there instead of breaking away. Such a step is taken again, shorter, and so is one that has leapt the
 * hump. */
static StnStatus advance(const StnSlipSystem *system, StnOde *ode, StnWork *work) {
    const double limit = fmax(system->friction.limit, system->friction.bristle_stiffness * fabs(ode->y[Z]));
    for (;;) {
        const StnStatus status = stn_ode_advance(ode, work);
        const bool overbent = system->friction.bristle_stiffness * fabs(ode->y[Z]) > limit * (1.0 + ode->tolerance);
        if (status != STN_OK || !(overbent || has_leapt_hump(system, ode)))
            return status;
        ode->t = ode->step.start;
        ode->h = 0.5 * ode->step.h;
        stn_ode_step_state(&ode->step, ode->system.size, ode->t, ode->y);
        stn_ode_restart(ode);
    }
}

static StnStatus keep_step(const StnOdeStep *step, const Branch *branch, StnSlideSteps *steps, StnWork *work) {
    const StnStatus status = stn_slip_spend_bytes(work, sizeof *steps->rows);
    if (status != STN_OK)
        return status;
    StnSlideStep *rows = stn_rows_make_room(steps->rows, steps->count, &steps->capacity, sizeof *rows);
    if (!rows)
        return STN_OUT_OF_MEMORY;
    steps->rows = rows;
    StnSlideStep *row = &steps->rows[steps->count++];
    row->start = step->start;
    row->h = step->h;
    row->direction = (signed char)branch->direction;
    memcpy(row->terms, step->terms, KEPT_INTEGRALS * sizeof *row->terms);
    memcpy(row->terms + KEPT_INTEGRALS, step->terms + first_integral(branch->system),
           INTEGRAL_COUNT * sizeof *row->terms);
    return STN_OK;
}

/* All but F, from states whose integrals begin at `first`. */
static StnSlipState read_state(const StnSlipSystem *system, const double *y, int first) {
    const double *integrals = y + first;
    return (StnSlipState){
        .x = integrals[TRAVEL],
        .v = y[W] + system->belt_speed,
        .w = y[W],
        .z = y[Z],
        .applied = y[APPLIED],
        .totals = {integrals[FRICTION_WORK], integrals[SQUARE_SPEED], integrals[INPUT_WORK]},
    };
}

/* By w, or else by the net force, or else by its rate. */
static double first_direction(const StnSlipSystem *system, double angle, double net_force, double w) {
    const double force_rate = is_driven(system) ? system->total_stiffness * system->steady_speed +
                                                      system->drive * system->drive_frequency * cos(angle)
                                                : system->steady_speed;
    if (w != 0.0)
        return copysign(1.0, w);
    return copysign(1.0, net_force != 0.0 ? net_force : force_rate);
}

static int coupled_states(const StnSlipSystem *system) {
    if (is_driven(system))
        return CLOCK + 1;
    return stn_law_has_bristles(system->friction.law) ? Z + 1 : W + 1;
}

/* True if the slide has come back to an earlier reversal, and so ends here. */
static bool close_cycle(const StnSlipSystem *system, const StnOde *ode, const StnSlideSteps *steps,
                        StnReversals *reversals, StnSliding *slide) {
    const StnReversal now = {steps->count, read_state(system, ode->y, first_integral(system))};
    const StnReversal *earlier = stn_reversals_recall(reversals, &now);
    if (!earlier)
        return false;
    slide->repeats = true;
    slide->cycle = *earlier;
    slide->length = ode->t;
    slide->end = now.state;
    /* As P is the same again, x has moved on with the springs' far ends. */
    slide->end.x = earlier->state.x + system->steady_velocity * (ode->t - steps->rows[earlier->step].start);
    return true;
}

StnStatus stn_slide_integrate(const StnSlipSystem *system, double t, double applied, double w, StnSlideSteps *steps,
                              StnWork *work, StnSliding *slide) {
    const double angle = stn_slip_drive_angle(system, t);
    Branch branch = {system,
                     first_direction(system, angle, applied - system->friction.bristle_stiffness * system->z0, w),
                     angle, 1.0 / system->mass};
    StnOde ode = {
        .system = {.size = first_integral(system) + INTEGRAL_COUNT,
                   .coupled = coupled_states(system),
                   .rate = is_driven(system)                            ? write_driven_rate
                           : stn_law_has_bristles(system->friction.law) ? write_bristle_rate
                                                                        : write_sliding_rate,
                   .jacobian = write_jacobian,
                   .event_count = 1,
                   .events = write_speed,
                   .data = &branch},
        .method = &stn_dormand_prince,
        .y = {[APPLIED] = applied, [W] = w, [Z] = system->z0},
    };
    stn_ode_restart(&ode);
    ode.h = first_step(system, &ode);
    Peaks peaks = {0};
    StnReversals reversals;
    reversals.count = 0;
    *slide = (StnSliding){.first_step = steps->count, .length = INFINITY};

    while (t + ode.t <= system->duration) {
        if (is_driven(system))
            ode.h = fmin(ode.h, LONGEST_TURN / system->drive_frequency);
        ode.stiff_method = stiff_method(system, fmax(peaks.speed, fabs(ode.y[W])));
        stn_ode_choose_method(&ode);
        set_tolerances(system, &peaks, &ode);
        StnStatus status = advance(system, &ode, work);
        if (status == STN_OK)
            status = keep_step(&ode.step, &branch, steps, work);
        if (status != STN_OK)
            return status;
        slide->step_count++;
        if (ode.event == STN_ODE_NO_EVENT)
            continue;

        ode.y[W] = 0.0;
        /* While more than F_s pushes it on, a block cannot stop: the step was too long to tell, and it slides on. */
        if (system->sticks && branch.direction * ode.y[APPLIED] <= system->friction.limit) {
            slide->length = ode.t;
            slide->end = read_state(system, ode.y, first_integral(system));
            break;
        }
        if (stn_law_has_bristles(system->friction.law) && !is_driven(system) &&
            close_cycle(system, &ode, steps, &reversals, slide))
            break;
        if (!system->sticks)
            branch.direction = -branch.direction;
        stn_ode_restart(&ode);
        ode.h = fmin(system->sticks ? FIRST_STEP * ode.step.h : ode.h, finest_speed(system) / fabs(ode.rate[W]));
    }
    return STN_OK;
}

static double theta_at(const StnSlideStep *step, double time) {
    const double theta = (time - step->start) / step->h;
    return theta < 0.0 ? 0.0 : theta > 1.0 ? 1.0 : theta;
}

static double speed_at(const StnSlipSystem *system, const StnSlideStep *step, double theta) {
    const double w = stn_ode_polynomial(step->terms[W], theta);
    return system->sticks && step->direction * w < 0.0 ? 0.0 : w; /* by rounding, at either end */
}

StnSlipPath stn_slide_path(const StnSlipSystem *system, const StnSlideStep *step, double time) {
    const double theta = theta_at(step, time);
    return (StnSlipPath){stn_ode_polynomial(step->terms[KEPT_INTEGRALS + TRAVEL], theta),
                         speed_at(system, step, theta)};
}

void stn_slide_paths(const StnSlipSystem *system, const StnSlideStep *step, double origin, const double *times,
                     size_t count, double *restrict x, double *restrict w) {
    for (size_t i = 0; i < count; i++)
        x[i] = stn_ode_polynomial(step->terms[KEPT_INTEGRALS + TRAVEL], theta_at(step, times[i] - origin));
    for (size_t i = 0; w && i < count; i++)
        w[i] = speed_at(system, step, theta_at(step, times[i] - origin));
}

StnSlipState stn_slide_state(const StnSlipSystem *system, const StnSlideStep *step, double time) {
    const double theta = theta_at(step, time);
    double y[STN_SLIDE_SIZE];
    for (int i = 0; i < STN_SLIDE_SIZE; i++)
        y[i] = i == W ? speed_at(system, step, theta) : stn_ode_polynomial(step->terms[i], theta);

    StnSlipState state = read_state(system, y, KEPT_INTEGRALS);
    if (stn_law_has_bristles(system->friction.law)) {
        /* The stiff equation for z' would magnify the error of z; its polynomial does not. */
        const double z_rate = stn_ode_polynomial_slope(step->terms[Z], theta) / step->h;
        state.friction = stn_friction_of_bristles(&system->friction, state.w, state.z, z_rate);
    } else {
        state.friction = sliding_friction(system, step->direction, state.w);
    }
    return state;
}
