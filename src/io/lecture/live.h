/* The keys of a scene that runs live. The scene's own values are the present ones.
 *
 *     live=12.5                                 the present time; alone, the whole run taken up there
 *     live.hand=0.3                             where the hand holds the block now
 *     live.from=7.5 mu=0.2 hand=0.1             the checkpoint, with what then differed from the present values
 *     live.from.state=x=0.1 v=0 angle=2.5       its state; the start if left out
 *     live.from.changed=6.25                    the last change before it
 *     live.change.1=8 mu=0.3 hand=none          one instant's changes, numbered in order of time */
#pragma once

#include "figures/scenes.h"
#include "io/lecture/sections.h"
#include "study/scene.h"

/* The scene has its model. */
bool stn_live_keys_read(StnSection *section, StnScene *scene, GError **error);
void stn_live_keys_write(GString *text, const StnScene *scene);
