/* The lecturer's own window: what the class sees, the sliders, the notes, the next scene and a clock. */
#pragma once

#include <adwaita.h>

#include "app/sidebar/slider_bar.h"
#include "app/state/playback.h"

#define STN_TYPE_PRESENTER (stn_presenter_get_type())
G_DECLARE_FINAL_TYPE(StnPresenter, stn_presenter, STN, PRESENTER, AdwWindow)

/* It works the actions of `window`, and mirrors the widget `shown`. */
StnPresenter *stn_presenter_new(GtkApplicationWindow *window, StnEditor *editor, StnPlayback *playback,
                                GtkWidget *shown);
StnSliderBar *stn_presenter_sliders(StnPresenter *self);
void stn_presenter_restart_clock(StnPresenter *self);
