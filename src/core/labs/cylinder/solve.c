#include "core/labs/cylinder/cylinder.h"

#include <stdlib.h>

#include "core/labs/rigid/swing.h"

enum { ROLLED, RATE, TURN, STATE_COUNT }; /* θ − θ0, θ', ψ */

/* Inertias and forces are for a unit of mass. */
typedef struct {
    double a, b, offset, length, gravity;
    double flattening;    /* a² − b², which is 4 (I3 − I2) */
    double i1, i2, i3;    /* m² */
    double momentum;      /* A ψ', m²/s */
    double start_degrees; /* θ0 */
    StnAngle start;
    StnSwing swing;
} Cylinder;

/* What depends on θ alone. */
typedef struct {
    StnAngle roll;
    double height, slope, bend; /* f, f', f'', m */
    double upright_inertia;     /* A */
    double turn_rate;           /* ψ' */
    double whirl;               /* (I2 − I3) sin θ cos θ ψ'² */
} Pose;

static Pose pose_at(const Cylinder *self, StnAngle roll) {
    const double s = roll.sine, c = roll.cosine, as = self->a * s, bc = self->b * c;
    const double axis = sqrt(as * as + bc * bc), inertia = self->i2 * s * s + self->i3 * c * c;
    const double turn_rate = self->momentum / inertia;
    return (Pose){
        .roll = roll,
        .height = axis - self->offset * c,
        .slope = s * (self->flattening * c / axis + self->offset),
        .bend = self->flattening * (bc * c - as * s) * (bc * c + as * s) / (axis * axis * axis) + self->offset * c,
        .upright_inertia = inertia,
        .turn_rate = turn_rate,
        .whirl = -0.25 * self->flattening * s * c * turn_rate * turn_rate,
    };
}

static Pose pose_of(const Cylinder *self, const double *y) {
    const double s = sin(y[ROLLED]), c = cos(y[ROLLED]);
    const StnAngle from = self->start;
    return pose_at(self, (StnAngle){from.sine * c + from.cosine * s, from.cosine * c - from.sine * s});
}

static double rocking_inertia(const Cylinder *self, const Pose *pose) {
    return self->i1 + pose->slope * pose->slope;
}

static void rate(const void *constants, const double *y, double *rate) {
    const Cylinder *self = constants;
    const Pose pose = pose_of(self, y);
    rate[ROLLED] = y[RATE];
    rate[RATE] =
        (pose.whirl - pose.slope * (self->gravity + pose.bend * y[RATE] * y[RATE])) / rocking_inertia(self, &pose);
    rate[TURN] = pose.turn_rate;
}

static double normal_in(const Cylinder *self, const Pose *pose, double roll_rate) {
    return (self->i1 * (self->gravity + pose->bend * roll_rate * roll_rate) + pose->slope * pose->whirl) /
           rocking_inertia(self, pose);
}

static double normal(const void *constants, const double *y) {
    const Pose pose = pose_of(constants, y);
    return normal_in(constants, &pose, y[RATE]);
}

/* The forces on the front and back ends, N/2 ∓ Γ/L. The couple Γ keeps the turning, rolling body level. */
static void end_forces(const void *constants, const double *y, double *forces) {
    const Cylinder *self = constants;
    const Pose pose = pose_of(self, y);
    const double s = pose.roll.sine, c = pose.roll.cosine, half = 0.5 * normal_in(self, &pose, y[RATE]);
    const double skew = (self->i3 * c * c - self->i2 * s * s) / pose.upright_inertia;
    const double couple = y[RATE] * pose.turn_rate * (self->i1 - 0.25 * self->flattening * skew);
    forces[0] = half - couple / self->length;
    forces[1] = half + couple / self->length;
}

static double roll(const void *constants, const double *y) {
    return ((const Cylinder *)constants)->start_degrees + y[ROLLED] / STN_DEGREE;
}

static double swinging(const void *constants, const double *y) {
    return y[RATE];
}

static const StnSwingEquations equations = {
    .size = STATE_COUNT,
    .coupled = TURN,
    .parities = {[RATE] = STN_ODD, [TURN] = STN_ADVANCING},
    .rate = rate,
    .angle = roll,
    .swinging = swinging,
    .can_lap = true,
    .margins = end_forces,
    .outcomes = {STN_LIFTED, STN_LIFTED},
};

