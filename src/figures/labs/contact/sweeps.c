#include "figures/labs/contact/sweeps.h"

#include "figures/labs/contact/slip.h"

#define LEAST_SHARE 0.1
#define SMALLEST_SHARE 1e-9 /* the sweep follows a smaller amplitude no farther */
#define LIKE_SCALE 4.0      /* a stand-in whose energies differ by more would throw the axes about */

enum { AMPLITUDE_STEPS = 28, SLIDING_STEPS = 4 };

/* Resets all that no loss depends on, so that moving those sliders solves nothing again. */
static StnModel bare_model(const StnModel *model) {
    static const int idle[] = {STN_CONTACT_PERIOD, STN_CONTACT_PROBE, STN_CONTACT_SURFACE_ENERGY, STN_CONTACT_PULL_OFF};
    StnModel bare = *model;
    for (size_t i = 0; i < STN_COUNT(idle); i++)
        bare.values[idle[i]] = model->lab->params[idle[i]].initial;
    bare.values[STN_CONTACT_CYCLES] = fmin(model->values[STN_CONTACT_CYCLES], 2);
    return bare;
}

static StnCompanion *ask(StnStudy *study, int role, int param, double value) {
    StnModel model = bare_model(&study->run->model);
    model.values[param] = fmin(value, model.lab->params[param].max);
    StnCompanion *companion = stn_study_add(study, &model, role);
    companion->late = true;
    return companion;
}

double stn_contact_phase_period(const double *values) {
    return values[STN_CONTACT_CYCLES] > 1 ? 180 : 360;
}

static double own_share(const double *values) {
    return values[stn_contact_amplitude_param(values)] / stn_contact_sliding_amplitude(values);
}

/* Whole decades, so that the sweep stays the same while the amplitude moves. */
double stn_contact_least_share(const double *values) {
    const double share = own_share(values);
    return share > 0 ? stn_clamp(pow(10, floor(log10(0.6 * share))), SMALLEST_SHARE, LEAST_SHARE) : LEAST_SHARE;
}

/* Closer together towards gross slip, where the loss turns steeply up. Only a rig can be driven beyond that. */
static void ask_for_amplitudes(StnStudy *study) {
    const double *values = study->run->model.values;
    const int param = stn_contact_amplitude_param(values);
    const double sliding = stn_contact_sliding_amplitude(values);
    const double least = stn_contact_least_share(values) / 2; /* beyond the plot's edge */
    for (int i = AMPLITUDE_STEPS; i >= 0; i--)
        ask(study, STN_CONTACT_AMPLITUDE_SWEEP, param, sliding * pow(least, pow((double)i / AMPLITUDE_STEPS, 2)));
    for (int i = 1; i <= SLIDING_STEPS && param == STN_CONTACT_DISPLACEMENT_AMPLITUDE && values[param] > sliding; i++)
        ask(study, STN_CONTACT_AMPLITUDE_SWEEP, param, sliding * pow(own_share(values), (double)i / SLIDING_STEPS));
}

void stn_contact_ask_for_sweeps(StnStudy *study, const StnView *view) {
    const double *values = study->run->model.values;
    const StnSet plots = stn_view_visible_plots(view);
    if (values[STN_CONTACT_FLUCTUATION] > 0) {
        StnCompanion *steady = ask(study, STN_CONTACT_STEADY_RUN, STN_CONTACT_FLUCTUATION, 0);
        steady->model.values[STN_CONTACT_PHASE] = 0;
        steady->late = false; /* the loop is drawn against it */
        for (int i = 0; i < STN_CONTACT_PHASE_STEPS && stn_set_has(plots, STN_CONTACT_PLOT_PHASE); i++)
            ask(study, STN_CONTACT_PHASE_SWEEP, STN_CONTACT_PHASE,
                stn_contact_phase_period(values) * i / STN_CONTACT_PHASE_STEPS);
    }
    if (stn_set_has(plots, STN_CONTACT_PLOT_AMPLITUDE))
        ask_for_amplitudes(study);
}

static double energy_scale(const StnRun *run) {
    const StnContactHertz hertz = stn_contact_hertz(run->model.values);
    return hertz.slip_force * hertz.slip_displacement;
}

const StnRun *stn_contact_run_to_show(const StnStudy *study, const StnCompanion *companion) {
    if (!companion->run || !companion->waiting)
        return companion->run;
    return fabs(log(energy_scale(companion->run) / energy_scale(study->run))) < log(LIKE_SCALE) ? companion->run : NULL;
}

const StnRun *stn_contact_steady_run(const StnStudy *study) {
    for (int i = 0; i < study->companion_count; i++)
        if (study->companions[i].role == STN_CONTACT_STEADY_RUN)
            return study->companions[i].run;
    return study->run;
}

bool stn_contact_sweep_waits(const StnStudy *study, int role) {
    for (int i = 0; i < study->companion_count; i++)
        if (study->companions[i].role == role && study->companions[i].waiting)
            return true;
    return false;
}
