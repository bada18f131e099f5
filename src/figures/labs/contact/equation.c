/* The loads change so slowly that the sphere is always in balance. */
#include "figures/labs/contact/figure.h"

#include "figures/mechanics/equation.h"

static double plane_modulus(const double *values) {
    return values[STN_CONTACT_MODULUS] / (1 - pow(values[STN_CONTACT_POISSON], 2));
}

double stn_contact_elastic_force(const double *values, double depth) {
    return 4.0 / 3 * plane_modulus(values) * sqrt(values[STN_CONTACT_RADIUS]) * pow(depth, 1.5);
}

static void write_hertz(StnStatementKind kind, const double *values, const double *now, StnEquations *equations) {
    stn_equations_begin(equations, kind, "N");
    stn_equations_add(equations, "P", now[STN_CONTACT_NORMAL], STN_INK_PURPLE);
    stn_equations_relate(equations, STN_EQUALS);
    stn_equations_add(equations, "\\frac{4}{3}E^*\\sqrt{Rd^3}",
                      stn_contact_elastic_force(values, now[STN_CONTACT_DEPTH]), STN_INK_TEXT);
}

static void write_law(StnEquations *equations) {
    stn_equations_begin(equations, STN_ALWAYS, NULL);
    stn_equations_add(equations, "\\abs{τ}", 0, STN_INK_TEXT);
    stn_equations_relate(equations, STN_AT_MOST);
    stn_equations_add(equations, "μp", 0, STN_INK_TEXT);
}

/* The ring that slips carries μ p, which adds up to μ P (1 − c²/a²)^(3/2). The disc within carries the rest. */
static void write_shear(const StnRun *run, double t, const double *now, StnEquations *equations) {
    const double force = now[STN_CONTACT_TANGENTIAL],
                 limit = run->model.values[STN_CONTACT_MU] * now[STN_CONTACT_NORMAL];
    const double stick = now[STN_CONTACT_STICK_RADIUS], radius = now[STN_CONTACT_CONTACT_RADIUS];
    const double within = (stick + radius) / 2;
    double pressure = 0, traction = 0;
    stn_contact_profile(run, t, &within, 1, &pressure, &traction);
    const double ring = copysign(limit * pow(fmax(1 - pow(stick / radius, 2), 0), 1.5), traction);

    stn_equations_begin(equations, STN_HOLDS, "N");
    stn_equations_add(equations, "Q", force, STN_INK_GREEN);
    stn_equations_relate(equations, STN_EQUALS);
    if (stick > 0)
        stn_equations_add(equations, "Q_{stick}", force - ring, STN_INK_BLUE);
    if (stick < radius)
        stn_equations_add(
            equations,
            stn_label("%sμP%s", traction < 0 ? "-" : "", stick > 0 ? "(1 - \\frac{c^2}{a^2})^{3/2}" : "").text, ring,
            STN_INK_ORANGE);
}

void stn_contact_write_equations(const StnRun *run, double t, StnEquations *equations) {
    const double *values = run->model.values;
    double now[STN_MAX_SERIES];
    stn_run_sample(run, t, STN_ALL & ~(STN_BIT(STN_CONTACT_HEAT) | STN_BIT(STN_CONTACT_WORK)), now);
    const StnTerm stick = {"c", now[STN_CONTACT_STICK_RADIUS], STN_INK_BLUE};
    const StnTerm radius = {"a", now[STN_CONTACT_CONTACT_RADIUS], STN_INK_TEXT};
    const bool stuck = stick.value >= radius.value, slides = stick.value == 0;
    equations->state = stuck ? _("Stuck") : slides ? _("Gross slip") : _("Partial slip");
    equations->ink = stuck ? STN_INK_BLUE : STN_INK_ORANGE;
    write_hertz(STN_ALWAYS, values, now, equations);
    write_law(equations);

    write_shear(run, t, now, equations);
    if (stuck)
        stn_equations_until_above(equations, "m", radius, stick);
    else if (slides)
        stn_equations_until_above(equations, "m", stick, STN_ZERO_TERM);
    else
        stn_equations_until_equal(equations, "m", stick, STN_ZERO_TERM);
    write_hertz(STN_HOLDS, values, now, equations);
    stn_equations_mark_minor(equations);
    stn_equations_define(equations, "m", radius, "\\sqrt{Rd}");
    stn_equations_define(equations, "Pa", (StnTerm){"E^*", plane_modulus(values), STN_INK_TEXT}, "\\frac{E}{1 - ν^2}");
}
