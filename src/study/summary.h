/* Short mathtext about a model. The caller frees what these return. */
#pragma once

#include "core/model.h"

/* "$ε$ = 0.7, $Ω$ = 12.6 rad s^{-1}", and an ellipsis for all past the first `most`. */
char *stn_summary_of_values(const StnModel *model, StnSet params, int most);
/* Mathtext that reads just as this plain text does. */
char *stn_summary_escape(const char *text);
