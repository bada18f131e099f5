/* The headline gives the answer, and then the reason. */
#include "core/live/stitch.h"
#include "figures/labs/stack/figure.h"

typedef struct {
    double series[STN_MAX_SERIES];
    StnStackMode mode;
} Moment;

static Moment moment_at(const StnRun *run, double t) {
    Moment self = {.mode = stn_stack_mode_at(run, t)};
    stn_run_sample(run, t, STN_ALL, self.series);
    return self;
}

static StnLabel newtons(double force) {
    return stn_course_quantity(fabs(force), "N");
}

static StnLabel accelerations(const Moment *at) {
    return stn_label("%s, %s", stn_format_equation("a_1", at->series[STN_STACK_A + STN_UPPER], "m s^{-2}", 3).text,
                     stn_format_equation("a_2", at->series[STN_STACK_A + STN_LOWER], "m s^{-2}", 3).text);
}

static void add_need(const Moment *at, int contact, StnHeadline *headline) {
    stn_headline_add(headline,
                     contact == STN_UPPER ? _("the upper block needs %s, and can have up to %s")
                                          : _("the floor needs to hold %s, and can hold up to %s"),
                     newtons(at->series[STN_STACK_FRICTION + contact]).text,
                     newtons(at->series[STN_STACK_LIMIT + contact]).text);
}

static const char *verdict(int row) {
    return _(stn_stack_lab.results[STN_STACK_RESULT_VERDICT].words[row].label);
}

static const char *describe_rest(const StnRun *run, StnHeadline *headline) {
    const Moment end = moment_at(run, run->end_time);
    if (end.series[STN_STACK_APPLIED] == 0)
        stn_headline_add(headline, "%s", _("nothing pulls, so no friction is needed"));
    if (end.series[STN_STACK_FRICTION + STN_UPPER] != 0)
        add_need(&end, STN_UPPER, headline);
    if (end.series[STN_STACK_APPLIED] != 0)
        add_need(&end, STN_LOWER, headline);
    return stn_course_tell_next_event(run, headline) ? _("Both hold so far") : verdict(STN_STACK_AT_REST);
}

/* At the moment at which the upper block needs most. */
static const char *describe_together(const StnRun *run, StnHeadline *headline) {
    Moment most = moment_at(run, run->end_time);
    for (size_t i = 0; i < run->piece_count && !run->live; i++) {
        const Moment at = moment_at(run, run->pieces[i].start);
        if (fabs(at.series[STN_STACK_FRICTION]) > fabs(most.series[STN_STACK_FRICTION]))
            most = at;
    }
    add_need(&most, STN_UPPER, headline);
    if (run->live || (run->piece_count == 1 && run->model.values[STN_STACK_FORCE_RATE] == 0))
        stn_headline_add(headline, "%s", stn_format_equation("a", most.series[STN_STACK_A], "m s^{-2}", 3).text);
    stn_course_tell_next_event(run, headline);
    return verdict(STN_STACK_TOGETHER);
}

static const char *describe_fall(const StnRun *run, StnHeadline *headline) {
    const StnResult fall = run->results[STN_STACK_RESULT_FALL_TIME];
    const double moved = moment_at(run, run->end_time).series[STN_STACK_X + STN_UPPER];
    const bool cloth = stn_stack_is_cloth(run->model.values);
    if (run->live) {
        stn_headline_add(headline, "%s", _("take hold again to put it back"));
    } else if (fabs(run->model.values[STN_STACK_OFFSET]) > run->model.values[STN_STACK_LENGTH] / 2) {
        stn_headline_add(headline, "%s", _("its centre starts beyond the end of the lower block"));
        return _("The upper block falls off");
    } else {
        stn_headline_add(headline, _("after %s"), stn_course_quantity(fall.value, "s").text);
        if (cloth)
            stn_headline_add(headline, _("the dish moves %s in all"), stn_course_quantity(fabs(moved), "m").text);
        else
            stn_headline_add(headline, _("a friction of %s is too weak to keep it on"),
                             newtons(stn_stack_sliding_friction(run->model.values, false, STN_UPPER)).text);
    }
    return cloth ? _("The cloth is out") : _("The upper block falls off");
}

