/* The plain top, whose tilt swings. */
#include "core/labs/top/top.h"

#include <stdlib.h>

#include "core/labs/rigid/swing.h"

/* rad. An axis that passes the vertical more closely would make ψ' overflow. */
#define NEAREST_MISS 1e-200

/* The axis e, its velocity d, and the twist less ω3 t. */
enum { EX, EY, EZ, DX, DY, DZ, TWIST, STATE_COUNT };

typedef struct {
    double gyration;  /* I ω3/J, 1/s */
    double leverage;  /* q = M l²/J */
    double fall_rate; /* g/l, 1/s² */
    bool meets_vertical;

    StnSwing swing;
    double *azimuths;                 /* ψ at the start of each step, unwrapped, rad */
    double first_plane, mirror_plane; /* ψ of the upright planes of symmetry at the two turning points */
} Top;

static double square_sine(const double *y) {
    return y[EX] * y[EX] + y[EY] * y[EY];
}

static double square_speed(const double *y) {
    return y[DX] * y[DX] + y[DY] * y[DY] + y[DZ] * y[DZ];
}

/* (e × e')·ẑ = sin²θ ψ' */
static double circling(const double *y) {
    return y[EX] * y[DY] - y[EY] * y[DX];
}

/* With N put in, and the terms that would cancel in a long top taken out:
 *
 *     e'' = −|e'|² e + [(I ω3/J)(e × e' − q ez' ẑ × e) + q (g/l − |e'|² ez)(ez e − ẑ)]/(1 + q sin²θ) */
static void rate(const void *constants, const double *y, double *rate) {
    const Top *top = constants;
    const double q = top->leverage, speed = square_speed(y), share = 1 / (1 + q * square_sine(y));
    const double swerve = share * top->gyration, tipping = share * q * (top->fall_rate - speed * y[EZ]);
    const double outwards = tipping * y[EZ] - speed, lever = q * y[DZ];
    rate[EX] = y[DX];
    rate[EY] = y[DY];
    rate[EZ] = y[DZ];
    rate[DX] = outwards * y[EX] + swerve * (y[EY] * y[DZ] - y[EZ] * y[DY] + lever * y[EY]);
    rate[DY] = outwards * y[EY] + swerve * (y[EZ] * y[DX] - y[EX] * y[DZ] - lever * y[EX]);
    rate[DZ] = swerve * circling(y) - speed * y[EZ] - tipping * square_sine(y);
    rate[TWIST] = circling(y) / (1 + y[EZ]);
}

/* N/(M g) */
static double load(const void *constants, const double *y) {
    const Top *top = constants;
    return (1 + (top->gyration * circling(y) - square_speed(y) * y[EZ]) / top->fall_rate) /
           (1 + top->leverage * square_sine(y));
}

static double tilt(const void *constants, const double *y) {
    return atan2(hypot(y[EX], y[EY]), y[EZ]) / STN_DEGREE;
}

/* sin θ θ', which also changes sign at the vertical. */
static double swinging(const void *constants, const double *y) {
    return -y[DZ];
}

static void margins(const void *constants, const double *y, double *margins) {
    margins[0] = load(constants, y);
    margins[1] = y[EZ];
}

static const StnSwingEquations equations = {
    .size = STATE_COUNT,
    .coupled = TWIST,
    .parities = {[DZ] = STN_ODD, [TWIST] = STN_ADVANCING},
    .rate = rate,
    .angle = tilt,
    .swinging = swinging,
    .margins = margins,
    .outcomes = {STN_LIFTED, STN_FELL},
};

/* A step turns the axis by much less than half a turn, and ends where it is nearest the vertical. */
static double azimuth_near(const double *y, double near) {
    return near + remainder(atan2(y[EY], y[EX]) - near, 2 * STN_PI);
}

/* At a turning point the plane holds e, and e' is normal to it. Next to the vertical only the latter tells. */
static double symmetry_plane(const StnSwing *swing, const double *y, double near) {
    if (hypot(y[EX], y[EY]) > 1e-6 * hypot(y[DX], y[DY]) * (swing->reach - swing->first))
        return azimuth_near(y, near);
    const double plane = atan2(-y[DX], y[DY]);
    return near + remainder(plane - near, 2 * STN_PI);
}