static StnRocking rocking_in(const StnRun *run, const Pose *pose) {
    const Cylinder *self = run->data;
    const double mass = run->model.values[STN_CYLINDER_MASS];
    return (StnRocking){mass * rocking_inertia(self, pose),
                        mass * (self->gravity * pose->height + 0.5 * self->momentum * pose->turn_rate)};
}

StnRocking stn_cylinder_rocking(const StnRun *run, double roll) {
    const Pose pose = pose_at(run->data, stn_angle_of(roll));
    return rocking_in(run, &pose);
}

double stn_cylinder_level(const StnRun *run) {
    const StnRocking start = stn_cylinder_rocking(run, run->model.values[STN_CYLINDER_ROLL]);
    const double roll_rate = run->model.values[STN_CYLINDER_ROLL_RATE];
    return start.potential + 0.5 * start.inertia * roll_rate * roll_rate;
}

void stn_cylinder_sample(const StnRun *run, size_t piece, double t, StnSet wanted, double *series) {
    const Cylinder *self = run->data;
    const double *values = run->model.values;
    const double mass = values[STN_CYLINDER_MASS], vx = values[STN_CYLINDER_VX], vy = values[STN_CYLINDER_VY];
    double y[STN_ODE_MAX_SIZE], ends[STN_MAX_MARGINS];
    stn_swing_state(&self->swing, t, y);
    series[STN_CYLINDER_THETA] = roll(self, y) + 0.0; /* no negative zero */
    series[STN_CYLINDER_PSI] = y[TURN] / STN_DEGREE + 0.0;
    series[STN_CYLINDER_THETA_RATE] = y[RATE] + 0.0;
    if (!(wanted & ~(STN_BIT(STN_CYLINDER_THETA) | STN_BIT(STN_CYLINDER_PSI) | STN_BIT(STN_CYLINDER_THETA_RATE))))
        return;

    end_forces(self, y, ends);
    const Pose pose = pose_of(self, y);
    const StnRocking rocking = rocking_in(run, &pose);
    series[STN_CYLINDER_PSI_RATE] = pose.turn_rate;
    series[STN_CYLINDER_HEIGHT] = pose.height;
    series[STN_CYLINDER_X] = vx * t + pose.slope * sin(y[TURN]);
    series[STN_CYLINDER_Y] = vy * t - pose.slope * cos(y[TURN]);
    series[STN_CYLINDER_NORMAL] = mass * fmax(normal_in(self, &pose, y[RATE]), 0.0);
    series[STN_CYLINDER_NORMAL_FRONT] = mass * fmax(ends[0], 0.0);
    series[STN_CYLINDER_NORMAL_BACK] = mass * fmax(ends[1], 0.0);
    series[STN_CYLINDER_KINETIC] =
        0.5 * (rocking.inertia * y[RATE] * y[RATE] + mass * (self->momentum * pose.turn_rate + vx * vx + vy * vy));
    series[STN_CYLINDER_POTENTIAL] = mass * self->gravity * pose.height;
    series[STN_CYLINDER_EFFECTIVE] = rocking.potential;
    stn_swing_clear_negative_zeros(series, wanted, STN_CYLINDER_SERIES_COUNT);
}

static StnSwingStart start_of(const Cylinder *self, const double *values) {
    const Pose pose = pose_at(self, self->start);
    const double roll_rate = values[STN_CYLINDER_ROLL_RATE], inertia = rocking_inertia(self, &pose);
    const double axis = pose.height + self->offset * pose.roll.cosine;
    const double lever = fabs(pose.roll.sine) * (fabs(self->flattening * pose.roll.cosine) / axis + fabs(self->offset));
    const double stiffness = self->gravity * (fabs(self->flattening) / axis + fabs(self->offset)) +
                             0.25 * fabs(self->flattening) * pose.turn_rate * pose.turn_rate;
    const double bend_angle =
        axis / fmax(self->a, self->b); /* over which f' changes: tiny for a blade that lies flat */
    /* A plain circle at rest has no time scale of its own. */
    const double fastest = fmax(sqrt(stiffness / inertia) + fabs(roll_rate) / bend_angle, 1e-12);
    const double pace = fabs(roll_rate) + (fabs(pose.whirl) + self->gravity * lever) / (inertia * fastest);
    return (StnSwingStart){
        .y = {[RATE] = roll_rate},
        .sizes = {pace / fastest, pace, fabs(pose.turn_rate) / fastest},
        .swinging_size = pace,
        .fastest_rate = fastest,
        .duration = values[STN_CYLINDER_DURATION],
    };
}

