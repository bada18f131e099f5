/* The keys of the measured points under a scene's curve. */
#pragma once

#include "figures/scenes.h"
#include "io/lecture/sections.h"
#include "study/scene.h"

bool stn_underlay_keys_read(StnSection *section, StnScene *scene, GError **error);
void stn_underlay_keys_write(GString *text, const StnScene *scene);
