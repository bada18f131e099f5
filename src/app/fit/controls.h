/* The sidebar of a measurement: the kind of fit, its columns and units, the span, the options and the files. */
#pragma once

#include <adwaita.h>

#include "app/state/fit_editor.h"

#define STN_TYPE_FIT_CONTROLS (stn_fit_controls_get_type())
G_DECLARE_FINAL_TYPE(StnFitControls, stn_fit_controls, STN, FIT_CONTROLS, AdwBin)

void stn_fit_controls_attach(StnFitControls *self, StnFitEditor *editor);
