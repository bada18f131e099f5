/* The bar under a presentation, with the scene's chosen sliders. */
#pragma once

#include <adwaita.h>

#include "app/state/editor.h"

#define STN_TYPE_SLIDER_BAR (stn_slider_bar_get_type())
G_DECLARE_FINAL_TYPE(StnSliderBar, stn_slider_bar, STN, SLIDER_BAR, AdwBin)

/* It follows the editor only while it is visible. */
void stn_slider_bar_attach(StnSliderBar *self, StnEditor *editor);
/* Puts the focus on the first control that has an effect. False if there is none. */
bool stn_slider_bar_focus(StnSliderBar *self);
