/* Each `tell_` function writes the headline and returns true if its story is the run's. The first to do so wins. */
#include "figures/labs/stickslip/figure.h"

#include "figures/labs/block/live.h"

typedef struct {
    const StnRun *run;
    const StnModel *model;
    StnFriction friction;
    StnRhythm rhythm;
    double steady; /* w of steady sliding, m/s */
    bool on_belt, ends_stuck, starts_at_rest;
    double end[STN_MAX_SERIES];
    StnHeadline *headline;
} Story;

static void set_title(const Story *story, const char *title) {
    story->headline->title = stn_label("%s", title);
}

static StnLabel quantity(double value, const char *unit) {
    return stn_format_quantity(value, unit, 3);
}

static void add_end_place(const Story *story) {
    /* Translators: a position and a time, as in "x = 0.5 m after 1 s". */
    stn_headline_add(story->headline, _("%s after %s"), stn_format_equation("x", story->end[STN_BLOCK_X], "m", 3).text,
                     quantity(story->run->end_time, "s").text);
}

static void add_steady_slope(const Story *story) {
    const StnResult slope = story->run->results[STN_SLIP_RESULT_STEADY_SLOPE];
    if (!slope.exists || slope.value == 0)
        return;
    stn_headline_add(story->headline,
                     /* Translators: %s is a velocity, as in "w = 0.1 m/s". */
                     slope.value > 0 ? _("friction rises with speed at %s") : _("friction falls with speed at %s"),
                     stn_format_equation("w", story->steady, "m s^{-1}", 3).text);
}

/* Without a spring there is no balance to speak of, only the braking. */
static void add_equivalent_damper(const Story *story) {
    const StnResult damper = story->run->results[STN_SLIP_RESULT_EQUIVALENT_VISCOUS];
    if (damper.exists && stn_slip_total_stiffness(story->model) == 0)
        stn_headline_add(story->headline, _("best viscous fit %s"), quantity(damper.value, "N s m^{-1}").text);
}

/* The true solution would never leave the surface. */
static bool tell_false_creep(const Story *story) {
    const double *values = story->model->values, load = stn_slip_first_load(story->model);
    const double drift =
        story->end[STN_BLOCK_X] - values[STN_SLIP_X0] - values[STN_SLIP_BELT_SPEED] * story->run->end_time;
    if (!stn_law_sticks(story->friction.law) || stn_slip_method(story->model) == STN_METHOD_EVENTS ||
        !story->starts_at_rest || story->steady != 0 || load == 0 || fabs(load) > story->friction.limit || drift == 0)
        return false;
    set_title(story, _("False creep"));
    /* Translators: a distance and a time. */
    stn_headline_add(story->headline, _("drifts %s in %s"), quantity(fabs(drift), "m").text,
                     quantity(story->run->end_time, "s").text);
    stn_headline_add(story->headline, "%s", _("the true solution stays stuck"));
    return true;
}

static bool tell_no_force(const Story *story) {
    if (!story->starts_at_rest || story->steady != 0 || stn_slip_first_load(story->model) != 0)
        return false;
    set_title(story, story->on_belt ? _("Rides on the belt") : _("Never moves"));
    stn_headline_add(story->headline, "%s", _("no net force acts on it"));
    return true;
}

/* Overdamped under constant friction, a slide that starts from rest never ends. */
static bool tell_endless_slide(const Story *story) {
    const StnRun *run = story->run;
    const double stiffness = stn_slip_total_stiffness(story->model), viscous = story->friction.viscous;
    if (!stn_slip_can_stick(story->model) || story->friction.hump > 0 || story->steady != 0 || story->on_belt ||
        stiffness == 0 || viscous * viscous < 4 * stiffness * story->model->values[STN_SLIP_MASS] ||
        run->event_count == 0 || run->events[0].kind == STN_BLOCK_STOP)
        return false;
    const double load = stn_slip_series(run, STN_SLIP_APPLIED, run->events[0].time);
    const double goal = stn_slip_place_of(story->model, copysign(story->friction.kinetic, load));
    set_title(story, _("Creeps for ever"));
    if (isfinite(goal))
        stn_headline_add(story->headline, _("towards %s, where the forces balance"),
                         stn_format_equation("x", goal, "m", 3).text);
    return true;
}

static bool tell_rest(const Story *story) {
    if (!story->ends_stuck || story->steady != 0)
        return false;
    const double since = story->run->pieces[story->run->piece_count - 1].start;
    if (story->run->piece_count == 1) {
        set_title(story, story->on_belt ? _("Rides on the belt") : _("Never moves"));
        stn_headline_add(story->headline, _("a load of %s is within the static limit of %s"),
                         quantity(fabs(story->end[STN_SLIP_APPLIED]), "N").text,
                         quantity(story->friction.limit, "N").text);
    } else if (story->on_belt) {
        set_title(story, _("Caught by the belt"));
        stn_headline_add(story->headline, _("rides on it from %s on"), quantity(since, "s").text);
    } else {
        set_title(story, _("Comes to rest"));
        stn_headline_add(story->headline, _("stops at %s, at %s"), quantity(since, "s").text,
                         stn_format_equation("x", story->end[STN_BLOCK_X], "m", 3).text);
        add_equivalent_damper(story);
    }
    return true;
}

