#include "figures/labs/rigid/mechanics.h"

#include "figures/labs/rigid/graphs.h"
#include "figures/labs/rigid/story.h"

void stn_rigid_begin_free_body(StnFreeBody *body, double slope, double weight, bool across) {
    const StnAngle angle = stn_angle_of(slope);
    body->inertia_symbol = "$Ma$";
    body->slope = slope;
    body->axes[0] = slope == 0 ? "$→$" : "$∥$";
    body->axes[1] = slope == 0 ? "$↑$" : "$⊥$";
    body->axes[2] = across ? "$⊙$" : NULL;
    stn_free_body_add(
        body, (StnForce){"$Mg$", {-weight * angle.sine, -weight * angle.cosine, 0}, {0, 0}, STN_WEIGHT_INK, true});
}

void stn_rigid_write_law(StnEquations *equations, bool rough) {
    stn_equations_begin(equations, STN_ALWAYS, NULL);
    stn_equations_add(equations, "M\\vec{a}", 0, STN_INK_BLUE);
    stn_equations_relate(equations, STN_EQUALS);
    stn_equations_add(equations, "M\\vec{g}", 0, STN_WEIGHT_INK);
    stn_equations_add(equations, "\\vec{N}", 0, STN_NORMAL_INK);
    if (rough)
        stn_equations_add(equations, "\\vec{F}", 0, STN_INK_ORANGE);

    stn_equations_begin(equations, STN_ALWAYS, NULL);
    stn_equations_add(equations, "\\frac{\\rm{d}\\vec{H}}{\\rm{d}t}", 0, STN_INK_BLUE);
    stn_equations_relate(equations, STN_EQUALS);
    stn_equations_add(equations, "\\vec{τ}", 0, STN_INK_TEXT);
}

void stn_rigid_write_vertical(StnEquations *equations, StnTerm inertia, double normal, double weight) {
    stn_equations_begin(equations, STN_HOLDS, "N");
    stn_equations_add(equations, inertia.formula, inertia.value, inertia.ink);
    stn_equations_relate(equations, STN_EQUALS);
    stn_equations_add(equations, "N", normal, STN_NORMAL_INK);
    stn_equations_add(equations, "-Mg", -weight, STN_WEIGHT_INK);
}

void stn_rigid_write_flight(StnEquations *equations, double weight) {
    equations->state = _("Leaves the floor");
    stn_rigid_write_vertical(equations, (StnTerm){"Ma_z", -weight, STN_INK_BLUE}, 0, weight);
}

void stn_rigid_write_contact(StnEquations *equations, bool grips, const double *floor) {
    const double limit = floor[STN_FLOOR_LIMIT];
    if (grips) {
        stn_equations_until_above(equations, "N",
                                  (StnTerm){"F", fmin(floor[STN_FLOOR_FRICTION], limit), STN_INK_ORANGE},
                                  (StnTerm){"μN", limit, STN_NORMAL_INK});
        return;
    }
    equations->state = _("Sliding");
    equations->ink = STN_INK_PURPLE;
    stn_equations_begin(equations, STN_HOLDS, "N");
    stn_equations_add(equations, "F", limit, STN_INK_ORANGE);
    stn_equations_relate(equations, STN_EQUALS);
    stn_equations_add(equations, "μN", limit, STN_NORMAL_INK);
    stn_equations_until_equal(equations, "m s^{-1}", (StnTerm){"\\abs{u}", floor[STN_FLOOR_SLIP], STN_INK_PURPLE},
                              STN_ZERO_TERM);
}

void stn_rigid_write_no_start(StnEquations *equations, const StnRun *run, const double *floor) {
    if (stn_rigid_outcome(run) != STN_JAMMED) {
        stn_rigid_write_flight(equations, stn_rigid_weight(&run->model));
        return;
    }
    stn_rigid_write_contact(equations, false, floor);
    equations->state = _("Jammed");
}
