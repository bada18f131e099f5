#include "core/labs/stickslip/slide.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "core/rows.h"

enum { APPLIED, W, Z, TRAVEL, FRICTION_WORK, SQUARE_SPEED, DRIVE_WORK };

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

/* The equations for one sign of w. They go on smoothly past w = 0, so that no step holds a jump or a kink. */
typedef struct {
    const StnSlipRig *rig;
    double direction;
} Branch;

typedef struct {
    double force, speed, deflection; /* N, without the damping; m/s; m */
} Peaks;

static bool is_smoothed(const StnSlipRig *rig) {
    return rig->method == STN_METHOD_SMOOTH && stn_law_sticks(rig->friction.law);
}

static double sliding_friction(const StnSlipRig *rig, double direction, double w) {
    if (is_smoothed(rig))
        return stn_friction_smoothed_curve(&rig->friction, w, rig->smoothing);
    return stn_friction_of_sliding(&rig->friction, w, direction * w, direction);
}

static void write_rate(const void *data, const double *y, double *rate) {
    const Branch *branch = data;
    const StnSlipRig *rig = branch->rig;
    const double applied = y[APPLIED], w = y[W];
    double friction, z_rate = 0.0;
    if (stn_law_has_bristles(rig->friction.law)) {
        z_rate = stn_friction_bristle_rate(&rig->friction, w, branch->direction * w, y[Z]);
        friction = stn_friction_of_bristles(&rig->friction, w, y[Z], z_rate);
    } else {
        friction = sliding_friction(rig, branch->direction, w);
    }
    rate[APPLIED] = rig->total_stiffness * (rig->steady_speed - w);
    rate[W] = (applied - friction) / rig->mass;
    rate[Z] = z_rate;
    rate[TRAVEL] = w + rig->belt_speed;
    rate[FRICTION_WORK] = friction * w;
    rate[SQUARE_SPEED] = w * w;
    rate[DRIVE_WORK] = stn_slip_drive_power(rig, applied, friction);
}

/* F and z', differentiated. */
typedef struct {
    double friction, friction_by_w, friction_by_z;
    double z_rate_by_w, z_rate_by_z;
} Slopes;

static Slopes bristle_slopes(const Branch *branch, double w, double z) {
    const StnFriction *law = &branch->rig->friction;
    const double speed = branch->direction * w, level = stn_friction_level(law, speed);
    const double per_length = law->bristle_stiffness / level;
    const double by_w = 1.0 - per_length * z * (branch->direction - w * stn_friction_level_slope(law, speed) / level);
    const double by_z = -per_length * speed;
    return (Slopes){
        .friction = stn_friction_of_bristles(law, w, z, w + by_z * z),
        .friction_by_w = law->bristle_damping * by_w + law->viscous,
        .friction_by_z = law->bristle_stiffness + law->bristle_damping * by_z,
        .z_rate_by_w = by_w,
        .z_rate_by_z = by_z,
    };
}

static Slopes sliding_slopes(const Branch *branch, double w) {
    const StnSlipRig *rig = branch->rig;
    const StnFriction *law = &rig->friction;
    double slope;
    if (is_smoothed(rig)) {
        const double sign = tanh(fabs(w) / rig->smoothing);
        slope = stn_friction_level_slope(law, fabs(w)) * sign +
                stn_friction_level(law, fabs(w)) * (1.0 - sign * sign) / rig->smoothing;
    } else {
        slope = stn_friction_level_slope(law, branch->direction * w);
    }
    return (Slopes){.friction = sliding_friction(rig, branch->direction, w), .friction_by_w = slope + law->viscous};
}

