/* A scene as the keys of a group, by public names. */
#pragma once

#include "figures/scenes.h"
#include "io/lecture/sections.h"
#include "study/scene.h"

/* Takes the keys that it knows, of a section that has a `lab`. After an error the section tells the line. */
bool stn_keys_read(StnSection *section, StnScene *scene, GError **error);
/* Appends lines that read back as this very scene, whatever the defaults are by then. */
void stn_keys_write(GString *text, const StnScene *scene);

/* A key that is true or false. If it is left out, the flag stays as it is. Only a true one is written. */
bool stn_keys_read_flag(StnSection *section, const char *key, bool *flag, GError **error);
void stn_keys_write_flag(GString *text, const char *key, bool flag);
