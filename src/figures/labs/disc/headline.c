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

static const char *tell_end(const StnRun *run, StnHeadline *headline) {
    const StnLabel when = stn_rigid_quantity(run->end_time, "s");
    if (stn_rigid_outcome(run) == STN_FELL) {
        stn_headline_add(headline, _("leans by 85° at %s, and the run ends"), when.text);
        add_friction(run, headline);
        return _("Topples");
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

void stn_disc_write_headline(const StnRun *run, StnHeadline *headline) {
    if (stn_rigid_outcome(run) == STN_RUNNING)
        stn_rigid_tell_lasting_motion(run, STN_DISC_DURATION, tell_motion, headline);
    else
        headline->title = stn_label("%s", tell_end(run, headline));
}
