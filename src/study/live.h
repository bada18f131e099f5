/* Scenes that run live: the way in and out, and the passing of time. */
#pragma once

#include "study/scene.h"

/* Going live takes up the whole run at a time. A lab that cannot run live stays as it is. */
void stn_scene_set_live(StnScene *scene, bool live, double t);
/* Moves on to a later time, with the cursor and a zoom that follows it. False if time must wait. */
bool stn_scene_advance(StnScene *scene, double later);

/* What a plot over time shows unless it is zoomed, for any run. */
StnRange stn_time_in_view(const StnRun *run);
