/* Euler's equations about the mass centre, across the axis, and the centre's own rise and fall. */
#include "figures/labs/top/figure.h"

#include "figures/labs/rigid/mechanics.h"

/* The torques that make up J θ'', N m. */
typedef struct {
    double normal, gyroscopic, centrifugal;
} Tipping;

static Tipping tipping_of(const double *values, const double *now) {
    const StnAngle tilt = stn_angle_of(now[STN_TOP_THETA]);
    const double circling = now[STN_TOP_PSI_RATE] * tilt.sine;
    return (Tipping){now[STN_TOP_NORMAL] * values[STN_TOP_LENGTH] * tilt.sine,
                     -values[STN_TOP_AXIAL_INERTIA] * values[STN_TOP_SPIN] * circling,
                     values[STN_TOP_TRANSVERSE_INERTIA] * now[STN_TOP_PSI_RATE] * circling * tilt.cosine};
}

/* M l (cos θ)'' */
double stn_top_vertical_inertia(const double *values, const double *now) {
    const Tipping tipping = tipping_of(values, now);
    const StnAngle tilt = stn_angle_of(now[STN_TOP_THETA]);
    const double rate = now[STN_TOP_THETA_RATE];
    const double acceleration =
        (tipping.normal + tipping.gyroscopic + tipping.centrifugal) / values[STN_TOP_TRANSVERSE_INERTIA];
    return -values[STN_TOP_MASS] * values[STN_TOP_LENGTH] * (acceleration * tilt.sine + rate * rate * tilt.cosine);
}

void stn_top_write_equations(const StnRun *run, double t, StnEquations *equations) {
    const double *values = run->model.values;
    double now[STN_MAX_SERIES];
    stn_run_sample(run, t, STN_ALL, now);
    equations->state = _("On its tip");
    equations->ink = STN_INK_BLUE;
    stn_rigid_write_law(equations, false);
    if (stn_rigid_starts_in_flight(run, now[STN_TOP_NORMAL])) {
        stn_rigid_write_flight(equations, values[STN_TOP_MASS] * values[STN_TOP_GRAVITY]);
        return;
    }

    const Tipping tipping = tipping_of(values, now);
    stn_equations_begin(equations, STN_HOLDS, "N m");
    stn_equations_add(equations, "J\\ddot{θ}", tipping.normal + tipping.gyroscopic + tipping.centrifugal, STN_INK_BLUE);
    stn_equations_relate(equations, STN_EQUALS);
    stn_equations_add(equations, "Nl\\sin θ", tipping.normal, STN_TOP_TORQUE_INK);
    stn_equations_add(equations, "-Iω_3\\dot{ψ}\\sin θ", tipping.gyroscopic, STN_TOP_MOMENTUM_INK);
    stn_equations_add(equations, "J\\dot{ψ}^2\\sin θ\\cos θ", tipping.centrifugal, STN_INK_TEXT);

    const double rate = now[STN_TOP_THETA_RATE],
                 gyroscopic = values[STN_TOP_AXIAL_INERTIA] * values[STN_TOP_SPIN] * rate;
    const double coriolis = -2 * values[STN_TOP_TRANSVERSE_INERTIA] * rate * now[STN_TOP_PSI_RATE] * now[STN_TOP_EZ];
    stn_equations_begin(equations, STN_HOLDS, "N m");
    stn_equations_add(equations, "J\\ddot{ψ}\\sin θ", gyroscopic + coriolis, STN_INK_BLUE);
    stn_equations_relate(equations, STN_EQUALS);
    stn_equations_add(equations, "Iω_3\\dot{θ}", gyroscopic, STN_TOP_MOMENTUM_INK);
    stn_equations_add(equations, "-2J\\dot{θ}\\dot{ψ}\\cos θ", coriolis, STN_INK_TEXT);
    stn_equations_mark_minor(equations);

    stn_rigid_write_vertical(equations, (StnTerm){"M\\ddot{z}", stn_top_vertical_inertia(values, now), STN_INK_BLUE},
                             now[STN_TOP_NORMAL], values[STN_TOP_MASS] * values[STN_TOP_GRAVITY]);
    stn_equations_mark_minor(equations);
    stn_equations_until_equal(equations, "N", (StnTerm){"N", now[STN_TOP_NORMAL], STN_NORMAL_INK}, STN_ZERO_TERM);
    stn_equations_until_equal(equations, "°", (StnTerm){"θ", now[STN_TOP_THETA], STN_INK_BLUE},
                              (StnTerm){"90°", 90, STN_INK_TEXT});
    stn_equations_define(equations, "m", (StnTerm){"z", values[STN_TOP_LENGTH] * now[STN_TOP_EZ], STN_INK_TEXT},
                         "l\\cos θ");
}
