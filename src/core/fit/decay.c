#include "core/fit/decay.h"

#include <math.h>
#include <stdlib.h>

#include "core/fit/decay_search.h"
#include "core/fit/envelope.h"
#include "core/fit/nonlinear.h"
#include "core/fit/statistics.h"
#include "core/fit/verdict.h"

#define MOST_PHASE (2 * STN_PI * 5000) /* of a record for which the models without a closed form are tried */
#define DIFFERENCE 1e-6

/* The search sees a few rows. Its results are polished and compared on more, and then polished on all. */
enum { SEARCH_ROWS = 3000, POLISH_ROWS = 40000, POLISH_STEPS = 60, LAST_STEPS = 6, STAGES = 3, BATCH = 256 };

static const int spring_frictions[STN_DECAY_MODELS] = {
    [STN_DECAY_DRY] = STN_WITH_DRY, [STN_DECAY_VISCOUS] = STN_WITH_VISCOUS, [STN_DECAY_BOTH] = STN_WITH_BOTH};

/* What a sample's time and value are in the search's units. */
typedef struct {
    double duration, mean, deviation;
} Scales;

/* The models that have one restoring force, by their kinds of friction. */
typedef struct {
    StnDecayForm form;
    StnSolution solutions[STN_WITH_ALL + 1];
} Family;

typedef struct {
    StnSamples all, more;
    Scales scales;
    StnFitProgress progress;
} Work;

static StnDecayForm form_of(const Family *family, int frictions) {
    StnDecayForm form = family->form;
    form.frictions = frictions;
    return form;
}

static Family empty_family(StnDecayForm form) {
    Family family = {.form = form};
    for (int frictions = 0; frictions <= STN_WITH_ALL; frictions++)
        family.solutions[frictions].squares = HUGE_VAL;
    return family;
}

static StnSolution polished(const Family *family, int frictions, StnSolution from, StnSamples samples, int steps,
                            Work *work) {
    const StnDecayForm form = form_of(family, frictions);
    const StnFormula formula = stn_decay_formula(&form);
    return stn_formula_fit(&formula, from.params, samples, steps, &work->progress);
}

static void polish_springs(Family *springs, StnSamples samples, int steps, Work *work, double share) {
    StnSolution *best = springs->solutions;
    for (int frictions = STN_WITH_DRY; frictions <= STN_WITH_BOTH; frictions++) {
        best[frictions] = polished(springs, frictions, best[frictions], samples, steps, work);
        work->progress.share += share / STN_DECAY_MODELS;
    }
    const int simple = best[STN_WITH_DRY].squares < best[STN_WITH_VISCOUS].squares ? STN_WITH_DRY : STN_WITH_VISCOUS;
    if (best[simple].squares < best[STN_WITH_BOTH].squares)
        best[STN_WITH_BOTH] = polished(springs, STN_WITH_BOTH, best[simple], samples, steps, work);
}

static void descend(Family *family, int frictions, StnSolution from, Work *work) {
    const StnDecayForm form = form_of(family, frictions);
    from = stn_decay_with_frictions(from, frictions);
    stn_decay_descend(&form, from.params, work->more, &family->solutions[frictions], &work->progress);
}

static void settle(Family *family, int frictions, Work *work) {
    const StnDecayForm form = form_of(family, frictions);
    stn_decay_settle(&form, work->more, &family->solutions[frictions], &work->progress);
}

static double rms_of(const StnSolution *solution, StnSamples samples, const Work *work) {
    return work->scales.deviation * sqrt(solution->squares / (double)samples.count);
}

static double measure_pattern(const Family *family, int frictions, StnSamples samples) {
    const StnDecayForm form = form_of(family, frictions);
    const StnSolution *solution = &family->solutions[frictions];
    const StnFormula formula = stn_decay_formula(&form);
    StnEvaluation call = {.context = &form, .params = solution->params};
    double products = 0, squares = 0, last = 0, fitted[BATCH];
    for (size_t first = 0; first < samples.count; first += BATCH) {
        const size_t count = samples.count - first < BATCH ? samples.count - first : BATCH;
        formula.evaluate(&call, samples.x + first, count, fitted);
        for (size_t i = 0; i < count; i++) {
            const double residual = samples.y[first + i] - fitted[i];
            products += last * residual;
            squares += residual * residual;
            last = residual;
        }
    }
    return squares > 0 ? products / squares : 0;
}

/* A pendulum with every kind of friction. Where the springs leave more than noise, they may be too far off to start
 * from. */
