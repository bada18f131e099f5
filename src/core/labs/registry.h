/* The list of all labs. */
#pragma once

#include "core/lab.h"

int stn_lab_count(void);
/* In order from a first course to research. */
const StnLab *stn_lab_at(int index);
/* NULL for an unknown name. */
const StnLab *stn_lab_find(const char *name);
/* The one that the window first opens on, and that examples are taken from. */
const StnLab *stn_lab_usual(void);
