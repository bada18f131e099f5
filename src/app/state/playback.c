#include "app/state/playback.h"

struct _StnPlayback {
    GObject parent;
    StnPlayer player;
    bool playing;
};

enum { MOVED, CHANGED, SIGNAL_COUNT };
static guint signals[SIGNAL_COUNT];

G_DEFINE_FINAL_TYPE(StnPlayback, stn_playback, G_TYPE_OBJECT)

static void finalize(GObject *object) {
    stn_run_unref(STN_PLAYBACK(object)->player.run);
    G_OBJECT_CLASS(stn_playback_parent_class)->finalize(object);
}

static void stn_playback_class_init(StnPlaybackClass *class) {
    G_OBJECT_CLASS(class)->finalize = finalize;
    signals[MOVED] = g_signal_new("moved", STN_TYPE_PLAYBACK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    signals[CHANGED] =
        g_signal_new("changed", STN_TYPE_PLAYBACK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void stn_playback_init(StnPlayback *self) {
    self->player.chosen_speed = STN_AUTOMATIC_SPEED;
}

StnPlayback *stn_playback_new(void) {
    return g_object_new(STN_TYPE_PLAYBACK, NULL);
}

const StnRun *stn_playback_run(StnPlayback *self) {
    return self->player.run;
}

void stn_playback_set_run(StnPlayback *self, StnRun *run) {
    if (run == self->player.run)
        return;
    stn_run_unref(self->player.run);
    self->player.run = run ? stn_run_ref(run) : NULL;
    g_signal_emit(self, signals[CHANGED], 0);
}

double stn_playback_time(StnPlayback *self) {
    return stn_player_time(&self->player);
}

double stn_playback_time_asked(StnPlayback *self) {
    return self->player.time;
}

void stn_playback_seek(StnPlayback *self, double time) {
    self->player.time = fmax(time, 0);
    g_signal_emit(self, signals[MOVED], 0);
}

void stn_playback_jump(StnPlayback *self, bool forwards) {
    if (!self->player.run)
        return;
    stn_playback_set_playing(self, false);
    stn_playback_seek(self, stn_player_event_time(&self->player, forwards));
}

bool stn_playback_is_playing(StnPlayback *self) {
    return self->playing;
}

void stn_playback_set_playing(StnPlayback *self, bool playing) {
    self->playing = playing;
    g_signal_emit(self, signals[CHANGED], 0);
}

double stn_playback_speed(StnPlayback *self) {
    return stn_player_speed(&self->player);
}

void stn_playback_set_speed(StnPlayback *self, double speed) {
    if (speed == self->player.chosen_speed)
        return;
    self->player.chosen_speed = speed;
    g_signal_emit(self, signals[CHANGED], 0);
}

double stn_playback_next_speed(StnPlayback *self, bool faster) {
    return stn_player_next_speed(&self->player, faster);
}

void stn_playback_set_endless(StnPlayback *self, bool endless) {
    self->player.endless = endless;
}

void stn_playback_set_span(StnPlayback *self, StnRange span) {
    if (span.min == self->player.span.min && span.max == self->player.span.max)
        return;
    self->player.span = span;
    g_signal_emit(self, signals[CHANGED], 0);
}

void stn_playback_advance(StnPlayback *self, double seconds) {
    if (self->player.run && (self->player.run->end_time > 0 || self->player.run->live || self->player.endless))
        stn_playback_seek(self, stn_player_time_after(&self->player, seconds));
}
