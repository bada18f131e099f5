/* Euler's equations about the mass centre, across the axis, and the centre's own rise and fall. Friction has
 * the part F1 towards the tilt and F2 along the precession, and acts h below the centre. */
#include "figures/labs/top/figure.h"

#include "figures/labs/rigid/mechanics.h"

/* The torques that make up J θ'', N m. */
typedef struct {
    double normal, friction, gyroscopic, centrifugal;
} Tipping;

static double reach_of(const double *values) {
    return values[STN_TOP_LENGTH] - values[STN_TOP_TIP_RADIUS];
}

static double sum_of(Tipping tipping) {
    return tipping.normal + tipping.friction + tipping.gyroscopic + tipping.centrifugal;
}

static Tipping tipping_of(const double *values, const double *now) {
    const StnAngle tilt = stn_angle_of(now[STN_TOP_THETA]);
    const double circling = now[STN_TOP_PSI_RATE] * tilt.sine;
    return (Tipping){now[STN_TOP_NORMAL] * reach_of(values) * tilt.sine,
                     -now[STN_TOP_OUTWARDS] * now[STN_TOP_FLOOR + STN_FLOOR_HEIGHT],
                     -values[STN_TOP_AXIAL_INERTIA] * now[STN_TOP_OMEGA] * circling,
                     values[STN_TOP_TRANSVERSE_INERTIA] * now[STN_TOP_PSI_RATE] * circling * tilt.cosine};
}

/* M (l − ρ)(cos θ)'' */
double stn_top_vertical_inertia(const double *values, const double *now) {
    const Tipping tipping = tipping_of(values, now);
    const StnAngle tilt = stn_angle_of(now[STN_TOP_THETA]);
    const double rate = now[STN_TOP_THETA_RATE];
    const double acceleration = sum_of(tipping) / values[STN_TOP_TRANSVERSE_INERTIA];
    return -values[STN_TOP_MASS] * reach_of(values) * (acceleration * tilt.sine + rate * rate * tilt.cosine);
}

static void write_spin(StnEquations *equations, const double *values, const double *now) {
    const double torque = now[STN_TOP_AROUND] * values[STN_TOP_TIP_RADIUS] * stn_angle_of(now[STN_TOP_THETA]).sine;
    stn_equations_begin(equations, STN_HOLDS, "N m");
    stn_equations_add(equations, "I\\dot{ω}_3", torque, STN_TOP_MOMENTUM_INK);
    stn_equations_relate(equations, STN_EQUALS);
    stn_equations_add(equations, "F_2ρ\\sin θ", torque, STN_INK_ORANGE);
}

void stn_top_write_equations(const StnRun *run, double t, StnEquations *equations) {
    const double *values = run->model.values;
    double now[STN_MAX_SERIES];
    stn_run_sample(run, t, STN_ALL, now);
    const bool rough = values[STN_TOP_MU] > 0, round = values[STN_TOP_TIP_RADIUS] > 0;
    equations->state = rough ? stn_top_body_kind.gripping_word(&run->model) : _("On its tip");
    equations->ink = STN_INK_BLUE;
    stn_rigid_write_law(equations, rough);
    if (stn_rigid_starts_in_flight(run, now[STN_TOP_NORMAL])) {
        stn_rigid_write_no_start(equations, run, now + STN_TOP_FLOOR);
        return;
    }

    const Tipping tipping = tipping_of(values, now);
    stn_equations_begin(equations, STN_HOLDS, "N m");
    stn_equations_add(equations, "J\\ddot{θ}", sum_of(tipping), STN_INK_BLUE);
    stn_equations_relate(equations, STN_EQUALS);
    stn_equations_add(equations, round ? "N(l - ρ)\\sin θ" : "Nl\\sin θ", tipping.normal, STN_TOP_TORQUE_INK);
    if (rough)
        stn_equations_add(equations, "-F_1h", tipping.friction, STN_INK_ORANGE);
    stn_equations_add(equations, "-Iω_3\\dot{ψ}\\sin θ", tipping.gyroscopic, STN_TOP_MOMENTUM_INK);
    stn_equations_add(equations, "J\\dot{ψ}^2\\sin θ\\cos θ", tipping.centrifugal, STN_INK_TEXT);

    const double rate = now[STN_TOP_THETA_RATE], gyroscopic = values[STN_TOP_AXIAL_INERTIA] * now[STN_TOP_OMEGA] * rate;
    const double coriolis = -2 * values[STN_TOP_TRANSVERSE_INERTIA] * rate * now[STN_TOP_PSI_RATE] * now[STN_TOP_EZ];
    const double friction = -now[STN_TOP_AROUND] * (reach_of(values) + values[STN_TOP_TIP_RADIUS] * now[STN_TOP_EZ]);
    stn_equations_begin(equations, STN_HOLDS, "N m");
    stn_equations_add(equations, "J\\ddot{ψ}\\sin θ", gyroscopic + coriolis + friction, STN_INK_BLUE);
    stn_equations_relate(equations, STN_EQUALS);
    stn_equations_add(equations, "Iω_3\\dot{θ}", gyroscopic, STN_TOP_MOMENTUM_INK);
    stn_equations_add(equations, "-2J\\dot{θ}\\dot{ψ}\\cos θ", coriolis, STN_INK_TEXT);
    if (rough)
        stn_equations_add(equations, round ? "-F_2(l - ρ + ρ\\cos θ)" : "-F_2l", friction, STN_INK_ORANGE);
    stn_equations_mark_minor(equations);
    if (rough && round)
        write_spin(equations, values, now);

    const double rising = stn_top_vertical_inertia(values, now);
    stn_rigid_write_vertical(equations,
                             rough ? (StnTerm){"M\\ddot{h}", rising, STN_INK_BLUE}
                                   : (StnTerm){"M\\ddot{z}", rising, STN_INK_BLUE},
                             now[STN_TOP_NORMAL], values[STN_TOP_MASS] * values[STN_TOP_GRAVITY]);
    stn_equations_mark_minor(equations);
    if (rough) {
        stn_rigid_write_contact(equations, run->pieces[stn_run_piece_at(run, t)].stuck, now + STN_TOP_FLOOR);
        return;
    }
    stn_equations_until_equal(equations, "N", (StnTerm){"N", now[STN_TOP_NORMAL], STN_NORMAL_INK}, STN_ZERO_TERM);
    if (!stn_top_is_ball(values))
        stn_equations_until_equal(equations, "°", (StnTerm){"θ", now[STN_TOP_THETA], STN_INK_BLUE},
                                  (StnTerm){"90°", 90, STN_INK_TEXT});
    stn_equations_define(equations, "m", (StnTerm){"z", now[STN_TOP_FLOOR + STN_FLOOR_HEIGHT], STN_INK_TEXT},
                         round ? "ρ + (l - ρ)\\cos θ" : "l\\cos θ");
}
