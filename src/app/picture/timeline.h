/* The bar that plays, pauses and scrubs the run, and marks its events. */
#pragma once

#include <adwaita.h>

#include "app/state/playback.h"

#define STN_TYPE_TIMELINE (stn_timeline_get_type())
G_DECLARE_FINAL_TYPE(StnTimeline, stn_timeline, STN, TIMELINE, GtkBox)

void stn_timeline_attach(StnTimeline *self, StnPlayback *playback);
