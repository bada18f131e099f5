#include "figures/labs/stickslip/figure.h"

#include "figures/labs/block/mechanics.h"
#include "figures/live.h"

/* Euler's method works out the forces at the start of each step, and keeps them until the next. */
static double time_of_forces(const StnRun *run, double t) {
    const double *values = stn_run_model_at(run, t)->values, step = values[STN_SLIP_STEP];
    if (values[STN_SLIP_METHOD] != STN_METHOD_EULER)
        return t;
    const double start = run->live ? stn_run_stretch_at(run, t)->from.time : 0;
    const double steps = floor((fmin(t, run->end_time - step / 2) - start) / step + 1e-9);
    return (start + fmax(steps, 0) * step) * (1 + 1e-14); /* safely within that step */
}

StnSlipForces stn_slip_forces(const StnRun *run, double t) {
    StnSlipForces self = {.model = stn_run_model_at(run, t), .held = stn_run_hand_at(run, t).holds};
    const double *values = self.model->values, *now = self.now;
    t = time_of_forces(run, t);
    stn_run_sample(run, t, STN_ALL, self.now);
    self.inertia = values[STN_SLIP_MASS] * now[STN_BLOCK_A];
    self.spring = -values[STN_SLIP_STIFFNESS] * now[STN_BLOCK_X];
    self.pull = now[STN_SLIP_APPLIED] - values[STN_SLIP_FORCE] - now[STN_SLIP_DRIVE_FORCE] - self.spring;
    self.hand = stn_block_hand_force(run, t, now, values[STN_SLIP_MASS],
                                     values[STN_SLIP_STIFFNESS] + values[STN_SLIP_PULL_STIFFNESS]);
    return self;
}

/* All but friction. Live, the far end of the loading spring is wherever the changes have taken it. */
static void add_applied(const StnSlipForces *forces, bool live, StnEquations *equations) {
    const double *values = forces->model->values;
    if (values[STN_SLIP_STIFFNESS] > 0)
        stn_equations_add(equations, "-kx", forces->spring, STN_SPRING_INK);
    if (values[STN_SLIP_PULL_STIFFNESS] > 0)
        stn_equations_add(equations, live ? "k_l(x_l - x)" : "k_l(v_l t - x)", forces->pull, STN_LOAD_INK);
    if (values[STN_SLIP_FORCE] != 0)
        stn_equations_add(equations, "F_0", values[STN_SLIP_FORCE], STN_LOAD_INK);
    if (values[STN_SLIP_DRIVE] != 0)
        stn_equations_add(equations, "F_d\\sin Ωt", forces->now[STN_SLIP_DRIVE_FORCE], STN_LOAD_INK);
    if (forces->held)
        stn_equations_add(equations, "F_h", forces->hand, STN_HAND_INK);
}

/* A level that depends on the speed has a definition of its own. */
static const char *level_symbol(const StnFriction *friction) {
    return friction->law->level_formula ? "s" : "F_c";
}

static double bristle_rate(const StnFriction *friction, const double *now) {
    return friction->law->bristle_rate(friction, now[STN_SLIP_W], fabs(now[STN_SLIP_W]), now[STN_SLIP_Z]);
}

/* `dry` is the force on the block less its viscous part. The exact method knows which way the block slides. */
static void add_friction(const StnSlipForces *forces, const StnFriction *friction, double dry,
                         StnEquations *equations) {
    const double method = forces->model->values[STN_SLIP_METHOD], *now = forces->now;
    const char *level = level_symbol(friction);
    const bool bristles = stn_law_has_bristles(friction->law);
    const double elastic = -friction->bristle_stiffness * now[STN_SLIP_Z];
    if (bristles)
        stn_equations_add(equations, "-σ_0 z", elastic, STN_FRICTION_INK);
    if (friction->bristle_damping > 0)
        stn_equations_add(equations, "-σ_1\\dot{z}", dry - elastic, STN_FRICTION_INK);
    if (!bristles && friction->kinetic > 0) {
        const StnLabel term = method == STN_METHOD_EULER    ? stn_label("-%s\\sgn w", level)
                              : method == STN_METHOD_SMOOTH ? stn_label("-%s\\tanh\\frac{w}{ε}", level)
                                                            : stn_label("%s%s", dry < 0 ? "-" : "", level);
        stn_equations_add(equations, term.text, dry, STN_FRICTION_INK);
    }
    if (friction->viscous > 0)
        stn_equations_add(equations, "-bw", -friction->viscous * now[STN_SLIP_W], STN_FRICTION_INK);
    if (equations->statements[equations->count - 1].count == 1)
        stn_equations_add(equations, "0", 0, STN_INK_TEXT);
}

