#include "figures/labs/disc/figure.h"

#include "figures/labs/rigid/mechanics.h"

/* The terms of (1 + κ/2) r θ'', m/s². */
typedef struct {
    double gravity, steering, whirl;
} Leaning;

static Leaning leaning_of(const double *values, const double *now) {
    const StnAngle lean = stn_angle_of(now[STN_DISC_THETA]);
    const double kappa = values[STN_DISC_INERTIA], turning = now[STN_DISC_PSI_RATE] * lean.cosine;
    return (Leaning){values[STN_DISC_GRAVITY] * lean.sine, -(1 + kappa) * now[STN_DISC_V] * turning,
                     -kappa / 2 * values[STN_DISC_RADIUS] * turning * now[STN_DISC_PSI_RATE] * lean.sine};
}

/* (1 + κ) v', m/s². */
static double speeding_of(const double *values, const double *now) {
    return values[STN_DISC_RADIUS] * now[STN_DISC_THETA_RATE] * now[STN_DISC_PSI_RATE] *
           stn_angle_of(now[STN_DISC_THETA]).cosine;
}

/* The terms of (κ/2) M r θ'' in sliding, from the torques about the centre, N. */
typedef struct {
    double normal, friction, steering, whirl;
} Tipping;

static Tipping tipping_of(const double *values, const double *now) {
    const StnAngle lean = stn_angle_of(now[STN_DISC_THETA]);
    const double turning = values[STN_DISC_INERTIA] * values[STN_DISC_MASS] * values[STN_DISC_RADIUS] *
                           now[STN_DISC_PSI_RATE] * lean.cosine;
    return (Tipping){now[STN_DISC_NORMAL] * lean.sine, -now[STN_DISC_LEFT] * lean.cosine,
                     -turning * now[STN_DISC_OMEGA], -turning / 2 * now[STN_DISC_PSI_RATE] * lean.sine};
}

static double sum_of(Tipping tipping) {
    return tipping.normal + tipping.friction + tipping.steering + tipping.whirl;
}

bool stn_disc_slides(const StnRun *run, double t) {
    return stn_disc_is_rough(run->model.values) && !run->pieces[stn_run_piece_at(run, t)].stuck;
}

/* Only friction moves the centre along the floor, while its height r cos θ follows the lean. */
StnVector stn_disc_sliding_acceleration(const double *values, const double *now) {
    const StnAngle lean = stn_angle_of(now[STN_DISC_THETA]);
    const double mass = values[STN_DISC_MASS],
                 along = sum_of(tipping_of(values, now)) / (values[STN_DISC_INERTIA] / 2 * mass);
    return (StnVector){now[STN_DISC_FORWARD] / mass, now[STN_DISC_LEFT] / mass,
                       -along * lean.sine - values[STN_DISC_RADIUS] * pow(now[STN_DISC_THETA_RATE], 2) * lean.cosine};
}

static void write_tipping(StnEquations *equations, const double *values, const double *now) {
    const Tipping tipping = tipping_of(values, now);
    stn_equations_begin(equations, STN_HOLDS, "N");
    stn_equations_add(equations, "\\frac{κ}{2}Mr\\ddot{θ}", sum_of(tipping), STN_INK_BLUE);
    stn_equations_relate(equations, STN_EQUALS);
    stn_equations_add(equations, "N\\sin θ", tipping.normal, STN_NORMAL_INK);
    stn_equations_add(equations, "-F_2\\cos θ", tipping.friction, STN_INK_ORANGE);
    stn_equations_add(equations, "-κMrω\\dot{ψ}\\cos θ", tipping.steering, STN_INK_TEXT);
    stn_equations_add(equations, "-\\frac{κ}{2}Mr\\dot{ψ}^2\\sin θ\\cos θ", tipping.whirl, STN_INK_TEXT);
}

/* F1 lies along the heading, and F2 to its left. A disc that runs upright and straight has no lean to write about. */
static void write_sliding(StnEquations *equations, const double *values, const double *now) {
    if (values[STN_DISC_LEAN] == 0 && values[STN_DISC_LEAN_RATE] == 0 && values[STN_DISC_TURN_RATE] == 0) {
        stn_equations_begin(equations, STN_HOLDS, "N");
        stn_equations_add(equations, "M\\dot{v}", now[STN_DISC_FORWARD], STN_INK_BLUE);
        stn_equations_relate(equations, STN_EQUALS);
        stn_equations_add(equations, "F_1", now[STN_DISC_FORWARD], STN_INK_ORANGE);
    } else {
        write_tipping(equations, values, now);
    }
    stn_equations_begin(equations, STN_HOLDS, "N");
    stn_equations_add(equations, "κMr\\dot{ω}", -now[STN_DISC_FORWARD], STN_INK_BLUE);
    stn_equations_relate(equations, STN_EQUALS);
    stn_equations_add(equations, "-F_1", -now[STN_DISC_FORWARD], STN_INK_ORANGE);
    stn_rigid_write_contact(equations, false, now + STN_DISC_FLOOR);
}

