/* Shows the slide of text that the editor is at. */
#pragma once

#include <adwaita.h>

#include "app/state/editor.h"

#define STN_TYPE_SLIDE_VIEW (stn_slide_view_get_type())
G_DECLARE_FINAL_TYPE(StnSlideView, stn_slide_view, STN, SLIDE_VIEW, GtkWidget)

void stn_slide_view_attach(StnSlideView *self, StnEditor *editor);