static void add_slips(const Story *story) {
    const StnRhythm *rhythm = &story->rhythm;
    const double period = stn_range_span(rhythm->cycle), drift = fabs(stn_slip_drift(story->model));
    if (rhythm->slips < 2)
        return;
    stn_headline_add(story->headline,
                     stn_slip_can_stick(story->model) ? _("a slip every %s") : _("%s between the last two slips"),
                     stn_format_quantity(period, "s", 4).text);
    if (drift > 0 && !story->on_belt)
        stn_headline_add(story->headline, _("steps of %s"), quantity(drift * period, "m").text);
}

static void add_breakaway(const Story *story) {
    const StnResult first = story->run->results[STN_SLIP_RESULT_BREAKAWAY_TIME];
    if (first.exists && story->run->pieces[0].stuck)
        stn_headline_add(story->headline, _("breaks away at %s"), quantity(first.value, "s").text);
}

/* One slip that ends in a stop proves that all will. */
static bool tell_stick_slip(const Story *story) {
    if (!stn_slip_can_stick(story->model) || story->rhythm.pauses < 2 ||
        (story->friction.limit == story->friction.kinetic && story->rhythm.slips < 2))
        return false;
    const int percent = (int)lround(100 * story->run->results[STN_SLIP_RESULT_STUCK_TIME].value / story->run->end_time);
    set_title(story, _("Stick–slip"));
    add_breakaway(story);
    add_slips(story);
    if (story->headline->detail[0] == '\0' || (!story->run->pieces[0].stuck && percent > 0 && percent < 100))
        stn_headline_add(story->headline, _("stuck %d\u00a0%% of the time"), percent);
    return true;
}

static bool tell_steady_sliding(const Story *story) {
    if (!stn_slip_settles(story->run))
        return false;
    set_title(story, _("Settles into steady sliding"));
    add_steady_slope(story);
    return true;
}

static bool tell_creep_and_slip(const Story *story) {
    if (stn_slip_can_stick(story->model) || story->rhythm.slips < 2)
        return false;
    set_title(story, _("Creeps and slips"));
    add_slips(story);
    return true;
}

/* While stuck, P' = K·steady. */
static bool tell_loading(const Story *story) {
    if (!story->ends_stuck)
        return false;
    const double spare = copysign(story->friction.limit, story->steady) - story->end[STN_SLIP_APPLIED];
    const double wait = spare / (stn_slip_total_stiffness(story->model) * story->steady);
    set_title(story, _("Stuck for now"));
    if (isfinite(wait))
        stn_headline_add(story->headline, _("will break away at %s"), quantity(story->run->end_time + wait, "s").text);
    return true;
}

/* A spring and no dry friction: the linear oscillator, unless Euler steps distort it. */
static bool tell_free_swing(const Story *story) {
    if (story->friction.kinetic > 0 || !isfinite(story->run->period) ||
        stn_slip_method(story->model) == STN_METHOD_EULER)
        return false;
    if (story->friction.viscous == 0) {
        set_title(story, _("No friction"));
        stn_headline_add(story->headline, _("the springs' period is %s"), quantity(story->run->period, "s").text);
        return true;
    }
    set_title(story, story->on_belt ? _("Never sticks") : _("Dies away, but never stops"));
    stn_headline_add(story->headline, _("%s turned into heat"), quantity(story->end[STN_BLOCK_HEAT], "J").text);
    return true;
}

static void tell_sliding(const Story *story) {
    const double acceleration = story->end[STN_BLOCK_A], velocity = story->end[STN_BLOCK_V];
    const bool speeds_up = !isfinite(story->run->period) && !stn_law_has_bristles(story->friction.law) &&
                           stn_slip_method(story->model) != STN_METHOD_EULER &&
                           acceleration * velocity * story->run->end_time > 0.01 * velocity * velocity;
    if (speeds_up)
        set_title(story, _("Gathers speed"));
    else if (!stn_slip_can_stick(story->model))
        set_title(story, _("Never sticks"));
    else
        set_title(story, story->rhythm.slips == 1 ? _("Sticks, then slides") : _("Still sliding"));
    add_breakaway(story);
    add_end_place(story);
    add_steady_slope(story);
    if (speeds_up)
        stn_headline_add(story->headline, _("net force %s"),
                         quantity(fabs(acceleration) * story->model->values[STN_SLIP_MASS], "N").text);
}

void stn_slip_write_headline(const StnRun *run, StnHeadline *headline) {
    if (run->live) {
        const StnDryness dryness = stn_slip_can_stick(&run->model) ? STN_DRY_STICKS : STN_DRY_CREEPS;
        stn_live_write_headline(run, stn_stickslip_friction(&run->model).kinetic > 0 ? dryness : STN_DRY_NONE,
                                headline);
        return;
    }
    static bool (*const stories[])(const Story *) = {
        tell_no_force,       tell_false_creep,    tell_endless_slide, tell_rest,       tell_stick_slip,
        tell_steady_sliding, tell_creep_and_slip, tell_loading,       tell_free_swing,
    };
    const double *values = run->model.values;
    Story story = {.run = run,
                   .model = &run->model,
                   .friction = stn_stickslip_friction(&run->model),
                   .rhythm = stn_slip_rhythm(run),
                   .steady = stn_stickslip_steady_speed(&run->model),
                   .on_belt = values[STN_SLIP_BELT_SPEED] != 0,
                   .ends_stuck = run->pieces[run->piece_count - 1].stuck,
                   .starts_at_rest = values[STN_SLIP_V0] == values[STN_SLIP_BELT_SPEED],
                   .headline = headline};
    stn_run_sample(run, run->end_time, STN_ALL, story.end);
    for (size_t i = 0; i < STN_COUNT(stories); i++)
        if (stories[i](&story))
            return;
    tell_sliding(&story);
}
