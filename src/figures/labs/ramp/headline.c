/* The headline gives the answer, and then the reason. */
#include "core/angle.h"
#include "core/live/stitch.h"
#include "figures/labs/ramp/figure.h"

typedef struct {
    double t;
    double series[STN_MAX_SERIES];
} Moment;

static Moment moment_at(const StnRun *run, double t) {
    Moment self = {.t = t};
    stn_run_sample(run, t, STN_ALL, self.series);
    return self;
}

static StnLabel newtons(double force) {
    return stn_course_quantity(fabs(force), "N");
}

static StnLabel seconds(double t) {
    return stn_course_quantity(t, "s");
}

/* With as many digits as it takes to tell the two apart. */
static void add_need(const Moment *at, StnHeadline *headline) {
    const double need = fabs(at->series[STN_RAMP_PULL]), limit = at->series[STN_RAMP_LIMIT];
    const bool holds = need <= limit * (1 + 2 * STN_TIE);
    int digits = 3;
    while (!holds && digits < 13 &&
           g_str_equal(stn_format_number(need, digits).text, stn_format_number(limit, digits).text))
        digits++;
    stn_headline_add(headline,
                     /* Translators: the friction that would keep the block at rest, and the static limit. */
                     holds ? _("it needs %s, and can have up to %s") : _("it needs %s to stay, but can have only %s"),
                     stn_format_quantity(need, "N", digits).text, stn_format_quantity(limit, "N", digits).text);
}

static const char *slide_title(double direction, double slope) {
    return slope == 0 ? _("Slides") : (direction > 0) == (slope > 0) ? _("Slides up") : _("Slides down");
}

static void add_acceleration(const Moment *at, StnHeadline *headline) {
    stn_headline_add(headline, "%s", stn_format_equation("a", at->series[STN_BLOCK_A], "m s^{-2}", 3).text);
}

static const char *describe_early_end(const StnRun *run, StnRampOutcome outcome, StnHeadline *headline) {
    const Moment end = moment_at(run, run->end_time);
    const double *values = run->model.values;
    if (!run->live && run->end_time > 0 && end.series[STN_RAMP_ALPHA] != values[STN_RAMP_SLOPE])
        stn_headline_add(headline, _("at %s"), stn_format_equation("α", end.series[STN_RAMP_ALPHA], "°", 3).text);
    else if (!run->live && run->end_time > 0 && values[STN_RAMP_FORCE_RATE] != 0)
        stn_headline_add(headline, _("at %s"), stn_format_equation("F", end.series[STN_RAMP_APPLIED], "N", 3).text);
    if (outcome == STN_RAMP_LIFTED)
        stn_headline_add(headline, "%s", _("the force pulls it off the surface, and the normal force is gone"));
    else if (outcome == STN_RAMP_SLACK)
        stn_headline_add(headline, "%s", _("the block speeds up faster than the weight can fall"));
    else
        stn_headline_add(headline, "%s", _("the normal force has reached the edge"));
    if (outcome == STN_RAMP_TIPS && run->pieces[run->piece_count - 1].stuck)
        stn_headline_add(headline, _("friction could have held %s"), newtons(end.series[STN_RAMP_LIMIT]).text);
    return _(stn_ramp_lab.results[STN_RAMP_RESULT_OUTCOME].words[outcome].label);
}

/* The push adds more to the static limit than to P. */
static bool is_jammed(const double *values) {
    const StnAngle gamma = stn_angle_of(values[STN_RAMP_FORCE_ANGLE]);
    const double sense = values[STN_RAMP_FORCE_RATE] != 0 ? values[STN_RAMP_FORCE_RATE] : values[STN_RAMP_FORCE];
    return sense != 0 && fabs(gamma.cosine) <= -copysign(stn_course_mu_static(values), sense) * gamma.sine;
}

static const char *describe_rest(const StnRun *run, StnHeadline *headline) {
    const Moment end = moment_at(run, run->end_time);
    const double *values = run->model.values;
    if (!run->live && (values[STN_RAMP_FORCE_RATE] != 0 || values[STN_RAMP_TILT_RATE] != 0))
        stn_headline_add(headline, _("at the end it needs %s, and can have up to %s"),
                         newtons(end.series[STN_RAMP_PULL]).text, newtons(end.series[STN_RAMP_LIMIT]).text);
    else
        add_need(&end, headline);
    if (is_jammed(values))
        stn_headline_add(headline, "%s", _("pushing harder at this angle only jams it"));
    return stn_course_tell_next_event(run, headline) ? _("Holds so far") : _("Stays put");
}

/* From a time at which it slides: the next stop or turn, if there is one. */
static void add_next_stop(const StnRun *run, double since, StnHeadline *headline) {
    const size_t next = stn_run_events_until(run, since);
    if (next == run->event_count || run->events[next].kind == STN_BLOCK_BREAKAWAY)
        return;
    const StnEvent event = run->events[next];
    if (event.kind == STN_BLOCK_STOP || event.kind == STN_BLOCK_REVERSAL)
        stn_headline_add(headline, event.kind == STN_BLOCK_STOP ? _("stops at %s") : _("turns back at %s"),
                         seconds(event.time).text);
}