static void write_jacobian(const void *data, const double *y, StnOdeMatrix jacobian) {
    const Branch *branch = data;
    const StnSlipRig *rig = branch->rig;
    const double w = y[W];
    const Slopes slopes =
        stn_law_has_bristles(rig->friction.law) ? bristle_slopes(branch, w, y[Z]) : sliding_slopes(branch, w);
    jacobian[APPLIED][W] = -rig->total_stiffness;
    jacobian[W][APPLIED] = 1.0 / rig->mass;
    jacobian[W][W] = -slopes.friction_by_w / rig->mass;
    jacobian[W][Z] = -slopes.friction_by_z / rig->mass;
    jacobian[Z][W] = slopes.z_rate_by_w;
    jacobian[Z][Z] = slopes.z_rate_by_z;
    jacobian[TRAVEL][W] = 1.0;
    jacobian[FRICTION_WORK][W] = slopes.friction + slopes.friction_by_w * w;
    jacobian[FRICTION_WORK][Z] = slopes.friction_by_z * w;
    jacobian[SQUARE_SPEED][W] = 2.0 * w;
    jacobian[DRIVE_WORK][APPLIED] = rig->steady_velocity;
    jacobian[DRIVE_WORK][W] = -rig->belt_speed * slopes.friction_by_w;
    jacobian[DRIVE_WORK][Z] = -rig->belt_speed * slopes.friction_by_z;
}

static void write_speed(const void *data, const double *y, double *values) {
    const Branch *branch = data;
    values[0] = branch->direction * y[W];
}

/* The least change of w over which the friction curve bends, m/s. */
static double finest_speed(const StnSlipRig *rig) {
    const double hump = rig->friction.hump > 0.0 ? rig->friction.stribeck_velocity : (double)INFINITY;
    return is_smoothed(rig) ? fmin(hump, rig->smoothing) : hump;
}

/* It must not leap over a transient or a bend of the curve, nor dwarf the slide, whose digits it would lose. */
static double first_step(const StnSlipRig *rig, StnOde *ode) {
    const double rate = fmax(stn_ode_fastest_rate(ode), fabs(ode->rate[W]) / finest_speed(rig));
    const double time_to_rest = -ode->y[W] / ode->rate[W];
    const double h = fmin(FIRST_STEP / rate, LONGEST_FIRST_STEP);
    return time_to_rest >= DBL_MIN ? fmin(h, 2.0 * time_to_rest) : h;
}

static double cusp_floor(const StnSlipRig *rig, const StnOde *ode) {
    const StnFriction *law = &rig->friction;
    const bool leaves = ((const Branch *)ode->system.data)->direction * ode->rate[W] >= 0.0;
    const double tip = CUSP_FLOOR * law->stribeck_velocity;
    const bool fractional = law->hump > 0.0 && law->stribeck_exponent != floor(law->stribeck_exponent);
    return rig->sticks && fractional && fabs(ode->y[W]) < tip ? (leaves ? tip : FAINTEST_SPEED) : 0.0;
}

/* Over a step, an integral may gather the error that its integrand is allowed. Dormand–Prince needs no such check, as
 * its steps are short against every time scale of the integrands. */
static void set_integral_floors(const StnSlipRig *rig, double force, StnOde *ode) {
    if (ode->method == &stn_dormand_prince) {
        for (int i = TRAVEL; i < STN_SLIDE_SIZE; i++)
            ode->floor[i] = INFINITY;
        return;
    }
    const double speed = fabs(ode->y[W]), speed_error = ode->tolerance * speed + ode->floor[W];
    const double force_error = ode->tolerance * force + ode->floor[APPLIED];
    ode->floor[TRAVEL] = ode->h * speed_error;
    ode->floor[FRICTION_WORK] = ode->h * (force * speed_error + speed * force_error);
    ode->floor[SQUARE_SPEED] = ode->h * (2.0 * speed + speed_error) * speed_error;
    ode->floor[DRIVE_WORK] = ode->h * (fabs(rig->steady_velocity) + fabs(rig->belt_speed)) * force_error;
}

/* Bristles are stiff for long smooth stretches, which suits Radau. But if σ1 w dwarfs the friction, F is the small
 * difference of large terms, and only Rosenbrock's exact Jacobian keeps their error out of the heat. */
static const StnOdeMethod *stiff_method(const StnFriction *law, double speed) {
    const bool smooth = stn_law_has_bristles(law->law) && law->bristle_damping * speed < MOST_DAMPING * law->kinetic;
    return smooth ? &stn_radau : &stn_rosenbrock;
}

static double tolerance_of(const StnOdeMethod *method) {
    if (method == &stn_dormand_prince)
        return EXPLICIT_TOLERANCE;
    return method == &stn_radau ? RADAU_TOLERANCE : ROSENBROCK_TOLERANCE;
}

