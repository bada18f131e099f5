/* Every kind of fit. */
#pragma once

#include "study/fit/analysis.h"

int stn_fit_kind_count(void);
const StnFitKind *stn_fit_kind_at(int row);
/* By its public name; NULL if there is none. */
const StnFitKind *stn_fit_kind_find(const char *name);