static StnStatus unwrap_azimuths(Top *top) {
    const StnSwing *swing = &top->swing;
    top->azimuths = malloc(swing->step_count * sizeof *top->azimuths);
    if (!top->azimuths)
        return STN_OUT_OF_MEMORY;
    double azimuth = 0.0, at_first = 0.0;
    for (size_t i = 0; i < swing->step_count; i++) {
        const StnOdeStep *step = &swing->steps[i];
        top->azimuths[i] = azimuth = azimuth_near((double[]){step->terms[EX][0], step->terms[EY][0]}, azimuth);
        at_first = step->start <= swing->first ? azimuth : at_first;
    }
    if (swing->kind == STN_SWING_TURNS) {
        top->first_plane = symmetry_plane(swing, swing->at_first, at_first);
        top->mirror_plane = symmetry_plane(swing, swing->at_reach, azimuth);
    }
    return STN_OK;
}

static void turn(double *x, double *y, StnAngle by) {
    const double old_x = *x;
    *x = by.cosine * old_x - by.sine * *y;
    *y = by.sine * old_x + by.cosine * *y;
}

/* Returns ψ, rad, if that is wanted. */
static double state_at(const Top *top, double t, StnSet wanted, double *y) {
    const StnFoldedTime fold = stn_swing_state(&top->swing, t, y);
    const double azimuth = stn_set_has(wanted, STN_TOP_PSI) ? azimuth_near(y, top->azimuths[fold.step]) : 0.0;
    double advance = 2 * fold.periods * (top->mirror_plane - top->first_plane);
    if (fold.mirrored) {
        y[EY] = -y[EY];
        y[DX] = -y[DX];
        advance += 2 * top->mirror_plane;
    }
    const StnAngle by = {sin(advance), cos(advance)};
    turn(&y[EX], &y[EY], by);
    turn(&y[DX], &y[DY], by);
    return advance + (fold.mirrored ? -azimuth : azimuth);
}

void stn_top_write_axis(StnVec3 axis, StnVec3 rate, double azimuth, double twist, double spin, double *series) {
    const double sine = hypot(axis.x, axis.y);
    const StnAngle towards = sine > 0.0 ? (StnAngle){axis.y / sine, axis.x / sine} : (StnAngle){0.0, 1.0};
    series[STN_TOP_THETA] = atan2(sine, axis.z) / STN_DEGREE;
    series[STN_TOP_PSI] = azimuth / STN_DEGREE;
    series[STN_TOP_THETA_RATE] = axis.z * (towards.cosine * rate.x + towards.sine * rate.y) - sine * rate.z;
    series[STN_TOP_PSI_RATE] =
        sine > 0.0 ? (towards.cosine * rate.y - towards.sine * rate.x) / fmax(sine, NEAREST_MISS) : 0.0;
    series[STN_TOP_TWIST] = twist / STN_DEGREE;
    series[STN_TOP_EX] = axis.x;
    series[STN_TOP_EY] = axis.y;
    series[STN_TOP_EZ] = axis.z;
    series[STN_TOP_OMEGA] = spin;
}

