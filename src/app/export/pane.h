/* The export dialog's preview: a figure, a film that plays, or the pages of a handout, with its size under it.
 *
 * Signal: "shown" (gboolean), with whether the request can be exported. */
#pragma once

#include <adwaita.h>

#include "app/export/request.h"

#define STN_TYPE_PREVIEW_PANE (stn_preview_pane_get_type())
G_DECLARE_FINAL_TYPE(StnPreviewPane, stn_preview_pane, STN, PREVIEW_PANE, AdwBin)

void stn_preview_pane_show(StnPreviewPane *self, const StnExportRequest *request);
/* The one on show, or NULL. */
const StnHandout *stn_preview_pane_handout(StnPreviewPane *self);
/* Stops the preview, and shows how far a film has come. */
void stn_preview_pane_show_progress(StnPreviewPane *self, double share);
