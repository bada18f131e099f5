/* The disc on the ideal floor, where its lean swings. */
#include "core/labs/disc/disc.h"

#include <complex.h>
#include <stdlib.h>

#include "core/labs/rigid/swing.h"
#include "core/phasor.h"

enum { LEAN, LEAN_RATE, SPEED, TURN_RATE, HEADING, ROLLED, X, Y, STATE_COUNT };

typedef struct {
    double radius, inertia, gravity; /* r, κ, g */
    StnSwing swing;
} Disc;

/* Of the floor, for a unit of mass. */
typedef struct {
    double forward, left, normal;
} Force;

static double lean_acceleration(const Disc *disc, const double *y, StnAngle lean) {
    const double k = disc->inertia, r = disc->radius;
    const double steering = y[TURN_RATE] * lean.cosine * ((1 + k) * y[SPEED] + 0.5 * k * r * y[TURN_RATE] * lean.sine);
    return (disc->gravity * lean.sine - steering) / ((1 + 0.5 * k) * r);
}

static double acceleration(const Disc *disc, const double *y, StnAngle lean) {
    return disc->radius * y[LEAN_RATE] * y[TURN_RATE] * lean.cosine / (1 + disc->inertia);
}

static void rate(const void *constants, const double *y, double *rate) {
    const Disc *disc = constants;
    const StnAngle lean = {sin(y[LEAN]), cos(y[LEAN])};
    const double w = y[SPEED] + disc->radius * y[TURN_RATE] * lean.sine;
    rate[LEAN] = y[LEAN_RATE];
    rate[LEAN_RATE] = lean_acceleration(disc, y, lean);
    rate[SPEED] = acceleration(disc, y, lean);
    rate[TURN_RATE] = 2 * y[LEAN_RATE] * w / (disc->radius * lean.cosine);
    rate[HEADING] = y[TURN_RATE];
    rate[ROLLED] = w / disc->radius;
    rate[X] = w * cos(y[HEADING]);
    rate[Y] = w * sin(y[HEADING]);
}

/* −κ v', v ψ' + r (sin θ)'' and g + r (cos θ)''. */
static Force force_of(const Disc *disc, const double *y) {
    const StnAngle lean = {sin(y[LEAN]), cos(y[LEAN])};
    const double along = disc->radius * lean_acceleration(disc, y, lean);
    const double inwards = disc->radius * y[LEAN_RATE] * y[LEAN_RATE];
    return (Force){-disc->inertia * acceleration(disc, y, lean),
                   y[SPEED] * y[TURN_RATE] + along * lean.cosine - inwards * lean.sine,
                   disc->gravity - along * lean.sine - inwards * lean.cosine};
}

static double friction_needed(const void *constants, const double *y) {
    const Force force = force_of(constants, y);
    return force.normal > 0.0 ? fmin(hypot(force.forward, force.left) / force.normal, STN_DISC_MOST_MU)
                              : STN_DISC_MOST_MU;
}

static void margins(const void *constants, const double *y, double *margins) {
    const double fallen = STN_DISC_FALLEN * STN_DEGREE;
    margins[0] = force_of(constants, y).normal;
    margins[1] = (fallen - y[LEAN]) * (fallen + y[LEAN]);
}

static double lean(const void *constants, const double *y) {
    return fmin(fmax(y[LEAN] / STN_DEGREE, -STN_DISC_FALLEN), STN_DISC_FALLEN);
}

static double swinging(const void *constants, const double *y) {
    return y[LEAN_RATE];
}

static const StnSwingEquations equations = {
    .size = STATE_COUNT,
    .coupled = ROLLED,
    .parities = {[LEAN_RATE] = STN_ODD, [HEADING] = STN_ADVANCING, [ROLLED] = STN_ADVANCING},
    .rate = rate,
    .angle = lean,
    .swinging = swinging,
    .margins = margins,
    .outcomes = {STN_LIFTED, STN_FELL},
};

static double complex place_of(const double *y) {
    return y[X] + y[Y] * (double complex)I;
}

static double complex direction(double angle) {
    return stn_complex(cos(angle), sin(angle));
}

/* The track is symmetric about its normal at a turning point. */
static double complex mirrored(const StnSwing *swing, double complex place) {
    const double complex centre = place_of(swing->at_reach);
    return centre + direction(2 * swing->at_reach[HEADING]) * conj(centre - place);
}