static void set_results(StnRun *run, const Cylinder *self) {
    const StnSwing *swing = &self->swing;
    double end[STN_CYLINDER_SERIES_COUNT];
    stn_cylinder_sample(run, 0, run->end_time, STN_ALL, end);
    stn_run_set_result(run, STN_CYLINDER_RESULT_ROLL_END, end[STN_CYLINDER_THETA]);
    stn_run_set_result(run, STN_CYLINDER_RESULT_TURN_END, end[STN_CYLINDER_PSI]);
    run->results[STN_CYLINDER_RESULT_PERIOD] = stn_swing_period(swing);
    stn_run_set_result(run, STN_CYLINDER_RESULT_X_END, end[STN_CYLINDER_X]);
    stn_run_set_result(run, STN_CYLINDER_RESULT_Y_END, end[STN_CYLINDER_Y]);
    stn_run_set_result(run, STN_CYLINDER_RESULT_NORMAL_MIN,
                       run->model.values[STN_CYLINDER_MASS] * fmax(stn_swing_least(swing, normal), 0.0));
    stn_run_set_result(run, STN_CYLINDER_RESULT_END_TIME, run->end_time);
    stn_run_set_result(run, STN_CYLINDER_RESULT_OUTCOME, swing->outcome);
    stn_run_set_result(run, STN_CYLINDER_RESULT_ROLL_MIN, fmin(swing->least_angle, end[STN_CYLINDER_THETA]));
    stn_run_set_result(run, STN_CYLINDER_RESULT_ROLL_MAX, fmax(swing->greatest_angle, end[STN_CYLINDER_THETA]));

    /* Small rocking about θ = 0: Ω² = (M g f'' + (I3 − I2) ψ'²)/I1. */
    const Pose level = pose_at(self, stn_angle_of(0.0));
    const double stiffness = self->gravity * level.bend + 0.25 * self->flattening * level.turn_rate * level.turn_rate;
    if (stiffness > 0.0)
        stn_run_set_result(run, STN_CYLINDER_RESULT_SMALL_PERIOD, 2 * STN_PI * sqrt(self->i1) / sqrt(stiffness));
}

static void free_cylinder(void *data) {
    Cylinder *self = data;
    stn_swing_clear(&self->swing);
    free(self);
}

StnStatus stn_cylinder_solve(StnRun *run, StnWork *work) {
    const double *values = run->model.values;
    const double a = values[STN_CYLINDER_SEMI_AXIS_A], b = values[STN_CYLINDER_SEMI_AXIS_B];
    const double length = values[STN_CYLINDER_LENGTH];
    Cylinder *self = malloc(sizeof *self);
    if (!self)
        return STN_OUT_OF_MEMORY;
    *self = (Cylinder){.a = a,
                       .b = b,
                       .offset = values[STN_CYLINDER_OFFSET],
                       .length = length,
                       .gravity = values[STN_CYLINDER_GRAVITY],
                       .flattening = (a - b) * (a + b),
                       .i1 = (a * a + b * b) / 4,
                       .i2 = b * b / 4 + length * length / 12,
                       .i3 = a * a / 4 + length * length / 12,
                       .start_degrees = values[STN_CYLINDER_ROLL],
                       .start = stn_angle_of(values[STN_CYLINDER_ROLL])};
    self->momentum = pose_at(self, self->start).upright_inertia * values[STN_CYLINDER_TURN_RATE];
    run->data = self;
    run->free_data = free_cylinder;

    const StnSwingStart start = start_of(self, values);
    const StnStatus status = stn_swing_solve(&self->swing, &equations, self, &start, run, work);
    if (status == STN_OK)
        set_results(run, self);
    return status;
}
