/* A picture of a measurement, drawn on a thread of its own. A drag across it chooses the span to fit. */
#pragma once

#include <gtk/gtk.h>

#include "app/state/fit_editor.h"

#define STN_TYPE_SHEET_VIEW (stn_sheet_view_get_type())
G_DECLARE_FINAL_TYPE(StnSheetView, stn_sheet_view, STN, SHEET_VIEW, GtkWidget)

/* Without the fit, or until there is one, it shows the whole record. */
void stn_sheet_view_attach(StnSheetView *self, StnFitEditor *editor, bool with_fit);