/* The f₁ that would keep them together, while the floor acts as it does. */
static double need_at(const double *values, const Moment *at) {
    const double upper = values[STN_STACK_UPPER_MASS], force = at->series[STN_STACK_APPLIED];
    const double common = (force + at->series[STN_STACK_FRICTION + STN_LOWER]) / (upper + values[STN_STACK_LOWER_MASS]);
    return (at->mode.directions[STN_LOWER] != 0 ? upper * common : 0) -
           (stn_stack_pulled(values) == STN_UPPER ? force : 0);
}

static StnLabel describe_slip(const StnRun *run, StnHeadline *headline) {
    const double *values = run->model.values, time = run->results[STN_STACK_RESULT_UPPER_SLIP_TIME].value;
    const StnResult moves = run->results[STN_STACK_RESULT_LOWER_SLIP_TIME],
                    again = run->results[STN_STACK_RESULT_TOGETHER_TIME];
    const Moment at = moment_at(run, time);
    const double need = need_at(values, &at), limit = at.series[STN_STACK_LIMIT + STN_UPPER];
    const bool thrown = values[STN_STACK_UPPER_V0] != values[STN_STACK_LOWER_V0],
               rising = time > 0 && values[STN_STACK_FORCE_RATE] != 0;
    if (thrown && again.exists) {
        const Moment then = moment_at(run, again.value);
        stn_headline_add(headline, _("at %s"), stn_format_equation("v", then.series[STN_STACK_V], "m s^{-1}", 3).text);
        stn_headline_add(headline, _("%s has turned into heat by then"),
                         stn_course_quantity(then.series[STN_STACK_HEAT], "J").text);
        return stn_label(_("They stick together after %s"), stn_course_quantity(again.value, "s").text);
    }
    if (rising && moves.exists && moves.value > 0 && moves.value < time)
        stn_headline_add(headline, _("they move together from %s"),
                         stn_course_quantity(moment_at(run, moves.value).series[STN_STACK_APPLIED], "N").text);
    if (thrown && run->piece_count == 1 && values[STN_STACK_FORCE_RATE] == 0)
        stn_headline_add(headline, "%s", accelerations(&at).text);
    else if (thrown)
        stn_headline_add(headline, _("at first %s"), accelerations(&at).text);
    else if (fabs(need) > 1.01 * limit + 1e-9 * fabs(at.series[STN_STACK_APPLIED])) /* beyond rounding */
        stn_headline_add(headline, _("it needs %s to keep with the lower, but can have only %s"), newtons(need).text,
                         newtons(limit).text);
    else
        stn_headline_add(headline, _("friction between them holds up to %s"), newtons(limit).text);
    if (again.exists)
        stn_headline_add(headline, _("they stick again at %s"), stn_course_quantity(again.value, "s").text);
    return rising ? stn_label(_("They part at %s"), stn_course_quantity(at.series[STN_STACK_APPLIED], "N").text)
                  : stn_label("%s", verdict(STN_STACK_APART));
}

static const char *describe_live(const StnRun *run, StnHeadline *headline) {
    const Moment now = moment_at(run, run->end_time);
    if (now.mode.fallen)
        return describe_fall(run, headline);
    if (now.mode.directions[STN_UPPER] != 0) {
        stn_headline_add(headline, "%s", accelerations(&now).text);
        return verdict(STN_STACK_APART);
    }
    return now.mode.directions[STN_LOWER] != 0 ? describe_together(run, headline) : describe_rest(run, headline);
}

void stn_stack_write_headline(const StnRun *run, StnHeadline *headline) {
    const StnResult fall = run->results[STN_STACK_RESULT_FALL_TIME],
                    slip = run->results[STN_STACK_RESULT_UPPER_SLIP_TIME];
    if (run->live) {
        headline->title = stn_label("%s", describe_live(run, headline));
    } else if (slip.exists && (!fall.exists || slip.value > 0)) {
        headline->title = describe_slip(run, headline);
        if (fall.exists)
            stn_headline_add(headline, _("the upper block falls off at %s"), stn_course_quantity(fall.value, "s").text);
    } else if (fall.exists) {
        headline->title = stn_label("%s", describe_fall(run, headline));
    } else {
        const bool moves = run->results[STN_STACK_RESULT_LOWER_SLIP_TIME].exists;
        headline->title = stn_label("%s", moves ? describe_together(run, headline) : describe_rest(run, headline));
    }
}
