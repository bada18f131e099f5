/* The ramp's equations and its free-body diagram. */
#include "core/angle.h"
#include "figures/labs/ramp/figure.h"
#include "figures/live.h"

/* Whatever acts along the surface, but for friction. A force that is 0 throughout is left out. */
static void add_pulls(const double *values, const double *now, StnEquations *equations) {
    const double gravity = values[STN_RAMP_GRAVITY], angle = values[STN_RAMP_FORCE_ANGLE];
    if (stn_ramp_has_force(values) || now[STN_RAMP_APPLIED] != 0)
        stn_equations_add(equations, angle == 0 ? "F" : "F\\cos γ", now[STN_RAMP_APPLIED] * stn_angle_of(angle).cosine,
                          STN_APPLIED_INK);
    if (values[STN_RAMP_COUNTERWEIGHT] > 0)
        stn_equations_add(equations, "Mg", values[STN_RAMP_COUNTERWEIGHT] * gravity, STN_TENSION_INK);
    if (now[STN_RAMP_ALPHA] != 0 || values[STN_RAMP_TILT_RATE] != 0)
        stn_equations_add(equations, "-mg\\sin α",
                          -values[STN_RAMP_MASS] * gravity * stn_angle_of(now[STN_RAMP_ALPHA]).sine, STN_WEIGHT_INK);
}

static void define_normal(const double *values, const double *now, StnEquations *equations) {
    const bool sloping = now[STN_RAMP_ALPHA] != 0 || values[STN_RAMP_TILT_RATE] != 0;
    const bool slanting =
        values[STN_RAMP_FORCE_ANGLE] != 0 && (stn_ramp_has_force(values) || now[STN_RAMP_APPLIED] != 0);
    if (now[STN_RAMP_NORMAL] > 0)
        stn_equations_define(equations, "N", (StnTerm){"N", now[STN_RAMP_NORMAL], STN_NORMAL_INK},
                             stn_label("mg%s%s", sloping ? "\\cos α" : "", slanting ? " - F\\sin γ" : "").text);
}

void stn_ramp_write_equations(const StnRun *run, double t, StnEquations *equations) {
    const double *values = stn_run_model_at(run, t)->values;
    double now[STN_MAX_SERIES];
    stn_run_sample(run, t, STN_ALL, now);
    const char *inertia = values[STN_RAMP_COUNTERWEIGHT] > 0 ? "(m + M)a" : "ma";
    const double net = (values[STN_RAMP_MASS] + values[STN_RAMP_COUNTERWEIGHT]) * now[STN_BLOCK_A];
    const double friction = now[STN_BLOCK_FRICTION];
    const bool stuck = run->pieces[stn_run_piece_at(run, t)].stuck, held = stn_run_hand_at(run, t).holds;
    equations->state = stn_ramp_state_at(run, t, &equations->ink);

    stn_equations_begin(equations, STN_ALWAYS, NULL);
    stn_equations_add(equations, inertia, 0, STN_INK_BLUE);
    stn_equations_relate(equations, STN_EQUALS);
    add_pulls(values, now, equations);
    stn_equations_add(equations, "f", 0, STN_FRICTION_INK);

    stn_equations_begin(equations, STN_HOLDS, "N");
    stn_equations_add(equations, stuck && net == 0 ? "0" : inertia, net,
                      stuck && net == 0 ? STN_INK_TEXT : STN_INK_BLUE);
    stn_equations_relate(equations, STN_EQUALS);
    add_pulls(values, now, equations);
    if (held)
        stn_equations_add(equations, "F_h", net - now[STN_RAMP_PULL] - friction, STN_HAND_FORCE_INK);
    stn_equations_add(equations, stuck ? "f" : friction > 0 ? "μ_kN" : "-μ_kN", friction, STN_FRICTION_INK);

    const bool goes_on = stn_ramp_outcome_at(run, t) == STN_RAMP_RUNNING;
    if (goes_on && stuck)
        stn_equations_until_above(equations, "N", (StnTerm){"\\abs{f}", fabs(friction), STN_FRICTION_INK},
                                  (StnTerm){"μ_sN", now[STN_RAMP_LIMIT], STN_INK_TEXT});
    else if (goes_on)
        stn_equations_until_equal(equations, "m s^{-1}", (StnTerm){"v", now[STN_BLOCK_V], STN_INK_BLUE}, STN_ZERO_TERM);
    define_normal(values, now, equations);
}

