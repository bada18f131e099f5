/* Each `tell_` function writes the headline and returns true if its story is the run's. The first to do so wins.
 * The title follows the results about the lasting motion, as a map does, even if the run is too short to show it. */
#include "figures/labs/stickslip/figure.h"

#include "figures/labs/block/live.h"

#define VISIBLE_SHARE 1e-3

typedef struct {
    const StnRun *run;
    const StnModel *model;
    StnFriction friction;
    StnSlips slips;
    double steady; /* w of steady sliding, m/s */
    bool on_belt, driven, ends_stuck, starts_at_rest;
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
    const double greatest = fabs(load) + fabs(values[STN_SLIP_DRIVE]);
    if (!story->friction.law->sticks || stn_slip_method(story->model) == STN_METHOD_EVENTS || !story->starts_at_rest ||
        story->steady != 0 || greatest == 0 || greatest > story->friction.limit || drift == 0)
        return false;
    set_title(story, _("False creep"));
    /* Translators: a distance and a time. */
    stn_headline_add(story->headline, _("drifts %s in %s"), quantity(fabs(drift), "m").text,
                     quantity(story->run->end_time, "s").text);
    stn_headline_add(story->headline, "%s", _("the true solution stays stuck"));
    return true;
}

static bool tell_no_force(const Story *story) {
    if (!story->starts_at_rest || story->steady != 0 || story->driven || stn_slip_first_load(story->model) != 0)
        return false;
    set_title(story, story->on_belt ? _("Rides on the belt") : _("Never moves"));
    stn_headline_add(story->headline, "%s", _("no net force acts on it"));
    return true;
}

