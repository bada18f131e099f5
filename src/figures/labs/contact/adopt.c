/* A measured loop or indentation as a sphere on a half-space. */
#include "figures/labs/contact/figure.h"
#include "study/fit/kinds/indentation.h"
#include "study/fit/kinds/loop.h"

#define USUAL_CONTACT 0.05 /* a/R, for a sphere whose radius is not known */

static double given_or(double given, double usual) {
    return isnan(given) ? usual : given;
}

/* The modulus is chosen to give the matched δ*, which goes as E^(−2/3). At a fixed a/R it goes as R, with E as R⁻². */
static void size_sphere(double *values, double radius, double slip_displacement) {
    values[STN_CONTACT_RADIUS] = given_or(radius, values[STN_CONTACT_RADIUS]);
    if (isnan(radius)) {
        values[STN_CONTACT_MODULUS] *=
            pow(stn_contact_hertz(values).radius / values[STN_CONTACT_RADIUS] / USUAL_CONTACT, 3);
        values[STN_CONTACT_RADIUS] *= slip_displacement / stn_contact_hertz(values).slip_displacement;
    }
    values[STN_CONTACT_MODULUS] *= pow(stn_contact_hertz(values).slip_displacement / slip_displacement, 1.5);
}

/* The contact that has the last cycle's amplitudes and area, under a steady load and in a rigid rig. */
static bool adopt_loop(const StnAnalysis *analysis, StnAdoption *adoption) {
    const StnLoopAnalysis *loop = analysis->fit;
    const StnRecordColumn *columns = analysis->request.records[0]->columns;
    const double *given = analysis->request.options;
    const double metres = columns[STN_ABSCISSA].to_si, newtons = columns[STN_ORDINATE].to_si;
    const double slip_force = loop->match.slip_force * newtons;
    double *values = adoption->model.values;
    values[STN_CONTACT_CONTROL] = STN_CONTACT_BY_DISPLACEMENT;
    values[STN_CONTACT_FLUCTUATION] = 0;
    values[STN_CONTACT_DISPLACEMENT_AMPLITUDE] = loop->first.amplitude.x * metres;
    values[STN_CONTACT_FORCE_AMPLITUDE] = loop->first.amplitude.y * newtons;
    values[STN_CONTACT_PRELOAD] =
        given_or(loop->load, slip_force / given_or(given[STN_LOOP_MU], values[STN_CONTACT_MU]));
    values[STN_CONTACT_MU] = slip_force / values[STN_CONTACT_PRELOAD];
    values[STN_CONTACT_POISSON] = given[STN_LOOP_POISSON];
    if (loop->first.period > 0)
        values[STN_CONTACT_PERIOD] = loop->first.period * columns[STN_LOOP_ROLE_TIME].to_si;
    size_sphere(values, given[STN_LOOP_RADIUS], loop->match.slip_displacement * metres);
    adoption->x_series = STN_CONTACT_X;
    adoption->y_series = STN_CONTACT_TANGENTIAL;
    adoption->shift = loop->first.centre;
    adoption->scale = (StnPoint){metres, loop->first.sense * newtons};
    return !isnan(slip_force);
}

/* The load swings over nearly all that was measured, and the sideways force stays below sliding. */
static bool adopt_indentation(const StnAnalysis *analysis, StnAdoption *adoption) {
    const StnIndentationAnalysis *fit = analysis->fit;
    const StnRecordColumn *columns = analysis->request.records[0]->columns;
    const double newtons = columns[STN_ORDINATE].to_si, most = stn_contact_lab.params[STN_CONTACT_FLUCTUATION].max;
    const double peak = (fit->rows.values[STN_ORDINATE][fit->loading - 1] - fit->hertz.baseline.value) * newtons;
    double *values = adoption->model.values;
    values[STN_CONTACT_RADIUS] = analysis->request.options[STN_INDENT_RADIUS];
    values[STN_CONTACT_POISSON] = analysis->request.options[STN_INDENT_POISSON];
    values[STN_CONTACT_MODULUS] = stn_analysis_find(analysis, "modulus")->value;
    values[STN_CONTACT_FLUCTUATION] = most;
    values[STN_CONTACT_PRELOAD] = peak / (1 + most);
    values[STN_CONTACT_FORCE_AMPLITUDE] = values[STN_CONTACT_MU] * values[STN_CONTACT_PRELOAD] * (1 - most) / 2;
    values[STN_CONTACT_PULL_OFF] = given_or(fit->pull_off * newtons, 0);
    adoption->x_series = STN_CONTACT_DEPTH;
    adoption->y_series = STN_CONTACT_NORMAL;
    adoption->shift = (StnPoint){fit->sense.x * fit->hertz.contact.value, fit->sense.y * fit->hertz.baseline.value};
    adoption->scale = (StnPoint){fit->sense.x * columns[STN_ABSCISSA].to_si, fit->sense.y * newtons};
    return !isnan(values[STN_CONTACT_MODULUS]);
}

bool stn_contact_adopt(const StnAnalysis *analysis, StnAdoption *adoption) {
    const StnFitKind *kind = analysis->request.kind;
    *adoption = (StnAdoption){.model = stn_model_default(&stn_contact_lab)};
    return ((kind == &stn_loop_kind && adopt_loop(analysis, adoption)) ||
            (kind == &stn_indentation_kind && adopt_indentation(analysis, adoption))) &&
           stn_model_check(&adoption->model).kind == STN_FAULT_NONE;
}
