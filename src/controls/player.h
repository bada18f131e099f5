/* The cursor of a run that is played in a loop, or without end in live mode. */
#pragma once

#include "study/scene.h"

#define STN_MOST_EVENT_MARKS 400
#define STN_OFFERED_SPEED_COUNT 10

typedef struct {
    StnRun *run;   /* may be NULL at first */
    StnRange span; /* the time in view, over which it loops */
    double time;   /* s, as asked for */
    double chosen_speed;
    bool endless;
} StnPlayer;

extern const double stn_offered_speeds[STN_OFFERED_SPEED_COUNT];

/* Within the run. */
double stn_player_time(const StnPlayer *self);
/* The true ratio to the clock. */
double stn_player_speed(const StnPlayer *self);
double stn_player_next_speed(const StnPlayer *self, bool faster);

/* These need a run. They give the time of the next or the last event, and that after some seconds of playing. */
double stn_player_event_time(const StnPlayer *self, bool forwards);
double stn_player_time_after(const StnPlayer *self, double seconds);

/* Mathtext, with as many decimals as suit the timeline. */
StnLabel stn_clock_text(StnRange track, double time);
/* Writes the events as shares of the timeline, and returns their number. Those too near together count as one. */
size_t stn_event_marks(const StnRun *run, StnMark *marks);