static Family try_pendulum(const Family *springs, bool projected, bool far_off, Work *work) {
    Family family = empty_family(springs->form);
    family.form.pendulum = true;
    family.form.projected = projected;
    descend(&family, STN_WITH_ALL, springs->solutions[STN_WITH_ALL], work);
    const StnDecayForm form = form_of(&family, STN_WITH_ALL);
    if (far_off)
        stn_decay_follow(&form, springs->solutions[STN_WITH_BOTH].params[STN_DECAY_OMEGA], work->more,
                         &family.solutions[STN_WITH_ALL], &work->progress);
    return family;
}

/* Each model starts from the fullest, and from those that it contains, so that it is never worse than they. */
static void complete_pendulum(Family *family, Work *work) {
    StnSolution *best = family->solutions;
    for (int frictions = STN_WITH_DRY; frictions <= STN_WITH_BOTH; frictions++) {
        descend(family, frictions, best[STN_WITH_ALL], work);
        if (frictions & STN_WITH_DRY)
            settle(family, frictions, work);
    }
    for (int simple = STN_WITH_DRY; simple <= STN_WITH_VISCOUS; simple++)
        if (best[simple].squares < best[STN_WITH_BOTH].squares)
            descend(family, STN_WITH_BOTH, best[simple], work);
    descend(family, STN_WITH_DRY, best[STN_WITH_BOTH], work);
    if (best[STN_WITH_BOTH].squares < best[STN_WITH_ALL].squares)
        descend(family, STN_WITH_ALL, best[STN_WITH_BOTH], work);
}

static void note_rms(StnDecayFit *fit, const Family *family, const Work *work) {
    for (int frictions = 0; frictions <= STN_WITH_ALL; frictions++)
        fit->rms[frictions] = rms_of(&family->solutions[frictions], work->more, work);
}

/* Adds drag to the springs, and gives the family with the better restoring force. */
static Family widen(Family springs, StnDecayView view, StnDecayFit *fit, Work *work) {
    const bool far_off = measure_pattern(&springs, STN_WITH_BOTH, work->all) > 0.2;
    descend(&springs, STN_WITH_ALL, springs.solutions[STN_WITH_BOTH], work);
    Family pendulum = try_pendulum(&springs, !view.may_be_angle, far_off, work);
    if (view.may_be_angle && view.may_be_projected) {
        const Family other = try_pendulum(&springs, true, far_off, work);
        if (other.solutions[STN_WITH_ALL].squares < pendulum.solutions[STN_WITH_ALL].squares)
            pendulum = other;
    }
    fit->rms[STN_WITH_ALL] = rms_of(&pendulum.solutions[STN_WITH_ALL], work->more, work);
    fit->pattern = measure_pattern(&pendulum, STN_WITH_ALL, work->all);
    fit->pendulum = stn_decay_prefers_pendulum(
        fit, fit->rms[STN_WITH_ALL], rms_of(&springs.solutions[STN_WITH_ALL], work->more, work), work->more.count);
    Family family = fit->pendulum ? pendulum : springs;
    if (fit->pendulum)
        complete_pendulum(&family, work);
    descend(&family, STN_WITH_DRAG, family.solutions[STN_WITH_ALL], work);
    if (family.solutions[STN_WITH_DRAG].squares < family.solutions[STN_WITH_ALL].squares)
        descend(&family, STN_WITH_ALL, family.solutions[STN_WITH_DRAG], work);
    return family;
}

static StnSolution measure_drift(StnDecayFit *fit, const Family *family, int fullest, Work *work) {
    StnDecayForm form = form_of(family, fullest);
    form.drifts = true;
    const StnFormula formula = stn_decay_formula(&form);
    const StnSolution drifting =
        stn_formula_fit(&formula, family->solutions[fullest].params, work->more, POLISH_STEPS, &work->progress);
    const StnFreeOscillator oscillator = stn_decay_oscillator(&form, drifting.params);
    const StnSwings swings = stn_swings(&oscillator);
    fit->drift = 2 * drifting.params[STN_DECAY_CHIRP] / oscillator.omega * fmin(stn_swings_stop_time(&swings), 1);
    fit->drift_rms = rms_of(&drifting, work->more, work);
    return drifting;
}

/* A pendulum's frequency follows its amplitude, so a fit would bend the friction to make up for a frequency that is
 * slightly off. Letting that drift leaves the friction to the amplitudes. */