static void write_bristles(const StnFriction *friction, const double *now, StnEquations *equations) {
    const double w = now[STN_SLIP_W], rate = bristle_rate(friction, now);
    stn_equations_begin(equations, STN_HOLDS, "m s^{-1}");
    stn_equations_add(equations, "\\dot{z}", rate, STN_FRICTION_INK);
    stn_equations_relate(equations, STN_EQUALS);
    stn_equations_add(equations, "w", w, STN_INK_BLUE);
    stn_equations_add(equations, friction->law->relaxation_formula, rate - w, STN_INK_TEXT);
}

static void write_sliding(const StnSlipForces *forces, const StnFriction *friction, bool live,
                          StnEquations *equations) {
    const double *values = forces->model->values, *now = forces->now, w = now[STN_SLIP_W];
    const double dry = now[STN_BLOCK_FRICTION] + friction->viscous * w;
    const bool sticks = stn_stickslip_can_stick(forces->model);
    const bool creeps = !sticks && friction->kinetic > 0 && fabs(w) < stn_stickslip_creep_speed(forces->model);
    equations->state = creeps ? _("Creeping") : stn_block_sliding_state(sticks ? -dry : 0);
    equations->ink = creeps ? STN_INK_PURPLE : STN_INK_BLUE;
    stn_equations_begin(equations, STN_HOLDS, "N");
    stn_equations_add(equations, values[STN_SLIP_METHOD] == STN_METHOD_EULER ? "m\\frac{Δv}{h}" : "m\\ddot{x}",
                      forces->inertia, STN_INK_BLUE);
    stn_equations_relate(equations, STN_EQUALS);
    add_applied(forces, live, equations);
    add_friction(forces, friction, dry, equations);

    const StnTerm slip = {"w", w, STN_INK_BLUE};
    if (stn_law_has_bristles(friction->law))
        write_bristles(friction, now, equations);
    if (sticks)
        stn_equations_until_equal(equations, "m s^{-1}", slip, STN_ZERO_TERM);
    stn_equations_define(equations, "m s^{-1}", slip, values[STN_SLIP_BELT_SPEED] != 0 ? "\\dot{x} - v_b" : "\\dot{x}");
    if (friction->law->level_formula && friction->kinetic > 0)
        stn_equations_define(equations, "N", (StnTerm){"s", friction->law->level(friction, fabs(w)), STN_FRICTION_INK},
                             friction->law->level_formula(friction));
}

static void write_balance(StnStatementKind kind, const char *left, const StnSlipForces *forces, bool live,
                          StnEquations *equations) {
    stn_equations_begin(equations, kind, "N");
    stn_equations_add(equations, left, 0, STN_INK_BLUE);
    stn_equations_relate(equations, STN_EQUALS);
    add_applied(forces, live, equations);
    stn_equations_add(equations, "-F", forces->now[STN_BLOCK_FRICTION], STN_FRICTION_INK);
}

void stn_slip_write_equations(const StnRun *run, double t, StnEquations *equations) {
    const StnSlipForces forces = stn_slip_forces(run, t);
    const StnFriction friction = stn_stickslip_friction(forces.model);
    write_balance(STN_ALWAYS, "m\\ddot{x}", &forces, run->live, equations);
    if (!run->pieces[stn_run_piece_at(run, t)].stuck) {
        write_sliding(&forces, &friction, run->live, equations);
        return;
    }
    equations->state = _("Stuck");
    equations->ink = STN_FRICTION_INK;
    write_balance(STN_HOLDS, "0", &forces, run->live, equations);
    stn_equations_until_above(equations, "N",
                              (StnTerm){"\\abs{F}", fabs(forces.now[STN_SLIP_RESISTANCE]), STN_FRICTION_INK},
                              (StnTerm){"F_s", friction.limit, STN_INK_TEXT});
}
