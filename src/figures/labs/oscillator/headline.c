#include "figures/labs/oscillator/figure.h"

#include "figures/labs/block/live.h"

#define CYCLES_COMPARED 1000 /* at most: "in each cycle" is claimed only of cycles that were counted */

static bool is_textbook(const StnRun *run) {
    const double *values = run->model.values;
    return run->results[STN_OSC_RESULT_REGIME].exists && values[STN_OSC_RATIO] == 1 && values[STN_OSC_V0] == 0 &&
           values[STN_OSC_FORCE] == 0 && values[STN_OSC_VISCOUS] == 0 && !stn_osc_loads_vary(values);
}

static int stops_between(const StnRun *run, double from, double to) {
    const size_t end = stn_run_events_until(run, to);
    int stops = 0;
    for (size_t i = stn_run_events_until(run, from); i < end; i++)
        stops += run->events[i].kind == STN_BLOCK_STOP;
    return stops;
}

/* The number of stops that every whole cycle of the loads has, counted back from the end of the run, or -1. */
static int stops_in_each_cycle(const StnRun *run) {
    const double period = 2 * STN_PI / run->model.values[STN_OSC_DRIVE_FREQUENCY], end = run->end_time;
    const double cycles = floor(end / period);
    if (cycles < 2 || cycles > CYCLES_COMPARED)
        return -1;
    const int stops = stops_between(run, end - period, end);
    for (int i = 1; i < (int)cycles; i++)
        if (stops_between(run, end - (i + 1) * period, end - i * period) != stops)
            return -1;
    return stops;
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

static StnLabel title_under_changing_loads(const StnRun *run) {
    const int stops = stops_in_each_cycle(run);
    if (stops == 1)
        return stn_label("%s", _("Stops once in each cycle"));
    if (stops == 2)
        return stn_label("%s", _("Stops twice in each cycle"));
    if (stops > 2)
        return stn_label(
            g_dngettext(GETTEXT_PACKAGE, "Stops %d time in each cycle", "Stops %d times in each cycle", stops), stops);
    if (grows_without_bound(run))
        return stn_label("%s", _("Grows without bound"));
    if (stops_between(run, 0, run->end_time) > 0)
        return stn_label("%s", _("Sticks and slips"));
    return stn_label("%s", run->results[STN_OSC_RESULT_HALF_CYCLES].value > 0 ? _("Swings without stopping")
                                                                              : _("Still sliding"));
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
    if (stn_osc_loads_vary(run->model.values))
        return title_under_changing_loads(run);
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
    const double stuck_share = run->results[STN_OSC_RESULT_STUCK_TIME].value / run->end_time;
    if (amplitude.exists)
        stn_headline_add(headline, _("amplitude %s in the last cycle"),
                         stn_format_quantity(amplitude.value, "m", 3).text);
    else if (!run->pieces[run->piece_count - 1].stuck)
        stn_headline_add(headline, _("still moving at %s"), stn_format_quantity(run->end_time, "s", 3).text);
    if (stuck_share >= 0.005 && stuck_share < 0.995)
        stn_headline_add(headline, _("stuck %d\u00a0%% of the time"), (int)lround(100 * stuck_share));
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
}