/* Each period repeats the stride of the one before, turned by 2α, so n of them add up as a geometric series. */
static double complex unfolded(const StnSwing *swing, StnFoldedTime fold, double complex place) {
    if (fold.mirrored)
        place = mirrored(swing, place);
    if (fold.periods == 0.0)
        return place;
    const double complex start = place_of(swing->at_first), stride = mirrored(swing, start) - start;
    const double n = fold.periods, alpha = remainder(swing->at_reach[HEADING] - swing->at_first[HEADING], STN_PI);
    const double strides = alpha == 0.0 ? n : sin(n * alpha) / sin(alpha);
    return start + strides * direction((n - 1) * alpha) * stride + direction(2 * n * alpha) * (place - start);
}

/* The series of the floor's force, of the energies and of the floor itself. */
static void write_dynamics(const StnRun *run, const double *y, bool with_floor, double *series) {
    const Disc *disc = run->data;
    const double mass = run->model.values[STN_DISC_MASS], r = disc->radius, k = disc->inertia;
    const Force force = force_of(disc, y);
    const double cosine = cos(y[LEAN]), tipping = r * y[LEAN_RATE], turning = r * y[TURN_RATE] * cosine;
    series[STN_DISC_FORWARD] = mass * force.forward;
    series[STN_DISC_LEFT] = mass * force.left;
    series[STN_DISC_NORMAL] = mass * fmax(force.normal, 0.0);
    series[STN_DISC_MU] = friction_needed(disc, y);
    series[STN_DISC_KINETIC] =
        0.5 * mass * ((1 + k) * y[SPEED] * y[SPEED] + (1 + 0.5 * k) * tipping * tipping + 0.5 * k * turning * turning);
    series[STN_DISC_POTENTIAL] = mass * disc->gravity * r * cosine;
    if (!with_floor)
        return;
    const double complex heading = direction(y[HEADING]), left = heading * (double complex)I;
    const double complex centre = stn_complex(series[STN_DISC_X], series[STN_DISC_Y]) + r * sin(y[LEAN]) * left;
    const double complex friction = mass * (force.forward * heading + force.left * left);
    const StnRoughState state = {.centre = {creal(centre), cimag(centre), r * cosine},
                                 .force = {creal(friction), cimag(friction), series[STN_DISC_NORMAL]}};
    stn_rough_write_series(&state, run->model.values[STN_DISC_FLOOR_MU], series + STN_DISC_FLOOR);
}

void stn_disc_sample_ideal(const StnRun *run, size_t piece, double t, StnSet wanted, double *series) {
    static const StnSet places = STN_BIT(STN_DISC_X) | STN_BIT(STN_DISC_Y);
    static const StnSet dynamics = STN_BIT(STN_DISC_FORWARD) | STN_BIT(STN_DISC_LEFT) | STN_BIT(STN_DISC_NORMAL) |
                                   STN_BIT(STN_DISC_MU) | STN_BIT(STN_DISC_KINETIC) | STN_BIT(STN_DISC_POTENTIAL);
    const Disc *disc = run->data;
    const bool with_floor = wanted >> STN_DISC_FLOOR != 0;
    double y[STN_ODE_MAX_SIZE];
    const StnFoldedTime fold = stn_swing_state(&disc->swing, t, y);
    series[STN_DISC_THETA] = lean(disc, y);
    series[STN_DISC_PSI] = y[HEADING] / STN_DEGREE;
    series[STN_DISC_THETA_RATE] = y[LEAN_RATE];
    series[STN_DISC_PSI_RATE] = y[TURN_RATE];
    series[STN_DISC_V] = y[SPEED];
    series[STN_DISC_ROLLED] = y[ROLLED] / STN_DEGREE;
    series[STN_DISC_OMEGA] = y[SPEED] / disc->radius;
    if (with_floor || (wanted & places)) {
        const double complex place = unfolded(&disc->swing, fold, place_of(y));
        series[STN_DISC_X] = creal(place);
        series[STN_DISC_Y] = cimag(place);
    }
    if (with_floor || (wanted & dynamics))
        write_dynamics(run, y, with_floor, series);
    stn_swing_clear_negative_zeros(series, wanted, STN_DISC_SERIES_COUNT);
}

