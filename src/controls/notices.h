/* What the window and the page tell the user about an edit. */
#pragma once

#include "study/pins.h"

/* Mathtext that names the values which a lab changed beside those asked for, or NULL. The caller frees it. */
char *stn_side_effects_notice(const StnModel *asked, const StnModel *made);
/* Why a run cannot be pinned. The state is not STN_PIN_FREE. */
StnLabel stn_pin_refusal(StnPinState state);
