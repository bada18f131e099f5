#include "figures/labs/top/figure.h"

#define NEARLY_UPRIGHT 5.0 /* ° */
#define CLEAR_CHANGE 1.0   /* ° of tilt */
#define CUSP 1e-6          /* of the greater precession rate */

static StnLabel rate_label(double rate) {
    return stn_rigid_quantity(rate, "rad s^{-1}");
}

static const char *tell_end(const StnRun *run, StnHeadline *headline) {
    const StnLabel when = stn_rigid_quantity(run->end_time, "s");
    if (stn_rigid_outcome(run) == STN_JAMMED)
        return stn_rigid_tell_jam(run, headline);
    if (stn_rigid_outcome(run) == STN_FELL) {
        stn_headline_add(headline, _("the axis is level at %s, and the run ends"), when.text);
        return _("Falls over");
    }
    stn_headline_add(headline, _("the floor no longer pushes on the tip at %s, and the run ends"), when.text);
    return _("Lifts off");
}

static void add_sleeping_spin(const StnRun *run, StnHeadline *headline) {
    const double critical = run->results[STN_TOP_RESULT_CRITICAL_SPIN].value;
    if (critical > 0)
        stn_headline_add(headline, _("upright is stable above a spin of %s"), rate_label(critical).text);
    else
        stn_headline_add(headline, "%s", _("its mass centre cannot get any lower"));
}

/* The precession rate is extreme on the limiting circles, or has the same sign between them. */
static const char *shape_of(const StnRun *run) {
    if (!isfinite(run->period) || run->event_count == 0)
        return _("Begins to nod");
    if (stn_top_tilts(run).min < STN_LEAST_SWING)
        return _("Nods through the vertical");
    const double turn = run->events[0].time, half = run->period / 2;
    const double one = stn_run_value(run, STN_TOP_PSI_RATE, turn);
    const double other = stn_run_value(run, STN_TOP_PSI_RATE, run->event_count > 1 ? turn + half : 0);
    if (fmin(fabs(one), fabs(other)) <= CUSP * fmax(fabs(one), fabs(other)))
        return _("Nods in cusps");
    return one * other < 0 ? _("Nods in loops") : _("Nods in waves");
}

static const char *tell_motion(const StnRun *run, StnHeadline *headline) {
    const double *values = run->model.values;
    const StnRange tilts = stn_top_tilts(run);
    const StnResult period = run->results[STN_TOP_RESULT_NUTATION_PERIOD], nod = run->results[STN_TOP_RESULT_FAST_NOD];
    const bool stable =
        stn_top_is_ball(values) || fabs(values[STN_TOP_SPIN]) > run->results[STN_TOP_RESULT_CRITICAL_SPIN].value;
    if (tilts.max < STN_LEAST_SWING) {
        add_sleeping_spin(run, headline);
        return stable ? _("Sleeps") : _("Balanced, but unstable");
    }
    if (stn_range_span(tilts) < STN_LEAST_SWING) {
        const double rate = stn_run_value(run, STN_TOP_PSI, run->end_time) * STN_DEGREE / run->end_time;
        /* Translators: an angle and an angular velocity. */
        stn_headline_add(headline, _("stays at %s and precesses at %s"), stn_rigid_quantity(tilts.max, "°").text,
                         rate_label(rate).text);
        const bool steady = fabs(rate - stn_top_first_precession(values)) < 1e-3 * fabs(rate);
        return steady ? _("Precesses steadily") : _("Hardly nods");
    }

    /* Translators: %s is "between 30° and 40°". */
    stn_headline_add(headline, _("tilts %s"), stn_rigid_between(tilts.min, tilts.max).text);
    if (period.exists)
        stn_headline_add(headline, _("period %s"), stn_rigid_quantity(period.value, "s").text);
    if (stable && tilts.max < NEARLY_UPRIGHT && isfinite(run->period)) {
        add_sleeping_spin(run, headline);
        return _("Sleeps");
    }
    if (!stable && values[STN_TOP_TILT] < NEARLY_UPRIGHT && tilts.max > 2 * NEARLY_UPRIGHT) {
        add_sleeping_spin(run, headline);
        return _("Wakes");
    }
    if (nod.exists) /* Translators: an angle and a time. */
        stn_headline_add(headline, _("fast-top formulas: a nod of %s every %s"),
                         stn_rigid_quantity(nod.value, "°").text,
                         stn_rigid_quantity(run->results[STN_TOP_RESULT_FAST_PERIOD].value, "s").text);
    return shape_of(run);
}

