/* A widget over each plot of the picture view, for the focus, the keys and screen readers. */
#pragma once

#include "app/picture/view.h"

#define STN_TYPE_PLOT_AREA (stn_plot_area_get_type())
G_DECLARE_FINAL_TYPE(StnPlotArea, stn_plot_area, STN, PLOT_AREA, AdwBin)

/* Makes `areas` those of the slots of the picture view's picture. A plot that stays keeps its area, and so its focus.
 */
void stn_plot_areas_update(StnPictureView *picture_view, GtkWidget *areas[STN_MAX_PLOTS]);
void stn_plot_area_allocate(GtkWidget *area, StnBox bounds);
