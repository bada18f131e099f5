/* The keys of a scene's map. Any of them shows it.
 *
 *     map=resonance               a ready-made one, which comes after the preset and before the scene's own values
 *     map.result=half_cycles
 *     map.x=beta=0:1.2:200
 *     map.y=ratio=1:5:200         or none */
#pragma once

#include "figures/scenes.h"
#include "io/lecture/sections.h"
#include "study/scene.h"

/* Takes the first key alone. */
bool stn_map_keys_open(StnSection *section, StnScene *scene, GError **error);
/* The scene has its model and its plots. */
bool stn_map_keys_read(StnSection *section, StnScene *scene, GError **error);
void stn_map_keys_write(GString *text, const StnScene *scene);
