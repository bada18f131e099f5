#include "figures/labs/cylinder/figure.h"

#include "figures/labs/rigid/mechanics.h"

/* I1 θ'' = (I2 − I3) sin θ cos θ ψ'² − N f', where I2 − I3 = M (b² − a²)/4. */
StnCylinderRocking stn_cylinder_terms(const double *values, const double *now) {
    const double mass = values[STN_CYLINDER_MASS], offset = values[STN_CYLINDER_OFFSET];
    const double a = values[STN_CYLINDER_SEMI_AXIS_A], b = values[STN_CYLINDER_SEMI_AXIS_B];
    const StnAngle roll = stn_angle_of(now[STN_CYLINDER_THETA]);
    const double s = roll.sine, c = roll.cosine, axis = hypot(a * s, b * c), flattening = (a - b) * (a + b);
    const double bend = flattening * (b * c * c - a * s * s) * (b * c * c + a * s * s) / pow(axis, 3) + offset * c;
    StnCylinderRocking self = {
        .lever = s * (flattening * c / axis + offset),
        .whirl = -mass * flattening / 4 * s * c * pow(now[STN_CYLINDER_PSI_RATE], 2),
        .inertia = mass * (a * a + b * b) / 4,
    };
    self.torque = self.whirl - now[STN_CYLINDER_NORMAL] * self.lever;
    self.lift = mass * (self.lever * self.torque / self.inertia + bend * pow(now[STN_CYLINDER_THETA_RATE], 2));
    return self;
}

static void define_shape(const double *values, const double *now, const StnCylinderRocking *rocking,
                         StnEquations *equations) {
    stn_equations_define(equations, "m", (StnTerm){"f", now[STN_CYLINDER_HEIGHT], STN_INK_TEXT},
                         values[STN_CYLINDER_OFFSET] != 0 ? "\\sqrt{a^2\\sin^2 θ + b^2\\cos^2 θ} - d\\cos θ"
                                                          : "\\sqrt{a^2\\sin^2 θ + b^2\\cos^2 θ}");
    stn_equations_define(equations, "kg m^2", (StnTerm){"I_1", rocking->inertia, STN_INK_TEXT},
                         "\\frac{M}{4}(a^2 + b^2)");
}

void stn_cylinder_write_equations(const StnRun *run, double t, StnEquations *equations) {
    const double *values = run->model.values;
    double now[STN_MAX_SERIES];
    stn_run_sample(run, t, STN_ALL, now);
    const StnCylinderRocking rocking = stn_cylinder_terms(values, now);
    const double normal = now[STN_CYLINDER_NORMAL];
    equations->state = _("On the floor");
    equations->ink = STN_INK_BLUE;
    stn_rigid_write_law(equations, false);
    if (stn_rigid_starts_in_flight(run, now[STN_CYLINDER_NORMAL])) {
        stn_rigid_write_flight(equations, values[STN_CYLINDER_MASS] * values[STN_CYLINDER_GRAVITY]);
        return;
    }

    stn_equations_begin(equations, STN_HOLDS, "N m");
    stn_equations_add(equations, "I_1\\ddot{θ}", rocking.torque, STN_INK_BLUE);
    stn_equations_relate(equations, STN_EQUALS);
    stn_equations_add(equations, "-N\\frac{\\rm{d}f}{\\rm{d}θ}", -normal * rocking.lever, STN_NORMAL_INK);
    if (values[STN_CYLINDER_TURN_RATE] != 0)
        stn_equations_add(equations, "-\\frac{M}{4}(a^2 - b^2)\\dot{ψ}^2\\sin θ\\cos θ", rocking.whirl, STN_INK_TEXT);

    stn_rigid_write_vertical(equations, (StnTerm){"M\\ddot{f}", rocking.lift, STN_INK_BLUE}, normal,
                             values[STN_CYLINDER_MASS] * values[STN_CYLINDER_GRAVITY]);
    stn_equations_mark_minor(equations);
    const double least = fmin(now[STN_CYLINDER_NORMAL_FRONT], now[STN_CYLINDER_NORMAL_BACK]);
    stn_equations_until_equal(equations, "N", (StnTerm){"\\min(N_1, N_2)", least, STN_NORMAL_INK}, STN_ZERO_TERM);
    define_shape(values, now, &rocking, equations);
}
