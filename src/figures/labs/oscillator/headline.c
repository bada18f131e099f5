#include "figures/labs/oscillator/figure.h"

#include "core/look_ahead.h"
#include "figures/labs/block/live.h"

/* Under changing loads the motion is judged by the later half of a run that is long enough to have forgotten its start.
 * In cycles of the loads or periods of the spring, whichever are longer, it is followed this far: */
#define FIRST_LOOK 16.0
#define LAST_LOOK 1000.0
#define SETTLED 1e-6           /* of the swing, by which a cycle may differ from a much earlier one */
#define CYCLES_COMPARED 1000.0 /* at most */

static bool is_textbook(const StnRun *run) {
    return run->results[STN_OSC_RESULT_REGIME].exists && run->model.values[STN_OSC_RATIO] == 1;
}

static double load_period(const StnRun *run) {
    return 2 * STN_PI / run->model.values[STN_OSC_DRIVE_FREQUENCY];
}

/* The whole cycles in the later half of the run. */
static double late_cycles(const StnRun *run) {
    return floor(0.5 * run->end_time / load_period(run));
}

static bool has_settled(const StnRun *run) {
    if (run->results[STN_OSC_RESULT_REST_TIME].exists)
        return true;
    const double period = load_period(run), back = late_cycles(run) * period;
    StnRange swing = STN_EMPTY_RANGE;
    double change = 0;
    for (int i = 0; i < 8; i++) {
        const double t = run->end_time - period * i / 8, x = stn_osc_position(run, t);
        swing = stn_range_with(swing, x);
        change = fmax(change, fabs(x - stn_osc_position(run, t - back)));
    }
    return late_cycles(run) >= 2 && change <= SETTLED * stn_range_span(swing);
}

/* The run itself or a longer one. The caller owns the reference. */
static StnRun *lasting_run(const StnRun *run) {
    const double omega = stn_osc_omega(run->model.values);
    const double slowest = fmax(load_period(run), omega > 0 ? 2 * STN_PI / omega : 0);
    StnRun *longest = stn_run_ref((StnRun *)run);
    while (!has_settled(longest) && longest->end_time < LAST_LOOK * slowest) {
        const double next = fmax(4 * longest->end_time, FIRST_LOOK * slowest), last = LAST_LOOK * slowest;
        StnRun *longer = stn_run_look_ahead(run, STN_OSC_DURATION, next > last / 2 ? last : next);
        if (!longer || longer->end_time <= longest->end_time) {
            stn_run_unref(longer);
            break;
        }
        stn_run_unref(longest);
        longest = longer;
    }
    return longest;
}

static int stops_between(const StnRun *run, double from, double to) {
    const size_t end = stn_run_events_until(run, to);
    int stops = 0;
    for (size_t i = stn_run_events_until(run, from); i < end; i++)
        stops += run->events[i].kind == STN_BLOCK_STOP;
    return stops;
}

static int stops_in_last_cycle(const StnRun *run) {
    return stops_between(run, run->end_time - load_period(run), run->end_time);
}

/* The number of stops that every cycle in the later half of the run has, or -1. */
static int stops_in_each_cycle(const StnRun *run) {
    const double period = load_period(run), end = run->end_time;
    const int cycles = (int)fmin(late_cycles(run), CYCLES_COMPARED), stops = stops_in_last_cycle(run);
    for (int i = 1; i < cycles; i++)
        if (stops_between(run, end - (i + 1) * period, end - i * period) != stops)
            return -1;
    return cycles >= 2 ? stops : -1;
}

/* At resonance the drive puts in π·drive·A in a cycle, and friction, which never passes its static limit F_s, can
 * take out at most 4 F_s A. Under a weaker drive the block may yet stick for good. */
static bool grows_without_bound(const StnRun *run) {
    const double *values = run->model.values;
    const double omega = stn_osc_omega(values), friction = stn_osc_mean_friction(values);
    return values[STN_OSC_VISCOUS] == 0 && values[STN_OSC_FLUCTUATION] * friction == 0 &&
           fabs(values[STN_OSC_DRIVE_FREQUENCY] - omega) <= STN_TIE * omega &&
           fabs(values[STN_OSC_DRIVE]) > 4 * values[STN_OSC_RATIO] * friction / STN_PI &&
           stops_between(run, run->end_time - 2 * STN_PI / omega, run->end_time) == 0;
}

static StnLabel title_of_lasting_motion(const StnRun *lasting) {
    if (lasting->results[STN_OSC_RESULT_REST_TIME].exists)
        return stn_label("%s", _("Will come to rest"));
    const int stops = stops_in_each_cycle(lasting);
    if (stops == 1)
        return stn_label("%s", _("Stops once in each cycle"));
    if (stops == 2)
        return stn_label("%s", _("Stops twice in each cycle"));
    if (stops > 2)
        return stn_label(
            g_dngettext(GETTEXT_PACKAGE, "Stops %d time in each cycle", "Stops %d times in each cycle", stops), stops);
    if (grows_without_bound(lasting))
        return stn_label("%s", _("Grows without bound"));
    const double halfway = 0.5 * lasting->end_time;
    if (stops_between(lasting, halfway, lasting->end_time) > 0)
        return stn_label("%s", _("Sticks and slips"));
    if (stn_run_events_until(lasting, halfway) < lasting->event_count)
        return stn_label("%s", _("Swings without stopping"));
    return stn_label("%s", lasting->pieces[lasting->piece_count - 1].stuck ? _("Stuck for now") : _("Still sliding"));
}

