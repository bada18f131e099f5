/* The bar that plays, pauses and scrubs the run, and marks its events. */
#pragma once

#include <adwaita.h>

#include "app/state/playback.h"

#define STN_TYPE_TIMELINE (stn_timeline_get_type())
G_DECLARE_FINAL_TYPE(StnTimeline, stn_timeline, STN, TIMELINE, GtkBox)

void stn_timeline_attach(StnTimeline *self, StnPlayback *playback);

/* The speeds on offer, slowest first, as the targets of `win.speed`. The list ends with NULL. */
extern const char *const stn_timeline_speeds[];
