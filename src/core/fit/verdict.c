/* The rules of the verdict, which the manual states too. */
#include <math.h>

#include "core/fit/decay.h"

#define EXACT 1e-5            /* of the signal: residuals below this are rounding */
#define MARGIN 1.05           /* the ratio of two rms that tells models apart, where the residuals are noise */
#define PATTERNED_MARGIN 1.10 /* and where they are misfit, which either model may absorb by luck */
#define EVIDENCE 12.0         /* twice the log of a likelihood ratio: about 3.5 standard deviations */
#define MOST_RESIDUAL 0.7     /* of the signal */
#define MOST_MISFIT 0.3       /* the same for the part of it that is not noise */
#define COARSE_STEP 0.1       /* rad of the swing */

enum { PARAMS = 6 };

static double floored(const StnDecayFit *fit, double rms) {
    return hypot(rms, EXACT * fit->signal);
}

static bool is_beyond_chance(double ratio, size_t rows) {
    return ((double)rows - PARAMS) * 2 * log(ratio) >= EVIDENCE;
}

static double rms_of(const StnDecayFit *fit, StnDecayVerdict model) {
    return floored(fit, fit->models[model].rms);
}

bool stn_decay_has_pattern(const StnDecayFit *fit) {
    return fit->pattern > 0.5 && fit->models[STN_DECAY_BOTH].rms > 100 * EXACT * fit->signal;
}

bool stn_decay_has_drift(const StnDecayFit *fit, size_t rows) {
    const double ratio = rms_of(fit, STN_DECAY_BOTH) / floored(fit, fit->drift_rms);
    return ratio >= PATTERNED_MARGIN && is_beyond_chance(ratio, rows);
}

bool stn_decay_has_trace_of_other(const StnDecayFit *fit, size_t rows) {
    const double ratio = floored(fit, stn_decay_chosen(fit)->rms) / rms_of(fit, STN_DECAY_BOTH);
    return ratio >= 1.005 && is_beyond_chance(ratio, rows);
}

/* Whether it turns and swings back, in time and by more than the residuals, with motion before or after that. */
static bool swings_back(const StnDecayModel *model, double duration) {
    const StnSwings swings = stn_swings(&model->oscillator);
    const double turn = swings.first_turn < swings.half / 2 ? 1 : 0; /* an early turn is just the release */
    return swings.count > turn && swings.first_turn + (turn + 0.5) * swings.half < duration &&
           stn_swings_reach(&swings, turn) - model->oscillator.threshold > model->rms;
}

static StnUnclearReason reason_in_record(const StnDecayFit *fit, size_t rows, double duration) {
    const StnDecayModel *both = &fit->models[STN_DECAY_BOTH];
    const double step = duration / (((double)rows - 1) * (1 - fit->repeated));
    if (fit->repeated > 0.5 && step * both->oscillator.omega > COARSE_STEP)
        return STN_UNCLEAR_TIMES;
    if (both->rms > MOST_RESIDUAL * fit->signal || both->rms * sqrt(fmax(fit->pattern, 0)) > MOST_MISFIT * fit->signal)
        return STN_UNCLEAR_MISFIT;
    return swings_back(both, duration) ? STN_CLEAR : STN_UNCLEAR_FEW_SWINGS;
}

/* Whether a model with this rms is the better one. */
static StnUnclearReason reason_against_win(const StnDecayFit *fit, double winner, double loser, size_t rows) {
    if (loser / winner < (stn_decay_has_pattern(fit) ? PATTERNED_MARGIN : MARGIN))
        return STN_UNCLEAR_ALIKE;
    if (!is_beyond_chance(loser / winner, rows))
        return STN_UNCLEAR_FEW_ROWS;
    const double by_drift = pow(rms_of(fit, STN_DECAY_BOTH), 2) - pow(floored(fit, fit->drift_rms), 2);
    return by_drift > loser * loser - winner * winner ? STN_UNCLEAR_DRIFT : STN_CLEAR;
}

void stn_decay_judge(StnDecayFit *fit, size_t rows, double duration) {
    const double dry = rms_of(fit, STN_DECAY_DRY), viscous = rms_of(fit, STN_DECAY_VISCOUS);
    fit->verdict = STN_DECAY_BOTH;
    fit->reason = reason_in_record(fit, rows, duration);
    if (!fit->reason && reason_against_win(fit, rms_of(fit, STN_DECAY_BOTH), fmin(dry, viscous), rows)) {
        fit->verdict = dry < viscous ? STN_DECAY_DRY : STN_DECAY_VISCOUS;
        fit->reason = reason_against_win(fit, fmin(dry, viscous), fmax(dry, viscous), rows);
    }
    if (fit->reason)
        fit->verdict = STN_DECAY_UNCLEAR;
}