static void let_drift(Family *family, StnSolution drifting, Work *work) {
    family->form.drifts = true;
    descend(family, STN_WITH_ALL, drifting, work);
    complete_pendulum(family, work);
    descend(family, STN_WITH_DRAG, family->solutions[STN_WITH_ALL], work);
}

/* Describing a solution in the units of the samples. */

enum { OMEGA, RATE, CENTRE, DRAG, DECELERATION, PERIOD, DECREMENT, QUALITY, QUANTITIES };

static StnFreeOscillator unscaled(const StnDecayForm *form, const double *params, Scales scales) {
    StnFreeOscillator self = stn_decay_oscillator(form, params);
    const double time = scales.duration, length = scales.deviation * pow(time, form->signal);
    self.start *= length;
    self.velocity *= length / time;
    self.centre = self.centre * scales.deviation + scales.mean;
    self.omega /= time;
    self.rate /= time;
    self.threshold *= length;
    self.drag /= length;
    self.softening /= length * length;
    self.chirp /= time;
    self.duration = time;
    return self;
}

static bool swings_there_and_back(const StnFreeOscillator *self, StnSwingState *state) {
    const bool there = stn_nonlinear_next_turn(self, state);
    return there && stn_nonlinear_next_turn(self, state);
}

static double first_decrement(const StnFreeOscillator *self) {
    StnSwingState state = {0};
    const bool released =
        fabs(self->velocity) < 0.1 * self->omega * fabs(self->start) && self->velocity * self->start <= 0;
    if (released) { /* it has only just turned, so go back to that turn */
        StnFreeOscillator before = *self;
        before.start = copysign(hypot(self->start, self->velocity / self->omega), self->start);
        before.velocity = 0;
        return swings_there_and_back(&before, &state) ? log(before.start / state.x) : (double)NAN;
    }
    if (!stn_nonlinear_next_turn(self, &state))
        return NAN;
    const double first = state.x;
    return swings_there_and_back(self, &state) ? log(first / state.x) : (double)NAN;
}

static void list_quantities(const StnFreeOscillator *self, double *values) {
    values[OMEGA] = self->omega;
    values[RATE] = self->rate;
    values[CENTRE] = self->centre;
    values[DRAG] = self->drag;
    values[DECELERATION] = self->omega * self->omega * self->threshold;
    values[PERIOD] = 2 * STN_PI / sqrt((self->omega - self->rate) * (self->omega + self->rate));
    values[DECREMENT] = first_decrement(self);
    values[QUALITY] = hypot(STN_PI / values[DECREMENT], 0.5);
}

static StnDecayModel model_of(StnDecayForm form, const StnSolution *solution, const StnCovariance *covariance,
                              const Work *work) {
    const StnFormula formula = stn_decay_formula(&form);
    StnDecayModel model = {.oscillator = unscaled(&form, solution->params, work->scales),
                           .rms = rms_of(solution, work->all, work)};
    double values[QUANTITIES], slopes[QUANTITIES][STN_FORMULA_PARAMS] = {{0}};
    list_quantities(&model.oscillator, values);
    for (int param = 0; param < STN_FORMULA_PARAMS; param++) {
        if (!stn_set_has(formula.free, param))
            continue;
        StnSolution moved = *solution;
        moved.params[param] += DIFFERENCE;
        const StnFreeOscillator other = unscaled(&form, moved.params, work->scales);
        double others[QUANTITIES];
        list_quantities(&other, others);
        for (int i = 0; i < QUANTITIES; i++)
            slopes[i][param] = (others[i] - values[i]) / DIFFERENCE;
    }
    StnEstimate *const estimates[QUANTITIES] = {&model.omega,        &model.rate,   &model.centre,    &model.drag,
                                                &model.deceleration, &model.period, &model.decrement, &model.quality};
    for (int i = 0; i < QUANTITIES; i++) {
        const double spread = stn_covariance_spread(covariance, slopes[i]);
        *estimates[i] = (StnEstimate){values[i], spread > 0 ? spread : (double)NAN}; /* 0 if the model lacks it */
    }
    return model;
}

static StnDecayModel describe(const Family *family, int frictions, const StnSolution *solution, Work *work) {
    const StnDecayForm form = form_of(family, frictions);
    const StnFormula formula = stn_decay_formula(&form);
    const StnCovariance covariance = stn_formula_covariance(&formula, solution, work->all, &work->progress);
    return model_of(form, solution, &covariance, work);
}