static StnLabel describe_breakaway(const StnRun *run, StnHeadline *headline) {
    const Moment at = moment_at(run, run->results[STN_RAMP_RESULT_BREAKAWAY_TIME].value);
    const double *values = run->model.values, slope = at.series[STN_RAMP_ALPHA];
    const bool at_once = at.t == 0 && at.series[STN_RAMP_PULL] != 0;
    if (at_once) {
        add_need(&at, headline);
        if (values[STN_RAMP_FORCE_RATE] == 0)
            add_acceleration(&at, headline);
    } else if (values[STN_COURSE_MU] == 0) {
        stn_headline_add(headline, "%s", _("there is no friction to hold it"));
    } else if (values[STN_COURSE_RATIO] == 1) {
        stn_headline_add(headline, _("friction holds up to %s, and does not drop"),
                         newtons(at.series[STN_RAMP_LIMIT]).text);
    } else {
        stn_headline_add(headline, _("friction holds up to %s, then drops to %s"),
                         newtons(at.series[STN_RAMP_LIMIT]).text,
                         newtons(values[STN_COURSE_MU] * at.series[STN_RAMP_NORMAL]).text);
    }
    add_next_stop(run, at.t, headline);
    if (at_once)
        return stn_label("%s", slide_title(at.series[STN_RAMP_PULL], slope));
    /* Translators: a slope or a force, as in "Lets go at 24.2°". */
    return stn_label(_("Lets go at %s"), values[STN_RAMP_TILT_RATE] != 0
                                             ? stn_course_quantity(slope, "°").text
                                             : stn_course_quantity(at.series[STN_RAMP_APPLIED], "N").text);
}

/* Friction against all else that acts along the surface. */
static void add_force_balance(const Moment *at, StnHeadline *headline) {
    const double pull = at->series[STN_RAMP_PULL], friction = at->series[STN_BLOCK_FRICTION];
    if (pull * friction < 0)
        stn_headline_add(headline, _("%s drives it on, and friction holds back %s"), newtons(pull).text,
                         newtons(friction).text);
    else if (friction != 0)
        stn_headline_add(headline, _("friction holds back %s"), newtons(friction).text);
    add_acceleration(at, headline);
}

static const char *describe_throw(const StnRun *run, StnHeadline *headline) {
    const double *values = run->model.values;
    if (!run->results[STN_RAMP_RESULT_STOP_TIME].exists) {
        const Moment end = moment_at(run, run->end_time);
        if (values[STN_RAMP_FORCE_RATE] == 0)
            add_force_balance(&end, headline);
        else
            stn_headline_add(headline, _("ends at %s"),
                             stn_format_equation("v", end.series[STN_BLOCK_V], "m s^{-1}", 3).text);
        if (stn_course_tell_next_event(run, headline))
            return _("Still sliding");
        return values[STN_RAMP_FORCE_RATE] == 0 && end.series[STN_BLOCK_A] * values[STN_RAMP_V0] > 0
                   ? _("Runs away")
                   : _("Keeps sliding");
    }
    const Moment stop = moment_at(run, run->results[STN_RAMP_RESULT_STOP_TIME].value);
    const bool turns = run->events[0].kind == STN_BLOCK_REVERSAL;
    /* Translators: a time and a distance. */
    stn_headline_add(headline, _("after %s and %s"), seconds(stop.t).text,
                     stn_course_quantity(fabs(stop.series[STN_BLOCK_X]), "m").text);
    add_need(&stop, headline);
    if (!turns && run->results[STN_RAMP_RESULT_BREAKAWAY_TIME].exists)
        stn_headline_add(headline, _("lets go again at %s"),
                         seconds(run->results[STN_RAMP_RESULT_BREAKAWAY_TIME].value).text);
    return turns ? _("Turns back") : _("Slides to a stop");
}

/* It says at what slope or force the last slide began, which is what a demonstration by hand is after. */
static const char *describe_live(const StnRun *run, StnHeadline *headline) {
    const Moment now = moment_at(run, run->end_time);
    if (stn_run_hand_at(run, now.t).holds) {
        stn_headline_add(headline, "%s", _("what the hand puts in counts as work"));
        return _("In the hand");
    }
    if (run->pieces[run->piece_count - 1].stuck)
        return describe_rest(run, headline);
    const StnEvent *last = run->event_count > 0 ? &run->events[run->event_count - 1] : NULL;
    if (last && last->kind == STN_BLOCK_BREAKAWAY) {
        const Moment then = moment_at(run, last->time);
        const bool forced = then.series[STN_RAMP_APPLIED] != 0;
        stn_headline_add(headline, _("it let go at %s"),
                         forced ? stn_format_equation("F", then.series[STN_RAMP_APPLIED], "N", 3).text
                                : stn_format_equation("α", then.series[STN_RAMP_ALPHA], "°", 3).text);
    }
    add_force_balance(&now, headline);
    return slide_title(now.series[STN_BLOCK_V] != 0 ? now.series[STN_BLOCK_V] : now.series[STN_RAMP_PULL],
                       now.series[STN_RAMP_ALPHA]);
}

void stn_ramp_write_headline(const StnRun *run, StnHeadline *headline) {
    const StnRampOutcome outcome = stn_ramp_outcome_at(run, run->end_time);
    const StnResult breakaway = run->results[STN_RAMP_RESULT_BREAKAWAY_TIME];
    if (outcome != STN_RAMP_RUNNING) {
        headline->title = stn_label("%s", describe_early_end(run, outcome, headline));
        if (breakaway.exists && breakaway.value > 0 && breakaway.value < run->end_time)
            stn_headline_add(headline, _("it began to slide at %s"), seconds(breakaway.value).text);
    } else if (run->live) {
        headline->title = stn_label("%s", describe_live(run, headline));
    } else if (run->model.values[STN_RAMP_V0] != 0) {
        headline->title = stn_label("%s", describe_throw(run, headline));
    } else if (breakaway.exists) {
        headline->title = describe_breakaway(run, headline);
    } else {
        headline->title = stn_label("%s", describe_rest(run, headline));
    }
}
