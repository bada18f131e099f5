#include "figures/labs/sphere/figure.h"

#include "figures/labs/rigid/mechanics.h"

/* Along x or y. The friction of a sliding ball is written out, and `pull` is the weight's part, N. */
static void write_motion(StnEquations *equations, char axis, const double *pull, const char *friction, double force) {
    stn_equations_begin(equations, STN_HOLDS, "N");
    stn_equations_add(equations, stn_label("M\\dot{v}_%c", axis).text, (pull ? *pull : 0) + force, STN_INK_BLUE);
    stn_equations_relate(equations, STN_EQUALS);
    if (pull)
        stn_equations_add(equations, "Mg\\sin α", *pull, STN_WEIGHT_INK);
    stn_equations_add(equations, friction, force, STN_INK_ORANGE);
}

static void write_spin(StnEquations *equations, const char *inertia, const char *friction, double force) {
    stn_equations_begin(equations, STN_HOLDS, "N");
    stn_equations_add(equations, inertia, force, STN_INK_BLUE);
    stn_equations_relate(equations, STN_EQUALS);
    stn_equations_add(equations, friction, force, STN_INK_ORANGE);
    stn_equations_mark_minor(equations);
}

/* Where the slip keeps to the x axis, its sign says which way friction points. */
static void write_sliding(StnEquations *equations, const double *now, const double *pull, bool sideways) {
    const double along = now[STN_BALL_FRICTION_X], across = now[STN_BALL_FRICTION_Y];
    const char *force = sideways ? "-μN\\frac{u_x}{\\abs{u}}" : along < 0 ? "-μN" : "μN";
    const char *opposite = sideways ? "μN\\frac{u_x}{\\abs{u}}" : along < 0 ? "μN" : "-μN";
    write_motion(equations, 'x', pull, force, along);
    write_spin(equations, "κMR\\dot{ω}_y", opposite, -along);
    if (sideways) {
        write_motion(equations, 'y', NULL, "-μN\\frac{u_y}{\\abs{u}}", across);
        write_spin(equations, "κMR\\dot{ω}_x", "-μN\\frac{u_y}{\\abs{u}}", across);
    }
    const StnTerm slip = {"u_x", now[STN_BALL_UX], STN_INK_PURPLE};
    const StnTerm speed = {"\\abs{u}", now[STN_BALL_SLIP], STN_INK_PURPLE};
    stn_equations_until_equal(equations, "m s^{-1}", sideways ? speed : slip, STN_ZERO_TERM);
    stn_equations_define(equations, "m s^{-1}", slip, "v_x - Rω_y");
    if (sideways)
        stn_equations_define(equations, "m s^{-1}", (StnTerm){"u_y", now[STN_BALL_UY], STN_INK_PURPLE}, "v_y + Rω_x");
}

static void write_rolling(StnEquations *equations, const double *now, const double *pull, double limit) {
    const double friction = now[STN_BALL_FRICTION_X];
    write_motion(equations, 'x', pull, "F_x", friction);
    write_spin(equations, "κMR\\dot{ω}_y", "-F_x", -friction);
    stn_equations_begin(equations, STN_HOLDS, "m s^{-1}");
    stn_equations_add(equations, "v_x", now[STN_BALL_VX], STN_INK_BLUE);
    stn_equations_relate(equations, STN_EQUALS);
    stn_equations_add(equations, "Rω_y", now[STN_BALL_RIM_X], STN_INK_TEXT);
    stn_equations_mark_minor(equations);
    stn_equations_until_above(equations, "N", (StnTerm){"\\abs{F_x}", fabs(friction), STN_INK_ORANGE},
                              (StnTerm){"F_s", limit, STN_INK_TEXT});
}

void stn_sphere_write_equations(const StnRun *run, double t, StnEquations *equations) {
    const double *values = run->model.values, weight = values[STN_SPHERE_MASS] * values[STN_SPHERE_GRAVITY];
    const StnAngle slope = stn_angle_of(values[STN_SPHERE_INCLINE]);
    const double pull = weight * slope.sine, normal = weight * slope.cosine;
    const bool rolls = run->pieces[stn_run_piece_at(run, t)].stuck, level = slope.sine == 0;
    double now[STN_MAX_SERIES];
    stn_run_sample(run, t, STN_ALL, now);
    equations->state = rolls ? _("Rolling") : _("Sliding");
    equations->ink = rolls ? STN_INK_BLUE : STN_INK_PURPLE;
    stn_rigid_write_law(equations, true);
    if (rolls) {
        write_rolling(equations, now, level ? NULL : &pull, values[STN_SPHERE_RATIO] * values[STN_SPHERE_MU] * normal);
        return;
    }
    write_sliding(equations, now, level ? NULL : &pull, now[STN_BALL_UY] != 0);
    stn_equations_define(equations, "N", (StnTerm){"N", normal, STN_NORMAL_INK}, level ? "Mg" : "Mg\\cos α");
}
