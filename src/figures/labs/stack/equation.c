/* Newton's law for each block, and what ends the state of each contact. */
#include "figures/labs/stack/figure.h"
#include "figures/live.h"

typedef struct {
    const double *values;
    double now[STN_MAX_SERIES];
    StnStackMode mode;
    bool held;
} Moment;

/* A contact's friction, times a sign. One that slides is written out. */
static void add_friction(const Moment *at, int contact, double sign, bool in_general, StnEquations *equations) {
    static const char *const names[] = {"f_1", "f_2"};
    static const char *const sliding[][STN_STACK_BLOCKS] = {{"μ_km_1g", "μ_f(m_1 + m_2)g"}, {"μ_fm_1g", "μ_fm_2g"}};
    const double direction = in_general ? 0 : at->mode.directions[contact];
    const char *formula = direction != 0 ? sliding[at->mode.fallen][contact] : names[contact];
    const bool subtracted = (direction != 0 ? -direction : 1) * sign < 0;
    stn_equations_add(equations, stn_label("%s%s", subtracted ? "-" : "", formula).text,
                      sign * at->now[STN_STACK_FRICTION + contact], STN_FRICTION_INK);
}

static void write_law(const Moment *at, int block, StnStatementKind kind, StnEquations *equations) {
    const double *now = at->now, net = at->values[STN_STACK_UPPER_MASS + block] * now[STN_STACK_A + block];
    const bool in_general = kind == STN_ALWAYS, loaded = block == STN_LOWER && (in_general || !at->mode.fallen);
    const bool pulled =
        stn_stack_pulled(at->values) == block && (stn_stack_has_force(at->values) || now[STN_STACK_APPLIED] != 0);
    stn_equations_begin(equations, kind, in_general ? NULL : "N");
    stn_equations_add(equations, block == STN_UPPER ? "m_1a_1" : "m_2a_2", net,
                      block == STN_UPPER ? STN_UPPER_INK : STN_LOWER_INK);
    stn_equations_relate(equations, STN_EQUALS);
    if (pulled)
        stn_equations_add(equations, "F", now[STN_STACK_APPLIED], STN_APPLIED_INK);
    if (at->held && block == STN_LOWER)
        stn_equations_add(equations, "F_h",
                          net - (pulled ? now[STN_STACK_APPLIED] : 0) +
                              (loaded ? now[STN_STACK_FRICTION + STN_UPPER] : 0) - now[STN_STACK_FRICTION + STN_LOWER],
                          STN_HAND_FORCE_INK);
    if (loaded)
        add_friction(at, STN_UPPER, -1, in_general, equations);
    add_friction(at, block, 1, in_general, equations);
}

static void write_end(const Moment *at, int contact, StnEquations *equations) {
    const double *now = at->now;
    const bool upper = contact == STN_UPPER, on_lower = upper && !at->mode.fallen;
    const StnTerm lower_v = {"v_2", now[STN_STACK_V + STN_LOWER], STN_LOWER_INK};
    const StnTerm upper_v = {"v_1", now[STN_STACK_V + STN_UPPER], STN_UPPER_INK};
    if (at->mode.directions[contact] != 0) {
        stn_equations_until_equal(equations, "m s^{-1}", upper ? upper_v : lower_v, on_lower ? lower_v : STN_ZERO_TERM);
        return;
    }
    StnTerm size = {"", fabs(now[STN_STACK_FRICTION + contact]), STN_FRICTION_INK};
    StnTerm limit = {"", now[STN_STACK_LIMIT + contact], STN_INK_TEXT};
    g_strlcpy(size.formula, upper ? "\\abs{f_1}" : "\\abs{f_2}", sizeof size.formula);
    g_strlcpy(limit.formula, on_lower ? "μ_sm_1g" : stn_stack_lab.series[STN_STACK_LIMIT + contact].symbol,
              sizeof limit.formula);
    stn_equations_until_above(equations, "N", size, limit);
}

void stn_stack_write_equations(const StnRun *run, double t, StnEquations *equations) {
    Moment at = {stn_run_model_at(run, t)->values, .mode = stn_stack_mode_at(run, t),
                 .held = stn_run_hand_at(run, t).holds};
    stn_run_sample(run, t, STN_ALL, at.now);
    equations->state = stn_stack_state_at(run, t, &equations->ink);
    for (int i = 0; i < STN_STACK_BLOCKS; i++)
        write_law(&at, i, STN_ALWAYS, equations);
    for (int i = 0; i < STN_STACK_BLOCKS; i++) {
        write_law(&at, i, STN_HOLDS, equations);
        write_end(&at, i, equations);
    }
}