/* A swing of amplitude A loses energy in the ratio 2 ω² threshold : π ω rate A : (4/3) ω² drag A², times A. */
static void share_losses(StnDecayFit *fit, double duration) {
    const StnFreeOscillator *self = &fit->best.oscillator;
    double dry = 0, viscous = 0, drag = 0, squares = 0;
    StnSwingState state = {0};
    for (double reach = hypot(self->start, self->velocity / self->omega); reach > 0;) {
        dry += 2 * self->omega * self->threshold * reach;
        squares += reach * reach;
        viscous += STN_PI * self->rate * reach * reach;
        drag += 4.0 / 3 * self->omega * self->drag * reach * reach * reach;
        reach = state.t < duration && self->omega * state.t < MOST_PHASE && stn_nonlinear_next_turn(self, &state)
                    ? fabs(state.x)
                    : 0;
    }
    const double all = fmax(dry + viscous + drag, 1e-300);
    fit->equivalent_rate = all / (STN_PI * squares);
    fit->dry_share = dry / all;
    fit->viscous_share = viscous / all;
    fit->drag_share = drag / all;
}

/* The friction is no surer than its distance from that of another fit which is as plausible. */
static void allow_for(StnDecayModel *best, const StnFreeOscillator *other) {
    double values[QUANTITIES];
    list_quantities(other, values);
    StnEstimate *const estimates[] = {[RATE] = &best->rate, [DRAG] = &best->drag, [DECELERATION] = &best->deceleration};
    for (size_t i = 0; i < STN_COUNT(estimates); i++)
        if (estimates[i])
            estimates[i]->uncertainty = hypot(estimates[i]->uncertainty, estimates[i]->value - values[i]);
}

/* Compares the models on `more` rows. */
static Family compare(const Family *springs, StnDecayView view, StnDecayFit *fit, Work *work) {
    const bool wide = springs->solutions[STN_WITH_BOTH].params[STN_DECAY_OMEGA] < MOST_PHASE;
    Family family = wide ? widen(*springs, view, fit, work) : *springs;
    if (!isfinite(family.solutions[STN_WITH_ALL].squares))
        family.solutions[STN_WITH_ALL] = family.solutions[STN_WITH_BOTH];
    const int fullest = family.solutions[STN_WITH_ALL].params[STN_DECAY_DRAG] > 0 ? STN_WITH_ALL : STN_WITH_BOTH;
    fit->pattern = measure_pattern(&family, fullest, work->all);
    const StnSolution drifting = measure_drift(fit, &family, fullest, work);
    note_rms(fit, &family, work);
    if (fit->pendulum && stn_decay_has_drift(fit, work->more.count)) {
        let_drift(&family, drifting, work);
        note_rms(fit, &family, work);
        fit->drift_rms = fit->rms[STN_WITH_ALL];
    }
    if (stn_decay_needs_drag(fit, work->more.count)) {
        descend(&family, STN_WITH_DRAG | STN_WITH_DRY, family.solutions[STN_WITH_ALL], work);
        descend(&family, STN_WITH_DRAG | STN_WITH_VISCOUS, family.solutions[STN_WITH_ALL], work);
        note_rms(fit, &family, work);
    }
    return family;
}

static void describe_best(const Family *family, StnDecayFit *fit, Work *work) {
    const int frictions = fit->frictions;
    if (fit->pendulum || frictions & STN_WITH_DRAG) {
        const StnSolution best = polished(family, frictions, family->solutions[frictions], work->all, LAST_STEPS, work);
        fit->best = describe(family, frictions, &best, work);
    } else {
        fit->best = fit->springs[frictions == STN_WITH_DRY       ? STN_DECAY_DRY
                                 : frictions == STN_WITH_VISCOUS ? STN_DECAY_VISCOUS
                                                                 : STN_DECAY_BOTH];
    }
}

static StnFormula formula_with_friction_held(const StnDecayForm *form) {
    StnFormula formula = stn_decay_formula(form);
    formula.free &= ~stn_decay_friction_params(STN_WITH_ALL);
    return formula;
}

/* Fits the waveform with the friction of `goal`. That is reached in stages, since a pendulum's phase moves with it. */
static StnSolution with_friction_of(const StnSolution *goal, StnDecayForm form, StnSolution solution, Work *work) {
    form.frictions = STN_WITH_ALL;
    const StnFormula formula = formula_with_friction_held(&form);
    for (int left = form.pendulum ? STAGES : 1; left > 0; left--) {
        for (int param = 0; param < STN_FORMULA_PARAMS; param++)
            if (stn_set_has(stn_decay_friction_params(STN_WITH_ALL), param))
                solution.params[param] += (goal->params[param] - solution.params[param]) / left;
        solution =
            stn_formula_fit(&formula, solution.params, left > 1 ? work->more : work->all, LAST_STEPS, &work->progress);
    }
    return solution;
}