/* Overdamped under constant friction, a slide that starts from rest never ends. */
static bool tell_endless_slide(const Story *story) {
    const StnRun *run = story->run;
    const double stiffness = stn_slip_total_stiffness(story->model), viscous = story->friction.viscous;
    if (!stn_stickslip_can_stick(story->model) || story->friction.hump > 0 || story->steady != 0 || story->on_belt ||
        story->driven || stiffness == 0 || viscous * viscous < 4 * stiffness * story->model->values[STN_SLIP_MASS] ||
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
    if (!story->ends_stuck || story->steady != 0 || isfinite(stn_stickslip_next_breakaway(story->run)))
        return false;
    const double since = story->run->pieces[story->run->piece_count - 1].start;
    if (story->run->piece_count == 1) {
        set_title(story, story->on_belt ? _("Rides on the belt") : _("Never moves"));
        const double load = fabs(stn_slip_first_load(story->model)) + fabs(story->model->values[STN_SLIP_DRIVE]);
        stn_headline_add(story->headline, _("a load of %s is within the static limit of %s"), quantity(load, "N").text,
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

static StnResult result_of(const Story *story, int result) {
    return story->run->results[result];
}

/* Of a block that starts stuck, or that has yet to slip. */
static void add_breakaway(const Story *story) {
    const StnResult first = result_of(story, STN_SLIP_RESULT_BREAKAWAY_TIME);
    const double next = story->ends_stuck ? stn_stickslip_next_breakaway(story->run) : (double)INFINITY;
    if (first.exists && story->run->pieces[0].stuck)
        stn_headline_add(story->headline, _("breaks away at %s"), quantity(first.value, "s").text);
    else if (story->slips.count == 0 && isfinite(next))
        stn_headline_add(story->headline, _("will break away at %s"), quantity(next, "s").text);
}

static bool tell_stick_slip(const Story *story) {
    if (!stn_slip_lasts_as(story->run, STN_MOTION_STICK_SLIP))
        return false;
    const StnRun *run = story->run;
    const double period = result_of(story, STN_SLIP_RESULT_CYCLE_PERIOD).value,
                 drift = fabs(stn_slip_drift(story->model));
    const bool sticks = stn_stickslip_can_stick(story->model);
    set_title(story, sticks ? _("Stick–slip") : _("Creeps and slips"));
    add_breakaway(story);
    stn_headline_add(story->headline, _("a slip every %s"), stn_format_quantity(period, "s", 4).text);
    if (drift > 0 && !story->on_belt)
        stn_headline_add(story->headline, _("steps of %s"), quantity(drift * period, "m").text);
    const int percent = (int)lround(100 * result_of(story, STN_SLIP_RESULT_STUCK_TIME).value / run->end_time);
    if (story->slips.count < 2)
        stn_headline_add(story->headline, "%s", _("a longer run shows the cycle"));
    else if (sticks && !run->pieces[0].stuck && percent > 0 && percent < 100)
        stn_headline_add(story->headline, _("stuck %d\u00a0%% of the time"), percent);
    return true;
}

static bool tell_steady_sliding(const Story *story) {
    if (!stn_slip_lasts_as(story->run, STN_MOTION_STEADY))
        return false;
    set_title(story, _("Settles into steady sliding"));
    add_breakaway(story);
    add_steady_slope(story);
    if (result_of(story, STN_SLIP_RESULT_STEADY_SLOPE).value == 0)
        add_end_place(story);
    return true;
}

static bool tell_lasting_swing(const Story *story) {
    if (!stn_slip_lasts_as(story->run, STN_MOTION_SWINGING))
        return false;
    set_title(story, _("Swings about steady sliding"));
    add_breakaway(story);
    stn_headline_add(story->headline, "%s", _("no lasting stick–slip"));
    add_steady_slope(story);
    return true;
}

static void add_driven_slips(const Story *story, double repeat) {
    const StnResult gap = result_of(story, STN_SLIP_RESULT_CYCLE_PERIOD);
    if (!gap.exists) {
        stn_headline_add(story->headline, "%s", _("no lasting stick–slip"));
    } else if (repeat > 0) {
        const int slips = (int)lround(repeat / gap.value);
        stn_headline_add(story->headline,
                         g_dngettext(GETTEXT_PACKAGE, "%d slip in that time", "%d slips in that time", slips), slips);
    } else {
        stn_headline_add(story->headline, _("a slip every %s on average"), quantity(gap.value, "s").text);
    }
}

static bool tell_driven_repeat(const Story *story) {
    const StnResult result = result_of(story, STN_SLIP_RESULT_DRIVE_CYCLES);
    if (!result.exists)
        return false;
    const int cycles = (int)result.value;
    const double repeat = cycles * 2 * STN_PI / story->model->values[STN_SLIP_DRIVE_FREQUENCY];
    if (cycles <= 2)
        set_title(story, cycles == 1 ? _("In step with the drive") : _("Doubled period"));
    else
        story->headline->title = stn_label(_("%d times the drive’s period"), cycles);
    stn_headline_add(story->headline,
                     /* Translators: %s is a time. */
                     g_dngettext(GETTEXT_PACKAGE, "repeats after %d cycle of the drive, or %s",
                                 "repeats after %d cycles of the drive, or %s", cycles),
                     cycles, stn_format_quantity(repeat, "s", 4).text);
    add_driven_slips(story, repeat);
    return true;
}

/* Without a spring, a motion that does not repeat is only gathering or losing speed. */
static bool tell_other_driven_motion(const Story *story) {
    if (!story->driven || !result_of(story, STN_SLIP_RESULT_MOTION).exists)
        return false;
    if (stn_slip_lasts_as(story->run, STN_MOTION_REST)) {
        set_title(story, story->on_belt ? _("Will be caught by the belt") : _("Will come to rest"));
        stn_headline_add(story->headline, "%s", _("the drive is too weak to keep it sliding"));
        return true;
    }
    if (stn_slip_total_stiffness(story->model) == 0 && !stn_slip_lasts_as(story->run, STN_MOTION_STICK_SLIP))
        return false;
    const StnResult chaos = result_of(story, STN_SLIP_RESULT_CHAOS);
    if (!chaos.exists) {
        set_title(story, _("No repeat yet"));
        stn_headline_add(story->headline, "%s", _("a longer run may show a repeat, or chaos"));
    } else if (chaos.value != 0) {
        set_title(story, _("Chaos"));
        stn_headline_add(story->headline, "%s", _("never repeats, and a tiny change in the start grows large"));
    } else {
        set_title(story, _("Out of step with the drive"));
    }
    add_driven_slips(story, 0);
    return true;
}

static bool tell_loading(const Story *story) {
    if (!story->ends_stuck)
        return false;
    const double next = stn_stickslip_next_breakaway(story->run);
    set_title(story, _("Stuck for now"));
    if (isfinite(next))
        stn_headline_add(story->headline, _("will break away at %s"), quantity(next, "s").text);
    return true;
}

/* A spring and no dry friction: the linear oscillator, unless Euler steps distort it. */
static bool tell_free_swing(const Story *story) {
    if (story->friction.kinetic > 0 || story->driven || !isfinite(story->run->period) ||
        stn_slip_lasts_as(story->run, STN_MOTION_STEADY) || stn_slip_method(story->model) == STN_METHOD_EULER)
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
    else if (!stn_stickslip_can_stick(story->model))
        set_title(story, _("Never sticks"));
    else
        set_title(story, story->slips.count == 1 ? _("Sticks, then slides") : _("Still sliding"));
    add_breakaway(story);
    add_end_place(story);
    add_steady_slope(story);
    if (speeds_up)
        stn_headline_add(story->headline, _("net force %s"),
                         quantity(fabs(acceleration) * story->model->values[STN_SLIP_MASS], "N").text);
}

/* The heat at the end if that is below 0, or else the least on the way if a plot would show it below 0; else 0. */
static double negative_heat(const StnRun *run) {
    enum { MOST_SAMPLES = 2000 };
    const double last = stn_slip_series(run, STN_BLOCK_HEAT, run->end_time);
    if (last < 0)
        return last;
    double least = 0, most = last;
    for (size_t i = 0; i < run->piece_count; i += 1 + run->piece_count / MOST_SAMPLES) {
        const double heat = stn_slip_series(run, STN_BLOCK_HEAT, run->pieces[i].start);
        least = fmin(least, heat);
        most = fmax(most, heat);
    }
    return least < -VISIBLE_SHARE * most ? least : 0;
}

/* It comes first, so that it is the last to be cut off. */
static void add_heat_warning(const StnRun *run, StnHeadline *headline) {
    const double heat = stn_law_of(run->model.values)->can_return_energy ? negative_heat(run) : 0;
    if (heat < 0)
        stn_headline_add(headline, _("negative heat, %s, is a known defect of this law"), quantity(heat, "J").text);
}

void stn_slip_write_headline(const StnRun *run, StnHeadline *headline) {
    add_heat_warning(run, headline);
    if (run->live) {
        const StnDryness dryness = stn_stickslip_can_stick(&run->model) ? STN_DRY_STICKS : STN_DRY_CREEPS;
        stn_live_write_headline(run, stn_stickslip_friction(&run->model).kinetic > 0 ? dryness : STN_DRY_NONE,
                                headline);
        return;
    }
    static bool (*const stories[])(const Story *) = {
        tell_no_force,       tell_false_creep,         tell_endless_slide, tell_rest,
        tell_driven_repeat,  tell_other_driven_motion, tell_stick_slip,    tell_free_swing,
        tell_steady_sliding, tell_lasting_swing,       tell_loading,
    };
    const double *values = run->model.values;
    Story story = {.run = run,
                   .model = &run->model,
                   .friction = stn_stickslip_friction(&run->model),
                   .slips = stn_stickslip_slips(run),
                   .steady = stn_stickslip_steady_speed(&run->model),
                   .on_belt = values[STN_SLIP_BELT_SPEED] != 0,
                   .driven = stn_slip_is_driven(&run->model),
                   .ends_stuck = run->pieces[run->piece_count - 1].stuck,
                   .starts_at_rest = values[STN_SLIP_V0] == values[STN_SLIP_BELT_SPEED],
                   .headline = headline};
    stn_run_sample(run, run->end_time, STN_ALL, story.end);
    for (size_t i = 0; i < STN_COUNT(stories); i++)
        if (stories[i](&story))
            return;
    tell_sliding(&story);
}