void stn_top_sample_plain(const StnRun *run, size_t piece, double t, StnSet wanted, double *series) {
    static const StnSet angles = STN_BIT(STN_TOP_THETA) | STN_BIT(STN_TOP_PSI) | STN_BIT(STN_TOP_THETA_RATE) |
                                 STN_BIT(STN_TOP_PSI_RATE) | STN_BIT(STN_TOP_TWIST) | STN_BIT(STN_TOP_OMEGA);
    const Top *top = run->data;
    const double *values = run->model.values;
    const double mass = values[STN_TOP_MASS], length = values[STN_TOP_LENGTH], spin = values[STN_TOP_SPIN];
    const double weight = mass * values[STN_TOP_GRAVITY], vx = values[STN_TOP_VX], vy = values[STN_TOP_VY];
    double y[STN_ODE_MAX_SIZE];
    const double azimuth = state_at(top, t, wanted, y);

    series[STN_TOP_EX] = y[EX];
    series[STN_TOP_EY] = y[EY];
    series[STN_TOP_EZ] = y[EZ];
    if (wanted & angles) {
        stn_top_write_axis((StnVec3){y[EX], y[EY], y[EZ]}, (StnVec3){y[DX], y[DY], y[DZ]}, azimuth, spin * t + y[TWIST],
                           spin, series);
        /* On a path through the vertical, the constant angular momentum gives ψ' without dividing by sin θ. */
        if (top->meets_vertical || series[STN_TOP_THETA] == 0.0)
            series[STN_TOP_PSI_RATE] = top->swing.greatest_angle > 0.0 ? top->gyration / (1 + y[EZ]) : 0.0;
    }
    series[STN_TOP_X] = vx * t - length * y[EX];
    series[STN_TOP_Y] = vy * t - length * y[EY];
    series[STN_TOP_NORMAL] = weight * fmax(load(top, y), 0.0);
    series[STN_TOP_OUTWARDS] = series[STN_TOP_AROUND] = 0.0;
    series[STN_TOP_KINETIC] =
        0.5 * (mass * (vx * vx + vy * vy + length * length * y[DZ] * y[DZ]) +
               values[STN_TOP_TRANSVERSE_INERTIA] * square_speed(y) + values[STN_TOP_AXIAL_INERTIA] * spin * spin);
    series[STN_TOP_POTENTIAL] = weight * length * y[EZ];
    const bool with_floor = wanted >> STN_TOP_FLOOR != 0;
    if (with_floor) {
        const StnRoughState state = {.centre = {vx * t, vy * t, length * y[EZ]},
                                     .slip = {vx - length * y[DX], vy - length * y[DY], 0}};
        stn_rough_write_series(&state, 0.0, series + STN_TOP_FLOOR);
    }
    stn_swing_clear_negative_zeros(series, wanted, STN_TOP_SERIES_COUNT);
}

static StnSwingStart start_of(const Top *top, const double *values) {
    const StnAngle tilted = stn_angle_of(values[STN_TOP_TILT]);
    const double nodding = values[STN_TOP_NUTATION_RATE], sideways = tilted.sine * stn_top_first_precession(values);
    const double speed = hypot(nodding, sideways), stiffening = 1 + top->leverage * tilted.sine * tilted.sine;
    const double toppling = top->leverage * top->fall_rate / stiffening; /* 1/s² */
    const double fastest = fabs(top->gyration) / sqrt(stiffening) + sqrt(toppling) + speed;
    const double pace = speed + toppling * tilted.sine / fastest, reach = tilted.sine + pace / fastest;
    return (StnSwingStart){
        .y = {tilted.sine, 0.0, tilted.cosine, nodding * tilted.cosine, sideways, -nodding * tilted.sine},
        .sizes = {reach, reach, 1.0, pace, pace, pace * reach, 1.0},
        .swinging_size = pace * reach,
        .fastest_rate = fastest,
        .duration = values[STN_TOP_DURATION],
    };
}

/* About the vertical, ω = ψ' ẑ has the part ψ' cos θ along the axis. */
double stn_top_first_precession(const double *values) {
    return values[STN_TOP_SPUN_ABOUT] == STN_TOP_ABOUT_VERTICAL
               ? values[STN_TOP_SPIN] / stn_angle_of(values[STN_TOP_TILT]).cosine
               : values[STN_TOP_PRECESSION_RATE];
}

double stn_top_critical_spin(const double *values) {
    const double reach = fmax(values[STN_TOP_LENGTH] - values[STN_TOP_TIP_RADIUS], 0.0);
    const double torque = values[STN_TOP_MASS] * values[STN_TOP_GRAVITY] * reach;
    return 2 * sqrt(values[STN_TOP_TRANSVERSE_INERTIA] * torque) / values[STN_TOP_AXIAL_INERTIA];
}

const char *stn_top_why_not_fast(const double *values) {
    if (!stn_top_is_plain(values))
        return N_("They are for a sharp tip without friction");
    if (values[STN_TOP_TILT] == 0.0 || values[STN_TOP_NUTATION_RATE] != 0.0 || stn_top_first_precession(values) != 0.0)
        return N_("They are for a tilted axis that is let go at rest");
    return fabs(values[STN_TOP_SPIN]) > stn_top_critical_spin(values) ? NULL : N_("The top is too slow for them");
}