/* The block's half sides, in sizes of the body. */
static StnPoint half_sides(const double *values) {
    const double aspect = stn_clamp(values[STN_RAMP_WIDTH] / values[STN_RAMP_HEIGHT], 0.25, 4);
    const double longer = fmin(sqrt(0.65 * fmax(aspect, 1 / aspect)), 1.4);
    return aspect >= 1 ? (StnPoint){longer, longer / aspect} : (StnPoint){longer * aspect, longer};
}

static void draw_block(const StnBodyView *view) {
    const StnPoint half = half_sides(stn_run_model_at(view->run, view->t)->values);
    stn_body_view_outline(view, (StnPoint[]){{-half.x, -half.y}, {half.x, -half.y}, half, {-half.x, half.y}}, 4);
}

void stn_ramp_write_forces(const StnRun *run, double t, StnFreeBody *body) {
    const double *values = stn_run_model_at(run, t)->values, mass = values[STN_RAMP_MASS];
    double now[STN_MAX_SERIES];
    stn_run_sample(run, t, STN_ALL, now);
    const StnAngle alpha = stn_angle_of(now[STN_RAMP_ALPHA]), gamma = stn_angle_of(values[STN_RAMP_FORCE_ANGLE]);
    const double weight = mass * values[STN_RAMP_GRAVITY], force = now[STN_RAMP_APPLIED],
                 friction = now[STN_BLOCK_FRICTION];
    const StnPoint half = half_sides(values);
    const double height = half.y * fmin(2 * values[STN_RAMP_FORCE_HEIGHT] / values[STN_RAMP_HEIGHT] - 1, 1);
    const bool is_level = now[STN_RAMP_ALPHA] == 0;
    *body = (StnFreeBody){.inertia_symbol = "$ma$",
                          .inertia.x = mass * now[STN_BLOCK_A],
                          .axes = {is_level ? "$x$" : "$∥$", is_level ? "$y$" : "$⊥$"},
                          .slope = now[STN_RAMP_ALPHA],
                          .height = half.y,
                          .draw = draw_block};

    stn_free_body_add(
        body, (StnForce){"$mg$", {-weight * alpha.sine, -weight * alpha.cosine, 0}, {0, 0}, STN_WEIGHT_INK, true});
    stn_free_body_add(body, (StnForce){"$N$", {0, now[STN_RAMP_NORMAL], 0}, {0, 0}, STN_NORMAL_INK, false});
    if (stn_ramp_has_force(values) || force != 0)
        stn_free_body_add(body, (StnForce){"$F$",
                                           {force * gamma.cosine, force * gamma.sine, 0},
                                           {copysign(half.x, force * gamma.cosine), height},
                                           STN_APPLIED_INK,
                                           true});
    if (values[STN_RAMP_COUNTERWEIGHT] > 0)
        stn_free_body_add(
            body, (StnForce){"$T$", {now[STN_RAMP_TENSION], 0, 0}, {half.x, 0.4 * half.y}, STN_TENSION_INK, false});
    stn_free_body_add(
        body,
        (StnForce){"$f$", {friction, 0, 0}, {copysign(half.x, friction), -0.8 * half.y}, STN_FRICTION_INK, false});

    /* Off the surface or off the rope, the block is on its own. */
    const StnVector sum = stn_free_body_sum(body);
    const StnRampOutcome outcome = stn_ramp_outcome_at(run, t);
    if (outcome == STN_RAMP_LIFTED)
        body->inertia.y = sum.y;
    if (stn_run_hand_at(run, t).holds)
        stn_free_body_add(
            body, (StnForce){"$F_h$", stn_vector_step(body->inertia, sum, -1), {0, half.y}, STN_HAND_FORCE_INK, false});
    else if (values[STN_RAMP_COUNTERWEIGHT] > 0 && now[STN_RAMP_TENSION] == 0)
        body->inertia.x = sum.x;
}
