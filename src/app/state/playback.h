/* The time cursor, and how it moves through the run on screen.
 *
 * Signals: "moved" when the time changes, and "changed" when the run, the speed or `playing` does. */
#pragma once

#include <glib-object.h>

#include "controls/player.h"
#include "core/run.h"
#include "plot/geometry.h"

#define STN_TYPE_PLAYBACK (stn_playback_get_type())
G_DECLARE_FINAL_TYPE(StnPlayback, stn_playback, STN, PLAYBACK, GObject)

StnPlayback *stn_playback_new(void);

/* NULL until the first is set. The time stays, if the run is that long. */
const StnRun *stn_playback_run(StnPlayback *self);
/* NULL while the class predicts, since its length, its events and its pace are part of the answer. */
void stn_playback_set_run(StnPlayback *self, StnRun *run);

double stn_playback_time(StnPlayback *self); /* s */
/* The same, but it may lie beyond the run. */
double stn_playback_time_asked(StnPlayback *self);
void stn_playback_seek(StnPlayback *self, double time);
/* Pauses at the next event, or the last one before now. The run's two ends count as events. */
void stn_playback_jump(StnPlayback *self, bool forwards);

bool stn_playback_is_playing(StnPlayback *self);
void stn_playback_set_playing(StnPlayback *self, bool playing);

/* The seconds of the run that pass in one second of the clock. */
double stn_playback_speed(StnPlayback *self);
/* With STN_AUTOMATIC_SPEED, it suits the run and the part of it in view. */
void stn_playback_set_speed(StnPlayback *self, double speed);
/* The nearest faster or slower speed that is 1, 2 or 5 times a power of ten. */
double stn_playback_next_speed(StnPlayback *self, bool faster);

/* Time then runs on past the end of the run, a little, and waits there for a longer one. */
void stn_playback_set_endless(StnPlayback *self, bool endless);

/* Lets some seconds of the clock pass. Unless endless, the run plays in a loop. */
void stn_playback_advance(StnPlayback *self, double seconds);
/* The loop keeps to this part of the run. A range of no width is the whole. */
void stn_playback_set_span(StnPlayback *self, StnRange span);