/* In rolling the mass centre moves at v along the heading, which turns, and lies r sin θ to the left of the contact. */
StnVector stn_disc_acceleration(const double *values, const double *now) {
    const Leaning leaning = leaning_of(values, now);
    const StnAngle lean = stn_angle_of(now[STN_DISC_THETA]);
    const double kappa = values[STN_DISC_INERTIA], speeding = speeding_of(values, now);
    const double along = (leaning.gravity + leaning.steering + leaning.whirl) / (1 + kappa / 2);
    const double inwards = values[STN_DISC_RADIUS] * pow(now[STN_DISC_THETA_RATE], 2);
    return (StnVector){speeding / (1 + kappa) - speeding,
                       now[STN_DISC_V] * now[STN_DISC_PSI_RATE] + along * lean.cosine - inwards * lean.sine,
                       -along * lean.sine - inwards * lean.cosine};
}

void stn_disc_write_equations(const StnRun *run, double t, StnEquations *equations) {
    const double *values = run->model.values;
    double now[STN_MAX_SERIES];
    stn_run_sample(run, t, STN_ALL, now);
    equations->state = _("Rolling");
    equations->ink = STN_INK_BLUE;
    stn_rigid_write_law(equations, true);
    if (stn_rigid_starts_in_flight(run, now[STN_DISC_NORMAL])) {
        stn_rigid_write_no_start(equations, run, now + STN_DISC_FLOOR);
        return;
    }
    if (stn_disc_slides(run, t)) {
        write_sliding(equations, values, now);
        return;
    }

    const Leaning leaning = leaning_of(values, now);
    stn_equations_begin(equations, STN_HOLDS, "m s^{-2}");
    stn_equations_add(equations, "(1 + \\frac{κ}{2})r\\ddot{θ}", leaning.gravity + leaning.steering + leaning.whirl,
                      STN_INK_BLUE);
    stn_equations_relate(equations, STN_EQUALS);
    stn_equations_add(equations, "g\\sin θ", leaning.gravity, STN_WEIGHT_INK);
    stn_equations_add(equations, "-(1 + κ)v\\dot{ψ}\\cos θ", leaning.steering, STN_INK_TEXT);
    stn_equations_add(equations, "-\\frac{κ}{2}r\\dot{ψ}^2\\sin θ\\cos θ", leaning.whirl, STN_INK_TEXT);

    const double rate = now[STN_DISC_THETA_RATE], gyroscopic = 2 * now[STN_DISC_V] * rate;
    const double coriolis =
        2 * values[STN_DISC_RADIUS] * rate * now[STN_DISC_PSI_RATE] * stn_angle_of(now[STN_DISC_THETA]).sine;
    stn_equations_begin(equations, STN_HOLDS, "m s^{-2}");
    stn_equations_add(equations, "r\\ddot{ψ}\\cos θ", gyroscopic + coriolis, STN_INK_BLUE);
    stn_equations_relate(equations, STN_EQUALS);
    stn_equations_add(equations, "2v\\dot{θ}", gyroscopic, STN_INK_TEXT);
    stn_equations_add(equations, "2r\\dot{θ}\\dot{ψ}\\sin θ", coriolis, STN_INK_TEXT);
    stn_equations_mark_minor(equations);

    stn_equations_begin(equations, STN_HOLDS, "m s^{-2}");
    stn_equations_add(equations, "(1 + κ)\\dot{v}", speeding_of(values, now), STN_INK_BLUE);
    stn_equations_relate(equations, STN_EQUALS);
    stn_equations_add(equations, "r\\dot{θ}\\dot{ψ}\\cos θ", speeding_of(values, now), STN_INK_TEXT);
    stn_equations_mark_minor(equations);

    if (stn_disc_is_rough(values))
        stn_rigid_write_contact(equations, true, now + STN_DISC_FLOOR);
    else
        stn_equations_until_equal(equations, "N", (StnTerm){"N", now[STN_DISC_NORMAL], STN_NORMAL_INK}, STN_ZERO_TERM);
    stn_equations_until_equal(equations, "°", (StnTerm){"\\abs{θ}", fabs(now[STN_DISC_THETA]), STN_INK_BLUE},
                              (StnTerm){"85°", STN_DISC_FALLEN, STN_INK_TEXT});
}
