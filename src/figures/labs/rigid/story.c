#include "figures/labs/rigid/story.h"

#include "core/look_ahead.h"

#define LOOK_AHEAD 10.0        /* times the duration, or the usual one */
#define ROUGH_LOOK_AHEAD 4.0   /* s, or twice the duration: each further second costs as much as the first */
#define WATCHABLE_RATE 10.0    /* rad in a second of playing */
#define END_CAPTION_WIDTH 29.0 /* em */
#define BRIEFEST_SHOW 2.5      /* s */

enum { ROUGH_LOOK_AHEAD_STEPS = 2000000 }; /* about 20 ms, since such a solve is charged mostly for its memory */

StnOutcome stn_rigid_outcome(const StnRun *run) {
    if (run->model.lab->events != stn_rigid_events || run->event_count == 0)
        return STN_RUNNING;
    const int last = run->events[run->event_count - 1].kind;
    return last == STN_RIGID_FALL   ? STN_FELL
           : last == STN_RIGID_LIFT ? STN_LIFTED
           : last == STN_RIGID_JAM  ? STN_JAMMED
                                    : STN_RUNNING;
}

/* The title comes from a longer run, if there is one. That run is taken. */
static void tell_ahead(const StnRun *run, StnRun *longer, StnTellMotion tell, StnHeadline *headline) {
    static const char *const ends[] = {
        [STN_FELL] = N_("Will fall"), [STN_LIFTED] = N_("Will lift off"), [STN_JAMMED] = N_("Will jam")};
    const char *title = tell(run, headline);
    headline->title = stn_label("%s", title);
    if (!longer)
        return;
    if (stn_rigid_outcome(longer) == STN_RUNNING) {
        const char *lasting = tell(longer, &(StnHeadline){0});
        headline->title = stn_label("%s", lasting);
        if (!g_str_equal(lasting, title))
            stn_headline_add(headline, "%s", _("a longer run shows more"));
    } else {
        headline->title = stn_label("%s", _(ends[stn_rigid_outcome(longer)]));
        stn_headline_add(headline, _("a longer run ends at %s"), stn_rigid_quantity(longer->end_time, "s").text);
    }
    stn_run_unref(longer);
}

void stn_rigid_tell_lasting_motion(const StnRun *run, int duration, StnTellMotion tell, StnHeadline *headline) {
    const double until = LOOK_AHEAD * fmax(run->end_time, 0.2 * run->model.lab->params[duration].initial);
    tell_ahead(run, run->period <= run->end_time ? NULL : stn_run_look_ahead(run, duration, until), tell, headline);
}

void stn_rigid_tell_rough_motion(const StnRun *run, int duration, StnTellMotion tell, StnHeadline *headline) {
    StnRun *longer = NULL;
    if (!stn_rough_summary(run)->rolls_for_good.exists && run->period > run->end_time) {
        StnModel model = run->model;
        model.values[duration] = fmin(fmax(2 * run->end_time, ROUGH_LOOK_AHEAD), model.lab->params[duration].max);
        StnWork work = {.limits = {.max_events = STN_MAX_EVENTS, .max_steps = ROUGH_LOOK_AHEAD_STEPS}};
        stn_run_solve_from(&model, &run->start, &work, &longer);
    }
    /* Slides that repeat are the story, even where they bring the body down in the end. */
    if (longer && stn_rough_summary(run)->slide_count > 1 && stn_rigid_outcome(longer) == STN_FELL) {
        tell_ahead(run, NULL, tell, headline);
        stn_headline_add(headline, _("it will fall at %s"), stn_rigid_quantity(longer->end_time, "s").text);
        stn_run_unref(longer);
        return;
    }
    tell_ahead(run, longer, tell, headline);
}

void stn_rigid_tell_contact(const StnRun *run, StnHeadline *headline) {
    const StnRoughSummary *summary = stn_rough_summary(run);
    if (!summary->slip_time.exists)
        stn_headline_add(headline, "%s", _("nothing slips"));
    else if (summary->slide_count > 1)
        stn_headline_add(headline, _("separate slides: %zu"), summary->slide_count);
    if (summary->slip_time.exists && summary->rolls_for_good.exists)
        stn_headline_add(headline, _("grips for good at %s"),
                         stn_rigid_quantity(summary->rolls_for_good.value, "s").text);
}

const char *stn_rigid_tell_jam(const StnRun *run, StnHeadline *headline) {
    stn_headline_add(headline, _("at %s no finite force lets it slide on (Painlevé’s paradox), and the run ends"),
                     stn_rigid_quantity(run->end_time, "s").text);
    return _("Jams");
}

StnLabel stn_rigid_end_caption(const StnPanel *panel, const char *why) {
    if (stn_rigid_outcome(panel->run) == STN_RUNNING || panel->view->predicting)
        return (StnLabel){0};
    if (stn_rigid_outcome(panel->run) == STN_JAMMED)
        why = _("friction jams it");
    /* Translators: a time, and a reason such as "the axis reaches the floor". */
    return stn_label(_("The run ends at %s: %s."), stn_rigid_quantity(panel->run->end_time, "s").text, why);
}

double stn_rigid_caption_width(const StnRun *run, double usual) {
    return stn_rigid_outcome(run) == STN_RUNNING ? usual : END_CAPTION_WIDTH;
}

double stn_rigid_pace(const StnRun *run, double rate) {
    const double slowing = fmax(rate / WATCHABLE_RATE, run->end_time > 0 ? BRIEFEST_SHOW / run->end_time : 0);
    return slowing > 1 ? 1 / stn_round_step(fmin(slowing, 1e12)) : 1;
}

StnLabel stn_rigid_quantity(double value, const char *unit) {
    return stn_format_quantity(value, unit, 3);
}

StnLabel stn_rigid_between(double low, double high) {
    const double size = fmax(fabs(low), fabs(high)), span = high - low;
    const int digits = span > 0 ? (int)stn_clamp(ceil(log10(size / span)) + 1, 3, 12) : 3;
    low = fabs(low) < 1e-9 * span ? 0 : low; /* rounding */
    return stn_label(_("between %s and %s"), stn_format_quantity(low, "°", digits).text,
                     stn_format_quantity(high, "°", digits).text);
}