/* Every scale is taken from the motion so far, so that neither the units nor the duration shape the steps. */
static void set_tolerances(const StnSlipRig *rig, Peaks *peaks, StnOde *ode) {
    const double *y = ode->y;
    const double friction = y[APPLIED] - rig->mass * ode->rate[W], viscous = rig->friction.viscous;
    const double force = fmax(fabs(y[APPLIED]), fabs(friction));
    const double dry =
        stn_law_has_bristles(rig->friction.law) ? rig->friction.bristle_stiffness * y[Z] : friction - viscous * y[W];
    peaks->force = fmax(peaks->force, fmax(fabs(y[APPLIED]), fabs(dry)));
    peaks->speed = fmax(peaks->speed, fabs(y[W]));
    peaks->deflection = fmax(peaks->deflection, fabs(y[Z]));

    const double tolerance = tolerance_of(ode->method) * (rig->grip.damping > 0.0 ? HELD_SHARE : 1.0);
    /* The time for which rounding adds up, s. */
    const double memory = fmin(ode->h / (1.0 + ode->h * stn_ode_fastest_rate(ode)), ode->t);
    /* Under heavy damping, what follows a fast start is a creep far below it. */
    const double speed = viscous * peaks->speed > peaks->force ? peaks->force / viscous : peaks->speed;
    ode->tolerance = tolerance;
    ode->floor[APPLIED] = tolerance * SMALL_PART * peaks->force + ROUNDING * rig->total_stiffness * fabs(y[W]) * memory;
    ode->floor[W] = tolerance * fmin(SMALL_PART * speed, finest_speed(rig)) + ROUNDING * force / rig->mass * memory +
                    cusp_floor(rig, ode);
    ode->floor[Z] = tolerance * SMALL_PART * peaks->deflection;
    ode->slack[0] = SLACK * ode->floor[W];
    set_integral_floors(rig, force, ode);
}

/* No motion bends the bristles past F_s. But a slow load can, in the equations, with w just past 0, and a long stiff
 * step may land there instead of breaking away. It is taken again, shorter. */
static StnStatus advance(const StnSlipRig *rig, StnOde *ode, StnWork *work) {
    const double limit = fmax(rig->friction.limit, rig->friction.bristle_stiffness * fabs(ode->y[Z]));
    for (;;) {
        const StnStatus status = stn_ode_advance(ode, work);
        if (status != STN_OK || rig->friction.bristle_stiffness * fabs(ode->y[Z]) <= limit * (1.0 + ode->tolerance))
            return status;
        ode->t = ode->step.start;
        ode->h = 0.5 * ode->step.h;
        stn_ode_step_state(&ode->step, STN_SLIDE_SIZE, ode->t, ode->y);
        stn_ode_restart(ode);
    }
}

static StnStatus keep_step(const StnOdeStep *step, double direction, StnSlideSteps *steps, StnWork *work) {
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
    row->direction = (signed char)direction;
    memcpy(row->terms, step->terms, sizeof row->terms);
    return STN_OK;
}

/* All but F. */
static StnSlipState read_state(const StnSlipRig *rig, const double *y) {
    return (StnSlipState){
        .x = y[TRAVEL],
        .v = y[W] + rig->belt_speed,
        .w = y[W],
        .z = y[Z],
        .applied = y[APPLIED],
        .totals = {y[FRICTION_WORK], y[SQUARE_SPEED], y[DRIVE_WORK]},
    };
}

static double first_direction(const StnSlipRig *rig, double applied, double w) {
    if (w != 0.0)
        return copysign(1.0, w);
    return copysign(1.0, applied != 0.0 ? applied : rig->steady_speed);
}

/* True if the slide has come back to an earlier reversal, and so ends here. */
static bool close_cycle(const StnSlipRig *rig, const StnOde *ode, const StnSlideSteps *steps, StnReversals *reversals,
                        StnSlide *slide) {
    const StnReversal now = {steps->count, read_state(rig, ode->y)};
    const StnReversal *earlier = stn_reversals_recall(reversals, &now);
    if (!earlier)
        return false;
    slide->repeats = true;
    slide->cycle = *earlier;
    slide->length = ode->t;
    slide->end = now.state;
    /* As P is the same again, x has moved on with the springs' far ends. */
    slide->end.x = earlier->state.x + rig->steady_velocity * (ode->t - steps->rows[earlier->step].start);
    return true;
}

