/* Live mode in a window: its switch, and the clock that moves the scene on.
 *
 * Actions: `mode` (“whole” or “live”), disabled in a lab that cannot run live, and `toggle-live`. */
#pragma once

#include "app/picture/view.h"

/* Lasts as long as the picture view. */
void stn_live_mode_attach(GtkApplicationWindow *window, StnPictureView *picture_view, StnPlayback *playback);
