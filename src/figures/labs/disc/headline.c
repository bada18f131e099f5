#include "figures/labs/disc/figure.h"

#define NEARLY_UPRIGHT 5.0 /* ° */

static void add_friction(const StnRun *run, StnHeadline *headline) {
    const double needed = run->results[STN_DISC_RESULT_MU_NEEDED].value;
    if (needed == 0)
        stn_headline_add(headline, "%s", _("needs no friction"));
    else
        stn_headline_add(headline,
                         needed > 2 * STN_GRIPPIEST_FLOOR ? _("needs $μ$ ≥ %s, more than a real floor has")
                                                          : _("needs $μ$ ≥ %s"),
                         stn_format_number(needed, 3).text);
}

static void add_first_skid(const StnRun *run, StnHeadline *headline) {
    const double when = run->results[STN_DISC_RESULT_SLIP_TIME].value;
    if (when > 0)
        stn_headline_add(headline, _("starts to skid at %s"), stn_rigid_quantity(when, "s").text);
}

static const char *tell_end(const StnRun *run, StnHeadline *headline) {
    const StnLabel when = stn_rigid_quantity(run->end_time, "s");
    const StnResult skids = run->results[STN_DISC_RESULT_SLIP_TIME];
    if (stn_rigid_outcome(run) == STN_JAMMED)
        return stn_rigid_tell_jam(run, headline);
    if (skids.exists)
        add_first_skid(run, headline);
    if (stn_rigid_outcome(run) == STN_FELL) {
        stn_headline_add(headline, _("leans by 85° at %s, and the run ends"), when.text);
        if (!skids.exists)
            add_friction(run, headline);
        return skids.exists ? _("Skids and falls") : _("Topples");
    }
    stn_headline_add(headline, _("the floor no longer pushes on the edge at %s, and the run ends"), when.text);
    return _("Lifts off");
}

/* The limit that applies to a start without turning, or to one without speed. */
static void add_stability(const StnRun *run, StnHeadline *headline) {
    const double *values = run->model.values, critical = stn_disc_critical_speed(values);
    if (values[STN_DISC_TURN_RATE] == 0)
        stn_headline_add(headline,
                         fabs(values[STN_DISC_SPEED]) > critical ? _("starts above the critical speed of %s")
                                                                 : _("starts below the critical speed of %s"),
                         stn_rigid_quantity(critical, "m s^{-1}").text);
    else if (values[STN_DISC_SPEED] == 0)
        stn_headline_add(headline, _("upright spinning is stable above %s"),
                         stn_rigid_quantity(stn_disc_critical_turn_rate(values), "rad s^{-1}").text);
}

static const char *tell_steady(const StnRun *run, StnHeadline *headline) {
    const double *values = run->model.values, turn_rate = values[STN_DISC_TURN_RATE];
    const double rolling =
        values[STN_DISC_SPEED] + values[STN_DISC_RADIUS] * turn_rate * sin(values[STN_DISC_LEAN] * STN_DEGREE);
    const bool upright = run->results[STN_DISC_RESULT_LEAN_MAX].value < STN_LEAST_SWING;
    const bool turns = fabs(turn_rate) * run->end_time >= STN_LEAST_SWING * STN_DEGREE;
    stn_headline_add(headline, _("the lean stays at %s"),
                     stn_rigid_quantity(upright ? 0 : values[STN_DISC_LEAN], "°").text);
    if (!turns && !upright)
        return _("Has yet to lean further");
    if (!turns)
        return rolling == 0 ? _("Balanced on its edge") : _("Rolls straight");
    if (rolling == 0)
        return _("Spins on the spot");
    stn_headline_add(headline, _("its track has a radius of %s"),
                     stn_rigid_quantity(fabs(rolling / turn_rate), "m").text);
    return _("Rolls in a circle");
}