/* Of a block that is sliding at the end, under constant loads. */
static const char *title_of_free_motion(const StnRun *run) {
    const double *values = run->model.values;
    const double stiffness = values[STN_OSC_STIFFNESS], viscous = values[STN_OSC_VISCOUS];
    const bool has_turned = run->results[STN_OSC_RESULT_HALF_CYCLES].value > 0;
    if (viscous * viscous >= 4 * stiffness * values[STN_OSC_MASS]) /* a slide from rest then never ends */
        return stiffness > 0 && (has_turned || values[STN_OSC_V0] == 0) ? _("Creeps for ever") : _("Still sliding");
    if (values[STN_OSC_MU] == 0)
        return viscous == 0 ? _("Swings for ever") : _("Dies away, but never stops");
    return has_turned ? _("Still swinging") : _("Still sliding");
}

/* But for a block that changing loads keep in motion. */
static StnLabel title_of(const StnRun *run) {
    const bool rests = run->results[STN_OSC_RESULT_REST_TIME].exists;
    if (is_textbook(run)) {
        const StnWord *regimes = run->model.lab->results[STN_OSC_RESULT_REGIME].words;
        return stn_label("%s", _(regimes[(int)run->results[STN_OSC_RESULT_REGIME].value].label));
    }
    if (!stn_osc_has_moved(run))
        return stn_label("%s", rests ? _("Never moves") : _("Has not moved yet"));
    if (rests)
        return stn_label("%s", _("Comes to rest"));
    return stn_label("%s", title_of_free_motion(run));
}

static void describe_rest(const StnRun *run, StnHeadline *headline) {
    const double *values = run->model.values;
    const double x = run->results[STN_OSC_RESULT_REST_POSITION].value;
    const StnLabel time = stn_format_quantity(run->results[STN_OSC_RESULT_REST_TIME].value, "s", 3);
    /* Each half-cycle rounds the position once, so what is left of a stop at the centre is no position. */
    const bool centred = fabs(x) <= 1e-12 * fabs(values[STN_OSC_X0]);
    const StnLabel place =
        centred            ? stn_format_equation("x", 0, NULL, 3)
        : is_textbook(run) ? stn_label("%s\u202f$x_0$", stn_format_equation("x", x / values[STN_OSC_X0], NULL, 3).text)
                           : stn_format_equation("x", x, "m", 3);
    /* Translators: a time and a position, as in "stops at 2.98 s, at x = 0.016 m". */
    stn_headline_add(headline, _("stops at %s, at %s"), time.text, place.text);
}

static void describe_motion(const StnRun *run, StnHeadline *headline) {
    const StnResult amplitude = run->results[STN_OSC_RESULT_AMPLITUDE];
    if (amplitude.exists)
        stn_headline_add(headline, _("amplitude %s in the last cycle"),
                         stn_format_quantity(amplitude.value, "m", 3).text);
    else if (!run->pieces[run->piece_count - 1].stuck)
        stn_headline_add(headline, _("still moving at %s"), stn_format_quantity(run->end_time, "s", 3).text);
}

/* The details are those of the run itself, so they say where it differs from the lasting motion of the title. */
static void tell_changing_loads(const StnRun *run, StnHeadline *headline) {
    StnRun *lasting = lasting_run(run);
    const StnResult rest = lasting->results[STN_OSC_RESULT_REST_TIME];
    const int percent = (int)lround(100 * run->results[STN_OSC_RESULT_STUCK_TIME].value / run->end_time);
    const bool stops_last = stops_between(lasting, 0.5 * lasting->end_time, lasting->end_time) > 0;
    const int each_cycle = stops_in_each_cycle(lasting);
    const bool shows = each_cycle >= 0 ? stops_in_last_cycle(run) == each_cycle
                                       : !stops_last || stops_between(run, 0, run->end_time) > 0;
    headline->title = title_of_lasting_motion(lasting);
    stn_run_unref(lasting);
    if (rest.exists)
        stn_headline_add(headline, _("will stop for good at %s"), stn_format_quantity(rest.value, "s", 3).text);
    else if (!shows)
        stn_headline_add(headline, "%s", _("it takes a longer run to settle"));
    else if (stops_last && percent > 0 && percent < 100)
        stn_headline_add(headline, _("stuck %d\u00a0%% of the time"), percent);
    else if (!stops_last && stops_between(run, 0, run->end_time) > 0)
        stn_headline_add(headline, "%s", _("stops only before it has settled"));
}

void stn_osc_write_headline(const StnRun *run, StnHeadline *headline) {
    if (run->live) {
        stn_live_write_headline(run, run->model.values[STN_OSC_MU] > 0 ? STN_DRY_STICKS : STN_DRY_NONE, headline);
        return;
    }
    const int half_cycles = (int)run->results[STN_OSC_RESULT_HALF_CYCLES].value;
    const bool rests = run->results[STN_OSC_RESULT_REST_TIME].exists;
    headline->title = title_of(run);
    if (!stn_osc_has_moved(run)) {
        if (is_textbook(run))
            stn_headline_add(headline, "%s", _("never moves"));
        stn_headline_add(headline, "%s",
                         !rests                               ? _("the loads will free it later")
                         : run->model.values[STN_OSC_MU] == 0 ? _("no net force acts on it")
                                                              : _("the force on it stays within the static limit"));
        return;
    }
    if (half_cycles > 0)
        stn_headline_add(headline, g_dngettext(GETTEXT_PACKAGE, "%d half-cycle", "%d half-cycles", half_cycles),
                         half_cycles);
    if (rests)
        describe_rest(run, headline);
    else
        describe_motion(run, headline);
    if (!rests && stn_osc_loads_vary(run->model.values))
        tell_changing_loads(run, headline);
}
