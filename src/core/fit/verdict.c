#include "core/fit/verdict.h"

#include <math.h>

#define EXACT 1e-5            /* of the signal: residuals below this are rounding */
#define MARGIN 1.05           /* the ratio of two rms that tells models apart, where the residuals are noise */
#define PATTERNED_MARGIN 1.10 /* and where they are misfit, which either model may absorb by luck */
#define EVIDENCE 12.0         /* twice the log of a likelihood ratio: about 3.5 standard deviations */
#define MOST_RESIDUAL 0.7     /* of the signal */
#define MOST_MISFIT 0.3       /* the same for the part of it that is not noise */
#define COARSE_STEP 0.1       /* rad of the swing */
#define CHANCE 0.005          /* that uneven friction feigns a further kind */
#define DOUBT 0.05            /* below this chance, the kind is not ruled out either */
#define LINEARITY 0.01        /* of an amplitude: a sensor or a camera may distort it by as much */

enum { PARAMS = 6 };

static double floored(const StnDecayFit *fit, double rms) {
    return hypot(rms, EXACT * fit->signal);
}

static double evidence_of(double ratio, size_t rows) {
    return ((double)rows - PARAMS) * 2 * log(ratio);
}

static double rms_of(const StnDecayFit *fit, int frictions) {
    return floored(fit, fit->rms[frictions]);
}

bool stn_decay_has_pattern(const StnDecayFit *fit) {
    return fit->pattern > 0.5 && fit->rms[STN_WITH_ALL] > 100 * EXACT * fit->signal;
}

bool stn_decay_has_trace_of_pattern(const StnDecayFit *fit, size_t rows) {
    return fit->pattern * sqrt((double)rows) > 2 && fit->rms[STN_WITH_ALL] > 100 * EXACT * fit->signal;
}

bool stn_decay_has_drift(const StnDecayFit *fit, size_t rows) {
    const double ratio = rms_of(fit, STN_WITH_ALL) / floored(fit, fit->drift_rms);
    return ratio >= PATTERNED_MARGIN && evidence_of(ratio, rows) >= EVIDENCE;
}

/* Residuals that follow each other are worth fewer independent ones. */
static bool is_beyond_pattern(const StnDecayFit *fit, double ratio, size_t rows) {
    const double pattern = fmax(fit->pattern, 0);
    return evidence_of(ratio, rows) * (1 - pattern) / (1 + pattern) >= EVIDENCE;
}

bool stn_decay_has_trace_of_other(const StnDecayFit *fit, size_t rows) {
    const double ratio = rms_of(fit, fit->frictions) / rms_of(fit, STN_WITH_ALL);
    return !fit->checked_by_turns && ratio >= 1.005 && is_beyond_pattern(fit, ratio, rows);
}

static double margin_of(const StnDecayFit *fit) {
    return stn_decay_has_pattern(fit) ? PATTERNED_MARGIN : MARGIN;
}

bool stn_decay_prefers_pendulum(const StnDecayFit *fit, double pendulum, double spring, size_t rows) {
    const double ratio = floored(fit, spring) / floored(fit, pendulum);
    return evidence_of(ratio, rows) >= EVIDENCE && ratio >= margin_of(fit);
}

/* Whether it turns and swings back, in time and by more than the residuals, with motion before or after that. */
static bool swings_back(const StnDecayModel *model, double duration) {
    const StnFreeOscillator *oscillator = &model->oscillator;
    const StnSwings swings = stn_swings(oscillator);
    const double turn = swings.first_turn < swings.half / 2 ? 1 : 0; /* an early turn is just the release */
    return swings.count > turn && swings.first_turn + (turn + 0.5) * swings.half < duration &&
           (stn_swings_reach(&swings, turn) - oscillator->threshold) * pow(oscillator->omega, oscillator->signal) >
               model->rms;
}

static StnUnclearReason reason_in_record(const StnDecayFit *fit, size_t rows, double duration) {
    const StnDecayModel *both = &fit->springs[STN_DECAY_BOTH];
    const double step = duration / (((double)rows - 1) * (1 - fit->repeated)), least = fit->rms[STN_WITH_ALL];
    if (fit->repeated > 0.5 && (step * both->oscillator.omega > COARSE_STEP || least > MOST_RESIDUAL * fit->signal))
        return STN_UNCLEAR_TIMES;
    if (least > MOST_RESIDUAL * fit->signal || least * sqrt(fmax(fit->pattern, 0)) > MOST_MISFIT * fit->signal)
        return STN_UNCLEAR_MISFIT;
    return swings_back(both, duration) ? STN_CLEAR : STN_UNCLEAR_FEW_SWINGS;
}

/* STN_CLEAR if the first model beats the second. */
static StnUnclearReason reason_against_win(const StnDecayFit *fit, int first, int second, size_t rows) {
    const double winner = rms_of(fit, first), loser = rms_of(fit, second);
    if (loser / winner < margin_of(fit))
        return STN_UNCLEAR_ALIKE;
    if (evidence_of(loser / winner, rows) < EVIDENCE)
        return STN_UNCLEAR_FEW_ROWS;
    const double by_drift = pow(rms_of(fit, STN_WITH_ALL), 2) - pow(floored(fit, fit->drift_rms), 2);
    return by_drift > loser * loser - winner * winner ? STN_UNCLEAR_DRIFT : STN_CLEAR;
}

static bool beats(const StnDecayFit *fit, int first, int second, size_t rows) {
    return reason_against_win(fit, first, second, rows) == STN_CLEAR;
}