static StnDecayModel describe_with_envelope(StnDecayForm form, const StnSolution *waveform,
                                            const StnEnvelopeFit *envelope, Work *work) {
    const StnSolution solution = with_friction_of(&envelope->solutions[form.frictions], form, *waveform, work);
    const StnFormula formula = formula_with_friction_held(&form);
    StnCovariance covariance = stn_formula_covariance(&formula, &solution, work->all, &work->progress);
    const StnSet friction = stn_decay_friction_params(form.frictions);
    for (int j = 0; j < STN_FORMULA_PARAMS; j++) {
        for (int k = 0; k < STN_FORMULA_PARAMS; k++) {
            if (!stn_set_has(friction, j) || !stn_set_has(friction, k))
                continue;
            covariance.plain[j][k] = envelope->covariances[form.frictions].plain[j][k];
            covariance.robust[j][k] = envelope->covariances[form.frictions].robust[j][k];
        }
    }
    return model_of(form, &solution, &covariance, work);
}

/* The friction is no surer than the fit to the turns, together with its distance from that. */
static void allow_for_unevenness(StnDecayModel *best, const StnWalkFit *uneven, const Family *family,
                                 const StnSolution *waveform, const Work *work) {
    StnEstimate *const estimates[] = {
        [STN_TURNS_LOSS] = &best->deceleration, [STN_TURNS_RATE] = &best->rate, [STN_TURNS_DRAG] = &best->drag};
    StnSolution unit = *waveform;
    unit.params[STN_DECAY_LOSS] = unit.params[STN_DECAY_RATE] = unit.params[STN_DECAY_DRAG] = 1;
    const StnFreeOscillator scale = unscaled(&family->form, unit.params, work->scales);
    const double factors[] = {[STN_TURNS_LOSS] = scale.omega * scale.omega * scale.threshold,
                              [STN_TURNS_RATE] = scale.rate,
                              [STN_TURNS_DRAG] = scale.drag};
    for (size_t term = 0; term < STN_COUNT(estimates); term++) {
        const StnEstimate other = uneven->coefficients[term];
        const double spread =
            hypot(factors[term] * other.uncertainty, factors[term] * other.value - estimates[term]->value);
        if (spread > estimates[term]->uncertainty)
            estimates[term]->uncertainty = spread;
    }
}

/* A waveform that leaves more than noise is ruled by its phase and its widest swings, and may have bent the friction
 * to suit them, or to follow friction that varies. The amplitudes then give a second opinion. */
static void consult_envelope(const Family *family, const StnEnvelopeFit *envelope, StnDecayFit *fit, Work *work) {
    const StnSolution *waveform = &family->solutions[fit->frictions];
    const int overruling = stn_decay_has_pattern(fit) ? stn_decay_overruling_frictions(envelope) : 0;
    fit->from_envelope = overruling != 0;
    fit->checked_by_turns = true;
    const int proposed = fit->from_envelope ? overruling : fit->frictions;
    const int needed = stn_decay_needed_frictions(envelope, proposed);
    fit->frictions = needed != 0 ? needed : proposed;
    if (needed == 0 && proposed == STN_WITH_BOTH)
        fit->reason = STN_UNCLEAR_UNEVEN;
    if (fit->from_envelope)
        fit->best = describe_with_envelope(form_of(family, fit->frictions), waveform, envelope, work);
    else
        describe_best(family, fit, work);
    allow_for_unevenness(&fit->best, &envelope->uneven[fit->frictions], family, waveform, work);
}

/* Uneven friction may also feign a second kind while the noise hides its pattern. False for want of memory. */
static bool settle_friction(const Family *family, StnDecayFit *fit, Work *work) {
    const bool patterned = stn_decay_has_trace_of_pattern(fit, work->all.count);
    const bool mixed = (fit->frictions & (fit->frictions - 1)) != 0;
    StnEnvelopeFit envelope = {0};
    if (!fit->reason && (patterned || mixed) &&
        !stn_envelope_fit(work->all, &family->form, &family->solutions[fit->frictions], &work->progress, &envelope))
        return false;
    const int needed = envelope.periods > 0 ? stn_decay_needed_frictions(&envelope, fit->frictions) : 0;
    if (envelope.periods > 0 && (patterned || (needed != 0 && needed != fit->frictions))) {
        consult_envelope(family, &envelope, fit, work);
        return true;
    }
    describe_best(family, fit, work);
    if (stn_decay_has_trace_of_other(fit, work->more.count)) {
        const StnFreeOscillator fullest = unscaled(&family->form, family->solutions[STN_WITH_ALL].params, work->scales);
        allow_for(&fit->best, &fullest);
    }
    return true;
}

