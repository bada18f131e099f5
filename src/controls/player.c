#include "controls/player.h"

#include "figures/figures.h"
#include "study/live.h"

#define BRIEFEST_LOOP 2.0 /* s of the clock, at the automatic speed, for a part of the run */
#define LAST_LOOK 0.7     /* s of the clock for which the end of a run stands, before it starts again */
#define LONGEST_LEAD 0.5  /* s of the clock */
#define FASTEST_LIVE 10.0 /* since a live run is solved while it plays */

const double stn_offered_speeds[] = {0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1, 2, 5, 10};

/* The time asked for is kept, so that the cursor is back in its place when a run grows again. */
double stn_player_time(const StnPlayer *self) {
    return self->run ? stn_clamp(self->time, stn_run_start_time(self->run), self->run->end_time) : self->time;
}

double stn_player_event_time(const StnPlayer *self, bool forwards) {
    const StnRun *run = self->run;
    const double now = stn_player_time(self);
    const size_t passed = stn_run_events_until(run, forwards ? now : nextafter(now, -HUGE_VAL));
    if (forwards)
        return passed < run->event_count ? run->events[passed].time : run->end_time;
    return passed > 0 ? run->events[passed - 1].time : stn_run_start_time(run);
}

/* After a switch of mode, the run on screen is for a moment still that of the other mode. */
static bool is_live(const StnPlayer *self) {
    return self->endless || (self->run && self->run->live);
}

static bool loops_over_span(const StnPlayer *self) {
    return stn_is_zoomed(self->span) && self->span.min < self->run->end_time;
}

static StnRange loop_of(const StnPlayer *self) {
    const double end = self->run->end_time;
    return loops_over_span(self) ? (StnRange){self->span.min, fmin(self->span.max, end)} : (StnRange){0, end};
}

double stn_player_speed(const StnPlayer *self) {
    if (self->chosen_speed != STN_AUTOMATIC_SPEED)
        return is_live(self) ? fmin(self->chosen_speed, FASTEST_LIVE) : self->chosen_speed;
    if (!self->run || is_live(self))
        return 1;
    const double pace = stn_figure_pace(self->run);
    return loops_over_span(self) ? fmin(pace, stn_range_span(loop_of(self)) / BRIEFEST_LOOP) : pace;
}

/* The reciprocals of 1, 2, 5, 10, … are such numbers too. A step within 5 % would not show in the two digits on screen.
 */
double stn_player_next_speed(const StnPlayer *self, bool faster) {
    const double speed = stn_clamp(stn_player_speed(self), STN_LEAST_SPEED, STN_MOST_SPEED);
    const double next = faster ? stn_round_step(1.05 * speed) : 1 / stn_round_step(1.05 / speed);
    return stn_clamp(next, STN_LEAST_SPEED, is_live(self) ? FASTEST_LIVE : STN_MOST_SPEED);
}

double stn_player_time_after(const StnPlayer *self, double seconds) {
    const double speed = stn_player_speed(self), end = self->run->end_time, later = self->time + seconds * speed;
    if (is_live(self))
        return fmin(later, fmax(self->time, end + LONGEST_LEAD * speed));
    const StnRange loop = loop_of(self);
    const double last = loop.max + (loop.max == end ? LAST_LOOK * speed : 0);
    return later >= loop.min && later < last ? later : loop.min;
}

/* As a live run grows old, its clock gives up decimals rather than outgrow its place. */
StnLabel stn_clock_text(StnRange track, double time) {
    const double size = fmax(stn_range_span(track), track.max / 10);
    const int exponent = MIN(stn_format_exponent(size), 0);
    const double unit = pow(10, exponent);
    const StnLabel number = stn_format_fixed(time / unit, MAX(2 - (int)floor(log10(size / unit)), 0));
    return stn_label("$t$ = %s %ss", number.text, stn_format_prefix("s", exponent));
}

size_t stn_event_marks(const StnRun *run, StnMark *marks) {
    const StnRange track = stn_time_in_view(run);
    size_t count = 0;
    for (size_t i = 0; i < run->event_count && count < STN_MOST_EVENT_MARKS;) {
        marks[count++] = (StnMark){.value = (run->events[i].time - track.min) / stn_range_span(track)};
        i = MAX(i + 1, stn_run_events_until(run, run->events[i].time + stn_range_span(track) / STN_MOST_EVENT_MARKS));
    }
    return count;
}
