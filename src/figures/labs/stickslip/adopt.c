/* A measured friction curve, or a pull that sticks and slips, as a block on a belt or behind a spring. */
#include "figures/labs/stickslip/figure.h"
#include "study/fit/kinds/pull.h"

#define USUAL_MU 0.5       /* for a block whose weight is not known */
#define FIRST_STICK 2.0    /* s, on the belt */
#define SHORTEST_SLIP 0.02 /* of the period, for a slip that is too quick for the sensor */

static double result_of(const StnAnalysis *analysis, const char *name, double otherwise) {
    const double value = stn_analysis_find(analysis, name)->value;
    return isnan(value) ? otherwise : value;
}

static void set_friction(double *values, double kinetic, double stiction, double load) {
    values[STN_SLIP_MASS] = (isnan(load) ? kinetic / USUAL_MU : load) / values[STN_SLIP_GRAVITY];
    values[STN_SLIP_MU] = kinetic / (values[STN_SLIP_MASS] * values[STN_SLIP_GRAVITY]);
    values[STN_SLIP_RATIO] = stiction / kinetic;
}

/* The belt runs at the Stribeck speed, where friction falls. The spring is so stiff that the block soon slips. */
static bool adopt_curve(const StnAnalysis *analysis, StnAdoption *adoption) {
    const StnRecordColumn *columns = analysis->request.records[0]->columns, *velocity = &columns[STN_ABSCISSA];
    double *values = adoption->model.values;
    const double kinetic = result_of(analysis, "fc", NAN), stiction = result_of(analysis, "fs", kinetic);
    set_friction(values, kinetic, stiction, NAN);
    values[STN_SLIP_VISCOUS] = fmax(result_of(analysis, "viscous", 0), 0);
    values[STN_SLIP_STRIBECK_VELOCITY] = result_of(analysis, "stribeck_velocity", values[STN_SLIP_STRIBECK_VELOCITY]);
    values[STN_SLIP_STRIBECK_EXPONENT] = result_of(analysis, "stribeck_exponent", 2);
    values[STN_SLIP_BELT_SPEED] = values[STN_SLIP_STRIBECK_VELOCITY];
    values[STN_SLIP_STIFFNESS] = stiction / (FIRST_STICK * values[STN_SLIP_BELT_SPEED]);
    adoption->x_series = STN_SLIP_W;
    adoption->y_series = STN_SLIP_RESISTANCE;
    adoption->scale = (StnPoint){velocity->to_si, stn_newtons(&columns[STN_ORDINATE])};
    return isfinite(kinetic * adoption->scale.y) && (velocity->si_unit || velocity->unit[0] == '\0');
}

/* With Δ = F_s − F_c and a force that rises at the rate r, Coulomb's block sticks for 2Δ/r, and slips for
 * (π + 2 atan(r/ωΔ))/ω. The time of a slip gives ω, and the period then gives r. */
static bool adopt_stick_slip(const StnAnalysis *analysis, StnAdoption *adoption) {
    const StnPullAnalysis *pull = analysis->fit;
    const StnPullFit *fit = &pull->fit;
    const double *t = pull->rows.values[STN_ABSCISSA];
    const double newtons = stn_newtons(&analysis->request.records[0]->columns[STN_ORDINATE]);
    const double stiction = fit->static_force.value * newtons, kinetic = fit->kinetic_force.value * newtons;
    const double period = fit->period.value * pull->seconds, excess = stiction - kinetic;
    const double stuck = (fit->static_force.value - fit->trough.value) / fit->rise_rate * pull->seconds;
    const double omega = G_PI / fmin(fmax(period - stuck, SHORTEST_SLIP * period), period / 3);
    double rate = 2 * excess / period;
    for (int i = 0; i < 20; i++)
        rate = 2 * excess / (period - (G_PI + 2 * atan(rate / (omega * excess))) / omega);

    double *values = adoption->model.values;
    const double lead = fmin((t[fit->peak] - t[0]) * pull->seconds, stiction / rate); /* before the first slip */
    set_friction(values, kinetic, stiction, pull->load);
    values[STN_SLIP_LAW] = STN_LAW_COULOMB;
    values[STN_SLIP_VISCOUS] = values[STN_SLIP_STIFFNESS] = values[STN_SLIP_BELT_SPEED] = 0;
    values[STN_SLIP_PULL_STIFFNESS] = values[STN_SLIP_MASS] * omega * omega;
    values[STN_SLIP_PULL_SPEED] = rate / values[STN_SLIP_PULL_STIFFNESS];
    values[STN_SLIP_X0] = (rate * lead - stiction) / values[STN_SLIP_PULL_STIFFNESS];
    values[STN_SLIP_DURATION] = lead + (t[fit->last] - t[fit->peak]) * pull->seconds;
    adoption->x_series = -1;
    adoption->y_series = STN_SLIP_APPLIED;
    adoption->shift = (StnPoint){t[fit->peak] - lead / pull->seconds, fit->zero.value};
    adoption->scale = (StnPoint){pull->seconds, fit->sense * newtons};
    adoption->end = values[STN_SLIP_DURATION];
    return isfinite(rate);
}

bool stn_slip_adopt(const StnAnalysis *analysis, StnAdoption *adoption) {
    const StnFitKind *kind = analysis->request.kind;
    const bool slips =
        kind == &stn_pull_kind && ((const StnPullAnalysis *)analysis->fit)->fit.verdict == STN_PULL_STICK_SLIP;
    *adoption = (StnAdoption){.model = stn_model_default(&stn_stickslip_lab)};
    return ((slips && adopt_stick_slip(analysis, adoption)) ||
            (g_str_equal(kind->name, "curve") && adopt_curve(analysis, adoption))) &&
           stn_model_check(&adoption->model).kind == STN_FAULT_NONE;
}
