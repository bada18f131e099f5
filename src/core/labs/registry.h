/* The list of all labs. */
#pragma once

#include "core/lab.h"

int stn_lab_count(void);
const StnLab *stn_lab_at(int index);
/* NULL for an unknown name. */
const StnLab *stn_lab_find(const char *name);
