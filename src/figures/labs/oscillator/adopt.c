/* A fitted decay as a block on a spring. */
#include "figures/labs/oscillator/figure.h"
#include "study/fit/kinds/decay.h"

/* A decay fixes only the ratios to the mass, which keeps its default. A signal that is not a length is scaled to swing
 * as widely as the default does. */
bool stn_osc_adopt(const StnAnalysis *analysis, StnAdoption *adoption) {
    if (analysis->request.kind != &stn_decay_kind)
        return false;
    const StnDecayAnalysis *decay = analysis->fit;
    const StnFreeOscillator *fitted = &stn_decay_chosen(&decay->fit)->oscillator;
    const StnSamples samples = stn_rows_samples(&decay->rows);
    const StnRecordColumn *columns = analysis->request.records[0]->columns;
    StnModel model = stn_model_default(&stn_oscillator_lab);
    const StnExtent extent = stn_extent(samples.y, samples.count);
    const double seconds = columns[STN_ABSCISSA].to_si, omega = fitted->omega / seconds;
    const double metres = g_strcmp0(columns[STN_ORDINATE].si_unit, "m") == 0
                              ? columns[STN_ORDINATE].to_si
                              : 2 * model.values[STN_OSC_X0] / (extent.max - extent.min);
    const double mass = model.values[STN_OSC_MASS];
    const StnSetting settings[] = {
        {STN_OSC_STIFFNESS, mass * omega * omega},
        {STN_OSC_VISCOUS, 2 * mass * fitted->rate / seconds},
        {STN_OSC_MU, omega * omega * fitted->threshold * metres / model.values[STN_OSC_GRAVITY]},
        {STN_OSC_X0, fitted->start * metres},
        {STN_OSC_V0, fitted->velocity * metres / seconds},
        {STN_OSC_DURATION, (samples.x[samples.count - 1] - samples.x[0]) * seconds},
    };
    if (stn_model_apply(&model, settings, STN_COUNT(settings)).kind != STN_FAULT_NONE)
        return false;
    *adoption = (StnAdoption){model, -1, STN_BLOCK_X, {samples.x[0], fitted->centre}, {seconds, metres}};
    return true;
}