StnStatus stn_slide_integrate(const StnSlipRig *rig, double t, double applied, double w, StnSlideSteps *steps,
                              StnWork *work, StnSlide *slide) {
    Branch branch = {rig, first_direction(rig, applied - rig->friction.bristle_stiffness * rig->z0, w)};
    StnOde ode = {
        .system = {.size = STN_SLIDE_SIZE,
                   .coupled = stn_law_has_bristles(rig->friction.law) ? Z + 1 : W + 1,
                   .rate = write_rate,
                   .jacobian = write_jacobian,
                   .event_count = 1,
                   .events = write_speed,
                   .data = &branch},
        .method = &stn_dormand_prince,
        .y = {[APPLIED] = applied, [W] = w, [Z] = rig->z0},
    };
    stn_ode_restart(&ode);
    ode.h = first_step(rig, &ode);
    Peaks peaks = {0};
    StnReversals reversals;
    reversals.count = 0;
    *slide = (StnSlide){.first_step = steps->count, .length = INFINITY};

    while (t + ode.t <= rig->duration) {
        ode.stiff_method = stiff_method(&rig->friction, fmax(peaks.speed, fabs(ode.y[W])));
        stn_ode_choose_method(&ode);
        set_tolerances(rig, &peaks, &ode);
        StnStatus status = advance(rig, &ode, work);
        if (status == STN_OK)
            status = keep_step(&ode.step, branch.direction, steps, work);
        if (status != STN_OK)
            return status;
        slide->step_count++;
        if (ode.event == STN_ODE_NO_EVENT)
            continue;

        ode.y[W] = 0.0;
        /* While more than F_s pushes it on, a block cannot stop: the step was too long to tell, and it slides on. */
        if (rig->sticks && branch.direction * ode.y[APPLIED] <= rig->friction.limit) {
            slide->length = ode.t;
            slide->end = read_state(rig, ode.y);
            break;
        }
        if (stn_law_has_bristles(rig->friction.law) && close_cycle(rig, &ode, steps, &reversals, slide))
            break;
        if (!rig->sticks)
            branch.direction = -branch.direction;
        stn_ode_restart(&ode);
        ode.h = fmin(rig->sticks ? FIRST_STEP * ode.step.h : ode.h, finest_speed(rig) / fabs(ode.rate[W]));
    }
    return STN_OK;
}

static double theta_at(const StnSlideStep *step, double time) {
    const double theta = (time - step->start) / step->h;
    return theta < 0.0 ? 0.0 : theta > 1.0 ? 1.0 : theta;
}

static double speed_at(const StnSlipRig *rig, const StnSlideStep *step, double theta) {
    const double w = stn_ode_polynomial(step->terms[W], theta);
    return rig->sticks && step->direction * w < 0.0 ? 0.0 : w; /* by rounding, at either end */
}

StnSlipPath stn_slide_path(const StnSlipRig *rig, const StnSlideStep *step, double time) {
    const double theta = theta_at(step, time);
    return (StnSlipPath){stn_ode_polynomial(step->terms[TRAVEL], theta), speed_at(rig, step, theta)};
}

StnSlipState stn_slide_state(const StnSlipRig *rig, const StnSlideStep *step, double time) {
    const double theta = theta_at(step, time);
    double y[STN_SLIDE_SIZE];
    for (int i = 0; i < STN_SLIDE_SIZE; i++)
        y[i] = i == W ? speed_at(rig, step, theta) : stn_ode_polynomial(step->terms[i], theta);

    StnSlipState state = read_state(rig, y);
    if (stn_law_has_bristles(rig->friction.law)) {
        /* The stiff equation for z' would magnify the error of z; its polynomial does not. */
        const double z_rate = stn_ode_polynomial_slope(step->terms[Z], theta) / step->h;
        state.friction = stn_friction_of_bristles(&rig->friction, state.w, state.z, z_rate);
    } else {
        state.friction = sliding_friction(rig, step->direction, state.w);
    }
    return state;
}
