/* What has been done to a block that runs live: a checkpoint, and the changes since. It is a plain value of a fixed
 * size, and with the present model it fixes the motion to the last digit.
 *
 * Where the present model or hand differs from what the changes have left, the difference acts from `now` on. It is
 * written down once time moves on, so that any number of edits at one instant cost one change. */
#pragma once

#include "core/run.h"

#define STN_MAX_CHANGES 1024
#define STN_LATEST_TIME 1e9 /* s, thirty years */
#define STN_PAST_SHARE 0.9  /* of the time in view; the rest is room ahead of the curves */

/* What a change can set, beside the row of a parameter. */
enum { STN_HAND_HOLDS = -1, STN_HAND_LETS_GO = -2 };

typedef struct {
    double time;  /* s */
    int what;     /* a parameter that is not derived, or one of the above */
    double value; /* for STN_HAND_HOLDS the place, m */
} StnTimedChange;

/* All that the motion after an instant depends on. */
typedef struct {
    double time;       /* s */
    double changed_at; /* s: when the values or the hand last changed */
    StnModel model;
    StnHand hand;
    double state[STN_MAX_STATE];
} StnCheckpoint;

typedef struct {
    bool on;
    double now; /* s */
    StnHand hand;
    StnCheckpoint from;
    int change_count;
    StnTimedChange changes[STN_MAX_CHANGES]; /* in order of time, from the checkpoint's up to before `now` */
} StnLive;

/* Takes up the model's whole run at a time. Its lab must be able to run live. */
void stn_live_begin(StnLive *self, const StnModel *model, double now);
/* Moves on to a later time. False, with nothing changed, if the list has no room or time has run out. */
bool stn_live_advance(StnLive *self, const StnModel *present, double later);
/* Moves the checkpoint past what is out of view, and past the oldest changes if the list is nearly full. `run` was
 * solved from `solved`; nothing happens unless this history goes on from that one. */
void stn_live_forget(StnLive *self, const StnLive *solved, const StnRun *run);

/* Whether a history from outside is in order, and every model in it valid. */
bool stn_live_is_valid(const StnLive *self, const StnLab *lab);
bool stn_live_equal(const StnLive *a, const StnLive *b);
bool stn_checkpoint_equal(const StnCheckpoint *a, const StnCheckpoint *b);
/* Applies the changes from row `first` on that share its time, and returns the row after them. */
int stn_live_apply(const StnLive *self, int first, StnModel *model, StnHand *hand);

static inline bool stn_hand_equal(StnHand a, StnHand b) {
    return a.holds == b.holds && (!a.holds || a.place == b.place);
}

/* The length of time in view, s. */
static inline double stn_live_span(const StnModel *present) {
    return stn_model_duration(present);
}

/* The earliest time in view, s. */
static inline double stn_live_horizon(const StnModel *present, double now) {
    const double horizon = now - STN_PAST_SHARE * stn_live_span(present);
    return horizon > 0.0 ? horizon : 0.0;
}