/* `room` holds POLISH_ROWS samples. */
static StnStatus fit_scaled(Work *work, StnDecayView view, double *room, StnDecayFit *fit) {
    const StnSamples all = work->all;
    Family springs = empty_family((StnDecayForm){.signal = view.signal});
    const StnSamples few = all.count > SEARCH_ROWS ? stn_thin(all, SEARCH_ROWS, room, room + POLISH_ROWS) : all;
    if (!stn_decay_search(all, few, view.signal, springs.solutions, &work->progress))
        return STN_OUT_OF_MEMORY;
    work->more = all.count > POLISH_ROWS ? stn_thin(all, POLISH_ROWS, room, room + POLISH_ROWS) : all;
    polish_springs(&springs, work->more, POLISH_STEPS, work, 0.05);
    settle(&springs, STN_WITH_DRY, work);
    settle(&springs, STN_WITH_BOTH, work);
    polish_springs(&springs, work->more, LAST_STEPS, work, 0.05);
    springs.form.most_steps =
        1000 + (size_t)(10 * fmin(springs.solutions[STN_WITH_BOTH].params[STN_DECAY_OMEGA], MOST_PHASE));

    const Family family = compare(&springs, view, fit, work);
    work->progress.share += 0.15;
    if (all.count > POLISH_ROWS)
        polish_springs(&springs, all, LAST_STEPS, work, 0.1);
    for (int model = 0; model < STN_DECAY_MODELS; model++)
        fit->springs[model] =
            describe(&springs, spring_frictions[model], &springs.solutions[spring_frictions[model]], work);
    stn_decay_choose_frictions(fit, work->more.count, work->scales.duration);
    if (!settle_friction(&family, fit, work))
        return STN_OUT_OF_MEMORY;
    if (work->progress.cancelled || !stn_monitor_goes_on(work->progress.monitor, 1))
        return STN_CANCELLED;
    share_losses(fit, work->scales.duration);
    stn_decay_name_verdict(fit);
    return STN_OK;
}

StnStatus stn_decay_fit(StnSamples samples, StnDecayView view, const StnMonitor *monitor, StnDecayFit *fit) {
    const size_t count = samples.count;
    if (count < STN_DECAY_FEWEST_ROWS)
        return STN_INVALID;
    const StnEstimate mean = stn_mean(samples.y, count);
    const Scales scales = {samples.x[count - 1] - samples.x[0], mean.value, mean.uncertainty * sqrt((double)count - 1)};
    if (!isnormal(scales.duration * scales.duration) || !isnormal(scales.deviation))
        return STN_INVALID;
    double *times = malloc(2 * (count + POLISH_ROWS) * sizeof *times);
    if (!times)
        return STN_OUT_OF_MEMORY;
    double *values = times + count;
    size_t repeats = 0;
    for (size_t i = 0; i < count; i++) {
        times[i] = (samples.x[i] - samples.x[0]) / scales.duration;
        values[i] = (samples.y[i] - scales.mean) / scales.deviation;
        repeats += i > 0 && samples.x[i] == samples.x[i - 1];
    }
    *fit = (StnDecayFit){.signal = scales.deviation, .repeated = (double)repeats / ((double)count - 1)};
    Work work = {.all = {times, values, count}, .scales = scales, .progress = {.monitor = monitor}};
    const StnStatus status = fit_scaled(&work, view, values + count, fit);
    free(times);
    return status;
}

void stn_decay_sample(const StnFreeOscillator *oscillator, const double *times, size_t count, double *signal) {
    for (size_t i = 0; i < count; i++)
        signal[i] = times[i] * (1 + oscillator->chirp * (times[i] - oscillator->duration));
    if (oscillator->drag > 0 || oscillator->softening > 0) {
        stn_nonlinear_sample(oscillator, &(StnSwingState){0}, (size_t)(20 * MOST_PHASE), signal, count, signal);
    } else {
        const StnSwings swings = stn_swings(oscillator);
        stn_swings_sample(&swings, signal, count, signal);
    }
}
