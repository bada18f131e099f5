/* A fitted decay as a block on a spring. */
#include "figures/labs/oscillator/figure.h"
#include "study/fit/kinds/decay.h"

/* A decay fixes only the ratios to the mass, which keeps its default. A signal that is not of a length is scaled to
 * swing as widely as the default does. The lab has no quadratic drag, so viscous damping that loses as much stands in
 * for it. */
bool stn_osc_adopt(const StnAnalysis *analysis, StnAdoption *adoption) {
    static const int series[] = {[STN_SIGNAL_POSITION] = STN_BLOCK_X,
                                 [STN_SIGNAL_VELOCITY] = STN_BLOCK_V,
                                 [STN_SIGNAL_ACCELERATION] = STN_BLOCK_A};
    if (analysis->request.kind != &stn_decay_kind || isnan(stn_analysis_find(analysis, "omega")->value))
        return false;
    const StnDecayAnalysis *decay = analysis->fit;
    const StnFreeOscillator *fitted = &decay->fit.best.oscillator;
    const StnSamples samples = stn_rows_samples(&decay->rows);
    StnModel model = stn_model_default(&stn_oscillator_lab);
    const double seconds = decay->seconds, omega = fitted->omega / seconds;
    const double reach = hypot(fitted->start, fitted->velocity / fitted->omega);
    const double known = stn_motion_unit(analysis, fitted->signal, seconds).metres;
    const double metres = isnan(known) ? model.values[STN_OSC_X0] / reach : known;
    const double rate = fitted->drag > 0 ? decay->fit.equivalent_rate * (1 - decay->fit.dry_share) : fitted->rate;
    const double mass = model.values[STN_OSC_MASS], duration = (samples.x[samples.count - 1] - samples.x[0]) * seconds;
    const StnSetting settings[] = {
        {STN_OSC_STIFFNESS, mass * omega * omega},
        {STN_OSC_VISCOUS, 2 * mass * rate / seconds},
        {STN_OSC_MU, omega * omega * fitted->threshold * metres / model.values[STN_OSC_GRAVITY]},
        {STN_OSC_X0, fitted->start * metres},
        {STN_OSC_V0, fitted->velocity * metres / seconds},
        {STN_OSC_DURATION, duration},
    };
    if (stn_model_apply(&model, settings, STN_COUNT(settings)).kind != STN_FAULT_NONE)
        return false;
    *adoption = (StnAdoption){.model = model,
                              .x_series = -1,
                              .y_series = series[fitted->signal],
                              .shift = {samples.x[0], fitted->centre},
                              .scale = {seconds, metres / pow(seconds, fitted->signal)},
                              .end = duration};
    return true;
}
