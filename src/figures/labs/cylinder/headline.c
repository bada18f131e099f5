#include "figures/labs/cylinder/figure.h"

static const char *tell_lift(const StnRun *run, StnHeadline *headline) {
    const StnLabel when = stn_rigid_quantity(run->end_time, "s");
    double end[STN_MAX_SERIES];
    stn_run_sample(run, run->end_time, STN_ALL, end);
    if (end[STN_CYLINDER_NORMAL] > 1e-6 * stn_rigid_weight(&run->model)) {
        stn_headline_add(headline, _("the floor no longer pushes on one end at %s, and the run ends"), when.text);
        return _("Lifts one end");
    }
    stn_headline_add(headline, _("the floor no longer pushes on it at %s, and the run ends"), when.text);
    return _("Hops");
}

static const char *tell_rocking(const StnRun *run, StnHeadline *headline) {
    const double *values = run->model.values, a = values[STN_CYLINDER_SEMI_AXIS_A],
                 b = values[STN_CYLINDER_SEMI_AXIS_B];
    const StnResult period = run->results[STN_CYLINDER_RESULT_PERIOD],
                    small = run->results[STN_CYLINDER_RESULT_SMALL_PERIOD];
    const StnRange rolls = stn_cylinder_rolls(run);
    const double upright = 360 * round(values[STN_CYLINDER_ROLL] / 360);
    const double farthest = fmax(rolls.max - upright, upright - rolls.min);
    const bool about_upright = rolls.min < upright && upright < rolls.max && isfinite(run->period);
    const bool top_heavy = (a - b) * (a + b) / b + values[STN_CYLINDER_OFFSET] < 0; /* unless it turns */
    /* Translators: %s is "between 30° and 40°". */
    stn_headline_add(headline, _("rolls %s"), stn_rigid_between(rolls.min, rolls.max).text);
    if (period.exists)
        stn_headline_add(headline, _("period %s"), stn_rigid_quantity(period.value, "s").text);
    if (about_upright && small.exists && top_heavy && farthest < 90) {
        stn_headline_add(headline, "%s", _("without turning, upright would be unstable"));
        return _("Held up by turning");
    }
    if (about_upright && small.exists)
        stn_headline_add(headline, _("small rocking would take %s"), stn_rigid_quantity(small.value, "s").text);
    if (!small.exists && fabs(values[STN_CYLINDER_ROLL] - upright) < 45 && farthest > 90)
        return _("Capsizes");
    return run->event_count > 0 ? _("Rocks") : _("Begins to rock");
}

static const char *tell_motion(const StnRun *run, StnHeadline *headline) {
    const double turn_rate = run->model.values[STN_CYLINDER_TURN_RATE];
    const StnResult period = run->results[STN_CYLINDER_RESULT_PERIOD];
    const StnRange rolls = stn_cylinder_rolls(run);
    if (stn_range_span(rolls) < STN_LEAST_SWING) {
        stn_headline_add(headline, _("the roll stays at %s"),
                         stn_rigid_quantity(run->model.values[STN_CYLINDER_ROLL], "°").text);
        if (turn_rate != 0)
            stn_headline_add(headline, _("turns at %s"), stn_rigid_quantity(turn_rate, "rad s^{-1}").text);
        return turn_rate != 0 ? _("Only turns") : stn_range_span(rolls) == 0 ? _("Balanced") : _("Hardly moves");
    }
    if (!stn_cylinder_tumbles(run))
        return tell_rocking(run, headline);
    if (period.exists)
        stn_headline_add(headline, _("rolls right over every %s"), stn_rigid_quantity(period.value, "s").text);
    stn_headline_add(headline, _("its energy is %s above the barrier"),
                     stn_rigid_quantity(fmax(stn_cylinder_level(run) - stn_cylinder_barrier(run), 0), "J").text);
    return _("Tumbles");
}

void stn_cylinder_write_headline(const StnRun *run, StnHeadline *headline) {
    if (stn_rigid_outcome(run) == STN_RUNNING)
        stn_rigid_tell_lasting_motion(run, STN_CYLINDER_DURATION, tell_motion, headline);
    else
        headline->title = stn_label("%s", tell_lift(run, headline));
}