static StnSwingStart start_of(const Disc *disc, const double *values) {
    const double r = disc->radius, angle = values[STN_DISC_LEAN] * STN_DEGREE, sine = fabs(sin(angle));
    const double rolling = fabs(values[STN_DISC_SPEED]) / r, turning = fabs(values[STN_DISC_TURN_RATE]);
    const double tipping = fabs(values[STN_DISC_LEAN_RATE]);
    const double fastest = sqrt(disc->gravity / r) + 2 * rolling + turning + tipping;
    const double pace = tipping + ((disc->gravity / r + turning * turning) * sine + rolling * turning) / fastest;
    return (StnSwingStart){
        .y = {angle, values[STN_DISC_LEAN_RATE], values[STN_DISC_SPEED], values[STN_DISC_TURN_RATE]},
        .sizes = {pace / fastest, pace, r * pace, pace, pace / fastest, 1.0, r, r},
        .swinging_size = pace,
        .fastest_rate = fastest,
        .duration = values[STN_DISC_DURATION],
    };
}

double stn_disc_critical_speed(const double *values) {
    return sqrt(values[STN_DISC_GRAVITY] * values[STN_DISC_RADIUS] / (2 * (1 + values[STN_DISC_INERTIA])));
}

double stn_disc_critical_turn_rate(const double *values) {
    return sqrt(values[STN_DISC_GRAVITY] / (values[STN_DISC_RADIUS] * (1 + 0.5 * values[STN_DISC_INERTIA])));
}

void stn_disc_set_results(StnRun *run, StnOutcome outcome, double least_lean, double greatest_lean) {
    double end[STN_MAX_SERIES];
    stn_run_sample(run, run->end_time, STN_ALL, end);
    const double last = outcome == STN_FELL ? copysign(STN_DISC_FALLEN, end[STN_DISC_THETA]) : end[STN_DISC_THETA];
    const double low = fmin(least_lean, last), high = fmax(greatest_lean, last);
    stn_run_set_result(run, STN_DISC_RESULT_LEAN_END, last);
    stn_run_set_result(run, STN_DISC_RESULT_HEADING_END, end[STN_DISC_PSI]);
    stn_run_set_result(run, STN_DISC_RESULT_X_END, end[STN_DISC_X]);
    stn_run_set_result(run, STN_DISC_RESULT_Y_END, end[STN_DISC_Y]);
    stn_run_set_result(run, STN_DISC_RESULT_SPEED_END, end[STN_DISC_V]);
    stn_run_set_result(run, STN_DISC_RESULT_LEAN_MAX, fmax(high, -low));
    stn_run_set_result(run, STN_DISC_RESULT_CRITICAL_SPEED, stn_disc_critical_speed(run->model.values));
    stn_run_set_result(run, STN_DISC_RESULT_END_TIME, run->end_time);
    stn_run_set_result(run, STN_DISC_RESULT_OUTCOME, outcome);
    stn_run_set_result(run, STN_DISC_RESULT_LEAN_LOW, low);
    stn_run_set_result(run, STN_DISC_RESULT_LEAN_HIGH, high);
    stn_run_set_result(run, STN_DISC_RESULT_DISSIPATED, end[STN_DISC_FLOOR + STN_FLOOR_HEAT]);
}

static void set_results(StnRun *run, const StnSwing *swing) {
    stn_disc_set_results(run, swing->outcome, swing->least_angle, swing->greatest_angle);
    if (swing->outcome != STN_LIFTED)
        stn_run_set_result(run, STN_DISC_RESULT_MU_NEEDED, stn_swing_greatest(swing, friction_needed));
    if (run->end_time > 0.0)
        stn_run_set_result(run, STN_DISC_RESULT_ROLL_TIME, 0.0);
    run->results[STN_DISC_RESULT_PERIOD] = stn_swing_period(swing);
}

static void free_disc(void *data) {
    Disc *disc = data;
    stn_swing_clear(&disc->swing);
    free(disc);
}

StnStatus stn_disc_solve_ideal(StnRun *run, StnWork *work) {
    const double *values = run->model.values;
    Disc *disc = malloc(sizeof *disc);
    if (!disc)
        return STN_OUT_OF_MEMORY;
    *disc = (Disc){
        .radius = values[STN_DISC_RADIUS], .inertia = values[STN_DISC_INERTIA], .gravity = values[STN_DISC_GRAVITY]};
    run->data = disc;
    run->free_data = free_disc;

    const StnSwingStart start = start_of(disc, values);
    const StnStatus status = stn_swing_solve(&disc->swing, &equations, disc, &start, run, work);
    if (status == STN_OK)
        set_results(run, &disc->swing);
    return status;
}