static void set_fast_top_results(StnRun *run) {
    const double *values = run->model.values;
    const double mass = values[STN_TOP_MASS], length = values[STN_TOP_LENGTH];
    const double inertia = values[STN_TOP_TRANSVERSE_INERTIA], sine = stn_angle_of(values[STN_TOP_TILT]).sine;
    const double momentum = values[STN_TOP_AXIAL_INERTIA] * values[STN_TOP_SPIN];
    const double precession = mass * values[STN_TOP_GRAVITY] * length / momentum;
    stn_run_set_result(run, STN_TOP_RESULT_FAST_NOD, 2 * precession * inertia * sine / momentum / STN_DEGREE);
    stn_run_set_result(run, STN_TOP_RESULT_FAST_PERIOD,
                       2 * STN_PI * sqrt(inertia * (inertia + mass * length * length * sine * sine)) / fabs(momentum));
    stn_run_set_result(run, STN_TOP_RESULT_FAST_PRECESSION, precession);
}

static void set_results(StnRun *run, const Top *top) {
    const StnSwing *swing = &top->swing;
    const double *values = run->model.values, weight = values[STN_TOP_MASS] * values[STN_TOP_GRAVITY];
    const bool fell = swing->outcome == STN_FELL;
    double end[STN_TOP_SERIES_COUNT];
    stn_top_sample_plain(run, 0, run->end_time, STN_ALL, end);
    stn_run_set_result(run, STN_TOP_RESULT_TILT_END, fell ? 90.0 : end[STN_TOP_THETA]);
    if (swing->least_angle >= STN_LEAST_SWING)
        stn_run_set_result(run, STN_TOP_RESULT_PRECESSION_END, end[STN_TOP_PSI]);
    stn_run_set_result(run, STN_TOP_RESULT_TILT_MIN, swing->least_angle);
    stn_run_set_result(run, STN_TOP_RESULT_TILT_MAX, fell ? 90.0 : swing->greatest_angle);
    run->results[STN_TOP_RESULT_NUTATION_PERIOD] = stn_swing_period(swing);
    stn_run_set_result(run, STN_TOP_RESULT_X_END, end[STN_TOP_X]);
    stn_run_set_result(run, STN_TOP_RESULT_Y_END, end[STN_TOP_Y]);
    stn_run_set_result(run, STN_TOP_RESULT_NORMAL_MIN,
                       swing->outcome == STN_LIFTED ? 0.0 : weight * fmax(stn_swing_least(swing, load), 0.0));
    stn_run_set_result(run, STN_TOP_RESULT_END_TIME, run->end_time);
    stn_run_set_result(run, STN_TOP_RESULT_OUTCOME, swing->outcome);
    stn_run_set_result(run, STN_TOP_RESULT_CRITICAL_SPIN, stn_top_critical_spin(values));
    stn_run_set_result(run, STN_TOP_RESULT_SPIN_END, values[STN_TOP_SPIN]);
    stn_run_set_result(run, STN_TOP_RESULT_DISSIPATED, 0.0);
    const bool tip_rests = swing->greatest_angle == 0.0 && values[STN_TOP_VX] == 0.0 && values[STN_TOP_VY] == 0.0;
    if (run->end_time > 0.0)
        stn_run_set_result(run, tip_rests ? STN_TOP_RESULT_ROLL_TIME : STN_TOP_RESULT_SLIP_TIME, 0.0);
    stn_run_set_result(run, STN_TOP_RESULT_TURNED_OVER, STN_TOP_STAYED);
    if (!stn_top_why_not_fast(values))
        set_fast_top_results(run);
}

static void free_top(void *data) {
    Top *top = data;
    stn_swing_clear(&top->swing);
    free(top->azimuths);
    free(top);
}

StnStatus stn_top_solve_plain(StnRun *run, StnWork *work) {
    const double *values = run->model.values;
    const double inertia = values[STN_TOP_TRANSVERSE_INERTIA], length = values[STN_TOP_LENGTH];
    Top *top = malloc(sizeof *top);
    if (!top)
        return STN_OUT_OF_MEMORY;
    *top = (Top){.gyration = values[STN_TOP_AXIAL_INERTIA] * values[STN_TOP_SPIN] / inertia,
                 .leverage = values[STN_TOP_MASS] * length * length / inertia,
                 .fall_rate = values[STN_TOP_GRAVITY] / length,
                 .meets_vertical = values[STN_TOP_TILT] == 0.0};
    run->data = top;
    run->free_data = free_top;

    const StnSwingStart start = start_of(top, values);
    StnStatus status = stn_swing_solve(&top->swing, &equations, top, &start, run, work);
    if (status == STN_OK)
        status = unwrap_azimuths(top);
    if (status == STN_OK)
        set_results(run, top);
    return status;
}