static int better_of(const StnDecayFit *fit, int first, int second) {
    return fit->rms[first] < fit->rms[second] ? first : second;
}

bool stn_decay_needs_drag(const StnDecayFit *fit, size_t rows) {
    return beats(fit, STN_WITH_ALL, STN_WITH_BOTH, rows);
}

/* The simplest model with drag that the fullest does not beat. */
static int frictions_with_drag(const StnDecayFit *fit, size_t rows) {
    const int pair = better_of(fit, STN_WITH_DRAG | STN_WITH_DRY, STN_WITH_DRAG | STN_WITH_VISCOUS);
    return !beats(fit, STN_WITH_ALL, STN_WITH_DRAG, rows) ? STN_WITH_DRAG
           : !beats(fit, STN_WITH_ALL, pair, rows)        ? pair
                                                          : STN_WITH_ALL;
}

void stn_decay_choose_frictions(StnDecayFit *fit, size_t rows, double duration) {
    const int simple = better_of(fit, STN_WITH_DRY, STN_WITH_VISCOUS);
    fit->frictions = STN_WITH_BOTH;
    fit->reason = reason_in_record(fit, rows, duration);
    if (fit->reason)
        return;
    if (stn_decay_needs_drag(fit, rows)) {
        fit->frictions = frictions_with_drag(fit, rows);
    } else if (!beats(fit, STN_WITH_BOTH, simple, rows)) {
        fit->reason = reason_against_win(fit, simple, STN_WITH_BOTH - simple, rows);
        if (!fit->reason && simple == STN_WITH_VISCOUS &&
            evidence_of(rms_of(fit, STN_WITH_DRAG) / rms_of(fit, simple), rows) < EVIDENCE / 3)
            fit->reason = STN_UNCLEAR_DRAG;
        fit->frictions = fit->reason ? STN_WITH_BOTH : simple;
    }
}

static bool envelope_beats(const StnEnvelopeFit *envelope, double winner, double loser) {
    const double ratio = loser / winner;
    return ratio >= PATTERNED_MARGIN && evidence_of(ratio, envelope->periods) >= EVIDENCE;
}

static bool kinds_beat(const StnEnvelopeFit *envelope, int first, int second) {
    return envelope_beats(envelope, hypot(envelope->rms[first], LINEARITY), hypot(envelope->rms[second], LINEARITY));
}

/* The simplest model that the fullest does not beat. One kind of friction alone must also beat each other kind. */
int stn_decay_overruling_frictions(const StnEnvelopeFit *envelope) {
    int single = STN_WITH_DRY, pair = STN_WITH_BOTH;
    for (int kind = STN_WITH_DRY; kind <= STN_WITH_DRAG; kind *= 2) {
        single = envelope->rms[kind] < envelope->rms[single] ? kind : single;
        pair = envelope->rms[STN_WITH_ALL - kind] < envelope->rms[pair] ? STN_WITH_ALL - kind : pair;
    }
    const int chosen = !kinds_beat(envelope, STN_WITH_ALL, single) ? single
                       : !kinds_beat(envelope, STN_WITH_ALL, pair) ? pair
                                                                   : STN_WITH_ALL;
    for (int kind = STN_WITH_DRY; kind <= STN_WITH_DRAG; kind *= 2)
        if (kind != chosen && !kinds_beat(envelope, chosen, kind))
            return 0;
    return envelope_beats(envelope, envelope->rms[chosen], envelope->waveform_rms) ? chosen : 0;
}

/* The least certain kind goes first. Of all three it is drag, if that is uncertain too, since viscous damping looks
 * much like a mixture of the other two. */
int stn_decay_needed_frictions(const StnEnvelopeFit *envelope, int frictions) {
    for (;;) {
        const StnWalkFit *fit = &envelope->uneven[frictions];
        int weakest = 0, kinds = 0;
        double most = CHANCE, least = 1;
        for (int term = STN_TURNS_LOSS; term <= STN_TURNS_DRAG; term++) {
            if (!stn_set_has((StnSet)frictions, term))
                continue;
            const double chance = fit->coefficients[term].value < 0 ? 1 : fit->chances[term];
            weakest = chance > most ? 1 << term : weakest;
            most = fmax(most, chance);
            least = fmin(least, chance);
            kinds++;
        }
        if (weakest == 0 || kinds == 1)
            return frictions;
        if (kinds == 2 && (least > CHANCE || most < DOUBT))
            return 0;
        frictions -= kinds == 3 && fit->chances[STN_TURNS_DRAG] > CHANCE ? STN_WITH_DRAG : weakest;
    }
}

/* Beside other friction, drag names the verdict if it takes more of the energy than they do. Nor is the verdict “both”
 * if one of the two takes more than half, and the other less than drag. */
void stn_decay_name_verdict(StnDecayFit *fit) {
    const int others = fit->frictions & STN_WITH_BOTH;
    if (fit->reason)
        fit->verdict = STN_DECAY_UNCLEAR;
    else if (others == 0 || fit->drag_share > 0.5)
        fit->verdict = STN_DECAY_QUADRATIC;
    else if (fit->frictions == STN_WITH_ALL && fmax(fit->dry_share, fit->viscous_share) > 0.5 &&
             fit->drag_share > fmin(fit->dry_share, fit->viscous_share))
        fit->verdict = fit->dry_share > 0.5 ? STN_DECAY_DRY : STN_DECAY_VISCOUS;
    else
        fit->verdict = others == STN_WITH_DRY       ? STN_DECAY_DRY
                       : others == STN_WITH_VISCOUS ? STN_DECAY_VISCOUS
                                                    : STN_DECAY_BOTH;
}
