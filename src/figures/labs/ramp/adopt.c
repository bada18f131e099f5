/* A measured pull, line or slide as a block on a table or a slope. */
#include "figures/labs/ramp/figure.h"
#include "study/fit/kinds/line.h"
#include "study/fit/kinds/pull.h"
#include "study/fit/kinds/slide.h"

#define USUAL_MU 0.3    /* for a block whose weight is not known */
#define USUAL_SPEED 0.1 /* m/s, for one that already slides */
#define TOP_SPEED 2.0   /* m/s, at which a run under a rising force ends */

/* From the breakaway, v = (μ_s − μ_k) g t + (dF/dt) t²/(2m). */
static double time_to_top_speed(const double *values) {
    const double jump = (stn_course_mu_static(values) - values[STN_COURSE_MU]) * values[STN_RAMP_GRAVITY];
    const double jerk = values[STN_RAMP_FORCE_RATE] / values[STN_RAMP_MASS];
    return 2 * TOP_SPEED / (jump + sqrt(jump * jump + 2 * jerk * TOP_SPEED));
}

/* The force rises as it did up to the peak. The lab's goes on rising, so its run ends soon after the block lets go. */
static bool adopt_pull(const StnAnalysis *analysis, StnAdoption *adoption) {
    const StnPullAnalysis *pull = analysis->fit;
    const StnPullFit *fit = &pull->fit;
    const double *t = pull->rows.values[STN_ABSCISSA], measured_mu = stn_analysis_find(analysis, "mu")->value;
    const double mu = isnan(measured_mu) ? USUAL_MU : measured_mu;
    const double known = stn_newtons(&analysis->request.records[0]->columns[STN_ORDINATE]);
    const double newtons = isnan(known) ? 1 : known, kinetic = fit->kinetic_force.value * newtons;
    const bool starts = fit->static_force.value > 0 && fit->rise_rate > 0 && isfinite(fit->rise_rate);
    const double rise = starts ? fit->static_force.value / fit->rise_rate : 0,
                 start = starts ? t[fit->peak] - rise : t[fit->slide_first];
    double *values = adoption->model.values;
    values[STN_COURSE_MU] = mu;
    values[STN_RAMP_MASS] = kinetic / (mu * values[STN_RAMP_GRAVITY]);
    values[STN_COURSE_RATIO] = starts ? fmax(fit->static_force.value / fit->kinetic_force.value, 1) : 1;
    values[STN_RAMP_FORCE_RATE] = starts ? fit->rise_rate * newtons / pull->seconds : 0;
    values[STN_RAMP_FORCE] = starts ? 0 : kinetic;
    values[STN_RAMP_V0] = starts ? 0 : USUAL_SPEED;
    adoption->end = values[STN_RAMP_DURATION] = (t[fit->slide_last] - start) * pull->seconds;
    if (starts)
        values[STN_RAMP_DURATION] = fmin(adoption->end, rise * pull->seconds + time_to_top_speed(values));
    adoption->y_series = STN_BLOCK_FRICTION;
    adoption->shift = (StnPoint){start, fit->zero.value};
    adoption->scale = (StnPoint){pull->seconds, -fit->sense * newtons};
    return fit->verdict == STN_PULL_STEADY;
}

/* The block has the greatest of the loads, and is pulled along at a steady speed. */
static bool adopt_line(const StnAnalysis *analysis, StnAdoption *adoption) {
    const StnRecord *record = analysis->request.records[0];
    const double mu = stn_analysis_find(analysis, "mu")->value;
    const double known = stn_line_load_unit(analysis), newtons = isnan(known) ? 1 : known;
    const bool alike =
        isnan(known) && g_str_equal(record->columns[STN_ABSCISSA].unit, record->columns[STN_ORDINATE].unit);
    const double load = stn_range_reach(stn_fit_whole_span(analysis->request.kind, record)) * newtons;
    double *values = adoption->model.values;
    values[STN_COURSE_MU] = mu;
    values[STN_COURSE_RATIO] = 1;
    values[STN_RAMP_MASS] = load / values[STN_RAMP_GRAVITY];
    values[STN_RAMP_FORCE] = mu * load;
    values[STN_RAMP_V0] = USUAL_SPEED;
    adoption->x_series = STN_RAMP_NORMAL;
    adoption->y_series = STN_BLOCK_FRICTION;
    adoption->scale = (StnPoint){newtons, alike ? newtons : stn_newtons(&record->columns[STN_ORDINATE])};
    return mu > 0;
}

/* The lab's x points up the slope. A slide shows no static friction, so that is the least that it can be. */
static bool adopt_slide(const StnAnalysis *analysis, StnAdoption *adoption) {
    const StnSlideAnalysis *slide = analysis->fit;
    const StnSlideFit *fit = &slide->fit;
    const double *t = slide->rows.values[STN_ABSCISSA], start = t[fit->first], way = slide->slope < 0 ? -1 : 1;
    const double scale = way * fit->direction * slide->metres;
    /* An accelerometer's block is at rest where it stops, turns or starts. */
    const double rest = fit->course == STN_SLIDE_SLOWS     ? t[fit->last]
                        : fit->course == STN_SLIDE_RETURNS ? fit->time
                                                           : start;
    const double velocity = fit->signal == STN_SIGNAL_ACCELERATION
                                ? fit->acceleration.value * (start - rest)
                                : fit->velocity + fit->acceleration.value * (start - fit->time);
    double *values = adoption->model.values;
    values[STN_COURSE_MU] = fmax(stn_analysis_find(analysis, "mu")->value, 0);
    values[STN_COURSE_RATIO] = 1;
    values[STN_RAMP_SLOPE] = fabs(slide->slope) / STN_DEGREE;
    values[STN_RAMP_V0] = velocity * scale / slide->seconds;
    adoption->end = values[STN_RAMP_DURATION] =
        (t[fit->last] - start) * slide->seconds * (fit->course == STN_SLIDE_SLOWS ? 1.25 : 1);
    adoption->y_series = fit->signal == STN_SIGNAL_POSITION ? STN_BLOCK_X : STN_BLOCK_V;
    adoption->integrated = fit->signal == STN_SIGNAL_ACCELERATION; /* the lab has no plot of that */
    adoption->initial = values[STN_RAMP_V0];
    adoption->shift = (StnPoint){start, fit->signal == STN_SIGNAL_POSITION ? stn_slide_signal(fit, start) : fit->bias};
    adoption->scale = (StnPoint){slide->seconds, scale / pow(slide->seconds, fit->signal)};
    return isfinite(stn_analysis_find(analysis, "mu")->value + values[STN_RAMP_V0]);
}

bool stn_ramp_adopt(const StnAnalysis *analysis, StnAdoption *adoption) {
    const StnFitKind *kind = analysis->request.kind;
    *adoption = (StnAdoption){.model = stn_model_default(&stn_ramp_lab), .x_series = -1};
    const bool adopted = (kind == &stn_pull_kind && adopt_pull(analysis, adoption)) ||
                         (kind == &stn_slide_kind && adopt_slide(analysis, adoption)) ||
                         (g_str_equal(kind->name, "line") && adopt_line(analysis, adoption));
    double *values = adoption->model.values; /* flat enough not to tip, and pulled at its centre */
    values[STN_RAMP_HEIGHT] =
        fmin(values[STN_RAMP_HEIGHT], values[STN_RAMP_WIDTH] / (2 * stn_course_mu_static(values)));
    values[STN_RAMP_FORCE_HEIGHT] = values[STN_RAMP_HEIGHT] / 2;
    return adopted && stn_model_check(&adoption->model).kind == STN_FAULT_NONE;
}
