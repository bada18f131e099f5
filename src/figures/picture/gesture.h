/* A drag in a picture, from the press to the release. It moves a handle, picks a point of the map, or pans. */
#pragma once

#include "figures/picture/picture.h"

typedef enum { STN_GESTURE_NONE, STN_GESTURE_PAN, STN_GESTURE_HANDLE, STN_GESTURE_PICK } StnGestureKind;

typedef struct {
    StnGestureKind kind;
    const StnPlot *plot;
    const StnHandle *handle;
    StnFrame frame; /* as it was at the press, so that growing axes do not run away with the handle */
    StnPoint start, last;
    StnPoint handle_start; /* where the handle was at the press, which may be beside the pointer */
    bool moved;            /* further than in a click */
    bool rewinds;
} StnGesture;

/* What a press at this point would begin, while the picture shows the time t. */
StnGesture stn_gesture_at_time(const StnPicture *picture, StnPoint at, double t);

/* It drags a body to its start, so the cursor must wait at time 0 from its first change to its end. */
static inline bool stn_gesture_rewinds(const StnGesture *self) {
    return self->kind == STN_GESTURE_HANDLE && self->rewinds;
}

static inline bool stn_gesture_edits_model(const StnGesture *self) {
    return self->kind == STN_GESTURE_HANDLE || self->kind == STN_GESTURE_PICK;
}

/* Changes the model or the view, as the gesture's kind says. False if it changes neither. The picture is the newest. */
bool stn_gesture_move(StnGesture *self, const StnPicture *picture, StnPoint to, StnModel *model, StnView *view);
