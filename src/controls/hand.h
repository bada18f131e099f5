/* The hand on a live block, as a pointer or keys work it. It changes only the scene's `live.hand`. The block can follow
 * only while time runs, so whoever moves the hand also goes to the present and plays. */
#pragma once

#include "figures/picture/grab.h"

/* All zero at first. */
typedef struct {
    /* As it was when the hand took hold, so that a growing scale does not run away with the block. */
    StnBlockPlace taken;
    bool gliding;
    bool releasing;     /* once it has made its last move */
    double goal, aimed; /* m: now, and in the last frame */
} StnHandControl;

/* False unless the picture, which may be NULL, is live and shows the block. */
bool stn_hand_take_hold(StnHandControl *self, const StnPicture *picture, StnHand *hand);
/* By how far the pointer is from where it took hold, in drawing units. */
void stn_hand_drag(StnHandControl *self, StnPoint by, StnHand *hand);
/* One press of a key, in the direction 1 or −1. It takes hold if need be, and is false if it cannot. */
bool stn_hand_step(StnHandControl *self, const StnPicture *picture, double direction, StnHand *hand);
/* The block keeps the speed that it has, which makes a flick. */
void stn_hand_let_go(StnHandControl *self, bool playing, StnHand *hand);

/* While the hand is on the move, takes the scene on to a later time with it. `speed` is that of playing. */
void stn_hand_advance(StnHandControl *self, StnScene *scene, double until, double speed);
