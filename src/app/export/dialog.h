/* The export dialog: a preview, the options, and the way to a file, the clipboard or the printer. */
#pragma once

#include <adwaita.h>

#include "app/export/job.h"

#define STN_TYPE_EXPORT_DIALOG (stn_export_dialog_get_type())
G_DECLARE_FINAL_TYPE(StnExportDialog, stn_export_dialog, STN, EXPORT_DIALOG, AdwWindow)

/* The listener is told of the outcome, as in job.h. Options that were used are kept in the settings. */
GtkWindow *stn_export_dialog_new(GtkWindow *parent, gpointer listener, GSettings *settings,
                                 const StnExportRequest *request);
