#include "app/state/playback.h"

#include "figures/figures.h"
#include "plot/axes/ticks.h"

#define BRIEFEST_LOOP 2.0 /* s of the clock, at the automatic speed, for a part of the run */
#define LAST_LOOK 0.7     /* s of the clock for which the end of a run stands, before it starts again */
#define LONGEST_LEAD 0.5  /* s of the clock */
#define FASTEST_LIVE 10.0 /* since a live run is solved while it plays */

struct _StnPlayback {
    GObject parent;
    StnRun *run;
    StnRange span;
    double time, chosen_speed;
    bool playing, endless;
};

enum { MOVED, CHANGED, SIGNAL_COUNT };
static guint signals[SIGNAL_COUNT];

G_DEFINE_FINAL_TYPE(StnPlayback, stn_playback, G_TYPE_OBJECT)

static void finalize(GObject *object) {
    stn_run_unref(STN_PLAYBACK(object)->run);
    G_OBJECT_CLASS(stn_playback_parent_class)->finalize(object);
}

static void stn_playback_class_init(StnPlaybackClass *class) {
    G_OBJECT_CLASS(class)->finalize = finalize;
    signals[MOVED] = g_signal_new("moved", STN_TYPE_PLAYBACK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    signals[CHANGED] =
        g_signal_new("changed", STN_TYPE_PLAYBACK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void stn_playback_init(StnPlayback *self) {
    self->chosen_speed = STN_AUTOMATIC_SPEED;
}

StnPlayback *stn_playback_new(void) {
    return g_object_new(STN_TYPE_PLAYBACK, NULL);
}

const StnRun *stn_playback_run(StnPlayback *self) {
    return self->run;
}

void stn_playback_set_run(StnPlayback *self, StnRun *run) {
    if (run == self->run)
        return;
    stn_run_unref(self->run);
    self->run = stn_run_ref(run);
    g_signal_emit(self, signals[CHANGED], 0);
}

/* The time asked for is kept, so that the cursor is back in its place when a run grows again. */
double stn_playback_time(StnPlayback *self) {
    return self->run ? stn_clamp(self->time, stn_run_start_time(self->run), self->run->end_time) : self->time;
}

double stn_playback_time_asked(StnPlayback *self) {
    return self->time;
}

void stn_playback_seek(StnPlayback *self, double time) {
    self->time = fmax(time, 0);
    g_signal_emit(self, signals[MOVED], 0);
}

void stn_playback_jump(StnPlayback *self, bool forwards) {
    const StnRun *run = self->run;
    if (!run)
        return;
    const double now = stn_playback_time(self);
    const size_t passed = stn_run_events_until(run, forwards ? now : nextafter(now, -HUGE_VAL));
    stn_playback_set_playing(self, false);
    if (forwards)
        stn_playback_seek(self, passed < run->event_count ? run->events[passed].time : run->end_time);
    else
        stn_playback_seek(self, passed > 0 ? run->events[passed - 1].time : stn_run_start_time(run));
}

bool stn_playback_is_playing(StnPlayback *self) {
    return self->playing;
}

void stn_playback_set_playing(StnPlayback *self, bool playing) {
    self->playing = playing;
    g_signal_emit(self, signals[CHANGED], 0);
}

/* After a switch of mode, the run on screen is for a moment still that of the other mode. */
static bool is_live(StnPlayback *self) {
    return self->endless || (self->run && self->run->live);
}

static bool loops_over_span(StnPlayback *self) {
    return stn_is_zoomed(self->span) && self->span.min < self->run->end_time;
}

static StnRange loop_of(StnPlayback *self) {
    const double end = self->run->end_time;
    return loops_over_span(self) ? (StnRange){self->span.min, fmin(self->span.max, end)} : (StnRange){0, end};
}

double stn_playback_speed(StnPlayback *self) {
    if (self->chosen_speed != STN_AUTOMATIC_SPEED)
        return is_live(self) ? fmin(self->chosen_speed, FASTEST_LIVE) : self->chosen_speed;
    if (!self->run || is_live(self))
        return 1;
    const double pace = stn_figure_pace(self->run);
    return loops_over_span(self) ? fmin(pace, stn_range_span(loop_of(self)) / BRIEFEST_LOOP) : pace;
}

void stn_playback_set_speed(StnPlayback *self, double speed) {
    if (speed == self->chosen_speed)
        return;
    self->chosen_speed = speed;
    g_signal_emit(self, signals[CHANGED], 0);
}

/* The reciprocals of 1, 2, 5, 10, … are such numbers too. A step within 5 % would not show in the two digits on screen.
 */
double stn_playback_next_speed(StnPlayback *self, bool faster) {
    const double speed = stn_clamp(stn_playback_speed(self), STN_LEAST_SPEED, STN_MOST_SPEED);
    const double next = faster ? stn_round_step(1.05 * speed) : 1 / stn_round_step(1.05 / speed);
    return stn_clamp(next, STN_LEAST_SPEED, is_live(self) ? FASTEST_LIVE : STN_MOST_SPEED);
}

void stn_playback_set_endless(StnPlayback *self, bool endless) {
    self->endless = endless;
}

void stn_playback_set_span(StnPlayback *self, StnRange span) {
    if (span.min == self->span.min && span.max == self->span.max)
        return;
    self->span = span;
    g_signal_emit(self, signals[CHANGED], 0);
}

void stn_playback_advance(StnPlayback *self, double seconds) {
    if (!self->run)
        return;
    const double speed = stn_playback_speed(self), end = self->run->end_time, later = self->time + seconds * speed;
    if (is_live(self)) {
        stn_playback_seek(self, fmin(later, fmax(self->time, end + LONGEST_LEAD * speed)));
    } else if (end > 0) {
        const StnRange loop = loop_of(self);
        const double last = loop.max + (loop.max == end ? LAST_LOOK * speed : 0);
        stn_playback_seek(self, later >= loop.min && later < last ? later : loop.min);
    }
}
