/* The hand on a live block, worked with the pointer or the keys.
 *
 * Actions: `pull-left` and `pull-right`, which take hold and keep it, and `let-go`. */
#pragma once

#include "app/picture/view.h"

/* While the hand is on the move, takes the scene on to a later time with it. */
void stn_hand_glide(StnPictureView *picture_view, StnScene *scene, double until);

/* Lasts as long as the picture view. */
void stn_hand_attach(GtkApplicationWindow *window, StnPictureView *picture_view, StnPlayback *playback);