static const char *tell_swaying(const StnRun *run, StnRange leans, StnHeadline *headline) {
    const double *values = run->model.values, most = run->results[STN_DISC_RESULT_LEAN_MAX].value;
    const StnResult period = run->results[STN_DISC_RESULT_PERIOD];
    /* Translators: %s is "between 30° and 40°". */
    stn_headline_add(headline, _("leans %s"), stn_rigid_between(leans.min, leans.max).text);
    if (period.exists)
        stn_headline_add(headline, _("period %s"), stn_rigid_quantity(period.value, "s").text);
    if (!isfinite(run->period))
        return _("Begins to sway");
    if (values[STN_DISC_SPEED] == 0)
        return _("Wobbles as it spins");
    if (most < NEARLY_UPRIGHT)
        return _("Stays nearly upright");
    return fabs(values[STN_DISC_LEAN]) < NEARLY_UPRIGHT && most > 4 * NEARLY_UPRIGHT && period.exists
               ? _("Dips and rises again")
               : _("Weaves");
}

static const char *tell_motion(const StnRun *run, StnHeadline *headline) {
    const StnRange leans = {run->results[STN_DISC_RESULT_LEAN_LOW].value,
                            run->results[STN_DISC_RESULT_LEAN_HIGH].value};
    const char *title =
        stn_range_span(leans) < STN_LEAST_SWING ? tell_steady(run, headline) : tell_swaying(run, leans, headline);
    add_stability(run, headline);
    add_friction(run, headline);
    return title;
}

/* Upright, and along one line. */
static const char *tell_straight_skid(const StnRun *run, StnHeadline *headline) {
    const double *values = run->model.values, first = values[STN_DISC_SPEED] + values[STN_DISC_SKID];
    const double last = run->results[STN_DISC_RESULT_SPEED_END].value;
    if (!run->results[STN_DISC_RESULT_ROLL_TIME].exists) {
        stn_headline_add(headline, "%s", _("its spin and its speed do not fit each other yet"));
        return _("Skids straight on");
    }
    const bool stops = fabs(last) < 1e-8 * fabs(values[STN_DISC_SKID]);
    stn_headline_add(headline, _("rolls from %s, at a steady %s"),
                     stn_rigid_quantity(run->results[STN_DISC_RESULT_ROLL_TIME].value, "s").text,
                     stn_rigid_quantity(stops ? 0 : fabs(last), "m s^{-1}").text);
    return stops ? _("Stops dead") : first * last < 0 ? _("Comes back") : _("Skids, then rolls");
}

static const char *tell_rough(const StnRun *run, StnHeadline *headline) {
    const double *values = run->model.values;
    const StnRoughSummary *summary = stn_rough_summary(run);
    if (!summary->slip_time.exists)
        return tell_motion(run, headline);
    if (values[STN_DISC_FLOOR_MU] > 0 && summary->least_tilt == summary->greatest_tilt &&
        values[STN_DISC_TURN_RATE] == 0)
        return tell_straight_skid(run, headline);
    add_first_skid(run, headline);
    stn_headline_add(
        headline, _("leans %s"),
        stn_rigid_between(run->results[STN_DISC_RESULT_LEAN_LOW].value, run->results[STN_DISC_RESULT_LEAN_HIGH].value)
            .text);
    stn_rigid_tell_contact(run, headline);
    if (values[STN_DISC_FLOOR_MU] == 0)
        return _("Glides without friction");
    if (summary->rolls_for_good.exists)
        return _("Skids, then rolls");
    return summary->slide_count > 1 ? _("Skids again and again") : _("Skids");
}

void stn_disc_write_headline(const StnRun *run, StnHeadline *headline) {
    if (stn_rigid_outcome(run) == STN_RUNNING && stn_disc_is_rough(run->model.values))
        stn_rigid_tell_rough_motion(run, STN_DISC_DURATION, tell_rough, headline);
    else if (stn_rigid_outcome(run) == STN_RUNNING)
        stn_rigid_tell_lasting_motion(run, STN_DISC_DURATION, tell_motion, headline);
    else
        headline->title = stn_label("%s", tell_end(run, headline));
}
