#include "figures/labs/oscillator/figure.h"

#include "figures/labs/block/mechanics.h"
#include "figures/live.h"

static void write_law(const double *values, StnEquations *equations) {
    stn_equations_begin(equations, STN_ALWAYS, NULL);
    stn_equations_add(equations, "m\\ddot{x}", 0, STN_INK_BLUE);
    stn_equations_relate(equations, STN_EQUALS);
    if (values[STN_OSC_STIFFNESS] > 0)
        stn_equations_add(equations, "-kx", 0, STN_SPRING_INK);
    if (values[STN_OSC_VISCOUS] > 0)
        stn_equations_add(equations, "-b\\dot{x}", 0, STN_DAMPER_INK);
    if (values[STN_OSC_FORCE] != 0 || values[STN_OSC_DRIVE] != 0)
        stn_equations_add(equations, "F_{ext}", 0, STN_LOAD_INK);
    stn_equations_add(equations, "F", 0, STN_FRICTION_INK);
}

/* All but the dry friction. */
static void add_forces(const StnRun *run, double t, const double *now, bool stuck, StnEquations *equations) {
    const double *values = stn_run_model_at(run, t)->values;
    const double stiffness = values[STN_OSC_STIFFNESS], viscous = values[STN_OSC_VISCOUS];
    if (stiffness > 0)
        stn_equations_add(equations, "-kx", -stiffness * now[STN_BLOCK_X], STN_SPRING_INK);
    if (viscous > 0 && !stuck)
        stn_equations_add(equations, "-b\\dot{x}", -viscous * now[STN_BLOCK_V], STN_DAMPER_INK);
    if (values[STN_OSC_FORCE] != 0)
        stn_equations_add(equations, "F_0", values[STN_OSC_FORCE], STN_LOAD_INK);
    if (values[STN_OSC_DRIVE] != 0)
        stn_equations_add(equations, "F_d\\sin Ωt", now[STN_OSC_LOAD] - values[STN_OSC_FORCE], STN_LOAD_INK);
    if (stn_run_hand_at(run, t).holds)
        stn_equations_add(equations, "F_h", stn_block_hand_force(run, t, now, values[STN_OSC_MASS], stiffness),
                          STN_HAND_INK);
}

void stn_osc_write_equations(const StnRun *run, double t, StnEquations *equations) {
    const double *values = stn_run_model_at(run, t)->values;
    const bool stuck = run->pieces[stn_run_piece_at(run, t)].stuck, rough = stn_osc_mean_friction(values) > 0;
    const bool fluctuates = values[STN_OSC_FLUCTUATION] > 0 && rough;
    double now[STN_MAX_SERIES];
    stn_run_sample(run, t, STN_BLOCK_MOTION | STN_BIT(STN_OSC_NORMAL) | STN_BIT(STN_OSC_LOAD), now);
    const double friction = now[STN_BLOCK_FRICTION], direction = friction != 0 ? -friction : now[STN_BLOCK_V];
    const char *normal = fluctuates ? "N" : "mg";
    write_law(values, equations);
    equations->state = stuck ? _("Stuck") : stn_block_sliding_state(rough ? direction : 0);
    equations->ink = stuck ? STN_FRICTION_INK : STN_INK_BLUE;

    stn_equations_begin(equations, STN_HOLDS, "N");
    if (stuck)
        stn_equations_add(equations, "0", 0, STN_INK_TEXT);
    else
        stn_equations_add(equations, "m\\ddot{x}", values[STN_OSC_MASS] * now[STN_BLOCK_A], STN_INK_BLUE);
    stn_equations_relate(equations, STN_EQUALS);
    add_forces(run, t, now, stuck, equations);
    if (stuck)
        stn_equations_add(equations, "F", friction, STN_FRICTION_INK);
    else if (rough)
        stn_equations_add(equations, stn_label("%sμ%s", direction > 0 ? "-" : "", normal).text, friction,
                          STN_FRICTION_INK);
    else if (equations->statements[equations->count - 1].count == 1)
        stn_equations_add(equations, "0", 0, STN_INK_TEXT);

    if (stuck)
        stn_equations_until_above(equations, "N", (StnTerm){"\\abs{F}", fabs(friction), STN_FRICTION_INK},
                                  (StnTerm){"F_s", stn_osc_static_limit(values, now[STN_OSC_NORMAL]), STN_INK_TEXT});
    else if (rough)
        stn_equations_until_equal(equations, "m s^{-1}", (StnTerm){"\\dot{x}", now[STN_BLOCK_V], STN_INK_BLUE},
                                  STN_ZERO_TERM);
    if (fluctuates)
        stn_equations_define(equations, "N", (StnTerm){"N", now[STN_OSC_NORMAL], STN_LOAD_INK},
                             "mg[1 + ε\\sin(Ωt + φ)]");
}
