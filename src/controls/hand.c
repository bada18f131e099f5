#include "controls/hand.h"

#include "study/live.h"

#define KEY_STEP 0.06   /* of the hand's reach */
#define GLIDE 0.05      /* s in which the hand catches up, which smooths the steps of pointer and keys */
#define ARRIVED 0.1     /* px */
#define STEP (1.0 / 60) /* s of the clock, between two places of the hand */

enum { MOST_STEPS = 16 }; /* in a frame */

static void hold_at(StnHandControl *self, double x, StnHand *hand) {
    if (!hand->holds)
        *hand = (StnHand){true, self->taken.x};
    if (!self->gliding)
        self->aimed = hand->place;
    self->goal = stn_clamp(x, self->taken.reach.min, self->taken.reach.max);
    self->gliding = true;
    self->releasing = false;
}

bool stn_hand_take_hold(StnHandControl *self, const StnPicture *picture, StnHand *hand) {
    if (!picture || !stn_picture_find_block(picture, &self->taken))
        return false;
    hold_at(self, self->taken.x, hand);
    return true;
}

void stn_hand_drag(StnHandControl *self, StnPoint by, StnHand *hand) {
    const StnBlockPlace *taken = &self->taken;
    hold_at(self, taken->x + (by.x * taken->along.x + by.y * taken->along.y) * taken->scale, hand);
}

bool stn_hand_step(StnHandControl *self, const StnPicture *picture, double direction, StnHand *hand) {
    if (!self->gliding && !(picture && stn_picture_find_block(picture, &self->taken)))
        return false;
    const double from = self->gliding ? self->goal : hand->holds ? hand->place : self->taken.x;
    hold_at(self, from + direction * KEY_STEP * stn_range_span(self->taken.reach), hand);
    return true;
}

void stn_hand_let_go(StnHandControl *self, bool playing, StnHand *hand) {
    self->releasing = self->gliding && self->aimed != self->goal && playing;
    if (self->releasing)
        return;
    self->gliding = false;
    *hand = (StnHand){0};
}

/* The pointer is taken to have moved evenly through the frame, however long that was. */
void stn_hand_advance(StnHandControl *self, StnScene *scene, double until, double speed) {
    StnHand *hand = &scene->live.hand;
    self->gliding = self->gliding && hand->holds;
    if (!self->gliding)
        return;
    const double from = scene->live.now, span = until - from;
    const int steps = (int)stn_clamp(round(span / speed / STEP), 1, MOST_STEPS);
    for (int i = 1; i <= steps; i++) {
        const double share = (double)i / steps, aim = stn_mix(self->aimed, self->goal, share);
        hand->place = stn_mix(aim, hand->place, exp(-span / steps / GLIDE));
        stn_scene_advance(scene, i == steps ? until : from + share * span);
    }
    self->aimed = self->goal;
    self->gliding = !self->releasing && fabs(self->goal - hand->place) > ARRIVED * self->taken.scale;
    if (self->releasing)
        *hand = (StnHand){0};
}