/* The tilts of the lasting motion if it is known, and else those of the last quarter of the run. */
static StnRange late_tilts(const StnRun *run) {
    enum { SAMPLES = 200 };
    const StnRoughSummary *summary = stn_rough_summary(run);
    if (summary->rolls_for_good.exists)
        return (StnRange){summary->lasting_tilts[0], summary->lasting_tilts[1]};
    StnRange tilts = STN_EMPTY_RANGE;
    for (int i = 0; i <= SAMPLES; i++)
        tilts = stn_range_with(tilts, stn_run_value(run, STN_TOP_THETA, run->end_time * (1 - 0.25 * i / SAMPLES)));
    return tilts;
}

static const char *tell_ball(const StnRun *run, StnRange late, StnHeadline *headline) {
    const double *values = run->model.values;
    if (late.max < 90)
        return late.min > values[STN_TOP_TILT] + 10 * CLEAR_CHANGE ? _("Turns part of the way") : _("Stays down");
    if (late.min <= 90)
        return _("Tumbles");
    const int height = STN_TOP_FLOOR + STN_FLOOR_HEIGHT;
    stn_headline_add(
        headline, _("its mass centre rises by %s"),
        stn_rigid_quantity(stn_run_value(run, height, run->end_time) - stn_run_value(run, height, 0), "m").text);
    if (values[STN_TOP_SPIN] * run->results[STN_TOP_RESULT_SPIN_END].value < 0)
        stn_headline_add(headline, "%s", _("the spin about its axis reverses"));
    return _("Turns over");
}

static const char *title_with_friction(const StnRun *run, StnRange late) {
    const StnRoughSummary *summary = stn_rough_summary(run);
    const double first = run->model.values[STN_TOP_TILT];
    if (!summary->slip_time.exists)
        return late.max < STN_LEAST_SWING ? _("Stands upright") : _("Never slips");
    if (late.max < first - CLEAR_CHANGE)
        return _("Rises");
    if (late.min > first + CLEAR_CHANGE)
        return summary->rolls_for_good.exists ? _("Sinks, then grips") : _("Sinks");
    if (summary->rolls_for_good.exists)
        return _("Slides, then grips");
    return summary->slide_count > 1 ? _("Slides and grips by turns") : _("Slides as it nods");
}

static const char *tell_friction(const StnRun *run, StnHeadline *headline) {
    const StnRange late = late_tilts(run);
    const StnLabel first = stn_rigid_quantity(run->model.values[STN_TOP_TILT], "°");
    if (stn_range_span(late) < CLEAR_CHANGE) /* Translators: two angles. */
        stn_headline_add(headline, _("tilts from %s to about %s"), first.text,
                         stn_rigid_quantity(round(stn_range_centre(late)), "°").text);
    else /* Translators: an angle, and "between 30° and 40°". */
        stn_headline_add(headline, _("starts at %s, and later tilts %s"), first.text,
                         stn_rigid_between(late.min, late.max).text);
    const char *title =
        stn_top_is_ball(run->model.values) ? tell_ball(run, late, headline) : title_with_friction(run, late);
    stn_rigid_tell_contact(run, headline);
    return title;
}

void stn_top_write_headline(const StnRun *run, StnHeadline *headline) {
    const double *values = run->model.values;
    if (stn_rigid_outcome(run) == STN_RUNNING && values[STN_TOP_MU] > 0)
        stn_rigid_tell_rough_motion(run, STN_TOP_DURATION, tell_friction, headline);
    else if (stn_rigid_outcome(run) == STN_RUNNING)
        stn_rigid_tell_lasting_motion(run, STN_TOP_DURATION, tell_motion, headline);
    else
        headline->title = stn_label("%s", tell_end(run, headline));
}
